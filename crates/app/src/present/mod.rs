//! Every screen of the board and the browser, as data.
//!
//! A front end lays a [`Screen`] out and draws it. It decides how a card looks, never what it says
//! or what a key means.

mod analysis;

mod calendar;
mod clues;
mod crack;
mod deleting;
mod duels;
mod ending;

mod form;
mod friends;
mod guide;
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
mod more;
mod result;
mod review;

mod stats;
mod steps;
mod table;
mod turn;
mod worksheet;

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Notation, Rules};
use mastermind_play::env::Env;
use mastermind_text::words::{Part, Sentence};

use crate::input::{Command, Host, Key};
use crate::place::{Page, Place, WayBack};
use crate::route::Route;
use crate::screen::{Block, Card, Look, Note, Pegs, Role, Screen, Span, Tone};

/// The builder of one screen, with everything that the screen is made from.
struct Presenter<'a> {
    screen: Screen,
    place: &'a Place,
    host: Host,
    env: &'a Env,
    /// The rules of the table or the sheet, or else the rules for new games.
    rules: Rules,
    vocabulary: Vocabulary,
}

/// Builds the screen of `place`. The order of the steps matters: the first to claim a key keeps it, and
/// a dialog takes all keys for itself.
pub(crate) fn screen(place: &Place, host: Host, notices: &[String], env: &Env) -> Screen {
    let rules = place.rules(env);
    let screen = Screen {
        theme: env.preferences.theme,
        has_sound: env.preferences.sound,
        look: Look::new(rules),
        while_busy: place.while_busy(),
        ..Screen::default()
    };
    let vocabulary = Vocabulary::of(rules);
    let mut presenter = Presenter { screen, place, host, env, rules, vocabulary };
    match &place.page {
        Page::Menu(page) => presenter.menu(page),
        Page::Table(page) => presenter.table(page),
        Page::Form(form) => presenter.form(form),
        Page::History(page) => presenter.history(page),
        Page::Stats(page) => presenter.stats(page),
        Page::Calendar(page) => presenter.calendar(page),
        Page::Worksheet(page) => presenter.worksheet(page),
        Page::Deleted => presenter.dead_end("Deleted", "This game has been deleted."),
        Page::Problem(message) => presenter.dead_end("That did not work", message),
    }
    presenter.screen.remark =
        place.remark.as_ref().map(|remark| presenter.note(remark.tone, &*remark.text));
    presenter.screen.unsaved = env.saves.trouble();
    presenter.back_button();
    if let Some(deletion) = place.deletion {
        presenter.ask_to_delete(deletion);
    }

    presenter.help();
    presenter.notices(notices);
    presenter.screen
}

impl Presenter<'_> {
    fn is_terminal(&self) -> bool {
        self.host == Host::Terminal
    }

    fn note(&self, tone: Tone, text: impl Into<Sentence>) -> Note {
        let spans = |part: &Part| match part {
            Part::Text(text) => self.with_colors_as_pegs(text),
            Part::Code(code) | Part::SetApart(code) => {
                vec![Span::Code(Pegs::new(self.rules, *code))]
            }
        };
        Note { spans: text.into().parts().iter().flat_map(spans).collect(), tone }
    }

    /// Picks out the names of colors, where pegs show a digit or a picture that the name does not tell.
    /// Only the program's own names are looked for, as a player's symbols could be any word. They
    /// have a capital, which tells the color Red from a red key peg.
    fn with_colors_as_pegs(&self, text: &str) -> Vec<Span> {
        let rules = self.rules;
        let hides_names = match self.vocabulary {
            Vocabulary::Colors => rules.symbols().is_none() && rules.notation() == Notation::Digits,
            Vocabulary::Animals => !self.is_terminal(),
            Vocabulary::Symbols | Vocabulary::Digits | Vocabulary::Lock => false,
        };
        if !hides_names {
            return vec![Span::Words(text.into())];
        }
        let mut spans = Vec::new();
        for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            let mut rest = piece;
            if let Some(color) = rules.palette().find(|&color| rules.name(color) == word) {
                spans.push(Span::Color { name: word.into(), color: color.index() });
                rest = &piece[word.len()..];
            }
            match spans.last_mut() {
                Some(Span::Words(words)) => words.push_str(rest),
                _ => spans.push(Span::Words(rest.into())),
            }
        }
        spans
    }

    fn text(&self, tone: Tone, text: impl Into<Sentence>) -> Block {
        Block::Note(self.note(tone, text))
    }

    fn say(&mut self, tone: Tone, text: impl Into<Sentence>) {
        self.screen.notes.push(self.note(tone, text));
    }

    /// Adds a card. An empty `heading` gives a card without one.
    fn card(&mut self, heading: &str, blocks: Vec<Block>) {
        let heading = (!heading.is_empty()).then(|| self.note(Tone::Strong, heading));
        self.screen.cards.push(Card { heading, buttons: Vec::new(), blocks });
    }

    fn dead_end(&mut self, title: &str, message: &str) {
        self.screen.title = title.into();
        self.say(Tone::Plain, message);
        self.main_button("Play a game", Command::Replace(Route::Start.into()));
    }

    /// The command that leads to the menu. A terminal goes back to its menu, while a browser goes
    /// forward to it, so that Back from there finds the game again.
    fn menu_command(&self) -> Command {
        match self.place.way_back {
            _ if !self.is_terminal() => Command::Menu,
            Some(WayBack::Menu) => Command::Back,
            _ => Command::Replace(Route::HOME.into()),
        }
    }

    /// Adds the Escape button, which leads to where the player came from. A game with no other way back
    /// leads to the menu.
    fn back_button(&mut self) {
        let is_table = self.place.table().is_some();
        if self.place.page.is_home() {
            // Home has no Back button, but in a browser Escape still returns to the game that was left.
            if !self.is_terminal() && self.place.way_back.is_some() {
                self.bind(Key::Escape, Command::Back);
            }
            return;
        }
        let (role, label, command) = match self.place.way_back {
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
