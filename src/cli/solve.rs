//! `mastermind solve`

use anyhow::Result;
use mastermind_core::{Clue, Rules};
use mastermind_play::{crack, words};
use mastermind_solver::{Plan, Position};
use serde_json::json;

use super::args::Format;
use super::{Output, settings};
use crate::console::{code_width, progress};
use crate::failure::Reported;

const LISTED: usize = 20;

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    clues: &[String],
    plan: Option<Plan>,
    format: Format,
) -> Result<()> {
    let (clues, look) = (settings::clues(rules, clues)?, output.look);
    if !format.json {
        let understood = |(number, clue): (usize, &Clue)| {
            let meaning = words::feedback_meaning(rules, clue.feedback());
            look.wrap(format!("Row {number}: {} has {meaning}.", look.code(rules, clue.guess())))
        };
        output.lines((1..).zip(&clues).map(understood))?;
        output.out.flush()?;
    }
    let position = Position::new(rules, &clues)?;
    let remaining = position.count();
    if remaining == 0 {
        let suspects = position.suspects();
        if format.json {
            output.json(&json!({ "remaining": 0, "suspects": suspects }))?;
        } else {
            output.lines([crack::contradiction(&suspects)])?;
        }
        return Err(Reported.into());
    }

    progress::warn_of_long_proof(rules, plan, remaining);
    let advice = progress::watch_interruptible(|monitor| position.advise(plan, monitor))??;
    let lowest = position.codes().take(LISTED);
    if format.json {
        return output.json(&json!({
            "remaining": remaining,
            "remaining_exact": true,
            "candidates": lowest.map(|code| words::plain_code(rules, code)).collect::<Vec<_>>(),
            "guess": words::plain_code(rules, advice.guess()),
            "exact": advice.is_exact(),
        }));
    }
    let which = if remaining > LISTED as u64 {
        format!("; the lowest {LISTED} are")
    } else {
        String::new()
    };
    output.lines([format!("{}{which}:", words::remaining(remaining))])?;
    let codes: Vec<_> = lowest.map(|code| look.aligned_code(rules, code)).collect();
    let per_line = match code_width(rules) {
        ..=5 => 10,
        6..=13 => 5,
        _ => 2,
    };
    output
        .lines(codes.chunks(per_line).map(|codes| format!("  {}", codes.join("  ").trim_end())))?;
    output.lines([format!(
        "Next guess: {} ({})",
        look.code(rules, advice.guess()),
        words::basis(advice.basis())
    )])
}
