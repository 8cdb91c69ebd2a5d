//! The chance to win within the rows left, against trying every guess.

mod common;

use std::cell::OnceCell;
use std::collections::HashMap;

use common::*;
use mastermind_core::{Clue, Code, Dice, Rules};
use mastermind_solver::{Judgment, Monitor, Position, Verdict};

/// Tries every guess on every set. A code is given by its index in `codes`.
struct BruteForce {
    rules: Rules,
    codes: Vec<Code>,
    /// For each secret, its answer to each guess. Most tests need only a few secrets.
    answers: Vec<OnceCell<Vec<u8>>>,
    known: HashMap<(Vec<usize>, usize), usize>,
}

impl BruteForce {
    fn new(rules: Rules) -> Self {
        let codes: Vec<_> = rules.codes().collect();
        Self { rules, answers: vec![OnceCell::new(); codes.len()], codes, known: HashMap::new() }
    }

    fn answer(&self, secret: usize, guess: usize) -> u8 {
        let answer = |&guess: &Code| {
            let feedback = self.codes[secret].score(guess);
            (feedback.black() * (self.rules.pegs() + 1) + feedback.white()) as u8
        };
        self.answers[secret].get_or_init(|| self.codes.iter().map(answer).collect())[guess]
    }

    fn place(&self, code: Code) -> usize {
        self.codes.binary_search(&code).unwrap()
    }

    fn set(&self, rows: &[Clue]) -> Vec<usize> {
        fitting(self.rules, rows).into_iter().map(|code| self.place(code)).collect()
    }

    fn most(&mut self, set: &[usize], rows: usize) -> usize {
        if rows <= 1 || set.len() <= 1 {
            return rows.min(set.len()).min(1);
        }
        if let Some(&known) = self.known.get(&(set.to_vec(), rows)) {
            return known;
        }
        let guesses =
            if self.rules.hard() { set.to_vec() } else { (0..self.codes.len()).collect() };
        let mut most = 0;
        for guess in guesses {
            most = most.max(self.after(set, guess, rows));
            if most == set.len() {
                break;
            }
        }
        self.known.insert((set.to_vec(), rows), most);
        most
    }

    fn after(&mut self, set: &[usize], guess: usize, rows: usize) -> usize {
        let answer = |secret| self.answer(secret, guess);
        if rows == 2 {
            return set.iter().fold(0u64, |seen, &code| seen | 1 << answer(code)).count_ones()
                as usize;
        }
        let mut sorted = set.to_vec();
        sorted.sort_by_key(|&code| answer(code));
        let parts: Vec<_> = sorted.chunk_by(|&a, &b| answer(a) == answer(b)).collect();
        parts.iter().map(|part| if **part == [guess] { 1 } else { self.most(part, rows - 1) }).sum()
    }
}

fn with_rows_left(rules: Rules, rows: &[Clue], left: usize) -> Rules {
    rules.edit().guesses(rows.len() + left).build().unwrap()
}

/// Checks the advice, the ranking and a review. Says whether the advice was proven and the surest.
fn check(brute: &mut BruteForce, rows: &[Clue], left: usize, dice: &mut Dice) -> (bool, bool) {
    let (rules, monitor) = (with_rows_left(brute.rules, rows, left), &Monitor::default());
    let (position, set) = (Position::new(rules, rows).unwrap(), brute.set(rows));
    let most = brute.most(&set, left);
    let mut is_surest = |guess: Code| brute.after(&set, brute.place(guess), left) == most;
    let context = format!("{rules} {rows:?}");

    let advice = position.advise(None, monitor).unwrap();
    assert!(is_surest(advice.guess()) || !advice.is_exact(), "{context}");
    let played = position.draw(dice).unwrap();
    let analysis = position.analyze(3, &[played], monitor).unwrap();
    assert_eq!(analysis.advice(), advice);
    for rating in analysis.best().iter().chain(analysis.tried()) {
        if rating.is_exact() && rating.verdict() == Verdict::Best {
            assert!(is_surest(rating.partition().guess()), "{context}");
        }
    }
    let game = [rows, &[Clue::scored(position.draw(dice).unwrap(), played)]].concat();
    let judgment = Judgment::of_last(rules, &game, monitor).unwrap().unwrap();
    assert!(is_surest(judgment.best()) || !judgment.is_exact(), "{context}");
    (advice.is_exact(), is_surest(advice.guess()))
}

#[test]
fn advice_rankings_and_reviews_keep_the_best_chance_with_few_rows_left() {
    let dice = &mut Dice::from_seed(1);
    for (rules, played, most_left) in [
        (board(2, 10), 0..2, 4),
        (board(3, 6), 1..3, 4),
        (board(4, 5), 1..3, 3),
        (board(5, 4), 1..3, 3),
    ] {
        for rules in variants(rules) {
            let brute = &mut BruteForce::new(rules);
            for (played, left) in played.clone().flat_map(|n| (1..=most_left).map(move |m| (n, m)))
            {
                let rows = random_rows(rules, played, dice);
                assert_eq!(
                    check(brute, &rows, left, dice),
                    (true, true),
                    "{rules} {rows:?} {left}"
                );
            }
        }
    }
}

#[test]
fn the_surest_guess_comes_before_the_lowest_average_on_5x6() {
    let rules = board(5, 6);
    let rows = ["36635=0,2", "34245=1,3"].map(|clue| rules.parse_clue(clue).unwrap());
    let position = Position::new(with_rows_left(rules, &rows, 3), &rows).unwrap();
    let advice = position.advise(None, &Monitor::default()).unwrap();
    let brute = &mut BruteForce::new(rules);
    let set = brute.set(&rows);
    let mut wins = |guess| brute.after(&set, brute.place(guess), 3);
    let quickest = rules.parse_code("15342").unwrap();
    assert_eq!((set.len(), wins(quickest), wins(advice.guess())), (107, 91, 94));
    assert!(advice.is_exact());
}

#[test]
fn a_guess_whose_chance_is_out_of_reach_is_not_called_proven() {
    let rules = mastermind_core::Preset::Bulls.rules();
    let advice = |left| {
        let position = Position::new(with_rows_left(rules, &[], left), &[]).unwrap();
        position.advise(None, &Monitor::default()).unwrap()
    };
    assert!(advice(10).is_exact() && !advice(5).is_exact());
}

#[test]
#[ignore = "slow"]
fn on_5x6_no_proof_with_three_rows_left_is_false() {
    let (rules, dice) = (board(5, 6), &mut Dice::from_seed(1));
    let brute = &mut BruteForce::new(rules);
    let mut results = Vec::new();
    while results.len() < 12 {
        let rows = random_rows(rules, 2, dice);
        if (60..130).contains(&brute.set(&rows).len()) {
            results.push(check(brute, &rows, 3, dice));
            brute.known.clear();
        }
    }
    println!("proven, and the surest: {results:?}");
    assert!(results.iter().any(|(is_proven, _)| *is_proven));
}
