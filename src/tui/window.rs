//! The terminal's side of the app: it does the effects, runs the jobs, and keeps the way back.

use std::time::Duration;

use mastermind_app::app::{App, Effect};
use mastermind_app::input::{Host, Input};
use mastermind_app::place::{Destination, Place};
use mastermind_app::route::Route;
use mastermind_app::screen::PrintOnExit;
use mastermind_core::{GameId, Rules};
use mastermind_play::env::Env;
use mastermind_play::table::{Stage, WhileBusy};
use mastermind_text::words;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event;

use super::draw::{self, Canvas, Theme, chrome, pegs};
use super::input::{self, Pointer};
use super::jobs::{Finished, Jobs};
use crate::tty;

#[derive(Debug)]
pub enum Event {
    Terminal(event::Event),
    Finished(Finished),
    /// A signal asks the program to end, or the terminal is gone.
    Hangup,
}

pub struct Window {
    app: App,
    env: Env,
    /// The places that Back leads to, the nearest last.
    trail: Vec<Place>,
    jobs: Jobs,
    theme: Theme,
    pointer: Pointer,
    /// How far the board or the page of full text is scrolled.
    scroll: isize,
    /// Text that is to go to the clipboard.
    copied: Option<String>,
    /// The texts for friends. They are also printed on exit, because not every terminal lets a program copy.
    to_print_on_exit: Vec<PrintOnExit>,
    /// The number of the unfinished game that was left last.
    unfinished: Option<i64>,
    is_done: bool,
}

impl Window {
    /// Opens on `game`, or on the menu. `rules` take the place of the chosen ones for this run.
    pub fn new(
        mut env: Env,
        rules: Option<Rules>,
        game: Option<GameId>,
        jobs: Jobs,
        theme: Theme,
    ) -> Self {
        env.settings.reviews = true;
        env.preferences.rules = rules.unwrap_or(env.preferences.rules);
        let mut app = App::new(Host::Terminal);
        let address = game.map_or(Route::HOME, Route::GameId).into();
        app.open(Destination::Address(address, None), &mut env);
        let mut window = Self {
            app,
            env,
            trail: Vec::new(),
            jobs,
            theme,
            pointer: Pointer::default(),
            scroll: 0,
            copied: None,
            to_print_on_exit: Vec::new(),
            unfinished: None,
            is_done: false,
        };
        window.follow_the_app();
        window
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes the text that the player has asked to copy, if any.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// Saves the unfinished game, and returns the lines to print on the normal screen.
    pub fn close(&mut self) -> Vec<String> {
        self.jobs.want(None, WhileBusy::CarryOn);
        self.leave();
        self.env.saves.close();
        let mut lines =
            Vec::from_iter(self.to_print_on_exit.drain(..).map(|print_on_exit| print_on_exit.text));
        for warning in self.env.saves.take_warnings() {
            lines.push(format!("Warning: {}", words::harmless(&warning)));
        }
        let is_stored = |&number: &i64| !self.env.saves.was_deleted(number);
        if let Some(command) = self.unfinished.filter(is_stored).map(words::resume_command) {
            lines.push(format!(
                "To go on with this game, choose Resume in the menu or run: {command}"
            ));
        }
        lines
    }

    /// The time until the picture changes without an event, for the spinner or the clock's next second.
    pub fn next_redraw(&self) -> Option<Duration> {
        if self.jobs.busy_for().is_some() {
            return Some(chrome::SPINNER_STEP);
        }
        let table =
            self.app.place().table().filter(|table| matches!(table.stage(), Stage::Turn(_)))?;
        let time = table.elapsed(&*self.env.clock)?;
        Some(Duration::from_millis((1000 - time.subsec_millis()).into()))
    }

    pub fn update(&mut self, event: Event) {
        let input = match event {
            Event::Terminal(event) if cfg!(unix) && input::is_control(&event, 'z') => {
                // The clock stops and the time is stored first, as the job may never be brought back.
                self.app.update(Input::InSight(false), &mut self.env);
                tty::suspend();
                None
            }
            // This event comes whenever the terminal has been set up again.
            Event::Terminal(event::Event::FocusGained) => Some(Input::InSight(true)),
            Event::Terminal(event) if !input::is_control(&event, 'c') => {
                self.pointer.translate(event)
            }
            Event::Terminal(_) | Event::Hangup => {
                self.is_done = true;
                None
            }
            Event::Finished(finished) => match self.jobs.finish(finished) {
                Some(Ok(done)) => Some(Input::Done(done)),
                Some(Err(error)) => {
                    self.app.job_failed(&error, &mut self.env);
                    None
                }
                None => None,
            },
        };
        if let Some(input) = input {
            let is_by_player = !matches!(input, Input::Done(_));
            let effect = self.app.update(input, &mut self.env);
            if is_by_player && !matches!(effect, Some(Effect::Scroll(_))) {
                self.scroll = 0;
            }
            if let Some(effect) = effect {
                self.perform(effect);
            }
        }
        self.follow_the_app();
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Go(destination) => {
                let left = self.leave();
                self.trail.push(left);
                self.app.open(destination, &mut self.env);
            }
            Effect::Replace(destination) => {
                self.leave();
                self.app.open(destination, &mut self.env);
            }
            Effect::Back => {
                self.leave();
                let place = self.trail.pop().unwrap_or_default();
                self.app.open(Destination::Place(place.into()), &mut self.env);
            }
            Effect::Scroll(step) => self.scroll += step,
            Effect::Share { text, .. } => {
                if !self.to_print_on_exit.iter().any(|kept| kept.text.contains(&text)) {
                    self.to_print_on_exit.push(PrintOnExit { text: text.clone(), duel: None });
                }
                self.copied = Some(text);
                self.app.update(Input::Copied, &mut self.env);
            }
            Effect::Quit => self.is_done = true,
            // In a terminal, the commands `export` and `import` take the place of these effects.
            Effect::Export(_) | Effect::Import => {}
        }
    }

    fn leave(&mut self) -> Place {
        let place = self.app.leave(&mut self.env);
        if let Some(table) = place.table() {
            self.unfinished = table.resume_number();
        }
        place.clone()
    }

    fn follow_the_app(&mut self) {
        self.jobs.want(self.app.job(), self.app.while_busy());
        let Some(print_on_exit) = self.app.screen(&self.env).print_on_exit else { return };
        if !self.to_print_on_exit.contains(&print_on_exit) {
            self.to_print_on_exit
                .retain(|kept| kept.duel.is_none() || kept.duel != print_on_exit.duel);
            self.to_print_on_exit.push(print_on_exit);
        }
    }

    /// Draws the screen, and notes what can be clicked and how far it can be scrolled.
    pub fn view(&mut self, buffer: &mut Buffer) {
        let rules = self.app.rules(&self.env);
        let mut canvas = Canvas::new(buffer, self.theme, rules, self.jobs.busy_for());
        draw::screen(&mut canvas, &self.app.screen(&self.env), &mut self.scroll);
        if let Some((color, at)) = self.pointer.carried() {
            pegs::carried(&mut canvas, color, at);
        }
        self.pointer.targets = canvas.finish();
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.jobs.busy_for().is_some()
    }
}
