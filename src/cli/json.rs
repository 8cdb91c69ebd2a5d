//! The JSON forms that several commands share.

use std::collections::BTreeMap;

use mastermind_core::{Clue, Rules, Symbols};
use mastermind_play::words::plain_code;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub struct Row {
    guess: String,
    black: usize,
    white: usize,
}

pub fn rows(rules: Rules, rows: &[Clue]) -> Vec<Row> {
    let row = |row: &Clue| Row {
        guess: plain_code(rules, row.guess()),
        black: row.feedback().black(),
        white: row.feedback().white(),
    };
    rows.iter().map(row).collect()
}

/// What a file leaves out is as in the classic game.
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
        let symbols = self.symbols.as_deref().map(str::parse::<Symbols>).transpose()?;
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
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            guesses: rules.guesses(),
            repeats: rules.repeats(),
            hard: rules.hard(),
            symbols: rules.symbols().map(|symbols| symbols.to_string()),
            unknown: BTreeMap::new(),
        }
    }
}
