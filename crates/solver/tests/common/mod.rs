#![allow(dead_code, reason = "each test file uses its own part")]

pub mod exhaustive;

use std::collections::BTreeMap;

use mastermind_core::{Clue, Code, Dice, Feedback, Rules};

pub fn board(pegs: usize, colors: usize) -> Rules {
    Rules::default().edit().board(pegs, colors).guesses(99).build().unwrap()
}

/// `rules`, also without repeats where that is possible, and each of those under hard rules.
pub fn variants(rules: Rules) -> Vec<Rules> {
    let switches = [(true, false), (false, false), (true, true), (false, true)];
    switches
        .iter()
        .filter_map(|&(repeats, hard)| rules.edit().repeats(repeats).hard(hard).build().ok())
        .collect()
}

pub fn rows(rules: Rules, secret: &str, guesses: &str) -> Vec<Clue> {
    let code = |text| rules.parse_code(text).unwrap();
    guesses.split_whitespace().map(|guess| Clue::scored(code(secret), code(guess))).collect()
}

pub fn random_rows(rules: Rules, count: u64, dice: &mut Dice) -> Vec<Clue> {
    let secret = rules.draw(dice);
    let rows = (0..count).map(|_| Clue::scored(secret, rules.draw(dice)));
    rows.filter(|row| !row.is_win()).collect()
}

pub fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|&code| clues.iter().all(|clue| clue.fits(code))).collect()
}

pub fn parts(set: &[Code], guess: Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in set.iter() {
        parts.entry(secret.score(guess)).or_default().push(secret);
    }
    parts
}

pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
