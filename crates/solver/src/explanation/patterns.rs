//! The inferences that a player makes directly, from no row, one row or two.
//!
//! Each pattern assumes that the facts so far clash with none of its rows.

use mastermind_core::Color;

use super::Claim::{self, AtLeast, AtMost, Is, IsNot};
use super::Reason::{self, *};
use super::finding::Finding;
use super::knowledge::{Knowledge, Places, each, size};
use super::row::Row;

/// The patterns for no row, for one and for two.
const PATTERNS: [&[Reason]; 3] = [
    &[PlacesLeft, NoPlace, Full, Remainder],
    &[
        BlacksForced,
        AllColors,
        KeysEarned,
        BlacksEarned,
        KeysForced,
        KeysLeft,
        WhitesEarned,
        LacksFew,
        LacksMany,
    ],
    &[PlacesDiffer, ColorsDiffer, KeysAddUp],
];

/// The work that [`find`] does for this number of rows.
pub(super) fn work(rows: usize) -> usize {
    PATTERNS[rows].len()
}

/// Every pattern that gives something new from exactly `rows`.
pub(super) fn find<'a>(known: &Knowledge, rows: &[&'a Row], found: &mut Vec<Finding<'a>>) {
    for &reason in PATTERNS[rows.len()] {
        let claims = claims(reason, known, rows);
        // These patterns argue from one color against the rest, so each color is a step of its own.
        let is_by_color =
            matches!(reason, PlacesLeft | Remainder | KeysLeft | LacksMany | WhitesEarned);
        for claims in claims.chunk_by(|a, b| !is_by_color || a.color() == b.color()) {
            found.push(Finding::new(reason, known, rows, claims.to_vec()));
        }
    }
}

/// The new claims of one pattern.
pub(super) fn claims(reason: Reason, known: &Knowledge, rows: &[&Row]) -> Vec<Claim> {
    let mut new = NewClaims { known, claims: Vec::new() };
    match rows {
        [] => new.without_rows(reason),
        [row] if matches!(reason, BlacksEarned | BlacksForced | WhitesEarned) => {
            new.by_places(reason, row)
        }
        [row] => new.by_colors(reason, row),
        [first, second] if reason == PlacesDiffer => new.places_differ(first, second),
        [first, second] if reason == ColorsDiffer => new.colors_differ(first, second),
        [first, second] if reason == KeysAddUp => new.keys_add_up(first, second),
        _ => {}
    }
    new.claims
}

struct NewClaims<'a> {
    known: &'a Knowledge,
    claims: Vec<Claim>,
}

