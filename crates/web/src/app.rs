//! One tab of the browser: what is open in it, and what each command does.

use mastermind_core::{Game, GameId, Match, Rules};
use mastermind_play::stats::{Gathered, Stats};
use mastermind_play::{
    Action, Behind, Clock, Done, Env, Job, Query, Refusal, Setter, Settings, Stage, Start,
    StartError, Storage, Table, UpdateError, export, read_rows,
};
use mastermind_solver::Monitor;

use crate::act::Act;
use crate::address::{Route, sentence};
use crate::clock::Stopwatch;
use crate::mirror::{Entry, Mirror, Need};
use crate::pages::{self, Page};
use crate::scene::{Draft, Lesson, Scene};
use crate::seat::{Mark, Seat};
use crate::settings::{self, Field};

shared! {
    pub enum Command {
        /// `visit` names an entry of the tab's history, and `mark` is what that last showed.
        Open { address: String, visit: String, mark: Option<Mark> },
        Act(Act),
        /// The result of the job.
        Done(String),
        Choose(Field, String),
        ShowRules(bool),
        /// Stores the time that was played.
        Pause,
        Export,
        /// The size of a file, and its text unless it is larger than `most_bytes`.
        Import(f64, String),
    }

    pub enum Outcome {
        Page(Page),
        /// These are to be read, and then the same command is to be sent again.
        Need(Need),
    }

    pub struct Reply {
        pub outcome: Outcome,
        /// What the worker is to work on now.
        pub job: Option<String>,
        pub changes: Vec<Entry>,
        pub mark: Option<Mark>,
        /// Whether the address no longer names what is shown.
        pub has_left_address: bool,
        pub refusal: Option<String>,
        pub notices: Vec<String>,
        pub lesson: Option<Lesson>,
        pub export: Option<String>,
        pub most_bytes: f64,
    }
}

#[derive(Debug)]
enum Shown {
    Table,
    Menu,
    History,
    Stats(Box<(Gathered, Option<Stats>)>),
    Settings,
    Problem(String),
}

/// What a command has to say, once.
#[derive(Default)]
struct Said {
    refusal: Option<Refusal>,
    complaint: Option<String>,
    notices: Vec<String>,
    export: Option<String>,
    has_left_address: bool,
}

#[derive(Debug)]
pub struct App {
    env: Env,
    stopwatch: Stopwatch,
    mirror: Mirror,
    seat: Option<Seat>,
    shown: Shown,
    has_asked_for_lesson: bool,
    /// The one that the last reply gave.
    refusal: Option<Refusal>,
}

/// Does the `job` of a reply, and gives the text for [`Command::Done`].
pub fn run_job(job: &str, monitor: &Monitor) -> Result<String, String> {
    let job: Job = serde_json::from_str(job).map_err(|error| sentence(&error))?;
    let done = job.run(monitor).map_err(|error| sentence(&error))?;
    serde_json::to_string(&done).map_err(|error| sentence(&error))
}

/// A stored game, or the match that goes on after it.
fn reopen(number: i64, env: &mut Env) -> Result<Table, StartError> {
    let mut start = |start| Table::start(start, Rules::default(), env);
    start(Start::Resume(Some(number))).or_else(|_| start(Start::Open(number)))
}

impl App {
    pub fn new(clock: impl Clock + 'static, seed: u64, unique: u64) -> Self {
        let (mirror, settings) =
            (Mirror::default(), Settings { saving: true, reviews: true, ..Settings::default() });
        let stopwatch = Stopwatch::new(clock);
        let env = Env::new(stopwatch.clone(), mirror.storage.clone(), settings, seed, unique);
        Self {
            env,
            stopwatch,
            mirror,
            seat: None,
            shown: Shown::Menu,
            has_asked_for_lesson: false,
            refusal: None,
        }
    }

    pub fn absorb(&mut self, entries: Vec<Entry>, met: Option<Need>) {
        self.mirror.absorb(entries, met);
    }

