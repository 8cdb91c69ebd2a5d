//! Whose game the coach talks about.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    Player,
    /// The player's game against the adversary, whose answers are chosen and not drawn.
    AgainstAdversary,
    Computer,
    Friend,
}

impl Voice {
    /// The codebreaker, to begin a sentence with.
    pub(crate) fn who(self) -> &'static str {
        match self {
            Self::Player | Self::AgainstAdversary => "You",
            Self::Computer => "The computer",
            Self::Friend => "Your friend",
        }
    }

    pub(crate) fn whose(self) -> &'static str {
        match self {
            Self::Player | Self::AgainstAdversary => "your",
            Self::Computer => "its",
            Self::Friend => "their",
        }
    }
}
