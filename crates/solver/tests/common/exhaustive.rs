//! A reference search that tries every guess on every set, with no bound and no symmetry.

use std::cell::RefCell;
use std::collections::HashMap;

use foldhash::fast::FixedState;
use mastermind_core::{Code, Rules};

use super::parts;

/// A subset of the secrets, with one bit for each.
type Subset = u64;

/// A depth that limits nothing.
pub const UNLIMITED: usize = usize::MAX;

/// The search for one set of at most 64 secrets.
pub struct Exhaustive {
    is_hard: bool,
    secrets: Subset,
    /// Every code of the board, lowest first.
    guesses: Vec<Guess>,
    totals: Memo<Option<u64>>,
    wins: Memo<usize>,
}

struct Guess {
    code: Code,
    /// The secret that the guess wins against, if there is one.
    win: Subset,
    /// The other secrets, split by their answer.
    parts: Vec<Subset>,
}

impl Guess {
    fn parts_of(&self, set: Subset) -> impl Iterator<Item = Subset> {
        self.parts.iter().map(move |part| part & set).filter(|&part| part != 0)
    }
}

impl Exhaustive {
    pub fn new(rules: Rules, secrets: &[Code]) -> Self {
        assert!(secrets.len() <= Subset::BITS as usize);
        let bit = |code: &Code| secrets.iter().position(|s| s == code).map_or(0, |at| 1 << at);
        let subset = |codes: &[Code]| codes.iter().map(bit).sum::<Subset>();
        let guess = |code: Code| {
            let open = parts(secrets, code).into_values().filter(|part| *part != [code]);
            Guess { code, win: bit(&code), parts: open.map(|part| subset(&part)).collect() }
        };
        Self {
            is_hard: rules.hard(),
            secrets: subset(secrets),
            guesses: rules.codes().map(guess).collect(),
            totals: Memo::default(),
            wins: Memo::default(),
        }
    }

    /// The legal guesses that tell something.
    pub fn useful_guesses(&self) -> Vec<Code> {
        self.guesses_for(self.secrets).map(|guess| guess.code).collect()
    }

    /// The least total within `depth` guesses, if every secret can be broken in so many.
    pub fn total(&self, depth: usize) -> Option<u64> {
        self.total_of(self.secrets, depth)
    }

    /// As `total`, with `guess` played first. It is also `None` if `guess` tells nothing.
    pub fn total_after(&self, guess: Code, depth: usize) -> Option<u64> {
        let guess = self.guesses_for(self.secrets).find(|known| known.code == guess)?;
        self.total_with(self.secrets, guess, depth)
    }

    /// The most secrets that `rows` rows can break.
    pub fn wins(&self, rows: usize) -> usize {
        self.wins_of(self.secrets, rows)
    }

    /// As `wins`, with `guess` played first.
    pub fn wins_after(&self, guess: Code, rows: usize) -> usize {
        let guess = self.guesses.iter().find(|known| known.code == guess).unwrap();
        self.wins_with(self.secrets, guess, rows)
    }

    fn guesses_for(&self, set: Subset) -> impl Iterator<Item = &Guess> {
        let splits = move |guess: &Guess| guess.parts_of(set).all(|part| part != set);
        let is_useful =
            move |guess: &&Guess| guess.win & set != 0 || (!self.is_hard && splits(guess));
        self.guesses.iter().filter(is_useful)
    }

    fn total_of(&self, set: Subset, depth: usize) -> Option<u64> {
        let depth = depth.min(set.count_ones() as usize);
        if depth == 0 || set.count_ones() == 1 {
            return (depth > 0).then_some(1);
        }
        self.totals.get_or_find((set, depth), || {
            self.guesses_for(set).filter_map(|guess| self.total_with(set, guess, depth)).min()
        })
    }

    fn total_with(&self, set: Subset, guess: &Guess, depth: usize) -> Option<u64> {
        let rest: Option<u64> =
            guess.parts_of(set).map(|part| self.total_of(part, depth - 1)).sum();
        Some(u64::from(set.count_ones()) + rest?)
    }

    fn wins_of(&self, set: Subset, rows: usize) -> usize {
        if rows <= 1 || set.count_ones() == 1 {
            return rows.min(1);
        }
        self.wins.get_or_find((set, rows), || {
            self.guesses_for(set).map(|guess| self.wins_with(set, guess, rows)).max().unwrap()
        })
    }

    fn wins_with(&self, set: Subset, guess: &Guess, rows: usize) -> usize {
        let later: usize = guess.parts_of(set).map(|part| self.wins_of(part, rows - 1)).sum();
        usize::from(guess.win & set != 0) + later
    }
}

/// The results so far, by the subset and the number of guesses left.
#[derive(Default)]
struct Memo<T>(RefCell<HashMap<(Subset, usize), T, FixedState>>);

impl<T: Copy> Memo<T> {
    fn get_or_find(&self, key: (Subset, usize), find: impl FnOnce() -> T) -> T {
        if let Some(&known) = self.0.borrow().get(&key) {
            return known;
        }
        let found = find();
        self.0.borrow_mut().insert(key, found);
        found
    }
}
