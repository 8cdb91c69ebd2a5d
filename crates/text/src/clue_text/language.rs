//! Detecting that a text cannot be read because its clues are not in English.

use super::line::{Line, words_of};
use super::readings::Readings;
use super::{Cause, ReadError, codes, lexicon, notation};

/// The refusal for a text in which more clues are in unknown words than could be read.
pub(super) fn refusal(lines: &[Line], readings: &[Readings]) -> Option<ReadError> {
    let read = readings.iter().filter(|readings| !readings.clear.is_empty()).count();
    let below = lines.iter().skip(1).map(Some).chain([None]);
    let foreign = lines.iter().zip(below).filter(|(line, below)| is_foreign_clue(line, *below));
    let foreign = Vec::from_iter(foreign.map(|(line, _)| line));
    let first = foreign.first().filter(|_| foreign.len() > read)?;
    // A single line of prose with a number in it is not a puzzle in any language.
    (foreign.len() > 1 || codes::starts_with_a_code(&first.text))
        .then(|| first.refuse(Cause::NotEnglish))
}

/// Whether `line` has a code, and unknown words after it or in the line `below`.
fn is_foreign_clue(line: &Line, below: Option<&Line>) -> bool {
    let first_code = codes::in_digits(&line.text).into_iter().find(|code| code.pegs > 2);
    let Some(after) = first_code.map(|code| &line.text[code.place.start..]) else { return false };
    match below {
        Some(below) if !after.contains(char::is_alphabetic) => is_foreign(&below.text),
        _ => is_foreign(after),
    }
}

/// Whether most words of `text` are unknown. A few known words prove nothing, as other languages share
/// words such as "correct" and "position" with English.
fn is_foreign(text: &str) -> bool {
    let mut words = words_of(text);
    words.retain(|word| word.contains(char::is_alphabetic));
    let is_known =
        |word: &&String| lexicon::words(word).is_ok() || notation::may_be_an_answer(word);
    let known = words.iter().filter(is_known).count();
    let has_other_letters = words.iter().any(|word| !word.is_ascii());
    (words.len() > 1 || has_other_letters) && 2 * known < words.len()
}
