//! The file that moves games between devices; `docs/data.md` describes it.

use std::collections::HashMap;
use std::time::Duration;

use mastermind_solver::{MOST_CODES, Position};
use mastermind_text::words;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::merge::Merged;
use super::{FieldError, Fields, Query, Record, RuleFields, Storage, StorageError, Stored};

/// The format that exports are written in. Format 2 lacks the times at which unfinished games were
/// played, and the ends of duels. Format 1 also lacks the times at which games ended.
const FORMAT: u64 = 3;
/// The size limit for both writing and reading, so that every export can be imported. A file of this
/// size holds over a million games, and still fits in one string of a browser.
pub const MOST_BYTES: u64 = 400_000_000;

/// A whole record as plain fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordFields {
    rules: RuleFields,
    #[serde(flatten)]
    fields: Fields,
}

impl From<&Record> for RecordFields {
    fn from(record: &Record) -> Self {
        Self { rules: record.game.rules().into(), fields: record.into() }
    }
}

impl From<Record> for RecordFields {
    fn from(record: Record) -> Self {
        Self::from(&record)
    }
}

impl TryFrom<RecordFields> for Record {
    type Error = FieldError;

    fn try_from(portable: RecordFields) -> Result<Self, FieldError> {
        portable.replay()
    }
}

impl RecordFields {
    pub fn replay(&self) -> Result<Record, FieldError> {
        self.fields.replay(self.rules.rules()?)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the games need more than the {} MB that an import takes", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// Why an import failed. After any of these errors, nothing has been imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error(
        "it is not a file of exported games; make one with `mastermind export`, or with Export under History in the browser"
    )]
    NotOurs,
    #[error("it is cut off before its end; export the games again")]
    CutOff,
    #[error("it is damaged in line {0}; export the games again")]
    Damaged(usize),
    #[error("it has format {0}, and this release reads up to format {FORMAT}")]
    Format(u64),
    #[error("game {0} in it is no legal game: {1}")]
    BadGame(usize, FieldError),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// The number of stored games that the file had taken further, if only by a hint or a peg.
    pub advanced: usize,
    pub known: usize,
    /// The number of games left out because this device has a different attempt at the same daily, or
    /// at the same game of a match or a duel.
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
                "; left out {}, as that day or round was played otherwise here",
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

/// The text of an export: every game, oldest first, one on each line.
pub fn export(storage: &mut dyn Storage) -> Result<String, ExportError> {
    let line = |stored: &Stored| serde_json::to_string(&RecordFields::from(&stored.record));
    let lines: Result<Vec<_>, _> = all_games(storage)?.iter().map(line).collect();
    let lines = lines.expect("plain fields are JSON").join(",\n");
    let text = format!("{{\"format\":{FORMAT},\"games\":[\n{lines}\n]}}\n");
    if text.len() as u64 > MOST_BYTES { Err(ExportError::TooLarge) } else { Ok(text) }
}

/// The warning for an export that has had to leave out `damaged_games`.
pub fn partial_warning(damaged_games: usize) -> String {
    format!("This export is partial: it lacks {}.", words::count(damaged_games, "damaged game"))
}

fn read(text: &str) -> Result<Vec<Record>, ImportError> {
    #[derive(Deserialize)]
    struct Head {
        format: u64,
        games: Option<IgnoredAny>,
    }
    #[derive(Deserialize)]
    struct Body {
        games: Vec<RecordFields>,
    }
    let damage = |error: serde_json::Error| {
        if error.is_eof() { ImportError::CutOff } else { ImportError::Damaged(error.line()) }
    };
    // The format is checked first, because a later format may lay out its games differently.
    match serde_json::from_str(text) {
        Ok(Head { format: 1..=FORMAT, games: Some(_) }) => {}
        Ok(Head { format, .. }) if format > FORMAT => return Err(ImportError::Format(format)),
        Err(error) if !error.is_data() && text.contains("\"games\"") => return Err(damage(error)),
        Ok(_) | Err(_) => return Err(ImportError::NotOurs),
    }
    let Body { games } = serde_json::from_str(text).map_err(damage)?;
    let replay = |(place, game): (usize, &RecordFields)| {
        game.replay().and_then(check_puzzle).map_err(|error| ImportError::BadGame(place, error))
    };
    (1..).zip(&games).map(replay).collect()
}

