//! Writing a game, without ever writing over another copy's moves.

use mastermind_core::Notation;
use rusqlite::{Connection, OptionalExtension, Result, Transaction, TransactionBehavior, params};

use super::record::{self, Mode, Record, Ticket, outcome_name};
use super::{columns, rules_columns};

const NEXT_TOUCH: &str = "(SELECT coalesce(max(touched), 0) + 1 FROM games)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    As(Ticket),
    /// Nothing was written: another copy has played on in the game of this number.
    Behind(i64),
}

pub fn save(connection: &mut Connection, record: &Record, ticket: Option<Ticket>) -> Result<Saved> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let saved = match ticket {
        Some(ticket) => update(&transaction, record, ticket)?,
        None => match slot_holder(&transaction, record)? {
            Some((ticket, true)) => update(&transaction, record, ticket)?,
            Some((ticket, false)) => Saved::Behind(ticket.number),
            None => insert(&transaction, record)?,
        },
    };
    transaction.commit()?;
    Ok(saved)
}

/// The game that has the slot of `record`, and whether it is the same game before any move.
fn slot_holder(transaction: &Transaction<'_>, record: &Record) -> Result<Option<(Ticket, bool)>> {
    let Some(slot) = record.slot() else { return Ok(None) };
    let query = "SELECT number, revision, moves = '' AND outcome = 'unfinished' AND secret = ?
                 FROM games WHERE slot = ?";
    let read = |row: &rusqlite::Row<'_>| {
        Ok((Ticket { number: row.get(0)?, revision: row.get(1)? }, row.get(2)?))
    };
    transaction.query_row(query, [record.game.secret().to_string(), slot], read).optional()
}

fn insert(transaction: &Transaction<'_>, record: &Record) -> Result<Saved> {
    let (game, rules) = (&record.game, record.game.rules());
    let insert = format!(
        "INSERT INTO games (pegs, colors, guesses, repeats, hard, keys, names, mode, detail, slot,
             started, secret, moves, outcome, open, assisted, elapsed_ms, draft, revision, touched)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, {NEXT_TOUCH})"
    );
    let (pegs, colors, guesses, repeats, hard) = rules_columns(rules);
    transaction.prepare_cached(&insert)?.execute(params![
        pegs,
        colors,
        guesses,
        repeats,
        hard,
        rules.keys().name(),
        rules.notation() == Notation::Names,
        record.mode.name(),
        columns::detail(record.mode),
        record.slot(),
        record.started.as_second(),
        game.secret().to_string(),
        columns::moves(game),
        outcome_name(game.outcome()),
        record.is_open(),
        record.assisted,
        record.elapsed.as_millis() as i64,
        columns::draft(&record.draft),
    ])?;
    let ticket = Ticket { number: transaction.last_insert_rowid(), revision: 0 };
    if let Mode::Match(pairing, round @ 1..) = record.mode {
        transaction.execute(
            "UPDATE games SET open = 0 WHERE slot = ?",
            [record::match_slot(pairing, round - 1)],
        )?;
    }
    Ok(Saved::As(ticket))
}

/// Only a move makes a new revision, so a copy that just looks at a game leaves no one behind.
fn update(transaction: &Transaction<'_>, record: &Record, ticket: Ticket) -> Result<Saved> {
    let update = format!(
        "UPDATE games SET revision = revision + (moves != ?1 OR outcome != ?2), moves = ?1,
             outcome = ?2, secret = ?3, open = ?4, assisted = assisted OR ?5,
             elapsed_ms = max(elapsed_ms, ?6), draft = ?7, touched = {NEXT_TOUCH}
         WHERE number = ?8 AND revision = ?9
         RETURNING revision"
    );
    let values = params![
        columns::moves(&record.game),
        outcome_name(record.game.outcome()),
        record.game.secret().to_string(),
        record.is_open(),
        record.assisted,
        record.elapsed.as_millis() as i64,
        columns::draft(&record.draft),
        ticket.number,
        ticket.revision,
    ];
    let revision =
        transaction.prepare_cached(&update)?.query_row(values, |row| row.get(0)).optional()?;
    Ok(revision
        .map_or(Saved::Behind(ticket.number), |revision| Saved::As(Ticket { revision, ..ticket })))
}
