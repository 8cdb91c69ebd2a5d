//! Two people at one device: one sets a code unseen, and the other breaks it.

use super::{Counted, MenuLine, PlainMode, Secret};

pub static MODE: PlainMode = PlainMode {
    name: "friend",
    address: "friend",
    title: "Player 2: break the code",
    opening: "The code is set. Player 2, break it!",
    menu_line: Some(MenuLine {
        label: "Two players",
        about: "One of you sets a code unseen, and the other breaks it.",
    }),
    secret: Secret::Typed,
    is_guided: false,
    counted: Counted::InMainFigures,
};
