//! A game in the form in which it is stored.

use std::time::Duration;

use jiff::Timestamp;
use mastermind_core::internal::RuleKey;
use mastermind_core::{Code, Game, Symbols};
use mastermind_text::rule_table::in_symbols;
use serde::{Deserialize, Serialize};

use super::export::RecordFields;
use super::{Draft, Fields};
use crate::modes::duel::Leg;
use crate::modes::{Answering, Mode, Slot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "RecordFields", try_from = "RecordFields")]
pub struct Record {
    pub mode: Mode,
    pub game: Game,
    /// Whether a hint or the coach helped, or the player had met the secret before.
    pub assisted: bool,
    /// When the player first did something in the game. Until they do, this is the time at which it was
    /// set up.
    pub started: Timestamp,
    /// When the player last did something in an unfinished game. Older formats lack it.
    pub played: Option<Timestamp>,
    /// When the game ended. This time puts finished games in the same order on every device.
    pub ended: Option<Timestamp>,
    pub elapsed: Duration,
    pub draft: Draft,
}

impl Record {
    pub fn is_open(&self) -> bool {
        self.mode.is_open(&self.game)
    }

    pub(crate) fn leg(&self) -> Option<Leg> {
        let Mode::Duel(leg) = self.mode else { return None };
        Some(leg)
    }

    /// This record's mode, marked as the last game of its duel if either this record or another `copy`
    /// says so.
    pub(crate) fn mode_with(&self, copy: &Self) -> Mode {
        match self.leg().zip(copy.leg()) {
            Some((leg, other)) => Mode::Duel(Leg { is_last: leg.is_last || other.is_last, ..leg }),
            None => self.mode,
        }
    }

    /// Whether anything has happened, in this game or before it in its match.
    pub fn has_progress(&self) -> bool {
        let has_begun = if self.mode.is_puzzle() { !self.is_untouched() } else { self.has_moves() };
        has_begun || self.mode.follows().is_some()
    }

    /// Whether the player has done more than look at the game.
    pub fn was_played(&self) -> bool {
        !self.is_untouched() || self.mode.follows().is_some()
    }

    /// Whether a guess was played or the game has ended. The given rows of a puzzle do not count as moves.
    pub(crate) fn has_moves(&self) -> bool {
        self.game.outcome().is_some()
            || (!self.mode.is_puzzle() && self.game.rows().len() > self.mode.given_rows())
    }

    /// Whether the board is as it was set up, with no peg, pencil mark or hint.
    pub(crate) fn is_untouched(&self) -> bool {
        let has_notes = self.assisted || self.draft != Draft::default();
        !self.has_moves() && !has_notes && !self.mode.has_typed_secret()
    }

    /// When the game was last played, in microseconds, by which Resume orders games. For games stored
    /// in older formats, the time is an estimate.
    pub fn last_played(&self) -> i64 {
        let seconds = self.started.as_second().saturating_add_unsigned(self.elapsed.as_secs());
        let estimate = seconds.saturating_mul(1_000_000);
        self.ended.or(self.played).map_or(estimate, Timestamp::as_microsecond)
    }

    /// Whether two records with the same number are the same game. The start time of an untouched game
    /// is ignored, because it changes at the player's first action.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        let has_no_date = self.is_untouched() || other.is_untouched();
        let started = if has_no_date { other.started } else { self.started };
        Self { started, ..self.clone() }.identity() == other.identity()
    }

    pub(crate) fn identity(&self) -> Identity {
        match self.slot() {
            Some(slot) => Identity::Slot(slot),
            None => Identity::SetUp {
                second: self.started.as_second(),
                mode: (self.mode.name(), self.mode.detail()),
                rules: RuleKey::of(self.game.rules()),
                secret: (self.mode.answering() != Answering::Adversary).then(|| self.game.secret()),
            },
        }
    }

    /// Whether this record has the same moves as `earlier`, or is that game played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        let has_own_secret = self.mode.answering() != Answering::Adversary;
        let (later, earlier) = (&self.game, &earlier.game);
        if has_own_secret && later.secret() != earlier.secret() {
            return false;
        }
        match earlier.outcome() {
            None => later.rows().starts_with(earlier.rows()),
            outcome => (later.rows(), later.outcome()) == (earlier.rows(), outcome),
        }
    }

    /// This record shown in `symbols`. It is unchanged if there are no symbols or they do not name its
    /// colors.
    pub fn in_symbols(self, symbols: Option<Symbols>) -> Self {
        let rules = in_symbols(self.game.rules(), symbols);
        if rules == self.game.rules() {
            self
        } else {
            Fields::from(&self).replay(rules).unwrap_or(self)
        }
    }

    pub fn slot(&self) -> Option<Slot> {
        self.mode.slot(self.game.rules())
    }
}

/// The parts of a record that stay the same during play, by which two copies of a game are recognized.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Slot(Slot),
    SetUp { second: i64, mode: (&'static str, String), rules: RuleKey, secret: Option<Code> },
}

/// The number and the revision of a stored game, as one copy of the program last saw them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub number: i64,
    /// A counter that rises with each move, so that a save from an outdated copy can be refused.
    pub revision: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub ticket: Ticket,
    pub record: Record,
}
