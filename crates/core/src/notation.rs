//! Reading and writing codes, feedback and clues.

use unicode_segmentation::UnicodeSegmentation;

use crate::code::MAX_PEGS;
use crate::code_error::quote;
use crate::internal::{AnswerReader, Vocabulary};
use crate::{
    Clue, Code, CodeError, Color, Contradiction, Fault, Feedback, Keys, Notation, Rules, Symbols,
};

/// The most unknown pegs that an error lists. More would only make the message longer.
const MOST_UNKNOWN: usize = 5;

/// The zero-width joiner, which combines several emoji into one.
pub(crate) const JOINER: char = '\u{200d}';
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Undoes what editors and keyboards do to typed text: full-width forms become ASCII, every kind
/// of space becomes a plain one, invisible marks go unless they join an emoji, and the ends are
/// trimmed.
///
/// ```
/// assert_eq!(mastermind_core::normalize("\u{feff}１２\u{a0}34 "), "12 34");
/// ```
pub fn normalize(text: &str) -> String {
    let plain = text.chars().filter_map(|symbol| match symbol {
        JOINER => Some(JOINER),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    });
    let mut plain: String = plain.collect();
    if plain.contains(JOINER) {
        plain = plain.graphemes(true).map(|seen| seen.trim_matches(JOINER)).collect();
    }
    plain.trim().to_owned()
}

/// The pegs of a list as programs print it, such as `[1, 2, 3]` or `('red', 'blue')`.
fn inside_brackets(text: &str) -> Option<String> {
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let items = BRACKETS.iter().find_map(inside)?.split(',');
    Some(items.map(|item| item.trim().trim_matches(['\'', '"'])).collect::<Vec<_>>().join(","))
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', ';', '-']).filter(|word| !word.is_empty()).collect()
}

/// Reads each peg of `text` as a color, or else returns the text that is not a color.
fn read_pegs(text: &str, rules: Rules) -> Vec<Result<Color, &str>> {
    let words = words(text);
    let mut pegs = Vec::new();
    for word in &words {
        let length = word.chars().count();
        let is_letters = word.chars().all(char::is_alphabetic);
        let has_unknown = word.chars().any(|symbol| Color::from_symbol(symbol).is_none());
        let is_in_play = |symbol: &char| {
            Color::from_symbol(*symbol).is_some_and(|color| color.index() < rules.colors())
        };
        let mut strangers = word.chars().filter(|symbol| !is_in_play(symbol));
        let is_plain_word = strangers.next().is_some_and(|first| {
            strangers.any(|other| other != first) || (words.len() == 1 && length > rules.pegs())
        });
        if let Some(color) = Color::from_name(word) {
            pegs.push(Ok(color));
        } else if is_letters && has_unknown && words.len() > 1 {
            // A misspelled name counts as one peg.
            pegs.push(Err(*word));
        } else if is_letters && is_plain_word {
            // This is an ordinary word, whose letters are initials of colors only by chance.
            pegs.extend(std::iter::repeat_n(Err(*word), length));
        } else {
            pegs.extend(word.char_indices().map(|(at, symbol)| {
                Color::from_symbol(symbol).ok_or(&word[at..at + symbol.len_utf8()])
            }));
        }
    }
    pegs
}

