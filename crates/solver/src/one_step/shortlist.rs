//! The best few guesses by a one-step measure.

use fearless_simd::{Simd, dispatch};

use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::kernel::{
    LANES, MixScan, Pool, RatedMix, Scan, Secrets, Size, Visitor, fold_lanes, lanes_below, pieces,
};
use crate::monitor::{Cancelled, Monitor};
use crate::one_step::measure::Measure;
use crate::work::{cost, parallel};

/// A scan of more secrets times blocks than this is shared between threads.
const WORK_PER_TASK: usize = 1 << 17;
/// The number of mixes in a batch. The first batches are small, as their best guesses set the
/// threshold for all later mixes.
const BATCHES: std::ops::RangeInclusive<usize> = 6..=32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    /// The guess, in the colors of its pool, which may be renumbered.
    pub code: PackedCode,
    /// Of two guesses that are otherwise tied, the one with the lower rank wins.
    rank: u64,
    pub value: f64,
    can_win: bool,
    /// A hash of the part sizes. Guesses with the same sizes are nearly always equivalent.
    sizes_hash: u64,
}

/// The best `keep` guesses of a scan with different part sizes, best first. Ties go to a guess
/// that can win, then to the one that comes first in the pool.
pub(crate) fn shortlist(
    scan: Scan<'_>,
    measure: Measure,
    keep: usize,
    monitor: &Monitor,
) -> Result<Vec<Pick>, Cancelled> {
    let (secrets, blocks) = (scan.secret_count(), scan.pool.blocks());
    let empty = || Shortlist::new(scan.scorer, measure, keep, secrets);
    let pick_from = |blocks| {
        let mut list = empty();
        scan.visit(blocks, &mut Picker { list: &mut list, codes: &scan.pool.codes }, monitor)?;
        Ok(list.picks)
    };
    let task = (WORK_PER_TASK / secrets).max(16);
    if blocks <= task {
        return pick_from(0..blocks);
    }
    let mut merged = empty();
    for picks in parallel::map(pieces(0..blocks, task).collect(), pick_from) {
        for pick in picks? {
            merged.offer(pick);
        }
    }
    Ok(merged.picks)
}

/// The buffers that `by_mix` reuses.
#[derive(Default)]
pub(crate) struct Scratch {
    pool: Pool,
    mixes: Vec<RatedMix>,
}

/// As `shortlist`, but among all guesses, and with ties going to the lowest code. Also returns the
/// work done. Mixes are scored in batches, the most promising first, until none is left that could
/// enter the list.
pub(crate) fn by_mix(
    scan: MixScan<'_>,
    measure: Measure,
    keep: usize,
    Scratch { pool, mixes }: &mut Scratch,
    monitor: &Monitor,
) -> Result<(Vec<Pick>, u64), Cancelled> {
    let (scorer, secrets) = (scan.scorer, Secrets::Codes(scan.secrets));
    let mut list =
        Shortlist { is_rising: false, ..Shortlist::new(scorer, measure, keep, scan.secrets.len()) };
    scan.rate_mixes(|groups| dispatch!(scorer.level, simd => measure.floors(simd, groups)), mixes);
    let (mut batch, mut work) = (*BATCHES.start(), cost::of_rating_mixes(scan));
    while !mixes.is_empty() {
        let rest = mixes.len().saturating_sub(batch);
        mixes.select_nth_unstable_by(rest, |one, other| {
            other.floor.total_cmp(&one.floor).then(other.place.cmp(&one.place))
        });
        scan.mixes.gather(scorer, mixes.drain(rest..).map(|mix| mix.place.into()), pool);
        let batch_scan = Scan { scorer, pool, secrets };
        batch_scan.visit(
            0..pool.blocks(),
            &mut Picker { list: &mut list, codes: &pool.codes },
            monitor,
        )?;
        work += cost::of_ranking(batch_scan, 0);
        if let Some(last) = list.picks.get(keep - 1) {
            let slack = measure.floor_slack(last.value, list.secrets);
            let (threshold, can_only_tie) = ((last.value + slack) as f32, slack == 0.0);
            let wins_tie = |mix: &RatedMix| {
                (!mix.may_win, scan.mixes.lowest(mix.place.into())) < (!last.can_win, last.code)
            };
            mixes.retain(|mix| {
                mix.floor < threshold
                    || (mix.floor == threshold && (!can_only_tie || wins_tie(mix)))
            });
        }
        batch = (2 * batch).min(*BATCHES.end());
    }
    Ok((list.picks, work))
}

