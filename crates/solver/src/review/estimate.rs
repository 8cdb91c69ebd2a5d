//! The figures of a position that is too large to prove, from the sizes of its parts.

use super::{Step, Value};
use crate::measure::Measure;
use crate::monitor::Cancelled;
use crate::packed_code::PackedCode;
use crate::scorer::Scorer;
use crate::{Basis, Monitor, Position, sampling};

/// Estimates the positions of one game.
#[derive(Default)]
pub(super) struct Estimator {
    /// Found on first use, as it takes a scan that a wholly proven game does not need.
    information: Option<f64>,
    /// The position estimated last. A row that rules nothing out leads to the same one.
    last: Option<Survey>,
}

impl Estimator {
    pub fn step(
        &mut self,
        position: &Position,
        guess: Option<PackedCode>,
        monitor: &Monitor,
    ) -> Result<Step, Cancelled> {
        let information = match self.information {
            Some(known) => known,
            None => *self.information.insert(typical_information(&position.scorer, monitor)?),
        };
        let survey = match self.last.take().filter(|last| last.count == position.count()) {
            Some(same) => same,
            None => Survey::of(position, monitor)?,
        };
        Ok(self.last.insert(survey).estimate(&position.scorer, guess, information))
    }
}

/// A position's secrets, or a sample of them, and its best guess by one step.
struct Survey {
    count: u64,
    secrets: Vec<PackedCode>,
    best: PackedCode,
    basis: Basis,
}

impl Survey {
    fn of(position: &Position, monitor: &Monitor) -> Result<Self, Cancelled> {
        let (count, secret_list) = (position.count(), position.secret_list_or_sample());
        let is_whole = secret_list.codes.len() as u64 == count;
        let (best, basis) = position.one_step(
            is_whole.then_some(&secret_list),
            Measure::EntropyWithBonus,
            monitor,
        )?;
        Ok(Self { count, secrets: secret_list.codes, best, basis })
    }

    fn estimate(&self, scorer: &Scorer, guess: Option<PackedCode>, information: f64) -> Step {
        let Self { count, ref secrets, best, basis } = *self;
        let scale = count as f64 / secrets.len() as f64;
        let value_of = |guess: PackedCode| {
            let sizes = &scorer.part_sizes(secrets, guess)[..scorer.win];
            let rest = sizes.iter().map(|&size| {
                f64::from(size) * typical_average(information, f64::from(size) * scale)
            });
            Value {
                average: 1.0 + rest.sum::<f64>() / secrets.len() as f64,
                exact: sizes.iter().all(|&size| size <= 2),
            }
        };
        let played = guess.map(value_of);
        let mut value = value_of(best);
        value.exact &= basis == Basis::Proof;
        value.average = played.map_or(value.average, |played| played.average.min(value.average));
        Step { best, value, played }
    }
}

/// The nats that a good guess gives: a little more than the best opening, except with few colors,
/// where the color counts are soon known. The constants are fitted to the solver's own games.
fn typical_information(scorer: &Scorer, monitor: &Monitor) -> Result<f64, Cancelled> {
    let with_few_colors = 1.0 / (0.17 + 0.85 / scorer.rules.colors() as f64);
    Ok(with_few_colors.min(1.04 * sampling::opening_information(scorer, monitor)?))
}

/// V of a typical set of this size. It is exact up to two codes. Beyond that, each guess but the
/// last is taken to give the same `information`.
fn typical_average(information: f64, codes: f64) -> f64 {
    if codes <= 2.0 {
        return 0.5 + codes / 2.0;
    }
    (1.0 + codes.ln() / information).max(2.0 - 1.0 / codes)
}
