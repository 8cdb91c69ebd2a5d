//! The review, the adversary and puzzles.

mod common;

use std::collections::HashSet;

use common::*;
use mastermind_core::{Clue, Code, Dice, Rules};
use mastermind_solver::{
    Difficulty, Error, Judgment, Monitor, Position, Puzzle, Reason, Review, Step, Verdict, internal,
};
use rayon::prelude::*;

fn review(rules: Rules, rows: &[Clue]) -> Review {
    Review::new(rules, rows, &Monitor::default()).unwrap()
}

#[test]
fn the_sample_game_has_its_known_losses() {
    let rules = Rules::default();
    let rows = rows(rules, "1123", "2211 2112 1212 1233 1223 1123");
    let review = review(rules, &rows);
    let expected = [
        (1296, 77.0 / 1296.0, Verdict::Good),
        (16, 13.0 / 16.0, Verdict::Blunder),
        (8, 7.0 / 8.0, Verdict::Blunder),
        (4, 0.5, Verdict::Mistake),
        (1, 1.0, Verdict::Blunder),
        (1, 0.0, Verdict::Best),
    ];
    assert_eq!(review.moves().len(), expected.len());
    for (judgment, (before, loss, verdict)) in review.moves().iter().zip(expected) {
        assert_eq!((judgment.before(), judgment.verdict()), (before, verdict));
        assert_close(judgment.loss(), loss);
    }
    assert_close(review.par(), 5625.0 / 1296.0);
    assert_eq!(review.moves()[0].best().to_string(), "1123");
    let second = Judgment::of_last(rules, &rows[..2], &Monitor::default()).unwrap();
    assert_eq!(second, Some(review.moves()[1]));
}

#[test]
fn every_review_adds_up_and_classic_ones_are_exact() {
    let dice = &mut Dice::from_seed(1);
    for (rules, games) in [(board(4, 6), 30), (board(2, 2), 4), (board(5, 8), 1), (board(9, 9), 1)]
    {
        for _ in 0..games {
            let rows = random_rows(rules, dice.below(9), dice);
            let review = review(rules, &rows);
            assert_close(
                review.par() + review.loss() - review.luck(),
                rows.len() as f64 + review.to_go(),
            );
            assert!(review.moves().iter().all(|judgment| judgment.loss() >= 0.0));
            // The par of 5x8 is proven, so a game there is exact before its first row.
            let is_only_proven_par = rules == board(5, 8) && rows.is_empty();
            assert_eq!(review.is_exact(), rules.code_count() <= 1296 || is_only_proven_par);
        }
    }
}

#[test]
fn the_worst_classic_games_are_exact_too() {
    let rules = board(4, 6);
    let games = [
        rows(rules, "3456", &"1111 1112 2111 1212 2222 ".repeat(19)),
        rows(rules, "1234", "1111 2222 3333 4444"),
    ];
    let together = Review::of_games(rules, &[&games[0], &games[1]], &Monitor::default()).unwrap();
    assert_eq!(together, games.map(|rows| review(rules, &rows)));
    assert!(together.iter().all(Review::is_exact));
}

#[test]
fn hard_rules_have_their_own_par() {
    let rules = Rules::default().edit().hard(true).build().unwrap();
    assert_close(review(rules, &[]).par(), 5660.0 / 1296.0);
}

#[test]
fn a_row_after_the_win_is_refused() {
    let rows = rows(Rules::default(), "1123", "1123 1111");
    assert_eq!(Review::new(Rules::default(), &rows, &Monitor::default()), Err(Error::RowAfterWin));
}

fn answered(rules: Rules, rows: &[Clue], guess: Code) -> Vec<Clue> {
    let secret = Position::new(rules, rows).unwrap().least_helpful_secret(guess).unwrap();
    assert!(rows.iter().all(|row| row.fits(secret)));
    [rows, &[Clue::scored(secret, guess)]].concat()
}

