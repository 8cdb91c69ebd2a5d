//! The solver's judgments with their reasons in words, as plain data. Making them is solver work.

mod diagnosis;
mod habit;
pub mod hint;
mod lesson;
pub mod mending;
pub mod report;
pub mod solutions;
pub mod steps;
mod why;

use mastermind_core::{Clue, Code, Feedback, Rules};
use mastermind_solver::internal::{self, Judged};
use mastermind_solver::{Error, Judgment, Monitor, Partition, Position, Rating, Verdict};
use serde::{Deserialize, Serialize};

pub use habit::Habit;
pub use lesson::{Lesson, Repair, changed_places};
use why::Case;

/// The skill score halves with every so many guesses that are lost.
const HALF_SKILL: f64 = 2.0;

/// Whose game is talked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    Player,
    /// The player's, whose answers were chosen and not drawn.
    AgainstAdversary,
    Computer,
    Friend,
}

impl Voice {
    /// The codebreaker, to begin a sentence with.
    pub(crate) fn who(self) -> &'static str {
        match self {
            Self::Player | Self::AgainstAdversary => "You",
            Self::Computer => "The computer",
            Self::Friend => "Your friend",
        }
    }

    pub(crate) fn whose(self) -> &'static str {
        match self {
            Self::Player | Self::AgainstAdversary => "your",
            Self::Computer => "its",
            Self::Friend => "their",
        }
    }
}

/// The groups into which a guess sorts the codes: one for each answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub guess: Code,
    pub parts: Vec<(Feedback, u64)>,
    pub can_win: bool,
    /// The most codes that can remain.
    pub worst: u64,
    pub exact: bool,
}

impl From<&Partition> for Split {
    fn from(partition: &Partition) -> Self {
        Self {
            guess: partition.guess(),
            parts: partition.parts().to_vec(),
            can_win: partition.can_win(),
            worst: partition.worst(),
            exact: partition.is_exact(),
        }
    }
}

impl Split {
    pub(crate) fn of(position: &Position, guess: Code) -> Result<Self, Error> {
        Ok(Self::from(&position.partition(guess)?))
    }
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub row: Clue,
    pub before: u64,
    pub after: u64,
    pub best: Code,
    pub loss: f64,
    pub luck: f64,
    /// What its verdict follows from, in guesses.
    pub regret: f64,
    /// Whether it could have been the secret.
    pub fits: bool,
    pub exact: bool,
    pub verdict: Verdict,
    /// For a verdict worse than good.
    pub lesson: Option<Lesson>,
    /// That of the move and that of the best one, unless they are the same.
    pub splits: Option<[Split; 2]>,
}

impl Move {
    fn new(
        rules: Rules,
        earlier: &[Clue],
        judgment: &Judgment,
        voice: Voice,
    ) -> Result<Self, Error> {
        let (mut splits, mut lesson) = (None, None);
        if judgment.verdict() != Verdict::Best {
            let position = &Position::new(rules, earlier)?;
            let (played, best) = (
                Split::of(position, judgment.row().guess())?,
                Split::of(position, judgment.best())?,
            );
            let case = Case {
                rules,
                earlier,
                position,
                played: &played,
                best: &best,
                voice,
                names_best: true,
            };
            lesson = judgment.fault().map(|fault| Lesson::new(&case, fault, judgment.repairs()));
            splits = Some([played, best]);
        }
        Ok(Self {
            row: judgment.row(),
            before: judgment.before(),
            after: judgment.after(),
            best: judgment.best(),
            loss: judgment.loss(),
            luck: judgment.luck(),
            exact: judgment.is_exact(),
            verdict: judgment.verdict(),
            regret: judgment.regret(),
            fits: earlier.iter().all(|row| row.fits(judgment.row().guess())),
            lesson,
            splits,
        })
    }

