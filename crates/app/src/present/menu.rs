//! The code that all menus share, and the menu "More ways to play".

use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::Hardness;
use mastermind_play::modes::{MenuLine, PLAIN_MODES, Secret};
use mastermind_solver::Difficulty;
use mastermind_text::rule_table::switch;

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::MenuPage;
use crate::place::forms::{COACH, stepped};
use crate::route::{FormKind, MenuKind, Route};
use crate::screen::{Body, MenuEntry, MenuGroup, Role, Tone};

impl MenuEntry {
    /// An entry that opens `route`. `Presenter::menu` fills in the line that Back returns to.
    pub(super) fn to(label: &str, about: &str, route: impl Into<Route>) -> Self {
        Self::doing(label, about, Command::Visit(0, route.into().into()))
    }

    /// An entry with several ways to play, of which the one at index `usual` is selected at first.
    fn to_one_of(label: &str, about: &str, ways: &[(&str, Route)], usual: usize) -> Self {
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
            MenuKind::More => ("More ways to play", self.more()),
            MenuKind::Ladder => ("The ladder", self.rungs(&page.ladder)),
            MenuKind::Duels => ("Duels", super::duels::all_duels(&page.duels)),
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

    fn more(&self) -> Vec<MenuGroup> {
        let levels = Difficulty::ALL
            .iter()
            .map(|&level| (level.name(), Route::NewPuzzle(Hardness::Level(level))));
        let opponents = Skill::ALL.map(|skill| (skill.name(), Route::Match(Some(skill))));
        let opponents = [&opponents[..], &[("two people", Route::Match(None))]].concat();
        let scorers = [
            ("you score", Route::Crack { is_scored: false }),
            ("scored for you", Route::Crack { is_scored: true }),
        ];

        let mut alone = vec![
            MenuEntry::to_one_of(
                "Puzzle",
                "Deduce the one code that fits the rows.",
                &Vec::from_iter(levels),
                1,
            ),
            MenuEntry::to_one_of("Match", "Swap roles each game, and keep score.", &opponents, 1),
        ];
        let mut together = Vec::new();
        for &mode in PLAIN_MODES {
            let entry =
                |line: &MenuLine| MenuEntry::to(line.label, line.about, Route::NewGame(mode));
            let group = if mode.secret == Secret::Typed { &mut together } else { &mut alone };
            group.extend(mode.menu_line.as_ref().map(entry));
        }
        alone.push(MenuEntry::to_one_of(
            super::crack::TITLE,
            "Set the key pegs yourself, or have them scored.",
            &scorers,
            0,
        ));
        together.extend([
            MenuEntry::to(
                "Make a challenge",
                "Set a code, and get its game ID to send to a friend.",
                Route::Challenge,
            ),
            MenuEntry::to(
                "Start a duel",
                "Take turns with a friend, by one link that goes to and fro.",
                Route::NewDuel,
            ),
            MenuEntry::to(
                "Play a game ID",
                "Break a friend's code. You can paste its ID right here.",
                Route::Form(FormKind::GameId),
            ),
        ]);
        vec![
            MenuGroup::new("Play", alone),
            MenuGroup::new("With a friend", together),
            MenuGroup::new("Learn", self.ways_to_learn()),
        ]
    }

    fn ways_to_learn(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            MenuEntry::to(
                "Drills",
                "Find better guesses than your own worst ones.",
                Route::Drills(None),
            ),
            MenuEntry::to(
                "Analysis",
                "Any position: a real board's, or a pasted puzzle.",
                Route::LastAnalysis,
            ),
        ];
        // A terminal has command-line commands in place of these two entries.
        if !self.is_terminal() {
            entries.extend([
                MenuEntry::to(
                    "Solve a pasted puzzle",
                    "The answer to a lock puzzle, and the reason.",
                    Route::Form(FormKind::Clues),
                ),
                MenuEntry::to(
                    "Puzzles to print",
                    "A sheet for paper and pencil.",
                    Route::Worksheet(String::new()),
                ),
            ]);
        }
        entries.push(MenuEntry {
            state: Some((switch(self.env.preferences.coach), Tone::Plain)),
            ..MenuEntry::doing(COACH.0, COACH.1, Command::ToggleCoach)
        });
        entries
    }
}
