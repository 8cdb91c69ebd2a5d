//! Where the link of a duel leads, however often and however late it is opened.

use std::time::Duration;

use mastermind_core::{Game, Rules, Symbols};
use serde::{Deserialize, Serialize};

use super::session::{Keeping, Session};
use super::{Activity, Intro, News, Purpose, SecretEntry, Table};
use crate::duel::{self, DUELS, Leg};
use crate::token::{DuelTurn, Played, game_in};
use crate::{Env, Mode, Query, Record, Slot, StartError, StorageError, Stored, words};

/// The game of a duel that the player has finished, and that the next token tells of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Answered {
    pub leg: Leg,
    pub played: Played,
    /// Its number in the history, if it is saved.
    pub number: Option<i64>,
}

fn game_of(duel: u32, round: u32, env: &mut Env) -> Option<Record> {
    let query = Query::Slot(Slot::Duel(duel, round));
    Some(env.look_up(|storage| storage.first(query))?.record)
}

impl Table {
    pub(super) fn at_new_duel(rules: Rules, env: &mut Env) -> Self {
        // A browser reads games only as a page opens, and this one will need those of duels.
        env.look_up(|storage| storage.first(Query::Duels));
        let entry = SecretEntry::new(rules, Purpose::Duel(None));
        Self::at(rules, Intro::duel(rules), Activity::SecretEntry(entry), Vec::new())
    }

    pub(super) fn at_duel_turn(
        turn: &DuelTurn,
        chosen: Rules,
        env: &mut Env,
    ) -> Result<Self, StartError> {
        let (leg, symbols) = (turn.leg, env.symbols_for(&turn.game, chosen));
        // A browser that has yet to read its duels must not store this turn as a new one.
        if env.settings.saving
            && env.saves.storage().first(Query::Duels) == Err(StorageError::NotRead)
        {
            return Err(StorageError::NotRead.into());
        }
        let latest = env.look_up(|storage| duel::latest_game(leg.duel, storage));
        let is_own_link = latest.as_ref().is_some_and(|(known, _)| !known.breaks_in(leg.round));
        let (table, remark) = match latest {
            Some((known, latest)) if known.round >= leg.round => {
                let remark = remark_on_known(turn, known, env);
                (Self::at_latest_of_duel(known, latest, env)?, remark)
            }
            // It was made on another device of the player's.
            _ if is_own_link => {
                let last = turn.last.as_ref().map(|last| last.in_symbols(symbols));
                let sent = DuelTurn { game: game_in(&turn.game, symbols), last, leg };
                (Self::at_sent(sent), Some(FOR_THE_FRIEND.into()))
            }
            _ => Self::at_new_turn(turn, symbols, env),
        };
        let news = remark.clone().map(News::Remark).into_iter().chain(table.news).collect();
        Ok(Self { caveat: remark, news, ..table })
    }

    /// Stores the turn at once, so that the duel is listed as the player's to play.
    fn at_new_turn(
        turn: &DuelTurn,
        symbols: Option<Symbols>,
        env: &mut Env,
    ) -> (Self, Option<String>) {
        let (leg, game) = (turn.leg, game_in(&turn.game, symbols));
        let friend = turn.last.as_ref().map(|last| last.in_symbols(symbols));
        let is_as_sent = friend.as_ref().is_none_or(|friend| keep_friends_game(leg, friend, env));
        let rules = game.rules();
        let mut session =
            Session::new(Mode::Duel(leg), game, Keeping::of_new_game(env.settings.saving), env);
        // If another window was quicker, the table catches up with it.
        session.save(Default::default(), env).ok();
        let table =
            Self::at(rules, Intro::duel(rules), Activity::guessing(session, env), vec![News::Duel]);
        let remark = "This link answers another turn than the one that was sent from this device. Its score holds from here on.";
        (Self { friends_game: friend, ..table }, (!is_as_sent).then(|| remark.into()))
    }

    /// Where the duel stands whose `latest` game has this `leg`.
    pub(super) fn at_latest_of_duel(
        leg: Leg,
        latest: Stored,
        env: &mut Env,
    ) -> Result<Self, StartError> {
        let record = latest.record.clone().in_symbols(env.settings.symbols);
        let rules = record.game.rules();
        let before = leg
            .round
            .checked_sub(1)
            .and_then(|round| game_of(leg.duel, round, env))
            .filter(|before| before.game.outcome().is_some());
        let before = before.map(|before| Played::from(&before).in_symbols(rules.symbols()));
        if leg.is_own {
            let news = [News::Duel]
                .into_iter()
                .chain((!record.game.rows().is_empty()).then_some(News::Rows))
                .collect();
            let activity = Activity::guessing(Session::resumed(latest, env), env);
            return Ok(Self {
                friends_game: before,
                ..Self::at(rules, Intro::duel(rules), activity, news)
            });
        }
        if leg.round > 0 && before.is_none() {
            return Err(StartError::DuelLacksGame);
        }
        let game = Game::new(rules, record.game.secret()).expect("it is the secret of a game");
        let mut table = Self::at_sent(DuelTurn { leg: leg.mirrored(), game, last: before });
        table.news.push(News::OwnTurn);
        Ok(table)
    }

