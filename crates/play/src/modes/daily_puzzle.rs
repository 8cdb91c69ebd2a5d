//! The daily puzzle: a puzzle from a fixed stock, with its colors, pegs and rows shuffled.
//!
//! The solver is not involved, so a change to the solver cannot change any day's puzzle. For the same
//! reason, neither the order of this file's draws nor the stock may ever change.

use jiff::civil::Date;
use mastermind_core::internal::BoardKey;
use mastermind_core::{Color, Dice, Game, Rules};

use super::Slot;
use super::puzzle::{Grade, as_game};

/// The stock of puzzles, made once by `mastermind puzzle --grade`. Each line holds a grade, a solution
/// and the guesses.
const STOCK: &str = include_str!("daily_puzzles.txt");
/// For each weekday, from Monday on, the index of its puzzle's grade in `Grade::ALL`.
const WEEK: [usize; 7] = [0, 1, 1, 2, 2, 3, 4];

pub fn grade(date: Date) -> Grade {
    Grade::ALL[WEEK[date.weekday().to_monday_zero_offset() as usize]]
}

/// The slot of a daily puzzle, which allows one attempt for each day.
pub fn slot(date: Date) -> Slot {
    Slot(format!("daily puzzle {date}"))
}

/// Whether the daily puzzle can be played under `rules`.
pub fn suits(rules: Rules) -> bool {
    BoardKey::of(rules) == BoardKey::of(Rules::default())
}

/// Returns `rules` if the daily puzzle can be played under them, and otherwise the classic rules.
pub fn suitable(rules: Rules) -> Rules {
    if suits(rules) { rules } else { Rules::default() }
}

pub(crate) fn game(rules: Rules, date: Date) -> Game {
    let rules = suitable(rules);
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let dice = &mut Dice::from_seed(day.cast_unsigned());
    let start = format!("{} ", grade(date));
    let stock: Vec<_> = STOCK.lines().filter_map(|line| line.strip_prefix(&start)).collect();
    let line = stock[dice.below(stock.len() as u64) as usize];

    let colors = shuffled(rules.palette().collect(), dice);
    let places = shuffled((0..rules.pegs()).collect(), dice);
    let disguised = |digits: &str| {
        let color = |&place: &usize| colors[usize::from(digits.as_bytes()[place] - b'1')];
        rules.code(&places.iter().map(color).collect::<Vec<Color>>()).expect("the stock is classic")
    };
    let mut guesses: Vec<_> = line.split(' ').map(disguised).collect();
    let solution = guesses.remove(0);
    as_game(rules, solution, &shuffled(guesses, dice))
}

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in 1..items.len() {
        items.swap(last, dice.below(last as u64 + 1) as usize);
    }
    items
}
