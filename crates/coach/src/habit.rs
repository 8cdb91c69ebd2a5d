//! The habits that cost guesses. `docs/playing-well.md` has a section for each.

use std::ops::RangeInclusive;

use mastermind_core::Rules;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    IgnoredRow,
    MissedDeduction,
    DeadColor,
    AskedAgain,
    TooFewColors,
    TooManyColors,
    Lookalikes,
}

/// With more codes than this left, nobody lists them.
pub(super) const FEW_CODES: u64 = 10;

impl Habit {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// As in JSON, flags and addresses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the player does, to follow "your habit is".
    pub fn doing(self, rules: Rules) -> String {
        let noun = rules.color_noun();
        match self {
            Self::IgnoredRow => "ignoring a row".into(),
            Self::MissedDeduction => "missing what the rows have proved".into(),
            Self::DeadColor => format!("playing a {noun} that is out"),
            Self::AskedAgain => "asking the same thing again".into(),
            Self::TooFewColors => format!("testing too few {noun}s, or no new ones"),
            Self::TooManyColors => format!("testing too many {noun}s at once"),
            Self::Lookalikes => "trying lookalike codes one by one".into(),
        }
    }

    /// What to do in its place, to follow "next time,".
    pub fn remedy(self, rules: Rules) -> String {
        let noun = rules.color_noun();
        match self {
            Self::IgnoredRow => "check your guess against every row before you play it".into(),
            Self::MissedDeduction => {
                "note what the rows prove, and build your guess on that".into()
            }
            Self::DeadColor => format!("cross a {noun} out as soon as it is out"),
            Self::AskedAgain => "make each guess differ from the rows before it".into(),
            Self::TooFewColors => {
                format!("while much is open, test more {noun}s, and new ones first")
            }
            Self::TooManyColors => {
                format!("play a {noun} twice, so that you know what a key peg is for")
            }
            Self::Lookalikes => {
                "list the last few codes, and find a guess that tells them apart".into()
            }
        }
    }

    /// The codes that are left where it is most often met.
    pub fn usual_codes(self) -> RangeInclusive<u64> {
        match self {
            Self::MissedDeduction => 1..=6,
            Self::Lookalikes => 3..=FEW_CODES,
            Self::IgnoredRow | Self::DeadColor | Self::AskedAgain => 4..=60,
            Self::TooFewColors | Self::TooManyColors => FEW_CODES + 1..=300,
        }
    }
}
