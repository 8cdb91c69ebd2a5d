//! A codemaker that picks no secret, and answers so that as many codes as possible remain.

use super::{Counted, MenuLine, PlainMode, Secret};

pub static MODE: PlainMode = PlainMode {
    name: "adversary",
    address: "adversary",
    title: "Against the adversary",
    opening: "The computer picks no secret. It gives the least helpful honest answers.",
    menu_line: Some(MenuLine {
        label: "Adversary",
        about: "It has no secret, and dodges your guesses as long as it can.",
    }),
    secret: Secret::Evasive,
    is_guided: false,
    counted: Counted::Apart("Adversary"),
};
