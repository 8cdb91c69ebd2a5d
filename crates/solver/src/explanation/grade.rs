//! How hard a puzzle is for a person: the hardest technique that it needs.

use super::Reason::{self, *};
use super::row::Row;
use crate::{Error, Monitor, Position};

/// Up to this grade, no step supposes anything.
pub(super) const MOST_WITHOUT_SUPPOSING: u8 = 3;
/// A puzzle that takes more suppositions than this has the highest grade.
const FEW_SUPPOSITIONS: usize = 2;

impl Reason {
    pub(super) fn grade(self) -> u8 {
        match self {
            KeysEarned | KeysForced | BlacksEarned | BlacksForced | AllColors | PlacesLeft
            | NoPlace | Full => 1,
            KeysLeft | LacksFew | LacksMany | WhitesEarned | Remainder => 2,
            PlacesDiffer | ColorsDiffer | KeysAddUp => 3,
            _ => 4,
        }
    }
}

/// The grade, from 1 to 5, of a position in which one code is left. The position's explanation uses
/// no technique above that grade.
pub fn grade(position: &Position, monitor: &Monitor) -> Result<u8, Error> {
    let rows = Row::distinct(position.clues());
    let (chain, is_complete) = position.whole_chain(&rows, monitor)?;
    let grades = chain.iter().map(|step| step.reason.grade());
    let suppositions = grades.clone().filter(|&grade| grade > MOST_WITHOUT_SUPPOSING).count();
    Ok(if suppositions > FEW_SUPPOSITIONS || !is_complete { 5 } else { grades.max().unwrap_or(1) })
}
