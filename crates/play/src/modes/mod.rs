//! The kinds of game that can be stored.

pub mod daily;
pub mod daily_puzzle;
pub mod duel;
pub mod endings;
pub mod lessons;
pub mod puzzle;

use jiff::civil::Date;
use mastermind_coach::voice::Voice;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, IntoStaticStr};

use duel::Leg;
use puzzle::PuzzleKind;

/// How well the computer reasons in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Easy,
    Medium,
    Perfect,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => "Remembers only the last two rows",
            Self::Medium => "Plays any code that fits every row",
            Self::Perfect => "Plays the solver's best guess",
        }
    }
}

/// What all games of a match have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Tells this match from every other.
    pub token: u64,
    pub games: usize,
    /// The computer's level, or `None` between two people.
    pub computer: Option<Skill>,
    /// Gives the computer's secrets and choices.
    pub seed: u64,
}

/// No `match` on a mode has a catch-all arm, so that the compiler lists what a new one needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Mode {
    Computer,
    Friend,
    /// The game of a game ID.
    Challenge,
    Daily(Date),
    /// The game's secret is only one of the codes that fit its rows.
    Adversary,
    /// All rows but the last are given, and the last must fit them.
    Puzzle(PuzzleKind),
    /// A game of a match, counted from 0.
    Match(Pairing, usize),
    Duel(Leg),
}

/// What a guess is answered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answering {
    /// A secret that was fixed at the start, which a game ID can hold.
    Secret,
    /// The least helpful code that fits.
    Adversary,
    /// The given rows: only the code that fits them all is played.
    GivenRows,
}

impl Mode {
    pub fn name(self) -> &'static str {
        Kind::from(self).into()
    }

    /// What is said as a game begins.
    pub fn opening(self) -> Option<&'static str> {
        match self {
            Self::Computer => Some("The computer has set the code."),
            Self::Friend => Some("The code is set. Player 2, break it!"),
            Self::Adversary => {
                Some("The computer picks no secret. It gives the least helpful honest answers.")
            }
            Self::Duel(_) => Some("Your friend has set the code."),
            Self::Challenge | Self::Daily(_) | Self::Puzzle(_) | Self::Match(..) => None,
        }
    }

    pub(crate) fn answering(self) -> Answering {
        match self {
            Self::Computer
            | Self::Friend
            | Self::Challenge
            | Self::Daily(_)
            | Self::Match(..)
            | Self::Duel(_) => Answering::Secret,
            Self::Adversary => Answering::Adversary,
            Self::Puzzle(_) => Answering::GivenRows,
        }
    }

    /// The rows of a puzzle are given, so it has no moves for a review to judge.
    pub fn is_puzzle(self) -> bool {
        self.answering() == Answering::GivenRows
    }

    /// Whether this is a game of a match in which the computer is the codebreaker.
    pub fn computer_breaks(self) -> bool {
        self.round().is_some_and(|(pairing, round)| pairing.computer.is_some() && round % 2 == 1)
    }

    /// Whether this is a game of a duel that is played at the friend's device. No list shows it.
    pub fn friend_breaks(self) -> bool {
        matches!(self, Self::Duel(leg) if !leg.is_own)
    }

    /// Whether a person has typed the secret at this device.
    pub(crate) fn is_set_at_the_table(self) -> bool {
        let is_between_people = self.round().is_some_and(|(pairing, _)| pairing.computer.is_none());
        self == Self::Friend || is_between_people || self.computer_breaks()
    }

    pub(crate) fn breaker_among_people(self) -> Option<&'static str> {
        match self.round() {
            Some((Pairing { computer: None, .. }, round)) => {
                Some(["Player 2", "Player 1"][round % 2])
            }
            _ => (self == Self::Friend).then_some("Player 2"),
        }
    }

    pub fn voice(self) -> Voice {
        match self.answering() {
            _ if self.computer_breaks() => Voice::Computer,
            _ if self.friend_breaks() => Voice::Friend,
            Answering::Adversary => Voice::AgainstAdversary,
            Answering::Secret | Answering::GivenRows => Voice::Player,
        }
    }

    /// The match that this is a game of, and its place there.
    pub fn round(self) -> Option<(Pairing, usize)> {
        match self {
            Self::Match(pairing, round) => Some((pairing, round)),
            Self::Computer
            | Self::Friend
            | Self::Challenge
            | Self::Daily(_)
            | Self::Adversary
            | Self::Puzzle(_)
            | Self::Duel(_) => None,
        }
    }

    /// Whether the player can choose to meet one secret again and again.
    pub(crate) fn can_be_replayed(self) -> bool {
        match self {
            Self::Challenge => true,
            Self::Computer
            | Self::Friend
            | Self::Daily(_)
            | Self::Adversary
            | Self::Puzzle(_)
            | Self::Match(..)
            | Self::Duel(_) => false,
        }
    }
}