impl Rules {
    /// Reads a code typed as digits, initials or names, in any letter case, with spaces, commas,
    /// semicolons or hyphens between pegs, and perhaps in brackets. With [`Symbols`], it is typed in
    /// those alone.
    ///
    /// ```
    /// let rules = mastermind_core::Rules::default();
    /// assert_eq!(rules.parse_code("Blue, b, 2-ORANGE")?.to_string(), "1123");
    /// # Ok::<(), mastermind_core::CodeError>(())
    /// ```
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        // Plain digits are most of what scripts and stored games hold, and need no allocation.
        let is_digits = text.len() == self.pegs() && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits && self.symbols().is_none() {
            let mut colors = [Color(0); MAX_PEGS];
            for (peg, digit) in colors.iter_mut().zip(text.bytes()) {
                *peg = Color((digit - b'0' + 9) % 10);
            }
            return self.code(&colors[..text.len()]);
        }
        let text = normalize(text);
        // The text is first read as it stands, because brackets can be symbols.
        self.read_code(&text).or_else(|error| match inside_brackets(&text) {
            Some(inside) => self.read_code(&inside),
            None => Err(error),
        })
    }

    fn read_code(self, text: &str) -> Result<Code, CodeError> {
        let pegs = match self.symbols() {
            Some(symbols) => symbols.read_pegs(text),
            None => read_pegs(text, self),
        };
        let mut unknown = Vec::new();
        for word in pegs.iter().filter_map(|peg| peg.err()) {
            let fault = Fault::UnknownColor(word.to_owned());
            if unknown.len() < MOST_UNKNOWN && !unknown.contains(&fault) {
                unknown.push(fault);
            }
        }
        let colors: Vec<Color> = pegs.iter().flatten().copied().collect();
        // A single unreadable word may be meant as a whole code, so no fault of length is reported for it.
        let has_no_length =
            self.symbols().is_some_and(Symbols::are_words) && matches!(pegs[..], [Err(_)]);
        self.checked_code(&colors, if has_no_length { self.pegs() } else { pegs.len() }, unknown)
    }

    /// Makes a code from its colors.
    pub fn code(self, colors: &[Color]) -> Result<Code, CodeError> {
        let in_range = colors.iter().all(|color| color.index() < self.colors());
        if in_range && self.repeats() && colors.len() == self.pegs() {
            return Ok(Code::new(colors));
        }
        self.checked_code(colors, colors.len(), Vec::new())
    }

    fn checked_code(
        self,
        colors: &[Color],
        length: usize,
        mut faults: Vec<Fault>,
    ) -> Result<Code, CodeError> {
        if length != self.pegs() {
            faults.insert(0, Fault::Length(length));
        }
        let mut counts = [0usize; 10];
        for color in colors {
            counts[color.index()] += 1;
        }
        for (color, count) in Color::all().zip(counts) {
            if count > 0 && color.index() >= self.colors() {
                faults.push(Fault::OutOfRange(color));
            }
            if count > 1 && !self.repeats() {
                faults.push(Fault::Repeat(color));
            }
        }
        CodeError::check(self, faults).map(|()| Code::new(colors))
    }

    /// Checks that `code` could be the secret behind `rows`.
    pub fn check_fits(self, rows: &[Clue], code: Code) -> Result<(), CodeError> {
        let first = Contradiction::all(rows, code).take(1);
        CodeError::check(self, first.map(Fault::Contradiction).collect())
    }

    /// Checks that `guess` may be played after `rows`: it is a code of these rules, and in hard
    /// mode it fits the rows.
    pub fn check_guess(self, rows: &[Clue], guess: Code) -> Result<(), CodeError> {
        self.code(guess.pegs())?;
        if self.hard() { self.check_fits(rows, guess) } else { Ok(()) }
    }

    /// Writes a code in the symbols or the notation of these rules.
    pub fn show(self, code: Code) -> String {
        let names = code.pegs().iter().map(|&color| self.name(color));
        match (self.symbols().map(Symbols::are_words), self.notation()) {
            (None, Notation::Digits) => code.to_string(),
            (Some(false), _) => names.collect(),
            (Some(true), _) | (None, Notation::Names) => names.collect::<Vec<_>>().join(" "),
        }
    }

    /// What a sentence calls `color`: its symbol, its digit in a game of digits, or else its name.
    ///
    /// ```
    /// use mastermind_core::{Color, Preset};
    ///
    /// let color = Color::from_symbol('1').unwrap();
    /// assert_eq!([Preset::Classic, Preset::Bulls].map(|preset| preset.rules().name(color)), ["Blue", "1"]);
    /// ```
    pub fn name(self, color: Color) -> &'static str {
        match self.symbols().and_then(|symbols| symbols.get(color)) {
            Some(symbol) => symbol,
            None if self.is_game_of_digits() => &"1234567890"[color.index()..=color.index()],
            None => color.name(),
        }
    }

    /// What a sentence calls the colors: `color`, `digit`, `symbol` or `animal`.
    pub fn color_noun(self) -> &'static str {
        Vocabulary::of(self).color_noun()
    }

    pub(crate) fn is_game_of_digits(self) -> bool {
        self.keys() == Keys::BullsCows && self.notation() == Notation::Digits
    }

    /// Makes feedback from its counts, if they can exist on a board of this many pegs.
    pub fn feedback(self, black: usize, white: usize) -> Result<Feedback, FeedbackError> {
        let (pegs, keys) = (self.pegs(), self.keys());
        if black.saturating_add(white) > pegs {
            Err(FeedbackError::TooMany { black, white, pegs, keys })
        } else if black == pegs - 1 && white == 1 {
            Err(FeedbackError::LoneMisplaced { black, keys })
        } else {
            Ok(Feedback::new(black as u8, white as u8))
        }
    }

    /// Reads feedback typed as two counts (`1 2`, `(1,2)`, `12`), as counts with names (`1b2w`,
    /// `1A2B`, `1 strike 2 balls`, `+1 -2`), as a mark for each key peg (`bww.`, `●○○·`), or as `none`. A form with two
    /// readings is refused.
    ///
    /// ```
    /// let rules = mastermind_core::Rules::default();
    /// assert_eq!(rules.parse_feedback("wbw")?, rules.parse_feedback("1 2")?);
    /// assert!(rules.parse_feedback("3,1").is_err());
    /// # Ok::<(), mastermind_core::FeedbackError>(())
    /// ```
    pub fn parse_feedback(self, text: &str) -> Result<Feedback, FeedbackError> {
        AnswerReader::default().feedback(self, text)
    }

    /// Reads a clue such as `1122=1,0` or `1122: 1A0B`.
    pub fn parse_clue(self, text: &str) -> Result<Clue, ClueError> {
        AnswerReader::default().clue(self, text)
    }
}

