//! The computer breaks the player's code.

use mastermind_play::jobs::crack::{self, CrackState};
use mastermind_play::table::{Action, Crack, KeyEdit, Scoring};
use mastermind_text::words;

use super::{Presenter, mending};
use crate::input::{Command, Key};
use crate::screen::{Answer, Block, Role, Row, Tone, Tool};

pub(super) const TITLE: &str = "The computer breaks your code";

impl Presenter<'_> {
    pub(super) fn crack(&mut self, crack: &Crack<'_>) {
        let rules = self.rules;
        self.screen.title = TITLE.into();
        if let Some(secret) = crack.told_secret {
            self.board().reveal(rules, secret);
        }
        let scored_rows = self.board().rows.len();
        let corrected = crack.scoring.map(|scoring| scoring.row).filter(|&row| row < scored_rows);
        if let Some(row) = corrected {
            self.screen.about = format!("Correcting row {}", row + 1);
        }
        if let Some(scoring) = crack.scoring {
            self.take_key_pegs(scoring);
        }
        match crack.standing {
            None if crack.can_cancel => self.wait("Thinking"),
            None => self.screen.busy = Some("Thinking".into()),
            Some(CrackState::Broken(code, row)) => {
                self.board().reveal(rules, *code);
                self.board().ending = Some(Tone::Strong);
                self.say(Tone::Good, crack::ending(rules, *code, *row));
                self.main_button("New game", Command::Replace(self.place.address.clone()));
            }
            Some(CrackState::Guessing { remaining, advice }) => {
                self.findings_of_check(crack);
                if let Some(row) = corrected {
                    self.say(Tone::Warning, correction_task(row));
                    let (help, new_guess) =
                        ("leave the row as it was", Command::Select(scored_rows));
                    self.button(Role::Secondary, "Cancel", help, Some(Key::Escape), new_guess);
                } else {
                    let task = "Give this guess its key pegs, for the code that you have in mind.";
                    self.say(
                        Tone::Plain,
                        format!("{}. {task}", words::roughly_remaining(*remaining)),
                    );
                    self.read_more(
                        "Why this guess",
                        [self.note(
                            Tone::Plain,
                            format!("The guess is {}. {}", advice.basis, advice.why),
                        )],
                    );
                }
            }
            Some(CrackState::Contradicted(_)) if crack.mistakes.is_some() => {
                self.findings_of_check(crack)
            }
            Some(CrackState::Contradicted(conflict)) => {
                let mends = self.conflict(conflict);
                let task = corrected.map(correction_task).unwrap_or_default();
                let ways = "You can choose another row, or check them all against your secret.";
                self.say(Tone::Plain, format!("{task} {ways}"));
                self.offer_mends(mends);
            }
        }
        if crack.scoring.is_some() {
            let (role, label) = match crack.standing {
                Some(CrackState::Contradicted(_)) => (Role::Secondary, "Check"),
                _ => (Role::Tool(Tool::Check), "Check the rows"),
            };
            self.button(
                role,
                label,
                "check the rows against your secret",
                self.command_key('v'),
                Action::AskSecret,
            );
        }
        if crack.can_undo {
            self.button(
                Role::Secondary,
                "Undo",
                "take back the last row",
                self.command_key('u'),
                Action::Undo,
            );
        }
        if crack.scoring.is_some() {
            self.button(
                Role::Erase,
                "Clear",
                "clear the key pegs",
                Some(Key::Backspace),
                KeyEdit::Clear,
            );
            self.bind(Key::Delete, KeyEdit::Clear);
        }
    }

    fn findings_of_check(&mut self, crack: &Crack<'_>) {
        if let Some(mistakes) = &crack.mistakes {
            let mends = self.mistakes(mistakes);
            self.offer_mends(mends);
        }
    }

    /// Adds the card of mends. It gets no keyboard keys, as those set the key pegs, which can mend a row too.
    fn offer_mends(&mut self, lines: Vec<Answer>) {
        if !lines.is_empty() {
            self.card(mending::HEADING, vec![Block::Answers { lines, selected: None }]);
        }
    }

    fn take_key_pegs(&mut self, scoring: Scoring) {
        let row = Row::new(self.rules, scoring.guess, scoring.counts);
        let board = self.board();
        match board.rows.get_mut(scoring.row) {
            Some(scored) => *scored = row,
            None => board.rows.push(row),
        }
        board.current = Some(scoring.row);
        board.let_rows_be_tapped(Command::Select);

        let (right, wrong) = self.rules.keys().letters();
        self.button(
            Role::RightKey,
            "Right place",
            "add a key peg for a right place",
            self.command_key(right),
            KeyEdit::AddRightPlace,
        );
        self.button(
            Role::WrongKey,
            "Wrong place",
            "add a key peg for a wrong place",
            self.command_key(wrong),
            KeyEdit::AddWrongPlace,
        );
        self.main_button("Submit", Action::Submit).help = "submit the key pegs, or none".into();
        for (count, digit) in (0..).zip('0'..='9') {
            self.bind(Key::Char(digit), KeyEdit::Count(count));
        }
        self.list_keys("0-9", "", "two digits give both counts");
        // The extra row is the computer's new guess, which is out of sight while a row is corrected.
        let rows = self.board().rows.len() + 1;
        self.bind_list_keys(scoring.row, rows, "Row", "choose a row to correct");
    }
}

fn correction_task(row: usize) -> String {
    format!("You are correcting row {}: set its key pegs, and submit them.", row + 1)
}
