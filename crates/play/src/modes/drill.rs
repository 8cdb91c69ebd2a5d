//! Positions to practice on, and where they come from.

use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Error, Monitor, Position, Review};
use serde::{Deserialize, Serialize};

use crate::env::DiceState;
use crate::{read_rows, write_rows};

/// A fresh position has this many codes left: few enough to reason about, and enough to go wrong.
const FRESH_CODES: std::ops::RangeInclusive<u64> = 3..=30;
const FRESH_ATTEMPTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub rows: Vec<Clue>,
    /// The game that it comes from, and the guess that was played there.
    pub origin: Option<(i64, Code)>,
    /// The guesses that were lost there.
    pub loss: f64,
    /// How many more times it must be solved at the first try. At 0 it is mastered.
    pub needed: u8,
}

impl Drill {
    /// Its rows in digits, which name it among the drills under its rules.
    pub fn position(&self) -> String {
        write_rows(&self.rows)
    }

    /// Reads what `position` wrote, if those are rows that some code fits.
    pub fn read_position(rules: Rules, text: &str) -> Option<Vec<Clue>> {
        let rows = read_rows(rules, text)?;
        (rows.len() < rules.guesses() && !rows.iter().any(|row| row.is_win())).then_some(rows)
    }
}

/// Where new drills are to come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Every move of these games that was worse than good.
    Games(Vec<(i64, Vec<Clue>)>),
    Fresh(DiceState),
}

impl Source {
    pub fn drills(&self, rules: Rules, monitor: &Monitor) -> Result<Vec<Drill>, Error> {
        match self {
            Self::Games(games) => mistakes(rules, games, monitor),
            Self::Fresh(dice_state) => Ok(vec![fresh(rules, *dice_state, monitor)?]),
        }
    }
}

fn mistakes(
    rules: Rules,
    games: &[(i64, Vec<Clue>)],
    monitor: &Monitor,
) -> Result<Vec<Drill>, Error> {
    let reviews =
        Review::of_games(rules, &Vec::from_iter(games.iter().map(|(_, rows)| &rows[..])), monitor)?;
    let mut drills = Vec::new();
    for ((number, rows), review) in games.iter().zip(&reviews) {
        for (row, judgment) in
            review.moves().iter().enumerate().filter(|(_, judgment)| judgment.fault().is_some())
        {
            let origin = Some((*number, judgment.row().guess()));
            drills.push(Drill {
                rows: rows[..row].to_vec(),
                origin,
                loss: judgment.loss(),
                needed: 1,
            });
        }
    }
    Ok(drills)
}

/// A game of codes that fit, up to where few are left. A tiny board may have no such position.
fn fresh(rules: Rules, dice_state: DiceState, monitor: &Monitor) -> Result<Drill, Error> {
    let (dice, mut rows) = (&mut dice_state.dice(), Vec::new());
    for _ in 0..FRESH_ATTEMPTS {
        let secret = rules.draw(dice);
        rows.clear();
        let mut position = Position::new(rules, &rows)?;
        while position.count() > *FRESH_CODES.end() && rows.len() + 1 < rules.guesses() {
            if monitor.is_cancelled() {
                return Err(Error::Cancelled);
            }
            let guess = std::iter::from_fn(|| position.draw(dice)).find(|guess| *guess != secret);
            rows.push(Clue::scored(secret, guess.ok_or(Error::NoCodeFits)?));
            position = Position::new(rules, &rows)?;
        }
        if position.count() >= *FRESH_CODES.start() {
            break;
        }
    }
    Ok(Drill { rows, origin: None, loss: 0.0, needed: 1 })
}
