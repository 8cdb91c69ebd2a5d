//! The flow of a duel: finding where a link leads, however often and however late it is opened.

use std::time::Duration;

use mastermind_core::{Game, Rules};
use mastermind_text::rule_table::in_symbols;
use mastermind_text::words;
use serde::{Deserialize, Serialize};

use super::secret_entry::{Purpose, SecretEntry};
use super::session::{Recording, Session};
use super::{Action, Activity, Refusal, Table};
use crate::env::Env;
use crate::modes::duel::{self, DUEL_ID_LIMIT, Leg};
use crate::modes::{Mode, endings};
use crate::storage::{Query, Record, Stored, stored_duels};
use crate::token::{DuelEnd, DuelTurn, Played, Token, game_in};

/// Where a duel stands when the player has no game to play in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum DuelPause {
    /// The friend is to play next, once they have received this turn.
    Sent(DuelTurn),
    /// The friend is to play next, but the game before is missing here, so the link cannot be made again.
    LinkLost(Leg),
    /// The stored games say that this turn is the friend's to play, but it was not sent from here.
    SideInDoubt(DuelTurn),
    /// The player has ended the duel, and this message has to be sent to the friend.
    Ended(DuelEnd),
    EndedByFriend(DuelEnd),
    /// The duel has ended, and no game of it is stored here, so either player may have made the link.
    EndedElsewhere(DuelEnd),
}

impl DuelPause {
    /// The duel's next game, as the player sees it.
    pub fn leg(&self) -> Leg {
        match self {
            Self::Sent(DuelTurn { leg, .. })
            | Self::SideInDoubt(DuelTurn { leg, .. })
            | Self::Ended(DuelEnd { leg, .. }) => leg.mirrored(),
            Self::LinkLost(leg)
            | Self::EndedByFriend(DuelEnd { leg, .. })
            | Self::EndedElsewhere(DuelEnd { leg, .. }) => *leg,
        }
    }

    /// The finished game that the pause's token carries, if any.
    pub fn last(&self) -> Option<&Played> {
        match self {
            Self::Sent(DuelTurn { last, .. })
            | Self::SideInDoubt(DuelTurn { last, .. })
            | Self::Ended(DuelEnd { last, .. })
            | Self::EndedByFriend(DuelEnd { last, .. }) => last.as_ref(),
            Self::LinkLost(_) | Self::EndedElsewhere(_) => None,
        }
    }

    pub fn token_to_send(&self) -> Option<Token> {
        match self {
            Self::Sent(turn) => Some(Token::Duel(turn.clone())),
            Self::Ended(end) => Some(Token::End(end.clone())),
            Self::LinkLost(_)
            | Self::SideInDoubt(_)
            | Self::EndedByFriend(_)
            | Self::EndedElsewhere(_) => None,
        }
    }

    pub fn is_end(&self) -> bool {
        matches!(self, Self::Ended(_) | Self::EndedByFriend(_) | Self::EndedElsewhere(_))
    }

    /// The result of a duel that has ended.
    pub fn final_score(&self) -> Option<String> {
        let leg = self.leg();
        if let Self::EndedElsewhere(_) = self {
            let (sender, other) = (words::count(leg.points.friends, "point"), leg.points.own);
            return Some(format!(
                "Whoever made this link has {sender}, and the other player {other}."
            ));
        }
        self.is_end().then(|| leg.final_score())
    }
}

/// The game of a duel that the player has just finished, which the next token reports to the friend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Answered {
    pub leg: Leg,
    pub played: Played,
    /// The game's number in the history, if it is saved.
    pub number: Option<i64>,
}

fn game_of(duel: u32, round: u32, env: &mut Env) -> Option<Record> {
    let query = Query::Slot(duel::slot(duel, round));
    Some(env.look_up(|storage| storage.first(query))?.record)
}