impl NewClaims<'_> {
    fn add(&mut self, claim: Claim) {
        if !self.known.holds(claim) {
            self.claims.push(claim);
        }
    }

    fn add_each(&mut self, claim: fn(usize, Color) -> Claim, places: Places, color: Color) {
        for place in each(places) {
            self.add(claim(place, color));
        }
    }

    fn without_rows(&mut self, reason: Reason) {
        let known = self.known;
        let (needed, allowed) = (known.sum(|c| known.least(c)), known.sum(|c| known.most(c)));
        for color in known.palette() {
            let (open, least, most) = (known.open(color), known.least(color), known.most(color));
            match reason {
                PlacesLeft if size(open) == least => self.add_each(Is, open, color),
                NoPlace if open == 0 => self.add(AtMost(color, 0)),
                Full if needed == known.pegs => self.add(AtMost(color, least)),
                Remainder => self.add(AtLeast(color, known.pegs.saturating_sub(allowed - most))),
                _ => {}
            }
        }
    }

    fn by_colors(&mut self, reason: Reason, row: &Row) {
        let known = self.known;
        let (keys, lacks) = (row.keys(), known.pegs - row.keys());
        let (all_sure, all_possible) = if matches!(reason, LacksFew | LacksMany) {
            (known.sum(|c| row.surely_lacks(known, c)), known.sum(|c| row.possibly_lacks(known, c)))
        } else {
            (known.sum(|c| row.sure_keys(known, c)), known.sum(|c| row.possible_keys(known, c)))
        };
        for color in known.palette() {
            let count = row.count(color);
            let (sure, possible) = (row.sure_keys(known, color), row.possible_keys(known, color));
            match reason {
                AllColors if lacks == 0 => {
                    self.add(AtLeast(color, count));
                    self.add(AtMost(color, count));
                }
                KeysEarned if all_sure == keys && sure < count => self.add(AtMost(color, sure)),
                KeysForced if all_possible == keys => self.add(AtLeast(color, possible)),
                KeysLeft if all_sure < keys && keys < all_possible => {
                    self.add(AtLeast(color, keys.saturating_sub(all_possible - possible)));
                    if keys - (all_sure - sure) < count {
                        self.add(AtMost(color, keys - (all_sure - sure)));
                    }
                }
                LacksFew if lacks > 0 && keys > 0 => {
                    let others = all_sure - row.surely_lacks(known, color);
                    self.add(AtMost(color, count + lacks - others));
                }
                LacksMany => {
                    let others = all_possible - row.possibly_lacks(known, color);
                    if lacks > others {
                        self.add(AtLeast(color, count + lacks - others));
                    }
                }
                _ => {}
            }
        }
    }

    fn by_places(&mut self, reason: Reason, row: &Row) {
        let known = self.known;
        let applies = match reason {
            BlacksEarned => known.sum(|c| size(row.sure_blacks(known, c))) == row.black,
            BlacksForced => known.sum(|c| size(row.possible_blacks(known, c))) == row.black,
            _ => known.sum(|c| row.sure_whites(known, c)) == row.white,
        };
        for color in known.palette().filter(|&color| applies && row.count(color) > 0) {
            let possible = row.possible_blacks(known, color);
            match reason {
                BlacksEarned => self.add_each(IsNot, possible & !known.placed(color), color),
                BlacksForced => self.add_each(Is, possible, color),
                _ if row.sure_whites(known, color) > 0 => {}
                _ if possible == 0 => self.add(AtMost(color, 0)),
                _ if size(possible & !known.placed(color)) > 0
                    && size(possible) == row.sure_keys(known, color) =>
                {
                    self.add_each(Is, possible, color)
                }
                // Anywhere else, this color would pair with a peg of the row that is not right.
                _ if size(possible) < row.count(color) || known.most(color) <= row.count(color) => {
                    self.add_each(IsNot, known.open(color) & !possible, color)
                }
                _ => {}
            }
        }
    }

    fn places_differ(&mut self, first: &Row, second: &Row) {
        let only_in = |row: &Row, other: &Row, color| row.places(color) & !other.places(color);
        let differences = self.known.sum(|color| size(only_in(first, second, color)));
        for color in self.known.palette() {
            if first.black == second.black + differences {
                self.add_each(Is, only_in(first, second, color), color);
            } else if first.black == second.black && differences == 1 {
                self.add_each(IsNot, first.places(color) ^ second.places(color), color);
            }
        }
    }

    /// Applies where the first row has one more key peg than the second for each peg that only the
    /// first has, leaving absent colors aside.
    fn colors_differ(&mut self, first: &Row, second: &Row) {
        let known = self.known;
        let present = || known.palette().filter(|&color| known.most(color) > 0);
        let extra: usize = present().map(|c| first.count(c).saturating_sub(second.count(c))).sum();
        let shares_a_peg = present().any(|color| first.count(color).min(second.count(color)) > 0);
        if !shares_a_peg || first.keys() != second.keys() + extra {
            return;
        }
        for color in present() {
            if first.count(color) > second.count(color) {
                self.add(AtLeast(color, first.count(color)));
            } else if first.count(color) < second.count(color) {
                self.add(AtMost(color, first.count(color)));
            }
        }
    }

    fn keys_add_up(&mut self, first: &Row, second: &Row) {
        let known = self.known;
        let in_both = |c| known.most(c) > 0 && first.count(c) > 0 && second.count(c) > 0;
        let outside = || known.palette().filter(|&c| first.count(c) + second.count(c) == 0);
        let known_outside: usize = outside().map(|color| known.least(color)).sum();
        if first.keys() + second.keys() + known_outside == known.pegs
            && !known.palette().any(in_both)
        {
            for color in outside() {
                self.add(AtMost(color, known.least(color)));
            }
        }
    }
}
