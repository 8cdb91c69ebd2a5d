//! The board itself: the secret, the rows, and the key pegs beside them.

use mastermind_core::{Clue, Code, Rules};
use mastermind_play::{Editor, SecretRow, report};
use mastermind_solver::Verdict;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::{Block, BorderType};

use super::pegs::{self, Peg, Size};
use super::theme::{self, Tone};
use super::{Canvas, Column};
use crate::tui::input::Target;

/// The columns left of the pegs: an edge, a mark and the row's number.
const GUTTER: u16 = 6;
const NARROWEST_SIDE: u16 = 21;
/// Pegs grow only while the side column keeps this much.
const COMFORTABLE_SIDE: u16 = 27;
const WIDEST_SIDE: u16 = 56;
/// Pegs are as large as lets this many rows show. More rows may have to scroll.
const ROWS_TO_SHOW: usize = 10;

/// The row above all others.
#[derive(Clone, Copy)]
pub enum Top<'a> {
    /// There is no secret, so a new row gets no key pegs either.
    Absent,
    Covered,
    Shown(Code),
    /// It is being typed.
    Typed(&'a SecretRow),
}

/// The row that is being worked on.
#[derive(Clone, Copy)]
pub enum Current<'a> {
    /// The next row is being filled.
    Draft(&'a Editor),
    /// This guess is being given these counts of key pegs.
    Scoring(Code, (usize, usize)),
}

