//! The ten peg colors, with their digits, initials and names.

use std::fmt;

const NAMES: [&str; 10] =
    ["Blue", "Green", "Orange", "Purple", "Red", "Yellow", "Cyan", "Tan", "Lime", "Silver"];

/// One of the ten peg colors. It displays as its name.
///
/// ```
/// use mastermind_core::Color;
///
/// let silver = Color::from_symbol('0').unwrap();
/// assert_eq!((silver.index(), silver.initial(), silver.name()), (9, 'S', "Silver"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub(crate) u8);

impl Color {
    /// The color at `index`, from 0 (Blue) to 9 (Silver).
    pub fn from_index(index: usize) -> Option<Self> {
        (index < NAMES.len()).then_some(Self(index as u8))
    }

    /// The color that a digit or an initial stands for, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        Self::all().find(|color| color.digit() == symbol || color.initial() == symbol)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("pink") { "purple" } else { name };
        Self::all().find(|color| color.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len() as u8).map(Self)
    }

    /// The index of this color in the palette, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The color's digit: `1` to `9`, and `0` for the tenth color.
    pub fn digit(self) -> char {
        char::from(b'0' + (self.0 + 1) % 10)
    }

    /// The capital first letter of the color's name. No two colors share an initial.
    pub fn initial(self) -> char {
        char::from(self.name().as_bytes()[0])
    }

    /// The capitalized English name.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
