//! The best guesses of a position, and ratings of others. Finding them is solver work.

use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::internal::{self, Judged};
use mastermind_solver::{Error, Monitor, Position, Rating, Verdict};
use serde::{Deserialize, Serialize};

use crate::lesson::Lesson;
use crate::split::Split;
use crate::voice::Voice;
use crate::why::{self, Case};

/// A guess that could be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub split: Split,
    pub average: f64,
    pub loss: f64,
    pub exact: bool,
    pub verdict: Verdict,
    /// There is a lesson only if the verdict is worse than good.
    pub lesson: Option<Lesson>,
}

impl Rated {
    /// Whether the guess is good, or else fits the rows and breaks no rule of the method.
    pub fn is_accepted(&self) -> bool {
        self.lesson.as_ref().is_none_or(|lesson| self.split.can_win && lesson.habit.is_none())
    }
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
    /// How the solver has found the guess.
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
        let (guess, basis) = (advice.guess(), why::basis(advice.basis()).into());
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
            let poor = rating.fault().zip(rating.repair());
            let lesson = poor
                .map(|(fault, repair)| Lesson::new(&case, fault, rating.verdict(), repair))
                .transpose()?;
            let (average, loss, exact) = (rating.average(), rating.loss(), rating.is_exact());
            Ok(Rated { split, average, loss, exact, verdict: rating.verdict(), lesson })
        };
        Ok(Findings {
            count: position.count(),
            codes: position.codes().take(self.codes).collect(),
            advice: Advice::new(rules, rows, position, analysis.advice())?,
            best: analysis.best().iter().map(rated).collect::<Result<_, Error>>()?,
            tried: analysis.tried().iter().map(rated).collect::<Result<_, Error>>()?,
        })
    }
}

/// What a guess of a strategy or a bot loses, however little that is.
#[derive(Clone, Debug)]
pub struct GuessLoss {
    /// The number of codes that fitted before the guess.
    pub codes: u64,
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
            Self {
                codes: position.count(),
                loss: rating.loss(),
                exact: rating.is_exact(),
                best: best.guess,
                why,
            }
        };
        Ok(analysis.tried().iter().map(weighed).collect())
    }
}
