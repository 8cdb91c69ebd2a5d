//! The storage as entries for IndexedDB; `docs/data.md` describes the format.

use std::collections::{HashMap, HashSet};

use mastermind_core::Rules;
use mastermind_play::storage::export::RecordFields;
use mastermind_play::storage::{
    Drill, GameLoss, GameRow, LOSS_METHOD, MemoryStorage, Preferences, Record, RuleFields, Storage,
    Stored, Theme, Ticket,
};
use serde::{Deserialize, Serialize};

use crate::export_file::Gap;

shared! {
    #[serde(untagged)]
    pub enum EntryKey {
        Game(u32),
        Name(String),
    }

    pub struct Entry {
        pub key: EntryKey,
        /// The game's `touched` counter, which is set only if the game has more to play.
        pub open: Option<u32>,
        pub json: String,
    }
}

/// All preferences but the rules, which have an entry of their own.
#[derive(Serialize, Deserialize)]
struct PreferencesEntry {
    /// The theme, which entries of format 1 lack.
    #[serde(default)]
    theme: Theme,
    coach: bool,
    match_games: usize,
    has_seen_rules: bool,
    /// Entries before format 3 lack this field and the next.
    #[serde(default)]
    is_muted: bool,
    #[serde(default)]
    clock: bool,
}

#[derive(Serialize, Deserialize)]
struct GameEntry {
    game: RecordFields,
    revision: i64,
    touched: i64,
    /// The game's cached loss, with the `LOSS_METHOD` by which it was worked out.
    loss: Option<(f64, i64)>,
    /// The habits behind the cached loss, which entries of format 1 lack.
    #[serde(default)]
    habits: Vec<(String, f64)>,
    drilled: bool,
}

