//! A game as it is stored.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use mastermind_core::{Color, Game, Outcome, Rules};

/// How well the computer reasons in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Skill {
    /// Remembers only the last two rows
    Easy,
    /// Plays any code that fits every row
    Medium,
    /// Plays the solver's best guess
    Perfect,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }
}

/// What all games of a match have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Tells this match from every other.
    pub token: u64,
    pub games: usize,
    /// The computer's level, or `None` between two people.
    pub computer: Option<Skill>,
    /// Gives the computer's secrets and choices.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    Friend,
    Challenge,
    Daily(Date),
    /// The game's secret is only one of the codes that fit its rows.
    Adversary,
    /// All rows but the last are given, and the last must fit them.
    Puzzle,
    /// A game of a match, counted from 0.
    Match(Pairing, usize),
}

impl Mode {
    /// Whether this is a game of a match in which the computer is the codebreaker.
    pub fn computer_breaks(self) -> bool {
        matches!(self, Self::Match(pairing, round) if pairing.computer.is_some() && round % 2 == 1)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Friend => "friend",
            Self::Challenge => "challenge",
            Self::Daily(_) => "daily",
            Self::Adversary => "adversary",
            Self::Puzzle => "puzzle",
            Self::Match(..) => "match",
        }
    }
}

/// The player's work on the row that is not submitted yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub pegs: [Option<Color>; 10],
    /// The places whose peg stays for the next row.
    pub held: [bool; 10],
    /// The colors noted as ruled out.
    pub crossed: [bool; 10],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub mode: Mode,
    pub game: Game,
    /// Whether a hint or the coach helped.
    pub assisted: bool,
    pub started: Timestamp,
    pub elapsed: Duration,
    pub draft: Draft,
}

impl Record {
    /// Whether there is more to play, in this game or in its match.
    pub(super) fn is_open(&self) -> bool {
        let match_goes_on =
            matches!(self.mode, Mode::Match(pairing, round) if round + 1 < pairing.games);
        self.game.outcome().is_none() || match_goes_on
    }

    /// A name that no second game may have: there is one daily attempt and one game per round.
    pub(super) fn slot(&self) -> Option<String> {
        match self.mode {
            Mode::Daily(date) => Some(daily_slot(self.game.rules(), date)),
            Mode::Match(pairing, round) => Some(match_slot(pairing, round)),
            _ => None,
        }
    }
}

pub(super) fn daily_slot(rules: Rules, date: Date) -> String {
    let (repeats, hard) = (u8::from(rules.repeats()), u8::from(rules.hard()));
    format!("daily {} {} {} {repeats} {hard} {date}", rules.pegs(), rules.colors(), rules.guesses())
}

pub(super) fn match_slot(pairing: Pairing, round: usize) -> String {
    format!("match {} {round}", pairing.token)
}

/// A stored game as one copy of the program last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub number: i64,
    pub(super) revision: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub ticket: Ticket,
    pub record: Record,
}

pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::GaveUp) => "gave-up",
        None => "unfinished",
    }
}
