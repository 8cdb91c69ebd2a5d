//! Explanations, checked against every code of the board.

mod common;

use common::{board, random_rows, rows};
use mastermind_core::{Clue, Code, Dice, Preset, Rules};
use mastermind_solver::{
    Claim, Deductions, Difficulty, Error, Explanation, Monitor, Position, Puzzle, Reason, Step,
};

fn explain(rules: Rules, clues: &[Clue]) -> Explanation {
    Position::new(rules, clues).unwrap().explain(&Monitor::default()).unwrap()
}

fn puzzle(rules: Rules, seed: u64) -> Puzzle {
    let level = Difficulty::ALL[seed as usize % Difficulty::ALL.len()];
    Puzzle::new(rules, level, &mut Dice::from_seed(seed)).unwrap()
}

fn without_repeats(rules: Rules) -> Rules {
    rules.edit().repeats(false).build().unwrap()
}

fn meets(code: Code, claims: &[Claim]) -> bool {
    let count = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
    claims.iter().all(|&claim| match claim {
        Claim::Is(place, color) => code.pegs()[place] == color,
        Claim::IsNot(place, color) => code.pegs()[place] != color,
        Claim::AtLeast(color, least) => count(color) >= least,
        Claim::AtMost(color, most) => count(color) <= most,
        _ => panic!("{claim:?} is not checked"),
    })
}

fn is_allowed(rules: Rules, code: Code, known: &Deductions) -> bool {
    let count = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
    code.pegs().iter().enumerate().all(|(place, &color)| known.allows(place, color))
        && rules.palette().all(|color| known.count(color).contains(&count(color)))
}

fn fitting(codes: &[Code], clues: &[Clue], rows: &[usize]) -> Vec<Code> {
    codes.iter().copied().filter(|&code| rows.iter().all(|row| clues[row - 1].fits(code))).collect()
}

/// Whether some set of `size` rows, from `first` on, leaves only codes that meet `claims`.
fn some_rows_prove(
    codes: &[Code],
    clues: &[Clue],
    first: usize,
    size: usize,
    claims: &[Claim],
) -> bool {
    codes.iter().all(|&code| meets(code, claims))
        || size > 0
            && (first..=clues.len()).any(|row| {
                some_rows_prove(&fitting(codes, clues, &[row]), clues, row + 1, size - 1, claims)
            })
}

/// Checks a step or a link against the codes that are left, and keeps those that meet its claims.
fn check_step(rules: Rules, clues: &[Clue], step: &Step, left: &mut Vec<Code>) {
    let fit = fitting(left, clues, step.rows());
    if step.claims().is_empty() {
        assert_eq!(fit, [], "no contradiction: {clues:?} {step:?}");
    } else if step.reason() != Reason::Supposed {
        assert!(fit.iter().all(|&code| meets(code, step.claims())), "unproven: {clues:?} {step:?}");
    }
    if let (Reason::Listed, [sources @ .., _]) = (step.reason(), step.rows()) {
        assert_eq!(step.codes(), fitting(left, clues, sources), "{clues:?}");
    }
    let mut supposed = left.clone();
    for link in step.links() {
        assert!(link.rows().iter().all(|row| step.rows().contains(row)), "{clues:?} {step:?}");
        check_step(rules, clues, link, &mut supposed);
    }
    for &code in left.iter() {
        let is_allowed = is_allowed(rules, code, step.after());
        assert_eq!(is_allowed, meets(code, step.claims()), "{code}: {clues:?} {step:?}");
    }
    left.retain(|&code| meets(code, step.claims()));
}

fn check(rules: Rules, clues: &[Clue]) {
    let explanation = explain(rules, clues);
    let mut left: Vec<_> = rules.codes().collect();
    for step in explanation.steps() {
        assert_ne!(step.before(), step.after(), "nothing new: {clues:?} {step:?}");
        if let Some(fewer) = step.rows().len().checked_sub(1) {
            let fewer_would_do = some_rows_prove(&left, clues, 1, fewer, step.claims());
            assert!(!fewer_would_do, "too many rows: {clues:?} {step:?}");
        }
        check_step(rules, clues, step, &mut left);
    }
    assert!(explanation.is_complete(), "{clues:?}");
    let end = explanation.steps().last().map(|step| step.after().clone());
    let deductions = |clues| Position::new(rules, clues).unwrap().deductions().unwrap();
    assert_eq!(end.unwrap_or_else(|| deductions(&[])), deductions(clues), "{clues:?}");
}