impl Table {
    pub(super) fn at_duel_turn(turn: &DuelTurn, chosen: Rules, env: &mut Env) -> Self {
        let (leg, symbols) = (turn.leg, env.symbols_for(&turn.game, chosen));
        let last = turn.last.as_ref().map(|last| last.in_symbols(symbols));
        let turn = DuelTurn { leg, game: game_in(&turn.game, symbols), last };
        match latest_of(leg.duel, env) {
            Some((known, latest)) if known.round >= leg.round => {
                let remark = remark_on_known(&turn, known, env).filter(|_| !known.is_last);
                Self { caveat: remark, ..Self::at_latest_of_duel(known, latest, env) }
            }
            Some((known, _)) if !known.has_same_side(leg) => {
                Self::at_pause(turn.game.rules(), DuelPause::SideInDoubt(turn))
            }
            _ => {
                let is_side_known = has_proved_side(leg, env);
                let mut table = Self::at_new_turn(turn, env);
                // If the side is not known, the link may be the player's own, so nothing is stored
                // until they play.
                if is_side_known {
                    table.accept_turn(env);
                }
                table
            }
        }
    }

    fn at_new_turn(turn: DuelTurn, env: &mut Env) -> Self {
        let (rules, recording) = (turn.game.rules(), Recording::of_new_game(env.settings.saving));
        let session = Session::new(Mode::Duel(turn.leg), turn.game.clone(), recording, env);
        let table = Self::at(rules, Activity::guessing(session, env));
        Self { friends_game: turn.last.clone(), unaccepted_turn: Some(turn.into()), ..table }
    }

    /// Stores the turn that is on the board as the player's, with the friend's game before it.
    pub(super) fn accept_turn(&mut self, env: &mut Env) {
        let Some(turn) = self.unaccepted_turn.take() else { return };
        if turn.last.as_ref().is_some_and(|friend| !keep_friends_game(turn.leg, friend, env)) {
            let remark = "This link answers another turn than the one that was sent from this device. Its score holds from here on.";
            self.caveat = Some(remark.into());
        }
        // This saves the turn. If another window has stored it first, the table catches up with that window.
        self.leave(env);
    }

    /// Whether the link that was opened could still turn out to be the player's own.
    pub fn has_unaccepted_turn(&self) -> bool {
        self.unaccepted_turn.is_some()
    }

    pub(super) fn at_duel_end(end: &DuelEnd, env: &mut Env) -> Self {
        let rules = in_symbols(end.rules, env.settings.symbols);
        let last = end.last.as_ref().map(|last| last.in_symbols(rules.symbols()));
        let end = DuelEnd { rules, leg: end.leg, last };
        match latest_of(end.leg.duel, env) {
            Some((known, _)) if !known.has_same_side(end.leg) => {
                return Self::at_pause(rules, DuelPause::Ended(end));
            }
            Some(_) => {
                if let Some(friend) = &end.last {
                    keep_friends_game(end.leg, friend, env);
                }
                mark_ended(end.leg.duel, env);
            }
            None => return Self::at_pause(rules, DuelPause::EndedElsewhere(end)),
        }
        Self::at_pause(rules, DuelPause::EndedByFriend(end))
    }

