//! Storage in memory. The browser mirrors it in a store of its own.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mastermind_core::Rules;

use crate::export::Portable;
use crate::{Drill, Query, Record, Saved, Slot, Storage, StorageError, Stored, Ticket};

/// Its clones share their games, as two copies of the program share a database.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    shelf: Rc<RefCell<Shelf>>,
    guard: Option<Guard>,
}

/// Takes a query, and whether that is for one game which is in memory.
type Guard = Rc<dyn Fn(Query, bool) -> Result<(), StorageError>>;

impl std::fmt::Debug for MemoryStorage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.shelf.fmt(f)
    }
}

#[derive(Debug, Default)]
struct Shelf {
    games: BTreeMap<i64, Shelved>,
    /// The numbers of the games that the mirror has yet to take.
    changed: BTreeSet<i64>,
    /// The highest number and the highest `touched`, also of games that only the mirror has.
    counters: (i64, i64),
    drills: Vec<(Rules, Drill)>,
    rules: Option<Rules>,
}

#[derive(Clone, Debug)]
pub struct Shelved {
    pub stored: Stored,
    /// Rises across all games with each save.
    pub touched: i64,
    pub is_open: bool,
    pub loss: Option<f64>,
    pub is_drilled: bool,
}

impl MemoryStorage {
    /// Where the memory holds only part of the games, `guard` refuses the queries that need more.
    pub fn guarded(
        self,
        guard: impl Fn(Query, bool) -> Result<(), StorageError> + 'static,
    ) -> Self {
        Self { guard: Some(Rc::new(guard)), ..self }
    }

    /// Takes a game from the mirror.
    pub fn put(&self, game: Shelved) {
        self.shelf.borrow_mut().games.insert(game.stored.ticket.number, game);
    }

    pub fn take_changed(&self) -> Vec<Shelved> {
        let shelf = &mut *self.shelf.borrow_mut();
        std::mem::take(&mut shelf.changed)
            .iter()
            .map(|number| shelf.games[number].clone())
            .collect()
    }

    pub fn counters(&self) -> (i64, i64) {
        self.shelf.borrow().counters
    }

    pub fn raise_counters(&self, (number, touched): (i64, i64)) {
        let counters = &mut self.shelf.borrow_mut().counters;
        *counters = (counters.0.max(number), counters.1.max(touched));
    }

    pub fn all_drills(&self) -> Vec<(Rules, Drill)> {
        self.shelf.borrow().drills.clone()
    }

    pub fn set_drills(&self, drills: Vec<(Rules, Drill)>) {
        self.shelf.borrow_mut().drills = drills;
    }
}

impl Shelf {
    fn change(&mut self, number: i64, change: impl FnOnce(&mut Shelved)) {
        if let Some(game) = self.games.get_mut(&number) {
            change(game);
            self.changed.insert(number);
        }
    }

    fn number_in(&self, slot: Slot) -> Option<i64> {
        self.games.iter().find(|(_, game)| game.holds(slot)).map(|(number, _)| *number)
    }
}

impl Shelved {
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
            Query::History(None) => true,
            Query::History(Some(rules)) if self.stored.record.mode.is_puzzle() => {
                have_same_codes(rules, game.rules())
            }
            Query::History(Some(rules)) => are_alike(rules, game.rules()),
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

impl Storage for MemoryStorage {
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError> {
        let reloaded = Portable::from(record).replay();
        let mut record = reloaded.map_err(|flaw| StorageError::Unusable(flaw.to_string()))?;
        let shelf = &mut *self.shelf.borrow_mut();
        let number = ticket.map(|ticket| ticket.number).or_else(|| shelf.number_in(record.slot()?));
        let mut saved = Ticket { number: shelf.counters.0 + 1, revision: 0 };
        if let Some(old) = number.and_then(|number| shelf.games.get(&number)) {
            let Stored { ticket: old_ticket, record: old } = &old.stored;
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
        } else if let Some(earlier) = record.follows().and_then(|slot| shelf.number_in(slot)) {
            shelf.change(earlier, |game| game.is_open = false);
        }
        shelf.counters = (shelf.counters.0.max(saved.number), shelf.counters.1 + 1);
        let (touched, is_open, stored) =
            (shelf.counters.1, record.is_open(), Stored { ticket: saved, record });
        shelf.games.insert(
            saved.number,
            Shelved { stored, touched, is_open, loss: None, is_drilled: false },
        );
        shelf.changed.insert(saved.number);
        Ok(Saved::As(saved))
    }

    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError> {
        let shelf = self.shelf.borrow();
        if let Some(guard) = &self.guard {
            guard(
                query,
                matches!(query, Query::Number(number) if shelf.games.contains_key(&number)),
            )?;
        }
        let mut found: Vec<_> = shelf.games.values().filter(|entry| entry.is_in(query)).collect();
        if !matches!(query, Query::History(_)) {
            let order = if matches!(query, Query::Statistics(_)) { -1 } else { 1 };
            found.sort_unstable_by_key(|entry| (order * entry.touched, entry.stored.ticket.number));
        }
        for entry in found.into_iter().rev() {
            if !each(entry.stored.clone()) {
                break;
            }
        }
        Ok(())
    }

    fn cached_loss(&mut self, number: i64) -> Option<f64> {
        self.shelf.borrow().games.get(&number)?.loss
    }

    fn cache_loss(&mut self, number: i64, loss: f64) {
        self.shelf.borrow_mut().change(number, |game| game.loss = Some(loss));
    }

    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError> {
        let drills = &self.shelf.borrow().drills;
        Ok(drills
            .iter()
            .filter(|(own, _)| are_alike(*own, rules))
            .map(|(_, drill)| drill.clone())
            .collect())
    }

    fn save_drill(&mut self, rules: Rules, drill: &Drill) -> Result<(), StorageError> {
        let drills = &mut self.shelf.borrow_mut().drills;
        drills.retain(|(own, known)| !are_alike(*own, rules) || known.rows != drill.rows);
        drills.extend((drill.needed > 0).then(|| (rules, drill.clone())));
        Ok(())
    }

    fn mark_drilled(&mut self, number: i64) -> Result<(), StorageError> {
        self.shelf.borrow_mut().change(number, |game| game.is_drilled = true);
        Ok(())
    }

    fn chosen_rules(&mut self) -> Result<Option<Rules>, StorageError> {
        Ok(self.shelf.borrow().rules)
    }

    fn choose_rules(&mut self, rules: Rules) -> Result<(), StorageError> {
        self.shelf.borrow_mut().rules = Some(rules);
        Ok(())
    }
}
