//! The one table of the rules: for each, its command-line flag, its field in the form, and how text sets it.
//!
//! How rules are stored belongs to the versioned formats, in `storage/fields.rs` of the play crate.

use std::error::Error;

use mastermind_core::internal::RuleValues;
use mastermind_core::{Keys, Preset, Rules, RulesBuilder, Symbols, normalize};

pub type Refused = Box<dyn Error + Send + Sync>;

#[derive(Debug)]
pub struct Rule {
    pub flag: Option<Flag>,
    pub field: Option<Field>,
    /// The values to choose from.
    pub options: fn() -> Vec<String>,
    /// Sets the rule to a value. The second argument holds the rules before the change.
    pub set: fn(RulesBuilder, Rules, &str) -> Result<RulesBuilder, Refused>,
}

#[derive(Debug)]
pub struct Flag {
    pub name: &'static str,
    pub help: &'static str,
    pub takes: Takes,
}

#[derive(Debug)]
pub enum Takes {
    /// The flag stands alone, and means this value.
    Nothing(&'static str),
    /// The flag takes one of the rule's options. The string is the value's placeholder in the help.
    Option(&'static str),
    Text(&'static str),
    /// The flag takes text that may begin with a hyphen.
    AnyText(&'static str),
}

#[derive(Debug)]
pub struct Field {
    pub label: &'static str,
    pub about: &'static str,
    /// Whether any text can be typed, so that the options are only suggestions.
    pub is_typed: bool,
    pub value: fn(Rules) -> String,
}

pub const OFF: &str = "off";
pub const ON: &str = "on";

pub fn switch(is_on: bool) -> String {
    if is_on { ON } else { OFF }.into()
}

pub fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

const fn flag(name: &'static str, takes: Takes, help: &'static str) -> Option<Flag> {
    Some(Flag { name, help, takes })
}

const fn field(
    label: &'static str,
    about: &'static str,
    value: fn(Rules) -> String,
) -> Option<Field> {
    Some(Field { label, about, is_typed: false, value })
}

fn board(text: &str) -> Option<(usize, usize)> {
    let (pegs, colors) = text.split_once(['x', 'X', '×'])?;
    pegs.parse().ok().zip(colors.parse().ok())
}

/// The fewest flags that choose `rules`, each with its value if it takes one.
pub fn flags(rules: Rules) -> Vec<(&'static str, Option<String>)> {
    let RuleValues { pegs, colors, guesses, repeats, hard, keys, notation, symbols } = rules.into();
    let from = |preset: &Preset| {
        let base = preset.rules();
        // No flag takes symbols away or allows repeats, and only a preset sets the notation.
        if base.notation() != notation
            || (base.symbols().is_some() && symbols.is_none())
            || (repeats && !base.repeats())
        {
            return None;
        }
        let symbols = symbols.filter(|_| symbols != base.symbols());
        let board_of_base = (base.pegs(), symbols.map_or(base.colors(), Symbols::count));
        let flags = [
            (*preset != Preset::Classic, "rules", Some(preset.name().into())),
            (symbols.is_some(), "symbols", symbols.map(|symbols| symbols.to_string())),
            ((pegs, colors) != board_of_base, "board", Some(format!("{pegs}x{colors}"))),
            (guesses != base.guesses(), "guesses", Some(guesses.to_string())),
            (repeats != base.repeats(), "no-repeats", None),
            (hard, "hard", None),
            (keys != base.keys(), "keys", Some(keys.name().into())),
        ];
        let needed = flags.into_iter().filter(|(differs, ..)| *differs);
        Some(Vec::from_iter(needed.map(|(_, name, value)| (name, value))))
    };
    Preset::ALL.iter().filter_map(from).min_by_key(Vec::len).unwrap_or_default()
}

/// All rules, in the order in which their flags take effect, so that later flags override the preset.
pub static RULES: &[Rule] = &[
    Rule {
        flag: flag(
            "rules",
            Takes::Option("PRESET"),
            "A preset; the other flags override it [default: classic]",
        ),
        field: None,
        options: || texts(Preset::ALL.iter().map(|preset| preset.name())),
        set: |edit, _, name| {
            let preset = Preset::ALL.iter().find(|preset| preset.name() == name);
            Ok(preset.map_or(edit, |preset| preset.rules().edit()))
        },
    },
    Rule {
        flag: flag(
            "symbols",
            Takes::AnyText("LIST"),
            "Your own names for the colors: characters (012345, A-F) or words (white,black,red)",
        ),
        field: Some(Field {
            label: "Symbols",
            about: "Those of your own board: ABCDEF, or white,black,red.",
            is_typed: true,
            value: |rules| rules.symbols().map(|symbols| symbols.to_string()).unwrap_or_default(),
        }),
        options: || texts(["", "012345", "ABCDEF", "RGBYWK", "white,black,red,yellow,green,blue"]),
        set: |edit, before, list| {
            let removes_them = before.symbols().is_some() && normalize(list).is_empty();
            Ok(edit.symbols(if removes_them { None } else { Some(list.parse::<Symbols>()?) }))
        },
    },
    Rule {
        flag: flag("board", Takes::Text("PxC"), "Pegs and colors, each 2 to 10, such as 5x8"),
        field: None,
        options: Vec::new,
        set: |edit, _, text| {
            let (pegs, colors) =
                board(text).ok_or("write the pegs, an x and the colors, such as 5x8")?;
            Ok(edit.board(pegs, colors))
        },
    },
    Rule {
        flag: None,
        field: field("Pegs", "", |rules| rules.pegs().to_string()),
        options: || texts(2..=10),
        set: |edit, before, pegs| Ok(edit.board(pegs.parse()?, before.colors())),
    },
    Rule {
        flag: None,
        field: field("Colors", "", |rules| rules.colors().to_string()),
        options: || texts(2..=10),
        set: |edit, before, colors| match before.symbols() {
            Some(_) => {
                Err("the symbols set the number of colors, so change or empty Symbols first".into())
            }
            None => Ok(edit.board(before.pegs(), colors.parse()?)),
        },
    },
    Rule {
        flag: flag("guesses", Takes::Text("N"), "Rows on the board, 1 to 99"),
        field: field("Guesses", "", |rules| rules.guesses().to_string()),
        options: || texts(1..=99),
        set: |edit, _, guesses| Ok(edit.guesses(guesses.parse()?)),
    },
    Rule {
        flag: flag("no-repeats", Takes::Nothing(OFF), "No color twice, in secrets and in guesses"),
        field: field("A color may repeat", "", |rules| switch(rules.repeats())),
        options: || texts([OFF, ON]),
        set: |edit, _, value| Ok(edit.repeats(value == ON)),
    },
    Rule {
        flag: flag(
            "hard",
            Takes::Nothing(ON),
            "Every guess must be a code that could still be the secret",
        ),
        field: field("Hard", "Every guess must fit all the rows before it.", |rules| {
            switch(rules.hard())
        }),
        options: || texts([OFF, ON]),
        set: |edit, _, value| Ok(edit.hard(value == ON)),
    },
    Rule {
        flag: flag(
            "keys",
            Takes::Option("KEYS"),
            "Names of the key pegs: right place, then wrong place",
        ),
        field: field("Key pegs", "Right place, then wrong place.", |rules| {
            rules.keys().name().into()
        }),
        options: || texts(Keys::ALL.iter().map(|keys| keys.name())),
        set: |edit, _, name| {
            let keys = Keys::ALL.iter().find(|keys| keys.name() == name);
            Ok(edit.keys(*keys.ok_or("there are no such key pegs")?))
        },
    },
];

/// `rules` with `symbols`, if symbols are given and there is one for each color. Otherwise `rules` are
/// unchanged.
pub fn in_symbols(rules: Rules, symbols: Option<Symbols>) -> Rules {
    let symbols = symbols.filter(|symbols| symbols.count() == rules.colors()).or(rules.symbols());
    rules.edit().symbols(symbols).build().unwrap_or(rules)
}
