//! Rows of plain counts, put in the usual order by the heading above them.

use super::heading::{self, Heading};
use super::lettered::Lettered;
use super::line::{LONGEST_CLUE, Line};
use super::{Cause, ReadError, codes};

/// The signs that stand between the cells of a row, or around it.
const CELL_SIGNS: [char; 14] =
    [' ', '|', ',', ';', '/', ':', '=', '-', '(', ')', '[', ']', '"', '*'];

/// How many lines below a heading its first row may be, since a note or two may stand between them.
const MOST_LINES_TO_A_ROW: usize = 3;

/// A line of a table, taken apart.
struct Row<'a> {
    /// The guess, perhaps after a label.
    guess: &'a str,
    pegs: usize,
    counts: Vec<usize>,
}

/// `lines` without their headings, and with each row under a heading rewritten as `guess=placed,misplaced`.
pub(super) fn apply_headings(lines: &[Line]) -> Result<Vec<Line>, ReadError> {
    let lines = &join_stacked_headings(lines);
    // A heading needs a row below it, as `1 2 3 4 black white` can be a clue itself.
    let heading_at = |index: usize| {
        let heading = Heading::of(&lines[index].text).filter(|_| lines[index].is_filled())?;
        let below = lines[index + 1..].iter().filter(|line| line.is_filled());
        let reach = if codes::holds_a_code(&lines[index].text) { 1 } else { MOST_LINES_TO_A_ROW };
        let has_rows =
            below.take(reach).any(|line| Row::of(line, &heading).is_some() || is_plain_row(line));
        has_rows.then_some((index, heading))
    };
    let mut headings = (0..lines.len()).filter_map(heading_at).peekable();
    let untitled = &lines[..headings.peek().map_or(lines.len(), |(index, _)| *index)];
    check_for_unread_heading(untitled)?;
    let mut applied = untitled.to_vec();
    while let Some((index, heading)) = headings.next() {
        let end = headings.peek().map_or(lines.len(), |(next, _)| *next);
        applied.extend(apply(heading, &lines[index], &lines[index + 1..end])?);
    }
    Ok(applied)
}

/// Joins a heading whose cells each stand on a line of their own, as happens when some pages are copied.
fn join_stacked_headings(lines: &[Line]) -> Vec<Line> {
    let is_cell = |line: &Line| line.is_filled() && heading::is_one_column(&line.text);
    let join = |run: &[Line]| {
        let text = Vec::from_iter(run.iter().map(|line| &*line.text)).join(" | ");
        match run {
            [first, _, ..] if Heading::of(&text).is_some() => vec![Line::new(first.number, text)],
            _ => run.to_vec(),
        }
    };
    lines.chunk_by(|upper, lower| is_cell(upper) && is_cell(lower)).flat_map(join).collect()
}

/// Rewrites the `lines` of one table according to its `heading`, which stands in `heading_line`.
fn apply(heading: Heading, heading_line: &Line, lines: &[Line]) -> Result<Vec<Line>, ReadError> {
    let rows = Vec::from_iter(lines.iter().map(|line| Row::of(line, &heading)));
    let counts = Vec::from_iter(rows.iter().flatten().map(|row| &row.counts[..]));
    let heading = heading.settled(&counts).ok_or_else(|| heading_line.refuse(Cause::Heading))?;
    let rewrite = |(line, row): (&Line, &Option<Row<'_>>)| match row {
        Some(row) => {
            let answer = heading.answer(&row.counts, row.pegs);
            let (placed, misplaced) = answer.ok_or_else(|| line.refuse(Cause::Miscounted))?;
            Ok(line.read_as(format!("{}={placed},{misplaced}", row.guess)))
        }
        None if !heading.is_usual() && is_row_of_numbers(line) => Err(line.refuse(Cause::Columns)),
        None => Ok(line.clone()),
    };
    lines.iter().zip(&rows).map(rewrite).collect()
}

