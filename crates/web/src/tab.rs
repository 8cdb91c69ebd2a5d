//! One tab of the browser: it hands the page's requests to the app, and says what to draw and store.

use mastermind_app::app::{App, Effect};
use mastermind_app::input::{Command, Host, Input};
use mastermind_app::place::{Destination, Place, WayBack};
use mastermind_app::route::Route;
use mastermind_app::screen::{DraftRow, Screen};
use mastermind_play::env::{Clock, Env, Settings};
use mastermind_play::jobs::Job;
use mastermind_play::storage::{Record, export};
use mastermind_play::table::Table;
use mastermind_solver::Monitor;
use mastermind_text::words::error_sentence;

use crate::export_file::ExportFile;
use crate::store::{BrowserStore, Entry};
use crate::unsaved_preferences::UnsavedPreferences;

shared! {
    pub enum Request {
        /// Shows an entry of the tab's history: the place that it has kept, or else its address.
        #[serde(rename_all = "camelCase")]
        Open { address: String, place: Option<String>, has_previous: bool },
        Input(Input),
        /// The result of the job.
        Done(String),
        /// Asks for nothing, so that what is waiting to be saved is tried again.
        RetrySaving,
    }

    /// What the page has to do with the tab's history.
    pub enum Step {
        Stay,
        /// Another place has opened in the present history entry.
        Open,
        /// The present entry keeps the place that was left, given here, and a new entry follows for the
        /// new place.
        Push(String),
        Back,
    }

    pub struct Shown {
        pub screen: Screen,
        pub step: Step,
        /// The serialized place, which the page keeps in its history. Only a `Tab` can read it.
        pub place: String,
        pub address: String,
        /// The nearest address to open if the place is lost or comes from another release.
        pub fallback: String,
        /// The job that the worker is to run now, if any.
        pub job: Option<String>,
        pub export: Option<ExportFile>,
        pub most_bytes: f64,
    }

    pub struct Reply {
        pub shown: Shown,
        pub changes: Vec<Entry>,
    }

    /// Why the changes of a reply were not stored.
    #[derive(Copy)]
    pub enum Trouble {
        Full,
        Unwritable,
        Unreadable,
    }

    /// The screen and the place that replace those of a reply whose changes were not stored.
    pub struct Correction {
        pub screen: Screen,
        pub place: String,
    }

    /// What an input will do, for the page to act on at once.
    pub struct Preview {
        pub command: Option<Command>,
        /// The row in play, if the command is an edit.
        pub draft: Option<DraftRow>,
    }
}

#[derive(Debug)]
pub struct Tab {
    app: App,
    env: Env,
    store: BrowserStore,
    /// The games that were waiting to be saved before the last request, if that request was an import
    /// or a deletion.
    waiting_before_bulk_change: Option<Vec<Record>>,
    /// The preferences among the changes of the last reply.
    sent_preferences: UnsavedPreferences,
    /// The preferences that the storage has failed to take. They override the ones that it holds.
    refused_preferences: Option<UnsavedPreferences>,
}

/// Does the `job` of a reply, and gives the text for [`Request::Done`].
pub fn run_job(job: &str, monitor: &Monitor) -> Result<String, String> {
    let job: Job = serde_json::from_str(job).map_err(|error| error_sentence(&error))?;
    let done = job.run(monitor).map_err(|error| error_sentence(&error))?;
    serde_json::to_string(&done).map_err(|error| error_sentence(&error))
}

fn written(place: &Place) -> String {
    serde_json::to_string(place).expect("a place is plain data")
}

impl Tab {
    pub fn new(clock: impl Clock + 'static, seed: u64, unique: u64) -> Self {
        let store = BrowserStore::default();
        let settings = Settings { saving: true, reviews: true, ..Settings::default() };
        let mut env = Env::new(clock, store.games(), settings, seed, unique);
        // A browser has newcomers, who are shown how to play and are not hurried by a clock.
        (env.preferences.knows_how_to_play, env.preferences.clock) = (false, false);
        Self {
            app: App::new(Host::Browser),
            env,
            store,

            waiting_before_bulk_change: None,
            sent_preferences: UnsavedPreferences::default(),
            refused_preferences: None,
        }
    }

    pub fn absorb(&mut self, entries: Vec<Entry>) {
        self.store.absorb(entries, &mut self.env.preferences);
        if let Some(refused) = &self.refused_preferences {
            self.env.preferences = refused.laid_over(self.env.preferences);
        }
    }

