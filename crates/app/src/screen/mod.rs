//! A screen as data: every word, picture and button on it, and what each key means.

mod board;
mod pages;

pub use board::*;
use mastermind_play::storage::Theme;
use mastermind_play::table::WhileBusy;
use mastermind_solver::Verdict;
use mastermind_text::browser_data;
pub use pages::*;

use crate::input::{Command, Key};

/// Text to send to friends, which a terminal prints when the board closes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintOnExit {
    pub text: String,
    /// The name of the duel, if the text is one of its turns. A later turn of that duel replaces the text.
    pub duel: Option<String>,
}

browser_data! {
    #[derive(Default)]
    pub struct Screen {
        pub title: String,
        /// A line under the title.
        pub about: String,
        pub theme: Theme,
        pub has_sound: bool,
        pub look: Look,
        pub body: Body,
        /// The answer to the latest input, such as why it was refused.
        pub remark: Option<Note>,
        pub notices: Vec<String>,
        /// The warning that stays in sight for as long as saving does not work.
        pub unsaved: Option<String>,
        /// The screen's messages, with the most important one first.
        pub notes: Vec<Note>,
        /// What the solver is doing, if the player would otherwise wonder about the wait.
        pub busy: Option<String>,
        pub while_busy: WhileBusy,
        /// The screen's cards. If there is no room for all, the later ones are left out or must be
        /// scrolled to.
        pub cards: Vec<Card>,
        pub reading: Option<Reading>,
        /// The screen's buttons and keys, with the most needed ones first.
        pub controls: Vec<Control>,
        pub dialog: Option<Dialog>,
        /// Whether a browser shows its link to the licenses here.
        pub links_to_licenses: bool,
        /// The command of each key. If a key is listed twice, its first entry counts.
        #[serde(skip)]
        pub keys: Vec<(Key, Command)>,
        #[serde(skip)]
        pub(crate) other_keys: Option<OtherKeys>,
        #[serde(skip)]
        pub print_on_exit: Option<PrintOnExit>,
    }

    #[derive(Default)]
    #[serde(tag = "kind")]
    pub enum Body {
        Table(Box<Board>),
        #[serde(rename_all = "camelCase")]
        Menu { groups: Vec<MenuGroup>, selected: usize, is_home: bool },
        Form { fields: Vec<Field>, selected: usize },
        Games { heading: String, games: Vec<ListedGame>, selected: usize },
        Calendar(Box<Calendar>),
        Worksheet(Box<Worksheet>),
        /// A page that has only notes and cards.
        #[default]
        Page,
    }

    #[derive(Copy, Eq)]
    pub enum Tone {
        Plain,
        Strong,
        Quiet,
        Accent,
        Good,
        Warning,
        Bad,
    }

    pub struct Note {
        pub spans: Vec<Span>,
        pub tone: Tone,
    }

    #[serde(untagged)]
    pub enum Span {
        Words(String),
        Code(Pegs),
        /// The name of a color, which is drawn as its peg.
        Color { name: String, color: usize },
    }

    pub struct Figure {
        pub label: String,
        pub value: String,
        pub tone: Tone,
    }

    pub struct Card {
        pub heading: Option<Note>,
        /// The buttons beside the heading, which go to the previous or the next card, or close this one.
        pub buttons: Vec<Control>,
        pub blocks: Vec<Block>,
    }

    #[serde(tag = "kind")]
    pub enum Block {
        Note(Note),
        Figures { figures: Vec<Figure> },
        Chart(Chart),
        /// Charts of how guesses sort the codes into groups, all drawn to one scale.
        Splits { title: String, splits: Vec<SplitChart> },
        Guesses { lines: Vec<RankedGuess>, selected: Option<usize> },
        Answers { lines: Vec<Answer>, selected: Option<usize> },
        /// The first few codes that fit, and the number of all that do.
        Codes { codes: Vec<Pegs>, count: f64 },
        /// A guess beside its repair, each with a label. The pegs that differ are highlighted.
        Repair { played: (String, Pegs), better: (String, Pegs), button: Option<Box<Control>> },
        /// Small boards, side by side.
        Games { games: Vec<SmallGame> },
        /// Buttons that belong beside what they act on. Their keys are bound in the screen's list of keys.
        Buttons { buttons: Vec<Control> },
        /// What the signs beside the rows mean.
        Signs { signs: Vec<Sign> },
        /// What the key pegs mean, and the keys of the tools.
        Legend,
        Example(Box<Example>),
    }

    pub struct SmallGame {
        pub title: String,
        /// Facts about the game, such as its result, in a few words each.
        pub figures: Vec<String>,
        pub rows: Vec<Row>,
    }

    pub struct Chart {
        pub title: String,
        pub bars: Vec<Bar>,
        /// The index of the bar that is highlighted, if any.
        pub marked: Option<usize>,
    }

    pub struct Bar {
        pub label: String,
        pub value: String,
        /// The bar's length, from 0 to 1.
        pub share: f64,
    }

    /// A chart of the groups into which one guess sorts the codes, the largest group first.
    pub struct SplitChart {
        pub guess: Pegs,
        pub chart: Chart,
        pub summary: String,
        pub tone: Tone,
    }

    pub struct RankedGuess {
        pub guess: Pegs,
        /// The average first, and then the worst case.
        pub figures: [Figure; 2],
        pub summary: String,
        pub command: Command,
    }

    pub struct Answer {
        /// The name of the row that the answer is for, if the list covers several rows. Otherwise it is
        /// empty.
        pub lead: String,
        pub row: Row,
        pub bar: Bar,
        /// The answer's share of all codes, which is shown where the count would be too long.
        pub percent: String,
        pub command: Command,
    }

    /// An example of scoring: a secret and a guess at it, each with its label.
    pub struct Example {
        pub look: Look,
        pub secret: (String, Pegs),
        pub guess: (String, Row),
        /// For each of the two key pegs, the place in the guess that earns it and the matching place in
        /// the secret.
        pub matches: [(usize, usize); 2],
        /// The picture in words, for a screen reader.
        pub said: String,
    }

    /// Text that is too long to stand beside the board.
    pub struct Reading {
        pub title: String,
        pub paragraphs: Vec<Note>,
        pub is_open: bool,
    }

    #[derive(Copy, Eq)]
    pub enum Role {
        /// The highlighted button, which Enter presses.
        Main,
        /// A button that is always in sight.
        Secondary,
        Erase,
        /// `RightKey` adds a key peg for the right place, and `WrongKey` adds one for a wrong place.
        RightKey,
        WrongKey,
        /// A button in the list of tools.
        Tool(Tool),
        /// `Earlier` and `Later` are the arrows of a card.
        Earlier,
        Later,
        /// A button that closes a card or stops the solver.
        Cancel,
        /// `Back` and `Menu` are the ways out of a screen.
        Back,
        Menu,
        Help,
        /// A control that has keys but no button.
        KeyOnly,
        /// A control that only the help lists.
        HelpOnly,
    }

    /// The kinds of tool, in the order in which they are listed: the most used first. Each has an icon.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Tool {
        Pencil,
        CrossOut,
        Copy,
        Fill,
        Hold,
        Facts,
        Check,
        Share,
        Friend,
        HowToPlay,
        GiveUp,
    }

    pub struct Control {
        pub role: Role,
        pub label: String,
        /// What the control does, as the list of keys describes it.
        pub help: String,
        /// The control's key or keys as they are shown, or an empty string if it has none.
        pub key: String,
        pub command: Option<Command>,
        pub is_ready: bool,
    }

    /// A dialog over the screen. While it is open, the screen's list of keys holds the dialog's keys.
    pub struct Dialog {
        pub title: String,
        pub blocks: Vec<Block>,
        pub controls: Vec<Control>,
        pub footer: String,
        pub close: Command,
    }

    pub struct MenuGroup {
        pub title: String,
        /// Whether the group's entries are the main content of the page, and so get more room.
        pub is_featured: bool,
        pub entries: Vec<MenuEntry>,
    }

    pub struct MenuEntry {
        pub label: String,
        pub about: String,
        /// A few words on the state of what the entry leads to, such as "your turn".
        pub state: Option<(String, Tone)>,
        pub picture: Option<Picture>,
        /// Whether the entry has nothing to lead to now. A list that is walked with keys still keeps
        /// its line.
        pub is_dormant: bool,
        pub command: Command,
        /// The ways to play the entry, each with its label and its command.
        pub variants: Vec<(String, Command)>,
        /// The index of the variant that `command` starts.
        pub variant: usize,
    }

    /// A few rows of a board.
    pub struct Picture {
        pub look: Look,
        pub rows: Vec<Row>,
        #[serde(skip)]
        pub rules: mastermind_core::Rules,
    }

    pub struct Field {
        pub label: String,
        pub about: String,
        pub value: String,
        /// The values to choose from, or `None` if any text can be typed.
        pub options: Option<Vec<String>>,
        /// Whether `value` is still being typed and has not been applied yet.
        pub is_typing: bool,
        /// Whether the field's text can have several lines.
        pub is_long: bool,
        pub refusal: Option<String>,
    }

    pub struct ListedGame {
        pub title: String,
        pub result: String,
        pub details: String,
        /// The whole game as one line, in columns that match the list's heading.
        #[serde(skip)]
        pub line: String,
        pub command: Command,
    }
}

