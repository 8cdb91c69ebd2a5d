//! Proven least totals, stored because the search takes too long to repeat for a report.

use mastermind_core::Rules;

use crate::Strategy;

impl Strategy {
    /// The least total under `rules`, where a long proof has settled it.
    pub fn least_total(rules: Rules) -> Option<u64> {
        Some(match (rules.pegs(), rules.colors(), rules.repeats(), rules.hard()) {
            (4, 7, true, false) => 11_228,
            (4, 8, true, false) => 20_471,
            (4, 9, true, false) => 34_666,
            (5, 5, true, false) => 13_496,
            (5, 6, true, false) => 36_721,
            (5, 7, true, false) => 85_645,
            (5, 7, true, true) => 86_270,
            (5, 8, true, false) => 178_292,
            (5, 8, true, true) => 179_929,
            _ => return None,
        })
    }
}
