//! The preferences that a form can change, apart from the rules.

use mastermind_core::Notation;
use mastermind_play::storage::{Preferences, Theme};
use mastermind_text::rule_table::{OFF, ON, switch, texts};

pub(crate) struct Setting {
    pub label: &'static str,
    pub about: &'static str,
    pub options: fn() -> Vec<String>,
    pub value: fn(&Preferences) -> String,
    /// Applies a value, which must be one of the options.
    pub set: fn(&mut Preferences, &str),
}

const DIGITS: &str = "digits";
const INITIALS: &str = "initials";

fn off_or_on() -> Vec<String> {
    texts([OFF, ON])
}

pub static THEME: Setting = Setting {
    label: "Theme",
    about: "",
    options: || texts(Theme::ALL.map(Theme::name)),
    value: |chosen| chosen.theme.name().into(),
    set: |chosen, name| chosen.theme = name.parse().unwrap_or(chosen.theme),
};

pub static SOUND: Setting = Setting {
    label: "Sound",
    about: "",
    options: off_or_on,
    value: |chosen| switch(chosen.sound),
    set: |chosen, value| chosen.sound = value == ON,
};

pub static COACH: Setting = Setting {
    label: "Coach",
    about: "Judges each guess. Such games do not add to your streak.",
    options: off_or_on,
    value: |chosen| switch(chosen.coach),
    set: |chosen, value| chosen.coach = value == ON,
};

pub static PEG_LABELS: Setting = Setting {
    label: "Pegs show",
    about: "",
    options: || texts([DIGITS, INITIALS]),
    value: |chosen| {
        if chosen.rules.notation() == Notation::Names { INITIALS } else { DIGITS }.into()
    },
    set: |chosen, value| {
        let notation = if value == INITIALS { Notation::Names } else { Notation::Digits };
        chosen.rules = chosen.rules.edit().notation(notation).build().unwrap_or(chosen.rules);
    },
};

pub static CLOCK: Setting = Setting {
    label: "Clock",
    about: "Shows the time while you play.",
    options: off_or_on,
    value: |chosen| switch(chosen.clock),
    set: |chosen, value| chosen.clock = value == ON,
};

pub static MATCH_GAMES: Setting = Setting {
    label: "Games in a match",
    about: "",
    options: || texts((2..=20).step_by(2)),
    value: |chosen| chosen.match_games.to_string(),
    set: |chosen, games| chosen.match_games = games.parse().unwrap_or(chosen.match_games),
};
