//! `mastermind strategy`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mastermind_core::Rules;
use mastermind_solver::{Node, Plan, Strategy};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::json;
use tempfile::NamedTempFile;

use super::args::Format;
use super::{Output, json};
use crate::console::progress;
use crate::failure::note;

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    plan: Plan,
    out: Option<&Path>,
    format: Format,
) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    // A path that cannot be written is better known before the work than after it.
    let target =
        out.map(|path| Target::check(path).with_context(|| cannot_write(path))).transpose()?;
    progress::warn_of_long_proof(rules, Some(plan), rules.code_count());
    let (strategy, stopped) = progress::watch_interruptible(|monitor| {
        (Strategy::build(rules, plan, monitor), monitor.is_cancelled())
    })?;
    let strategy = strategy?;
    if stopped && !strategy.is_proven() {
        note("Stopped. This is the best strategy found so far; its total is unproven.");
    }
    // The file comes first, so that a closed stdout cannot lose it.
    if let Some((target, path)) = target.zip(out) {
        target
            .write(&TreeFile { format: 1, rules: rules.into(), tree: Tree(strategy.root()) })
            .with_context(|| cannot_write(path))?;
    }
    report(output, rules, plan, &strategy, format)?;
    // Freeing a tree of many thousand nodes one by one only delays the exit.
    std::mem::forget(strategy);
    Ok(())
}

fn report(
    output: &mut Output<'_>,
    rules: Rules,
    plan: Plan,
    strategy: &Strategy,
    format: Format,
) -> Result<()> {
    let (secrets, total, worst) =
        (rules.code_count(), strategy.total(), strategy.distribution().len());
    let (average, first) = (total as f64 / secrets as f64, strategy.root().guess());
    if format.json {
        return output.json(&json!({
            "secrets": secrets,
            "total": total,
            "average": (average * 1e4).round() / 1e4,
            "worst": worst,
            "first": first.to_string(),
            "distribution": strategy.distribution(),
            "proven": strategy.is_proven(),
        }));
    }
    let look = output.look;
    let proof =
        if strategy.is_proven() { "proven optimal" } else { "unproven: there may be a lower one" };
    output.lines([
        look.strong(format_args!(
            "Strategy {} against all {secrets} secrets of {}x{}",
            plan.method().name(),
            rules.pegs(),
            rules.colors()
        )),
        format!("  First guess  {}", look.code(rules, first)),
        format!("  Total        {total} ({proof})"),
        format!("  Average      {average:.4}"),
        format!("  Worst case   {worst}"),
        String::new(),
        look.strong("Secrets by number of guesses"),
    ])?;
    output.lines(look.length_chart(strategy.distribution()))
}

#[derive(serde::Serialize)]
struct TreeFile<'a> {
    format: u32,
    rules: json::RuleSet,
    tree: Tree<'a>,
}

struct Tree<'a>(&'a Node);
struct Branches<'a>(&'a Node);

impl Serialize for Tree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_struct("Node", 2)?;
        node.serialize_field("guess", &self.0.guess().to_string())?;
        node.serialize_field("next", &Branches(self.0))?;
        node.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.branches().map(|(feedback, node)| (feedback.to_string(), Tree(node))),
        )
    }
}

/// Where the tree goes.
enum Target {
    /// It is written beside this file and then takes its place, so there is never half of one.
    File(PathBuf),
    /// A pipe or a device, which must not be replaced.
    Stream(PathBuf),
}

impl Target {
    fn check(path: &Path) -> io::Result<Self> {
        match path.metadata() {
            Ok(existing) if existing.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(existing) if !existing.is_file() => Ok(Self::Stream(path.into())),
            _ => {
                let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
                temporary_beside(&path).map(|_| Self::File(path))
            }
        }
    }

    fn write(self, tree: &TreeFile<'_>) -> io::Result<()> {
        let write_to = |file: &File| {
            let mut file = BufWriter::new(file);
            serde_json::to_writer(&mut file, tree)?;
            writeln!(file)?;
            file.flush()
        };
        match self {
            Self::Stream(path) => write_to(&File::options().write(true).open(path)?),
            Self::File(path) => {
                let temporary = temporary_beside(&path)?;
                write_to(temporary.as_file())?;
                temporary.as_file().sync_all()?;
                temporary.persist(path)?;
                Ok(())
            }
        }
    }
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)
}
