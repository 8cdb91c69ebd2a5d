//! The database of games: one SQLite file that any number of copies may use at once.

mod columns;
mod delete;
mod drills;
mod error;
mod file;
mod log;
mod open;
mod save;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::PathBuf;

use columns::Columns;
use error::Cause;
use file::{File, Waiting};
pub use log::with_log_folded;
use mastermind_core::Rules;
use mastermind_core::internal::{BoardKey, RuleKey};
use mastermind_play::storage::{
    Drill, GameLoss, LOSS_METHOD, Memo, Preferences, Query, Record, Saved, Storage, StorageError,
    Stored, Ticket, Transaction,
};
pub use open::is_database;

const PUZZLE: &str = "mode = 'puzzle'";
const FINISHED: &str = "outcome != 'unfinished'";
/// The SQL that orders games as `Record::last_played` does, the latest first.
const LAST_PLAYED_FIRST: &str =
    "coalesce(ended_us, played_us, 1000000 * (started + elapsed_ms / 1000)) DESC, touched DESC";

#[derive(Debug)]
pub struct Store {
    file: File,
    /// The games that could not be read, so that each is reported once.
    bad_games: HashSet<i64>,
    passed_over: Vec<String>,
}

impl Store {
    pub fn of_user() -> Self {
        Self::new(open::default_path())
    }

    pub fn new(path: Option<PathBuf>) -> Self {
        Self { file: File::new(path), bad_games: HashSet::new(), passed_over: Vec::new() }
    }

    pub fn exists(&self) -> bool {
        self.file.exists()
    }
}

/// The SQL for `query`, with the values of its `:key` and its rules.
fn select(query: &Query) -> (String, String, Option<Rules>) {
    let (same_board, same_rules) = (BoardKey::condition(), RuleKey::condition());
    let (condition, key, rules) = match *query {
        Query::Number(number) => ("number = :key".into(), number.to_string(), None),
        Query::Slot(ref slot) => ("slot = :key".into(), slot.as_str().into(), None),
        Query::Open => ("open".into(), String::new(), None),
        Query::Finished => (FINISHED.into(), String::new(), None),
        Query::Started(time) => ("started = :key".into(), time.as_second().to_string(), None),
        Query::SameCode(id) => (
            format!("secret = :key AND {same_rules}"),
            id.game().secret().to_string(),
            Some(id.game().rules()),
        ),
        Query::Mode(name) => ("mode = :key".into(), name.into(), None),
        Query::History(None) => ("true".into(), String::new(), None),
        Query::History(rules) => {
            (format!("{same_rules} OR ({same_board} AND {PUZZLE})"), String::new(), rules)
        }
        Query::Undrilled(rules) => {
            (format!("{FINISHED} AND NOT drilled AND {same_rules}"), String::new(), Some(rules))
        }
        Query::Statistics(rules) => {
            (format!("{FINISHED} AND {same_board}"), String::new(), Some(rules))
        }
    };
    let order = match query {
        Query::History(_) => "started DESC, number DESC",
        Query::Statistics(_) => "ended_us, secret, moves",
        Query::Finished => "ended_us DESC, secret DESC, moves DESC",
        _ => LAST_PLAYED_FIRST,
    };
    (
        format!("SELECT {} FROM games WHERE {condition} ORDER BY {order}", *columns::STORED),
        key,
        rules,
    )
}

impl Storage for Store {
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError> {
        self.file.write(Waiting::Briefly, |connection| save::save(connection, record, ticket))
    }

