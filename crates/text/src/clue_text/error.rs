//! Why a pasted text is refused.

use mastermind_core::{CodeError, FeedbackError};

use super::MOST_BYTES;
use crate::link::{LinkError, MOST_ROWS};

const EXAMPLE: &str = "\"682: one digit is right and in its place\"";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the text is longer than {} KB; paste only the clues", MOST_BYTES / 1000)]
    TooLong,
    #[error("the text has more than {MOST_ROWS} clues")]
    TooManyRows,
    #[error("the text holds no clue, such as 1122=1,0 or {EXAMPLE}")]
    NoClues,
    /// A line is refused. `text` is the start of that line, without control characters.
    #[error("line {number}, \"{text}\": {cause}")]
    Line { number: usize, text: String, cause: Cause },
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "it has a code, but does not say how right that is. Complete it as in {EXAMPLE}, or remove it."
    )]
    NoMeaning,
    #[error("it says how right a code is, but no code goes with it.")]
    NoCode,
    #[error("its code has a length of {found}, not {wanted}.")]
    Length { found: usize, wanted: usize },
    #[error("its code has a letter among the digits.")]
    MistypedCode,
    #[error("it holds two codes. Give each clue a line of its own.")]
    TwoCodes,
    #[error(
        "its first digit may be the number of the line. If so, put a period after it; if not, write the digits together."
    )]
    MayBeNumbering,
    #[error(
        "its last three digits may all be counts. If so, put a heading such as \"Guess Exact Misplaced Absent\" above it; if not, write the digits of the code together."
    )]
    MayHaveThirdCount,
    #[error(
        "it seems to say what the counts mean, but is not understood. Write a heading such as \"Guess Black White\", with the columns in their order."
    )]
    Heading,
    #[error("it does not have one number for each column of the heading.")]
    Columns,
    #[error(
        "it seems to state a rule that cannot be applied. Only the length of the code, its digits or colors, and \"no repeats\" can be. Remove the line to see every code that fits the clues."
    )]
    UnknownRule,
    #[error("its rule does not fit the clues, another line, or the board that was given.")]
    RuleDoesNotFit,
    #[error(
        "it forbids repeats, but the guess in line {line} has one. Remove this rule to see every code that fits the clues."
    )]
    GuessRepeats { line: usize },
    #[error(
        "it gives the key pegs other meanings than the usual ones. Remove it, and write each answer as two counts, right place first: 1122=1,0."
    )]
    OtherLegend,
    #[error(
        "its code is not in the symbols of the board. Name all of them in a line such as \"Colors: R, G, B, Y, K, W\", or with --symbols."
    )]
    UnknownSymbols,
    #[error(
        "its words are not understood, and only English is read. Write each clue as its code and two counts, right place first and wrong place second: 682=1,0."
    )]
    NotEnglish,
    #[error("another puzzle begins here. Paste one at a time.")]
    SecondPuzzle,
    #[error("it is a new clue after the answer. Paste one puzzle at a time, without its answer.")]
    AfterTheSolution,
    /// Holds the unknown word, already in quotation marks.
    #[error(
        "the word {0} is not understood here. Reword the clue as in {EXAMPLE}, or remove the line."
    )]
    UnknownWord(String),
    #[error("it does not say whether what is right is also in the right place.")]
    NoPlaces,
    #[error(
        "it does not say whether the others are in the code. If they are not, write \"is right and in its place\" or \"is right but misplaced\"."
    )]
    NothingOfTheOthers,
    #[error("it can be read in two ways. Say how many are well placed, and how many misplaced.")]
    TwoReadings,
    #[error(
        "its {0} may name a digit, and not count any. Write a count as a word; a clue about one named digit cannot be read."
    )]
    NamedDigit(String),
    #[error("its numbers do not add up.")]
    Miscounted,
    #[error("its meaning is unclear. Reword it as in {EXAMPLE}.")]
    Unclear,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
}

impl Cause {
    /// Whether the line is worded as a clue, and is refused only for leaving something open.
    pub(super) fn is_incomplete_clue(&self) -> bool {
        matches!(self, Self::NoPlaces | Self::NothingOfTheOthers | Self::TwoReadings)
    }
}
