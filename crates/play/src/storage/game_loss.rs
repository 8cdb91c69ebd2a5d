//! The part of a game's review that is cached, so that the statistics need not repeat the review.

use mastermind_coach::habit::Habit;
use mastermind_coach::review::Review;
use serde::{Deserialize, Serialize};

/// The version of the method behind a cached loss. Raise it whenever a review would give a game another
/// loss or other habits, so that the cached losses are worked out again.
pub const LOSS_METHOD: i64 = 4;

/// The guesses that one game lost against perfect play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLoss {
    pub total: f64,
    /// The habit and the cost in guesses of each move that showed a habit.
    pub habits: Vec<(Habit, f64)>,
}

impl GameLoss {
    pub(crate) fn of(review: &Review) -> Self {
        let habits =
            review.moves.iter().filter_map(|played| Some((played.habit()?, played.regret)));
        Self { total: review.loss(), habits: habits.collect() }
    }

    pub(crate) fn costs_of(&self, habit: Habit) -> impl Iterator<Item = f64> {
        self.habits.iter().filter(move |(own, _)| *own == habit).map(|(_, cost)| *cost)
    }
}
