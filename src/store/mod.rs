//! The database of games: one SQLite file that any number of copies may use at once.

mod columns;
mod error;
mod open;
mod record;
mod save;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;
use mastermind_core::Rules;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use error::Cause;
pub use error::StoreError;
pub use record::{Draft, Mode, Pairing, Record, Skill, Stored, Ticket, outcome_name};
pub use save::Saved;

const SAME_RULES: &str =
    "pegs = ?1 AND colors = ?2 AND guesses = ?3 AND repeats = ?4 AND hard = ?5";

/// What statistics need of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub number: i64,
    pub mode: Mode,
    pub won: bool,
    pub rows: usize,
    pub assisted: bool,
    pub elapsed: Duration,
    /// The guesses lost against perfect play, once they have been worked out.
    pub loss: Option<f64>,
}

#[derive(Debug)]
pub struct Store {
    connection: Connection,
    path: PathBuf,
    is_verified: Cell<bool>,
}

impl Store {
    /// Opens the user's database, and creates it if there is none.
    pub fn open() -> Result<Self, StoreError> {
        Self::open_at(&Self::path()?)
    }

    /// Opens the user's database, or an empty one in memory if there is none.
    pub fn open_to_read() -> Result<Self, StoreError> {
        let path = Self::path()?;
        if path.exists() { Self::open_at(&path) } else { Self::new(open::stand_in(&path), &path) }
    }

    /// Opens the user's database if there is one.
    pub fn open_existing() -> Option<Self> {
        Self::path().ok().filter(|path| path.exists()).and_then(|path| Self::open_at(&path).ok())
    }

    pub fn open_at(path: &Path) -> Result<Self, StoreError> {
        Self::new(open::connect(path), path)
    }

    fn path() -> Result<PathBuf, StoreError> {
        open::default_path().ok_or(StoreError { path: "games.db".into(), cause: Cause::NoHome })
    }

    fn new(connection: Result<Connection, Cause>, path: &Path) -> Result<Self, StoreError> {
        match connection {
            Ok(connection) => {
                Ok(Self { connection, path: path.into(), is_verified: Cell::new(false) })
            }
            Err(cause) => Err(StoreError { path: path.into(), cause }),
        }
    }

    fn blame(&self, cause: impl Into<Cause>) -> StoreError {
        StoreError { path: self.path.clone(), cause: cause.into() }
    }

    /// Checks the whole file, once.
    pub fn verify(&self) -> Result<(), StoreError> {
        if !self.is_verified.get() {
            open::verify(&self.connection).map_err(|cause| self.blame(cause))?;
            self.is_verified.set(true);
        }
        Ok(())
    }

    /// Commits `record`: as a new game without a ticket, else over the one that the ticket names.
    pub fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StoreError> {
        self.verify()?;
        save::save(&mut self.connection, record, ticket).map_err(|error| self.blame(error))
    }

    /// Reads each row of `query` with `read`, and hands the result to `each`.
    fn scan<T, E: From<StoreError>>(
        &self,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row<'_>) -> anyhow::Result<T>,
        mut each: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut statement =
            self.connection.prepare_cached(query).map_err(|error| self.blame(error))?;
        let mut rows = statement.query(values).map_err(|error| self.blame(error))?;
        while let Some(row) = rows.next().map_err(|error| self.blame(error))? {
            each(read(row).map_err(|error| {
                let number: i64 = row.get(0).unwrap_or_default();
                self.blame(Cause::Damaged(format!("game {number}: {error}")))
            })?)?;
        }
        Ok(())
    }

