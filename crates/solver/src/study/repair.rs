//! The nearest guess that is much better than the one that was played.

use std::collections::HashSet;

use mastermind_core::{Code, Color, Rules};

use super::{Recommendation, Study};
use crate::Verdict;
use crate::analysis::GuessCost;
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::monitor::Cancelled;
use crate::search::within_budget;
use crate::work::cost::{
    LOSS_BUDGET, QUICK_REPAIR_TRIES, REPAIR_NEIGHBORS, REPAIR_SAMPLE, THOROUGH_REPAIR_SECRETS,
};

/// An allowance for rounding: a sum of averages in floating point can miss a boundary that the
/// exact fractions would hit.
const SLACK: f64 = 1e-9;

/// A guess near the played one.
struct Neighbor {
    code: Code,
    fits: bool,
    sum_of_squares: u64,
}

/// Guesses that are good, or lose at most half as much as the one that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repairs {
    /// The repair that changes the fewest pegs.
    pub nearest: Option<Code>,
    /// Whether `nearest` is a good guess, and not only a better one.
    pub is_good: bool,
    /// If neither `nearest` nor the played guess fits the rows: the nearest code that does fit,
    /// provided that it is a repair too.
    pub fitting: Option<Code>,
}

impl Study<'_> {
    pub(crate) fn repairs(
        &mut self,
        guess: Code,
        cost: &GuessCost,
        recommended: Recommendation,
    ) -> Result<Repairs, Cancelled> {
        let found = self.nearest_repair(guess, cost, recommended)?;
        let nearest = found.map(|(code, _)| code);
        let is_good = found.is_some_and(|(_, verdict)| verdict <= Verdict::Good);
        let fits = |code: Code| self.position.fits(PackedCode::of(code));
        if fits(guess) || nearest.is_some_and(fits) {
            return Ok(Repairs { nearest, is_good, fitting: None });
        }
        let (scorer, sample) = (self.list.scorer, self.sample());
        let kept = |code: Code| code.score(guess).black();
        let most_kept = sample.iter().map(|&code| kept(scorer.unpack(code))).max();
        let near = sample.iter().filter(|&&code| Some(kept(scorer.unpack(code))) == most_kept);
        let fitting = match near.min_by_key(|&&code| self.sum_of_squares(&sample, code)) {
            Some(&code) => self
                .as_repair(code, cost, recommended)?
                .map(|verdict| (scorer.unpack(code), verdict)),
            None => None,
        };
        Ok(match fitting {
            Some((code, verdict)) if nearest.is_none_or(|nearest| kept(nearest) <= kept(code)) => {
                Repairs { nearest: Some(code), is_good: verdict <= Verdict::Good, fitting: None }
            }
            _ => Repairs { nearest, is_good, fitting: fitting.map(|(code, _)| code) },
        })
    }

    fn sample(&self) -> Vec<PackedCode> {
        let step = self.list.codes.len().div_ceil(REPAIR_SAMPLE);
        self.list.codes.iter().copied().step_by(step).collect()
    }

    /// Finds the repair that changes the fewest pegs, with its verdict. Where measuring a guess
    /// takes long, only the most promising few at each distance are tried.
    fn nearest_repair(
        &mut self,
        guess: Code,
        cost: &GuessCost,
        recommended: Recommendation,
    ) -> Result<Option<(Code, Verdict)>, Cancelled> {
        let rules = self.list.scorer.rules;
        if self.position.count() == 1 {
            return Ok(Some((self.list.scorer.unpack(recommended.guess), Verdict::Best)));
        }
        let is_small = rules.code_count() <= REPAIR_NEIGHBORS as u64
            || self.set.len() <= THOROUGH_REPAIR_SECRETS;
        let sample = self.sample();
        let halfway = self
            .sum_of_squares(&sample, PackedCode::of(guess))
            .midpoint(self.sum_of_squares(&sample, recommended.guess));
        let fitted = self.position.fits(PackedCode::of(guess));

        let live = Colors::used_by(self.list.codes.iter().copied());
        let mut tried = HashSet::new();
        for distance in (1..=rules.pegs()).take_while(|&pegs| are_few(rules, pegs)) {
            self.monitor.check()?;
            let mut near = self.neighbors(guess, distance, &sample);
            let is_thorough = self.can_prove() && (is_small || distance == 1);
            if !is_thorough {
                near.retain(|neighbor| neighbor.sum_of_squares <= halfway);
            }
            // The repairs that are easiest to learn from come first: those that fit the rows if the
            // guess did not, and then those with the fewest pegs of ruled-out colors.
            near.sort_by_key(|neighbor| {
                let dead_pegs =
                    neighbor.code.pegs().iter().filter(|color| !live.has(color.index())).count();
                (!fitted && !neighbor.fits, dead_pegs, neighbor.sum_of_squares)
            });
            near.truncate(if is_thorough { usize::MAX } else { QUICK_REPAIR_TRIES });
            for Neighbor { code, .. } in near {
                let packed = PackedCode::of(code);
                if tried.insert(self.symmetry.lowest(packed))
                    && let Some(verdict) = self.as_repair(packed, cost, recommended)?
                {
                    return Ok(Some((code, verdict)));
                }
            }
        }
        Ok(None)
    }

    /// The average number of codes of `sample` that remain after `guess`, times the size of the
    /// sample.
    fn sum_of_squares(&self, sample: &[PackedCode], guess: PackedCode) -> u64 {
        let scorer = &self.list.scorer;
        scorer.part_sizes(sample, guess)[..scorer.win]
            .iter()
            .map(|&size| u64::from(size).pow(2))
            .sum()
    }

    /// The legal guesses that differ from `guess` in `distance` pegs.
    fn neighbors(&self, guess: Code, distance: usize, sample: &[PackedCode]) -> Vec<Neighbor> {
        let rules = self.list.scorer.rules;
        let mut codes = Vec::new();
        change(rules, &mut guess.pegs().to_vec(), 0, distance, &mut codes);
        let neighbor = |code: Code| {
            let packed = PackedCode::of(code);
            let fits = self.position.fits(packed);
            (fits || !rules.hard()).then(|| Neighbor {
                code,
                fits,
                sum_of_squares: self.sum_of_squares(sample, packed),
            })
        };
        codes.into_iter().filter_map(neighbor).collect()
    }

    /// The verdict on `guess`, if it is a repair.
    fn as_repair(
        &mut self,
        guess: PackedCode,
        played: &GuessCost,
        recommended: Recommendation,
    ) -> Result<Option<Verdict>, Cancelled> {
        let half = played.loss.average / 2.0 + SLACK;
        let is_last_row = recommended.wins.is_some_and(|(rows, _)| rows == 1);
        if is_last_row {
            return Ok(self.position.fits(guess).then_some(Verdict::Best));
        }
        let still_good = self.loss(recommended.guess)?.average + Verdict::GOOD_BELOW;
        if self.can_prove() && !self.may_lose_at_most(guess, half.max(still_good))? {
            return Ok(None);
        }
        let cost = self.cost(guess, recommended)?;
        let is_halved = cost.loss.average <= half && cost.regret <= played.regret / 2.0 + SLACK;
        Ok(Some(Verdict::of(cost.regret)).filter(|&verdict| is_halved || verdict <= Verdict::Good))
    }

    /// Whether `guess` is shown within the budget to lose at most `loss`. This is asked first, as
    /// refuting a guess is far quicker than measuring it.
    fn may_lose_at_most(&mut self, guess: PackedCode, loss: f64) -> Result<bool, Cancelled> {
        let Some(baseline) = self.baseline(0)? else { return Ok(false) };
        let limit = baseline + (loss * self.set.len() as f64) as u32 + 1;
        let search = &mut self.evaluators[0].search;
        search.set_budget(LOSS_BUDGET);
        let total = within_budget(search.total_after(&self.set, &self.history, guess, limit))?;
        Ok(total.is_some_and(|total| total < limit))
    }
}

/// Whether the guesses that differ from one in `distance` pegs are few enough to look at.
fn are_few(rules: Rules, distance: usize) -> bool {
    let (pegs, others) = (rules.pegs() as u64, rules.colors() as u64 - 1);
    let count = (1..=distance as u64).fold(1, |count, peg| count * (pegs + 1 - peg) * others / peg);
    count <= REPAIR_NEIGHBORS as u64
}

/// Adds the codes that differ from `pegs` in `count` of the places from `first` on.
fn change(rules: Rules, pegs: &mut [Color], first: usize, count: usize, codes: &mut Vec<Code>) {
    if count == 0 {
        let is_new = |place: usize| !pegs[..place].contains(&pegs[place]);
        // Repeats are checked here, because `rules.code` would spend time on a detailed error for
        // each refusal.
        if rules.repeats() || (0..pegs.len()).all(is_new) {
            codes.extend(rules.code(pegs));
        }
        return;
    }
    for place in first..pegs.len() {
        let own = pegs[place];
        for color in rules.palette().filter(|&color| color != own) {
            pegs[place] = color;
            change(rules, pegs, place + 1, count - 1, codes);
        }
        pegs[place] = own;
    }
}
