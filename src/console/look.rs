//! How codes, rows and charts look in lines of text.

use std::fmt::Display;
use std::io::IsTerminal;

use anstyle::{Ansi256Color, AnsiColor, Style};
use mastermind_core::{Clue, Code, Color, Feedback, Notation, Rules};

use crate::palette::{self, Depth, Shade, shade};
use crate::wrap;

/// Key pegs stand on a tray of their own, so that they show on any background.
const LIGHT_TRAY: Shade = shade(0xd0d0d0, 252, 7);
const DARK_TRAY: Shade = shade(0x6c6c6c, 242, 8);
const BAR_WIDTH: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    depth: Depth,
    /// Whether a person is reading, who gets key pegs and solid bars as well as figures.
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

    /// A color with its digit and name, for the list of colors.
    pub fn color(self, color: Color) -> String {
        let digit = match self.depth {
            Depth::None => color.digit().into(),
            Depth::Sixteen if palette::peg(color).0 == palette::ORANGE => {
                format!("{0}{1}{0}", palette::STIPPLE, color.digit())
            }
            _ => format!(" {} ", color.digit()),
        };
        format!("{} {color}", self.paint_on(palette::peg(color), digit))
    }

    pub fn code(self, rules: Rules, code: Code) -> String {
        if self.depth == Depth::None {
            return rules.show(code);
        }
        let pegs = code.pegs().iter();
        match rules.notation() {
            Notation::Names => pegs
                .map(|&color| self.paint_on(palette::peg(color), color))
                .collect::<Vec<_>>()
                .join(" "),
            _ => pegs.map(|&color| self.paint_on(palette::peg(color), color.digit())).collect(),
        }
    }

    /// A code with spaces after it up to the width of the longest code.
    pub fn aligned_code(self, rules: Rules, code: Code) -> String {
        format!(
            "{}{}",
            self.code(rules, code),
            " ".repeat(code_width(rules) - rules.show(code).len())
        )
    }

    /// The right-place and the wrong-place key peg, where pegs are drawn.
    pub fn key_pegs(self, rules: Rules) -> Option<[String; 2]> {
        let (right, wrong) = palette::keys(rules.keys());
        let peg = |ink, shape| {
            self.paint_on((if ink == palette::WHITE { DARK_TRAY } else { LIGHT_TRAY }, ink), shape)
        };
        self.pictures.then(|| [peg(right, "● "), peg(wrong, "○ ")])
    }

    /// `Black: 1  White: 2`, and the pegs themselves where they are drawn.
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

    /// The line of a scored guess, which scripts rely on.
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

    /// A bar for a share from 0 to 1. Anything above 0 shows.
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
    match rules.notation() {
        Notation::Names => 7 * rules.pegs() - 1,
        _ => rules.pegs(),
    }
}
