//! The two lists of the analysis board: guesses, and the answers to one of them.

use mastermind_core::Rules;
use mastermind_play::coach::{Rated, Split};
use mastermind_play::report;
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, chrome, pegs, width};
use crate::tui::input::{Key, Target};

/// A number of guesses, marked if it is an estimate.
pub fn decimal(guesses: f64, exact: bool) -> String {
    format!("{}{guesses:.2}", report::mark(exact))
}

pub fn guesses(canvas: &mut Canvas<'_>, column: &mut Column, best: &[Rated], chosen: usize) {
    let (Some(first), Some(head)) = (best.first(), column.take(1)) else { return };
    let worst =
        |Rated { split, .. }: &Rated| format!("{}{}", report::mark(split.exact), split.worst);
    let room = best.iter().map(|rated| worst(rated).len()).fold(5, usize::max) + 2;
    let has_room =
        2 + pegs::compact_width(canvas, first.split.guess) + 8 + room as u16 <= head.width;
    let figures = |average: &str, worst: &str| match has_room {
        true => format!("{average:>7}{worst:>room$}"),
        false => format!("{average:>7}"),
    };
    let heading = figures("Average", "Worst");
    let x = head.right() - width(&heading);
    canvas.say(head.x, head.y, "Best guesses", Tone::Strong);
    canvas.say(x, head.y, &heading, Tone::Quiet);
    for (index, line) in lines(canvas, column, best.len(), chosen) {
        let rated = &best[index];
        let code = Rect { x: line.x + 1, width: x.saturating_sub(line.x + 2), ..line };
        pegs::inline(canvas, &mut Column(code), "", rated.split.guess);
        let figures = figures(&decimal(rated.average, rated.exact), &worst(rated));
        canvas.say(x, line.y, &figures, Tone::Plain);
    }
}

pub fn answers(
    canvas: &mut Canvas<'_>,
    column: &mut Column,
    rules: Rules,
    split: &Split,
    chosen: usize,
) {
    column.text(canvas, report::SPLIT_TITLE, Tone::Strong);
    let largest = split.parts.iter().map(|(_, codes)| *codes).max().unwrap_or(1).max(1);
    let total: u64 = split.parts.iter().map(|(_, codes)| codes).sum();
    // Ten digits would leave a narrow column no room for the bars.
    let is_cramped = largest.to_string().len() as u16 + 16 > column.0.width;
    let figure = |codes: u64| match is_cramped {
        true if codes * 100 < total => "<1%".into(),
        true => format!("{}{}%", report::mark(split.exact), codes * 100 / total.max(1)),
        false => format!("{}{codes}", report::mark(split.exact)),
    };
    let (digits, [right, wrong]) = (figure(largest).len(), pegs::key_pegs(canvas, rules));
    for (index, line) in lines(canvas, column, split.parts.len(), chosen) {
        let (answer, codes) = split.parts[index];
        let mut x = line.x + 2;
        if rules.pegs() <= 6 {
            let tray = [(right, answer.black()), (wrong, answer.white())];
            let mut keys =
                tray.into_iter().flat_map(|(key, count)| std::iter::repeat_n(key, count));
            for _ in 0..rules.pegs() {
                let (shape, style) = keys.next().unwrap_or(pegs::key_hole(canvas));
                x = canvas.put(x, line.y, shape, style);
            }
        } else {
            for ((shape, style), count) in [(right, answer.black()), (wrong, answer.white())] {
                x = canvas.put(x, line.y, &format!("{shape}{count:<2}"), style);
            }
        }
        let x = canvas.say(x + 1, line.y, &format!("{:>digits$} ", figure(codes)), Tone::Plain);
        let length = (codes * u64::from(line.right().saturating_sub(x))).div_ceil(largest);
        let tone = if index == chosen { Tone::Plain } else { Tone::Accent };
        canvas.say(x, line.y, &"▄".repeat(length as usize), tone);
    }
}

/// Marks out the lines around `chosen` that fit, and says how many do not.
fn lines(
    canvas: &mut Canvas<'_>,
    column: &mut Column,
    count: usize,
    chosen: usize,
) -> Vec<(usize, Rect)> {
    let room = usize::from(column.0.height);
    let visible = if count <= room { count } else { room.saturating_sub(1) };
    let first = chosen.saturating_sub(visible / 2).min(count - visible);
    let lines: Vec<_> =
        (first..first + visible).map_while(|index| Some((index, column.take(1)?))).collect();
    for &(index, line) in &lines {
        chrome::list_line(canvas, line, index, index == chosen, "", None);
        canvas.target(line, Target::Choice(index));
    }
    if let Some(foot) = (visible < count).then(|| column.take(1)).flatten() {
        let (mut x, style) = (foot.x + 2, canvas.theme.tone(Tone::Quiet));
        let edges = [(first, '▲', Key::PageUp), (count - first - visible, '▼', Key::PageDown)];
        for (hidden, arrow, key) in edges.into_iter().filter(|(hidden, ..)| *hidden > 0) {
            x = canvas.button(x, foot.y, &format!("{arrow} {hidden}"), style, Target::Key(key)) + 1;
        }
        canvas.put(x, foot.y, "more", style);
    }
    lines
}
