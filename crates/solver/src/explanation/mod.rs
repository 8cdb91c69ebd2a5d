//! What the rows prove, in steps that a person can check.
//!
//! `chain` takes the easiest step that it can find until all is known, and `pruning` drops the
//! steps that led nowhere. The possible steps come from `patterns`, `supposing` and `listing`;
//! `witness` makes sure that no step names more rows than its claims need.

mod brief;
mod chain;
mod clashes;
mod effort;
mod finding;
mod grade;
mod knowledge;
mod listing;
mod patterns;
mod pruning;
mod reason;
mod row;
mod supposing;
mod witness;

pub use brief::{Brief, brief};
use chain::StepPolicy;
use effort::{CHAIN_BUDGET, Effort, PRUNING_BUDGET};
use finding::Finding;
pub use grade::grade;
use knowledge::Knowledge;
use mastermind_core::{Code, Color, Rules};
use pruning::Goal;
pub use reason::Reason;
use row::Row;

use crate::{Deductions, Error, Monitor, Position};

/// A chain of more steps than this is made again with fewer, harder ones.
const LONG_CHAIN: usize = 18;

impl Position {
    /// Reasons from the rows to [`deductions`](Self::deductions), a step at a time. No fewer rows
    /// than a step names would prove its claims, given the steps before it.
    ///
    /// ```
    /// use mastermind_core::Rules;
    /// use mastermind_solver::{Monitor, Position, Reason};
    ///
    /// let rules = Rules::default();
    /// let position = Position::new(rules, &[rules.parse_clue("1122=0,0")?])?;
    /// let explanation = position.explain(&Monitor::default())?;
    /// assert_eq!(explanation.steps()[0].reason(), Reason::KeysEarned);
    /// assert_eq!(explanation.steps()[0].after(), &position.deductions()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, monitor: &Monitor) -> Result<Explanation, Error> {
        let rows = Row::distinct(&self.clues);
        let (chain, is_complete) = self.whole_chain(&rows, monitor)?;
        Ok(Explanation::new(&chain, self.scorer.rules, is_complete))
    }

    /// The steps, and whether they reach all that the rows prove.
    fn whole_chain<'a>(
        &self,
        rows: &'a [Row],
        monitor: &Monitor,
    ) -> Result<(Vec<Finding<'a>>, bool), Error> {
        monitor.check()?;
        let start = Knowledge::of_rules(self.scorer.rules);
        let goal = start.with(&start.claims_toward(&self.deductions()?));
        let [building, pruning] =
            [CHAIN_BUDGET, PRUNING_BUDGET].map(|budget| Effort::new(budget, monitor));
        let end = |chain: &[Finding]| chain.last().map_or(start, |last| last.after);
        let reason = |policy| {
            let chain = chain::build(start, goal, rows, policy, &building);
            pruning::prune(start, &chain, Goal::Everything(end(&chain)), &pruning)
        };
        // A puzzle is solved with the easiest techniques that will do.
        for grade in (1..=grade::MOST_WITHOUT_SUPPOSING).filter(|_| self.count() == 1) {
            let chain = chain::build(start, goal, rows, StepPolicy::UpToGrade(grade), &building);
            if end(&chain) == goal {
                return Ok((pruning::prune(start, &chain, Goal::Everything(goal), &pruning), true));
            }
        }
        let mut chain = reason(StepPolicy::EasySteps);
        if chain.len() > LONG_CHAIN {
            let shorter = reason(StepPolicy::FewSteps);
            if end(&shorter) == goal && shorter.len() < chain.len() {
                chain = shorter;
            }
        }
        monitor.check()?;
        let is_complete = end(&chain) == goal;
        Ok((chain, is_complete))
    }
}

/// A chain of steps from the rows to what they prove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    is_complete: bool,
}

impl Explanation {
    fn new(chain: &[Finding<'_>], rules: Rules, is_complete: bool) -> Self {
        Self { steps: chain.iter().map(|finding| finding.to_step(rules)).collect(), is_complete }
    }

    /// The steps. Each may build on those before it.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the steps reach all that the rows prove. If not, the budget of work ran out.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// One inference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    reason: Reason,
    rows: Vec<usize>,
    claims: Vec<Claim>,
    links: Vec<Step>,
    codes: Vec<Code>,
    before: Deductions,
    after: Deductions,
}

impl Step {
    /// Why the claims hold.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The rows that the step needs, counted from 1, in the order in which its [`Reason`] mentions
    /// them.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// The claims that the step proves.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// For [`Reason::Refuted`]: what is supposed, what would follow, and last what would go wrong.
    pub fn links(&self) -> &[Step] {
        &self.links
    }

    /// For [`Reason::Listed`]: the codes to try, lowest first.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// What was known before the step. Under a supposition, these facts can contradict each other.
    pub fn before(&self) -> &Deductions {
        &self.before
    }

    /// What is known after the step. That includes the obvious consequences of its claims: a color
    /// that is absent or used up is in no other place, and a color cannot have more pegs than are
    /// left for it.
    pub fn after(&self) -> &Deductions {
        &self.after
    }
}

/// A statement about the code. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Claim {
    /// This place has this color.
    Is(usize, Color),
    /// This place has another color.
    IsNot(usize, Color),
    /// This color stands at least this often.
    AtLeast(Color, usize),
    /// This color stands at most this often.
    AtMost(Color, usize),
}

impl Claim {
    /// The color that the claim is about.
    pub fn color(self) -> Color {
        let (Self::Is(_, color)
        | Self::IsNot(_, color)
        | Self::AtLeast(color, _)
        | Self::AtMost(color, _)) = self;
        color
    }

    /// The negation of the claim. The claim must not be "at least none", which is always known and
    /// so never new.
    fn opposite(self) -> Self {
        match self {
            Self::Is(place, color) => Self::IsNot(place, color),
            Self::IsNot(place, color) => Self::Is(place, color),
            Self::AtLeast(color, least) => Self::AtMost(color, least - 1),
            Self::AtMost(color, most) => Self::AtLeast(color, most + 1),
        }
    }
}
