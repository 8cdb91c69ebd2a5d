//! Builds a chain of steps. Each is the easiest step whose claims no fewer rows would prove.

use std::cmp::Reverse;

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::row::Row;
use super::supposing::{self, MOST_LINKS};
use super::{Claim, listing, patterns, witness};

/// A step uses more rows than this only when there is no step with fewer.
const FEW_ROWS: usize = 2;
/// Only this many of the easiest steps are ranked by what follows from them. Harder ones are tried
/// after those.
const MOST_WEIGHED: usize = 40;
/// The amount added to each step's difficulty under `StepPolicy::FewSteps`, so that the number of
/// steps matters more.
const STEP_PENALTY: usize = 100;

/// How to go on when no pattern gives a new claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepPolicy {
    /// Take an easy step, however little it tells.
    EasySteps,
    /// Take the step that tells most, even where it needs a third row or a search.
    FewSteps,
    /// Stop, and use no pattern above this grade.
    UpToGrade(u8),
}

/// Finds steps from `start` toward `goal`, until the goal is reached, no step is found or `effort`
/// runs out.
pub(super) fn build<'a>(
    start: Knowledge,
    goal: Knowledge,
    rows: &'a [Row],
    policy: StepPolicy,
    effort: &Effort,
) -> Vec<Finding<'a>> {
    let (mut known, mut chain) = (start, Vec::new());
    while known != goal && !effort.is_over() {
        let Some(step) = (Chooser { known, goal, rows, policy, effort }).next_step() else { break };
        known = step.after;
        chain.push(step);
    }
    chain
}

struct Chooser<'a, 'b> {
    known: Knowledge,
    goal: Knowledge,
    rows: &'a [Row],
    policy: StepPolicy,
    effort: &'b Effort<'b>,
}

