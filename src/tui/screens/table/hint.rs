//! A hint beside the board.

use mastermind_play::hint::Hint;
use mastermind_play::words;

use crate::tui::draw::{Canvas, Column, Tone};

/// In a puzzle each hint is one more step.
pub fn newest_step(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    rules: mastermind_core::Rules,
    hint: &Hint,
) {
    side.text(canvas, &hint.headline, Tone::Strong);
    hint.steps.last().inspect(|step| side.text(canvas, &step.text(rules), Tone::Plain));
}

pub fn summary(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    rules: mastermind_core::Rules,
    hint: &Hint,
) {
    side.text(canvas, &hint.headline, Tone::Strong);
    hint.advice.as_ref().inspect(|advice| side.text(canvas, &advice.text(rules), Tone::Good));
    let lines: Vec<_> = hint.facts.iter().map(|fact| format!("· {fact}")).collect();
    for (index, line) in lines.iter().enumerate() {
        let more = lines.len() - index;
        if side.height_of(line) + u16::from(more > 1) > side.0.height {
            let rest = format!("({} out of sight)", words::count(more, "fact"));
            return side.text(canvas, &rest, Tone::Quiet);
        }
        side.hanging(canvas, line, "  ", Tone::Plain);
    }
}