/// The meaning of all keys that are not bound to a command of their own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OtherKeys {
    Give(Command),
    /// Each character key adds to this text in this line of a form.
    Type(usize, String),
}

impl Screen {
    pub fn command_of(&self, key: Key) -> Option<Command> {
        if let (Some(OtherKeys::Type(line, text)), Key::Char(letter)) = (&self.other_keys, key) {
            return Some(Command::Type(*line, format!("{text}{letter}")));
        }
        let small = match key {
            Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        };
        match (self.keys.iter().find(|(bound, _)| *bound == small), &self.other_keys) {
            (Some((_, command)), _) | (None, Some(OtherKeys::Give(command))) => {
                Some(command.clone())
            }
            (None, _) => None,
        }
    }
}

impl Tone {
    pub(crate) fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best | Verdict::Good => Self::Good,
            Verdict::Inaccuracy => Self::Warning,
            Verdict::Mistake | Verdict::Blunder => Self::Bad,
        }
    }
}

impl Control {
    pub fn tool(&self) -> Option<Tool> {
        let Role::Tool(tool) = self.role else { return None };
        Some(tool)
    }
}

impl Figure {
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), tone: Tone::Strong }
    }
}

impl Bar {
    pub(crate) fn new(label: impl ToString, value: impl ToString, share: f64) -> Self {
        Self { label: label.to_string(), value: value.to_string(), share }
    }
}
