//! Rules as the commands' JSON and strategy files have them.

use std::collections::BTreeMap;

use mastermind_core::Rules;
use mastermind_core::internal::{RuleValues, stored_symbols};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// Rules as JSON fields. A field that a file leaves out takes its value from the classic game.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct RuleSet {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(flatten, skip_serializing)]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

impl RuleSet {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        let symbols = self.symbols.as_deref().map(stored_symbols).transpose()?;
        let rules = Rules::default().edit().symbols(symbols).board(self.pegs, self.colors);
        Ok(rules.guesses(self.guesses).repeats(self.repeats).hard(self.hard).build()?)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        let RuleValues { pegs, colors, guesses, repeats, hard, symbols, keys: _, notation: _ } =
            rules.into();
        let symbols = symbols.map(|symbols| symbols.to_string());
        Self { pegs, colors, guesses, repeats, hard, symbols, unknown: BTreeMap::new() }
    }
}