    /// The row in play as `act` would leave it, if that is an edit. Nothing changes.
    pub fn preview(&self, act: Act) -> Option<Draft> {
        let table = &self.seat.as_ref()?.table;
        let (Stage::Turn(turn), Ok(Action::Edit(edit))) =
            (table.stage(), act.action(table.rules()))
        else {
            return None;
        };
        let mut editor = *turn.editor;
        editor.apply(edit, table.rows().last().map(|row| row.guess())).ok()?;
        (!turn.is_answering).then(|| Draft::new(&editor, table.rules().pegs()))
    }

    pub fn send(&mut self, command: Command) -> Reply {
        self.env.settings.coach = self.mirror.preferences.coach;
        let mut said = Said::default();
        let is_hidden = matches!(command, Command::Pause);
        let was_setting = matches!(command, Command::Act(_))
            && self
                .seat
                .as_ref()
                .is_some_and(|seat| matches!(seat.table.stage(), Stage::Secret(_)));
        let need = self.obey(command, &mut said).err();
        if is_hidden || !matches!(self.shown, Shown::Table) {
            self.stopwatch.stop();
        } else {
            self.stopwatch.run();
        }
        if let Some(seat) = self.seat.as_mut().filter(|_| need.is_none()) {
            // A puzzle or a friend's code is kept from its start, so that a reload shows the same.
            if seat.table.number().is_none() && (was_setting || !seat.table.rows().is_empty()) {
                seat.table.leave(&mut self.env);
            }
            let leads_back = seat.table.series().is_some() || seat.table.is_aside();
            seat.game = seat.table.number().or(seat.game.filter(|_| leads_back));
            // The scene holds all of it.
            seat.table.take_news();
        }
        let warnings =
            self.env.saves.take_warnings().into_iter().chain(self.mirror.warnings.drain(..));
        said.notices.extend(warnings.map(|warning| sentence(&warning)));
        let seat = self.seat.as_ref().filter(|_| matches!(self.shown, Shown::Table));
        let mark = seat.and_then(Seat::mark);
        self.refusal.clone_from(&said.refusal);
        Reply {
            job: self.job().and_then(|job| serde_json::to_string(&job).ok()),
            outcome: need
                .map_or_else(|| Outcome::Page(self.page(said.refusal.as_ref())), Outcome::Need),
            changes: self.mirror.take_changes(),
            mark,
            has_left_address: said.has_left_address,
            refusal: said.refusal.map(|refusal| sentence(&refusal)).or(said.complaint),
            notices: said.notices,
            lesson: self.lesson(),
            export: said.export,
            most_bytes: export::MOST_BYTES as f64,
        }
    }

    /// Unasked, it shows only where it says what to do, and so never hides the clues of a puzzle.
    fn lesson(&mut self) -> Option<Lesson> {
        let table = &self.seat.as_ref().filter(|_| matches!(self.shown, Shown::Table))?.table;
        let is_game = matches!(table.stage(), Stage::Turn(turn) if turn.guesses_left.is_some());
        let is_due = is_game && !self.mirror.preferences.has_seen_rules;
        let rules = if is_game { table.rules() } else { self.mirror.rules() };
        (is_due || self.has_asked_for_lesson).then(|| Lesson::new(rules))
    }

    fn show_lesson(&mut self, is_shown: bool) {
        self.has_asked_for_lesson = is_shown;
        self.mirror.preferences.has_seen_rules = true;
    }

    fn all_games(&mut self) -> Result<&mut dyn Storage, Need> {
        self.mirror.require(Need::All).map(|()| self.env.saves.storage())
    }