    /// Takes the place of [`Tab::absorb`] when the storage cannot be read.
    pub fn go_on_unread(&mut self) {
        self.store.go_on_unread(&mut self.env.preferences);
    }

    pub fn preview(&self, input: &Input) -> Preview {
        let command = self.app.meaning(input, &self.env);
        Preview { draft: command.as_ref().and_then(|command| self.app.preview(command)), command }
    }

    pub fn send(&mut self, request: Request) -> Reply {
        let preferences_before = self.env.preferences;
        self.store.begin_changes();
        self.env.saves.save_waiting();
        let warnings = self.env.saves.take_warnings();
        let is_bulk_change =
            matches!(&request, Request::Input(input) if self.app.is_bulk_change(input, &self.env));
        self.waiting_before_bulk_change = is_bulk_change.then(|| self.store.changed_games());
        let effect = match request {
            Request::Open { address, place, has_previous } => {
                let place = place.and_then(|place| serde_json::from_str(&place).ok());
                let unvisited =
                    || Destination::Address(address, has_previous.then_some(WayBack::Other));
                Some(Effect::Replace(place.map_or_else(unvisited, Destination::Place)))
            }
            Request::Input(input) => self.app.update(input, &mut self.env),
            Request::Done(done) => match serde_json::from_str(&done) {
                Ok(done) => self.app.update(Input::Done(done), &mut self.env),
                Err(error) => {
                    self.app.fail(&format!("the solver's answer cannot be read: {error}"));
                    None
                }
            },
            Request::RetrySaving => None,
        };
        let shown = self.perform(effect, warnings);
        self.sent_preferences = self.refused_preferences.take().unwrap_or_default();
        self.sent_preferences.note_changes(&preferences_before, &self.env.preferences);
        Reply { shown, changes: self.store.take_changes(&self.env.preferences) }
    }

    /// Handles the failure to store the last reply's changes. They wait, and become part of the next reply.
    pub fn not_stored(&mut self, trouble: Trouble) -> Correction {
        let cause = match trouble {
            Trouble::Full => "This browser's storage is full.",
            Trouble::Unwritable => "This browser's storage takes nothing just now.",
            Trouble::Unreadable => {
                "This browser's storage cannot be read, so earlier games are missing here."
            }
        };
        // An import is dropped, not retried, as a file that does not fit would keep all later moves
        // from being saved. So is a deletion, which must not strike later by surprise.
        if let Some(waiting) = self.waiting_before_bulk_change.take() {
            self.store.take_back();
            self.env.saves.take_back(waiting, cause);
            self.app.withdraw_bulk_change(cause, &mut self.env);
        }
        self.env.saves.take_back(self.store.take_back(), cause);
        self.refused_preferences = Some(std::mem::take(&mut self.sent_preferences));
        Correction { screen: self.app.screen(&self.env), place: written(self.app.place()) }
    }

    /// Carries out `effect` and returns what to show. The `warnings` are added last, because opening a
    /// page clears its notices.
    fn perform(&mut self, effect: Option<Effect>, warnings: Vec<String>) -> Shown {
        let mut step = Step::Stay;
        let mut export = None;
        match effect {
            Some(Effect::Go(destination)) => {
                step = Step::Push(written(self.app.leave(&mut self.env)));
                self.app.open(destination, &mut self.env);
            }
            Some(Effect::Replace(destination)) => {
                step = Step::Open;
                self.app.leave(&mut self.env);
                self.app.open(destination, &mut self.env);
            }
            Some(Effect::Back) => step = Step::Back,
            Some(Effect::Export(text)) => export = Some(ExportFile::new(text, self.store.gap())),
            // The page has already shared or asked for a file, because a browser allows that only at
            // the tap itself.
            Some(Effect::Share { .. } | Effect::Import | Effect::Scroll(_) | Effect::Quit)
            | None => {}
        }
        for warning in warnings.into_iter().chain(self.store.take_warnings()) {
            self.app.notify(error_sentence(&warning));
        }
        let place = self.app.place();
        let stored_game =
            place.table().and_then(Table::number).map(|number| Route::Saved(number).into());
        Shown {
            screen: self.app.screen(&self.env),
            step,
            place: written(place),
            address: place.address().into(),
            fallback: stored_game.unwrap_or_else(|| place.address().into()),
            job: self.app.job().and_then(|job| serde_json::to_string(&job).ok()),
            export,
            most_bytes: export::MOST_BYTES as f64,
        }
    }
}