pub struct BoardView<'a> {
    pub rules: Rules,
    pub top: Top<'a>,
    pub rows: &'a [Clue],
    /// The row that is marked, and what is being done to it.
    pub marked: Option<(usize, Option<Current<'a>>)>,
    /// The row to keep in sight.
    pub focus: usize,
    /// Up to two characters beside a row.
    pub notes: Vec<(usize, &'static str, Tone)>,
}

pub fn verdict_note(row: usize, verdict: Verdict) -> (usize, &'static str, Tone) {
    (row, report::verdict_sign(verdict).unwrap_or_default(), Tone::of(verdict))
}

struct Layout {
    size: Size,
    pegs: u16,
}

impl Layout {
    /// Key pegs stand in two lines where rows are tall, and close together where they are narrow.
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

pub fn least_width(rules: Rules) -> u16 {
    (Layout { size: Size::Tiny, pegs: rules.pegs() as u16 }.width() + NARROWEST_SIDE)
        .max(super::chrome::LEAST_WIDTH)
}

impl BoardView<'_> {
    /// Draws the board as large as fits, and returns the column beside it.
    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect) -> Column {
        let pegs = self.rules.pegs() as u16;
        let rows = self
            .rules
            .guesses()
            .max(self.marked.map_or(0, |(row, _)| row + 1))
            .max(self.rows.len());
        let fits = |layout: &Layout| {
            layout.width() + 2 + COMFORTABLE_SIDE <= body.width
                && layout.height(rows.min(ROWS_TO_SHOW)) <= body.height
        };
        let larger = [Size::Large, Size::Medium, Size::Small].map(|size| Layout { size, pegs });
        let layout = larger.into_iter().find(fits).unwrap_or(Layout { size: Size::Tiny, pegs });
        let visible =
            (1..=rows).rev().find(|&count| layout.height(count) <= body.height).unwrap_or(1);
        let first = (self.focus + 1 + visible / 3).saturating_sub(visible).min(rows - visible);

        let spare = body.width.saturating_sub(layout.width());
        let gap = if spare > 40 { 3 } else { 1 + u16::from(spare > COMFORTABLE_SIDE) };
        let side_width = spare.saturating_sub(gap).min(WIDEST_SIDE);
        let whole = body.centered(
            Constraint::Length(layout.width() + gap + side_width),
            Constraint::Length(layout.height(visible).max(23)),
        );
        let area = Rect { width: layout.width(), height: layout.height(visible), ..whole };

        self.frame(canvas, &layout, area, (first, rows - visible - first));
        for (slot, row) in (0..).zip(first..first + visible) {
            let y = area.y + layout.head() + layout.size.reach() + slot * layout.size.pitch().1;
            self.row(canvas, &layout, area, row, y);
        }
        Column(Rect::new(
            area.right() + gap,
            whole.y + 1,
            side_width,
            whole.height.saturating_sub(1),
        ))
    }

    /// The slab, the secret, and how many rows are out of sight above and below.
    fn frame(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &Layout,
        area: Rect,
        (above, below): (usize, usize),
    ) {
        let theme = canvas.theme;
        let (ink, rule_y) = (theme.ink(theme::BOARD_INK), area.y + layout.head() - 1);
        if theme.has_color() {
            canvas.paint(area, theme.ground(theme::BOARD));
        } else {
            canvas.render(Block::bordered().border_type(BorderType::Rounded), area);
        }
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
        if !matches!(self.top, Top::Absent) {
            let label = if layout.tray_width() < 6 { "code" } else { "secret" };
            canvas.put(area.x + layout.tray_offset(), y, label, ink);
        }
        match self.top {
            Top::Absent => {}
            Top::Covered => self.pegs(canvas, layout, area, y, |_| (Peg::Covered, None)),
            Top::Shown(code) => {
                self.pegs(canvas, layout, area, y, |place| (Peg::Color(code.pegs()[place]), None))
            }
            Top::Typed(row) => {
                let peg = |place| if row.filled[place] { Peg::Covered } else { Peg::Hole };
                self.pegs(canvas, layout, area, y, |place| (peg(place), Some(Target::Hole(place))));
                self.cursor(canvas, layout, area, y, row.cursor);
            }
        }
    }

    fn middle(layout: &Layout, area: Rect, place: usize, y: u16) -> Position {
        let pitch = layout.size.pitch().0;
        Position::new(area.x + GUTTER + place as u16 * pitch + pitch / 2 - 1, y)
    }

    fn pegs(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &Layout,
        area: Rect,
        y: u16,
        peg_at: impl Fn(usize) -> (Peg, Option<Target>),
    ) {
        for place in 0..self.rules.pegs() {
            let (at, (peg, target)) = (Self::middle(layout, area, place, y), peg_at(place));
            pegs::draw(canvas, layout.size, at, peg);
            if let Some(target) = target {
                canvas.target(layout.size.cell(at), target);
            }
        }
    }

    fn cursor(&self, canvas: &mut Canvas<'_>, layout: &Layout, area: Rect, y: u16, place: usize) {
        if place < self.rules.pegs() {
            let (cell, style) = (
                layout.size.cell(Self::middle(layout, area, place, y)),
                canvas.theme.ink(theme::CURSOR).bold(),
            );
            canvas.put(cell.x - 1, y, "[", style);
            canvas.put(cell.right(), y, "]", style);
        }
    }

    fn row(&self, canvas: &mut Canvas<'_>, layout: &Layout, area: Rect, row: usize, y: u16) {
        let (theme, reach) = (canvas.theme, layout.size.reach());
        let band = Rect::new(area.x + 1, y - reach, area.width - 2, 1 + 2 * reach);
        let marked = self.marked.filter(|(marked, _)| *marked == row);
        if marked.is_some() {
            canvas.paint(band, theme.ground(theme::CURRENT_ROW));
            canvas.put(area.x + 1, y, &format!("▸{:>2}", row + 1), theme.ink(theme::CURSOR).bold());
        } else {
            canvas.put(area.x + 2, y, &format!("{:>2}", row + 1), theme.ink(theme::BOARD_INK));
        }
        if let Some(&(_, note, tone)) = self.notes.iter().find(|(noted, ..)| *noted == row) {
            canvas.say(
                area.x + layout.tray_offset() + layout.tray_width(),
                y,
                &format!("{note:>2}"),
                tone,
            );
        }
        if row < self.rows.len() {
            canvas.target(band, Target::Item(row));
        }

        let played = self
            .rows
            .get(row)
            .map(|clue| (clue.guess(), (clue.feedback().black(), clue.feedback().white())));
        let (guess, keys) = match (marked.and_then(|(_, current)| current), played) {
            (Some(Current::Draft(editor)), _) => {
                return self.draft(canvas, layout, area, y, editor);
            }
            (Some(Current::Scoring(guess, keys)), _) | (None, Some((guess, keys))) => (guess, keys),
            (None, None) => {
                self.pegs(canvas, layout, area, y, |_| (Peg::Hole, None));
                return self.keys(canvas, layout, area, y, None);
            }
        };
        self.pegs(canvas, layout, area, y, |place| {
            let color = guess.pegs()[place];
            (Peg::Color(color), Some(Target::Peg { row, color }))
        });
        self.keys(canvas, layout, area, y, Some(keys));
    }

    fn draft(&self, canvas: &mut Canvas<'_>, layout: &Layout, area: Rect, y: u16, editor: &Editor) {
        let (draft, cursor) = (editor.draft(), editor.cursor());
        self.pegs(canvas, layout, area, y, |place| {
            (draft.pegs[place].map_or(Peg::Hole, Peg::Color), Some(Target::Hole(place)))
        });
        for (place, color) in
            draft.pegs.iter().enumerate().filter_map(|(place, peg)| Some((place, (*peg)?)))
        {
            if draft.held[place] {
                let (at, (_, ink)) = (
                    Self::middle(layout, area, place, y),
                    crate::palette::peg(canvas.face(color).paint),
                );
                canvas.put(at.x + 1, y, "*", canvas.theme.ink(ink).bold());
            }
        }
        self.cursor(canvas, layout, area, y, cursor);
        self.keys(canvas, layout, area, y, None);
    }

    /// The key pegs of a row, or only their holes if it is not scored.
    fn keys(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &Layout,
        area: Rect,
        y: u16,
        counts: Option<(usize, usize)>,
    ) {
        if counts.is_none() && matches!(self.top, Top::Absent) {
            return;
        }
        let (theme, (per_line, pitch)) = (canvas.theme, layout.key_grid());
        let lines = layout.pegs.div_ceil(per_line);
        let tray = Rect::new(
            area.x + layout.tray_offset(),
            y - (lines - 1),
            layout.tray_width(),
            2 * lines - 1,
        );
        let [right, wrong] = pegs::key_pegs(canvas, self.rules);
        if counts.is_some() {
            canvas.paint(tray, theme.ground(theme::TRAY));
        }
        for key in 0..layout.pegs {
            let (shape, style) = match counts {
                Some((black, _)) if usize::from(key) < black => right,
                Some((black, white)) if usize::from(key) < black + white => wrong,
                Some(_) => pegs::key_hole(canvas),
                None => ("·", theme.ink(theme::COVER)),
            };
            canvas.put(
                tray.x + u16::from(pitch > 1) + key % per_line * pitch,
                tray.y + key / per_line * 2,
                shape,
                style,
            );
        }
    }
}
