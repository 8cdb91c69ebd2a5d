//! The file that moves games between devices; `docs/data.md` describes it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Fields, Flaw, Query, Record, RuleFields, Saved, Storage, StorageError, Stored, words};

const FORMAT: u64 = 1;
pub const MOST_BYTES: u64 = 50_000_000;

/// A whole record as plain fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Portable {
    rules: RuleFields,
    #[serde(flatten)]
    fields: Fields,
}

impl From<&Record> for Portable {
    fn from(record: &Record) -> Self {
        Self { rules: record.game.rules().into(), fields: record.into() }
    }
}

impl From<Record> for Portable {
    fn from(record: Record) -> Self {
        Self::from(&record)
    }
}

impl TryFrom<Portable> for Record {
    type Error = Flaw;

    fn try_from(portable: Portable) -> Result<Self, Flaw> {
        portable.replay()
    }
}

impl Portable {
    pub fn replay(&self) -> Result<Record, Flaw> {
        self.fields.replay(self.rules.rules()?)
    }
}

/// Only a failing storage can leave a file partly imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is not a file of exported games: {}", words::harmless(&.0.to_string()))]
    NotOurs(#[from] serde_json::Error),
    #[error("it has format {0}, and this release reads format {FORMAT}")]
    Format(u64),
    #[error("game {0} in it is no legal game: {1}")]
    BadGame(usize, Flaw),
    #[error("{0}. Importing it again adds the games that are still missing")]
    Storage(#[from] StorageError),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Unfinished here, and played on elsewhere.
    pub advanced: usize,
    pub known: usize,
    /// Of a day or a match that was played otherwise here.
    pub conflicting: usize,
}

impl std::fmt::Display for Imported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Added {}", words::count(self.added, "game"))?;
        if self.advanced > 0 {
            write!(f, "; brought {} up to date", self.advanced)?;
        }
        if self.known > 0 {
            write!(f, "; had {} already", self.known)?;
        }
        if self.conflicting > 0 {
            write!(
                f,
                "; left out {}, as that day or match was played otherwise here",
                self.conflicting
            )?;
        }
        write!(f, ".")
    }
}

fn all_games(storage: &mut dyn Storage) -> Result<Vec<Stored>, StorageError> {
    let mut games = Vec::new();
    storage.scan(Query::History(None), &mut |stored| {
        games.push(stored);
        true
    })?;
    games.reverse();
    Ok(games)
}

/// Every game, oldest first, each on a line.
pub fn export(storage: &mut dyn Storage) -> Result<String, StorageError> {
    let line = |stored: &Stored| serde_json::to_string(&Portable::from(&stored.record));
    let lines: Result<Vec<_>, _> = all_games(storage)?.iter().map(line).collect();
    let lines = lines.expect("plain fields are JSON").join(",\n");
    Ok(format!("{{\"format\":{FORMAT},\"games\":[\n{lines}\n]}}\n"))
}

fn read(text: &str) -> Result<Vec<Record>, ImportError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a format and games")]
    struct Head {
        format: u64,
    }
    #[derive(Deserialize)]
    struct Body {
        games: Vec<Portable>,
    }
    // The format comes first, as a later one may hold its games otherwise.
    match serde_json::from_str(text)? {
        Head { format: FORMAT } => {}
        Head { format } => return Err(ImportError::Format(format)),
    }
    let Body { games } = serde_json::from_str(text)?;
    let replay = |(place, game): (usize, &Portable)| {
        game.replay().map_err(|flaw| ImportError::BadGame(place, flaw))
    };
    (1..).zip(&games).map(replay).collect()
}

/// Adds the games that are not there yet. Every game is checked before the first is stored.
pub fn import(text: &str, storage: &mut dyn Storage) -> Result<Imported, ImportError> {
    let records = read(text)?;
    let mut own: HashMap<_, Vec<_>> = HashMap::new();
    for stored in all_games(storage)? {
        own.entry(stored.record.identity()).or_default().push(stored);
    }
    // A script can play one game twice in a second, so each stored game stands for one only.
    let mut take = |record: &Record, is_same: &dyn Fn(&Record) -> bool| {
        let alike = own.get_mut(&record.identity())?;
        Some(alike.swap_remove(alike.iter().position(|stored| is_same(&stored.record))?))
    };
    let (count, mut imported) = (records.len(), Imported::default());
    let unknown = |record: &&Record| {
        take(record, &|own| own.continues(record) && record.continues(own)).is_none()
    };
    let mut split_matches = Vec::new();
    for record in Vec::from_iter(records.iter().filter(unknown)) {
        let series = record.mode.round().map(|(pairing, _)| pairing.token);
        let earlier = take(record, &|own| own.continues(record) || record.continues(own));
        if earlier.as_ref().is_some_and(|stored| stored.record.continues(record)) {
            continue;
        }
        let ticket = earlier.map(|stored| stored.ticket);
        let is_split = series.is_some_and(|token| split_matches.contains(&token));
        if is_split || matches!(storage.save(record, ticket)?, Saved::Behind(_)) {
            split_matches.extend(series);
            imported.conflicting += 1;
        } else if ticket.is_some() {
            imported.advanced += 1;
        } else {
            imported.added += 1;
        }
    }
    let known = count - imported.added - imported.advanced - imported.conflicting;
    Ok(Imported { known, ..imported })
}
