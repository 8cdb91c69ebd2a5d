//! The ways in which a game begins.

use anyhow::{Context, Result, anyhow, bail};
use mastermind_core::{Code, Dice, Game, GameId, Rules};
use mastermind_solver::{Difficulty, Puzzle};

use super::{Series, Session};
use crate::store::{Mode, Store, Stored};

/// `seed`, or a new one from the operating system.
pub fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    seed.map_or_else(
        || getrandom::u64().map_err(|error| anyhow!("cannot get a random number: {error}")),
        Ok,
    )
}

/// A game with a secret that was made under `rules`.
pub fn with_secret(mode: Mode, rules: Rules, secret: Code) -> Session {
    Session::new(mode, Game::new(rules, secret).expect("the secret was made under these rules"))
}

pub fn against_computer(rules: Rules, dice: &mut Dice) -> Session {
    with_secret(Mode::Computer, rules, rules.draw(dice))
}

pub fn against_adversary(rules: Rules) -> Session {
    // Any code will do: it is swapped before each answer.
    with_secret(Mode::Adversary, rules, rules.draw(&mut Dice::from_seed(0)))
}

pub fn from_id(id: GameId) -> Session {
    Session::new(Mode::Challenge, id.game())
}

pub fn puzzle(rules: Rules, level: Difficulty, dice: &mut Dice) -> Result<Session> {
    let puzzle = Puzzle::new(rules, level, dice)?;
    let rules = rules.edit().hard(false).guesses(puzzle.clues().len() + 1).build()?;
    let mut game = Game::new(rules, puzzle.solution())?;
    for clue in puzzle.clues() {
        game.play(clue.guess())?;
    }
    Ok(Session::new(Mode::Puzzle, game))
}

/// Something left unfinished.
#[derive(Debug)]
pub enum Resumed {
    Game(Session),
    /// A match, with its current game if that has begun.
    Match(Series, Option<Session>),
}

pub fn numbered_game(store: &Store, number: i64) -> Result<Stored> {
    store
        .game(number)?
        .with_context(|| format!("there is no game {number}; `mastermind history` lists the games"))
}

/// Game `number`, or the unfinished game that was played last.
pub fn resume(store: &Store, number: Option<i64>) -> Result<Resumed> {
    let stored = match number {
        Some(number) => numbered_game(store, number)?,
        None => store
            .latest_open()?
            .context("there is no unfinished game; `mastermind` starts a new one")?,
    };
    let number = stored.ticket.number;
    if let Mode::Match(pairing, _) = stored.record.mode {
        let (series, current) = Series::load(store, stored.record.game.rules(), pairing)?;
        if series.score().codemaker().is_some() {
            return Ok(Resumed::Match(series, current));
        }
    }
    if stored.record.game.outcome().is_some() {
        bail!("game {number} is finished; `mastermind review {number}` looks back on it");
    }
    Ok(Resumed::Game(Session::resumed(stored)))
}
