//! A match in progress, and the computer as a codebreaker in it.

use anyhow::Result;
use mastermind_core::{Clue, Code, Dice, Match, Rules, Side};
use mastermind_solver::{Error, Monitor, Position};

use super::{Session, start};
use crate::store::{Mode, Pairing, Skill, Store};

/// Against the computer, the computer is the first side: it sets the first code.
#[derive(Clone, Debug)]
pub struct Series {
    rules: Rules,
    pairing: Pairing,
    score: Match,
}

impl Series {
    pub fn new(rules: Rules, score: Match, computer: Option<Skill>, seed: u64) -> Result<Self> {
        let pairing =
            Pairing { token: start::seed_or_random(None)?, games: score.games(), computer, seed };
        Ok(Self { rules, pairing, score })
    }

    /// The match as far as it is stored, and its unfinished game if it has one.
    pub(super) fn load(
        store: &Store,
        rules: Rules,
        pairing: Pairing,
    ) -> Result<(Self, Option<Session>)> {
        let mut series = Self { rules, pairing, score: Match::new(pairing.games)? };
        while let Some(stored) = store.match_game(pairing, series.round())? {
            if stored.record.game.outcome().is_none() {
                return Ok((series, Some(Session::resumed(stored))));
            }
            series.score.record(&stored.record.game)?;
        }
        Ok((series, None))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn score(&self) -> &Match {
        &self.score
    }

    /// The number of finished games.
    pub fn round(&self) -> usize {
        self.score.results().len()
    }

    pub fn name(&self, side: Side) -> &'static str {
        match (self.pairing.computer, side) {
            (Some(_), Side::First) => "Computer",
            (Some(_), Side::Second) => "Player",
            (None, Side::First) => "Player 1",
            (None, Side::Second) => "Player 2",
        }
    }

    /// Who does what in the next game, or `None` when the match is over.
    pub fn heading(&self) -> Option<String> {
        let maker = self.score.codemaker()?;
        let (number, games) = (self.round() + 1, self.score.games());
        Some(format!(
            "Game {number} of {games}: {} sets the code, {} breaks it.",
            self.name(maker),
            self.name(maker.other())
        ))
    }

    /// The next game, if it is the computer that sets its code.
    pub fn start_by_computer(&self) -> Option<Session> {
        self.pairing.computer?;
        let dice = &mut Dice::from_seed(self.pairing.seed);
        let secret = std::iter::repeat_with(|| self.rules.draw(dice)).nth(self.round() / 2)?;
        (self.score.codemaker()? == Side::First).then(|| self.start(secret))
    }

    pub fn start(&self, secret: Code) -> Session {
        start::with_secret(Mode::Match(self.pairing, self.round()), self.rules, secret)
    }

    /// Scores the game that has just ended.
    pub fn record(&mut self, session: &Session) {
        self.score.record(session.game()).expect("a finished game of an unfinished match");
    }

    /// The points so far, as `Computer 5, Player 4`.
    pub fn standing(&self) -> String {
        [Side::First, Side::Second]
            .map(|side| format!("{} {}", self.name(side), self.score.points(side)))
            .join(", ")
    }

    /// Who won, once the match is over.
    pub fn result(&self) -> Option<String> {
        let points = |side| self.score.points(side);
        self.score.codemaker().is_none().then(|| match self.score.leader() {
            Some(side) => format!(
                "{} wins the match, {} to {}.",
                self.name(side),
                points(side),
                points(side.other())
            ),
            None => format!("The match is a draw, {} each.", points(Side::First)),
        })
    }
}

/// Everything that the computer may know when it guesses. The secret is not part of it.
#[derive(Clone, Debug)]
pub struct ComputerTurn {
    rules: Rules,
    rows: Vec<Clue>,
    skill: Skill,
    seed: u64,
}

/// The computer's turn, if it is the codebreaker of this unfinished game.
pub fn computer_guess(session: &Session) -> Option<ComputerTurn> {
    let Mode::Match(Pairing { computer: Some(skill), seed, .. }, round) = session.mode() else {
        return None;
    };
    let (rules, rows) = (session.rules(), session.rows().to_vec());
    let seed = !seed ^ ((round as u64) << 32 | rows.len() as u64);
    (session.computer_breaks() && !session.is_over()).then_some(ComputerTurn {
        rules,
        rows,
        skill,
        seed,
    })
}

impl ComputerTurn {
    pub fn think(&self, monitor: &Monitor) -> Result<Code, Error> {
        let dice = &mut Dice::from_seed(self.seed);
        let position = |rows| Position::new(self.rules, rows);
        let guess = match self.skill {
            Skill::Perfect => Some(position(&self.rows)?.advise(None, monitor)?.guess()),
            Skill::Medium => position(&self.rows)?.draw(dice),
            // Hard rules forbid forgetting. Always taking the lowest code is nearly as weak.
            Skill::Easy if self.rules.hard() => position(&self.rows)?.codes().next(),
            Skill::Easy => {
                let remembered = position(&self.rows[self.rows.len().saturating_sub(2)..])?;
                let is_new = |code: &Code| self.rows.iter().all(|row| row.guess() != *code);
                std::iter::from_fn(|| remembered.draw(dice)).find(is_new)
            }
        };
        guess.ok_or(Error::NoCodeFits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn average_rows(rules: Rules, skill: Skill) -> f64 {
        let dice = &mut Dice::from_seed(1);
        let rows_for = |seed: u64| {
            let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
            while !rows.last().is_some_and(|row| row.is_win()) {
                let turn = ComputerTurn {
                    rules,
                    rows: rows.clone(),
                    skill,
                    seed: seed * 100 + rows.len() as u64,
                };
                rows.push(Clue::scored(secret, turn.think(&Monitor::default()).unwrap()));
            }
            rows.len()
        };
        (0..150).map(rows_for).sum::<usize>() as f64 / 150.0
    }

    #[test]
    fn each_level_needs_fewer_guesses_than_the_one_below() {
        for hard in [false, true] {
            let rules = Rules::default().edit().hard(hard).build().unwrap();
            let [easy, medium, perfect] = Skill::ALL.map(|skill| average_rows(rules, skill));
            assert!(easy > medium + 0.5 && medium > perfect, "{easy} {medium} {perfect}");
        }
    }
}
