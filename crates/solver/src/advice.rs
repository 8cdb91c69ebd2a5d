//! The next guess: the strongest play that fits a budget of counted work.

use mastermind_core::Code;

use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::error::MOST_CODES;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::one_step::sampling;
use crate::work::cost::{
    BUDGETED_MATRIX_BYTES, MOST_SECRETS_FOR_PROOF, MOST_SIZE_FOR_PROOF, SCAN_BUDGET,
};
use crate::{Error, Method, Monitor, Plan, Position, Strategy};

/// How a guess was found, from the strongest way to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// No guess is better.
    Proof,
    /// The guess is the best of the most promising ones, each played to the end.
    Lookahead,
    /// The guess is the best of all guesses by a one-step measure.
    OneStep,
    /// The guess is the best of many by a one-step measure, which is taken on a sample of the codes
    /// where they are many.
    Sample,
}

/// A recommended guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    guess: Code,
    basis: Basis,
}

impl Advice {
    pub(crate) fn new(guess: Code, basis: Basis) -> Self {
        Self { guess, basis }
    }

    /// The code to play.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// How the guess was found.
    pub fn basis(self) -> Basis {
        self.basis
    }

    /// Whether the guess is proven to be a best one.
    pub fn is_exact(self) -> bool {
        self.basis == Basis::Proof
    }
}

impl Position {
    /// The next guess by `plan`, or without one the strongest play that fits a move's budget. The
    /// strongest play has the best chance of winning within the rows left, and among such guesses
    /// the lowest average.
    ///
    /// The budget is counted work, so the answer is the same on every machine. Only
    /// [`Method::Optimal`], and [`Method::Lookahead`] with a width or a depth, work without a
    /// budget.
    ///
    /// Cancelled work gives [`Error::Cancelled`]. Only a search without a budget that has already
    /// found a strategy returns its guess instead, as unproven.
    pub fn advise(&self, plan: Option<Plan>, monitor: &Monitor) -> Result<Advice, Error> {
        self.check_has_codes()?;
        monitor.check()?;
        let (code, basis) = match plan {
            Some(plan) if plan.is_unbounded() => self.planned(self.secret_list(), plan, monitor)?,
            _ => match plan.and_then(|plan| plan.method.measure()) {
                Some(measure) => self.one_step(self.secret_list().as_ref(), measure, monitor)?,
                None => {
                    let recommended =
                        self.study(monitor, |study| study.recommend(self.rows_left()))?;
                    (recommended.guess, recommended.basis)
                }
            },
        };
        Ok(Advice { guess: self.scorer.unpack(code), basis })
    }

    /// The most codes that can remain after `guess`, or `None` where they are too many to list.
    pub fn worst_case(&self, guess: Code) -> Option<u64> {
        let guess = PackedCode::of(self.scorer.rules.code(guess.pegs()).ok()?);
        Some(self.secret_list()?.worst_case(guess).into())
    }

    /// The candidates, or an even sample where they are too many to list.
    pub(crate) fn secret_list_or_sample(&self) -> SecretList {
        self.secret_list().unwrap_or_else(|| SecretList::new(self.scorer, self.sample().to_vec()))
    }

    /// The candidates, if they are few enough to list.
    pub(crate) fn secret_list(&self) -> Option<SecretList> {
        (self.count() <= MOST_CODES).then(|| SecretList::new(self.scorer, self.candidates.list()))
    }

    fn planned(
        &self,
        secret_list: Option<SecretList>,
        plan: Plan,
        monitor: &Monitor,
    ) -> Result<(PackedCode, Basis), Error> {
        let too_large = Error::TooLarge(self.scorer.rules.code_count());
        let secret_list = secret_list.ok_or(too_large.clone())?;
        if secret_list.guesses() > MOST_CODES {
            let (guess, basis) =
                self.one_step(Some(&secret_list), Measure::EntropyWithBonus, monitor)?;
            // A guess proven by one step leaves parts of at most two, which take that many guesses.
            let rest = secret_list.worst_case(guess);
            return match plan.depth_after(self.history().len()).guesses() {
                depth if basis == Basis::Proof && depth > rest => Ok((guess, basis)),
                0 | 1 => Err(Error::NoStrategy(plan.max_depth.unwrap_or_default())),
                _ => Err(too_large),
            };
        }
        let strategy = Strategy::for_secrets(secret_list, &self.history(), None, plan, monitor)?;
        let basis = if strategy.is_proven() { Basis::Proof } else { Basis::Lookahead };
        Ok((PackedCode::of(strategy.root().guess()), basis))
    }

    pub(crate) fn one_step(
        &self,
        secret_list: Option<&SecretList>,
        measure: Measure,
        monitor: &Monitor,
    ) -> Result<(PackedCode, Basis), Cancelled> {
        monitor.check()?;
        let Some(secret_list) = secret_list else {
            return Ok((sampling::best_guesses(self, measure, 1, monitor)?[0], Basis::Sample));
        };
        let set = secret_list.everything();
        if let Some((guess, _)) =
            secret_list.separating_member(&set, usize::from(measure == Measure::EntropyWithBonus))
        {
            return Ok((guess, Basis::Proof));
        }
        let best = if secret_list.guesses() <= MOST_CODES {
            secret_list.best_by(measure, &set, &self.history(), SCAN_BUDGET, monitor)?
        } else {
            None
        };
        let (guess, basis) = match best {
            Some(guess) => (guess, Basis::OneStep),
            None => (sampling::best_guesses(self, measure, 1, monitor)?[0], Basis::Sample),
        };
        // No candidate separates all the others, so the total is at least twice the size of the
        // set. A guess whose spread reaches that size has exactly that total.
        let sizes = self.scorer.part_sizes(&secret_list.codes, guess);
        let spread =
            sizes.iter().filter(|&&size| size > 0).count() + sizes[self.scorer.win] as usize;
        Ok((guess, if spread >= set.len() { Basis::Proof } else { basis }))
    }
}

impl Plan {
    fn is_unbounded(self) -> bool {
        let is_specific = self.width.is_some() || self.max_depth.is_some();
        self.method == Method::Optimal || (self.method == Method::Lookahead && is_specific)
    }
}

impl SecretList {
    /// The most secrets that `guess` can leave.
    pub(crate) fn worst_case(&self, guess: PackedCode) -> u32 {
        self.scorer.part_sizes(&self.codes, guess)[..self.scorer.win]
            .iter()
            .copied()
            .max()
            .unwrap_or(0)
    }

    /// The number of guesses to consider for all the secrets, before symmetry.
    pub(crate) fn guesses(&self) -> u64 {
        if self.scorer.rules.hard() {
            return self.codes.len() as u64;
        }
        Self::guess_count(&self.scorer, Colors::used_by(self.codes.iter().copied()))
    }

    /// Says whether an exact search may fit a budget, and if so stores the answers that it will
    /// read.
    pub(crate) fn prepare_for_proof(&mut self) -> bool {
        let (secrets, guesses) = (self.codes.len() as u64, self.guesses());
        let has_chance = secrets <= MOST_SECRETS_FOR_PROOF
            && guesses <= MOST_CODES
            && secrets * guesses <= BUDGETED_MATRIX_BYTES
            && secrets * secrets * guesses <= MOST_SIZE_FOR_PROOF;
        if has_chance {
            self.store_answers(BUDGETED_MATRIX_BYTES);
        }
        has_chance
    }
}
