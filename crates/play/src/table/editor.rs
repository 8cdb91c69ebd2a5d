//! Filling a row of pegs, for a guess or for a secret.

use mastermind_coach::marks::Marks;
use mastermind_core::{Code, Color, Rules};
use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::storage::Draft;

/// The number of changes to the pencil marks that can be undone.
const MOST_UNDONE: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// Places a peg at the cursor, and moves the cursor on.
    Place(Color),
    /// Places a peg in the given place.
    Put(Color, usize),
    /// Fills the row with a whole code, given as text.
    Paste(String),
    MoveTo(usize),
    Left,
    Right,
    /// Steps the peg at the cursor through the palette.
    Turn(isize),
    Backspace,
    Delete,
    /// Fills every empty place with the color last placed.
    Fill,
    CopyLastRow,
    /// Holds or frees the peg in the given place or, if none is given, the peg at or before the cursor.
    Hold(Option<usize>),
    /// Notes a color as ruled out, or brings it back.
    Cross(Color),
    /// Switches a color's pencil mark in the given place to its next state.
    Mark(Color, usize),
    /// Adds what a hint has told to the pencil marks.
    FillInMarks(Marks),
    UndoMark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    rules: Rules,
    draft: Draft,
    cursor: usize,
    /// Whether the row has had its answer, so that a new peg starts a new row.
    is_answered: bool,
    /// The pencil marks as they were before each change, the latest last.
    earlier_marks: Vec<Marks>,
}

impl Editor {
    /// Creates an editor with its cursor at the first empty place.
    pub(crate) fn new(rules: Rules, draft: Draft) -> Self {
        let empty = draft.pegs[..rules.pegs()].iter().position(Option::is_none);
        Self {
            rules,
            draft,
            cursor: empty.unwrap_or(rules.pegs()),
            is_answered: false,
            earlier_marks: Vec::new(),
        }
    }

    /// Goes on with another row. Changes to the pencil marks can still be taken back.
    pub(crate) fn start_row(&mut self, draft: Draft) {
        let earlier_marks = std::mem::take(&mut self.earlier_marks);
        *self = Self { earlier_marks, ..Self::new(self.rules, draft) };
    }

