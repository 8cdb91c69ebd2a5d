//! Writes a strategy in forms that people read: an outline to play from, and a graph for Graphviz.

use std::io::{self, Write};

use mastermind_core::Rules;
use mastermind_solver::Node;

pub fn text(file: &mut dyn Write, rules: Rules, root: &Node) -> io::Result<()> {
    writeln!(file, "Play guess 1. Below each guess, find its answer one step further in, and")?;
    writeln!(file, "play the guess beside that. The rules: {rules}.\n")?;
    text_from(file, rules, root, 1)
}

fn text_from(file: &mut dyn Write, rules: Rules, node: &Node, row: usize) -> io::Result<()> {
    let end = if node.branches().next().is_none() { " wins" } else { "" };
    writeln!(file, "{row}. {}{end}", rules.show(node.guess()))?;
    node.branches().try_for_each(|(answer, next)| {
        write!(file, "{}{}: ", "|  ".repeat(row), rules.keys().describe(answer))?;
        text_from(file, rules, next, row + 1)
    })
}

pub fn dot(file: &mut dyn Write, rules: Rules, root: &Node) -> io::Result<()> {
    writeln!(file, "digraph strategy {{\n  rankdir=LR; nodesep=0.08; ranksep=1.2;")?;
    writeln!(file, "  node [shape=box, style=rounded, height=0.3, fontname=\"monospace\"];")?;
    writeln!(file, "  edge [fontsize=10, fontname=\"sans-serif\", color=gray50];")?;
    dot_from(file, rules, root, &mut 0)?;
    writeln!(file, "}}")
}

/// Nodes are numbered as they are written, and `last` is the number of `node`.
fn dot_from(file: &mut dyn Write, rules: Rules, node: &Node, last: &mut usize) -> io::Result<()> {
    let (own, label) = (*last, rules.show(node.guess()));
    let label = label.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    writeln!(file, "  n{own} [label=\"{label}\"];")?;
    node.branches().try_for_each(|(answer, next)| {
        *last += 1;
        writeln!(file, "  n{own} -> n{last} [label=\"{}\"];", rules.keys().describe(answer))?;
        dot_from(file, rules, next, last)
    })
}
