//! The rules that a text states in words. Each is applied, or the text is refused.

mod conditions;
mod legend;
pub(super) mod palette;
mod repeats;

use conditions::sets_a_condition;
use legend::is_legend;
use mastermind_core::{Rules, Symbols};
use repeats::allows_repeats;

use super::codes::LABELS;
use super::line::{LONGEST_CLUE, has_any, is_any, words_of};
use super::{Cause, lexicon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Statement {
    /// The number of pegs in a code.
    Length(usize),
    /// The number of colors or digits to choose from.
    Choices(usize),
    /// The symbols that a peg can be, with one list for each way in which the rows may write them.
    Palette(Vec<Symbols>),
    Repeats(bool),
    /// The key pegs are said to mean what they usually mean.
    Legend,
}

impl Statement {
    /// The number of colors, if the statement gives it.
    pub fn choices(&self) -> Option<usize> {
        match self {
            Self::Choices(colors) => Some(*colors),
            Self::Palette(ways) => ways.first().map(|way| way.count()),
            _ => None,
        }
    }
}

const COLOR_NOUNS: [&str; 3] = ["color", "colour", "symbol"];
const DIGIT_NOUNS: [&str; 3] = ["digit", "number", "letter"];
const PEG_NOUNS: [&str; 5] = ["peg", "hole", "slot", "position", "dial"];
const DISTINCT: [&str; 3] = ["different", "distinct", "unique"];

/// The rules that `text`, which is not a clue, states for a code of `pegs` pegs.
pub(super) fn statements(text: &str, pegs: usize) -> Result<Vec<Statement>, Cause> {
    let mut statements = Vec::new();
    let sentences = text.split_inclusive(['!', '?', ';']).flat_map(|part| part.split(". "));
    for sentence in sentences.filter(|sentence| sentence.len() <= LONGEST_CLUE) {
        let words = words_of(sentence);
        let is_legend = is_legend(sentence)?;
        let palette = palette::stated_in(sentence);
        if !is_legend && sets_a_condition(&words, palette.is_some()) {
            return Err(Cause::UnknownRule);
        }
        statements.extend(is_legend.then_some(Statement::Legend));
        statements.extend(palette.map(Statement::Palette));
        if !is_legend {
            statements.extend(sizes(&words, pegs));
        }
        for clause in sentence.split([',', '(']).flat_map(|part| part.split(" but ")) {
            statements.extend(allows_repeats(clause, pegs)?.map(Statement::Repeats));
        }
    }
    Ok(statements)
}

/// Whether `text` states a rule other than the code's length, whether or not that rule can be applied.
pub(super) fn states_a_rule(text: &str, pegs: usize) -> bool {
    !statements(text, pegs)
        .is_ok_and(|statements| statements.iter().all(|said| matches!(said, Statement::Length(_))))
}

/// Whether `text` is a rule such as "The digits are all different", whose words could all occur in a
/// clue too.
pub(super) fn is_about_the_board(text: &str) -> bool {
    let is_rule = |said: &Statement| matches!(said, Statement::Repeats(_) | Statement::Legend);
    match statements(text, Rules::default().pegs()) {
        Ok(statements) => statements.iter().any(is_rule),
        Err(cause) => cause == Cause::OtherLegend,
    }
}

fn is_peg_or_color(word: &str) -> bool {
    is_any(word, &COLOR_NOUNS) || is_any(word, &DIGIT_NOUNS) || is_any(word, &PEG_NOUNS)
}

/// Each number of `words` that counts pegs or colors, with its noun.
fn counted_nouns(words: &[String]) -> Vec<(usize, &String)> {
    let is_adjective = |word: &&String| {
        is_any(word, &DISTINCT) || ["possible", "available"].contains(&word.as_str())
    };
    let words = Vec::from_iter(words.iter().filter(|word| !is_adjective(word)));
    let mut counted = Vec::new();
    for (place, pair) in words.windows(2).enumerate() {
        let is_numbering =
            place > 0 && (is_any(words[place - 1], &LABELS) || words[place - 1] == "to");
        let size = lexicon::number(pair[0]).filter(|size| *size > 1 && !is_numbering);
        counted.extend(size.filter(|_| is_peg_or_color(pair[1])).map(|size| (size, pair[1])));
    }
    // A list of fields puts each noun before its number, as in "Pegs: 4, colors: 6".
    let form = Vec::from_iter(
        words.iter().copied().filter(|word| !["number", "of"].contains(&word.as_str())),
    );
    let fields = form.chunks(2).map(|field| match field {
        [noun, size] if noun.ends_with('s') && is_peg_or_color(noun) => {
            Some((lexicon::number(size)?, *noun))
        }
        _ => None,
    });
    fields.collect::<Option<Vec<_>>>().unwrap_or(counted)
}

/// The sizes in "6 colors and 4 pegs" or "a three-digit code".
fn sizes(words: &[String], pegs: usize) -> Vec<Statement> {
    let counted = counted_nouns(words);
    let is_about_the_code = has_any(words, &["code"]);
    let is_length = |noun: &str| {
        is_any(noun, &PEG_NOUNS)
            || ["digit", "letter"].contains(&noun)
            || (noun == "digits" && is_about_the_code)
    };
    let has_length = counted.iter().any(|(_, noun)| is_length(noun));
    let statement = |&(size, noun): &(usize, &String)| {
        let is_of_colors = is_any(noun, &COLOR_NOUNS);
        // In "3 dials with 10 positions", the length is whichever size matches the codes of the clues.
        let is_second_length =
            size != pegs && counted.iter().any(|(size, noun)| *size == pegs && is_length(noun));
        // "4 colors" is the length of the code, unless the pegs are counted beside it.
        let names_the_length = match size == pegs {
            true => !(has_length && is_of_colors),
            false => is_length(noun) && !is_second_length,
        };
        // "5 numbers" by itself may count the clues.
        let names_the_choices = match size > pegs {
            true => has_length || !is_any(noun, &["digit", "number"]),
            false => has_length && is_of_colors,
        };
        if names_the_length {
            Some(Statement::Length(size))
        } else {
            names_the_choices.then_some(Statement::Choices(size))
        }
    };
    counted.iter().filter_map(statement).collect()
}
