//! The nearest good guess to one that was played, among those that the coach's method would choose.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use mastermind_core::{Code, Color, Rules};

use super::{Recommendation, Study};
use crate::Verdict;
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::monitor::Cancelled;
use crate::search::within_budget;
use crate::work::cost::{
    LOSS_BUDGET, QUICK_REPAIR_TRIES, REPAIR_NEIGHBORS, REPAIR_SAMPLE, THOROUGH_REPAIR_SECRETS,
};

/// With at most this many codes left, a player is asked to list them and tell them apart.
pub const FEW_CODES: u64 = 8;

/// What a repair must be, besides good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Demand {
    /// The repair has as many colors as the method opens with.
    OpeningColors,
    Fits,
    /// The repair fits the rows, and has at least this many different colors.
    FitsWithColors(usize),
    /// The repair gets more than this many different answers from the codes that fit.
    MoreAnswers(usize),
    Nothing,
}

/// The number of different colors in `code`.
pub fn colors_in(code: Code) -> usize {
    let pegs = code.pegs();
    (0..pegs.len()).filter(|&place| !pegs[..place].contains(&pegs[place])).count()
}

/// The numbers of colors that the method opens with. Three gain most with up to four pegs, or with
/// five pegs and up to seven colors. The best opening of 5x8 has four.
pub fn opening_colors(rules: Rules) -> RangeInclusive<usize> {
    let most = rules.pegs().min(rules.colors());
    match (rules.pegs(), rules.colors()) {
        _ if !rules.repeats() => most..=most,
        (..=4, _) | (5, ..=7) => most.min(3)..=most.min(3),
        _ => most.min(3)..=most,
    }
}

impl Study<'_> {
    /// The nearest good guess that meets the first demand which any does, or else the best guess.
    pub(crate) fn repair(
        &mut self,
        guess: Code,
        recommended: Recommendation,
    ) -> Result<Code, Cancelled> {
        let sample = self.sample();
        if self.position.count() > 1 {
            for demand in self.demands(guess, &sample) {
                if let Some(repair) = self.nearest_good(guess, demand, &sample, recommended)? {
                    return Ok(repair);
                }
            }
        }
        Ok(self.list.scorer.unpack(recommended.guess))
    }

    /// What the method asks of a guess in place of `guess`, with the most important first.
    fn demands(&self, guess: Code, sample: &[PackedCode]) -> Vec<Demand> {
        let (rules, packed) = (self.list.scorer.rules, PackedCode::of(guess));
        let more_answers = Demand::MoreAnswers(self.answers(sample, packed));
        let has_few_colors = colors_in(guess) < *opening_colors(rules).start();
        let mut demands = match self.position.count() {
            count if count == rules.code_count() => vec![Demand::OpeningColors],
            _ if !self.position.fits(packed) => vec![Demand::Fits, more_answers],
            ..=FEW_CODES => vec![more_answers],
            _ if has_few_colors => {
                vec![Demand::FitsWithColors(colors_in(guess) + 1), Demand::Fits, more_answers]
            }
            _ => vec![Demand::Fits, more_answers],
        };
        demands.push(Demand::Nothing);
        demands
    }

    fn meets(&self, code: Code, demand: Demand, sample: &[PackedCode]) -> bool {
        let fits = || self.position.fits(PackedCode::of(code));
        let is_met = match demand {
            Demand::OpeningColors => {
                opening_colors(self.list.scorer.rules).contains(&colors_in(code))
            }
            Demand::Fits => fits(),
            Demand::FitsWithColors(least) => colors_in(code) >= least && fits(),
            Demand::MoreAnswers(played) => self.answers(sample, PackedCode::of(code)) > played,
            Demand::Nothing => true,
        };
        is_met && (!self.list.scorer.rules.hard() || fits())
    }

    fn sample(&self) -> Vec<PackedCode> {
        let step = self.list.codes.len().div_ceil(REPAIR_SAMPLE);
        self.list.codes.iter().copied().step_by(step).collect()
    }

    /// The good guess that meets `demand` and changes the fewest pegs of `guess`. Where measuring a
    /// guess takes long, only the most promising few at each distance are tried.
    fn nearest_good(
        &mut self,
        guess: Code,
        demand: Demand,
        sample: &[PackedCode],
        recommended: Recommendation,
    ) -> Result<Option<Code>, Cancelled> {
        let (scorer, rules) = (self.list.scorer, self.list.scorer.rules);
        let is_small = rules.code_count() <= REPAIR_NEIGHBORS as u64
            || self.set.len() <= THOROUGH_REPAIR_SECRETS;
        let halfway = self
            .sum_of_squares(sample, PackedCode::of(guess))
            .midpoint(self.sum_of_squares(sample, recommended.guess));
        let live = Colors::used_by(self.list.codes.iter().copied());
        let mut tried = HashSet::new();
        for distance in 1..=rules.pegs() {
            self.monitor.check()?;
            let mut near = Vec::new();
            if are_few(rules, distance) {
                change(rules, &mut guess.pegs().to_vec(), 0, distance, &mut near);
            } else {
                let known =
                    sample.iter().chain([&recommended.guess]).map(|&code| scorer.unpack(code));
                near.extend(
                    known.filter(|code| code.score(guess).black() + distance == rules.pegs()),
                );
            }
            near.retain(|&code| self.meets(code, demand, sample));
            let spread = |code: &Code| self.sum_of_squares(sample, PackedCode::of(*code));
            let is_thorough = self.can_prove() && (is_small || distance == 1);
            if is_thorough {
                // The repairs that are easiest to follow come first: those that fit, and then those with
                // the fewest pegs of ruled-out colors.
                near.sort_by_cached_key(|code| {
                    let dead_pegs =
                        code.pegs().iter().filter(|color| !live.has(color.index())).count();
                    (!self.position.fits(PackedCode::of(*code)), dead_pegs, spread(code))
                });
            } else {
                near.sort_by_cached_key(spread);
                near.truncate(QUICK_REPAIR_TRIES);
                near.retain(|code| {
                    spread(code) <= halfway || PackedCode::of(*code) == recommended.guess
                });
            }
            for code in near {
                let packed = PackedCode::of(code);
                if tried.insert(self.symmetry.lowest(packed))
                    && self.is_good(packed, recommended)?
                {
                    return Ok(Some(code));
                }
            }
        }
        Ok(None)
    }

    /// The number of different answers that `guess` gets from the codes of `sample`.
    fn answers(&self, sample: &[PackedCode], guess: PackedCode) -> usize {
        self.list.scorer.part_sizes(sample, guess).iter().filter(|&&size| size > 0).count()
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

    fn is_good(
        &mut self,
        guess: PackedCode,
        recommended: Recommendation,
    ) -> Result<bool, Cancelled> {
        let is_last_row = recommended.wins.is_some_and(|(rows, _)| rows == 1);
        if is_last_row {
            return Ok(self.position.fits(guess));
        }
        let still_good = self.loss(recommended.guess)?.average + Verdict::GOOD_BELOW;
        if self.can_prove() && !self.may_lose_at_most(guess, still_good)? {
            return Ok(false);
        }
        Ok(Verdict::of(self.cost(guess, recommended)?.regret) <= Verdict::Good)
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
