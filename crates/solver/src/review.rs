//! What each move of a game cost against perfect play, and what luck gave or took.
//!
//! V(S) is the least average number of guesses for the candidates S, and Q(S, g) that average when
//! g is played next. For a move from S to S', loss is Q(S, g) - V(S) and luck is Q(S, g) - 1 - V(S').

use mastermind_core::{Clue, Rules};

use crate::cost::REVIEW_BUDGET;
use crate::measure::Measure;
use crate::monitor::Cancelled;
use crate::packed_code::{PackedCode, Scorer};
use crate::search::{Depth, Search, Stop, within_budget};
use crate::secret_list::SecretList;
use crate::split::Split;
use crate::{Basis, Error, Judgment, Monitor, Position, sampling};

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
        Trail::new(rules, rows, 0, monitor)?.review(monitor)
    }

    /// Reviews several games under the same rules. On small boards they share most of the work.
    pub fn of_games(
        rules: Rules,
        games: &[&[Clue]],
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        let Some(secret_list) = provable(&Position::new(rules, &[])?) else {
            return games.iter().map(|rows| Self::new(rules, rows, monitor)).collect();
        };
        let mut search = Search::new(&secret_list, None, Some(REVIEW_BUDGET), monitor);
        let review = |rows: &&[Clue]| {
            search.renew_budget();
            Trail::new(rules, rows, 0, monitor)?
                .review_with(Some((&secret_list, &mut search)), monitor)
        };
        games.iter().map(review).collect()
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
        let trail = Trail::new(rules, rows, rows.len().saturating_sub(1), monitor)?;
        Ok(trail.review(monitor)?.moves.pop())
    }
}

/// V or Q.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Value {
    average: f64,
    exact: bool,
}

/// V of a position with a guess that reaches it, and Q of the guess played there, if any.
struct Step {
    best: PackedCode,
    value: Value,
    played: Option<Value>,
}

/// The positions of a game from row `first` on, up to the win or to the one after the last row.
struct Trail<'a> {
    rows: &'a [Clue],
    first: usize,
    positions: Vec<Position>,
}

fn provable(position: &Position) -> Option<SecretList> {
    let mut secret_list = position.secret_list()?;
    secret_list.prepare_for_proof().then_some(secret_list)
}

impl<'a> Trail<'a> {
    fn new(rules: Rules, rows: &'a [Clue], first: usize, monitor: &Monitor) -> Result<Self, Error> {
        let end = Position::new(rules, rows)?;
        end.check_has_codes()?;
        if rows.iter().rev().skip(1).any(|row| row.is_win()) {
            return Err(Error::RowAfterWin);
        }
        let mut positions = Vec::new();
        for row in first..rows.len() {
            monitor.check()?;
            positions.push(Position::of_legal(end.scorer, &rows[..row]));
        }
        if !rows.last().is_some_and(|row| row.is_win()) {
            positions.push(end);
        }
        Ok(Self { rows, first, positions })
    }

    fn review(&self, monitor: &Monitor) -> Result<Review, Error> {
        for position in &self.positions {
            monitor.check()?;
            if let Some(secret_list) = provable(position) {
                let mut search = Search::new(&secret_list, None, Some(REVIEW_BUDGET), monitor);
                return self.review_with(Some((&secret_list, &mut search)), monitor);
            }
        }
        self.review_with(None, monitor)
    }

