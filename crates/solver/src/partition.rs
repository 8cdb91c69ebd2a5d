//! How a guess splits the codes that fit.

use mastermind_core::{Clue, Code, Feedback};

use crate::codes::candidates::Candidates;
use crate::codes::packed_code::PackedCode;
use crate::work::parallel;
use crate::{Error, Position};

/// Up to this many codes on the board, the parts of a set too large to list are counted one by one.
const MOST_CODES_TO_COUNT: u64 = 100_000_000;

/// The answers that a guess can get, each with the number of codes that give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partition {
    guess: Code,
    parts: Vec<(Feedback, u64)>,
    exact: bool,
}

impl Partition {
    /// The code that is played.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Every answer that can occur, the win included, the lowest first.
    pub fn parts(&self) -> &[(Feedback, u64)] {
        &self.parts
    }

    /// Whether the guess could be the secret.
    pub fn can_win(&self) -> bool {
        self.parts.last().is_some_and(|&(answer, _)| Clue::new(self.guess, answer).is_win())
    }

    /// The most codes that can remain after it.
    pub fn worst(&self) -> u64 {
        let open = &self.parts[..self.parts.len() - usize::from(self.can_win())];
        open.iter().map(|(_, codes)| *codes).max().unwrap_or(0)
    }

    /// Whether the codes are counted. Early on the largest boards they come from a sample.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

impl Position {
    /// How `guess` splits the codes that fit.
    ///
    /// ```
    /// use mastermind_core::Rules;
    /// use mastermind_solver::Position;
    ///
    /// let rules = Rules::default();
    /// let partition = Position::new(rules, &[])?.partition(rules.parse_code("1122")?)?;
    /// assert_eq!((partition.parts().len(), partition.worst()), (13, 256));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn partition(&self, guess: Code) -> Result<Partition, Error> {
        self.check_has_codes()?;
        self.scorer.rules.code(guess.pegs())?;
        Ok(self.partition_of(&self.secret_list_or_sample().codes, guess))
    }

    /// `secrets` are the candidates, or a sample of them.
    pub(crate) fn partition_of(&self, secrets: &[PackedCode], guess: Code) -> Partition {
        let (scorer, count, listed) = (self.scorer, self.count(), secrets.len() as u64);
        let exact = listed == count || scorer.rules.code_count() <= MOST_CODES_TO_COUNT;
        let mut sizes: Vec<u64> = if listed < count && exact {
            parallel::map((0..scorer.answers()).collect(), |answer| {
                let clue = Clue::new(guess, scorer.feedback(answer));
                Candidates::new(scorer, &[self.clues(), &[clue]].concat()).count()
            })
        } else {
            let sizes = scorer.part_sizes(secrets, PackedCode::of(guess));
            sizes.iter().map(|&size| u64::from(size) * count / listed).collect()
        };
        sizes[scorer.win] = self.fits(PackedCode::of(guess)).into();
        // What a sample leaves over goes to the largest part.
        let sum: u64 = sizes.iter().sum();
        if let Some(largest) = sizes.iter_mut().max() {
            *largest = *largest + count - sum;
        }
        let parts = sizes.into_iter().enumerate().filter(|(_, codes)| *codes > 0);
        let mut parts: Vec<_> =
            parts.map(|(answer, codes)| (scorer.feedback(answer), codes)).collect();
        parts.sort();
        Partition { guess, parts, exact }
    }
}