struct Shortlist {
    measure: Measure,
    keep: usize,
    secrets: usize,
    answers: usize,
    /// Whether guesses come in the order of their rank. If not, their rank is their code.
    is_rising: bool,
    picks: Vec<Pick>,
    /// A guess whose measure is at or above this cannot enter the list.
    threshold: f32,
    least_spread: usize,
}

impl Shortlist {
    fn new(scorer: &Scorer, measure: Measure, keep: usize, secrets: usize) -> Self {
        let (answers, threshold) = (scorer.answers(), f32::INFINITY);
        Self {
            measure,
            keep,
            secrets,
            answers,
            is_rising: true,
            picks: Vec::new(),
            threshold,
            least_spread: 0,
        }
    }

    fn beats(&self, new: &Pick, old: &Pick) -> bool {
        if (new.value - old.value).abs() <= self.measure.tolerance(self.secrets) {
            (!new.can_win, new.rank) < (!old.can_win, old.rank)
        } else {
            new.value < old.value
        }
    }

    fn offer(&mut self, pick: Pick) {
        let place =
            self.picks.iter().position(|old| self.beats(&pick, old)).unwrap_or(self.picks.len());
        if place == self.keep
            || self.picks[..place].iter().any(|old| old.sizes_hash == pick.sizes_hash)
        {
            return;
        }
        self.picks.retain(|old| old.sizes_hash != pick.sizes_hash);
        self.picks.truncate(self.keep - 1);
        self.picks.insert(place, pick);
        if let Some(&last) = self.picks.get(self.keep - 1) {
            self.tighten_threshold(last);
        }
    }

    fn tighten_threshold(&mut self, last: Pick) {
        let slack = self.measure.slack(last.value, self.secrets);
        self.threshold = (last.value + slack) as f32;
        // Where guesses come out of order, a later one may have a lower rank and win a tie, so ties
        // must pass the threshold.
        let (threshold, rank) = if self.is_rising {
            (self.threshold, last.rank)
        } else {
            (self.threshold.next_up(), 0)
        };
        self.threshold = threshold;
        let could_enter = |parts: usize, can_win: bool| {
            let value = self.measure.of_even_split(self.secrets, parts);
            self.beats(&Pick { value, can_win, rank, ..last }, &last)
        };
        let most_parts = self.secrets.min(self.answers);
        let spread_could_enter = |spread: usize| {
            (spread <= most_parts && could_enter(spread, false))
                || (spread > 1 && could_enter(spread - 1, true))
        };
        self.least_spread = (self.least_spread.max(1)..=most_parts + 1)
            .find(|&spread| spread_could_enter(spread))
            .unwrap_or(usize::MAX);
        // Callers have already looked for a candidate that separates all the others.
        if self.least_spread > self.secrets {
            self.least_spread = usize::MAX;
        }
    }
}

struct Picker<'a> {
    list: &'a mut Shortlist,
    codes: &'a [PackedCode],
}

impl Visitor for Picker<'_> {
    #[inline(always)]
    fn least_spread(&self) -> usize {
        self.list.least_spread.min(u8::MAX.into())
    }

    #[inline(always)]
    fn visit<S: Simd, T: Size>(&mut self, simd: S, first: usize, sizes: &[[T; LANES]]) {
        let values = self.list.measure.lanes(simd, sizes);
        let wins = &sizes[sizes.len() - 1];
        // A guess that can win also enters on a tie, so its value is lowered to let it past the
        // threshold for a closer look.
        let mut screened = values;
        fold_lanes(
            simd,
            &mut screened,
            std::slice::from_ref(wins),
            #[inline(always)]
            |value, wins, _| value - wins * 0.5,
        );
        for lane in lanes_below(simd, &screened, self.list.threshold) {
            if screened[lane] < self.list.threshold
                && let Some(&code) = self.codes.get(first + lane)
            {
                let rank = if self.list.is_rising { (first + lane) as u64 } else { code.pegs };
                let parts = sizes.iter().map(|sizes| sizes[lane].into());
                let value = self.list.measure.refine(values[lane], parts.clone());
                let pick =
                    Pick { code, rank, value, can_win: wins[lane].into() > 0, sizes_hash: 0 };
                if self
                    .list
                    .picks
                    .get(self.list.keep - 1)
                    .is_none_or(|last| self.list.beats(&pick, last))
                {
                    let mix = |hash: u64, size: u32| {
                        (hash ^ u64::from(size)).wrapping_mul(0x0100_0000_01b3).rotate_left(17)
                    };
                    self.list.offer(Pick { sizes_hash: parts.fold(0, mix), ..pick });
                }
            }
        }
    }
}
