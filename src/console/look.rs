//! How codes, rows and charts look in lines of text.

use std::fmt::Display;
use std::io::IsTerminal;

use anstyle::{Ansi256Color, AnsiColor, Style};
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Color, Feedback, Notation, Rules};
use mastermind_text::clue_text::lock;
use mastermind_text::face::{Face, Paint, faces};
use mastermind_text::words::writes_codes_in_words;
use unicode_width::UnicodeWidthStr;

use crate::palette::{self, Depth, Shade, shade};
use crate::wrap;

/// Key pegs stand on a tray of their own, so that they show on any background.
const LIGHT_TRAY: Shade = shade(0xd0d0d0, 252, 7);
const DARK_TRAY: Shade = shade(0x6c6c6c, 242, 8);
const BAR_WIDTH: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    depth: Depth,
    /// Whether key pegs and solid bars are drawn as well as figures, which is the case when a person is
    /// reading.
    pictures: bool,
    wraps: bool,
}

impl Look {
    pub const PLAIN: Self = Self { depth: Depth::None, pictures: false, wraps: false };

    pub fn detect() -> Self {
        let (depth, is_terminal) = (Depth::detect(), std::io::stdout().is_terminal());
        Self { depth, pictures: depth != Depth::None || is_terminal, wraps: is_terminal }
    }

    /// `line`, broken between words if it is too long for the terminal.
    pub fn wrap(self, line: impl Display) -> impl Display {
        std::fmt::from_fn(move |out| match self.wraps {
            true => out.write_str(&wrap::for_stdout(line.to_string())),
            false => line.fmt(out),
        })
    }

    fn paint(self, style: Style, text: impl Display) -> String {
        if self.depth == Depth::None { text.to_string() } else { format!("{style}{text}{style:#}") }
    }

    fn paint_on(self, (ground, ink): (Shade, Shade), text: impl Display) -> String {
        let color = |shade: Shade| -> Option<anstyle::Color> {
            match self.depth {
                Depth::True => Some(shade.rgb.into()),
                Depth::Indexed => Some(Ansi256Color(shade.indexed).into()),
                _ => Ansi256Color(shade.sixteen).into_ansi().map(Into::into),
            }
        };
        self.paint(Style::new().bg_color(color(ground)).fg_color(color(ink)), text)
    }

