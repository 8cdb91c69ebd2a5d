//! A strategy as a file of JSON.

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{MOST_CODES, Node};
use mastermind_text::words::plain_code;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::ser::{SerializeStruct, Serializer};
use serde::{Deserialize, Serialize};

use super::games::Codebreaker;
use crate::rule_set::RuleSet;
use crate::stderr::warn;

/// The limit on a file's size. It leaves room for the largest board's tree, pretty-printed.
pub const MOST_BYTES: u64 = 400_000_000;
/// The limit on a tree's depth. The JSON parser allows 128 levels of nesting, and each guess takes
/// two.
const MOST_GUESSES: usize = 60;
const LATEST_FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct File<Tree> {
    #[serde(default)]
    format: u32,
    #[serde(default)]
    rules: RuleSet,
    tree: Tree,
}

pub fn write(file: &mut dyn Write, rules: Rules, root: &Node) -> io::Result<()> {
    // A reader of format 1 would take symbols such as 012345 for digits.
    let format = if rules.symbols().is_some() { 2 } else { 1 };
    let tree = Subtree(root, rules);
    serde_json::to_writer(&mut *file, &File { format, rules: rules.into(), tree })?;
    writeln!(file)
}

struct Subtree<'a>(&'a Node, Rules);
struct Branches<'a>(&'a Node, Rules);

impl Serialize for Subtree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_struct("Node", 2)?;
        node.serialize_field("guess", &plain_code(self.1, self.0.guess()))?;
        node.serialize_field("next", &Branches(self.0, self.1))?;
        node.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let branch = |(answer, node)| (format!("{answer}"), Subtree(node, self.1));
        serializer.collect_map(self.0.branches().map(branch))
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a node with a \"guess\"")]
struct JsonNode {
    #[serde(default)]
    guess: Option<String>,
    #[serde(default)]
    next: Option<JsonBranches>,
}

/// The branches of a node. They are kept as a list, because a map would hide a duplicate key.
#[derive(Default)]
struct JsonBranches(Vec<(String, Option<JsonNode>)>);

impl<'de> Deserialize<'de> for JsonBranches {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for JsonBranches {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("an object with a node for each answer")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(branch) = map.next_entry()? {
            self.0.push(branch);
        }
        Ok(self)
    }
}

/// A strategy that was read from a file. A missing branch is noticed only when a game needs it.
pub struct Tree {
    guess: Code,
    next: Vec<(Clue, Tree)>,
}

pub fn read(text: &str) -> Result<(Rules, Tree)> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    if let Ok(Version { format }) = serde_json::from_str(text)
        && format > LATEST_FORMAT
    {
        bail!("it has format {format}, which needs a later release");
    }
    let file: File<JsonNode> = match serde_json::from_str(text) {
        Err(error) if error.to_string().starts_with("recursion limit") => bail!(too_deep()),
        Err(_) if !text.trim_start().starts_with('{') => {
            bail!("it is not a strategy file, which is JSON; a bot goes after --bot --")
        }
        read => read.context("it is not a strategy file")?,
    };
    for name in file.rules.unknown.keys() {
        warn(format_args!("the file's rule \"{name}\" is unknown, and plays no part"));
    }
    let rules = file.rules.rules().context("its rules")?;
    ensure!(
        rules.code_count() <= MOST_CODES,
        mastermind_solver::Error::TooLarge(rules.code_count())
    );
    Ok((rules, Tree::checked(rules, file.tree, &mut Vec::new())?))
}

fn too_deep() -> String {
    format!("it is more than {MOST_GUESSES} guesses deep")
}

impl Tree {
    fn checked(rules: Rules, node: JsonNode, path: &mut Vec<Clue>) -> Result<Self> {
        ensure!(path.len() < MOST_GUESSES, too_deep());
        let place = |path: &[Clue]| match path {
            [] => "at the first guess".into(),
            _ => format!("after {}", super::games::rows_text(rules, path)),
        };
        let text = node.guess.context("there is no \"guess\"").with_context(|| place(path))?;
        let guess = rules.parse_code(&text).context("the guess is no code");
        let guess = guess.with_context(|| place(path))?;
        let mut next: Vec<(Clue, Self)> = Vec::new();
        for (answer, branch) in node.next.unwrap_or_default().0 {
            let answer = rules.parse_feedback(&answer).context("a key of \"next\" is no answer");
            let row = Clue::new(guess, answer.with_context(|| place(path))?);
            let is_new = next.iter().all(|(other, _)| *other != row);
            ensure!(is_new, "{}: the answer {} has two branches", place(path), row.feedback());
            // Nothing follows a win, however a file marks it.
            if let Some(branch) = branch.filter(|_| !row.is_win()) {
                path.push(row);
                next.push((row, Self::checked(rules, branch, path)?));
                path.pop();
            }
        }
        Ok(Self { guess, next })
    }
}

impl Codebreaker for Tree {
    fn guess(&mut self, rows: &[Clue]) -> Result<Code> {
        let node = rows.iter().try_fold(&*self, |node, row| {
            node.next.iter().find(|(branch, _)| branch == row).map(|(_, next)| next)
        });
        Ok(node.context("the tree has no branch for this answer")?.guess)
    }
}
