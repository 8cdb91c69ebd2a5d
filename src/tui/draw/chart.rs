//! Bar charts.

use mastermind_app::screen::{Bar as Entry, Chart};
use ratatui::layout::Rect;
use ratatui::widgets::{Bar, BarChart};

use super::{Canvas, Column, Tone, width};

/// The fewest lines in which a chart is drawn, including its title. With fewer, it would say too little.
pub const LOWEST: u16 = 6;
const TALLEST: u16 = 14;
const SCALE: f64 = 1000.0;

/// Draws upright bars. If they do not all fit, the last ones are shown, or those around the marked bar.
pub fn draw(canvas: &mut Canvas<'_>, column: &mut Column, chart: &Chart) {
    if column.0.height < LOWEST {
        return;
    }
    column.within(2, |lines| lines.text(canvas, &chart.title, Tone::Strong));
    let Some(area) = column.take(column.0.height.min(TALLEST)) else { return };
    let entries = &chart.bars;
    let focus = chart.marked.unwrap_or(entries.len());
    let widest =
        entries.iter().map(|entry| width(&entry.value).max(width(&entry.label))).max().unwrap_or(1);
    let bar_width =
        ((area.width + 1) / entries.len().max(1) as u16).saturating_sub(1).clamp(2, widest.max(5));
    let visible = usize::from((area.width + 1) / (bar_width + 1)).min(entries.len());
    let first = (focus + visible / 2 + 1).saturating_sub(visible).min(entries.len() - visible);
    let entries = &entries[first..first + visible];

    // The top line is kept for the figure of the tallest bar.
    let (plot, lines) =
        (Rect { y: area.y + 1, height: area.height - 1, ..area }, f64::from(area.height - 2));
    let eighths = |entry: &Entry| (entry.share * lines * 8.0).ceil();
    let bar = |(index, entry): (usize, &Entry)| {
        let is_marked = chart.marked.is_none_or(|marked| marked == index);
        let height = (eighths(entry) * SCALE) as u64;
        Bar::with_label(entry.label.clone(), height)
            .text_value("")
            .style(canvas.theme.tone(if is_marked { Tone::Accent } else { Tone::Quiet }))
    };
    let bars = BarChart::new((first..).zip(entries).map(bar).collect::<Vec<_>>())
        .bar_width(bar_width)
        .max((lines * 8.0 * SCALE) as u64);
    canvas.render(bars.label_style(canvas.theme.tone(Tone::Quiet)), plot);
    for (x, entry) in (area.x..).step_by(usize::from(bar_width + 1)).zip(entries) {
        if let Some(spare) = bar_width.checked_sub(width(&entry.value)) {
            let y = (area.bottom() - 2).saturating_sub((eighths(entry) / 8.0).ceil() as u16);
            canvas.say(x + spare / 2, y, &entry.value, Tone::Plain);
        }
    }
}