    /// The table for the present state of a duel, given its `latest` stored game and that game's `leg`.
    pub(super) fn at_latest_of_duel(leg: Leg, latest: Stored, env: &mut Env) -> Self {
        let record = latest.record.clone().in_symbols(env.settings.symbols);
        let (rules, is_over) = (record.game.rules(), record.game.outcome().is_some());
        let before = leg.round.checked_sub(1).and_then(|round| game_of(leg.duel, round, env));
        let before = before.filter(|before| {
            before.game.outcome().is_some() && before.mode.friend_breaks() == leg.is_own
        });
        let before = before.map(|before| Played::from(&before).in_symbols(rules.symbols()));
        if leg.is_own && !leg.is_last {
            let activity = Activity::resumed(latest, env);
            return Self { friends_game: before, ..Self::at(rules, activity) };
        }
        let pause = if leg.is_last {
            let (next, last) = match is_over {
                true => (leg.after(&record.game), Some(Played::from(&record))),
                false => (Leg { is_last: false, ..leg }, before),
            };
            match is_over && !leg.is_own {
                true => DuelPause::EndedByFriend(DuelEnd { rules, leg: next, last }),
                false => ended_before(next, rules, last),
            }
        } else if leg.round > 0 && before.is_none() {
            DuelPause::LinkLost(leg)
        } else {
            let game = Game::new(rules, record.game.secret()).expect("it is the secret of a game");
            DuelPause::Sent(DuelTurn { leg: leg.mirrored(), game, last: before })
        };
        Self::at_pause(rules, pause)
    }

    fn at_pause(rules: Rules, pause: DuelPause) -> Self {
        Self::at(rules, Activity::DuelPause(pause.into()))
    }

