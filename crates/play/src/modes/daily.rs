//! The daily code, which is the same for everyone who plays under the same rules.

use jiff::civil::Date;
use mastermind_core::internal::RuleKey;
use mastermind_core::{Code, Dice, Rules};

use super::{Behavior, Counted, FinishedGame, Slot};

pub(super) const NAME: &str = "daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Date);

pub(crate) fn secret(rules: Rules, date: Date) -> Code {
    rules.draw(&mut Dice::for_day(date.year(), date.month() as u8, date.day() as u8, rules))
}

/// The slot of a daily code, which allows one attempt for each day and set of rules.
pub fn slot(rules: Rules, date: Date) -> Slot {
    let [pegs, colors, guesses, repeats, hard] = RuleKey::of(rules).numbers();
    Slot(format!("daily {pegs} {colors} {guesses} {repeats} {hard} {date}"))
}

impl Daily {
    pub(super) fn from_detail(detail: &str) -> Option<Self> {
        detail.parse().ok().map(Self)
    }
}

impl Behavior for Daily {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        format!("Daily code of {}", self.0)
    }

    fn counted(&self) -> Counted {
        Counted::InMainFigures
    }

    fn detail(&self) -> String {
        self.0.to_string()
    }

    fn label(&self) -> String {
        format!("daily {}", self.0)
    }

    fn slot(&self, rules: Rules) -> Option<Slot> {
        Some(slot(rules, self.0))
    }

    fn day(&self) -> Option<Date> {
        Some(self.0)
    }

    fn has_common_secret(&self) -> bool {
        true
    }

    fn shared_lines(&self, finished: &FinishedGame<'_>) -> Vec<String> {
        finished.grid(self.0)
    }
}
