//! Mastermind for the command line. `docs/architecture.md` has the map of this code.

mod cli;
mod console;
mod failure;
mod host;
mod palette;
mod rule_set;
mod stderr;
mod store;
mod tty;
mod tui;
mod workbench;
mod wrap;

use std::process::ExitCode;

fn main() -> ExitCode {
    tty::start(|raise| store::with_log_folded(raise));
    // With SIGXFSZ handled, a limit on file size fails the write as a full disk does, and does not end
    // the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();

    let status = match cli::parse() {
        Ok(arguments) => cli::run(arguments)
            .map_or_else(|error| failure::exit_status(&error), |()| ExitCode::SUCCESS),
        Err(status) => status,
    };
    store::with_log_folded(|| status)
}
