//! Deleting games at the player's request.

use mastermind_text::browser_data;

use super::{Query, Storage, StorageError, Stored};

browser_data! {
    #[derive(Copy, Eq)]
    pub enum Deletion {
        /// One game. A game of a match or a duel takes the others with it, because they make no sense apart.
        Game {
            #[cfg_attr(feature = "typescript", ts(type = "number"))]
            number: i64,
            /// The second in which the game was started. While a browser cannot read its storage, a number
            /// is only provisional, and may turn out to be that of another game.
            #[cfg_attr(feature = "typescript", ts(type = "number"))]
            started: i64,
        },
        /// All games, drills and memos. The preferences stay.
        Everything,
    }
}

impl Deletion {
    pub fn of(game: &Stored) -> Self {
        Self::Game { number: game.ticket.number, started: game.record.started.as_second() }
    }

    /// Deletes all that it names, or nothing.
    pub fn carry_out(self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.atomically(&mut |storage| {
            let Self::Game { number, .. } = self else { return storage.delete_everything() };
            let game = storage.find(Query::Number(number), |game| Self::of(game) == self)?;
            let game =
                game.ok_or(StorageError::BadGame("that game is no longer in the list".into()))?;
            games_that_go_with(&game, storage)?
                .into_iter()
                .try_for_each(|number| storage.delete_game(number))
        })
    }
}

/// The numbers of all games in the match or the duel of `game`, or else its own number alone.
fn games_that_go_with(game: &Stored, storage: &mut dyn Storage) -> Result<Vec<i64>, StorageError> {
    let Some(series) = game.record.mode.series_id() else { return Ok(vec![game.ticket.number]) };
    let mut numbers = Vec::new();
    storage.scan(Query::Mode(game.record.mode.name()), &mut |other| {
        numbers
            .extend((other.record.mode.series_id() == Some(series)).then_some(other.ticket.number));
        true
    })?;
    Ok(numbers)
}
