//! The ladder of lessons and grades, and what it says beside a puzzle.

use mastermind_play::modes::lessons::PuzzleLesson;
use mastermind_play::modes::puzzle::{Grade, PuzzleKind};
use mastermind_play::modes::{Behavior, guided};
use mastermind_play::stats::{Ladder, Rung, TO_PASS};
use mastermind_play::table::Action;
use mastermind_text::words;

use super::Presenter;
use crate::input::Command;
use crate::place::TablePage;
use crate::route::Route;
use crate::screen::{MenuEntry, MenuGroup, Role, Tone};

pub(super) fn label(rung: Rung) -> String {
    match rung {
        Rung::Lesson(grade) => format!("Lesson {grade}"),
        Rung::RuleLesson(lesson) => lesson.title(),
        Rung::GuidedGame => guided::MODE.title.into(),
        Rung::Puzzles(grade) => format!("Grade {grade} puzzles"),
    }
}

fn entry(rung: Rung, ladder: &Ladder) -> MenuEntry {
    let is_next = ladder.next() == rung;
    let about = match rung {
        Rung::Lesson(grade) => format!("{}. It takes a minute.", grade.technique()),
        Rung::RuleLesson(_) => "Learn it in a short game.".into(),
        Rung::GuidedGame => "Put the rules to work in a whole game.".into(),
        Rung::Puzzles(_) => format!("Solve {} without a hint.", words::number(TO_PASS as u64)),
    };
    let solved = |grade| format!("{} of {TO_PASS}", ladder.solved(grade));
    let state = match rung {
        _ if ladder.has_passed(rung) => Some(("done".into(), Tone::Good)),
        Rung::Puzzles(grade) if is_next => Some((format!("next; {}", solved(grade)), Tone::Accent)),
        Rung::Puzzles(grade) => (ladder.solved(grade) > 0).then(|| (solved(grade), Tone::Plain)),
        _ => is_next.then(|| ("next".into(), Tone::Accent)),
    };
    MenuEntry { state, ..MenuEntry::to(&label(rung), &about, rung) }
}

impl Presenter<'_> {
    pub(super) fn rungs(&mut self, ladder: &Ladder) -> Vec<MenuGroup> {
        self.say(Tone::Quiet, "Learn to play, and then one technique with each grade of puzzles. Start wherever you like.");
        let first_steps = MenuGroup::new(
            "Your first game",
            Rung::FIRST_STEPS.map(|rung| entry(rung, ladder)).into(),
        );
        let group = |grade: Grade| {
            MenuGroup::new(
                grade.technique(),
                Rung::of_grade(grade).map(|rung| entry(rung, ladder)).collect(),
            )
        };
        [first_steps].into_iter().chain(Grade::ALL.map(group)).collect()
    }

    /// Shows the teaching if the puzzle is a lesson, and says whether it is.
    pub(super) fn teach(&mut self, page: &TablePage, has_hint: bool) -> bool {
        let Some(PuzzleKind::Lesson(grade)) = page.table.puzzle() else { return false };
        let Some(teaching) = PuzzleLesson::of(grade).map(PuzzleLesson::teaching) else {
            return false;
        };
        // A wrong try and a hint each light up rows of their own.
        if self.place.remark.is_none() && !has_hint {
            self.board().light(&teaching);
        }
        self.say(Tone::Plain, teaching);
        true
    }

    /// Says where a finished game leaves the player on the ladder, and whether a button now leads on.
    pub(super) fn ladder_after_game(&mut self, page: &TablePage, is_won: bool) -> bool {
        let Some(rung) = page.table.mode().and_then(Rung::of) else { return false };
        let moral = match rung {
            Rung::Lesson(grade) => PuzzleLesson::of(grade).map_or("", |lesson| lesson.moral).into(),
            Rung::RuleLesson(lesson) => lesson.rule().text(self.rules),
            Rung::Puzzles(grade) if page.table.day().is_none() => {
                return self.progress_in_grade(&page.ladder, grade);
            }
            Rung::Puzzles(_) => return false,
            Rung::GuidedGame => {
                if let Some(above) = rung.above().filter(|_| is_won) {
                    self.button(
                        Role::Secondary,
                        &label(above),
                        "go on up the ladder",
                        self.command_key('n'),
                        Command::Replace(Route::from(above).into()),
                    );
                }
                return false;
            }
        };
        self.say(Tone::Plain, moral);
        match rung.above().filter(|_| is_won) {
            Some(above) => self.button_to(&label(above), above),
            None => self.button_to("Try again", rung),
        }
        true
    }

    fn button_to(&mut self, label: &str, rung: Rung) {
        self.main_button(label, Command::Replace(Route::from(rung).into()));
    }

    /// Says how far the player is in `grade`, and whether a button now leads to the next grade.
    fn progress_in_grade(&mut self, ladder: &Ladder, grade: Grade) -> bool {
        if !self.env.settings.saving {
            return false;
        }
        if !ladder.has_passed(Rung::Puzzles(grade)) {
            let solved = ladder.solved(grade);
            self.say(
                Tone::Plain,
                format!("Grade {grade}: {solved} of {TO_PASS} solved without a hint."),
            );
            return false;
        }
        self.say(Tone::Good, format!("You have passed grade {grade}."));
        let Some(above) = Rung::Puzzles(grade).above() else { return false };
        self.button_to(&label(above), above);
        self.button(
            Role::Secondary,
            "One more",
            "another puzzle of this grade",
            self.command_key('n'),
            Action::Next,
        );
        true
    }
}
