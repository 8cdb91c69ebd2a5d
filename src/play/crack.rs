//! The computer breaks a code that only the player knows, from answers that may hold mistakes.

use mastermind_core::{Clue, Code, Contradiction, Rules};
use mastermind_solver::{Advice, Error, Monitor, Plan, Position};

use super::words;

/// Where the answers so far lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Guessing {
        remaining: u64,
        advice: Advice,
    },
    Broken,
    /// No code fits. Each of these rows, from 1, could alone be the wrong one.
    Contradicted(Vec<usize>),
}

#[derive(Clone, Debug)]
pub struct Cracker {
    rules: Rules,
    plan: Option<Plan>,
    rows: Vec<Clue>,
}

impl Cracker {
    pub fn new(rules: Rules, plan: Option<Plan>) -> Self {
        Self { rules, plan, rows: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    /// This is solver work.
    pub fn standing(&self, monitor: &Monitor) -> Result<Standing, Error> {
        let position = Position::new(self.rules, &self.rows)?;
        Ok(match position.count() {
            0 => Standing::Contradicted(position.suspects()),
            _ if self.rows.iter().any(|row| row.is_win()) => Standing::Broken,
            remaining => {
                Standing::Guessing { remaining, advice: position.advise(self.plan, monitor)? }
            }
        })
    }

    /// Adds a row, or with `index` replaces one. A row that no secret could give is refused.
    pub fn record(&mut self, index: Option<usize>, clue: Clue) -> Result<(), String> {
        if Position::new(self.rules, &[clue]).map_or(0, |position| position.count()) == 0 {
            let (keys, guess) =
                (self.rules.keys().describe(clue.feedback()), self.rules.show(clue.guess()));
            return Err(format!("{keys} cannot happen: no secret gives that to {guess}."));
        }
        match index.and_then(|index| self.rows.get_mut(index)) {
            Some(row) => *row = clue,
            None if self.rules.hard() => {
                self.rules
                    .check_fits(&self.rows, clue.guess())
                    .map_err(|error| error.to_string())?;
                self.rows.push(clue);
            }
            None => self.rows.push(clue),
        }
        Ok(())
    }

    /// Adds the row that `guess` makes against a known secret.
    pub fn score(&mut self, secret: Code, guess: Code) -> Clue {
        self.rows.push(Clue::scored(secret, guess));
        self.rows[self.rows.len() - 1]
    }

    pub fn undo(&mut self) -> Option<Clue> {
        self.rows.pop()
    }

    /// A sentence for each row that was scored wrongly, if the secret is `secret`.
    pub fn mistakes(&self, secret: Code) -> Vec<String> {
        let describe = |mistake: Contradiction| {
            let (row, keys) = (self.rows[mistake.row() - 1], self.rules.keys());
            format!(
                "Row {} was mis-scored: {} earns {}, not {}.",
                mistake.row(),
                self.rules.show(row.guess()),
                keys.describe(mistake.would_score()),
                keys.describe(row.feedback()),
            )
        };
        Contradiction::all(&self.rows, secret).map(describe).collect()
    }

    /// How the game ended, once the code is broken.
    pub fn ending(&self) -> String {
        let rows =
            self.rows.iter().position(|row| row.is_win()).map_or(self.rows.len(), |row| row + 1);
        let code = self
            .rows
            .get(rows.wrapping_sub(1))
            .map(|row| self.rules.show(row.guess()))
            .unwrap_or_default();
        let late = if rows > self.rules.guesses() { ", more than the board has rows" } else { "" };
        format!("The code is {code}, broken in {}{late}.", words::count(rows, "guess"))
    }
}

/// What can be said when no code fits.
pub fn contradiction(suspects: &[usize]) -> String {
    match suspects {
        [] => "No code fits these answers, and more than one of them must be wrong.".into(),
        [row] => format!("No code fits these answers. If just one is wrong, it is row {row}."),
        rows => format!(
            "No code fits these answers. The wrong one could be row {}.",
            words::list(rows, "or")
        ),
    }
}