/// Refuses any line that states or suggests another order of the counts, because plain counts are read
/// with the placed count first.
fn check_for_unread_heading(lines: &[Line]) -> Result<(), ReadError> {
    let Some(first_row) = lines.iter().position(is_plain_row) else { return Ok(()) };
    let above = lines[..first_row].iter().rfind(|line| line.is_filled());
    let is_prose = |line: &&Line| !codes::may_hold_a_code(&line.text) && !is_plain_row(line);
    let unknown = above
        .filter(is_prose)
        .filter(|line| heading::has_unknown_columns(&line.text, &lines[first_row].text));
    let other_order =
        lines.iter().filter(is_prose).find(|line| heading::names_other_counts(&line.text));
    unknown.or(other_order).map_or(Ok(()), |line| Err(line.refuse(Cause::Heading)))
}

/// Whether the line is a guess and counts that have no names.
fn is_plain_row(line: &Line) -> bool {
    Row::split(&line.text, 0, 2).is_some()
}

fn is_row_of_numbers(line: &Line) -> bool {
    let rest = codes::without_label(&line.text);
    !rest.contains(char::is_alphabetic)
        && codes::holds_a_code(rest)
        && codes::numbers(rest).len() > 1
}

impl<'a> Row<'a> {
    fn of(line: &'a Line, heading: &Heading) -> Option<Self> {
        let text = line.text.trim_start_matches(CELL_SIGNS);
        let after_number = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let has_number = heading.starts_with_numbering && text.len() - after_number.len() <= 2;
        let text = if has_number { after_number.trim_start_matches('.') } else { text };
        let text = match heading.ends_with_numbering {
            true => text
                .trim_end_matches(CELL_SIGNS)
                .trim_end_matches(|sign: char| sign.is_ascii_digit()),
            false => text,
        };
        Self::split(text, heading.before_guess, heading.counts.len() - heading.before_guess)
    }

    /// Takes `before` counts from the start of `text`, and `after` counts from its end.
    fn split(text: &'a str, before: usize, after: usize) -> Option<Self> {
        let mut guess = text.trim_end_matches(['.', '●', '○', ' ']).trim_matches(CELL_SIGNS);
        if text.len() > LONGEST_CLUE {
            return None;
        }
        let digit = |sign: Option<char>| Some(sign?.to_digit(10)? as usize);
        let (mut counts, mut last_counts) = (Vec::new(), Vec::new());
        for _ in 0..before {
            counts.push(digit(guess.chars().next())?);
            guess = guess[1..].strip_prefix(CELL_SIGNS)?.trim_start_matches(CELL_SIGNS);
        }
        for left in (0..after).rev() {
            last_counts.insert(0, digit(guess.chars().next_back())?);
            guess = &guess[..guess.len() - 1];
            // The counts may touch each other, as in `1122 20`, but a sign must part them from the guess.
            if left == 0 {
                guess = guess.trim_end_matches(['>', '→']).strip_suffix(CELL_SIGNS)?;
            }
            guess = guess
                .trim_end_matches(CELL_SIGNS)
                .trim_end_matches(['>', '→'])
                .trim_end_matches(CELL_SIGNS);
        }
        counts.extend(last_counts);
        // A date also ends with digits, and can be recognized only in the whole line, so that is checked too.
        let in_digits = length_of_last_code(guess).filter(|_| codes::holds_a_code(text));
        let lettered = || {
            Lettered::all_in(&format!("{guess}="))
                .into_iter()
                .find(|code| code.rest == "=")
                .map(|code| code.pegs.len())
        };
        Some(Self { guess, pegs: in_digits.or_else(lettered)?, counts })
    }
}

/// The number of pegs in the code that `text` ends with.
fn length_of_last_code(text: &str) -> Option<usize> {
    let candidates = codes::in_digits(text).into_iter();
    candidates.filter(|code| code.place.end == text.len()).map(|code| code.pegs).max()
}
