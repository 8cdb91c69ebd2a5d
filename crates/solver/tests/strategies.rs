//! Whole strategies against published totals, and against the secrets themselves.

mod common;

use common::exhaustive::{Exhaustive, UNLIMITED};
use common::*;
use mastermind_core::{Clue, Code, Dice, Rules};
use mastermind_solver::{Error, Method, Monitor, Plan, Position, Strategy};

fn build(rules: Rules, plan: Plan) -> Result<Strategy, Error> {
    Strategy::build(rules, plan, &Monitor::default())
}

fn build_from(rules: Rules, first: Code, plan: Plan) -> Result<Strategy, Error> {
    Strategy::build_from(rules, first, plan, &Monitor::default())
}

/// The guesses that the tree makes against `secret`, each checked by the rules.
fn play(strategy: &Strategy, rules: Rules, secret: Code) -> Vec<Clue> {
    let (mut game, mut node) =
        (mastermind_core::Game::new(rules, secret).unwrap(), strategy.root());
    loop {
        let feedback = game.play(node.guess()).unwrap();
        if game.outcome().is_some() {
            return game.rows().to_vec();
        }
        node = node.branches().find(|(answer, _)| *answer == feedback).unwrap().1;
    }
}

fn replayed_total(strategy: &Strategy, rules: Rules) -> u64 {
    rules.codes().map(|secret| play(strategy, rules, secret).len() as u64).sum()
}

fn check_published_totals(slow: bool) -> usize {
    let mut checked = 0;
    for line in include_str!("cases/totals.tsv").lines().skip(1) {
        let [size, flags, method, total, worst, first, _] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let (pegs, colors) = size.split_once('x').unwrap();
        let rules = board(pegs.parse().unwrap(), colors.parse().unwrap()).edit();
        let rules = rules.repeats(flags != "--no-repeats").hard(flags.contains("--hard"));
        let rules = rules.build().unwrap();
        let method = *Method::ALL.iter().find(|known| known.name() == method).unwrap();
        if slow != (method == Method::Optimal && rules.code_count() > 3000) {
            continue;
        }
        let depth = flags.strip_prefix("--max-depth ").map(|depth| depth.parse().unwrap());
        let plan = depth.map_or(method.into(), |depth| Plan::from(method).max_depth(depth));
        let strategy = match flags.split_once("--first ") {
            Some((_, code)) => build_from(rules, rules.parse_code(code).unwrap(), plan),
            None => build(rules, plan),
        };
        let strategy = strategy.unwrap();
        assert_eq!(strategy.total().to_string(), total, "{line}");
        assert_eq!(replayed_total(&strategy, rules), strategy.total(), "{line}");
        assert!(worst.is_empty() || strategy.distribution().len().to_string() == worst, "{line}");
        assert!(first.is_empty() || strategy.root().guess().to_string() == first, "{line}");
        assert_eq!(strategy.is_proven(), method == Method::Optimal);
        checked += 1;
    }
    checked
}

#[test]
fn totals_equal_the_published_ones() {
    assert_eq!(check_published_totals(false), 21);
}

#[test]
#[ignore = "slow"]
fn slow_proofs_equal_the_published_ones() {
    assert_eq!(check_published_totals(true), 5);
}

/// The proof for 5x8 takes hours, and is checked in pieces by `book/proof_of_super.rs`.
#[test]
#[ignore = "slow"]
fn the_stored_least_totals_are_those_of_the_search() {
    let boards = (2..=6).flat_map(|pegs| (2..=10).map(move |colors| board(pegs, colors)));
    let stored = |rules| Some((rules, Strategy::least_total(rules)?));
    let boards = boards.flat_map(variants).filter(|&rules| rules != board(5, 8));
    let stored: Vec<_> = boards.filter_map(stored).collect();
    assert_eq!(stored.len(), 8);
    for (rules, total) in stored {
        assert_eq!(build(rules, Method::Optimal.into()).unwrap().total(), total, "{rules}");
    }
}

