//! Signals, job control and terminals that close.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};

use common::Home;
use common::pty::{self, Terminal};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;

/// Makes a move, closes the terminal, and expects status 0 and a game to resume.
fn close_after_a_move(line: &str, steps: [(&str, &str); 2]) {
    let home = Home::new();
    let (master, mut child) = pty::launch(pty::shell(line), &home.data(), (80, 24), "xterm");
    let (mut output, mut keys) =
        (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
    let (mut parser, mut buffer) = (vt100::Parser::default(), [0; 8192]);
    for (awaited, typed) in steps {
        while !parser.screen().contents().contains(awaited) {
            let length = output.read(&mut buffer).unwrap();
            assert!(length > 0, "no {awaited:?} in\n{}", parser.screen().contents());
            parser.process(&buffer[..length]);
        }
        keys.write_all(typed.as_bytes()).unwrap();
    }
    drop((master, output, keys));
    assert_eq!(child.wait().unwrap().exit_code(), 0, "{line}");
    home.run("resume", "4334").says(0, "Guess 2: 4334");
}

#[test]
fn the_board_saves_and_ends_quietly_when_its_terminal_closes() {
    for line in ["exec $0 tui --seed 1", "trap '' HUP; $0 tui --seed 1; exit $?"] {
        close_after_a_move(line, [("Play the computer", "\r1122\r"), ("Guesses left 9", "")]);
    }
}

#[test]
fn no_signal_cuts_short_a_board_that_is_ending() {
    let home = Home::new();
    let mut terminal = Terminal::shell("exec $0 tui --seed 1", &home.data());
    terminal.wait_for("Play the computer").send("\r1122\r").wait_for("Guesses left 9");
    let board = Pid::from_raw(terminal.process_id().cast_signed());
    while !terminal.has_ended() {
        kill(board, Signal::SIGHUP).unwrap();
        std::thread::yield_now();
    }
    assert!(terminal.finish().success());
    assert!(terminal.screen().contents().contains("mastermind resume 1"));
}

#[test]
fn the_console_ends_quietly_when_its_terminal_closes_without_a_signal() {
    let line = "trap '' HUP; $0 --vs computer --seed 1; exit $?";
    close_after_a_move(line, [("(10 left)", "1122\r"), ("(9 left)", "")]);
}

fn signal(terminal: &mut Terminal, signal: Signal) -> &mut Terminal {
    killpg(Pid::from_raw(terminal.foreground()), signal).unwrap();
    terminal
}

#[test]
fn the_console_outlives_ignored_signals_and_a_ctrl_z_with_no_shell_above() {
    let home = Home::new();
    let line = "trap '' INT TERM HUP QUIT; exec $0 --vs computer --threads 2";
    let mut terminal = Terminal::shell(line, &home.data());
    terminal.wait_for("(10 left)");
    for each in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGTSTP]
    {
        signal(&mut terminal, each);
    }
    terminal.send("1122\r").wait_for("Guess 1").wait_until(|terminal| !terminal.is_cooked());
    terminal.send("quit\r");
    assert!(terminal.finish().success() && terminal.is_cooked());
}

/// Each front end, and what it shows once it waits for a key.
const FRONT_ENDS: [(&str, &str); 2] =
    [("--vs computer", "(10 left)"), ("tui", "Play the computer")];

/// Stops the program under a shell with job control, which then runs `next`.
fn stopped(home: &Home, (arguments, ready): (&str, &str), stop: Signal, next: &str) -> Terminal {
    let line = format!("set -m; $0 {arguments}; echo suspended; {next}");
    let mut terminal = Terminal::shell(&line, &home.data());
    signal(terminal.wait_for(ready), stop).wait_for("suspended");
    terminal
}

#[test]
fn a_stopped_program_restores_the_terminal_and_can_be_killed() {
    for front_end in FRONT_ENDS {
        let home = Home::new();
        let next = "read go; kill %1; fg; echo status $?";
        let mut terminal = stopped(&home, front_end, Signal::SIGTSTP, next);
        assert!(terminal.is_cooked() && !terminal.screen().alternate_screen());
        terminal.send("\r").wait_for("status 143");
        assert!(terminal.is_cooked() && !terminal.screen().alternate_screen());
    }
}

#[test]
fn the_terminal_is_set_up_again_after_fg() {
    for front_end @ (arguments, ready) in FRONT_ENDS {
        for (stop, next) in [
            (Signal::SIGTSTP, "read go; fg"),
            (Signal::SIGTSTP, "bg; wait; read go; fg"),
            (Signal::SIGSTOP, "stty sane; read go; fg"),
        ] {
            let home = Home::new();
            let mut terminal = stopped(&home, front_end, stop, next);
            terminal.wait_until(Terminal::is_cooked).send("\r");
            terminal.wait_until(|terminal| !terminal.is_cooked());
            if arguments == "tui" {
                terminal.wait_until(|terminal| terminal.screen().alternate_screen());
                terminal.wait_for(ready).send("q");
            } else {
                terminal.send("quit\r");
            }
            assert!(terminal.finish().success() && terminal.is_cooked(), "{arguments}: {next}");
        }
    }
}

#[test]
fn a_job_that_can_never_have_the_terminal_ends() {
    let home = Home::new();
    let line = "set -m; (trap '' TTIN; exec $0) & wait $!; echo status $?";
    Terminal::shell(line, &home.data()).wait_for("End of input").wait_for("status 0");
}

#[test]
fn without_threads_the_console_plays_and_the_board_says_why_not() {
    let home = Home::new();
    // No thread can have a stack this large.
    let line = "export RUST_MIN_STACK=1000000000000000000; $0 tui; exec $0 --vs computer";
    let mut terminal = Terminal::shell(line, &home.data());
    terminal.wait_for("Error: cannot start").wait_for("(10 left)").send("1122\r");
    terminal.wait_for("Guess 1").send("\x03");
    assert!(!terminal.finish().success());
}

#[test]
fn ctrl_z_suspends_the_board_and_fg_brings_its_game_back() {
    let home = Home::new();
    let line = "set -m; $0 tui; echo suspended; read go; fg";
    let mut terminal = Terminal::shell(line, &home.data());
    terminal.wait_for("Play the computer").send("\r1122\r").wait_for("Guesses left 9");
    terminal.send("\x1a").wait_for("suspended");
    assert!(terminal.is_cooked() && !terminal.screen().alternate_screen());
    terminal.send("\r").wait_for("Guesses left 9").send("q");
    assert!(terminal.finish().success());
}
