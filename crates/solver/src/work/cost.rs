//! What work costs, and how much of it a move may do.
//!
//! The unit is one stored block of answers read for four pegs. Work is counted and not timed, so
//! every machine stops at the same point. That makes these numbers part of the results: they
//! decide which method a position gets. Counts are `u64`, as their products overflow 32 bits.

use std::ops::RangeInclusive;

use crate::codes::scorer::Scorer;
use crate::kernel::{HALF, LANES, Mesh, MixScan, PAGE, Scan, Secrets, Sieve};

/// The budget for each search that a move attempts.
pub(crate) const SEARCH_BUDGET: u64 = 120_000_000;
/// The budget for measuring one guess by one search.
pub(crate) const LOSS_BUDGET: u64 = SEARCH_BUDGET;
/// The budget for proving which guesses are the best few.
pub(crate) const RANKING_BUDGET: u64 = SEARCH_BUDGET;
/// The budget for finding the chance to win within the rows left.
pub(crate) const CHANCES_BUDGET: u64 = 2 * SEARCH_BUDGET;
/// With more rows left than this, the chance to win in time is searched for only where the average
/// is proven.
pub(crate) const FEW_ROWS: usize = 4;
/// The budget for trying every guess once. All threads share it.
pub(crate) const SCAN_BUDGET: u64 = 500_000_000;
/// No budget is enough for an exact search on more secrets than this.
pub(crate) const MOST_SECRETS_FOR_PROOF: u64 = 1500;
/// No budget is enough for an exact search where the number of secrets, squared, times the number
/// of guesses is above this.
pub(crate) const MOST_SIZE_FOR_PROOF: u64 = 4_000_000_000;
/// A search under a budget stores the answers of its secrets if they fit in this much memory.
pub(crate) const BUDGETED_MATRIX_BYTES: u64 = 32 << 20;
/// A search without a budget stores the answers of its secrets if they fit in this much memory.
pub(crate) const UNBUDGETED_MATRIX_BYTES: u64 = 128 << 20;
/// The pairs of a secret and a guess that each round of sampling aims to score.
pub(crate) const SAMPLED_PAIRS_PER_ROUND: usize = 12_000_000;

/// A repair is looked for at a distance only if at most this many guesses are there.
pub(crate) const REPAIR_NEIGHBORS: usize = 5040;
/// The number of guesses that are measured at each distance where not all of them can be.
pub(crate) const QUICK_REPAIR_TRIES: usize = 3;
/// The possible repairs are put in order by how they split a sample of at most this many secrets.
pub(crate) const REPAIR_SAMPLE: usize = 256;
/// On a board of more than `REPAIR_NEIGHBORS` codes, every possible repair is measured only for
/// sets of up to this many secrets.
pub(crate) const THOROUGH_REPAIR_SECRETS: usize = 30;

/// The widths that a move's lookahead may have. A move takes the greatest that fits its budget.
const LOOKAHEAD_WIDTHS: RangeInclusive<u64> = 2..=8;
/// A lookahead scans each secret against each guess about this often, times its width squared.
const LOOKAHEAD_SCANS: u64 = 6;

/// The cost of starting any scan.
const SCAN_START: u64 = 100;
/// Starting and finishing a block costs as much as this many more secrets.
const BLOCK_OVERHEAD_IN_SECRETS: u64 = 4;
/// The cost of preparing one peg of a secret whose answers are not stored.
const PREPARE_PEG: u64 = 2;
/// The cost of preparing one peg under hard rules, where the guesses are also laid out anew for
/// each set.
const PREPARE_PEG_HARD: u64 = 12;
/// Counting the part sizes costs this many scans for the spread.
const SCANS_FOR_SIZES: u64 = 2;
/// The cost of measuring one answer's part for a block of guesses.
const MEASURE_PART: u64 = 10;
/// The cost of one step of finding or applying the symmetries. Each peg takes as many steps as the
/// square of the number of pegs.
const SYMMETRY_STEP: u64 = 8;
/// Testing this many choices for symmetry costs as much as one more peg.
const CHOICES_PER_SYMMETRY_PEG: u64 = 8;
/// The cost of sorting and keeping one choice.
const KEEP_CHOICE: u64 = 32;
/// The cost of splitting a set by a guess, for each secret and for each answer.
const SPLIT_STEP: u64 = 12;

/// The cost of a scan for the spread.
pub(crate) fn of_scan(scan: Scan<'_>) -> u64 {
    let Scan { scorer, pool, secrets } = scan;
    let pegs_to_score = if matches!(secrets, Secrets::Codes(_)) { scorer.pegs as u64 } else { 0 };
    let (secrets, pages) = (scan.secret_count() as u64, scorer.answers().div_ceil(PAGE) as u64);
    let per_block = (secrets + BLOCK_OVERHEAD_IN_SECRETS) * (pages + pegs_to_score);
    let prepare_peg = if scorer.rules.hard() { PREPARE_PEG_HARD } else { PREPARE_PEG };
    SCAN_START + secrets * pegs_to_score * prepare_peg + pool.blocks() as u64 * per_block
}

