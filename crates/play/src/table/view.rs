//! The view of a table that a front end gets. It holds a code that the player is to break only once the
//! game is over.

use std::time::Duration;

use mastermind_coach::analysis::Rated;
use mastermind_coach::hint::Hint;
use mastermind_coach::mending::Mistake;
use mastermind_coach::review::{Move, Review};
use mastermind_coach::split::Split;
use mastermind_core::{Code, GameId};
use mastermind_text::browser_data;
use mastermind_text::words::Sentence;
use serde::{Deserialize, Serialize};

use super::{Activity, DuelPause, Editor, Refusal, SecretFor, Table};
use crate::env::Clock;
use crate::jobs::crack::CrackState;
use crate::jobs::outlook::Outlook;
use crate::modes::Mode;
use crate::token::{Played, Token};

/// The stage that a table is at, which says who is to do what.
#[derive(Debug)]
pub enum Stage<'a> {
    Secret(SecretRow),
    /// A puzzle or a drill is being made.
    Preparing(Preparation),
    Turn(Turn<'a>),
    ComputersTurn,
    Crack(Crack<'a>),
    Over(Over<'a>),
    Analysis(Analysis<'a>),
    Drill(DrillTurn<'a>),
    /// A challenge has been made.
    Made(GameId),
    DuelPause(&'a DuelPause),
    Replay(ReplayView<'a>),
}

browser_data! {
    /// What the player may do while a job runs.
    #[derive(Copy, Eq, Default)]
    pub enum WhileBusy {
        /// The player may do anything.
        #[default]
        CarryOn,
        /// The player may only cancel. Other input is kept until the job is done, so fast typing loses
        /// nothing.
        Wait,
        /// The player watches, and the job takes at least the time that a person needs to follow it.
        Watch,
    }
}

impl<'a> Stage<'a> {
    /// The row of pegs that the player is filling in plain sight.
    pub fn editor(&self) -> Option<&'a Editor> {
        match self {
            Self::Turn(turn) => Some(turn.editor),
            Self::Analysis(analysis) => Some(analysis.editor),
            Self::Drill(drill) if drill.outcome.is_none() => Some(drill.editor),
            _ => None,
        }
    }

    pub fn while_busy(&self) -> WhileBusy {
        match self {
            Self::Preparing(_) => WhileBusy::Wait,
            Self::Drill(turn) if turn.is_thinking => WhileBusy::Wait,
            Self::Turn(turn) if turn.is_answering => WhileBusy::Wait,
            Self::ComputersTurn => WhileBusy::Watch,
            Self::Replay(replay) if replay.is_running => WhileBusy::Watch,
            Self::Crack(view) if view.told_secret.is_some() => WhileBusy::Watch,
            Self::Crack(view) if view.standing.is_none() => WhileBusy::Wait,
            Self::Secret(_)
            | Self::Turn(_)
            | Self::Crack(_)
            | Self::Over(_)
            | Self::Analysis(_)
            | Self::Drill(_)
            | Self::Made(_)
            | Self::DuelPause(_)
            | Self::Replay(_) => WhileBusy::CarryOn,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Preparation {
    Puzzle,
    Drill,
}

/// A secret that is being entered, without its colors.
#[derive(Clone, Copy, Debug)]
pub struct SecretRow {
    pub purpose: SecretFor,
    pub who: &'static str,
    pub filled: [bool; 10],
    pub cursor: usize,
}

/// The player is to guess.
#[derive(Debug)]
pub struct Turn<'a> {
    pub editor: &'a Editor,
    /// The number of guesses left, or `None` in a puzzle, where a wrong answer costs nothing.
    pub guesses_left: Option<usize>,
    /// Whether the guess is made and its answer is being worked out.
    pub is_answering: bool,
    /// Whether a hint is being worked out.
    pub is_hinting: bool,
    pub hint: Option<&'a Hint>,
}

/// The computer breaks the player's code.
#[derive(Debug)]
pub struct Crack<'a> {
    /// The player's own secret, if the program scores the guesses itself.
    pub told_secret: Option<Code>,
    /// The state that the answers lead to, or `None` while the computer thinks.
    pub standing: Option<&'a CrackState>,
    /// The state that explains the last guess. It is set only if the program scores the guesses itself.
    pub last_standing: Option<&'a CrackState>,
    pub scoring: Option<Scoring>,
    pub can_undo: bool,
    /// Whether the change that the computer is thinking about can be taken back.
    pub can_cancel: bool,
    /// The wrong answers, once the answers have been checked against the secret.
    pub mistakes: Option<Vec<Mistake>>,
}

/// The key pegs that the player is entering.
#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    pub row: usize,
    pub guess: Code,
    pub counts: (usize, usize),
}

#[derive(Debug)]
pub struct Over<'a> {
    pub secret: Code,
    /// Whether the player won, or `None` if the computer was the codebreaker.
    pub player_won: Option<bool>,
    pub ending: Sentence,
    pub remark: Option<&'static str>,
    pub id: Option<GameId>,
    /// The lines to paste to friends, if any.
    pub share: &'a [String],
    /// The token with which a friend can replay this game.
    pub result: Option<Box<Token>>,
    pub review: Option<&'a Review>,
    /// Whether the game gets a review, which may still be worked out.
    pub is_reviewed: bool,
    /// The steps from the rows of a puzzle to its answer.
    pub reasoning: &'a [Sentence],
}

#[derive(Debug)]
pub struct Analysis<'a> {
    pub editor: &'a Editor,
    /// The row that is being changed in the editor, counted from 0, or `None` if the editor holds a new row.
    pub revised: Option<usize>,
    /// Whether the rows are a published puzzle.
    pub is_puzzle: bool,
    pub outlook: Option<&'a Outlook>,
    /// Once the editor is full: its guess, or the reason why its pegs are not a legal code.
    pub guess: Option<Result<Code, Refusal>>,
    /// The rating of the editor's guess, if it is in a new row and has been rated.
    pub rated: Option<&'a Rated>,
    /// How the editor's guess splits the codes that fit the other rows, if that is known.
    pub split: Option<&'a Split>,
    pub is_thinking: bool,
    /// The steps of reasoning that say what the rows prove.
    pub steps: &'a [Sentence],
    /// The wrong answers, once the answers have been checked against the secret.
    pub mistakes: Option<Vec<Mistake>>,
    pub can_undo: bool,
}

/// A friend's game is shown.
#[derive(Debug)]
pub struct ReplayView<'a> {
    pub friend: &'a Contender,
    /// The player's own game against the same code.
    pub own: Option<&'a Contender>,
    /// Whether rows are still to come.
    pub is_running: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contender {
    pub played: Played,
    /// The game's review, once it is ready. A game without rows never gets one.
    pub review: Option<Review>,
}

/// The player is to find a good guess.
#[derive(Debug)]
pub struct DrillTurn<'a> {
    pub title: String,
    pub task: Sentence,
    pub editor: &'a Editor,
    pub is_thinking: bool,
    pub tried: Option<&'a Rated>,
    pub hint: Option<&'a Hint>,
    /// The sentence that closes the drill. Once it is set, the next drill can follow.
    pub outcome: Option<&'a str>,
    /// The words about the habit that the drill trains, which are shown with the outcome.
    pub moral: Option<&'a str>,
}

impl Table {
    pub fn stage(&self) -> Stage<'_> {
        match &self.activity {
            Activity::SecretEntry(entry) => Stage::Secret(entry.row()),
            Activity::MakingPuzzle(_) => Stage::Preparing(Preparation::Puzzle),
            Activity::Exploring(exploring) => Stage::Analysis(exploring.view()),
            Activity::Training(training) => training.stage(),
            Activity::Guessing(guessing) => guessing.stage(),
            Activity::Cracking(cracking) => Stage::Crack(cracking.view()),
            Activity::Made(game) => Stage::Made(GameId::of(game)),
            Activity::DuelPause(pause) => Stage::DuelPause(pause),
            Activity::Replay(replay) => Stage::Replay(replay.view()),
        }
    }

    /// The review of the game on the board, once that game is over and reviewed.
    pub fn review(&self) -> Option<&Review> {
        match (&self.activity, self.stage()) {
            (Activity::Replay(replay), _) => replay.review(),
            (_, Stage::Over(over)) => over.review,
            _ => None,
        }
    }

    /// The coach's verdicts so far, each with its row, counted from 0.
    pub fn verdicts(&self) -> &[(usize, Move)] {
        let Activity::Guessing(guessing) = &self.activity else { return &[] };
        guessing.verdicts()
    }

    pub fn mode(&self) -> Option<Mode> {
        Some(self.session()?.mode())
    }

    /// The time on the present game's clock.
    pub fn elapsed(&self, clock: &dyn Clock) -> Option<Duration> {
        Some(self.session()?.elapsed(clock.ticks()))
    }
}
