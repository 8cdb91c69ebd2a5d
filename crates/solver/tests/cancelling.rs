//! Cancelled work gives `Error::Cancelled`, and never a different answer.

mod common;

use std::fmt::Debug;
use std::thread;
use std::time::Duration;

use common::*;
use mastermind_core::Dice;
use mastermind_solver::{
    Difficulty, Error, Judgment, Method, Monitor, Position, Puzzle, Review, Strategy,
};

/// Cancels `work` before it starts, and then at several moments while it runs. The delays only vary
/// where the work is interrupted: the assertions hold for any timing.
fn assert_cancels<T: Debug + PartialEq>(work: impl Fn(&Monitor) -> Result<T, Error>) {
    let cancelled = Monitor::default();
    cancelled.cancel();
    assert_eq!(work(&cancelled), Err(Error::Cancelled));

    let answer = work(&Monitor::default()).unwrap();
    for microseconds in [100, 1000, 5000, 25_000] {
        let monitor = Monitor::default();
        let result = thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_micros(microseconds));
                monitor.cancel();
            });
            work(&monitor)
        });
        match result {
            Ok(found) => assert_eq!(found, answer),
            Err(error) => assert_eq!(error, Error::Cancelled),
        }
    }
}

#[test]
fn advice_by_search_scan_or_sample() {
    for (rules, secret, guess) in [
        (board(4, 6), "3632", "1111"),
        (board(6, 7), "363217", "112233"),
        (board(8, 8), "36321788", "11223344"),
    ] {
        let position = Position::new(rules, &rows(rules, secret, guess)).unwrap();
        for plan in [None, Some(Method::Entropy.into())] {
            assert_cancels(|monitor| position.advise(plan, monitor));
        }
    }
}

#[test]
fn reviews_by_proof_or_estimate() {
    for (rules, secret, guesses) in
        [(board(4, 6), "3632", "1122 1344"), (board(8, 8), "36321788", "11223344")]
    {
        let rows = rows(rules, secret, guesses);
        assert_cancels(|monitor| Review::new(rules, &rows, monitor));
        assert_cancels(|monitor| Review::of_games(rules, &[&rows], monitor));
        assert_cancels(|monitor| Judgment::of_last(rules, &rows, monitor));
    }
}

#[test]
fn analyses_by_proof_or_estimate() {
    let few_rows = board(4, 6).edit().guesses(4).build().unwrap();
    for (rules, secret, guess) in
        [(few_rows, "3632", "1122"), (board(8, 8), "36321788", "11223344")]
    {
        let position = Position::new(rules, &rows(rules, secret, guess)).unwrap();
        let tried = [rules.parse_code(secret).unwrap()];
        assert_cancels(|monitor| position.analyze(3, &tried, monitor));
    }
}

#[test]
fn the_adversary() {
    for (rules, guess) in [(board(4, 6), "1123"), (board(8, 8), "11223344")] {
        let (position, guess) =
            (Position::new(rules, &[]).unwrap(), rules.parse_code(guess).unwrap());
        assert_cancels(|monitor| position.least_helpful_secret_watched(guess, monitor));
    }
}

#[test]
fn puzzles() {
    assert_cancels(|monitor| {
        Puzzle::new_watched(board(6, 10), Difficulty::Hard, &mut Dice::from_seed(1), monitor)
    });
}

#[test]
fn a_search_on_a_huge_board_has_a_result_before_it_starts_in_earnest() {
    let (rules, monitor) = (board(6, 7), Monitor::default());
    let strategy = thread::scope(|scope| {
        scope.spawn(|| {
            while monitor.best_total().is_none() {
                thread::yield_now();
            }
            monitor.cancel();
        });
        Strategy::build(rules, Method::Optimal.into(), &monitor).unwrap()
    });
    assert!(!strategy.is_proven() && strategy.total() < 7 * rules.code_count());
    assert_eq!(strategy.distribution().iter().sum::<u64>(), rules.code_count());
}

/// Counting alone gives 158315.
#[test]
fn the_proof_for_5x8_soon_has_the_best_strategy_and_a_lower_bound_of_its_own() {
    let (rules, monitor) = (board(5, 8), Monitor::default());
    let lower_bound = || monitor.proof().map_or(0, |proof| proof.lower_bound);
    let strategy = thread::scope(|scope| {
        let proof = scope.spawn(|| Strategy::build(rules, Method::Optimal.into(), &monitor));
        while lower_bound() < 162_000 && !proof.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        monitor.cancel();
        proof.join().unwrap().unwrap()
    });
    assert!(!strategy.is_proven());
    assert_eq!(Some(strategy.total()), Strategy::least_total(rules));
    assert!(Some(lower_bound()) < Strategy::least_total(rules));
}
