//! The console game, the database and the full-screen board.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use mastermind_core::{Dice, Rules};

use crate::process::{mastermind, medians, once, show};
use crate::pty::Terminal;

/// Writes and opens the input for `games` two-player games, each of four random guesses and the
/// win.
fn script(path: &Path, games: usize) -> File {
    let (mut file, dice) = (BufWriter::new(File::create(path).unwrap()), &mut Dice::from_seed(1));
    let rules = Rules::default();
    for _ in 0..games {
        let secret = rules.draw(dice);
        let guesses =
            std::iter::repeat_with(|| rules.draw(dice)).filter(|guess| *guess != secret).take(4);
        let guesses: String = guesses.map(|guess| format!("{guess}\n")).collect();
        write!(file, "n\n{secret}\n{guesses}{secret}\ny\n").unwrap();
    }
    file.flush().unwrap();
    File::open(path).unwrap()
}

pub fn run() {
    println!("\n| Work | Time | Memory |\n|---|---|---|");
    let folder = tempfile::tempdir().unwrap();
    let (data, input) = (folder.path().join("data"), folder.path().join("script"));
    let with_data = |arguments| {
        let mut command = mastermind(arguments);
        command.env("MASTERMIND_DATA_DIR", &data);
        command
    };
    println!("| Start, first prompt and exit | {} |", medians(&mut [mastermind("")])[0]);
    for games in [10_000, 100_000] {
        println!(
            "| A script of {games} games | {} |",
            once(mastermind("").stdin(script(&input, games)))
        );
    }
    println!(
        "| The same, saving every move | {} |",
        once(with_data("--save").stdin(script(&input, 100_000)))
    );
    println!("| With those stored: the first `stats` | {} |", once(&mut with_data("stats")));
    for (name, arguments) in [
        ("`stats` again", "stats"),
        ("`history`", "history"),
        ("`history --all`", "history --all"),
        ("`history --all --json`", "history --all --json"),
    ] {
        println!("| With those stored: {name} | {} |", medians(&mut [with_data(arguments)])[0]);
    }
    let first_prompt = |_| {
        let start = Instant::now();
        let mut terminal = Terminal::start("--vs computer", &data, (80, 24), "xterm");
        terminal.wait_for("Your guess");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..21).map(first_prompt).collect();
    times.sort();
    println!("| With those stored: first prompt on a terminal | {} | |", show(times[10]));
    board(&data);
}

fn board(data: &Path) {
    let mut terminal =
        Terminal::start("tui --guesses 99 --seed 1", data, (160, 50), "xterm-256color");
    terminal.wait_for("Play the computer").send("\r").wait_for("Guesses left 99");
    let mut times = Vec::new();
    for left in (10..99).rev() {
        // Each row is new, as the board asks before it plays one again. None can be the secret, 4334.
        terminal.send(&format!("{}{}{}", left / 36 + 1, left / 6 % 6 + 1, left % 6 + 1));
        std::thread::sleep(Duration::from_millis(20));
        let start = Instant::now();
        terminal.send("1\r").wait_for(&format!("Guesses left {left}"));
        times.push(start.elapsed());
    }
    times.sort();
    let (median, slowest) = (show(times[44]), show(times[88]));
    println!(
        "| Board at 160x50: a peg and Enter, median and slowest of 89 | {median}, {slowest} | |"
    );

    // Linux counts the nanoseconds that each thread has run.
    let busy = || -> Option<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", terminal.process_id())).ok()?;
        threads
            .map(|thread| {
                fs::read_to_string(thread.ok()?.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<u64>()
                    .ok()
            })
            .sum()
    };
    let before = busy();
    std::thread::sleep(Duration::from_secs(10));
    if let Some((before, after)) = before.zip(busy()) {
        println!(
            "| Board: CPU time in 10 idle seconds | {} | |",
            show(Duration::from_nanos(after - before))
        );
    }
}
