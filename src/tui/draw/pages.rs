//! The screens without a board.

use mastermind_app::input::Command;
use mastermind_app::screen::{Block, Card, Field, ListedGame, MenuGroup, Reading, Screen};
use mastermind_core::Color;
use mastermind_text::face::Paint;
use mastermind_text::words;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;

use super::pegs::{self, Size};
use super::text::Printed;
use super::{Canvas, Column, Tone, blocks, chrome, width};

const MENU_WIDTH: u16 = 59;
const LOGO_HEIGHT: u16 = 3;
const WIDEST_READING: u16 = 84;
/// The width beyond which a field's value is cut short.
const WIDEST_VALUE: u16 = 18;

/// Draws the title of a page of at most this size in the middle of `body`, and returns the column below it.
pub fn page(
    canvas: &mut Canvas<'_>,
    body: Rect,
    screen: &Screen,
    width: u16,
    height: u16,
) -> Column {
    let area = body
        .inner(Margin::new(1, 1))
        .centered(Constraint::Length(width), Constraint::Length(height));
    let mut column = Column(area);
    let about =
        if screen.about.is_empty() { String::new() } else { format!(" ({})", screen.about) };
    column.text(canvas, &format!("{}{about}", screen.title), Tone::Accent);
    column.gap();
    column
}

/// Draws the value of line `line` of a list, between the arrows that change it.
fn setting(canvas: &mut Canvas<'_>, x: u16, y: u16, line: usize, value: &str) {
    let x = canvas.button(x, y, "‹ ", Style::new(), Command::Vary(line, -1));
    let x = canvas.put(x, y, value, Style::new());
    canvas.button(x, y, " ›", Style::new(), Command::Vary(line, 1));
}

pub fn menu(
    canvas: &mut Canvas<'_>,
    body: Rect,
    screen: &Screen,
    groups: &[MenuGroup],
    selected: usize,
    is_home: bool,
) {
    // A low window goes without the gaps between the groups, and then without the logo.
    let entries = groups.iter().flat_map(|group| &group.entries);
    let bare = entries.clone().count() as u16 + 2;
    let roomy = bare + LOGO_HEIGHT + groups.len() as u16;
    let height = [roomy, bare + LOGO_HEIGHT]
        .into_iter()
        .find(|&height| height <= body.height)
        .unwrap_or(bare);
    let mut column =
        Column(body.centered(Constraint::Length(MENU_WIDTH), Constraint::Length(height)));
    if height > bare
        && let Some(area) = column.take(LOGO_HEIGHT)
    {
        if is_home {
            logo(canvas, area);
        } else {
            canvas.say(area.x + 2, area.y + 1, &screen.title, Tone::Accent);
        }
    }
    let mut index = 0;
    for group in groups {
        // The home screen needs no titles for its groups.
        if height == roomy
            && let Some(gap) = column.take(1).filter(|_| !is_home)
        {
            canvas.say(gap.x, gap.y, &group.title, Tone::Quiet);
        }
        for entry in &group.entries {
            let Some(line) = column.take(1) else { return };
            let state =
                entry.state.as_ref().map(|(state, _)| format!(": {state}")).unwrap_or_default();
            let label = format!("{}{state}", entry.label);
            chrome::list_line(canvas, line, &label, index == selected, entry.command.clone());
            if let Some(picture) = &entry.picture {
                pegs::picture(
                    canvas,
                    Rect { x: line.x + 30, width: line.width.saturating_sub(30), ..line },
                    picture,
                );
            }
            if let Some((variant, _)) = entry.variants.get(entry.variant) {
                setting(canvas, line.x + 36, line.y, index, variant);
            }
            index += 1;
        }
    }
    if let Some(remark) = &screen.remark {
        column.note(canvas, remark);
    } else if let Some(unsaved) = &screen.unsaved {
        column.gap();
        column.text(canvas, &format!("  {unsaved}"), Tone::Warning);
    } else if let Some(entry) = entries.clone().nth(selected) {
        column.gap();
        column.text(canvas, &format!("  {}", entry.about), Tone::Quiet);
    }
}

/// Draws the name as pegs: it has ten letters, so each gets one of the ten colors.
fn logo(canvas: &mut Canvas<'_>, area: Rect) {
    let colors = (0..).map_while(Color::from_index);
    for ((x, letter), color) in (area.x + 2..).step_by(6).zip("MASTERMIND".chars()).zip(colors) {
        let at = Position::new(x, area.y + 1);
        pegs::labeled(canvas, Size::Medium, at, Paint::of(color), &letter.to_string());
    }
}

