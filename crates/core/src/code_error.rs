//! What can be wrong with a code, and the messages that say so.

use std::fmt;

use crate::internal::{Vocabulary, describe};
use crate::{Clue, Code, Color, Feedback, Notation, Rules};

/// One thing that is wrong with a code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The code has this many pegs, which is too few or too many.
    Length(usize),
    /// This text does not name a color.
    UnknownColor(String),
    /// This color is not on the board.
    OutOfRange(Color),
    /// This color occurs twice, and the rules forbid repeats.
    Repeat(Color),
    /// The code has to be a possible secret, but a row rules it out.
    Contradiction(Contradiction),
}

/// A row that rules a code out as the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    row: usize,
    clue: Clue,
    code: Code,
}

impl Contradiction {
    /// Every row of `rows` that `code` does not fit, from the top.
    pub fn all(rows: &[Clue], code: Code) -> impl Iterator<Item = Self> {
        let unfit = (1..).zip(rows).filter(move |(_, clue)| !clue.fits(code));
        unfit.map(move |(row, &clue)| Self { row, clue, code })
    }

    /// The number of the row, counted from 1.
    pub fn row(self) -> usize {
        self.row
    }

    /// What the row would have scored if the code were the secret.
    pub fn would_score(self) -> Feedback {
        self.code.score(self.clue.guess())
    }

    /// The reason in words, without a capital or a full stop.
    pub fn describe(self, rules: Rules) -> String {
        format!(
            "row {} rules out {}: if that were the secret, {} would have scored {}, not {}",
            self.row,
            rules.show(self.code),
            rules.show(self.clue.guess()),
            describe(rules, self.would_score()),
            describe(rules, self.clue.feedback()),
        )
    }
}

/// Everything that is wrong with a code. It displays as one line that names each cause and says
/// what to type instead.
///
/// ```
/// use mastermind_core::{Color, Fault, Rules};
///
/// let error = Rules::default().parse_code("127").unwrap_err();
/// let cyan = Color::from_symbol('7').unwrap();
/// assert_eq!(error.faults(), [Fault::Length(3), Fault::OutOfRange(cyan)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeError {
    rules: Rules,
    faults: Vec<Fault>,
}

impl CodeError {
    pub(crate) fn check(rules: Rules, faults: Vec<Fault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self { rules, faults }) }
    }

    /// The faults of the code. The list is never empty.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn a_color(&self) -> String {
        crate::vocabulary::Vocabulary::of(self.rules).a_color()
    }

    /// The error message with no mention of the code's pegs, for a mistyped secret that must stay hidden.
    pub fn concealed(&self) -> String {
        let mut causes = Vec::new();
        for fault in &self.faults {
            let cause = match fault {
                Fault::Length(found) => self.length_cause(*found),
                Fault::UnknownColor(_) => format!("a peg is not {}", self.a_color()),
                Fault::OutOfRange(_) => format!("{} is out of range", self.a_color()),
                Fault::Repeat(_) => format!("{} repeats", self.a_color()),
                Fault::Contradiction(reason) => format!("row {} rules it out", reason.row),
            };
            if !causes.contains(&cause) {
                causes.push(cause);
            }
        }
        format!("{}. {}", causes.join("; "), self.advice())
    }

    fn length_cause(&self, found: usize) -> String {
        let pegs = self.rules.pegs();
        let kind = if found < pegs { "short" } else { "long" };
        let noun = if found == 1 { "peg" } else { "pegs" };
        format!("too {kind} ({found} {noun}, not {pegs})")
    }

    fn advice(&self) -> String {
        if matches!(self.faults[..], [Fault::Contradiction(_)]) {
            return "Choose a code that fits every row.".into();
        }
        let rules = self.rules;
        let pegs = rules.pegs();
        let different = if rules.repeats() { "" } else { "different " };
        let (noun, names) = (rules.color_noun(), rules.palette().map(|color| rules.name(color)));
        let names = names.collect::<Vec<_>>().join(", ");
        let digits =
            if rules.colors() == 10 { "0 to 9".into() } else { format!("1 to {}", rules.colors()) };
        let has_unknown = self.faults.iter().any(|fault| matches!(fault, Fault::UnknownColor(_)));
        let colors = match (rules.symbols(), rules.notation()) {
            (Some(_), _) | (None, Notation::Names) => names,
            _ if has_unknown && Vocabulary::of(rules).has_names() => {
                format!("{digits} ({names})")
            }
            _ => digits,
        };
        format!("Type {pegs} {different}{noun}s from {colors}.")
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, noun) = (self.rules, self.rules.color_noun());
        let label = |color: &Color| match (rules.symbols(), Vocabulary::of(rules).has_names()) {
            (None, true) => format!("{} ({color})", color.digit()),
            (_, true) => rules.name(*color).into(),
            _ => format!("{noun} {}", rules.name(*color)),
        };
        let (mut causes, mut unknown, mut outside, mut repeated) = (vec![], vec![], vec![], vec![]);
        for fault in &self.faults {
            match fault {
                Fault::Length(found) => causes.push(self.length_cause(*found)),
                Fault::UnknownColor(text) => unknown.push(quote(text)),
                Fault::OutOfRange(color) => outside.push(label(color)),
                Fault::Repeat(color) => repeated.push(label(color)),
                Fault::Contradiction(reason) => causes.push(reason.describe(self.rules)),
            }
        }
        causes.extend(clause(
            &unknown,
            &format!("is not {}", self.a_color()),
            &format!("are not {noun}s"),
        ));
        causes.extend(clause(&outside, "is out of range", "are out of range"));
        causes.extend(clause(&repeated, "repeats", "repeat"));
        write!(f, "{}. {}", causes.join("; "), self.advice())
    }
}

impl std::error::Error for CodeError {}

fn clause(subjects: &[String], one: &str, many: &str) -> Option<String> {
    match subjects {
        [] => None,
        [only] => Some(format!("{only} {one}")),
        [rest @ .., last] => Some(format!("{} and {last} {many}", rest.join(", "))),
    }
}

/// Quotes typed text so that it is short and cannot steer a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for symbol in text.chars().take(LONGEST) {
        match symbol {
            '\'' | '"' | '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}
