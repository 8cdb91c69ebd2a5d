//! Times the first build, and compares it with that of an earlier release.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Options;
use crate::process::{once, show};

/// Times `cargo run --release` with nothing built. The crates are downloaded beforehand, so that
/// the network's speed does not count.
fn first_run(source: &Path) -> Duration {
    let target = tempfile::tempdir().unwrap();
    let cargo = |arguments: &str| {
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments.split(' ')).current_dir(source).stdin(Stdio::null());
        // The bench was started by cargo and has inherited this project's SQLite flags, which must
        // not reach the build of another release.
        command.env("CARGO_TARGET_DIR", target.path()).env_remove("LIBSQLITE3_FLAGS");
        once(&mut command).time
    };
    cargo("fetch --quiet");
    cargo("run --release --quiet")
}

pub fn run(options: &Options) {
    println!("\n| Work | Time | Baseline | Share of its time |\n|---|---|---|---|");
    let ours = first_run(Path::new(env!("CARGO_MANIFEST_DIR")));
    let baseline =
        options.baseline_source.as_deref().map(first_run).map_or(" |".into(), |theirs| {
            format!("{} | {:.2}", show(theirs), ours.div_duration_f64(theirs))
        });
    println!("| `cargo run --release`, with nothing built | {} | {baseline} |", show(ours));
}
