//! The analysis board: any rows, also those of a real board that was scored wrongly.

use mastermind_coach::analysis::{Findings, Rated};
use mastermind_coach::mending;
use mastermind_coach::split::Split;
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Rules};
use mastermind_text::link::{self, MOST_ROWS};
use mastermind_text::words::Sentence;
use serde::{Deserialize, Serialize};

use super::refusal::check_row;
use super::{Action, Analysis, Editor, Refusal};
use crate::env::Env;
use crate::jobs::outlook::{Outlook, request};
use crate::jobs::{Answer, Work};
use crate::storage::{Draft, Memo};

/// The number of changes to the rows that can be undone.
const MOST_UNDONE: usize = 50;

/// The rows, as the player has entered or pasted them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rows {
    rules: Rules,
    clues: Vec<Clue>,
    /// Whether the rows are a published puzzle, in which the solution matters and not the next guess.
    is_puzzle: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Exploring {
    rows: Rows,
    /// The rows as they were before each change, the latest last.
    earlier: Vec<Rows>,
    editor: Editor,
    /// The row that is being changed in the editor, counted from 0.
    revised: Option<usize>,
    /// The findings about the rows, including the rating of every guess laid out in this position so far.
    outlook: Option<Outlook>,
    /// How the guess in a revised row splits the codes that fit the other rows, if any do.
    trial: Option<(Code, Option<Split>)>,
    steps: Option<Vec<Sentence>>,
    /// The secret that the answers are checked against.
    secret: Option<Code>,
    /// Whether the rows come from a review. Such rows are stored with their game, so they are not saved
    /// over the rows that the player last typed.
    is_from_review: bool,
}

impl Exploring {
    pub fn new(rules: Rules, clues: Vec<Clue>) -> Self {
        let is_puzzle = Vocabulary::of(rules).is_lock() && !clues.is_empty();
        Self {
            rows: Rows { rules, clues, is_puzzle },
            earlier: Vec::new(),
            editor: Editor::new(rules, Draft::default()),
            revised: None,
            outlook: None,
            trial: None,
            steps: None,
            secret: None,
            is_from_review: false,
        }
    }

    /// The position after the `earlier` rows of a game, with the move that was `played` laid out.
    pub fn of_move(rules: Rules, earlier: &[Clue], played: Code) -> Self {
        let mut exploring = Self { is_from_review: true, ..Self::new(rules, earlier.to_vec()) };
        exploring.rows.is_puzzle = false;
        exploring.editor.lay_out(played);
        exploring
    }

    /// A board with the rows that were saved last, or else an empty board under the `chosen` rules.
    pub fn last_kept(chosen: Rules, env: &mut Env) -> Self {
        let address = env.memo(Memo::Analysis).unwrap_or_default();
        let kept = address.split_once('=').and_then(|(_, value)| link::read_position(value).ok());
        let (rules, rows) =
            kept.filter(|(_, rows)| !rows.is_empty()).unwrap_or((chosen, Vec::new()));
        Self::new(rules, rows)
    }

    /// Saves the rows for a later visit, because rows typed in from a real board are stored nowhere else.
    pub fn keep_rows(&self, env: &mut Env) {
        if !self.is_from_review {
            env.keep_memo(Memo::Analysis, &link::position(self.rules(), self.rows()));
        }
    }

    pub fn rules(&self) -> Rules {
        self.rows.rules
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows.clues
    }

    fn findings(&self) -> Option<&Findings> {
        self.outlook.as_ref()?.fit.as_ref().ok()
    }

    /// The guess in a new row, if the rules allow it there.
    fn new_guess(&self) -> Option<Code> {
        let guess = self.editor.code().ok().filter(|_| self.revised.is_none())?;
        self.rules().check_guess(self.rows(), guess).is_ok().then_some(guess)
    }

    fn rated(&self) -> Option<&Rated> {
        let (findings, guess) = (self.findings()?, self.new_guess()?);
        findings.best.iter().chain(&findings.tried).find(|rated| rated.split.guess == guess)
    }

    pub fn work(&self) -> Option<Work> {
        let (rules, rows) = (self.rules(), self.rows());
        if let Some(row) = self.revised {
            let is_untried =
                |guess: &Code| self.trial.as_ref().is_none_or(|(tried, _)| tried != guess);
            let guess = self.editor.code().ok().filter(is_untried)?;
            return Some(Work::Split(rules, mending::without(rows, row), guess));
        }
        if self.outlook.is_none() {
            return Some(Work::Outlook(rules, rows.to_vec()));
        }
        self.findings()?;
        match self.new_guess().filter(|_| self.rated().is_none()) {
            Some(guess) => Some(Work::Analysis(request(rules, rows, 0, 0, vec![guess]))),
            None if self.steps.is_none() && !rows.is_empty() => {
                Some(Work::Reasoning(rules, rows.to_vec()))
            }
            None => None,
        }
    }

    pub fn answered(&mut self, answer: Answer) {
        match (answer, &mut self.outlook) {
            (Answer::Outlook(outlook), _) => self.outlook = Some(outlook),
            (Answer::Findings(new), Some(Outlook { fit: Ok(findings), .. })) => {
                findings.tried.extend(new.tried)
            }
            (Answer::Split(guess, split), _) => self.trial = Some((guess, split)),
            (Answer::Reasoning(steps), _) => self.steps = Some(steps),
            _ => {}
        }
    }

