//! Contradictions that can be seen at a glance.

use super::Reason;
use super::knowledge::{Knowledge, size};
use super::row::Row;

/// The plainest way in which `row` cannot have its key pegs.
pub(super) fn with_row(known: &Knowledge, row: &Row) -> Option<Reason> {
    let lacks = known.pegs - row.keys();
    Some(if known.sum(|c| size(row.sure_blacks(known, c))) > row.black {
        Reason::TooManyBlacks
    } else if known.sum(|c| row.sure_keys(known, c)) > row.keys() {
        Reason::TooManyKeys
    } else if known.sum(|c| size(row.possible_blacks(known, c))) < row.black {
        Reason::TooFewBlacks
    } else if known.sum(|c| row.possible_keys(known, c)) < row.keys() {
        Reason::TooFewKeys
    } else if known.sum(|c| row.sure_whites(known, c)) > row.white {
        Reason::TooManyWhites
    } else if known.sum(|c| row.surely_lacks(known, c)) > lacks {
        Reason::LacksTooMany
    } else if known.sum(|c| row.possibly_lacks(known, c)) < lacks {
        Reason::LacksTooFew
    } else if known.sum(|c| row.possible_whites(known, c)) < row.white {
        Reason::TooFewWhites
    } else {
        return None;
    })
}
