//! What is kept of a game's review, so that the statistics need not repeat it.

use mastermind_coach::habit::Habit;
use mastermind_coach::review::Review;
use serde::{Deserialize, Serialize};

/// Rises whenever a review would give a game another loss or other habits, so that kept ones are worked out again.
pub const LOSS_METHOD: i64 = 3;

/// The guesses that one game lost against perfect play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLoss {
    pub total: f64,
    /// Each move that showed a habit, with what it cost.
    pub habits: Vec<(Habit, f64)>,
}

impl GameLoss {
    pub(crate) fn of(review: &Review) -> Self {
        let habits = review
            .moves
            .iter()
            .filter_map(|played| Some((played.lesson.as_ref()?.habit?, played.regret)));
        Self { total: review.loss(), habits: habits.collect() }
    }

    pub(crate) fn costs_of(&self, habit: Habit) -> impl Iterator<Item = f64> {
        self.habits.iter().filter(move |(own, _)| *own == habit).map(|(_, cost)| *cost)
    }
}