    pub fn update(&mut self, action: Action, env: &mut Env) -> Result<(), Refusal> {
        let before = self.rows.clone();
        self.apply(action, env.preferences.rules)?;
        if self.rows != before {
            self.keep_rows(env);
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chosen: Rules) -> Result<(), Refusal> {
        let rules = self.rules();
        let mut rows = self.rows.clone();
        let row_at =
            |row: usize| rows.clues.get(row).copied().ok_or(Refusal::NoSuchRow(rows.clues.len()));
        match action {
            Action::Edit(edit) => {
                let before = &self.rows()[..self.revised.unwrap_or(self.rows().len())];
                self.editor.apply(edit, before.last().map(|row| row.guess()))?
            }
            Action::Guess(guess) => self.editor.lay_out(rules.code(guess.pegs())?),
            Action::Score(clue) => {
                check_row(rules, clue)?;
                match self.revised {
                    Some(row) => rows.clues[row] = clue,
                    None if rows.clues.len() == MOST_ROWS => return Err(Refusal::BoardFull),
                    None => rows.clues.push(clue),
                }
                self.change_to(rows);
            }
            Action::Fix(row, feedback) => {
                rows.clues[row] = check_row(rules, Clue::new(row_at(row)?.guess(), feedback))?;
                // The secret is kept, because the other mistakes that it shows are still to be mended.
                let secret = self.secret;
                self.change_to(rows);
                self.secret = secret;
            }
            Action::Revise(row) => {
                let guess = row_at(row)?.guess();
                self.clear_row();
                self.editor.lay_out(guess);
                self.revised = Some(row);
            }
            Action::Remove(row) => {
                row_at(row)?;
                rows.clues.remove(row);
                self.change_to(rows);
            }
            Action::ClearRows => {
                self.change_to(Rows { rules: chosen, clues: Vec::new(), is_puzzle: false });
                self.editor = Editor::new(chosen, Draft::default());
            }
            Action::Cancel if self.revised.is_some() => self.clear_row(),
            Action::AskSecret if self.revised.is_none() => {
                self.secret = Some(self.editor.code().map_err(|_| Refusal::NoSecretLaidOut)?);
                self.clear_row();
            }
            Action::Undo => self.undo()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Takes pasted rows. A single row under this board's rules is appended, and anything else replaces
    /// the rows.
    pub fn take(&mut self, rules: Rules, clues: Vec<Clue>, is_puzzle: bool) {
        let goes_under = clues.len() == 1 && rules == self.rules() && self.rows().len() < MOST_ROWS;
        let is_puzzle =
            if goes_under && !self.rows().is_empty() { self.rows.is_puzzle } else { is_puzzle };
        let clues = if goes_under { [self.rows(), &clues].concat() } else { clues };
        self.change_to(Rows { rules, clues, is_puzzle });
    }

    /// Whether Undo may remove a row that the board was opened with. It may not in a puzzle, whose
    /// clues are not moves.
    fn can_step_back(&self) -> bool {
        !self.rows().is_empty() && !self.rows.is_puzzle
    }

    /// Takes back the last change. If there is none, it steps back through the rows that the board was
    /// opened with.
    fn undo(&mut self) -> Result<(), Refusal> {
        let last = self.rows().last().copied();
        let fewer = || Rows { clues: self.rows()[..self.rows().len() - 1].to_vec(), ..self.rows };
        let before = self.earlier.last().cloned().or(self.can_step_back().then(fewer));
        let before = before.ok_or(Refusal::NothingToUndo)?;
        let taken_back = last.filter(|last| [&before.clues[..], &[*last]].concat() == self.rows());
        let is_played = before.rules == self.rules() && !before.is_puzzle;
        self.earlier.pop();
        self.turn_to(before);
        if let Some(row) = taken_back.filter(|_| is_played) {
            self.editor.lay_out(row.guess());
        }
        Ok(())
    }

    fn change_to(&mut self, rows: Rows) {
        if rows == self.rows {
            return self.clear_row();
        }
        self.earlier.push(self.rows.clone());
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.turn_to(rows);
    }

    fn turn_to(&mut self, rows: Rows) {
        if rows.rules != self.rules() {
            self.editor = Editor::new(rows.rules, Draft::default());
        }
        self.rows = rows;
        (self.outlook, self.steps, self.secret) = (None, None, None);
        self.clear_row();
    }

    /// Empties the editor's row. The pencil marks stay, as they would on paper.
    fn clear_row(&mut self) {
        self.editor.start_row(Draft { marks: self.editor.draft().marks, ..Draft::default() });
        (self.revised, self.trial) = (None, None);
    }

    pub fn view(&self) -> Analysis<'_> {
        let guess = self.editor.is_full().then(|| self.editor.code());
        let trial = self.trial.as_ref().filter(|(tried, _)| guess == Some(Ok(*tried)));
        Analysis {
            editor: &self.editor,
            revised: self.revised,
            is_puzzle: self.rows.is_puzzle,
            outlook: self.outlook.as_ref(),
            rated: self.rated(),
            split: match self.revised {
                Some(_) => trial.and_then(|(_, split)| split.as_ref()),
                None => self.rated().map(|rated| &rated.split),
            },
            is_thinking: self.work().is_some_and(|work| !matches!(work, Work::Reasoning(..))),
            guess,
            steps: self.steps.as_deref().unwrap_or_default(),
            mistakes: self
                .secret
                .map(|secret| mending::mistakes(self.rules(), self.rows(), secret)),
            can_undo: !self.earlier.is_empty() || self.can_step_back(),
        }
    }
}
