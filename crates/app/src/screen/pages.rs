//! The calendar, and a sheet of puzzles to print.

use mastermind_play::stats::DayState;
use mastermind_text::browser_data;

use super::{Control, Field, Pegs, Row};
use crate::input::Command;

browser_data! {
    pub struct Calendar {
        pub heading: String,
        /// The buttons that lead to the previous and the next month.
        pub buttons: Vec<Control>,
        pub weekdays: Vec<String>,
        /// The weekday of the month's first day, counted from 0 for Monday.
        pub first_weekday: usize,
        /// The month of the daily code, and the same month of the daily puzzle.
        pub months: Vec<Month>,
        /// The selected day, as an index into the days of all `months` in a row.
        pub selected: usize,
        pub states: Vec<(DayState, String)>,
    }

    pub struct Month {
        pub title: String,
        /// The days from the first of the month, up to today at most.
        pub days: Vec<Day>,
    }

    pub struct Day {
        pub state: DayState,
        pub said: String,
        pub command: Command,
    }

    pub struct Worksheet {
        pub fields: Vec<Field>,
        pub heading: String,
        pub task: Vec<String>,
        /// The name that each peg's character stands for. Pegs whose character is their name are left out.
        pub names: Vec<String>,
        /// The meanings of a full dot and a hollow dot. The list is empty for a lock, which has no key pegs.
        pub key_meanings: Vec<String>,
        /// A label for each peg's line of pencil marks.
        pub places: Vec<String>,
        pub puzzles: Vec<PrintedPuzzle>,
        pub solutions_heading: String,
    }

    pub struct PrintedPuzzle {
        pub title: String,
        pub rows: Vec<Row>,
        pub solution: Pegs,
    }
}