/// Why some text or counts are not feedback.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text has none of the forms of feedback.
    #[error(
        "{} is not feedback. Type the {} and {} counts (1 2), a letter for each key peg ({right}{wrong}{wrong}), or none.",
        quote(text), keys.labels().0.to_lowercase(), keys.labels().1.to_lowercase(),
        right = keys.letters().0, wrong = keys.letters().1
    )]
    #[non_exhaustive]
    Unreadable {
        /// What was typed.
        text: String,
        /// The names of the key pegs.
        keys: Keys,
    },
    /// There are more key pegs than pegs.
    #[error(
        "{} cannot happen: the two add up to at most {pegs}.",
        keys.describe_counts(*black, *white)
    )]
    #[non_exhaustive]
    TooMany {
        /// The right-place count.
        black: usize,
        /// The wrong-place count.
        white: usize,
        /// The length of a code.
        pegs: usize,
        /// The names of the key pegs.
        keys: Keys,
    },
    /// All pegs but one are in place, and that one is said to be misplaced.
    #[error(
        "{} cannot happen: the last peg has no other place to go.",
        keys.describe_counts(*black, 1)
    )]
    #[non_exhaustive]
    LoneMisplaced {
        /// The right-place count.
        black: usize,
        /// The names of the key pegs.
        keys: Keys,
    },
    /// The text can be read in two ways.
    #[error(
        "{} can mean {}, or {}. Type both counts: {} {}, or {} {}.",
        quote(text),
        keys.describe_counts(readings[0].0, readings[0].1),
        keys.describe_counts(readings[1].0, readings[1].1),
        readings[0].0, readings[0].1, readings[1].0, readings[1].1
    )]
    #[non_exhaustive]
    Ambiguous {
        /// What was typed.
        text: String,
        /// The right-place and the wrong-place count of each reading.
        readings: [(usize, usize); 2],
        /// The names of the key pegs.
        keys: Keys,
    },
    /// The text names key pegs that these rules do not have.
    #[error(
        "{} is not feedback in {} key pegs. Type the two counts (1 2), or name the key pegs of your board, right place first, with --keys {}.",
        quote(text), keys.name(),
        others.iter().map(|keys| keys.name()).collect::<Vec<_>>().join(" or ")
    )]
    #[non_exhaustive]
    OtherKeys {
        /// What was typed.
        text: String,
        /// The namings of the key pegs under which the text would be feedback.
        others: Vec<Keys>,
        /// The names of the key pegs.
        keys: Keys,
    },
}

/// Why some text is not a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// Nothing separates the guess from the feedback.
    #[error("a clue is a guess, \"=\" and the two counts, such as 1122=1,0.")]
    NoEqualsSign,
    /// The guess cannot be read, or is not a legal code.
    #[error(transparent)]
    Guess(CodeError),
    /// The feedback cannot be read, or cannot happen.
    #[error(transparent)]
    Feedback(FeedbackError),
    /// Both the guess and the feedback are invalid.
    #[error("{0} Also, {1}")]
    Both(CodeError, Box<FeedbackError>),
}
