//! `mastermind puzzle --count N`

use anyhow::{Result, bail};
use mastermind_coach::steps;
use mastermind_core::Rules;
use mastermind_core::internal::Vocabulary;
use mastermind_play::jobs::sheet::{SheetOrder, SheetPuzzle};
use mastermind_text::face::faces;

use super::args::PuzzleArgs;
use super::{Output, json};
use crate::console::{legend, progress};

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    count: usize,
    arguments: &PuzzleArgs,
) -> Result<()> {
    let seed = match arguments.start.seed {
        Some(seed) => seed,
        None => arguments.start.env(None)?.draw_seed(),
    };
    let order = SheetOrder { rules, hardness: arguments.hardness(), count, seed };
    let puzzles = progress::watch(|monitor| order.make(monitor))?;
    if let Some(shortfall) = order.shortfall(puzzles.len()) {
        bail!(shortfall);
    }
    if arguments.format.json {
        let as_json =
            |puzzle: &SheetPuzzle| json::puzzle(rules, &puzzle.rows, puzzle.solution, puzzle.grade);
        return output.json(&puzzles.iter().map(as_json).collect());
    }
    let look = output.look;
    output.lines([look.strong("MASTERMIND: puzzles")])?;
    output.prose(order.task())?;
    if !Vocabulary::of(rules).is_lock() {
        output.lines(legend(look, rules, true))?;
    }
    for (number, puzzle) in (1..).zip(&puzzles) {
        output.lines([
            "",
            "",
            &look.strong(format_args!("Puzzle {number} (grade {})", puzzle.grade)),
        ])?;
        output.lines(look.puzzle(rules, &puzzle.rows))?;
        output.lines([""])?;
        output.lines(pencil_grid(rules))?;
    }
    output.lines(["", "", "- ".repeat(36).trim_end(), &look.strong("Solutions")])?;
    let solution = |(number, puzzle): (usize, &SheetPuzzle)| {
        format!("  Puzzle {number}: {}", look.code(rules, puzzle.solution))
    };
    output.lines((1..).zip(&puzzles).map(solution))
}

/// A line for each peg, with every color to cross out, and a blank for the one that is left.
fn pencil_grid(rules: Rules) -> impl Iterator<Item = String> {
    let colors = Vec::from_iter(faces(rules).into_iter().map(|face| face.label)).join("  ");
    (0..rules.pegs())
        .map(move |place| format!("  {:<6}  {colors}    ____", steps::place_label(rules, place)))
}
