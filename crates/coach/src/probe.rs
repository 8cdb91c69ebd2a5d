//! Recognizing a guess that is played on purpose to count or place colors, and not to win.

use mastermind_core::{Clue, Code, Color};
use mastermind_solver::internal::colors_in;

use crate::clash::key_pegs;

fn count(code: Code, color: Color) -> usize {
    code.pegs().iter().filter(|&&peg| peg == color).count()
}

/// The colors of `guess` that no `earlier` row has, each once.
fn new_colors(guess: Code, earlier: &[Clue]) -> Vec<Color> {
    let mut colors = guess.pegs().to_vec();
    colors.retain(|&color| earlier.iter().all(|row| count(row.guess(), color) == 0));
    colors.sort_unstable();
    colors.dedup();
    colors
}

/// Whether `guess`, played after the rows `earlier`, follows one of the usual plans for counting colors.
pub(crate) fn is_planned_probe(guess: Code, earlier: &[Clue]) -> bool {
    let is_repeat = earlier.iter().any(|row| row.guess() == guess);
    !earlier.is_empty()
        && !is_repeat
        && (colors_in(guess) == 1
            || tries_only_new_colors(guess, earlier)
            || adds_one_color_a_row(guess, earlier)
            || has_background(guess, earlier))
}

/// As in 1122, 3344, 5566. Many new colors after most pegs were found are a slip, and no plan.
fn tries_only_new_colors(guess: Code, earlier: &[Clue]) -> bool {
    let (colors, pegs) = (colors_in(guess), guess.pegs().len());
    let found: usize = earlier.iter().map(key_pegs).sum();
    new_colors(guess, earlier).len() == colors && (2 * colors <= pegs.max(2) || 2 * found <= pegs)
}

/// As in 1111, 1222, 1333: the pegs that were found stay, and the next color fills the rest.
fn adds_one_color_a_row(guess: Code, earlier: &[Clue]) -> bool {
    let guesses = earlier.iter().map(|row| row.guess()).chain([guess]);
    guesses.enumerate().all(|(row, guess)| new_colors(guess, &earlier[..row]).len() == 1)
}

/// As in 1111, 2111, 1211: a color that an earlier row has counted fills the row around the pegs that
/// are tested. Half a row of it is a background only if it is out, and the player has probed before.
fn has_background(guess: Code, earlier: &[Clue]) -> bool {
    let pegs = guess.pegs().len();
    let has_probed = earlier.iter().any(|row| colors_in(row.guess()) == 1)
        || (1..earlier.len())
            .any(|row| tries_only_new_colors(earlier[row].guess(), &earlier[..row]));
    guess.pegs().iter().any(|&color| {
        let nearly_fills = |code: Code| count(code, color) >= (pegs - 1).max(2);
        let is_out = earlier.iter().any(|row| key_pegs(row) == 0 && count(row.guess(), color) > 0);
        if nearly_fills(guess) {
            let follows_pairs =
                has_probed && earlier.iter().all(|row| 2 * colors_in(row.guess()) <= pegs);
            is_out || follows_pairs || earlier.iter().any(|row| nearly_fills(row.guess()))
        } else {
            is_out && has_probed && 2 * count(guess, color) >= pegs.max(3)
        }
    })
}
