//! Storage in memory. The browser keeps a lasting copy in a store of its own, which is called the
//! mirror here.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use mastermind_core::Rules;
use mastermind_core::internal::{BoardKey, RuleKey};

use super::export::RecordFields;
use super::save_rule::{self, Write};
use super::{
    Drill, Fields, GameLoss, Memo, Preferences, Query, Record, Saved, Storage, StorageError,
    Stored, Ticket, Transaction,
};
use crate::modes::Slot;

/// A storage whose clones share their games, as two copies of the program share a database.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    contents: Rc<RefCell<Contents>>,
}

#[derive(Debug, Default)]
struct Contents {
    games: BTreeMap<i64, GameRow>,
    /// The number of the game that took each slot last. This index exists because a streak or a
    /// calendar looks up many slots.
    slots: HashMap<Slot, i64>,
    /// The earlier state of each changed game, or `None` for a new game. It is kept because the mirror
    /// may yet fail to store the change.
    before: BTreeMap<i64, Option<GameRow>>,
    deleted: BTreeSet<i64>,
    counters_before: (i64, i64),
    /// The highest game number and the highest `touched`, also counting games that only the mirror has.
    counters: (i64, i64),
    notes: Notes,
    /// The notes as they were before a deletion that the mirror may yet fail to store.
    notes_before: Option<Notes>,
    preferences: Preferences,
}

/// What is kept beside the games, and is deleted with them.
#[derive(Clone, Debug, Default)]
struct Notes {
    drills: Vec<(Rules, Drill)>,
    /// A deleted memo stays as an empty text, so that the mirror overwrites its own copy.
    memos: BTreeMap<Memo, String>,
}

#[derive(Clone, Debug)]
pub struct GameRow {
    pub stored: Stored,
    /// A counter, shared by all games, that rises with each save and so orders the games by their last save.
    pub touched: i64,
    pub is_open: bool,
    pub loss: Option<GameLoss>,
    pub is_drilled: bool,
}

impl MemoryStorage {
    /// Loads a game from the mirror, without counting it as a change.
    pub fn load_from_mirror(&self, game: GameRow) {
        self.contents.borrow_mut().insert(game);
    }

    /// Notes that the mirror has a game as deleted, without counting that as a change.
    pub fn load_deletion_from_mirror(&self, number: i64) {
        let contents = &mut *self.contents.borrow_mut();
        contents.games.remove(&number);
        contents.deleted.insert(number);
    }

    /// Starts a new set of changes. Call this once all earlier changes are safe in the mirror.
    pub fn begin_changes(&self) {
        let contents = &mut *self.contents.borrow_mut();
        contents.before.clear();
        contents.notes_before = None;
        contents.counters_before = contents.counters;
    }

    /// The number of each changed game, with the game as it is now, or with `None` if it is deleted.
    pub fn changes(&self) -> Vec<(i64, Option<GameRow>)> {
        let contents = self.contents.borrow();
        contents
            .before
            .keys()
            .map(|&number| (number, contents.games.get(&number).cloned()))
            .collect()
    }

    pub fn is_deleted(&self, number: i64) -> bool {
        self.contents.borrow().deleted.contains(&number)
    }

    /// Undoes the changes since `begin_changes`, so that the games match the mirror again. Returns the
    /// changed records that are lost by this.
    pub fn undo_changes(&self) -> Vec<Record> {
        let contents = &mut *self.contents.borrow_mut();
        contents.counters = contents.counters_before;
        if let Some(notes) = contents.notes_before.take() {
            contents.notes = notes;
        }
        let mut undone = Vec::new();
        for (number, before) in std::mem::take(&mut contents.before) {
            contents.deleted.remove(&number);
            let changed = contents.games.remove(&number).map(|game| game.stored.record);
            undone.extend(changed.filter(|changed| {
                before.as_ref().is_none_or(|before| before.stored.record != *changed)
            }));
            contents.games.extend(before.map(|game| (number, game)));
        }
        undone
    }

    pub fn counters(&self) -> (i64, i64) {
        self.contents.borrow().counters
    }

    pub fn raise_counters(&self, (number, touched): (i64, i64)) {
        let counters = &mut self.contents.borrow_mut().counters;
        *counters = (counters.0.max(number), counters.1.max(touched));
    }

