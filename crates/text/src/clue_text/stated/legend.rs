//! Sentences that explain the key pegs.

use crate::clue_text::Cause;
use crate::clue_text::terms::{self, Count, Term};

/// Whether `sentence` explains the key pegs. A legend with other meanings than the usual ones
/// is an error.
pub(super) fn is_legend(sentence: &str) -> Result<bool, Cause> {
    let mut sentence = sentence.to_lowercase();
    // A legend for the two numbers of a plain answer is read as a legend for black and white key pegs.
    if sentence.contains("how many") || sentence.contains(" counts ") {
        sentence = sentence.replace("first number", "black").replace("the second", "white");
    }
    // In prose, a single letter such as "a" names no key peg.
    let is_word = |token: &String| !(token.len() == 1 && token.starts_with(char::is_alphabetic));
    let terms =
        terms::of(&Vec::from_iter(terms::tokens(&sentence).into_iter().filter(is_word)).join(" "));
    let (mut keys, mut places, mut names_the_absent) = (Vec::new(), Vec::new(), false);
    for term in terms {
        match term {
            Term::Key(count @ (Count::Placed | Count::Misplaced)) => keys.push(count),
            Term::Fact(count @ (Count::Placed | Count::Misplaced)) => places.push(count),
            Term::Fact(Count::Absent) => names_the_absent = true,
            _ => {}
        }
    }
    keys.dedup();
    places.dedup();
    let means_absent = names_the_absent && keys.len() > places.len();
    if means_absent || (!keys.is_empty() && keys.len() == places.len() && keys != places) {
        return Err(Cause::OtherLegend);
    }
    Ok(!keys.is_empty() && !places.is_empty())
}
