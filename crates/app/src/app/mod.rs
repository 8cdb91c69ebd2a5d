//! The app behind the full-screen board and the browser: where the player is, and what leads where.
//!
//! A front end hands each [`Input`] to the [`App`], does the [`Effect`] that comes back, runs the
//! app's job, and draws its [`Screen`]. For Back, it keeps the [`Place`]s that the player has left.

mod at_table;
mod bulk_changes;
mod commands;
mod double_press;
mod pasting;

use std::collections::VecDeque;

pub use double_press::DOUBLE_PRESS_TIME;
use double_press::DoublePressGuard;
use mastermind_core::Rules;
use mastermind_play::env::Env;
use mastermind_play::jobs::{Done, Job};
use mastermind_play::table::{Action, WhileBusy};
use mastermind_text::words::error_sentence;

use crate::input::{Command, Gesture, Host, Input, Key, Layer};
use crate::place::{Destination, Page, Place, Remark};
use crate::present;
use crate::screen::{DraftRow, Screen, Tone};

/// Something that the app asks its front end to do, because only a front end can.
#[derive(Debug)]
pub enum Effect {
    /// Keep the present place for Back, and open this destination.
    Go(Destination),
    Replace(Destination),
    /// Open the place that was kept last.
    Back,
    /// Scroll by this many lines of text, or rows of the board.
    Scroll(isize),
    Share {
        text: String,
        address: String,
    },
    /// Save this text as a file.
    Export(String),
    /// Ask for a file of games.
    Import,
    Quit,
}

#[derive(Debug)]
pub struct App {
    host: Host,
    place: Place,
    /// Messages about the storage and the like, which stay until they are closed.
    notices: Vec<String>,
    is_in_sight: bool,
    /// Input that arrived while the player had to wait for a job. It is handled once the job is done.
    typed_ahead: VecDeque<Input>,
    guard: DoublePressGuard,
}

