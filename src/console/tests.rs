//! Transcripts of whole dialogs, and scripts in every form that people save them in.

use std::io::Read;

use mastermind_core::{Match, Preset, Rules};
use mastermind_play::env::{Env, Settings};
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::Hardness;
use mastermind_play::modes::{PlainMode, adversary, computer, friend};
use mastermind_play::storage::MemoryStorage;
use mastermind_play::table::{Action, Start, Table};
use mastermind_solver::{Difficulty, Method, Monitor};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dialog::Flow;
use super::{Console, Dialog, Look};
use crate::host::SystemClock;

const SAMPLE: &str = include_str!("../../tests/cases/sample-game.txt");

fn transcript(script: impl Read, talk: impl FnOnce(&mut Console<'_, '_>) -> Flow) -> String {
    let mut out = Vec::new();
    let env =
        &mut Env::new(SystemClock::default(), MemoryStorage::default(), Settings::default(), 1, 1);
    let dialog = Dialog::scripted(script, &mut out, Look::PLAIN);
    dialog.run(|dialog| talk(&mut Console::new(dialog, env))).unwrap();
    String::from_utf8(out).unwrap()
}

fn game(rules: Rules, mode: Option<&'static PlainMode>, script: impl Read) -> String {
    transcript(script, |console| {
        console.mode = mode;
        console.console_game(rules, None)
    })
}

fn at_table(start: Start, script: impl Read) -> String {
    transcript(script, |console| {
        let mut table = Table::start(start, Rules::default(), console.env).unwrap();
        if let Some(job) = table.job() {
            table.update(Action::Done(job.run(&Monitor::default())?), console.env)?;
        }
        let name = if table.series().is_some() { "match" } else { "puzzle" };
        console.sit_down(&mut table, name)
    })
}

fn cracked(method: Method, script: impl Read) -> String {
    transcript(script, |console| {
        let start = Start::Crack { plan: Some(method.into()), asks_secret: false };
        let mut table = Table::start(start, Rules::default(), console.env).unwrap();
        console.score_guesses(&mut table)
    })
}

fn classic(script: impl AsRef<[u8]>) -> String {
    game(Rules::default(), None, script.as_ref())
}

/// A script with one line for each of `words`. An underscore stands for a space.
fn script(words: &str) -> impl Read {
    std::io::Cursor::new(words.replace(' ', "\n").replace('_', " "))
}

fn starting<'a>(transcript: &'a str, start: &str) -> Vec<&'a str> {
    transcript.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn the_sample_game_plays_as_traced() {
    let played = classic(SAMPLE);
    assert_eq!(starting(&played, "Error:").len(), 12);
    assert_eq!(starting(&played, "Guess ").len(), 6);
    assert!(!played[..played.find("Guess 5").unwrap()].contains("1123"));
    insta::assert_snapshot!(played);
}

#[test]
fn odin_is_lost_on_the_last_row_and_then_given_up() {
    let rules = Preset::Odin.rules().edit().guesses(2).build().unwrap();
    insta::assert_snapshot!(game(
        rules,
        None,
        script("y blue_blue_green_green help board ooyp Y n rrrr 0 N")
    ));
}

#[test]
fn hard_bulls_refuses_repeats_and_contradictions_at_no_cost() {
    let rules = Preset::Bulls.rules().edit().hard(true).guesses(2).build().unwrap();
    insta::assert_snapshot!(game(
        rules,
        Some(&friend::MODE),
        script("0012 0123 1134 1234 5678 0123 n")
    ));
}

#[test]
fn the_coach_judges_each_guess_and_hints_grow() {
    insta::assert_snapshot!(transcript(script("1122 hint hint 1111 4334 n"), |console| {
        (console.env.preferences.coach, console.mode) = (true, Some(&computer::MODE));
        console.console_game(Rules::default(), None)
    }));
}

#[test]
fn the_adversary_ends_with_a_code_that_fits() {
    insta::assert_snapshot!(game(
        Rules::default(),
        Some(&adversary::MODE),
        script("1122 3344 0 n")
    ));
}