    pub fn memos(&self) -> BTreeMap<Memo, String> {
        self.contents.borrow().notes.memos.clone()
    }

    pub fn all_drills(&self) -> Vec<(Rules, Drill)> {
        self.contents.borrow().notes.drills.clone()
    }

    pub fn set_drills(&self, drills: Vec<(Rules, Drill)>) {
        self.contents.borrow_mut().notes.drills = drills;
    }
}

impl Contents {
    fn insert(&mut self, game: GameRow) -> Option<GameRow> {
        let Stored { ticket, record } = &game.stored;
        self.slots.extend(record.slot().map(|slot| (slot, ticket.number)));
        self.games.insert(ticket.number, game)
    }

    fn store(&mut self, game: GameRow) {
        let number = game.stored.ticket.number;
        let old = self.insert(game);
        self.before.entry(number).or_insert(old);
    }

    fn remember_notes(&mut self) {
        self.notes_before.get_or_insert_with(|| self.notes.clone());
    }

    fn delete(&mut self, number: i64) {
        if self.deleted.insert(number) {
            let old = self.games.remove(&number);
            self.before.entry(number).or_insert(old);
        }
    }

    fn change(&mut self, number: i64, change: impl FnOnce(&mut GameRow)) {
        if let Some(mut game) = self.games.get(&number).cloned() {
            change(&mut game);
            self.store(game);
        }
    }

    fn next_touch(&mut self) -> i64 {
        self.counters.1 += 1;
        self.counters.1
    }

    fn add(&mut self, record: Record) -> Saved {
        if let Some(earlier) = record.mode.follows().and_then(|slot| self.number_in(&slot)) {
            self.change(earlier, |game| game.is_open = false);
        }
        self.counters.0 += 1;
        let ticket = Ticket { number: self.counters.0, revision: 0 };
        let (touched, is_open) = (self.next_touch(), record.is_open());
        let stored = Stored { ticket, record };
        self.store(GameRow { stored, touched, is_open, loss: None, is_drilled: false });
        Saved::As(ticket)
    }

    fn replace(&mut self, Stored { ticket, record }: Stored) -> Saved {
        let touched = self.next_touch();
        self.change(ticket.number, |game| {
            // A game keeps the symbols that it was first stored with.
            let kept = Fields::from(&record).replay(game.stored.record.game.rules());
            game.is_open &= record.is_open();
            (game.stored, game.touched) =
                (Stored { ticket, record: kept.unwrap_or(record) }, touched);
        });
        Saved::As(ticket)
    }

    fn number_in(&self, slot: &Slot) -> Option<i64> {
        // The slot's game may have been undone since, and its number given to another game.
        self.slots
            .get(slot)
            .copied()
            .filter(|number| self.games.get(number).is_some_and(|game| game.holds(slot)))
    }
}

impl GameRow {
    fn holds(&self, slot: &Slot) -> bool {
        self.stored.record.slot().as_ref() == Some(slot)
    }

