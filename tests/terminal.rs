//! Both front ends in a real pseudo-terminal.
#![cfg(unix)]

mod common;

use common::pty::Terminal;
use common::{Home, SAMPLE};

fn start(home: &Home, arguments: &str) -> Terminal {
    Terminal::start(arguments, &home.data(), (80, 24), "xterm-256color")
}

fn signal(terminal: &Terminal, name: &str) {
    let command = format!("kill -{name} {}", terminal.process_id());
    assert!(std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

#[test]
fn the_pasted_sample_plays_to_its_end_and_shows_no_secret() {
    let home = Home::new();
    let mut terminal = Terminal::start("--color never", &home.data(), (200, 80), "xterm");
    terminal.wait_for("(y/n)").send(&SAMPLE.replace('\n', "\r"));
    assert!(terminal.finish().success() && terminal.is_cooked());

    let screen = terminal.screen().contents();
    assert_eq!(screen.matches("Error:").count(), 12, "{screen}");
    assert!(
        screen.contains("Guess 6: 1123  Black: 4  White: 0  ● ● ● ●") && screen.contains("Thanks")
    );
    let seen = String::from_utf8_lossy(&terminal.seen);
    let before_the_win = &seen[..seen.find("Guess 5").unwrap()];
    assert!(["1123", "1237", "578"].iter().all(|secret| !before_the_win.contains(secret)));
    assert_eq!(home.json("history")[0]["outcome"], "won", "a terminal records by default");
}

#[test]
fn echo_comes_back_after_ctrl_c_in_the_hidden_entry() {
    let home = Home::new();
    let mut terminal = start(&home, "--vs human");
    terminal.wait_for("hidden").send("12").wait_for("**");
    assert!(!terminal.is_cooked());
    terminal.send("\x03");
    assert!(!terminal.finish().success() && terminal.is_cooked());
}

#[test]
fn editing_keys_work_and_arrow_keys_do_nothing() {
    let home = Home::new();
    let mut terminal = start(&home, "--vs computer --seed 1");
    terminal.wait_for("Your guess").send("junk\x15red\tblü\x17bluu\x7fe\x1b[D\x1bOA 11\r");
    terminal.wait_for("left): red blue 11").wait_for("Guess 1: 5111");
}

#[test]
fn ctrl_d_says_how_to_resume() {
    let home = Home::new();
    let mut terminal = start(&home, "--vs computer --seed 1");
    terminal.wait_for("Your guess").send("1122\r\x04").wait_for("mastermind resume 1");
    assert!(terminal.finish().success());
}

fn assert_restored(terminal: &mut Terminal) {
    assert!(terminal.finish().success() && terminal.is_cooked());
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn a_whole_game_on_the_full_screen_board() {
    let home = Home::new();
    let mut terminal = start(&home, "tui --seed 1");
    terminal.wait_for("Play the computer").send("\r1122\r").wait_for("Guesses left 9");
    terminal.resize(40, 10).wait_for("too small").resize(100, 40).wait_for("Guesses left 9");
    terminal
        .send("\x1b[200~pink orange orange pink\x1b[201~\r")
        .wait_for("You win")
        .wait_for("Skill: 97")
        .send("q");
    assert_restored(&mut terminal);
    assert_eq!(home.json("stats")["distribution"], serde_json::json!([0, 1]));
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal_and_keep_the_game() {
    for leave in [
        |terminal: &mut Terminal| _ = terminal.send("\x03"),
        |terminal: &mut Terminal| signal(terminal, "TERM"),
    ] {
        let home = Home::new();
        let mut terminal = start(&home, "tui --seed 1");
        leave(terminal.wait_for("Play the computer").send("\r1122\r").wait_for("Guesses left 9"));
        assert_restored(&mut terminal);
        home.run("resume", "4334").says(0, "Guess 2: 4334");
    }
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut terminal = start(&home, "tui");
    terminal.wait_for("Play the computer").send(&format!("{}\r", "z".repeat(1100)));
    terminal.wait_for("Guesses left");
}

#[test]
fn help_follows_the_color_flag() {
    let home = Home::new();
    for (arguments, is_colored) in [
        ("--help", true),
        ("--color never --help", false),
        ("solve -h --color=never", false),
        ("--color never help tui", false),
    ] {
        let mut terminal = start(&home, arguments);
        assert!(terminal.finish().success());
        assert_eq!(terminal.seen.contains(&0x1b), is_colored, "{arguments}");
    }
    home.run("--color always --help", "").says(0, "\x1b[");
}

#[test]
fn messages_wrap_at_words_on_a_terminal_and_stay_whole_in_a_pipe() {
    let home = Home::new();
    for (arguments, script) in
        [("--vs computer --coach --seed 1", "help 1122 1111 9 quit "), ("solve 1=9", "")]
    {
        let mut terminal = Terminal::start(arguments, &home.data(), (34, 200), "xterm");
        if !script.is_empty() {
            terminal.wait_for("left)").send(&script.replace(' ', "\r"));
        }
        terminal.finish();
        let screen = terminal.screen();
        assert!((0..200).all(|row| !screen.row_wrapped(row)), "{}", screen.contents());
    }
    let piped = home.run("--vs computer --coach --seed 1", "1122 1111");
    assert!(piped.out.lines().any(|line| line.starts_with("  ") && line.len() > 100), "{piped:?}");
}

#[test]
fn a_sixteen_color_terminal_gets_no_other_colors() {
    let home = Home::new();
    let mut terminal = Terminal::start("tui", &home.data(), (80, 24), "xterm");
    terminal.wait_for("Play the computer").send("\r").wait_for("Esc");
    let seen = String::from_utf8_lossy(&terminal.seen);
    assert!(seen.contains("44m") && !seen.contains("8;5;") && !seen.contains("8;2;"));
}

#[test]
fn sixteen_colors_mix_orange_and_have_no_pale_labels() {
    let home = Home::new();
    let mut terminal = Terminal::start("tui --seed 1", &home.data(), (80, 24), "xterm");
    terminal.wait_for("Play the computer").send("\r4334\r").wait_for("You win").wait_for("▒3▒");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    for cell in cells.filter_map(|(row, column)| terminal.screen().cell(row, column)) {
        let is_pale = matches!(cell.fgcolor(), vt100::Color::Idx(2 | 3 | 6 | 10 | 11 | 14));
        let is_label = cell.contents().contains(char::is_alphanumeric);
        assert!(!(is_pale && is_label && cell.bgcolor() == vt100::Color::Default), "{cell:?}");
    }
}

#[test]
fn an_interrupted_proof_reports_its_best_total_as_unproven() {
    let home = Home::new();
    let mut terminal = start(&home, "strategy --method optimal --board 5x7");
    terminal.wait_for("may take hours").wait_for("best total so far");
    terminal.wait_for("lower bound: 78873, first guesses done: 0 of 7").send("\x03");
    assert!(terminal.finish().success());
    assert!(terminal.screen().contents().contains("(unproven"));
}

#[test]
fn an_interrupted_crack_plays_its_best_guess_so_far_and_goes_on() {
    let home = Home::new();
    let mut terminal = start(&home, "crack --method optimal --board 5x7");
    terminal.wait_for("best total so far").send("\x03").wait_for("not proven best");
    terminal.wait_for("Feedback for").send("1 1\r").wait_for("Guess 1:").send("undo\r");
    terminal
        .wait_for("taken back")
        .wait_until(|terminal| terminal.screen().contents().matches("Feedback for").count() == 3);
    terminal.send("\x03");
    assert!(!terminal.finish().success() && terminal.is_cooked());
}
