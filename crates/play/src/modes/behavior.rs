//! Everything in which the modes differ.

use std::time::Duration;

use jiff::civil::Date;
use mastermind_coach::voice::Voice;
use mastermind_core::{Game, Outcome, Rules};

use super::PlainMode;
use super::matches::Pairing;
use super::puzzle::{Hardness, PuzzleKind};

/// The behavior of one mode. The default methods describe a single game against a fixed secret.
pub trait Behavior {
    /// The name under which games are stored, so it must never change.
    fn name(&self) -> &'static str;

    /// The heading above the board.
    fn title(&self) -> String;

    /// How a finished game counts in the statistics.
    fn counted(&self) -> Counted;

    /// The text that is stored beside the mode's name, such as the day of a daily code.
    fn detail(&self) -> String {
        String::new()
    }

    /// A word or two for the game's line in the history.
    fn label(&self) -> String {
        self.name().into()
    }

    /// The line that the console prints as a game begins.
    fn opening(&self) -> Option<&'static str> {
        None
    }

    fn answering(&self) -> Answering {
        Answering::Secret
    }

    fn breaker(&self) -> Breaker {
        Breaker::Player
    }

    /// The rows that a lesson has played before the player takes over.
    fn given_rows(&self) -> usize {
        0
    }

    /// Whether each row shows if the guess that is being laid out agrees with it. That counts as help.
    fn is_guided(&self) -> bool {
        false
    }

    /// The slot of a game that may be played only once.
    fn slot(&self, _rules: Rules) -> Option<Slot> {
        None
    }

    /// The slot of the game before this one in its match or duel.
    fn follows(&self) -> Option<Slot> {
        None
    }

    /// Whether Resume can go on from `game`, either in the game itself or with whatever follows it.
    fn is_open(&self, game: &Game) -> bool {
        game.outcome().is_none()
    }

    /// The day of a daily code or a daily puzzle.
    fn day(&self) -> Option<Date> {
        None
    }

    /// What the player can go on with after the game.
    fn offer(&self) -> Option<Offer> {
        None
    }

    /// Whether friends play the same secret, so that a token of the result is worth sending.
    fn has_common_secret(&self) -> bool {
        false
    }

    /// The text to send to friends. It must not give the secret away.
    fn shared_lines(&self, _finished: &FinishedGame<'_>) -> Vec<String> {
        Vec::new()
    }
}

impl dyn Behavior {
    /// Whether the game is a puzzle. A puzzle's rows are given, so it has no moves for a review to judge.
    pub fn is_puzzle(&self) -> bool {
        self.answering() == Answering::GivenRows
    }

    pub fn computer_breaks(&self) -> bool {
        self.breaker() == Breaker::Computer
    }

    pub fn friend_breaks(&self) -> bool {
        self.breaker() == Breaker::Friend
    }

    /// Whether the rows are guesses that a person has made at this device.
    pub fn has_own_guesses(&self) -> bool {
        !self.is_puzzle()
            && self.given_rows() == 0
            && matches!(self.breaker(), Breaker::Player | Breaker::Named(_))
    }

    /// Whether a person has typed the secret at this device, to be broken here too.
    pub(crate) fn has_typed_secret(&self) -> bool {
        matches!(self.breaker(), Breaker::Named(_) | Breaker::Computer)
    }

    /// Whether the player can choose to meet one secret again and again, by opening its game ID.
    pub(crate) fn can_be_reopened_by_id(&self) -> bool {
        self.has_common_secret() && self.day().is_none()
    }

    pub fn voice(&self) -> Voice {
        match (self.breaker(), self.answering()) {
            (Breaker::Computer, _) => Voice::Computer,
            (Breaker::Friend, _) => Voice::Friend,
            (_, Answering::Adversary) => Voice::AgainstAdversary,
            (_, Answering::Secret | Answering::GivenRows) => Voice::Player,
        }
    }
}

/// The source of the feedback to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answering {
    /// A secret that was fixed at the start, which a game ID can hold.
    Secret,
    /// The adversary answers for the least helpful code that fits. The game's secret is then just one
    /// of the codes that fit.
    Adversary,
    /// The game is a puzzle: all rows but the last are given, and only the code that fits them can be played.
    GivenRows,
}

/// Who makes the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaker {
    Player,
    /// One of two people who share the screen.
    Named(&'static str),
    Computer,
    /// A friend at another device. The history does not list such a game.
    Friend,
}

/// Where a finished game goes in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    InMainFigures,
    /// The game is counted on a separate line, which has this label.
    Apart(&'static str),
    AsPuzzle(PuzzleKind),
    InMatch(Pairing),
    Never,
}

/// A key in the storage that only one game may have, such as the daily code of one day. The text of a
/// slot is stored, so it must never change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub(super) String);

impl Slot {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What the player is offered to do next when a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    NewGame(&'static PlainMode),
    NextRound,
    NextPuzzle(Hardness),
    /// Setting the code for the friend in a duel.
    NextCode,
}

impl Offer {
    pub fn label(self) -> &'static str {
        match self {
            Self::NewGame(_) => "New game",
            Self::NextRound => "Next game",
            Self::NextPuzzle(_) => "Next puzzle",
            Self::NextCode => "Set your code",
        }
    }
}

/// The facts about a finished game from which the text for friends is made.
#[derive(Debug)]
pub struct FinishedGame<'a> {
    pub game: &'a Game,
    pub is_assisted: bool,
    pub elapsed: Duration,
}

impl FinishedGame<'_> {
    /// The grid to share: a heading with `name`, then a line of key pegs for each row.
    pub(super) fn grid(&self, name: impl std::fmt::Display) -> Vec<String> {
        let (rules, rows) = (self.game.rules(), self.game.rows());
        let is_won = self.game.outcome() == Some(Outcome::Won);
        let score = if is_won { rows.len().to_string() } else { "X".into() };
        let help = if self.is_assisted { ", assisted" } else { "" };
        let heading = format!("Mastermind {name} ({rules}): {score}/{}{help}", rules.guesses());
        let key_pegs = rows.iter().map(|row| {
            let (black, white) = (row.feedback().black(), row.feedback().white());
            ["●".repeat(black), "○".repeat(white), "·".repeat(rules.pegs() - black - white)]
                .concat()
        });
        std::iter::once(heading).chain(key_pegs).collect()
    }
}
