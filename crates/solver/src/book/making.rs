//! Making the books, and checking them. Only `scripts/books` writes them, by setting `WRITE_BOOKS`.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;

use mastermind_core::{Clue, Dice, Preset};

use super::proof_of_super::{BEST_OPENING, claims};
use super::*;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::prover::Proven;
use crate::search::{ALWAYS_EXACT, Depth, IMPOSSIBLE, Search};
use crate::work::cost::UNBUDGETED_MATRIX_BYTES;
use crate::{Method, Monitor, Plan, Position, Strategy};

/// In Bulls and Cows, every set of at least this size is in the book, however it came about.
const BULLS_LEAST: usize = 400;
/// Within the first two rows, the book holds sets from this size on, as ranking the second guesses
/// needs them all.
const BULLS_LEAST_EARLY: usize = 60;
/// On 5x8, the book holds the sets of the best strategy above this size. A move proves the others.
const SUPER_BEST_ABOVE: usize = 100;
/// The search width for the sets of 5x8 whose least totals are not proven.
const SUPER_WIDTH: usize = 12;

struct BookSet {
    set: Vec<u32>,
    history: Vec<PackedCode>,
    canonical: Canonical,
}

fn whole_board(preset: Preset) -> SecretList {
    let mut list = SecretList::whole_board(preset.rules()).unwrap();
    list.store_answers(UNBUDGETED_MATRIX_BYTES);
    list
}

fn canonical_form(list: &SecretList, set: &[u32]) -> Canonical {
    Canonical::of(&list.members(set).collect::<Vec<_>>(), list.scorer.pegs)
}

/// The sets that `is_wanted` accepts, given their size and the rows played, and that can be reached
/// through such sets alone.
fn wanted_sets(
    list: &SecretList,
    is_wanted: impl Fn(usize, usize) -> bool,
) -> BTreeMap<SetId, BookSet> {
    let (monitor, mut found) = (Monitor::default(), BTreeMap::new());
    let mut search = Search::new(list, None, None, &monitor);
    let mut queue = VecDeque::from([(list.everything(), Vec::new())]);
    while let Some((set, history)) = queue.pop_front() {
        let canonical = canonical_form(list, &set);
        if found.contains_key(&(set.len(), canonical.key)) {
            continue;
        }
        if is_wanted(set.len() - 1, history.len() + 1) {
            let mut split = Split::default();
            for choice in search.choices(&set, &history).unwrap() {
                list.split(&set, choice.guess, &mut split);
                let parts =
                    split.parts().filter(|(_, part)| is_wanted(part.len(), history.len() + 1));
                queue
                    .extend(parts.map(|(_, part)| {
                        (part.to_vec(), [&history[..], &[choice.guess]].concat())
                    }));
            }
        }
        found.insert((set.len(), canonical.key), BookSet { set, history, canonical });
    }
    found
}

impl Book {
    fn add(&mut self, size: usize, canonical: &Canonical, entry: Entry) {
        let id = (size, canonical.key);
        let place = self.0.partition_point(|(other, _)| *other < id);
        self.0.insert(place, (id, Entry { guess: canonical.apply(entry.guess), ..entry }));
    }

    fn search(
        &self,
        list: &SecretList,
        set: &[u32],
        history: &[PackedCode],
        width: Option<usize>,
    ) -> Entry {
        let monitor = Monitor::default();
        let mut search = Search::new(list, width, None, &monitor).with_book(Some(self));
        let (guess, total) = search.best(set, history, Depth::UNLIMITED).unwrap().unwrap();
        Entry { guess, total, is_proven: width.is_none() }
    }

    /// Searches those of `sets` that the book lacks. The smaller sets come first, so that the search of
    /// each larger one can look them up.
    fn add_searched(
        &mut self,
        list: &SecretList,
        sets: BTreeMap<SetId, BookSet>,
        width: Option<usize>,
    ) {
        for BookSet { set, history, canonical } in sets.into_values() {
            if self.look_up(list.members(&set), list.scorer.pegs).is_none() {
                self.add(set.len(), &canonical, self.search(list, &set, &history, width));
            }
        }
    }

