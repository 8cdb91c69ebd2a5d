//! Every screen of the board and the browser, as data.
//!
//! A front end lays a [`Screen`] out and draws it. It decides how a card looks, never what it says
//! or what a key means.

mod analysis;
mod board;
mod calendar;
mod clues;
mod crack;
mod duels;
mod ending;
pub mod face;
mod form;
mod friends;
mod help;
mod history;
mod home;
mod keys;
mod ladder;
mod lesson;
pub mod listing;
mod marks;
mod matches;
mod mending;
mod menu;
mod review;
mod screen;
mod stats;
mod steps;
mod table;
mod turn;
mod worksheet;

use mastermind_core::Rules;
use mastermind_core::internal::Vocabulary;
use mastermind_solver::Verdict;

pub use board::{Board, DraftRow, Hole, KeyPeg, Look, PegLook, Pegs, Row, Shield, Sign, Swatch};
pub use calendar::{Calendar, Day, Month};
pub use marks::{MarkCell, MarkGrid, MarkLine};
pub(crate) use menu::COACH;
pub use screen::*;
pub use worksheet::{PrintedPuzzle, Worksheet};

use crate::Env;
use crate::app::place::Page;
use crate::app::{App, Command, HOME, Host, Key, MENU, Place, WayBack};
use crate::words::{Part, Sentence};

/// A screen in the making.
struct Presenter<'a> {
    screen: Screen,
    place: &'a Place,
    host: Host,
    env: &'a Env,
    /// Those of the table, or else those of new games.
    rules: Rules,
    vocabulary: Vocabulary,
}

/// The order matters: the first to claim a key keeps it, and a dialog takes all keys for itself.
pub(crate) fn screen(app: &App, env: &Env) -> Screen {
    let place = &app.place;
    let rules = app.rules(env);
    let screen = Screen {
        theme: env.preferences.theme,
        look: Look::new(rules),
        meanwhile: app.meanwhile(),
        ..Screen::default()
    };
    let vocabulary = Vocabulary::of(rules);
    let mut presenter = Presenter { screen, place, host: app.host, env, rules, vocabulary };
    match &place.page {
        Page::Menu(page) => presenter.menu(page),
        Page::Table(page) => presenter.table(page),
        Page::Form(form) => presenter.form(form),
        Page::History(page) => presenter.history(page),
        Page::Stats(page) => presenter.stats(page),
        Page::Calendar(page) => presenter.calendar(page),
        Page::Worksheet(page) => presenter.worksheet(page),
        Page::Problem(message) => presenter.problem(message),
    }
    presenter.screen.remark =
        place.remark.as_ref().map(|remark| presenter.note(remark.tone, &*remark.text));
    presenter.screen.unsaved = env.saves.trouble();
    presenter.way_out();
    presenter.help();
    presenter.notices(&app.notices);
    presenter.screen
}

impl Presenter<'_> {
    fn is_terminal(&self) -> bool {
        self.host == Host::Terminal
    }

    fn note(&self, tone: Tone, text: impl Into<Sentence>) -> Note {
        let span = |part: &Part| match part {
            Part::Text(text) => Span::Words(text.clone()),
            Part::Code(code) | Part::SetApart(code) => Span::Code(Pegs::new(self.rules, *code)),
        };
        Note { spans: text.into().parts().iter().map(span).collect(), tone }
    }

    fn text(&self, tone: Tone, text: impl Into<Sentence>) -> Block {
        Block::Note(self.note(tone, text))
    }

    fn say(&mut self, tone: Tone, text: impl Into<Sentence>) {
        self.screen.notes.push(self.note(tone, text));
    }

    /// A card without a heading has an empty one.
    fn card(&mut self, heading: &str, blocks: Vec<Block>) {
        let heading = (!heading.is_empty()).then(|| self.note(Tone::Strong, heading));
        self.screen.cards.push(Card { heading, buttons: Vec::new(), blocks });
    }

    fn problem(&mut self, message: &str) {
        self.screen.title = "That did not work".into();
        self.say(Tone::Plain, message);
        self.main_button("Play a game", Command::Replace(HOME.into()));
    }

    /// A terminal goes back to its menu. In a browser, Back from the menu is to find the game again.
    fn menu_command(&self) -> Command {
        match self.place.behind {
            _ if !self.is_terminal() => Command::Menu,
            Some(WayBack::Menu) => Command::Back,
            _ => Command::Replace(MENU.into()),
        }
    }

    /// Escape leads to where the player came from. A game has the menu behind it in any case.
    fn way_out(&mut self) {
        let is_table = self.place.table().is_some();
        if self.is_terminal() && self.place.page.is_home() {
            return;
        }
        let (role, label, command) = match self.place.behind {
            Some(WayBack::Review) => (Role::Back, "Review", Command::Back),
            Some(WayBack::Game) => (Role::Back, "Game", Command::Back),
            Some(WayBack::History) => (Role::Back, "History", Command::Back),
            _ if is_table || self.is_terminal() => (Role::Menu, "Menu", self.menu_command()),
            _ => (Role::Back, "Back", Command::Back),
        };
        let help = format!("back to the {}", label.to_lowercase());
        self.button(role, label, &help, Some(Key::Escape), command);
    }
}

impl Tone {
    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best | Verdict::Good => Self::Good,
            Verdict::Inaccuracy => Self::Warning,
            Verdict::Mistake | Verdict::Blunder => Self::Bad,
        }
    }
}

impl Figure {
    fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), tone: Tone::Strong }
    }
}

impl Bar {
    fn new(label: impl ToString, value: impl ToString, share: f64) -> Self {
        Self { label: label.to_string(), value: value.to_string(), share }
    }
}
