//! The flow of play that every front end shares.
//!
//! A table is at one activity at a time, and each activity has its own file: setting a secret,
//! guessing, having one's code cracked, exploring a position, or training. `start.rs` begins the
//! activities, and `view.rs` describes them to a front end.

mod action;
mod cracking;
mod duels;
mod editor;
mod exploring;
mod guessing;
mod hints;
pub mod known_codes;
mod refusal;
mod replay;
mod results;
mod secret_entry;
mod series;
mod series_words;
mod session;
mod sharing;
mod start;
mod training;
mod view;

pub use action::{Action, KeyEdit};
use cracking::Cracking;
pub use duels::DuelPause;
pub use editor::{Edit, Editor};
use exploring::Exploring;
use guessing::Guessing;
use jiff::civil::Date;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Game, Rules};
use mastermind_text::clue_text::Pasted;
pub use refusal::{Refusal, StartError, UpdateError};
use replay::Replay;
pub use results::own_game;
pub use secret_entry::SecretFor;
use secret_entry::{Purpose, SecretEntry};
use serde::{Deserialize, Serialize};
pub use series::Series;
pub use series_words::SIDES;
use session::Session;
pub use start::{Start, latest_open, numbered_game};
use training::Training;
pub use view::*;

use crate::env::Env;
use crate::jobs::{Answer, Done, Job, Work};
use crate::modes::puzzle::{Hardness, PuzzleKind, PuzzleOrder};
use crate::modes::{Mode, Offer};
use crate::token::{DuelTurn, Played};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    rules: Rules,

    activity: Activity,
    /// The match that the activity is part of, or that goes on after it.
    series: Option<Series>,
    /// A friend's game against the same code or, in a duel, against the player's last code.
    friends_game: Option<Played>,
    /// The duel turn that is on the board but not stored yet, because the link could be the player's own.
    unaccepted_turn: Option<Box<DuelTurn>>,
    /// What the player should know before going on, such as that this attempt does not count.
    caveat: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Activity {
    SecretEntry(SecretEntry),
    MakingPuzzle(PuzzleOrder),
    Guessing(Box<Guessing>),
    Cracking(Box<Cracking>),
    Exploring(Box<Exploring>),
    Training(Training),
    /// A challenge has been made.
    Made(Game),
    DuelPause(Box<DuelPause>),
    Replay(Box<Replay>),
}

impl Table {
    /// The solver work that the table is waiting for. Its result goes to [`Action::Done`].
    pub fn job(&self) -> Option<Job> {
        let work = match &self.activity {
            Activity::SecretEntry(_) | Activity::Made(_) | Activity::DuelPause(_) => None,
            Activity::Replay(replay) => replay.work(),
            Activity::MakingPuzzle(order) => Some(Work::Puzzle(*order)),
            Activity::Guessing(guessing) => guessing.work(),
            Activity::Cracking(cracking) => cracking.work(),
            Activity::Exploring(exploring) => exploring.work(),
            Activity::Training(training) => training.work(),
        };
        work.map(Job)
    }

