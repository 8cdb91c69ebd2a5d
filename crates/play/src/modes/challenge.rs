//! The game that a game ID holds, which a friend may have set.

use mastermind_core::GameId;

use super::{Behavior, Counted, FinishedGame, Offer, computer};

pub(super) const NAME: &str = "challenge";

pub(super) struct Challenge;

impl Behavior for Challenge {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        "Challenge".into()
    }

    fn counted(&self) -> Counted {
        Counted::InMainFigures
    }

    fn offer(&self) -> Option<Offer> {
        Some(Offer::NewGame(&computer::MODE))
    }

    fn has_common_secret(&self) -> bool {
        true
    }

    fn shared_lines(&self, finished: &FinishedGame<'_>) -> Vec<String> {
        finished.grid(GameId::of(finished.game))
    }
}
