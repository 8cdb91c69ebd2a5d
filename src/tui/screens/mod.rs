//! One file for each screen: its state, then how input updates it, then its view.

mod board;
mod crack;
pub mod help;
mod history;
mod menu;
mod review;
mod rules;
mod secret;
mod stats;

use std::time::Duration;

use mastermind_core::Rules;
use ratatui::layout::Rect;

use super::context::Context;
use super::draw::Canvas;
use super::draw::chrome::{self, Binding};
use super::input::Input;
use super::jobs::Answer;
use crate::play::Series;
use crate::play::start::{self, Resumed};
pub use menu::Menu;

/// Where an update leads.
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Menu,
    Quit,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    /// Starts the screen's first job, if it has one.
    fn opened(&mut self, _context: &mut Context) {}

    fn update(&mut self, input: Input, context: &mut Context) -> Next;

    /// Takes the result of the screen's job.
    fn answered(&mut self, _answer: Answer, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// The screen's job was cancelled, or has failed.
    fn cancelled(&mut self) -> Next {
        Next::Stay
    }

    /// The program ends. Saves what is unfinished, and gives the command that resumes it.
    fn close(&mut self, _context: &mut Context) -> Option<String> {
        None
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context);

    /// The keys that work now, the most needed first.
    fn keys(&self) -> Vec<Binding>;

    /// The rules that the help explains.
    fn rules(&self, context: &Context) -> Rules {
        context.rules
    }

    fn least_width(&self) -> u16 {
        chrome::LEAST_WIDTH
    }

    /// The time on a clock that is running.
    fn clock(&self) -> Option<Duration> {
        None
    }
}

/// The next game of a match, or the menu when it is over.
fn continue_series(series: Series) -> Next {
    match series.start_by_computer() {
        Some(session) => Next::open(board::Board::new(session, Some(series))),
        None if series.score().codemaker().is_some() => {
            Next::open(secret::Secret::new(secret::Purpose::Match(series)))
        }
        None => Next::Menu,
    }
}

/// Goes on with game `number`, or with the one played last. A resumed game is always recorded.
fn resume(number: Option<i64>, context: &mut Context) -> Next {
    let opened = (context.archive)().map_err(anyhow::Error::from);
    let found = opened.and_then(|store| Ok((start::resume(&store, number)?, store)));
    let Some((resumed, store)) = context.or_notice(found) else { return Next::Stay };
    context.save_to(store);
    match resumed {
        Resumed::Game(session) => Next::open(board::Board::new(session, None)),
        Resumed::Match(series, Some(session)) => {
            Next::open(board::Board::new(session, Some(series)))
        }
        Resumed::Match(series, None) => continue_series(series),
    }
}
