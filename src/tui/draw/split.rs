//! How guesses sort the codes into groups, drawn to one scale so that they can be compared.

use mastermind_app::screen::SplitChart;
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, pegs, width};

const GAP: u16 = 2;
const TALLEST: u16 = 6;
const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Draws the charts side by side, or one above the other in a narrow column. Without room, nothing is drawn.
pub fn draw(canvas: &mut Canvas<'_>, column: &mut Column, title: &str, splits: &[SplitChart]) {
    let heading = |split: &SplitChart| {
        width(&split.chart.title) + 1 + pegs::compact_width(canvas, &split.guess)
    };
    let share = |across: u16| (column.0.width + GAP) / across - GAP;
    let widest = splits.iter().map(heading).max().unwrap_or(0);
    let count = splits.len() as u16;
    let across = if widest <= share(count) { count } else { 1 };
    let (each, down) = (share(across), count / across);

    let summaries: Vec<_> = splits.iter().map(|split| summary(&split.summary, each)).collect();
    let measure = Column(Rect { width: each, ..column.0 });
    let head = 1 + summaries.iter().map(|text| measure.height_of(text)).max().unwrap_or(0);
    let room = column.0.height.saturating_sub(column.height_of(title)) / down;
    let tall = room.saturating_sub(head).min(TALLEST);
    if tall == 0 {
        return;
    }
    if tall > 2 && column.0.height > down * (head + 3) + 1 {
        column.gap();
    }
    column.text(canvas, title, Tone::Strong);
    let tall = tall.min(column.0.height / down - head);
    let Some(area) = column.take(down * (head + tall)) else { return };

    let most_bars = splits.iter().map(|split| split.chart.bars.len()).fold(1, usize::max);
    let pitch = ((each + 1) / most_bars as u16).clamp(1, 4);
    for ((index, split), summary) in (0..).zip(splits).zip(&summaries) {
        let (x, y) = (index % across * (each + GAP), index / across * (head + tall));
        let mut cell = Column(Rect::new(area.x + x, area.y + y, each, head + tall));
        let plot = cell.take_last(tall).0;
        pegs::inline(canvas, &mut cell, &split.chart.title, &split.guess);
        cell.text(canvas, summary, Tone::Plain);
        bars(canvas, plot, split, pitch);
    }
}

/// Breaks a summary at its comma if it is too long for `room`.
fn summary(summary: &str, room: u16) -> String {
    if width(summary) > room { summary.replace(", ", ",\n") } else { summary.into() }
}

/// Draws the bars of one split. The largest groups come first, so a narrow plot leaves out the smallest.
fn bars(canvas: &mut Canvas<'_>, plot: Rect, split: &SplitChart, pitch: u16) {
    for (x, bar) in (plot.x..plot.right()).step_by(pitch.into()).zip(&split.chart.bars) {
        let eighths = (bar.share * 8.0 * f64::from(plot.height)).ceil() as usize;
        for (y, left) in (plot.y..plot.bottom()).rev().zip((1..=eighths).rev().step_by(8)) {
            let block = EIGHTHS[left.min(8) - 1].repeat(usize::from(pitch - 1).max(1));
            canvas.say(x, y, &block, split.tone);
        }
    }
}
