//! The usual game: the computer draws a code, and the player breaks it.

use super::{Counted, PlainMode, Secret};

pub static MODE: PlainMode = PlainMode {
    name: "computer",
    address: "new",
    title: "Break the code",
    opening: "The computer has set the code.",
    menu_line: None,
    secret: Secret::Drawn,
    is_guided: false,
    counted: Counted::InMainFigures,
};
