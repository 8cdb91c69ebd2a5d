//! The one method that the coach teaches. `docs/playing-well.md` has it in the same words, and
//! `tests/method.rs` measures what each rule gains.

use mastermind_core::Rules;
pub use mastermind_solver::internal::FEW_CODES;
use mastermind_solver::internal::opening_colors;
use mastermind_text::words::number;
use serde::{Deserialize, Serialize};

/// With more codes than this left, nobody could see that they are too much alike for rule 2.
pub(crate) const MOST_LOOKALIKES: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MethodRule {
    Open,
    Fit,
    TellApart,
}

impl MethodRule {
    pub const ALL: [Self; 3] = [Self::Open, Self::Fit, Self::TellApart];

    /// The rule's place on the card, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// What to do, as a command without a full stop.
    pub fn command(self, rules: Rules) -> String {
        match self {
            // Without repeats, all openings are alike.
            Self::Open if !rules.repeats() => "Open with any code".into(),
            Self::Open => {
                let (least, most) = opening_colors(rules).into_inner();
                let more = if most > least { " or more" } else { "" };
                format!("Open with {}{more} {}s", number(least as u64), rules.color_noun())
            }
            Self::Fit => "Play a code that fits every row".into(),
            Self::TellApart => "Play the guess that tells them apart".into(),
        }
    }

    /// The whole rule, as it stands on the card.
    pub fn text(self, rules: Rules) -> String {
        match self {
            Self::Open | Self::Fit => format!("{}.", self.command(rules)),
            Self::TellApart => format!(
                "With {} codes or fewer left, list them. {}{}.",
                number(FEW_CODES),
                self.command(rules),
                // Hard rules refuse a guess that cannot win.
                if rules.hard() { "" } else { ", even one that cannot win" }
            ),
        }
    }
}
