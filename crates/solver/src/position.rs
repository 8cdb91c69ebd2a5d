use std::ops::RangeInclusive;
use std::sync::OnceLock;

use mastermind_core::{Clue, Code, Color, Dice, Rules};

use crate::Error;
use crate::codes::candidates::Candidates;
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::work::parallel;

/// The size of the sample that stands for a set too large to list.
const SAMPLE: usize = 20_000;

/// The rows of a game, and the codes that fit them. A position knows nothing of the secret.
///
/// Counts are exact on every board, the largest included.
///
/// ```
/// use mastermind_core::Rules;
/// use mastermind_solver::{Monitor, Position};
///
/// let rules = Rules::default();
/// let clues = [rules.parse_clue("1122=1,0")?, rules.parse_clue("1344=0,1")?];
/// let position = Position::new(rules, &clues)?;
/// assert_eq!(position.count(), 44);
/// assert!(position.advise(None, &Monitor::default())?.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) scorer: Scorer,
    pub(crate) clues: Vec<Clue>,
    pub(crate) candidates: Candidates,
    sample: OnceLock<Vec<PackedCode>>,
}

impl Position {
    /// Finds the codes that fit `clues`. There may be none; that is no error.
    pub fn new(rules: Rules, clues: &[Clue]) -> Result<Self, Error> {
        for clue in clues {
            rules.code(clue.guess().pegs())?;
            rules.feedback(clue.feedback().black(), clue.feedback().white())?;
        }
        Ok(Self::of_legal(Scorer::new(rules), clues))
    }

    pub(crate) fn of_legal(scorer: Scorer, clues: &[Clue]) -> Self {
        let candidates = Candidates::new(scorer, clues);
        Self { scorer, clues: clues.to_vec(), candidates, sample: OnceLock::new() }
    }

    /// The number of codes that fit.
    pub fn count(&self) -> u64 {
        self.candidates.count()
    }

    /// The codes that fit, lowest first.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.candidates.codes().map(|code| self.scorer.unpack(code))
    }

    /// One of the codes that fit, each equally likely.
    pub fn draw(&self, dice: &mut Dice) -> Option<Code> {
        self.candidates.draw(dice).map(|code| self.scorer.unpack(code))
    }

    /// Where no code fits: the rows, from 1, each of which alone could be the mis-scored one.
    /// The list is empty if a code fits, or if more than one row must be wrong.
    pub fn suspects(&self) -> Vec<usize> {
        if self.count() > 0 {
            return Vec::new();
        }
        // Leaving out one of two equal rows changes nothing.
        let is_single =
            |row: &usize| self.clues.iter().filter(|clue| **clue == self.clues[*row]).count() == 1;
        self.suspects_among(&(0..self.clues.len()).filter(is_single).collect::<Vec<_>>())
    }

    /// The suspects among `rows`, found by halving. If the other rows contradict each other too,
    /// none of `rows` is a suspect, and one count shows that.
    fn suspects_among(&self, rows: &[usize]) -> Vec<usize> {
        let others = (0..self.clues.len()).filter(|row| !rows.contains(row));
        let others: Vec<_> = others.map(|row| self.clues[row]).collect();
        match rows {
            _ if Candidates::new(self.scorer, &others).count() == 0 => Vec::new(),
            [row] => vec![row + 1],
            _ => {
                let halves = rows.chunks(rows.len().div_ceil(2)).collect();
                parallel::map(halves, |half| self.suspects_among(half)).concat()
            }
        }
    }

    /// What is true of every code that fits.
    pub fn deductions(&self) -> Result<Deductions, Error> {
        self.check_has_codes()?;
        let (places, counts) = self.candidates.ranges();
        Ok(Deductions { places, counts })
    }

    pub(crate) fn check_has_codes(&self) -> Result<(), Error> {
        if self.count() == 0 { Err(Error::NoCodeFits) } else { Ok(()) }
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub(crate) fn rows_left(&self) -> usize {
        self.scorer.rules.guesses().saturating_sub(self.clues.len())
    }

    pub(crate) fn fits(&self, code: PackedCode) -> bool {
        let code = self.scorer.unpack(code);
        self.clues.iter().all(|clue| clue.fits(code))
    }

    /// This position without its last rows, if they rule out no code.
    pub(crate) fn without_uninformative_rows(&self) -> Option<Self> {
        let after = |rows: usize| Self::of_legal(self.scorer, &self.clues[..rows]);
        let is_too_early = |rows: &usize| after(*rows).count() > self.count();
        let (last_row, earlier) = self.clues.split_last()?;
        // A guess that could have won and did not has ruled out its own code, so no count is
        // needed.
        let could_win = earlier.iter().all(|clue| clue.fits(last_row.guess()));
        if (could_win && !last_row.is_win()) || is_too_early(&earlier.len()) {
            return None;
        }
        Some(after(Vec::from_iter(0..earlier.len()).partition_point(is_too_early)))
    }

    pub(crate) fn history(&self) -> Vec<PackedCode> {
        self.clues.iter().map(|clue| PackedCode::of(clue.guess())).collect()
    }

    /// An even sample of the codes that fit, or all of them where they are few.
    pub(crate) fn sample(&self) -> &[PackedCode] {
        self.sample.get_or_init(|| self.candidates.sample(SAMPLE, &mut self.dice()))
    }

    /// Dice that depend on the position alone, so that sampling gives the same answer each time.
    pub(crate) fn dice(&self) -> Dice {
        Dice::from_seed(self.count())
    }
}

/// The colors that each peg can still have, and how often each color can still stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deductions {
    pub(crate) places: Vec<Colors>,
    pub(crate) counts: Vec<(u8, u8)>,
}

impl Deductions {
    /// Whether some code that fits has `color` at `place`, counted from 0.
    pub fn allows(&self, place: usize, color: Color) -> bool {
        self.places.get(place).is_some_and(|colors| colors.has(color.index()))
    }

    /// The least and the most pegs of `color` in a code that fits.
    pub fn count(&self, color: Color) -> RangeInclusive<usize> {
        let (least, most) = self.counts.get(color.index()).copied().unwrap_or_default();
        least.into()..=most.into()
    }
}
