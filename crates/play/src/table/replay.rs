//! A friend's game, shown row by row and then reviewed, perhaps beside the player's own.

use mastermind_core::Clue;
use mastermind_core::internal::Vocabulary;
use serde::{Deserialize, Serialize};

use super::job::{Answer, Work};
use super::session::{Keeping, Session};
use super::{Action, Contender, ReplayView};
use crate::coach::{Review, Voice};
use crate::token::Played;
use crate::{Env, Mode, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Replay {
    /// The friend's game. It is never stored.
    session: Session,
    friend: Contender,
    own: Option<Contender>,
    /// The rows that are on the board so far.
    shown: usize,
}

impl Contender {
    fn new(played: Played) -> Self {
        Self { played, review: None }
    }

    fn work(&self, voice: Voice) -> Option<Work> {
        let game = &self.played.game;
        let is_judged = !Vocabulary::of(game.rules()).is_for_children() && !game.rows().is_empty();
        let is_due = self.review.is_none() && is_judged;
        is_due.then(|| Work::Review(game.rules(), game.rows().to_vec(), voice))
    }
}

impl Replay {
    pub fn new(friend: Played, own: Option<Played>, env: &Env) -> Self {
        Self {
            session: Session::new(Mode::Challenge, friend.game.clone(), Keeping::Practice, env),
            friend: Contender::new(friend),
            own: own.map(Contender::new),
            shown: 0,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn rows(&self) -> &[Clue] {
        &self.session.rows()[..self.shown]
    }

    fn is_running(&self) -> bool {
        self.shown < self.session.rows().len()
    }

    pub fn review(&self) -> Option<&Review> {
        self.friend.review.as_ref().filter(|_| !self.is_running())
    }

    pub fn work(&self) -> Option<Work> {
        if self.is_running() {
            return Some(Work::Pause(self.shown));
        }
        self.friend.work(Voice::Friend).or_else(|| self.own.as_ref()?.work(Voice::Player))
    }

    pub fn answered(&mut self, answer: Answer) {
        match (answer, &mut self.own) {
            (Answer::Paused, _) => self.shown += 1,
            (Answer::Review(review), _) if review.voice == Voice::Friend => {
                self.friend.review = Some(review)
            }
            (Answer::Review(review), Some(own)) => own.review = Some(review),
            _ => {}
        }
    }

    pub fn update(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Hurry => self.shown = self.session.rows().len(),
            Action::Next => self.shown = 0,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn view(&self) -> ReplayView<'_> {
        ReplayView { friend: &self.friend, own: self.own.as_ref(), is_running: self.is_running() }
    }
}
