//! Storage in memory.

use std::cell::RefCell;
use std::rc::Rc;

use mastermind_core::Rules;

use crate::{
    Drill, Fields, Flaw, Query, Record, RuleFields, Saved, Slot, Storage, StorageError, Stored,
    Ticket,
};

/// Its clones share their games, as two copies of the program share a database.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Shelf>>);

#[derive(Debug, Default)]
struct Shelf {
    /// The one played last is last.
    games: Vec<Entry>,
    drills: Vec<(Rules, Drill)>,
    rules: Option<Rules>,
}

#[derive(Debug)]
struct Entry {
    stored: Stored,
    is_open: bool,
    loss: Option<f64>,
    is_drilled: bool,
}

impl Entry {
    fn holds(&self, slot: Slot) -> bool {
        self.stored.record.slot().is_some_and(|own| own.to_string() == slot.to_string())
    }

    fn is_in(&self, query: Query) -> bool {
        let game = &self.stored.record.game;
        match query {
            Query::Number(number) => self.stored.ticket.number == number,
            Query::Slot(slot) => self.holds(slot),
            Query::Open => self.is_open,
            Query::Finished => game.outcome().is_some(),
            Query::SameCode(id) => {
                game.secret() == id.game().secret() && are_alike(game.rules(), id.game().rules())
            }
            Query::History(rules) => rules.is_none_or(|rules| are_alike(rules, game.rules())),
            Query::Undrilled(rules) => {
                game.outcome().is_some() && !self.is_drilled && are_alike(rules, game.rules())
            }
            Query::Statistics(rules) => {
                game.outcome().is_some() && have_same_codes(rules, game.rules())
            }
        }
    }
}

fn have_same_codes(a: Rules, b: Rules) -> bool {
    (a.pegs(), a.colors(), a.repeats()) == (b.pegs(), b.colors(), b.repeats())
}

fn are_alike(a: Rules, b: Rules) -> bool {
    have_same_codes(a, b) && (a.guesses(), a.hard()) == (b.guesses(), b.hard())
}

/// `record` as it reads back from its fields.
fn reloaded(record: &Record) -> Result<Record, Flaw> {
    Fields::from(record).replay(RuleFields::from(record.game.rules()).rules()?)
}

impl Storage for MemoryStorage {
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError> {
        let mut record =
            reloaded(record).map_err(|flaw| StorageError::Unusable(flaw.to_string()))?;
        let games = &mut self.0.borrow_mut().games;
        let place = games.iter().position(|entry| match ticket {
            Some(ticket) => entry.is_in(Query::Number(ticket.number)),
            None => record.slot().is_some_and(|slot| entry.holds(slot)),
        });
        let mut saved = Ticket { number: games.len() as i64 + 1, revision: 0 };
        if let Some(place) = place {
            let Stored { ticket: old_ticket, record: old } = &games[place].stored;
            let is_unplayed = old.game.rows().is_empty() && old.game.outcome().is_none();
            let is_same = is_unplayed && old.game.secret() == record.game.secret();
            if !ticket.map_or(is_same, |ticket| ticket == *old_ticket) {
                return Ok(Saved::Behind(old_ticket.number));
            }
            let has_moved = (old.game.rows(), old.game.outcome())
                != (record.game.rows(), record.game.outcome());
            saved = Ticket { revision: old_ticket.revision + i64::from(has_moved), ..*old_ticket };
            record.assisted |= old.assisted;
            record.elapsed = record.elapsed.max(old.elapsed);
            games.remove(place);
        } else if let Some(slot) = record.follows() {
            games.iter_mut().for_each(|entry| entry.is_open &= !entry.holds(slot));
        }
        let is_open = record.is_open();
        games.push(Entry {
            stored: Stored { ticket: saved, record },
            is_open,
            loss: None,
            is_drilled: false,
        });
        Ok(Saved::As(saved))
    }

    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError> {
        let shelf = self.0.borrow();
        let mut found: Vec<_> = shelf.games.iter().filter(|entry| entry.is_in(query)).collect();
        match query {
            Query::History(_) => found.sort_by_key(|entry| entry.stored.ticket.number),
            Query::Statistics(_) => found.reverse(),
            _ => {}
        }
        _ = found.into_iter().rev().all(|entry| each(entry.stored.clone()));
        Ok(())
    }

    fn cached_loss(&mut self, number: i64) -> Option<f64> {
        self.0.borrow().games.iter().find(|entry| entry.is_in(Query::Number(number)))?.loss
    }

    fn cache_loss(&mut self, number: i64, loss: f64) {
        let games = &mut self.0.borrow_mut().games;
        if let Some(entry) = games.iter_mut().find(|entry| entry.is_in(Query::Number(number))) {
            entry.loss = Some(loss);
        }
    }

    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError> {
        let drills = &self.0.borrow().drills;
        Ok(drills
            .iter()
            .filter(|(own, _)| are_alike(*own, rules))
            .map(|(_, drill)| drill.clone())
            .collect())
    }

    fn save_drill(&mut self, rules: Rules, drill: &Drill) -> Result<(), StorageError> {
        let drills = &mut self.0.borrow_mut().drills;
        drills.retain(|(own, known)| !are_alike(*own, rules) || known.rows != drill.rows);
        drills.extend((drill.needed > 0).then(|| (rules, drill.clone())));
        Ok(())
    }

    fn mark_drilled(&mut self, number: i64) -> Result<(), StorageError> {
        let games = &mut self.0.borrow_mut().games;
        games.iter_mut().for_each(|entry| entry.is_drilled |= entry.is_in(Query::Number(number)));
        Ok(())
    }

    fn chosen_rules(&mut self) -> Result<Option<Rules>, StorageError> {
        Ok(self.0.borrow().rules)
    }

    fn choose_rules(&mut self, rules: Rules) -> Result<(), StorageError> {
        self.0.borrow_mut().rules = Some(rules);
        Ok(())
    }
}
