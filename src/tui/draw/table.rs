//! The board, and the column beside it.

use std::time::Duration;

use mastermind_app::screen::{Board, Control, Figure, Role, Screen};
use mastermind_text::words;
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, blocks, board, chrome, marks, pegs, width};
use crate::tui::input::Target;

/// Draws the board and its side column. Whatever can be clicked comes before the notes, so that it
/// stays in place from move to move.
pub fn draw(
    canvas: &mut Canvas<'_>,
    body: Rect,
    screen: &Screen,
    board: &Board,
    scroll: &mut isize,
) {
    let side = &mut board::draw(canvas, body, board, scroll);
    side.text(canvas, &screen.title, Tone::Accent);
    side.within(1 + u16::from(board.palette.is_empty()), |lines| {
        lines.text(canvas, &screen.about, Tone::Quiet)
    });
    let clock = board
        .clock
        .map(|seconds| Figure::new("Time", words::clock(Duration::from_secs_f64(seconds))));
    side.figures_in_line(canvas, &Vec::from_iter(board.status.iter().cloned().chain(clock)));
    side.gap();
    let top = side.0.y;
    if !board.palette.is_empty() {
        pegs::palette(canvas, side, &board.palette);
    }
    for control in &screen.controls {
        key_peg_button(canvas, side, control);
    }
    if side.0.y > top || board.draft.is_some() {
        if let Some(main) = screen.controls.iter().find(|control| control.role == Role::Main) {
            chrome::buttons(canvas, side, std::slice::from_ref(main));
        }
        side.gap();
    }
    if let Some(grid) = &board.marks {
        marks::draw(canvas, side, grid);
    }
    blocks::messages(canvas, side, screen);
    for card in &screen.cards {
        blocks::card(canvas, side, screen, card);
    }
}

fn key_peg_button(canvas: &mut Canvas<'_>, side: &mut Column, control: &Control) {
    let (shape, style) = match control.role {
        Role::RightKey => pegs::key_pegs(canvas)[0],
        Role::WrongKey => pegs::key_pegs(canvas)[1],
        _ => return,
    };
    let (Some(line), Some(command)) = (side.take(1), &control.command) else { return };
    let x = canvas.put(line.x, line.y, &format!(" +{shape} "), style);
    chrome::key_label(canvas, x + 1, line.y, control);
    canvas.target(Rect { width: width(" +● "), ..line }, Target::Button(command.clone()));
}