    pub fn strong(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    pub fn bad(self, text: impl Display) -> String {
        self.paint(AnsiColor::Red.on_default().bold(), text)
    }

    /// A color's entry in the list of colors: its digit and name, or its symbol.
    pub fn color(self, rules: Rules, face: &Face) -> String {
        let has_two_names = rules.symbols().is_none() && Vocabulary::of(rules).has_names();
        let name = rules.name(face.color);
        let text = if has_two_names { face.color.digit().to_string() } else { name.into() };
        let text = match self.depth {
            Depth::None => text,
            Depth::Sixteen if face.paint == Paint::Orange => {
                format!("{0}{text}{0}", palette::STIPPLE)
            }
            _ => format!(" {text} "),
        };
        let peg = self.paint_on(palette::peg(face.paint), text);
        if has_two_names { format!("{peg} {name}") } else { peg }
    }

    pub fn code(self, rules: Rules, code: Code) -> String {
        if self.depth == Depth::None {
            return rules.show(code);
        }
        let (faces, has_words) = (faces(rules), writes_codes_in_words(rules));
        let peg = |color: &Color| {
            let face = &faces[color.index()];
            self.paint_on(
                palette::peg(face.paint),
                if has_words { rules.name(*color) } else { &face.label },
            )
        };
        code.pegs().iter().map(peg).collect::<Vec<_>>().join(if has_words { " " } else { "" })
    }

    /// A code, padded with spaces to the width of the longest code.
    pub fn aligned_code(self, rules: Rules, code: Code) -> String {
        let spare = code_width(rules).saturating_sub(rules.show(code).width());
        self.code(rules, code) + &" ".repeat(spare)
    }

    /// The right-place and the wrong-place key peg, or `None` if pegs are not drawn.
    pub fn key_pegs(self, rules: Rules) -> Option<[String; 2]> {
        let (right, wrong) = palette::keys(rules.keys());
        let peg = |ink, shape| {
            self.paint_on((if ink == palette::WHITE { DARK_TRAY } else { LIGHT_TRAY }, ink), shape)
        };
        self.pictures.then(|| [peg(right, "● "), peg(wrong, "○ ")])
    }

    /// Feedback as `Black: 1  White: 2`, followed by the key pegs themselves if pegs are drawn.
    pub fn feedback(self, rules: Rules, feedback: Feedback) -> String {
        let (right, wrong) = rules.keys().labels();
        let (black, white) = (feedback.black(), feedback.white());
        let counts = format!("{right}: {black}  {wrong}: {white}");
        match self.key_pegs(rules) {
            _ if black + white == 0 && (self.pictures || rules.notation() == Notation::Names) => {
                format!("{counts}  (no pegs)")
            }
            Some([right, wrong]) => {
                format!("{counts}  {}{}", right.repeat(black), wrong.repeat(white))
            }
            None => counts,
        }
    }

    /// The line for a scored guess. Scripts rely on its format.
    pub fn guess_line(self, rules: Rules, number: usize, row: Clue) -> String {
        format!(
            "Guess {number}: {}  {}",
            self.code(rules, row.guess()),
            self.feedback(rules, row.feedback())
        )
    }

    /// The rows played so far.
    pub fn board(self, rules: Rules, rows: &[Clue]) -> Vec<String> {
        if rows.is_empty() {
            return vec!["The board is empty.".into()];
        }
        let line = |(number, row): (usize, &Clue)| {
            format!(
                "  Row {number:>2}  {}  {}",
                self.aligned_code(rules, row.guess()),
                self.feedback(rules, row.feedback())
            )
        };
        (1..).zip(rows).map(line).collect()
    }

    /// The lines for the rows of a puzzle. A lock's rows have sentences in place of key pegs.
    pub fn puzzle(self, rules: Rules, rows: &[Clue]) -> Vec<String> {
        if !Vocabulary::of(rules).is_lock() {
            return self.board(rules, rows);
        }
        let line = |(number, row): (usize, &Clue)| {
            format!(
                "  Row {number:>2}  {}  {}",
                self.code(rules, row.guess()),
                lock::sentence(*row)
            )
        };
        (1..).zip(rows).map(line).collect()
    }

    /// A bar for a share from 0 to 1. Any share above 0 gets at least one character.
    pub fn bar(self, share: f64) -> String {
        let bar = if self.pictures { "▆" } else { "#" }.repeat((share * BAR_WIDTH).ceil() as usize);
        let color =
            if self.depth == Depth::Sixteen { AnsiColor::BrightBlue } else { AnsiColor::Cyan };
        self.paint(color.on_default(), bar)
    }

    /// A bar chart of how many games took 1 guess, 2 guesses, and so on.
    pub fn length_chart(self, games: &[u64]) -> Vec<String> {
        let most = games.iter().copied().max().unwrap_or(0).max(1);
        let width = most.to_string().len();
        let line = |(guesses, &count): (usize, &u64)| {
            format!("  {guesses:>2}  {count:>width$}  {}", self.bar(count as f64 / most as f64))
                .trim_end()
                .to_owned()
        };
        (1..).zip(games).map(line).collect()
    }
}

/// The columns that the longest code takes.
pub fn code_width(rules: Rules) -> usize {
    if rules.symbols().is_none() && !writes_codes_in_words(rules) {
        return rules.pegs();
    }
    let widest = rules.palette().map(|color| rules.name(color).width()).max().unwrap_or(1);
    widest * rules.pegs() + usize::from(writes_codes_in_words(rules)) * (rules.pegs() - 1)
}
