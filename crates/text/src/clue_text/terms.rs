//! The words with which headings and legends name the counts of an answer.

use super::line::is_any;

/// What one number of an answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    Placed,
    Misplaced,
    Absent,
    /// "Correct" alone may count all right digits, or only one of the two kinds.
    Right,
    /// "Red" and "B" stand for whichever kind of key peg the other name does not.
    Counterpart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// The name of a key peg, such as "black", "cows" or `+`.
    Key(Count),
    /// A description of a count, such as "wrong place".
    Fact(Count),
    Guess,
    Numbering,
    /// A word that occurs in headings but changes nothing, such as "pegs" or "result".
    Filler,
    Unknown,
}

impl Term {
    pub fn count(self) -> Option<Count> {
        match self {
            Self::Key(count) | Self::Fact(count) => Some(count),
            _ => None,
        }
    }
}

const PLACE: &[&str] = &["place", "placed", "position", "positioned", "pos", "spot", "location"];
const RIGHT: &[&str] = &["right", "correct", "good", "exact", "well", "correctly", "same"];
const WRONG: &[&str] =
    &["wrong", "incorrect", "bad", "wrongly", "incorrectly", "different", "another", "other"];

#[rustfmt::skip]
const SINGLE_WORDS: &[(Term, &[&str])] = &[
    (Term::Key(Count::Placed), &["black", "bull", "hit", "strike", "a", "s", "+", "●", "⚫"]),
    (Term::Key(Count::Misplaced), &["white", "cow", "blow", "ball", "w", "c", "○", "⚪"]),
    // A heading in another language is not read, but one that puts white first must be noticed.
    (Term::Key(Count::Placed), &["noir", "schwarz", "negra", "negro", "neri", "preto", "zwart"]),
    (Term::Key(Count::Misplaced), &["blanc", "weiß", "blanca", "blanco", "bianchi", "branco", "wit"]),
    (Term::Key(Count::Counterpart), &["red", "r", "b"]),
    (Term::Fact(Count::Placed), &["exact", "perfect", "placed", "position", "place"]),
    (Term::Fact(Count::Misplaced), &["misplaced", "elsewhere", "near", "close", "partial", "almost"]),
    (Term::Fact(Count::Absent), &["absent", "wrong", "incorrect", "missing"]),
    (Term::Fact(Count::Right), &["right", "correct", "present", "total"]),
    (Term::Guess, &["guess", "guesses", "code", "combination", "attempt", "try"]),
    (Term::Numbering, &["#", "no", "nr", "turn", "row", "round", "move", "step", "clue"]),
    (Term::Filler, &["peg", "pin", "key", "digit", "number", "color", "colour", "match", "matches"]),
    (Term::Filler, &["result", "feedback", "score", "answer", "response", "hint", "count", "note"]),
    (Term::Filler, &["in", "the", "of", "but", "only", "my", "your", "-", "="]),
];

/// The words of `text` in lower case, and the signs that can name a column or a key peg.
pub(super) fn tokens(text: &str) -> Vec<String> {
    let spaced = |sign: char| match sign {
        '#' | '+' | '-' | '=' | '●' | '○' | '⚫' | '⚪' => format!(" {sign} "),
        _ if sign.is_alphanumeric() => sign.to_lowercase().collect(),
        _ => " ".into(),
    };
    let text = text.to_lowercase().replace("-p", " p");
    text.chars().map(spaced).collect::<String>().split_whitespace().map(String::from).collect()
}

pub(super) fn of(text: &str) -> Vec<Term> {
    let tokens = tokens(text);
    let has_plus = tokens.iter().any(|token| token == "+");
    let words = Vec::from_iter(tokens.iter().map(String::as_str).filter(|word| *word != "the"));
    let (mut terms, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let (term, length) = first_term(rest, has_plus);
        terms.push(term);
        rest = &rest[length..];
    }
    terms
}

/// The term that `words` begin with, and the number of its words.
fn first_term(words: &[&str], has_plus: bool) -> (Term, usize) {
    use Count::*;
    let is_right_place = |first, second| is_any(first, RIGHT) && is_any(second, PLACE);
    match *words {
        ["not", "in", first, second, ..] if is_right_place(first, second) => {
            (Term::Fact(Misplaced), 4)
        }
        ["not", first, second, ..] if is_right_place(first, second) => (Term::Fact(Misplaced), 3),
        ["not", "in", "place", ..] | ["out", "of", "place", ..] => (Term::Fact(Misplaced), 3),
        ["not", "in", "code", ..] => (Term::Fact(Absent), 3),
        ["in", "code", ..] => (Term::Fact(Right), 2),
        [first, second, ..] if is_right_place(first, second) => (Term::Fact(Placed), 2),
        [first, second, ..] if is_any(first, WRONG) && is_any(second, PLACE) => {
            (Term::Fact(Misplaced), 2)
        }
        // A minus is a dash, unless the text has a plus too or explains the sign.
        ["-", "=" | "means", ..] => (Term::Key(Misplaced), 1),
        ["-", ..] if has_plus => (Term::Key(Misplaced), 1),
        [word, ..] => {
            let is_listed =
                |list: &[&str]| list.contains(&word) || (word.len() > 2 && is_any(word, list));
            let known = SINGLE_WORDS.iter().find(|(_, list)| is_listed(list));
            (known.map_or(Term::Unknown, |(term, _)| *term), 1)
        }
        [] => (Term::Unknown, 0),
    }
}
