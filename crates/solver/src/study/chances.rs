//! The most secrets that can still be broken within some rows.

use std::cmp::Reverse;
use std::collections::HashMap;

use fearless_simd::Simd;

use crate::Monitor;
use crate::book::Book;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::{Scratch, SecretList};
use crate::codes::split::Split;
use crate::kernel::{CHUNK, LANES, Size, Visitor};
use crate::one_step::measure::Measure;
use crate::search::{Depth, Key, Stop, capacity};
use crate::work::cost::{self, CHANCES_BUDGET};

/// A guess, and the number of secrets that can be broken in time after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surest {
    pub guess: PackedCode,
    pub wins: usize,
}

/// What is known of the number of secrets in a set that can be broken in time.
#[derive(Clone, Copy)]
enum Known {
    Exactly(usize),
    AtMost(usize),
}

pub(super) struct Chances<'a> {
    list: &'a SecretList,
    history: Vec<PackedCode>,
    monitor: &'a Monitor,
    known: HashMap<Key, Known>,
    scratch: Scratch,
    work: u64,
}

impl<'a> Chances<'a> {
    pub fn new(list: &'a SecretList, history: &[PackedCode], monitor: &'a Monitor) -> Self {
        let (known, scratch) = Default::default();
        Self { list, history: history.to_vec(), monitor, known, scratch, work: 0 }
    }

    /// Gives the search its whole budget again. The cached results are kept.
    pub fn reset_budget(&mut self) {
        self.work = 0;
    }

    fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.work += work;
        self.monitor.check()?;
        if self.work > CHANCES_BUDGET { Err(Stop::OutOfBudget) } else { Ok(()) }
    }

    fn ceiling(&self, secrets: usize, rows: usize) -> usize {
        secrets.min(capacity(self.list.scorer.win, Depth::at_most(rows)))
    }

    /// The most secrets of `set` that `rows` rows can break, if that is above `floor`; else no more
    /// than `floor`.
    fn most(&mut self, set: &[u32], rows: usize, floor: usize) -> Result<usize, Stop> {
        if rows <= 1 || set.len() <= rows {
            return Ok(set.len().min(rows));
        }
        if Book::rows_that_always_win(self.list.scorer.rules).is_some_and(|enough| rows >= enough) {
            return Ok(set.len());
        }
        self.spend(cost::of_look_up(set.len()))?;
        let key = self.list.members(set).map(Key::of_code).fold(Key::default(), Key::plus);
        let key = key.within(Depth::at_most(rows));
        match self.known.get(&key) {
            Some(&Known::Exactly(most)) => return Ok(most),
            Some(&Known::AtMost(most)) if most <= floor => return Ok(most),
            _ => {}
        }
        let known =
            if rows == 2 { self.in_two_rows(set, floor)? } else { self.search(set, rows, floor)? };
        self.known.insert(key, known);
        let (Known::Exactly(most) | Known::AtMost(most)) = known;
        Ok(most)
    }

    /// With two rows left, each answer to the first guess leads to one win, so the guess with the
    /// most answers is the best.
    fn in_two_rows(&mut self, set: &[u32], floor: usize) -> Result<Known, Stop> {
        let list = self.list;
        if list.separating_member(set, 0).is_some() {
            return Ok(Known::Exactly(set.len()));
        }
        if set.len() <= CHUNK {
            // A spread counts the win twice, so it only bounds the answers, but it is quicker to find.
            let (spread, work) = list.best_spread(set, &self.history, floor + 1, &mut self.scratch);
            self.spend(work)?;
            if spread <= floor {
                return Ok(Known::AtMost(spread));
            }
        }
        let guess = self.best_by(Measure::Parts, set)?;
        Ok(Known::Exactly(self.after(set, guess, 2, 0)?))
    }

    fn search(&mut self, set: &[u32], rows: usize, floor: usize) -> Result<Known, Stop> {
        let guess = match self.list.separating_member(set, 0) {
            Some((guess, _)) => guess,
            None => self.best_by(Measure::EntropyWithBonus, set)?,
        };
        let mut best = Surest { guess, wins: self.after(set, guess, rows, floor)?.max(floor) };
        self.improve(set, rows, &mut best)?;
        Ok(if best.wins > floor { Known::Exactly(best.wins) } else { Known::AtMost(floor) })
    }

    /// The best guess by `measure`. The caller must have checked that no member of `set` separates
    /// all the others.
    fn best_by(&mut self, measure: Measure, set: &[u32]) -> Result<PackedCode, Stop> {
        let (guesses, work) =
            self.list.shortlist(measure, 1, set, &self.history, &mut self.scratch, self.monitor)?;
        self.spend(work)?;
        Ok(guesses[0])
    }

    /// Replaces `best` with each surer guess as it is found, so that it holds the surest one so far
    /// if the budget runs out.
    pub fn improve(&mut self, set: &[u32], rows: usize, best: &mut Surest) -> Result<(), Stop> {
        if best.wins >= self.ceiling(set.len(), rows) {
            return Ok(());
        }
        let work = self.list.against(set, &self.history, |subset| cost::of_ranking(subset.scan, 1));
        self.spend(work)?;
        for (ceiling, guess) in self.guesses(set, rows, best.wins)? {
            if ceiling > best.wins {
                let wins = self.after(set, guess, rows, best.wins)?;
                if wins > best.wins {
                    *best = Surest { guess, wins };
                }
            }
        }
        Ok(())
    }

    /// As `most`, with `guess` played next.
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
        self.history.push(guess);
        let wins = self.of_parts(&split, rows - 1, floor);
        self.history.pop();
        wins
    }

    /// The secrets that `rows` rows can break over all parts, exact only above `floor`. The sum
    /// starts from each part's ceiling, and searches the largest part first.
    fn of_parts(&mut self, split: &Split, rows: usize, floor: usize) -> Result<usize, Stop> {
        let mut parts: Vec<_> = split.parts().map(|(_, part)| part).collect();
        parts.sort_by_key(|part| Reverse(part.len()));
        let ceilings: usize = parts.iter().map(|part| self.ceiling(part.len(), rows)).sum();
        let mut wins = usize::from(split.can_win()) + ceilings;
        for part in parts {
            if wins <= floor {
                break;
            }
            let others = wins - self.ceiling(part.len(), rows);
            wins = others + self.most(part, rows, floor.saturating_sub(others))?;
        }
        Ok(wins)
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
    found: Vec<(Reverse<u32>, i32, usize)>,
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
            self.found.push((Reverse(ceilings[lane]), measures[lane] as i32, first + lane));
        }
    }
}
