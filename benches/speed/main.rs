//! Every figure of `docs/performance.md`, as the rows of a Markdown table.

mod build;
mod games;
mod moves;
mod process;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/common/pty.rs"]
mod pty;
mod trees;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Group {
    /// Start-up, long scripts, a large database and the full-screen board
    Games,
    /// One-step strategies
    Trees,
    /// Proofs and the lookahead
    Proofs,
    /// Whole games on the largest boards
    Large,
    /// Proofs and a wide lookahead with five pegs; a quarter of an hour with --baseline
    Records,
    /// Single moves, hints, reviews and puzzles
    Moves,
    /// Averages over 500 secrets; several minutes
    Strength,
    /// The README's first command, with nothing built; several minutes
    Build,
}

#[derive(Parser)]
struct Options {
    /// The groups to run [default: all]
    groups: Vec<Group>,
    /// An mmstrat binary, to time beside each row that it can do
    #[arg(long, value_name = "PATH")]
    mmstrat: Option<PathBuf>,
    /// A shell command that plays one 9x9 game, to time beside ours
    #[arg(long, value_name = "COMMAND")]
    peer_9x9: Option<String>,
    /// A shell command that builds the 6x8 tree by most parts, to time beside ours
    #[arg(long, value_name = "COMMAND")]
    peer_6x8: Option<String>,
    /// An earlier build of this program, to time beside each large game and record
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// The source of an earlier release, to build beside ours
    #[arg(long, value_name = "FOLDER")]
    baseline_source: Option<PathBuf>,
    /// Of the whole strategies, run only those whose name holds this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Unused, but `cargo bench` passes this flag.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    // A child's peak memory starts from its parent's, so the groups that make this process grow run
    // last.
    for group in Group::value_variants() {
        if options.groups.is_empty() || options.groups.contains(group) {
            match group {
                Group::Games => games::run(),
                Group::Trees => trees::one_step(&options),
                Group::Proofs => trees::proofs(&options),
                Group::Large => trees::large_games(&options),
                Group::Records => trees::records(&options),
                Group::Moves => moves::timings(),
                Group::Strength => moves::strength(),
                Group::Build => build::run(&options),
            }
        }
    }
}