/// The cost of a scan by mix that scored this many `vectors` of guesses.
pub(crate) fn of_mix_scan(scan: MixScan<'_>, vectors: usize) -> u64 {
    let secrets = scan.secrets.len() as u64;
    let pieces = (2 * scan.mixes.blocks() + 2 * vectors) as u64;
    SCAN_START + (secrets + BLOCK_OVERHEAD_IN_SECRETS) * pieces
}

/// The cost of sifting all mixes against secrets of this many `families`.
pub(crate) fn of_sifting_mixes(scan: MixScan<'_>, families: usize) -> u64 {
    let per_block = (families as u64 + 2 * BLOCK_OVERHEAD_IN_SECRETS) * scan.scorer.pegs as u64;
    SCAN_START + SPLIT_STEP * scan.secrets.len() as u64 + scan.mixes.blocks() as u64 * per_block
}

/// The cost of sifting one block of guesses.
pub(crate) fn of_sifting_guesses(scorer: &Scorer, sieve: &Sieve, mesh: Mesh) -> u64 {
    let (counting, families) = (3 * scorer.pegs * sieve.octets(), sieve.families());
    let sharing = if mesh == Mesh::SizesAndMixes { families * (families + 20) } else { 0 };
    2 * SCAN_START + (counting + sharing) as u64
}

/// The cost of finding a lower bound on the measure of each mix.
pub(crate) fn of_rating_mixes(scan: MixScan<'_>) -> u64 {
    of_mix_scan(scan, 0) + 2 * MEASURE_PART * (scan.mixes.blocks() * scan.scorer.answers()) as u64
}

/// The cost of laying out a set as guesses and, if it `looks_ahead`, of scoring the set against
/// itself.
pub(crate) fn of_laying_out(scorer: &Scorer, secrets: usize, looks_ahead: bool) -> u64 {
    let scoring = if looks_ahead { 2 * of_pass(scorer, secrets, secrets as u64) } else { 0 };
    (secrets * scorer.pegs) as u64 * PREPARE_PEG_HARD + scoring
}

/// The cost of finding the spreads of all parts of one guess, under hard rules.
pub(crate) fn of_part_spreads(secrets: usize) -> u64 {
    (secrets * (1 + secrets.div_ceil(HALF))) as u64
}

/// The cost of ranking the guesses of `scan`, of which `choices` were kept.
pub(crate) fn of_ranking(scan: Scan<'_>, choices: usize) -> u64 {
    let (pegs, choices) = (scan.scorer.pegs as u64, choices as u64);
    let measuring = MEASURE_PART * scan.pool.blocks() as u64 * scan.scorer.answers() as u64;
    let symmetry_steps =
        if choices > 1 { pegs * pegs * (pegs + choices / CHOICES_PER_SYMMETRY_PEG) } else { 0 };
    SCANS_FOR_SIZES * of_scan(scan)
        + measuring
        + SYMMETRY_STEP * symmetry_steps
        + KEEP_CHOICE * choices
}

/// The cost of splitting `secrets` secrets by one guess.
pub(crate) fn of_split(scorer: &Scorer, secrets: usize) -> u64 {
    SPLIT_STEP * (secrets as u64 + scorer.answers() as u64)
}

/// The cost of finding a set of `secrets` in a table.
pub(crate) fn of_look_up(secrets: usize) -> u64 {
    SPLIT_STEP * secrets as u64
}

fn of_pass(scorer: &Scorer, secrets: usize, guesses: u64) -> u64 {
    secrets as u64 * guesses.div_ceil(LANES as u64) * scorer.pegs as u64
}

/// Whether playing every secret to its end by one step is expected to fit [`LOSS_BUDGET`].
pub(crate) fn can_play_out(scorer: &Scorer, secrets: usize, guesses: u64) -> bool {
    LOOKAHEAD_SCANS * of_pass(scorer, secrets, guesses) <= LOSS_BUDGET
}

/// Whether [`CHANCES_BUDGET`] is enough to compare at least some guesses.
pub(crate) fn can_search_chances(scorer: &Scorer, secrets: usize, guesses: u64) -> bool {
    LOOKAHEAD_SCANS * of_pass(scorer, secrets, guesses) <= CHANCES_BUDGET
}

/// The widest lookahead that is expected to fit [`SEARCH_BUDGET`], if any is.
pub(crate) fn affordable_width(scorer: &Scorer, secrets: usize, guesses: u64) -> Option<usize> {
    let scan = of_pass(scorer, secrets, guesses);
    let fits = |width: &u64| LOOKAHEAD_SCANS * width * width * scan <= SEARCH_BUDGET;
    LOOKAHEAD_WIDTHS.rev().find(fits).map(|width| width as usize)
}
