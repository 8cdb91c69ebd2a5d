//! Candidates, deductions, suspects and play on every kind of board.

mod common;

use common::*;
use mastermind_core::{Clue, Dice, Game, Rules};
use mastermind_solver::{Basis, Error, Method, Monitor, Plan, Position};
use rayon::prelude::*;

#[test]
fn candidates_and_deductions_are_those_of_a_plain_filter() {
    let dice = &mut Dice::from_seed(1);
    for rules in
        [board(2, 10), board(3, 5), board(5, 6), board(9, 2)].into_iter().flat_map(variants)
    {
        for played in [0, 1, 1, 2, 3, 5] {
            let clues = random_rows(rules, played, dice);
            let (position, expected) =
                (Position::new(rules, &clues).unwrap(), fitting(rules, &clues));
            assert_eq!(position.codes().collect::<Vec<_>>(), expected);
            assert_eq!(position.count(), expected.len() as u64);

            let deductions = position.deductions().unwrap();
            for color in rules.palette() {
                let counts = expected
                    .iter()
                    .map(|code| code.pegs().iter().filter(|&&peg| peg == color).count());
                assert_eq!(
                    deductions.count(color),
                    counts.clone().min().unwrap()..=counts.max().unwrap()
                );
                for place in 0..rules.pegs() {
                    let occurs = expected.iter().any(|code| code.pegs()[place] == color);
                    assert_eq!(deductions.allows(place, color), occurs);
                }
            }
        }
    }
}

#[test]
fn the_largest_board_is_counted_exactly() {
    let rules = board(10, 10);
    let count = |rules: Rules, clue: &str| {
        Position::new(rules, &[rules.parse_clue(clue).unwrap()]).unwrap().count()
    };
    assert_eq!(Position::new(rules, &[]).unwrap().count(), 10_000_000_000);
    assert_eq!(count(rules, "1111111111=2,0"), 45 * 9u64.pow(8));
    // The number of derangements of ten things.
    assert_eq!(count(rules, "1234567890=0,10"), 1_334_961);
    assert_eq!(count(rules.edit().repeats(false).build().unwrap(), "1234567890=0,9"), 0);
}

#[test]
fn the_last_codes_of_a_huge_board_are_proven_within_a_depth() {
    let rules = board(10, 10);
    let position = Position::new(rules, &[rules.parse_clue("1234567890=10,0").unwrap()]).unwrap();
    let within = |depth| {
        position.advise(Some(Plan::from(Method::Optimal).max_depth(depth)), &Monitor::default())
    };
    assert!(within(2).unwrap().is_exact());
    assert_eq!(within(1), Err(Error::NoStrategy(1)));
}

#[test]
fn draws_are_even() {
    let rules = Rules::default();
    let position = Position::new(rules, &rows(rules, "3632", "1122 1344")).unwrap();
    let dice = &mut Dice::from_seed(1);
    let draws: Vec<_> = (0..44 * 400).map(|_| position.draw(dice).unwrap()).collect();
    for code in position.codes() {
        let times = draws.iter().filter(|&&drawn| drawn == code).count();
        assert!((320..480).contains(&times), "{code}: {times}");
    }
}

#[test]
fn suspects_are_the_rows_whose_removal_leaves_a_code() {
    let rules = Rules::default();
    let clues = ["1111=1,0", "3333=0,0", "1111=2,0"].map(|clue| rules.parse_clue(clue).unwrap());
    let position = Position::new(rules, &clues).unwrap();
    assert_eq!(position.suspects(), [1, 3]);
    assert_eq!(position.advise(None, &Monitor::default()), Err(Error::NoCodeFits));
    assert_eq!(Position::new(rules, &clues[..2]).unwrap().suspects(), [0; 0]);
}

#[test]
fn a_clue_from_another_board_is_refused() {
    let clue = board(5, 8).parse_clue("12345=1,0").unwrap();
    assert!(matches!(Position::new(Rules::default(), &[clue]), Err(Error::IllegalGuess(_))));
}

#[test]
fn the_solver_breaks_codes_by_the_rules_on_every_kind_of_board() {
    let dice = &mut Dice::from_seed(4);
    let boards = [board(2, 2), board(2, 10), board(10, 2), board(6, 9), board(10, 10)];
    let new_game = |rules: Rules| Game::new(rules, rules.draw(dice)).unwrap();
    let games: Vec<_> = boards.into_iter().flat_map(variants).map(new_game).collect();
    games.into_par_iter().with_max_len(1).for_each(|mut game| {
        let rules = game.rules();
        while game.outcome().is_none() {
            let advice =
                Position::new(rules, game.rows()).unwrap().advise(None, &Monitor::default());
            game.play(advice.unwrap().guess()).unwrap();
        }
        assert!(game.rows().len() <= 15, "{rules}: {:?}", game.rows());
    });
}

#[test]
fn every_classic_position_after_one_row_is_solved_exactly() {
    let rules = Rules::default();
    for opening in ["1111", "1112", "1122", "1123", "1234"] {
        let guess = rules.parse_code(opening).unwrap();
        for feedback in parts(&fitting(rules, &[]), guess).into_keys() {
            let position = Position::new(rules, &[Clue::new(guess, feedback)]).unwrap();
            assert!(position.advise(None, &Monitor::default()).unwrap().is_exact());
        }
    }
}

/// Trying every guess here is more work than 32 bits can count, and far over the budget.
#[test]
fn work_beyond_32_bits_is_over_budget() {
    let rules = board(8, 8).edit().hard(true).build().unwrap();
    let clues = ["31854667=1,4", "82682352=1,3"].map(|clue| rules.parse_clue(clue).unwrap());
    let advice = Position::new(rules, &clues).unwrap().advise(None, &Monitor::default()).unwrap();
    assert_eq!((advice.guess().to_string().as_str(), advice.basis()), ("34762726", Basis::Sample));
}

#[test]
fn a_row_that_stands_twice_is_no_suspect() {
    let rules = board(10, 10);
    let mut rows = vec![rules.parse_clue("1234567890=1,5").unwrap(); 98];
    rows.insert(40, rules.parse_clue("1234567890=1,4").unwrap());
    assert_eq!(Position::new(rules, &rows).unwrap().suspects(), [41]);
}
