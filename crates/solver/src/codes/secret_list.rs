//! A list of secrets, and the guesses worth trying against any subset of it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use mastermind_core::Rules;

use crate::Error;
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::palette::Palette;
use crate::codes::scorer::Scorer;
use crate::codes::split::Split;
use crate::codes::symmetry::Symmetry;
use crate::kernel::{Matrix, MixScan, MixScratch, Mixes, PEGS_FOR_MIXES, Pool, Scan, Secrets};
use crate::monitor::{Cancelled, Monitor};
use crate::one_step::measure::Measure;
use crate::one_step::shortlist::{self, shortlist};
use crate::work::cost;

/// From this many secrets on, sorting out symmetric guesses costs less than scoring them.
const LEAST_SECRETS_FOR_SYMMETRY: usize = 60;
/// A shortlist is made by mix only from this many secrets on. With fewer, a plain scan mostly soon
/// finds a guess that separates them all.
const LEAST_SECRETS_FOR_MIXES: usize = 8;

/// The one guess played, if any, and the live colors.
type EarlyPosition = (Option<PackedCode>, Colors);

/// Secrets, with the tables for scoring guesses against them. A subset of them is given as an
/// ascending list of indices into `codes`.
pub(crate) struct SecretList {
    pub scorer: Scorer,
    pub codes: Vec<PackedCode>,
    /// `pools[i]` holds every code over the first `i` colors, and is made on first use.
    pools: [OnceLock<Pool>; 11],
    /// The guesses up to symmetry after no guess or one. All parts of that guess with the same live
    /// colors share them, and they are so few that stored answers would gain nothing.
    early_pools: Mutex<HashMap<EarlyPosition, Option<Arc<Pool>>>>,
    /// The answers of `codes` to every guess over the palette, once `store_answers` has stored
    /// them.
    stored: Option<(Palette, Matrix)>,
    /// The guesses by their mix of colors, and the mix of each secret. Made on first use.
    mixes: OnceLock<(Mixes, Vec<u32>)>,
}

/// The buffers that scans by mix reuse.
#[derive(Default)]
pub(crate) struct Scratch {
    pub subset: (Vec<PackedCode>, Vec<u32>),
    pub spreads: MixScratch,
    shortlist: shortlist::Scratch,
}

/// A scan of one subset against its guesses, which may be in a renumbered palette.
pub(crate) struct SubsetScan<'a> {
    pub scan: Scan<'a>,
    palette: Option<Palette>,
    /// Whether the pool may hold several guesses that symmetry makes equal.
    pub has_equivalent_guesses: bool,
}

impl<'a> SubsetScan<'a> {
    pub fn of(scan: Scan<'a>) -> Self {
        Self { scan, palette: None, has_equivalent_guesses: true }
    }

    /// The guess at `index` of the scan's pool.
    #[inline]
    pub fn guess(&self, index: usize) -> PackedCode {
        self.widen(self.scan.pool.codes[index])
    }

    #[inline]
    fn widen(&self, code: PackedCode) -> PackedCode {
        self.palette.map_or(code, |palette| palette.widen(code, self.scan.scorer.pegs))
    }

    pub fn shortlist(
        &self,
        measure: Measure,
        keep: usize,
        monitor: &Monitor,
    ) -> Result<Vec<PackedCode>, Cancelled> {
        let picks = shortlist(self.scan, measure, keep, monitor)?;
        Ok(picks.iter().map(|pick| self.widen(pick.code)).collect())
    }
}

impl SecretList {
    pub fn new(scorer: Scorer, codes: Vec<PackedCode>) -> Self {
        Self {
            scorer,
            codes,
            pools: Default::default(),
            early_pools: Mutex::default(),
            stored: None,
            mixes: OnceLock::new(),
        }
    }

    pub fn whole_board(rules: Rules) -> Result<Self, Error> {
        Error::check_size(rules.code_count())?;
        let codes = PackedCode::all(rules.pegs(), rules.colors(), rules.repeats());
        Ok(Self::new(Scorer::new(rules), codes))
    }

    /// The number of guesses that secrets over the colors `live` are scored against, before
    /// symmetry. The count ignores hard rules.
    pub fn guess_count(scorer: &Scorer, live: Colors) -> u64 {
        let colors = Palette::new(scorer, live).size as u64;
        let taken = |peg: u64| if scorer.rules.repeats() { 0 } else { peg };
        (0..scorer.pegs as u64).map(|peg| colors - taken(peg)).product()
    }

    /// Scores every secret against every guess now, if that takes at most `bytes`.
    pub fn store_answers(&mut self, bytes: u64) {
        let live = Colors::used_by(self.codes.iter().copied());
        let size = self.codes.len() as u64 * Self::guess_count(&self.scorer, live);
        // Scoring anew is quicker than reading a large table, and a scan by mix scores too few
        // guesses to need one.
        if size <= bytes && !self.scorer.rules.hard() && !self.has_mixes() {
            let palette = Palette::new(&self.scorer, live);
            let secrets: Vec<_> =
                self.codes.iter().map(|&code| palette.narrow(code, self.scorer.pegs)).collect();
            self.stored = Some((palette, Matrix::new(&self.scorer, &secrets, self.pool(palette))));
        }
    }

