//! Converting the duels of an imported file to this device's side.
//!
//! The file can be the friend's, or come from a device that once mistook its own link for the friend's.

use std::collections::HashMap;
use std::time::Duration;

use mastermind_core::Game;

use super::{Draft, Record, Stored, stored_duels};
use crate::modes::Mode;
use crate::modes::duel::Leg;

/// For each duel that is also `stored`, turns the imported `records` to the side that the player is
/// really on.
pub(super) fn align(records: &mut [Record], stored: &[Stored]) {
    let mut duels: HashMap<u32, (Vec<&Stored>, Vec<&mut Record>)> = HashMap::new();
    for (leg, stored) in stored.iter().filter_map(|stored| Some((stored.record.leg()?, stored))) {
        duels.entry(leg.duel).or_default().0.push(stored);
    }
    for record in records {
        if let Some((_, imported)) = record.leg().and_then(|leg| duels.get_mut(&leg.duel)) {
            imported.push(record);
        }
    }
    for (stored, imported) in duels.into_values() {
        let Some(side) = true_side(&stored, &imported) else { continue };
        for record in imported {
            if let Some(leg) = record.leg().filter(|leg| !leg.has_same_side(side)) {
                *record = mirrored(record, leg);
            }
        }
    }
}

/// Returns a leg as seen from the player's true side of a duel. Stored games that prove a side decide
/// first, then imported games that do, and otherwise the latest stored game.
fn true_side(stored: &[&Stored], imported: &[&mut Record]) -> Option<Leg> {
    let clashes = |stored: &Stored| {
        let own = &stored.record;
        imported.iter().any(|other| other.identity() == own.identity() && !other.is_copy_of(own))
    };
    let proofs_here = stored.iter().filter(|stored| {
        stored_duels::proves_side(&stored.record, stored.ticket.revision) && !clashes(stored)
    });
    let proofs_in_file = imported.iter().filter(|record| stored_duels::proves_side(record, 0));
    latest_leg(proofs_here.map(|stored| &stored.record))
        .or_else(|| latest_leg(proofs_in_file.map(|record| &**record)))
        .or_else(|| latest_leg(stored.iter().map(|stored| &stored.record)))
}

fn latest_leg<'a>(records: impl Iterator<Item = &'a Record>) -> Option<Leg> {
    records.filter_map(Record::leg).max_by_key(|leg| leg.round)
}

/// The game of `record` as the other side stores it. That side learns of the moves only once the game
/// is over.
fn mirrored(record: &Record, leg: Leg) -> Record {
    let is_over = record.game.outcome().is_some();
    let unplayed = || Game::new(record.game.rules(), record.game.secret()).expect("it is a secret");
    Record {
        mode: Mode::Duel(leg.mirrored()),
        game: if is_over { record.game.clone() } else { unplayed() },
        assisted: record.assisted && is_over,
        elapsed: Duration::ZERO,
        draft: Draft::default(),
        ..*record
    }
}
