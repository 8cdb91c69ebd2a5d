//! Filling a row of pegs, for a guess or for a secret.

use mastermind_core::{Code, CodeError, Color, Rules};

use super::input::{Input, Key, Target};
use crate::play::words;
use crate::store::Draft;

/// Why a row cannot be taken.
#[derive(Debug)]
pub enum Refusal {
    Code(CodeError),
    Other(String),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Editor {
    /// The place for the next peg; one past the last place when the row is full.
    pub cursor: usize,
}

impl Editor {
    /// An editor at the first empty place.
    pub fn over(draft: &Draft, rules: Rules) -> Self {
        Self {
            cursor: draft.pegs[..rules.pegs()]
                .iter()
                .position(Option::is_none)
                .unwrap_or(rules.pegs()),
        }
    }

    /// Applies `input` if it is an edit, and ignores it otherwise.
    pub fn apply(&mut self, input: &Input, draft: &mut Draft, rules: Rules) -> Result<(), Refusal> {
        let last = rules.pegs() - 1;
        match *input {
            Input::Key(Key::Char('f')) => self.fill(draft, rules),
            Input::Key(Key::Char(symbol)) => {
                if let Some(color) = Color::from_symbol(symbol) {
                    return self.place(color, draft, rules);
                }
            }
            Input::Click(Target::Color(color)) => return self.place(color, draft, rules),
            Input::Drop(color, place) => {
                self.cursor = place.min(last);
                return self.place(color, draft, rules);
            }
            Input::Paste(ref text) => {
                self.set(rules.parse_code(text).map_err(Refusal::Code)?, draft)
            }
            Input::Click(Target::Hole(place)) => self.cursor = place.min(last),
            Input::Key(Key::Left) => self.cursor = self.cursor.saturating_sub(1),
            Input::Key(Key::Right) => self.cursor = (self.cursor + 1).min(last.max(self.cursor)),
            Input::Key(Key::Home) => self.cursor = 0,
            Input::Key(Key::End) => self.cursor = last,
            Input::Key(Key::Up) => self.turn(rules.colors() - 1, draft, rules),
            Input::Key(Key::Down) => self.turn(1, draft, rules),
            Input::Key(Key::Backspace) => {
                if draft.pegs.get(self.cursor).is_none_or(Option::is_none) {
                    self.cursor = (0..self.cursor)
                        .rev()
                        .find(|&place| !draft.held[place])
                        .unwrap_or(self.cursor.saturating_sub(1));
                }
                self.clear(draft, rules);
            }
            Input::Key(Key::Delete) => self.clear(draft, rules),
            _ => {}
        }
        Ok(())
    }

    fn place(&mut self, color: Color, draft: &mut Draft, rules: Rules) -> Result<(), Refusal> {
        if color.index() >= rules.colors() {
            return Err(Refusal::Other("That color is not in this game.".into()));
        }
        if self.cursor >= rules.pegs() {
            return Err(Refusal::Other(
                "The row is full. Enter submits it; Backspace takes a peg back.".into(),
            ));
        }
        draft.pegs[self.cursor] = Some(color);
        let is_free = |place: &usize| !draft.held[*place] || draft.pegs[*place].is_none();
        self.cursor = (self.cursor + 1..rules.pegs()).find(is_free).unwrap_or(rules.pegs());
        Ok(())
    }

    fn clear(&mut self, draft: &mut Draft, rules: Rules) {
        self.cursor = self.cursor.min(rules.pegs() - 1);
        (draft.pegs[self.cursor], draft.held[self.cursor]) = (None, false);
    }

    /// Steps the peg at the cursor through the palette.
    fn turn(&mut self, step: usize, draft: &mut Draft, rules: Rules) {
        self.cursor = self.cursor.min(rules.pegs() - 1);
        let peg = &mut draft.pegs[self.cursor];
        *peg = Color::from_index(peg.map_or(0, |color| (color.index() + step) % rules.colors()));
    }

    /// Puts the color last placed into every empty place.
    fn fill(&mut self, draft: &mut Draft, rules: Rules) {
        let pegs = &mut draft.pegs[..rules.pegs()];
        let (before, after) = pegs.split_at(self.cursor.min(rules.pegs()));
        if let Some(color) = before.iter().rev().chain(after).find_map(|peg| *peg) {
            pegs.iter_mut().for_each(|peg| *peg = peg.or(Some(color)));
            self.cursor = rules.pegs();
        }
    }

    pub fn set(&mut self, code: Code, draft: &mut Draft) {
        draft.pegs.iter_mut().zip(code.pegs()).for_each(|(peg, &color)| *peg = Some(color));
        self.cursor = code.pegs().len();
    }

    /// The place of the peg that the player means: the one at the cursor, or else the one before.
    pub fn peg_in_hand(self, draft: &Draft) -> usize {
        if draft.pegs.get(self.cursor).is_some_and(Option::is_some) {
            self.cursor
        } else {
            self.cursor.saturating_sub(1)
        }
    }
}

/// The code in `draft`, if it is complete and legal.
pub fn code(draft: &Draft, rules: Rules) -> Result<Code, Refusal> {
    let colors: Vec<Color> = draft.pegs[..rules.pegs()].iter().flatten().copied().collect();
    match rules.pegs() - colors.len() {
        0 => rules.code(&colors).map_err(Refusal::Code),
        missing => {
            Err(Refusal::Other(format!("The row still needs {}.", words::count(missing, "peg"))))
        }
    }
}
