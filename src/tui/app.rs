//! The current screen, and what all screens share: help, notices, quitting and waiting for jobs.

use std::collections::VecDeque;
use std::time::Duration;

use mastermind_play::{Meanwhile, Start, Table, words};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event;

use super::context::Context;
use super::draw::{Canvas, Theme, chrome, pegs};
use super::input::{Input, Key, Pointer};
use super::jobs::{Finished, Jobs};
use super::screen::{Next, Route, Screen};
use super::screens::{self, Menu};

#[derive(Debug)]
pub enum Event {
    Terminal(event::Event),
    Finished(Finished),
    /// A signal asks the program to end, or the terminal is gone.
    Hangup,
}

pub struct App {
    context: Context,
    jobs: Jobs,
    theme: Theme,
    menu: Menu,
    /// The screen over the menu, if any.
    screen: Option<Box<dyn Screen>>,
    pointer: Pointer,
    /// Input that came while a job had to be waited for.
    waiting: VecDeque<Input>,
    /// The unfinished game that was left last.
    left: Option<i64>,
    shows_help: bool,
    is_done: bool,
}

impl App {
    /// It opens on the menu, or on the game that `first` starts.
    pub fn new(context: Context, jobs: Jobs, theme: Theme, first: Option<Start>) -> Self {
        let (menu, pointer, waiting, left) = Default::default();
        let (screen, shows_help, is_done) = (None, false, false);
        let mut app = Self {
            context,
            jobs,
            theme,
            menu,
            screen,
            pointer,
            waiting,
            left,
            shows_help,
            is_done,
        };
        app.change(|_, _| first.map_or(Next::Menu, |start| Next::Open(Route::Table(start))));
        app
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The text that the player has asked to copy, once.
    pub fn take_copied(&mut self) -> Option<String> {
        self.context.copied.take()
    }

    /// Saves what is unfinished, and gives the lines to print on the normal screen.
    pub fn close(&mut self) -> Vec<String> {
        self.jobs.want(None, Meanwhile::CarryOn);
        self.leave();
        let resume = self.left.map(words::resume_command);
        let mut lines = std::mem::take(&mut self.context.farewell);
        self.context.env.saves.close();
        let warnings = self.context.env.saves.take_warnings();
        lines.extend(
            warnings.iter().map(|warning| format!("Warning: {}", words::harmless(warning))),
        );
        lines.extend(resume.map(|command| {
            format!("To go on with this game, choose Resume in the menu or run: {command}")
        }));
        lines
    }

    fn leave(&mut self) {
        if let Some(mut screen) = self.screen.take() {
            screen.leave(&mut self.left, &mut self.context);
        }
    }

    fn current(&self) -> &dyn Screen {
        self.screen.as_deref().unwrap_or(&self.menu)
    }

    /// When the picture changes without an event: for the spinner, or the clock's next second.
    pub fn next_redraw(&self) -> Option<Duration> {
        let next_second =
            |time: Duration| Duration::from_millis((1000 - time.subsec_millis()).into());
        let spinner = self.jobs.busy_for().map(|_| chrome::SPINNER_STEP);
        spinner.or(self.current().clock(&self.context).map(next_second))
    }

    fn quits(&self, input: &Input) -> bool {
        *input == Input::Key(Key::Char('q')) && !self.current().takes_letter('q')
    }

    fn must_wait(&self) -> bool {
        self.current().meanwhile() == Meanwhile::Wait
    }

    pub fn update(&mut self, event: Event) {
        match event {
            Event::Hangup => self.is_done = true,
            Event::Terminal(event) => match self.pointer.translate(event) {
                Some(Input::Interrupt) => self.is_done = true,
                Some(way_out)
                    if self.must_wait()
                        && (way_out == Input::Key(Key::Esc) || self.quits(&way_out)) =>
                {
                    self.waiting.clear();
                    self.handle(way_out);
                }
                input => self.waiting.extend(input),
            },
            Event::Finished(finished) => {
                if let Some(result) = self.jobs.finish(finished) {
                    self.change(|screen, context| match context.or_notice(result) {
                        Some(done) => screen.answered(done, context),
                        None => Next::Menu,
                    });
                }
            }
        }
        while !self.must_wait() && !self.is_done {
            let Some(input) = self.waiting.pop_front() else { break };
            self.handle(input);
        }
    }

    fn handle(&mut self, input: Input) {
        if self.context.notice.take().is_some() || std::mem::take(&mut self.shows_help) {
            return;
        }
        match input {
            Input::Key(Key::F(1)) => self.shows_help = true,
            Input::Key(Key::Char('?')) if !self.current().takes_letter('?') => {
                self.shows_help = true
            }
            _ if self.quits(&input) => self.is_done = true,
            input => self.change(|screen, context| screen.update(input, context)),
        }
    }

    fn change(&mut self, update: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) {
        let screen = match &mut self.screen {
            Some(screen) => &mut **screen,
            None => &mut self.menu,
        };
        match update(screen, &mut self.context) {
            Next::Stay => {}
            Next::Quit => self.is_done = true,
            Next::Menu => {
                self.leave();
                self.menu.refresh(&mut self.context);
            }
            Next::Open(route) => {
                let opened = open(route, &mut self.context);
                if let Some(screen) = self.context.or_notice(opened) {
                    self.leave();
                    self.screen = Some(screen);
                }
            }
        }
        self.jobs.want(self.current().job(), self.current().meanwhile());
        self.context.env.saves.catch_up();
        if let [first, others @ ..] = &self.context.env.saves.take_warnings()[..] {
            let more = format!(" ({} more)", words::count(others.len(), "warning"));
            self.context.notice = Some(first.clone() + if others.is_empty() { "" } else { &more });
        }
    }

    /// Draws the state. All that it changes is the record of what can be clicked.
    pub fn view(&mut self, buffer: &mut Buffer) {
        let (screen, context) = (self.current(), &self.context);
        let mut canvas =
            Canvas::new(buffer, self.theme, screen.rules(context), self.jobs.busy_for());
        if let Some(body) = chrome::body(&mut canvas, screen.least_width()) {
            screen.view(&mut canvas, body, context);
            chrome::key_bar(&mut canvas, &screen.keys(context));
            if let Some(notice) = &context.notice {
                chrome::notice(&mut canvas, notice);
            } else if self.shows_help {
                screens::help::view(&mut canvas, screen.rules(context), &screen.keys(context));
            } else if let Some((color, at)) = self.pointer.carried() {
                pegs::carried(&mut canvas, color, at);
            }
        }
        self.pointer.targets = canvas.finish();
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.jobs.busy_for().is_some()
    }
}

/// The only place that knows every screen.
fn open(route: Route, context: &mut Context) -> anyhow::Result<Box<dyn Screen>> {
    Ok(match route {
        Route::Table(start) => {
            let table = Table::start(start, context.rules, &mut context.env)?;
            Box::new(screens::TableScreen::new(table, context))
        }
        Route::GameId => Box::new(screens::GameIdScreen::default()),
        Route::History => Box::new(screens::History::new(context)?),
        Route::Stats => Box::new(screens::StatsScreen::new(context)?),
        Route::Rules => Box::new(screens::RulesScreen::default()),
    })
}
