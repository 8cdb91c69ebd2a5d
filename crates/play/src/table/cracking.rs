//! The computer breaks the player's code.

use mastermind_core::{Clue, Code, Feedback, Rules};
use mastermind_solver::{Plan, Position};
use serde::{Deserialize, Serialize};

use super::refusal::check_row;
use super::{Action, Crack, KeyEdit, Refusal, Scoring};
use crate::jobs::Work;
use crate::jobs::crack::{CrackState, Cracker};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Cracking {
    cracker: Cracker,
    /// The player's secret, if the program is to score the guesses itself.
    secret: Option<Code>,
    /// The state that the answers lead to, or `None` while the solver works it out.
    standing: Option<CrackState>,
    /// The state that explains the last guess. It is set only if the program scores the guesses itself.
    last_standing: Option<CrackState>,
    /// The rows and their state before the change that the solver is working on, so that it can be cancelled.
    before: Option<(Cracker, CrackState)>,
    /// The row whose key pegs are being set; one past the last for the computer's new guess.
    selected: usize,
    counts: (usize, usize),
    /// Whether a digit has given the right-place count, so that the next digit gives the wrong-place count.
    has_first_count: bool,
    /// The secret that the answers are checked against, until a row is added or taken back.
    checked: Option<Code>,
}

impl Cracking {
    pub fn new(rules: Rules, plan: Option<Plan>, secret: Option<Code>) -> Self {
        Self {
            cracker: Cracker::new(rules, plan),
            secret,
            standing: None,
            last_standing: None,
            before: None,
            selected: 0,
            counts: (0, 0),
            has_first_count: false,
            checked: None,
        }
    }

    pub fn rows(&self) -> &[Clue] {
        self.cracker.rows()
    }

    pub fn work(&self) -> Option<Work> {
        self.standing.is_none().then(|| Work::Crack(self.cracker.clone()))
    }

    pub fn takes_scores(&self) -> bool {
        matches!(self.standing, Some(CrackState::Guessing { .. } | CrackState::Contradicted(_)))
    }

    fn new_guess(&self) -> Option<Code> {
        self.standing.as_ref()?.guess()
    }

    pub fn answered(&mut self, standing: CrackState) {
        let suspect = match &standing {
            CrackState::Contradicted(conflict) => conflict.suspects.last().copied(),
            CrackState::Guessing { .. } | CrackState::Broken(..) => None,
        };
        self.standing = Some(standing);
        self.select(self.first_mistake().or(suspect).unwrap_or(usize::MAX));
        if let Some((secret, guess)) = self.secret.zip(self.new_guess()) {
            self.cracker.play(secret, guess);
            self.last_standing = self.standing.take();
        }
    }

    pub fn update(&mut self, action: Action) -> Result<(), Refusal> {
        if let Some(standing) = &self.standing {
            self.before = Some((self.cracker.clone(), standing.clone()));
        }
        let may_undo = self.secret.is_none() && self.standing.is_some();
        match action {
            Action::Undo if may_undo => {
                self.cracker.undo().ok_or(Refusal::NothingToUndo)?;
                self.think_again();
                Ok(())
            }
            Action::Hurry => {
                self.cracker.drop_plan();
                Ok(())
            }
            Action::Cancel if self.standing.is_none() => {
                let (cracker, standing) =
                    self.before.take().filter(|_| self.secret.is_none()).ok_or(Refusal::NotNow)?;
                self.cracker = cracker;
                self.answered(standing);
                Ok(())
            }
            _ if !self.takes_scores() => Err(Refusal::NotNow),
            Action::Keys(edit) => self.edit(edit),
            Action::Submit => {
                let feedback = self.cracker.rules().feedback(self.counts.0, self.counts.1)?;
                match self.new_guess().filter(|_| self.selected == self.rows().len()) {
                    Some(guess) => self.score(Clue::new(guess, feedback)),
                    None => self.fix(self.selected, feedback),
                }
            }
            Action::Score(clue) if self.new_guess().is_some() => self.score(clue),
            Action::Fix(row, feedback) => self.fix(row, feedback),
            Action::Secret(secret) => {
                self.cracker.rules().code(secret.pegs())?;
                self.check(secret);
                Ok(())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn check(&mut self, secret: Code) {
        self.checked = Some(secret);
        self.select(self.first_mistake().unwrap_or(self.selected));
    }

    fn first_mistake(&self) -> Option<usize> {
        self.cracker.mistakes(self.checked?).first().map(|mistake| mistake.row)
    }

    fn score(&mut self, clue: Clue) -> Result<(), Refusal> {
        self.check_possible(clue)?;
        self.cracker.rules().check_guess(self.rows(), clue.guess())?;
        self.cracker.set_row(None, clue);
        self.think_again();
        Ok(())
    }

    fn fix(&mut self, row: usize, feedback: Feedback) -> Result<(), Refusal> {
        let old = self.rows().get(row).ok_or(Refusal::NoSuchRow(self.rows().len()))?;
        let clue = Clue::new(old.guess(), feedback);
        self.check_possible(clue)?;
        self.cracker.set_row(Some(row), clue);
        self.standing = None;
        Ok(())
    }

    /// Refuses a row that no secret could give.
    fn check_possible(&self, clue: Clue) -> Result<(), Refusal> {
        let rules = self.cracker.rules();
        check_row(rules, clue)?;
        if Position::new(rules, &[clue]).is_ok_and(|position| position.count() == 0) {
            return Err(Refusal::Impossible(rules, clue));
        }
        Ok(())
    }

    fn think_again(&mut self) {
        self.standing = None;
        self.checked = None;
    }

    fn select(&mut self, row: usize) {
        let rows = self.rows().len() + usize::from(self.new_guess().is_some());
        self.selected = row.min(rows.saturating_sub(1));
        let given = self.rows().get(self.selected).map(|row| row.feedback());
        self.counts = given.map_or((0, 0), |given| (given.black(), given.white()));
        self.has_first_count = false;
    }

    fn edit(&mut self, edit: KeyEdit) -> Result<(), Refusal> {
        let ((black, white), pegs) = (self.counts, self.cracker.rules().pegs());
        let counts = match edit {
            KeyEdit::Select(row) => {
                self.select(row);
                return Ok(());
            }
            KeyEdit::Count(count) if self.has_first_count => (black, count.into()),
            KeyEdit::Count(count) => (count.into(), 0),
            KeyEdit::AddRightPlace => (black + 1, white),
            KeyEdit::AddWrongPlace => (black, white + 1),
            KeyEdit::Set(feedback) => (feedback.black(), feedback.white()),
            KeyEdit::Clear => (0, 0),
        };
        if counts.0 + counts.1 > pegs {
            return Err(Refusal::TooManyKeys(pegs));
        }
        self.counts = counts;
        self.has_first_count = matches!(edit, KeyEdit::Count(_)) && !self.has_first_count;
        Ok(())
    }

    pub fn view(&self) -> Crack<'_> {
        let guess = self.rows().get(self.selected).map(|row| row.guess()).or(self.new_guess());
        let scoring = |guess| Scoring { row: self.selected, guess, counts: self.counts };
        Crack {
            told_secret: self.secret,
            can_undo: self.secret.is_none() && self.standing.is_some() && !self.rows().is_empty(),
            can_cancel: self.secret.is_none() && self.before.is_some(),
            standing: self.standing.as_ref(),
            last_standing: self.last_standing.as_ref(),
            scoring: guess.filter(|_| self.takes_scores()).map(scoring),
            mistakes: self.checked.map(|secret| self.cracker.mistakes(secret)),
        }
    }
}
