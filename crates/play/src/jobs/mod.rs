//! Solver work as plain data, which a front end runs where it likes: in place or on a thread.

pub mod crack;
pub mod drills;
pub mod losses;
pub mod opponent;
pub mod outlook;
pub mod sheet;

use crack::{CrackState, Cracker};
use drills::Source;
use losses::{Losses, Unreviewed};
use mastermind_coach::analysis::{AnalysisRequest, Findings};
use mastermind_coach::hint::{self, Hint, HintRequest};
use mastermind_coach::review::{Move, Review};
use mastermind_coach::split::Split;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Game, Rules};
use mastermind_solver::{Error, Monitor, Position};
use mastermind_text::words::{Sentence, read_rows};
use opponent::ComputerTurn;
use outlook::Outlook;
use serde::{Deserialize, Serialize};
use sheet::{SheetOrder, SheetPuzzle};

use crate::modes::puzzle::{Hardness, PuzzleOrder};
use crate::storage::Drill;

/// A piece of solver work. Equal jobs have equal results, and no job holds the secret of a game in progress.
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
    /// A job without work, for which a front end just waits as long as it does for each move. The
    /// number counts the rows shown so far, so that each pause is a different job.
    Pause(usize),
    Losses(Unreviewed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The secret against which the adversary scores the present guess.
    Secret(Code),
    Guess(Code),
    CrackState(CrackState),
    Hint(Hint),
    Judgment(Option<Move>),
    Review(Review),
    Reasoning(Vec<Sentence>),
    Findings(Findings),
    Outlook(Outlook),
    /// A guess and how it splits the codes that fit. The split is `None` if no code fits.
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
    /// The job's result, or `None` if this is not the job that is `wanted` now.
    pub fn answer_to(self, wanted: &Job) -> Option<Answer> {
        let (job, answer) = *self.0;
        (job == *wanted).then_some(answer)
    }
}

impl Job {
    /// A job that reviews a fixed classic game. A browser compiles code as it runs it, so later jobs
    /// are quicker after this one.
    pub fn warm_up() -> Self {
        let rules = Rules::default();
        let rows = read_rows(rules, "1123=1,0 2245=1,0 1466=0,2 6343=2,2 3643=4,0");
        Self(Work::Review(rules, rows.expect("these are classic rows"), Voice::Player))
    }

    /// Whether the player has asked for a search with no budget, which they can cut short.
    pub fn can_be_hurried(&self) -> bool {
        matches!(&self.0, Work::Crack(cracker) if cracker.searches())
    }

    /// Does the work. Every job can be cancelled through `monitor`.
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
