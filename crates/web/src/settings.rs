//! The rules and the other settings, as a form.

use mastermind_core::{Keys, Match, Notation, Preset, Rules, Symbols, normalize};
use mastermind_play::{menu, words};
use serde::{Deserialize, Serialize};

/// The settings that are no rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preferences {
    pub coach: bool,
    pub match_games: usize,
    pub has_seen_rules: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { coach: false, match_games: 4, has_seen_rules: false }
    }
}

shared! {
    #[derive(Copy)]
    pub enum Field {
        Coach,
        Preset,
        Pegs,
        Colors,
        Guesses,
        Repeats,
        Hard,
        Keys,
        Notation,
        Symbols,
        MatchGames,
    }

    /// One of `options`, or any text where there are none.
    pub struct Setting {
        field: Field,
        label: String,
        about: String,
        value: String,
        options: Vec<String>,
    }
}

const SWITCH: [&str; 2] = ["off", "on"];
const NOTATIONS: [&str; 2] = ["digits", "initials"];
const CUSTOM: &str = "your own";

pub fn form(rules: Rules, preferences: &Preferences) -> Vec<Setting> {
    fn setting<T: ToString>(
        field: Field,
        (label, about): menu::Line,
        value: T,
        options: impl IntoIterator<Item = T>,
    ) -> Setting {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        Setting {
            field,
            label: label.into(),
            about: about.into(),
            value: value.to_string(),
            options,
        }
    }
    let switch =
        |field, line, is_on: bool| setting(field, line, SWITCH[usize::from(is_on)], SWITCH);
    let preset = words::preset_name(rules);
    let presets =
        Preset::ALL.iter().map(|preset| preset.name()).chain(preset.is_none().then_some(CUSTOM));
    let symbols = rules.symbols().map(|symbols| symbols.to_string()).unwrap_or_default();
    let notation = NOTATIONS[usize::from(rules.notation() == Notation::Names)];
    vec![
        switch(Field::Coach, menu::COACH, preferences.coach),
        setting(Field::Preset, ("Preset", ""), preset.unwrap_or(CUSTOM), presets),
        setting(Field::Pegs, ("Pegs", ""), rules.pegs(), 2..=10),
        setting(Field::Colors, ("Colors", ""), rules.colors(), 2..=10),
        setting(Field::Guesses, ("Guesses", ""), rules.guesses(), 1..=99),
        switch(Field::Repeats, ("A color may repeat", ""), rules.repeats()),
        switch(Field::Hard, ("Hard", "Every guess must fit all the rows before it."), rules.hard()),
        setting(
            Field::Keys,
            ("Key pegs", "Right place, then wrong place."),
            rules.keys().name(),
            Keys::ALL.iter().map(|keys| keys.name()),
        ),
        setting(Field::Notation, ("Pegs show", ""), notation, NOTATIONS),
        setting(
            Field::Symbols,
            ("Symbols", "Those of your own board: ABCDEF, or white,black,red."),
            symbols,
            [],
        ),
        setting(
            Field::MatchGames,
            ("Games in a match", ""),
            preferences.match_games,
            (2..=20).step_by(2),
        ),
    ]
}

/// The rules after this choice. A choice that is refused changes nothing.
pub fn choose(
    field: Field,
    value: &str,
    rules: Rules,
    preferences: &mut Preferences,
) -> Result<Rules, Box<dyn std::error::Error>> {
    let (edit, is_on) = (rules.edit(), value == SWITCH[1]);
    let changed = match field {
        Field::Coach => {
            preferences.coach = is_on;
            edit
        }
        Field::MatchGames => {
            preferences.match_games = Match::new(value.parse()?)?.games();
            edit
        }
        Field::Preset => Preset::ALL
            .iter()
            .find(|preset| preset.name() == value)
            .map_or(edit, |preset| preset.rules().edit()),
        Field::Pegs => edit.board(value.parse()?, rules.colors()),
        Field::Colors => edit.symbols(None).board(rules.pegs(), value.parse()?),
        Field::Guesses => edit.guesses(value.parse()?),
        Field::Repeats => edit.repeats(is_on),
        Field::Hard => edit.hard(is_on),
        Field::Keys => {
            Keys::ALL.iter().find(|keys| keys.name() == value).map_or(edit, |keys| edit.keys(*keys))
        }
        Field::Notation => {
            edit.notation(if value == NOTATIONS[1] { Notation::Names } else { Notation::Digits })
        }
        Field::Symbols if normalize(value).is_empty() => edit.symbols(None),
        Field::Symbols => {
            let symbols: Symbols = value.parse()?;
            edit.symbols(Some(symbols)).board(rules.pegs(), symbols.count())
        }
    };
    Ok(changed.build()?)
}
