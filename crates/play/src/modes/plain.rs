//! The modes that need nothing but rules to start, and so can be written as data.

use super::{Answering, Behavior, Breaker, Counted, Offer, PLAIN_MODES};

#[derive(Debug, PartialEq, Eq)]
pub struct PlainMode {
    /// The name under which games are stored, so it must never change.
    pub name: &'static str,
    /// What follows the `#` in the browser's address of a new game.
    pub address: &'static str,
    pub title: &'static str,
    /// The line that the console prints as a game begins.
    pub opening: &'static str,
    /// The mode's line under "More ways to play", if it has one.
    pub menu_line: Option<MenuLine>,
    pub secret: Secret,
    pub is_guided: bool,
    pub counted: Counted,
}

#[derive(Debug, PartialEq, Eq)]
pub struct MenuLine {
    pub label: &'static str,
    pub about: &'static str,
}

/// Where the secret of a new game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    Drawn,
    /// Player 1 types the secret, and player 2 breaks it.
    Typed,
    /// There is no secret, and each guess gets the least helpful answer.
    Evasive,
}

impl Behavior for PlainMode {
    fn name(&self) -> &'static str {
        self.name
    }

    fn title(&self) -> String {
        self.title.into()
    }

    fn counted(&self) -> Counted {
        self.counted
    }

    fn opening(&self) -> Option<&'static str> {
        Some(self.opening)
    }

    fn answering(&self) -> Answering {
        if self.secret == Secret::Evasive { Answering::Adversary } else { Answering::Secret }
    }

    fn breaker(&self) -> Breaker {
        if self.secret == Secret::Typed { Breaker::Named("Player 2") } else { Breaker::Player }
    }

    fn is_guided(&self) -> bool {
        self.is_guided
    }

    fn offer(&self) -> Option<Offer> {
        PLAIN_MODES.iter().copied().find(|listed| *listed == self).map(Offer::NewGame)
    }
}
