//! The command line: arguments, and a small file for each command that asks no questions.

mod args;
mod challenge;
mod checkpoint_file;
mod dialogs;
mod help;
mod history;
mod in_file;
mod json;
mod judge;
mod manual;
mod out_file;
mod review;
mod rule_flags;
mod settings;
mod sheet;
mod solve;
mod stats;
mod strategy;
mod suggestion;
mod transfer;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use args::{Arguments, BoardArgs, Command, Format, GameArgs, RuleArgs};
use clap::{ColorChoice, FromArgMatches};
use mastermind_core::Rules;

use crate::console::Look;
use crate::failure::Usage;
use crate::stderr::note;

/// Where a command prints, and how.
struct Output<'a> {
    out: &'a mut dyn Write,
    look: Look,
}

impl Output<'_> {
    fn lines(&mut self, lines: impl IntoIterator<Item = impl std::fmt::Display>) -> Result<()> {
        Ok(lines.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))?)
    }

    /// Prints sentences, broken between words if the terminal is narrow.
    fn prose(&mut self, lines: impl IntoIterator<Item = impl std::fmt::Display>) -> Result<()> {
        let look = self.look;
        self.lines(lines.into_iter().map(|line| look.wrap(line)))
    }

    fn json(&mut self, value: &serde_json::Value) -> Result<()> {
        self.lines([value])
    }
}

/// The arguments, or the exit status after help or a complaint has been printed.
pub fn parse() -> Result<Arguments, ExitCode> {
    let matches = help::command().try_get_matches();
    matches.and_then(|matches| Arguments::from_arg_matches(&matches)).map_err(|error| {
        if error.use_stderr() {
            // The message quotes the arguments, which may hold control characters, so `note` escapes
            // each line.
            for line in error.render().to_string().lines() {
                note(line);
            }
        } else {
            if let Some(choice) = color_flag() {
                choice.write_global();
            }
            error.print().ok();
        }
        ExitCode::from(if error.use_stderr() { 2 } else { 0 })
    })
}

/// Finds `--color` wherever it stands, because clap stops at `--help` and then keeps nothing that it
/// has read.
fn color_flag() -> Option<anstream::ColorChoice> {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    words.windows(2).rev().find_map(|pair| match pair {
        ["--color", "always"] => Some(anstream::ColorChoice::Always),
        ["--color", "never"] => Some(anstream::ColorChoice::Never),
        _ => None,
    })
}

pub fn run(arguments: Arguments) -> Result<()> {
    match arguments.color {
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        ColorChoice::Auto => {}
    }
    if let Some(threads) = arguments.threads {
        let cores = std::thread::available_parallelism().unwrap_or(threads);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.min(cores).get())
            .build_global()
            .context("cannot start the threads that --threads asks for")?;
    }
    // `Look` writes no escape codes where they are unwanted, so the stream need not strip them.
    let mut out = BufWriter::new(anstream::AutoStream::always(std::io::stdout()));
    let result = dispatch(arguments, &mut Output { out: &mut out, look: Look::detect() });
    let flushed = out.flush();
    result.and(Ok(flushed?))
}

fn dispatch(arguments: Arguments, output: &mut Output<'_>) -> Result<()> {
    let Arguments { command, game, rules: flags, .. } = arguments;
    let rules = flags.rules()?;
    let Some(command) = command else { return dialogs::console_game(output, &flags, game) };
    if game != GameArgs::default() {
        return Err(Usage::of("the flags of the console game do not go before a command; put a command's flags after it").into());
    }
    match command {
        Command::Tui(arguments) => board(&flags, &arguments),
        Command::Crack(crack) => dialogs::crack(output, rules, &crack),
        Command::Match(series) => dialogs::series(output, rules, series),
        Command::Daily { date, start } => dialogs::daily(output, rules, date, &start),
        Command::Challenge { secret, format } => {
            challenge::run(output, rules, secret.as_deref(), format)
        }
        Command::Puzzle(arguments) => match arguments.count {
            Some(count) => sheet::run(output, rules, count.into(), &arguments),
            None => dialogs::puzzle(output, rules, &arguments),
        },
        Command::Train { habit, start } => dialogs::train(output, rules, habit, &start),
        Command::Resume { number } => dialogs::resume(output, &flags, number),
        Command::Review { moves, secret, result, details, format } => {
            let style = match (format.json, details) {
                (true, _) => review::Style::Json,
                (false, true) => review::Style::Details,
                (false, false) => review::Style::Summary,
            };
            match result {
                Some(token) => review::of_friend(output, &flags, &token, style),
                None => review::run(output, &flags, secret.as_deref(), &moves, style),
            }
        }
        Command::Duel(arguments) => dialogs::duel(output, &flags, &arguments),
        Command::History { limit, all, format } => {
            history::run(output, flags.given()?, (!all).then_some(limit), format)
        }
        Command::Stats(format) => stats::run(output, rules, format),
        Command::Export { file } => transfer::export(output, &file),
        Command::Import { file } => transfer::import(output, &file),
        Command::Score { secret, guess, format } => score(output, rules, &secret, &guess, format),
        Command::Solve(arguments) => solve::run(output, &flags, &arguments),
        Command::Strategy(arguments) => strategy::run(output, rules, &arguments),
        Command::Judge(arguments) => judge::run(output, &flags, &arguments),
        Command::Completions { shell } => manual::completions(output, shell),
        Command::Man { folder } => manual::man(output, folder.as_deref()),
    }
}

fn board(flags: &RuleArgs, arguments: &BoardArgs) -> Result<()> {
    if let Some(id) = arguments.game {
        flags.adopt(id.game().rules(), "a game ID")?;
    }
    let mut env = arguments.start.env(flags.symbols)?;
    env.load_preferences();
    env.preferences.coach |= arguments.coach;
    let (rules, game, ascii) = (flags.given()?, arguments.game, arguments.ascii);
    crate::tui::run(env, crate::tui::Options { rules, game, ascii })
}

fn score(
    output: &mut Output<'_>,
    rules: Rules,
    secret: &str,
    guess: &str,
    format: Format,
) -> Result<()> {
    let codes =
        settings::codes(rules, &[("the secret".into(), secret), ("the guess".into(), guess)])?;
    let feedback = codes[0].score(codes[1]);
    if format.json {
        output.json(&serde_json::json!({ "black": feedback.black(), "white": feedback.white() }))
    } else {
        output.lines([output.look.feedback(rules, feedback)])
    }
}