#[test]
fn a_match_swaps_roles_and_keeps_score() {
    let (length, computer) = (Match::new(2).unwrap(), Some(Skill::Perfect));
    let start = Start::Match { length, computer, seed: Some(1) };
    insta::assert_snapshot!(at_table(start, script("1122 4334 99 3632")));
}

#[test]
fn a_puzzle_names_the_row_that_a_wrong_answer_contradicts() {
    let start = Start::Puzzle(Hardness::Level(Difficulty::Medium));
    insta::assert_snapshot!(at_table(start, script("1111 hint hint hint 4334")));
}

#[test]
fn crack_finds_and_corrects_a_wrong_answer() {
    let answers =
        script("undo 3_1 b 1111=0,1 6666=1,0 undo 01 bww none 1_1 3632 fix_9_1,1 fix_4_1,1 bbbb");
    insta::assert_snapshot!(cracked(Method::Minimax, answers));
}

#[test]
fn a_repeated_row_is_played_with_a_remark() {
    let played = classic("y\n1122\n1122\n");
    let remark =
        "Guess 2: 1122  Black: 0  White: 0\nThat is row 1 again, so it tells nothing new.\n";
    assert!(played.contains(&format!("{remark}Your guess (8 left)")), "{played}");
}

/// Hands out one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_way_of_saving_a_script_plays_the_same() {
    let crlf = SAMPLE.replace('\n', "\r\n");
    let wide = |symbol: char| {
        if symbol.is_ascii_alphanumeric() {
            char::from_u32(symbol as u32 + 0xfee0).unwrap()
        } else {
            symbol
        }
    };
    let utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let variants: [Vec<u8>; 11] = [
        crlf.clone().into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{feff}{SAMPLE}").into(),
        SAMPLE.replace('\n', " \t\u{a0}\n").into(),
        SAMPLE.chars().map(wide).collect::<String>().into(),
        SAMPLE.trim_end().into(),
        format!("{}\x1a", SAMPLE.trim_end()).into(),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_be_bytes),
        utf16(&crlf, u16::to_le_bytes),
        utf16(&crlf, u16::to_be_bytes),
    ];
    let clean = classic(SAMPLE);
    for variant in variants {
        assert_eq!(classic(&variant), clean);
        assert_eq!(game(Rules::default(), None, Trickle(&variant)), clean);
    }
    let spaced = classic(SAMPLE.replace('\n', "\n\n"));
    for start in ["Error:", "Guess ", "You win"] {
        assert_eq!(starting(&spaced, start), starting(&clean, start));
    }
}

#[test]
fn undecodable_and_hostile_lines_are_refused_harmlessly() {
    let played = classic(b"y\n\xff\xfe12\n\x1b[2J\x07\n1111\n");
    assert_eq!(starting(&played, "Error:").len(), 2);
    assert!(played.contains("not valid UTF-8") && played.contains("Guess 1: 1111"));
    assert!(!played.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
}

#[test]
fn an_endless_line_ends_the_run() {
    for byte in [b'1', 0, 0xff] {
        let mut out = Vec::new();
        let dialog = Dialog::scripted(std::io::repeat(byte), &mut out, Look::PLAIN);
        let error = dialog.run(|dialog| dialog.ask("?").map(drop)).unwrap_err();
        assert!(error.to_string().contains("too long"));
    }
}

#[test]
fn the_input_may_end_at_every_prompt() {
    let lines: Vec<_> = SAMPLE.lines().collect();
    for length in 0..lines.len() {
        assert!(classic(lines[..length].join("\n")).ends_with("\nEnd of input. Goodbye.\n"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_input_ends_in_a_farewell(
        lines in prop::collection::vec(prop_oneof![
            "[yn0]|[0-7]{3,5}|board|undo|fix [0-3] [0-4]{2}|[0-4] [0-4]|[1-6]{4}=[0-2],[0-2]".prop_map(String::into_bytes),
            prop::collection::vec(any::<u8>(), 0..8),
        ], 0..40),
    ) {
        let input = lines.join(&b'\n');
        for played in [classic(&input), cracked(Method::Parts, &input[..])] {
            let last = played.lines().last().unwrap();
            prop_assert!(["Goodbye", "Thanks", "broken in"].iter().any(|end| last.contains(end)), "{last}");
            prop_assert!(!played.contains('\x1b'));
        }
    }
}