impl GameEntry {
    fn new(GameRow { stored, touched, loss, is_drilled, is_open: _ }: GameRow) -> Self {
        let habits = loss.iter().flat_map(|loss| &loss.habits);
        Self {
            game: RecordFields::from(&stored.record),
            revision: stored.ticket.revision,
            touched,
            habits: habits.map(|(habit, cost)| (habit.name().into(), *cost)).collect(),
            loss: loss.map(|loss| (loss.total, LOSS_METHOD)),
            drilled: is_drilled,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct DrillEntry {
    rules: RuleFields,
    position: String,
    /// The game's number if there is one, and the guess to do better than.
    origin: Option<(Option<i64>, String)>,
    /// A name that is no habit any more leaves the drill without one.
    habit: Option<String>,
    loss: f64,
    needed: u8,
}

impl DrillEntry {
    fn new((rules, drill): (Rules, Drill)) -> Self {
        let origin = drill.played.map(|played| (drill.game, played.to_string()));
        Self {
            rules: rules.into(),
            position: drill.position(),
            origin,
            habit: drill.habit.map(|habit| habit.name().into()),
            loss: drill.loss,
            needed: drill.needed,
        }
    }

    fn read(self) -> Option<(Rules, Drill)> {
        let rules = self.rules.rules().ok()?.edit().symbols(None).build().ok()?;
        let (game, played) = self.origin.unzip();
        let (game, played) =
            (game.flatten(), played.and_then(|played| rules.parse_code(&played).ok()));
        let habit = self.habit.and_then(|name| name.parse().ok());
        let rows = Drill::read_position(rules, &self.position)?;
        Some((rules, Drill { rows, game, played, habit, loss: self.loss, needed: self.needed }))
    }
}

/// A copy in memory of all that IndexedDB holds.
#[derive(Debug, Default)]
pub struct BrowserStore {
    storage: MemoryStorage,

    warnings: Vec<String>,
    /// Whether the last attempt to read IndexedDB has failed.
    is_unreadable: bool,
    damaged_games: HashSet<u32>,
    /// The named entries as IndexedDB has them.
    written: HashMap<&'static str, String>,
    /// The names of the entries that IndexedDB was last asked to write.
    sent: Vec<&'static str>,
    /// The names of the entries that IndexedDB has failed to write.
    unwritten: Vec<&'static str>,
}

type Failure = Box<dyn std::error::Error>;

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain fields are JSON")
}

impl BrowserStore {
    /// The storage for the app, which shares its games with this store.
    pub fn games(&self) -> MemoryStorage {
        self.storage.clone()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Carries on while IndexedDB cannot be read, answering queries from the games at hand. IndexedDB
    /// hands over every entry once it can be read again.
    pub fn go_on_unread(&mut self, preferences: &mut Preferences) {
        self.absorb(Vec::new(), preferences);
        self.is_unreadable = true;
    }

    pub fn gap(&self) -> Option<Gap> {
        match self
            .damaged_games
            .iter()
            .filter(|&&game| !self.storage.is_deleted(game.into()))
            .count()
        {
            _ if self.is_unreadable => Some(Gap::UnreadableStorage),
            0 => None,
            games => Some(Gap::DamagedGames(games)),
        }
    }

    /// Takes over entries from IndexedDB. An entry that cannot be read is left as it is, with a warning.
    pub fn absorb(&mut self, entries: Vec<Entry>, preferences: &mut Preferences) {
        self.is_unreadable = false;

        if entries.is_empty() && !self.written.is_empty() {
            return;
        }
        for entry in entries {
            let (name, read) = match &entry.key {
                EntryKey::Game(number) => {
                    (format!("game {number}"), self.read_game(*number, &entry))
                }
                EntryKey::Name(name) => {
                    (name.clone(), self.read_named(name, &entry.json, preferences))
                }
            };
            if let Err(cause) = read {
                if let EntryKey::Game(number) = entry.key {
                    self.damaged_games.insert(number);
                }
                self.warnings.push(format!("left out the stored {name}: {cause}"));
            }
        }
        self.written = self.named(preferences).collect();
    }

    fn read_game(&self, number: u32, entry: &Entry) -> Result<(), Failure> {
        self.storage.raise_counters((number.into(), 0));
        let Some(GameEntry { game, revision, touched, loss, habits, drilled }) =
            serde_json::from_str(&entry.json)?
        else {
            self.storage.load_deletion_from_mirror(number.into());
            return Ok(());
        };
        let stored =
            Stored { ticket: Ticket { number: number.into(), revision }, record: game.replay()? };
        let habits = habits
            .into_iter()
            .filter_map(|(name, cost)| Some((name.parse().ok()?, cost)))
            .collect();
        let loss = loss
            .filter(|(_, method)| *method == LOSS_METHOD)
            .map(|(total, _)| GameLoss { total, habits });
        self.storage.load_from_mirror(GameRow {
            stored,
            touched,
            is_open: entry.open.is_some(),
            loss,
            is_drilled: drilled,
        });
        Ok(())
    }

    fn read_named(
        &mut self,
        name: &str,
        text: &str,
        preferences: &mut Preferences,
    ) -> Result<(), Failure> {
        match name {
            "counters" => self.storage.raise_counters(serde_json::from_str(text)?),
            "preferences" => {
                let PreferencesEntry { theme, coach, match_games, has_seen_rules, is_muted, clock } =
                    serde_json::from_str(text)?;
                *preferences = Preferences {
                    theme,
                    coach,
                    match_games,
                    knows_how_to_play: has_seen_rules,
                    sound: !is_muted,
                    clock,
                    ..*preferences
                };
            }
            "rules" => preferences.rules = serde_json::from_str::<RuleFields>(text)?.rules()?,
            "drills" => {
                let drills: Vec<DrillEntry> = serde_json::from_str(text)?;
                self.storage.set_drills(drills.into_iter().filter_map(DrillEntry::read).collect());
            }
            _ => {
                // A memo that is waiting to be written is newer than the stored one.
                if let Some(memo) = name.parse().ok().filter(|_| !self.unwritten.contains(&name)) {
                    self.storage.keep_memo(memo, &serde_json::from_str::<String>(text)?)?;
                }
            }
        }
        Ok(())
    }

    fn named(
        &self,
        preferences: &Preferences,
    ) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let Preferences { theme, coach, match_games, sound, clock, knows_how_to_play, rules } =
            *preferences;
        let (has_seen_rules, is_muted) = (knows_how_to_play, !sound);
        let memos = self.storage.memos().into_iter().map(|(memo, text)| (memo.into(), json(text)));
        [
            ("counters", json(self.storage.counters())),
            (
                "preferences",
                json(PreferencesEntry {
                    theme,
                    coach,
                    match_games,
                    has_seen_rules,
                    is_muted,
                    clock,
                }),
            ),
            ("rules", json(RuleFields::from(rules))),
            (
                "drills",
                json(Vec::from_iter(self.storage.all_drills().into_iter().map(DrillEntry::new))),
            ),
        ]
        .into_iter()
        .chain(memos)
    }

    /// Starts a new set of changes. The last changes count as stored, unless `take_back` was called for them.
    pub fn begin_changes(&mut self) {
        self.storage.begin_changes();
        self.sent.clear();
    }

    pub fn changed_games(&self) -> Vec<Record> {
        self.storage
            .changes()
            .into_iter()
            .filter_map(|(_, game)| Some(game?.stored.record))
            .collect()
    }

    /// Undoes the last changes, which IndexedDB has failed to store. Returns the games that it
    /// therefore lacks.
    pub fn take_back(&mut self) -> Vec<Record> {
        self.unwritten.append(&mut self.sent);
        self.storage.undo_changes()
    }

    /// Returns the entries that have to be written to bring IndexedDB up to date.
    pub fn take_changes(&mut self, preferences: &Preferences) -> Vec<Entry> {
        // A deleted game keeps an entry that holds `null`, by which other tabs learn of the deletion.
        let entry = |(number, game): (i64, Option<GameRow>)| Entry {
            key: EntryKey::Game(number as u32),
            open: game.as_ref().filter(|game| game.is_open).map(|game| game.touched as u32),
            json: json(game.map(GameEntry::new)),
        };
        let mut changes: Vec<_> = self.storage.changes().into_iter().map(entry).collect();
        let unwritten = std::mem::take(&mut self.unwritten);
        for (name, json) in self.named(preferences) {
            let has_changed = self.written.insert(name, json.clone()).as_ref() != Some(&json);
            if has_changed || unwritten.contains(&name) {
                self.sent.push(name);
                let key = EntryKey::Name(name.into());
                changes.push(Entry { key, open: None, json });
            }
        }
        changes
    }
}
