//! The two lists of the analysis board: guesses, and the answers to one of them.

use mastermind_app::input::Command;
use mastermind_app::screen::{Answer, RankedGuess};
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, chrome, pegs, width};

pub fn guesses(
    canvas: &mut Canvas<'_>,
    column: &mut Column,
    guesses: &[RankedGuess],
    selected: Option<usize>,
) {
    let (Some(first), Some(head)) = (guesses.first(), column.take(1)) else { return };
    let room = guesses.iter().map(|line| line.figures[1].value.len()).fold(5, usize::max) + 2;
    let has_room = 2 + pegs::compact_width(canvas, &first.guess) + 8 + room as u16 <= head.width;
    let figures = |[average, worst]: [&String; 2]| {
        if has_room { format!("{average:>7}{worst:>room$}") } else { format!("{average:>7}") }
    };
    let heading = figures(first.figures.each_ref().map(|figure| &figure.label));
    let x = head.right() - width(&heading);
    canvas.say(x, head.y, &heading, Tone::Quiet);
    let commands: Vec<_> = guesses.iter().map(|line| &line.command).collect();
    for (index, line) in lines(canvas, column, &commands, selected) {
        let ranked = &guesses[index];
        let code = Rect { x: line.x + 1, width: x.saturating_sub(line.x + 2), ..line };
        pegs::inline(canvas, &mut Column(code), "", &ranked.guess);
        canvas.say(
            x,
            line.y,
            &figures(ranked.figures.each_ref().map(|figure| &figure.value)),
            Tone::Plain,
        );
    }
}

pub fn answers(
    canvas: &mut Canvas<'_>,
    column: &mut Column,
    answers: &[Answer],
    selected: Option<usize>,
) {
    // A count of ten digits would leave a narrow column no room for the bars, so percentages are shown there.
    let is_cramped = answers.iter().any(|answer| width(&answer.bar.value) + 16 > column.0.width);
    let figure =
        |answer: &Answer| if is_cramped { &answer.percent } else { &answer.bar.value }.clone();
    let digits = answers.iter().map(|answer| figure(answer).len()).max().unwrap_or(0);
    let commands: Vec<_> = answers.iter().map(|answer| &answer.command).collect();
    for (index, line) in lines(canvas, column, &commands, selected) {
        let answer = &answers[index];
        let mut x = line.x + 2;
        if !answer.lead.is_empty() {
            x = canvas.say(x, line.y, &format!("{:<7}", answer.lead), Tone::Plain);
        }
        if canvas.rules.pegs() <= 6 {
            for place in 0..canvas.rules.pegs() {
                let (shape, style) = pegs::key_at(canvas, &answer.row, place);
                x = canvas.put(x, line.y, shape, style);
            }
        } else {
            for ((shape, style), count) in
                pegs::key_pegs(canvas).into_iter().zip([answer.row.black, answer.row.white])
            {
                x = canvas.put(x, line.y, &format!("{shape}{count:<2}"), style);
            }
        }
        let x = canvas.say(x + 1, line.y, &format!("{:>digits$} ", figure(answer)), Tone::Plain);
        let length = (answer.bar.share * f64::from(line.right().saturating_sub(x))).ceil();
        let tone = if selected == Some(index) { Tone::Plain } else { Tone::Accent };
        canvas.say(x, line.y, &"▄".repeat(length as usize), tone);
    }
}

/// Lays out the lines around `selected` that fit, and draws a note of how many do not. Returns each
/// visible line's index and area.
fn lines(
    canvas: &mut Canvas<'_>,
    column: &mut Column,
    commands: &[&Command],
    selected: Option<usize>,
) -> Vec<(usize, Rect)> {
    let (count, room) = (commands.len(), usize::from(column.0.height));
    let visible = if count <= room { count } else { room.saturating_sub(1) };
    let first = selected.unwrap_or(0).saturating_sub(visible / 2).min(count - visible);
    let lines: Vec<_> =
        (first..first + visible).map_while(|index| Some((index, column.take(1)?))).collect();
    for &(index, line) in &lines {
        chrome::list_line(canvas, line, "", selected == Some(index), commands[index].clone());
    }
    if let Some(foot) = (visible < count).then(|| column.take(1)).flatten() {
        let (mut x, style) = (foot.x + 2, canvas.theme.tone(Tone::Quiet));
        for (hidden, arrow, line) in
            [(first, '▲', first.saturating_sub(1)), (count - first - visible, '▼', first + visible)]
        {
            if hidden > 0 {
                x = canvas.button(
                    x,
                    foot.y,
                    &format!("{arrow} {hidden}"),
                    style,
                    Command::Select(line),
                ) + 1;
            }
        }
        canvas.put(x, foot.y, "more", style);
    }
    lines
}
