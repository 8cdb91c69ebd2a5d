//! The database of games: one SQLite file that any number of copies may use at once.

mod columns;
mod error;
mod open;
mod save;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use mastermind_core::Rules;
use mastermind_play::{
    Query, Record, RuleFields, Saved, Storage, StorageError, Stored, Summary, Ticket,
};
use rusqlite::{Connection, OptionalExtension, Row};

use columns::{BadRow, Columns, Named};
use error::Cause;

const SAME_CODES: &str = "pegs = :pegs AND colors = :colors AND repeats = :repeats";
const SAME_ROWS: &str = "guesses = :guesses AND hard = :hard";

/// The file is opened on first use, so that a large one does not delay the first prompt, and is
/// created by the first write.
#[derive(Debug)]
pub struct Store {
    path: Option<PathBuf>,
    connection: Option<Connection>,
    is_verified: bool,
}

impl Store {
    /// The user's database.
    pub fn of_user() -> Self {
        Self { path: open::default_path(), connection: None, is_verified: false }
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self { path: Some(path.into()), ..Self::of_user() }
    }

    pub fn exists(&self) -> bool {
        self.path.as_deref().is_some_and(Path::exists)
    }

    fn connection(&mut self) -> Result<&mut Connection, Cause> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => open::connect(self.path.as_deref().ok_or(Cause::NoHome)?)?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Checks the whole file, once.
    fn verified(&mut self) -> Result<&mut Connection, Cause> {
        if !self.is_verified {
            open::verify(self.connection()?)?;
            self.is_verified = true;
        }
        self.connection()
    }

    fn blame(&self, cause: Cause) -> StorageError {
        let path = self.path.as_deref().unwrap_or(Path::new(open::FILE_NAME));
        StorageError(format!("cannot use {}: {cause}", path.display()))
    }

    fn write<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StorageError> {
        let result = self.verified().and_then(|connection| Ok(work(connection)?));
        result.map_err(|cause| self.blame(cause))
    }

    /// Where there is no file yet, there is nothing to read, unless none could ever be made.
    fn read<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<T, StorageError> {
        let result = match &self.path {
            Some(path) if self.connection.is_none() && !path.exists() => {
                open::check_can_create(path).map(|()| T::default())
            }
            _ => work(self),
        };
        result.map_err(|cause| self.blame(cause))
    }
}

/// Reads each row of `query` with `read`, and hands the result to `each` while that returns true.
fn each_row<T>(
    connection: &Connection,
    query: &str,
    values: &Named<'_>,
    read: impl Fn(&Row<'_>) -> Result<T, BadRow>,
    mut each: impl FnMut(T) -> bool,
) -> Result<(), Cause> {
    let mut statement = columns::prepare(connection, query, values)?;
    let mut rows = statement.raw_query();
    while let Some(row) = rows.next()? {
        let number: i64 = row.get("number")?;
        if !each(read(row).map_err(|flaw| Cause::Damaged(format!("game {number}: {flaw}")))?) {
            break;
        }
    }
    Ok(())
}

impl Storage for Store {
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError> {
        self.write(|connection| save::save(connection, record, ticket))
    }

    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError> {
        let (condition, key, rules) = match query {
            Query::Number(number) => ("number = :key".into(), number.to_string(), None),
            Query::Slot(slot) => ("slot = :key".into(), slot.to_string(), None),
            Query::Open => ("open".into(), String::new(), None),
            Query::Finished => ("outcome != 'unfinished'".into(), String::new(), None),
            Query::SameCode(id) => (
                format!("secret = :key AND {SAME_CODES} AND {SAME_ROWS}"),
                id.game().secret().to_string(),
                Some(id.game().rules()),
            ),
            Query::History(None) => ("true".into(), String::new(), None),
            Query::History(rules) => {
                (format!("{SAME_CODES} AND {SAME_ROWS}"), String::new(), rules)
            }
        };
        let is_history = matches!(query, Query::History(_));
        let order = if is_history { "number" } else { "touched" };
        let sql = format!(
            "SELECT {} FROM games WHERE {condition} ORDER BY {order} DESC",
            *columns::STORED
        );
        let rules = RuleFields::from(rules.unwrap_or_default());
        let mut values = rules.named();
        values.push((":key", &key));
        self.read(|store| {
            let connection = if is_history { store.verified()? } else { store.connection()? };
            each_row(connection, &sql, &values, columns::stored, each)
        })
    }

    fn summaries(
        &mut self,
        rules: Rules,
        each: &mut dyn FnMut(Summary),
    ) -> Result<(), StorageError> {
        let sql = format!(
            "SELECT {} FROM games
             WHERE {SAME_CODES} AND (mode = 'puzzle' OR {SAME_ROWS}) AND outcome != 'unfinished'
             ORDER BY touched",
            columns::SUMMARY
        );
        let rules = RuleFields::from(rules);
        self.read(|store| {
            each_row(store.verified()?, &sql, &rules.named(), columns::summary, |summary| {
                each(summary);
                true
            })
        })
    }

    fn set_loss(&mut self, number: i64, loss: f64) -> Result<(), StorageError> {
        let update = "UPDATE games SET loss = ? WHERE number = ?";
        self.write(|connection| connection.execute(update, (loss, number)).map(drop))
    }

    fn chosen_rules(&mut self) -> Result<Option<Rules>, StorageError> {
        let query = "SELECT value FROM settings WHERE name = 'rules'";
        self.read(|store| {
            let value = store.verified()?.query_row(query, [], |row| row.get::<_, String>(0));
            Ok(value.optional()?.and_then(|text| columns::read_rules_setting(&text)))
        })
    }

    fn choose_rules(&mut self, rules: Rules) -> Result<(), StorageError> {
        let update = "INSERT OR REPLACE INTO settings VALUES ('rules', ?)";
        self.write(|connection| {
            connection.execute(update, [columns::rules_setting(rules)]).map(drop)
        })
    }
}
