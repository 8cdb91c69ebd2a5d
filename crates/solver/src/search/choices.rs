//! The guesses that could still beat a limit, in the order to try them.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::Stop;
use super::bounds::{Depth, MaxSplit, capacity};
use super::cache::Bound;
use super::worker::Worker;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SubsetScan;
use crate::codes::symmetry::Symmetry;
use crate::kernel::{
    CHUNK, LANES, Members, Pool, Scan, Secrets, Size, Visitor, fold_lanes, if_any, lanes_below,
};
use crate::monitor::{Cancelled, Monitor};
use crate::one_step::measure::Measure;
use crate::work::cost;

/// If more guesses than this qualify for each block of mixes, scanning all guesses is quicker than
/// listing those.
const FEW_PER_BLOCK: usize = 300;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub guess: PackedCode,
    /// A lower bound on the total when this guess is played.
    pub least: u32,
}

impl Worker<'_> {
    /// The guesses to try for a total below `limit`, in order. `members` holds `set` if the caller
    /// has laid it out for the kernels.
    pub fn choices(
        &mut self,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        members: Option<&Members>,
        limit: u32,
    ) -> Result<Vec<Choice>, Stop> {
        let (list, monitor) = (self.shared.secret_list, self.shared.monitor);
        if let Some(width) = self.shared.width.filter(|_| self.shared.is_narrowed(set.len())) {
            let (measure, scratch) = (Measure::EntropyWithBonus, &mut self.memory.scratch);
            let (guesses, work) =
                list.shortlist(measure, width, set, &self.history, scratch, monitor)?;
            self.spend(work)?;
            return Ok(guesses.into_iter().map(|guess| Choice { guess, least: 0 }).collect());
        }
        let few = self.few_guesses(set, limit)?;
        let (scorer, history) = (&list.scorer, &self.history);
        let rank = |subset_scan: &SubsetScan<'_>| {
            let symmetry = || list.symmetry(set, history);
            let choices =
                choices_below(subset_scan, symmetry, bound.max_split, depth, limit, monitor)?;
            let work = cost::of_ranking(subset_scan.scan, choices.len());
            Ok::<_, Stop>((choices, work))
        };
        let (choices, work) =
            match (few, members.and_then(|members| members.against_themselves(scorer))) {
                (Some(few), _) if few.is_empty() => return Ok(Vec::new()),
                (Some(few), _) => {
                    let secrets = Secrets::Codes(&self.memory.scratch.subset.0);
                    rank(&SubsetScan::of(Scan { scorer, pool: &Pool::new(scorer, few), secrets }))
                }
                (None, Some(scan)) => rank(&SubsetScan::of(scan)),
                (None, None) => list.against(set, history, rank),
            }?;
        self.spend(work)?;
        Ok(choices)
    }

    /// The guesses whose spread allows a total below `limit`, where they are few and quick to find.
    fn few_guesses(&mut self, set: &[u32], limit: u32) -> Result<Option<Vec<PackedCode>>, Stop> {
        let (list, size) = (self.shared.secret_list, set.len());
        let spread = least_spread(size, limit);
        let is_selective = 2 * spread > size.min(list.scorer.answers());
        if !list.has_mixes() || size > CHUNK || !is_selective {
            return Ok(None);
        }
        let scratch = &mut self.memory.scratch;
        let scan = list.by_mix(set, &mut scratch.subset);
        let most = scan.mixes.blocks() * FEW_PER_BLOCK;
        let (few, vectors) = scan.reaching(spread, most, &mut scratch.spreads);
        let work = cost::of_mix_scan(scan, vectors);
        self.spend(work)?;
        Ok(few)
    }
}

/// The spread that a guess needs for a total below `limit`.
#[inline(always)]
fn least_spread(secrets: usize, limit: u32) -> usize {
    (3 * secrets + 1).saturating_sub(limit as usize)
}

/// Every guess whose part sizes allow a total below `limit`, the most promising first. The order
/// depends on the set alone, which makes the first best guess the same in every run.
fn choices_below(
    subset_scan: &SubsetScan<'_>,
    symmetry: impl FnOnce() -> Symmetry,
    max_split: MaxSplit,
    depth: Depth,
    limit: u32,
    monitor: &Monitor,
) -> Result<Vec<Choice>, Cancelled> {
    let secrets = subset_scan.scan.secret_count();
    let mut collector = Collector {
        secrets,
        guesses: subset_scan.scan.pool.codes.len(),
        branching: max_split.branching.into(),
        spread: max_split.spread.into(),
        largest_part: capacity(max_split.branching.into(), depth.next()).min(secrets - 1) as f32,
        limit,
        found: Vec::new(),
    };
    subset_scan.scan.visit(0..subset_scan.scan.pool.blocks(), &mut collector, monitor)?;
    let mut found = collector.found;
    if found.len() > 4 && subset_scan.has_equivalent_guesses {
        let symmetry = symmetry();
        if symmetry.has_equivalent_guesses() {
            found.retain(|found| symmetry.is_lowest(subset_scan.guess(found.index())));
        }
    }
    found.sort_unstable_by_key(|found| found.rank);
    let choice = |found: &RankedChoice| Choice {
        guess: subset_scan.guess(found.index()),
        least: found.least,
    };
    Ok(found.iter().map(choice).collect())
}

struct RankedChoice {
    /// The measure in the high 32 bits and the index in the pool in the low ones, so that one
    /// comparison sorts by both.
    rank: i64,
    least: u32,
}

impl RankedChoice {
    fn index(&self) -> usize {
        self.rank as u32 as usize
    }
}

struct Collector {
    secrets: usize,
    guesses: usize,
    branching: f32,
    spread: f32,
    largest_part: f32,
    limit: u32,
    found: Vec<RankedChoice>,
}

impl Visitor for Collector {
    #[inline(always)]
    fn least_spread(&self) -> usize {
        least_spread(self.secrets, self.limit)
    }

    #[inline(always)]
    fn visit<S: Simd, T: Size>(&mut self, simd: S, first: usize, sizes: &[[T; LANES]]) {
        // This computes the first four terms of `least_total` for each part. The sums are whole
        // numbers, which are exact in an `f32`.
        let (second, third) = (self.spread - 1.0, 1.0 + self.branching * (1.0 + self.branching));
        let mut least = [self.secrets as f32; LANES];
        fold_lanes(
            simd,
            &mut least,
            &sizes[..sizes.len() - 1],
            #[inline(always)]
            |sum, size, _| {
                let beyond =
                    (size - 1.0).max(0.0) + (size - second).max(0.0) + (size - third).max(0.0);
                sum + size + beyond + if_any(size - self.largest_part, f32::INFINITY)
            },
        );
        let mut lanes = lanes_below(simd, &least, self.limit as f32).peekable();
        if lanes.peek().is_some() {
            let measure = Measure::EntropyWithBonus.lanes(simd, sizes);
            for lane in lanes.take_while(|lane| first + lane < self.guesses) {
                let rank = i64::from((measure[lane] * 64.0) as i32) << 32 | (first + lane) as i64;
                self.found.push(RankedChoice { rank, least: least[lane] as u32 });
            }
        }
    }
}