    fn at_sent(turn: DuelTurn) -> Self {
        let rules = turn.game.rules();
        Self::at(rules, Intro::duel(rules), Activity::Sent(turn.into()), Vec::new())
    }

    /// Stores the code for the friend, which `game` holds, and makes its token.
    pub(super) fn send(&mut self, answered: Option<Answered>, game: Game, env: &mut Env) {
        let (leg, last) = match answered {
            Some(Answered { leg, played, .. }) => (leg.after(&played.game), Some(played)),
            None => (Leg::first(env.tokens.below(DUELS) as u32), None),
        };
        let mut waiting = Session::new(
            Mode::Duel(leg),
            game.clone(),
            Keeping::of_new_game(env.settings.saving),
            env,
        );
        if waiting.save(Default::default(), env).is_err() && self.catch_up_with_duel(env) {
            let remark = "A code for this turn was set in another window, and that one counts.";
            self.caveat = Some(remark.into());
            self.news.insert(0, News::Remark(remark.into()));
            return;
        }
        *self = Self::at_sent(DuelTurn { leg: leg.mirrored(), game, last });
    }

    /// Goes to where the duel stands, if it has gone on elsewhere. Says whether it has.
    pub(super) fn catch_up_with_duel(&mut self, env: &mut Env) -> bool {
        let Some(leg) = self.leg() else { return false };
        let latest = env.look_up(|storage| duel::latest_game(leg.duel, storage));
        let later = latest.filter(|(latest, _)| latest.round > leg.round);
        let Some(Ok(table)) = later.map(|(leg, latest)| Self::at_latest_of_duel(leg, latest, env))
        else {
            return false;
        };
        *self = table;
        true
    }

    /// The place in its duel of the game that the player plays, has just played, or has sent a code for.
    pub fn leg(&self) -> Option<Leg> {
        match (&self.activity, self.session().map(Session::mode)) {
            (Activity::Sent(turn), _) => Some(turn.leg.mirrored()),
            (Activity::SecretEntry(SecretEntry { purpose: Purpose::Duel(answered), .. }), _) => {
                answered.as_ref().map(|answered| answered.leg)
            }
            (_, Some(Mode::Duel(leg))) => Some(leg),
            _ => None,
        }
    }

    /// The same, but with the present game counted once it is over.
    pub fn score_of_duel(&self) -> Option<Leg> {
        let finished = match &self.activity {
            Activity::SecretEntry(SecretEntry {
                purpose: Purpose::Duel(Some(answered)), ..
            }) => Some(&answered.played.game),
            _ => self.session().filter(|session| session.is_over()).map(Session::game),
        };
        self.leg().map(|leg| finished.map_or(leg, |game| leg.after(game)))
    }
}

const FOR_THE_FRIEND: &str = "This link is the one for your friend, who has to break your code.";

/// What to say of a `turn` that is not new, where the duel's latest game has the leg `latest`.
fn remark_on_known(turn: &DuelTurn, latest: Leg, env: &mut Env) -> Option<String> {
    let round = turn.leg.round;
    if !latest.breaks_in(round) {
        let answered = "This link was for your friend, who has answered it. The duel stands here.";
        return Some(if latest.round == round { FOR_THE_FRIEND } else { answered }.into());
    }
    match game_of(latest.duel, round, env) {
        Some(own) if own.game.secret() != turn.game.secret() => Some(
            "You have opened another link for this turn, with another code. That one counts."
                .into(),
        ),
        _ if latest.round == round => None,
        Some(own) if latest.round == round + 1 && own.game.outcome().is_some() => {
            Some("You have played this turn, and it counts only once.".into())
        }
        own => {
            let result = own.map(|own| format!(" ({})", words::result(&own.game, own.mode)));
            Some(format!(
                "This link is from an earlier turn{}. The duel stands here.",
                result.unwrap_or_default()
            ))
        }
    }
}

/// Completes the game that was waiting for the friend. Says false if that had another secret or score.
fn keep_friends_game(next: Leg, friend: &Played, env: &mut Env) -> bool {
    let Some(leg) = next.before(&friend.game).filter(|_| env.settings.saving) else { return true };
    let waiting = game_of(leg.duel, leg.round, env);
    if waiting.as_ref().is_some_and(|waiting| {
        waiting.game.secret() != friend.game.secret() || waiting.mode != Mode::Duel(leg)
    }) {
        return false;
    }
    let started = waiting.map_or(env.clock.now(), |waiting| waiting.started);
    let record = Record {
        mode: Mode::Duel(leg),
        game: friend.game.clone(),
        assisted: friend.is_assisted,
        started,
        played: None,
        ended: Some(env.next_moment()),
        elapsed: Duration::ZERO,
        draft: Default::default(),
    };
    env.saves.add(record);
    true
}
