//! The board without a terminal: events go in, and a buffer comes out.

mod coaching;
mod handling;
mod screens;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use mastermind_app::app::DOUBLE_PRESS_TIME;
use mastermind_core::Rules;
use mastermind_play::env::{Clock, Env, Settings};
use mastermind_play::storage::{Query, Storage, Stored};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::draw::Theme;
use super::jobs::Jobs;
use super::window::{Event, Window};
use crate::palette::Depth;
use crate::store::Store;

const NO_COLOR: Theme = Theme { depth: Depth::None, ascii: false };

/// A clock that stands still, except for the pause that a player makes to look at the screen.
#[derive(Clone, Debug, Default)]
struct PausingClock(Rc<Cell<Duration>>);

impl PausingClock {
    fn pause(&self) {
        self.0.set(self.0.get() + DOUBLE_PRESS_TIME);
    }
}

impl Clock for PausingClock {
    fn now(&self) -> jiff::Timestamp {
        jiff::Timestamp::UNIX_EPOCH + self.0.get()
    }

    fn ticks(&self) -> Duration {
        self.0.get()
    }

    fn date_of(&self, _: jiff::Timestamp) -> jiff::civil::Date {
        jiff::civil::date(2026, 1, 31)
    }
}

struct Player {
    app: Window,
    clock: PausingClock,
    events: Receiver<Event>,
    size: (u16, u16),
    folder: Arc<tempfile::TempDir>,
}

impl Player {
    /// With seed 1, the first classic secret is 4334.
    fn new(rules: Rules) -> Self {
        Self::in_folder(Arc::new(tempfile::tempdir().unwrap()), Some(rules), NO_COLOR)
    }

    fn in_folder(folder: Arc<tempfile::TempDir>, rules: Option<Rules>, theme: Theme) -> Self {
        Self::with(folder, rules, theme, true)
    }

    fn with(
        folder: Arc<tempfile::TempDir>,
        rules: Option<Rules>,
        theme: Theme,
        saving: bool,
    ) -> Self {
        let (path, (sender, events)) = (folder.path().join("games.db"), channel());
        let settings = Settings { saving, ..Settings::default() };
        let clock = PausingClock::default();
        let mut env = Env::new(clock.clone(), Store::new(Some(path)), settings, 1, 1);
        env.load_preferences();
        let report = move |finished| _ = sender.send(Event::Finished(finished));
        let jobs = Jobs::new(Duration::ZERO, report).unwrap();
        let app = Window::new(env, rules, None, jobs, theme);
        Self { app, clock, events, size: (80, 24), folder }
    }

    /// Another copy of the program, on the same database.
    fn another(&self) -> Self {
        Self::in_folder(Arc::clone(&self.folder), None, NO_COLOR)
    }

    fn stored(&self, number: i64) -> Option<Stored> {
        let store: &mut dyn Storage = &mut Store::new(Some(self.folder.path().join("games.db")));
        store.first(Query::Number(number)).unwrap()
    }

    fn send(&mut self, event: event::Event) {
        self.app.update(Event::Terminal(event));
    }

    fn settle(&mut self) -> &mut Self {
        while self.app.is_busy() {
            self.app.update(self.events.recv().unwrap());
        }
        self
    }

    /// Types without waiting for jobs. `<` `>` `^` and `V` are the arrows, and `E` is Escape.
    fn rush(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let key = match symbol {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x08' => KeyCode::Backspace,
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                'V' => KeyCode::Down,
                'E' => KeyCode::Esc,
                other => KeyCode::Char(other),
            };
            self.send(event::Event::Key(key.into()));
        }
        self
    }

    /// Types with a look at the screen before each key.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.clock.pause();
            self.rush(&key.to_string()).settle();
        }
        self
    }

    /// Chooses the line of the menu that starts with `label`. If this menu has none, it goes there by
    /// way of the home screen.
    fn menu(&mut self, label: &str) -> &mut Self {
        if !self.point_at(label) {
            self.keys("EEE");
            for step in way_to(label).iter().chain([&label]) {
                assert!(self.point_at(step), "no {step} in\n{}", self.screen());
                self.keys("\n");
            }
            return self;
        }
        self.keys("\n")
    }

    /// Moves to the line that starts with `label`, and says whether there is one.
    fn point_at(&mut self, label: &str) -> bool {
        self.send(event::Event::Key(KeyCode::Home.into()));
        (0..30).any(|_| {
            self.screen().contains(&format!("▸ {label}"))
                || self.keys("V").screen().contains(&format!("▸ {label}"))
        })
    }

    fn turn_coach_on(&mut self) -> &mut Self {
        self.menu("Settings").menu("Coach").keys("EE")
    }

    fn rules_form(&mut self) -> &mut Self {
        self.menu("Board").menu("Set each rule")
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.buffer();
        self.send(event::Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: event::KeyModifiers::NONE,
        }));
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.clock.pause();
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
        self.settle()
    }

    /// Where `text` starts in the first line that also holds `landmark`.
    fn find(&mut self, landmark: &str, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let (y, line) =
            screen.lines().enumerate().find(|(_, line)| line.contains(landmark)).expect(&screen);
        let start = line.find(landmark).unwrap();
        (line[..start + line[start..].find(text).expect(line)].chars().count() as u16, y as u16)
    }

    fn click(&mut self, landmark: &str, text: &str) -> &mut Self {
        let at = self.find(landmark, text);
        self.drag(at, at)
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.view(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |y| {
            (0..self.size.0)
                .map(|x| buffer[(x, y)].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        (0..self.size.1).map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

/// The entries that lead from the home screen to the menu that has `label`.
fn way_to(label: &str) -> &'static [&'static str] {
    match label {
        "Here" => &["A friend"],
        "Start a duel" | "Make a challenge" | "Open what" => &["A friend", "By link"],
        "Adversary" | "Match" | "The computer breaks" => &["More", "Other games"],
        "Grade 2" | "On your board" => &["More", "Puzzles"],
        "Analysis" | "Drills" | "Calendar" | "History" | "Statistics" | "Settings" | "Board"
        | "All lessons" => &["More"],
        _ => &[],
    }
}
