//! A player at the app, with a front end that only keeps the way back.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mastermind_app::app::{App, DOUBLE_PRESS_TIME, Effect};
use mastermind_app::input::{Command, Gesture, Host, Input, Key};
use mastermind_app::place::{Destination, Place};
use mastermind_app::screen::{Board, Body, Note, Screen, Span};
use mastermind_core::Rules;
use mastermind_play::env::{Env, Settings};
use mastermind_play::storage::{MemoryStorage, Query, Stored};
use mastermind_solver::Monitor;

use super::Watch;

pub struct Visitor {
    pub app: App,
    pub env: Env,
    pub host: Host,
    pub storage: MemoryStorage,
    pub watch: Watch,
    /// The places behind this one, as text.
    pub trail: Vec<String>,
}

fn written(place: &Place) -> String {
    serde_json::to_string(place).unwrap()
}

fn read(place: &str) -> Destination {
    Destination::Place(serde_json::from_str(place).unwrap())
}

impl Visitor {
    /// The first classic secret is 4334, and the second 1225.
    pub fn at(address: &str) -> Self {
        let mut visitor = Self::new(Host::Browser, Rules::default(), MemoryStorage::default());
        visitor.open(address);
        visitor
    }

    pub fn new(host: Host, rules: Rules, storage: MemoryStorage) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let watch = Watch::default();
        let settings = Settings { saving: true, reviews: true, ..Settings::default() };
        let unique = RUNS.fetch_add(1, Ordering::Relaxed);
        let mut env = Env::new(watch.clone(), storage.clone(), settings, 1, unique);
        env.preferences.rules = rules;
        Self { app: App::new(host), env, host, storage, watch, trail: Vec::new() }
    }

    /// Another tab, with nothing open yet.
    pub fn another(&self) -> Self {
        let mut other = Self::new(self.host, self.env.preferences.rules, self.storage.clone());
        (other.env.settings, other.env.preferences) = (self.env.settings, self.env.preferences);
        other
    }

    /// The visitor after a reload: a new app that has only the storage and the place.
    pub fn reloaded(&self) -> Self {
        let mut other = self.another();
        other.trail.clone_from(&self.trail);
        other.app.open(read(&written(self.app.place())), &mut other.env);
        other
    }

    pub fn open(&mut self, address: &str) -> &mut Self {
        self.perform(Effect::Replace(Destination::Address(address.into(), None)));
        self.settle()
    }

    fn perform(&mut self, effect: Effect) {
        let destination = match effect {
            Effect::Go(destination) => {
                self.trail.push(written(self.app.leave(&mut self.env)));
                destination
            }
            Effect::Replace(destination) => destination,
            Effect::Back => {
                read(&self.trail.pop().expect("Back is offered only where it leads somewhere"))
            }
            _ => return,
        };
        self.app.leave(&mut self.env);
        self.app.open(destination, &mut self.env);
    }

    /// Sends `input` without letting time pass or running any job.
    pub fn send(&mut self, input: Input) -> &mut Self {
        if let Some(effect) = self.app.update(input, &mut self.env) {
            self.perform(effect);
        }
        self
    }

    /// Says whether there was one.
    pub fn do_job(&mut self) -> bool {
        let Some(job) = self.app.job() else { return false };
        self.send(Input::Done(job.run(&Monitor::default()).unwrap()));
        true
    }

    pub fn settle(&mut self) -> &mut Self {
        while self.do_job() {}
        self
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.watch.0.set(self.watch.0.get() + time);
        super::pass_time(time);
        self
    }

    /// Types `keys` with no pause between them. `E` is Escape.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '\n' => Key::Enter,
                'E' => Key::Escape,
                other => Key::Char(other),
            }));
        }
        self.settle()
    }

    /// Types `keys` with a pause to look at the screen before each one.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.wait(DOUBLE_PRESS_TIME).rush(&key.to_string());
        }
        self
    }

    /// Presses the button, the entry of the menu or the game of the history whose label starts so.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        let command = self.command(label);
        self.wait(DOUBLE_PRESS_TIME).send(Input::Press(command, Gesture::Tap(0, 0))).settle()
    }

    /// Gives a value to the form's field that has `label`.
    #[track_caller]
    pub fn set(&mut self, label: &str, value: &str) -> &mut Self {
        let Body::Form { fields, .. } = self.screen().body else { panic!("no form") };
        let line = fields.iter().position(|field| field.label == label).unwrap();
        self.send(Input::Command(Command::Set(line, value.into())))
    }

    #[track_caller]
    pub fn command(&self, label: &str) -> Command {
        let offered = offers(&self.screen());
        let found = offered.iter().find(|(own, _)| own.starts_with(label));
        found.unwrap_or_else(|| panic!("no {label} in {offered:?}")).1.clone()
    }

    #[track_caller]
    pub fn link(&self, label: &str) -> String {
        let Command::Share(_, address) = self.command(label) else { panic!("no link") };
        address
    }

    /// Plays `guesses`, sets `secret`, and gives the link.
    #[track_caller]
    pub fn take_turn(&mut self, link: &str, guesses: &str, secret: &str) -> String {
        self.open(link).keys(guesses).press("Set your code").keys(secret).keys("\n");
        self.link("Send the link")
    }

    pub fn start_duel(&mut self, secret: &str) -> String {
        self.open("duel").keys(secret).keys("\n").link("Send the link")
    }

    pub fn screen(&self) -> Screen {
        self.app.screen(&self.env)
    }

    #[track_caller]
    pub fn board(&self) -> Board {
        let Body::Table(board) = self.screen().body else { panic!("no board") };
        *board
    }

    /// The title, the line under it, the remark and the notes, with codes as digits.
    pub fn text(&self) -> String {
        let screen = self.screen();
        let notes = screen.remark.iter().chain(&screen.notes).map(text_of);
        let lines: Vec<_> =
            [screen.title.clone(), screen.about.clone()].into_iter().chain(notes).collect();
        [lines, screen.notices].concat().join("\n")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    /// The one started last comes first.
    pub fn stored(&mut self) -> Vec<Stored> {
        let mut games = Vec::new();
        let mut take = |stored| {
            games.push(stored);
            true
        };
        self.env.saves.storage().scan(Query::History(None), &mut take).unwrap();
        games
    }
}

