//! Text that knows its codes, so that a front end can draw them as pegs.

use mastermind_core::{Code, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Text(String),
    Code(Code),
    /// A code among other words. Where it is printed as words itself, quotes set it apart.
    SetApart(Code),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence(Vec<Part>);

/// Joins text, codes and other sentences.
macro_rules! sentence {
    ($($piece:expr),+ $(,)?) => {
        $crate::words::Sentence::default()$(.then($piece))+
    };
}
pub(crate) use sentence;

impl Sentence {
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// This with `more` after it.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        for part in more.into().0 {
            match (self.0.last_mut(), part) {
                (Some(Part::Text(text)), Part::Text(more)) => text.push_str(&more),
                (_, part) => self.0.push(part),
            }
        }
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let pieces = pieces.into_iter().map(Into::into);
        pieces.reduce(|joined, piece| joined.then(between).then(piece)).unwrap_or_default()
    }

    /// A code at the start keeps its letter case.
    pub fn capitalized(mut self) -> Self {
        if let Some(Part::Text(text)) = self.0.first_mut() {
            *text = super::capitalize(text);
        }
        self
    }

    /// This as a clause to go on from, unless it has pauses of its own.
    pub(crate) fn as_one_clause(&self) -> Option<Self> {
        let mut clause = self.clone();
        if let Some(Part::Text(text)) = clause.0.last_mut() {
            text.truncate(text.trim_end_matches('.').len());
        }
        let has_pause =
            |part: &Part| matches!(part, Part::Text(text) if text.contains(['.', ',', ':']));
        (!clause.0.iter().any(has_pause)).then_some(clause)
    }

    pub fn mentions(&self, code: Code) -> bool {
        self.0.contains(&Part::Code(code)) || self.0.contains(&Part::SetApart(code))
    }

    pub fn text(&self, rules: Rules) -> String {
        self.text_with(|code| rules.show(code))
    }

    pub fn text_with(&self, show: impl Fn(Code) -> String) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::SetApart(code) if show(*code).contains(' ') => format!("\"{}\"", show(*code)),
            Part::Code(code) | Part::SetApart(code) => show(*code),
        };
        self.0.iter().map(text).collect()
    }
}

impl From<Part> for Sentence {
    fn from(part: Part) -> Self {
        Self(vec![part])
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