pub fn form(
    canvas: &mut Canvas<'_>,
    body: Rect,
    screen: &Screen,
    fields: &[Field],
    selected: usize,
) {
    let column = &mut page(canvas, body, screen, 56, fields.len() as u16 + 9);
    for (index, field) in fields.iter().enumerate() {
        let Some(line) = column.take(1) else { return };
        chrome::list_line(canvas, line, &field.label, index == selected, Command::Select(index));
        if !field.is_typing {
            let value = match &field.value {
                value if value.is_empty() => "none".into(),
                value if width(value) > WIDEST_VALUE => {
                    value.chars().take(8).chain("...".chars()).collect()
                }
                value => value.clone(),
            };
            setting(canvas, line.x + 30, line.y, index, &value);
        }
    }
    column.gap();
    let Some(field) = fields.get(selected) else { return };
    if field.is_typing {
        column.text(canvas, &format!("{}_", words::harmless(&field.value)), Tone::Strong);
    }
    match &field.refusal {
        Some(refusal) => column.text(canvas, refusal, Tone::Bad),
        None => column.text(canvas, &field.about, Tone::Plain),
    }
    blocks::messages(canvas, column, screen);
}

pub fn games(
    canvas: &mut Canvas<'_>,
    body: Rect,
    screen: &Screen,
    heading: &str,
    games: &[ListedGame],
    selected: usize,
) {
    let column = &mut page(canvas, body, screen, 90, body.height);
    if games.is_empty() {
        return blocks::messages(canvas, column, screen);
    }
    if let Some(line) = column.take(1) {
        canvas.say(line.x + 2, line.y, heading, Tone::Strong);
    }
    let visible = usize::from(column.0.height);
    let first = (selected + 1 + visible / 2).min(games.len()).saturating_sub(visible);
    for (index, game) in games.iter().enumerate().skip(first) {
        let Some(line) = column.take(1) else { break };
        chrome::list_line(canvas, line, &game.line, index == selected, game.command.clone());
    }
}

/// Draws a page of notes and cards from the top down, with the charts side by side below them.
pub fn plain(canvas: &mut Canvas<'_>, body: Rect, screen: &Screen) {
    let (width, height) = if screen.cards.is_empty() { (56, 10) } else { (100, 30) };
    let column = &mut page(canvas, body, screen, width, height);
    blocks::messages(canvas, column, screen);
    let is_chart = |card: &&Card| matches!(card.blocks[..], [Block::Chart(_)]);
    let (charts, others): (Vec<_>, Vec<_>) = screen.cards.iter().partition(is_chart);
    for card in others {
        blocks::card(canvas, column, screen, card);
    }
    let areas =
        Layout::horizontal(charts.iter().map(|_| Constraint::Fill(1))).spacing(2).split(column.0);
    for (card, area) in charts.into_iter().zip(areas.iter()) {
        blocks::card(canvas, &mut Column(*area), screen, card);
    }
}

/// Draws the page that shows the whole of a text that is too long to stand beside the board.
pub fn reading(canvas: &mut Canvas<'_>, body: Rect, reading: &Reading, scroll: &mut isize) {
    let area =
        body.inner(Margin::new(2, 0)).centered_horizontally(Constraint::Length(WIDEST_READING));
    let mut column = Column(area);
    column.text(canvas, &reading.title, Tone::Accent);
    column.gap();
    column.take_last(1);

    let paragraphs: Vec<_> =
        reading.paragraphs.iter().map(|note| Printed::new(canvas, note)).collect();
    let mut lines = Vec::new();
    for paragraph in &paragraphs {
        lines.extend(paragraph.lines(area.width).into_iter().map(|line| (paragraph, line)));
        lines.push((paragraph, 0..0));
    }
    lines.pop();
    let last = lines.len().saturating_sub(column.0.height.into());
    let top = usize::try_from(*scroll).unwrap_or(0).min(last);
    *scroll = top as isize;
    let page = column.0.height as isize;
    for (hidden, y, arrow, step) in
        [(top, area.y + 1, '▲', -page), (last - top, area.bottom() - 1, '▼', page)]
    {
        if hidden > 0 {
            let style = canvas.theme.tone(Tone::Quiet);
            canvas.button(
                area.x,
                y,
                &format!("{arrow} {hidden} more"),
                style,
                Command::Scroll(step),
            );
        }
    }
    for (y, (paragraph, line)) in (column.0.y..column.0.bottom()).zip(&lines[top..]) {
        paragraph.draw_line(canvas, area.x, y, line.clone());
    }
}
