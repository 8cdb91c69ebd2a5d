//! Advice, verdicts, faults and rankings, against their plain definitions.

mod common;

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use common::exhaustive::{Exhaustive, UNLIMITED};
use common::*;
use mastermind_core::{Clue, Code, Color, Dice, Preset, Rules};
use mastermind_solver::{Analysis, Fault, Judgment, Monitor, Position, Review, Strategy, Verdict};

fn review(rules: Rules, rows: &[Clue]) -> Review {
    let review = Review::new(rules, rows, &Monitor::default()).unwrap();
    let sum = review.par() + review.loss() - review.luck();
    assert_close(sum, rows.len() as f64 + review.to_go());
    review
}

fn advice(rules: Rules, rows: &[Clue]) -> Code {
    Position::new(rules, rows).unwrap().advise(None, &Monitor::default()).unwrap().guess()
}

fn analysis(rules: Rules, rows: &[Clue], top: usize, tried: &[Code]) -> Analysis {
    Position::new(rules, rows).unwrap().analyze(top, tried, &Monitor::default()).unwrap()
}

fn with_rows(rules: Rules, rows: usize) -> Rules {
    rules.edit().guesses(rows).build().unwrap()
}

#[test]
fn on_the_last_row_a_code_that_can_win_is_best() {
    let rules = with_rows(Rules::default(), 3);
    let won = rows(rules, "2533", "2633 2433 2533");
    let last = review(rules, &won).moves()[2];
    assert_eq!((last.verdict(), last.best(), last.fault()), (Verdict::Best, won[2].guess(), None));
    assert!(last.loss() > 0.1, "the loss takes no account of the rows left");
    assert!(fitting(rules, &won[..2]).contains(&advice(rules, &won[..2])));

    let probe = review(rules, &rows(rules, "2533", "2633 2433 1115")).moves()[2];
    assert_eq!((probe.verdict(), probe.loss()), (Verdict::Blunder, 0.0));
    assert!(matches!(probe.fault(), Some(Fault::Chance { rows: 1, played: 0, best: 1, .. })));
}

#[test]
fn advice_on_the_last_row_of_a_large_board_can_win() {
    let dice = &mut Dice::from_seed(1);
    for rules in [board(5, 8), Preset::Bulls.rules(), board(8, 8)] {
        let (rules, rows) = (with_rows(rules, 3), random_rows(rules, 2, dice));
        let guess = advice(rules, &rows);
        assert!(rows.iter().all(|row| row.fits(guess)), "{rules}");
    }
}

#[test]
fn advice_verdicts_and_rankings_on_small_boards_are_those_of_brute_force() {
    let (dice, mut chance_mattered) = (&mut Dice::from_seed(1), 0);
    for rules in [board(2, 7), board(3, 4), board(5, 2)].into_iter().flat_map(variants) {
        for (played, left) in [0, 1, 1, 1, 2].into_iter().flat_map(|n| (1..6).map(move |m| (n, m)))
        {
            let rows = random_rows(rules, played, dice);
            let (rules, set) = (with_rows(rules, rows.len() + left), fitting(rules, &rows));
            let brute = Exhaustive::new(rules, &set);
            let (guesses, most) = (brute.useful_guesses(), brute.wins(left));
            let least = brute.total(UNLIMITED).unwrap();
            let rank = |guess| {
                (brute.wins_after(guess, left) < most, brute.total_after(guess, UNLIMITED).unwrap())
            };
            let first = guesses.iter().map(|&guess| rank(guess)).min().unwrap();
            chance_mattered += usize::from(first.1 > least);
            let context = format!("{rules} {rows:?}");
            assert_eq!(rank(advice(rules, &rows)), first, "{context}");

            let all = analysis(rules, &rows, 1000, &guesses);
            for (&guess, rating) in guesses.iter().zip(all.tried()) {
                let (is_riskier, total) = rank(guess);
                assert_close(rating.average(), total as f64 / set.len() as f64);
                assert_close(rating.loss(), (total - least) as f64 / set.len() as f64);
                let is_best = !is_riskier && (left == 1 || total == first.1);
                assert_eq!(rating.verdict() == Verdict::Best, is_best, "{context} {guess}");
                assert!(rating.is_exact());
            }

            let ranks = |analysis: &Analysis| -> Vec<_> {
                analysis.best().iter().map(|rating| rank(rating.partition().guess())).collect()
            };
            let (ranked, few) = (ranks(&all), ranks(&analysis(rules, &rows, 4, &[])));
            assert!(ranked.is_sorted(), "{context}");
            assert_eq!(few, ranked[..ranked.len().min(4)], "{context}");
            assert_eq!(BTreeSet::from_iter(ranked), guesses.into_iter().map(rank).collect());
        }
    }
    assert!(chance_mattered > 0);
}

