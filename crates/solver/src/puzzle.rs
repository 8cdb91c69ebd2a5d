//! Puzzles: a few scored rows that fit exactly one code.

use mastermind_core::{Clue, Code, Dice, Rules};

use crate::codes::candidates::Candidates;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::explanation::grade;
use crate::monitor::Cancelled;
use crate::{Error, Monitor, Position};

const ATTEMPTS: usize = 24;
/// The attempts to reach a grade on a board of up to `SMALL_BOARD` codes. A larger board gets
/// fewer, as each takes longer.
const GRADED_ATTEMPTS: usize = 150;
const SMALL_BOARD: u64 = 5040;
/// The guesses tried for one row before any useful one is taken.
const PROPOSALS: usize = 100;

/// How little the most telling row of a puzzle gives away.
///
/// The measure is the *short list*: the number of codes that fit that row alone, which a solver
/// must work through. On a board of N codes it is at most N^0.45 for `Easy`, at most N^0.68 for
/// `Medium`, and more for `Hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    /// A short list of up to 25 on the classic board.
    Easy,
    /// 26 to 130 on the classic board.
    Medium,
    /// More than 130 on the classic board.
    Hard,
}

impl Difficulty {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name in small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The least and the greatest short list of this level.
    fn band(self, codes: u64) -> (u64, u64) {
        let (easy, medium) = (floor_power(codes, 0.45), floor_power(codes, 0.68));
        match self {
            Self::Easy => (2, easy),
            Self::Medium => (easy + 1, medium),
            Self::Hard => (medium + 1, codes),
        }
    }
}

/// `base` to the power `exponent`, rounded down. The small addend keeps a power that is a whole
/// number from depending on the platform's rounding.
fn floor_power(base: u64, exponent: f64) -> u64 {
    ((base as f64).powf(exponent) + 1e-6) as u64
}

/// Rows that fit exactly one code. None is redundant, and none is that code.
///
/// ```
/// use mastermind_core::{Dice, Rules};
/// use mastermind_solver::{Difficulty, Position, Puzzle};
///
/// let puzzle = Puzzle::new(Rules::default(), Difficulty::Hard, &mut Dice::from_seed(1))?;
/// let position = Position::new(Rules::default(), puzzle.clues())?;
/// assert_eq!(position.codes().collect::<Vec<_>>(), [puzzle.solution()]);
/// # Ok::<(), mastermind_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Vec<Clue>,
    solution: Code,
}

impl Puzzle {
    /// Makes a puzzle whose solution is the next code that `dice` draw. On a board so small that
    /// it has no puzzle of this level, the result is the nearest one found.
    pub fn new(rules: Rules, level: Difficulty, dice: &mut Dice) -> Result<Self, Error> {
        Self::new_watched(rules, level, dice, &Monitor::default())
    }

    /// As [`new`](Self::new), but `monitor` can stop the work, which then gives
    /// [`Error::Cancelled`] and leaves `dice` wherever they had got to.
    pub fn new_watched(
        rules: Rules,
        level: Difficulty,
        dice: &mut Dice,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        Error::check_size(rules.code_count())?;
        let solution = rules.draw(dice);
        let (least, most) = level.band(rules.code_count());
        let mut maker = PuzzleMaker { scorer: Scorer::new(rules), solution, least, most, dice };
        let mut nearest = (u64::MAX, Vec::new());
        for _ in 0..ATTEMPTS {
            let clues = maker.attempt(monitor)?;
            let short_list = clues.iter().map(|&clue| maker.count(&[clue])).min().unwrap_or(1);
            let miss = least.saturating_sub(short_list).max(short_list.saturating_sub(most));
            if miss < nearest.0 {
                nearest = (miss, clues);
            }
            if miss == 0 {
                break;
            }
        }
        Ok(Self { clues: nearest.1, solution })
    }

    /// The rows.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The one code that fits the rows.
    pub fn solution(&self) -> Code {
        self.solution
    }
}

