//! Reading feedback in the many ways that people write it.

mod tokens;
mod vocabulary;

use tokens::{MINUS, Tally, Token, X_AND_O, tokens};
use vocabulary::{B, Label, Side, Vocabulary};

use crate::{Clue, ClueError, Feedback, FeedbackError, Keys, Rules, normalize};

/// The right-place and the wrong-place count.
type Counts = (usize, usize);

/// Reads the answers of one game. A lone B is read as the game's other answers have used that letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnswerReader {
    b_means: MeaningOfB,
    /// Whether a lone B was assumed to mean black, because no answer had shown otherwise.
    has_assumed: bool,
}

/// Which key peg the letter B stands for, according to the answers so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum MeaningOfB {
    #[default]
    Untold,
    Told(Side),
    Disputed,
}

impl MeaningOfB {
    fn with(self, side: Side) -> Self {
        if [Self::Untold, Self::Told(side)].contains(&self) {
            Self::Told(side)
        } else {
            Self::Disputed
        }
    }
}

impl AnswerReader {
    /// Like [`Rules::parse_feedback`], but uses and updates what is known about a lone B.
    pub fn feedback(&mut self, rules: Rules, text: &str) -> Result<Feedback, FeedbackError> {
        let text = normalize(text).to_ascii_lowercase();
        // The work is done on a copy, so that a refused answer does not change what B means.
        let mut next = *self;
        let (black, white) = next.counts(&text, rules)?;
        let feedback = rules.feedback(black, white)?;
        *self = next;
        Ok(feedback)
    }

    /// Like [`Rules::parse_clue`], but uses and updates what is known about a lone B.
    pub fn clue(&mut self, rules: Rules, text: &str) -> Result<Clue, ClueError> {
        let text = normalize(text);
        let (guess, feedback) = text.split_once(['=', ':']).ok_or(ClueError::NoEqualsSign)?;
        match (rules.parse_code(guess), self.feedback(rules, feedback)) {
            (Ok(guess), Ok(feedback)) => Ok(Clue::new(guess, feedback)),
            (Err(guess), Ok(_)) => Err(ClueError::Guess(guess)),
            (Ok(_), Err(feedback)) => Err(ClueError::Feedback(feedback)),
            (Err(guess), Err(feedback)) => Err(ClueError::Both(guess, Box::new(feedback))),
        }
    }

    /// Reads a whole list of clues at once, so that a later clue can show what B means in an earlier one.
    pub fn clues(rules: Rules, texts: &[&str]) -> Vec<Result<Clue, ClueError>> {
        let mut reader = Self::default();
        let mut read_all = || texts.iter().map(|text| reader.clue(rules, text)).collect();
        let _only_to_learn: Vec<_> = read_all();
        read_all()
    }

    /// Returns true, once, if a lone B was assumed to mean black and a later answer has used it otherwise.
    pub fn take_doubt(&mut self) -> bool {
        let is_in_doubt =
            matches!(self.b_means, MeaningOfB::Told(Side::Wrong) | MeaningOfB::Disputed);
        is_in_doubt && std::mem::take(&mut self.has_assumed)
    }

    fn counts(&mut self, text: &str, rules: Rules) -> Result<Counts, FeedbackError> {
        let keys = rules.keys();
        let unreadable = || FeedbackError::Unreadable { text: text.into(), keys };
        let one_of = |first: Counts, second: Counts| {
            let readings = [first, second];
            let ambiguous = FeedbackError::Ambiguous { text: text.into(), readings, keys };
            if first == second { Ok(first) } else { Err(ambiguous) }
        };
        let tokens = tokens(text).ok_or_else(unreadable)?;
        let digits = text.matches(|digit: char| digit.is_ascii_digit()).count();
        let tally = match tokens[..] {
            [Token::Number(both)] if digits == 2 => return Ok((both / 10, both % 10)),
            [Token::Number(count @ ..10)] => return one_of((count, 0), (0, count)),
            [Token::Number(right), Token::Number(wrong)]
            | [Token::Number(right), Token::Label(MINUS), Token::Number(wrong)] => {
                return Ok((right, wrong));
            }
            _ => Tally::of(&tokens, rules.pegs()).ok_or_else(unreadable)?,
        };

        if let ([(B, count)], true) = (&tally.labels[..], tally.has_counts) {
            let either = || one_of((*count, 0), (0, *count));
            match self.b_means {
                MeaningOfB::Told(Side::Right) => return Ok((*count, 0)),
                MeaningOfB::Told(Side::Wrong) => return Ok((0, *count)),
                MeaningOfB::Disputed => return either(),
                MeaningOfB::Untold if keys == Keys::BullsCows => return either(),
                MeaningOfB::Untold => self.has_assumed |= *count > 0,
            }
        } else if tally.has_only(&[MINUS]) && !tally.has_counts {
            return one_of((0, 0), (0, tally.total(MINUS)));
        } else if tally.has_only(&X_AND_O) {
            let [x, o] = X_AND_O.map(|label| tally.total(label));
            return one_of((x, o), (o, x));
        }

        if let Some(side) = side_of_b(&tally, keys) {
            self.b_means = self.b_means.with(side);
        }
        add_up(&tally, keys).ok_or_else(|| {
            let fits = |other: &Keys| add_up(&tally, *other).is_some();
            match Keys::ALL.iter().copied().filter(fits).collect::<Vec<_>>() {
                others if others.is_empty() => unreadable(),
                others => FeedbackError::OtherKeys { text: text.into(), others, keys },
            }
        })
    }
}

/// The key peg that B stands for in the vocabulary of the answer's other labels, if they show that.
fn side_of_b(tally: &Tally<'_>, keys: Keys) -> Option<Side> {
    let mut others = tally.labels.iter().filter(|(label, _)| *label != B);
    others.find_map(|(label, _)| Vocabulary::of(*label, keys, tally.has_counts)?.side_of(B))
}

/// The counts under `keys`, if each label means something there, and no count is given twice.
fn add_up(tally: &Tally<'_>, keys: Keys) -> Option<Counts> {
    let vocabulary = |label| Vocabulary::of(label, keys, tally.has_counts);
    let is_telling = |label: &Label<'_>| matches!(label, Label::Letter(_)) && *label != B;
    // All letters of an answer are from one vocabulary.
    let of_letters = tally.labels.iter().map(|(label, _)| *label).find(is_telling).map(vocabulary);
    let mut counts = [None, None];
    for &(label, count) in &tally.labels {
        let side = match (label, of_letters) {
            (Label::Letter(_), Some(of_letters)) => of_letters?.side_of(label),
            (B, None) => side_of_b(tally, keys).or_else(|| vocabulary(B)?.side_of(B)),
            _ => vocabulary(label)?.side_of(label),
        }?;
        counts[side as usize] = match counts[side as usize] {
            Some(_) if tally.has_counts => return None,
            earlier => Some(earlier.unwrap_or(0) + count),
        };
    }
    Some((counts[0].unwrap_or(0), counts[1].unwrap_or(0)))
}
