//! The database file is whole however the program ends, and a backup brings its games back.
#![cfg(unix)]

mod common;

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command};

use common::pty::Terminal;
use common::{Home, PROGRAM, exchange, finish};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// The first guess of each game, or nothing before its first move. The oldest game comes first.
fn openings(home: &Home) -> Vec<String> {
    let history = home.json("history --all");
    let games = history.as_array().unwrap().iter().rev();
    games.map(|game| game["moves"][0]["guess"].as_str().unwrap_or_default().into()).collect()
}

/// The openings in a copy of `games.db` that is made without its log.
fn openings_in_the_file(home: &Home) -> Vec<String> {
    let copy = Home::new();
    fs::create_dir(copy.data()).unwrap();
    fs::copy(home.data().join("games.db"), copy.data().join("games.db")).unwrap();
    openings(&copy)
}

/// A console game in a pipe, which has stored `guess` and waits for the next.
fn playing(home: &Home, guess: &str) -> Child {
    let mut child = home.spawn("--save --vs computer --seed 1");
    exchange(&mut child, guess, "Guess 1");
    child
}

fn send(process: u32, signal: Signal) {
    kill(Pid::from_raw(process.cast_signed()), signal).unwrap();
}

fn end_by(mut child: Child, signal: Signal) {
    // Waiting would close the input, which ends a game too.
    let _input = child.stdin.take();
    send(child.id(), signal);
    assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
}

#[test]
fn the_file_is_whole_after_a_signal_in_a_pipe() {
    use Signal::*;

    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGTERM, SIGALRM, SIGXCPU, SIGUSR1] {
        let home = Home::new();
        end_by(playing(&home, "1122"), signal);
        assert_eq!(openings_in_the_file(&home), ["1122"], "{signal}");
    }
}

#[test]
fn the_file_is_whole_after_ctrl_c_or_a_signal_on_a_terminal() {
    for (arguments, ready, keys, played) in [
        ("--vs computer --seed 1", "(10 left)", "1122\r", "(9 left)"),
        ("tui --seed 1", "Play the computer", "\r1122\r", "Guesses left 9"),
    ] {
        for signal in [None, Some(Signal::SIGHUP), Some(Signal::SIGTERM)] {
            let home = Home::new();
            let mut terminal = Terminal::start(arguments, &home.data(), (80, 24), "xterm");
            terminal.wait_for(ready).send(keys).wait_for(played);
            match signal {
                Some(signal) => send(terminal.process_id(), signal),
                None => _ = terminal.send("\x03"),
            }
            terminal.finish();
            assert_eq!(openings_in_the_file(&home), ["1122"], "{arguments}: {signal:?}");
        }
    }
}

#[test]
fn the_file_is_whole_after_a_stopped_game_is_killed() {
    let home = Home::new();
    let line = "set -m; $0 --vs computer --seed 1; kill -KILL %1; echo killed";
    let mut terminal = Terminal::shell(line, &home.data());
    terminal.wait_for("(10 left)").send("1122\r").wait_for("(9 left)");
    terminal.send("\x1a").wait_for("killed");
    assert_eq!(openings_in_the_file(&home), ["1122"]);
}

#[test]
fn a_script_that_is_interrupted_in_full_flow_leaves_nothing_in_the_log() {
    let home = Home::new();
    let mut child = home.spawn("--save --vs human");
    exchange(&mut child, "1234\n1234", "Guess 1");
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::spawn(move || while input.write_all(b"y\n1234\n1234\n").is_ok() {});
    std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    while openings(&home).len() < 20 {}
    end_by(child, Signal::SIGINT);
    assert_eq!(openings_in_the_file(&home).len(), openings(&home).len());
}

#[test]
fn a_copy_that_ends_leaves_its_games_in_the_file_while_another_plays_on() {
    let home = Home::new();
    let other = playing(&home, "1111");
    finish(playing(&home, "2222"), "quit").says(0, "resume 2");
    assert_eq!(openings_in_the_file(&home), ["1111", "2222"]);
    end_by(playing(&home, "3333"), Signal::SIGINT);
    assert_eq!(openings_in_the_file(&home), ["1111", "2222", "3333"]);
    assert_eq!(finish(other, "4334 n").says(0, "You win").err, "");
}

#[test]
fn a_command_that_only_reads_folds_in_the_log_of_a_killed_game() {
    let home = Home::new();
    end_by(playing(&home, "1122"), Signal::SIGKILL);
    assert!(openings_in_the_file(&home).is_empty());
    assert_eq!(openings(&home), ["1122"]);
    assert_eq!(openings_in_the_file(&home), ["1122"]);
}

#[test]
fn a_file_that_is_refused_is_left_as_it_was_with_its_log() {
    let home = Home::new();
    let game = playing(&home, "1122");
    let database = rusqlite::Connection::open(home.data().join("games.db")).unwrap();
    database.execute_batch("PRAGMA user_version = 99").unwrap();
    drop(database);
    end_by(game, Signal::SIGKILL);
    let files =
        || ["games.db", "games.db-wal"].map(|name| fs::read(home.data().join(name)).unwrap());
    let before = files();
    home.run("history", "").says(1, "newer release");
    assert!(files() == before);
}

/// The manual's commands to back up and to restore, first by an export and then by a copy.
fn commands_of_the_manual() -> [&'static str; 4] {
    let section = include_str!("../docs/data.md").split("### Backing up").nth(1).unwrap();
    let blocks = section.split("\n#").next().unwrap().split("```sh\n").skip(1);
    Vec::from_iter(blocks.map(|block| block.split("```").next().unwrap())).try_into().unwrap()
}

fn run_in_shell(home: &Home, commands: &str) {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-ec", commands]).current_dir(home.0.path());
    shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    let output =
        shell.env("MASTERMIND_DATA_DIR", home.data()).env("folder", home.data()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{commands}: {output:?}");
}

#[test]
fn the_manuals_export_comes_back_beside_the_log_of_a_killed_game() {
    let (home, [back_up, restore, ..]) = (Home::new(), commands_of_the_manual());
    end_by(playing(&home, "1111"), Signal::SIGKILL);
    let running = playing(&home, "2222");
    run_in_shell(&home, back_up);
    end_by(running, Signal::SIGKILL);

    fs::remove_dir_all(home.data()).unwrap();
    end_by(playing(&home, "3333"), Signal::SIGKILL);
    run_in_shell(&home, restore);
    let mut restored = openings(&home);
    restored.sort();
    assert_eq!(restored, ["1111", "2222", "3333"]);
}

#[test]
fn the_manuals_copy_comes_back_whatever_logs_lie_about() {
    let [.., back_up, restore] = commands_of_the_manual();
    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        let home = Home::new();
        end_by(playing(&home, "1111"), signal);
        run_in_shell(&home, back_up);
        end_by(playing(&home, "2222"), Signal::SIGKILL);
        run_in_shell(&home, restore);
        assert_eq!(openings(&home), ["1111"], "{signal}");
        assert_eq!(home.run("--save --seed 1", "y 4334 n").says(0, "You win").err, "");
    }
}

#[test]
fn the_advice_on_a_damaged_file_names_its_log() {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    fs::write(home.data().join("games.db"), "junk".repeat(999)).unwrap();
    home.run("history", "").says(1, "move it away together with any games.db-wal");
}
