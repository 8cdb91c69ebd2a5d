//! Deleting games, and keeping their numbers out of use.

use mastermind_play::storage::Memo;
use rusqlite::{Connection, Result};

/// The SQL for the highest number that a game has ever had. A deletion notes it in the settings, so
/// that a window that still shows a deleted game never finds another game under its number.
pub const HIGHEST_NUMBER: &str = "max(
    (SELECT coalesce(max(number), 0) FROM games),
    (SELECT coalesce(max(CAST(value AS INTEGER)), 0) FROM settings WHERE name = 'highest_number'))";

fn note_highest_number(connection: &Connection) -> Result<()> {
    let sql =
        format!("INSERT OR REPLACE INTO settings VALUES ('highest_number', {HIGHEST_NUMBER})");
    connection.execute_batch(&sql)
}

pub fn game(connection: &Connection, number: i64) -> Result<()> {
    note_highest_number(connection)?;
    connection.execute("DELETE FROM games WHERE number = ?", [number])?;
    connection.execute("DELETE FROM drills WHERE game = ?", [number]).map(drop)
}

pub fn everything(connection: &Connection) -> Result<()> {
    note_highest_number(connection)?;
    for memo in Memo::ALL {
        connection.execute("DELETE FROM settings WHERE name = ?", [<&str>::from(memo)])?;
    }
    connection.execute_batch("DELETE FROM games; DELETE FROM drills")
}

pub fn was_deleted(connection: &Connection, number: i64) -> Result<bool> {
    let sql = format!(
        "SELECT ?1 <= {HIGHEST_NUMBER} AND NOT EXISTS (SELECT 1 FROM games WHERE number = ?1)"
    );
    connection.query_row(&sql, [number], |row| row.get(0))
}