impl<'a> Chooser<'a, '_> {
    fn next_step(&self) -> Option<Finding<'a>> {
        let plainest = |mut found: Vec<Finding<'a>>| {
            if let StepPolicy::UpToGrade(grade) = self.policy {
                found.retain(|found| found.reason.grade() <= grade);
            }
            found.sort_by_cached_key(|found| (found.difficulty(), found.after.uncertainty()));
            self.first_that_needs_its_rows(found)
        };
        let (strong, mut weak): (Vec<_>, Vec<_>) =
            self.direct(&self.known).into_iter().partition(Finding::is_strong);
        if let Some(step) = plainest(strong) {
            return Some(step);
        }
        let (strong, weak_pairs): (Vec<_>, Vec<_>) =
            self.pairs().into_iter().partition(Finding::is_strong);
        if let Some(step) = plainest(strong) {
            return Some(step);
        }
        weak.extend(weak_pairs);
        if let StepPolicy::UpToGrade(_) = self.policy {
            return plainest(weak);
        }

        let claims = self.known.claims_toward(&self.goal.deductions());
        if self.policy == StepPolicy::FewSteps {
            return self.searched(claims, FEW_ROWS + 1);
        }
        if let Some(step) = self.most_useful([weak, self.refutations(&claims, 1)].concat()) {
            return Some(step);
        }
        // Long refutations are expensive to find, so they are tried only for the claims that
        // `FEW_ROWS` rows may prove.
        let Self { known, rows, effort, .. } = self;
        let mut within_reach = claims.clone();
        within_reach.retain(|&claim| {
            !matches!(witness::rows_that_prove(known, claim, rows, FEW_ROWS, effort), Ok(None))
        });
        let refuted = |links| self.refutations(&within_reach, links);
        self.most_useful([refuted(2), listing::find(known, rows, effort)].concat())
            .or_else(|| self.most_useful(refuted(MOST_LINKS)))
            .or_else(|| self.searched(claims, 0))
    }

    /// The findings of the patterns that use no row or one row.
    fn direct(&self, known: &Knowledge) -> Vec<Finding<'a>> {
        let mut found = Vec::new();
        patterns::find(known, &[], &mut found);
        for row in self.rows {
            patterns::find(known, &[row], &mut found);
        }
        self.effort
            .spend(patterns::work(0) + patterns::work(1) * self.rows.len() + 4 * found.len());
        found
    }

    fn pairs(&self) -> Vec<Finding<'a>> {
        let mut found = Vec::new();
        for first in self.rows {
            if !self.effort.spend(patterns::work(2) * self.rows.len()) {
                break;
            }
            for second in self.rows.iter().filter(|second| second.number != first.number) {
                patterns::find(&self.known, &[first, second], &mut found);
            }
        }
        found
    }

    fn refutations(&self, claims: &[Claim], links: usize) -> Vec<Finding<'a>> {
        let rows: Vec<_> = self.rows.iter().collect();
        let refute = |&claim: &Claim| {
            supposing::by_patterns(&self.known, claim, &rows, (FEW_ROWS, links), self.effort)
        };
        claims.iter().filter_map(refute).collect()
    }

    /// The last resort: the most useful step that up to `free_rows` rows prove, however hard it is
    /// to follow. If there is none, the step uses as few further rows as it can.
    fn searched(&self, mut claims: Vec<Claim>, free_rows: usize) -> Option<Finding<'a>> {
        let Self { known, rows, effort, .. } = self;
        let mut found = Vec::new();
        for most in 0..=rows.len() {
            if most > free_rows && !found.is_empty() {
                break;
            }
            claims.retain(|&claim| {
                let proof = witness::rows_that_prove(known, claim, rows, most, effort);
                if let Ok(Some(rows)) = &proof {
                    found.extend(supposing::by_any_means(known, claim, rows, effort));
                }
                matches!(proof, Ok(None))
            });
        }
        // Every claim of the step is essential, as the earlier rounds have tried fewer rows for
        // each.
        let step = self.by_usefulness(found).into_iter().next()?;
        Some(Finding { essential: step.claims.clone(), ..step })
    }

    fn most_useful(&self, found: Vec<Finding<'a>>) -> Option<Finding<'a>> {
        self.first_that_needs_its_rows(self.by_usefulness(found))
    }

    /// Sorts steps by gain for their difficulty. The gain is what a step tells, together with all
    /// that the patterns can then derive from it.
    fn by_usefulness(&self, mut found: Vec<Finding<'a>>) -> Vec<Finding<'a>> {
        found.sort_by_cached_key(Finding::difficulty);
        let (weighed, penalty) = match self.policy {
            StepPolicy::EasySteps | StepPolicy::UpToGrade(_) => (found.len().min(MOST_WEIGHED), 0),
            StepPolicy::FewSteps => (found.len(), STEP_PENALTY),
        };
        found[..weighed].sort_by_cached_key(|finding| {
            let mut known = finding.after;
            while !self.effort.is_over() {
                let found = self.direct(&known);
                let claims: Vec<_> = found
                    .into_iter()
                    .filter(Finding::is_strong)
                    .flat_map(|found| found.claims)
                    .collect();
                if claims.is_empty() {
                    break;
                }
                known = known.with(&claims);
            }
            let gain = self.known.uncertainty().saturating_sub(known.uncertainty());
            Reverse(1000 * gain / (penalty + finding.difficulty()).max(1))
        });
        found
    }

    fn first_that_needs_its_rows(&self, found: Vec<Finding<'a>>) -> Option<Finding<'a>> {
        found.into_iter().find_map(|finding| {
            let needs_them = |&claim: &Claim| {
                finding.rows.len().checked_sub(1).is_none_or(|fewer| {
                    let Self { known, rows, effort, .. } = self;
                    matches!(witness::rows_that_prove(known, claim, rows, fewer, effort), Ok(None))
                })
            };
            let essential: Vec<_> = finding.claims.iter().copied().filter(needs_them).collect();
            (!essential.is_empty()).then_some(Finding { essential, ..finding })
        })
    }
}
