//! Deleting games at the player's request.

use mastermind_text::browser_data;

use super::{Query, Storage, StorageError};

browser_data! {
    #[derive(Copy, Eq)]
    pub enum Deletion {
        /// The game of this number. A game of a match or a duel takes the others with it, because they
        /// make no sense apart.
        Game(#[cfg_attr(feature = "typescript", ts(type = "number"))] i64),
        /// All games, drills and memos. The preferences stay.
        Everything,
    }
}

impl Deletion {
    /// Deletes all that it names, or nothing.
    pub fn carry_out(self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.atomically(&mut |storage| match self {
            Self::Everything => storage.delete_everything(),
            Self::Game(number) => games_that_go_with(number, storage)?
                .into_iter()
                .try_for_each(|number| storage.delete_game(number)),
        })
    }
}

/// The numbers of all games in the match or the duel of game `number`, or else that number alone.
fn games_that_go_with(number: i64, storage: &mut dyn Storage) -> Result<Vec<i64>, StorageError> {
    let Some(game) = storage.first(Query::Number(number))? else { return Ok(Vec::new()) };
    let Some(series) = game.record.mode.series_id() else { return Ok(vec![number]) };
    let mut numbers = Vec::new();
    storage.scan(Query::Mode(game.record.mode.name()), &mut |other| {
        numbers
            .extend((other.record.mode.series_id() == Some(series)).then_some(other.ticket.number));
        true
    })?;
    Ok(numbers)
}
