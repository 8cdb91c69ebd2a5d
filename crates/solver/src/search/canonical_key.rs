//! One key for sets that differ only in the order of pegs and the names of colors.
//!
//! The key is the plain key of one of those sets, so equal keys always mean equal totals. Where
//! ties leave the order of pegs or colors open, equivalent sets may get different keys, which costs
//! only time.

use super::cache::{Key, scramble};
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;

pub(super) fn key(scorer: &Scorer, set: impl Iterator<Item = PackedCode> + Clone) -> Key {
    let (pegs, colors) = (scorer.pegs, scorer.rules.colors());
    // `profile[peg][color]` counts the codes with that color on that peg, each weighted by how
    // often the color occurs in the code.
    let mut profile = [[0u64; 16]; 10];
    for code in set.clone() {
        for (row, color) in profile.iter_mut().zip(code.colors(pegs)) {
            row[color] += 1 << (5 * code.count(color));
        }
    }
    let profile = &mut profile[..pegs];
    let mut signatures = [0u64; 10];
    for row in profile.iter_mut() {
        for (signature, count) in signatures.iter_mut().zip(&mut row[..colors]) {
            *count = scramble(*count);
            *signature = signature.wrapping_add(*count);
        }
    }
    // The pegs are put in order one at a time. Each refines the signatures of the colors, which in
    // turn tell the remaining pegs apart.
    let (mut places, mut placed) = ([0; 10], 0u16);
    for place in 0..pegs {
        let signature_of = |peg: &usize| {
            let terms = signatures[..colors].iter().zip(profile[*peg]);
            terms.fold(0u64, |sum, (signature, count)| {
                sum.wrapping_add((signature | 1).wrapping_mul(count))
            })
        };
        let peg =
            (0..pegs).filter(|peg| placed >> peg & 1 == 0).min_by_key(signature_of).unwrap_or(0);
        (places[peg], placed) = (place, placed | 1 << peg);
        for (signature, count) in signatures[..colors].iter_mut().zip(profile[peg]) {
            *signature = scramble(*signature ^ count.rotate_left(1));
        }
    }
    let mut names = [0u64; 16];
    for color in 0..colors {
        let is_before = |other: &usize| (signatures[*other], *other) < (signatures[color], color);
        names[color] = (0..colors).filter(is_before).count() as u64;
    }
    let image = |code: PackedCode| {
        let moved = |(color, place): (usize, usize)| names[color] << (4 * (pegs - 1 - place));
        PackedCode { pegs: code.colors(pegs).zip(places).map(moved).sum(), counts: 0 }
    };
    set.map(|code| Key::of_code(image(code))).fold(Key::default(), Key::plus)
}

#[cfg(test)]
mod tests {
    use mastermind_core::Rules;

    use super::*;
    use crate::Position;

    fn key_after(rows: &str) -> Key {
        let rules = Rules::default().edit().board(5, 8).build().unwrap();
        let rows: Vec<_> = rows.split(' ').map(|row| rules.parse_clue(row).unwrap()).collect();
        let list = Position::new(rules, &rows).unwrap().secret_list().unwrap();
        key(&list.scorer, list.codes.iter().copied())
    }

    #[test]
    fn only_sets_that_are_alike_share_a_key() {
        let key = key_after("11223=1,1 12456=0,2");
        assert_eq!(key, key_after("37788=1,1 21478=0,2"));
        assert_ne!(key, key_after("11223=1,1 12456=1,1"));
        assert_ne!(key, key_after("11223=1,1 13456=0,2"));
    }
}
