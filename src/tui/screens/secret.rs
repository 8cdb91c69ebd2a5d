//! Typing a secret, unseen.

use mastermind_core::{Code, Rules};
use ratatui::layout::Rect;

use super::board::{self, Board};
use super::crack::Crack;
use super::{Next, Screen};
use crate::play::crack::Cracker;
use crate::play::{Series, start, words};
use crate::store::{Draft, Mode};
use crate::tui::context::Context;
use crate::tui::draw::board::{BoardView, Top, least_width};
use crate::tui::draw::chrome::Binding;
use crate::tui::draw::{Canvas, Tone, pegs};
use crate::tui::editor::{self, Editor, Refusal};
use crate::tui::input::{Input, Key};

pub enum Purpose {
    Friend(Rules),
    Match(Series),
    /// The computer is to score its own guesses.
    Crack(Cracker),
    /// The player's answers are to be checked.
    Check(Cracker),
}

pub struct Secret {
    purpose: Purpose,
    draft: Draft,
    editor: Editor,
    refusal: Option<String>,
}

impl Secret {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, draft: Draft::default(), editor: Editor::default(), refusal: None }
    }

    fn game_rules(&self) -> Rules {
        match &self.purpose {
            Purpose::Friend(rules) => *rules,
            Purpose::Match(series) => series.rules(),
            Purpose::Crack(cracker) | Purpose::Check(cracker) => cracker.rules(),
        }
    }

    fn start(&self, secret: Code) -> Next {
        match &self.purpose {
            Purpose::Friend(rules) => {
                Next::open(Board::new(start::with_secret(Mode::Friend, *rules, secret), None))
            }
            Purpose::Match(series) => {
                Next::open(Board::new(series.start(secret), Some(series.clone())))
            }
            Purpose::Crack(cracker) => Next::open(Crack::new(cracker.clone(), Some(secret))),
            Purpose::Check(cracker) => Next::open(Crack::checked(cracker.clone(), secret)),
        }
    }
}

impl Screen for Secret {
    fn update(&mut self, input: Input, _: &mut Context) -> Next {
        let rules = self.game_rules();
        let result = match (&input, &self.purpose) {
            (Input::Key(Key::Esc), Purpose::Check(cracker)) => {
                return Next::open(Crack::new(cracker.clone(), None));
            }
            (Input::Key(Key::Esc), _) => return Next::Menu,
            (Input::Key(Key::Enter), _) => {
                editor::code(&self.draft, rules).map(|secret| self.start(secret))
            }
            // Nobody could tell which color these had come to.
            (Input::Key(Key::Up | Key::Down), _) => Ok(Next::Stay),
            _ => self.editor.apply(&input, &mut self.draft, rules).map(|()| Next::Stay),
        };
        self.refusal = None;
        result.unwrap_or_else(|refusal| {
            self.refusal = Some(match refusal {
                Refusal::Code(error) => words::capitalize(&error.concealed()),
                Refusal::Other(text) => text,
            });
            Next::Stay
        })
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, _: &Context) {
        let rules = self.game_rules();
        let (title, task, rows) = match &self.purpose {
            Purpose::Friend(_) => {
                ("Two players", "Player 1: set the code. It stays hidden.".into(), &[][..])
            }
            Purpose::Match(series) => ("Match", series.heading().unwrap_or_default(), &[][..]),
            Purpose::Crack(_) => (
                "The computer breaks your code",
                "Set the code. The solver never sees it.".into(),
                &[][..],
            ),
            Purpose::Check(cracker) => {
                ("Check the answers", "Type your secret.".into(), cracker.rows())
            }
        };
        let top = Top::Typed(&self.draft, self.editor.cursor);
        let mut side = BoardView { rules, top, rows, marked: None, focus: 0, notes: Vec::new() }
            .draw(canvas, body);
        side.text(canvas, title, Tone::Accent);
        side.text(canvas, &task, Tone::Plain);
        side.gap();
        pegs::palette(canvas, &mut side, rules, &self.draft, "Set the code");
        if let Some(refusal) = &self.refusal {
            side.text(canvas, refusal, Tone::Bad);
        }
    }

    fn keys(&self) -> Vec<Binding> {
        vec![
            board::peg_keys(self.game_rules()),
            Binding::key(Key::Enter, "set the code", "set the code"),
            Binding::key(Key::Backspace, "erase", "take a peg back"),
            Binding::key(Key::Esc, "back", "go back"),
        ]
    }

    fn rules(&self, _: &Context) -> Rules {
        self.game_rules()
    }

    fn least_width(&self) -> u16 {
        least_width(self.game_rules())
    }
}
