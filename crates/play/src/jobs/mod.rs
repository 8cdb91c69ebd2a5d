//! Solver work as plain data, which a front end runs where it likes: in place or on a thread.

pub mod crack;
pub mod drills;
pub mod losses;
pub mod opponent;
pub mod outlook;
pub mod sheet;

use crate::modes::puzzle::{Hardness, PuzzleOrder};
use crate::storage::Drill;
use mastermind_coach::analysis::{AnalysisRequest, Findings};
use mastermind_coach::hint::{self, Hint, HintRequest};
use mastermind_coach::review::{Move, Review};
use mastermind_coach::split::Split;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Game, Rules};
use mastermind_solver::{Error, Monitor, Position};
use mastermind_text::words::{Sentence, read_rows};
use serde::{Deserialize, Serialize};

use crack::{CrackState, Cracker};
use drills::Source;
use losses::{Losses, Unreviewed};
use opponent::ComputerTurn;
use outlook::Outlook;
use sheet::{SheetOrder, SheetPuzzle};

/// Equal jobs have equal results. None holds the secret of a game that is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job(pub Work);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Adversary(Rules, Vec<Clue>, Code),
    Computer(ComputerTurn),
    Crack(Cracker),
    Hint(HintRequest),
    JudgeLast(Rules, Vec<Clue>, Voice),
    Review(Rules, Vec<Clue>, Voice),
    Reasoning(Rules, Vec<Clue>),
    Analysis(AnalysisRequest),
    Outlook(Rules, Vec<Clue>),
    Split(Rules, Vec<Clue>, Code),
    Drills(Rules, Source),
    Puzzle(PuzzleOrder),
    Sheet(SheetOrder),
    /// No work: a front end only takes the time that it gives to each move. It follows this many rows.
    Pause(usize),
    Losses(Unreviewed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The adversary's secret for now.
    Secret(Code),
    Guess(Code),
    CrackState(CrackState),
    Hint(Hint),
    Judgment(Option<Move>),
    Review(Review),
    Reasoning(Vec<Sentence>),
    Findings(Findings),
    Outlook(Outlook),
    /// There is none where no code fits.
    Split(Code, Option<Split>),
    Drills(Vec<Drill>),
    Puzzle(Game, Hardness),
    Sheet(Vec<SheetPuzzle>),
    Paused,
    Losses(Losses),
}

/// A job with its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Done(Box<(Job, Answer)>);

impl Done {
    /// The result, unless it is that of some other job than the one that is wanted now.
    pub fn answer_to(self, wanted: &Job) -> Option<Answer> {
        let (job, answer) = *self.0;
        (job == *wanted).then_some(answer)
    }
}

impl Job {
    /// The review of some classic game. A browser compiles what it runs, and is quicker after it.
    pub fn warm_up() -> Self {
        let rules = Rules::default();
        let rows = read_rows(rules, "1123=1,0 2245=1,0 1466=0,2 6343=2,2 3643=4,0");
        Self(Work::Review(rules, rows.expect("these are classic rows"), Voice::Player))
    }

    /// Whether the player has asked for a search with no budget, which they can cut short.
    pub fn can_be_hurried(&self) -> bool {
        matches!(&self.0, Work::Crack(cracker) if cracker.searches())
    }

    /// `monitor` can cancel every job.
    pub fn run(self, monitor: &Monitor) -> Result<Done, Error> {
        let answer = match &self.0 {
            Work::Adversary(rules, rows, guess) => Answer::Secret(
                Position::new(*rules, rows)?.least_helpful_secret_watched(*guess, monitor)?,
            ),
            Work::Computer(turn) => Answer::Guess(turn.think(monitor)?),
            Work::Crack(cracker) => Answer::CrackState(cracker.standing(monitor)?),
            Work::Hint(request) => Answer::Hint(request.answer(monitor)?),
            Work::JudgeLast(rules, rows, voice) => {
                Answer::Judgment(Move::last_of(*rules, rows, *voice, monitor)?)
            }
            Work::Review(rules, rows, voice) => {
                Answer::Review(Review::new(*rules, rows, *voice, monitor)?)
            }
            Work::Reasoning(rules, rows) => {
                Answer::Reasoning(hint::reasoning(*rules, rows, monitor)?)
            }
            Work::Analysis(request) => Answer::Findings(request.answer(monitor)?),
            Work::Outlook(rules, rows) => Answer::Outlook(Outlook::of(*rules, rows, monitor)?),
            Work::Split(rules, rows, guess) => {
                Answer::Split(*guess, Split::of(&Position::new(*rules, rows)?, *guess).ok())
            }
            Work::Drills(rules, source) => Answer::Drills(source.drills(*rules, monitor)?),
            Work::Puzzle(order) => {
                let (game, hardness) = order.make(monitor)?;
                Answer::Puzzle(game, hardness)
            }
            Work::Sheet(order) => Answer::Sheet(order.make(monitor)?),
            Work::Pause(_) => Answer::Paused,
            Work::Losses(games) => Answer::Losses(games.review(monitor)?),
        };
        Ok(Done(Box::new((self, answer))))
    }
}