/// Refuses a puzzle unless its given rows leave exactly one code, because the board tells the player so.
fn check_puzzle(record: Record) -> Result<Record, FieldError> {
    if !record.mode.is_puzzle() {
        return Ok(record);
    }
    let rules = record.game.rules();
    let given = Vec::from_iter(record.game.rows().iter().copied().filter(|row| !row.is_win()));
    let has_one_solution = rules.code_count() <= MOST_CODES
        && Position::new(rules, &given).is_ok_and(|position| position.count() == 1);
    if has_one_solution { Ok(record) } else { Err(FieldError::NoPuzzle) }
}

/// Adds whatever in `text` the storage does not have yet. Either all of that is stored, or none of it.
pub fn import(text: &str, storage: &mut dyn Storage) -> Result<Imported, ImportError> {
    let records = read(text)?;
    let mut imported = Imported::default();
    storage.atomically(&mut |storage| {
        imported = merge_all(&records, storage)?;
        Ok(())
    })?;
    Ok(imported)
}

fn merge_all(records: &[Record], storage: &mut dyn Storage) -> Result<Imported, StorageError> {
    let (mut records, stored) = (records.to_vec(), all_games(storage)?);
    super::duel_sides::align(&mut records, &stored);
    let copies = stored_copies(&records, stored);
    let mut imported = Imported::default();
    for (place, (record, copy)) in records.iter().zip(copies).enumerate() {
        let merged = if copy.as_ref().is_some_and(|copy| copy.record.ended.is_some()) {
            storage.merge(record, copy)?
        } else {
            storage.merge(&with_end(record, place), copy)?
        };
        match merged {
            Merged::Added => imported.added += 1,
            Merged::Advanced => imported.advanced += 1,
            Merged::Known => imported.known += 1,
            Merged::Conflicting => imported.conflicting += 1,
        }
    }
    Ok(imported)
}

/// Estimates a missing end time. Games of format 1 count as having ended when they began, in the order
/// of their file.
fn with_end(record: &Record, place: usize) -> Record {
    let estimate = record.started.checked_add(Duration::from_micros(place as u64));
    let ended = record.game.outcome().map(|_| estimate.unwrap_or(record.started));
    Record { ended: record.ended.or(ended), ..record.clone() }
}

/// Finds the stored copy of each record, if it has one. A script can start the same game twice in a
/// second, so each stored game is paired with one record only, and the closest pairs are made first.
fn stored_copies(records: &[Record], stored: Vec<Stored>) -> Vec<Option<Stored>> {
    let mut unpaired: HashMap<_, Vec<_>> = HashMap::new();
    for stored in stored {
        unpaired.entry(stored.record.identity()).or_default().push(stored);
    }
    let closest_first: [fn(&Record, &Record) -> bool; 3] = [
        |own, other| own == other,
        |own, other| own.continues(other) && other.continues(own),
        |own, other| own.continues(other) || other.continues(own),
    ];
    let identities = Vec::from_iter(records.iter().map(Record::identity));
    let mut copies = vec![None; records.len()];
    for are_a_pair in closest_first {
        for ((record, identity), copy) in records.iter().zip(&identities).zip(&mut copies) {
            let Some(alike) = unpaired.get_mut(identity).filter(|_| copy.is_none()) else {
                continue;
            };
            let place = alike.iter().position(|stored| are_a_pair(&stored.record, record));
            *copy = place.map(|place| alike.remove(place));
        }
    }
    copies
}
