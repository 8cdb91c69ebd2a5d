//! The next guess: the strongest play that fits a budget of counted work.

use mastermind_core::Code;

use crate::error::MOST_CODES;
use crate::field::Field;
use crate::measure::Measure;
use crate::monitor::Cancelled;
use crate::search::{Depth, Search, within_budget};
use crate::word::{Colors, Word};
use crate::{Error, Method, Monitor, Plan, Position, Strategy, sampling};

/// The work, in the units of `Matchup::work`, for each search that a move attempts.
pub(crate) const SEARCH_BUDGET: u64 = 120_000_000;
/// The work for trying every guess once. All threads share it.
const SCAN_BUDGET: u64 = 500_000_000;
/// A search under a budget stores the answers of its secrets if they fit in this much memory.
const MATRIX_BYTES: u64 = 32 << 20;
/// No budget is enough for an exact search on more secrets than this.
const MOST_SECRETS_FOR_PROOF: u64 = 1500;

/// The secrets that stand for a set too large to list.
const SAMPLE: usize = 20_000;

/// How a guess was found, from the strongest way to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// No guess leads to a lower average.
    Proof,
    /// It is the best of the most promising guesses, each played to the end.
    Lookahead,
    /// It is the best of all guesses by a one-step measure.
    OneStep,
    /// It is the best of many guesses by a one-step measure, on a sample where codes are many.
    Sample,
}

/// A recommended guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    guess: Code,
    basis: Basis,
}

impl Advice {
    /// The code to play.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// How it was found.
    pub fn basis(self) -> Basis {
        self.basis
    }

    /// Whether the guess is proven to be a best one.
    pub fn is_exact(self) -> bool {
        self.basis == Basis::Proof
    }
}

impl Position {
    /// The next guess by `plan`, or without one the strongest play that fits a move's budget.
    ///
    /// The budget is counted work, so the answer is the same on every machine. Only
    /// [`Method::Optimal`], and [`Method::Lookahead`] with a width or a depth, work without one.
    ///
    /// Cancelled work gives [`Error::Cancelled`]. Only a search without a budget that has already
    /// found a strategy returns its guess instead, as unproven.
    pub fn advise(&self, plan: Option<Plan>, monitor: &Monitor) -> Result<Advice, Error> {
        self.check_has_codes()?;
        monitor.check()?;
        let field = self.field();
        let (word, basis) = match plan {
            Some(plan) if plan.is_unbounded() => self.planned(field, plan, monitor)?,
            _ => match plan.and_then(|plan| plan.method.measure()) {
                Some(measure) => self.one_step(field.as_ref(), measure, monitor)?,
                None => self.strongest(field, monitor)?,
            },
        };
        Ok(Advice { guess: self.board.code(word), basis })
    }

    /// The most codes that can remain after `guess`, or `None` where they are too many to list.
    pub fn worst_case(&self, guess: Code) -> Option<u64> {
        let guess = Word::of(self.board.rules.code(guess.pegs()).ok()?);
        Some(self.field()?.worst_case(guess).into())
    }

    /// The candidates, or an even sample where they are too many to list.
    pub(crate) fn field_or_sample(&self) -> Field {
        self.field().unwrap_or_else(|| {
            Field::new(self.board, self.candidates.sample(SAMPLE, &mut self.dice()))
        })
    }

    /// The candidates, if they are few enough to list.
    pub(crate) fn field(&self) -> Option<Field> {
        (self.count() <= MOST_CODES)
            .then(|| Field::new(self.board, self.candidates.words().collect()))
    }

    fn planned(
        &self,
        field: Option<Field>,
        plan: Plan,
        monitor: &Monitor,
    ) -> Result<(Word, Basis), Error> {
        let too_large = Error::TooLarge(self.board.rules.code_count());
        let field = field.ok_or(too_large.clone())?;
        if field.guesses() > MOST_CODES {
            let (guess, basis) = self.one_step(Some(&field), Measure::Promise, monitor)?;
            // A guess proven by one step leaves parts of at most two, which take that many guesses.
            let rest = field.worst_case(guess);
            return match plan.depth_after(self.history().len()).guesses() {
                depth if basis == Basis::Proof && depth > rest => Ok((guess, basis)),
                0 | 1 => Err(Error::NoStrategy(plan.max_depth.unwrap_or_default())),
                _ => Err(too_large),
            };
        }
        let strategy = Strategy::for_field(field, &self.history(), plan, monitor)?;
        let basis = if strategy.is_proven() { Basis::Proof } else { Basis::Lookahead };
        Ok((Word::of(strategy.root().guess()), basis))
    }

