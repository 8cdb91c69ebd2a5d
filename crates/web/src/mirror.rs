//! The storage as entries for IndexedDB; `docs/data.md` describes the format.

use std::collections::HashMap;

use mastermind_core::{Code, Rules};
use mastermind_play::export::Portable;
use mastermind_play::stats::LOSS_METHOD;
use mastermind_play::{
    Drill, MemoryStorage, Mode, Query, Record, RuleFields, Shelved, Start, Storage, Stored, Ticket,
};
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
        /// The groups of games that it is read with.
        pub tags: Vec<String>,
        pub json: String,
    }

    /// Stored games that a command cannot do without. A start reads only the latest open ones.
    #[derive(PartialEq)]
    pub enum Need {
        All,
        Game(u32),
        Tagged(String),
    }
}

/// A streak takes every earlier day.
const DAILY_TAG: &str = "daily";

fn code_tag(secret: Code) -> String {
    format!("code {secret}")
}

/// The games that the table of `record` looks up.
fn tag_of_kin(record: &Record) -> Option<String> {
    match record.mode {
        Mode::Challenge => Some(code_tag(record.game.secret())),
        Mode::Daily(_) => Some(DAILY_TAG.into()),
        Mode::Match(pairing, _) => Some(format!("match {}", pairing.token)),
        Mode::Computer | Mode::Friend | Mode::Adversary | Mode::Puzzle(_) => None,
    }
}

/// A game of any mode can give away the secret of a game ID.
fn tags(record: &Record) -> Vec<String> {
    let code = code_tag(record.game.secret());
    tag_of_kin(record).filter(|kin| *kin != code).into_iter().chain([code]).collect()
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
    met: Vec<Need>,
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
    pub fn absorb(&mut self, entries: Vec<Entry>, met: Option<Need>) {
        self.met.extend(met);
        if entries.is_empty() && !self.written.is_empty() {
            return;
        }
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

    pub fn require(&self, need: Need) -> Result<(), Need> {
        if self.met.contains(&Need::All) || self.met.contains(&need) { Ok(()) } else { Err(need) }
    }

    /// The game of `number`, and those that its table looks up.
    pub fn require_game(&mut self, number: i64) -> Result<(), Need> {
        match (&mut self.storage as &mut dyn Storage).first(Query::Number(number)) {
            Ok(Some(stored)) => {
                tag_of_kin(&stored.record).map_or(Ok(()), |tag| self.require(Need::Tagged(tag)))
            }
            _ => self.require(Need::Game(number as u32)),
        }
    }

    /// The games that a table looks up, from `start` on.
    pub fn require_for(&mut self, start: &Start) -> Result<(), Need> {
        match start {
            Start::Id(id) => self.require(Need::Tagged(code_tag(id.game().secret()))),
            Start::Daily(_) => self.require(Need::Tagged(DAILY_TAG.into())),
            Start::Open(number) | Start::Resume(Some(number)) => self.require_game(*number),
            Start::Drills | Start::Resume(None) => self.require(Need::All),
            Start::Game(_)
            | Start::Challenge
            | Start::Puzzle(_)
            | Start::Match { .. }
            | Start::Crack { .. }
            | Start::Analysis => Ok(()),
        }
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
                    tags: tags(&record),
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
                changes.push(Entry {
                    key: Key::Name(name.into()),
                    open: None,
                    tags: Vec::new(),
                    json,
                });
            }
        }
        changes
    }
}
