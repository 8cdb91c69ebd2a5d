//! A good guess where the candidates or the guesses are too many to try them all: a climb from
//! sampled candidates, scored against an even sample.

use mastermind_core::Dice;

use crate::Position;
use crate::kernel::{Pool, Scan, Secrets};
use crate::measure::Measure;
use crate::monitor::{Cancelled, Monitor};
use crate::shortlist::shortlist;
use crate::word::{Board, Colors, Word};

const SECRETS: usize = 6000;
/// Openings are few, so they can be told apart on a larger sample.
const SECRETS_FOR_OPENING: usize = 20_000;
/// Each round scores about this many pairs, within the two limits on its guesses.
const PAIRS_PER_ROUND: usize = 12_000_000;
const FEWEST_GUESSES: usize = 2000;
const MOST_GUESSES: usize = 12_000;
const ROUNDS: usize = 6;

pub(crate) fn best_guess(
    position: &Position,
    measure: Measure,
    monitor: &Monitor,
) -> Result<Word, Cancelled> {
    monitor.check()?;
    let (board, dice) = (&position.board, &mut position.dice());
    if position.history().is_empty() {
        let secrets = position.candidates.sample(SECRETS_FOR_OPENING, dice);
        return Ok(best_of(board, &secrets, openings(board), measure, 1, monitor)?[0]);
    }
    let secrets = position.candidates.sample(SECRETS, dice);
    if board.rules.hard() {
        return Ok(best_of(board, &secrets, secrets.clone(), measure, 1, monitor)?[0]);
    }

    let guesses = (PAIRS_PER_ROUND / secrets.len()).clamp(FEWEST_GUESSES, MOST_GUESSES);
    let neighbors_each = board.pegs * (board.rules.colors() + board.pegs / 2);
    let keep = (guesses / neighbors_each).min(64);
    let live = Colors::used_by(secrets.iter().copied());
    let mut pool = secrets.clone();
    pool.extend((0..guesses).map(|_| variation(board, &secrets, live, dice)));
    let mut leaders = best_of(board, &secrets, pool, measure, keep, monitor)?;
    for _ in 1..ROUNDS {
        let pool = leaders.iter().flat_map(|&leader| neighbors(board, leader)).collect();
        let next = best_of(board, &secrets, pool, measure, keep, monitor)?;
        if next == leaders {
            break;
        }
        leaders = next;
    }
    Ok(leaders[0])
}

/// The information that the best opening gives, in nats.
pub(crate) fn opening_information(board: &Board, monitor: &Monitor) -> Result<f64, Cancelled> {
    let dice = &mut Dice::from_seed(0);
    let secrets: Vec<_> = (0..SECRETS).map(|_| Word::of(board.rules.draw(dice))).collect();
    let opening = best_of(board, &secrets, openings(board), Measure::Entropy, 1, monitor)?[0];
    let sizes = board.part_sizes(&secrets, opening);
    let shares =
        sizes.iter().filter(|&&size| size > 0).map(|&size| f64::from(size) / SECRETS as f64);
    Ok(shares.map(|share| -share * share.ln()).sum())
}

fn best_of(
    board: &Board,
    secrets: &[Word],
    mut guesses: Vec<Word>,
    measure: Measure,
    keep: usize,
    monitor: &Monitor,
) -> Result<Vec<Word>, Cancelled> {
    guesses.sort_unstable();
    guesses.dedup();
    let pool = Pool::new(board, guesses);
    let scan = Scan { board, pool: &pool, secrets: Secrets::Words(secrets) };
    let picks = shortlist(scan, measure, keep, monitor)?;
    Ok(picks.iter().map(|pick| pool.words[pick.index]).collect())
}

/// The lowest code of each pattern: runs of colors, the longest first.
fn openings(board: &Board) -> Vec<Word> {
    fn extend(
        board: &Board,
        start: Word,
        length: usize,
        color: usize,
        longest: usize,
        found: &mut Vec<Word>,
    ) {
        if length == board.pegs {
            return found.push(start);
        }
        if color < board.rules.colors() {
            for run in 1..=longest.min(board.pegs - length) {
                let longer = (0..run).fold(start, |word, _| word.push(color));
                extend(board, longer, length + run, color + 1, run, found);
            }
        }
    }
    let mut found = Vec::new();
    extend(
        board,
        Word::default(),
        0,
        0,
        if board.rules.repeats() { board.pegs } else { 1 },
        &mut found,
    );
    found
}

/// `word` with `color` at `place`. Where that would be a forbidden repeat, the two pegs swap.
fn with_color(board: &Board, word: Word, place: usize, color: usize) -> Word {
    let old = word.color(place, board.pegs);
    Word::from_colors(word.colors(board.pegs).enumerate().map(|(at, peg)| match peg {
        _ if at == place => color,
        _ if peg == color && !board.rules.repeats() => old,
        _ => peg,
    }))
}

/// A candidate with a few pegs changed to live colors.
fn variation(board: &Board, secrets: &[Word], live: Colors, dice: &mut Dice) -> Word {
    let mut pick = |bound: usize| dice.below(bound as u64) as usize;
    let mut word = secrets[pick(secrets.len())];
    for _ in 0..=pick(board.pegs) {
        let color = pick(board.rules.colors());
        if live.has(color) {
            word = with_color(board, word, pick(board.pegs), color);
        }
    }
    word
}

/// `word` itself, and every code that is one changed peg or one swap away.
fn neighbors(board: &Board, word: Word) -> Vec<Word> {
    let mut found = Vec::new();
    for place in 0..board.pegs {
        found.extend((0..board.rules.colors()).map(|color| with_color(board, word, place, color)));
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
            found.push(Word::from_colors(
                (0..board.pegs).map(|at| word.color(source(at), board.pegs)),
            ));
        }
    }
    found
}
