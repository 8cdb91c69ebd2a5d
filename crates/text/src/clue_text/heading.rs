//! The heading of a table, which says what each number of a row counts.

use super::line::{has_any, is_any};
use super::terms::{self, Count, Term};

#[derive(Debug)]
pub(super) struct Heading {
    /// The columns that hold counts, from the left.
    pub counts: Vec<Count>,
    /// How many of `counts` stand left of the guess.
    pub before_guess: usize,
    /// Whether the first column numbers the rows.
    pub starts_with_numbering: bool,
    /// Whether the last column numbers the rows.
    pub ends_with_numbering: bool,
}

impl Heading {
    /// Reads `text` as a heading. Returns `None` if it has an unknown word or names fewer than two counts.
    pub fn of(text: &str) -> Option<Self> {
        let text = without_peg_numbers(text);
        let cells = cells(&text);
        let terms = Vec::from_iter(cells.iter().flat_map(|cell| columns(cell, cells.len() > 1)));
        let counts = |terms: &[Term]| Vec::from_iter(terms.iter().filter_map(|term| term.count()));
        let guess = terms.iter().rposition(|term| *term == Term::Guess).unwrap_or(0);
        let heading = Self {
            counts: counts(&terms),
            before_guess: counts(&terms[..guess]).len(),
            ends_with_numbering: terms.last() == Some(&Term::Numbering),
            starts_with_numbering: terms.first() == Some(&Term::Numbering)
                || terms[..guess].contains(&Term::Guess),
        };
        (heading.counts.len() > 1 && !terms.contains(&Term::Unknown)).then_some(heading)
    }

    /// Whether the rows read as they would without a heading.
    pub fn is_usual(&self) -> bool {
        self.counts == [Count::Placed, Count::Misplaced] && self.before_guess == 0
    }

    /// Resolves the vague columns "red", "B" and "correct" to what they count, given the numbers in the
    /// table's `rows`. Returns `None` if the columns do not give both counts of an answer for certain.
    pub fn settled(mut self, rows: &[&[usize]]) -> Option<Self> {
        use Count::*;
        let column = |counts: &[Count], wanted| counts.iter().position(|count| *count == wanted);
        let vague = self.counts.iter().position(|count| matches!(count, Right | Counterpart));
        match (column(&self.counts, Placed), column(&self.counts, Misplaced), vague) {
            (Some(_), Some(_), _) => {}
            (None, Some(_), Some(vague)) => self.counts[vague] = Placed,
            (Some(placed), None, Some(vague)) => {
                let may_be_total =
                    self.counts[vague] == Right && rows.iter().all(|row| row[vague] >= row[placed]);
                // "Correct, in place" gives a total and then its part. In the order "In place, right
                // color", the second column may or may not be a total.
                match (may_be_total, vague < placed) {
                    (true, true) => {}
                    (false, false) => self.counts[vague] = Misplaced,
                    (false, true) if self.counts[vague] == Counterpart => {
                        self.counts[vague] = Misplaced
                    }
                    _ => return None,
                }
            }
            _ => return None,
        }
        let is_first =
            |(place, count): (usize, &Count)| column(&self.counts, *count) == Some(place);
        let is_clear =
            self.counts.iter().enumerate().all(is_first) && !self.counts.contains(&Counterpart);
        is_clear.then_some(self)
    }

    /// The placed and the misplaced count of a row under a settled heading, if its `numbers` add up
    /// for a code of `pegs`.
    pub fn answer(&self, numbers: &[usize], pegs: usize) -> Option<(usize, usize)> {
        let number = |wanted| Some(numbers[self.counts.iter().position(|count| *count == wanted)?]);
        let placed = number(Count::Placed)?;
        let misplaced = number(Count::Misplaced)
            .or(number(Count::Right).and_then(|right| right.checked_sub(placed)))?;
        let adds_up = number(Count::Right).is_none_or(|right| right == placed + misplaced)
            && number(Count::Absent).is_none_or(|absent| placed + misplaced + absent == pegs);
        adds_up.then_some((placed, misplaced))
    }
}

fn cells(text: &str) -> Vec<&str> {
    let cells = text.split('|').flat_map(|cell| cell.split("  "));
    cells.filter(|cell| !cell.trim().is_empty()).collect()
}

/// The terms of `cell`. A phrase such as "black (right place)" or "correct but misplaced" is one term.
fn columns(cell: &str, is_one_of_several: bool) -> Vec<Term> {
    // "And" is dropped only within a cell. Elsewhere it joins the names in a title, as in "Cows and Bulls".
    let mut terms =
        terms::of(&if is_one_of_several { cell.replace(" and ", " ") } else { cell.into() });
    terms.retain(|term| *term != Term::Filler);
    terms.dedup_by(|next, term| next.count().is_some() && next.count() == term.count());
    let names_a_place =
        terms.iter().any(|term| matches!(term.count(), Some(Count::Placed | Count::Misplaced)));
    if is_one_of_several && names_a_place {
        terms.retain(|term| *term != Term::Fact(Count::Right));
    }
    terms
}

/// `text` without the 1, 2, 3 and so on that head a column for each peg.
fn without_peg_numbers(text: &str) -> String {
    let digits: String = text.matches(|sign: char| sign.is_ascii_digit()).collect();
    if digits.len() > 2 && "123456789".starts_with(&digits) {
        text.replace(|sign: char| sign.is_ascii_digit(), "")
    } else {
        text.into()
    }
}

pub(super) fn is_one_column(text: &str) -> bool {
    let terms = columns(text, true);
    terms.len() == 1 && !terms.contains(&Term::Unknown)
}

/// Whether prose names the misplaced count first, or a count of all right digits and then its part.
pub(super) fn names_other_counts(text: &str) -> bool {
    let counts = named_counts(text);
    let names_a_total =
        text.to_lowercase().matches("how many").count() > 1 && counts == [Count::Placed];
    names_a_total || (counts.first() == Some(&Count::Misplaced) && counts.contains(&Count::Placed))
}

/// Whether `text` has the shape of a heading for `row`, and does not name the usual two counts.
pub(super) fn has_unknown_columns(text: &str, row: &str) -> bool {
    let (terms, tokens) = (terms::of(text), terms::tokens(text));
    let is_sentence = text.contains([':', '!', '?'])
        || has_any(&tokens, &["the", "my", "this", "it", "a", "what"]);
    let starts_like_one =
        tokens.first().is_some_and(|first| is_any(first, &["guess", "attempt", "turn"]));
    let has_cells = cells(text).len() > 2 && cells(row).len() > 2;
    let columns = terms.iter().filter(|term| **term == Term::Unknown || term.count().is_some());
    (has_cells || (starts_like_one && !is_sentence))
        && columns.count() > 1
        && !named_counts(text).starts_with(&[Count::Placed, Count::Misplaced])
}

/// The kinds of key peg that prose names, in their order.
fn named_counts(text: &str) -> Vec<Count> {
    let words = Vec::from_iter(terms::tokens(text).into_iter().filter(|word| word.len() > 1));
    let counts = terms::of(&words.join(" ")).into_iter().filter_map(Term::count);
    let mut counts =
        Vec::from_iter(counts.filter(|count| matches!(count, Count::Placed | Count::Misplaced)));
    counts.dedup();
    counts
}
