//! Drawing notes and cards from the top of a column down. Whatever has no room is left out.

use mastermind_app::screen::{Block, Card, Screen, SmallGame};
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, chart, choices, chrome, pegs, split, width};

/// The number of lines that a long reason must leave free for the list that follows it.
const KEPT_FOR_A_LIST: u16 = 8;
/// The fewest lines in which a card is drawn. With fewer, it would be little more than its heading.
const LOWEST_CARD: u16 = 3;

/// Draws the warning about saving, the remark on the latest input, the notes and the solver's spinner.
pub fn messages(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen) {
    let top = column.0.y;
    if let Some(unsaved) = &screen.unsaved {
        column.text(canvas, unsaved, Tone::Warning);
    }
    if let Some(remark) = &screen.remark {
        column.note(canvas, remark);
    }
    for note in &screen.notes {
        column.note(canvas, note);
    }
    if let Some(doing) = &screen.busy {
        chrome::spinner(canvas, column, doing);
    }
    if column.0.y > top {
        column.gap();
    }
}

pub fn card(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen, card: &Card) {
    let starts_with_chart = matches!(card.blocks.first(), Some(Block::Chart(_)));
    if column.0.height < if starts_with_chart { chart::LOWEST } else { LOWEST_CARD } {
        return;
    }
    if let Some(heading) = &card.heading {
        column.note(canvas, heading);
    }
    let mut rest = card.blocks.iter();
    while let Some(next) = rest.next() {
        let leads_to_list = rest.clone().any(|later| matches!(later, Block::Answers { .. }));
        let kept = if leads_to_list { KEPT_FOR_A_LIST } else { 0 };
        column.within(column.0.height.saturating_sub(kept).max(1), |lines| {
            block(canvas, lines, screen, next)
        });
    }
    column.gap();
}

pub fn block(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen, block: &Block) {
    match block {
        Block::Note(note) => column.note(canvas, note),
        Block::Figures { figures } => column.figures_in_table(canvas, figures),
        Block::Chart(chart) => chart::draw(canvas, column, chart),
        Block::Splits { title, splits } => split::draw(canvas, column, title, splits),
        Block::Guesses { lines, selected } => choices::guesses(canvas, column, lines, *selected),
        Block::Answers { lines, selected } => choices::answers(canvas, column, lines, *selected),
        Block::Codes { codes, count } => pegs::grid(canvas, column, codes, *count as u64),
        Block::Repair { played, better, .. } => {
            for (label, code) in [played, better] {
                pegs::inline(canvas, column, label, code);
            }
        }
        Block::Games { games } => small_games(canvas, column, screen, games),
        Block::Legend => {
            key_meanings(canvas, column, screen);
            column.gap();
            tools(canvas, column, screen);
        }
        // Buttons, signs and examples are not drawn, because the key bar and the help take their place.
        Block::Buttons { .. } | Block::Signs { .. } | Block::Example(_) => {}
    }
}

/// Draws small boards with one character for each peg, so that two games fit side by side.
fn small_games(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen, games: &[SmallGame]) {
    let each = column.0.width / games.len().max(1) as u16;
    let lines = |game: &SmallGame| 1 + game.figures.len() + game.rows.len();
    let height = games.iter().map(lines).max().unwrap_or(0) as u16;
    let Some(area) = column.take(height.min(column.0.height)) else { return };
    for (place, game) in (0..).zip(games) {
        let own =
            &mut Column(Rect { x: area.x + place * each, width: each.saturating_sub(1), ..area });
        own.text(canvas, &game.title, Tone::Strong);
        for figure in &game.figures {
            own.text(canvas, figure, Tone::Plain);
        }
        for row in &game.rows {
            let Some(line) = own.take(1).filter(|line| line.width > 2 * screen.look.pegs as u16)
            else {
                break;
            };
            let code: String =
                row.pegs.colors.iter().map(|&color| &*canvas.face(color).label).collect();
            let mut x = canvas.say(line.x, line.y, &code, Tone::Plain) + 1;
            for key in 0..screen.look.pegs {
                let (shape, style) = pegs::key_at(canvas, row, key);
                x = canvas.put(x, line.y, shape, style);
            }
        }
    }
}

pub fn key_meanings(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen) {
    for ((shape, style), key) in pegs::key_pegs(canvas).into_iter().zip(&screen.look.keys) {
        let Some(line) = column.take(1) else { return };
        let x = canvas.put(line.x, line.y, &format!(" {shape} "), style) + 1;
        let meaning =
            if x + width(&key.meaning) <= line.right() { &key.meaning } else { &key.place };
        canvas.say(x, line.y, meaning, Tone::Quiet);
    }
}

fn tools(canvas: &mut Canvas<'_>, column: &mut Column, screen: &Screen) {
    let tools = screen
        .controls
        .iter()
        .filter(|control| control.tool().is_some() && !control.key.is_empty());
    let indent = tools.clone().map(|tool| width(&tool.key)).max().unwrap_or(0);
    for tool in tools {
        let Some(line) = column.take(1) else { return };
        chrome::key_label(canvas, line.x + indent - width(&tool.key), line.y, tool);
    }
}