    pub fn update(&mut self, action: Action, env: &mut Env) -> Result<(), UpdateError> {
        match (action, &mut self.activity) {
            (Action::Done(done), _) => self.answered(done, env)?,
            (action @ (Action::EndDuel | Action::LinkIsMine | Action::LinkIsFromFriend), _) => {
                self.update_duel(&action, env)?
            }
            (action, Activity::Training(training)) => training.update(action, env)?,
            (action, Activity::Replay(replay)) => replay.update(&action)?,
            (Action::Next, _) => self.go_on(self.offer_now()?, env),
            (action, Activity::Exploring(exploring)) => exploring.update(action, env)?,
            (Action::AskSecret, Activity::Cracking(cracking)) if cracking.takes_scores() => {
                let purpose = Purpose::Check(cracking.clone());
                self.activity = Activity::SecretEntry(SecretEntry::new(self.rules, purpose));
            }
            (Action::Cancel, Activity::SecretEntry(entry)) => {
                let Purpose::Check(cracking) = &entry.purpose else {
                    return Err(Refusal::NotNow.into());
                };
                self.activity = Activity::Cracking(cracking.clone());
            }
            (action, Activity::SecretEntry(entry)) => {
                if let Some(game) = entry.update(action)? {
                    let purpose = entry.purpose.clone();
                    self.secret_set(purpose, game, env)?;
                }
            }
            (action, Activity::Guessing(guessing)) => guessing.update(action, env)?,
            (action, Activity::Cracking(cracking)) => cracking.update(action)?,
            (_, Activity::MakingPuzzle(_) | Activity::Made(_) | Activity::DuelPause(_)) => {
                return Err(Refusal::NotNow.into());
            }
        }
        if self.session().is_some_and(|session| !session.record().is_untouched()) {
            self.accept_turn(env);
        }
        if let (Activity::Guessing(guessing), Some(series)) = (&self.activity, &mut self.series) {
            let session = guessing.session();
            let is_due = session.mode().round().is_some_and(|round| round.index == series.round());
            if is_due && session.is_over() {
                series.record(session.game(), session.number());
            }
        }
        Ok(())
    }

    /// Saves the unfinished game, even if nothing was played, and returns the number that resumes it.
    pub fn leave(&mut self, env: &mut Env) -> Option<i64> {
        if let (Activity::Guessing(guessing), None) = (&mut self.activity, &self.unaccepted_turn) {
            // The save fails only if another copy has played further, and then the game is safe with
            // that copy.
            guessing.save(env).ok();
        }
        self.resume_number()
    }

    /// The number of the stored game that resumes play at this table, if there is more to play.
    pub fn resume_number(&self) -> Option<i64> {
        if let Activity::SecretEntry(SecretEntry { purpose: Purpose::Duel(answered), .. }) =
            &self.activity
        {
            return answered.as_ref()?.number;
        }
        let game = self.session().filter(|session| !session.is_over()).and_then(Session::number);
        game.or(self.series.as_ref().and_then(Series::number))
    }

    /// Whether the game at this table, or the match or the duel that it belongs to, has been deleted.
    pub fn was_deleted(&self, env: &mut Env) -> bool {
        self.number().or(self.resume_number()).is_some_and(|number| env.saves.was_deleted(number))
    }

    /// Starts or stops the game's clock, which runs only while the game is in sight.
    pub fn set_in_sight(&mut self, is_in_sight: bool, env: &mut Env) {
        if !is_in_sight {
            // Reload first, so that saving the time cannot restore a draft that has since changed elsewhere.
            self.reload(env);
        }
        match &mut self.activity {
            Activity::Guessing(guessing) if is_in_sight => guessing.session_mut().start_clock(env),
            Activity::Guessing(guessing) => guessing.session_mut().stop_clock(env),
            _ => {}
        }
    }

    /// Takes over what other copies of the program have stored. Returns whether that includes a move.
    pub fn reload(&mut self, env: &mut Env) -> bool {
        let round = self.series.as_ref().map(Series::round);
        let current = self.series.as_mut().and_then(|series| series.reload(env));
        match (&mut self.activity, &self.series) {
            (Activity::Guessing(guessing), _) => {
                let has_moved = guessing.reload(env);
                if guessing.session().number().is_some() {
                    self.unaccepted_turn = None;
                }
                has_moved
            }
            (Activity::SecretEntry(_) | Activity::DuelPause(_), None) => self.reload_duel(env),
            // The code of this game of the match has been set elsewhere.
            (Activity::SecretEntry(_), Some(series))
                if current.is_some() || Some(series.round()) != round =>
            {
                let number = current.map(|stored| stored.ticket.number).or(series.latest());
                if let Some(Ok(table)) =
                    number.map(|number| Self::start(Start::Open(number), self.rules, env))
                {
                    *self = table;
                }
                true
            }
            _ => false,
        }
    }

