//! Why a guess was worse than the best one.

use mastermind_core::{Clue, Color};

use crate::Partition;
use crate::codes::packed_code::PackedCode;
use crate::study::Study;

/// The main cause of what a guess loses. The [`Partition`]s of the guess and of the best one
/// have the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The guess was already played in this row, counted from 1.
    Repeat(usize),
    /// Only one code fitted, and the guess was another.
    KnownCode,
    /// Every code that fitted gives the guess the same answer.
    TellsNothing,
    /// The guess lowers the chance of winning before the rows run out.
    #[non_exhaustive]
    Chance {
        /// The rows that were left, including the row of the guess.
        rows: usize,
        /// The number of codes that can still be broken in time after the guess.
        played: u64,
        /// The number of codes that can still be broken in time after the best guess.
        best: u64,
    },
    /// The guess has pegs of colors that are known to be absent, where other colors would tell
    /// more. The best guess has no such pegs.
    AbsentColors,
    /// The guess cannot win, and a code that can win tells about as much.
    CouldHaveWon,
    /// The guess can win, but one that cannot win tells much more.
    ShouldHaveProbed,
    /// The guess leaves the codes in fewer or larger groups than the best one does.
    LargerGroups,
    /// The guess leaves groups that are no larger than those of the best one, but harder to break.
    HarderGroups,
}

pub(crate) struct Comparison<'a> {
    pub earlier: &'a [Clue],
    pub played: &'a Partition,
    pub best: &'a Partition,
    /// The average number of guesses that `played` loses against `best`.
    pub excess: f64,
    pub chance: Option<Fault>,
}

/// The average number of codes that remain after a guess, times the number of codes before it.
fn sum_of_squares(sizes: impl Iterator<Item = u64>) -> u128 {
    sizes.map(|size| u128::from(size).pow(2)).sum()
}

impl Study<'_> {
    pub(crate) fn fault(
        &self,
        Comparison { earlier, played, best, excess, chance }: Comparison<'_>,
    ) -> Fault {
        let count = self.position.count();
        let [mine, theirs] = [played, best]
            .map(|split| sum_of_squares(split.parts().iter().map(|(_, codes)| *codes)));
        let splits_worse = mine > theirs || played.parts().len() < best.parts().len();
        // A guess that can win saves one guess on one code. That explains the loss only if it is at
        // least half of the total lost.
        let win_explains =
            !played.can_win() && best.can_win() && excess * count as f64 <= 2.0 + 1e-9;
        if let Some(row) = earlier.iter().position(|row| row.guess() == played.guess()) {
            Fault::Repeat(row + 1)
        } else if count == 1 {
            Fault::KnownCode
        } else if played.parts().len() == 1 {
            Fault::TellsNothing
        } else if let Some(chance) = chance {
            chance
        } else if win_explains {
            Fault::CouldHaveWon
        } else if !splits_worse {
            Fault::HarderGroups
        } else if self.wastes_places(played, best) {
            Fault::AbsentColors
        } else if played.can_win() && !best.can_win() {
            Fault::ShouldHaveProbed
        } else {
            Fault::LargerGroups
        }
    }

    /// Whether `played` holds absent pegs while `best` holds none, and a live color in the place of
    /// one of them would get more answers.
    fn wastes_places(&self, played: &Partition, best: &Partition) -> bool {
        let (rules, Ok(known)) = (self.list.scorer.rules, self.position.deductions()) else {
            return false;
        };
        let is_absent = |color: &Color| *known.count(*color).end() == 0;
        let wasted = |split: &Partition| {
            split.guess().pegs().iter().filter(|color| is_absent(color)).count()
        };
        let answers = |pegs: &[Color]| {
            let code = PackedCode::of(rules.code(pegs).ok()?);
            Some(
                self.list
                    .scorer
                    .part_sizes(&self.list.codes, code)
                    .iter()
                    .filter(|&&size| size > 0)
                    .count(),
            )
        };
        let guess = played.guess();
        let (pegs, before) = (guess.pegs(), answers(guess.pegs()));
        let improves = |place: usize| {
            rules.palette().any(|color| {
                answers(&[&pegs[..place], &[color], &pegs[place + 1..]].concat()) > before
            })
        };
        wasted(best) == 0 && (0..pegs.len()).any(|place| is_absent(&pegs[place]) && improves(place))
    }
}
