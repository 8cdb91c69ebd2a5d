//! A friend's game, shown row by row and then reviewed, perhaps beside the player's own.

use std::cmp::Ordering;

use mastermind_coach::report;
use mastermind_coach::review::Review;
use mastermind_coach::voice::Voice;
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Outcome};
use serde::{Deserialize, Serialize};

use super::session::{Recording, Session};
use super::{Action, Contender, Refusal, ReplayView};
use crate::env::Env;
use crate::jobs::{Answer, Work};
use crate::modes::{Mode, endings};
use crate::token::Played;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Replay {
    /// The friend's game. It is never stored.
    session: Session,
    friend: Contender,
    own: Option<Contender>,
    /// The number of rows that are on the board so far.
    shown: usize,
}

impl Contender {
    fn new(played: Played) -> Self {
        Self { played, review: None }
    }

    /// Short phrases about the game: its result and, once it is reviewed, its skill and its luck.
    pub fn in_short(&self) -> Vec<String> {
        let Self { played, review } = self;
        let help = if played.is_assisted { ", assisted" } else { "" };
        let mut figures = vec![endings::result(&played.game, Mode::Challenge) + help];
        if let Some(review) = review {
            figures.extend(review.earned_skill().map(|skill| format!("skill {skill}")));
            figures.extend(report::luck_word(review).map(String::from));
        }
        figures
    }

    /// The sentences that say whether this player or the `friend` did better against the same code.
    pub fn compared_with(&self, friend: &Self) -> String {
        let own = self;
        let guesses = |side: &Contender| {
            let game = &side.played.game;
            if game.outcome() == Some(Outcome::Won) { game.rows().len() } else { usize::MAX }
        };
        let result = match guesses(own).cmp(&guesses(friend)) {
            Ordering::Less => "You did better.",
            Ordering::Greater => "Your friend did better.",
            Ordering::Equal => "It is a tie.",
        };
        let skill = |side: &Contender| side.review.as_ref()?.earned_skill();
        let choices = match skill(own).zip(skill(friend)).map(|(own, friend)| own.cmp(&friend)) {
            Some(Ordering::Greater) => " Luck aside, your choices were the better ones.",
            Some(Ordering::Less) => " Luck aside, their choices were the better ones.",
            Some(Ordering::Equal) => " Luck aside, you both chose equally well.",
            None => "",
        };
        let help = match (own.played.is_assisted, friend.played.is_assisted) {
            (true, true) => " You both had help.",
            (true, false) => " You had help.",
            (false, true) => " Your friend had help.",
            (false, false) => "",
        };
        format!("{result}{help}{choices}")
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
            session: Session::new(Mode::Challenge, friend.game.clone(), Recording::Practice, env),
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
