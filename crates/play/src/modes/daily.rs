//! The daily code.

use jiff::civil::Date;
use mastermind_core::{Code, Dice, Outcome, Rules};

use crate::{Query, Slot, Storage, StorageError, Stored, words};

pub(crate) fn secret(rules: Rules, date: Date) -> Code {
    rules.draw(&mut Dice::for_day(date.year(), date.month() as u8, date.day() as u8, rules))
}

/// The stored attempt at the code of `date`, finished or not.
pub fn attempt(
    rules: Rules,
    date: Date,
    storage: &mut dyn Storage,
) -> Result<Option<Stored>, StorageError> {
    storage.first(Query::Slot(Slot::Daily(rules, date)))
}

/// How the player stands with the code of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    is_begun: bool,
    outcome: Option<Outcome>,
    /// The days in a row whose code was broken. A day that is still open does not end them.
    pub streak: usize,
}

impl Progress {
    pub fn of(rules: Rules, date: Date, storage: &mut dyn Storage) -> Result<Self, StorageError> {
        let mut record_of = |day| match attempt(rules, day, storage) {
            Err(StorageError::BadGame(_)) => Ok(None),
            attempt => attempt.map(|attempt| attempt.map(|stored| stored.record)),
        };
        let record = record_of(date)?;
        let outcome = record.as_ref().and_then(|record| record.game.outcome());
        let mut streak = 0;
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        for day in days.skip(usize::from(outcome.is_none())) {
            if record_of(day)?.and_then(|record| record.game.outcome()) != Some(Outcome::Won) {
                break;
            }
            streak += 1;
        }
        Ok(Self { is_begun: record.is_some_and(|record| record.has_progress()), outcome, streak })
    }

    /// A few words for a menu.
    pub fn summary(self) -> String {
        let state = match self.outcome {
            Some(_) => "done",
            None if self.is_begun => "begun",
            None => "not played yet",
        };
        match self.streak {
            0 => state.into(),
            days => format!("{state}; streak {}", words::count(days, "day")),
        }
    }
}
