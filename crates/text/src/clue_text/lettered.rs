//! Finding codes that are written in letters, color names or emoji.

use super::codes::without_label;
use super::line::LONGEST_CLUE;
use super::stated::palette::is_color_name;
use super::{lexicon, meaning, notation};

const SHORTEST_CODE: usize = 3;
const LONGEST_CODE: usize = 10;
/// The signs between the pegs of a code, and between the code and its meaning.
const GAPS: [char; 12] = [' ', ',', '-', '|', ':', '=', '[', ']', '(', ')', '"', '*'];

/// A code at the start of a line, found without knowing the symbols of the board.
pub(super) struct Lettered<'a> {
    /// The pegs of the code, with letters in upper case and color names in lower case.
    pub pegs: Vec<String>,
    /// What follows the code in its line.
    pub rest: &'a str,
}

impl<'a> Lettered<'a> {
    /// Each way in which `text` may start with a code, the longest first.
    pub fn all_in(text: &'a str) -> Vec<Self> {
        if text.len() > LONGEST_CLUE {
            return Vec::new();
        }
        let text = without_label(text);
        // A number before the code numbers the row, unless it is a count, as in "2 cows, 1 bull".
        let text = match text.split_once(' ') {
            Some((number, rest))
                if number.len() <= 2
                    && number.parse::<u8>().is_ok()
                    && !notation::is_answer(text) =>
            {
                rest
            }
            _ => text,
        };
        let words = Vec::from_iter(text.split(GAPS).filter(|word| !word.is_empty()));
        let rest_after =
            |word: &str| &text[word.as_ptr().addr() - text.as_ptr().addr() + word.len()..];
        let is_symbol =
            |sign: char| sign.is_ascii_alphabetic() || !(sign.is_ascii() || sign.is_alphanumeric());
        let names = words.iter().take_while(|word| is_color_name(word)).count();
        let singles = words.iter().take_while(|word| word.parse().is_ok_and(is_symbol)).count();
        let apart = |length: usize| {
            let peg =
                |word: &&str| if names > 0 { word.to_lowercase() } else { word.to_uppercase() };
            Self {
                pegs: words[..length].iter().map(peg).collect(),
                rest: rest_after(words[length - 1]),
            }
        };
        let mut codes = Vec::from_iter((SHORTEST_CODE..=names.max(singles)).rev().map(apart));
        if let Some(word) =
            words.first().filter(|word| word.chars().all(is_symbol) && !is_color_name(word))
        {
            let rest = rest_after(word);
            // A word in lower case counts as a code only if a clear sign of a clue follows it, such as
            // `=` or an answer.
            let is_marked =
                rest.starts_with([':', '=']) || notation::is_answer(meaning::without_lead(rest));
            if **word == word.to_uppercase()
                || (**word == word.to_lowercase() && is_marked && !rest.contains('/'))
            {
                codes.push(Self {
                    pegs: word.to_uppercase().chars().map(String::from).collect(),
                    rest,
                });
            }
        }
        codes.retain(|code| (SHORTEST_CODE..=LONGEST_CODE).contains(&code.pegs.len()));
        codes
    }

    /// The code of `text`, if a clear meaning follows it.
    pub fn of_clue(text: &'a str) -> Option<Self> {
        Self::all_in(text).into_iter().find(|code| {
            let rest = meaning::without_lead(code.rest);
            notation::is_answer(rest.trim_end_matches([' ', '|'])) || meaning::is_sentence(rest)
        })
    }

    /// The code of `text`, if it has this many pegs and what follows may be its meaning.
    pub fn of_possible_clue(text: &'a str, pegs: usize) -> Option<Self> {
        Self::all_in(text).into_iter().find(|code| {
            let rest = meaning::without_lead(code.rest);
            code.pegs.len() == pegs
                && (notation::may_be_an_answer(rest) || lexicon::counts_and_judges(rest))
        })
    }

    pub fn is_bare(text: &'a str) -> bool {
        Self::all_in(text).iter().any(|code| code.rest.trim_matches(GAPS).is_empty())
    }
}
