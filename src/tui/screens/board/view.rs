//! How a game on the board looks.

use mastermind_core::Outcome;
use ratatui::layout::Rect;

use super::{Board, Panel, Question};
use crate::play::{Session, words};
use crate::store::Mode;
use crate::tui::context::Context;
use crate::tui::draw::board::{BoardView, Current, Top};
use crate::tui::draw::{Canvas, Column, Tone, chrome, pegs, width};
use crate::tui::input::{Key, Target};
use crate::tui::jobs::Meanwhile;

pub fn view(board: &Board, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
    let session = &board.session;
    let (rules, rows) = (session.rules(), session.rows());
    let current =
        board.is_players_turn().then_some(Current::Draft(session.draft(), board.editor.cursor));
    let contradicted = board.complaint.as_ref().and_then(|complaint| complaint.row);
    let mut notes: Vec<_> = contradicted.map(|row| (row, "!", Tone::Bad)).into_iter().collect();
    notes.extend(board.complaint.as_ref().map(|_| (rows.len(), "×", Tone::Bad)));
    let view = BoardView {
        rules,
        top: if session.is_over() { Top::Shown(session.game().secret()) } else { Top::Covered },
        rows,
        marked: (!session.is_over()).then_some((rows.len(), current)),
        focus: rows.len() - board.scrolled,
        notes,
    };
    let mut side = view.draw(canvas, body);

    heading(board, canvas, &mut side);
    if let Some(ending) =
        words::ending(session.game(), session.mode(), &rules.show(session.game().secret()))
    {
        let won = session.game().outcome() == Some(Outcome::Won);
        return side.text(canvas, &ending, if won { Tone::Good } else { Tone::Bad });
    }
    if !board.is_players_turn() {
        return chrome::spinner(canvas, &mut side, "The computer is thinking.");
    }
    pegs::palette(canvas, &mut side, rules, session.draft(), "Submit");
    if let Some(complaint) = &board.complaint {
        side.text(canvas, &complaint.text, Tone::Bad);
    } else if board.question == Some(Question::CrossOut) {
        side.text(
            canvas,
            "Which color is ruled out? The same again brings it back.",
            Tone::Warning,
        );
    } else if context.jobs.is(Meanwhile::Wait) {
        chrome::spinner(canvas, &mut side, "Answering. Esc cancels.");
    } else if let Some(panel) = &board.panel {
        show_panel(panel, canvas, &mut side);
    } else {
        legend(session, canvas, &mut side);
        side.gap();
        for key in super::shortcuts() {
            if let Some(line) = side.take(1) {
                chrome::key_label(canvas, line.x + 5 - width(&key.name), line.y, &key);
            }
        }
    }
    if board.question == Some(Question::GiveUp) {
        ask_give_up(canvas);
    }
}

fn heading(board: &Board, canvas: &mut Canvas<'_>, side: &mut Column) {
    let session = &board.session;
    let title = match (session.mode(), &board.series) {
        _ if session.is_practice() => "Practice (does not count)".into(),
        (Mode::Match(..), Some(series)) => {
            format!("Match: game {} of {}", series.round() + 1, series.score().games())
        }
        (Mode::Daily(date), _) => format!("Daily code of {date}"),
        (Mode::Adversary, _) => "Against the adversary".into(),
        (Mode::Puzzle, _) => "Puzzle".into(),
        (Mode::Friend, _) => "Player 2: break the code".into(),
        _ => "Break the code".to_owned(),
    };
    side.text(canvas, &title, Tone::Accent);
    let about = match &board.series {
        _ if session.mode() == Mode::Puzzle => "One code fits all rows".into(),
        Some(series) => series.standing(),
        None => session.rules().to_string(),
    };
    side.text(
        canvas,
        &format!("{about}{}", if session.is_assisted() { " (assisted)" } else { "" }),
        Tone::Quiet,
    );
    side.gap();
    let left = session.game().guesses_left();
    let (guesses, time) = (left.to_string(), words::clock(session.elapsed()));
    let figures = [
        ("Guesses left", &*guesses, if left == 1 { Tone::Bad } else { Tone::Strong }),
        ("Time", &*time, Tone::Strong),
    ];
    side.figures(canvas, &figures[usize::from(session.mode() == Mode::Puzzle)..]);
    side.gap();
}

fn show_panel(panel: &Panel, canvas: &mut Canvas<'_>, side: &mut Column) {
    chrome::spinner(canvas, side, "Thinking. Tab cancels.");
    if let Some(advice) = &panel.advice {
        side.text(canvas, &advice.headline, Tone::Good);
    }
    let Some(facts) = &panel.facts else { return };
    side.text(canvas, &facts.headline, Tone::Strong);
    let lines: Vec<_> = facts.facts.iter().map(|fact| format!("· {fact}")).collect();
    for (index, line) in lines.iter().enumerate() {
        let more = lines.len() - index;
        if side.height_of(line) + u16::from(more > 1) > side.0.height {
            return side.text(
                canvas,
                &format!("({} out of sight)", words::count(more, "fact")),
                Tone::Quiet,
            );
        }
        side.hanging(canvas, line, "  ", Tone::Plain);
    }
}

fn legend(session: &Session, canvas: &mut Canvas<'_>, side: &mut Column) {
    let meanings = if side.0.width >= 28 {
        ["right color, right place", "right color, wrong place"]
    } else {
        ["right place", "wrong place"]
    };
    pegs::key_legend(canvas, side, session.rules(), meanings, Tone::Quiet);
}

fn ask_give_up(canvas: &mut Canvas<'_>) {
    let mut column = chrome::popup(canvas, "Give up?", "", (38, 5), Key::Char('n'));
    column.gap();
    column.text(canvas, "The game ends, and the code is shown.", Tone::Plain);
    column.gap();
    if let Some(line) = column.take(1) {
        let x = canvas.button(
            line.x,
            line.y,
            "[ y Give up ]",
            canvas.theme.tone(Tone::Bad),
            Target::Key(Key::Char('y')),
        );
        canvas.button(
            x + 3,
            line.y,
            "[ n Play on ]",
            canvas.theme.selected(),
            Target::Key(Key::Char('n')),
        );
    }
}
