//! The computer breaks the player's code.

use mastermind_core::{Clue, Code, Rules};
use ratatui::layout::Rect;

use super::secret::{Purpose, Secret};
use super::{Next, Screen};
use crate::play::crack::{Cracker, Standing, contradiction};
use crate::play::words;
use crate::tui::context::Context;
use crate::tui::draw::board::{BoardView, Current, Top, least_width};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, pegs};
use crate::tui::input::{Input, Key, Target};
use crate::tui::jobs::{Answer, Meanwhile};

/// The key pegs that are being set.
#[derive(Clone, Copy, Debug, Default)]
struct Keys {
    counts: (usize, usize),
    /// Whether a digit has given the right-place count, so that the next gives the other.
    has_first_digit: bool,
}

pub struct Crack {
    cracker: Cracker,
    /// The secret, where the program is to score the guesses.
    secret: Option<Code>,
    /// `None` while the solver works.
    standing: Option<Standing>,
    /// The row whose key pegs are being set; one past the last for the computer's new guess.
    selected: usize,
    keys: Keys,
    /// A refusal, or what a check of the answers has found.
    findings: Vec<String>,
}

impl Crack {
    pub fn new(cracker: Cracker, secret: Option<Code>) -> Self {
        let selected = cracker.rows().len();
        Self {
            cracker,
            secret,
            standing: None,
            selected,
            keys: Keys::default(),
            findings: Vec::new(),
        }
    }

    /// The game as it was, with the rows that `secret` shows to be mis-scored.
    pub fn checked(cracker: Cracker, secret: Code) -> Self {
        Self { findings: cracker.mistakes(secret), ..Self::new(cracker, None) }
    }

    fn think(&mut self, context: &mut Context) {
        let cracker = self.cracker.clone();
        let meanwhile = if self.secret.is_some() { Meanwhile::Watch } else { Meanwhile::Wait };
        context
            .jobs
            .start(meanwhile, move |monitor| Ok(Answer::Standing(cracker.standing(monitor)?)));
        self.standing = None;
        self.select(self.cracker.rows().len());
    }

    fn select(&mut self, row: usize) {
        let has_new_guess = matches!(self.standing, None | Some(Standing::Guessing { .. }));
        self.selected =
            row.min((self.cracker.rows().len() + usize::from(has_new_guess)).saturating_sub(1));
        let given = self
            .cracker
            .rows()
            .get(self.selected)
            .map(|row| (row.feedback().black(), row.feedback().white()));
        self.keys = Keys { counts: given.unwrap_or_default(), has_first_digit: false };
    }

    /// The guess of the selected row, if the player can score it now.
    fn guess_to_score(&self) -> Option<Code> {
        match (
            self.standing.as_ref().filter(|_| self.secret.is_none())?,
            self.cracker.rows().get(self.selected),
        ) {
            (Standing::Broken, _) => None,
            (_, Some(row)) => Some(row.guess()),
            (Standing::Guessing { advice, .. }, None) => Some(advice.guess()),
            (Standing::Contradicted(_), None) => None,
        }
    }

    fn set_keys(&mut self, symbol: char) {
        let (rules, Keys { counts: (black, white), has_first_digit }) =
            (self.cracker.rules(), self.keys);
        let counts = match symbol.to_digit(10) {
            Some(count) if has_first_digit => (black, count as usize),
            Some(count) => (count as usize, 0),
            None if symbol == rules.keys().letters().0 => (black + 1, white),
            None if symbol == rules.keys().letters().1 => (black, white + 1),
            None => return,
        };
        if counts.0 + counts.1 > rules.pegs() {
            self.findings =
                vec![format!("A row has room for {}.", words::count(rules.pegs(), "key peg"))];
        } else {
            self.keys =
                Keys { counts, has_first_digit: symbol.is_ascii_digit() && !has_first_digit };
        }
    }

    fn submit(&mut self, guess: Code, context: &mut Context) {
        let (black, white) = self.keys.counts;
        let feedback =
            self.cracker.rules().feedback(black, white).map_err(|error| error.to_string());
        match feedback.and_then(|feedback| {
            self.cracker.record(Some(self.selected), Clue::new(guess, feedback))
        }) {
            Ok(()) => self.think(context),
            Err(cause) => self.findings = vec![cause],
        }
    }

    fn controls(&self, canvas: &mut Canvas<'_>, side: &mut Column) {
        let rules = self.cracker.rules();
        let (right, wrong) = rules.keys().letters();
        let buttons = [(right, "right place"), (wrong, "wrong place")];
        for ((shape, style), (letter, meaning)) in
            pegs::key_pegs(canvas, rules).into_iter().zip(buttons)
        {
            let Some(line) = side.take(1) else { return };
            canvas.target(Rect { width: 19, ..line }, Target::Key(Key::Char(letter)));
            let x = canvas.put(line.x, line.y, &format!(" +{shape} "), style);
            let x = canvas.say(x + 1, line.y, &letter.to_string(), Tone::Accent);
            canvas.say(x + 1, line.y, meaning, Tone::Plain);
        }
        pegs::submit_button(canvas, side, "Submit", true);
    }
}

