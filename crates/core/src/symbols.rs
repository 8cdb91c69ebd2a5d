//! The names that people give the colors of their own board.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use caseless::canonical_caseless_match_str;
use unicode_segmentation::UnicodeSegmentation;

use crate::code_error::quote;
use crate::notation::JOINER;
use crate::{Color, normalize};

const MOST_LETTERS: usize = 20;
/// The commands that a player can type in place of a code, and that therefore cannot be symbols.
const COMMANDS: [&str; 6] = ["help", "board", "hint", "quit", "undo", "fix"];

/// Names for 2 to 10 colors, in order: one character each, a range such as `A-F`, or words between
/// commas.
///
/// So that [`Rules`](crate::Rules) can stay a small `Copy` value, each different list is kept until
/// the program ends.
///
/// ```
/// use mastermind_core::Rules;
///
/// let rules = Rules::default().edit().symbols(Some("white,black,red".parse()?)).build()?;
/// let code = rules.parse_code("Red red BLACK white")?;
/// assert_eq!((rules.colors(), rules.show(code)), (3, "red red black white".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols(&'static List);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct List {
    symbols: Vec<String>,
    are_words: bool,
}

/// Why some text is not a list of symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// The list has this many symbols, which is too few or too many.
    #[error(
        "a board has 2 to 10 symbols, not {0}; write one character for each (ABCDEF), a range (A-F), or words between commas"
    )]
    Count(usize),
    /// This symbol occurs twice.
    #[error("{} stands twice; letter case makes no difference", quote(.0))]
    Duplicate(String),
    /// This word is a command.
    #[error("{} is a command of the game, so it cannot be a symbol", quote(.0))]
    Command(String),
    /// This word has more than 20 characters.
    #[error("{} is too long; a symbol has at most {MOST_LETTERS} characters", quote(.0))]
    TooLong(String),
    /// This symbol holds a character that separates pegs or clues, or that cannot be shown.
    #[error("{} holds a space, one of ; : = or a control character, which no symbol can", quote(.0))]
    Character(String),
    /// This text looks like a range, but runs backward or has more around it.
    #[error(
        "{} is no range of symbols; write one that rises (1-6, A-F) and nothing else, or each symbol, with commas between",
        quote(.0)
    )]
    Range(String),
}

impl Symbols {
    /// The number of colors that are named.
    pub fn count(self) -> usize {
        self.0.symbols.len()
    }

    /// Whether some symbol is longer than one character, so that a code has spaces in it.
    pub fn are_words(self) -> bool {
        self.0.are_words
    }

    pub(crate) fn get(self, color: Color) -> Option<&'static str> {
        self.0.symbols.get(color.index()).map(String::as_str)
    }

    pub(crate) fn are_digits(self) -> bool {
        !self.are_words() && self.0.symbols.concat().bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The color that `text` names. An exact spelling wins over a loose match, as two symbols may
    /// differ by little.
    fn find(self, text: &str) -> Option<Color> {
        let symbols = &self.0.symbols;
        let lowered = lowercase(text);
        let unjoined = |text: &str| lowercase(text).replace(JOINER, "");
        let is_alike =
            |symbol: &String| canonical_caseless_match_str(&unjoined(symbol), &unjoined(text));
        let exact = symbols.iter().position(|symbol| lowercase(symbol) == lowered);
        exact.or_else(|| symbols.iter().position(is_alike)).and_then(Color::from_index)
    }

    /// Reads each peg of `text` as a color, or else returns the text that is not a color.
    pub(crate) fn read_pegs(self, text: &str) -> Vec<Result<Color, &str>> {
        let mut pegs = Vec::new();
        for word in text.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
            let pieces: Vec<_> = match self.are_words() {
                true if self.find(word).is_some() => vec![word],
                true => word.split('-').collect(),
                false => word.graphemes(true).collect(),
            };
            let read = pieces.into_iter().map(|piece| self.find(piece).ok_or(piece));
            pegs.extend(read.filter(|peg| !matches!(peg, Err("" | "-"))));
        }
        pegs
    }
}

/// `text` in lower case, without the variation selector that some keyboards put after an emoji.
fn lowercase(text: &str) -> String {
    text.chars().filter(|&symbol| symbol != '\u{fe0f}').flat_map(char::to_lowercase).collect()
}

