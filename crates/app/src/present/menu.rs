//! What all lists of things to choose have in common, and the list of the rarer modes.

use mastermind_text::rule_table::switch;

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::forms::{COACH, stepped};
use crate::place::opening::PASTE;
use crate::place::worksheet::SHEET;
use crate::place::{MenuPage, Sheet};
use crate::screen::{Body, MenuEntry, MenuGroup, Role, Tone};

struct Entry {
    label: &'static str,
    about: &'static str,
    leads: Leads,
}

enum Leads {
    To(&'static str),
    /// To one of these, each a label and an address. The number is that of the usual one.
    ToOneOf(&'static [(&'static str, &'static str)], usize),
    /// A terminal has a way of its own to do this.
    InBrowser(&'static str),
    ToCoach,
}

const fn entry(label: &'static str, leads: Leads, about: &'static str) -> Entry {
    Entry { label, about, leads }
}

const LEVELS: &[(&str, &str)] =
    &[("easy", "puzzle=easy"), ("medium", "puzzle"), ("hard", "puzzle=hard")];
const OPPONENTS: &[(&str, &str)] = &[
    ("easy", "match=easy"),
    ("medium", "match"),
    ("perfect", "match=perfect"),
    ("two people", "match=friend"),
];
const SCORERS: &[(&str, &str)] = &[("you score", "crack"), ("scored for you", "crack=scored")];

const MORE: &[(&str, &[Entry])] = &[
    (
        "Play",
        &[
            entry("Puzzle", Leads::ToOneOf(LEVELS, 1), "Deduce the one code that fits the rows."),
            entry("Match", Leads::ToOneOf(OPPONENTS, 1), "Swap roles each game, and keep score."),
            entry(
                "Adversary",
                Leads::To("adversary"),
                "No secret: you get the least helpful honest answers.",
            ),
            entry(
                super::crack::TITLE,
                Leads::ToOneOf(SCORERS, 0),
                "Set the key pegs yourself, or have them scored.",
            ),
        ],
    ),
    (
        "With a friend",
        &[
            entry(
                "Two players",
                Leads::To("friend"),
                "One of you sets a code unseen, and the other breaks it.",
            ),
            entry(
                "Make a challenge",
                Leads::To("challenge"),
                "Set a code, and get its game ID to send to a friend.",
            ),
            entry(
                "Start a duel",
                Leads::To("duel"),
                "Take turns with a friend, by one link that goes to and fro.",
            ),
            entry(
                "Play a game ID",
                Leads::To("id"),
                "Break a friend's code. You can paste its ID right here.",
            ),
        ],
    ),
    (
        "Learn",
        &[
            entry("Drills", Leads::To("train"), "Find better guesses than your own worst ones."),
            entry(
                "Analysis",
                Leads::To("solve"),
                "Any position: a real board's, or a pasted puzzle.",
            ),
            entry(
                "Solve a pasted puzzle",
                Leads::InBrowser(PASTE),
                "The answer to a lock puzzle, and the reason.",
            ),
            entry("Puzzles to print", Leads::InBrowser(SHEET), "A sheet for paper and pencil."),
            entry(COACH.0, Leads::ToCoach, COACH.1),
        ],
    ),
];

impl MenuEntry {
    /// Its line is set once its list is whole.
    pub(super) fn to(label: &str, about: &str, address: &str) -> Self {
        Self::doing(label, about, Command::Visit(0, address.into()))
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

    fn set_line(&mut self, line: usize) {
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
        let (title, mut groups) = match page.sheet {
            Sheet::Home => ("Mastermind", self.home(page)),
            Sheet::More => ("More ways to play", self.more(page)),
            Sheet::Ladder => ("The ladder", self.rungs(&page.ladder)),
            Sheet::Duels => ("Duels", super::duels::all_duels(&page.duels)),
            Sheet::Boards => ("Choose a board", self.boards()),
        };
        self.screen.title = title.into();
        let mut entries: Vec<_> = groups.iter_mut().flat_map(|group| &mut group.entries).collect();
        for (line, entry) in entries.iter_mut().enumerate() {
            entry.set_line(line);
        }
        let selected = page.selected.min(entries.len() - 1);
        // A browser moves its own focus through the entries.
        if self.is_terminal() {
            let entry = &entries[selected];
            self.button(
                Role::Keys,
                "Start",
                "start what is chosen",
                Some(Key::Enter),
                entry.command.clone(),
            );
            self.list_moves(selected, entries.len(), "Choose", "choose a line");
            if !entry.variants.is_empty() {
                self.vary_keys(selected, "change the line's setting");
            }
            self.button(
                Role::Keys,
                "Quit",
                "quit, here and on every screen",
                self.letter('q'),
                Command::Quit,
            );
        }
        self.screen.body = Body::Menu { groups, selected, is_home: page.sheet == Sheet::Home };
    }

    pub(super) fn vary_keys(&mut self, line: usize, help: &str) {
        self.bind(Key::ArrowLeft, Command::Vary(line, -1));
        self.bind(Key::ArrowRight, Command::Vary(line, 1));
        self.list_keys("←→", "Change", help);
    }

    fn more(&self, page: &MenuPage) -> Vec<MenuGroup> {
        let mut lines = 0..;
        let mut group = |(title, entries): &(&str, &[Entry])| {
            let is_listed = |entry: &&Entry| {
                !(self.is_terminal() && matches!(entry.leads, Leads::InBrowser(_)))
            };
            let entries = entries.iter().filter(is_listed).zip(&mut lines);
            MenuGroup::new(
                title,
                entries.map(|(entry, line)| self.menu_entry(page, entry, line)).collect(),
            )
        };
        MORE.iter().map(&mut group).collect()
    }

    fn menu_entry(
        &self,
        page: &MenuPage,
        Entry { label, about, leads }: &Entry,
        line: usize,
    ) -> MenuEntry {
        match *leads {
            Leads::To(address) | Leads::InBrowser(address) => MenuEntry::to(label, about, address),
            Leads::ToOneOf(all, usual) => {
                let variant =
                    stepped(usual, page.steps.get(&line).copied().unwrap_or(0), all.len());
                let way = |(label, address): &(&str, &str)| {
                    ((*label).into(), Command::Visit(line, (*address).into()))
                };
                MenuEntry {
                    variants: all.iter().map(way).collect(),
                    variant,
                    ..MenuEntry::to(label, about, all[variant].1)
                }
            }
            Leads::ToCoach => MenuEntry {
                state: Some((switch(self.env.preferences.coach), Tone::Plain)),
                ..MenuEntry::doing(label, about, Command::ToggleCoach)
            },
        }
    }
}
