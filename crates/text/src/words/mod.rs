//! Wording that several commands and every front end share.

mod sentence;

use std::time::Duration;

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Color, Feedback, Notation, Preset, Rules, Symbols};
pub use sentence::{Cited, Part, Sentence};

const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A number with its noun in the matching form, such as `1 guess`, `2 guesses` or `3 codes`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { plural })
}

/// Says how many codes are left, as in `1 code remains` or `2 codes remain`.
pub fn remaining(codes: u64) -> String {
    format!("{} remain{}", count(codes, "code"), if codes == 1 { "s" } else { "" })
}

/// A number as a player would say it: in full below a million, and from there on as `1.2 million`.
pub fn rounded(number: u64) -> String {
    match number {
        ..1_000_000 => number.to_string(),
        1_000_000..999_950_000 => format!("{:.1} million", number as f64 / 1e6),
        _ => format!("{:.1} billion", number as f64 / 1e9),
    }
}

/// Like [`remaining`], but with a large number [`rounded`].
pub fn roughly_remaining(codes: u64) -> String {
    if codes == 1 { remaining(codes) } else { format!("{} codes remain", rounded(codes)) }
}

/// Joins `items` into an English list, such as `a`, `a or b` or `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>()[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        short => short.concat(),
    }
}

/// Lists the names of `colors`, such as `Blue`, `Blue or Red` or `1, 2 or 3`.
pub fn colors(rules: Rules, colors: impl IntoIterator<Item = Color>, conjunction: &str) -> String {
    list(colors.into_iter().map(|color| rules.name(color)), conjunction)
}

pub fn capitalize(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Formats a time as `4:07`, or as `1:04:07` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub const DOUBTFUL_B: &str = "Note: in this answer B is the wrong place, but an earlier B that stood \
    alone was read as the right place. If you meant the wrong place there too, correct that row.";

/// The preset that `rules` match exactly, apart from any symbols of their own.
pub fn preset_of(rules: Rules) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| {
        preset.rules() == rules || Ok(preset.rules()) == rules.edit().symbols(None).build()
    })
}

/// The name of a preset for players, who do not know it from a flag.
pub fn preset_title(preset: Preset) -> &'static str {
    match preset {
        Preset::Odin => "Red and white",
        Preset::Super => "Super",
        Preset::Bulls => "Bulls and Cows",
        Preset::Kids => "For children",
        Preset::Lock => "Combination lock",
        _ => "Classic",
    }
}

/// The size of the board and its special rules, such as `4 pegs, 6 colors` or `4 pegs, 8 colors, hard`.
pub fn board(rules: Rules) -> String {
    let (pegs, colors) = (rules.pegs(), rules.colors());
    let size = match (Vocabulary::of(rules).peg_noun(), rules.color_noun()) {
        (peg, color) if peg == color => format!("{} out of {colors}", count(pegs, peg)),
        (peg, color) => format!("{}, {}", count(pegs, peg), count(colors, color)),
    };
    let repeats = if rules.repeats() { "" } else { ", no repeats" };
    format!("{size}{repeats}{}", if rules.hard() { ", hard" } else { "" })
}

/// The title of the preset that `rules` are, or else the size of their board.
pub fn board_name(rules: Rules) -> String {
    preset_of(rules).map_or_else(|| board(rules), |preset| preset_title(preset).into())
}

/// A number of pegs in words, such as `one peg` or `two digits`.
pub fn some_pegs(rules: Rules, count: usize) -> String {
    format!(
        "{} {}{}",
        NUMBERS[count],
        Vocabulary::of(rules).peg_noun(),
        if count == 1 { "" } else { "s" }
    )
}

/// The rules in sentences.
pub fn rules(rules: Rules) -> Vec<String> {
    let noun = rules.color_noun();
    let repeats = if rules.repeats() {
        format!("{}s may repeat.", capitalize(noun))
    } else {
        format!("No {noun} stands twice.")
    };
    let guesses = count(rules.guesses(), "guess");
    let pegs = count(rules.pegs(), Vocabulary::of(rules).peg_noun());
    let mut lines = vec![format!("Break the secret code of {pegs} in {guesses}. {repeats}")];
    if rules.hard() {
        lines.push("Hard rules: every guess must fit all the rows before it.".into());
    }
    lines
}

/// What each of the two key pegs means.
pub fn key_meanings(rules: Rules) -> [String; 2] {
    let (right, wrong) = rules.keys().labels();
    let noun = rules.color_noun();
    [format!("{right}: right {noun}, right place"), format!("{wrong}: right {noun}, wrong place")]
}

/// A row's feedback, with what each key peg means.
pub fn feedback_meaning(rules: Rules, feedback: Feedback) -> String {
    let (right, wrong) = rules.keys().labels();
    let (black, white) = (feedback.black(), feedback.white());
    format!("{black} in the right place ({right}), {white} in a wrong place ({wrong})")
        .to_lowercase()
}

pub fn writes_codes_in_words(rules: Rules) -> bool {
    rules.symbols().map_or(rules.notation() == Notation::Names, Symbols::are_words)
}

/// A code for a program or a narrow list: in its symbols, or else in digits.
pub fn plain_code(rules: Rules, code: Code) -> String {
    if rules.symbols().is_some() { rules.show(code) } else { code.to_string() }
}

/// A number as a word up to ten, such as `two`, and in digits above that.
pub fn number(count: u64) -> String {
    let word = usize::try_from(count).ok().and_then(|count| NUMBERS.get(count));
    word.map_or(count.to_string(), |word| (*word).into())
}

/// A number of pegs of one color, such as `one Blue`, `two Blue` or `two 3's`.
pub fn pegs_of(rules: Rules, number: usize, color: Color) -> String {
    format!("{} {}", NUMBERS[number], color_form(rules, number, color))
}

/// The name of `color` as it stands after `number`.
pub fn color_form(rules: Rules, number: usize, color: Color) -> String {
    let plural = if number > 1 && !Vocabulary::of(rules).has_names() { "'s" } else { "" };
    format!("{}{plural}", rules.name(color))
}

/// An error as a sentence of its own.
pub fn error_sentence(error: &impl ToString) -> String {
    format!("{}.", capitalize(error.to_string().trim_end_matches('.')))
}

pub fn out_of_rows(rules: Rules) -> String {
    format!(
        "The board has no row left for another guess: it has {}.",
        count(rules.guesses(), "row")
    )
}

pub fn resume_command(number: i64) -> String {
    format!("mastermind resume {number}")
}

/// Makes outside text safe to show, by escaping characters that could steer a terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control()
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Writes rows in digits, whatever the symbols are.
pub fn write_rows(rows: &[Clue]) -> String {
    rows.iter().map(Clue::to_string).collect::<Vec<_>>().join(" ")
}

pub fn read_rows(rules: Rules, text: &str) -> Option<Vec<Clue>> {
    let digits = rules.edit().symbols(None).build().ok()?;
    text.split_whitespace().map(|row| digits.parse_clue(row).ok()).collect()
}
