//! The colors of pegs at each depth of color that terminals have.

use std::io::IsTerminal;

use anstream::{AutoStream, ColorChoice};
use mastermind_core::Keys;
use mastermind_text::face::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// The depth for stdout, by `--color`, `NO_COLOR`, `COLORTERM` and `TERM`.
    pub fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        if AutoStream::choice(&std::io::stdout()) == ColorChoice::Never {
            Self::None
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || (cfg!(windows) && std::io::stdout().is_terminal())
        {
            Self::True
        } else if variable("TERM").contains("256") || variable("TERM").contains("direct") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// One color, with its value at each color depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub rgb: (u8, u8, u8),
    pub indexed: u8,
    pub sixteen: u8,
}

pub const fn shade(rgb: u32, indexed: u8, sixteen: u8) -> Shade {
    Shade { rgb: ((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8), indexed, sixteen }
}

pub const BLACK: Shade = shade(0x101010, 16, 0);
pub const WHITE: Shade = shade(0xffffff, 231, 15);
pub const RED: Shade = shade(0xc81e1e, 160, 1);
pub const YELLOW: Shade = shade(Paint::Yellow.rgb(), 220, 11);
/// The sixteen colors include no orange, so it is mixed from a yellow `STIPPLE` and yellow ink on bright red.
pub const ORANGE: Shade = shade(Paint::Orange.rgb(), 208, 9);
pub const STIPPLE: char = '▒';

/// The color of a peg, and the color of the label on it.
pub fn peg(paint: Paint) -> (Shade, Shade) {
    let (indexed, sixteen, ink) = match paint {
        Paint::Orange => return (ORANGE, Shade { sixteen: YELLOW.sixteen, ..BLACK }),
        Paint::Yellow => return (YELLOW, BLACK),
        Paint::Blue => (26, 4, WHITE),
        Paint::Green => (28, 2, Shade { sixteen: BLACK.sixteen, ..WHITE }),
        Paint::Purple => (128, 5, WHITE),
        Paint::Red => (160, 1, WHITE),
        Paint::Cyan => (44, 14, BLACK),
        Paint::Tan => (180, 13, BLACK),
        Paint::Lime => (154, 10, BLACK),
        Paint::Silver => (251, 7, BLACK),
        Paint::White => (254, 15, BLACK),
        Paint::Black => (236, 0, WHITE),
        Paint::Brown => (94, 3, WHITE),
        Paint::Pink => (218, 13, BLACK),
        Paint::Gray => (243, 8, WHITE),
        Paint::Magenta => (163, 13, WHITE),
        Paint::Gold => (178, 3, BLACK),
        Paint::Navy => (18, 4, WHITE),
        Paint::Teal => (30, 6, WHITE),
        Paint::Maroon => (88, 1, WHITE),
        Paint::Olive => (100, 3, WHITE),
    };
    (shade(paint.rgb(), indexed, sixteen), ink)
}

/// The colors of the right-place and the wrong-place key peg.
pub fn keys(keys: Keys) -> (Shade, Shade) {
    match keys {
        Keys::RedWhite => (RED, WHITE),
        Keys::BlackRed => (BLACK, RED),
        _ => (BLACK, WHITE),
    }
}
