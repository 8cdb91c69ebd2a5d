//! `mastermind completions` and `mastermind man`

use std::path::Path;

use anyhow::{Context, Result};
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::Output;
use super::args::Arguments;

pub fn completions(output: &mut Output<'_>, shell: Shell) -> Result<()> {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    let mut command = without_file_names(Arguments::command());
    clap_complete::generate(shell, &mut command, "mastermind", &mut script);
    let script = String::from_utf8(script)?;
    let script = match shell {
        // Fish's parser fails on a flag whose value is still being typed. No command has been given by
        // then, so the failure is made to count as success.
        Shell::Fish => script.replace("    or return\n", "    or return 0\n"),
        // With two colons, zsh would take everything that follows a clue for more clues.
        Shell::Zsh => script.replace("\n'*::", "\n'*:"),
        _ => script,
    };
    Ok(output.out.write_all(script.as_bytes())?)
}

/// Stops shells from offering file names, which they do for any value without a hint. Paths keep their
/// own hint.
fn without_file_names(command: Command) -> Command {
    let hinted = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    command.mut_args(hinted).mut_subcommands(without_file_names)
}

pub fn man(output: &mut Output<'_>, folder: Option<&Path>) -> Result<()> {
    // The `help` command gets no man page, so no page may cite it.
    let command = Arguments::command().disable_help_subcommand(true);
    match folder {
        Some(folder) => clap_mangen::generate_to(command, folder)
            .with_context(|| format!("cannot write the pages into {}", folder.display())),
        None => Ok(clap_mangen::Man::new(command).render(output.out)?),
    }
}
