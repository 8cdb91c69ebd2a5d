//! What the rows prove, a step at a time, with each reason in words.

mod claims;
mod clashes;
mod comparisons;
mod context;
mod reasons;
mod text;
mod vocabulary;

use mastermind_core::{Clue, Color, Rules};
use mastermind_solver::{self as solver, Claim, Error, Monitor, Position};

use crate::words::Sentence;
use context::StepContext;
pub(crate) use vocabulary::pegs;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    /// False where the budget of work ended it early.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1. There are none where the step only combines earlier facts.
    pub rows: Vec<usize>,
    pub text: Sentence,
    pub facts: Vec<Fact>,
}

/// All that is known of a color or a peg, once a step has spoken of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Count {
        color: Color,
        least: usize,
        most: usize,
    },
    /// Pegs count from 1.
    Peg {
        peg: usize,
        colors: Vec<Color>,
    },
}

pub fn explain(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Explanation, Error> {
    let explanation = Position::new(rules, rows)?.explain(monitor)?;
    let in_words = |step: &solver::Step| {
        let context = StepContext::new(rules, rows, step);
        let mut rows = step.rows().to_vec();
        rows.sort_unstable();
        Step { rows, text: context.text(), facts: facts(&context) }
    };
    let steps = explanation.steps().iter().map(in_words).collect();
    Ok(Explanation { steps, is_complete: explanation.is_complete() })
}

fn facts(context: &StepContext) -> Vec<Fact> {
    let after = context.step.after();
    let mut places: Vec<_> = context.newly_settled().into_iter().map(|(place, _)| place).collect();
    let mut colors = Vec::new();
    for &claim in context.step.claims() {
        match claim {
            Claim::Is(place, _) | Claim::IsNot(place, _) => places.push(place),
            _ => colors.push(claim.color()),
        }
    }
    let counts = context.rules.palette().filter(|color| colors.contains(color)).map(|color| {
        let (least, most) = after.count(color).into_inner();
        Fact::Count { color, least, most }
    });
    let pegs = (0..context.rules.pegs()).filter(|place| places.contains(place)).map(|place| {
        Fact::Peg { peg: place + 1, colors: context.colors(|color| after.allows(place, color)) }
    });
    counts.chain(pegs).collect()
}
