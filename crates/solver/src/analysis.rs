//! The best guesses of a position, and what any other guess would lose.

use mastermind_core::{Clue, Code};

use crate::codes::packed_code::PackedCode;
use crate::fault::Comparison;
use crate::monitor::Cancelled;
use crate::study::{Recommendation, Study, Value};
use crate::{Advice, Basis, Error, Fault, Monitor, Partition, Position, Verdict};

/// Losing the whole chance to win in time weighs as much as losing this many guesses.
const WEIGHT_OF_CHANCE: f64 = 2.0;

/// What a guess is worth in a position. A review would judge it the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub(crate) partition: Partition,
    pub(crate) average: f64,
    pub(crate) loss: f64,
    pub(crate) exact: bool,
    pub(crate) verdict: Verdict,
    pub(crate) fault: Option<Fault>,
    pub(crate) regret: f64,
    pub(crate) repair: Option<Code>,
    is_riskier: bool,
}

/// What a guess loses against the advised one.
pub(crate) struct GuessCost {
    pub loss: Value,
    /// The average number of guesses lost, beyond the loss of the advised guess.
    excess: f64,
    /// The figure that decides the verdict, in guesses: `excess`, or the weighted loss of the
    /// chance to win in time where that is greater.
    pub regret: f64,
    /// Whether the guess breaks fewer codes within the rows left than the advised one.
    is_riskier: bool,
    chance: Option<Fault>,
    is_proven: bool,
}

/// Whether a guess that is worse than good gets a repair, which takes more work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repairing {
    Unwanted,
    Wanted,
}

impl Rating {
    /// The guess, and how it splits the codes.
    pub fn partition(&self) -> &Partition {
        &self.partition
    }

    /// The average number of guesses needed if this one is played and perfect play follows, this
    /// one included.
    pub fn average(&self) -> f64 {
        self.average
    }

    /// How far [`average`](Self::average) is above the lowest average of any guess. Never negative.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// Whether the figures and the verdict are proven, and not estimated.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The verdict on this guess.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why the guess is not a best one, or `None` if it is.
    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }
}

/// The result of [`Position::analyze`].
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    advice: Advice,
    best: Vec<Rating>,
    tried: Vec<Rating>,
}

impl Analysis {
    /// What [`Position::advise`] gives without a plan.
    pub fn advice(&self) -> Advice {
        self.advice
    }

    /// The best guesses. The advised one is first, then come those that keep the best chance of
    /// winning in time, and then the others; each group is sorted by average. Of guesses that
    /// symmetry makes equal, only one is listed.
    pub fn best(&self) -> &[Rating] {
        &self.best
    }

    /// The guesses that were asked about, in their order.
    pub fn tried(&self) -> &[Rating] {
        &self.tried
    }
}

impl Position {
    /// Rates the `top` best guesses, or as many as are worth playing, and each of `tried`.
    ///
    /// ```
    /// use mastermind_core::Rules;
    /// use mastermind_solver::{Monitor, Position};
    ///
    /// let rules = Rules::default();
    /// let tried = [rules.parse_code("6666")?];
    /// let analysis = Position::new(rules, &[])?.analyze(2, &tried, &Monitor::default())?;
    /// assert_eq!(analysis.best()[1].partition().guess().to_string(), "1234");
    /// assert!(analysis.tried()[0].loss() > 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(
        &self,
        top: usize,
        tried: &[Code],
        monitor: &Monitor,
    ) -> Result<Analysis, Error> {
        self.analyze_with(top, tried, Repairing::Unwanted, monitor)
    }

    pub(crate) fn analyze_with(
        &self,
        top: usize,
        tried: &[Code],
        repairing: Repairing,
        monitor: &Monitor,
    ) -> Result<Analysis, Error> {
        self.check_has_codes()?;
        tried.iter().try_for_each(|guess| self.scorer.rules.code(guess.pegs()).map(drop))?;
        Ok(self.study(monitor, |study| {
            let recommended = study.recommend(self.rows_left())?;
            let rate = |study: &mut Study<'_>, guess| {
                study.rate(guess, recommended, self.clues(), repairing)
            };
            let tried = tried.iter().map(|&guess| rate(study, guess)).collect::<Result<_, _>>()?;
            let leaders =
                study.leaders(recommended, top)?.into_iter().map(|guess| self.scorer.unpack(guess));
            let mut best =
                leaders.map(|guess| rate(study, guess)).collect::<Result<Vec<_>, _>>()?;
            if let [_, others @ ..] = &mut best[..] {
                others.sort_by(|a, b| {
                    a.is_riskier.cmp(&b.is_riskier).then(a.loss.total_cmp(&b.loss))
                });
            }
            Ok(Analysis {
                advice: Advice::new(self.scorer.unpack(recommended.guess), recommended.basis),
                best,
                tried,
            })
        })?)
    }
}

impl Study<'_> {
    pub(crate) fn cost(
        &mut self,
        guess: PackedCode,
        recommended: Recommendation,
    ) -> Result<GuessCost, Cancelled> {
        let loss = self.loss(guess)?;
        let excess = (loss.average - self.loss(recommended.guess)?.average).max(0.0);
        let is_proven = loss.exact && recommended.basis == Basis::Proof;
        let usual =
            GuessCost { loss, excess, regret: excess, is_riskier: false, chance: None, is_proven };
        let Some((rows, best)) = recommended.wins else { return Ok(usual) };
        let played = if guess == recommended.guess { Some(best) } else { self.wins(guess, rows)? };
        Ok(match played {
            None => GuessCost { is_proven: false, ..usual },
            Some(played) if played < best => {
                let weight = WEIGHT_OF_CHANCE * (best - played) as f64 / best as f64;
                let (played, best) = (played as u64, best as u64);
                let chance = (weight >= excess).then_some(Fault::Chance { rows, played, best });
                GuessCost { regret: excess.max(weight), is_riskier: true, chance, ..usual }
            }
            // On the last row only the chance to win counts, as no further guess will be played.
            Some(played) if played > best || rows == 1 => {
                GuessCost { excess: 0.0, regret: 0.0, ..usual }
            }
            Some(_) => usual,
        })
    }

    /// Rates `guess` against `recommended`, after the rows `earlier`.
    pub(crate) fn rate(
        &mut self,
        guess: Code,
        recommended: Recommendation,
        earlier: &[Clue],
        repairing: Repairing,
    ) -> Result<Rating, Cancelled> {
        let value = self.value()?;
        let GuessCost { loss, excess, regret, is_riskier, chance, is_proven } =
            self.cost(PackedCode::of(guess), recommended)?;
        let partition = self.position.partition_of(&self.list.codes, guess);
        let verdict = Verdict::of(regret);
        let fault = (verdict > Verdict::Best).then(|| {
            let best = &self
                .position
                .partition_of(&self.list.codes, self.list.scorer.unpack(recommended.guess));
            self.fault(Comparison { earlier, played: &partition, best, excess, chance })
        });
        let needs_repair = repairing == Repairing::Wanted && verdict > Verdict::Good;
        Ok(Rating {
            average: value.average + loss.average,
            loss: loss.average,
            exact: is_proven && partition.is_exact(),
            repair: needs_repair.then(|| self.repair(guess, recommended)).transpose()?,
            partition,
            verdict,
            fault,
            regret,
            is_riskier,
        })
    }
}
