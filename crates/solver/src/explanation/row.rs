//! A row, and the bounds that the facts so far put on its key pegs.

use std::collections::HashSet;

use mastermind_core::{Clue, Color};

use super::knowledge::{Knowledge, Places, size};

#[derive(Debug)]
pub(super) struct Row {
    /// The row's number in the game, counted from 1.
    pub number: usize,
    pub clue: Clue,
    pub black: usize,
    pub white: usize,
    places: [Places; 10],
    counts: [u8; 10],
}

impl Row {
    /// A row that was played again proves nothing more, so only the first is kept.
    pub fn distinct(clues: &[Clue]) -> Vec<Self> {
        let mut seen = HashSet::new();
        let firsts = clues.iter().zip(1..).filter(|(clue, _)| seen.insert(**clue));
        firsts.map(|(&clue, number)| Self::new(clue, number)).collect()
    }

    fn new(clue: Clue, number: usize) -> Self {
        let mut places = [0; 10];
        for (place, color) in clue.guess().pegs().iter().enumerate() {
            places[color.index()] |= 1 << place;
        }
        let (black, white) = (clue.feedback().black(), clue.feedback().white());
        Self { number, clue, black, white, places, counts: places.map(|at| size(at) as u8) }
    }

    pub fn keys(&self) -> usize {
        self.black + self.white
    }

    pub fn places(&self, color: Color) -> Places {
        self.places[color.index()]
    }

    pub fn count(&self, color: Color) -> usize {
        self.counts[color.index()].into()
    }

    pub fn sure_keys(&self, known: &Knowledge, color: Color) -> usize {
        self.count(color).min(known.least(color))
    }

    pub fn possible_keys(&self, known: &Knowledge, color: Color) -> usize {
        self.count(color).min(known.most(color))
    }

    pub fn sure_blacks(&self, known: &Knowledge, color: Color) -> Places {
        self.places(color) & known.placed(color)
    }

    pub fn possible_blacks(&self, known: &Knowledge, color: Color) -> Places {
        self.places(color) & known.open(color)
    }

    pub fn sure_whites(&self, known: &Knowledge, color: Color) -> usize {
        self.sure_keys(known, color).saturating_sub(size(self.possible_blacks(known, color)))
    }

    pub fn possible_whites(&self, known: &Knowledge, color: Color) -> usize {
        let in_place = size(self.sure_blacks(known, color));
        let elsewhere = size(known.open(color) & !self.places(color));
        self.possible_keys(known, color).saturating_sub(in_place).min(elsewhere)
    }

    pub fn surely_lacks(&self, known: &Knowledge, color: Color) -> usize {
        known.least(color).saturating_sub(self.count(color))
    }

    pub fn possibly_lacks(&self, known: &Knowledge, color: Color) -> usize {
        known.most(color).saturating_sub(self.count(color))
    }
}
