//! Text in a column, with its codes in the colors of their pegs.

use std::ops::Range;

use mastermind_app::screen::{Figure, Note, Span};
use ratatui::layout::Rect;

use super::{Canvas, Column, Tone, pegs, width};

/// A note as printed text, with the positions of its pegs in that text.
pub struct Printed {
    text: String,
    pegs: Vec<(Range<usize>, usize)>,
    tone: Tone,
}

impl Printed {
    pub fn new(canvas: &Canvas<'_>, note: &Note) -> Self {
        let mut printed = Self { text: String::new(), pegs: Vec::new(), tone: note.tone };
        for span in &note.spans {
            match span {
                Span::Words(words) => printed.text += words,
                Span::Code(code) => {
                    for &color in &code.colors {
                        printed.add_peg(canvas, color);
                    }
                }
                // The name stays, because a peg of one character would read as a number.
                Span::Color { name, color } => {
                    printed.text += &format!("{name}\u{a0}(");
                    printed.add_peg(canvas, *color);
                    printed.text.push(')');
                }
            }
        }
        printed
    }

    fn add_peg(&mut self, canvas: &Canvas<'_>, color: usize) {
        let start = self.text.len();
        self.text += &canvas.face(color).label;
        self.pegs.push((start..self.text.len(), color));
    }

    /// Wraps the text to `width`, and returns the byte range of each line.
    pub fn lines(&self, width: u16) -> Vec<Range<usize>> {
        let mut end = 0;
        let locate = |line: std::borrow::Cow<'_, str>| {
            let start = end + self.text[end..].find(&*line).unwrap_or(0);
            end = start + line.len();
            start..end
        };
        // Game IDs stay whole, so that they can be copied.
        let layout = textwrap::Options::new(width.into())
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&self.text, layout).into_iter().map(locate).collect()
    }

    /// Draws one line of the note, and returns the column after it.
    pub fn draw_line(&self, canvas: &mut Canvas<'_>, x: u16, y: u16, line: Range<usize>) -> u16 {
        let end = canvas.say(x, y, &self.text[line.clone()], self.tone);
        for (peg, color) in self.pegs.iter().filter(|(peg, _)| line.contains(&peg.start)) {
            pegs::compact(canvas, x + width(&self.text[line.start..peg.start]), y, *color);
        }
        end
    }
}

impl Column {
    pub fn height_of(&self, text: &str) -> u16 {
        textwrap::wrap(text, usize::from(self.0.width)).len() as u16
    }

    pub fn text(&mut self, canvas: &mut Canvas<'_>, text: &str, tone: Tone) {
        if !text.is_empty() {
            self.note(canvas, &Note { spans: vec![Span::Words(text.into())], tone });
        }
    }

    /// Draws a note. A note that has to be cut short ends with dots.
    pub fn note(&mut self, canvas: &mut Canvas<'_>, note: &Note) {
        let printed = Printed::new(canvas, note);
        let mut lines = printed.lines(self.0.width).into_iter().peekable();
        while let Some(line) = lines.next() {
            let Some(area) = self.take(1) else { return };
            let end = printed.draw_line(canvas, area.x, area.y, line);
            if self.0.height == 0 && lines.peek().is_some() {
                canvas.say(end.min(area.right().saturating_sub(3)), area.y, "...", note.tone);
            }
        }
    }

    /// Draws labels and values on one line, or on more lines if the column is narrow.
    pub fn figures_in_line(&mut self, canvas: &mut Canvas<'_>, figures: &[Figure]) {
        let mut at: Option<(u16, u16)> = None;
        for Figure { label, value, tone } in figures {
            let fitting = at.filter(|(x, _)| x + width(label) + 1 + width(value) <= self.0.right());
            let Some((x, y)) = fitting.or_else(|| self.take(1).map(|line| (line.x, line.y))) else {
                return;
            };
            let x = canvas.say(x, y, label, Tone::Quiet);
            at = Some((canvas.say(x + 1, y, value, *tone) + 3, y));
        }
    }

    pub fn figures_in_table(&mut self, canvas: &mut Canvas<'_>, figures: &[Figure]) {
        let indent = figures.iter().map(|figure| width(&figure.label)).max().unwrap_or(0) + 2;
        for Figure { label, value, tone } in figures {
            let Some(line) = self.take(1) else { return };
            canvas.say(line.x, line.y, label, Tone::Quiet);
            let mut rest =
                Self(Rect { x: line.x + indent, width: line.width.saturating_sub(indent), ..line });
            rest.text(canvas, value, *tone);
        }
    }
}
