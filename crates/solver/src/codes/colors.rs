use crate::codes::packed_code::PackedCode;

/// A set of colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colors(pub u16);

impl Colors {
    /// The colors that stand in any of `codes`.
    pub fn used_by(codes: impl Iterator<Item = PackedCode>) -> Self {
        let merged =
            PackedCode { pegs: 0, counts: codes.fold(0, |counts, code| counts | code.counts) };
        Self((0..10).map(|color| u16::from(merged.count(color) > 0) << color).sum())
    }

    #[inline]
    pub fn has(self, color: usize) -> bool {
        self.0 >> color & 1 == 1
    }
}