    fn is_in(&self, query: &Query) -> bool {
        let game = &self.stored.record.game;
        match *query {
            Query::Number(number) => self.stored.ticket.number == number,
            Query::Slot(ref slot) => self.holds(slot),
            Query::Open => self.is_open,
            Query::Finished => game.outcome().is_some(),
            Query::Started(time) => self.stored.record.started.as_second() == time.as_second(),
            Query::SameCode(id) => {
                game.secret() == id.game().secret() && are_alike(game.rules(), id.game().rules())
            }
            Query::Mode(name) => self.stored.record.mode.name() == name,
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
    BoardKey::of(a) == BoardKey::of(b)
}

fn are_alike(a: Rules, b: Rules) -> bool {
    RuleKey::of(a) == RuleKey::of(b)
}

impl Storage for MemoryStorage {
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError> {
        let reloaded = RecordFields::from(record).replay();
        let record = reloaded.map_err(|flaw| StorageError::Unusable(flaw.to_string()))?;
        let contents = &mut *self.contents.borrow_mut();
        let number =
            ticket.map(|ticket| ticket.number).or_else(|| contents.number_in(&record.slot()?));
        let holder = number.and_then(|number| contents.games.get(&number)).map(|game| &game.stored);
        Ok(match save_rule::decide(&record, ticket, holder) {
            Write::Add => contents.add(record),
            Write::Replace(stored) => contents.replace(*stored),
            Write::Refuse(number) => Saved::Outdated(number),
        })
    }

    /// Needs no transaction, because no other copy runs meanwhile and no save of a legal game fails.
    fn atomically(&mut self, work: &mut Transaction<'_>) -> Result<(), StorageError> {
        work(self)
    }

    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError> {
        let contents = self.contents.borrow();
        let mut found = match &query {
            Query::Slot(slot) => {
                Vec::from_iter(contents.number_in(slot).map(|number| &contents.games[&number]))
            }
            _ => contents.games.values().filter(|entry| entry.is_in(&query)).collect(),
        };
        let by_end = |a: &&GameRow, b: &&GameRow| {
            let (a, b) = (&a.stored.record, &b.stored.record);
            let text = |record: &Record| {
                let Fields { secret, moves, .. } = record.into();
                (secret, moves)
            };
            a.ended.cmp(&b.ended).then_with(|| text(a).cmp(&text(b)))
        };
        match query {
            Query::History(_) => found.sort_by_key(|game| game.stored.record.started),
            Query::Finished | Query::Statistics(_) => found.sort_by(by_end),
            _ => found.sort_by_key(|game| (game.stored.record.last_played(), game.touched)),
        }
        if !matches!(query, Query::Statistics(_)) {
            found.reverse();
        }
        for entry in found {
            if !each(entry.stored.clone()) {
                break;
            }
        }
        Ok(())
    }

    fn delete_game(&mut self, number: i64) -> Result<(), StorageError> {
        let contents = &mut *self.contents.borrow_mut();
        contents.remember_notes();
        contents.delete(number);
        contents.notes.drills.retain(|(_, drill)| drill.game != Some(number));
        Ok(())
    }

    fn delete_everything(&mut self) -> Result<(), StorageError> {
        let contents = &mut *self.contents.borrow_mut();
        contents.remember_notes();
        // Going by numbers also deletes the games that the mirror has but could not hand over.
        for number in 1..=contents.counters.0 {
            contents.delete(number);
        }
        contents.notes.drills.clear();
        for text in contents.notes.memos.values_mut() {
            text.clear();
        }
        Ok(())
    }

    fn was_deleted(&mut self, number: i64) -> Result<bool, StorageError> {
        Ok(self.is_deleted(number))
    }

    fn cached_loss(&mut self, number: i64) -> Option<GameLoss> {
        self.contents.borrow().games.get(&number)?.loss.clone()
    }

    fn cache_loss(&mut self, number: i64, loss: &GameLoss) {
        self.contents.borrow_mut().change(number, |game| game.loss = Some(loss.clone()));
    }

    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError> {
        let drills = &self.contents.borrow().notes.drills;
        Ok(drills
            .iter()
            .filter(|(own, _)| are_alike(*own, rules))
            .map(|(_, drill)| drill.clone())
            .collect())
    }

    fn save_drill(&mut self, rules: Rules, drill: &Drill) -> Result<(), StorageError> {
        let drills = &mut self.contents.borrow_mut().notes.drills;
        drills.retain(|(own, known)| !are_alike(*own, rules) || known.rows != drill.rows);
        drills.extend((drill.needed > 0).then(|| (rules, drill.clone())));
        Ok(())
    }

    fn mark_drilled(&mut self, number: i64) -> Result<(), StorageError> {
        self.contents.borrow_mut().change(number, |game| game.is_drilled = true);
        Ok(())
    }

    fn memo(&mut self, memo: Memo) -> Result<Option<String>, StorageError> {
        Ok(self.contents.borrow().notes.memos.get(&memo).filter(|text| !text.is_empty()).cloned())
    }

    fn keep_memo(&mut self, memo: Memo, text: &str) -> Result<(), StorageError> {
        self.contents.borrow_mut().notes.memos.insert(memo, text.into());
        Ok(())
    }

    fn preferences(&mut self) -> Result<Preferences, StorageError> {
        Ok(self.contents.borrow().preferences)
    }

    fn save_preferences(&mut self, preferences: &Preferences) -> Result<(), StorageError> {
        self.contents.borrow_mut().preferences = *preferences;
        Ok(())
    }
}