#[test]
fn every_method_opens_as_it_is_told() {
    let first = Rules::default().parse_code("6656").unwrap();
    for rules in [board(4, 6), board(4, 6).edit().hard(true).build().unwrap()] {
        let totals = Method::ALL.iter().map(|&method| {
            let strategy = build_from(rules, first, method.into()).unwrap();
            assert_eq!(strategy.root().guess(), first);
            assert_eq!(strategy.is_proven(), method == Method::Optimal);
            replayed_total(&strategy, rules)
        });
        let totals: Vec<_> = totals.collect();
        assert_eq!(totals.iter().min(), totals.last(), "{totals:?}");
    }
    let on_a_smaller_board = build_from(board(4, 5), first, Method::Parts.into());
    assert!(matches!(on_a_smaller_board, Err(Error::IllegalGuess(_))));
}

#[test]
#[ignore = "slow"]
fn lookahead_beats_the_public_record_on_5x8() {
    let strategy = build(board(5, 8), Method::Lookahead.into()).unwrap();
    assert!(replayed_total(&strategy, board(5, 8)) < 179_274);
}

#[test]
fn knuth_breaks_3632_as_in_his_paper() {
    let rules = Rules::default();
    let strategy = build(rules, Method::Minimax.into()).unwrap();
    let moves = play(&strategy, rules, rules.parse_code("3632").unwrap());
    assert_eq!(moves, rows(rules, "3632", "1122 1344 3526 1462 3632"));
}

#[test]
fn impossible_requests_are_refused() {
    let within =
        |method: Method, depth| build(Rules::default(), Plan::from(method).max_depth(depth));
    assert_eq!(within(Method::Optimal, 4), Err(Error::NoStrategy(4)));
    assert_eq!(within(Method::Optimal, 0), Err(Error::NoStrategy(0)));
    assert_eq!(within(Method::Lookahead, 4), Err(Error::NoStrategyFound(4)));
    assert_eq!(build(board(8, 8), Method::Parts.into()), Err(Error::TooLarge(1 << 24)));
}

#[test]
fn lookahead_is_unproven_and_no_worse_when_wider() {
    let at = |width: usize| {
        build(board(4, 6), Plan::from(Method::Lookahead).width(width.try_into().unwrap())).unwrap()
    };
    let (narrow, wide) = (at(1), at(6));
    assert!(!wide.is_proven());
    assert!((5625..narrow.total()).contains(&wide.total()));
    assert_eq!(replayed_total(&wide, board(4, 6)), wide.total());
}

fn legal_guesses(rules: Rules, set: &[Code]) -> Vec<Code> {
    if rules.hard() { set.to_vec() } else { rules.codes().collect() }
}

#[test]
fn one_step_methods_pick_what_trying_every_guess_picks() {
    let dice = &mut Dice::from_seed(2);
    let boards = [board(3, 7), board(4, 7), board(5, 5), board(6, 3), board(8, 3)];
    for rules in boards.into_iter().flat_map(variants) {
        for played in [1, 1, 2, 2, 3] {
            let clues = random_rows(rules, played, dice);
            let set = fitting(rules, &clues);
            let splits: Vec<(Code, Vec<f64>)> = legal_guesses(rules, &set)
                .into_iter()
                .map(|guess| {
                    (guess, parts(&set, guess).values().map(|part| part.len() as f64).collect())
                })
                .collect();
            for method in [Method::Minimax, Method::Parts, Method::Size, Method::Entropy] {
                let cost = |sizes: &[f64]| match method {
                    Method::Minimax => sizes.iter().copied().fold(0.0, f64::max),
                    Method::Parts => -(sizes.len() as f64),
                    Method::Size => sizes.iter().map(|size| size * size).sum(),
                    _ => {
                        sizes.iter().map(|size| size * size.log2()).sum::<f64>() / set.len() as f64
                    }
                };
                let least = splits.iter().map(|(_, sizes)| cost(sizes)).fold(f64::MAX, f64::min);
                let tied = splits.iter().filter(|(_, sizes)| cost(sizes) <= least + 1e-9);
                let expected =
                    tied.map(|(guess, _)| (!set.contains(guess), *guess)).min().unwrap().1;
                let advice = Position::new(rules, &clues)
                    .unwrap()
                    .advise(Some(method.into()), &Monitor::default());
                assert_eq!(advice.unwrap().guess(), expected, "{rules} {method:?} {clues:?}");
            }
        }
    }
}

