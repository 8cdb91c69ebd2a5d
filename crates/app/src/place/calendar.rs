//! A month of the daily code and the daily puzzle.

use jiff::ToSpan;
use jiff::civil::Date;
use mastermind_core::Rules;
use mastermind_play::env::Env;
use mastermind_play::modes::{daily, daily_puzzle};
use mastermind_play::stats::DayState;
use mastermind_play::storage::StorageError;
use serde::{Deserialize, Serialize};

/// The calendar goes back at most fifty years.
const MOST_MONTHS_BACK: i32 = 600;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CalendarPage {
    pub months_back: i32,
    /// The selected day, as an index into the days of the code followed by the days of the puzzle.
    /// `None` selects the last day of the code.
    pub selected: Option<usize>,
    /// Each day of the month up to today, with the state of its code and of its puzzle.
    #[serde(skip)]
    pub days: Vec<(Date, [DayState; 2])>,
}

impl CalendarPage {
    pub fn reload(&mut self, env: &mut Env) -> Result<(), StorageError> {
        let today = env.clock.today();
        let first = today.first_of_month().saturating_sub(self.months_back.months());
        self.days.clear();
        for day in first.series(1.day()).take_while(|&day| day <= today.min(first.last_of_month()))
        {
            // The address of a day names no rules, so it opens the daily code of the classic rules.
            let code = DayState::of(daily::slot(Rules::default(), day), env.saves.storage())?;
            self.days
                .push((day, [code, DayState::of(daily_puzzle::slot(day), env.saves.storage())?]));
        }
        Ok(())
    }

    pub fn turn(&mut self, months: isize) {
        self.months_back = (self.months_back - months.signum() as i32).clamp(0, MOST_MONTHS_BACK);
        self.selected = None;
    }
}
