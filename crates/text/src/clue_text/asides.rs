//! What a page holds besides its clues and its rules: titles, dates, footers and the solution.

use mastermind_core::{Color, Rules};

use super::codes::without_label;
use super::lexicon;
use super::line::{Line, has_any, is_any, words_of};
use crate::face::faces;

/// The ten digits in order. A line that lists them so is a legend and not a code.
pub(super) const ALL_DIGITS: [&str; 2] = ["1 2 3 4 5 6 7 8 9 0", "0 1 2 3 4 5 6 7 8 9"];
/// The length beyond which a line's numbers are not judged one by one, because that would take too long.
const LONGEST_PARAGRAPH: usize = 1000;
const SOLUTION_WORDS: [&str; 4] = ["answer", "solution", "spoiler", "explanation"];
const CODE_WORDS: [&str; 6] = ["code", "combination", "password", "passcode", "pin", "secret"];
const TRYING_WORDS: [&str; 7] = ["try", "tried", "guess", "guessed", "enter", "entered", "played"];

/// What a possible code seems to be, when no meaning could be read for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Clue,
    /// A number in a title, a footer or a comment.
    Talk,
    Solution,
}

impl Role {
    /// The role of the code that stands between `before` and `after`.
    pub fn between(before: &str, after: &str) -> Self {
        if before.len() + after.len() > LONGEST_PARAGRAPH {
            Self::Clue
        } else if gives_the_solution(before, after) {
            Self::Solution
        } else if looks_like_a_clue(before, after) {
            Self::Clue
        } else {
            Self::Talk
        }
    }
}

/// Whether the words around a code are as in "The answer is 042" or "042 is the right code".
fn gives_the_solution(before: &str, after: &str) -> bool {
    let names_it =
        |words: &[String]| has_any(words, &SOLUTION_WORDS) || has_any(words, &CODE_WORDS);
    let (lead, rest) = (words_of(before), words_of(after));
    let is_announced = match &lead[..] {
        [start @ .., last] if ["is", "was", "be", "s"].contains(&last.as_str()) => names_it(start),
        [.., last] if is_any(last, &SOLUTION_WORDS) || last == "secret" => true,
        [.., kind, _] => is_any(kind, &["secret", "correct", "right"]) && names_it(&lead),
        _ => false,
    };
    let is_judged = rest.first().is_some_and(|next| lexicon::has_amount(next));
    let is_confirmed = matches!(&rest[..], [is, the, named @ ..]
        if is == "is" && the == "the" && names_it(named) && !has_any(named, &["wrong", "incorrect"]));
    let last_words = lead[lead.len().saturating_sub(2)..].join(" ");
    (is_announced && !is_judged && !lexicon::has_negation(&last_words)) || is_confirmed
}

fn looks_like_a_clue(before: &str, after: &str) -> bool {
    let before = without_label(before);
    let rest = words_of(after);
    let next_words = &rest[..rest.len().min(3)];
    if lexicon::counts_and_judges(before) || lexicon::counts_and_judges(after) {
        return true;
    }
    // In "125 readers" and "101 brain teasers", the number counts things.
    let is_plural = |word: &String| word.len() > 3 && word.ends_with('s');
    let counts_things =
        after.strip_prefix(' ').is_some_and(|noun| noun.starts_with(char::is_alphabetic))
            && next_words.iter().take_while(|word| !lexicon::has_amount(word)).any(is_plural);
    let is_answered = |word: &String| {
        (lexicon::has_amount(word) && word != "all")
            || lexicon::has_verdict(word)
            || lexicon::has_negation(word)
    };
    !counts_things
        && (!before.contains(char::is_alphabetic)
            || after.trim_start().starts_with('=')
            || next_words.iter().any(is_answered)
            || words_of(before).last().is_some_and(|word| lexicon::has_negation(word))
            || (has_any(&words_of(before), &TRYING_WORDS) && !rest.is_empty()))
}

/// Whether `text` is a heading such as "Solution", perhaps with the code.
pub(super) fn opens_the_solution(text: &str) -> bool {
    let mut words = words_of(text);
    words.retain(|word| !["the", "is"].contains(&word.as_str()) && word.parse::<u64>().is_err());
    matches!(&words[..], [word] if is_any(word, &SOLUTION_WORDS))
}

impl Line {
    /// Whether the line only lists what a peg can be, as a legend or a grid for pencil marks does.
    pub fn lists_the_colors(&self, rules: Rules) -> bool {
        let listed =
            |name: &dyn Fn(Color) -> String| Vec::from_iter(rules.palette().map(name)).join(" ");
        let lists = [
            listed(&|color| color.digit().into()),
            listed(&|color| rules.name(color).into()),
            listed(&|color| format!("{} {}", color.digit(), color.name())),
            Vec::from_iter(faces(rules).into_iter().map(|face| face.label)).join(" "),
        ];
        let words = self.words().join(" ");
        let mut lists = lists.iter().map(String::as_str).chain(ALL_DIGITS);
        rules.colors() > rules.pegs() && lists.any(|list| words.ends_with(&list.to_lowercase()))
    }

    pub fn opens_a_puzzle(&self) -> bool {
        matches!(&self.words()[..], [word, number, ..] if word == "puzzle" && number.parse::<u8>().is_ok())
    }
}
