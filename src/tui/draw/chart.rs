//! Bar charts.

use ratatui::layout::Rect;
use ratatui::widgets::{Bar, BarChart};

use super::{Canvas, Tone, width};

pub struct Entry {
    pub label: String,
    /// The figure, written above the bar.
    pub value: String,
    /// The bar's height, from 0 to 1.
    pub share: f64,
    pub tone: Tone,
}

/// Upright bars. Where they do not all fit, those around `focus` are shown.
pub fn bars(canvas: &mut Canvas<'_>, area: Rect, entries: &[Entry], focus: usize) {
    const SCALE: f64 = 1000.0;
    if area.height < 3 {
        return;
    }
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
    let bar = |entry: &Entry| {
        let height = (eighths(entry) * SCALE) as u64;
        Bar::with_label(entry.label.clone(), height)
            .text_value("")
            .style(canvas.theme.tone(entry.tone))
    };
    let chart = BarChart::new(entries.iter().map(bar).collect::<Vec<_>>())
        .bar_width(bar_width)
        .max((lines * 8.0 * SCALE) as u64);
    canvas.render(chart.label_style(canvas.theme.tone(Tone::Quiet)), plot);
    for (x, entry) in (area.x..).step_by(usize::from(bar_width + 1)).zip(entries) {
        if let Some(spare) = bar_width.checked_sub(width(&entry.value)) {
            let y = (area.bottom() - 2).saturating_sub((eighths(entry) / 8.0).ceil() as u16);
            canvas.say(x + spare / 2, y, &entry.value, Tone::Plain);
        }
    }
}
