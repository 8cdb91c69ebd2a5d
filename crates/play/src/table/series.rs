//! A match in progress.

use mastermind_core::{Code, Dice, Game, Match, Rules, Side};
use serde::{Deserialize, Serialize};

use super::session::{Recording, Session};
use crate::env::Env;
use crate::modes::Mode;
use crate::modes::matches::{Pairing, Round, Skill};
use crate::storage::{Query, Storage, StorageError, Stored};

/// A match and its finished games. The computer, if it plays, is the first side and sets the first code.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    rules: Rules,
    pairing: Pairing,
    finished: Vec<Game>,
    is_recorded: bool,
    /// The number of the match's latest finished game, by which the match can be resumed.
    latest: Option<i64>,
}

impl Series {
    pub(crate) fn new(
        rules: Rules,
        games: usize,
        computer: Option<Skill>,
        seed: u64,
        env: &mut Env,
    ) -> Self {
        let token = env.id_dice.below(u64::MAX);
        let pairing = Pairing { token, games, computer, seed };
        Self {
            rules,
            pairing,
            finished: Vec::new(),
            is_recorded: env.settings.saving,
            latest: None,
        }
    }

    /// The match as far as it is stored, and its unfinished game if it has one.
    pub(crate) fn load(
        storage: &mut dyn Storage,
        rules: Rules,
        pairing: Pairing,
    ) -> Result<(Self, Option<Stored>), StorageError> {
        let mut series =
            Self { rules, pairing, finished: Vec::new(), is_recorded: true, latest: None };
        while !series.is_over() {
            match storage.first(Query::Slot(pairing.slot(series.round())))? {
                Some(Stored { ticket, record }) if record.game.outcome().is_some() => {
                    series.record(&record.game, Some(ticket.number));
                }
                current => return Ok((series, current)),
            }
        }
        Ok((series, None))
    }

    /// Takes over the games that were stored meanwhile, and gives the unfinished one, if any.
    pub(crate) fn reload(&mut self, env: &mut Env) -> Option<Stored> {
        if !self.is_recorded {
            return None;
        }
        let (stored, current) =
            env.saves.attempt(|storage| Self::load(storage, self.rules, self.pairing))?;
        if stored.round() < self.round() {
            return None;
        }
        *self = stored;
        current
    }

    pub fn score(&self) -> Match {
        let mut score = Match::new(self.pairing.games).expect("the length was checked");
        for game in &self.finished {
            score.record(game).expect("a finished game of an unfinished match");
        }
        score
    }

    /// The number of finished games.
    pub fn round(&self) -> usize {
        self.finished.len()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.round() == self.pairing.games
    }

    pub(crate) fn finished(&self) -> &[Game] {
        &self.finished
    }

    pub(crate) fn computer(&self) -> Option<Skill> {
        self.pairing.computer
    }

    pub fn name(&self, side: Side) -> &'static str {
        match (self.pairing.computer, side) {
            (Some(_), Side::First) => "Computer",
            (Some(_), Side::Second) => "Player",
            (None, Side::First) => "Player 1",
            (None, Side::Second) => "Player 2",
        }
    }

    /// The secret of the next game, if it is the computer that sets it.
    pub(crate) fn computers_secret(&self) -> Option<Code> {
        self.pairing.computer?;
        let dice = &mut Dice::from_seed(self.pairing.seed);
        let secret = std::iter::repeat_with(|| self.rules.draw(dice)).nth(self.round() / 2)?;
        (self.score().codemaker()? == Side::First).then_some(secret)
    }

    /// The mode of the game that is to be played next.
    pub fn next_mode(&self) -> Mode {
        Mode::Match(Round { pairing: self.pairing, index: self.round() })
    }

    pub(crate) fn start(&self, game: Game, env: &Env) -> Session {
        let recording = Recording::of_new_game(self.is_recorded);
        Session::new(self.next_mode(), game, recording, env)
    }

    /// Scores the game that has just ended, which is stored as `number`.
    pub(crate) fn record(&mut self, game: &Game, number: Option<i64>) {
        self.finished.push(game.clone());
        self.latest = number;
    }

    pub(crate) fn latest(&self) -> Option<i64> {
        self.latest
    }

    /// The number that resumes this match between two games.
    pub(crate) fn number(&self) -> Option<i64> {
        self.score().codemaker().and(self.latest)
    }
}