fn check(symbol: &str, earlier: &[&str]) -> Result<(), SymbolsError> {
    let is_forbidden = |letter: char| {
        letter.is_control()
            || matches!(letter, ' ' | ';' | ':' | '=' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    // A combining mark cannot be a symbol, because it would merge with the peg before it.
    let stands_alone = format!("a{symbol}{symbol}").graphemes(true).count()
        == 1 + 2 * symbol.graphemes(true).count();
    if symbol.contains(is_forbidden) || !stands_alone {
        Err(SymbolsError::Character(symbol.into()))
    } else if symbol.chars().count() > MOST_LETTERS {
        Err(SymbolsError::TooLong(symbol.into()))
    } else if COMMANDS.contains(&&*lowercase(symbol)) {
        Err(SymbolsError::Command(symbol.into()))
    } else if earlier.iter().any(|other| lowercase(other) == lowercase(symbol)) {
        Err(SymbolsError::Duplicate(symbol.into()))
    } else {
        Ok(())
    }
}

/// The symbols from the first to the last of `text`, if it is a range: `1-6`, `A - F`, `1..10`.
fn range(text: &str) -> Option<Result<Vec<String>, SymbolsError>> {
    let (first, last) =
        ["-", "..", "…", "~", " to "].iter().find_map(|mark| text.split_once(mark))?;
    let (first, last) = (first.trim(), last.trim());
    let is_number = |end: &str| end.len() <= 2 && end.bytes().all(|byte| byte.is_ascii_digit());
    let letter = |end: &str| end.parse::<char>().ok().filter(|letter| letter.is_alphabetic());
    let symbols: Vec<String> = if is_number(first) && is_number(last) {
        (first.parse::<u8>().ok()?..=last.parse().ok()?).map(|number| number.to_string()).collect()
    } else {
        let (first, last) = (letter(first)?, letter(last)?);
        let last = if first.is_lowercase() {
            last.to_lowercase().next()
        } else {
            last.to_uppercase().next()
        };
        // Letters in falling order, as in X-O, are not a range but three symbols.
        (first..=last.filter(|&last| last >= first)?).map(String::from).collect()
    };
    Some(if symbols.is_empty() { Err(SymbolsError::Range(text.into())) } else { Ok(symbols) })
}

/// Whether a part of `text` could be meant as a range, as in `A-FX` or `1-3,7-9`.
fn hints_at_range(text: &str) -> bool {
    let spans_some = |part: &str| matches!(range(part), Some(Ok(symbols)) if symbols.len() > 2);
    if text.contains([',', ' ']) {
        return text.split([',', ' ']).any(spans_some);
    }
    let characters: Vec<char> = text.chars().collect();
    characters.windows(3).any(|three| spans_some(&String::from_iter(three)))
}

/// Reads a stored list of symbols. A stored list spells out each symbol, so `1-6` in an old list is
/// three symbols.
pub fn stored_symbols(text: &str) -> Result<Symbols, SymbolsError> {
    let text = normalize(text);
    let symbols: Vec<&str> = match [',', ' '].into_iter().find(|&mark| text.contains(mark)) {
        Some(mark) => text.split(mark).map(str::trim).filter(|word| !word.is_empty()).collect(),
        None => text.graphemes(true).collect(),
    };
    Symbols::new(&symbols)
}

impl Symbols {
    fn new(symbols: &[&str]) -> Result<Self, SymbolsError> {
        static KNOWN: Mutex<BTreeSet<&'static List>> = Mutex::new(BTreeSet::new());

        if !(2..=10).contains(&symbols.len()) {
            return Err(SymbolsError::Count(symbols.len()));
        }
        for (place, symbol) in symbols.iter().enumerate() {
            check(symbol, &symbols[..place])?;
        }
        // Characters that would merge with each other, as the halves of a flag do, need spaces too.
        let merges =
            |a: &&str| symbols.iter().any(|b| [*a, b].concat().graphemes(true).count() != 2);
        let are_words = symbols.iter().any(merges);
        let list = List { symbols: symbols.iter().copied().map(String::from).collect(), are_words };

        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let list = known.get(&list).copied().unwrap_or_else(|| Box::leak(Box::new(list)));
        known.insert(list);
        Ok(Self(list))
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let text = normalize(text);
        match range(&text) {
            Some(symbols) => Self::new(&Vec::from_iter(symbols?.iter().map(String::as_str))),
            None if hints_at_range(&text) => Err(SymbolsError::Range(text)),
            None => stored_symbols(&text),
        }
    }
}

/// Writes the list in the form in which it can be typed.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let together = self.0.symbols.concat();
        if self.are_words() || range(&together).is_some() || hints_at_range(&together) {
            return f.pad(&self.0.symbols.join(","));
        }
        f.pad(&together)
    }
}