#[test]
fn one_guess_stands_for_all_that_symmetry_makes_equal() {
    let ranked = |rules, rows: &[Clue], top| -> Vec<_> {
        let analysis = analysis(rules, rows, top, &[]);
        analysis.best().iter().map(|rating| rating.partition().guess().to_string()).collect()
    };
    assert_eq!(ranked(Rules::default(), &[], 9), ["1123", "1234", "1122", "1112", "1111"]);
    assert_eq!(ranked(Preset::Bulls.rules(), &[], 9).len(), 1);
    assert_eq!(ranked(Preset::Super.rules(), &[], 9).len(), 7);
    // Only the number of 1s and the pattern of the other colors matter, and 1111 tells nothing.
    let rules = Rules::default();
    assert_eq!(ranked(rules, &rows(rules, "1234", "1111"), 99).len(), 5 + 3 + 2 + 1);
}

#[test]
fn estimates_do_not_set_equal_guesses_apart() {
    for (rules, secret, first) in [(board(5, 8), "45671", "11223"), (board(7, 8), "1234567", "")] {
        let rows = rows(rules, secret, first);
        let best = advice(rules, &rows);
        let palette: Vec<Color> = rules.palette().collect();
        // The first two pegs are alike, and so are the colors that were not played.
        let free = if rows.is_empty() { 0 } else { 3 };
        let rename = |color: &Color| match color.index() {
            index if index < free => *color,
            index => palette[7 + free - index],
        };
        let mut pegs: Vec<_> = best.pegs().iter().map(rename).collect();
        pegs.swap(0, 1);
        let twin = rules.code(&pegs).unwrap();
        assert_ne!(twin, best);
        assert_eq!(analysis(rules, &rows, 0, &[twin]).tried()[0].verdict(), Verdict::Best);
    }
}

#[test]
fn the_advised_guess_is_judged_best() {
    let (classic, dice) = (Rules::default(), &mut Dice::from_seed(2));
    let hard = classic.edit().hard(true).build().unwrap();
    let (bulls, large) = (Preset::Bulls.rules(), board(8, 8));
    for (rules, games) in [
        (classic, 5),
        (with_rows(classic, 4), 2),
        (hard, 5),
        (bulls, 2),
        (board(5, 8), 2),
        (large, 1),
    ] {
        for _ in 0..games {
            let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
            while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
                rows.push(Clue::scored(secret, advice(rules, &rows)));
            }
            for judgment in review(rules, &rows).moves() {
                assert_eq!(judgment.verdict(), Verdict::Best, "{rules} {rows:?}");
            }
        }
    }
}

#[test]
fn reviews_of_bulls_and_cows_are_exact() {
    let (rules, dice) = (Preset::Bulls.rules(), &mut Dice::from_seed(1));
    let slow = rows(rules, "5671", "1234 2143 2341 1235 1236 5671");
    for rows in (0..5).map(|_| random_rows(rules, 5, dice)).chain([slow]) {
        let review = review(rules, &rows);
        assert!(review.is_exact(), "{rows:?}");
        assert_close(review.par(), 26274.0 / 5040.0);
    }
}

