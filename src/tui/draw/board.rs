//! The board itself: the secret, the rows, and the key pegs beside them.

use mastermind_app::screen::{Board, DraftRow, Row, Shield};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::{Block, BorderType};

use super::pegs::{self, Peg, Size};
use super::{Canvas, Column, Tone, theme};
use crate::tui::input::Target;

/// The columns left of the pegs: an edge, a mark and the row's number.
const GUTTER: u16 = 6;
const NARROWEST_SIDE: u16 = 21;
/// Pegs are drawn larger only if the side column keeps at least this width.
const COMFORTABLE_SIDE: u16 = 27;
const WIDEST_SIDE: u16 = 56;
/// Pegs get the largest size at which this many rows are visible. Further rows may have to scroll.
const ROWS_TO_SHOW: usize = 10;

/// A board in its place on the screen.
struct Placed<'a> {
    board: &'a Board,
    layout: Layout,
    area: Rect,
}

struct Layout {
    size: Size,
    pegs: u16,
}

impl Layout {
    /// The key pegs per line, and the columns from one to the next. They stand in two lines if rows are
    /// tall, and close together if rows are narrow.
    fn key_grid(&self) -> (u16, u16) {
        match self.size {
            Size::Tiny if self.pegs > 4 => (self.pegs, 1),
            Size::Large => (self.pegs.div_ceil(2), 3),
            _ => (self.pegs, 2),
        }
    }

    fn tray_width(&self) -> u16 {
        let (per_line, pitch) = self.key_grid();
        (per_line - 1) * pitch + if pitch == 1 { 1 } else { 3 }
    }

    fn tray_offset(&self) -> u16 {
        GUTTER + self.pegs * self.size.pitch().0 + u16::from(self.size > Size::Tiny)
    }

    fn width(&self) -> u16 {
        self.tray_offset() + self.tray_width() + 3
    }

    /// The lines above the first row: an edge, the secret and a rule.
    fn head(&self) -> u16 {
        3 + 2 * self.size.reach()
    }

    fn height(&self, rows: usize) -> u16 {
        self.head() + (rows as u16 - 1) * self.size.pitch().1 + 2 * self.size.reach() + 2
    }
}

pub fn least_width(pegs: usize) -> u16 {
    (Layout { size: Size::Tiny, pegs: pegs as u16 }.width() + NARROWEST_SIDE)
        .max(super::chrome::LEAST_WIDTH)
}

/// The row that is being filled, scored or reviewed.
fn marked_row(board: &Board) -> Option<usize> {
    board.current.or(board.draft.as_ref().map(|_| board.rows.len()))
}

/// Draws the board as large as fits, and returns the column beside it. `scroll` is in rows.
pub fn draw(canvas: &mut Canvas<'_>, body: Rect, board: &Board, scroll: &mut isize) -> Column {
    let (pegs, rows) = (canvas.rules.pegs() as u16, board.capacity);
    let fits = |layout: &Layout| {
        layout.width() + 2 + COMFORTABLE_SIDE <= body.width
            && layout.height(rows.min(ROWS_TO_SHOW)) <= body.height
    };
    let larger = [Size::Large, Size::Medium, Size::Small].map(|size| Layout { size, pegs });
    let layout = larger.into_iter().find(fits).unwrap_or(Layout { size: Size::Tiny, pegs });
    let visible = (1..=rows).rev().find(|&count| layout.height(count) <= body.height).unwrap_or(1);
    let focus = marked_row(board).unwrap_or(board.rows.len());
    let usual_first = (focus + 1 + visible / 3).saturating_sub(visible).min(rows - visible);
    let first = usual_first.saturating_add_signed(*scroll).min(rows - visible);
    *scroll = first as isize - usual_first as isize;

    let spare = body.width.saturating_sub(layout.width());
    let gap = if spare > 40 { 3 } else { 1 + u16::from(spare > COMFORTABLE_SIDE) };
    let side_width = spare.saturating_sub(gap).min(WIDEST_SIDE);
    let whole = body.centered(
        Constraint::Length(layout.width() + gap + side_width),
        Constraint::Length(layout.height(visible).max(23)),
    );
    let area = Rect { width: layout.width(), height: layout.height(visible), ..whole };
    let (top, pitch) = (area.y + layout.head() + layout.size.reach(), layout.size.pitch().1);

    let placed = Placed { board, layout, area };
    placed.frame(canvas, first, rows - visible - first);
    for (slot, row) in (0..).zip(first..first + visible) {
        placed.row(canvas, row, top + slot * pitch);
    }
    Column(Rect::new(area.right() + gap, whole.y + 1, side_width, whole.height.saturating_sub(1)))
}

