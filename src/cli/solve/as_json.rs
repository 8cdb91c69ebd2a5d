//! The JSON of `solve`.

use mastermind_coach::analysis::{Findings, Rated};
use mastermind_coach::mending::{Conflict, Mend, Mistake};
use mastermind_coach::steps::{self, Explanation, Fact};
use mastermind_core::Rules;
use mastermind_text::words::plain_code;
use serde_json::{Value, json};

use super::clues::Clues;
use crate::cli::{json, review};

/// Adds how a text was read, what is said of a puzzle's solutions, and what a secret has shown.
pub fn with_reading(
    mut value: Value,
    clues: &Clues,
    mistakes: Option<&[Mistake]>,
    solutions: &[String],
) -> Value {
    if let Some(pasted) = &clues.pasted {
        value["pegs"] = clues.rules.pegs().into();
        value["colors"] = clues.rules.colors().into();
        value["clues"] = json!(json::rows(clues.rules, &clues.rows));
        value["lines"] = pasted.lines.clone().into();
        value["left_out"] = pasted.left_out.iter().map(|(number, _)| *number).collect();
        value["remarks"] = solutions.into();
    }
    if let Some(mistakes) = mistakes {
        let mistake = |Mistake { row, right, .. }: &Mistake| json!({ "row": row + 1, "black": right.feedback().black(), "white": right.feedback().white() });
        value["mistakes"] = mistakes.iter().map(mistake).collect();
    }
    value
}

pub fn conflict(conflict: &Conflict) -> Value {
    let mend = |Mend { row, clue, codes }: &Mend| json!({ "row": row + 1, "black": clue.feedback().black(), "white": clue.feedback().white(), "codes": codes });
    json!({
        "remaining": 0,
        "suspects": conflict.suspects.iter().map(|row| row + 1).collect::<Value>(),
        "mends": conflict.mends.iter().map(mend).collect::<Value>(),
    })
}

pub fn findings(rules: Rules, findings: &Findings, explanation: Option<Explanation>) -> Value {
    let guess = |rated: &Rated| {
        let parts = rated.split.parts.iter().map(|(answer, codes)| {
            json!({ "black": answer.black(), "white": answer.white(), "codes": codes })
        });
        let mut guess = json!({
            "guess": plain_code(rules, rated.split.guess),
            "average": rated.average,
            "loss": rated.loss,
            "can_win": rated.split.can_win,
            "worst": rated.split.worst,
            "exact": rated.exact,
            "parts": parts.collect::<Value>(),
            "verdict": rated.verdict.name(),
            "fits": rated.split.can_win,
        });
        review::add_lesson(&mut guess, rules, rated.lesson.as_ref());
        guess
    };
    let mut value = json!({
        "remaining": findings.count,
        "remaining_exact": true,
        "candidates": findings.codes.iter().map(|&code| plain_code(rules, code)).collect::<Value>(),
        "guess": plain_code(rules, findings.advice.guess),
        "exact": findings.advice.exact,
    });
    for (key, guesses) in [("guesses", &findings.best), ("tried", &findings.tried)] {
        if !guesses.is_empty() {
            value[key] = guesses.iter().map(guess).collect();
        }
    }
    if let Some(Explanation { conclusions, steps, is_complete, .. }) = explanation {
        let step = |step: &steps::Step| {
            let facts = step.facts.iter().map(|fact| fact_as_json(rules, fact));
            json!({ "rows": step.rows, "text": step.text.text(rules), "facts": facts.collect::<Value>() })
        };
        value["conclusions"] = conclusions.into();
        value["steps"] = steps.iter().map(step).collect();
        value["steps_complete"] = is_complete.into();
    }
    value
}

fn fact_as_json(rules: Rules, fact: &Fact) -> Value {
    let symbol = |color: &mastermind_core::Color| match rules.symbols() {
        Some(_) => rules.name(*color).into(),
        None => color.digit().to_string(),
    };
    match fact {
        Fact::Count { color, least, most } => {
            json!({ "color": symbol(color), "least": least, "most": most })
        }
        Fact::Peg { peg, colors } => {
            json!({ "peg": peg, "colors": colors.iter().map(symbol).collect::<Value>() })
        }
    }
}
