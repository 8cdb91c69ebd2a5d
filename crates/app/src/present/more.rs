//! The menu "More", and the menus of puzzles, of other games and of boards that it leads to.

use mastermind_core::internal::RuleKey;
use mastermind_core::{Clue, Dice, Preset, Rules};
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Grade, Hardness};
use mastermind_play::modes::{PLAIN_MODES, PlainMode, daily_puzzle};
use mastermind_solver::{Difficulty, MOST_CODES};
use mastermind_text::words;

use super::Presenter;
use crate::input::Command;
use crate::route::{FormKind, MenuKind, Route};
use crate::screen::{Look, MenuEntry, MenuGroup, Picture, Row, Tone};

/// A picture of two rows of a game, which are the same each time.
fn picture(rules: Rules) -> Picture {
    let dice = &mut Dice::from_seed(7);
    let secret = rules.draw(dice);
    let rows = [(); 2].map(|()| Row::of(rules, Clue::scored(secret, rules.draw(dice))));
    Picture { look: Look::new(rules), rows: rows.into(), rules }
}

pub(super) fn other_games() -> Vec<MenuGroup> {
    let opponents = Skill::ALL.map(|skill| (skill.name(), Route::Match(Some(skill))));
    let opponents = [&opponents[..], &[("two people", Route::Match(None))]].concat();
    let scorers = [
        ("you give the key pegs", Route::Crack { is_scored: false }),
        ("automatic", Route::Crack { is_scored: true }),
    ];
    let plain = |&mode: &&'static PlainMode| {
        let line = mode.menu_line.as_ref()?;
        Some(MenuEntry::to(line.label, line.about, Route::NewGame(mode)))
    };
    let mut entries = Vec::from_iter(PLAIN_MODES.iter().filter_map(plain));
    entries.extend([
        MenuEntry::to_one_of("Match", "Take turns to set the code, and keep score.", &opponents, 1),
        MenuEntry::to_one_of(
            super::crack::TITLE,
            "Think of a code, and watch it being found.",
            &scorers,
            0,
        ),
    ]);
    vec![MenuGroup::new("Games", entries)]
}

impl Presenter<'_> {
    pub(super) fn more(&self) -> Vec<MenuGroup> {
        let menu = Route::Menu;
        let boards = MenuEntry {
            state: Some((words::board_name(self.rules), Tone::Plain)),
            ..MenuEntry::to(
                "Board",
                "More pegs, more colors, or your own rules.",
                menu(MenuKind::Boards),
            )
        };
        let play = vec![
            MenuEntry::to("Puzzles", "Work out the one code that fits.", menu(MenuKind::Puzzles)),
            MenuEntry::to("Other games", "Matches, a guide, and more.", menu(MenuKind::Games)),
            MenuEntry::to("Calendar", "The dailies of earlier days.", Route::Calendar),
            boards,
        ];
        let learn = vec![
            MenuEntry::to(
                "All lessons",
                "From a first game to hard puzzles.",
                menu(MenuKind::Ladder),
            ),
            MenuEntry::to("Drills", "Try your worst guesses again.", Route::Drills(None)),
            MenuEntry::to("Analysis", "Get advice on any rows.", Route::LastAnalysis),
        ];
        let own = vec![
            MenuEntry::to("History", "Review a game, or go on with one.", Route::History),
            MenuEntry::to("Statistics", "Your streaks and your habits.", Route::Stats(None)),
            MenuEntry::to(
                "Settings",
                "Theme, coach, clock and more.",
                Route::Form(FormKind::Settings),
            ),
        ];
        vec![
            MenuGroup::new("Play", play),
            MenuGroup::new("Get better", learn),
            MenuGroup::new("Yours", own),
        ]
    }

    pub(super) fn puzzles(&self) -> Vec<MenuGroup> {
        let graded = |grade: Grade| {
            let about = format!("{}.", grade.technique());
            MenuEntry::to(
                &format!("Grade {grade}"),
                &about,
                Route::NewPuzzle(Hardness::Grade(grade)),
            )
        };
        let mut others = Vec::new();
        // Graded puzzles are always on the classic board.
        let is_classic = RuleKey::of(daily_puzzle::suitable(self.rules)) == RuleKey::of(self.rules);
        if !is_classic && self.rules.code_count() <= MOST_CODES {
            let about = format!("{}.", words::board_name(self.rules));
            others.push(MenuEntry::to(
                "On your board",
                &about,
                Route::NewPuzzle(Hardness::Level(Difficulty::Medium)),
            ));
        }
        // A terminal has command-line commands in place of these two entries.
        if !self.is_terminal() {
            others.extend([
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
        let mut groups = vec![MenuGroup::new("From easy to hard", Grade::ALL.map(graded).into())];
        groups.extend((!others.is_empty()).then(|| MenuGroup::new("Other puzzles", others)));
        groups
    }

    pub(super) fn boards(&self) -> Vec<MenuGroup> {
        let board = |(line, &preset): (usize, &Preset)| {
            let rules = preset.rules();
            let about =
                format!("{}, {}.", words::board(rules), words::count(rules.guesses(), "guess"));
            MenuEntry {
                state: (rules == self.rules).then(|| ("chosen".into(), Tone::Good)),
                picture: Some(picture(rules)),
                ..MenuEntry::doing(words::preset_title(preset), &about, Command::Preset(line))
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
