//! `mastermind strategy`

use std::path::Path;

use anyhow::Result;
use mastermind_core::Rules;
use mastermind_play::words::plain_code;
use mastermind_solver::{Node, Plan, Strategy};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::json;

use super::args::Format;
use super::out_file::OutFile;
use super::{Output, json};
use crate::console::{Look, progress};
use crate::failure::note;

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    plan: Plan,
    out: Option<&Path>,
    format: Format,
) -> Result<()> {
    let out = out.map(OutFile::check).transpose()?;
    progress::warn_of_long_proof(rules, Some(plan), rules.code_count());
    let (strategy, stopped) = progress::watch_interruptible(|monitor| {
        (Strategy::build(rules, plan, monitor), monitor.is_cancelled())
    })?;
    let strategy = strategy?;
    if stopped && !strategy.is_proven() {
        note("Stopped. This is the best strategy found so far; its total is unproven.");
    }
    // The file comes first, so that a closed stdout cannot lose it.
    if let Some(out) = &out {
        // A reader of format 1 would take symbols such as 012345 for digits.
        let format = if rules.symbols().is_some() { 2 } else { 1 };
        let tree = TreeFile { format, rules: rules.into(), tree: Tree(strategy.root(), rules) };
        out.write(output.out, |file| {
            serde_json::to_writer(&mut *file, &tree)?;
            writeln!(file)
        })?;
    }
    let stderr = &mut Output { out: &mut std::io::stderr(), look: Look::PLAIN };
    let takes_stdout = out.is_some_and(|out| out.is_dash());
    if takes_stdout {
        report(stderr, rules, plan, &strategy, format)
    } else {
        report(output, rules, plan, &strategy, format)
    }?;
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
            "first": plain_code(rules, first),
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

struct Tree<'a>(&'a Node, Rules);
struct Branches<'a>(&'a Node, Rules);

impl Serialize for Tree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_struct("Node", 2)?;
        node.serialize_field("guess", &plain_code(self.1, self.0.guess()))?;
        node.serialize_field("next", &Branches(self.0, self.1))?;
        node.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.branches().map(|(feedback, node)| (feedback.to_string(), Tree(node, self.1))),
        )
    }
}
