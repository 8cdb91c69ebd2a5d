//! The grid of pencil marks.

use mastermind_app::input::{Cell, Command};
use mastermind_app::screen::MarkGrid;
use mastermind_coach::marks::Mark;
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, pegs, width};
use crate::tui::input::Target;

/// Draws the grid. If not all lines fit, the lines around the cursor are shown.
pub fn draw(canvas: &mut Canvas<'_>, column: &mut Column, grid: &MarkGrid) {
    let colors = canvas.rules.colors();
    let peg_width = (0..colors).map(|color| width(&canvas.face(color).label)).max().unwrap_or(1);
    let label_width = grid.lines.iter().map(|line| width(&line.label)).max().unwrap_or(0);
    // A cell has a sign on each side of its peg. In a narrow column, neighboring cells share a sign,
    // and the labels shrink to numbers.
    let is_roomy = label_width + colors as u16 * (peg_width + 2) <= column.0.width;
    let (indent, pitch) = if is_roomy { (label_width, peg_width + 2) } else { (2, peg_width + 1) };
    let visible = grid.lines.len().min(column.0.height.into());
    let first = grid.cursor.line.saturating_sub(visible / 2).min(grid.lines.len() - visible);
    for (index, line) in grid.lines.iter().enumerate().skip(first).take(visible) {
        let Some(area) = column.take(1) else { return };
        let short = if index == 0 { "*".into() } else { index.to_string() };
        canvas.say(area.x, area.y, if is_roomy { &line.label } else { &short }, Tone::Quiet);
        let left_of = |color: usize| area.x + indent + color as u16 * pitch;
        for (color, cell) in line.cells.iter().enumerate() {
            let x = left_of(color);
            match cell.mark {
                Mark::Open | Mark::Sure => pegs::compact(canvas, x + 1, area.y, color),
                Mark::Out if cell.is_unfounded => canvas.say(x + 1, area.y, "!", Tone::Bad),
                Mark::Out => canvas.say(x + 1, area.y, "×", Tone::Quiet),
                Mark::Displaced => canvas.say(x + 1, area.y, "·", Tone::Quiet),
            };
            if cell.mark == Mark::Sure {
                let (sign, tone) =
                    if cell.is_unfounded { ("!", Tone::Bad) } else { ("=", Tone::Good) };
                canvas.say(x, area.y, sign, tone);
            }
            let target = Target::Button(Command::Mark(Cell { line: index, color }));
            canvas.target(Rect::new(x, area.y, pitch, 1), target);
        }
        if index == grid.cursor.line {
            let x = left_of(grid.cursor.color);
            if line.cells[grid.cursor.color].mark != Mark::Sure {
                canvas.say(x, area.y, "[", Tone::Strong);
            }
            canvas.say(x + 1 + peg_width, area.y, "]", Tone::Strong);
        }
    }
    column.gap();
}
