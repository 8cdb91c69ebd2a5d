//! The codes that fit some clues, counted exactly without listing them.
//!
//! A code is a left half and a right half, and even on the largest board there are only 100,000 of
//! each. Two halves make a candidate when, for every clue,
//!
//! - their black pegs add up to the clue's, which sorts the halves into matching *classes*, and
//! - their colors together share the right number with the guess, which depends only on the two
//!   *mixes* (color counts without order), of which each side has at most 2002.
//!
//! So the work is per pair of mixes within a class, and not per code.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

use mastermind_core::{Clue, Dice};

use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;

/// A map with a fast hash. With the standard one, looking up halves takes longer than everything
/// else in this file.
type Map<K, V> = HashMap<K, V, foldhash::fast::FixedState>;

/// Right halves of one class and one mix.
#[derive(Clone, Debug)]
struct Group {
    mix: usize,
    halves: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Left {
    half: PackedCode,
    class: usize,
    mix: usize,
    /// The number of candidates whose left half is this one or a lower one.
    running_count: u64,
}

impl Left {
    /// The class and the mix. Left halves that agree in both go with the same right halves.
    fn kind(&self) -> (usize, usize) {
        (self.class, self.mix)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Candidates {
    scorer: Scorer,
    right_length: usize,
    /// The left halves that begin a candidate, lowest first.
    lefts: Vec<Left>,
    rights: Vec<PackedCode>,
    classes: Vec<Vec<Group>>,
    /// `joins[left mix][right mix]` is 1 where the two may go together, else 0.
    joins: Vec<Vec<u8>>,
}

impl Candidates {
    pub fn new(scorer: Scorer, clues: &[Clue]) -> Self {
        let clues = &without_repeats(clues.iter().copied(), |clue| *clue);
        let (left_length, right_length) = (scorer.pegs / 2, scorer.pegs - scorer.pegs / 2);
        let halves =
            |length| PackedCode::all(length, scorer.rules.colors(), scorer.rules.repeats());
        let (left_side, right_side) =
            (Side::new(clues, 0..left_length), Side::new(clues, left_length..scorer.pegs));
        let mut blacks = Vec::new();

        let (mut class_of, mut right_mixes) = (Map::<Vec<u8>, usize>::default(), Mixes::default());
        let (all_rights, mut order) = (halves(right_length), Vec::new());
        for (place, &half) in all_rights.iter().enumerate() {
            if right_side.blacks(half, &mut blacks) {
                let class = class_of.get(&blacks).copied().unwrap_or_else(|| {
                    class_of.insert(blacks.clone(), class_of.len());
                    class_of.len() - 1
                });
                order.push(SortKey::new(class, right_mixes.number(half), place));
            }
        }
        order.sort_unstable();
        let mut classes = vec![Vec::new(); class_of.len()];
        let mut start = 0;
        for run in order.chunk_by(|a, b| a.class_and_mix() == b.class_and_mix()) {
            let (class, mix) = run[0].class_and_mix();
            classes[class].push(Group { mix, halves: start..start + run.len() });
            start += run.len();
        }
        let rights = order.iter().map(|key| all_rights[key.place()]).collect();

        let joiner = Joiner::new(&scorer, clues, &right_mixes.codes);
        let (mut left_mixes, mut joins, mut lefts) = (Mixes::default(), Vec::new(), Vec::new());
        let (mut completions, mut running_count) = (Map::default(), 0);
        for half in halves(left_length) {
            if !left_side.blacks(half, &mut blacks) {
                continue;
            }
            for (black, clue) in blacks.iter_mut().zip(clues) {
                *black = clue.feedback().black() as u8 - *black;
            }
            let Some(&class) = class_of.get(&blacks) else { continue };
            let mix = left_mixes.number(half);
            if mix == joins.len() {
                joins.push(joiner.row(half));
            }
            let count = *completions.entry((class, mix)).or_insert_with(|| {
                let count =
                    |group: &Group| u64::from(joins[mix][group.mix]) * group.halves.len() as u64;
                classes[class].iter().map(count).sum::<u64>()
            });
            if count > 0 {
                running_count += count;
                lefts.push(Left { half, class, mix, running_count });
            }
        }
        Self { scorer, right_length, lefts, rights, classes, joins }
    }

    pub fn count(&self) -> u64 {
        self.lefts.last().map_or(0, |left| left.running_count)
    }

    fn groups_for(&self, left: &Left) -> impl Iterator<Item = &Group> {
        let joins = &self.joins[left.mix];
        self.classes[left.class].iter().filter(move |group| joins[group.mix] == 1)
    }

    /// The right halves that make a candidate with `left`, in no order.
    fn rights_for(&self, left: &Left) -> impl Iterator<Item = PackedCode> {
        self.groups_for(left).flat_map(|group| &self.rights[group.halves.clone()]).copied()
    }

    fn sorted_rights_for(&self, left: &Left) -> Vec<PackedCode> {
        let mut rights: Vec<_> = self.rights_for(left).collect();
        rights.sort_unstable_by_key(|right| right.pegs);
        rights
    }

    /// Every candidate, lowest first. They are made lazily, as they may be too many to hold.
    pub fn codes(&self) -> impl Iterator<Item = PackedCode> {
        self.lefts.iter().flat_map(|left| {
            let rights = self.sorted_rights_for(left).into_iter();
            rights.map(|right| left.half.join(right, self.right_length))
        })
    }

    /// Every candidate, lowest first. This is quicker than collecting `codes`.
    pub fn list(&self) -> Vec<PackedCode> {
        let (mut codes, mut known) = (Vec::with_capacity(self.count() as usize), Map::default());
        for left in &self.lefts {
            let rights = known.entry(left.kind()).or_insert_with(|| self.sorted_rights_for(left));
            codes.extend(rights.iter().map(|&right| left.half.join(right, self.right_length)));
        }
        codes
    }

    /// A candidate, each equally likely.
    pub fn draw(&self, dice: &mut Dice) -> Option<PackedCode> {
        let (left, place) = self.draw_left(dice)?;
        Some(left.half.join(self.rights_for(left).nth(place)?, self.right_length))
    }

    /// Draws a candidate, as its left half and the index of its right half in `rights_for`.
    fn draw_left(&self, dice: &mut Dice) -> Option<(&Left, usize)> {
        let rank = dice.below(self.count());
        let left = self.lefts.get(self.lefts.partition_point(|left| left.running_count <= rank))?;
        Some((left, (left.running_count - rank - 1) as usize))
    }

    /// All candidates if they are at most `size`, else about that many drawn evenly; lowest first.
    pub fn sample(&self, size: usize, dice: &mut Dice) -> Vec<PackedCode> {
        if self.count() <= size as u64 {
            return self.list();
        }
        // One walk through the right halves serves all left halves of a kind.
        let mut draws: Vec<_> = (0..size).filter_map(|_| self.draw_left(dice)).collect();
        draws.sort_unstable_by_key(|&(left, place)| (left.kind(), place));
        let mut codes = Vec::new();
        for alike in draws.chunk_by(|(a, _), (b, _)| a.kind() == b.kind()) {
            let (mut groups, mut rights, mut passed) = (self.groups_for(alike[0].0), 0..0, 0);
            for &(left, place) in alike {
                while place >= passed + rights.len() {
                    passed += rights.len();
                    rights =
                        groups.next().expect("the place is that of a right half").halves.clone();
                }
                let right = self.rights[rights.start + place - passed];
                codes.push(left.half.join(right, self.right_length));
            }
        }
        codes.sort_unstable_by_key(|code| code.pegs);
        codes.dedup();
        codes
    }

    /// The colors that each peg can have, and the least and most pegs that each color can have.
    pub fn ranges(&self) -> (Vec<Colors>, Vec<(u8, u8)>) {
        let left_length = self.scorer.pegs - self.right_length;
        let mut places = vec![Colors::default(); self.scorer.pegs];
        let mut counts = vec![(u8::MAX, 0); self.scorer.rules.colors()];
        let note = |places: &mut [Colors], half: PackedCode, length| {
            for (place, color) in places.iter_mut().zip(half.colors(length)) {
                place.0 |= 1 << color;
            }
        };
        let mut seen_lefts = HashSet::new();
        let mut seen_groups = vec![false; self.rights.len()];
        let mut seen_joins: Vec<_> = self.joins.iter().map(|row| vec![false; row.len()]).collect();
        for left in &self.lefts {
            note(&mut places, left.half, left_length);
            if !seen_lefts.insert(left.kind()) {
                continue;
            }
            for group in self.groups_for(left) {
                let rights = &self.rights[group.halves.clone()];
                if !std::mem::replace(&mut seen_groups[group.halves.start], true) {
                    for &right in rights {
                        note(&mut places[left_length..], right, self.right_length);
                    }
                }
                if !std::mem::replace(&mut seen_joins[left.mix][group.mix], true) {
                    let code = left.half.join(rights[0], self.right_length);
                    for (color, (least, most)) in counts.iter_mut().enumerate() {
                        (*least, *most) =
                            (code.count(color).min(*least), code.count(color).max(*most));
                    }
                }
            }
        }
        (places, counts)
    }
}

/// A right half's class, mix and place among all halves, as one number that is quick to sort.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey(u64);

impl SortKey {
    /// The bits of each field. Class, mix and place are all below 100,000, the number of halves on
    /// the largest board.
    const BITS: u32 = 20;
    const MASK: u64 = (1 << Self::BITS) - 1;

    fn new(class: usize, mix: usize, place: usize) -> Self {
        Self([class, mix, place].iter().fold(0, |bits, &field| bits << Self::BITS | field as u64))
    }

    fn class_and_mix(self) -> (usize, usize) {
        ((self.0 >> (2 * Self::BITS)) as usize, (self.0 >> Self::BITS & Self::MASK) as usize)
    }

    fn place(self) -> usize {
        (self.0 & Self::MASK) as usize
    }
}

/// Drops each test whose `key` has occurred before, as it would cost time and rule out nothing
/// more.
fn without_repeats<T, K: Eq + Hash>(
    tests: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut seen = HashSet::new();
    tests.filter(|test| seen.insert(key(test))).collect()
}

/// One half of each clue's guess, with the black pegs that this half may account for.
struct Side {
    length: usize,
    clues: Vec<(PackedCode, Range<usize>)>,
}

impl Side {
    fn new(clues: &[Clue], places: Range<usize>) -> Self {
        let clues = clues.iter().map(|clue| {
            let (guess, black) = (clue.guess(), clue.feedback().black());
            let half = PackedCode::from_colors(
                guess.pegs()[places.clone()].iter().map(|color| color.index()),
            );
            (half, black.saturating_sub(guess.pegs().len() - places.len())..black + 1)
        });
        Self { length: places.len(), clues: clues.collect() }
    }

    /// Fills `blacks` with the black pegs that `half` earns in each clue, and says whether all
    /// those counts are possible.
    fn blacks(&self, half: PackedCode, blacks: &mut Vec<u8>) -> bool {
        // `blacks` is a hash key, and glibc is slow to compare empty slices, so it is never left
        // empty.
        blacks.clear();
        blacks.extend(self.clues.is_empty().then_some(0));
        self.clues.iter().all(|(guess, allowed)| {
            let black = self.length - half.differences(*guess);
            blacks.push(black as u8);
            allowed.contains(&black)
        })
    }
}

/// Numbers the mixes in order of appearance, and keeps a code of each.
#[derive(Default)]
struct Mixes {
    numbers: Map<u64, usize>,
    codes: Vec<PackedCode>,
}

impl Mixes {
    fn number(&mut self, code: PackedCode) -> usize {
        *self.numbers.entry(code.counts).or_insert_with(|| {
            self.codes.push(code);
            self.codes.len() - 1
        })
    }
}

/// Tests one left mix against all right mixes at once.
struct Joiner {
    /// For each color, its count in each right mix.
    planes: Vec<Vec<u8>>,
    /// Each guess, with its black plus white.
    clues: Vec<(PackedCode, u8)>,
    repeats: bool,
}

impl Joiner {
    fn new(scorer: &Scorer, clues: &[Clue], rights: &[PackedCode]) -> Self {
        let plane = |color| rights.iter().map(|right| right.count(color)).collect();
        let shared = |clue: &Clue| (clue.feedback().black() + clue.feedback().white()) as u8;
        let clues = clues.iter().map(|clue| (PackedCode::of(clue.guess()), shared(clue)));
        Self {
            planes: (0..scorer.rules.colors()).map(plane).collect(),
            clues: without_repeats(clues, |(guess, shared)| (guess.counts, *shared)),
            repeats: scorer.rules.repeats(),
        }
    }

    fn row(&self, left: PackedCode) -> Vec<u8> {
        let mut row = vec![1; self.planes[0].len()];
        for (color, plane) in self.planes.iter().enumerate() {
            if !self.repeats && left.count(color) > 0 {
                for (fits, &count) in row.iter_mut().zip(plane) {
                    *fits &= u8::from(count == 0);
                }
            }
        }
        let mut shared = vec![0u8; row.len()];
        for &(guess, wanted) in &self.clues {
            shared.fill(0);
            for (color, plane) in
                self.planes.iter().enumerate().filter(|(color, _)| guess.count(*color) > 0)
            {
                let (have, most) = (left.count(color), guess.count(color));
                for (sum, &count) in shared.iter_mut().zip(plane) {
                    *sum += (have + count).min(most);
                }
            }
            for (fits, &sum) in row.iter_mut().zip(&shared) {
                *fits &= u8::from(sum == wanted);
            }
            if !row.contains(&1) {
                break;
            }
        }
        row
    }
}
