//! Signals, job control and terminals that close.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};

use common::{Home, pty};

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
