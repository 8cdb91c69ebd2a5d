//! Two people at one device: one sets a code unseen, and the other breaks it.

use super::{Counted, PlainMode, Secret};

pub static MODE: PlainMode = PlainMode {
    name: "friend",
    address: "friend",
    title: "Player 2: break the code",
    opening: "The code is set. Player 2, break it!",
    menu_line: None,
    secret: Secret::Typed,
    is_guided: false,
    counted: Counted::InMainFigures,
};
