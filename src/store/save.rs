//! Writing a game into its row.

use std::sync::LazyLock;

use mastermind_play::modes::Slot;
use mastermind_play::storage::save_rule::{self, Write};
use mastermind_play::storage::{Fields, Record, RuleFields, Saved, Stored, Ticket};
use rusqlite::{Connection, Result, TransactionBehavior};

use super::columns::{self, Columns, Named, prepare};
use super::delete::HIGHEST_NUMBER;

const NEXT_TOUCH: &str = "(SELECT coalesce(max(touched), 0) + 1 FROM games)";

static HOLDER: LazyLock<String> = LazyLock::new(|| {
    format!("SELECT {} FROM games WHERE number = :number OR slot = :slot", *columns::STORED)
});

static INSERT: LazyLock<String> = LazyLock::new(|| {
    let names = [RuleFields::NAMES, Fields::NAMES, &["slot", "open"]].concat();
    format!(
        "INSERT INTO games ({}, number, revision, touched) VALUES (:{}, {HIGHEST_NUMBER} + 1, 0, {NEXT_TOUCH})",
        names.join(", "),
        names.join(", :")
    )
});

static UPDATE: LazyLock<String> = LazyLock::new(|| {
    let fields = String::from_iter(Fields::NAMES.iter().map(|name| format!("{name} = :{name}, ")));
    format!(
        "UPDATE games SET {fields} revision = :revision, open = open AND :open, touched = {NEXT_TOUCH}
         WHERE number = :number"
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
    let number = ticket.map(|ticket| ticket.number);
    let slot = record.slot().filter(|_| ticket.is_none());
    let slot = slot.as_ref().map(Slot::as_str);
    let mut statement = prepare(connection, &HOLDER, &[(":number", &number), (":slot", &slot)])?;
    let holder = match statement.raw_query().next()? {
        None => None,
        Some(row) => match columns::stored(row) {
            Ok(holder) => Some(holder),
            // A game that cannot be read is left as it is.
            Err(_) => return Ok(Saved::Outdated(row.get("number")?)),
        },
    };
    match save_rule::decide(record, ticket, holder.as_ref()) {
        Write::Add => insert(connection, record),
        Write::Replace(stored) => update(connection, &stored),
        Write::Refuse(number) => Ok(Saved::Outdated(number)),
    }
}

fn insert(connection: &Connection, record: &Record) -> Result<Saved> {
    let (rules, fields) = (RuleFields::from(record.game.rules()), Fields::from(record));
    let (slot, open) = (record.slot(), record.is_open());
    let slot = slot.as_ref().map(Slot::as_str);
    let own: Named<'_> = vec![(":slot", &slot), (":open", &open)];
    prepare(connection, &INSERT, &[rules.named(), fields.named(), own].concat())?.raw_execute()?;
    let ticket = Ticket { number: connection.last_insert_rowid(), revision: 0 };
    if let Some(slot) = record.mode.follows() {
        connection.execute("UPDATE games SET open = 0 WHERE slot = ?", [slot.as_str()])?;
    }
    Ok(Saved::As(ticket))
}

fn update(connection: &Connection, Stored { ticket, record }: &Stored) -> Result<Saved> {
    let (fields, open) = (Fields::from(record), record.is_open());
    let own: Named<'_> = vec![(":open", &open)];
    prepare(connection, &UPDATE, &[fields.named(), ticket.named(), own].concat())?.raw_execute()?;
    Ok(Saved::As(*ticket))
}
