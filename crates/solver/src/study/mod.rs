//! One position, measured in one way for the advice, the analysis and the review, which therefore
//! agree with each other.
//!
//! V is the least average number of guesses that the position takes, and Q(g) that average when g
//! is played next. A guess loses Q(g) - V. Where that cannot be proven, the guess and the best one
//! are measured by the same search or formula, so that its error mostly cancels.

#[cfg(test)]
mod accuracy;
mod chances;
mod formula;
mod ranking;
mod repair;
mod rows_left;

use chances::Chances;
use formula::Formula;
pub use repair::{FEW_CODES, colors_in, opening_colors};
pub(crate) use rows_left::Recommendation;

use crate::book::Book;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::codes::symmetry::Symmetry;
use crate::error::MOST_CODES;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::search::{ALWAYS_EXACT, Depth, IMPOSSIBLE, Search, within_budget};
use crate::work::cost::{self, LOSS_BUDGET, SCAN_BUDGET, SEARCH_BUDGET};
use crate::{Basis, Monitor, Position};

/// A number of guesses, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Value {
    pub average: f64,
    pub exact: bool,
}

pub(crate) struct Study<'a> {
    pub position: &'a Position,
    /// The candidates, or a sample where they are too many to list.
    pub list: &'a SecretList,
    set: Vec<u32>,
    history: Vec<PackedCode>,
    symmetry: Symmetry,
    monitor: &'a Monitor,
    /// The searches that can measure a guess here, the finest first. If none fits its budget, the
    /// formula is used.
    evaluators: Vec<Evaluator<'a>>,
    formula: Formula,
    chances: Chances<'a>,
    /// The best guess where the rows left play no part.
    best: PackedCode,
    basis: Basis,
    value: Option<Value>,
}

struct Evaluator<'a> {
    /// The width of the search, or `None` for an exact search.
    width: Option<usize>,
    search: Search<'a>,
    /// The total of the best guess, once it is measured.
    baseline: Option<u32>,
}

impl Position {
    /// Runs `work` on a study of this position, which must have a code that fits.
    pub(crate) fn study<R>(
        &self,
        monitor: &Monitor,
        work: impl FnOnce(&mut Study<'_>) -> Result<R, Cancelled>,
    ) -> Result<R, Cancelled> {
        monitor.check()?;
        let shorter = self.without_uninformative_rows();
        let position = shorter.as_ref().unwrap_or(self);
        let mut list = position.secret_list_or_sample();
        let book = Book::of(self.scorer.rules).filter(|book| book.is_complete());
        let is_provable =
            position.count() <= MOST_CODES && (list.prepare_for_proof() || book.is_some());
        work(&mut Study::new(position, &list, is_provable, monitor)?)
    }
}

impl<'a> Study<'a> {
    fn new(
        position: &'a Position,
        list: &'a SecretList,
        is_provable: bool,
        monitor: &'a Monitor,
    ) -> Result<Self, Cancelled> {
        let (scorer, set) = (&position.scorer, list.everything());
        let book = Book::of(scorer.rules);
        let mut widths = Vec::from_iter(is_provable.then_some(None));
        if position.count() <= MOST_CODES && list.guesses() <= MOST_CODES {
            widths.extend(cost::affordable_width(scorer, set.len(), list.guesses()).map(Some));
            let is_booked = book.is_some() && position.history().is_empty();
            widths.extend(
                (is_booked || cost::can_play_out(scorer, set.len(), list.guesses()))
                    .then_some(Some(1)),
            );
        }
        // After the opening, an incomplete book knows the parts of the best guess alone. A search that
        // used it would make all other guesses look worse than they are.
        let searched_book = book.filter(|book| book.is_complete() || position.history().is_empty());
        let evaluator = |width| {
            let search =
                Search::new(list, width, Some(SEARCH_BUDGET), monitor).with_book(searched_book);
            Evaluator { width, search, baseline: None }
        };
        let mut study = Self {
            position,
            list,
            symmetry: list.symmetry(&set, &position.history()),
            set,
            history: position.history(),
            monitor,
            evaluators: widths.into_iter().map(evaluator).collect(),
            formula: Formula::default(),
            chances: Chances::new(list, &position.history(), monitor),
            best: list.codes[0],
            basis: Basis::Sample,
            value: None,
        };
        study.find_best(book.filter(|book| book.gives_guesses()))?;
        Ok(study)
    }

    fn is_whole(&self) -> bool {
        self.list.codes.len() as u64 == self.position.count()
    }

    /// The budget for measuring by `width`. A complete book leaves nothing that takes long to prove.
    fn budget(&self, width: Option<usize>, usual: u64) -> u64 {
        let is_bounded = Book::of(self.position.scorer.rules).is_some_and(Book::is_complete);
        if is_bounded && width.is_none() { u64::MAX } else { usual }
    }

    fn settle(&mut self, best: PackedCode, basis: Basis, total: u32) {
        let average = f64::from(total) / self.set.len() as f64;
        (self.best, self.basis) = (best, basis);
        self.value = Some(Value { average, exact: basis == Basis::Proof });
    }

