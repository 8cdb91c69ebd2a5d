//! The grid of pencil marks.

use mastermind_coach::hint::Hint;
use mastermind_coach::marks::{Doubt, Mark, Marks};
use mastermind_coach::steps;
use mastermind_core::Color;
use mastermind_play::table::{Edit, Editor};
use mastermind_text::words;

use super::Presenter;
use crate::input::{Cell, Command, Key, Layer};
use crate::place::Page;
use crate::screen::{Control, MarkCell, MarkGrid, MarkLine, Role, Tone, Tool};

impl Presenter<'_> {
    fn pencil(&self) -> Cell {
        let Page::Table(page) = &self.place.page else { return Cell::default() };
        Cell {
            line: page.pencil.line.min(self.rules.pegs()),
            color: page.pencil.color.min(self.rules.colors() - 1),
        }
    }

    /// Binds the arrows and Space to the grid of pencil marks while it is open.
    pub(super) fn pencil_keys(&mut self) {
        if !self.place.shows(Layer::Marks) {
            return;
        }
        let at @ Cell { line, color } = self.pencil();
        let (lines, colors) = (self.rules.pegs() + 1, self.rules.colors());
        for (key, cell) in [
            (Key::ArrowUp, Cell { line: (line + lines - 1) % lines, color }),
            (Key::ArrowDown, Cell { line: (line + 1) % lines, color }),
            (Key::ArrowLeft, Cell { line, color: (color + colors - 1) % colors }),
            (Key::ArrowRight, Cell { line, color: (color + 1) % colors }),
        ] {
            self.bind(key, Command::Point(cell));
        }
        self.button(
            Role::KeyOnly,
            "Mark",
            "turn a pencil mark: out, sure, open",
            Some(Key::Char(' ')),
            Command::Mark(at),
        );
        self.list_keys("←→ ↑↓", "", "move in the pencil marks");
    }

    pub(super) fn pencil_marks(&mut self, editor: &Editor, hint: Option<&Hint>) {
        let marks = &editor.draft().marks;
        let is_open = self.place.shows(Layer::Marks);
        let toggle =
            if is_open { Command::Hide(Layer::Marks) } else { Command::Show(Layer::Marks) };
        // A puzzle is solved with the marks, so there they have a button of their own.
        let is_puzzle = self.place.table().is_some_and(|table| table.puzzle().is_some());
        let (role, label) = if is_puzzle {
            (Role::Secondary, "Marks")
        } else {
            (Role::Tool(Tool::Pencil), "Pencil marks")
        };
        self.button(
            role,
            label,
            "show or hide the pencil marks",
            self.command_key('m'),
            toggle.clone(),
        );
        let lines: Vec<_> =
            (0..=self.rules.pegs()).map(|line| self.mark_line(marks, line, hint)).collect();
        let mut buttons = Vec::new();
        if let Some(hint) = hint {
            self.check_marks(marks, &lines);
            let mut filled = *marks;
            filled.fill_in(&hint.told, self.rules);
            if filled != *marks {
                let (help, fill_in) = ("mark what the hint proves", Edit::FillInMarks(hint.told));
                let button = self.button(
                    Role::Tool(Tool::Check),
                    "Mark what the hint proves",
                    help,
                    self.command_key('i'),
                    fill_in,
                );
                buttons.push(Control {
                    role: Role::Secondary,
                    label: "Fill in".into(),
                    ..button.clone()
                });
            }
        }
        if !is_open {
            return;
        }
        let undo = self.button(
            Role::KeyOnly,
            "Undo",
            "take a pencil mark back",
            self.command_key('z'),
            Edit::UndoMark,
        );
        undo.is_ready = editor.can_undo_mark();
        buttons.push(Control { role: Role::Secondary, ..undo.clone() });
        buttons.push(Control::new(Role::Cancel, "Close the pencil marks", None, toggle.clone()));
        self.bind(Key::Escape, toggle);
        let grid = MarkGrid { title: "Pencil marks".into(), lines, cursor: self.pencil(), buttons };
        self.board().marks = Some(grid);
    }

    fn mark_line(&self, marks: &Marks, line: usize, hint: Option<&Hint>) -> MarkLine {
        let rules = self.rules;
        let place = line.checked_sub(1);
        let cell = |color: Color| {
            let mark = match place {
                Some(place) => marks.at(place, color),
                None if marks.crossed[color.index()] => Mark::Out,
                None => Mark::Open,
            };
            let doubt = hint.and_then(|hint| marks.doubt(place, color, &hint.proven));
            let is_unfounded = doubt.is_some();
            let at = place
                .map_or("anywhere".into(), |place| format!("at {}", steps::pegs(rules, &[place])));
            let state = match mark {
                Mark::Open => "open",
                Mark::Out | Mark::Displaced => "ruled out",
                Mark::Sure => "sure",
            };
            let doubt = match doubt {
                None => "",
                Some(Doubt::Unproven) => ", but not proven",
                Some(Doubt::Wrong) => ", but that is wrong",
            };
            MarkCell {
                mark,
                is_unfounded,
                said: format!("{} {at}: {state}{doubt}", rules.name(color)),
            }
        };
        MarkLine {
            label: place.map_or("All".into(), |place| steps::place_label(rules, place)),
            cells: rules.palette().map(cell).collect(),
        }
    }

    fn check_marks(&mut self, marks: &Marks, lines: &[MarkLine]) {
        let mut unfounded =
            lines.iter().flat_map(|line| &line.cells).filter(|cell| cell.is_unfounded);
        let Some(first) = unfounded.next() else {
            if *marks != Marks::default() {
                self.say(Tone::Good, "The rows prove all your pencil marks.");
            }
            return;
        };
        let others = match unfounded.count() {
            0 => String::new(),
            more => format!(" Also check {}.", words::count(more, "other mark")),
        };
        let text = format!("Check your pencil marks. {}.{others}", first.said);
        self.screen.notes.insert(0, self.note(Tone::Warning, text));
    }
}
