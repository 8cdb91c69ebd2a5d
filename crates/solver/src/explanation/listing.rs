//! Steps that try a handful of codes, one by one.

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::row::Row;
use super::witness::{self, Pegs};
use super::{Claim, Reason};

/// The longest list that a sentence can hold.
const MOST_LISTED_CODES: usize = 6;

/// All the codes that fit `rows`, if they are few.
pub(super) fn short_list(known: &Knowledge, rows: &[&Row], effort: &Effort) -> Option<Vec<Pegs>> {
    let codes = witness::codes(known, rows, MOST_LISTED_CODES + 1, effort).ok()?;
    (1..=MOST_LISTED_CODES).contains(&codes.len()).then_some(codes)
}

/// What the `codes` that fit the last of `rows` have in common: whole pegs if there are any, else
/// colors that must or cannot stand.
pub(super) fn common<'a>(known: &Knowledge, rows: &[&'a Row], codes: &[Pegs]) -> Finding<'a> {
    let fits = |code: &&Pegs| rows.last().is_none_or(|row| witness::fits(known, code, row));
    let left: Vec<_> = codes.iter().filter(fits).map(|code| &code[..known.pegs]).collect();
    let (mut pegs, mut counts) = (Vec::new(), Vec::new());
    for color in known.palette() {
        let shared = (0..known.pegs).filter(|&place| left.iter().all(|code| code[place] == color));
        pegs.extend(shared.map(|place| Claim::Is(place, color)));
        match left.iter().map(|code| code.iter().filter(|&&peg| peg == color).count()).min() {
            Some(least @ 1..) => counts.push(Claim::AtLeast(color, least)),
            _ if left.iter().any(|code| code.contains(&color)) => {}
            _ => counts.push(Claim::AtMost(color, 0)),
        }
    }
    pegs.retain(|&claim| !known.holds(claim));
    counts.retain(|&claim| !known.holds(claim));
    let claims = if pegs.is_empty() { counts } else { pegs };
    Finding { codes: codes.to_vec(), ..Finding::new(Reason::Listed, known, rows, claims) }
}

/// Every step that lists codes, uses at most two rows and gives a new claim.
pub(super) fn find<'a>(known: &Knowledge, rows: &'a [Row], effort: &Effort) -> Vec<Finding<'a>> {
    let mut found = Vec::new();
    for source in std::iter::once(None).chain(rows.iter().map(Some)) {
        let Some(codes) = short_list(known, source.as_slice(), effort) else { continue };
        for test in rows.iter().filter(|row| source.is_none_or(|s| s.number != row.number)) {
            effort.spend(4 * codes.len());
            found.push(common(known, &[source.as_slice(), &[test]].concat(), &codes));
        }
    }
    found.retain(|finding| !finding.claims.is_empty());
    found
}
