//! The months of the two dailies, side by side.

use mastermind_app::screen::{Calendar, Screen};
use mastermind_play::stats::DayState;
use ratatui::layout::Rect;

use super::{Canvas, Tone, blocks, pages};

const DAY_WIDTH: u16 = 4;
const MONTH_WIDTH: u16 = 7 * DAY_WIDTH + 1;
/// The height of a month: a title, the weekdays and six weeks.
const MONTH_HEIGHT: u16 = 8;

fn sign(state: DayState) -> (char, Tone) {
    match state {
        DayState::Open => (' ', Tone::Plain),
        DayState::Begun => ('○', Tone::Warning),
        DayState::Solved => ('●', Tone::Good),
        DayState::Missed => ('×', Tone::Bad),
    }
}

pub fn draw(canvas: &mut Canvas<'_>, body: Rect, screen: &Screen, calendar: &Calendar) {
    let column = &mut pages::page(canvas, body, screen, 2 * MONTH_WIDTH, MONTH_HEIGHT + 8);
    let Some(line) = column.take(2) else { return };
    let mut x = canvas.say(line.x, line.y, &calendar.heading, Tone::Strong);
    for (button, arrow) in calendar.buttons.iter().zip(['‹', '›']) {
        if let Some(command) = button.command.clone().filter(|_| button.is_ready) {
            let label = format!("{arrow} {} {}", button.key, button.label.to_lowercase());
            x = canvas.button(x + 3, line.y, &label, canvas.theme.tone(Tone::Quiet), command);
        }
    }
    let Some(area) = column.take(MONTH_HEIGHT + 1) else { return };
    let mut place = 0;
    for (left, month) in (area.x..).step_by(MONTH_WIDTH.into()).zip(&calendar.months) {
        canvas.say(left + 1, area.y, &month.title, Tone::Accent);
        for (x, weekday) in (left + 1..).step_by(DAY_WIDTH.into()).zip(&calendar.weekdays) {
            canvas.say(x, area.y + 1, weekday, Tone::Quiet);
        }
        for (index, day) in month.days.iter().enumerate() {
            let cell = (calendar.first_weekday + index) as u16;
            let (sign, tone) = sign(day.state);
            let (cursor, style) = if place == calendar.selected {
                ('▸', canvas.theme.selected())
            } else {
                (' ', canvas.theme.tone(tone))
            };
            let text = format!("{cursor}{:>2}{sign}", index + 1);
            canvas.button(
                left + cell % 7 * DAY_WIDTH,
                area.y + 2 + cell / 7,
                &text,
                style,
                day.command.clone(),
            );
            place += 1;
        }
    }
    let marked = calendar.states.iter().filter(|(state, _)| *state != DayState::Open);
    let legend: Vec<_> = marked.map(|(state, name)| format!("{} {name}", sign(*state).0)).collect();
    column.text(canvas, &legend.join("   "), Tone::Quiet);
    blocks::messages(canvas, column, screen);
}
