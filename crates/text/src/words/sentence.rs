//! Text that knows its codes and the rows that it cites, so that a front end can draw the codes as pegs
//! and highlight the rows.

use mastermind_core::{Code, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Text(String),
    Code(Code),
    /// A code among other words, which is put in quotes if it is itself printed as words.
    SetApart(Code),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    parts: Vec<Part>,
    cited: Vec<Cited>,
}

/// A row of the board that a sentence speaks of, with the places that matter in it. Both count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cited {
    pub row: usize,
    pub places: Vec<usize>,
}

/// Joins text, codes and other sentences.
#[macro_export]
macro_rules! sentence {
    ($($piece:expr),+ $(,)?) => {
        $crate::words::Sentence::default()$(.then($piece))+
    };
}

impl Sentence {
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn cited(&self) -> &[Cited] {
        &self.cited
    }

    pub fn citing(mut self, row: usize, places: Vec<usize>) -> Self {
        self.cited.push(Cited { row, places });
        self
    }

    /// Appends `more` to this sentence.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        for part in more.parts {
            match (self.parts.last_mut(), part) {
                (Some(Part::Text(text)), Part::Text(more)) => text.push_str(&more),
                (_, part) => self.parts.push(part),
            }
        }
        self.cited.extend(more.cited);
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let pieces = pieces.into_iter().map(Into::into);
        pieces.reduce(|joined, piece| joined.then(between).then(piece)).unwrap_or_default()
    }

    /// Joins `codes` into an English list, such as `1122`, `1122 or 1123` or `1122, 1123 or 1124`.
    pub fn list(codes: &[Code], conjunction: &str) -> Self {
        match codes {
            [rest @ .., last] if !rest.is_empty() => {
                Self::join(rest.iter().copied(), ", ").then(format!(" {conjunction} ")).then(*last)
            }
            _ => Self::join(codes.iter().copied(), ""),
        }
    }

    /// Capitalizes the first letter. A code at the start keeps its letter case.
    pub fn capitalized(mut self) -> Self {
        if let Some(Part::Text(text)) = self.parts.first_mut() {
            *text = super::capitalize(text);
        }
        self
    }

    pub fn text(&self, rules: Rules) -> String {
        self.text_with(rules, |code| rules.show(code))
    }

    /// The text, with each code written by `show`.
    pub fn text_with(&self, rules: Rules, show: impl Fn(Code) -> String) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::SetApart(code) if super::writes_codes_in_words(rules) => {
                format!("\"{}\"", show(*code))
            }
            Part::Code(code) | Part::SetApart(code) => show(*code),
        };
        self.parts.iter().map(text).collect()
    }
}

impl From<Part> for Sentence {
    fn from(part: Part) -> Self {
        Self { parts: vec![part], cited: Vec::new() }
    }
}

impl From<Code> for Sentence {
    fn from(code: Code) -> Self {
        Part::Code(code).into()
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::default() } else { Part::Text(text).into() }
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&Sentence> for Sentence {
    fn from(sentence: &Sentence) -> Self {
        sentence.clone()
    }
}
