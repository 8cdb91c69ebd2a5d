//! What surrounds every screen: the key bar, pop-ups, the spinner and the size check.

use std::time::Duration;

use mastermind_app::input::Command;
use mastermind_app::screen::{self, Control, Dialog, Role, Screen};
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear};

use super::text::Printed;
use super::{Canvas, Column, Tone, blocks, width};
use crate::tui::input::Target;

pub const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 20;
pub const SPINNER_STEP: Duration = Duration::from_millis(90);

/// The area above the key bar, or `None` after saying that the window is too small.
pub fn body(canvas: &mut Canvas<'_>, least_width: u16) -> Option<Rect> {
    let area = canvas.area();
    if area.width >= least_width && area.height >= LEAST_HEIGHT {
        return Some(Rect { height: area.height - 1, ..area });
    }
    let mut column = Column(area);
    column.text(canvas, "The window is too small.", Tone::Strong);
    let sizes = format!(
        "It is {}x{} and needs {least_width}x{LEAST_HEIGHT}. q quits.",
        area.width, area.height
    );
    column.text(canvas, &sizes, Tone::Plain);
    None
}

/// Draws the key bar, with as many keys as fit. The keys for help and for going back are always shown.
pub fn key_bar(canvas: &mut Canvas<'_>, controls: &[Control]) {
    let area = canvas.area();
    let room_for = |control: &Control| width(&control.key) + width(&control.label) + 3;
    let mut listed: Vec<_> = controls
        .iter()
        .filter(|control| !control.key.is_empty() && control.role != Role::HelpOnly)
        .collect();
    // Tools and key pegs also stand beside the board, so they are the first to be left out.
    listed.sort_by_key(|control| {
        matches!(control.role, Role::Tool(_) | Role::RightKey | Role::WrongKey)
    });
    let is_way_out = |control: &&Control| {
        matches!(control.role, Role::Help | Role::Back | Role::Menu | Role::Cancel)
    };
    let (ways_out, others): (Vec<_>, Vec<_>) = listed.into_iter().partition(is_way_out);
    let mut used: u16 = ways_out.iter().copied().map(room_for).sum();
    let mut shown = Vec::new();
    for control in others {
        if used + room_for(control) <= area.width {
            used += room_for(control);
            shown.push(control);
        }
    }
    let mut x = area.width.saturating_sub(used) / 2 + 1;
    for control in shown.into_iter().chain(ways_out.into_iter().rev()) {
        x = key_label(canvas, x, area.bottom() - 1, control) + 2;
    }
}

/// Draws a key and its label as a button, and returns the column after it.
pub fn key_label(canvas: &mut Canvas<'_>, x: u16, y: u16, control: &Control) -> u16 {
    let end = canvas.say(x, y, &control.key, Tone::Accent);
    let mut letters = control.label.chars();
    let label: String =
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let end = canvas.say(end + 1, y, &label, Tone::Plain);
    if let Some(command) = &control.command {
        canvas.target(Rect::new(x, y, end - x, 1), Target::Button(command.clone()));
    }
    end
}

/// Draws buttons in brackets, side by side. The main button is highlighted once it is ready.
pub fn buttons(canvas: &mut Canvas<'_>, column: &mut Column, controls: &[Control]) {
    if column.0.height > 8 {
        column.gap();
    }
    let Some(line) = column.take(1) else { return };
    let mut x = line.x;
    for control in controls {
        let Some(command) = control.command.clone() else { continue };
        let (text, style) = match control.role {
            Role::Main if control.is_ready => (control.label.clone(), canvas.theme.selected()),
            Role::Main => (control.label.clone(), canvas.theme.tone(Tone::Quiet)),
            _ => (format!("{} {}", control.key, control.label), canvas.theme.tone(Tone::Strong)),
        };
        x = canvas.button(x, line.y, &format!("[ {text} ]"), style, command) + 3;
    }
}

/// Draws a dialog as a framed box in the middle, over everything else. A click beside its buttons closes it.
pub fn dialog(canvas: &mut Canvas<'_>, screen: &Screen, dialog: &Dialog) {
    let lists_keys = dialog.controls.iter().any(|control| control.role == Role::HelpOnly);
    let inner = canvas.area().width.min(if lists_keys { 76 } else { 60 }) - 4;
    let height_of = |block: &screen::Block| match block {
        screen::Block::Note(note) => Printed::new(canvas, note).lines(inner).len(),
        _ => screen.look.keys.len(),
    };
    let foot = if lists_keys { dialog.controls.len() } else { dialog.controls.len().min(1) } as u16;
    let height = dialog.blocks.iter().map(height_of).sum::<usize>() as u16 + 1 + foot;
    let area =
        canvas.area().centered(Constraint::Length(inner + 4), Constraint::Length(height + 2));
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(canvas.theme.tone(Tone::Accent));
    let footer =
        if dialog.footer.is_empty() { String::new() } else { format!(" {} ", dialog.footer) };
    canvas.paint(canvas.area(), Style::new().dim());
    canvas.render(Clear, area);
    canvas.render(frame.title(format!(" {} ", dialog.title)).title_bottom(footer), area);
    canvas.target(canvas.area(), Target::Button(dialog.close.clone()));

    let column = &mut Column(area.inner(Margin::new(2, 1)));
    // In a low window the keys get their room first, because the rules also stand beside the board.
    let foot = &mut column.take_last(foot);
    for block in &dialog.blocks {
        match block {
            screen::Block::Legend => blocks::key_meanings(canvas, column, screen),
            block => blocks::block(canvas, column, screen, block),
        }
    }
    if lists_keys {
        key_list(canvas, foot, &dialog.controls);
    } else {
        buttons(canvas, foot, &dialog.controls);
    }
}

fn key_list(canvas: &mut Canvas<'_>, column: &mut Column, controls: &[Control]) {
    let indent = controls.iter().map(|control| width(&control.key)).max().unwrap_or(0) + 2;
    for control in controls {
        let Some(line) = column.take(1) else { return };
        canvas.say(line.x, line.y, &control.key, Tone::Accent);
        canvas.say(line.x + indent, line.y, &control.help, Tone::Plain);
    }
}

/// Draws a spinner with `label`, if a job is running.
pub fn spinner(canvas: &mut Canvas<'_>, column: &mut Column, label: &str) {
    let Some(time) = canvas.busy_for else { return };
    let frames: &[char] =
        if canvas.theme.ascii { &['|', '/', '-', '\\'] } else { &['◐', '◓', '◑', '◒'] };
    let frame = frames[(time.as_millis() / SPINNER_STEP.as_millis()) as usize % frames.len()];
    column.text(canvas, &format!("{frame} {label}"), Tone::Accent);
}

pub fn list_line(
    canvas: &mut Canvas<'_>,
    area: Rect,
    label: &str,
    is_selected: bool,
    command: Command,
) {
    let style = if is_selected { canvas.theme.selected() } else { Style::new() };
    canvas.paint(area, style);
    canvas.target(area, Target::Button(command));
    let label: String = label.chars().take(area.width.saturating_sub(2).into()).collect();
    canvas.put(area.x, area.y, &format!("{} {label}", if is_selected { '▸' } else { ' ' }), style);
}