    fn strongest(
        &self,
        mut field: Option<Field>,
        monitor: &Monitor,
    ) -> Result<(Word, Basis), Cancelled> {
        if let Some(field) = field.as_mut().filter(|field| field.guesses() <= MOST_CODES) {
            let (set, history) = (field.everything(), self.history());
            if let Some((member, _)) = field.separating_member(&set, 1) {
                // A guess that separates every code is as good on average, and surer.
                let surest = field.best_by(Measure::Parts, &set, &history, SCAN_BUDGET, monitor)?;
                let surest = surest.filter(|&guess| field.worst_case(guess) <= 1);
                return Ok((surest.unwrap_or(member), Basis::Proof));
            }
            let mut attempts = Vec::new();
            if field.prepare_for_proof() {
                attempts.push((None, Basis::Proof));
            }
            // A lookahead scans each secret against each guess about this often.
            let scans = |width: u64| 6 * width * width;
            let scan = set.len() as u64 * field.guesses().div_ceil(64) * self.board.pegs as u64;
            if let Some(width) = (2..=8).rev().find(|&width| scans(width) * scan <= SEARCH_BUDGET) {
                attempts.push((Some(width as usize), Basis::Lookahead));
            }
            for (width, basis) in attempts {
                let mut search = Search::new(field, width, Some(SEARCH_BUDGET), monitor);
                let best = within_budget(search.best(&set, &history, Depth::UNLIMITED))?;
                if let Some((guess, _)) = best.flatten() {
                    return Ok((guess, basis));
                }
            }
        }
        self.one_step(field.as_ref(), Measure::Promise, monitor)
    }

    pub(crate) fn one_step(
        &self,
        field: Option<&Field>,
        measure: Measure,
        monitor: &Monitor,
    ) -> Result<(Word, Basis), Cancelled> {
        monitor.check()?;
        let Some(field) = field else {
            return Ok((sampling::best_guess(self, measure, monitor)?, Basis::Sample));
        };
        let set = field.everything();
        if let Some((guess, _)) =
            field.separating_member(&set, usize::from(measure == Measure::Promise))
        {
            return Ok((guess, Basis::Proof));
        }
        let best = if field.guesses() <= MOST_CODES {
            field.best_by(measure, &set, &self.history(), SCAN_BUDGET, monitor)?
        } else {
            None
        };
        let (guess, basis) = match best {
            Some(guess) => (guess, Basis::OneStep),
            None => (sampling::best_guess(self, measure, monitor)?, Basis::Sample),
        };
        // No candidate separates all the others, so a total of twice the set cannot be beaten.
        let sizes = self.board.part_sizes(&field.words, guess);
        let spread =
            sizes.iter().filter(|&&size| size > 0).count() + sizes[self.board.win] as usize;
        Ok((guess, if spread >= set.len() { Basis::Proof } else { basis }))
    }
}

impl Plan {
    fn is_unbounded(self) -> bool {
        let is_specific = self.width.is_some() || self.max_depth.is_some();
        self.method == Method::Optimal || (self.method == Method::Lookahead && is_specific)
    }
}

impl Field {
    /// The most secrets that `guess` can leave.
    fn worst_case(&self, guess: Word) -> u32 {
        self.board.part_sizes(&self.words, guess)[..self.board.win]
            .iter()
            .copied()
            .max()
            .unwrap_or(0)
    }

    /// The number of guesses to consider for all the secrets, before symmetry.
    pub(crate) fn guesses(&self) -> u64 {
        if self.board.rules.hard() {
            return self.words.len() as u64;
        }
        Self::guess_count(&self.board, Colors::used_by(self.words.iter().copied()))
    }

    /// Says whether an exact search has a chance within a budget, and if so gets ready for one.
    pub(crate) fn prepare_for_proof(&mut self) -> bool {
        let (secrets, guesses) = (self.words.len() as u64, self.guesses());
        let has_chance = secrets <= MOST_SECRETS_FOR_PROOF
            && guesses <= MOST_CODES
            && secrets * guesses <= MATRIX_BYTES;
        if has_chance {
            self.store_answers(MATRIX_BYTES);
        }
        has_chance
    }
}
