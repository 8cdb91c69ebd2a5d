//! Finding the state of a duel in the stored games.

use super::{Query, Record, Storage, StorageError, Stored};
use crate::modes::Mode;
use crate::modes::duel::{self, Leg};

/// Whether a stored game proves that this player is on the side that its leg says: they have played it
/// to the end, or set its code. An opened link or a stray row proves nothing.
pub(crate) fn proves_side(record: &Record, revision: i64) -> bool {
    let is_over = record.game.outcome().is_some();
    // A friend's game has a later revision only if it was waiting here before its result came.
    if record.mode.friend_breaks() { !is_over || revision > 0 } else { is_over }
}

/// The latest game of each duel. The duel that was played last comes first.
pub fn latest_games(storage: &mut dyn Storage) -> Result<Vec<(Leg, Stored)>, StorageError> {
    let mut latest: Vec<(Leg, Stored)> = Vec::new();
    storage.scan(Query::Mode(duel::NAME), &mut |stored| {
        if let Mode::Duel(leg) = stored.record.mode {
            match latest.iter_mut().find(|(known, _)| known.duel == leg.duel) {
                Some(known) if known.0.round < leg.round => *known = (leg, stored),
                Some(_) => {}
                None => latest.push((leg, stored)),
            }
        }
        true
    })?;
    Ok(latest)
}

pub fn latest_game(
    duel: u32,
    storage: &mut dyn Storage,
) -> Result<Option<(Leg, Stored)>, StorageError> {
    Ok(latest_games(storage)?.into_iter().find(|(leg, _)| leg.duel == duel))
}
