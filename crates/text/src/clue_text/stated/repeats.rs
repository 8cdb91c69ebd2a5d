//! What a text says about a color or a digit standing twice in the code.

use super::{COLOR_NOUNS, DIGIT_NOUNS, DISTINCT, is_peg_or_color};
use crate::clue_text::line::{has_any, is_any, words_of};
use crate::clue_text::{Cause, lexicon};

const REPEAT_WORDS: [&str; 7] =
    ["repeat", "repeated", "repeating", "repetition", "duplicate", "duplicated", "double"];
const PERMISSIONS: [&str; 10] =
    ["may", "can", "might", "could", "allowed", "permitted", "possible", "ok", "yes", "with"];

/// Whether a color may stand twice in the code, if `clause` speaks of that.
pub(super) fn allows_repeats(clause: &str, pegs: usize) -> Result<Option<bool>, Cause> {
    let words = words_of(clause);
    if !names_repeats(&words) {
        return Ok(allows_by_distinctness(&words, pegs));
    }
    let negation = words.iter().position(|word| is_negation(word));
    let is_permission = |place: usize| {
        let next = words.get(place + 1).map_or("", String::as_str);
        is_any(&words[place], &PERMISSIONS) && !is_negation(next) && next != "you"
    };
    let is_permitted = (0..negation.unwrap_or(words.len())).any(is_permission);
    match (negation, is_permitted) {
        (Some(_), false) => Ok(Some(false)),
        (None, true) if !clause.ends_with('?') => Ok(Some(true)),
        _ if clause.contains("may or may not") => Ok(Some(true)),
        // Anything else is refused: "One digit is repeated" says more than that repeats are allowed.
        _ => Err(Cause::UnknownRule),
    }
}

fn is_negation(word: &str) -> bool {
    // The "t" is what remains of "don't" and "can't".
    lexicon::has_negation(word) || ["t", "forbidden", "off"].contains(&word)
}

fn has_noun(words: &[String]) -> bool {
    words.iter().any(|word| is_peg_or_color(word))
}

/// Whether `words` speak of repeated pegs. "No repeats" does so even without a noun, but "Repeat after
/// me" does not.
fn names_repeats(words: &[String]) -> bool {
    let phrase = words.join(" ");
    let is_noun = |word: &String| word.ends_with('s') || word == "repetition";
    let says_twice = (phrase.contains("twice") && !phrase.contains("think twice"))
        || phrase.contains("more than once")
        || phrase.ends_with("the same");
    words.iter().any(|word| is_any(word, &REPEAT_WORDS) && (is_noun(word) || has_noun(words)))
        || (says_twice && has_noun(words))
}

/// Whether repeats are allowed according to phrases such as "all different" and "each digit once", or
/// their negations.
fn allows_by_distinctness(words: &[String], pegs: usize) -> Option<bool> {
    // "6 different colors" counts the colors on offer, and "a different place" is not a rule.
    let is_of_the_code = |place: usize| {
        let count = place.checked_sub(1).and_then(|before| lexicon::number(&words[before]));
        match words.get(place + 1) {
            Some(next) if is_any(next, &COLOR_NOUNS) || is_any(next, &DIGIT_NOUNS) => {
                next.ends_with('s') && count.is_none_or(|count| count == pegs)
            }
            Some(next) if !["from", "and"].contains(&next.as_str()) => false,
            _ => has_noun(words) || has_any(words, &["all"]),
        }
    };
    let says_distinct = |place: &usize| match words[*place].as_str() {
        "once" => has_noun(words) && has_any(words, &["each", "every"]),
        word => is_any(word, &DISTINCT) && is_of_the_code(*place),
    };
    let before = &words[..(0..words.len()).find(says_distinct)?];
    Some(
        before.iter().any(|word| is_negation(word))
            || before.last().is_some_and(|word| word == "or"),
    )
}