    fn obey(&mut self, command: Command, said: &mut Said) -> Result<(), Need> {
        match command {
            Command::Open { address, visit, mark } => self.open(&address, visit, mark)?,
            Command::Act(act) => self.act(act, said),
            Command::Done(done) => match serde_json::from_str(&done) {
                Ok(done) => self.answered(done, said),
                Err(error) => {
                    self.shown =
                        Shown::Problem(format!("The solver's answer cannot be read: {error}."))
                }
            },
            Command::Choose(field, value) => {
                match settings::choose(
                    field,
                    &value,
                    self.mirror.rules(),
                    &mut self.mirror.preferences,
                ) {
                    Ok(rules) => _ = self.env.saves.attempt(|storage| storage.choose_rules(rules)),
                    Err(error) => said.complaint = Some(sentence(&error)),
                }
            }
            Command::ShowRules(is_shown) => self.show_lesson(is_shown),
            Command::Pause => self.pause(),
            Command::Export => match export::export(self.all_games()?) {
                Ok(text) => said.export = Some(text),
                Err(error) => said.complaint = Some(sentence(&error)),
            },
            Command::Import(bytes, text) => {
                let imported = match bytes > export::MOST_BYTES as f64 {
                    true => Err(export::ImportError::TooLarge),
                    false => export::import(&text, self.all_games()?),
                };
                match imported {
                    Ok(imported) => said.notices.push(imported.to_string()),
                    Err(error) => {
                        said.complaint = Some(format!("This file was not imported: {error}."))
                    }
                }
            }
        }
        Ok(())
    }

