//! The current screen, and what all screens share: help, notices, quitting and waiting for jobs.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;

use super::Event;
use super::context::Context;
use super::draw::{Canvas, Theme, chrome, pegs};
use super::input::{Input, Key, Pointer};
use super::jobs::Meanwhile;
use super::screens::{self, Menu, Next, Screen};

pub struct App {
    context: Context,
    theme: Theme,
    menu: Menu,
    /// The screen over the menu, if any.
    screen: Option<Box<dyn Screen>>,
    pointer: Pointer,
    /// Input that came while a job had to be waited for.
    waiting: VecDeque<Input>,
    shows_help: bool,
    is_done: bool,
}

impl App {
    pub fn new(context: Context, theme: Theme) -> Self {
        let (menu, pointer, waiting) = Default::default();
        Self {
            context,
            theme,
            menu,
            screen: None,
            pointer,
            waiting,
            shows_help: false,
            is_done: false,
        }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Saves what is unfinished, and gives the lines to print on the normal screen.
    pub fn close(&mut self) -> Vec<String> {
        self.context.jobs.cancel();
        let resume = self.screen.as_mut().and_then(|screen| screen.close(&mut self.context));
        let mut lines = std::mem::take(&mut self.context.farewell);
        lines.extend(
            self.context.recorder.take_warning().map(|warning| format!("Warning: {warning}")),
        );
        lines.extend(resume.map(|command| {
            format!("To go on with this game, choose Resume in the menu or run: {command}")
        }));
        lines
    }

    fn current(&self) -> &dyn Screen {
        self.screen.as_deref().unwrap_or(&self.menu)
    }

    /// When the picture changes without an event: for the spinner, or the clock's next second.
    pub fn next_redraw(&self) -> Option<Duration> {
        let next_second =
            |time: Duration| Duration::from_millis((1000 - time.subsec_millis()).into());
        self.context
            .jobs
            .busy_for()
            .map(|_| chrome::SPINNER_STEP)
            .or(self.current().clock().map(next_second))
    }

    pub fn update(&mut self, event: Event) {
        match event {
            Event::Hangup => self.is_done = true,
            Event::Terminal(event) => match self.pointer.translate(event) {
                Some(Input::Interrupt) => self.is_done = true,
                Some(Input::Key(Key::Esc)) if self.context.jobs.is(Meanwhile::Wait) => {
                    self.context.jobs.cancel();
                    self.waiting.clear();
                    self.change(|screen, _| screen.cancelled());
                }
                input => self.waiting.extend(input),
            },
            Event::Done(done) => match self.context.jobs.finish(done) {
                Some(Ok(answer)) => self.change(|screen, context| screen.answered(answer, context)),
                Some(Err(error)) => {
                    self.context.notice = Some(error.to_string());
                    self.change(|screen, _| screen.cancelled());
                }
                None => {}
            },
        }
        while !self.context.jobs.is(Meanwhile::Wait) && !self.is_done {
            let Some(input) = self.waiting.pop_front() else { break };
            self.handle(input);
        }
        if let Some(warning) = self.context.recorder.take_warning() {
            self.context.notice = Some(warning);
        }
    }

    fn handle(&mut self, input: Input) {
        if self.context.notice.take().is_some() || std::mem::take(&mut self.shows_help) {
            return;
        }
        match input {
            Input::Key(Key::Char('?') | Key::F(1)) => self.shows_help = true,
            Input::Key(Key::Char('q')) => self.is_done = true,
            input => self.change(|screen, context| screen.update(input, context)),
        }
    }

    fn change(&mut self, update: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) {
        let context = &mut self.context;
        let screen = match &mut self.screen {
            Some(screen) => &mut **screen,
            None => &mut self.menu,
        };
        match update(screen, context) {
            Next::Stay => {}
            Next::Quit => self.is_done = true,
            Next::Menu => {
                context.jobs.cancel();
                context.save_as_usual();
                self.screen = None;
            }
            Next::Open(mut screen) => {
                context.jobs.cancel();
                screen.opened(context);
                self.screen = Some(screen);
            }
        }
    }

    /// Draws the state. All that it changes is the record of what can be clicked.
    pub fn view(&mut self, buffer: &mut Buffer) {
        let (screen, context) = (self.current(), &self.context);
        let mut canvas = Canvas::new(buffer, self.theme, context.jobs.busy_for());
        if let Some(body) = chrome::body(&mut canvas, screen.least_width()) {
            screen.view(&mut canvas, body, context);
            chrome::key_bar(&mut canvas, &screen.keys());
            if let Some(notice) = &context.notice {
                chrome::notice(&mut canvas, notice);
            } else if self.shows_help {
                screens::help::view(&mut canvas, screen.rules(context), &screen.keys());
            } else if let Some((color, at)) = self.pointer.carried() {
                pegs::carried(&mut canvas, color, at);
            }
        }
        self.pointer.targets = canvas.finish();
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.context.jobs.busy_for().is_some()
    }
}
