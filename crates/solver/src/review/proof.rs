//! The exact figures of a position, by a search under a budget.

use super::{Step, Value};
use crate::cost::{MOST_SECRETS_FOR_PROOF, REVIEW_BUDGET};
use crate::monitor::Cancelled;
use crate::packed_code::PackedCode;
use crate::search::{Depth, Search, Stop, within_budget};
use crate::secret_list::SecretList;
use crate::split::Split;
use crate::{Monitor, Position};

/// The candidates of `position`, if a proof on them has a chance.
pub(super) fn provable(position: &Position) -> Option<SecretList> {
    let is_small = position.count() <= MOST_SECRETS_FOR_PROOF;
    is_small.then(|| position.secret_list()).flatten().filter(SecretList::may_be_provable)
}

/// One search for all the positions of a game, so that each gains from what the others cached.
pub(super) struct Prover<'a> {
    secret_list: &'a SecretList,
    search: Search<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(secret_list: &'a SecretList, monitor: &'a Monitor) -> Self {
        Self { secret_list, search: Search::new(secret_list, None, Some(REVIEW_BUDGET), monitor) }
    }

    pub fn renew_budget(&mut self) {
        self.search.renew_budget();
    }

    /// `None` if the budget runs out, or if `position` is earlier in its game than the secrets.
    pub fn step(
        &mut self,
        position: &Position,
        guess: Option<PackedCode>,
    ) -> Result<Option<Step>, Cancelled> {
        if position.count() > self.secret_list.codes.len() as u64 {
            return Ok(None);
        }
        within_budget(self.prove(position, guess))
    }

    /// `position` holds no code that the secrets lack.
    fn prove(&mut self, position: &Position, guess: Option<PackedCode>) -> Result<Step, Stop> {
        let Self { secret_list, search } = self;
        let place = |code| secret_list.codes.partition_point(|&other| other < code) as u32;
        let set: Vec<u32> = position.candidates.codes().map(place).collect();
        let exact =
            |total: u32| Value { average: f64::from(total) / set.len() as f64, exact: true };
        let mut history = position.history();
        let (best, mut total) =
            search.best(&set, &history, Depth::UNLIMITED)?.expect("the depth is free");
        let mut played = None;
        if let Some(guess) = guess {
            let mut split = Split::default();
            secret_list.split(&set, guess, &mut split);
            history.push(guess);
            let mut played_total = set.len() as u32;
            for (_, part) in split.parts() {
                played_total += search.total(part, &history, Depth::UNLIMITED)?;
            }
            // A guess that hard rules forbid can beat the best that they allow.
            total = total.min(played_total);
            played = Some(exact(played_total));
        }
        Ok(Step { best, value: exact(total), played })
    }
}
