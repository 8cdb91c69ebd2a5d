//! The counts and the names in a piece of feedback, before it is known what they mean.

use super::vocabulary::Label;

pub(super) const MINUS: Label<'static> = Label::Word("-");
const PLUS: Label<'static> = Label::Word("+");

/// The letters for key pegs in some printed puzzles, which disagree on which letter is which peg.
pub(super) const X_AND_O: [Label<'static>; 2] = [Label::Letter('x'), Label::Letter('o')];

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FILLERS: [&str; 18] = [
    " ", ",", ";", ":", "=", "/", "|", "&", "(", ")", "[", "]", "{", "}", "\u{fe0f}", "and", "peg",
    "pegs",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(usize),
    Label(Label<'a>),
    Hole,
}

/// Splits feedback into tokens. `text` must be normalized and in lower case.
pub(super) fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut text = without_full_stop(text);
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |is_like: fn(&char) -> bool| text.chars().take_while(is_like).count();
        let length =
            run(char::is_ascii_digit).max(run(char::is_ascii_alphabetic)).max(first.len_utf8());
        let (word, rest) = text.split_at(length);
        text = rest;
        if !FILLERS.contains(&word) {
            tokens.extend(tokens_of_word(word)?);
        }
    }
    Some(tokens)
}

/// Removes the full stop that ends a sentence. Any other dot stands for an empty hole.
fn without_full_stop(text: &str) -> &str {
    let ends_a_sentence =
        |rest: &&str| rest.ends_with(|last: char| last.is_alphanumeric() || last == ')');
    text.strip_suffix(['.', '!', '。']).filter(ends_a_sentence).unwrap_or(text)
}

fn tokens_of_word(word: &str) -> Option<Vec<Token<'_>>> {
    let letter = |letter| {
        let label = Label::Letter(letter);
        (label.is_known() || X_AND_O.contains(&label)).then_some(Token::Label(label))
    };
    // Parsing a `u32` gives the same result on every machine, whatever the size of its `usize`.
    let number = word.parse::<u32>().ok().map(|number| number as usize);
    match (word, number.or(NUMBERS.iter().position(|name| *name == word))) {
        (_, Some(number)) => Some(vec![Token::Number(number)]),
        ("no" | "none" | "nothing", _) => Some(vec![Token::Number(0)]),
        ("." | "·" | "_" | "*", _) => Some(vec![Token::Hole]),
        _ if Label::Word(word).is_known() => Some(vec![Token::Label(Label::Word(word))]),
        _ => word.chars().map(letter).collect(),
    }
}

/// The labels of a piece of feedback, each with the number of key pegs that it stands for.
pub(super) struct Tally<'a> {
    pub labels: Vec<(Label<'a>, usize)>,
    /// Whether the feedback gives numbers, rather than a label for each key peg.
    pub has_counts: bool,
}

impl<'a> Tally<'a> {
    pub fn of(tokens: &[Token<'a>], pegs: usize) -> Option<Self> {
        let has_counts = tokens.iter().any(|token| matches!(token, Token::Number(_)));
        let labels = if has_counts { counted_labels(tokens) } else { bare_labels(tokens, pegs) }?;
        Some(Self { labels, has_counts })
    }

    pub fn total(&self, wanted: Label<'_>) -> usize {
        self.labels.iter().filter(|(label, _)| *label == wanted).map(|(_, count)| count).sum()
    }

    pub fn has_only(&self, wanted: &[Label<'_>]) -> bool {
        self.labels.iter().all(|(label, _)| wanted.contains(label))
    }
}

/// Reads labels that all have their count before them, or all have it after them.
fn counted_labels<'a>(tokens: &[Token<'a>]) -> Option<Vec<(Label<'a>, usize)>> {
    let are_counts_first = matches!(tokens.first()?, Token::Number(_));
    let pair = |pair: &[Token<'a>]| match (pair, are_counts_first) {
        (&[Token::Number(count), Token::Label(label)], true)
        | (&[Token::Label(label), Token::Number(count)], false) => Some((label, count)),
        _ => None,
    };
    tokens.chunks(2).map(pair).collect()
}

/// Reads one label for each key peg. Beside any label other than plus, a minus stands for an empty hole.
fn bare_labels<'a>(tokens: &[Token<'a>], pegs: usize) -> Option<Vec<(Label<'a>, usize)>> {
    let mut labels = Vec::new();
    for token in tokens {
        if let Token::Label(label) = token {
            labels.push((*label, 1));
        }
    }
    if labels.iter().any(|(label, _)| ![PLUS, MINUS].contains(label)) {
        labels.retain(|(label, _)| *label != MINUS);
    }
    let has_too_many_holes = labels.len() < tokens.len() && tokens.len() > pegs;
    (!tokens.is_empty() && !has_too_many_holes).then_some(labels)
}
