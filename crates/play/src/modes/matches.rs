//! A match: an even number of games in which the two sides swap roles.

use mastermind_core::{Game, Match, Rules};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Behavior, Breaker, Counted, Offer, Slot};

pub(super) const NAME: &str = "match";
/// The stored name of the opponent in a match between two people.
const TWO_PEOPLE: &str = "human";

/// How well the computer reasons in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Easy,
    Medium,
    Perfect,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => "Remembers only the last two rows",
            Self::Medium => "Plays any code that fits every row",
            Self::Perfect => "Plays the solver's best guess",
        }
    }
}

/// The settings that all games of a match have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The random ID that tells this match from every other.
    pub token: u64,
    pub games: usize,
    /// The computer's level, or `None` between two people.
    pub computer: Option<Skill>,
    /// The seed of the computer's secrets and choices.
    pub seed: u64,
}

/// One game of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub pairing: Pairing,
    /// The number of games before this one.
    pub index: usize,
}

impl Pairing {
    pub(crate) fn slot(self, index: usize) -> Slot {
        Slot(format!("match {} {index}", self.token))
    }
}

impl Round {
    pub(super) fn from_detail(detail: &str) -> Option<Self> {
        let [token, index, games, opponent, seed] = detail.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let computer = if opponent == TWO_PEOPLE { None } else { Some(opponent.parse().ok()?) };
        let (index, games) = (index.parse().ok()?, Match::new(games.parse().ok()?).ok()?.games());
        let pairing =
            Pairing { token: token.parse().ok()?, games, computer, seed: seed.parse().ok()? };
        (index < games).then_some(Self { pairing, index })
    }

    fn is_last(self) -> bool {
        self.index + 1 == self.pairing.games
    }
}

impl Behavior for Round {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        format!("Match: game {} of {}", self.index + 1, self.pairing.games)
    }

    fn counted(&self) -> Counted {
        Counted::InMatch(self.pairing)
    }

    fn detail(&self) -> String {
        let Pairing { token, games, computer, seed } = self.pairing;
        let opponent = computer.map_or(TWO_PEOPLE, Skill::name);
        format!("{token} {} {games} {opponent} {seed}", self.index)
    }

    fn label(&self) -> String {
        format!("match {}/{}", self.index + 1, self.pairing.games)
    }

    fn breaker(&self) -> Breaker {
        let in_turn = match self.pairing.computer {
            Some(_) => [Breaker::Player, Breaker::Computer],
            None => [Breaker::Named("Player 2"), Breaker::Named("Player 1")],
        };
        in_turn[self.index % 2]
    }

    fn slot(&self, _: Rules) -> Option<Slot> {
        Some(self.pairing.slot(self.index))
    }

    fn follows(&self) -> Option<Slot> {
        Some(self.pairing.slot(self.index.checked_sub(1)?))
    }

    fn is_open(&self, game: &Game) -> bool {
        game.outcome().is_none() || !self.is_last()
    }

    fn offer(&self) -> Option<Offer> {
        (!self.is_last()).then_some(Offer::NextRound)
    }
}
