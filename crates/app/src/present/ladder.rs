//! The ladder of lessons and grades, and what it says beside a puzzle.

use mastermind_play::modes::lessons::PuzzleLesson;
use mastermind_play::modes::puzzle::{Grade, Hardness, PuzzleKind};
use mastermind_play::stats::{Ladder, Rung, TO_PASS};
use mastermind_play::table::Action;
use mastermind_text::words;

use super::Presenter;
use crate::input::Command;
use crate::place::TablePage;
use crate::route::Route;
use crate::screen::{MenuEntry, MenuGroup, Role, Tone};

fn label(rung: Rung) -> String {
    match rung {
        Rung::Lesson(grade) => format!("Lesson {grade}"),
        Rung::Puzzles(grade) => format!("Grade {grade} puzzles"),
    }
}

fn entry(rung: Rung, ladder: &Ladder) -> MenuEntry {
    let (grade, is_next) = (rung.grade(), ladder.next() == rung);
    let about = match rung {
        Rung::Lesson(_) => format!("{}. It takes a minute.", grade.technique()),
        Rung::Puzzles(_) => format!("Solve {} without a hint.", words::number(TO_PASS as u64)),
    };
    let solved = format!("{} of {TO_PASS}", ladder.solved(grade));
    let state = match rung {
        _ if ladder.has_passed(rung) => Some(("done".into(), Tone::Good)),
        Rung::Lesson(_) => is_next.then(|| ("next".into(), Tone::Accent)),
        Rung::Puzzles(_) if is_next => Some((format!("next; {solved}"), Tone::Accent)),
        Rung::Puzzles(_) => (ladder.solved(grade) > 0).then_some((solved, Tone::Plain)),
    };
    MenuEntry { state, ..MenuEntry::to(&label(rung), &about, rung) }
}

pub(super) fn next_rung(ladder: &Ladder) -> MenuEntry {
    entry(ladder.next(), ladder)
}

impl Presenter<'_> {
    pub(super) fn rungs(&mut self, ladder: &Ladder) -> Vec<MenuGroup> {
        self.say(
            Tone::Quiet,
            "Each grade of puzzles needs one more technique. Start wherever you like.",
        );
        let group = |grade: Grade| {
            let rungs = Rung::all().filter(|rung| rung.grade() == grade);
            MenuGroup::new(grade.technique(), rungs.map(|rung| entry(rung, ladder)).collect())
        };
        Grade::ALL.map(group).into()
    }

    /// Shows the teaching of a lesson. Returns whether the puzzle is a lesson.
    pub(super) fn teach(&mut self, page: &TablePage) -> bool {
        let Some(PuzzleKind::Lesson(grade)) = page.table.puzzle() else { return false };
        let Some(teaching) = PuzzleLesson::of(grade).map(PuzzleLesson::teaching) else {
            return false;
        };
        // After a wrong try, the remark flags the row that it contradicts, so the teaching's rows are
        // not lit.
        if self.place.remark.is_none() {
            self.board().light(&teaching);
        }
        self.say(Tone::Plain, teaching);
        true
    }

    /// Tells the player where a finished puzzle leaves them on the ladder. Returns whether it has added
    /// the main button for going on.
    pub(super) fn ladder_after_puzzle(&mut self, page: &TablePage, is_solved: bool) -> bool {
        let ladder = &page.ladder;
        match page.table.puzzle() {
            Some(PuzzleKind::Lesson(grade)) if !is_solved => {
                self.main_button("Try again", Command::Replace(Route::Lesson(grade).into()));
                true
            }
            Some(PuzzleKind::Lesson(grade)) => {
                self.say(Tone::Plain, PuzzleLesson::of(grade).map_or("", |lesson| lesson.moral));
                self.main_button(
                    &label(Rung::Puzzles(grade)),
                    Command::Replace(Route::from(Rung::Puzzles(grade)).into()),
                );
                true
            }
            Some(PuzzleKind::Made(Hardness::Grade(grade))) if self.env.settings.saving => {
                if !ladder.has_passed(Rung::Puzzles(grade)) {
                    let solved = ladder.solved(grade);
                    self.say(
                        Tone::Plain,
                        format!("Grade {grade}: {solved} of {TO_PASS} solved without a hint."),
                    );
                    return false;
                }
                self.say(Tone::Good, format!("You have passed grade {grade}."));
                let Some(above) = Rung::all().find(|rung| rung.grade() > grade) else {
                    return false;
                };
                self.main_button(&label(above), Command::Replace(Route::from(above).into()));
                self.button(
                    Role::Secondary,
                    "One more",
                    "another puzzle of this grade",
                    self.command_key('n'),
                    Action::Next,
                );
                true
            }
            _ => false,
        }
    }
}
