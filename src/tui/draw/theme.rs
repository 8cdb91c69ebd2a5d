//! Colors for the full-screen board. The board brings its own background; everything else stands
//! on the terminal's, in middle tones that read on light and on dark.

use mastermind_app::screen::Tone;
use ratatui::style::{Color, Modifier, Style};

use crate::palette::{self, Depth, Shade, shade};

pub const BOARD: Shade = shade(0x262b36, 235, 0);
pub const CURRENT_ROW: Shade = shade(0x3a4356, 238, 0);
pub const CITED_ROW: Shade = shade(0x4d4526, 58, 0);
pub const CITED: Shade = shade(0xf0c869, 221, 11);
pub const HOLE: Shade = shade(0x0e1015, 232, 8);
pub const BOARD_INK: Shade = shade(0x8b94a7, 245, 7);
pub const COVER: Shade = shade(0x59637a, 60, 8);
/// A middle gray, on which black, white and red key pegs all show.
pub const TRAY: Shade = shade(0x9097a5, 246, 8);
pub const TRAY_HOLE: Shade = shade(0x646b79, 242, 7);
pub const CURSOR: Shade = shade(0xffffff, 231, 15);

/// `LIGHT` is the background and `DARK` the ink of the light theme. The dark theme swaps them.
pub const LIGHT: Shade = shade(0xf6f0e6, 255, 15);
pub const DARK: Shade = shade(0x191512, 233, 0);

const ACCENT: Shade = shade(0x3684e0, 32, 12);

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub depth: Depth,
    pub ascii: bool,
}

impl Theme {
    pub fn has_color(self) -> bool {
        self.depth != Depth::None
    }

    /// Whether shapes can be made of colored block characters.
    pub fn has_blocks(self) -> bool {
        self.has_color() && !self.ascii
    }

    pub fn color(self, shade: Shade) -> Color {
        use Color::*;
        const NAMED: [Color; 16] = [
            Black,
            Red,
            Green,
            Yellow,
            Blue,
            Magenta,
            Cyan,
            Gray,
            DarkGray,
            LightRed,
            LightGreen,
            LightYellow,
            LightBlue,
            LightMagenta,
            LightCyan,
            White,
        ];
        match self.depth {
            Depth::None => Reset,
            Depth::Sixteen => NAMED[usize::from(shade.sixteen)],
            Depth::Indexed => Indexed(shade.indexed),
            Depth::True => Rgb(shade.rgb.0, shade.rgb.1, shade.rgb.2),
        }
    }

    pub fn ink(self, shade: Shade) -> Style {
        Style::new().fg(self.color(shade))
    }

    pub fn ground(self, shade: Shade) -> Style {
        Style::new().bg(self.color(shade))
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            // None of the sixteen colors looks quiet on every background.
            Tone::Quiet if matches!(self.depth, Depth::None | Depth::Sixteen) => Style::new(),
            Tone::Quiet => self.ink(shade(0x7c8594, 244, 8)),
            Tone::Accent => self.ink(ACCENT).bold(),
            // The green and the yellow of the sixteen colors cannot be read on white.
            Tone::Good if self.depth == Depth::Sixteen => self.tone(Tone::Accent),
            Tone::Good => self.ink(shade(0x229a52, 29, 2)).bold(),
            Tone::Warning => self.ink(shade(0xc47a0a, 172, 5)).bold(),
            Tone::Bad => self.ink(shade(0xe5484d, 167, 1)).bold(),
        }
    }

    /// The style of a button that is ready, or of the selected line of a list.
    pub fn selected(self) -> Style {
        match self.depth {
            Depth::None => Style::new().add_modifier(Modifier::REVERSED),
            _ => self.ground(shade(0x2b6fc4, 25, 4)).patch(self.ink(palette::WHITE)).bold(),
        }
    }
}
