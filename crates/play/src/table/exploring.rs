//! The analysis board: any position, its best guesses, and the lines that follow.

use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::Position;
use serde::{Deserialize, Serialize};

use super::{Action, Analysis};
use crate::coach::{AnalysisRequest, Findings, Rated};
use crate::table::job::Work;
use crate::{Draft, Editor, Refusal};

const CODES: usize = 60;
const TOP: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Exploring {
    rules: Rules,
    rows: Vec<Clue>,
    editor: Editor,
    /// With every guess that was laid out in this position so far.
    findings: Option<Findings>,
}

impl Exploring {
    pub fn new(rules: Rules, rows: Vec<Clue>, laid_out: Option<Code>) -> Self {
        let mut editor = Editor::new(rules, Draft::default());
        if let Some(guess) = laid_out {
            editor.lay_out(guess);
        }
        Self { rules, rows, editor, findings: None }
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    /// The guess in the row, or why a full row is none.
    fn guess(&self) -> Option<Result<Code, Refusal>> {
        let legal = |guess| {
            self.rules.check_guess(&self.rows, guess)?;
            Ok(guess)
        };
        self.editor.is_full().then(|| self.editor.code().and_then(legal))
    }

    fn rated(&self) -> Option<&Rated> {
        let (findings, guess) = (self.findings.as_ref()?, self.guess()?.ok()?);
        findings.best.iter().chain(&findings.tried).find(|rated| rated.split.guess == guess)
    }

    pub fn work(&self) -> Option<Work> {
        let tried =
            Vec::from_iter(self.guess().and_then(Result::ok).filter(|_| self.rated().is_none()));
        let (codes, top) = if self.findings.is_none() { (CODES, TOP) } else { (0, 0) };
        let request = AnalysisRequest {
            rules: self.rules,
            rows: self.rows.clone(),
            codes,
            top,
            tried,
            names_best: true,
        };
        (top > 0 || !request.tried.is_empty()).then_some(Work::Analysis(request))
    }

    pub fn answered(&mut self, new: Findings) {
        match &mut self.findings {
            Some(findings) => findings.tried.extend(new.tried),
            None => self.findings = Some(new),
        }
    }

    pub fn update(&mut self, action: Action) -> Result<(), Refusal> {
        let rules = self.rules;
        match action {
            Action::Edit(edit) => {
                self.editor.apply(edit, self.rows.last().map(|row| row.guess()))?
            }
            Action::Guess(guess) => self.editor.lay_out(rules.code(guess.pegs())?),
            Action::Score(row) if row.is_win() => return Err(Refusal::LineEnds),
            Action::Score(row) => {
                rules.check_guess(&self.rows, row.guess())?;
                let rows = [&self.rows[..], &[row]].concat();
                if !Position::new(rules, &rows).is_ok_and(|position| position.count() > 0) {
                    return Err(Refusal::Impossible(rules, row));
                }
                self.turn_to(rows);
            }
            Action::Undo => {
                let last = self.rows.pop().ok_or(Refusal::NothingToUndo)?;
                self.turn_to(self.rows.clone());
                self.editor.lay_out(last.guess());
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The pencil marks stay, as they would on paper.
    fn turn_to(&mut self, rows: Vec<Clue>) {
        self.editor.start_row(Draft { marks: self.editor.draft().marks, ..Draft::default() });
        self.rows = rows;
        self.findings = None;
    }

    pub fn view(&self) -> Analysis<'_> {
        Analysis {
            editor: &self.editor,
            findings: self.findings.as_ref(),
            rated: self.rated(),
            illegal: self.guess().and_then(Result::err),
        }
    }
}
