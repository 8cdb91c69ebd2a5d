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
struct Shuffle {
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
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    /// The symmetry after the guesses `history`, where the candidates hold the colors `live`.
    pub fn of(scorer: &Scorer, history: &[PackedCode], live: Colors) -> Self {
        let all = (1 << scorer.rules.colors()) - 1;
        let played = Colors::used_by(history.iter().copied());
        let mut finder = Finder { pegs: scorer.pegs, history, live, found: Vec::new() };
        finder.extend(0, 0, 0, Shuffle { source: [0; 10], rename: [UNSET; 10] });
        Self {
            pegs: scorer.pegs,
            free: Colors(live.0 & !played.0),
            dead: Colors(all & !live.0),
            repeats: scorer.rules.repeats(),
            shuffles: finder.found,
        }
    }

    pub fn joins_guesses(&self) -> bool {
        self.joins_live_guesses() || self.dead.0.count_ones() > 1
    }

    /// Whether any guesses are equivalent for a reason other than dead colors.
    pub fn joins_live_guesses(&self) -> bool {
        self.shuffles.len() > 1 || self.free.0.count_ones() > 1
    }

    /// Whether no known image of `guess` is a lower code. The lowest of each class always passes.
    pub fn is_lowest(&self, guess: PackedCode) -> bool {
        self.shuffles.iter().all(|shuffle| !self.lowers(shuffle, guess))
    }

    /// The guess that stands for the class of `guess`.
    pub fn lowest(&self, mut guess: PackedCode) -> PackedCode {
        while let Some(shuffle) = self.shuffles.iter().find(|shuffle| self.lowers(shuffle, guess)) {
            guess = PackedCode::from_colors(self.image(shuffle, guess));
        }
        guess
    }

    #[inline]
    fn lowers(&self, shuffle: &Shuffle, guess: PackedCode) -> bool {
        self.image(shuffle, guess).lt(guess.colors(self.pegs))
    }

    /// The colors of `guess` after `shuffle`, with free and dead ones named in order of appearance.
    #[inline]
    fn image(&self, shuffle: &Shuffle, guess: PackedCode) -> impl Iterator<Item = usize> {
        let mut rename = shuffle.rename;
        let (mut free, mut dead) = (self.free.0, self.dead.0);
        (0..self.pegs).map(move |place| {
            let color = guess.color(shuffle.source[place].into(), self.pegs);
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

struct Finder<'a> {
    pegs: usize,
    history: &'a [PackedCode],
    live: Colors,
    found: Vec<Shuffle>,
}

impl Finder<'_> {
    /// Tries each unused peg as the source of `place`. The identity is found first.
    fn extend(&mut self, place: usize, used: u16, moved: usize, shuffle: Shuffle) {
        if place == self.pegs {
            return self.found.push(shuffle);
        }
        for source in (0..self.pegs).filter(|source| used >> source & 1 == 0) {
            let moved = moved + usize::from(source != place);
            if moved > 2 && self.pegs > MOST_PEGS_FOR_ALL_ORDERS {
                continue;
            }
            if let Some(shuffle) = self.with_source(shuffle, place, source) {
                self.extend(place + 1, used | 1 << source, moved, shuffle);
            }
        }
    }

    fn with_source(&self, mut shuffle: Shuffle, place: usize, source: usize) -> Option<Shuffle> {
        shuffle.source[place] = source as u8;
        for guess in self.history {
            let (from, to) = (guess.color(source, self.pegs), guess.color(place, self.pegs));
            match (self.live.has(from), self.live.has(to)) {
                (false, false) => {}
                (true, true) if shuffle.rename[from] == to as u8 => {}
                (true, true)
                    if shuffle.rename[from] == UNSET && !shuffle.rename.contains(&(to as u8)) =>
                {
                    shuffle.rename[from] = to as u8;
                }
                _ => return None,
            }
        }
        Some(shuffle)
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
