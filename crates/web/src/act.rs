//! The table's actions, in the page's terms: colors, places and rows count from 0.

use mastermind_core::{Clue, Code, Color, Rules};
use mastermind_play::{Action, Edit, KeyEdit, Refusal};

shared! {
    pub enum Act {
        Place(usize),
        /// A color and its place.
        Put(usize, usize),
        Paste(String),
        MoveTo(usize),
        Left,
        Right,
        Turn(isize),
        Backspace,
        Delete,
        Fill,
        CopyLastRow,
        Hold(Option<usize>),
        Cross(usize),
        AddRightPlace,
        AddWrongPlace,
        Count(u8),
        ClearKeys,
        SelectRow(usize),
        Submit,
        Guess(Vec<usize>),
        /// A guess and its two counts.
        Score(Vec<usize>, usize, usize),
        Hint,
        ToggleFacts,
        GiveUp,
        Undo,
        AskSecret,
        Next,
        Retry(usize),
        Analyze(usize),
        Cancel,
    }
}

fn color(index: usize) -> Result<Color, Refusal> {
    Color::from_index(index).ok_or(Refusal::NoSuchColor)
}

fn code(rules: Rules, pegs: Vec<usize>) -> Result<Code, Refusal> {
    Ok(rules.code(&pegs.into_iter().map(color).collect::<Result<Vec<_>, _>>()?)?)
}

impl Act {
    pub fn action(self, rules: Rules) -> Result<Action, Refusal> {
        let (edit, keys) = (Action::Edit, Action::Keys);
        Ok(match self {
            Self::Place(index) => edit(Edit::Place(color(index)?)),
            Self::Put(index, place) => edit(Edit::Put(color(index)?, place)),
            Self::Paste(text) => edit(Edit::Paste(text)),
            Self::MoveTo(place) => edit(Edit::MoveTo(place)),
            Self::Left => edit(Edit::Left),
            Self::Right => edit(Edit::Right),
            Self::Turn(step) => edit(Edit::Turn(step)),
            Self::Backspace => edit(Edit::Backspace),
            Self::Delete => edit(Edit::Delete),
            Self::Fill => edit(Edit::Fill),
            Self::CopyLastRow => edit(Edit::CopyLastRow),
            Self::Hold(place) => edit(Edit::Hold(place)),
            Self::Cross(index) => edit(Edit::Cross(color(index)?)),
            Self::AddRightPlace => keys(KeyEdit::AddRightPlace),
            Self::AddWrongPlace => keys(KeyEdit::AddWrongPlace),
            Self::Count(count) => keys(KeyEdit::Count(count)),
            Self::ClearKeys => keys(KeyEdit::Clear),
            Self::SelectRow(row) => keys(KeyEdit::Select(row)),
            Self::Submit => Action::Submit,
            Self::Guess(pegs) => Action::Guess(code(rules, pegs)?),
            Self::Score(pegs, black, white) => {
                Action::Score(Clue::new(code(rules, pegs)?, rules.feedback(black, white)?))
            }
            Self::Hint => Action::Hint,
            Self::ToggleFacts => Action::ToggleFacts,
            Self::GiveUp => Action::GiveUp,
            Self::Undo => Action::Undo,
            Self::AskSecret => Action::AskSecret,
            Self::Next => Action::Next,
            Self::Retry(row) => Action::Retry(row),
            Self::Analyze(row) => Action::Analyze(row),
            Self::Cancel => Action::Cancel,
        })
    }
}