    /// Handles the actions of a duel: the player says whose link was opened, or ends the duel.
    pub(super) fn update_duel(&mut self, action: &Action, env: &mut Env) -> Result<(), Refusal> {
        let turn = match (&self.activity, &self.unaccepted_turn) {
            (Activity::DuelPause(pause), _) => match &**pause {
                DuelPause::Sent(turn) | DuelPause::SideInDoubt(turn) => Some(turn.clone()),
                _ => None,
            },
            (_, turn) => turn.as_deref().cloned(),
        };
        match (action, turn) {
            (Action::EndDuel, _) => self.end_duel(env)?,
            (Action::LinkIsMine, Some(turn)) => {
                *self = Self::at_pause(self.rules, DuelPause::Sent(turn));
                self.caveat = Some(FOR_THE_FRIEND.into());
            }
            (Action::LinkIsFromFriend, Some(turn)) => {
                *self = Self::at_new_turn(turn, env);
                self.accept_turn(env);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn end_duel(&mut self, env: &mut Env) -> Result<(), Refusal> {
        self.reload_duel(env);
        let next = self.leg_with_current_score().ok_or(Refusal::NotNow)?;
        let last = match &self.activity {
            Activity::DuelPause(pause) if pause.is_end() => return Ok(()),
            Activity::DuelPause(pause) => pause.last().cloned(),
            Activity::SecretEntry(SecretEntry { purpose: Purpose::Duel(answered), .. }) => {
                answered.as_ref().map(|answered| answered.played.clone())
            }
            _ => self
                .session()
                .filter(|session| session.is_over())
                .map(|session| session.record().into()),
        };
        mark_ended(next.duel, env);
        *self = Self::at_pause(self.rules, ended_before(next, self.rules, last));
        Ok(())
    }

    /// Stores the code for the friend, which `game` holds, and makes its token.
    pub(super) fn send(&mut self, answered: Option<Answered>, game: Game, env: &mut Env) {
        let (leg, last) = match answered {
            Some(Answered { leg, played, .. }) => (leg.after(&played.game), Some(played)),
            None => (Leg::first(env.id_dice.below(DUEL_ID_LIMIT) as u32), None),
        };
        let mut waiting = Session::new(
            Mode::Duel(leg),
            game.clone(),
            Recording::of_new_game(env.settings.saving),
            env,
        );
        if waiting.save(Default::default(), env).is_err() && self.reload_duel(env) {
            let remark = "A code for this turn was set in another window, and that one counts.";
            self.caveat = Some(remark.into());

            return;
        }
        *self = Self::at_pause(
            self.rules,
            DuelPause::Sent(DuelTurn { leg: leg.mirrored(), game, last }),
        );
    }

    /// Moves the table to the duel's present state if the duel has gone on elsewhere. Returns whether it has.
    pub(super) fn reload_duel(&mut self, env: &mut Env) -> bool {
        let Some(leg) = self.leg() else { return false };
        let latest = latest_of(leg.duel, env);
        let has_ended_here = matches!(&self.activity, Activity::DuelPause(pause) if pause.is_end());
        let is_news = |(latest, _): &(Leg, _)| {
            latest.round > leg.round
                || (latest.is_last && latest.round == leg.round && !has_ended_here)
        };
        let Some((leg, latest)) = latest.filter(is_news) else { return false };
        *self = Self::at_latest_of_duel(leg, latest, env);
        true
    }

    /// The place in its duel of the game that the player plays, has just played, or has sent a code for.
    pub fn leg(&self) -> Option<Leg> {
        match (&self.activity, self.session().map(Session::mode)) {
            (Activity::DuelPause(pause), _) => Some(pause.leg()),
            (Activity::SecretEntry(SecretEntry { purpose: Purpose::Duel(answered), .. }), _) => {
                answered.as_ref().map(|answered| answered.leg)
            }
            (_, Some(Mode::Duel(leg))) => Some(leg),
            _ => None,
        }
    }

    /// Like [`Self::leg`], but gives the next leg once the present game is over, so that the score
    /// includes it.
    pub fn leg_with_current_score(&self) -> Option<Leg> {
        let finished = match &self.activity {
            Activity::SecretEntry(SecretEntry {
                purpose: Purpose::Duel(Some(answered)), ..
            }) => Some(&answered.played.game),
            _ => self.session().filter(|session| session.is_over()).map(Session::game),
        };
        self.leg().map(|leg| finished.map_or(leg, |game| leg.after(game)))
    }
}

/// The pause of a duel that the player ended before its `next` game. The friend is told of the `last`
/// game only if it was the player's.
fn ended_before(next: Leg, rules: Rules, last: Option<Played>) -> DuelPause {
    DuelPause::Ended(DuelEnd { rules, leg: next.mirrored(), last: last.filter(|_| !next.is_own) })
}

fn mark_ended(duel: u32, env: &mut Env) {
    if let Some((leg, latest)) = latest_of(duel, env) {
        env.saves.add(Record { mode: Mode::Duel(Leg { is_last: true, ..leg }), ..latest.record });
    }
}

fn latest_of(duel: u32, env: &mut Env) -> Option<(Leg, Stored)> {
    env.look_up(|storage| stored_duels::latest_game(duel, storage))
}

fn has_proved_side(leg: Leg, env: &mut Env) -> bool {
    let is_proof = |Stored { ticket, record }: &Stored| {
        record.leg().is_some_and(|own| own.duel == leg.duel && own.has_same_side(leg))
            && stored_duels::proves_side(record, ticket.revision)
    };
    env.look_up(|storage| storage.find(Query::Mode(duel::NAME), is_proof)).is_some()
}

const FOR_THE_FRIEND: &str = "This link is the one for your friend, who has to break your code.";

/// The remark to show when an already known `turn` is opened. `latest` is the leg of the duel's latest game.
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
            let result = own.map(|own| format!(" ({})", endings::result(&own.game, own.mode)));
            Some(format!(
                "This link is from an earlier turn{}. The duel stands here.",
                result.unwrap_or_default()
            ))
        }
    }
}

/// Stores the friend's result in the game that was waiting for it. Returns false if the waiting game
/// has another secret or score.
fn keep_friends_game(next: Leg, friend: &Played, env: &mut Env) -> bool {
    let Some(leg) = next.before(&friend.game).filter(|_| env.settings.saving) else { return true };
    let waiting = game_of(leg.duel, leg.round, env);
    match &waiting {
        // Rows that were played on the player's own link stay as they are.
        Some(stray) if !stray.mode.friend_breaks() && stray.has_moves() => return true,
        Some(waiting) if waiting.game.secret() != friend.game.secret() => return false,
        Some(waiting)
            if waiting.leg().is_some_and(|own| !own.is_own && own.points != leg.points) =>
        {
            return false;
        }
        _ => {}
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
