//! Opening books: the best guess and the total of sets that take too long to search during a game.
//! `scripts/books` writes them.

mod canonical;
#[cfg(test)]
mod making;
#[cfg(test)]
mod proof_of_super;

use std::sync::LazyLock;

use canonical::Canonical;
use mastermind_core::Rules;

use crate::codes::packed_code::PackedCode;

static CLASSIC: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("classic.tsv")));
static BULLS: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("bulls.tsv")));
static SUPER: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("super.tsv")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub guess: PackedCode,
    pub total: u32,
    pub is_proven: bool,
}

/// A set's size and its key, which is the same for sets that differ only by symmetry.
type SetId = (usize, u64);

/// The entries of one board, sorted by `SetId`. Each guess is given for the canonical form of its
/// set.
#[derive(Debug, Default)]
pub(crate) struct Book(Vec<(SetId, Entry)>);

impl Book {
    pub fn of(rules: Rules) -> Option<&'static Self> {
        match (rules.pegs(), rules.colors(), rules.repeats(), rules.hard()) {
            (4, 6, true, false) => Some(&CLASSIC),
            (4, 10, false, false) => Some(&BULLS),
            (5, 8, true, false) => Some(&SUPER),
            _ => None,
        }
    }

    /// The rows within which one strategy breaks every code of the board, and so of any set on it.
    pub fn rows_that_always_win(rules: Rules) -> Option<usize> {
        match (rules.pegs(), rules.colors(), rules.repeats(), rules.hard()) {
            (4, 6, true, false) => Some(5),
            (4, 10, false, false) | (5, 8, true, false) => Some(7),
            _ => None,
        }
    }

    fn read(text: &str) -> Self {
        let line = |line: &str| {
            let [size, key, guess, total, status] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            let guess =
                PackedCode::from_colors(guess.bytes().map(|digit| usize::from(digit - b'0')));
            let entry = Entry { guess, total: total.parse().ok()?, is_proven: status == "proven" };
            Some(((size.parse().ok()?, u64::from_str_radix(key, 16).ok()?), entry))
        };
        Self(text.lines().skip(1).map(|text| line(text).expect("a line of a book")).collect())
    }

    /// Whether the book holds every set that is slow to prove, so that any other set can be proven
    /// during a move. That of 5x8 holds only the sets after one row, and those of the best strategy.
    pub fn is_complete(&self) -> bool {
        !std::ptr::eq(self, &*SUPER)
    }

    /// Whether the book's guesses are played. The classic game takes only the totals, as scripts
    /// rely on the search's own choice among equally good guesses.
    pub fn gives_guesses(&self) -> bool {
        !std::ptr::eq(self, &*CLASSIC)
    }

    pub fn look_up(
        &self,
        set: impl ExactSizeIterator<Item = PackedCode>,
        pegs: usize,
    ) -> Option<Entry> {
        let size = set.len();
        self.0.binary_search_by_key(&size, |((size, _), _)| *size).ok()?;
        Canonical::find_map(&set.collect::<Vec<_>>(), pegs, |form| {
            let place = self.0.binary_search_by_key(&(size, form.key), |(name, _)| *name).ok()?;
            let (_, entry) = self.0[place];
            Some(Entry { guess: form.restore(entry.guess), ..entry })
        })
    }
}
