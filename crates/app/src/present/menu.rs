//! The code that all menus share.

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::MenuPage;
use crate::place::forms::stepped;
use crate::route::{MenuKind, Route};
use crate::screen::{Body, MenuEntry, MenuGroup, Role};

impl MenuEntry {
    /// An entry that opens `route`. `Presenter::menu` fills in the line that Back returns to.
    pub(super) fn to(label: &str, about: &str, route: impl Into<Route>) -> Self {
        Self::doing(label, about, Command::Visit(0, route.into().into()))
    }

    /// An entry with several ways to play, of which the one at index `usual` is selected at first.
    pub(super) fn to_one_of(
        label: &str,
        about: &str,
        ways: &[(&str, Route)],
        usual: usize,
    ) -> Self {
        let way = |(label, route): &(&str, Route)| {
            ((*label).into(), Command::Visit(0, route.to_string()))
        };
        Self {
            variants: ways.iter().map(way).collect(),
            variant: usual,
            ..Self::to(label, about, ways[usual].1.clone())
        }
    }

    pub(super) fn doing(label: &str, about: &str, command: Command) -> Self {
        Self {
            label: label.into(),
            about: about.into(),
            state: None,
            picture: None,
            is_dormant: false,
            command,
            variants: Vec::new(),
            variant: 0,
        }
    }

    /// Puts the entry on `line`, where the player has gone `steps` through its variants.
    fn set_line(&mut self, line: usize, steps: isize) {
        if !self.variants.is_empty() {
            self.variant = stepped(self.variant, steps, self.variants.len());
            self.command = self.variants[self.variant].1.clone();
        }
        let variants = self.variants.iter_mut().map(|(_, command)| command);
        for command in variants.chain([&mut self.command]) {
            if let Command::Visit(own, _) = command {
                *own = line;
            }
        }
    }
}

impl MenuGroup {
    pub(super) fn new(title: &str, entries: Vec<MenuEntry>) -> Self {
        Self { title: title.into(), is_featured: false, entries }
    }

    pub(super) fn featured(title: &str, entries: Vec<MenuEntry>) -> Self {
        Self { is_featured: true, ..Self::new(title, entries) }
    }
}

impl Presenter<'_> {
    pub(super) fn menu(&mut self, page: &MenuPage) {
        let (title, mut groups) = match page.kind {
            MenuKind::Home => ("Mastermind", self.home(page)),
            MenuKind::Friends => {
                ("Where is your friend?", super::duels::here_or_by_link(&page.duels))
            }
            MenuKind::Duels => ("Play by link", super::duels::by_link(&page.duels)),
            MenuKind::More => ("More", self.more()),
            MenuKind::Puzzles => ("Puzzles", self.puzzles()),
            MenuKind::Games => ("Other games", super::more::other_games()),
            MenuKind::Ladder => ("All lessons", self.rungs(&page.ladder)),
            MenuKind::Boards => ("Choose a board", self.boards()),
        };
        self.screen.title = title.into();
        let mut entries: Vec<_> = groups.iter_mut().flat_map(|group| &mut group.entries).collect();
        for (line, entry) in entries.iter_mut().enumerate() {
            entry.set_line(line, page.steps.get(&line).copied().unwrap_or(0));
        }
        let selected = page.selected.min(entries.len() - 1);
        // A browser moves its own focus through the entries.
        if self.is_terminal() {
            let entry = &entries[selected];
            self.button(
                Role::KeyOnly,
                "Start",
                "start what is chosen",
                Some(Key::Enter),
                entry.command.clone(),
            );
            self.bind_list_keys(selected, entries.len(), "Choose", "choose a line");
            if !entry.variants.is_empty() {
                self.vary_keys(selected, "change the line's setting");
            }
            self.button(
                Role::KeyOnly,
                "Quit",
                "quit, here and on every screen",
                self.command_key('q'),
                Command::Quit,
            );
        }
        self.screen.body = Body::Menu { groups, selected, is_home: page.kind == MenuKind::Home };
    }

    pub(super) fn vary_keys(&mut self, line: usize, help: &str) {
        self.bind(Key::ArrowLeft, Command::Vary(line, -1));
        self.bind(Key::ArrowRight, Command::Vary(line, 1));
        self.list_keys("←→", "Change", help);
    }
}
