//! How to play, the list of keys and tools, and the other dialogs.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Preset, Rules};
use mastermind_play::modes::Mode;
use mastermind_play::table::{Stage, Table};
use mastermind_text::face::{Face, faces};
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Key, Layer};
use crate::screen::{
    Block, Body, Card, Control, Dialog, Example, Look, Note, OtherKeys, Pegs, Role, Row, Span,
    Tone, Tool,
};

pub(super) const PUZZLE_TASK: &str =
    "Exactly one code fits all these rows. Work it out, and submit it.";
const ANY_KEY: &str = "any key closes this";

impl Presenter<'_> {
    /// Opens a dialog that every key closes, except for keys that are bound after this call.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.screen.keys.clear();
        self.screen.other_keys = Some(OtherKeys::Give(dialog.close.clone()));
        self.screen.dialog = Some(dialog);
    }

    /// Asks before a step that cannot be taken back. Only `y` confirms the step, so a stray Enter is safe.
    pub(super) fn ask(
        &mut self,
        question: &str,
        cost: &str,
        close: Command,
        (yes, step): (&str, Command),
        no: &str,
    ) {
        self.open_dialog(Dialog {
            title: question.into(),
            blocks: vec![self.text(Tone::Plain, cost)],
            controls: vec![
                Control::new(Role::Secondary, yes, Some(Key::Char('y')), step.clone()),
                Control::new(Role::Main, no, Some(Key::Enter), close.clone()),
            ],
            footer: String::new(),
            close,
        });
        self.bind(Key::Char('y'), step);
    }

    pub(super) fn help(&mut self) {
        let is_table = matches!(self.screen.body, Body::Table(_));
        let is_typing = matches!(self.screen.other_keys, Some(OtherKeys::Type(..)));
        if self.screen.dialog.is_some() || is_typing || !(is_table || self.is_terminal()) {
            return;
        }
        if self.is_terminal() {
            if self.screen.command_of(Key::Char('q')).is_none() {
                self.button(Role::HelpOnly, "", "quit", Some(Key::Char('q')), Command::Quit);
            }
            if is_table && self.board().draft.is_some() {
                self.list_keys("Mouse", "", "click or drag; a right click holds or crosses out");
            }
        }
        let label = if self.is_terminal() { "Help" } else { "Tools" };
        self.button(Role::Help, label, "", self.command_key('?'), Command::Show(Layer::Help));
        match self.place.shows(Layer::Help) {
            true if self.is_terminal() => self.key_list(),
            true => self.tools(),
            false => {}
        }
    }

    fn key_list(&mut self) {
        let entry = |face: Face| match self.rules.name(face.color) {
            name if name == face.label => name.into(),
            name => format!("{}\u{a0}{name}", face.label),
        };
        let colors = faces(self.rules).into_iter().map(entry).collect::<Vec<_>>().join("  ");
        let is_puzzle = self.place.table().is_some_and(|table| table.puzzle().is_some());
        let task = if is_puzzle { PUZZLE_TASK.into() } else { words::rules(self.rules).join(" ") };
        let colors = Block::Note(Note { spans: vec![Span::Words(colors)], tone: Tone::Plain });
        let blocks = vec![self.text(Tone::Plain, task), colors, Block::Legend];
        let is_listed = |control: &&Control| !control.key.is_empty() && control.role != Role::Help;
        let as_remark =
            |control: &Control| Control { role: Role::HelpOnly, command: None, ..control.clone() };
        let controls = self.screen.controls.iter().filter(is_listed).map(as_remark).collect();
        let close = Command::Hide(Layer::Help);
        self.open_dialog(Dialog {
            title: "How to play".into(),
            blocks,
            controls,
            footer: ANY_KEY.into(),
            close,
        });
    }

    /// Opens the browser's dialog of tools. The tools' own keys keep working while it is open.
    fn tools(&mut self) {
        let close = Command::Hide(Layer::Help);
        let mut controls: Vec<_> = self
            .screen
            .controls
            .iter()
            .filter(|control| control.tool().is_some())
            .cloned()
            .collect();
        controls.push(Control::new(
            Role::Tool(Tool::HowToPlay),
            "How to play",
            None,
            Command::Show(Layer::HowToPlay),
        ));
        controls.sort_by_key(Control::tool);
        controls.push(Control::new(Role::Main, "Close", None, close.clone()));
        let mut blocks = Vec::new();
        if self.board().draft.is_some() {
            blocks.push(
                self.text(Tone::Quiet, "You can also drag a peg, or type the row and press Enter."),
            );
        }
        self.screen.keys.retain(|(key, _)| matches!(key, Key::Char(_)));
        self.bind(Key::Escape, close.clone());
        self.bind(Key::Enter, close.clone());
        self.screen.dialog =
            Some(Dialog { title: "Tools".into(), blocks, controls, footer: String::new(), close });
    }

    /// Adds the How to play card. A newcomer gets it without asking, but only in a game that it describes.
    pub(super) fn how_to_play(&mut self, table: &Table) {
        let is_game = matches!(table.stage(), Stage::Turn(turn) if turn.guesses_left.is_some());
        let is_lesson = matches!(table.mode(), Some(Mode::RuleLesson(_)));
        let is_due = is_game && !is_lesson && !self.env.preferences.knows_how_to_play;
        if !is_due && !self.place.shows(Layer::HowToPlay) {
            return;
        }
        let rules = if is_game { self.rules } else { self.env.preferences.rules };
        let close = Command::Hide(Layer::HowToPlay);
        // A newcomer gets the picture alone. Whoever asks for the card also gets the rules in words.
        let mut blocks = vec![Block::Example(example(rules).into())];
        if self.place.shows(Layer::HowToPlay) {
            let rules = words::rules(rules).join(" ");
            blocks.push(self.text(
                Tone::Plain,
                format!("{rules} The key pegs do not say which pegs they are for."),
            ));
        }
        self.board().points_the_way = is_due;
        self.screen.cards.retain(|card| card.blocks != [Block::Legend]);
        // Unasked, the card pushes no other aside.
        let place = if self.place.shows(Layer::HowToPlay) { 0 } else { self.screen.cards.len() };
        self.screen.cards.insert(
            place,
            Card {
                heading: Some(self.note(Tone::Strong, "How to play")),
                buttons: vec![Control::new(Role::Cancel, "Close How to play", None, close.clone())],
                blocks,
            },
        );
        if self.screen.dialog.is_none() {
            self.bind(Key::Escape, close);
        }
    }

    pub(super) fn notices(&mut self, notices: &[String]) {
        if !self.is_terminal() {
            self.screen.notices = notices.into();
        } else if !notices.is_empty() {
            let blocks = notices
                .iter()
                .map(|notice| self.text(Tone::Plain, words::harmless(notice)))
                .collect();
            let close = Command::Hide(Layer::Notices);
            self.open_dialog(Dialog {
                title: "Note".into(),
                blocks,
                controls: Vec::new(),
                footer: ANY_KEY.into(),
                close,
            });
        }
    }
}

/// The example for How to play. It uses the classic board, which has room to show both kinds of key
/// peg, except that children get their own board.
fn example(rules: Rules) -> Example {
    let (preset, secret, guess) = match Vocabulary::of(rules) {
        Vocabulary::Animals => (Preset::Kids, "dog cat frog", "dog frog pig"),
        _ => (Preset::Classic, "5213", "5146"),
    };
    let board = preset.rules().edit().keys(rules.keys()).build().expect("any keys suit a preset");
    let code = |text| board.parse_code(text).expect("it is a code of that board");
    let (secret, guess) = (code(secret), code(guess));
    let name = |place: usize| board.name(guess.pegs()[place]);
    let [right, wrong] = words::key_meanings(board);
    Example {
        look: Look::new(board),
        said: format!(
            "The code is {}, and the guess is {}. {right}; here that is {}. {wrong}; here that is {}.",
            Pegs::new(board, secret).said,
            Pegs::new(board, guess).said,
            name(0),
            name(1)
        ),
        secret: ("Code".into(), Pegs::new(board, secret)),
        guess: ("Guess".into(), Row::of(board, Clue::scored(secret, guess))),
        matches: [(0, 0), (1, 2)],
    }
}
