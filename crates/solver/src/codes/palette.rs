use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;

/// The colors that guesses need: the live ones, which some candidate holds, and just enough dead
/// ones to stand for all dead colors. The colors are renumbered from 0 in order, so that one pool
/// of guesses serves every palette of the same size.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub size: usize,
    colors: [u8; 10],
    places: [u8; 10],
}

impl Palette {
    pub fn new(scorer: &Scorer, live: Colors) -> Self {
        let mut palette = Self { size: 0, colors: [0; 10], places: [0; 10] };
        let mut blanks = if scorer.rules.repeats() { 1 } else { scorer.pegs };
        for color in 0..scorer.rules.colors() {
            if live.has(color) || blanks > 0 {
                blanks -= usize::from(!live.has(color));
                palette.colors[palette.size] = color as u8;
                palette.places[color] = palette.size as u8;
                palette.size += 1;
            }
        }
        palette
    }

    pub fn colors(&self) -> Colors {
        Colors(self.colors[..self.size].iter().map(|color| 1 << color).sum())
    }

    /// Whether renumbering changes nothing.
    fn is_prefix(&self) -> bool {
        usize::from(self.colors[self.size - 1]) == self.size - 1
    }

    #[inline]
    fn renumber(&self, table: &[u8; 10], code: PackedCode, pegs: usize) -> PackedCode {
        if self.is_prefix() {
            return code;
        }
        PackedCode::from_colors(code.colors(pegs).map(|color| table[color].into()))
    }

    pub fn narrow(&self, code: PackedCode, pegs: usize) -> PackedCode {
        self.renumber(&self.places, code, pegs)
    }

    pub fn widen(&self, code: PackedCode, pegs: usize) -> PackedCode {
        self.renumber(&self.colors, code, pegs)
    }
}
