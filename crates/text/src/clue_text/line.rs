//! One line of a pasted text, and how a message quotes it.

use super::{Cause, ReadError};
use crate::words::harmless;

/// The most characters of a line that a message quotes.
const LONGEST_QUOTE: usize = 70;
/// The most bytes that a clue can take. The limit keeps a long line cheap to read.
pub(super) const LONGEST_CLUE: usize = 400;

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// The line of the pasted text in which this one starts, counted from 1.
    pub number: usize,
    pub text: String,
    /// The line as the user pasted it, if `text` has been rewritten.
    original: Option<String>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        Self { number, text, original: None }
    }

    /// A copy of the line that is read as `text`, but still quoted as it was pasted.
    pub fn read_as(&self, text: String) -> Self {
        Self { number: self.number, text, original: Some(self.text.clone()) }
    }

    pub fn append(&mut self, gap: &str, more: &str) {
        self.text.extend([gap, more]);
    }

    pub fn words(&self) -> Vec<String> {
        words_of(&self.text)
    }

    /// Whether the line has words or numbers, unlike the border of a table.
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

/// The words and the numbers of `text`, in lower case.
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
