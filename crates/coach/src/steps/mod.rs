//! What the rows prove, a step at a time, with each reason in words.

mod claims;
mod clashes;
mod comparisons;
mod context;
mod reasons;
mod summary;
mod text;
mod vocabulary;

use context::StepContext;
use mastermind_core::{Clue, Color, Rules};
use mastermind_solver::internal::{Brief, brief};
use mastermind_solver::{self as solver, Claim, Error, Monitor, Position};
use mastermind_text::words::Sentence;
pub use vocabulary::{pegs, place_label};

use crate::marks::Marks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// What the steps show, the most useful first. It is empty where they lead to the code itself.
    pub conclusions: Vec<String>,
    pub steps: Vec<Step>,
    /// What else is worth knowing, but takes too many steps.
    pub unexplained: Vec<String>,
    /// False if the budget of work ran out before all steps were found.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1. There are none where the step only combines earlier facts.
    pub rows: Vec<usize>,
    pub text: Sentence,
    pub facts: Vec<Fact>,
    /// The pencil marks that this step alone adds. A fact about a count may add none.
    pub told: Marks,
    /// All that is known after the step.
    pub known: Marks,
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
    let Brief { conclusions, unexplained, explanation } =
        brief(&Position::new(rules, rows)?, monitor)?;
    let in_words = |step: &solver::Step| {
        let context = StepContext::new(rules, rows, step);
        let mut rows = step.rows().to_vec();
        rows.sort_unstable();
        Step {
            rows,
            text: cited_text(&context),
            facts: facts(&context),
            told: Marks::of(rules, step.after()).beyond(&Marks::of(rules, step.before()), rules),
            known: Marks::of(rules, step.after()),
        }
    };
    Ok(Explanation {
        conclusions: summary::clauses(rules, &conclusions),
        steps: explanation.steps().iter().map(in_words).collect(),
        unexplained: summary::clauses(rules, &unexplained),
        is_complete: explanation.is_complete(),
    })
}

/// The step's text, which cites the pegs of its rows that its claims are about.
fn cited_text(context: &StepContext) -> Sentence {
    let mut text = context.text();
    for row in (0..context.step.rows().len()).map(|index| context.row(index)) {
        let is_about = |place: usize, claim: &Claim| match *claim {
            Claim::Is(at, color) | Claim::IsNot(at, color) if row.pegs[at] == color => at == place,
            _ => row.pegs[place] == claim.color(),
        };
        let places = context
            .places(|place| context.step.claims().iter().any(|claim| is_about(place, claim)));
        text = text.citing(row.number - 1, places);
    }
    text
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
