//! The guesses that could still beat a limit, in the order to try them.

use super::bounds::{Depth, capacity};
use crate::kernel::{LANES, Size, Visitor, lanes_below};
use crate::measure::Measure;
use crate::monitor::{Cancelled, Monitor};
use crate::packed_code::PackedCode;
use crate::secret_list::SubsetScan;
use crate::symmetry::Symmetry;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub guess: PackedCode,
    /// A lower bound on the total when this guess is played.
    pub least: u32,
}

/// Every guess whose part sizes allow a total below `limit`, the most promising first. The order
/// depends on the set alone, which makes the first best guess the same in every run.
pub(crate) fn below(
    subset_scan: &SubsetScan<'_>,
    symmetry: impl FnOnce() -> Symmetry,
    branching: usize,
    depth: Depth,
    limit: u32,
    monitor: &Monitor,
) -> Result<Vec<Choice>, Cancelled> {
    let secrets = subset_scan.scan.secret_count();
    let mut collector = Collector {
        secrets,
        guesses: subset_scan.scan.pool.codes.len(),
        branching: branching as f32,
        largest_part: capacity(branching, depth.next()).min(secrets - 1) as f32,
        limit,
        found: Vec::new(),
    };
    subset_scan.scan.visit(0..subset_scan.scan.pool.blocks(), &mut collector, monitor)?;
    let mut found = collector.found;
    if found.len() > 4 && subset_scan.has_all_guesses() {
        let symmetry = symmetry();
        if symmetry.joins_guesses() {
            found.retain(|found| symmetry.is_lowest(subset_scan.guess(found.index())));
        }
    }
    found.sort_unstable_by_key(|found| found.rank);
    let choice =
        |found: &Found| Choice { guess: subset_scan.guess(found.index()), least: found.least };
    Ok(found.iter().map(choice).collect())
}

struct Found {
    /// The measure above the place in the pool, so that one comparison orders both.
    rank: i64,
    least: u32,
}

impl Found {
    fn index(&self) -> usize {
        self.rank as u32 as usize
    }
}

struct Collector {
    secrets: usize,
    guesses: usize,
    branching: f32,
    largest_part: f32,
    limit: u32,
    found: Vec<Found>,
}

impl Visitor for Collector {
    #[inline(always)]
    fn least_spread(&self) -> usize {
        (3 * self.secrets + 1).saturating_sub(self.limit as usize)
    }

    #[inline(always)]
    fn visit<T: Size>(&mut self, first: usize, sizes: &[[T; LANES]]) {
        // The first four terms of `least_total`. The sums are whole numbers, exact in an `f32`.
        let (second, third) = (1.0 + self.branching, 1.0 + self.branching * (1.0 + self.branching));
        let beyond = |size: f32, found: f32| if size > found { size - found } else { 0.0 };
        let mut least = [self.secrets as f32; LANES];
        for sizes in &sizes[..sizes.len() - 1] {
            for lane in 0..LANES {
                let size = sizes[lane].real();
                let total = size + beyond(size, 1.0) + beyond(size, second) + beyond(size, third);
                least[lane] += if size > self.largest_part { f32::INFINITY } else { total };
            }
        }
        let mut lanes = lanes_below(&least, self.limit as f32).peekable();
        if lanes.peek().is_some() {
            let measure = Measure::EntropyWithBonus.lanes(sizes);
            for lane in lanes.take_while(|lane| first + lane < self.guesses) {
                let rank = i64::from((measure[lane] * 64.0) as i32) << 32 | (first + lane) as i64;
                self.found.push(Found { rank, least: least[lane] as u32 });
            }
        }
    }
}
