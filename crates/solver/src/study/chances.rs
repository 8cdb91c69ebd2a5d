//! The most secrets that can still be broken within some rows.

use std::collections::HashMap;

use fearless_simd::Simd;

use crate::Monitor;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::kernel::{LANES, Size, Visitor};
use crate::one_step::measure::Measure;
use crate::search::{Depth, Key, Stop, capacity};
use crate::work::cost::{self, CHANCES_BUDGET};
use crate::work::sorting::sort_by_key;

pub(super) struct Chances<'a> {
    list: &'a SecretList,
    history: Vec<PackedCode>,
    monitor: &'a Monitor,
    known: HashMap<Key, usize>,
    work: u64,
}

impl<'a> Chances<'a> {
    pub fn new(list: &'a SecretList, history: &[PackedCode], monitor: &'a Monitor) -> Self {
        Self { list, history: history.to_vec(), monitor, known: HashMap::new(), work: 0 }
    }

    /// Gives the search its whole budget again. What it has learned stays.
    pub fn renewed(&mut self) -> &mut Self {
        self.work = 0;
        self
    }

    fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.work += work;
        self.monitor.check()?;
        if self.work > CHANCES_BUDGET { Err(Stop::OutOfBudget) } else { Ok(()) }
    }

    fn ceiling(&self, secrets: usize, rows: usize) -> usize {
        secrets.min(capacity(self.list.scorer.win, Depth::at_most(rows)))
    }

    /// The most secrets of `set` that `rows` rows can break.
    pub fn most(&mut self, set: &[u32], rows: usize) -> Result<usize, Stop> {
        if rows <= 1 || set.len() <= rows {
            return Ok(set.len().min(rows));
        }
        let key = self.list.members(set).map(Key::of_code).fold(Key::default(), Key::plus);
        let key = key.within(Depth::at_most(rows));
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        // With two rows, each answer to the first gives one win, so the most answers are the best.
        let measure = if rows == 2 { Measure::Parts } else { Measure::EntropyWithBonus };
        let work = self.list.against(set, &self.history, |subset| cost::of_ranking(subset.scan, 1));
        self.spend(work)?;
        let likely = self.list.best_by(measure, set, &self.history, u64::MAX, self.monitor)?;
        let mut most = self.after(set, likely.expect("the work is not limited"), rows, 0)?;
        if rows > 2 && most < self.ceiling(set.len(), rows) {
            self.spend(work)?;
            for (ceiling, guess) in self.guesses(set, rows, most)? {
                if ceiling > most {
                    most = most.max(self.after(set, guess, rows, most)?);
                }
            }
        }
        self.known.insert(key, most);
        Ok(most)
    }

    /// As `most` with `guess` played next, if that is above `floor`; else no more than `floor`.
    pub fn after(
        &mut self,
        set: &[u32],
        guess: PackedCode,
        rows: usize,
        floor: usize,
    ) -> Result<usize, Stop> {
        self.spend(cost::of_split(&self.list.scorer, set.len()))?;
        let mut split = Split::default();
        self.list.split(set, guess, &mut split);
        let mut parts: Vec<_> =
            split.parts().map(|(_, part)| (part, self.ceiling(part.len(), rows - 1))).collect();
        sort_by_key(&mut parts, |(part, _)| std::cmp::Reverse(part.len()));
        let mut wins =
            usize::from(split.can_win()) + parts.iter().map(|(_, most)| most).sum::<usize>();
        self.history.push(guess);
        let lowered = parts.into_iter().try_for_each(|(part, ceiling)| {
            if wins > floor {
                wins -= ceiling - self.most(part, rows - 1)?;
            }
            Ok(())
        });
        self.history.pop();
        lowered.map(|()| wins)
    }

    /// The guesses that might win more than `floor` secrets, each with the most that it might. The
    /// most promising come first.
    fn guesses(
        &self,
        set: &[u32],
        rows: usize,
        floor: usize,
    ) -> Result<Vec<(usize, PackedCode)>, Stop> {
        let most_of_part = self.ceiling(set.len(), rows - 1) as u32;
        let mut ceilings = Ceilings {
            secrets: set.len() as u32,
            most_of_part,
            floor: floor as u32,
            found: Vec::new(),
        };
        let symmetry = self.list.symmetry(set, &self.history);
        self.list.against(set, &self.history, |subset| {
            subset.scan.visit(0..subset.scan.pool.blocks(), &mut ceilings, self.monitor)?;
            let mut found = ceilings.found;
            found.retain(|&(.., index)| {
                index < subset.scan.pool.codes.len() && symmetry.is_lowest(subset.guess(index))
            });
            found.sort_unstable();
            Ok(found
                .iter()
                .map(|&(ceiling, _, index)| (ceiling.0 as usize, subset.guess(index)))
                .collect())
        })
    }
}

struct Ceilings {
    secrets: u32,
    most_of_part: u32,
    floor: u32,
    /// The ceiling, the measure and the place in the pool.
    found: Vec<(std::cmp::Reverse<u32>, i32, usize)>,
}

impl Visitor for Ceilings {
    fn least_spread(&self) -> usize {
        0
    }

    #[inline(always)]
    fn visit<S: Simd, T: Size>(&mut self, simd: S, first: usize, sizes: &[[T; LANES]]) {
        let (mut ceilings, mut largest) = ([0; LANES], [0; LANES]);
        for sizes in sizes {
            for lane in 0..LANES {
                ceilings[lane] += self.most_of_part.min(sizes[lane].into());
                largest[lane] = largest[lane].max(sizes[lane].into());
            }
        }
        let measures = Measure::EntropyWithBonus.lanes(simd, sizes);
        for lane in
            (0..LANES).filter(|&lane| ceilings[lane] > self.floor && largest[lane] < self.secrets)
        {
            self.found.push((
                std::cmp::Reverse(ceilings[lane]),
                measures[lane] as i32,
                first + lane,
            ));
        }
    }
}