#[test]
fn the_search_agrees_with_an_exhaustive_one_on_small_boards() {
    let boards =
        [board(2, 2), board(2, 6), board(3, 3), board(3, 4), board(4, 2), board(5, 2), board(6, 2)];
    for rules in boards.into_iter().flat_map(variants) {
        let exhaustive = Exhaustive::new(rules, &fitting(rules, &[]));
        for depth in [1, 2, 3, 4, 5, 99] {
            let found = build(rules, Plan::from(Method::Optimal).max_depth(depth)).ok();
            let expected = exhaustive.total(depth);
            assert_eq!(
                found.as_ref().map(|found| replayed_total(found, rules)),
                expected,
                "{rules} {depth}"
            );
            assert!(found.is_none_or(|found| found.distribution().len() <= depth));

            let (first, plan) = (rules.codes().last().unwrap(), Plan::from(Method::Optimal));
            let found = build_from(rules, first, plan.max_depth(depth)).ok();
            assert_eq!(
                found.map(|found| replayed_total(&found, rules)),
                exhaustive.total_after(first, depth),
                "{rules} {depth}"
            );
        }
    }
}

#[test]
fn a_depth_that_is_too_small_leaves_no_lower_bound_behind() {
    let (monitor, plan) = (Monitor::default(), Plan::from(Method::Optimal));
    Strategy::build(Rules::default(), plan, &monitor).unwrap();
    assert!(monitor.proof().is_some_and(|proof| proof.lower_bound <= 5625));
    for depth in 1..=3 {
        assert!(Strategy::build(Rules::default(), plan.max_depth(depth), &monitor).is_err());
        assert_eq!(monitor.proof(), None);
    }
}

/// From 24 secrets on, guesses of five pegs or more go through the sieve.
#[test]
fn the_search_by_mixes_agrees_with_an_exhaustive_one() {
    let (dice, mut checked) = (&mut Dice::from_seed(4), 0);
    for rules in [board(5, 3), board(6, 2), board(7, 2)] {
        for _ in 0..16 {
            let clues = random_rows(rules, 1, dice);
            let set = fitting(rules, &clues);
            if !(24..=45).contains(&set.len()) {
                continue;
            }
            let position = Position::new(rules, &clues).unwrap();
            let analysis = position.analyze(1, &[], &Monitor::default()).unwrap();
            let exhaustive = Exhaustive::new(rules, &set);
            let least = exhaustive.total(UNLIMITED);
            let total = (analysis.best()[0].average() * set.len() as f64).round();
            assert_eq!(Some(total as u64), least, "{rules} {clues:?}");
            assert_eq!(exhaustive.total_after(analysis.advice().guess(), UNLIMITED), least);
            checked += 1;
        }
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn advice_agrees_with_an_exhaustive_search_on_random_positions() {
    let dice = &mut Dice::from_seed(3);
    let mut checked = 0;
    for rules in [board(3, 6), board(4, 5), board(5, 3)].into_iter().flat_map(variants) {
        for _ in 0..12 {
            let clues = random_rows(rules, 2, dice);
            let set = fitting(rules, &clues);
            if set.len() > 20 {
                continue;
            }
            let exhaustive = Exhaustive::new(rules, &set);
            for plan in [None, Some(Method::Optimal.into())] {
                let advice = Position::new(rules, &clues)
                    .unwrap()
                    .advise(plan, &Monitor::default())
                    .unwrap();
                assert!(advice.is_exact());
                assert_eq!(
                    exhaustive.total_after(advice.guess(), UNLIMITED),
                    exhaustive.total(UNLIMITED)
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 60, "{checked}");
}

/// These totals follow from the formulas of Chen and Lin, 2004.
#[test]
fn boards_of_two_pegs_have_their_published_totals() {
    let total = |colors, repeats| {
        let rules = Rules::default().edit().board(2, colors).repeats(repeats).build().unwrap();
        Strategy::build(rules, Method::Optimal.into(), &Monitor::default()).unwrap().total()
    };
    assert_eq!(
        Vec::from_iter((3..=10).map(|colors| total(colors, true))),
        [21, 45, 81, 132, 198, 284, 388, 517]
    );
    assert_eq!(
        Vec::from_iter((2..=10).map(|colors| total(colors, false))),
        [3, 13, 30, 60, 103, 161, 238, 332, 451]
    );
}
