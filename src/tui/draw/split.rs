//! How guesses sort the codes into groups, drawn to one scale so that they can be compared.

use mastermind_play::coach::{Move, Split};
use mastermind_play::report;
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, pegs, width};

const GAP: u16 = 2;
const TALLEST: u16 = 6;
const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A split, and the word and the tone that set it apart.
pub type Labeled<'a> = (&'a str, &'a Split, Tone);

/// The split of a move beside that of the best one, where they differ.
pub fn compare(canvas: &mut Canvas<'_>, column: &mut Column, judged: &Move) {
    if let Some([played, best]) = &judged.splits {
        let played = ("Played", played, Tone::of(judged.verdict));
        draw(canvas, column, &[played, ("Best", best, Tone::Accent)]);
    }
}

/// Side by side, or one above the other in a narrow column. Without room, nothing is drawn.
pub fn draw(canvas: &mut Canvas<'_>, column: &mut Column, splits: &[Labeled<'_>]) {
    let heading = |(label, split, _): &Labeled<'_>| {
        width(label) + 1 + pegs::compact_width(canvas, split.guess)
    };
    let share = |across: u16| (column.0.width + GAP) / across - GAP;
    let widest = splits.iter().map(heading).max().unwrap_or(0);
    let count = splits.len() as u16;
    let across = if widest <= share(count) { count } else { 1 };
    let (each, down) = (share(across), count / across);

    let summaries: Vec<_> = splits.iter().map(|(_, split, _)| summary(split, each)).collect();
    let measure = Column(Rect { width: each, ..column.0 });
    let head = 1 + summaries.iter().map(|text| measure.height_of(text)).max().unwrap_or(0);
    let room = column.0.height.saturating_sub(column.height_of(report::SPLIT_TITLE)) / down;
    let tall = room.saturating_sub(head).min(TALLEST);
    if tall == 0 {
        return;
    }
    if tall > 2 && column.0.height > down * (head + 3) + 1 {
        column.gap();
    }
    column.text(canvas, report::SPLIT_TITLE, Tone::Strong);
    let tall = tall.min(column.0.height / down - head);
    let Some(area) = column.take(down * (head + tall)) else { return };

    let parts = || splits.iter().map(|(_, split, _)| &split.parts);
    let largest = parts().flatten().map(|(_, codes)| *codes).max().unwrap_or(1);
    let pitch = ((each + 1) / parts().map(Vec::len).max().unwrap_or(1).max(1) as u16).clamp(1, 4);
    for ((index, &(label, split, tone)), summary) in (0..).zip(splits).zip(&summaries) {
        let (x, y) = (index % across * (each + GAP), index / across * (head + tall));
        let mut cell = Column(Rect::new(area.x + x, area.y + y, each, head + tall));
        let plot = cell.take_last(tall).0;
        pegs::inline(canvas, &mut cell, label, split.guess);
        cell.text(canvas, summary, Tone::Plain);
        bars(canvas, plot, split, (largest, pitch), tone);
    }
}

/// A summary that is too long breaks at its comma.
fn summary(split: &Split, room: u16) -> String {
    let summary = report::split_summary(split);
    if width(&summary) > room { summary.replace(", ", ",\n") } else { summary }
}

/// The largest groups come first, so it is the smallest that a narrow plot leaves out.
fn bars(
    canvas: &mut Canvas<'_>,
    plot: Rect,
    split: &Split,
    (largest, pitch): (u64, u16),
    tone: Tone,
) {
    let mut sizes: Vec<u64> = split.parts.iter().map(|(_, codes)| *codes).collect();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    for (x, size) in (plot.x..plot.right()).step_by(pitch.into()).zip(sizes) {
        let eighths = (size * 8 * u64::from(plot.height)).div_ceil(largest.max(1)) as usize;
        for (y, left) in (plot.y..plot.bottom()).rev().zip((1..=eighths).rev().step_by(8)) {
            let block = EIGHTHS[left.min(8) - 1].repeat(usize::from(pitch - 1).max(1));
            canvas.say(x, y, &block, tone);
        }
    }
}
