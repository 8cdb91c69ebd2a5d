//! Detecting conditions on the code that the solver cannot apply, and that must not be silently ignored.

use super::{DIGIT_NOUNS, DISTINCT, is_peg_or_color, palette};
use crate::clue_text::line::is_any;

const CODE_NOUNS: [&str; 5] = ["code", "combination", "password", "secret", "pin"];
#[rustfmt::skip]
const PROPERTIES: [&str; 18] = [
    "even", "odd", "prime", "divisible", "square", "greater", "larger", "bigger", "smaller", "less",
    "higher", "lower", "ascending", "descending", "increasing", "decreasing", "consecutive",
    "palindrome",
];
/// The words after which a property describes the code: "is even" does, but "Even Einstein" does not.
const BEFORE_A_PROPERTY: [&str; 8] = ["is", "are", "be", "not", "a", "an", "all", "no"];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "middle", "last", "1st", "2nd", "3rd", "4th"];

/// Whether `words` restrict the code in a way that no board can: by a sum, an order or one digit.
pub(super) fn sets_a_condition(words: &[String], names_the_palette: bool) -> bool {
    let speaks_of_the_code =
        words.iter().any(|word| is_peg_or_color(word) || is_any(word, &CODE_NOUNS));
    let is_one_peg = |word: &str| {
        word == "zero"
            || word == "zeros"
            || palette::is_color_name(word)
            || (word.len() == 1 && word.parse::<u8>().is_ok())
    };
    let is_condition = |place: usize| {
        let word = |offset: usize| words.get(place + offset).map_or("", String::as_str);
        let counts_pegs =
            |offset: usize| is_peg_or_color(word(offset)) || is_any(word(offset), &DISTINCT);
        match (word(0), word(1)) {
            (before, property)
                if BEFORE_A_PROPERTY.contains(&before) && PROPERTIES.contains(&property) =>
            {
                speaks_of_the_code
            }
            ("even" | "odd", noun) => is_any(noun, &DIGIT_NOUNS),
            (property, "order") if PROPERTIES.contains(&property) => true,
            ("sum" | "sums" | "product", _)
            | ("add" | "adds", "up" | "to")
            | ("multiple", "of") => speaks_of_the_code,
            ("leading", "zero" | "zeros" | "0") => true,
            ("start" | "starts" | "begin" | "begins" | "end" | "ends", "with" | "in") => {
                let names_a_peg = |word: &str| is_one_peg(word) || PROPERTIES.contains(&word);
                speaks_of_the_code && (names_a_peg(word(2)) || names_a_peg(word(3)))
            }
            (ordinal, noun) if ORDINALS.contains(&ordinal) => is_peg_or_color(noun),
            _ if names_the_palette => false,
            ("no" | "without", peg) if is_one_peg(peg) => {
                !counts_pegs(2) && (speaks_of_the_code || peg.starts_with("zero") || peg == "0")
            }
            ("contain" | "contains" | "include" | "includes" | "has", "a" | "an" | "the") => {
                speaks_of_the_code && is_one_peg(word(2)) && !counts_pegs(3)
            }
            (peg, "is") if is_one_peg(peg) => {
                ["not", "in", "used", "never", "excluded"].contains(&word(2))
            }
            _ => false,
        }
    };
    (0..words.len()).any(is_condition)
}
