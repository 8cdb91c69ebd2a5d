//! What each move of a game cost against perfect play, and what luck gave or took.
//!
//! V(S) is the least average number of guesses for the candidates S, and Q(S, g) that average when
//! g is played next. For a move from S to S', loss is Q(S, g) - V(S) and luck is Q(S, g) - 1 - V(S').

use std::ops::Range;

use mastermind_core::{Clue, Code, Rules};

use crate::analysis::Repairing;
use crate::codes::scorer::Scorer;
use crate::monitor::Cancelled;
use crate::study::Value;
use crate::work::parallel;
use crate::{Error, Judgment, Monitor, Position, Rating, Verdict};

/// The figures of a game: rows played + [`to_go`](Self::to_go) = par + loss - luck.
///
/// ```
/// use mastermind_core::{Clue, Rules};
/// use mastermind_solver::{Monitor, Review, Verdict};
///
/// let rules = Rules::default();
/// let secret = rules.parse_code("1123")?;
/// let rows = [Clue::scored(secret, rules.parse_code("1111")?), Clue::scored(secret, secret)];
/// let review = Review::new(rules, &rows, &Monitor::default())?;
/// assert_eq!(review.moves()[0].verdict(), Verdict::Mistake);
/// assert!((review.par() + review.loss() - review.luck() - 2.0).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    par: Value,
    moves: Vec<Judgment>,
    to_go: f64,
}

impl Review {
    /// Reviews `rows`, which must have a code that fits them all and no row after a win.
    pub fn new(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Self, Error> {
        Ok(Self::of_games(rules, &[rows], monitor)?.remove(0))
    }

    /// Reviews several games under the same rules. The games share the work on the empty board.
    pub fn of_games(
        rules: Rules,
        games: &[&[Clue]],
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        Self::of_games_with(rules, games, Repairing::Unwanted, monitor)
    }

    pub(crate) fn of_games_with(
        rules: Rules,
        games: &[&[Clue]],
        repairing: Repairing,
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        let ends =
            games.iter().map(|rows| checked_end(rules, rows)).collect::<Result<Vec<_>, _>>()?;
        let scorer = Scorer::new(rules);
        // A stretch is a run of positions with the same candidates, which are studied once. All
        // games share the stretch of the empty board; every later one belongs to one game.
        let mut stretches = vec![games.iter().map(|rows| (*rows, 0..1)).collect::<Vec<_>>()];
        for (rows, end) in games.iter().zip(&ends) {
            stretches.extend(
                stretches_of(scorer, rows, 1..*end, monitor)?
                    .into_iter()
                    .map(|stretch| vec![(*rows, stretch)]),
            );
        }
        let share = 1.0 / stretches.len() as f64;
        let assessed = parallel::map(stretches, |stretch| {
            let assessments = assess(scorer, &stretch, repairing, monitor)?;
            monitor.add_progress(share);
            Ok::<_, Error>(assessments)
        });
        let mut assessments =
            assessed.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
        let openings: Vec<_> = assessments.by_ref().take(games.len()).collect();
        let review = |((rows, end), opening): ((&&[Clue], usize), Assessment)| {
            Self::of_assessments(
                rows,
                std::iter::once(opening).chain(assessments.by_ref().take(end - 1)).collect(),
            )
        };
        Ok(games.iter().zip(ends).zip(openings).map(review).collect())
    }

    /// `assessments` has an entry for each of `rows`, and one more unless the last row is a win.
    fn of_assessments(rows: &[Clue], assessments: Vec<Assessment>) -> Self {
        let won = Assessment { count: 1, value: Value { average: 0.0, exact: true }, played: None };
        let judge = |((&row, assessment), next): ((&Clue, &Assessment), &Assessment)| {
            let (rating, best) = assessment.played.as_ref()?;
            Some(Judgment {
                row,
                before: assessment.count,
                after: next.count,
                best: if rating.verdict == Verdict::Best { row.guess() } else { *best },
                loss: rating.loss,
                luck: rating.average - 1.0 - next.value.average,
                exact: rating.exact && next.value.exact,
                verdict: rating.verdict,
                fault: rating.fault.filter(|_| rating.verdict > Verdict::Good),
                regret: rating.regret,
                repair: rating.repair,
            })
        };
        let moves = rows
            .iter()
            .zip(&assessments)
            .zip(assessments[1..].iter().chain([&won]))
            .filter_map(judge);
        let to_go = assessments.get(rows.len()).map_or(0.0, |last| last.value.average);
        Self { par: assessments[0].value, moves: moves.collect(), to_go }
    }

    /// The average number of guesses that perfect play needs from the empty board.
    pub fn par(&self) -> f64 {
        self.par.average
    }

    /// The figures of each move.
    pub fn moves(&self) -> &[Judgment] {
        &self.moves
    }

    /// The losses of all moves, added up.
    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judgment| sum + judgment.loss)
    }

    /// The luck of all moves, added up.
    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judgment| sum + judgment.luck)
    }

    /// The guesses that perfect play would still need on average after the last row; 0 after a win.
    pub fn to_go(&self) -> f64 {
        self.to_go
    }

    /// Whether every figure is proven.
    pub fn is_exact(&self) -> bool {
        self.par.exact && self.moves.iter().all(|judgment| judgment.exact)
    }
}

