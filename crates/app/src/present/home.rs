//! The home screen, and the boards to choose from.

use mastermind_core::{Clue, Dice, Preset, Rules};
use mastermind_play::modes::{Mode, daily_puzzle};
use mastermind_play::stats::DayState;
use mastermind_play::storage::{Record, Theme};
use mastermind_text::words;

use super::Presenter;
use crate::input::Command;
use crate::place::MenuPage;
use crate::place::forms::stepped;
use crate::route::{FormKind, MenuKind, Route};
use crate::screen::{Look, MenuEntry, MenuGroup, Picture, Row, Tone};

impl Picture {
    fn of(rules: Rules, rows: &[Clue]) -> Self {
        Self {
            look: Look::new(rules),
            rows: rows.iter().map(|&row| Row::of(rules, row)).collect(),
            rules,
        }
    }

    /// A picture of two rows of a random game, which `seed` determines.
    fn sample(rules: Rules, seed: u64) -> Self {
        let dice = &mut Dice::from_seed(seed);
        let secret = rules.draw(dice);
        Self::of(rules, &[(); 2].map(|()| Clue::scored(secret, rules.draw(dice))))
    }
}

fn tone_of(state: DayState) -> Tone {
    match state {
        DayState::Open => Tone::Accent,
        DayState::Begun => Tone::Warning,
        DayState::Solved => Tone::Good,
        DayState::Missed => Tone::Quiet,
    }
}

fn resume(unfinished: Option<&Record>) -> MenuEntry {
    let entry = MenuEntry::to("Resume", "Go on with the game that you played last.", Route::Resume);
    let Some(Record { mode, game, .. }) = unfinished else {
        return MenuEntry { is_dormant: true, ..entry };
    };
    let state = if matches!(mode, Mode::Puzzle(_) | Mode::Match(_) | Mode::Duel(_)) {
        mode.name().into()
    } else {
        format!("{} played", words::count(game.rows().len(), "row"))
    };
    let latest = &game.rows()[game.rows().len().saturating_sub(2)..];
    let picture = (!latest.is_empty()).then(|| Picture::of(game.rules(), latest));
    MenuEntry { state: Some((state, Tone::Warning)), picture, ..entry }
}

impl Presenter<'_> {
    pub(super) fn home(&self, page: &MenuPage) -> Vec<MenuGroup> {
        let rules = self.rules;
        let play = MenuEntry {
            picture: Some(Picture::sample(rules, 7)),
            ..MenuEntry::to("Play the computer", "Break a random code.", Route::NEW_GAME)
        };
        let code = MenuEntry {
            state: page.daily.map(|daily| (daily.summary(), tone_of(daily.state))),
            ..MenuEntry::to(
                "Daily code",
                "One code a day, the same for everyone.",
                Route::Daily(None),
            )
        };
        let grade = daily_puzzle::grade(self.env.clock.today());
        let puzzle = MenuEntry {
            state: page.daily_puzzle.map(|state| (state.name().into(), tone_of(state))),
            ..MenuEntry::to(
                "Daily puzzle",
                &format!("Grade {grade} of 5 today. Mondays are easiest."),
                Route::DailyPuzzle(None),
            )
        };
        let kids = MenuEntry {
            picture: Some(Picture::sample(Preset::Kids.rules(), 7)),
            ..MenuEntry::to("For children", "Find three hidden animals.", Route::Kids)
        };
        let preset =
            words::preset_name(rules).map_or(rules.to_string(), |name| format!("{name} ({rules})"));
        let mut rest = vec![
            MenuEntry::to(
                "More ways to play",
                "Friends, matches, drills, analysis and the coach.",
                Route::Menu(MenuKind::More),
            ),
            MenuEntry::to("Calendar", "The codes and puzzles of earlier days.", Route::Calendar),
            MenuEntry::to(
                "The ladder",
                "All lessons and grades of puzzles.",
                Route::Menu(MenuKind::Ladder),
            ),
            MenuEntry::to("History", "Review a past game, or go on with one.", Route::History),
            MenuEntry::to("Statistics", "Your habits, streaks and best times.", Route::Stats),
            MenuEntry {
                state: Some((preset, Tone::Plain)),
                ..MenuEntry::to(
                    "Rules",
                    "Choose a board, or set each rule.",
                    Route::Menu(MenuKind::Boards),
                )
            },
            self.theme_switch(),
        ];
        rest.extend(
            self.is_terminal().then(|| MenuEntry::doing("Quit", "Leave the board.", Command::Quit)),
        );
        let mut groups = vec![
            MenuGroup::featured("Play", vec![play, resume(page.unfinished.as_deref())]),
            MenuGroup::featured("Today", vec![code, puzzle]),
            MenuGroup::featured("Learn", vec![super::ladder::next_rung(&page.ladder), kids]),
            MenuGroup::new("And more", rest),
        ];
        if let Some(duels) = super::duels::duels_at_home(&page.duels) {
            groups.insert(1, duels);
        }
        groups
    }

    /// The menu entry for the theme. Each press switches to the next theme.
    fn theme_switch(&self) -> MenuEntry {
        let theme = self.env.preferences.theme;
        let place = Theme::ALL.iter().position(|own| *own == theme).unwrap_or(0);
        let next = Command::Theme(Theme::ALL[stepped(place, 1, Theme::ALL.len())]);
        MenuEntry {
            state: Some((theme.name().into(), Tone::Plain)),
            ..MenuEntry::doing("Theme", "Light, dark, or the system's.", next)
        }
    }

    pub(super) fn boards(&self) -> Vec<MenuGroup> {
        let board = |(line, &preset): (usize, &Preset)| {
            let rules = preset.rules();
            let label = match preset {
                Preset::Bulls => "Bulls and Cows".into(),
                Preset::Lock => "Combination lock".into(),
                _ => words::capitalize(preset.name()),
            };
            let about = format!(
                "{} of {}, {}.",
                rules.pegs(),
                words::count(rules.colors(), rules.color_noun()),
                words::count(rules.guesses(), "guess")
            );
            MenuEntry {
                state: (rules == self.rules).then(|| ("chosen".into(), Tone::Good)),
                picture: Some(Picture::sample(rules, 7)),
                ..MenuEntry::doing(&label, &about, Command::Preset(line))
            }
        };
        let details = MenuEntry::to(
            "Set each rule",
            "Pegs, colors, guesses, hard mode and your own symbols.",
            Route::Form(FormKind::Rules),
        );
        vec![
            MenuGroup::featured("Boards", Preset::ALL.iter().enumerate().map(board).collect()),
            MenuGroup::new("Details", vec![details]),
        ]
    }
}