fn small_boards() -> Vec<Rules> {
    let with_repeats = [(2, 2), (2, 7), (3, 3), (4, 6), (5, 4), (7, 2)];
    let without = [(3, 3), (3, 7), (4, 6), (5, 5), (4, 10)];
    let with_repeats = with_repeats.map(|(pegs, colors)| board(pegs, colors));
    let without = without.map(|(pegs, colors)| without_repeats(board(pegs, colors)));
    [&with_repeats[..], &without].concat()
}

#[test]
fn each_step_of_a_puzzle_follows_from_the_fewest_rows() {
    for rules in small_boards() {
        for seed in 0..24 {
            check(rules, puzzle(rules, seed).clues());
        }
    }
}

#[test]
fn each_step_of_a_game_follows_from_the_fewest_rows() {
    let mut dice = Dice::from_seed(1);
    for rules in small_boards() {
        for count in [0, 1, 2, 3, 4, 6, 99].repeat(4) {
            check(rules, &random_rows(rules, count, &mut dice));
        }
    }
}

#[test]
fn a_chain_that_is_made_again_to_be_shorter_is_as_sound() {
    let rules = Rules::default();
    let clues = rows(rules, "6554", "2164 6246 1516 2535");
    check(rules, &clues);
    assert!(explain(rules, &clues).steps().len() <= 20);
}

#[test]
fn classic_puzzles_take_few_rows_and_few_steps() {
    let rules = Rules::default();
    let chains: Vec<_> = (0..600).map(|seed| explain(rules, puzzle(rules, seed).clues())).collect();
    let needs_few = |chain: &&Explanation| chain.steps().iter().all(|step| step.rows().len() <= 2);
    assert!(chains.iter().filter(needs_few).count() * 100 >= 95 * chains.len());
    assert!(chains.iter().all(|chain| chain.is_complete() && chain.steps().len() <= 20));
}

#[test]
fn a_repeated_row_is_named_by_its_first_number() {
    let rules = Rules::default();
    let explanation = explain(rules, &rows(rules, "3456", "1122 1122 3344 3344"));
    let mut named: Vec<_> = explanation.steps().iter().flat_map(Step::rows).copied().collect();
    named.sort_unstable();
    named.dedup();
    assert_eq!(named, [1, 3]);
}

#[test]
fn a_winning_row_is_the_only_step() {
    let rules = Preset::Super.rules();
    let explanation = explain(rules, &rows(rules, "34567", "11223 45678 34567"));
    assert_eq!(explanation.steps().iter().map(Step::rows).collect::<Vec<_>>(), [[3]]);
}

#[test]
fn the_largest_boards_get_the_true_steps_that_fit_the_budget() {
    let mut cut_short = 0;
    for rules in [board(10, 10), without_repeats(board(10, 10))] {
        for (seed, count) in [(0, 1), (0, 7), (1, 7), (1, 12), (2, 99)] {
            let mut dice = Dice::from_seed(seed);
            let position = Position::new(rules, &random_rows(rules, count, &mut dice)).unwrap();
            let explanation = position.explain(&Monitor::default()).unwrap();
            let Some(last) = explanation.steps().last() else { continue };
            let codes: Vec<_> = (0..200).filter_map(|_| position.draw(&mut dice)).collect();
            assert!(codes.iter().all(|&code| is_allowed(rules, code, last.after())));
            assert_eq!(
                explanation.is_complete(),
                Ok(last.after()) == position.deductions().as_ref()
            );
            cut_short += usize::from(!explanation.is_complete());
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn there_is_no_explanation_of_a_contradiction_or_after_cancelling() {
    let (rules, monitor) = (Rules::default(), Monitor::default());
    let clues = ["1111=1,0", "1111=2,0"].map(|clue| rules.parse_clue(clue).unwrap());
    assert_eq!(Position::new(rules, &clues).unwrap().explain(&monitor), Err(Error::NoCodeFits));
    monitor.cancel();
    assert_eq!(Position::new(rules, &clues[..1]).unwrap().explain(&monitor), Err(Error::Cancelled));
}
