//! The computer breaks a code that only the player knows, from answers that may hold mistakes.

use mastermind_coach::analysis::Advice;
use mastermind_coach::mending::{self, Conflict, Mistake};
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Error, Method, Monitor, Plan, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};
use serde::{Deserialize, Serialize};

/// The state that the player's answers so far have led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrackState {
    Guessing {
        remaining: u64,
        advice: Advice,
    },
    /// The code is broken. Holds the code and the row, counted from 1, in which it was played.
    Broken(Code, usize),
    Contradicted(Conflict),
}

impl CrackState {
    /// The computer's next guess.
    pub fn guess(&self) -> Option<Code> {
        let Self::Guessing { advice, .. } = self else { return None };
        Some(advice.guess)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn searches(&self) -> bool {
        self.plan.is_some_and(|plan| matches!(plan.method(), Method::Optimal | Method::Lookahead))
    }

    pub fn drop_plan(&mut self) {
        self.plan = None;
    }

    /// Works out the state that the rows lead to. This runs the solver, so it can take a while.
    pub fn standing(&self, monitor: &Monitor) -> Result<CrackState, Error> {
        let position = Position::new(self.rules, &self.rows)?;
        Ok(match (position.count(), self.rows.iter().position(|row| row.is_win())) {
            (0, _) => {
                CrackState::Contradicted(Conflict::of(self.rules, &self.rows, &position, monitor)?)
            }
            (_, Some(win)) => CrackState::Broken(self.rows[win].guess(), win + 1),
            (remaining, None) => {
                let advice = position.advise(self.plan, monitor)?;
                CrackState::Guessing {
                    remaining,
                    advice: Advice::new(self.rules, &self.rows, &position, advice)?,
                }
            }
        })
    }

    /// Adds a row, or replaces the row at `index` if there is one.
    pub fn set_row(&mut self, index: Option<usize>, clue: Clue) {
        match index.and_then(|index| self.rows.get_mut(index)) {
            Some(row) => *row = clue,
            None => self.rows.push(clue),
        }
    }

    /// Scores the solver's own `guess` against `secret` and adds the row. Such a row needs no check.
    pub fn play(&mut self, secret: Code, guess: Code) {
        self.rows.push(Clue::scored(secret, guess));
    }

    pub fn undo(&mut self) -> Option<Clue> {
        self.rows.pop()
    }

    pub fn mistakes(&self, secret: Code) -> Vec<Mistake> {
        mending::mistakes(self.rules, &self.rows, secret)
    }
}

/// The sentence that ends the game after `code` has won in row `row`, counted from 1.
pub fn ending(rules: Rules, code: Code, row: usize) -> Sentence {
    let late = if row > rules.guesses() { ", more than the board has rows" } else { "" };
    sentence!["The code is ", code, format!(", broken in {}{late}.", words::count(row, "guess"))]
}