    /// Adds the large sets that follow from `set` in the best strategy, and proves them.
    fn add_best_strategy(&mut self, list: &SecretList, set: &[u32], history: &[PackedCode]) {
        let entry = self.look_up(list.members(set), list.scorer.pegs).unwrap_or_else(|| {
            let entry = self.search(list, set, history, None);
            self.add(set.len(), &canonical_form(list, set), entry);
            entry
        });
        assert!(entry.is_proven);
        let mut split = Split::default();
        list.split(set, entry.guess, &mut split);
        for (_, part) in split.parts().filter(|(_, part)| part.len() > SUPER_BEST_ABOVE) {
            self.add_best_strategy(list, part, &[history, &[entry.guess]].concat());
        }
    }

    fn text(&self, pegs: usize) -> String {
        let mut text = String::from("codes\tkey\tguess (colors from 0)\ttotal\tstatus\n");
        for ((size, key), Entry { guess, total, is_proven }) in &self.0 {
            let digits: String = guess.colors(pegs).map(|color| color.to_string()).collect();
            let status = if *is_proven { "proven" } else { "found" };
            writeln!(text, "{size}\t{key:016x}\t{digits}\t{total}\t{status}").unwrap();
        }
        text
    }
}

/// The text of a book in which all `sets` are proven.
fn proven_book(list: &SecretList, sets: BTreeMap<SetId, BookSet>) -> String {
    let mut book = Book::default();
    book.add_searched(list, sets, None);
    book.text(list.scorer.pegs)
}

/// A book with the least totals of the recorded proof of 5x8, which takes too long to repeat here.
fn recorded_book_of_super(list: &SecretList) -> Book {
    let (rules, mut book) = (list.scorer.rules, Book::default());
    let opening = rules.parse_code(BEST_OPENING).unwrap();
    let whole = (list.everything(), opening, Strategy::least_total(rules).unwrap() as u32);
    let parts = claims().into_iter().filter_map(|claim| {
        let Proven::Least { guess, total } = claim.proven else { return None };
        let mut set = list.everything();
        set.retain(|&member| claim.row.fits(list.scorer.unpack(list.codes[member as usize])));
        Some((set, guess, total))
    });
    for (set, guess, total) in parts.chain([whole]).filter(|(set, ..)| set.len() > ALWAYS_EXACT) {
        match book.look_up(list.members(&set), rules.pegs()) {
            Some(same_set) => assert_eq!(same_set.total, total),
            None => {
                let entry = Entry { guess: PackedCode::of(guess), total, is_proven: true };
                book.add(set.len(), &canonical_form(list, &set), entry);
            }
        }
    }
    book
}