impl Screen for Crack {
    fn opened(&mut self, context: &mut Context) {
        self.think(context);
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.findings.clear();
        match (input, self.guess_to_score()) {
            (Input::Key(Key::Esc), _) => return Next::Menu,
            (Input::Key(Key::Enter), None) if self.standing == Some(Standing::Broken) => {
                return Next::Menu;
            }
            (Input::Key(Key::Char('u')), _)
                if self.secret.is_none() && self.cracker.undo().is_some() =>
            {
                self.think(context)
            }
            (_, None) => {}
            (Input::Key(Key::Enter), Some(guess)) => self.submit(guess, context),
            (Input::Key(Key::Char('v')), _) => {
                return Next::open(Secret::new(Purpose::Check(self.cracker.clone())));
            }
            (Input::Key(Key::Char(symbol)), _) => self.set_keys(symbol),
            (Input::Key(Key::Backspace | Key::Delete), _) => self.keys = Keys::default(),
            (Input::Key(Key::Up) | Input::Scroll(..0), _) => {
                self.select(self.selected.saturating_sub(1))
            }
            (Input::Key(Key::Down) | Input::Scroll(_), _) => self.select(self.selected + 1),
            (Input::Click(Target::Item(row) | Target::Peg { row, .. }), _) => self.select(row),
            _ => {}
        }
        Next::Stay
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Standing(standing) = answer else { return Next::Stay };
        if let (Standing::Guessing { advice, .. }, Some(secret)) = (&standing, self.secret) {
            self.cracker.score(secret, advice.guess());
            self.think(context);
            return Next::Stay;
        }
        let suspect = if let Standing::Contradicted(rows) = &standing {
            rows.last().map(|row| row - 1)
        } else {
            None
        };
        self.standing = Some(standing);
        self.select(suspect.unwrap_or(usize::MAX));
        Next::Stay
    }

    fn cancelled(&mut self) -> Next {
        Next::Menu
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, _: &Context) {
        let (rules, rows) = (self.cracker.rules(), self.cracker.rows());
        let broken =
            rows.iter().find(|row| row.is_win() && self.standing == Some(Standing::Broken));
        let suspects =
            if let Some(Standing::Contradicted(rows)) = &self.standing { &rows[..] } else { &[] };
        let view = BoardView {
            rules,
            top: self.secret.or(broken.map(|row| row.guess())).map_or(Top::Covered, Top::Shown),
            rows,
            marked: self
                .guess_to_score()
                .map(|guess| (self.selected, Some(Current::Scoring(guess, self.keys.counts)))),
            focus: self.selected,
            notes: suspects.iter().map(|row| (row - 1, "?", Tone::Bad)).collect(),
        };
        let mut side = view.draw(canvas, body);
        side.text(canvas, "The computer breaks your code", Tone::Accent);
        side.gap();
        match &self.standing {
            None => return chrome::spinner(canvas, &mut side, "Thinking. Esc cancels."),
            Some(Standing::Broken) => return side.text(canvas, &self.cracker.ending(), Tone::Good),
            Some(Standing::Guessing { remaining, advice }) => {
                side.text(canvas, &format!("{}.", words::remaining(*remaining)), Tone::Strong);
                side.text(
                    canvas,
                    &format!("The guess is {}.", words::basis(advice.basis())),
                    Tone::Quiet,
                );
                side.text(canvas, "Score it against the code that you have in mind.", Tone::Plain);
            }
            Some(Standing::Contradicted(rows)) => {
                side.text(canvas, &contradiction(rows), Tone::Bad);
                side.text(
                    canvas,
                    "Correct a row, or press v to check them against your secret.",
                    Tone::Plain,
                );
            }
        }
        side.gap();
        self.controls(canvas, &mut side);
        self.findings.iter().for_each(|finding| side.text(canvas, finding, Tone::Bad));
    }

    fn keys(&self) -> Vec<Binding> {
        if self.secret.is_some() || self.standing == Some(Standing::Broken) {
            return vec![Binding::menu()];
        }
        let (right, wrong) = self.cracker.rules().keys().letters();
        vec![
            Binding::group(
                format!("{right} {wrong}"),
                "key peg",
                "add a key peg; two digits give both counts",
            ),
            Binding::key(Key::Enter, "submit", "submit the key pegs, or none"),
            Binding::key(Key::Backspace, "clear", "clear the key pegs"),
            Binding::group("↑↓", "row", "choose a row to correct"),
            Binding::letter('u', "undo", "take back the last row"),
            Binding::letter('v', "check", "check the rows against your secret"),
            Binding::menu(),
        ]
    }

    fn rules(&self, _: &Context) -> Rules {
        self.cracker.rules()
    }

    fn least_width(&self) -> u16 {
        least_width(self.cracker.rules())
    }
}
