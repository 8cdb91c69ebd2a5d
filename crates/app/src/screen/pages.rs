//! The calendar, and a sheet of puzzles to print.

use mastermind_play::stats::DayState;
use mastermind_text::browser_data;

use super::{Control, Field, Pegs, Row};
use crate::input::Command;

browser_data! {
    pub struct Calendar {
        pub heading: String,
        /// To the months before and after.
        pub buttons: Vec<Control>,
        pub weekdays: Vec<String>,
        /// The place of the first day in its week.
        pub first_weekday: usize,
        /// One for each daily.
        pub months: Vec<Month>,
        /// A place among the days of all months.
        pub selected: usize,
        pub states: Vec<(DayState, String)>,
    }

    pub struct Month {
        pub title: String,
        /// From the first, and no further than today.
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
        /// What the character on each peg stands for, unless it is its own name.
        pub names: Vec<String>,
        /// Of a full dot and a hollow one. A lock has neither.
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
