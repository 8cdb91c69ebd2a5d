//! Reading what a sentence says about a code.
//!
//! A sentence is a series of statements. Each has an amount and says what is true of that many digits:
//! "two are right, | one of them in its place".

use mastermind_core::{Feedback, Rules};

use super::Cause;
use super::lexicon::{self, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Amount {
    Exactly(usize),
    /// "All", with a number if the sentence gives one, as in "all four" or "both".
    All(Option<usize>),
    TheRest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fact {
    InCode(bool),
    InPlace(bool),
}

#[derive(Clone, Copy, Debug)]
struct Statement {
    amount: Amount,
    is_in_code: Option<bool>,
    is_in_place: Option<bool>,
    /// Whether the statement is about some of the digits counted before: "one of them".
    is_part: bool,
    /// Whether the statement is about further digits: "another".
    is_apart: bool,
}

/// The key pegs that `text` stands for.
pub(super) fn read(text: &str, rules: Rules) -> Result<Feedback, Cause> {
    let words = lexicon::words(text)?;
    let (placed, misplaced) = match &statements(&words)?[..] {
        [] => Err(Cause::NoMeaning),
        [whole, parts @ ..] if whole.is_in_code == Some(true) && whole.is_in_place.is_none() => {
            whole_and_parts(whole, parts, rules)
        }
        side_by_side => Tally::of(side_by_side, rules.pegs(), rules.pegs())?.as_it_stands(),
    }?;
    if words.contains(&Word::Order) && misplaced == rules.pegs() {
        return Err(Cause::TwoReadings);
    }
    Ok(rules.feedback(placed, misplaced)?)
}

fn statements(mut words: &[Word]) -> Result<Vec<Statement>, Cause> {
    use Word::*;
    if words.iter().rev().find(|word| ![Pause, Part].contains(word)) == Some(&And) {
        return Err(Cause::Unclear);
    }
    let mut statements: Vec<Statement> = Vec::new();
    let (mut is_part, mut is_negated) = (false, false);
    while let Some(first) = words.first() {
        if let Some((amount, length)) = amount(words) {
            if is_negated {
                return Err(Cause::Unclear);
            }
            words = &words[length..];
            statements.push(Statement {
                amount,
                is_in_code: None,
                is_in_place: None,
                is_part: std::mem::take(&mut is_part) || matches!(words, [Part | Of, ..]),
                is_apart: *first == Other,
            });
        } else if let Some((fact, length)) = fact(words) {
            let statement = statements.last_mut().ok_or(Cause::Unclear)?;
            // "Right but in correct place" is probably "incorrect place" with a stray space, so it is
            // refused.
            if is_part
                && !is_negated
                && fact == Fact::InPlace(true)
                && statement.is_in_code.is_some()
            {
                return Err(Cause::Unclear);
            }
            statement.add(fact, std::mem::take(&mut is_negated))?;
            (words, is_part) = (&words[length..], false);
        } else {
            words = match words {
                [Of, Number(_), rest @ ..] | [Of | In | And | Pause, rest @ ..] => rest,
                [Part, rest @ ..] => {
                    is_part = true;
                    rest
                }
                [Not, rest @ ..] if !is_negated => {
                    is_negated = true;
                    rest
                }
                _ => return Err(Cause::Unclear),
            };
        }
    }
    // In "one is in its place, and the other is not", the last statement borrows its fact from the one
    // before.
    match &mut statements[..] {
        [_, .., before, last] if is_negated && last.is_in_place.is_none() => {
            last.add(Fact::InPlace(before.is_in_place.ok_or(Cause::Unclear)?), true)?;
        }
        _ if is_negated => return Err(Cause::Unclear),
        _ => {}
    }
    Ok(statements)
}

/// The amount that `words` begin with, and the number of its words.
fn amount(words: &[Word]) -> Option<(Amount, usize)> {
    use Word::*;
    Some(match *words {
        [Other, Number(number), ..] | [Number(number), Other, ..] => (Amount::Exactly(number), 2),
        [All, Number(number), ..] => (Amount::All(Some(number)), 2),
        [All, Other, ..] => (Amount::TheRest, 2),
        [Number(number), ..] => (Amount::Exactly(number), 1),
        [All, ..] => (Amount::All(None), 1),
        [Other, ..] => (Amount::TheRest, 1),
        _ => return None,
    })
}

/// The fact that `words` begin with, and the number of its words.
fn fact(words: &[Word]) -> Option<(Fact, usize)> {
    use Word::*;
    Some(match words {
        [Right | Well, Place | Order, ..] | [Place | Order, Right | Well, ..] => {
            (Fact::InPlace(true), 2)
        }
        [Wrong | Badly, Place | Order, ..] | [Place | Order, Wrong | Badly, ..] => {
            (Fact::InPlace(false), 2)
        }
        [Place, Not, Right | Well, ..] => (Fact::InPlace(false), 3),
        [Place, In, Right | Wrong, Place, ..] => (fact(&words[2..])?.0, 4),
        [In, Place, ..] => (Fact::InPlace(true), 2),
        [Misplaced, ..] => (Fact::InPlace(false), 1),
        // A fact can take several words, as in "belongs to the secret code".
        [Present, ..] => {
            let run = words.iter().take_while(|word| matches!(word, Present | In | Of)).count();
            let last = words[..run].iter().rposition(|word| *word == Present)?;
            (Fact::InCode(true), last + 1)
        }
        [Right, ..] => (Fact::InCode(true), 1),
        [Wrong | Absent, ..] => (Fact::InCode(false), 1),
        _ => return None,
    })
}

impl Statement {
    fn add(&mut self, fact: Fact, is_negated: bool) -> Result<(), Cause> {
        let (known, is_true) = match fact {
            Fact::InCode(is_true) => (&mut self.is_in_code, is_true != is_negated),
            Fact::InPlace(is_true) => (&mut self.is_in_place, is_true != is_negated),
        };
        if known.replace(is_true) == Some(!is_true) { Err(Cause::Unclear) } else { Ok(()) }
    }

    /// How many of `all` digits the statement is about. `rest` is the number of digits not yet spoken of.
    fn number(&self, all: usize, rest: usize) -> Result<usize, Cause> {
        match self.amount {
            Amount::Exactly(number) => Ok(number),
            Amount::All(stated) if stated.is_none_or(|stated| stated == all) => Ok(all),
            Amount::All(_) => Err(Cause::Miscounted),
            Amount::TheRest => Ok(rest),
        }
    }
}

/// The number of digits of each kind that some statements give, or `None` for a kind that they do not
/// mention.
#[derive(Debug, Default)]
struct Tally {
    placed: Option<usize>,
    misplaced: Option<usize>,
    absent: Option<usize>,
    /// Whether a statement calls its digits right, by which puzzles mean that no other digits are.
    names_the_right_ones: bool,
    pegs: usize,
}

impl Tally {
    /// Adds up `statements`. `all` is the number of digits that they are about.
    fn of(statements: &[Statement], all: usize, pegs: usize) -> Result<Self, Cause> {
        let mut tally = Self { pegs, ..Self::default() };
        for statement in statements {
            let (kind, rest) = match (statement.is_in_code, statement.is_in_place) {
                (Some(false), None) => {
                    let rest = pegs.saturating_sub(tally.right());
                    (&mut tally.absent, rest)
                }
                (Some(false), Some(_)) | (None, None) => return Err(Cause::Unclear),
                (Some(true), None) => return Err(Cause::NoPlaces),
                (_, Some(is_in_place)) => {
                    let rest = all
                        .min(pegs.saturating_sub(tally.absent.unwrap_or(0)))
                        .saturating_sub(tally.right());
                    (if is_in_place { &mut tally.placed } else { &mut tally.misplaced }, rest)
                }
            };
            let number = statement.number(all, rest)?;
            if kind.replace(number).is_some() {
                return Err(Cause::Unclear);
            }
            tally.names_the_right_ones |= statement.is_in_code == Some(true) && number > 0;
        }
        Ok(tally)
    }

    fn right(&self) -> usize {
        self.placed.unwrap_or(0) + self.misplaced.unwrap_or(0)
    }

    fn as_it_stands(&self) -> Result<(usize, usize), Cause> {
        let has_both = self.placed.is_some() && self.misplaced.is_some();
        let counted = self.right() + self.absent.unwrap_or(0);
        // "All are in the wrong place" does not settle the counts, as it is also true of digits that
        // are not in the code.
        let is_all_told = counted == self.pegs && self.misplaced != Some(self.pegs);
        if is_all_told || (self.absent.is_none() && (has_both || self.names_the_right_ones)) {
            Ok((self.placed.unwrap_or(0), self.misplaced.unwrap_or(0)))
        } else if self.right() == 0 && self.absent.is_some() && counted < self.pegs {
            Err(Cause::NoPlaces)
        } else if counted > self.pegs || self.absent.is_some() {
            Err(Cause::Miscounted)
        } else {
            Err(Cause::NothingOfTheOthers)
        }
    }
}

/// The placed and the misplaced count of a sentence in which `whole` counts the right digits and
/// `parts` say where they stand.
fn whole_and_parts(
    whole: &Statement,
    parts: &[Statement],
    rules: Rules,
) -> Result<(usize, usize), Cause> {
    let right = whole.number(rules.pegs(), rules.pegs())?;
    let tally = Tally::of(parts, right, rules.pegs())?;
    if tally.right() > right || tally.absent.is_some_and(|absent| right + absent != rules.pegs()) {
        return Err(Cause::Miscounted);
    }
    let first = parts.iter().find(|part| part.is_in_place.is_some());
    match (tally.placed, tally.misplaced, first) {
        _ if right == 0 => Ok((0, 0)),
        (.., None) | (None, None, _) => Err(Cause::NoPlaces),
        (Some(placed), Some(misplaced), _) if placed + misplaced == right => {
            Ok((placed, misplaced))
        }
        (Some(_), Some(_), _) => Err(Cause::Miscounted),
        (.., Some(part)) if part.is_apart => Err(Cause::TwoReadings),
        (Some(placed), None, _) => Ok((placed, right - placed)),
        (None, Some(misplaced), Some(part)) => {
            // "2 correct, 1 misplaced" is ambiguous, because many games mean two in place and a third
            // elsewhere.
            let is_marked =
                part.amount != Amount::Exactly(misplaced) || (part.is_part && misplaced < right);
            if !is_marked && misplaced > 0 && rules.feedback(right, misplaced).is_ok() {
                return Err(Cause::TwoReadings);
            }
            Ok((right - misplaced, misplaced))
        }
    }
}
