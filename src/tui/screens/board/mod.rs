//! A game on the board, in any mode that has a `Session`.

mod update;
mod view;

use std::time::Duration;

use mastermind_core::Rules;
use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::play::hint::Hint;
use crate::play::{Series, Session};
use crate::tui::context::Context;
use crate::tui::draw::Canvas;
use crate::tui::draw::board::least_width;
use crate::tui::draw::chrome::Binding;
use crate::tui::editor::Editor;
use crate::tui::input::{Input, Key};
use crate::tui::jobs::Answer;

/// What the next key answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    GiveUp,
    CrossOut,
}

/// The codes remaining, the deductions and the hint.
#[derive(Debug, Default)]
struct Panel {
    facts: Option<Hint>,
    advice: Option<Hint>,
}

/// Why the last input was refused.
#[derive(Debug)]
struct Complaint {
    text: String,
    /// The row that the guess contradicts.
    row: Option<usize>,
}

pub struct Board {
    session: Session,
    series: Option<Series>,
    editor: Editor,
    question: Option<Question>,
    panel: Option<Panel>,
    complaint: Option<Complaint>,
    /// How many rows above the current one the player has scrolled.
    scrolled: usize,
}

impl Board {
    pub fn new(session: Session, series: Option<Series>) -> Self {
        let editor = Editor::over(session.draft(), session.rules());
        Self { session, series, editor, question: None, panel: None, complaint: None, scrolled: 0 }
    }

    fn is_players_turn(&self) -> bool {
        !self.session.is_over() && !self.session.computer_breaks()
    }
}

/// The keys that stand beside the board.
fn shortcuts() -> [Binding; 5] {
    [
        Binding::letter('d', "copy last row", "copy the previous row"),
        Binding::letter('f', "fill the row", "fill the row with the last color"),
        Binding::letter(' ', "hold a peg", "hold a peg (*) for the next row"),
        Binding::letter('x', "cross out", "then a color: note it as ruled out"),
        Binding::key(Key::Tab, "deductions", "show or hide the deductions (assisted)"),
    ]
}

/// The keys that place a peg.
pub fn peg_keys(rules: Rules) -> Binding {
    let last = rules.palette().last().map_or('1', |color| color.digit());
    let name = if last == '0' { "0-9".into() } else { format!("1-{last}") };
    Binding::group(name, "peg", "place a peg; initials and pasting work too")
}

impl Screen for Board {
    fn opened(&mut self, context: &mut Context) {
        self.next_turn(context);
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.handle(input, context).unwrap_or_else(|behind| update::fell_behind(&behind, context))
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) -> Next {
        match (answer, &mut self.panel) {
            (Answer::Move(next), _) => self
                .commit(next, context)
                .unwrap_or_else(|behind| update::fell_behind(&behind, context)),
            (Answer::Hints(facts, advice), Some(panel)) => {
                *panel = Panel { facts: Some(facts), advice };
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn close(&mut self, context: &mut Context) -> Option<String> {
        self.session.leave(&mut context.recorder).filter(|_| !self.session.is_over())
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        view::view(self, canvas, body, context);
    }

    fn keys(&self) -> Vec<Binding> {
        if self.session.is_over() {
            return vec![
                Binding::key(Key::Enter, "menu", "back to the menu"),
                Binding::letter('q', "quit", "quit"),
            ];
        }
        if !self.is_players_turn() {
            return vec![Binding::menu()];
        }
        let mut keys = vec![
            peg_keys(self.session.rules()),
            Binding::key(Key::Enter, "submit", "submit the row"),
            Binding::key(Key::Backspace, "erase", "take a peg back"),
            Binding::letter('h', "hint", "a hint, and more each time (assisted)"),
            Binding::letter('u', "give up", "give up; it asks first"),
        ];
        keys.extend(shortcuts().map(|key| Binding { label: "", ..key }));
        keys.extend([
            Binding::group("←→ ↑↓", "", "move; turn a peg. PgUp and PgDn scroll"),
            Binding::group("Mouse", "", "click or drag; right click holds, crosses"),
            Binding::menu(),
        ]);
        keys
    }

    fn rules(&self, _: &Context) -> Rules {
        self.session.rules()
    }

    fn least_width(&self) -> u16 {
        least_width(self.session.rules())
    }

    fn clock(&self) -> Option<Duration> {
        (!self.session.is_over()).then(|| self.session.elapsed())
    }
}