    /// A game in which nothing has happened is not worth a line in the history.
    fn pause(&mut self) {
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.table.number().is_some()) {
            seat.table.leave(&mut self.env);
        }
    }

    fn open(&mut self, address: &str, visit: String, mark: Option<Mark>) -> Result<(), Need> {
        let leaves_aside =
            |seat: &Seat| seat.table.is_aside() && matches!(mark, Some(Mark::Game(_)));
        if self.seat.as_ref().is_some_and(|seat| seat.visit == visit && !leaves_aside(seat)) {
            self.shown = Shown::Table;
            return Ok(());
        }
        let length =
            Match::new(self.mirror.preferences.match_games).or(Match::new(4)).expect("4 is even");
        let route = Route::of(address, self.env.clock.today(), &length);
        let game = match mark {
            Some(Mark::Game(number) | Mark::Aside(number)) => Some(i64::from(number)),
            _ => None,
        };
        let made = match &mark {
            Some(Mark::Challenge(id)) => id.parse().ok().map(GameId::game),
            _ => None,
        };
        game.map_or(Ok(()), |number| self.mirror.require_game(number))?;
        if matches!(route, Ok(Route::History | Route::Stats)) {
            self.all_games()?;
        }
        self.pause();
        let rules = made.as_ref().map_or_else(|| self.mirror.rules(), Game::rules);
        self.shown = match route {
            Err(message) => Shown::Problem(message),
            Ok(Route::Menu) => Shown::Menu,
            Ok(Route::History) => Shown::History,
            Ok(Route::Settings) => Shown::Settings,
            Ok(Route::Stats) => match Gathered::new(self.mirror.rules(), &mut self.env) {
                Ok(gathered) => Shown::Stats((gathered, None).into()),
                Err(error) => Shown::Problem(sentence(&error)),
            },
            Ok(Route::Home) => {
                let latest = self.env.saves.attempt(|storage| storage.first(Query::Open));
                let game = game.or(latest.flatten().map(|stored| stored.ticket.number));
                self.sit_down(Start::Game(Setter::Computer), rules, game, visit)?
            }
            Ok(Route::Table(start @ Start::Open(_))) => self.sit_down(start, rules, None, visit)?,
            Ok(Route::Day(day)) => {
                self.sit_down(Start::Daily(day), Rules::default(), None, visit)?
            }
            Ok(Route::Table(start @ Start::Daily(_))) => {
                // A finished game may be yesterday's by now.
                let is_open = |&number: &i64| {
                    Table::start(Start::Resume(Some(number)), rules, &mut self.env).is_ok()
                };
                let game = game.filter(is_open);
                self.sit_down(start, rules, game, visit)?
            }
            Ok(Route::Table(start)) => self.sit_down(start, rules, game, visit)?,
        };
        let rows = match &mark {
            Some(Mark::Rows(rows)) => read_rows(rules, rows).unwrap_or_default(),
            _ => Vec::new(),
        };
        let secret = made.map(|game| Action::Secret(game.secret()));
        for action in rows.into_iter().map(Action::Score).chain(secret) {
            self.update(action, &mut Said::default());
        }
        Ok(())
    }

    /// Goes on with the stored `game`, or else begins at `start`.
    fn sit_down(
        &mut self,
        start: Start,
        rules: Rules,
        game: Option<i64>,
        visit: String,
    ) -> Result<Shown, Need> {
        let is_from_link = matches!(start, Start::Id(_) | Start::Open(_));
        game.map_or(Ok(()), |number| self.mirror.require_game(number))?;
        self.mirror.require_for(&start)?;
        let resumed = game.and_then(|number| reopen(number, &mut self.env).ok());
        Ok(match resumed.map_or_else(|| Table::start(start, rules, &mut self.env), Ok) {
            Ok(table) => {
                self.seat = Some(Seat { table, visit, game, is_from_link });
                Shown::Table
            }
            Err(StartError::NoSuchGame(number)) => {
                Shown::Problem(format!("There is no game {number} on this device."))
            }
            Err(error) => Shown::Problem(sentence(&error)),
        })
    }

    fn act(&mut self, act: Act, said: &mut Said) {
        let Some(seat) = self.seat.as_mut().filter(|_| matches!(self.shown, Shown::Table)) else {
            return;
        };
        let (goes_on, rows) = (matches!(act, Act::Next), seat.table.rows().len());
        match act.action(seat.table.rules()) {
            Ok(action) => self.update(action, said),
            Err(refusal) => said.refusal = Some(refusal),
        }
        if let Some(seat) = &mut self.seat {
            said.has_left_address =
                goes_on && said.refusal.is_none() && std::mem::take(&mut seat.is_from_link);
            // Whoever has played a row knows how.
            if seat.table.rows().len() > rows {
                self.show_lesson(false);
            }
        }
    }

    fn update(&mut self, action: Action, said: &mut Said) {
        let Some(seat) = &mut self.seat else { return };
        match seat.table.update(action, &mut self.env) {
            Ok(()) => {}
            Err(UpdateError::Refused(refusal)) => said.refusal = Some(refusal),
            Err(UpdateError::Behind(Behind(number))) => {
                said.notices.push("This game has gone on in another tab, so nothing was played here. Now it is up to date.".into());
                match reopen(number, &mut self.env) {
                    Ok(table) => seat.table = table,
                    Err(error) => self.shown = Shown::Problem(sentence(&error)),
                }
            }
        }
    }

    fn answered(&mut self, done: Done, said: &mut Said) {
        // The player may not have read it yet. Only "not now" ends with the wait.
        said.refusal = self.refusal.take().filter(|refusal| *refusal != Refusal::NotNow);
        match &mut self.shown {
            Shown::Stats(stats) => {
                stats.1 = stats.0.complete(done, &mut self.env).or(stats.1.take())
            }
            _ => self.update(Action::Done(done), said),
        }
    }

    fn job(&self) -> Option<Job> {
        match &self.shown {
            Shown::Table => self.seat.as_ref()?.table.job(),
            Shown::Stats(stats) => stats.1.is_none().then(|| stats.0.job()),
            Shown::Menu | Shown::History | Shown::Settings | Shown::Problem(_) => None,
        }
    }

    fn page(&mut self, refusal: Option<&Refusal>) -> Page {
        let rules = self.mirror.rules();
        match (&self.shown, &self.seat) {
            (Shown::Table, Some(seat)) => {
                Page::Table(Scene::new(&seat.table, &*self.env.clock, refusal).into())
            }
            (Shown::Table | Shown::Menu, _) => pages::menu(rules),
            (Shown::History, _) => pages::history(&mut self.env),
            (Shown::Stats(stats), _) => pages::stats(rules, stats.1.as_ref()),
            (Shown::Settings, _) => {
                Page::Settings { settings: settings::form(rules, &self.mirror.preferences) }
            }
            (Shown::Problem(message), _) => Page::Problem { message: message.clone() },
        }
    }
}
