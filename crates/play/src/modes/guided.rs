//! The usual game, with a guide that checks each guess against the rows while it is laid out.

use super::{Counted, MenuLine, PlainMode, Secret};

pub static MODE: PlainMode = PlainMode {
    name: "guided",
    address: "guided",
    title: "Guided game",
    opening: "The computer has set the code.",
    menu_line: Some(MenuLine {
        label: "Guided game",
        about: "Each row shows whether your next guess fits it.",
    }),
    secret: Secret::Drawn,
    is_guided: true,
    counted: Counted::InMainFigures,
};