    /// Whether scanning all guesses costs about as much as scoring a small set against itself.
    pub fn has_quick_scans(&self) -> bool {
        self.stored.as_ref().is_some_and(|(palette, _)| self.pool(*palette).blocks() <= 64)
    }

    pub fn everything(&self) -> Vec<u32> {
        (0..self.codes.len() as u32).collect()
    }

    #[inline]
    pub fn members<'a>(
        &'a self,
        set: &'a [u32],
    ) -> impl ExactSizeIterator<Item = PackedCode> + Clone + 'a {
        set.iter().map(|&member| self.codes[member as usize])
    }

    pub fn symmetry(&self, set: &[u32], history: &[PackedCode]) -> Symmetry {
        Symmetry::of(&self.scorer, history, Colors::used_by(self.members(set)))
    }

    fn pool(&self, palette: Palette) -> &Pool {
        let (pegs, repeats) = (self.scorer.pegs, self.scorer.rules.repeats());
        self.pools[palette.size]
            .get_or_init(|| Pool::new(&self.scorer, PackedCode::all(pegs, palette.size, repeats)))
    }

    /// Runs `job` on a scan of `set`. The scan's guesses include the lowest code of every symmetry
    /// class.
    pub fn against<R>(
        &self,
        set: &[u32],
        history: &[PackedCode],
        job: impl FnOnce(&SubsetScan<'_>) -> R,
    ) -> R {
        let scorer = &self.scorer;
        let is_early = history.len() <= 1 && !scorer.rules.hard();
        if let Some((palette, matrix)) = self.stored.as_ref().filter(|_| !is_early) {
            let scan =
                Scan { scorer, pool: self.pool(*palette), secrets: Secrets::Rows(matrix, set) };
            return job(&SubsetScan {
                scan,
                palette: Some(*palette),
                has_equivalent_guesses: true,
            });
        }
        let mut secrets: Vec<PackedCode> = self.members(set).collect();
        let live = Colors::used_by(secrets.iter().copied());
        let symmetry = || {
            let is_worth_it = is_early || set.len() >= LEAST_SECRETS_FOR_SYMMETRY;
            is_worth_it
                .then(|| Symmetry::of(scorer, history, live))
                .filter(Symmetry::has_equivalent_live_guesses)
        };
        let own_pool = if scorer.rules.hard() {
            let symmetry = symmetry();
            let is_lowest =
                |guess: &PackedCode| symmetry.as_ref().is_none_or(|known| known.is_lowest(*guess));
            Some(Arc::new(Pool::new(scorer, secrets.iter().copied().filter(is_lowest).collect())))
        } else if is_early {
            let mut pools = self.early_pools.lock().unwrap_or_else(PoisonError::into_inner);
            let make = || symmetry().map(|symmetry| self.lowest_guesses(&symmetry, live));
            pools.entry((history.first().copied(), live)).or_insert_with(make).clone()
        } else {
            symmetry().map(|symmetry| self.lowest_guesses(&symmetry, live))
        };
        let (pool, palette) = match &own_pool {
            Some(pool) => (&**pool, None),
            None => {
                let palette = Palette::new(scorer, live);
                for code in secrets.iter_mut() {
                    *code = palette.narrow(*code, scorer.pegs);
                }
                (self.pool(palette), Some(palette))
            }
        };
        let scan = Scan { scorer, pool, secrets: Secrets::Codes(&secrets) };
        job(&SubsetScan { scan, palette, has_equivalent_guesses: palette.is_some() })
    }

    pub fn has_mixes(&self) -> bool {
        PEGS_FOR_MIXES.contains(&self.scorer.pegs) && !self.scorer.rules.hard()
    }

    /// The guesses by their mix, and the place of each secret's mix among them.
    pub fn mixes(&self) -> &(Mixes, Vec<u32>) {
        self.mixes.get_or_init(|| {
            let scorer = &self.scorer;
            let palette = Palette::new(scorer, Colors::used_by(self.codes.iter().copied()));
            let all = PackedCode::all(scorer.pegs, palette.size, scorer.rules.repeats());
            let all = all.into_iter().map(|code| palette.widen(code, scorer.pegs));
            let mixes = Mixes::new(scorer, all);
            let places = self.codes.iter().map(|&code| mixes.place_of(code)).collect();
            (mixes, places)
        })
    }

    /// A scan of `set` against the guesses, grouped by mix. The two buffers receive the set's codes
    /// and the places of their mixes.
    pub fn by_mix<'a>(
        &'a self,
        set: &[u32],
        (secrets, places): &'a mut (Vec<PackedCode>, Vec<u32>),
    ) -> MixScan<'a> {
        let (scorer, (mixes, all_places)) = (&self.scorer, self.mixes());
        secrets.clear();
        secrets.extend(self.members(set));
        places.clear();
        places.extend(set.iter().map(|&member| all_places[member as usize]));
        let wanted = Palette::new(scorer, Colors::used_by(secrets.iter().copied())).colors();
        MixScan { scorer, mixes, secrets, places, unwanted: Colors(!wanted.0) }
    }

    fn lowest_guesses(&self, symmetry: &Symmetry, live: Colors) -> Arc<Pool> {
        let (scorer, palette) = (&self.scorer, Palette::new(&self.scorer, live));
        let all = self.pool(palette).codes.iter().map(|&code| palette.widen(code, scorer.pegs));
        Arc::new(Pool::new(scorer, all.filter(|&guess| symmetry.is_lowest(guess)).collect()))
    }

    /// The lowest member of `set` with the most parts, if it has at least `set.len() - ties`.
    /// Returns it with the number of parts that it is short of a perfect split.
    pub fn separating_member(&self, set: &[u32], ties: usize) -> Option<(PackedCode, usize)> {
        if set.len() > self.scorer.answers() + ties {
            return None;
        }
        let mut best = None;
        let mut allowed = ties;
        'guesses: for guess in self.members(set) {
            let (mut seen, mut collisions) = (0u128, 0);
            for secret in self.members(set) {
                let answer = 1 << self.scorer.answer(secret, guess);
                collisions += usize::from(seen & answer != 0);
                seen |= answer;
                if collisions > allowed {
                    continue 'guesses;
                }
            }
            best = Some((guess, collisions));
            let Some(fewer) = collisions.checked_sub(1) else { break };
            allowed = fewer;
        }
        best
    }

    /// The best guess for `set` by a one-step measure, unless that takes more than `budget`.
    pub fn best_by(
        &self,
        measure: Measure,
        set: &[u32],
        history: &[PackedCode],
        budget: u64,
        monitor: &Monitor,
    ) -> Result<Option<PackedCode>, Cancelled> {
        if let Some((guess, _)) = self.separating_member(set, 0) {
            return Ok(Some(guess));
        }
        self.against(set, history, |subset_scan| {
            if cost::of_scan(subset_scan.scan) > budget {
                return Ok(None);
            }
            Ok(Some(subset_scan.shortlist(measure, 1, monitor)?[0]))
        })
    }

    /// The greatest spread of any guess, or any spread that reaches `enough`, and the work that it took.
    #[inline]
    pub fn best_spread(
        &self,
        set: &[u32],
        history: &[PackedCode],
        enough: usize,
        scratch: &mut Scratch,
    ) -> (usize, u64) {
        if self.has_mixes() {
            let scan = self.by_mix(set, &mut scratch.subset);
            let (spread, vectors) = scan.best_spread(enough, &mut scratch.spreads);
            return (spread, cost::of_mix_scan(scan, vectors));
        }
        self.against(set, history, |subset_scan| {
            (subset_scan.scan.best_spread(enough), cost::of_scan(subset_scan.scan))
        })
    }

    /// The best `keep` guesses with different part sizes, and the work that it took. This method
    /// builds the tables of mixes, so it pays only where many sets are asked about.
    pub fn shortlist(
        &self,
        measure: Measure,
        keep: usize,
        set: &[u32],
        history: &[PackedCode],
        scratch: &mut Scratch,
        monitor: &Monitor,
    ) -> Result<(Vec<PackedCode>, u64), Cancelled> {
        // In the first two rows, symmetry leaves fewer guesses to score than mixes do.
        if self.has_mixes() && history.len() > 1 && set.len() >= LEAST_SECRETS_FOR_MIXES {
            let scan = self.by_mix(set, &mut scratch.subset);
            let (picks, work) =
                shortlist::by_mix(scan, measure, keep, &mut scratch.shortlist, monitor)?;
            return Ok((picks.iter().map(|pick| pick.code).collect(), work));
        }
        self.against(set, history, |subset_scan| {
            let guesses = subset_scan.shortlist(measure, keep, monitor)?;
            let work = cost::of_ranking(subset_scan.scan, guesses.len());
            Ok((guesses, work))
        })
    }

    fn stored_column(&self, guess: PackedCode) -> Option<(&Matrix, usize)> {
        let (palette, matrix) = self.stored.as_ref()?;
        // A color outside the palette is dead, and is not renumbered.
        let narrow = palette.narrow(guess, self.scorer.pegs);
        let column =
            self.pool(*palette).codes.binary_search_by_key(&narrow.pegs, |code| code.pegs).ok()?;
        (palette.widen(narrow, self.scorer.pegs) == guess).then_some((matrix, column))
    }

    /// Sorts `set` by the answer to `guess` into `split`.
    pub fn split(&self, set: &[u32], guess: PackedCode, split: &mut Split) {
        let scorer = &self.scorer;
        match self.stored_column(guess) {
            // A square matrix is symmetric, and a row is quicker to read than a column.
            Some((matrix, column)) if matrix.is_square() => {
                split.sort(scorer, set, |member| matrix.answer(column as u32, member as usize));
            }
            Some((matrix, column)) => {
                split.sort(scorer, set, |member| matrix.answer(member, column))
            }
            None => split.sort(scorer, set, |member| {
                scorer.answer(self.codes[member as usize], guess) as u8
            }),
        }
    }
}
