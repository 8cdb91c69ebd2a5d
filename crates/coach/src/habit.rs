//! The ways in which players break the rules of the method.

use std::ops::RangeInclusive;

use mastermind_core::Rules;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::method::{FEW_CODES, MethodRule};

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
    TooFewColors,
    IgnoredRow,
    DeadColor,
    MissedDeduction,
    CountingColors,
    Lookalikes,
}

impl Habit {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in JSON, flags, addresses and the storage.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the player does, in words that can follow "your habit is".
    pub fn doing(self, rules: Rules) -> String {
        let noun = rules.color_noun();
        match self {
            Self::IgnoredRow => "ignoring a row".into(),
            Self::MissedDeduction => "missing what the rows have proved".into(),
            Self::DeadColor => format!("playing {noun}s that are ruled out"),
            Self::CountingColors => format!("counting {noun}s"),
            Self::TooFewColors => format!("opening with too few {noun}s"),
            Self::Lookalikes => "guessing blindly among lookalike codes".into(),
        }
    }

    /// The rule that cures the habit.
    pub fn rule(self) -> MethodRule {
        match self {
            Self::TooFewColors => MethodRule::Open,
            Self::IgnoredRow | Self::DeadColor | Self::MissedDeduction | Self::CountingColors => {
                MethodRule::Fit
            }
            Self::Lookalikes => MethodRule::TellApart,
        }
    }

    /// The numbers of codes left at which the habit is most often met.
    pub fn usual_codes(self) -> RangeInclusive<u64> {
        match self {
            Self::TooFewColors => 1..=u64::MAX,
            Self::MissedDeduction => 1..=6,
            Self::Lookalikes => 3..=FEW_CODES,
            Self::IgnoredRow | Self::DeadColor => FEW_CODES + 1..=60,
            Self::CountingColors => FEW_CODES + 1..=300,
        }
    }
}
