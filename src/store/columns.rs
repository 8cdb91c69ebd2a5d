//! The fields of a record as the columns of the same names.

use std::sync::LazyLock;

use mastermind_core::internal::{BoardKey, RuleKey};
use mastermind_play::storage::{FieldError, Fields, RuleFields, Stored, Ticket};
use rusqlite::{Row, ToSql};

/// Why a database row cannot be read as a game.
#[derive(Debug, thiserror::Error)]
pub enum BadRow {
    #[error(transparent)]
    FieldError(#[from] FieldError),
    #[error(transparent)]
    Type(#[from] rusqlite::Error),
}

pub type Named<'a> = Vec<(&'static str, &'a dyn ToSql)>;

pub trait Columns: Sized {
    const NAMES: &[&str];

    /// Reads the columns of `NAMES` from place `first` on. Looking each one up by its name would
    /// triple the time of a long history.
    fn read(row: &Row<'_>, first: usize) -> rusqlite::Result<Self>;

    /// The values of the fields, each paired with its SQL parameter `:name`.
    fn named(&self) -> Named<'_>;

    /// The condition that each column has the value of its parameter.
    fn condition() -> String {
        Vec::from_iter(Self::NAMES.iter().map(|name| format!("{name} = :{name}"))).join(" AND ")
    }
}

/// Implements `Columns` for a struct. Leaving a field out of the list is a compile error.
macro_rules! columns {
    ($type:ident: $($name:ident)*) => {
        impl Columns for $type {
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn read(row: &Row<'_>, first: usize) -> rusqlite::Result<Self> {
                let mut places = first..;
                Ok(Self { $($name: row.get(places.next().unwrap_or_default())?),* })
            }

            fn named(&self) -> Named<'_> {
                vec![$((concat!(":", stringify!($name)), &self.$name)),*]
            }
        }
    };
}

columns!(Ticket: number revision);
columns!(BoardKey: pegs colors repeats);
columns!(RuleKey: pegs colors guesses repeats hard);
columns!(RuleFields: pegs colors guesses repeats hard keys names symbols);
columns!(Fields: mode detail secret moves outcome assisted started played_us ended_us elapsed_ms draft);

/// The list of the columns that `stored` reads, for a `SELECT`.
pub static STORED: LazyLock<String> =
    LazyLock::new(|| [Ticket::NAMES, RuleFields::NAMES, Fields::NAMES].concat().join(", "));

pub fn stored(row: &Row<'_>) -> Result<Stored, BadRow> {
    let rules = RuleFields::read(row, Ticket::NAMES.len())?.rules()?;
    let fields = Fields::read(row, Ticket::NAMES.len() + RuleFields::NAMES.len())?;
    Ok(Stored { ticket: Ticket::read(row, 0)?, record: fields.replay(rules)? })
}

/// Prepares a statement, and binds those `values` for which it has a parameter.
pub fn prepare<'a>(
    connection: &'a rusqlite::Connection,
    sql: &str,
    values: &[(&str, &dyn ToSql)],
) -> rusqlite::Result<rusqlite::CachedStatement<'a>> {
    let mut statement = connection.prepare_cached(sql)?;
    for (name, value) in values {
        if let Some(index) = statement.parameter_index(name)? {
            statement.raw_bind_parameter(index, value)?;
        }
    }
    Ok(statement)
}
