//! Dropping the steps and claims that the end of the chain does not need.
//!
//! No step is told more than it knew before, so fewer rows still cannot prove its claims.

use std::cmp::Reverse;

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::{Claim, Reason, listing, patterns, supposing};

/// What any step costs a reader, on top of its difficulty.
const READING: usize = 4;
/// The work of taking one step again.
const REPLAY_WORK: usize = 8;

pub(super) fn prune<'a>(
    start: Knowledge,
    chain: Vec<Finding<'a>>,
    effort: &Effort,
) -> Vec<Finding<'a>> {
    let end = chain.last().map_or(start, |last| last.after);
    let mut hardest_first: Vec<_> = (0..chain.len()).collect();
    hardest_first.sort_by_key(|&index| Reverse((chain[index].difficulty(), index)));
    let steps = chain.iter().cloned().map(Some).collect();
    let mut pruner = Pruner { plan: &chain, steps, omitted: Vec::new(), start, end, effort };
    // One step can be needed only by another that is dropped after it, so this goes round twice.
    for &index in hardest_first.iter().chain(&hardest_first) {
        if pruner.steps[index].is_some() {
            pruner.try_without(index, None);
        }
    }
    for index in (0..chain.len()).rev() {
        let Some(step) = pruner.steps[index].clone() else { continue };
        for &claim in step.claims.iter().filter(|&&claim| step.is_weak(claim)) {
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
    /// Each step of the plan as it now stands, if it does.
    steps: Vec<Option<Finding<'a>>>,
    /// The claims that each step must no longer make.
    omitted: Vec<(usize, Claim)>,
    start: Knowledge,
    end: Knowledge,
    effort: &'b Effort<'b>,
}

impl<'a> Pruner<'a, '_> {
    /// Drops one claim of a step, or all of it, if the chain still arrives and gets no harder.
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
        let burden = |steps: &[Option<Finding>]| -> usize {
            steps.iter().flatten().map(|step| READING + step.difficulty()).sum()
        };
        if known == self.end && burden(&rest) <= burden(&self.steps[first..]) {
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
        is_needed.then(|| Finding { after: known.with(&claims), claims, ..step })
    }
}
