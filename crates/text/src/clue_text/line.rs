//! One line of a pasted text, and how a message quotes it.

use super::{Cause, ReadError};
use crate::words::harmless;

/// The characters of a line that a message repeats.
const LONGEST_QUOTE: usize = 70;
/// No clue takes more bytes than this. The limit keeps a long line cheap to read.
pub(super) const LONGEST_CLUE: usize = 400;

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// The line of the pasted text in which this one starts, counted from 1.
    pub number: usize,
    pub text: String,
    /// The words that the user pasted, where `text` has been rewritten.
    original: Option<String>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        Self { number, text, original: None }
    }

    /// The line to be read as `text`, and still quoted as it was pasted.
    pub fn read_as(&self, text: String) -> Self {
        Self { number: self.number, text, original: Some(self.text.clone()) }
    }

    pub fn append(&mut self, gap: &str, more: &str) {
        self.text.extend([gap, more]);
    }

    pub fn words(&self) -> Vec<String> {
        words_of(&self.text)
    }

    /// Whether the line has words or numbers, which the border of a table has not.
    pub fn is_filled(&self) -> bool {
        self.text.contains(char::is_alphanumeric)
    }

    /// The first `most` characters of the line, without any that could steer a terminal.
    pub fn quoted(&self, most: usize) -> String {
        let text = self.original.as_ref().unwrap_or(&self.text);
        let start: String = text.chars().take(most).collect();
        harmless(&start) + if start.len() < text.len() { "..." } else { "" }
    }

    pub fn refuse(&self, cause: Cause) -> ReadError {
        ReadError::Line { number: self.number, text: self.quoted(LONGEST_QUOTE), cause }
    }
}

/// The words and the numbers of `text`, in small letters.
pub(super) fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether one of `words` is in `list`, perhaps as a plural.
pub(super) fn has_any(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| is_any(word, list))
}

/// Whether `word` is in `list`, perhaps as a plural.
pub(super) fn is_any(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|singular| list.contains(&singular))
}
