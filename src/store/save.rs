//! Writing a game, without ever writing over another copy's moves.

use std::sync::LazyLock;

use mastermind_play::{Fields, Record, RuleFields, Saved, Ticket};
use rusqlite::{Connection, Result, TransactionBehavior};

use super::columns::{Columns, Named, prepare};

const NEXT_TOUCH: &str = "(SELECT coalesce(max(touched), 0) + 1 FROM games)";

static INSERT: LazyLock<String> = LazyLock::new(|| {
    let names = [RuleFields::NAMES, Fields::NAMES, &["slot", "open"]].concat();
    format!(
        "INSERT INTO games ({}, revision, touched) VALUES (:{}, 0, {NEXT_TOUCH})",
        names.join(", "),
        names.join(", :")
    )
});

/// Only a move makes a new revision, so a copy that just looks at a game leaves no one behind.
static UPDATE: LazyLock<String> = LazyLock::new(|| {
    format!(
        "UPDATE games SET revision = revision + (moves != :moves OR outcome != :outcome),
             moves = :moves, outcome = :outcome, secret = :secret, draft = :draft,
             open = open AND :open, started = min(started, :started), ended_us = :ended_us,
             assisted = assisted OR :assisted, elapsed_ms = max(elapsed_ms, :elapsed_ms),
             touched = {NEXT_TOUCH}
         WHERE number = :number AND revision = :revision
         RETURNING revision"
    )
});

pub fn save(connection: &mut Connection, record: &Record, ticket: Option<Ticket>) -> Result<Saved> {
    let is_in_transaction = !connection.is_autocommit();
    if is_in_transaction {
        return write(connection, record, ticket);
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let saved = write(&transaction, record, ticket)?;
    transaction.commit()?;
    Ok(saved)
}

fn write(connection: &Connection, record: &Record, ticket: Option<Ticket>) -> Result<Saved> {
    let (rules, fields) = (RuleFields::from(record.game.rules()), Fields::from(record));
    let (slot, open) = (record.slot().map(|slot| slot.to_string()), record.is_open());
    let mut values = [rules.named(), fields.named()].concat();
    values.extend::<Named<'_>>(vec![(":slot", &slot), (":open", &open)]);

    let holder = match ticket {
        Some(ticket) => Some((ticket, true)),
        None if slot.is_some() => slot_holder(connection, &values)?,
        None => None,
    };
    match holder {
        Some((ticket, true)) => update(connection, &values, ticket),
        Some((ticket, false)) => Ok(Saved::Behind(ticket.number)),
        None => insert(connection, &values, record),
    }
}

/// The game that has the slot, and whether it is the same game before any move.
fn slot_holder(connection: &Connection, values: &Named<'_>) -> Result<Option<(Ticket, bool)>> {
    let query =
        "SELECT number, revision, moves = '' AND outcome = 'unfinished' AND secret = :secret
                 FROM games WHERE slot = :slot";
    let mut statement = prepare(connection, query, values)?;
    let mut rows = statement.raw_query();
    rows.next()?.map(|row| Ok((Ticket::read(row, 0)?, row.get(2)?))).transpose()
}

fn insert(connection: &Connection, values: &Named<'_>, record: &Record) -> Result<Saved> {
    prepare(connection, &INSERT, values)?.raw_execute()?;
    let ticket = Ticket { number: connection.last_insert_rowid(), revision: 0 };
    if let Some(slot) = record.follows() {
        connection.execute("UPDATE games SET open = 0 WHERE slot = ?", [slot.to_string()])?;
    }
    Ok(Saved::As(ticket))
}

fn update(connection: &Connection, values: &Named<'_>, ticket: Ticket) -> Result<Saved> {
    let mut statement = prepare(connection, &UPDATE, &[&values[..], &ticket.named()].concat())?;
    let mut rows = statement.raw_query();
    Ok(match rows.next()? {
        Some(row) => Saved::As(Ticket { revision: row.get(0)?, ..ticket }),
        None => Saved::Behind(ticket.number),
    })
}
