//! What a text says about a color or a digit standing twice in the code.

use super::{COLOR_NOUNS, DIGIT_NOUNS, DISTINCT, is_peg_or_color};
use crate::clue_text::line::{has_any, is_any, words_of};
use crate::clue_text::{Cause, lexicon};

const REPEAT_WORDS: [&str; 7] =
    ["repeat", "repeated", "repeating", "repetition", "duplicate", "duplicated", "double"];
const PERMISSIONS: [&str; 9] =
    ["may", "can", "might", "could", "allowed", "permitted", "possible", "ok", "yes"];

/// Whether a color may stand twice in the code, if `clause` speaks of that.
pub(super) fn allows_repeats(clause: &str, pegs: usize) -> Result<Option<bool>, Cause> {
    let words = words_of(clause);
    let phrase = words.join(" ");
    let has_noun = words.iter().any(|word| is_peg_or_color(word));
    let is_negated = lexicon::has_negation(clause) || has_any(&words, &["forbidden", "off"]);
    let is_plural = |word: &String| word.ends_with('s') || word == "repetition";
    let names_repeats =
        words.iter().any(|word| is_any(word, &REPEAT_WORDS) && (has_noun || is_plural(word)))
            || (has_noun && (phrase.contains("twice") || phrase.contains("more than once")))
            || (has_noun && is_negated && phrase.ends_with("the same"));
    if names_repeats {
        let is_permitted = has_any(&words, &PERMISSIONS) || has_any(&words, &["with"]);
        return match (is_negated, is_permitted && !clause.ends_with('?')) {
            (true, _) => Ok(Some(false)),
            (false, true) => Ok(Some(true)),
            // "One digit is repeated" says more than that repeats are allowed.
            (false, false) => Err(Cause::UnknownRule),
        };
    }
    let is_distinct = |(place, word): (usize, &String)| {
        let count = place.checked_sub(1).and_then(|before| lexicon::number(&words[before]));
        // "6 different colors" counts the colors on offer, and "a different place" is no rule.
        let is_of_the_code = match words.get(place + 1) {
            Some(next) if is_any(next, &COLOR_NOUNS) || is_any(next, &DIGIT_NOUNS) => {
                next.ends_with('s') && count.is_none_or(|count| count == pegs)
            }
            Some(next) if !["from", "and"].contains(&next.as_str()) => false,
            _ => has_noun || has_any(&words, &["all"]),
        };
        is_any(word, &DISTINCT) && is_of_the_code
    };
    let says_distinct = words.iter().enumerate().any(is_distinct);
    let says_once = has_noun && has_any(&words, &["each", "every"]) && has_any(&words, &["once"]);
    Ok((says_distinct || says_once).then_some(is_negated))
}
