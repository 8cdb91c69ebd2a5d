//! The conclusions that a player can use, with only the steps that they need.

use std::cmp::Reverse;

use super::effort::{Effort, PRUNING_BUDGET};
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::pruning::{Goal, prune, reading_cost};
use super::row::Row;
use super::{Claim, Explanation, Reason};
use crate::{Error, Monitor, Position};

/// A conclusion is left unexplained if its steps would raise the reading cost above this, which is
/// about 200 words.
const MOST_READING_COST: usize = 85;

/// The result of [`brief`]. The claims are sorted with the most useful to a player first.
#[derive(Clone, Debug)]
pub struct Brief {
    /// The claims that the steps prove.
    pub conclusions: Vec<Claim>,
    /// Claims that are as useful, but would take too many steps to prove.
    pub unexplained: Vec<Claim>,
    /// The steps that prove `conclusions`.
    pub explanation: Explanation,
}

/// As [`Position::explain`], but short. Where one code is left, the steps still lead all the way to it.
pub fn brief(position: &Position, monitor: &Monitor) -> Result<Brief, Error> {
    let rules = position.scorer.rules;
    let rows = Row::distinct(position.clues());
    let (chain, is_complete) = position.whole_chain(&rows, monitor)?;
    let (mut conclusions, mut unexplained) = (Vec::new(), Vec::new());
    let mut kept = if position.count() == 1 { chain.clone() } else { Vec::new() };
    if position.count() > 1 {
        let (start, effort) = (Knowledge::of_rules(rules), Effort::new(PRUNING_BUDGET, monitor));
        for (last, claims) in worth_stating(start, &chain) {
            if usefulness(&claims[0]) == 0 && conclusions.iter().any(|claim| usefulness(claim) > 0)
            {
                break;
            }
            let wanted = [&conclusions[..], &claims].concat();
            let is_shown = |claim: &Claim| kept.last().is_some_and(|step| step.after.holds(*claim));
            if !claims.iter().all(is_shown) {
                let reached = |step: &Finding| wanted.iter().all(|&claim| step.after.holds(claim));
                let end = chain.iter().position(reached).unwrap_or(last);
                let steps = prune(start, &chain[..=end], Goal::Claims(&wanted), &effort);
                if reading_cost(&steps) > MOST_READING_COST {
                    unexplained.extend(claims.into_iter().filter(|claim| usefulness(claim) > 0));
                    continue;
                }
                kept = steps;
            }
            conclusions = wanted;
        }
    }
    monitor.check()?;
    Ok(Brief { conclusions, unexplained, explanation: Explanation::new(&kept, rules, is_complete) })
}

fn usefulness(claim: &Claim) -> usize {
    match claim {
        Claim::Is(..) => 3,
        Claim::AtMost(_, 0) => 2,
        Claim::AtLeast(..) => 1,
        Claim::IsNot(..) | Claim::AtMost(..) => 0,
    }
}

/// The claims that the chain ends with, grouped by the step that reaches them, the most useful
/// first. A claim that a color is not at some peg is kept only where one row says so outright.
fn worth_stating(start: Knowledge, chain: &[Finding<'_>]) -> Vec<(usize, Vec<Claim>)> {
    let Some(end) = chain.last().map(|last| last.after) else { return Vec::new() };
    let is_final = |claim: &Claim| match *claim {
        Claim::AtLeast(color, least) => {
            least == end.least(color) && least > end.placed(color).count_ones() as usize
        }
        Claim::AtMost(_, most) => most == 0,
        Claim::IsNot(place, color) => {
            let is_settled = |other| end.holds(Claim::Is(place, other));
            end.most(color) > 0 && !end.palette().any(is_settled)
        }
        Claim::Is(..) => true,
    };
    let all = start.claims_toward(&end.deductions());
    let mut groups = Vec::new();
    for (index, step) in chain.iter().enumerate() {
        let is_new = |claim: &&Claim| step.after.holds(**claim) && !step.before.holds(**claim);
        let mut claims: Vec<_> = all.iter().filter(is_new).copied().filter(is_final).collect();
        if step.reason != Reason::BlacksEarned {
            claims.retain(|claim| usefulness(claim) > 0);
        }
        claims.sort_by_key(|claim| Reverse(usefulness(claim)));
        groups.extend((!claims.is_empty()).then_some((index, claims)));
    }
    groups.sort_by_key(|(_, claims)| Reverse(usefulness(&claims[0])));
    groups
}
