//! The kinds of game that can be stored. Each has a file, in which it implements [`Behavior`].
//! `daily_puzzle` and `lessons` hold the content of two kinds of puzzle, and `endings` words every result.

pub mod adversary;
mod behavior;
mod challenge;
pub mod computer;
pub mod daily;
pub mod daily_puzzle;
pub mod duel;
pub mod endings;
pub mod friend;
pub mod guided;
pub mod lessons;
pub mod matches;
mod plain;
pub mod puzzle;
pub mod rule_lessons;

use std::ops::Deref;

pub use behavior::{Answering, Behavior, Breaker, Counted, FinishedGame, Offer, Slot};
use challenge::Challenge;
use daily::Daily;
use duel::Leg;
use matches::Round;
pub use plain::{MenuLine, PlainMode, Secret};
use puzzle::PuzzleKind;
use rule_lessons::RuleLesson;
use serde::{Deserialize, Serialize};

/// The modes that need nothing but rules to start. Addresses, menus and the storage take them from this list.
pub static PLAIN_MODES: &[&PlainMode] =
    &[&computer::MODE, &friend::MODE, &guided::MODE, &adversary::MODE];

/// The kind of a game. A `Mode` dereferences to its [`Behavior`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(String, String)", try_from = "(String, String)")]
pub enum Mode {
    Plain(&'static PlainMode),
    Challenge,
    Daily(Daily),
    Puzzle(PuzzleKind),
    Match(Round),
    Duel(Leg),
    RuleLesson(RuleLesson),
}

impl Deref for Mode {
    type Target = dyn Behavior;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Plain(plain) => *plain,
            Self::Challenge => &Challenge,
            Self::Daily(daily) => daily,
            Self::Puzzle(kind) => kind,
            Self::Match(round) => round,
            Self::Duel(leg) => leg,
            Self::RuleLesson(lesson) => lesson,
        }
    }
}

impl Mode {
    /// Reads what [`Behavior::name`] and [`Behavior::detail`] have written.
    pub fn from_stored(name: &str, detail: &str) -> Option<Self> {
        match name {
            challenge::NAME => Some(Self::Challenge),
            daily::NAME => Daily::from_detail(detail).map(Self::Daily),
            puzzle::NAME => PuzzleKind::from_detail(detail).map(Self::Puzzle),
            matches::NAME => Round::from_detail(detail).map(Self::Match),
            duel::NAME => Leg::from_detail(detail).map(Self::Duel),
            rule_lessons::NAME => RuleLesson::from_detail(detail).map(Self::RuleLesson),
            _ => PLAIN_MODES.iter().find(|plain| plain.name == name).copied().map(Self::Plain),
        }
    }

    /// The number that all games of one match, or of one duel, have in common.
    pub fn series_id(self) -> Option<u64> {
        match self {
            Self::Duel(leg) => Some(leg.duel.into()),
            mode => mode.round().map(|round| round.pairing.token),
        }
    }

    /// The game's place in its match, if it is part of one.
    pub fn round(self) -> Option<Round> {
        let Self::Match(round) = self else { return None };
        Some(round)
    }
}

impl From<Mode> for (String, String) {
    fn from(mode: Mode) -> Self {
        (mode.name().into(), mode.detail())
    }
}

impl TryFrom<(String, String)> for Mode {
    type Error = &'static str;

    fn try_from((name, detail): (String, String)) -> Result<Self, Self::Error> {
        Self::from_stored(&name, &detail).ok_or("there is no such mode")
    }
}
