//! The colors of pegs at each depth of color that terminals have.

use std::io::IsTerminal;

use anstream::{AutoStream, ColorChoice};
use mastermind_core::{Color, Keys};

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

/// One color, at each depth.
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
pub const YELLOW: Shade = shade(0xf7d838, 220, 11);
/// The sixteen colors hold no orange, so it is mixed: yellow `STIPPLE` and ink on bright red.
pub const ORANGE: Shade = shade(0xf58a1f, 208, 9);
pub const STIPPLE: char = '▒';

/// The color of a peg, and that of the digit on it.
pub fn peg(color: Color) -> (Shade, Shade) {
    [
        (shade(0x2f6fe4, 26, 4), WHITE),
        (shade(0x1f8f45, 28, 2), Shade { sixteen: BLACK.sixteen, ..WHITE }),
        (ORANGE, Shade { sixteen: YELLOW.sixteen, ..BLACK }),
        (shade(0x9b4fd6, 128, 5), WHITE),
        (shade(0xdc2f35, 160, 1), WHITE),
        (YELLOW, BLACK),
        (shade(0x3fd0e0, 44, 14), BLACK),
        (shade(0xd2b48c, 180, 13), BLACK),
        (shade(0xa6e835, 154, 10), BLACK),
        (shade(0xc4c8ce, 251, 7), BLACK),
    ][color.index()]
}

/// The colors of the right-place and the wrong-place key peg.
pub fn keys(keys: Keys) -> (Shade, Shade) {
    match keys {
        Keys::RedWhite => (RED, WHITE),
        Keys::BlackRed => (BLACK, RED),
        _ => (BLACK, WHITE),
    }
}
