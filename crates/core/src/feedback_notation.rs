//! Reading feedback in the many ways that people write it.

use crate::{FeedbackError, Keys};

/// The right-place and the wrong-place count.
type Counts = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Right,
    Wrong,
}

/// A name for one of the two key pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    /// It means the same under all rules.
    Sure(Side),
    /// A color, which means something only where a key peg has it.
    Color(&'static str),
    /// A key peg's initial, or the A or B of 1A2B.
    Letter(char),
    Plus,
    /// The wrong place, or an empty hole.
    Minus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Number(usize),
    Label(Label),
    Hole,
}

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// `text` is normalized, and in small letters.
pub(crate) fn read(text: &str, keys: Keys, pegs: usize) -> Result<Counts, FeedbackError> {
    let unreadable = || FeedbackError::Unreadable { text: text.into(), keys };
    let one_of = |first: Counts, second: Counts| match first == second {
        true => Ok(first),
        false => {
            Err(FeedbackError::Ambiguous { text: text.into(), readings: [first, second], keys })
        }
    };
    let tokens = tokens(text).ok_or_else(unreadable)?;
    let counted = match tokens[..] {
        [Token::Number(both)]
            if text.matches(|digit: char| digit.is_ascii_digit()).count() == 2 =>
        {
            return Ok((both / 10, both % 10));
        }
        [Token::Number(count @ ..10)] => return one_of((count, 0), (0, count)),
        [Token::Number(right), Token::Number(wrong)]
        | [Token::Number(right), Token::Label(Label::Minus), Token::Number(wrong)] => {
            return Ok((right, wrong));
        }
        _ => {
            counted_labels(&tokens).or_else(|| bare_labels(&tokens, pegs)).ok_or_else(unreadable)?
        }
    };

    let has_counts = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let total = |wanted| counted.iter().filter(|(label, _)| *label == wanted).map(|(_, n)| n).sum();
    let are_all = |labels: &[Label]| counted.iter().all(|(label, _)| labels.contains(label));
    let (b, x, o) = (Label::Letter('b'), Label::Letter('x'), Label::Letter('o'));
    if has_counts && are_all(&[b]) && keys == Keys::BullsCows {
        return one_of((total(b), 0), (0, total(b)));
    } else if !has_counts && are_all(&[Label::Minus]) {
        return one_of((0, 0), (0, total(Label::Minus)));
    } else if are_all(&[x, o]) {
        return one_of((total(x), total(o)), (total(o), total(x)));
    }
    add_up(&counted, keys, has_counts).ok_or_else(|| {
        let fits = |other: &Keys| add_up(&counted, *other, has_counts).is_some();
        match Keys::ALL.iter().copied().filter(fits).collect::<Vec<_>>() {
            others if others.is_empty() => unreadable(),
            others => FeedbackError::OtherKeys { text: text.into(), others, keys },
        }
    })
}

fn tokens(mut text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |is_like: fn(&char) -> bool| text.chars().take_while(is_like).count();
        let length =
            run(char::is_ascii_digit).max(run(char::is_ascii_alphabetic)).max(first.len_utf8());
        let (word, rest) = text.split_at(length);
        text = rest;
        let label = match word {
            " " | "," | ";" | ":" | "=" | "/" | "|" | "&" | "(" | ")" | "[" | "]" | "{" | "}"
            | "\u{fe0f}" | "and" | "peg" | "pegs" => continue,
            "+" => Label::Plus,
            "●" | "bull" | "bulls" | "exact" => Label::Sure(Side::Right),
            "○" | "cow" | "cows" | "misplaced" => Label::Sure(Side::Wrong),
            "black" | "blacks" | "⚫" | "⬛" => Label::Color("Black"),
            "white" | "whites" | "⚪" | "⬜" => Label::Color("White"),
            "red" | "reds" | "🔴" | "🟥" => Label::Color("Red"),
            "-" => Label::Minus,
            _ => {
                tokens.extend(other_tokens(word)?);
                continue;
            }
        };
        tokens.push(Token::Label(label));
    }
    Some(tokens)
}

fn other_tokens(word: &str) -> Option<Vec<Token>> {
    let letter = |letter| "abcorwx".contains(letter).then_some(Token::Label(Label::Letter(letter)));
    // The same on every machine, whatever the size of its `usize`.
    let number = word.parse::<u32>().ok().map(|number| number as usize);
    match (word, number.or(NUMBERS.iter().position(|name| *name == word))) {
        (_, Some(number)) => Some(vec![Token::Number(number)]),
        ("no" | "none" | "nothing", _) => Some(vec![Token::Number(0)]),
        ("." | "·" | "_" | "*", _) => Some(vec![Token::Hole]),
        _ => word.chars().map(letter).collect(),
    }
}

/// One or two labels, each with its count before it, or each with its count after it.
fn counted_labels(tokens: &[Token]) -> Option<Vec<(Label, usize)>> {
    let are_counts_first = matches!(tokens.first()?, Token::Number(_));
    let pair = |pair: &[Token]| match (pair, are_counts_first) {
        (&[Token::Number(count), Token::Label(label)], true)
        | (&[Token::Label(label), Token::Number(count)], false) => Some((label, count)),
        _ => None,
    };
    tokens.chunks(2).map(pair).collect()
}

/// A label for each key peg. Beside other labels than plus, a minus is an empty hole.
fn bare_labels(tokens: &[Token], pegs: usize) -> Option<Vec<(Label, usize)>> {
    let is_named = |token: &Token| matches!(token, Token::Label(label) if ![Label::Plus, Label::Minus].contains(label));
    let minus_is_hole = tokens.iter().any(is_named);
    let mut labels = Vec::new();
    for token in tokens {
        match token {
            Token::Number(_) => return None,
            Token::Hole => {}
            Token::Label(Label::Minus) if minus_is_hole => {}
            Token::Label(label) => labels.push((*label, 1)),
        }
    }
    let has_too_many_holes = labels.len() < tokens.len() && tokens.len() > pegs;
    (!tokens.is_empty() && !has_too_many_holes).then_some(labels)
}

/// The counts under `keys`, if each label means something there, and no count is given twice.
fn add_up(counted: &[(Label, usize)], keys: Keys, has_counts: bool) -> Option<Counts> {
    let has_a = counted.iter().any(|(label, _)| *label == Label::Letter('a'));
    let letters = if has_a { ('a', 'b') } else { keys.letters() };
    let mut counts = [None, None];
    for &(label, count) in counted {
        let side = match label {
            Label::Sure(side) => side,
            Label::Plus => Side::Right,
            Label::Minus => Side::Wrong,
            Label::Color(color) => side_of(color, keys.labels())?,
            Label::Letter(letter) => side_of(letter, letters)?,
        };
        counts[side as usize] = match counts[side as usize] {
            Some(_) if has_counts => return None,
            earlier => Some(earlier.unwrap_or(0) + count),
        };
    }
    Some((counts[0].unwrap_or(0), counts[1].unwrap_or(0)))
}

fn side_of<T: PartialEq>(name: T, (right, wrong): (T, T)) -> Option<Side> {
    (name == right).then_some(Side::Right).or((name == wrong).then_some(Side::Wrong))
}
