//! The home screen.

use mastermind_play::modes::{Mode, daily_puzzle};
use mastermind_play::stats::DayState;
use mastermind_play::storage::Record;

use super::Presenter;
use crate::input::Command;
use crate::place::MenuPage;
use crate::route::{MenuKind, Route};
use crate::screen::{MenuEntry, MenuGroup, Tone};

/// The entry that leads back into the unfinished game.
fn go_on(unfinished: Option<&Record>, is_saving: bool) -> MenuEntry {
    // Without saving, the storage has not been looked at, and may still hold a game.
    if !is_saving {
        return MenuEntry::to("Resume", "Go on with the game that you played last.", Route::Resume);
    }
    let Some(Record { mode, game, .. }) = unfinished else {
        let entry = MenuEntry::doing("Resume", "You have no unfinished game.", Command::Dismiss);
        return MenuEntry { is_dormant: true, ..entry };
    };
    let about = if matches!(mode, Mode::Puzzle(_) | Mode::Match(_) | Mode::Duel(_)) {
        format!("Go on with your {}.", mode.name())
    } else {
        format!("Go on with guess {}.", game.rows().len() + 1)
    };
    MenuEntry::to("Resume", &about, Route::Resume)
}

/// A daily that is still open needs no word on its state.
fn state_of_daily(state: DayState) -> Option<(String, Tone)> {
    let tone = match state {
        DayState::Open => return None,
        DayState::Begun => Tone::Warning,
        DayState::Solved => Tone::Good,
        DayState::Missed => Tone::Quiet,
    };
    Some((state.name().into(), tone))
}

impl Presenter<'_> {
    pub(super) fn home(&self, page: &MenuPage) -> Vec<MenuGroup> {
        let play = MenuEntry::to("Play the computer", "Break a new code.", Route::NEW_GAME);
        let learn = super::ladder::label(page.ladder.next());
        let friend = MenuEntry {
            state: super::duels::whose_turn(&page.duels),
            ..MenuEntry::to("A friend", "Here or by link.", Route::Menu(MenuKind::Friends))
        };
        let mut others = vec![
            MenuEntry::to("Learn", &format!("{learn}."), page.ladder.next()),
            friend,
            MenuEntry::to("For children", "Find the animals.", Route::Kids),
            MenuEntry::to("More", "Puzzles, settings.", Route::Menu(MenuKind::More)),
        ];
        others.extend(
            self.is_terminal().then(|| MenuEntry::doing("Quit", "Leave the board.", Command::Quit)),
        );
        vec![
            MenuGroup::featured(
                "Play",
                vec![play, go_on(page.unfinished.as_deref(), self.env.settings.saving)],
            ),
            MenuGroup::featured("Today", self.dailies(page)),
            MenuGroup::featured("Other ways to play", others),
        ]
    }

    fn dailies(&self, page: &MenuPage) -> Vec<MenuEntry> {
        let streak = match page.daily.map(|daily| daily.streak) {
            Some(days @ 2..) => format!("{days} days in a row!"),
            _ => "New every day.".into(),
        };
        let code = MenuEntry {
            state: page.daily.and_then(|daily| state_of_daily(daily.state)),
            ..MenuEntry::to("Daily code", &streak, Route::Daily(None))
        };
        let grade = format!("Grade {} of 5 today.", daily_puzzle::grade(self.env.clock.today()));
        let puzzle = MenuEntry {
            state: page.daily_puzzle.and_then(state_of_daily),
            ..MenuEntry::to("Daily puzzle", &grade, Route::DailyPuzzle(None))
        };
        vec![code, puzzle]
    }
}