#[test]
fn par_on_large_boards_is_near_what_the_solver_reaches() {
    // The averages of the solver's games are those in `docs/performance.md`.
    for (rules, average, error) in [(board(6, 9), 6.300, 0.05), (board(8, 8), 7.024, 0.35)] {
        let par = review(rules, &[]).par();
        assert!((par - average).abs() < error, "{rules}: {par}");
    }
}

/// The guesses that the advice takes to break every code that fits `rows`.
fn total_of_advice(rules: Rules, rows: &[Clue], set: &[Code]) -> usize {
    if set.len() <= 2 {
        return 2 * set.len() - 1;
    }
    let advice = Position::new(rules, rows).unwrap().advise(None, &Monitor::default()).unwrap();
    assert!(advice.is_exact(), "{} codes after {rows:?}", set.len());
    let guess = advice.guess();
    let open = parts(set, guess).into_iter().filter(|(_, part)| *part != [guess]);
    let total = |(answer, part): (_, Vec<Code>)| {
        total_of_advice(rules, &[rows, &[Clue::new(guess, answer)]].concat(), &part)
    };
    set.len() + open.map(total).sum::<usize>()
}

/// The secrets are scored by the rules and not by the solver, so this checks the proof's total apart
/// from the search.
#[test]
#[ignore = "slow"]
fn the_advice_on_5x8_breaks_all_secrets_in_the_least_total() {
    let rules = Preset::Super.rules();
    let total = total_of_advice(rules, &[], &fitting(rules, &[]));
    assert_eq!(Some(total as u64), Strategy::least_total(rules));
}

#[test]
fn a_game_of_5x8_that_follows_the_advice_has_an_exact_review() {
    let (rules, dice) = (Preset::Super.rules(), &mut Dice::from_seed(1));
    for secret in [(); 8].map(|()| rules.draw(dice)) {
        let mut rows = Vec::<Clue>::new();
        while !rows.last().is_some_and(|row| row.is_win()) {
            rows.push(Clue::scored(secret, advice(rules, &rows)));
        }
        let review = review(rules, &rows);
        assert!(review.is_exact(), "{rows:?}");
        assert_close(review.par(), 178_292.0 / 32_768.0);
    }
}

#[test]
fn an_opening_of_5x8_has_an_exact_loss_only_if_all_its_parts_are_proven() {
    let rules = Preset::Super.rules();
    let openings = ["87766", "11122"].map(|code| rules.parse_code(code).unwrap());
    let analysis = analysis(rules, &[], 0, &openings);
    let [proven, ruled_out] = analysis.tried() else { panic!() };
    assert!(proven.is_exact() && proven.loss() > 0.0);
    assert!(!ruled_out.is_exact() && ruled_out.loss() > proven.loss());
}

#[test]
fn a_probe_is_not_blamed_for_being_one_where_the_best_guess_is_one_too() {
    let rules = Rules::default();
    let rows = rows(rules, "1123", "2211 2112");
    let judgment = review(rules, &rows).moves()[1];
    assert!(!fitting(rules, &rows[..1]).contains(&judgment.best()));
    assert_eq!(judgment.fault(), Some(Fault::LargerGroups));
}

/// The secrets of `set` that one or two rows break if `guess` comes first. A second row breaks one
/// for each answer.
fn wins_in_few_rows(set: &[Code], guess: Code, rows: usize) -> usize {
    if rows == 1 { usize::from(set.contains(&guess)) } else { parts(set, guess).len() }
}

