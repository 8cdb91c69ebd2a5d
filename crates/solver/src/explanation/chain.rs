//! The choice of each next step: the plainest that needs all its rows.

use std::cmp::Reverse;

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::row::Row;
use super::supposing::{self, MOST_LINKS};
use super::{Claim, listing, patterns, witness};

/// More rows than this go into a step only when no step can do without.
const FEW_ROWS: usize = 2;
/// The steps that are weighed by where they lead. The harder ones are only kept in reserve.
const MOST_WEIGHED: usize = 40;
/// Added to each difficulty when leaping, so that the number of steps matters more.
const LEAPING_TOLL: usize = 100;

/// What to do when no pattern gives anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    /// Take an easy step, however little it tells.
    Gentle,
    /// Take the step that tells most, even where it needs a third row or a search.
    Leaping,
    /// Stop, and use no pattern above this grade.
    UpToGrade(u8),
}

/// Steps from `start` toward `goal`, as far as the work reaches.
pub(super) fn build<'a>(
    start: Knowledge,
    goal: Knowledge,
    rows: &'a [Row],
    pace: Pace,
    effort: &Effort,
) -> Vec<Finding<'a>> {
    let (mut known, mut chain) = (start, Vec::new());
    while known != goal && !effort.is_over() {
        let Some(step) = (Chooser { known, goal, rows, pace, effort }).next_step() else { break };
        known = step.after;
        chain.push(step);
    }
    chain
}

struct Chooser<'a, 'b> {
    known: Knowledge,
    goal: Knowledge,
    rows: &'a [Row],
    pace: Pace,
    effort: &'b Effort<'b>,
}

impl<'a> Chooser<'a, '_> {
    fn next_step(&self) -> Option<Finding<'a>> {
        let plainest = |mut found: Vec<Finding<'a>>| {
            if let Pace::UpToGrade(grade) = self.pace {
                found.retain(|found| found.reason.grade() <= grade);
            }
            found.sort_by_cached_key(|found| (found.difficulty(), found.after.doubt()));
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
        if let Pace::UpToGrade(_) = self.pace {
            return plainest(weak);
        }

        let claims = self.known.claims_toward(&self.goal.deductions());
        if self.pace == Pace::Leaping {
            return self.searched(claims, FEW_ROWS + 1);
        }
        if let Some(step) = self.most_useful([weak, self.refutations(&claims, 1)].concat()) {
            return Some(step);
        }
        // Long refutations are dear, and cannot exist where so few rows do not prove the claim.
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

    /// The patterns of no row and of one.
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

    /// The last resort: the best that `free_rows` prove, however hard it is to see, or else what
    /// the fewest rows beyond that do.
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
        // Fewer rows were tried for each of these claims, in the rounds before.
        let step = self.by_usefulness(found).into_iter().next()?;
        Some(Finding { essential: step.claims.clone(), ..step })
    }

    fn most_useful(&self, found: Vec<Finding<'a>>) -> Option<Finding<'a>> {
        self.first_that_needs_its_rows(self.by_usefulness(found))
    }

    /// A hard step is worth what it tells, with all that the patterns can then make of it.
    fn by_usefulness(&self, mut found: Vec<Finding<'a>>) -> Vec<Finding<'a>> {
        found.sort_by_cached_key(Finding::difficulty);
        let (weighed, toll) = match self.pace {
            Pace::Gentle | Pace::UpToGrade(_) => (found.len().min(MOST_WEIGHED), 0),
            Pace::Leaping => (found.len(), LEAPING_TOLL),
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
            let gain = self.known.doubt().saturating_sub(known.doubt());
            Reverse(1000 * gain / (toll + finding.difficulty()).max(1))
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