fn assert_is_stored(name: &str, text: &str) {
    let path = format!("{}/src/book/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("WRITE_BOOKS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let stored = std::fs::read_to_string(&path).unwrap();
    assert!(stored.lines().eq(text.lines()), "{path} is out of date; run scripts/books");
}

#[test]
fn the_search_gives_the_book_of_classic() {
    let list = whole_board(Preset::Classic);
    let sets = wanted_sets(&list, |size, rows| rows <= 1 && size > 50);
    assert_is_stored("classic", &proven_book(&list, sets));
}

#[test]
#[ignore = "slow"]
fn the_search_gives_the_book_of_bulls_and_cows() {
    let list = whole_board(Preset::Bulls);
    let sets = wanted_sets(&list, |size, rows| {
        size >= if rows <= 2 { BULLS_LEAST_EARLY } else { BULLS_LEAST }
    });
    assert_is_stored("bulls", &proven_book(&list, sets));
}

#[test]
#[ignore = "slow"]
fn the_search_gives_the_book_of_5x8() {
    let list = whole_board(Preset::Super);
    let mut book = recorded_book_of_super(&list);
    let after_one_row = wanted_sets(&list, |size, rows| rows <= 1 && size > ALWAYS_EXACT);
    book.add_searched(&list, after_one_row, Some(SUPER_WIDTH));
    book.add_best_strategy(&list, &list.everything(), &[]);
    assert_is_stored("super", &book.text(list.scorer.pegs));
}

/// Positions of random games, with their entries.
fn samples(preset: Preset, rows: usize) -> impl Iterator<Item = (Position, Option<Entry>)> {
    let (rules, mut dice) = (preset.rules(), Dice::from_seed(1));
    std::iter::repeat_with(move || {
        let secret = rules.draw(&mut dice);
        let rows: Vec<_> = (0..rows).map(|_| Clue::scored(secret, rules.draw(&mut dice))).collect();
        let position = Position::new(rules, &rows).unwrap();
        let codes: Vec<_> = position.candidates.codes().collect();
        let entry = Book::of(rules).unwrap().look_up(codes.into_iter(), rules.pegs());
        (position, entry)
    })
}

#[test]
fn sampled_entries_are_there_and_their_guesses_reach_their_totals() {
    for (preset, rows, most) in [(Preset::Bulls, 2, 260), (Preset::Super, 1, 600)] {
        let is_quick = |(position, _): &(Position, _)| (60..most).contains(&position.count());
        for (position, entry) in samples(preset, rows).filter(is_quick).take(5) {
            let (entry, mut list) = (entry.unwrap(), position.secret_list().unwrap());
            list.store_answers(UNBUDGETED_MATRIX_BYTES);
            let (set, history, monitor) =
                (list.everything(), position.history(), Monitor::default());
            let mut search = Search::new(&list, None, None, &monitor);
            assert_eq!(
                search.total_after(&set, &history, entry.guess, IMPOSSIBLE),
                Ok(entry.total)
            );
            if preset == Preset::Bulls {
                assert_eq!(search.total(&set, &history, Depth::UNLIMITED), Ok(entry.total));
            }
        }
    }
}

#[test]
fn the_early_sets_of_random_games_are_in_the_books() {
    for (preset, rows) in [(Preset::Bulls, 1), (Preset::Bulls, 2), (Preset::Super, 1)] {
        let is_large = |(position, _): &(Position, _)| position.count() >= BULLS_LEAST_EARLY as u64;
        for (position, entry) in samples(preset, rows).filter(is_large).take(200) {
            assert!(entry.is_some(), "{:?}", position.clues());
        }
    }
}

/// Random rows leave few codes, so this test plays guesses that are nearly the same, which leave
/// many.
#[test]
fn late_large_sets_of_bulls_and_cows_are_in_the_book() {
    let (rules, dice) = (Preset::Bulls.rules(), &mut Dice::from_seed(1));
    let code = |text| rules.parse_code(text).unwrap();
    let guesses =
        ["1234", "1235", "1236", "1243", "2134", "2341", "2351", "4321", "5234"].map(code);
    let games = std::iter::repeat_with(|| {
        let secret = rules.draw(dice);
        let rows = [(); 3].map(|()| Clue::scored(secret, guesses[dice.below(9) as usize]));
        Position::new(rules, &rows).unwrap()
    });
    for position in games.filter(|position| position.count() >= BULLS_LEAST as u64).take(100) {
        let codes: Vec<_> = position.candidates.codes().collect();
        assert!(BULLS.look_up(codes.into_iter(), 4).is_some(), "{:?}", position.clues());
    }
}

#[test]
fn a_strategy_breaks_every_code_within_the_rows_that_always_win() {
    for (preset, plan) in [
        (Preset::Classic, Plan::from(Method::Minimax)),
        (Preset::Bulls, Plan::from(Method::Lookahead).max_depth(7)),
        (Preset::Super, Plan::from(Method::Lookahead).max_depth(7)),
    ] {
        let strategy = Strategy::build(preset.rules(), plan, &Monitor::default()).unwrap();
        assert_eq!(Some(strategy.distribution().len()), Book::rows_that_always_win(preset.rules()));
    }
}
