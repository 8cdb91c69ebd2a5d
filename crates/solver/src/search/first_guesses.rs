//! Compares the first guesses of a whole strategy, and reports how far that has come.

use std::sync::atomic::Ordering::Relaxed;

use super::bounds::{Depth, IMPOSSIBLE};
use super::cache::Bound;
use super::choices::Choice;
use super::worker::Worker;
use super::{SharedState, Stop};
use crate::codes::packed_code::PackedCode;
use crate::codes::split::Split;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::one_step::shortlist::shortlist;
use crate::work::parallel;
use crate::{Node, ProofProgress};

/// A proof for more secrets than this takes an hour or more, unless the rules are hard.
const LONG_PROOF_ABOVE: usize = 20_000;
/// A long proof begins with this many rounds that raise the bounds of all first guesses a little, so
/// that it has a lower bound to report. Each round takes about three times as long as the one before.
const EARLY_ROUNDS: usize = 6;
/// An early round raises the bound of a part by one for each so many of its secrets.
const SECRETS_PER_RISE: usize = 16;

/// The best strategy that has been found, with its total.
pub(crate) type BestSoFar = Option<(Node, u32)>;

fn total_to_beat(best: &BestSoFar) -> u32 {
    best.as_ref().map_or(IMPOSSIBLE, |(_, total)| *total)
}

impl Worker<'_> {
    pub fn improve(
        &mut self,
        set: &[u32],
        first: Option<PackedCode>,
        depth: Depth,
        best: &mut BestSoFar,
    ) -> Result<(), Stop> {
        let (shared, bound) = (self.shared, self.bound(set, depth)?);
        let mut choices = match first {
            Some(guess) => vec![Choice { guess, least: 0 }],
            None if bound.exact => {
                if bound.total < total_to_beat(best) {
                    *best = Some((self.tree(set, depth)?, bound.total));
                    shared.monitor.set_best_total(bound.total);
                }
                return Ok(());
            }
            None => self.ordered_choices(set, depth, bound, best)?,
        };
        let is_hard = shared.secret_list.scorer.rules.hard();
        if shared.width.is_none() && set.len() > LONG_PROOF_ABOVE && !is_hard {
            for round in 1..=EARLY_ROUNDS {
                shared.report_proof(&choices, 0, bound, best);
                for choice in choices.iter_mut().filter(|choice| choice.least < total_to_beat(best))
                {
                    let least = self.early_bound(set, choice.guess, depth, round)?;
                    choice.least = choice.least.max(least);
                }
            }
        }
        for (done, choice) in choices.iter().enumerate() {
            shared.report_proof(&choices, done, bound, best);
            shared.root_choices.store(choices.len() as u32, Relaxed);
            let limit = total_to_beat(best);
            let total = self.total_after(set, choice.guess, depth, bound, None, limit)?;
            shared.root_choices.store(0, Relaxed);
            if total < limit {
                *best = Some((self.tree_after(set, choice.guess, depth)?, total));
                shared.monitor.set_best_total(total);
            }
        }
        Ok(())
    }

    /// A bound on the total of `set` with `guess` played next, as high as this early `round` asks for.
    fn early_bound(
        &mut self,
        set: &[u32],
        guess: PackedCode,
        depth: Depth,
        round: usize,
    ) -> Result<u32, Stop> {
        let mut split = Split::default();
        self.shared.secret_list.split(set, guess, &mut split);
        let max_split = self.any_bound().max_split;
        self.history.push(guess);
        let parts: Vec<_> = split.parts().collect();
        let bounds = self.map(&parts, true, |worker, (_, part)| {
            let by_counting = max_split.least_total(part.len(), depth.next());
            let rise = (round * part.len() / SECRETS_PER_RISE) as u32;
            worker.total(part, depth.next(), IMPOSSIBLE.min(by_counting + rise))
        });
        self.history.pop();
        Ok(bounds?.into_iter().fold(set.len() as u32, |sum, bound| IMPOSSIBLE.min(sum + bound)))
    }

    /// The guesses that could beat `best`, in the order in which to try them.
    fn ordered_choices(
        &mut self,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        best: &BestSoFar,
    ) -> Result<Vec<Choice>, Stop> {
        let shared = self.shared;
        let mut choices = self.choices(set, depth, bound, None, total_to_beat(best))?;
        if self.history.is_empty() && choices.len() > 1 {
            // The openings are few and expensive to search, and the best one sets the limit for
            // the others, so they are first ordered by a two-step measure.
            let ranked = parallel::map(choices, |choice| {
                Ok((shared.two_step_measure(set, choice.guess)?, choice))
            });
            let mut ranked = ranked.into_iter().collect::<Result<Vec<_>, Cancelled>>()?;
            ranked.sort_by_key(|(measure, _)| *measure);
            choices = ranked.into_iter().map(|(_, choice)| choice).collect();
        }
        if let Some((root, _)) = best.as_ref().filter(|_| shared.width.is_none()) {
            // The best opening so far is tried first. It is the likeliest to stay best, and
            // then the others need only be refuted.
            choices.sort_by_key(|choice| choice.guess != PackedCode::of(root.guess()));
        }
        Ok(choices)
    }
}

impl SharedState<'_> {
    /// The measures of the best next guess for each part of the opening `guess`, added up.
    fn two_step_measure(&self, set: &[u32], guess: PackedCode) -> Result<i64, Cancelled> {
        self.monitor.check()?;
        let mut split = Split::default();
        self.secret_list.split(set, guess, &mut split);
        let best_value = |(_, part)| {
            self.secret_list.against(part, &[guess], |subset_scan| {
                Ok(shortlist(subset_scan.scan, Measure::EntropyWithBonus, 1, self.monitor)?[0]
                    .value)
            })
        };
        Ok(split.parts().map(best_value).sum::<Result<f64, Cancelled>>()? as i64)
    }

    /// Tells the monitor that the first `done` of `choices` are settled. `bound` is that of the set.
    fn report_proof(&self, choices: &[Choice], done: usize, bound: Bound, best: &BestSoFar) {
        self.monitor.set_progress(done as f64 / choices.len() as f64);
        if self.width.is_none() {
            let open = choices[done..].iter().map(|choice| choice.least.max(bound.total));
            let lower_bound = open.fold(total_to_beat(best), u32::min);
            self.monitor.set_proof((lower_bound < IMPOSSIBLE).then_some(ProofProgress {
                lower_bound: lower_bound.into(),
                first_guesses_done: done,
                first_guesses: choices.len(),
            }));
        }
    }
}