impl Placed<'_> {
    /// Draws the board's background, the secret, and the number of rows that are out of sight above and
    /// below.
    fn frame(&self, canvas: &mut Canvas<'_>, above: usize, below: usize) {
        let Self { board, ref layout, area } = *self;
        let theme = canvas.theme;
        let ink = theme.ink(theme::BOARD_INK);
        if theme.has_color() {
            canvas.paint(area, theme.ground(theme::BOARD));
        } else {
            canvas.render(Block::bordered().border_type(BorderType::Rounded), area);
        }
        let rule_y = area.y + layout.head() - 1;
        canvas.put(
            area.x + 2,
            rule_y,
            &"─".repeat(usize::from(area.width - 4)),
            theme.ink(theme::COVER),
        );
        for (hidden, y, arrow) in [(above, rule_y, '▲'), (below, area.bottom() - 1, '▼')] {
            if hidden > 0 {
                canvas.put(area.x + 2, y, &format!(" {arrow} {hidden} more "), ink);
            }
        }
        let y = area.y + 1 + layout.size.reach();
        match &board.shield {
            Shield::Absent => return,
            Shield::Undecided { said } => {
                canvas.put(area.x + GUTTER, y, said, ink);
                return;
            }
            Shield::Closed { .. } => self.pegs(canvas, y, |_| (Peg::Covered, None)),
            Shield::Open { code, .. } => {
                self.pegs(canvas, y, |place| (Peg::Color(code.colors[place]), None))
            }
            Shield::Typed(row) => self.draft(canvas, y, row, |_| Peg::Covered),
        }
        let label = if layout.tray_width() < 6 { "code" } else { "secret" };
        canvas.put(area.x + layout.tray_offset(), y, label, ink);
    }

    fn middle(&self, place: usize, y: u16) -> Position {
        let pitch = self.layout.size.pitch().0;
        Position::new(self.area.x + GUTTER + place as u16 * pitch + pitch / 2 - 1, y)
    }

    fn pegs(
        &self,
        canvas: &mut Canvas<'_>,
        y: u16,
        peg_at: impl Fn(usize) -> (Peg, Option<Target>),
    ) {
        for place in 0..self.layout.pegs.into() {
            let at = self.middle(place, y);
            let (peg, target) = peg_at(place);
            pegs::draw(canvas, self.layout.size, at, peg);
            if let Some(target) = target {
                canvas.target(self.layout.size.cell(at), target);
            }
        }
    }

    fn row(&self, canvas: &mut Canvas<'_>, index: usize, y: u16) {
        let (theme, area, reach) = (canvas.theme, self.area, self.layout.size.reach());
        let band = Rect::new(area.x + 1, y - reach, area.width - 2, 1 + 2 * reach);
        let is_marked = marked_row(self.board) == Some(index);
        if is_marked {
            canvas.paint(band, theme.ground(theme::CURRENT_ROW));
            canvas.put(
                area.x + 1,
                y,
                &format!("▸{:>2}", index + 1),
                theme.ink(theme::CURSOR).bold(),
            );
        } else if self.board.rows.get(index).is_some_and(|row| row.is_cited) {
            canvas.paint(band, theme.ground(theme::CITED_ROW));
            canvas.put(
                area.x + 1,
                y,
                &format!("›{:>2}", index + 1),
                theme.ink(theme::CITED).bold(),
            );
        } else {
            canvas.put(area.x + 2, y, &format!("{:>2}", index + 1), theme.ink(theme::BOARD_INK));
        }
        let played = self.board.rows.get(index);
        match (played, self.board.draft.as_ref().filter(|_| is_marked)) {
            (_, Some(draft)) => self.draft(canvas, y, draft, Peg::Color),
            (Some(row), None) => {
                if let Some(select) = &row.command {
                    canvas.target(band, Target::Button(select.clone()));
                }
                self.pegs(canvas, y, |place| {
                    let color = row.pegs.colors[place];
                    (Peg::Color(color), Some(Target::Peg(color, row.command.clone())))
                });
                for &place in &row.pegs.lit {
                    pegs::light(canvas, self.middle(place, y), true);
                }
                self.sign(canvas, y, row);
            }
            (None, None) => self.pegs(canvas, y, |_| (Peg::Hole, None)),
        }
        if played.is_some() || self.board.shield != Shield::Absent {
            self.keys(canvas, y, played);
        }
    }

    fn sign(&self, canvas: &mut Canvas<'_>, y: u16, row: &Row) {
        let (text, tone) = match &row.sign {
            _ if row.is_flagged => ("×", Tone::Bad),
            Some(sign) => (sign.text.as_deref().unwrap_or_default(), sign.tone),
            None => return,
        };
        let x = self.area.x + self.layout.tray_offset() + self.layout.tray_width();
        canvas.say(x, y, &format!("{text:>2}"), tone);
    }

    fn draft(&self, canvas: &mut Canvas<'_>, y: u16, draft: &DraftRow, peg: fn(usize) -> Peg) {
        self.pegs(canvas, y, |place| {
            (draft.holes[place].color.map_or(Peg::Hole, peg), Some(Target::Hole(place)))
        });
        for (place, hole) in draft.holes.iter().enumerate() {
            let at = self.middle(place, y);
            if let Some(color) = hole.color.filter(|_| hole.is_held) {
                let (_, ink) = crate::palette::peg(canvas.face(color).paint);
                canvas.put(at.x + 1, y, "*", canvas.theme.ink(ink).bold());
            }
            if hole.is_lit {
                pegs::light(canvas, at, true);
            }
            if place == draft.cursor {
                let cell = self.layout.size.cell(at);
                let style = canvas.theme.ink(theme::CURSOR).bold();
                canvas.put(cell.x - 1, y, "[", style);
                canvas.put(cell.right(), y, "]", style);
            }
        }
    }

    /// Draws the key pegs of a row, or only their holes if the row is not played.
    fn keys(&self, canvas: &mut Canvas<'_>, y: u16, row: Option<&Row>) {
        let (theme, layout) = (canvas.theme, &self.layout);
        let (per_line, pitch) = layout.key_grid();
        let lines = layout.pegs.div_ceil(per_line);
        let tray = Rect::new(
            self.area.x + layout.tray_offset(),
            y - (lines - 1),
            layout.tray_width(),
            2 * lines - 1,
        );
        if row.is_some() {
            canvas.paint(tray, theme.ground(theme::TRAY));
        }
        for key in 0..layout.pegs {
            let (shape, style) = match row {
                Some(row) => pegs::key_at(canvas, row, key.into()),
                None => ("·", theme.ink(theme::COVER)),
            };
            let x = tray.x + u16::from(pitch > 1) + key % per_line * pitch;
            canvas.put(x, tray.y + key / per_line * 2, shape, style);
        }
    }
}
