//! Dropping the steps and claims that the end of the chain does not need.
//!
//! Pruning never adds to what is known before a step, so it stays true that no fewer rows would
//! prove the step's claims.

use std::cmp::Reverse;

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::{Claim, Reason, listing, patterns, supposing};

/// What any step costs a reader, on top of its difficulty.
const STEP_READING_COST: usize = 4;
/// The work of deriving one step again from fewer facts.
const REPLAY_WORK: usize = 8;

/// What a chain must still show once it is pruned.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    /// Everything that the unpruned chain showed.
    Everything(Knowledge),
    Claims(&'a [Claim]),
}

impl Goal<'_> {
    fn is_met(self, known: &Knowledge) -> bool {
        match self {
            Self::Everything(end) => *known == end,
            Self::Claims(claims) => claims.iter().all(|&claim| known.holds(claim)),
        }
    }

    /// Whether it is worth trying to do without `claim` of `step`.
    fn may_spare(self, step: &Finding<'_>, claim: Claim) -> bool {
        match self {
            Self::Everything(_) => step.is_weak(claim),
            Self::Claims(claims) => !claims.contains(&claim),
        }
    }
}

/// The effort of reading and checking `steps`.
pub(super) fn reading_cost<'a, 'b: 'a>(steps: impl IntoIterator<Item = &'a Finding<'b>>) -> usize {
    steps.into_iter().map(|step| STEP_READING_COST + step.difficulty()).sum()
}

pub(super) fn prune<'a>(
    start: Knowledge,
    chain: &[Finding<'a>],
    goal: Goal<'_>,
    effort: &Effort,
) -> Vec<Finding<'a>> {
    let mut hardest_first: Vec<_> = (0..chain.len()).collect();
    hardest_first.sort_by_key(|&index| Reverse((chain[index].difficulty(), index)));
    let steps = chain.iter().cloned().map(Some).collect();
    let mut pruner = Pruner { plan: chain, steps, omitted: Vec::new(), start, goal, effort };
    // A step may be needed only by another step that is dropped later, so the steps are tried
    // twice.
    for &index in hardest_first.iter().chain(&hardest_first) {
        if pruner.steps[index].is_some() {
            pruner.try_without(index, None);
        }
    }
    for index in (0..chain.len()).rev() {
        let Some(step) = pruner.steps[index].clone() else { continue };
        for &claim in step.claims.iter().filter(|&&claim| goal.may_spare(&step, claim)) {
            pruner.try_without(index, Some(claim));
        }
    }
    let mut steps: Vec<_> = pruner.steps.into_iter().flatten().collect();
    for step in &mut steps {
        supposing::trim(step);
    }
    steps
}

struct Pruner<'a, 'b> {
    plan: &'b [Finding<'a>],
    /// The current form of each step of `plan`, or `None` where the step was dropped.
    steps: Vec<Option<Finding<'a>>>,
    /// The claims that each step must no longer make.
    omitted: Vec<(usize, Claim)>,
    start: Knowledge,
    goal: Goal<'b>,
    effort: &'b Effort<'b>,
}

impl<'a> Pruner<'a, '_> {
    /// Drops `claim` from the step at index `first`, or without a claim the whole step, if the
    /// chain still meets its goal and gets no harder to read.
    fn try_without(&mut self, first: usize, claim: Option<Claim>) {
        let omitted = self.omitted.len();
        self.omitted.extend(claim.map(|claim| (first, claim)));
        let mut known = self.steps[..first].iter().flatten().last().map_or(self.start, |s| s.after);
        let mut rest = Vec::new();
        for (index, old) in self.steps.iter().enumerate().skip(first) {
            let step = match old {
                Some(_) if index == first && claim.is_none() => None,
                Some(old) if index > first && old.before == known => Some(old.clone()),
                Some(_) if self.effort.spend(REPLAY_WORK) => self.take_again(index, &known),
                _ => None,
            };
            known = step.as_ref().map_or(known, |step| step.after);
            rest.push(step);
        }
        let is_no_harder = reading_cost(rest.iter().flatten())
            <= reading_cost(self.steps[first..].iter().flatten());
        if self.goal.is_met(&known) && is_no_harder {
            self.steps.splice(first.., rest);
        } else {
            self.omitted.truncate(omitted);
        }
    }

    fn take_again(&self, index: usize, known: &Knowledge) -> Option<Finding<'a>> {
        let planned = &self.plan[index];
        let rows = &planned.rows;
        let step = match planned.reason {
            Reason::Refuted => {
                supposing::by_any_means(known, planned.claims[0], rows, self.effort)?
            }
            Reason::Listed => {
                let codes = listing::short_list(known, &rows[..rows.len() - 1], self.effort)?;
                listing::common(known, rows, &codes)
            }
            _ => {
                let mut found = Vec::new();
                patterns::find(known, rows, &mut found);
                found.into_iter().find(|found| {
                    found.reason == planned.reason
                        && found.claims.iter().any(|claim| planned.essential.contains(claim))
                })?
            }
        };
        let mut claims = step.claims.clone();
        claims
            .retain(|&claim| planned.after.holds(claim) && !self.omitted.contains(&(index, claim)));
        let is_needed = claims.iter().any(|claim| planned.essential.contains(claim));
        let essential = planned.essential.clone();
        is_needed.then(|| Finding { after: known.with(&claims), claims, essential, ..step })
    }
}
