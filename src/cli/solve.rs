//! `mastermind solve`

use anyhow::Result;
use mastermind_core::{Clue, Notation, Rules};
use mastermind_play::{crack, words};
use mastermind_solver::{Plan, Position};
use serde_json::json;

use super::Output;
use super::args::Format;
use crate::console::progress;
use crate::failure::{Reported, Usage};

const LISTED: usize = 20;

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    clues: &[String],
    plan: Option<Plan>,
    format: Format,
) -> Result<()> {
    let read = |(number, text): (usize, &String)| {
        rules.parse_clue(text).map_err(|error| Usage(format!("clue {number}: {error}")))
    };
    let clues: Vec<Clue> = (1..).zip(clues).map(read).collect::<Result<_, _>>()?;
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
            "candidates": lowest.map(|code| code.to_string()).collect::<Vec<_>>(),
            "guess": advice.guess().to_string(),
            "exact": advice.is_exact(),
        }));
    }
    let look = output.look;
    let which = if remaining > LISTED as u64 {
        format!("; the lowest {LISTED} are")
    } else {
        String::new()
    };
    output.lines([format!("{}{which}:", words::remaining(remaining))])?;
    let codes: Vec<_> = lowest.map(|code| look.aligned_code(rules, code)).collect();
    let per_line = if rules.notation() == Notation::Names {
        2
    } else if rules.pegs() > 5 {
        5
    } else {
        10
    };
    output
        .lines(codes.chunks(per_line).map(|codes| format!("  {}", codes.join("  ").trim_end())))?;
    output.lines([format!(
        "Next guess: {} ({})",
        look.code(rules, advice.guess()),
        words::basis(advice.basis())
    )])
}