    pub(crate) fn last_of(
        rules: Rules,
        rows: &[Clue],
        voice: Voice,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Error> {
        let judgment = internal::judge_last(rules, rows, monitor)?;
        judgment
            .map(|judgment| Self::new(rules, &rows[..rows.len() - 1], &judgment, voice))
            .transpose()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub voice: Voice,
    pub par: f64,
    pub to_go: f64,
    pub exact: bool,
    pub moves: Vec<Move>,
    /// Whether the game went on until the code was broken or the rows ran out.
    is_played_out: bool,
}

impl Review {
    pub fn new(
        rules: Rules,
        rows: &[Clue],
        voice: Voice,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        Ok(Self::of_games(rules, &[rows], voice, monitor)?.remove(0))
    }

    /// They share the work on the empty board.
    pub(crate) fn of_games(
        rules: Rules,
        games: &[&[Clue]],
        voice: Voice,
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        let mut reviews = Vec::new();
        for (rows, review) in games.iter().zip(internal::review(rules, games, monitor)?) {
            let mut moves = Vec::new();
            for (row, judgment) in review.moves().iter().enumerate() {
                if monitor.is_cancelled() {
                    return Err(Error::Cancelled);
                }
                moves.push(Move::new(rules, &rows[..row], judgment, voice)?);
            }
            reviews.push(Self {
                voice,
                par: review.par(),
                to_go: review.to_go(),
                exact: review.is_exact(),
                moves,
                is_played_out: rows.len() >= rules.guesses() || rows.iter().any(|row| row.is_win()),
            });
        }
        Ok(reviews)
    }

    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, played| sum + played.loss)
    }

    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, played| sum + played.luck)
    }

    /// From 0 to 100, from the choices alone. Only perfect play has 100.
    pub fn skill(&self) -> u8 {
        let regret: f64 = self.moves.iter().map(|played| played.regret).sum();
        // The margin keeps the last bits of a sum from costing a point.
        (100.0 * (-regret / HALF_SKILL).exp2() + 1e-6) as u8
    }

    /// The skill to show and to share. A game that was given up has none, as one good move would
    /// score as much as a perfect game.
    pub fn earned_skill(&self) -> Option<u8> {
        self.is_played_out.then(|| self.skill())
    }

    /// The row, from 0, of the worst move, unless all were good. Of equals it is the first.
    pub fn lesson(&self) -> Option<usize> {
        let faults =
            self.moves.iter().enumerate().rev().filter(|(_, played)| played.lesson.is_some());
        let worst = faults.max_by(|(_, a), (_, b)| a.regret.total_cmp(&b.regret));
        worst.map(|(row, _)| row)
    }
}

/// A guess that could be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub split: Split,
    pub average: f64,
    pub loss: f64,
    pub exact: bool,
    pub verdict: Verdict,
    /// For a verdict worse than good.
    pub lesson: Option<Lesson>,
}

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub count: u64,
    /// The lowest of the codes that fit.
    pub codes: Vec<Code>,
    pub advice: Advice,
    pub best: Vec<Rated>,
    pub tried: Vec<Rated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Code,
    /// How it was found.
    pub basis: String,
    pub exact: bool,
    pub why: String,
}

impl Advice {
    pub fn new(
        rules: Rules,
        rows: &[Clue],
        position: &Position,
        advice: mastermind_solver::Advice,
    ) -> Result<Self, Error> {
        let (guess, basis) = (advice.guess(), crate::words::basis(advice.basis()).into());
        let why = why::advice(rules, rows, position, &Split::of(position, guess)?);
        Ok(Self { guess, basis, exact: advice.is_exact(), why })
    }
}

/// What is to be found out about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisRequest {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    pub codes: usize,
    pub top: usize,
    pub tried: Vec<Code>,
    /// Whether a reason may name the best guess, or that is for the player to find.
    pub names_best: bool,
}

impl AnalysisRequest {
    pub fn answer(&self, monitor: &Monitor) -> Result<Findings, Error> {
        let Self { rules, ref rows, names_best, .. } = *self;
        let position = &Position::new(rules, rows)?;
        let analysis = internal::analyze(position, self.top, &self.tried, monitor)?;
        let best = &Split::of(position, analysis.advice().guess())?;
        let rated = |rating: &Rating| {
            let split = Split::from(rating.partition());
            let case = Case {
                rules,
                earlier: rows,
                position,
                played: &split,
                best,
                voice: Voice::Player,
                names_best,
            };
            let fault = rating.fault().filter(|_| rating.verdict() > Verdict::Good);
            let lesson = fault.map(|fault| Lesson::new(&case, fault, rating.repairs()));
            let (average, loss, exact) = (rating.average(), rating.loss(), rating.is_exact());
            Rated { split, average, loss, exact, verdict: rating.verdict(), lesson }
        };
        Ok(Findings {
            count: position.count(),
            codes: position.codes().take(self.codes).collect(),
            advice: Advice::new(rules, rows, position, analysis.advice())?,
            best: analysis.best().iter().map(rated).collect(),
            tried: analysis.tried().iter().map(rated).collect(),
        })
    }
}

/// What a guess of a strategy or a bot loses, however little that is.
#[derive(Clone, Debug)]
pub struct GuessLoss {
    pub loss: f64,
    pub exact: bool,
    pub best: Code,
    /// Empty for a best guess.
    pub why: String,
}

impl GuessLoss {
    /// One for each of `guesses`, played after `rows`.
    pub fn all(
        rules: Rules,
        rows: &[Clue],
        guesses: &[Code],
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        let position = &Position::new(rules, rows)?;
        let analysis = position.analyze(0, guesses, monitor)?;
        let best = &Split::of(position, analysis.advice().guess())?;
        let weighed = |rating: &Rating| {
            let (played, voice) = (&Split::from(rating.partition()), Voice::Player);
            let case =
                Case { rules, earlier: rows, position, played, best, voice, names_best: true };
            let why =
                rating.fault().map(|fault| case.explain(fault).text(rules)).unwrap_or_default();
            Self { loss: rating.loss(), exact: rating.is_exact(), best: best.guess, why }
        };
        Ok(analysis.tried().iter().map(weighed).collect())
    }
}