fn assert_fault_is_real(rules: Rules, earlier: &[Clue], judgment: Judgment) {
    let (guess, best) = (judgment.row().guess(), judgment.best());
    let set = fitting(rules, earlier);
    let groups = |guess| parts(&set, guess).len();
    let sum_of_squares =
        |guess| parts(&set, guess).values().map(|part| part.len().pow(2)).sum::<usize>();
    let splits_worse = groups(guess) < groups(best) || sum_of_squares(guess) > sum_of_squares(best);
    let is_absent = |color: &&Color| set.iter().all(|code| !code.pegs().contains(color));
    let absent = |guess: Code| guess.pegs().iter().filter(is_absent).count();
    let is_real = match judgment.fault().unwrap() {
        Fault::Repeat(row) => earlier[row - 1].guess() == guess,
        Fault::KnownCode => set == [best] && guess != best,
        Fault::TellsNothing => set.len() > 1 && groups(guess) == 1,
        Fault::Chance { rows, played, best: most, .. } => {
            assert_eq!(rows, rules.guesses() - earlier.len());
            // Beyond two rows, brute force takes too long on all but small sets.
            if rows <= 2 {
                let wins = |guess| wins_in_few_rows(&set, guess, rows) as u64;
                assert_eq!((wins(guess), rules.codes().map(wins).max()), (played, Some(most)));
            } else if rows == 3 && set.len() <= 10 {
                let brute = Exhaustive::new(rules, &set);
                assert_eq!(brute.wins_after(guess, rows) as u64, played);
                assert_eq!(brute.wins(rows) as u64, most);
            }
            played < most
        }
        Fault::AbsentColors => splits_worse && absent(guess) > 0 && absent(best) == 0,
        Fault::CouldHaveWon => {
            let lost = judgment.loss() - analysis(rules, earlier, 1, &[]).best()[0].loss();
            !set.contains(&guess) && set.contains(&best) && lost * (set.len() as f64) < 2.001
        }
        Fault::ShouldHaveProbed => splits_worse && set.contains(&guess) && !set.contains(&best),
        Fault::LargerGroups => splits_worse,
        Fault::HarderGroups => !splits_worse && judgment.loss() > 0.099,
        other => panic!("{other:?} has no check"),
    };
    assert!(is_real, "{earlier:?} {judgment:?}");
}

#[test]
fn every_verdict_worse_than_good_has_a_real_fault() {
    let (dice, mut kinds) = (&mut Dice::from_seed(1), HashSet::new());
    for limit in [10, 5] {
        let rules = with_rows(Rules::default(), limit);
        let games: Vec<_> = (0..100).map(|_| careless_game(rules, dice)).collect();
        let games: Vec<_> = games.iter().map(Vec::as_slice).collect();
        let reviews = Review::of_games(rules, &games, &Monitor::default()).unwrap();
        for (rows, review) in games.iter().zip(reviews) {
            for (played, &judgment) in review.moves().iter().enumerate() {
                assert_eq!(judgment.fault().is_some(), judgment.verdict() > Verdict::Good);
                if let Some(fault) = judgment.fault() {
                    assert_fault_is_real(rules, &rows[..played], judgment);
                    kinds.insert(discriminant(&fault));
                }
            }
        }
    }
    // `HarderGroups` is too rare to come up, and has its own test.
    assert!(kinds.len() >= 8, "{kinds:?}");
}

#[test]
fn groups_that_are_harder_are_no_larger() {
    let rules = Rules::default();
    for (secret, guesses) in [("1446", "2456 5316 2235"), ("4333", "2215 3561 3444")] {
        let rows = rows(rules, secret, guesses);
        let judgment = Judgment::of_last(rules, &rows, &Monitor::default()).unwrap().unwrap();
        assert_eq!(judgment.fault(), Some(Fault::HarderGroups));
        assert_fault_is_real(rules, &rows[..2], judgment);
    }
}

/// Half of the guesses fit the rows, a few repeat the first, and the others are any code.
fn careless_game(rules: Rules, dice: &mut Dice) -> Vec<Clue> {
    let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
    while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
        let guess = match (dice.below(20), rows.first()) {
            (0, Some(first)) => first.guess(),
            (..10, _) => rules.draw(dice),
            _ => Position::new(rules, &rows).unwrap().draw(dice).unwrap(),
        };
        rows.push(Clue::scored(secret, guess));
    }
    rows
}
