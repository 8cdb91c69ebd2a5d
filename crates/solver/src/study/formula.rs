//! The figures of a position that is too large to search, from the sizes of its parts.

use super::Value;
use crate::Monitor;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::codes::secret_list::SecretList;
use crate::monitor::Cancelled;
use crate::one_step::sampling;

#[derive(Default)]
pub(super) struct Formula {
    /// The result of `typical_information`. It is computed on first use, as that takes a scan.
    information: Option<f64>,
}

impl Formula {
    /// The average number of guesses from `guess` on, where `list` stands for `count` codes.
    pub fn average(
        &mut self,
        list: &SecretList,
        count: u64,
        guess: PackedCode,
        monitor: &Monitor,
    ) -> Result<Value, Cancelled> {
        let information = match self.information {
            Some(known) => known,
            None => *self.information.insert(typical_information(&list.scorer, monitor)?),
        };
        let (secrets, scorer) = (list.codes.len() as f64, &list.scorer);
        let sizes = &scorer.part_sizes(&list.codes, guess)[..scorer.win];
        let total = |&size: &u32| {
            f64::from(size) * typical_average(information, f64::from(size) * count as f64 / secrets)
        };
        let average = 1.0 + sizes.iter().map(total).sum::<f64>() / secrets;
        // Logarithms differ between platforms in their last bits. Rounding keeps that from changing
        // a verdict.
        Ok(Value {
            average: (average * ROUNDING).round() / ROUNDING,
            exact: sizes.iter().all(|&size| size <= 2),
        })
    }
}

const ROUNDING: f64 = (1u64 << 40) as f64;

/// The information, in nats, that a good guess gives: a little more than the best opening, except
/// with few colors, where the color counts are soon known. The constants are fitted to the solver's
/// own games.
fn typical_information(scorer: &Scorer, monitor: &Monitor) -> Result<f64, Cancelled> {
    let with_few_colors = 1.0 / (0.17 + 0.85 / scorer.rules.colors() as f64);
    Ok(with_few_colors.min(1.04 * sampling::opening_information(scorer, monitor)?))
}

/// The least average number of guesses for a typical set of `codes` codes. The result is exact up
/// to two codes. Beyond that, each guess but the last is taken to give the same `information`.
fn typical_average(information: f64, codes: f64) -> f64 {
    if codes <= 2.0 {
        return 0.5 + codes / 2.0;
    }
    (1.0 + codes.ln() / information).max(2.0 - 1.0 / codes)
}
