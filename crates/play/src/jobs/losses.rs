//! Reviewing the latest games for the statistics.

use mastermind_coach::review::Review;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Rules};
use mastermind_solver::{Error, Monitor};
use serde::{Deserialize, Serialize};

use crate::storage::GameLoss;

/// The latest games that have no stored loss yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreviewed {
    pub(crate) rules: Rules,
    pub(crate) games: Vec<(i64, Vec<Clue>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub(crate) games: Vec<(i64, GameLoss)>,
    pub(crate) par: f64,
    pub(crate) par_is_exact: bool,
}

impl Unreviewed {
    pub fn review(&self, monitor: &Monitor) -> Result<Losses, Error> {
        // An empty game is reviewed along with the others, because its review gives par even if there
        // are none.
        let rows: Vec<_> = self.games.iter().map(|(_, rows)| &rows[..]).chain([&[][..]]).collect();
        let reviews = Review::of_games(self.rules, &rows, Voice::Player, monitor)?;
        let (games, empty) = (self.games.iter().zip(&reviews), &reviews[self.games.len()]);
        Ok(Losses {
            games: games.map(|((number, _), review)| (*number, GameLoss::of(review))).collect(),
            par: empty.par,
            par_is_exact: empty.exact,
        })
    }
}
