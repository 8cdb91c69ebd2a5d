//! What every screen is. A screen names the next by its route, and so knows no other.

use std::time::Duration;

use mastermind_core::Rules;
use mastermind_play::{Done, Job, Meanwhile, Start};
use ratatui::layout::Rect;

use super::context::Context;
use super::draw::Canvas;
use super::draw::chrome::{self, Binding};
use super::input::Input;

pub enum Route {
    Table(Start),
    GameId,
    History,
    Stats,
    Rules,
}

/// Where an update leads.
pub enum Next {
    Stay,
    Open(Route),
    Menu,
    Quit,
}

pub trait Screen {
    fn update(&mut self, input: Input, context: &mut Context) -> Next;

    /// The solver work that the screen is waiting for. Any other is cancelled.
    fn job(&self) -> Option<Job> {
        None
    }

    fn meanwhile(&self) -> Meanwhile {
        Meanwhile::CarryOn
    }

    fn answered(&mut self, _done: Done, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Saves what is unfinished. A screen with a game sets `left` to the number that resumes it.
    fn leave(&mut self, _left: &mut Option<i64>, _context: &mut Context) {}

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context);

    /// The keys that work now, the most needed first.
    fn keys(&self, context: &Context) -> Vec<Binding>;

    /// Whether `letter` is text here, and so no command.
    fn takes_letter(&self, _letter: char) -> bool {
        false
    }

    /// The rules that the help explains.
    fn rules(&self, context: &Context) -> Rules {
        context.rules
    }

    fn least_width(&self) -> u16 {
        chrome::LEAST_WIDTH
    }

    /// The time on a clock that is running.
    fn clock(&self, _context: &Context) -> Option<Duration> {
        None
    }
}