pub fn text_of(note: &Note) -> String {
    let text = |span: &Span| match span {
        Span::Words(words) | Span::Color { name: words, .. } => words.clone(),
        Span::Code(pegs) => {
            pegs.colors.iter().map(|color| ((color + 1) % 10).to_string()).collect()
        }
    };
    note.spans.iter().map(text).collect()
}

/// All that can be pressed by its label.
pub fn offers(screen: &Screen) -> Vec<(String, Command)> {
    let controls = screen.dialog.as_ref().map_or(&screen.controls, |dialog| &dialog.controls);
    let mut offers: Vec<_> = controls
        .iter()
        .filter_map(|control| Some((control.label.clone(), control.command.clone()?)))
        .collect();
    match &screen.body {
        _ if screen.dialog.is_some() => {}
        Body::Menu { groups, .. } => {
            for entry in groups.iter().flat_map(|group| &group.entries) {
                offers.push((entry.label.clone(), entry.command.clone()));
                offers.extend(entry.variants.iter().map(|(label, command)| {
                    (format!("{}: {label}", entry.label), command.clone())
                }));
            }
        }
        Body::Games { games, .. } => {
            offers.extend(games.iter().map(|game| (game.title.clone(), game.command.clone())))
        }
        Body::Calendar(calendar) => {
            let days = calendar.months.iter().flat_map(|month| &month.days);
            offers.extend(days.map(|day| (day.said.clone(), day.command.clone())));
        }
        Body::Table(_) | Body::Form { .. } | Body::Worksheet(_) | Body::Page => {}
    }
    offers
}
