use crate::word::{Board, Colors, Word};

/// The colors that guesses need: the live ones, and as few dead ones as stand for all. They are
/// renumbered from 0 in order, so that one pool serves every palette of its size.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub size: usize,
    colors: [u8; 10],
    places: [u8; 10],
}

impl Palette {
    pub fn new(board: &Board, live: Colors) -> Self {
        let mut palette = Self { size: 0, colors: [0; 10], places: [0; 10] };
        let mut blanks = if board.rules.repeats() { 1 } else { board.pegs };
        for color in 0..board.rules.colors() {
            if live.has(color) || blanks > 0 {
                blanks -= usize::from(!live.has(color));
                palette.colors[palette.size] = color as u8;
                palette.places[color] = palette.size as u8;
                palette.size += 1;
            }
        }
        palette
    }

    /// Whether renumbering changes nothing.
    fn is_prefix(&self) -> bool {
        usize::from(self.colors[self.size - 1]) == self.size - 1
    }

    #[inline]
    fn renumber(&self, table: &[u8; 10], word: Word, pegs: usize) -> Word {
        if self.is_prefix() {
            return word;
        }
        Word::from_colors(word.colors(pegs).map(|color| table[color].into()))
    }

    pub fn narrow(&self, word: Word, pegs: usize) -> Word {
        self.renumber(&self.places, word, pegs)
    }

    pub fn widen(&self, word: Word, pegs: usize) -> Word {
        self.renumber(&self.colors, word, pegs)
    }
}
