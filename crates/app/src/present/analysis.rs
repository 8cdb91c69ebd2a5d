//! The analysis board: the best guesses of a position, and the answers to the one laid out.

use mastermind_coach::analysis::{Findings, Rated};
use mastermind_coach::report;
use mastermind_coach::split::Split;
use mastermind_core::internal::describe;
use mastermind_core::{Clue, Code, Feedback};
use mastermind_play::jobs::crack;
use mastermind_play::table::{Action, Analysis};
use mastermind_solver::MOST_CODES;
use mastermind_text::words::{self, error_sentence};
use mastermind_text::{link, sentence};

use super::{Presenter, mending};
use crate::input::{Command, Key};
use crate::place::{TablePage, WayBack};
use crate::route::{FormKind, Route};
use crate::screen::{Answer, Bar, Block, Figure, Pegs, RankedGuess, Role, Row, Shield, Tone, Tool};

impl Presenter<'_> {
    pub(super) fn analysis(&mut self, page: &TablePage, analysis: &Analysis<'_>) {
        let rows = page.table.rows();
        self.screen.title = "Analysis".into();
        let board = self.board();
        board.shield = Shield::Absent;
        board.is_for_reading = true;
        board.current = analysis.revised;
        board.let_rows_be_tapped(|row| Action::Revise(row).into());
        if analysis.is_puzzle {
            self.caption_rows(rows);
        }
        if analysis.is_thinking {
            self.screen.busy = Some("Thinking".into());
        }
        match analysis.outlook.map(|outlook| &outlook.fit) {
            Some(Ok(findings)) => self.screen.about = words::roughly_remaining(findings.count),
            Some(Err(_)) => self.screen.about = "No code fits".into(),
            None => {}
        }
        if let Some(Err(refusal)) = &analysis.guess {
            self.say(Tone::Bad, error_sentence(refusal));
        }
        match analysis.revised {
            Some(row) => self.revision(page, analysis, row),
            None => self.position(page, analysis),
        }
        self.analysis_tools(rows, analysis);
    }

    fn position(&mut self, page: &TablePage, analysis: &Analysis<'_>) {
        let (rules, rows) = (self.rules, page.table.rows());
        let fit = analysis.outlook.map(|outlook| &outlook.fit);
        let findings = fit.and_then(|fit| fit.as_ref().ok());
        if let Some(row) = rows.iter().position(|row| row.is_win()).filter(|_| findings.is_some()) {
            return self.say(Tone::Good, crack::ending(rules, rows[row].guess(), row + 1));
        }
        let is_solved = analysis.is_puzzle && findings.is_some_and(|findings| findings.count == 1);
        if !is_solved {
            self.take_guess(analysis.editor);
        }
        let mends = match (&analysis.mistakes, fit) {
            (Some(mistakes), _) => self.mistakes(mistakes),
            (None, Some(Err(conflict))) => self.conflict(conflict),
            (None, _) => Vec::new(),
        };
        let solutions = analysis.outlook.filter(|_| analysis.is_puzzle);
        for (place, told) in solutions.iter().flat_map(|outlook| &outlook.solutions).enumerate() {
            self.say(if place == 0 { Tone::Strong } else { Tone::Plain }, told);
        }
        let is_in_conflict = fit.is_some_and(|fit| fit.is_err());
        if rows.len() >= rules.guesses() && !analysis.is_puzzle && !is_in_conflict {
            self.say(Tone::Warning, words::out_of_rows(rules));
        }

        let selected = page.selected.unwrap_or(0);
        match (&analysis.guess, findings) {
            (Some(Ok(guess)), _) => {
                if is_in_conflict && !analysis.is_puzzle {
                    self.say(Tone::Accent, "If this row is the secret code, press Check.");
                } else if let Err(misfit) = rules.check_guess(rows, *guess) {
                    self.say(Tone::Warning, error_sentence(&misfit));
                }
                let mut lesson = analysis.rated.map(|rated| self.rating(rated)).unwrap_or_default();
                // The answers wait until the codes are counted, because their lines would otherwise
                // move under the finger.
                if !analysis.is_thinking {
                    // Only the verdict stands above the answers, so that a long lesson cannot push them out of sight.
                    let mut blocks = Vec::from_iter(lesson.drain(..lesson.len().min(1)));
                    let lines = self.answers(*guess, analysis.split);
                    blocks.extend([
                        self.text(Tone::Strong, "Which key pegs did it get?"),
                        self.list_of_answers("Follow", lines, selected),
                    ]);
                    self.card("", blocks);
                    if !lesson.is_empty() {
                        self.card("", lesson);
                    }
                    self.explain_missing_answer();
                }
                self.read_in_full("Analysis");
            }
            _ if !mends.is_empty() => {
                let about = if analysis.is_puzzle {
                    "With one of these answers, codes fit again."
                } else {
                    "Choose the right answer. Or lay out the secret code, and press Check."
                };
                let list = self.list_of_answers("Fix", mends, selected);
                let about = analysis.mistakes.is_none().then(|| self.text(Tone::Quiet, about));
                self.card(mending::HEADING, about.into_iter().chain([list]).collect());
            }
            (None, Some(_)) if analysis.is_puzzle => {
                self.step_card(analysis.steps, analysis.steps.len(), selected);
            }
            (None, _) if rows.is_empty() => {
                self.say(
                    Tone::Plain,
                    "Lay out any guess, and then choose the key pegs that it got.",
                );
            }
            _ => {}
        }
        if let Some(findings) = findings.filter(|_| !is_solved) {
            let has_keys = analysis.guess.is_none() && self.screen.cards.is_empty();
            if !analysis.is_puzzle {
                self.best_guesses(findings, has_keys.then_some(selected));
            }
            let codes = findings.codes.iter().map(|code| Pegs::new(rules, *code)).collect();
            self.card("Codes that fit", vec![Block::Codes { codes, count: findings.count as f64 }]);
        }
        if analysis.guess.is_none() {
            if analysis.is_puzzle {
                self.list_clues(rows);
                self.read_in_full("The puzzle");
            }
            self.read_steps(analysis.steps);
        }
    }

    /// Says why the list of answers lacks the one that people look for: all but one in place, and one misplaced.
    fn explain_missing_answer(&mut self) {
        if let Err(cause) = self.rules.feedback(self.rules.pegs() - 1, 1) {
            let note = self.text(
                Tone::Quiet,
                format!(
                    "Each number counts the codes that would be left. {}",
                    error_sentence(&cause)
                ),
            );
            let mut cards = self.screen.cards.iter_mut();
            let is_list = |block: &Block| matches!(block, Block::Answers { .. });
            if let Some(card) = cards.find(|card| card.blocks.iter().any(is_list)) {
                card.blocks.push(note);
            }
        }
    }

    /// Presents the analysis board while `row` is being changed.
    fn revision(&mut self, page: &TablePage, analysis: &Analysis<'_>, row: usize) {
        self.take_guess(analysis.editor);
        self.say(
            Tone::Plain,
            format!("Row {}: change its pegs if need be, and then choose its answer.", row + 1),
        );
        if let Some(Ok(guess)) = analysis.guess.as_ref().filter(|_| !analysis.is_thinking) {
            let lines = self.answers(*guess, analysis.split);
            let unchanged =
                Action::Score(Clue::new(*guess, page.table.rows()[row].feedback())).into();
            let present = lines.iter().position(|line| line.command == unchanged);
            let list = self.list_of_answers("Set", lines, page.selected.or(present).unwrap_or(0));
            self.card("", vec![list]);
            self.explain_missing_answer();
        }
        self.button(
            Role::Secondary,
            "Cancel",
            "leave the row as it was",
            Some(Key::Escape),
            Action::Cancel,
        );
        self.button(
            Role::Secondary,
            "Remove",
            "remove the row",
            self.command_key('-'),
            Action::Remove(row),
        );
    }

    fn analysis_tools(&mut self, rows: &[Clue], analysis: &Analysis<'_>) {
        if analysis.revised.is_none() {
            self.button(
                Role::Secondary,
                "Undo",
                "take back the last change",
                self.command_key('u'),
                Action::Undo,
            )
            .is_ready = analysis.can_undo;
            let is_in_conflict = analysis.outlook.is_some_and(|outlook| outlook.fit.is_err());
            if !rows.is_empty() && self.board().draft.is_some() {
                let (role, label) = match is_in_conflict && !analysis.is_puzzle {
                    true => (Role::Secondary, "Check"),
                    false => (Role::Tool(Tool::Check), "Check against a secret"),
                };
                let help = "check the rows against the secret, once that is laid out";
                self.button(role, label, help, self.command_key('v'), Action::AskSecret);
            }
            if rows.is_empty() && !self.is_terminal() {
                self.button(
                    Role::Secondary,
                    "Paste",
                    "",
                    None,
                    Command::Visit(0, Route::Form(FormKind::Clues).into()),
                );
            } else {
                // Check needs the room of Share on a phone.
                let role = if is_in_conflict { Role::Tool(Tool::Share) } else { Role::Secondary };
                self.share_rows(role, rows, analysis);
            }
            if !rows.is_empty() && self.place.way_back != Some(WayBack::Review) {
                let help = "start over on an empty board";
                self.button(
                    Role::Secondary,
                    "Clear",
                    help,
                    self.command_key('n'),
                    Action::ClearRows,
                );
            }
            if self.place.way_back == Some(WayBack::Review) && !self.is_terminal() {
                self.button(Role::Secondary, "Review", "back to the review", None, Command::Back);
            }
        }
        // Each press moves one row up, and wraps from the first row to the last.
        let above =
            analysis.revised.and_then(|row| row.checked_sub(1)).or(rows.len().checked_sub(1));
        if let Some(row) = above {
            let help = "change or remove the last row; again, the one above";
            self.button(
                Role::Tool(Tool::Pencil),
                "Change a row",
                help,
                self.command_key('k'),
                Action::Revise(row),
            );
        }
        if self.board().draft.is_some() {
            self.row_tools(analysis.editor, None);
        }
    }

    /// Adds the buttons that share the rows. The main one sends a published puzzle as a puzzle, without
    /// its solution, and any other rows as a position.
    fn share_rows(&mut self, role: Role, rows: &[Clue], analysis: &Analysis<'_>) {
        let (text, position) = ("A Mastermind position", link::position(self.rules, rows));
        let can_be_a_puzzle =
            self.rules.code_count() <= MOST_CODES && is_valid_puzzle(rows, analysis);
        if can_be_a_puzzle && analysis.is_puzzle {
            self.puzzle_link(Role::Secondary, "Share", rows);
            self.link_button(Role::Tool(Tool::Share), "Share with the solution", text, position);
            return;
        }
        self.link_button(role, "Share", text, position);
        if can_be_a_puzzle {
            self.puzzle_link(Role::Tool(Tool::Share), "Share as a puzzle", rows);
        }
    }

    /// Binds the keys that choose among `commands`, and returns the selected line.
    fn choose_line(
        &mut self,
        label: &str,
        commands: Vec<Command>,
        selected: usize,
    ) -> Option<usize> {
        let selected = selected.min(commands.len().checked_sub(1)?);
        let help = format!("{} the marked line", label.to_lowercase());
        self.button(Role::KeyOnly, label, &help, Some(Key::Enter), commands[selected].clone());
        self.bind_list_keys(selected, commands.len(), "Choose", "choose a guess or an answer");
        Some(selected)
    }

    fn list_of_answers(&mut self, label: &str, lines: Vec<Answer>, selected: usize) -> Block {
        let commands = lines.iter().map(|line| line.command.clone()).collect();
        Block::Answers { selected: self.choose_line(label, commands, selected), lines }
    }

    /// Lists every answer that key pegs can show, since a real board may be scored wrongly. The answers
    /// that some code gives come first.
    fn answers(&self, guess: Code, split: Option<&Split>) -> Vec<Answer> {
        let mut parts = split.map(|split| split.parts.clone()).unwrap_or_default();
        let counts = 0..=self.rules.pegs();
        let all = counts.clone().flat_map(|black| counts.clone().map(move |white| (black, white)));
        for keys in all.filter_map(|(black, white)| self.rules.feedback(black, white).ok()) {
            if parts.iter().all(|(listed, _)| *listed != keys) {
                parts.push((keys, 0));
            }
        }
        let about = report::mark(split.is_none_or(|split| split.exact));
        let largest = parts.iter().map(|(_, codes)| *codes).fold(1, u64::max);
        let total = parts.iter().map(|(_, codes)| codes).sum::<u64>().max(1);
        let answer = |&(keys, codes): &(Feedback, u64)| {
            let clue = Clue::new(guess, keys);
            let (value, percent) = match (split, codes * 100 / total) {
                (None, _) => Default::default(),
                (_, 0) if codes > 0 => (format!("{about}{}", words::rounded(codes)), "<1%".into()),
                (_, percent) => {
                    (format!("{about}{}", words::rounded(codes)), format!("{about}{percent}%"))
                }
            };
            Answer {
                lead: String::new(),
                row: Row::of(self.rules, clue),
                bar: Bar::new(describe(self.rules, keys), value, codes as f64 / largest as f64),
                percent,
                command: Action::Score(clue).into(),
            }
        };
        parts.iter().map(answer).collect()
    }

    fn rating(&mut self, rated: &Rated) -> Vec<Block> {
        let about = report::mark(rated.exact);
        let figures = format!(
            "It needs {about}{:.2} guesses on average, {about}{:.2} more than the best.",
            rated.average, rated.loss
        );
        let mut blocks = match &rated.lesson {
            Some(lesson) => {
                let mut buttons = Vec::new();
                if let Some(repair) = lesson.repair {
                    let (help, lay_out) = ("lay out the better guess", Action::Guess(repair));
                    buttons.push(
                        self.button(Role::KeyOnly, "Try it", help, self.command_key('h'), lay_out)
                            .clone(),
                    );
                }
                let opening =
                    format!("{}.", words::capitalize(report::verdict_phrase(rated.verdict)));
                self.lesson(&opening, (rated.split.guess, rated.verdict), lesson, buttons)
            }
            None => vec![self.text(Tone::of(rated.verdict), report::rating(rated))],
        };
        self.light_lesson(rated.lesson.as_ref());
        blocks.extend(rated.lesson.as_ref().map(|lesson| self.text(Tone::Quiet, &lesson.proof)));
        blocks.push(self.text(Tone::Quiet, figures));
        blocks
    }

    /// Adds the card of the best guesses. If `selected` is `None`, it gets no keys, as they belong to
    /// another card.
    fn best_guesses(&mut self, findings: &Findings, selected: Option<usize>) {
        let ranked = |rated: &Rated| {
            let split = &rated.split;
            let worst = format!("{}{}", report::mark(split.exact), words::rounded(split.worst));
            RankedGuess {
                guess: Pegs::new(self.rules, split.guess),
                figures: [
                    Figure::new(
                        "Average",
                        format!("{}{:.2}", report::mark(rated.exact), rated.average),
                    ),
                    Figure::new("Worst", format!("{}{}", report::mark(split.exact), split.worst)),
                ],
                summary: match split.can_win {
                    _ if report::wins_at_once(split) => "Wins at once".into(),
                    true => format!("Can win, and leaves at most {worst}"),
                    false => format!("Cannot win, but leaves at most {worst}"),
                },
                command: Action::Guess(split.guess).into(),
            }
        };
        let lines: Vec<_> = findings.best.iter().map(ranked).collect();
        let commands = lines.iter().map(|line| line.command.clone()).collect();
        let selected =
            selected.and_then(|selected| self.choose_line("Lay out", commands, selected));
        self.list_keys("Average", "", "guesses to the end, this one included");
        self.list_keys("Worst", "", "the most codes that can remain");
        let advice = sentence!["Play ", findings.advice.guess, ". ", &*findings.advice.why];
        self.card(
            "The best guesses",
            vec![Block::Guesses { lines, selected }, self.text(Tone::Quiet, advice)],
        );
    }
}

/// Whether exactly one code fits the rows and is none of them, so that a friend can be left to find it.
fn is_valid_puzzle(rows: &[Clue], analysis: &Analysis<'_>) -> bool {
    let findings = analysis.outlook.and_then(|outlook| outlook.fit.as_ref().ok());
    let has_one_code = findings.is_some_and(|findings| findings.count == 1);
    has_one_code && !rows.iter().any(|row| row.is_win())
}
