//! Work that a player waits for, as the slowest of many cases, and the strength of the default play.

use std::time::{Duration, Instant};

use mastermind_coach::analysis::AnalysisRequest;
use mastermind_coach::review::Review;
use mastermind_coach::steps;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Dice, Preset, Rules};
use mastermind_solver::{Difficulty, Monitor, Position, Puzzle};

use crate::process::{mastermind, once, show};

fn board(pegs: usize, colors: usize) -> Rules {
    Rules::default().edit().board(pegs, colors).build().unwrap()
}

fn advise(rules: Rules, rows: &[Clue]) -> Code {
    Position::new(rules, rows).unwrap().advise(None, &Monitor::default()).unwrap().guess()
}

fn play(secret: Code, mut guess: impl FnMut(&[Clue]) -> Code) -> Vec<Clue> {
    let mut rows: Vec<Clue> = Vec::new();
    while !rows.last().is_some_and(|row| row.is_win()) {
        rows.push(Clue::scored(secret, guess(&rows)));
    }
    rows
}

/// Games as people play them: a few wild guesses, then codes that fit.
fn casual_games(rules: Rules, count: u64) -> Vec<Vec<Clue>> {
    let dice = &mut Dice::from_seed(1);
    let game = |wild: u64| {
        play(rules.draw(dice), |rows| {
            Position::new(rules, if rows.len() as u64 <= wild % 4 { &[] } else { rows })
                .unwrap()
                .draw(dice)
                .unwrap()
        })
    };
    (0..count).map(game).collect()
}

fn slowest<T, R>(name: &str, cases: &[T], work: impl Fn(&T) -> R) {
    let time = |case| {
        let start = Instant::now();
        std::hint::black_box(work(case));
        start.elapsed()
    };
    println!(
        "| {name} | {} | {} |",
        cases.len(),
        show(cases.iter().map(time).max().unwrap_or_default())
    );
}

pub fn timings() {
    println!("\n| Work | Cases | Slowest |\n|---|---|---|");
    every_board();

    let classic = Rules::default();
    let mut positions = vec![Vec::new()];
    for opening in
        ["1111", "1112", "1122", "1123", "1234"].map(|text| classic.parse_code(text).unwrap())
    {
        let mut rows: Vec<_> =
            classic.codes().map(|secret| Clue::scored(secret, opening)).collect();
        rows.sort_by_key(|row| row.feedback());
        rows.dedup();
        positions.extend(rows.into_iter().map(|row| vec![row]));
    }
    positions
        .extend(casual_games(classic, 200).iter().filter_map(|rows| Some(rows.get(..2)?.to_vec())));
    slowest("4x6: a hint, with its exact best move", &positions, |rows| {
        let (position, guess) = (Position::new(classic, rows).unwrap(), advise(classic, rows));
        (position.deductions(), position.worst_case(guess))
    });

    coaching("4x6", classic, 200);
    coaching("5x8", Preset::Super.rules(), 24);
    coaching("Bulls and Cows", Preset::Bulls.rules(), 24);
    for (name, rules, seeds) in [("4x6", classic, 200), ("6x9", board(6, 9), 30)] {
        let cases: Vec<_> = Difficulty::ALL
            .iter()
            .flat_map(|&level| (0..seeds).map(move |seed| (level, seed)))
            .collect();
        slowest(&format!("{name}: making a puzzle"), &cases, |&(level, seed)| {
            Puzzle::new(rules, level, &mut Dice::from_seed(seed))
        });
    }
}

fn coaching(name: &str, rules: Rules, games: u64) {
    let (games, monitor) = (casual_games(rules, games), &Monitor::default());
    let positions: Vec<_> =
        games.iter().flat_map(|rows| (0..rows.len()).map(|count| &rows[..count])).collect();
    slowest(&format!("{name}: what the rows prove, step by step"), &positions, |rows| {
        steps::explain(rules, rows, monitor)
    });
    slowest(&format!("{name}: the five best guesses"), &positions, |rows| {
        AnalysisRequest {
            rules,
            rows: rows.to_vec(),
            codes: 0,
            top: 5,
            tried: Vec::new(),
            names_best: true,
        }
        .answer(monitor)
    });
    slowest(&format!("{name}: a whole review, with its reasons"), &games, |rows| {
        Review::new(rules, rows, Voice::Player, monitor)
    });
}

/// Times `solve` for each move of one game on every board, also without repeats and under hard
/// rules.
fn every_board() {
    let (mut moves, mut slowest, mut largest) = (0, (Duration::ZERO, String::new()), 0);
    let dice = &mut Dice::from_seed(1);
    for (pegs, colors) in (2..=10).flat_map(|pegs| (2..=10).map(move |colors| (pegs, colors))) {
        for flag in ["", "--no-repeats", "--hard"] {
            let Ok(rules) = board(pegs, colors).edit().repeats(flag != "--no-repeats").build()
            else {
                continue;
            };
            play(rules.draw(dice), |rows| {
                let clues: String = rows.iter().map(|row| format!(" {row}")).collect();
                let run = once(&mut mastermind(&format!(
                    "solve --json --board {pegs}x{colors} {flag}{clues}"
                )));
                (moves, largest) = (moves + 1, largest.max(run.peak_bytes));
                slowest = slowest.clone().max((run.time, format!("{pegs}x{colors} {flag}")));
                let answer: serde_json::Value = serde_json::from_str(&run.out).unwrap();
                rules.parse_code(answer["guess"].as_str().unwrap()).unwrap()
            });
        }
    }
    println!(
        "| One move, on every board | {moves} | {} ({}); at most {} MB |",
        show(slowest.0),
        slowest.1.trim(),
        largest / 1_000_000
    );
}

pub fn strength() {
    use rayon::prelude::*;

    println!("\n| Board | Average guesses, 500 secrets of seed 1 | Worst |\n|---|---|---|");
    for (pegs, colors) in [(6, 9), (8, 8)] {
        let (rules, dice) = (board(pegs, colors), &mut Dice::from_seed(1));
        let secrets: Vec<_> = (0..500).map(|_| rules.draw(dice)).collect();
        let lengths: Vec<_> = secrets
            .par_iter()
            .map(|&secret| play(secret, |rows| advise(rules, rows)).len())
            .collect();
        println!(
            "| {pegs}x{colors} | {:.3} | {} |",
            lengths.iter().sum::<usize>() as f64 / 500.0,
            lengths.iter().max().unwrap()
        );
    }
}
