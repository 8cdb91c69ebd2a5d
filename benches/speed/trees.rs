//! Times whole strategies and games, and compares them with other programs.

use std::process::Command;

use crate::Options;
use crate::process::{mastermind, medians, show};

fn row(options: &Options, name: &str, arguments: &str, peer: Option<Command>) {
    if !name.contains(&options.only) {
        return;
    }
    let mut commands: Vec<_> =
        [mastermind(&format!("{arguments} --json"))].into_iter().chain(peer).collect();
    let runs = medians(&mut commands);
    let report: serde_json::Value = serde_json::from_str(&runs[0].out).unwrap();
    let guesses = report["total"]
        .as_u64()
        .or(report["moves"].as_array().map(|moves| moves.len() as u64))
        .unwrap();
    let peer = runs.get(1).map_or(" |".into(), |peer| {
        format!("{} | {:.1}", show(peer.time), peer.time.div_duration_f64(runs[0].time))
    });
    println!("| {name} | {guesses} | {} | {peer} |", runs[0]);
}

fn heading() {
    println!("\n| Work | Guesses | Time | Memory | Peer | Ratio |\n|---|---|---|---|---|---|");
}

fn mmstrat(options: &Options, arguments: &str) -> Option<Command> {
    let mut command = Command::new(options.mmstrat.as_ref()?);
    command.args(["-S", "-q"]).args(arguments.split(' '));
    Some(command)
}

fn shell(line: Option<&String>) -> Option<Command> {
    let mut command = Command::new("sh");
    command.args(["-c", line?]);
    Some(command)
}

fn baseline(options: &Options, arguments: &str) -> Option<Command> {
    let mut command = Command::new(options.baseline.as_ref()?);
    command.args(arguments.split(' '));
    Some(command)
}

pub fn one_step(options: &Options) {
    heading();
    for (method, theirs) in
        [("parts", "parts"), ("size", "minavg"), ("entropy", "entropy"), ("minimax", "minmax")]
    {
        let peer = mmstrat(options, &format!("-mt 2 -r lg -s {theirs}"));
        row(
            options,
            &format!("5x8 tree, {method}"),
            &format!("strategy --board 5x8 --threads 2 --method {method}"),
            peer,
        );
    }
    row(
        options,
        "6x8 tree, parts",
        "strategy --board 6x8 --method parts",
        shell(options.peer_6x8.as_ref()),
    );
    row(
        options,
        "One 9x9 game",
        "crack --board 9x9 --secret 269413857",
        shell(options.peer_9x9.as_ref()),
    );
}

pub fn proofs(options: &Options) {
    heading();
    for (name, ours, theirs) in [
        ("4x6", "--board 4x6", Some("mm")),
        ("4x7", "--board 4x7", Some("p4c7r")),
        ("Bulls and Cows", "--rules bulls", Some("bc")),
        ("4x8", "--board 4x8", None),
    ] {
        let peer = theirs.and_then(|rules| mmstrat(options, &format!("-r {rules} -s optimal")));
        row(options, &format!("Prove {name}"), &format!("strategy {ours} --method optimal"), peer);
    }
    row(options, "5x8 tree, lookahead", "strategy --board 5x8 --method lookahead", None);
}

pub fn large_games(options: &Options) {
    heading();
    for (board, secret) in
        [("8x8", "81726354"), ("9x9", "918273645"), ("9x9", "269413857"), ("10x10", "9182736455")]
    {
        let arguments = format!("crack --board {board} --guesses 20 --secret {secret}");
        row(
            options,
            &format!("Break {secret} on {board}"),
            &arguments,
            baseline(options, &arguments),
        );
    }
}

pub fn records(options: &Options) {
    heading();
    for (name, arguments) in [
        ("Prove 5x6", "--board 5x6 --method optimal"),
        ("Prove 5x7", "--board 5x7 --method optimal"),
        ("Prove 5x7, hard", "--board 5x7 --hard --method optimal"),
        ("Prove 5x8, hard", "--board 5x8 --hard --method optimal"),
        ("5x8 tree, width 24", "--board 5x8 --method lookahead --width 24"),
    ] {
        let arguments = format!("strategy {arguments}");
        row(options, name, &arguments, baseline(options, &arguments));
    }
}
