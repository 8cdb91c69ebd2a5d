//! What the moves of many games cost against the best play.

use anyhow::Result;
use indicatif::ProgressBar;
use mastermind_coach::analysis::GuessLoss;
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Method, Monitor, Position, Strategy};
use rayon::prelude::*;

use super::games::{Games, MOST_ROWS, Turn};

/// On a board with more codes than this, weighing a turn can take a second.
const MOST_CODES_TO_WEIGH_ALL: u64 = 2500;
/// The number of turns that are weighed on such a large board. No move loses more than one guess
/// for each game that reaches it, so the costliest moves are in the turns that most games reach.
const MOST_TURNS: usize = 100;
/// With up to five pegs, a proof for a board of this many codes takes a second or two.
const MOST_CODES_TO_PROVE: u64 = 3200;

/// Up to this many codes, the strategies of the usual methods take a moment to build.
const MOST_CODES_TO_COMPARE: u64 = 40_000;

/// The lowest average that is known for a board.
pub struct Par {
    pub average: f64,
    pub is_proven: bool,
}

impl Par {
    fn proven(rules: Rules, total: u64) -> Self {
        Self { average: total as f64 / rules.code_count() as f64, is_proven: true }
    }

    pub fn of(rules: Rules) -> Result<Self> {
        if let Some(total) = Strategy::least_total(rules) {
            return Ok(Self::proven(rules, total));
        }
        let (start, monitor) = (Position::new(with_all_rows(rules)?, &[])?, &Monitor::default());
        let opening = start.advise(None, monitor)?.guess();
        let analysis = start.analyze(0, &[opening], monitor)?;
        let rating = &analysis.tried()[0];
        if !rating.is_exact() && rules.code_count() <= MOST_CODES_TO_PROVE && rules.pegs() <= 5 {
            return Ok(Self::proven(
                rules,
                Strategy::build(rules, Method::Optimal.into(), monitor)?.total(),
            ));
        }
        Ok(Self { average: rating.average() - rating.loss(), is_proven: rating.is_exact() })
    }
}

/// `rules` with the most rows allowed. Every game is then played to its end, and the best guess is
/// the one with the lowest average, never one that is merely safer.
pub fn with_all_rows(rules: Rules) -> Result<Rules> {
    Ok(rules.edit().guesses(MOST_ROWS).build()?)
}

/// The totals of the one-step methods, the lowest first. A large board gives none.
pub fn usual_totals(rules: Rules) -> Result<Vec<(Method, u64)>> {
    if rules.code_count() > MOST_CODES_TO_COMPARE {
        return Ok(Vec::new());
    }
    let mut totals = Vec::new();
    for method in [Method::Minimax, Method::Parts, Method::Size, Method::Entropy] {
        totals.push((method, Strategy::build(rules, method.into(), &Monitor::default())?.total()));
    }
    totals.sort_by_key(|(_, total)| *total);
    Ok(totals)
}

pub struct CostlyMove {
    pub rows: Vec<Clue>,
    pub guess: Code,
    pub games: u64,
    /// The number of guesses lost, added up over all `games` in which the move was played.
    pub lost: f64,
    pub weighed: GuessLoss,
}

#[derive(Default)]
pub struct Costs {
    /// Every weighed move that loses something, the costliest first.
    pub moves: Vec<CostlyMove>,
    /// The number of turns that were weighed, if that is not all.
    pub only_busiest: Option<usize>,
}

impl Costs {
    pub fn of(rules: Rules, games: &Games, bar: &ProgressBar) -> Result<Self> {
        let (rules, mut turns) = (with_all_rows(rules)?, games.busiest_turns());
        let is_slow = rules.code_count() > MOST_CODES_TO_WEIGH_ALL && turns.len() > MOST_TURNS;
        let only_busiest = is_slow.then_some(MOST_TURNS);
        turns.truncate(only_busiest.unwrap_or(usize::MAX));
        bar.set_length(turns.len() as u64);
        let weigh = |turn: &&Turn| {
            let moves = weigh(rules, &games.rows_before(turn), turn);
            bar.inc(1);
            moves
        };
        let moves: Vec<_> = turns.par_iter().with_max_len(1).map(weigh).collect::<Result<_>>()?;
        let mut moves: Vec<_> = moves.into_iter().flatten().collect();
        moves.sort_by(|one, other| other.lost.total_cmp(&one.lost));
        Ok(Self { moves, only_busiest })
    }

    /// The guesses lost by all first moves, by all second moves, and so on for `moves` moves.
    pub fn lost_by_move(&self, moves: usize) -> Vec<f64> {
        let mut lost = vec![0.0; moves];
        for costly in &self.moves {
            lost[costly.rows.len()] += costly.lost;
        }
        lost
    }

    pub fn lost(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, costly| sum + costly.lost)
    }
}

fn weigh(rules: Rules, rows: &[Clue], turn: &Turn) -> Result<Vec<CostlyMove>> {
    let guesses: Vec<_> = turn.guesses.keys().copied().collect();
    let weighed = GuessLoss::all(rules, rows, &guesses, &Monitor::default())?;
    let costly = |((&guess, &games), weighed): (_, GuessLoss)| {
        // The loss is rounded to hundredths, so that equal losses compare as equal.
        let lost = (weighed.loss * games as f64 * 100.0).round() / 100.0;
        let lost = if weighed.exact || lost < 10.0 { lost } else { lost.round() };
        (lost > 0.0).then(|| CostlyMove { rows: rows.into(), guess, games, lost, weighed })
    };
    Ok(turn.guesses.iter().zip(weighed).filter_map(costly).collect())
}
