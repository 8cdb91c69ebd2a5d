//! The rule that every store follows when a game is saved, so that no copy of the program ever
//! writes over the moves of another.

use super::{Record, Stored, Ticket};

/// What a store is to do with a game.
#[derive(Debug)]
pub enum Write {
    Add,
    /// Store this game in place of the one with the same number.
    Replace(Box<Stored>),
    /// Write nothing, as another copy has played on in the game of this number.
    Refuse(i64),
}

/// Decides how to save `record`. `holder` is the stored game that has the number of `ticket` or, if
/// there is no ticket, the slot of `record`.
pub fn decide(record: &Record, ticket: Option<Ticket>, holder: Option<&Stored>) -> Write {
    let Some(Stored { ticket: current, record: old }) = holder else {
        return ticket.map_or(Write::Add, |ticket| Write::Refuse(ticket.number));
    };
    let is_up_to_date = ticket.map_or(!old.has_moves(), |ticket| ticket == *current);
    // The games are compared too, because a ticket can belong to another game after a browser has
    // undone changes that it could not store.
    if !(is_up_to_date && record.is_same_game(old) && record.continues(old)) {
        return Write::Refuse(current.number);
    }
    // Only a move makes a new revision, so that merely looking at a game does not outdate other copies.
    let revision = current.revision + i64::from(!old.continues(record));
    // A save never clears the assisted flag or lowers the time played.
    let record = Record {
        mode: record.mode_with(old),
        assisted: record.assisted || old.assisted,
        started: if old.is_untouched() { record.started } else { record.started.min(old.started) },
        played: record.played.max(old.played).filter(|_| record.game.outcome().is_none()),
        elapsed: record.elapsed.max(old.elapsed),
        ..record.clone()
    };
    Write::Replace(Stored { ticket: Ticket { revision, ..*current }, record }.into())
}