/// A puzzle of grade `wanted` whose solution is the next code that `dice` draw, or else the nearest
/// one found. Returns the puzzle with its actual grade.
pub fn graded_puzzle(
    rules: Rules,
    wanted: u8,
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<(Puzzle, u8), Error> {
    Error::check_size(rules.code_count())?;
    let solution = rules.draw(dice);
    // Rows that tell little call for harder techniques.
    let levels: &[Difficulty] = match wanted {
        ..=2 => &[Difficulty::Easy, Difficulty::Medium],
        3 | 4 => &[Difficulty::Medium, Difficulty::Easy, Difficulty::Hard],
        _ => &[Difficulty::Hard, Difficulty::Medium],
    };
    let attempts =
        if rules.code_count() <= SMALL_BOARD { GRADED_ATTEMPTS } else { GRADED_ATTEMPTS / 5 };
    let mut nearest: Option<(Puzzle, u8)> = None;
    for level in levels.iter().cycle().take(attempts) {
        let (least, most) = level.band(rules.code_count());
        let clues = PuzzleMaker { scorer: Scorer::new(rules), solution, least, most, dice }
            .attempt(monitor)?;
        let grade = grade(&Position::new(rules, &clues)?, monitor)?;
        if nearest.as_ref().is_none_or(|(_, near)| grade.abs_diff(wanted) < near.abs_diff(wanted)) {
            nearest = Some((Puzzle { clues, solution }, grade));
        }
        if grade == wanted {
            break;
        }
    }
    Ok(nearest.expect("there is an attempt"))
}

struct PuzzleMaker<'a> {
    scorer: Scorer,
    solution: Code,
    least: u64,
    most: u64,
    dice: &'a mut Dice,
}

impl PuzzleMaker<'_> {
    fn count(&self, clues: &[Clue]) -> u64 {
        Candidates::new(self.scorer, clues).count()
    }

    fn attempt(&mut self, monitor: &Monitor) -> Result<Vec<Clue>, Cancelled> {
        let mut clues = Vec::new();
        loop {
            monitor.check()?;
            let left = Candidates::new(self.scorer, &clues);
            let solution = PackedCode::of(self.solution);
            let Some(rival) = left.codes().find(|&code| code != solution) else { break };
            // The first row sets the level; the others must only not tell more than it allows.
            let most = if clues.is_empty() { self.most } else { u64::MAX };
            let fitting = (0..PROPOSALS).find_map(|_| {
                let clue = Clue::scored(self.solution, self.propose());
                let fits_level = (self.least..=most).contains(&self.count(&[clue]));
                let with_it = [&clues[..], &[clue]].concat();
                (fits_level && !clue.is_win() && self.count(&with_it) < left.count())
                    .then_some(clue)
            });
            // If no proposal will do, `rival` is the guess: its row always rules out at least
            // `rival`.
            clues.push(
                fitting.unwrap_or_else(|| Clue::scored(self.solution, self.scorer.unpack(rival))),
            );
        }
        for row in (0..clues.len()).rev() {
            let clue = clues.remove(row);
            if self.count(&clues) > 1 {
                clues.insert(row, clue);
            }
        }
        for row in 1..clues.len() {
            clues.swap(row, self.dice.below(row as u64 + 1) as usize);
        }
        Ok(clues)
    }

    /// Proposes a guess: half the time a random code, and otherwise one near the solution, as only
    /// such guesses make very telling rows.
    fn propose(&mut self) -> Code {
        let rules = self.scorer.rules;
        let random = rules.draw(self.dice);
        if self.dice.below(2) == 0 {
            return random;
        }
        let mut pegs = self.solution.pegs().to_vec();
        let mut place = || self.dice.below(rules.pegs() as u64) as usize;
        for _ in 0..=place() / 2 {
            let (a, b) = (place(), place());
            if a % 2 == 0 { pegs.swap(place(), b) } else { pegs[b] = random.pegs()[b] }
        }
        rules.code(&pegs).unwrap_or(random)
    }
}
