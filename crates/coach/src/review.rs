//! The solver's judgment of each move of a game, with its reasons in words. Making one is solver work.

use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::internal::{self, Judged};
use mastermind_solver::{Error, Judgment, Monitor, Position, Verdict};
use serde::{Deserialize, Serialize};

use crate::habit::Habit;
use crate::lesson::Lesson;
use crate::split::Split;
use crate::voice::Voice;
use crate::why::Case;

/// The number of lost guesses that halves the skill score.
const HALF_SKILL: f64 = 2.0;

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub row: Clue,
    pub before: u64,
    pub after: u64,
    pub best: Code,
    pub loss: f64,
    pub luck: f64,
    /// The cost, in guesses, that decides the verdict.
    pub regret: f64,
    /// Whether the guess could have been the secret.
    pub fits: bool,
    pub exact: bool,
    pub verdict: Verdict,
    /// There is a lesson only if the verdict is worse than good.
    pub lesson: Option<Lesson>,
    /// The splits of the played guess and of its repair, or else of the best guess. A best move has none.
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
                Split::of(position, judgment.repair().unwrap_or(judgment.best()))?,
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
            let poor = judgment.fault().zip(judgment.repair());
            lesson = poor
                .map(|(fault, repair)| Lesson::new(&case, fault, judgment.verdict(), repair))
                .transpose()?;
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

    pub fn habit(&self) -> Option<Habit> {
        self.lesson.as_ref()?.habit
    }

    pub fn last_of(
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

    /// Reviews several games, and studies the empty board only once for them all.
    pub fn of_games(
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

    /// The row, from 0, of the worst move that shows a habit. Of equals it is the first.
    pub fn lesson(&self) -> Option<usize> {
        let faults =
            self.moves.iter().enumerate().rev().filter(|(_, played)| played.habit().is_some());
        let worst = faults.max_by(|(_, a), (_, b)| a.regret.total_cmp(&b.regret));
        worst.map(|(row, _)| row)
    }
}
