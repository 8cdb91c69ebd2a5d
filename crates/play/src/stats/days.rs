//! How the player stands with the daily code and the daily puzzle.

use jiff::civil::Date;
use mastermind_core::{Outcome, Rules};
use mastermind_text::browser_data;

use crate::modes::{Slot, daily};
use crate::storage::{Query, Storage, StorageError};

browser_data! {
    /// How far the player has got with the code or the puzzle of one day.
    #[derive(Copy, Eq, Default)]
    pub enum DayState {
        #[default]
        Open,
        Begun,
        Solved,
        Missed,
    }
}

impl DayState {
    pub fn of(slot: Slot, storage: &mut dyn Storage) -> Result<Self, StorageError> {
        let record = match storage.first(Query::Slot(slot)) {
            Err(StorageError::BadGame(_)) => None,
            attempt => attempt?.map(|stored| stored.record),
        };
        Ok(match record.as_ref().map(|record| (record.game.outcome(), record.has_progress())) {
            Some((Some(Outcome::Won), _)) => Self::Solved,
            Some((Some(_), _)) => Self::Missed,
            Some((None, true)) => Self::Begun,
            Some((None, false)) | None => Self::Open,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Begun => "begun",
            Self::Solved => "solved",
            Self::Missed => "lost",
        }
    }
}

/// How the player stands with the code of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyProgress {
    pub state: DayState,
    /// The number of days in a row whose code was broken. If this day's game is unfinished, the streak
    /// up to the day before still counts.
    pub streak: usize,
}

impl DailyProgress {
    pub fn of(rules: Rules, date: Date, storage: &mut dyn Storage) -> Result<Self, StorageError> {
        let mut state_of = |day| DayState::of(daily::slot(rules, day), storage);
        let state = state_of(date)?;
        let mut streak = 0;
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        for day in days.skip(usize::from(matches!(state, DayState::Open | DayState::Begun))) {
            if state_of(day)? != DayState::Solved {
                break;
            }
            streak += 1;
        }
        Ok(Self { state, streak })
    }
}