impl Judgment {
    /// Judges the last of `rows` alone, which is quicker than a whole review.
    pub fn of_last(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Option<Self>, Error> {
        Self::of_last_with(rules, rows, Repairing::Unwanted, monitor)
    }

    pub(crate) fn of_last_with(
        rules: Rules,
        rows: &[Clue],
        repairing: Repairing,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Error> {
        let (end, scorer) = (checked_end(rules, rows)?, Scorer::new(rules));
        let Some(last) = rows.len().checked_sub(1) else { return Ok(None) };
        let assessments = parallel::map((last..end).collect(), |played| {
            assess(scorer, &[(rows, played..played + 1)], repairing, monitor)
        });
        let assessments =
            assessments.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        Ok(Review::of_assessments(&rows[last..], assessments).moves.pop())
    }
}

/// A position of a game, with the guess played there, if any, and the best one.
struct Assessment {
    count: u64,
    value: Value,
    played: Option<(Rating, Code)>,
}

/// Checks the game, and returns its number of positions: one before each row, and one after the
/// last unless that row wins.
fn checked_end(rules: Rules, rows: &[Clue]) -> Result<usize, Error> {
    Position::new(rules, rows)?.check_has_codes()?;
    if rows.iter().rev().skip(1).any(|row| row.is_win()) {
        return Err(Error::RowAfterWin);
    }
    Ok(rows.len() + usize::from(!rows.last().is_some_and(|row| row.is_win())))
}

/// Groups `positions`, each named by the rows played before it, into runs with the same codes. On a
/// large board a position takes megabytes, so only the counts are kept.
fn stretches_of(
    scorer: Scorer,
    rows: &[Clue],
    positions: Range<usize>,
    monitor: &Monitor,
) -> Result<Vec<Range<usize>>, Cancelled> {
    let count = |played| {
        monitor.check().map(|()| (played, Position::of_legal(scorer, &rows[..played]).count()))
    };
    let counts =
        parallel::map(positions.collect(), count).into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(counts.chunk_by(|a, b| a.1 == b.1).map(|run| run[0].0..run[0].0 + run.len()).collect())
}

/// Assesses positions that all have the same candidates. Each item of `stretch` is a game's rows
/// with a range of its positions.
fn assess(
    scorer: Scorer,
    stretch: &[(&[Clue], Range<usize>)],
    repairing: Repairing,
    monitor: &Monitor,
) -> Result<Vec<Assessment>, Cancelled> {
    let Some((rows, run)) = stretch.first() else { return Ok(Vec::new()) };
    let position = Position::of_legal(scorer, &rows[..run.start]);
    position.study(monitor, |study| {
        let mut assessments = Vec::new();
        for (rows, played) in
            stretch.iter().flat_map(|(rows, run)| run.clone().map(move |played| (rows, played)))
        {
            let mut assessment =
                Assessment { count: position.count(), value: study.value()?, played: None };
            if let Some(row) = rows.get(played) {
                let recommended = study.recommend(scorer.rules.guesses().saturating_sub(played))?;
                assessment.played = Some((
                    study.rate(row.guess(), recommended, &rows[..played], repairing)?,
                    scorer.unpack(recommended.guess),
                ));
            }
            assessments.push(assessment);
        }
        Ok(assessments)
    })
}