    fn answered(&mut self, done: Done, env: &mut Env) -> Result<(), UpdateError> {
        let Some(answer) = self.job().and_then(|job| done.answer_to(&job)) else { return Ok(()) };
        match (&mut self.activity, answer) {
            (Activity::MakingPuzzle(order), Answer::Puzzle(game, hardness)) => {
                self.caveat = match (order.hardness, hardness) {
                    (Hardness::Grade(wanted), Hardness::Grade(found)) if wanted != found => {
                        Some(format!(
                            "No puzzle of grade {wanted} was found on this board. This one has grade {found}."
                        ))
                    }
                    _ => None,
                };
                self.activity =
                    Activity::new_game(Mode::Puzzle(PuzzleKind::Made(hardness)), game, env);
            }
            (Activity::Guessing(guessing), answer) => {
                guessing.answered(answer, env)?;
            }
            (Activity::Cracking(cracking), Answer::CrackState(standing)) => {
                cracking.answered(standing);
            }
            (Activity::Exploring(exploring), answer) => exploring.answered(answer),
            (Activity::Replay(replay), answer) => replay.answered(answer),
            (Activity::Training(training), answer) => training.answered(answer, env),
            _ => {}
        }
        Ok(())
    }

    fn session(&self) -> Option<&Session> {
        match &self.activity {
            Activity::Guessing(guessing) => Some(guessing.session()),
            Activity::Replay(replay) => Some(replay.session()),
            _ => None,
        }
    }

    /// Whether the present game is played again from a review, and so does not count.
    pub fn is_practice(&self) -> bool {
        self.session().is_some_and(Session::is_practice)
    }

    pub fn is_assisted(&self) -> bool {
        self.session().is_some_and(|session| session.record().assisted)
    }

    pub fn friends_game(&self) -> Option<&Played> {
        self.friends_game.as_ref()
    }

    /// The present game's number in the history, once it is saved.
    pub fn number(&self) -> Option<i64> {
        self.session()?.number()
    }

    /// The voice in which to speak of the present game's moves, which depends on who makes them.
    pub fn voice(&self) -> Voice {
        self.session().map_or(Voice::Player, |session| session.mode().voice())
    }

    /// The day whose code or puzzle the present game is about.
    pub fn day(&self) -> Option<Date> {
        self.mode()?.day()
    }

    pub fn puzzle(&self) -> Option<PuzzleKind> {
        let Mode::Puzzle(kind) = self.session()?.mode() else { return None };
        Some(kind)
    }

    pub fn caveat(&self) -> Option<&str> {
        self.caveat.as_deref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    pub fn rules(&self) -> Rules {
        match &self.activity {
            Activity::Guessing(guessing) => guessing.session().rules(),
            Activity::Exploring(exploring) => exploring.rules(),
            _ => self.rules,
        }
    }

    pub fn rows(&self) -> &[Clue] {
        match &self.activity {
            Activity::Guessing(guessing) => guessing.session().rows(),
            Activity::Cracking(cracking)
            | Activity::SecretEntry(SecretEntry { purpose: Purpose::Check(cracking), .. }) => {
                cracking.rows()
            }
            Activity::Exploring(exploring) => exploring.rows(),
            Activity::Training(training) => training.rows(),
            Activity::Replay(replay) => replay.rows(),
            Activity::DuelPause(pause) => pause.last().map_or(&[], |last| last.game.rows()),
            Activity::SecretEntry(_) | Activity::MakingPuzzle(_) | Activity::Made(_) => &[],
        }
    }

    /// Puts pasted rows on the analysis board, if this is one.
    pub fn take_pasted(&mut self, pasted: &Pasted, env: &mut Env) {
        if let Activity::Exploring(exploring) = &mut self.activity {
            exploring.take(pasted.rules, pasted.rows.clone(), pasted.is_puzzle);
            exploring.keep_rows(env);
        }
    }

    /// What can follow the present game, once that is over.
    pub fn offer(&self) -> Option<Offer> {
        if let Some(series) = &self.series {
            return (!series.is_over()).then_some(Offer::NextRound);
        }
        self.mode()?.offer()
    }

    fn offer_now(&self) -> Result<Offer, Refusal> {
        self.offer().filter(|_| self.session().is_some_and(Session::is_over)).ok_or(Refusal::NotNow)
    }
}
