//! The player is to guess: in a game, in a puzzle, or in a drill.

use mastermind_coach::hint::{DRILL_WARNING, Hint};
use mastermind_coach::report;
use mastermind_play::table::{Action, DrillTurn, Edit, Table, Turn};
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Key, Layer};
use crate::place::TablePage;
use crate::screen::{Block, DraftRow, Figure, Role, Shield, Tone, Tool};

impl Presenter<'_> {
    pub(super) fn turn(&mut self, page: &TablePage, turn: &Turn<'_>) {
        let table = &page.table;
        self.status(table, turn);
        self.take_guess(turn.editor);
        self.button(Role::Main, "Submit", "submit the row", Some(Key::Enter), Action::Submit)
            .is_ready = turn.editor.is_full();
        match turn.hint.and_then(|hint| hint.guess) {
            // No further hint tells more.
            Some(guess) => {
                let lay_out = Edit::Paste(words::plain_code(self.rules, guess));
                self.button(
                    Role::Secondary,
                    "Lay it out",
                    "put the hint's guess in the row",
                    self.command_key('h'),
                    lay_out,
                )
            }
            None => {
                let label = match turn.hint {
                    None => "Hint",
                    Some(hint) if hint.has_more_steps() || table.puzzle().is_some() => "Next hint",
                    Some(_) => "Last hint",
                };
                let help = "a hint, and more each time (assisted)";
                self.button(Role::Secondary, label, help, self.command_key('h'), Action::Hint)
            }
        };
        self.button(
            Role::Tool(Tool::GiveUp),
            "Give up",
            "give up; it asks first",
            self.command_key('u'),
            Command::Show(Layer::GiveUp),
        );
        self.button(
            Role::Tool(Tool::Hold),
            "Hold a peg",
            "hold a peg for the next row",
            Some(Key::Char(' ')),
            Edit::Hold(None),
        );
        self.button(
            Role::Tool(Tool::Facts),
            "Show what is known",
            "show or hide what is known (assisted)",
            self.command_key('k'),
            Action::ToggleFacts,
        );
        // In a browser, it moves the focus.
        if self.is_terminal() {
            self.bind(Key::Tab, Action::ToggleFacts);
        }
        if turn.is_answering {
            self.wait("Answering");
        } else if turn.is_hinting {
            self.wait("Thinking");
        }
        self.advise(page, turn);
        self.row_tools(turn.editor, turn.hint);
        if table.puzzle().is_some() {
            self.puzzle_link(Role::Tool(Tool::Share), "Share this puzzle", table.rows());
        }
        if self.place.shows(Layer::GiveUp) {
            self.ask_give_up(table);
        }
    }

    fn status(&mut self, table: &Table, turn: &Turn<'_>) {
        if let Some(left) = turn.guesses_left {
            let tone = if left == 1 { Tone::Bad } else { Tone::Strong };
            self.board().status.push(Figure { tone, ..Figure::new("Guesses left", left) });
        }
        let time = table.elapsed(&*self.env.clock).filter(|_| self.env.preferences.clock);
        self.board().clock = time.map(|time| time.as_secs_f64());
    }

    /// Shows what stands beside the board: the guide, a hint, a lesson, the coach's verdict or the legend.
    fn advise(&mut self, page: &TablePage, turn: &Turn<'_>) {
        let table = &page.table;
        let guided = table.mode().filter(|mode| mode.is_guided());
        if let Some(mode) = guided {
            self.guide(mode, table.rows(), &turn.editor.draft().pegs[..self.rules.pegs()]);
        }
        if table.puzzle().is_some() && !self.place.shows(Layer::Marks) {
            let is_lesson = self.teach(page, turn.hint.is_some());
            if !is_lesson && turn.hint.is_none() {
                self.say(Tone::Plain, super::help::PUZZLE_TASK);
            }
        }
        if let Some(hint) = turn.hint {
            self.hint(page, hint);
        }
        if let Some(series) = table.series() {
            self.say(Tone::Plain, series.who_breaks());
        }
        match table.verdicts().last().filter(|(row, _)| row + 1 == table.rows().len()) {
            Some((_, played)) => {
                // Only one text at a time can light up the board.
                self.light_lesson(
                    played.lesson.as_ref().filter(|_| turn.hint.is_none() && guided.is_none()),
                );
                self.card("", self.verdict("Coach: ", played, Vec::new()));
            }
            None if table.puzzle().is_some() && self.vocabulary.is_lock() => {
                self.list_clues(table.rows())
            }
            None => self.card("", vec![Block::Legend]),
        }
        for (row, played) in table.verdicts().iter().rev() {
            self.read_verdict("Coach", *row, played, table.voice());
        }
    }

    fn hint(&mut self, page: &TablePage, hint: &Hint) {
        if page.table.puzzle().is_none() {
            self.say(if hint.guess.is_some() { Tone::Good } else { Tone::Plain }, &hint.headline);
            self.read_in_full("Hint");
        }
        // Where each hint adds a step, the newest is shown first.
        let first = if hint.lists_all_facts { 0 } else { hint.steps.len().saturating_sub(1) };
        self.step_card(&hint.steps, hint.all_steps, page.selected.unwrap_or(first));
        self.read_steps(&hint.steps);
    }

    fn ask_give_up(&mut self, table: &Table) {
        let cost = table.series().map(|series| series.cost_of_giving_up(self.rules));
        let cost = cost.or(table
            .leg()
            .map(|_| format!(" Your friend scores {} points.", self.rules.guesses() + 1)));
        let text = format!("The game ends, and the code is shown.{}", cost.unwrap_or_default());
        self.ask(
            "Give up?",
            &text,
            Command::Hide(Layer::GiveUp),
            ("Give up", Action::GiveUp.into()),
            "Play on",
        );
    }

    pub(super) fn drill(&mut self, page: &TablePage, drill: &DrillTurn<'_>) {
        self.screen.title.clone_from(&drill.title);
        let board = self.board();
        board.shield = Shield::Absent;
        board.is_for_reading = true;
        match drill.outcome {
            Some(outcome) => {
                self.board().draft = Some(DraftRow::new(self.rules, drill.editor));
                self.say(Tone::Strong, outcome);
                if let Some(moral) = drill.moral {
                    self.say(Tone::Plain, moral);
                }
                self.main_button("Next drill", Action::Next);
            }
            None => self.drill_task(drill),
        }
        if let Some(tried) = drill.tried {
            self.say(Tone::of(tried.verdict), report::rating(tried));
            self.light_lesson(tried.lesson.as_ref());
            self.read_in_full("Drill");
            if let Some(lesson) = &tried.lesson {
                self.read_more("The figures", [self.note(Tone::Plain, &lesson.proof)]);
            }
        }
        if let Some(hint) = drill.hint {
            self.hint(page, hint);
        }
    }

    fn drill_task(&mut self, drill: &DrillTurn<'_>) {
        self.say(Tone::Plain, &drill.task);
        self.take_guess(drill.editor);
        self.main_button("Submit", Action::Submit).is_ready = drill.editor.is_full();
        let solution_help = "show the solution; the drill comes back";
        if drill.hint.is_some() {
            self.say(Tone::Warning, DRILL_WARNING);
            self.button(
                Role::Secondary,
                "Solution",
                solution_help,
                self.command_key('h'),
                Action::GiveUp,
            );
        } else {
            self.button(
                Role::Secondary,
                "Hint",
                "a nudge; again, the solution",
                self.command_key('h'),
                Action::Hint,
            );
        }
        self.button(
            Role::Tool(Tool::GiveUp),
            "Show the solution",
            solution_help,
            self.command_key('u'),
            Action::GiveUp,
        );
        if drill.is_thinking {
            self.wait("Thinking");
        }
        self.row_tools(drill.editor, drill.hint);
    }
}
