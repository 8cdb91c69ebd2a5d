//! Reading which symbols a text allows for a peg: a range such as "digits 1 to 6", or a list of colors.

use mastermind_core::{Preset, Symbols};

use super::{COLOR_NOUNS, DIGIT_NOUNS};
use crate::clue_text::codes::LABELS;
use crate::clue_text::line::{has_any, is_any, words_of};
use crate::clue_text::{lexicon, terms};
use crate::face::Paint;

/// The fewest colors that count as a list. A sentence may just mention fewer, as a legend does black
/// and white.
const SHORTEST_LIST: usize = 4;

/// The symbols that `sentence` allows, in each way in which rows may write them.
pub(super) fn stated_in(sentence: &str) -> Option<Vec<Symbols>> {
    let ways = range(sentence).map_or_else(|| lists(sentence), |range| vec![range]);
    // All ten digits are replaced by the lock's symbols, whose own order links and game IDs rely on.
    let is_all_digits = |symbols: &Symbols| symbols.to_string() == "0123456789";
    let lock = Preset::Lock.rules().symbols();
    let ways =
        ways.into_iter().filter_map(|way| if is_all_digits(&way) { lock } else { Some(way) });
    Some(Vec::from_iter(ways)).filter(|ways| !ways.is_empty())
}

pub fn is_color_name(word: &str) -> bool {
    word.chars().count() > 2 && word.parse::<Paint>().is_ok()
}

fn is_noun(word: &str) -> bool {
    is_any(word, &COLOR_NOUNS) || is_any(word, &DIGIT_NOUNS)
}

fn range(sentence: &str) -> Option<Symbols> {
    let tokens = terms::tokens(&sentence.replace("..", "-"));
    let has_noun = |tokens: &[String]| tokens.iter().any(|token| is_noun(token));
    (0..tokens.len()).find_map(|place| {
        let ([low, mark, high, ..], before) = (&tokens[place..], &tokens[..place]) else {
            return None;
        };
        let previous = before.last().map_or("", String::as_str);
        let is_range = ["-", "to", "through"].contains(&mark.as_str())
            || (mark == "and" && previous == "between");
        let is_in_a_code = previous == "-" || tokens.get(place + 3).is_some_and(|next| next == "-");
        // The noun must be near the range, so that "Number puzzles for grades 3-5" states no palette.
        let is_of_pegs = has_noun(&before[place.saturating_sub(2)..])
            || (["0", "1", "a"].contains(&low.as_str())
                && (has_noun(&tokens) || has_any(before, &["code", "use", "using", "peg"])));
        let is_stated = is_range && is_of_pegs && !is_in_a_code && !is_any(previous, &LABELS);
        let ends = Some(format!("{low}-{high}").to_uppercase())
            .filter(|ends| ends.len() == 3 && is_stated)?;
        // A pair that is not a range, such as "1-a", is dropped, because it would be read as three symbols.
        ends.parse::<Symbols>().ok().filter(|symbols| !symbols.to_string().contains('-'))
    })
}

fn lists(sentence: &str) -> Vec<Symbols> {
    let words = words_of(sentence);
    let is_offer = words.iter().any(|word| is_noun(word)) || sentence.contains('=');
    if !is_offer || lexicon::speaks_of_places(sentence) {
        return Vec::new();
    }
    let names = Vec::from_iter(words.iter().filter(|word| is_color_name(word)).cloned());
    // When blue takes the letter B, black is written as K.
    let has_blue = has_any(&names, &["blue"]);
    let initial = |name: &String| {
        if name == "black" && has_blue {
            "K".into()
        } else {
            name.chars().take(1).collect::<String>().to_uppercase()
        }
    };
    let initials = names.iter().map(initial).collect();
    let pieces = sentence.split(|sign: char| !sign.is_alphanumeric());
    let is_capital = |piece: &&str| piece.parse().is_ok_and(|sign: char| sign.is_ascii_uppercase());
    let letters = pieces.filter(is_capital).map(String::from).collect();
    let digits = if lexicon::has_negation(sentence) { Vec::new() } else { listed_digits(&words) };
    let lists = [letters, digits, names, initials];
    let long = lists.iter().filter(|list| list.len() >= SHORTEST_LIST);
    long.filter_map(|list| list.join(",").parse().ok()).collect()
}

/// The digits that follow their noun, as in "the digits 2, 3, 5 and 7".
fn listed_digits(words: &[String]) -> Vec<String> {
    let is_filler =
        |word: &&String| ["and", "or", "are", "from", "used", "allowed"].contains(&word.as_str());
    let after_noun = words.iter().skip_while(|word| !is_noun(word)).skip(1);
    let is_digit = |word: &&String| word.len() == 1 && word.parse::<u8>().is_ok();
    after_noun.filter(|word| !is_filler(word)).take_while(is_digit).cloned().collect()
}
