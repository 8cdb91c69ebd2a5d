//! A good guess where the candidates or the guesses are too many to try them all: hill climbing
//! from sampled candidates, scored against an even sample.

use mastermind_core::Dice;

use crate::Position;
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::kernel::{Pool, Scan, Secrets};
use crate::monitor::{Cancelled, Monitor};
use crate::one_step::measure::Measure;
use crate::one_step::shortlist::shortlist;
use crate::work::cost::SAMPLED_PAIRS_PER_ROUND;

const SECRETS: usize = 6000;
/// The limits on the guesses of one round.
const FEWEST_GUESSES: usize = 2000;
const MOST_GUESSES: usize = 12_000;
const ROUNDS: usize = 6;

/// The best guesses that are found, best first: at least one, and `count` if there are as many.
pub(crate) fn best_guesses(
    position: &Position,
    measure: Measure,
    count: usize,
    monitor: &Monitor,
) -> Result<Vec<PackedCode>, Cancelled> {
    let (scorer, dice) = (&position.scorer, &mut position.dice());
    if position.history().is_empty() {
        // Openings are few, so they can be told apart on the larger sample.
        return best_of(scorer, position.sample(), openings(scorer), measure, count, monitor);
    }
    if scorer.rules.hard() {
        return best_candidates(position, measure, count, monitor);
    }
    let secrets = position.candidates.sample(SECRETS, dice);

    let guesses = (SAMPLED_PAIRS_PER_ROUND / secrets.len()).clamp(FEWEST_GUESSES, MOST_GUESSES);
    let neighbors_each = scorer.pegs * (scorer.rules.colors() + scorer.pegs / 2);
    let keep = (guesses / neighbors_each).min(64).max(count);
    let live = Colors::used_by(secrets.iter().copied());
    let mut pool = secrets.clone();
    pool.extend((0..guesses).map(|_| variation(scorer, &secrets, live, dice)));
    let mut leaders = best_of(scorer, &secrets, pool, measure, keep, monitor)?;
    for _ in 1..ROUNDS {
        let pool = leaders.iter().flat_map(|&leader| neighbors(scorer, leader)).collect();
        let next = best_of(scorer, &secrets, pool, measure, keep, monitor)?;
        if next == leaders {
            break;
        }
        leaders = next;
    }
    Ok(leaders)
}

/// The best of the codes that can win.
pub(crate) fn best_candidates(
    position: &Position,
    measure: Measure,
    count: usize,
    monitor: &Monitor,
) -> Result<Vec<PackedCode>, Cancelled> {
    let secrets = position.candidates.sample(SECRETS, &mut position.dice());
    best_of(&position.scorer, &secrets, secrets.clone(), measure, count, monitor)
}

/// The information that the best opening gives, in nats.
pub(crate) fn opening_information(scorer: &Scorer, monitor: &Monitor) -> Result<f64, Cancelled> {
    let dice = &mut Dice::from_seed(0);
    let secrets: Vec<_> = (0..SECRETS).map(|_| PackedCode::of(scorer.rules.draw(dice))).collect();
    let opening = best_of(scorer, &secrets, openings(scorer), Measure::Entropy, 1, monitor)?[0];
    let sizes = scorer.part_sizes(&secrets, opening);
    let shares =
        sizes.iter().filter(|&&size| size > 0).map(|&size| f64::from(size) / SECRETS as f64);
    Ok(shares.map(|share| -share * share.ln()).sum())
}

fn best_of(
    scorer: &Scorer,
    secrets: &[PackedCode],
    mut guesses: Vec<PackedCode>,
    measure: Measure,
    keep: usize,
    monitor: &Monitor,
) -> Result<Vec<PackedCode>, Cancelled> {
    guesses.sort_unstable();
    guesses.dedup();
    let pool = Pool::new(scorer, guesses);
    let scan = Scan { scorer, pool: &pool, secrets: Secrets::Codes(secrets) };
    let picks = shortlist(scan, measure, keep, monitor)?;
    Ok(picks.iter().map(|pick| pick.code).collect())
}

/// One opening for each pattern of repeated colors. Each is the lowest code of its pattern, so it
/// has runs of colors with the longest first.
fn openings(scorer: &Scorer) -> Vec<PackedCode> {
    fn extend(
        scorer: &Scorer,
        start: PackedCode,
        length: usize,
        color: usize,
        longest: usize,
        found: &mut Vec<PackedCode>,
    ) {
        if length == scorer.pegs {
            return found.push(start);
        }
        if color < scorer.rules.colors() {
            for run in 1..=longest.min(scorer.pegs - length) {
                let longer = (0..run).fold(start, |code, _| code.push(color));
                extend(scorer, longer, length + run, color + 1, run, found);
            }
        }
    }
    let mut found = Vec::new();
    extend(
        scorer,
        PackedCode::default(),
        0,
        0,
        if scorer.rules.repeats() { scorer.pegs } else { 1 },
        &mut found,
    );
    found
}

/// `code` with `color` at `place`. Where that would be a forbidden repeat, the two pegs swap.
fn with_color(scorer: &Scorer, code: PackedCode, place: usize, color: usize) -> PackedCode {
    let old = code.color(place, scorer.pegs);
    PackedCode::from_colors(code.colors(scorer.pegs).enumerate().map(|(at, peg)| match peg {
        _ if at == place => color,
        _ if peg == color && !scorer.rules.repeats() => old,
        _ => peg,
    }))
}

/// A candidate with a few pegs changed to live colors.
fn variation(scorer: &Scorer, secrets: &[PackedCode], live: Colors, dice: &mut Dice) -> PackedCode {
    let mut pick = |bound: usize| dice.below(bound as u64) as usize;
    let mut code = secrets[pick(secrets.len())];
    for _ in 0..=pick(scorer.pegs) {
        let color = pick(scorer.rules.colors());
        if live.has(color) {
            code = with_color(scorer, code, pick(scorer.pegs), color);
        }
    }
    code
}

/// `code` itself, and every code that is one changed peg or one swap away.
fn neighbors(scorer: &Scorer, code: PackedCode) -> Vec<PackedCode> {
    let mut found = Vec::new();
    for place in 0..scorer.pegs {
        found
            .extend((0..scorer.rules.colors()).map(|color| with_color(scorer, code, place, color)));
        for other in 0..place {
            let source = |at| {
                if at == place {
                    other
                } else if at == other {
                    place
                } else {
                    at
                }
            };
            found.push(PackedCode::from_colors(
                (0..scorer.pegs).map(|at| code.color(source(at), scorer.pegs)),
            ));
        }
    }
    found
}
