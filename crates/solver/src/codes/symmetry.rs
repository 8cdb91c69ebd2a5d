//! Guesses that are the same but for the names of colors and the order of pegs.
//!
//! A renaming that leaves every earlier guess as it was also leaves the set of candidates as it
//! was, so a guess and its image split that set alike. A color that no candidate holds is *dead*:
//! it scores nothing wherever it stands, so in an earlier guess it counts as a blank.

use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;

const UNSET: u8 = u8::MAX;
/// Above this many pegs there are too many orders to try, and only swaps of two pegs are used.
const MOST_PEGS_FOR_ALL_ORDERS: usize = 7;

/// A reordering of the pegs, with the renaming of the played colors that maps every earlier guess
/// back to itself.
#[derive(Clone, Copy)]
struct Permutation {
    source: [u8; 10],
    rename: [u8; 10],
}

pub(crate) struct Symmetry {
    pegs: usize,
    /// The colors that some candidate holds and that were never played.
    free: Colors,
    dead: Colors,
    /// Whether one dead color may stand for all of them.
    repeats: bool,
    permutations: Vec<Permutation>,
}

impl Symmetry {
    /// The symmetry after the guesses `history`, where the candidates hold the colors `live`.
    pub fn of(scorer: &Scorer, history: &[PackedCode], live: Colors) -> Self {
        let all = (1 << scorer.rules.colors()) - 1;
        let played = Colors::used_by(history.iter().copied());
        let mut finder = PermutationFinder { pegs: scorer.pegs, history, live, found: Vec::new() };
        finder.extend(0, 0, 0, Permutation { source: [0; 10], rename: [UNSET; 10] });
        Self {
            pegs: scorer.pegs,
            free: Colors(live.0 & !played.0),
            dead: Colors(all & !live.0),
            repeats: scorer.rules.repeats(),
            permutations: finder.found,
        }
    }

    pub fn has_equivalent_guesses(&self) -> bool {
        self.has_equivalent_live_guesses() || self.dead.0.count_ones() > 1
    }

    /// Whether any guesses are equivalent for a reason other than dead colors.
    pub fn has_equivalent_live_guesses(&self) -> bool {
        self.permutations.len() > 1 || self.free.0.count_ones() > 1
    }

    /// Whether no known image of `guess` is a lower code. The lowest of each class always passes.
    pub fn is_lowest(&self, guess: PackedCode) -> bool {
        self.permutations.iter().all(|permutation| !self.lowers(permutation, guess))
    }

    /// The guess that stands for the class of `guess`.
    pub fn lowest(&self, mut guess: PackedCode) -> PackedCode {
        while let Some(permutation) =
            self.permutations.iter().find(|permutation| self.lowers(permutation, guess))
        {
            guess = PackedCode::from_colors(self.image(permutation, guess));
        }
        guess
    }

    #[inline]
    fn lowers(&self, permutation: &Permutation, guess: PackedCode) -> bool {
        self.image(permutation, guess).lt(guess.colors(self.pegs))
    }

    /// The colors of `guess` after `permutation`, with free and dead ones named in order of appearance.
    #[inline]
    fn image(&self, permutation: &Permutation, guess: PackedCode) -> impl Iterator<Item = usize> {
        let mut rename = permutation.rename;
        let (mut free, mut dead) = (self.free.0, self.dead.0);
        (0..self.pegs).map(move |place| {
            let color = guess.color(permutation.source[place].into(), self.pegs);
            if rename[color] == UNSET {
                let is_dead = self.dead.has(color);
                let unnamed = if is_dead { &mut dead } else { &mut free };
                rename[color] = unnamed.trailing_zeros() as u8;
                if !(is_dead && self.repeats) {
                    *unnamed &= unnamed.wrapping_sub(1);
                }
            }
            usize::from(rename[color])
        })
    }
}

struct PermutationFinder<'a> {
    pegs: usize,
    history: &'a [PackedCode],
    live: Colors,
    found: Vec<Permutation>,
}

impl PermutationFinder<'_> {
    /// Tries each unused peg as the source of `place`. The identity is found first.
    fn extend(&mut self, place: usize, used: u16, moved: usize, permutation: Permutation) {
        if place == self.pegs {
            return self.found.push(permutation);
        }
        for source in (0..self.pegs).filter(|source| used >> source & 1 == 0) {
            let moved = moved + usize::from(source != place);
            if moved > 2 && self.pegs > MOST_PEGS_FOR_ALL_ORDERS {
                continue;
            }
            if let Some(permutation) = self.with_source(permutation, place, source) {
                self.extend(place + 1, used | 1 << source, moved, permutation);
            }
        }
    }

    fn with_source(
        &self,
        mut permutation: Permutation,
        place: usize,
        source: usize,
    ) -> Option<Permutation> {
        permutation.source[place] = source as u8;
        for guess in self.history {
            let (from, to) = (guess.color(source, self.pegs), guess.color(place, self.pegs));
            match (self.live.has(from), self.live.has(to)) {
                (false, false) => {}
                (true, true) if permutation.rename[from] == to as u8 => {}
                (true, true)
                    if permutation.rename[from] == UNSET
                        && !permutation.rename.contains(&(to as u8)) =>
                {
                    permutation.rename[from] = to as u8;
                }
                _ => return None,
            }
        }
        Some(permutation)
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Rules;

    use super::*;

    fn classes(history: &[&str], live: u16) -> Vec<String> {
        let rules = Rules::default();
        let scorer = Scorer::new(rules);
        let history: Vec<_> =
            history.iter().map(|g| PackedCode::of(rules.parse_code(g).unwrap())).collect();
        let symmetry = Symmetry::of(&scorer, &history, Colors(live));
        rules
            .codes()
            .filter(|&code| symmetry.is_lowest(PackedCode::of(code)))
            .map(|c| c.to_string())
            .collect()
    }

    #[test]
    fn the_empty_board_has_five_openings() {
        assert_eq!(classes(&[], 0b111111), ["1111", "1112", "1122", "1123", "1234"]);
    }

    #[test]
    fn a_guess_of_dead_colors_breaks_no_symmetry() {
        assert_eq!(classes(&["1122"], 0b111100), classes(&[], 0b111100));
    }
}