    fn atomically(&mut self, work: &mut Transaction<'_>) -> Result<(), StorageError> {
        let run = |store: &mut Self, sql| {
            store.file.write(Waiting::Briefly, |connection| connection.execute_batch(sql))
        };
        run(self, "BEGIN IMMEDIATE")?;
        let result = work(self).and_then(|()| run(self, "COMMIT"));
        if result.is_err() {
            // The result is ignored, because after some errors SQLite has rolled back already and this fails.
            run(self, "ROLLBACK").ok();
        }
        result
    }

    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError> {
        let (sql, key, rules) = select(&query);
        let rules = RuleKey::of(rules.unwrap_or_default());
        let mut values = rules.named();
        values.push((":key", &key));
        let bad_rows = self.file.read(|connection| {
            let mut statement = columns::prepare(connection, &sql, &values)?;
            let (mut rows, mut bad_rows) = (statement.raw_query(), Vec::new());
            while let Some(row) = rows.next()? {
                match columns::stored(row).map(&mut *each) {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(flaw) => bad_rows.push((row.get::<_, i64>("number")?, flaw)),
                }
            }
            Ok(bad_rows)
        })?;
        for (number, flaw) in bad_rows {
            let report =
                format!("game {number} in {} is damaged ({flaw})", self.file.path().display());
            if matches!(query, Query::Number(_) | Query::Slot(_)) {
                return Err(StorageError::BadGame(report));
            } else if self.bad_games.insert(number) {
                self.passed_over.push(format!("{report}, and is left out."));
            }
        }
        Ok(())
    }

    fn delete_game(&mut self, number: i64) -> Result<(), StorageError> {
        self.file.write(Waiting::Briefly, |connection| delete::game(connection, number))
    }

    fn delete_everything(&mut self) -> Result<(), StorageError> {
        self.file.write(Waiting::Briefly, |connection| delete::everything(connection))
    }

    fn was_deleted(&mut self, number: i64) -> Result<bool, StorageError> {
        self.file.read(|connection| Ok(delete::was_deleted(connection, number)?))
    }

    fn take_passed_over(&mut self) -> Vec<String> {
        std::mem::take(&mut self.passed_over)
    }

    fn cached_loss(&mut self, number: i64) -> Option<GameLoss> {
        let query = "SELECT loss, habits FROM games WHERE number = ? AND loss_method = ?";
        let read = |connection: &rusqlite::Connection| {
            Ok(connection.query_row(query, (number, LOSS_METHOD), |row| row.try_into())?)
        };
        let (total, habits): (f64, String) = self.file.read(read).ok()?;
        Some(GameLoss { total, habits: serde_json::from_str(&habits).ok()? })
    }

    fn cache_loss(&mut self, number: i64, loss: &GameLoss) {
        let update = "UPDATE games SET loss = ?, habits = ?, loss_method = ? WHERE number = ?";
        let values = (loss.total, serde_json::json!(loss.habits).to_string(), LOSS_METHOD, number);
        self.file
            .write(Waiting::Never, |connection| connection.execute(update, values.clone()))
            .ok();
    }

    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError> {
        self.file.read(|connection| Ok(drills::read(connection, rules)?))
    }

    fn save_drill(&mut self, rules: Rules, drill: &Drill) -> Result<(), StorageError> {
        self.file.write(Waiting::Briefly, |connection| drills::save(connection, rules, drill))
    }

    fn mark_drilled(&mut self, number: i64) -> Result<(), StorageError> {
        let update = "UPDATE games SET drilled = 1 WHERE number = ?";
        self.file
            .write(Waiting::Briefly, |connection| connection.execute(update, [number]).map(drop))
    }

    fn memo(&mut self, memo: Memo) -> Result<Option<String>, StorageError> {
        self.file.read(|connection| Ok(settings::read(connection, memo.into())?))
    }

    fn keep_memo(&mut self, memo: Memo, text: &str) -> Result<(), StorageError> {
        self.file
            .write(Waiting::Briefly, |connection| settings::write(connection, memo.into(), text))
    }

    fn preferences(&mut self) -> Result<Preferences, StorageError> {
        self.file.read(|connection| Ok(settings::read_preferences(connection)?))
    }

    fn save_preferences(&mut self, preferences: &Preferences) -> Result<(), StorageError> {
        self.file.write(Waiting::Briefly, |connection| {
            settings::write_preferences(connection, preferences)
        })
    }
}
