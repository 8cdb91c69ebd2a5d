//! The table that a tab has open, and what its history keeps of it.

use mastermind_play::{Stage, Table, write_rows};

shared! {
    /// What brings a table back after a reload.
    pub enum Mark {
        Game(u32),
        /// Practice or analysis, from which Back leads to that game.
        Aside(u32),
        /// Those that the player has scored, where there is no game to store.
        Rows(String),
        /// The game ID of a challenge that was made here.
        Challenge(String),
    }
}

/// A table outlasts a look at another page, so that Back finds it as it was.
#[derive(Debug)]
pub struct Seat {
    pub table: Table,
    pub visit: String,
    /// Between two games of a match, and in practice or analysis, it is that of the earlier one.
    pub game: Option<i64>,
    pub is_from_link: bool,
}

impl Seat {
    pub fn mark(&self) -> Option<Mark> {
        let is_scored_by_hand = match self.table.stage() {
            Stage::Analysis(_) => true,
            Stage::Crack(crack) => crack.told_secret.is_none(),
            Stage::Made(id) => return Some(Mark::Challenge(id.to_string())),
            _ => false,
        };
        let rows = || is_scored_by_hand.then(|| Mark::Rows(write_rows(self.table.rows())));
        let mark = if self.table.is_aside() { Mark::Aside } else { Mark::Game };
        self.game.map(|number| mark(number as u32)).or_else(rows)
    }
}
