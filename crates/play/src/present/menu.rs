//! The menu.

use super::{Body, MenuEntry, MenuGroup, Presenter, Role};
use crate::app::forms::stepped;
use crate::app::place::MenuPage;
use crate::app::{Command, DAILY, Key};
use crate::rule_table::switch;
use crate::words;

pub(crate) const COACH: (&str, &str) =
    ("Coach", "A verdict after each guess; games count as assisted.");

struct Entry {
    label: &'static str,
    about: &'static str,
    leads: Leads,
}

enum Leads {
    To(&'static str),
    /// To one of these, each a label and an address. The number is that of the usual one.
    ToOneOf(&'static [(&'static str, &'static str)], usize),
    ToCoach,
    Out,
}

const fn entry(label: &'static str, leads: Leads, about: &'static str) -> Entry {
    Entry { label, about, leads }
}

const RESUME: &str = "resume";
const RULES: &str = "rules";
const LEVELS: &[(&str, &str)] =
    &[("easy", "puzzle=easy"), ("medium", "puzzle"), ("hard", "puzzle=hard")];
const OPPONENTS: &[(&str, &str)] = &[
    ("easy", "match=easy"),
    ("medium", "match"),
    ("perfect", "match=perfect"),
    ("two people", "match=friend"),
];
const SCORERS: &[(&str, &str)] = &[("you score", "crack"), ("scored for you", "crack=scored")];

const MENU: &[(&str, &[Entry])] = &[
    (
        "Play",
        &[
            entry("Play the computer", Leads::To("new"), "Break a random code."),
            entry("Daily code", Leads::To(DAILY), "One code a day, the same for everyone."),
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
                "Try any guess in any position, and follow its answers.",
            ),
            entry(COACH.0, Leads::ToCoach, COACH.1),
        ],
    ),
    (
        "Your games",
        &[
            entry(
                "Resume",
                Leads::To(RESUME),
                "Go on with the unfinished game that you played last.",
            ),
            entry("History", Leads::To("history"), "Review a past game, or go on with one."),
            entry(
                "Statistics",
                Leads::To("stats"),
                "Streaks, game lengths, and whether you are improving.",
            ),
            entry("Rules", Leads::To(RULES), "Choose a preset, or set each rule."),
            entry("Quit", Leads::Out, "Leave the board."),
        ],
    ),
];

impl Presenter<'_> {
    pub(super) fn menu(&mut self, page: &MenuPage) {
        self.screen.title = "Mastermind".into();
        let mut groups = Vec::new();
        let mut line = 0;
        for (title, entries) in MENU {
            let mut group = MenuGroup { title: (*title).into(), entries: Vec::new() };
            for entry in *entries {
                if self.is_terminal() || !matches!(entry.leads, Leads::Out) {
                    group.entries.push(self.menu_entry(page, entry, line));
                    line += 1;
                }
            }
            groups.push(group);
        }
        let selected = page.selected.min(line - 1);
        // A browser moves its own focus through the entries.
        if self.is_terminal()
            && let Some(entry) = groups.iter().flat_map(|group| &group.entries).nth(selected)
        {
            self.button(
                Role::Keys,
                "Start",
                "start what is chosen",
                Some(Key::Enter),
                entry.command.clone(),
            );
            self.list_moves(selected, line, "Choose", "choose a line");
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
        self.screen.body = Body::Menu { groups, selected };
    }

    pub(super) fn vary_keys(&mut self, line: usize, help: &str) {
        self.bind(Key::ArrowLeft, Command::Vary(line, -1));
        self.bind(Key::ArrowRight, Command::Vary(line, 1));
        self.list_keys("←→", "Change", help);
    }

    fn menu_entry(&self, page: &MenuPage, entry: &Entry, line: usize) -> MenuEntry {
        let visit = |address: &str| Command::Visit(line, address.into());
        let mut variants = Vec::new();
        let mut variant = 0;
        let command = match entry.leads {
            Leads::To(address) => visit(address),
            Leads::ToOneOf(all, usual) => {
                variants =
                    all.iter().map(|(label, address)| ((*label).into(), visit(address))).collect();
                variant = stepped(usual, page.steps.get(&line).copied().unwrap_or(0), all.len());
                visit(all[variant].1)
            }
            Leads::ToCoach => Command::ToggleCoach,
            Leads::Out => Command::Quit,
        };
        let label = match self.state_of(page, &entry.leads) {
            Some(state) => format!("{}: {state}", entry.label),
            None => entry.label.into(),
        };
        MenuEntry { label, about: entry.about.into(), command, variants, variant }
    }

    /// A few words on how things stand behind an entry.
    fn state_of(&self, page: &MenuPage, leads: &Leads) -> Option<String> {
        let rules = self.rules;
        match leads {
            Leads::ToCoach => Some(switch(self.env.settings.coach)),
            Leads::To(DAILY) => Some(page.daily?.summary()),
            Leads::To(RESUME) => {
                let record = page.unfinished.as_ref()?;
                let is_match = record.mode.round().is_some();
                Some(if is_match || record.mode.is_puzzle() {
                    record.mode.name().into()
                } else {
                    format!("{} played", words::count(record.game.rows().len(), "row"))
                })
            }
            Leads::To(RULES) => Some(
                words::preset_name(rules)
                    .map_or(rules.to_string(), |name| format!("{name} ({rules})")),
            ),
            _ => None,
        }
    }
}
