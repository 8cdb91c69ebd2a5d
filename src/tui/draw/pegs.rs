//! Pegs, at four sizes. Every peg carries its label, and key pegs differ in shape.

use mastermind_app::screen::{Pegs, Picture, Row, Swatch};
use mastermind_text::face::{Face, Paint};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{Canvas, Column, Tone, theme};
use crate::palette::{self, Depth, Shade};
use crate::tui::input::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Tiny,
    Small,
    Medium,
    Large,
}

impl Size {
    /// The distance from one peg to the next, in columns and lines.
    pub fn pitch(self) -> (u16, u16) {
        match self {
            Self::Tiny => (4, 1),
            Self::Small => (6, 2),
            Self::Medium => (8, 3),
            Self::Large => (10, 4),
        }
    }

    /// The lines that a peg reaches above and below its middle.
    pub fn reach(self) -> u16 {
        u16::from(self >= Self::Medium)
    }

    /// The lines of a peg's shape. Each full block in them is drawn as a colored space, which leaves no
    /// seams.
    fn shape(self, canvas: &Canvas<'_>) -> &'static [&'static str] {
        match (self, canvas.theme.has_blocks(), canvas.theme.has_color()) {
            (Self::Tiny, _, true) => &["███"],
            (Self::Medium, true, _) => &["▗▄▄▄▖", "█████", "▝▀▀▀▘"],
            (Self::Large, true, _) => &["▄█████▄", "███████", "▀█████▀"],
            (Self::Small | Self::Medium, _, true) => &["█████"],
            (Self::Large, _, true) => &[" █████ ", "███████", " █████ "],
            (Self::Tiny, ..) => &["( )"],
            (Self::Small, ..) => &["(   )"],
            (Self::Medium | Self::Large, ..) => &["╭───╮", "│   │", "╰───╯"],
        }
    }

    /// The cells that belong to the peg whose middle is `at`.
    pub fn cell(self, at: Position) -> Rect {
        let (width, _) = self.pitch();
        Rect::new(
            at.x.saturating_sub(width / 2 - 1),
            at.y.saturating_sub(self.reach()),
            width - 1,
            1 + 2 * self.reach(),
        )
    }
}

/// What stands in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    Color(usize),
    /// A peg whose color must not be seen.
    Covered,
    Hole,
}

pub fn draw(canvas: &mut Canvas<'_>, size: Size, at: Position, peg: Peg) {
    match peg {
        Peg::Color(color) => {
            let Face { paint, label, .. } = canvas.face(color).clone();
            labeled(canvas, size, at, paint, &label);
        }
        Peg::Covered => body(canvas, size, at, (theme::COVER, palette::WHITE), "?"),
        Peg::Hole
            if matches!(canvas.theme.depth, Depth::Indexed | Depth::True)
                && !canvas.theme.ascii =>
        {
            canvas.put(at.x, at.y, "●", canvas.theme.ink(theme::HOLE));
        }
        Peg::Hole => {
            canvas.put(at.x, at.y, "·", canvas.theme.ink(theme::BOARD_INK));
        }
    }
}

fn body(
    canvas: &mut Canvas<'_>,
    size: Size,
    at: Position,
    (ground, ink): (Shade, Shade),
    label: &str,
) {
    let (theme, shape) = (canvas.theme, size.shape(canvas));
    for (y, line) in (at.y.saturating_sub(shape.len() as u16 / 2)..).zip(shape) {
        for (x, part) in (at.x.saturating_sub(super::width(line) / 2)..).zip(line.chars()) {
            match part {
                ' ' => continue,
                '█' => canvas.put(x, y, " ", theme.ground(ground)),
                _ => canvas.put(x, y, &part.to_string(), theme.ink(ground)),
            };
        }
    }
    // With sixteen colors the label is not bold, because many terminals draw bold black as gray.
    let style = if theme.depth == Depth::Sixteen { theme.ink(ink) } else { theme.ink(ink).bold() };
    canvas.put(at.x, at.y, label, style);
}

/// Draws the peg under the mouse during a drag.
pub fn carried(canvas: &mut Canvas<'_>, color: usize, at: Position) {
    draw(canvas, Size::Tiny, Position { x: at.x.max(1), ..at }, Peg::Color(color));
}

/// Draws a peg that is no wider than its label, and returns the column after it.
pub fn compact(canvas: &mut Canvas<'_>, x: u16, y: u16, color: usize) -> u16 {
    let Face { paint, label, .. } = canvas.face(color).clone();
    let (ground, ink) = palette::peg(paint);
    canvas.put(x, y, &label, canvas.theme.ground(ground).patch(canvas.theme.ink(ink)))
}

/// Draws a code on a line of its own, after `label`.
pub fn inline(canvas: &mut Canvas<'_>, column: &mut Column, label: &str, code: &Pegs) {
    let Some(line) = column.take(1) else { return };
    let mut x = canvas.say(line.x, line.y, label, Tone::Quiet) + 1;
    let is_roomy = x + 4 * code.colors.len() as u16 <= line.right() + 1;
    for (place, &color) in code.colors.iter().enumerate() {
        let at = Position::new(x + u16::from(is_roomy), line.y);
        if is_roomy {
            draw(canvas, Size::Tiny, at, Peg::Color(color));
            x += 4;
        } else {
            x = compact(canvas, x, line.y, color);
        }
        if code.lit.contains(&place) {
            light(canvas, at, is_roomy);
        }
    }
}