    fn first_where(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Option<Stored>, StoreError> {
        let query = format!("SELECT {} FROM games WHERE {condition} LIMIT 1", columns::STORED);
        let mut found = None;
        self.scan::<_, StoreError>(&query, values, columns::read, |stored| {
            found = Some(stored);
            Ok(())
        })?;
        Ok(found)
    }

    pub fn game(&self, number: i64) -> Result<Option<Stored>, StoreError> {
        self.first_where("number = ?", [number])
    }

    /// The last played game that is unfinished, or that ends a round of an unfinished match.
    pub fn latest_open(&self) -> Result<Option<Stored>, StoreError> {
        self.first_where("open ORDER BY touched DESC", [])
    }

    /// The game that was finished last, puzzles aside.
    pub fn latest_finished(&self) -> Result<Option<Stored>, StoreError> {
        self.first_where("outcome != 'unfinished' AND mode != 'puzzle' ORDER BY touched DESC", [])
    }

    pub fn daily(&self, rules: Rules, date: Date) -> Result<Option<Stored>, StoreError> {
        self.first_where("slot = ?", [record::daily_slot(rules, date)])
    }

    pub fn match_game(&self, pairing: Pairing, round: usize) -> Result<Option<Stored>, StoreError> {
        self.first_where("slot = ?", [record::match_slot(pairing, round)])
    }

    /// Hands the games to `each`, newest first: those under `rules`, if given, up to `limit`.
    pub fn history<E: From<StoreError>>(
        &self,
        rules: Option<Rules>,
        limit: Option<u32>,
        each: impl FnMut(Stored) -> Result<(), E>,
    ) -> Result<(), E> {
        self.verify()?;
        let query = format!(
            "SELECT {} FROM games WHERE ?6 OR ({SAME_RULES}) ORDER BY number DESC LIMIT ?7",
            columns::STORED
        );
        let (pegs, colors, guesses, repeats, hard) = rules_columns(rules.unwrap_or_default());
        let values =
            (pegs, colors, guesses, repeats, hard, rules.is_none(), limit.map_or(-1, i64::from));
        self.scan(&query, values, columns::read, each)
    }

    /// Hands the finished games under `rules` to `each`, in the order in which they were finished.
    pub fn summaries(&self, rules: Rules, mut each: impl FnMut(Summary)) -> Result<(), StoreError> {
        self.verify()?;
        let query = format!(
            "SELECT number, mode, detail, outcome = 'won', (length(moves) + 1) / (pegs + 1), assisted, elapsed_ms, loss
             FROM games WHERE {SAME_RULES} AND outcome != 'unfinished' ORDER BY touched"
        );
        let read = |row: &Row<'_>| {
            Ok(Summary {
                number: row.get(0)?,
                mode: columns::read_mode(row.get_ref(1)?.as_str()?, row.get_ref(2)?.as_str()?)?,
                won: row.get(3)?,
                rows: row.get::<_, u8>(4)?.into(),
                assisted: row.get(5)?,
                elapsed: Duration::from_millis(row.get::<_, i64>(6)?.try_into()?),
                loss: row.get(7)?,
            })
        };
        self.scan(&query, rules_columns(rules), read, |summary| {
            each(summary);
            Ok(())
        })
    }

    /// Keeps the loss of a game, which takes a review to work out.
    pub fn set_loss(&self, number: i64, loss: f64) -> Result<(), StoreError> {
        self.verify()?;
        let update =
            self.connection.execute("UPDATE games SET loss = ? WHERE number = ?", (loss, number));
        update.map(drop).map_err(|error| self.blame(error))
    }

    /// The rules last chosen on the full-screen board.
    pub fn chosen_rules(&self) -> Result<Option<Rules>, StoreError> {
        let query = "SELECT value FROM settings WHERE name = 'rules'";
        let value = self.connection.query_row(query, [], |row| row.get::<_, String>(0)).optional();
        Ok(value
            .map_err(|error| self.blame(error))?
            .and_then(|text| columns::read_rules_setting(&text)))
    }

    pub fn choose_rules(&self, rules: Rules) -> Result<(), StoreError> {
        self.verify()?;
        let update = "INSERT OR REPLACE INTO settings VALUES ('rules', ?)";
        self.connection
            .execute(update, [columns::rules_setting(rules)])
            .map(drop)
            .map_err(|error| self.blame(error))
    }
}

fn rules_columns(rules: Rules) -> (u8, u8, u8, bool, bool) {
    (rules.pegs() as u8, rules.colors() as u8, rules.guesses() as u8, rules.repeats(), rules.hard())
}
