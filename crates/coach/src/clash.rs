//! Whether a guess agrees with an earlier row, also while it still has holes, and if not, why.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Color, Rules};
use mastermind_text::words::{Sentence, capitalize, number};

use crate::steps;

/// The holes of a guess are filled in every way only if there are at most this many ways.
const MOST_FILLINGS: u64 = 1296;

/// Why a guess cannot be the secret, given one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The row, from 0.
    row: usize,
    measure: Measure,
    /// The count that the row demands: its blacks for `InPlace`, and all its key pegs for `InCode`.
    told: usize,
    /// The places of the pegs that count, in the row and in the guess.
    row_places: Vec<usize>,
    guess_places: Vec<usize>,
    /// Whether the guess still has holes.
    is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Measure {
    /// The pegs that the guess takes from the row, wherever it puts them.
    InCode,
    /// The pegs that the guess leaves in their places.
    InPlace,
    /// Either count can still be reached by filling the holes, but not both at once.
    Both,
}

/// The number of key pegs that a row has, black and white together.
pub(crate) fn key_pegs(row: &Clue) -> usize {
    row.feedback().black() + row.feedback().white()
}

/// The places of `pegs` that can be paired with a peg of `other`, wherever that stands.
fn shared_places(pegs: &[Option<Color>], other: &[Option<Color>]) -> Vec<usize> {
    let count = |pegs: &[Option<Color>], peg| pegs.iter().filter(|&&own| own == peg).count();
    let is_shared = |&place: &usize| {
        pegs[place].is_some() && count(&pegs[..=place], pegs[place]) <= count(other, pegs[place])
    };
    (0..pegs.len()).filter(is_shared).collect()
}

/// Whether the holes of `guess` can be filled so that it fits `clue`.
fn can_be_filled(rules: Rules, guess: &mut [Option<Color>], clue: Clue) -> bool {
    let Some(hole) = guess.iter().position(Option::is_none) else {
        return rules
            .code(&Vec::from_iter(guess.iter().flatten().copied()))
            .is_ok_and(|code| clue.fits(code));
    };
    let is_possible = rules.palette().any(|color| {
        guess[hole] = Some(color);
        can_be_filled(rules, guess, clue)
    });
    guess[hole] = None;
    is_possible
}

impl Clash {
    /// The clash of `guess` with `clue`, which is row `row`. With holes in the guess, there is one only
    /// if no way of filling them gives the row its key pegs.
    pub fn find(rules: Rules, guess: &[Option<Color>], row: usize, clue: Clue) -> Option<Self> {
        let theirs = Vec::from_iter(clue.guess().pegs().iter().copied().map(Some));
        let holes = guess.iter().filter(|peg| peg.is_none()).count();
        let kept = Vec::from_iter((0..guess.len()).filter(|&place| guess[place] == theirs[place]));
        let (black, white) = (clue.feedback().black(), clue.feedback().white());
        let clash = |measure, told, row_places, guess_places: Vec<usize>| {
            let is_reachable = (guess_places.len()..=guess_places.len() + holes).contains(&told);
            (!is_reachable).then_some(Self {
                row,
                measure,
                told,
                row_places,
                guess_places,
                is_partial: holes > 0,
            })
        };
        let in_code = clash(
            Measure::InCode,
            black + white,
            shared_places(&theirs, guess),
            shared_places(guess, &theirs),
        );
        let in_place = clash(Measure::InPlace, black, kept.clone(), kept);
        // A peg that stays where a row without blacks had it is the easiest slip to see.
        let plain =
            if black == 0 && white > 0 { in_place.or(in_code) } else { in_code.or(in_place) };
        let can_try_all = holes > 0 && (rules.colors() as u64).pow(holes as u32) <= MOST_FILLINGS;
        plain.or_else(|| {
            (can_try_all && !can_be_filled(rules, &mut guess.to_vec(), clue)).then(|| Self {
                row,
                measure: Measure::Both,
                told: black + white,
                row_places: Vec::new(),
                guess_places: Vec::new(),
                is_partial: true,
            })
        })
    }

    /// The clashes of `guess` with `rows`, with the easiest to see first.
    pub fn all(rules: Rules, guess: &[Option<Color>], rows: &[Clue]) -> Vec<Self> {
        let mut clashes = Vec::from_iter(
            rows.iter().enumerate().filter_map(|(row, clue)| Self::find(rules, guess, row, *clue)),
        );
        clashes.sort_by_key(|clash| (clash.told > 0, clash.measure));
        clashes
    }

    pub fn row(&self) -> usize {
        self.row
    }

    /// The clash in one sentence. `guess` names the guess, which stands in row `own_row`, from 0.
    pub fn sentence(&self, rules: Rules, guess: &str, own_row: usize) -> Sentence {
        let (peg, count) = (Vocabulary::of(rules).peg_noun(), self.guess_places.len());
        let row = self.row + 1;
        let told = match self.told {
            0 | 1 => format!("{} {peg} of row {row} is", capitalize(&number(self.told as u64))),
            told => format!("{} {peg}s of row {row} are", capitalize(&number(told as u64))),
        };
        let (state, verb) = match self.measure {
            Measure::InCode => ("in the code", "uses"),
            Measure::InPlace => ("in place", "keeps"),
            Measure::Both => {
                let text =
                    format!("However you fill the holes, row {row} would not get its key pegs.");
                return Sentence::from(text).citing(self.row, Vec::new());
            }
        };
        let found = match self.guess_places[..] {
            _ if self.is_partial && count < self.told => "has too few holes left for that".into(),
            [] => format!("{verb} none"),
            [place] if self.measure == Measure::InPlace && self.told == 0 => {
                format!("{verb} {}", steps::pegs(rules, &[place]))
            }
            _ if count < self.told => format!("{verb} only {}", number(count as u64)),
            _ => format!("{verb} {}", number(count as u64)),
        };
        Sentence::from(format!("{told} {state}, but {guess} {found}."))
            .citing(self.row, self.row_places.clone())
            .citing(own_row, self.guess_places.clone())
    }
}
