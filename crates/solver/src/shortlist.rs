//! The best few guesses by a one-step measure.

use crate::kernel::{LANES, Scan, Size, Visitor, lanes_below, pieces};
use crate::measure::Measure;
use crate::monitor::{Cancelled, Monitor};
use crate::parallel;

/// A scan of more secrets times blocks than this is shared between threads.
const WORK_PER_TASK: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    /// The place of the guess in its pool.
    pub index: usize,
    pub value: f64,
    can_win: bool,
    /// A hash of the part sizes. Guesses with the same sizes are nearly always alike.
    shape: u64,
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
    let empty = || Shortlist {
        measure,
        keep,
        secrets,
        answers: scan.scorer.answers(),
        guesses: scan.pool.codes.len(),
        picks: Vec::new(),
        bar: f32::INFINITY,
        least_spread: 0,
    };
    let pick_from = |blocks| {
        let mut list = empty();
        scan.visit(blocks, &mut list, monitor)?;
        Ok(list.picks)
    };
    let task = (WORK_PER_TASK / secrets).max(16);
    if blocks <= task {
        return pick_from(0..blocks);
    }
    let mut merged = empty();
    for picks in parallel::map(pieces(0..blocks, task).collect(), pick_from) {
        picks?.into_iter().for_each(|pick| merged.offer(pick));
    }
    Ok(merged.picks)
}

struct Shortlist {
    measure: Measure,
    keep: usize,
    secrets: usize,
    answers: usize,
    guesses: usize,
    picks: Vec<Pick>,
    /// A lane at or above this cannot enter the list.
    bar: f32,
    least_spread: usize,
}

impl Shortlist {
    fn beats(&self, new: &Pick, old: &Pick) -> bool {
        if (new.value - old.value).abs() <= self.measure.tolerance(self.secrets) {
            new.can_win && !old.can_win
        } else {
            new.value < old.value
        }
    }

    fn offer(&mut self, pick: Pick) {
        let place =
            self.picks.iter().position(|old| self.beats(&pick, old)).unwrap_or(self.picks.len());
        if place == self.keep || self.picks.iter().any(|old| old.shape == pick.shape) {
            return;
        }
        self.picks.truncate(self.keep - 1);
        self.picks.insert(place, pick);
        if let Some(&last) = self.picks.get(self.keep - 1) {
            self.raise_bar(last);
        }
    }

    fn raise_bar(&mut self, last: Pick) {
        let slack = self.measure.slack(last.value, self.secrets);
        self.bar = (last.value + slack) as f32;
        let could_enter = |parts: usize, can_win: bool| {
            let value = self.measure.of_even_split(self.secrets, parts);
            self.beats(&Pick { value, can_win, ..last }, &last)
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

impl Visitor for Shortlist {
    #[inline(always)]
    fn least_spread(&self) -> usize {
        self.least_spread.min(u8::MAX.into())
    }

    #[inline(always)]
    fn visit<T: Size>(&mut self, first: usize, sizes: &[[T; LANES]]) {
        let values = self.measure.lanes(sizes);
        let wins = &sizes[sizes.len() - 1];
        // A guess that can win also enters on a tie, so it is let past the bar for a closer look.
        let mut screened = values;
        for lane in 0..LANES {
            screened[lane] -= 0.5 * wins[lane].real();
        }
        for lane in lanes_below(&screened, self.bar) {
            if screened[lane] < self.bar && first + lane < self.guesses {
                let parts = sizes.iter().map(|sizes| sizes[lane].into());
                let mix = |hash: u64, size: u32| {
                    (hash ^ u64::from(size)).wrapping_mul(0x0100_0000_01b3).rotate_left(17)
                };
                self.offer(Pick {
                    index: first + lane,
                    value: self.measure.refine(values[lane], parts.clone()),
                    can_win: wins[lane].into() > 0,
                    shape: parts.fold(0, mix),
                });
            }
        }
    }
}