impl App {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            place: Place::default(),
            notices: Vec::new(),
            is_in_sight: true,
            typed_ahead: VecDeque::new(),
            guard: DoublePressGuard::default(),
        }
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn screen(&self, env: &Env) -> Screen {
        present::screen(&self.place, self.host, &self.notices, env)
    }

    /// The solver work that is wanted now. Its result comes back as [`Input::Done`].
    pub fn job(&self) -> Option<Job> {
        match &self.place.page {
            Page::Table(page) => page.table.job(),
            Page::Stats(page) if page.stats.is_none() => Some(page.pending.as_ref()?.job()),
            Page::Worksheet(page) => page.job(),
            _ => None,
        }
    }

    pub fn rules(&self, env: &Env) -> Rules {
        self.place.rules(env)
    }

    pub fn while_busy(&self) -> WhileBusy {
        self.place.while_busy()
    }

    /// Stops the game's clock and stores its time. Returns the place, which the front end can then keep
    /// for Back.
    pub fn leave(&mut self, env: &mut Env) -> &Place {
        self.set_clock(false, env);
        &self.place
    }

    pub fn open(&mut self, destination: Destination, env: &mut Env) {
        self.place = match destination {
            Destination::Place(place) if !place.is_outdated(env) => *place,
            Destination::Place(place) => Place {
                layers: place.layers,
                ..Place::at(place.address, place.way_back, self.host, env)
            },
            Destination::Address(address, way_back) => Place::at(address, way_back, self.host, env),
        };
        self.notices.clear();
        self.typed_ahead.clear();
        env.answers = Default::default();
        self.reload(env);
        self.guard.restart(env.clock.ticks());
        self.after_change(env);
    }

    /// Shows what went wrong in place of the page.
    pub fn fail(&mut self, error: &impl ToString) {
        self.place.page = Page::Problem(error_sentence(error));
    }

    /// Handles a failed job. The table stays with a notice, unless it cannot go on without the job.
    pub fn job_failed(&mut self, error: &impl ToString, env: &mut Env) {
        let job = self.job();
        self.act(Action::Cancel, env);
        if self.job() == job {
            self.leave(env);
            self.fail(error);
        } else {
            self.notify(error_sentence(error));
        }
    }

    /// Whether `input` would import or delete games.
    pub fn is_bulk_change(&self, input: &Input, env: &Env) -> bool {
        matches!(input, Input::File(..))
            || (self.place.deletion.is_some()
                && matches!(self.meaning(input, env), Some(Command::Delete)))
    }

    /// Reports that the storage could not commit the import or the deletion that was just done. `cause`
    /// is a whole sentence.
    pub fn withdraw_bulk_change(&mut self, cause: &str, env: &mut Env) {
        if let Some(failure) =
            self.place.remark.as_mut().and_then(|remark| remark.if_not_stored.take())
        {
            self.place.remark = Some(Remark::refusal(format!("{failure} {cause}")));
        }
        self.reload(env);
    }

    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn update(&mut self, input: Input, env: &mut Env) -> Option<Effect> {
        let mut effect = None;
        match input {
            Input::Done(done) => self.answered(done, env),
            Input::InSight(is_in_sight) => {
                self.is_in_sight = is_in_sight;
                if is_in_sight {
                    self.reload(env);
                }
            }
            input if self.while_busy() == WhileBusy::Wait => {
                effect = self.take_while_waiting(input, env)
            }
            input => effect = self.take(input, env),
        }
        while effect.is_none() && self.while_busy() != WhileBusy::Wait {
            let Some(input) = self.typed_ahead.pop_front() else { break };
            effect = self.take(input, env);
        }
        self.after_change(env);
        effect
    }

    /// The command that `input` would give now, unless it is a double press. This changes nothing.
    pub fn meaning(&self, input: &Input, env: &Env) -> Option<Command> {
        let (command, gesture) = self.read(input, env)?;
        let is_double_press = gesture.is_some_and(|gesture| {
            self.guard.is_double_press(gesture, &command, env.clock.ticks())
        });
        (!is_double_press).then_some(command)
    }

    /// The row in play as `command` would leave it, if the command is an edit. This changes nothing.
    pub fn preview(&self, command: &Command) -> Option<DraftRow> {
        let table = self.place.table().filter(|_| self.while_busy() == WhileBusy::CarryOn)?;
        let Action::Edit(edit) = self.place.action(command)? else { return None };
        let mut editor = table.stage().editor()?.clone();
        editor.apply(edit, table.rows().last().map(|row| row.guess())).ok()?;
        Some(DraftRow::new(table.rules(), &editor))
    }

    fn read(&self, input: &Input, env: &Env) -> Option<(Command, Option<Gesture>)> {
        match input {
            Input::Key(key) => Some((self.screen(env).command_of(*key)?, Some(Gesture::Key(*key)))),
            Input::Press(command, gesture) => Some((command.clone(), Some(*gesture))),
            Input::Command(command) => Some((command.clone(), None)),
            _ => None,
        }
    }

    fn take_while_waiting(&mut self, input: Input, env: &mut Env) -> Option<Effect> {
        match self.read(&input, env).map(|(command, _)| command) {
            Some(
                Command::Act(Action::Cancel)
                | Command::Back
                | Command::Menu
                | Command::Replace(_)
                | Command::Quit,
            ) => {
                self.typed_ahead.clear();
                return self.take(input, env);
            }
            Some(Command::Show(Layer::Help) | Command::Hide(_) | Command::Scroll(_)) => {
                return self.take(input, env);
            }
            // A hint request is not queued, because the next hint tells more and the player has not
            // seen this one yet.
            Some(Command::Act(Action::Hint)) => return None,
            _ => {}
        }
        let submits =
            matches!(input, Input::Key(Key::Enter) | Input::Press(Command::Act(Action::Submit), _));
        // A submit with nothing typed before it is dropped, as it would submit something the player has
        // not seen.
        if !submits || !self.typed_ahead.is_empty() {
            self.typed_ahead.push_back(input);
        }
        None
    }

    fn take(&mut self, input: Input, env: &mut Env) -> Option<Effect> {
        match input {
            Input::Paste(text) => return self.paste(text, env),
            Input::Copied => self.remark_on_copy(),
            Input::NotCopied(text) => self.notify(format!("Copy this to a friend:\n{text}")),
            Input::File(bytes, text) => self.import(bytes, &text, env),
            input => {
                let ticks = env.clock.ticks();
                let Some((command, gesture)) = self.read(&input, env) else {
                    self.guard.note_stray_key(ticks);
                    return None;
                };
                if let Some(gesture) = gesture {
                    if self.guard.is_double_press(gesture, &command, ticks) {
                        self.guard.restart(ticks);
                        return None;
                    }
                    self.guard.note(gesture, &command, ticks);
                } else {
                    self.guard = DoublePressGuard::default();
                }
                return self.run_command(command, env);
            }
        }
        None
    }

    fn answered(&mut self, done: Done, env: &mut Env) {
        if self.while_busy() == WhileBusy::Wait {
            self.guard.restart(env.clock.ticks());
        }
        match &mut self.place.page {
            Page::Stats(page) => {
                let stats = page.pending.as_ref().and_then(|pending| pending.complete(done, env));
                page.stats = stats.map(Box::new).or(page.stats.take());
            }
            Page::Worksheet(page) => page.answered(done),
            _ => self.act(Action::Done(done), env),
        }
    }

    fn remark_on_copy(&mut self) {
        let text = match self.host {
            // A terminal does not report whether copying worked.
            Host::Terminal => {
                "Copied, if your terminal allows it. It is also printed when you quit."
            }
            Host::Browser => "Copied. Paste it to a friend.",
        };
        self.place.remark = Some(Remark::new(text.into(), Tone::Good));
    }

    fn reload(&mut self, env: &mut Env) {
        if let Err(error) = self.place.page.reload(env) {
            self.fail(&error);
        }
    }

    fn set_clock(&mut self, runs: bool, env: &mut Env) {
        if let Page::Table(page) = &mut self.place.page {
            page.table.set_in_sight(runs, env);
        }
    }

    /// Runs after every change: updates the address and the clock, saves waiting games, and shows new
    /// warnings.
    fn after_change(&mut self, env: &mut Env) {
        self.place.update_address();
        self.set_clock(self.is_in_sight, env);
        env.saves.save_waiting();
        for warning in env.saves.take_warnings() {
            self.notify(error_sentence(&warning));
        }
    }
}