    /// Goes from the last position to the first, as the later ones are the cheaper to prove.
    fn review_with(
        &self,
        mut prover: Option<(&SecretList, &mut Search<'_>)>,
        monitor: &Monitor,
    ) -> Result<Review, Error> {
        let mut moves = Vec::new();
        let mut known_information = None;
        let (mut next, mut after, mut to_go) = (Value { average: 0.0, exact: true }, 1, 0.0);
        for (index, position) in self.positions.iter().enumerate().rev() {
            monitor.check()?;
            let row = self.rows.get(self.first + index).copied();
            let guess = row.map(|row| PackedCode::of(row.guess()));
            let proven = match &mut prover {
                Some((secret_list, search))
                    if position.count() <= secret_list.codes.len() as u64 =>
                {
                    within_budget(prove(secret_list, search, position, guess))?
                }
                _ => None,
            };
            let Step { best, value, played } = match proven {
                Some(step) => step,
                None => {
                    let information = match known_information {
                        Some(information) => information,
                        None => *known_information
                            .insert(typical_information(&position.scorer, monitor)?),
                    };
                    estimate(position, guess, information, monitor)?
                }
            };
            if let Some((row, played)) = row.zip(played) {
                let loss = played.average - value.average;
                moves.push(Judgment {
                    row,
                    before: position.count(),
                    after,
                    best: if loss > 0.0 { position.scorer.unpack(best) } else { row.guess() },
                    loss,
                    luck: played.average - 1.0 - next.average,
                    exact: value.exact && played.exact && next.exact,
                });
            } else {
                to_go = value.average;
            }
            (next, after) = (value, position.count());
        }
        monitor.check()?;
        moves.reverse();
        Ok(Review { par: next, moves, to_go })
    }
}

/// `position` holds no code that `secret_list` lacks.
fn prove(
    secret_list: &SecretList,
    search: &mut Search<'_>,
    position: &Position,
    guess: Option<PackedCode>,
) -> Result<Step, Stop> {
    let place = |code| secret_list.codes.partition_point(|&other| other < code) as u32;
    let set: Vec<u32> = position.candidates.codes().map(place).collect();
    let exact = |total: u32| Value { average: f64::from(total) / set.len() as f64, exact: true };
    let mut history = position.history();
    let (best, mut total) =
        search.best(&set, &history, Depth::UNLIMITED)?.expect("the depth is free");
    let mut played = None;
    if let Some(guess) = guess {
        let mut split = Split::default();
        secret_list.split(&set, guess, &mut split);
        history.push(guess);
        let mut played_total = set.len() as u32;
        for (_, part) in split.parts() {
            played_total += search.total(part, &history, Depth::UNLIMITED)?;
        }
        // A guess that hard rules forbid can beat the best that they allow.
        total = total.min(played_total);
        played = Some(exact(played_total));
    }
    Ok(Step { best, value: exact(total), played })
}

fn estimate(
    position: &Position,
    guess: Option<PackedCode>,
    information: f64,
    monitor: &Monitor,
) -> Result<Step, Cancelled> {
    let secret_list = position.secret_list_or_sample();
    let is_whole = secret_list.codes.len() as u64 == position.count();
    let (best, basis) =
        position.one_step(is_whole.then_some(&secret_list), Measure::EntropyWithBonus, monitor)?;
    let secrets = secret_list.codes;
    let (scorer, scale) = (&position.scorer, position.count() as f64 / secrets.len() as f64);
    let value_of = |guess: PackedCode| {
        let sizes = &scorer.part_sizes(&secrets, guess)[..scorer.win];
        let rest = sizes
            .iter()
            .map(|&size| f64::from(size) * typical_average(information, f64::from(size) * scale));
        Value {
            average: 1.0 + rest.sum::<f64>() / secrets.len() as f64,
            exact: sizes.iter().all(|&size| size <= 2),
        }
    };
    let played = guess.map(value_of);
    let mut value = value_of(best);
    value.exact &= basis == Basis::Proof;
    value.average = played.map_or(value.average, |played| played.average.min(value.average));
    Ok(Step { best, value, played })
}

/// The nats that a good guess gives: a little more than the best opening, except with few colors,
/// where the color counts are soon known. The constants are fitted to the solver's own games.
fn typical_information(scorer: &Scorer, monitor: &Monitor) -> Result<f64, Cancelled> {
    let with_few_colors = 1.0 / (0.17 + 0.85 / scorer.rules.colors() as f64);
    Ok(with_few_colors.min(1.04 * sampling::opening_information(scorer, monitor)?))
}

/// V of a typical set of this size. It is exact up to two codes. Beyond that, each guess but the
/// last is taken to give the same `information`.
fn typical_average(information: f64, codes: f64) -> f64 {
    if codes <= 2.0 {
        return 0.5 + codes / 2.0;
    }
    (1.0 + codes.ln() / information).max(2.0 - 1.0 / codes)
}