/// A win in four needs a single code to be left after three. The adversary treats colors and
/// places alike, so five openings stand for all.
#[test]
fn nobody_beats_the_classic_adversary_in_four() {
    let rules = Rules::default();
    let (guesses, mut seen) = (Vec::from_iter(rules.codes()), HashSet::new());
    for opening in ["1111", "1112", "1122", "1123", "1234"] {
        let first = answered(rules, &[], rules.parse_code(opening).unwrap());
        let seconds: Vec<_> =
            guesses.par_iter().map(|&guess| answered(rules, &first, guess)).collect();
        for second in seconds {
            let set = fitting(rules, &second);
            if !seen.insert(set.clone()) {
                continue;
            }
            // With 14 answers, a larger set always keeps two codes together. For a smaller set, the
            // third guess with the smallest worst case is played. Either way the adversary must
            // keep two codes.
            let largest_part = |guess: &Code| parts(&set, *guess).values().map(Vec::len).max();
            let third = if set.len() > 14 {
                set[0]
            } else {
                rules.codes().min_by_key(largest_part).unwrap()
            };
            assert!(
                fitting(rules, &answered(rules, &second, third)).len() > 1,
                "{second:?} {third}"
            );
        }
    }
}

#[test]
fn the_adversary_is_honest_on_the_largest_board_and_concedes_the_last_code() {
    let (rules, dice) = (board(10, 10), &mut Dice::from_seed(1));
    let mut rows = Vec::new();
    while !rows.last().is_some_and(|row: &Clue| row.is_win()) {
        let position = Position::new(rules, &rows).unwrap();
        rows = answered(rules, &rows, position.draw(dice).unwrap());
        assert_eq!(rows[rows.len() - 1].is_win(), position.count() == 1);
    }
}

fn checked_puzzle(rules: Rules, level: Difficulty, seed: u64) -> Puzzle {
    checked(rules, Puzzle::new(rules, level, &mut Dice::from_seed(seed)).unwrap())
}

fn checked(rules: Rules, puzzle: Puzzle) -> Puzzle {
    let clues = puzzle.clues();
    assert_eq!(fitting(rules, clues), [puzzle.solution()]);
    for row in 0..clues.len() {
        assert!(!clues[row].is_win());
        assert!(fitting(rules, &[&clues[..row], &clues[row + 1..]].concat()).len() > 1);
    }
    puzzle
}

#[test]
fn classic_puzzles_have_the_grade_asked_for_and_the_lower_ones_suppose_nothing() {
    let (rules, monitor) = (Rules::default(), &Monitor::default());
    for wanted in 1..=5 {
        for seed in 0..40 {
            let (puzzle, grade) =
                internal::graded_puzzle(rules, wanted, &mut Dice::from_seed(seed), monitor)
                    .unwrap();
            assert_eq!(grade, wanted, "seed {seed}");
            let position = Position::new(rules, checked(rules, puzzle).clues()).unwrap();
            let explanation = position.explain(monitor).unwrap();
            let tries_codes =
                |step: &Step| matches!(step.reason(), Reason::Refuted | Reason::Listed);
            assert!(explanation.is_complete());
            assert_eq!(explanation.steps().iter().any(tries_codes), grade > 3, "{wanted}, {seed}");
        }
    }
}

#[test]
fn classic_puzzles_keep_to_the_short_list_of_their_level() {
    let rules = Rules::default();
    for (level, band) in
        [(Difficulty::Easy, 2..=25), (Difficulty::Medium, 26..=130), (Difficulty::Hard, 131..=1296)]
    {
        for seed in 0..100 {
            let puzzle = checked_puzzle(rules, level, seed);
            let short_list =
                puzzle.clues().iter().map(|&clue| fitting(rules, &[clue]).len()).min().unwrap();
            assert!(band.contains(&short_list), "{level:?} {seed}: {short_list}");
        }
    }
}

#[test]
fn every_board_up_to_the_limit_has_puzzles() {
    for rules in [board(2, 2), board(3, 3), board(10, 2), board(4, 10), board(5, 8)]
        .into_iter()
        .flat_map(variants)
    {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let again = Puzzle::new(rules, level, &mut Dice::from_seed(7)).unwrap();
            assert_eq!(checked_puzzle(rules, level, 7), again);
        }
    }
    let too_large = Puzzle::new(board(8, 8), Difficulty::Easy, &mut Dice::from_seed(1));
    assert_eq!(too_large, Err(Error::TooLarge(1 << 24)));
}
