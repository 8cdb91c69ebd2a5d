//! How a guess sorts the codes that fit.

use mastermind_core::{Code, Feedback};
use mastermind_solver::{Error, Partition, Position};
use serde::{Deserialize, Serialize};

/// The groups into which a guess sorts the codes: one for each answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub guess: Code,
    pub parts: Vec<(Feedback, u64)>,
    pub can_win: bool,
    /// The most codes that can remain.
    pub worst: u64,
    pub exact: bool,
}

impl From<&Partition> for Split {
    fn from(partition: &Partition) -> Self {
        Self {
            guess: partition.guess(),
            parts: partition.parts().to_vec(),
            can_win: partition.can_win(),
            worst: partition.worst(),
            exact: partition.is_exact(),
        }
    }
}

impl Split {
    pub fn of(position: &Position, guess: Code) -> Result<Self, Error> {
        Ok(Self::from(&position.partition(guess)?))
    }
}
