//! Opening the token of a friend's finished game.

use mastermind_core::{GameId, Rules};

use super::replay::Replay;
use super::session::latest_finished;
use super::{Activity, Start, StartError, Table, known_codes};
use crate::env::Env;
use crate::modes::Mode;
use crate::modes::daily::Daily;
use crate::storage::{Query, Stored};
use crate::token::{GameResult, Played};

impl Table {
    /// A table that replays the friend's game if the player knows its code. Otherwise the player gets
    /// to play that code first.
    pub(super) fn at_result(
        result: &GameResult,
        chosen: Rules,
        env: &mut Env,
    ) -> Result<Self, StartError> {
        let friend = result.played.in_symbols(env.symbols_for(&result.played.game, chosen));
        let (rules, id) = (friend.game.rules(), GameId::of(&friend.game));
        if let Some(own) = own_game(result, env) {
            return Ok(Self::at_replay(friend, Some(own.in_symbols(rules.symbols())), env));
        }
        if known_codes::contains(&friend.game, result.day, env) {
            return Ok(Self::at_replay(friend, None, env));
        }
        let table = Self::start(result.day.map_or(Start::Id(id), Start::Daily), rules, env)?;
        Ok(Self { friends_game: Some(friend), ..table })
    }

    pub(super) fn at_replay(friend: Played, own: Option<Played>, env: &Env) -> Self {
        let rules = friend.game.rules();
        Self::at(rules, Activity::Replay(Replay::new(friend, own, env).into()))
    }

    /// A table that replays the friend's game, beside the present game if that is over and had the same code.
    pub fn replay_of_friend(&self, env: &Env) -> Option<Self> {
        let own = self.session().filter(|session| session.is_over() && self.leg().is_none());
        Some(Self::at_replay(
            self.friends_game.clone()?,
            own.map(|session| session.record().into()),
            env,
        ))
    }
}

/// The player's first finished attempt at the code of `result`.
pub fn own_game(result: &GameResult, env: &mut Env) -> Option<Played> {
    env.look_up(|storage| {
        // Any game's ID can be sent to a friend, so the last few games count as attempts. An older game
        // with this secret is taken to have it by chance.
        let just_played = latest_finished(storage)?;
        let is_attempt = |Stored { ticket, record }: &Stored| match (record.mode, result.day) {
            (mode, Some(day)) => mode == Mode::Daily(Daily(day)),
            (Mode::Challenge, None) => true,
            (mode, None) => mode.has_own_guesses() && just_played.contains(&ticket.number),
        };
        let mut attempts = Vec::new();
        storage.scan(Query::SameCode(GameId::of(&result.played.game)), &mut |stored| {
            if stored.record.game.outcome().is_some() && is_attempt(&stored) {
                attempts.push(stored.record);
            }
            true
        })?;
        Ok(attempts.iter().min_by_key(|record| record.ended).map(Played::from))
    })
}