/// Highlights the peg at `at` in a way that also works without colors.
pub fn light(canvas: &mut Canvas<'_>, at: Position, has_room: bool) {
    canvas.paint(Rect::new(at.x, at.y, 1, 1), Style::new().underlined());
    if has_room {
        canvas.paint_like(at, Position { x: at.x.saturating_sub(1), ..at }, "›");
    }
}

/// The fewest columns in which `inline` can draw a code.
pub fn compact_width(canvas: &Canvas<'_>, code: &Pegs) -> u16 {
    code.colors.iter().map(|&color| super::width(&canvas.face(color).label)).sum()
}

/// Draws as many of `codes` as fit, and says how many of the `total` that leaves out.
pub fn grid(canvas: &mut Canvas<'_>, column: &mut Column, codes: &[Pegs], total: u64) {
    let pitch = codes.iter().map(|code| compact_width(canvas, code)).max().unwrap_or(0) + 2;
    let per_line = usize::from(((column.0.width + 1) / pitch).max(1));
    let is_whole = total <= codes.len().min(per_line * usize::from(column.0.height)) as u64;
    let lines = column.0.height.saturating_sub(u16::from(!is_whole));
    let shown = &codes[..codes.len().min(per_line * usize::from(lines))];
    for codes in shown.chunks(per_line) {
        let Some(line) = column.take(1) else { return };
        for (x, code) in (line.x..).step_by(pitch.into()).zip(codes) {
            inline(canvas, &mut Column(Rect { x, width: pitch - 1, ..line }), "", code);
        }
    }
    if !is_whole {
        let rest = total.saturating_sub(shown.len() as u64);
        column.text(canvas, &format!(" and {rest} more"), Tone::Quiet);
    }
}

/// The right-place and the wrong-place key peg, on their tray.
pub fn key_pegs(canvas: &Canvas<'_>) -> [(&'static str, Style); 2] {
    let (right, wrong) = palette::keys(canvas.rules.keys());
    [("●", on_tray(canvas, right)), ("○", on_tray(canvas, wrong).bold())]
}

/// The key peg or the empty hole in place `place` of the tray of `row`.
pub fn key_at(canvas: &Canvas<'_>, row: &Row, place: usize) -> (&'static str, Style) {
    if place < row.black + row.white {
        key_pegs(canvas)[usize::from(place >= row.black)]
    } else {
        ("·", on_tray(canvas, theme::TRAY_HOLE))
    }
}

fn on_tray(canvas: &Canvas<'_>, ink: Shade) -> Style {
    canvas.theme.ground(theme::TRAY).patch(canvas.theme.ink(ink))
}

/// Draws the colors to choose from, each with its word or its second key below it.
pub fn palette(canvas: &mut Canvas<'_>, column: &mut Column, swatches: &[Swatch]) {
    let (all, half) = (swatches.len(), swatches.len().div_ceil(2));
    let fits = |(size, count): &(Size, usize)| size.pitch().0 * *count as u16 <= column.0.width + 1;
    let layouts = [(Size::Small, all), (Size::Tiny, all), (Size::Small, half)];
    let (size, per_line) = layouts.into_iter().find(fits).unwrap_or((Size::Tiny, half));
    let pitch = size.pitch().0;
    let Some(area) = column.take(2 * all.div_ceil(per_line) as u16) else { return };
    for (color, swatch) in swatches.iter().enumerate() {
        let x = area.x + pitch / 2 - 1 + pitch * (color % per_line) as u16;
        let at = Position::new(x, area.y + 2 * (color / per_line) as u16);
        canvas.target(Rect { height: 2, ..size.cell(at) }, Target::Color(color));
        if swatch.is_crossed_out {
            canvas.say(x - 1, at.y, &format!("×{}×", canvas.face(color).label), Tone::Quiet);
            canvas.say(x - 1, at.y + 1, "out", Tone::Bad);
        } else {
            draw(canvas, size, at, Peg::Color(color));
            let word = swatch.word.as_ref().filter(|word| super::width(word) < pitch);
            let caption = word.unwrap_or(&swatch.key);
            canvas.say(x - super::width(caption) / 2, at.y + 1, caption, Tone::Quiet);
        }
    }
}

/// Draws a peg with any label on it.
pub fn labeled(canvas: &mut Canvas<'_>, size: Size, at: Position, paint: Paint, label: &str) {
    let (ground, ink) = palette::peg(paint);
    body(canvas, size, at, (ground, ink), label);
    // A black peg gets an outline, because the board is nearly as dark.
    if paint == Paint::Black && canvas.theme.has_color() {
        let reach = if size == Size::Tiny { 1 } else { 2 };
        canvas.put(at.x.saturating_sub(reach), at.y, "(", canvas.theme.ink(ink));
        canvas.put(at.x + reach.max(super::width(label)), at.y, ")", canvas.theme.ink(ink));
    }
}

/// Draws the last row of `picture`, as far as `line` has room.
pub fn picture(canvas: &mut Canvas<'_>, line: Rect, picture: &Picture) {
    let faces = super::canvas::faces_under(picture.rules, canvas.theme);
    let colors = picture.rows.last().map_or(&[][..], |row| &row.pegs.colors);
    for (x, &color) in (line.x + 1..line.right().saturating_sub(2)).step_by(4).zip(colors) {
        labeled(
            canvas,
            Size::Tiny,
            Position::new(x, line.y),
            faces[color].paint,
            &faces[color].label,
        );
    }
}
