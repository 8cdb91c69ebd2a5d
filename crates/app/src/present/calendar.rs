//! The calendar of the daily code and the daily puzzle.

use mastermind_core::Rules;
use mastermind_core::internal::RuleKey;
use mastermind_play::stats::DayState;

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::calendar::CalendarPage;
use crate::route::Route;
use crate::screen::{Body, Calendar, Day, Month, Role};

const DAILIES: [&str; 2] = ["Daily code", "Daily puzzle"];

impl Presenter<'_> {
    pub(super) fn calendar(&mut self, page: &CalendarPage) {
        self.screen.title = "Calendar".into();
        let Some(&(first, _)) = page.days.first() else { return };
        let (name, count) = (first.strftime("%B").to_string(), page.days.len());
        let month = |(daily, title): (usize, &str)| {
            let day = |(index, &(date, states)): (usize, &(_, [DayState; 2]))| Day {
                state: states[daily],
                said: format!("{title} of {name} {}: {}", index + 1, states[daily].name()),
                command: Command::Visit(
                    daily * count + index,
                    [Route::Daily, Route::DailyPuzzle][daily](Some(date)).into(),
                ),
            };
            Month { title: title.into(), days: page.days.iter().enumerate().map(day).collect() }
        };
        let mut months: Vec<_> = DAILIES.into_iter().enumerate().map(month).collect();
        if RuleKey::of(self.rules) != RuleKey::of(Rules::default()) {
            months[0].title += " (classic)";
        }
        let selected = page.selected.unwrap_or(count - 1).min(2 * count - 1);
        if self.is_terminal() {
            let command = months[selected / count].days[selected % count].command.clone();
            self.button(Role::KeyOnly, "Open", "open the chosen day", Some(Key::Enter), command);
            self.day_keys(selected, count);
        }
        let earlier = self
            .button(
                Role::Earlier,
                "Earlier",
                "the month before",
                self.command_key('['),
                Command::Vary(0, -1),
            )
            .clone();
        let later = self.button(
            Role::Later,
            "Later",
            "the month after",
            self.command_key(']'),
            Command::Vary(0, 1),
        );
        later.is_ready = page.months_back > 0;
        let buttons = vec![earlier, later.clone()];
        let states = [DayState::Solved, DayState::Begun, DayState::Missed, DayState::Open];
        self.screen.body = Body::Calendar(Box::new(Calendar {
            heading: format!("{name} {}", first.year()),
            buttons,
            weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map(String::from).into(),
            first_weekday: first.weekday().to_monday_zero_offset() as usize,
            months,
            selected,
            states: states.map(|state| (state, state.name().into())).into(),
        }));
    }

    /// Binds the keys that move through the calendar. The code's month and the puzzle's each have
    /// `count` days.
    fn day_keys(&mut self, selected: usize, count: usize) {
        let (start, day) = (selected / count * count, selected % count);
        for (key, step) in
            [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -7), (Key::ArrowDown, 7)]
        {
            let target = day.checked_add_signed(step).filter(|&target| target < count);
            self.bind(key, Command::Select(start + target.unwrap_or(day)));
        }
        self.list_keys("←→ ↑↓", "Choose", "choose a day");
        let other = Command::Select((selected + count) % (2 * count));
        self.button(
            Role::KeyOnly,
            "Other daily",
            "turn from the code to the puzzle, or back",
            Some(Key::Char(' ')),
            other,
        );
    }
}
