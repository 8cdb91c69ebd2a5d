//! The main help, which groups the commands by who wants them.

use std::fmt::Write;

use clap::{Command, CommandFactory};

use super::args::Arguments;

const GROUPS: [(&str, &[&str]); 6] = [
    ("Play", &["tui", "daily", "puzzle", "match", "crack", "resume"]),
    ("Play a friend by message", &["challenge", "duel"]),
    ("Get better", &["review", "train", "stats"]),
    ("Keep your games", &["history", "export", "import"]),
    ("Study a position, a strategy or a bot", &["score", "solve", "strategy", "judge"]),
    ("Set up", &["completions", "man"]),
];

/// clap can list commands only under one heading, so its own list is hidden, and ours takes the place
/// of `before-help`.
const TEMPLATE: &str =
    "{about-with-newline}\n{usage-heading} {usage}\n\n{before-help}{all-args}{after-help}";

/// The definition of the arguments, with the grouped list in its help.
pub fn command() -> Command {
    let command = Arguments::command();
    let (header, literal) = (command.get_styles().get_header(), command.get_styles().get_literal());
    let mut list = String::new();
    for (heading, names) in GROUPS {
        _ = writeln!(list, "{header}{heading}:{header:#}");
        for name in names {
            let about = command.find_subcommand(name).and_then(Command::get_about);
            _ = writeln!(
                list,
                "  {literal}{name:<11}{literal:#}  {}",
                about.expect("each command has a description")
            );
        }
        list.push('\n');
    }
    list += "`mastermind help COMMAND` describes one command.";
    command
        .mut_subcommands(|listed| listed.hide(true))
        .override_usage("mastermind [OPTIONS] [COMMAND]")
        .before_help(list)
        .help_template(TEMPLATE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_lists_each_command_once() {
        let help = command().render_help().to_string();
        for listed in Arguments::command().get_subcommands() {
            let line = format!("\n  {} ", listed.get_name());
            assert_eq!(help.matches(&line).count(), 1, "{line} in {help}");
        }
    }
}