    pub fn can_undo_mark(&self) -> bool {
        !self.earlier_marks.is_empty()
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The place for the next peg; one past the last place when the row is full.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_full(&self) -> bool {
        self.draft.pegs[..self.rules.pegs()].iter().all(Option::is_some)
    }

    /// The code in the row, if it is complete and legal.
    pub(crate) fn code(&self) -> Result<Code, Refusal> {
        let colors: Vec<Color> = self.draft.pegs.iter().flatten().copied().collect();
        match self.rules.pegs() - colors.len() {
            0 => Ok(self.rules.code(&colors)?),
            missing => Err(Refusal::RowShort(missing)),
        }
    }

    /// Puts `code` in the row, to be typed over.
    pub(crate) fn lay_out(&mut self, code: Code) {
        self.set(code);
        self.mark_answered();
    }

    /// Leaves the row in sight until the player types over it.
    pub(crate) fn mark_answered(&mut self) {
        self.is_answered = true;
    }

    pub fn apply(&mut self, edit: Edit, last_row: Option<Code>) -> Result<(), Refusal> {
        let (rules, last) = (self.rules, self.rules.pegs() - 1);
        match edit {
            Edit::Place(color)
            | Edit::Put(color, _)
            | Edit::Cross(color)
            | Edit::Mark(color, _)
                if color.index() >= rules.colors() =>
            {
                return Err(Refusal::NoSuchColor);
            }
            // Notes beside the row leave a wrong answer as it stands.
            Edit::Cross(color) => return self.mark(|marks| marks.crossed[color.index()] ^= true),
            Edit::Mark(color, place) => {
                return self.mark(|marks| marks.turn(place.min(last), color, rules.pegs()));
            }
            Edit::FillInMarks(told) => return self.mark(|marks| marks.fill_in(&told, rules)),
            Edit::UndoMark => {
                self.draft.marks = self.earlier_marks.pop().ok_or(Refusal::NoMarkToUndo)?;
                return Ok(());
            }
            Edit::Hold(place) => return self.hold(place),
            Edit::Place(color) => {
                if let Some(code) = self.code().ok().filter(|_| self.is_answered) {
                    self.start_row(self.draft.after(code));
                }
                self.place(color)?;
            }
            Edit::Put(color, place) => {
                self.cursor = place.min(last);
                self.place(color)?;
            }
            Edit::Paste(text) => self.set(rules.parse_code(&text)?),
            Edit::CopyLastRow => self.set(last_row.ok_or(Refusal::NothingToCopy)?),
            Edit::MoveTo(place) => self.cursor = place.min(last),
            Edit::Left => self.cursor = self.cursor.saturating_sub(1),
            Edit::Right => self.cursor = (self.cursor + 1).min(last.max(self.cursor)),
            Edit::Turn(step) => self.turn(step),
            Edit::Backspace => self.backspace(),
            Edit::Delete => self.clear(),
            Edit::Fill => self.fill(),
        }
        self.is_answered = false;
        Ok(())
    }

    fn mark(&mut self, change: impl FnOnce(&mut Marks)) -> Result<(), Refusal> {
        let before = self.draft.marks;
        change(&mut self.draft.marks);
        if self.draft.marks != before {
            self.earlier_marks.push(before);
            self.earlier_marks.drain(..self.earlier_marks.len().saturating_sub(MOST_UNDONE));
        }
        Ok(())
    }

    /// Places a peg at the cursor. After typing over a peg, the cursor moves to the next place that is
    /// not held. After filling a hole, it moves to the next hole.
    fn place(&mut self, color: Color) -> Result<(), Refusal> {
        let pegs = self.rules.pegs();
        let place = self.draft.pegs[..pegs].get_mut(self.cursor).ok_or(Refusal::RowFull)?;
        let types_over = place.replace(color).is_some();
        let next_place = (self.cursor + 1..pegs).find(|&place| !self.is_held(place));
        let next_hole =
            (self.cursor..pegs).chain(0..self.cursor).find(|&place| !self.has_peg(place));
        self.cursor = next_place.filter(|_| types_over).or(next_hole).unwrap_or(pegs);
        Ok(())
    }

    fn is_held(&self, place: usize) -> bool {
        self.draft.held[place] && self.has_peg(place)
    }

    fn set(&mut self, code: Code) {
        for (peg, &color) in self.draft.pegs.iter_mut().zip(code.pegs()) {
            *peg = Some(color);
        }
        self.cursor = code.pegs().len();
    }

    fn has_peg(&self, place: usize) -> bool {
        self.draft.pegs.get(place).is_some_and(Option::is_some)
    }

    fn backspace(&mut self) {
        if !self.has_peg(self.cursor) {
            let mut earlier = (self.cursor..self.rules.pegs()).chain(0..self.cursor).rev();
            let loose = earlier.find(|&place| self.has_peg(place) && !self.is_held(place));
            self.cursor = loose.unwrap_or(self.cursor.saturating_sub(1));
        }
        self.clear();
    }

    fn clear(&mut self) {
        self.cursor = self.cursor.min(self.rules.pegs() - 1);
        (self.draft.pegs[self.cursor], self.draft.held[self.cursor]) = (None, false);
    }

    fn turn(&mut self, step: isize) {
        self.cursor = self.cursor.min(self.rules.pegs() - 1);
        let (peg, colors) = (&mut self.draft.pegs[self.cursor], self.rules.colors());
        let step = step.rem_euclid(colors as isize) as usize;
        *peg = Color::from_index(peg.map_or(0, |color| (color.index() + step) % colors));
    }

    fn fill(&mut self) {
        let pegs = &mut self.draft.pegs[..self.rules.pegs()];
        let (before, after) = pegs.split_at(self.cursor);
        if let Some(color) = before.iter().rev().chain(after).find_map(|peg| *peg) {
            for peg in pegs.iter_mut() {
                *peg = peg.or(Some(color));
            }
            self.cursor = pegs.len();
        }
    }

    fn hold(&mut self, place: Option<usize>) -> Result<(), Refusal> {
        let in_hand = self.cursor.saturating_sub(usize::from(!self.has_peg(self.cursor)));
        let place = Some(place.unwrap_or(in_hand)).filter(|&place| self.has_peg(place));
        self.draft.held[place.ok_or(Refusal::NothingToHold)?] ^= true;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Digits place pegs, `<` erases, and a letter from `a` on moves to that place.
    fn row_after(keys: &str) -> String {
        let mut editor = Editor::new(Rules::default(), Draft::default());
        for key in keys.chars() {
            let edit = match key {
                '<' => Edit::Backspace,
                'a'..='d' => Edit::MoveTo(key as usize - 'a' as usize),
                digit => Edit::Place(Color::from_symbol(digit).unwrap()),
            };
            editor.apply(edit, None).unwrap();
        }
        editor.draft.pegs[..4].iter().map(|peg| peg.map_or('.', Color::digit)).collect()
    }

    #[test]
    fn typing_goes_on_to_the_next_hole_and_wraps_round() {
        assert_eq!(row_after("b1234"), "4123");
        assert_eq!(row_after("c5a123"), "1253");
        assert_eq!(row_after("b123<"), ".12.");
    }

    #[test]
    fn typing_over_pegs_replaces_one_after_the_other() {
        assert_eq!(row_after("12a3456"), "3456");
        assert_eq!(row_after("1234b55"), "1554");
    }
}
