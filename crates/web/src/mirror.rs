//! The storage as entries for IndexedDB; `docs/data.md` describes the format.

use std::collections::HashMap;

use mastermind_core::Rules;
use mastermind_play::stats::LOSS_METHOD;
use mastermind_play::transfer::Portable;
use mastermind_play::{Drill, MemoryStorage, RuleFields, Shelved, Storage, Stored, Ticket};
use serde::{Deserialize, Serialize};

use crate::settings::Preferences;

shared! {
    #[serde(untagged)]
    pub enum Key {
        Game(u32),
        Name(String),
    }

    pub struct Entry {
        pub key: Key,
        /// For a game with more to play: its place in the order of play.
        pub open: Option<u32>,
        pub json: String,
    }
}

#[derive(Serialize, Deserialize)]
struct GameEntry {
    game: Portable,
    revision: i64,
    touched: i64,
    /// With the version of the review that gave it.
    loss: Option<(f64, i64)>,
    drilled: bool,
}

#[derive(Serialize, Deserialize)]
struct DrillEntry {
    rules: RuleFields,
    position: String,
    /// The game's number, and the guess that was played.
    origin: Option<(i64, String)>,
    loss: f64,
    needed: u8,
}

impl DrillEntry {
    fn new((rules, drill): (Rules, Drill)) -> Self {
        let origin = drill.origin.map(|(game, played)| (game, played.to_string()));
        Self {
            rules: rules.into(),
            position: drill.position(),
            origin,
            loss: drill.loss,
            needed: drill.needed,
        }
    }

    fn read(self) -> Option<(Rules, Drill)> {
        let rules = self.rules.rules().ok()?.edit().symbols(None).build().ok()?;
        let origin =
            self.origin.and_then(|(game, played)| Some((game, rules.parse_code(&played).ok()?)));
        let rows = Drill::read_position(rules, &self.position)?;
        Some((rules, Drill { rows, origin, loss: self.loss, needed: self.needed }))
    }
}

#[derive(Debug, Default)]
pub struct Mirror {
    pub storage: MemoryStorage,
    pub preferences: Preferences,
    /// Until this is true, only the latest open games are here.
    pub has_all_games: bool,
    pub warnings: Vec<String>,
    /// The named entries as IndexedDB has them.
    written: HashMap<&'static str, String>,
}

type Failure = Box<dyn std::error::Error>;

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain fields are JSON")
}

impl Mirror {
    /// An entry that cannot be read is left as it is, with a warning.
    pub fn absorb(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            let (name, read) = match &entry.key {
                Key::Game(number) => (format!("game {number}"), self.read_game(*number, &entry)),
                Key::Name(name) => (name.clone(), self.read_named(name, &entry.json)),
            };
            self.warnings
                .extend(read.err().map(|cause| format!("left out the stored {name}: {cause}")));
        }
        self.written = self.named().into();
    }

    fn read_game(&self, number: u32, entry: &Entry) -> Result<(), Failure> {
        self.storage.raise_counters((number.into(), 0));
        let GameEntry { game, revision, touched, loss, drilled } =
            serde_json::from_str(&entry.json)?;
        let stored =
            Stored { ticket: Ticket { number: number.into(), revision }, record: game.replay()? };
        let loss = loss.filter(|(_, method)| *method == LOSS_METHOD).map(|(loss, _)| loss);
        self.storage.put(Shelved {
            stored,
            touched,
            is_open: entry.open.is_some(),
            loss,
            is_drilled: drilled,
        });
        Ok(())
    }

    fn read_named(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        match name {
            "counters" => self.storage.raise_counters(serde_json::from_str(text)?),
            "preferences" => self.preferences = serde_json::from_str(text)?,
            "rules" => {
                self.storage.choose_rules(serde_json::from_str::<RuleFields>(text)?.rules()?)?
            }
            "drills" => {
                let drills: Vec<DrillEntry> = serde_json::from_str(text)?;
                self.storage.set_drills(drills.into_iter().filter_map(DrillEntry::read).collect());
            }
            _ => {}
        }
        Ok(())
    }

    pub fn rules(&mut self) -> Rules {
        self.storage.chosen_rules().ok().flatten().unwrap_or_default()
    }

    fn named(&mut self) -> [(&'static str, String); 4] {
        [
            ("counters", json(self.storage.counters())),
            ("preferences", json(&self.preferences)),
            ("rules", json(RuleFields::from(self.rules()))),
            (
                "drills",
                json(Vec::from_iter(self.storage.all_drills().into_iter().map(DrillEntry::new))),
            ),
        ]
    }

    /// What IndexedDB lacks.
    pub fn take_changes(&mut self) -> Vec<Entry> {
        let game =
            |Shelved { stored: Stored { ticket, record }, touched, is_open, loss, is_drilled }| {
                Entry {
                    key: Key::Game(ticket.number as u32),
                    open: is_open.then_some(touched as u32),
                    json: json(GameEntry {
                        game: Portable::from(&record),
                        revision: ticket.revision,
                        touched,
                        loss: loss.map(|loss| (loss, LOSS_METHOD)),
                        drilled: is_drilled,
                    }),
                }
            };
        let mut changes: Vec<_> = self.storage.take_changed().into_iter().map(game).collect();
        for (name, json) in self.named() {
            if self.written.insert(name, json.clone()).as_ref() != Some(&json) {
                changes.push(Entry { key: Key::Name(name.into()), open: None, json });
            }
        }
        changes
    }
}
