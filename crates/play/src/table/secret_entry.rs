//! Entering a secret, unseen.

use mastermind_core::{Game, Rules};
use mastermind_solver::Plan;
use serde::{Deserialize, Serialize};
use strum::EnumDiscriminants;

use super::cracking::Cracking;
use super::duels::Answered;
use super::{Action, Edit, Editor, Refusal, SecretRow, Series};
use crate::modes::Mode;
use crate::storage::Draft;

#[derive(Clone, Debug, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(SecretFor), vis(pub))]
pub(super) enum Purpose {
    /// A single game between two people.
    Game(Mode),
    /// The next game of this match.
    Round(Box<Series>),
    Challenge,
    /// A code for the friend in a duel: the first code, or the one that follows this finished game.
    Duel(Option<Answered>),
    /// The computer needs the secret to score its own guesses.
    Crack(Option<Plan>),
    /// The player's answers are to be checked against the secret.
    Check(Box<Cracking>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SecretEntry {
    pub purpose: Purpose,
    rules: Rules,
    editor: Editor,
}

impl SecretEntry {
    pub fn new(rules: Rules, purpose: Purpose) -> Self {
        Self { purpose, rules, editor: Editor::new(rules, Draft::default()) }
    }

    /// Applies `action`, and returns a game with the secret once the secret is complete.
    pub fn update(&mut self, action: Action) -> Result<Option<Game>, Refusal> {
        let secret = match action {
            // Turning, holding and crossing out are refused, because nobody could see their effect on a
            // hidden row.
            Action::Edit(Edit::Turn(_) | Edit::Hold(_) | Edit::Cross(_)) => Err(Refusal::NotNow),
            Action::Edit(edit) => self.editor.apply(edit, None).map(|()| None),
            Action::Submit => self.editor.code().map(Some),
            Action::Secret(secret) => Ok(Some(secret)),
            _ => Err(Refusal::NotNow),
        };
        let secret = secret.map_err(Refusal::concealed)?;
        secret.map(|secret| Game::new(self.rules, secret).map_err(Refusal::Secret)).transpose()
    }

    pub fn row(&self) -> SecretRow {
        let who = match &self.purpose {
            Purpose::Game(_) => "Player 1",
            Purpose::Round(series) => {
                series.score().codemaker().map_or("", |side| series.name(side))
            }
            Purpose::Challenge | Purpose::Duel(_) | Purpose::Crack(_) | Purpose::Check(_) => {
                "Codemaker"
            }
        };
        let filled = self.editor.draft().pegs.map(|peg| peg.is_some());
        SecretRow {
            purpose: SecretFor::from(&self.purpose),
            who,
            filled,
            cursor: self.editor.cursor(),
        }
    }
}
