//! Proves the least totals of positions one at a time, for proofs that are too long for one run.

use mastermind_core::{Clue, Code, Rules};

use crate::book::Book;
use crate::search::{Checkpoint, Depth, Search};
use crate::{Error, Monitor, Position};

/// What was proven about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    /// The least total is known.
    Least {
        /// A guess that reaches it.
        guess: Code,
        /// The least total.
        total: u32,
    },
    /// No strategy has a lower total.
    AtLeast(u32),
}

/// Proves positions under one set of rules. Each proof uses the bounds that the earlier ones found.
#[derive(Debug)]
pub struct Prover {
    rules: Rules,
    bounds: Checkpoint,
    uses_sieve: bool,
}

impl Prover {
    /// A prover that keeps up to this many `bytes` of bounds.
    pub fn new(rules: Rules, bytes: usize) -> Self {
        Self { rules, bounds: Checkpoint::with_memory(bytes), uses_sieve: true }
    }

    /// Leaves out the sieve. A proof then takes longer, and checks the sieve.
    pub fn without_sieve(self) -> Self {
        Self { uses_sieve: false, ..self }
    }

    /// Proves that the total after `rows` is at least `goal`. If it is not, or if there is no goal,
    /// proves the least total.
    pub fn prove(&self, rows: &[Clue], goal: Option<u32>) -> Result<Proven, Error> {
        let position = Position::new(self.rules, rows)?;
        let (list, history, monitor) = (
            position.secret_list().ok_or(Error::TooLarge(position.count()))?,
            position.history(),
            Monitor::default(),
        );
        let set = list.everything();
        let mut search = Search::new(&list, None, None, &monitor).resuming_from(&self.bounds);
        if !self.uses_sieve {
            search = search.without_sieve();
        }
        // The book's total only spares the search a loose first limit. Nothing rests on it.
        let known = Book::of(self.rules)
            .and_then(|book| book.look_up(list.members(&set), list.scorer.pegs));
        if let Some(limit) = goal.or(known.map(|entry| entry.total + 1)) {
            let can_beat = search.can_beat(&set, &history, limit).map_err(|_| Error::Cancelled)?;
            if goal.is_some() && !can_beat {
                return Ok(Proven::AtLeast(limit));
            }
        }
        let best = search.best(&set, &history, Depth::UNLIMITED).map_err(|_| Error::Cancelled)?;
        let (guess, total) = best.expect("every set can be broken in unlimited guesses");
        Ok(Proven::Least { guess: list.scorer.unpack(guess), total })
    }
}
