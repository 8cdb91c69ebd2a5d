//! One form for sets that are the same but for the order of pegs and the names of colors.
//!
//! Colors are ordered by how often they stand in each place. Ties leave a set several forms: it is
//! stored in one, and looked up in all. Sets that share a form are always equal up to symmetry.

use std::collections::HashSet;

use crate::codes::packed_code::PackedCode;
use crate::search::Key;

pub(super) struct Canonical {
    pub key: u64,
    /// For each place of the canonical form, its place in the set.
    places: Vec<usize>,
    /// For each color of the canonical form, its color in the set.
    colors: [usize; 10],
}

/// For each color, how often it stands in each place.
type Counts = [[u32; 10]; 10];

impl Canonical {
    /// The form in which `set` is stored.
    #[cfg(test)]
    pub fn of(set: &[PackedCode], pegs: usize) -> Self {
        let counts = counts(set, pegs);
        let mut forms = Self::ordered(set, pegs, &counts);
        // The whole board is the same in every order.
        let is_even =
            counts.iter().all(|counts| counts[..pegs].iter().all(|count| *count == counts[0]));
        let form = if is_even { forms.next() } else { forms.min_by_key(|form| form.key) };
        form.expect("there is an order")
    }

    /// Calls `find` on each form in which `set` could be stored, and returns its first result.
    pub fn find_map<T>(
        set: &[PackedCode],
        pegs: usize,
        find: impl Fn(&Self) -> Option<T>,
    ) -> Option<T> {
        let (counts, mut seen) = (counts(set, pegs), HashSet::new());
        let (mut ordered, mut open) = (Self::ordered(set, pegs, &counts), Vec::new());
        while let Some(form) = open.pop().or_else(|| ordered.next()) {
            if !seen.insert(form.key) {
                continue;
            }
            if let Some(found) = find(&form) {
                return Some(found);
            }
            for next in 1..form.colors.len() {
                let [one, other] = [next - 1, next].map(|rank| counts[form.colors[rank]]);
                if one == other && one != [0; 10] {
                    let mut colors = form.colors;
                    colors.swap(next - 1, next);
                    open.push(Self::new(set, form.places.clone(), colors));
                }
            }
        }
        None
    }

    fn new(set: &[PackedCode], places: Vec<usize>, colors: [usize; 10]) -> Self {
        let form = Self { key: 0, places, colors };
        let keys = set.iter().map(|&code| Key::of_code(form.apply(code)));
        Self { key: keys.fold(Key::default(), Key::plus).half(), ..form }
    }

    /// A form for each order of the pegs that puts the greatest counts first.
    fn ordered(set: &[PackedCode], pegs: usize, counts: &Counts) -> impl Iterator<Item = Self> {
        let profile = |places: &[usize], color: usize| -> Vec<u32> {
            places.iter().map(|&place| counts[color][place]).collect()
        };
        let arrange = |places: Vec<usize>| {
            let mut colors: [usize; 10] = std::array::from_fn(|color| color);
            colors.sort_by_cached_key(|&color| std::cmp::Reverse(profile(&places, color)));
            (colors.map(|color| profile(&places, color)), places, colors)
        };
        let mut forms: Vec<_> = orders(pegs).into_iter().map(arrange).collect();
        let greatest = forms.iter().map(|(profiles, ..)| profiles).max().cloned();
        forms.retain(|(profiles, ..)| Some(profiles) == greatest.as_ref());
        forms.into_iter().map(|(_, places, colors)| Self::new(set, places, colors))
    }

    /// Maps a code of the set to the canonical form.
    pub fn apply(&self, code: PackedCode) -> PackedCode {
        let rename = |color| self.colors.iter().position(|&own| own == color).unwrap_or_default();
        PackedCode::from_colors(
            self.places.iter().map(|&place| rename(code.color(place, self.places.len()))),
        )
    }

    /// Maps a code of the canonical form back to the set; the inverse of `apply`.
    pub fn restore(&self, code: PackedCode) -> PackedCode {
        let mut pegs = vec![0; self.places.len()];
        for (&place, color) in self.places.iter().zip(code.colors(self.places.len())) {
            pegs[place] = self.colors[color];
        }
        PackedCode::from_colors(pegs)
    }
}

fn counts(set: &[PackedCode], pegs: usize) -> Counts {
    let mut counts = Counts::default();
    for code in set {
        for (place, color) in code.colors(pegs).enumerate() {
            counts[color][place] += 1;
        }
    }
    counts
}

/// Every order of `pegs` places, the identity first.
fn orders(pegs: usize) -> Vec<Vec<usize>> {
    PackedCode::all(pegs, pegs, false).iter().map(|order| order.colors(pegs).collect()).collect()
}