    /// Finds the best guess by the strongest method that fits its budget, and drops the evaluators
    /// that ran out of theirs.
    fn find_best(&mut self, book: Option<&Book>) -> Result<(), Cancelled> {
        let (list, monitor) = (self.list, self.monitor);
        if let Some(entry) =
            book.and_then(|book| book.look_up(list.codes.iter().copied(), list.scorer.pegs))
        {
            let basis = if entry.is_proven { Basis::Proof } else { Basis::Lookahead };
            self.settle(entry.guess, basis, entry.total);
            self.evaluators.retain(|evaluator| entry.is_proven || evaluator.width.is_some());
            return Ok(());
        }
        let can_try_all = self.is_whole() && list.guesses() <= MOST_CODES;
        if let Some((member, ties)) = list.separating_member(&self.set, 1).filter(|_| can_try_all) {
            // A guess that separates every code is as good on average, and surer.
            let surest =
                list.best_by(Measure::Parts, &self.set, &self.history, SCAN_BUDGET, monitor)?;
            let surest = surest.filter(|&guess| list.worst_case(guess) <= 1);
            let total = 2 * self.set.len() - 1 + ties;
            self.settle(surest.unwrap_or(member), Basis::Proof, total as u32);
            return Ok(());
        }
        // A width of 1 would only repeat the best guess by one step.
        while let Some(width) =
            self.evaluators.first().map(|first| first.width).filter(|width| *width != Some(1))
        {
            let budget = self.budget(width, SEARCH_BUDGET);
            let Evaluator { search, baseline, .. } = &mut self.evaluators[0];
            search.set_budget(budget);
            if let Some(Some((guess, total))) =
                within_budget(search.best(&self.set, &self.history, Depth::UNLIMITED))?
            {
                *baseline = Some(total);
                self.settle(
                    guess,
                    if width.is_none() { Basis::Proof } else { Basis::Lookahead },
                    total,
                );
                return Ok(());
            }
            self.evaluators.remove(0);
        }
        let whole = self.is_whole().then_some(list);
        (self.best, self.basis) =
            self.position.one_step(whole, Measure::EntropyWithBonus, monitor)?;
        Ok(())
    }

    /// The total of `guess` by the evaluator at `index`, unless that takes too long.
    fn total(&mut self, index: usize, guess: PackedCode) -> Result<Option<u32>, Cancelled> {
        let budget = self.budget(self.evaluators[index].width, LOSS_BUDGET);
        let search = &mut self.evaluators[index].search;
        search.set_budget(budget);
        within_budget(search.total_after(&self.set, &self.history, guess, IMPOSSIBLE))
    }

    /// The total of the best guess by the evaluator at `index`. An evaluator that runs out of
    /// budget is dropped, and the next takes its place.
    fn baseline(&mut self, index: usize) -> Result<Option<u32>, Cancelled> {
        while let Some(evaluator) = self.evaluators.get(index) {
            let known = match (evaluator.width, self.value) {
                (None, Some(value)) => Some((value.average * self.set.len() as f64).round() as u32),
                _ => evaluator.baseline,
            };
            match known.map_or_else(|| self.total(index, self.best), |known| Ok(Some(known)))? {
                Some(total) => return Ok(Some(*self.evaluators[index].baseline.insert(total))),
                None => _ = self.evaluators.remove(index),
            }
        }
        Ok(None)
    }

    /// Whether `guess` is an opening with a proof in the book for each part that a narrow search
    /// would not settle.
    fn is_proven_opening(&self, guess: PackedCode) -> bool {
        let book = Book::of(self.list.scorer.rules).filter(|_| self.history.is_empty());
        let Some(book) = book else { return false };
        let mut split = Split::default();
        self.list.split(&self.set, guess, &mut split);
        split.parts().filter(|(_, part)| part.len() > ALWAYS_EXACT).all(|(_, part)| {
            let entry = book.look_up(self.list.members(part), self.list.scorer.pegs);
            entry.is_some_and(|entry| entry.is_proven)
        })
    }

    fn by_formula(&mut self, guess: PackedCode) -> Result<Value, Cancelled> {
        self.formula.average(self.list, self.position.count(), guess, self.monitor)
    }

    /// V: the least average number of guesses that the position takes.
    pub fn value(&mut self) -> Result<Value, Cancelled> {
        if let Some(value) = self.value {
            return Ok(value);
        }
        let rough = self.by_formula(self.best)?;
        let value = match self.baseline(0)? {
            Some(total) => Value { average: f64::from(total) / self.set.len() as f64, ..rough },
            None => rough,
        };
        Ok(*self.value.insert(Value { exact: value.exact && self.basis == Basis::Proof, ..value }))
    }

    /// The loss of `guess`, Q(`guess`) - V, which is never below 0.
    pub fn loss(&mut self, guess: PackedCode) -> Result<Value, Cancelled> {
        let is_proven = self.value()?.exact;
        // Estimates depend on the order of ties, so the lowest guess of the symmetry class is
        // measured. Equivalent guesses then get the same loss.
        let guess = self.symmetry.lowest(guess);
        let sizes = self.list.scorer.part_sizes(&self.list.codes, guess);
        if guess == self.symmetry.lowest(self.best) {
            return Ok(Value { average: 0.0, exact: is_proven });
        } else if sizes[..self.list.scorer.win].contains(&(self.set.len() as u32)) {
            return Ok(Value { average: 1.0, exact: is_proven });
        }
        let mut index = 0;
        while let Some(baseline) = self.baseline(index)? {
            if let Some(total) = self.total(index, guess)? {
                let average = f64::from(total.saturating_sub(baseline)) / self.set.len() as f64;
                let is_plain = sizes.iter().all(|&size| size <= 2);
                let is_searched_in_full = self.evaluators[index].width.is_none();
                let exact =
                    is_proven && (is_searched_in_full || is_plain || self.is_proven_opening(guess));
                return Ok(Value { average, exact });
            }
            index += 1;
        }
        let (played, best) = (self.by_formula(guess)?, self.by_formula(self.best)?);
        let average = (played.average - best.average).max(0.0);
        Ok(Value { average, exact: is_proven && played.exact && best.exact })
    }
}
