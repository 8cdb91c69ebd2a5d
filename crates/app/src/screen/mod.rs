//! A screen as data: every word, picture and button on it, and what each key means.

mod board;
mod pages;

use crate::input::{Command, Key};

use mastermind_play::storage::Theme;
use mastermind_play::table::WhileBusy;
use mastermind_solver::Verdict;
use mastermind_text::browser_data;

pub use board::*;
pub use pages::*;

/// What there is to send to friends, for a terminal to print when it closes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintOnExit {
    pub text: String,
    /// The name of the duel that it is a turn of. A later turn outdates it.
    pub duel: Option<String>,
}

browser_data! {
    #[derive(Default)]
    pub struct Screen {
        pub title: String,
        /// A line under the title.
        pub about: String,
        pub theme: Theme,
        pub look: Look,
        pub body: Body,
        /// The answer to the latest input, such as why it was refused.
        pub remark: Option<Note>,
        pub notices: Vec<String>,
        /// It stays in sight for as long as saving does not work.
        pub unsaved: Option<String>,
        /// The first is the one that matters most.
        pub notes: Vec<Note>,
        /// What the solver is doing, where the player would wonder.
        pub busy: Option<String>,
        pub while_busy: WhileBusy,
        /// Where there is no room for all, the later ones are left out or scrolled to.
        pub cards: Vec<Card>,
        pub reading: Option<Reading>,
        /// The most needed come first.
        pub controls: Vec<Control>,
        pub dialog: Option<Dialog>,
        /// The first entry for a key holds.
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
        /// There are only notes and cards.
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
    }

    pub struct Figure {
        pub label: String,
        pub value: String,
        pub tone: Tone,
    }

    pub struct Card {
        pub heading: Option<Note>,
        /// Beside the heading: the ways to the cards before and after this one, or to close it.
        pub buttons: Vec<Control>,
        pub blocks: Vec<Block>,
    }

    #[serde(tag = "kind")]
    pub enum Block {
        Note(Note),
        Figures { figures: Vec<Figure> },
        Chart(Chart),
        /// How guesses sort the codes into groups, on one scale.
        Splits { title: String, splits: Vec<SplitChart> },
        Guesses { lines: Vec<RankedGuess>, selected: Option<usize> },
        Answers { lines: Vec<Answer>, selected: Option<usize> },
        /// The first of the codes that fit, and how many there are.
        Codes { codes: Vec<Pegs>, count: f64 },
        /// A guess beside its repair, each after its label. The pegs that differ are lit.
        Repair { played: (String, Pegs), better: (String, Pegs), button: Option<Box<Control>> },
        /// Small boards, side by side.
        Games { games: Vec<SmallGame> },
        /// Buttons that belong beside what they act on. Their keys are among the screen's.
        Buttons { buttons: Vec<Control> },
        /// What the signs beside the rows mean.
        Signs { signs: Vec<Sign> },
        /// What the key pegs mean, and the keys of the tools.
        Legend,
        Example(Box<Example>),
    }

    pub struct SmallGame {
        pub title: String,
        /// A few words each.
        pub figures: Vec<String>,
        pub rows: Vec<Row>,
    }

    pub struct Chart {
        pub title: String,
        pub bars: Vec<Bar>,
        /// The bar that stands out, if one does.
        pub marked: Option<usize>,
    }

    pub struct Bar {
        pub label: String,
        pub value: String,
        /// Its length, from 0 to 1.
        pub share: f64,
    }

    /// The groups of one guess, the largest first.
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
        /// The row that it is for, in a list that is about several. Otherwise empty.
        pub lead: String,
        pub row: Row,
        pub bar: Bar,
        /// The share of all codes, for where the count is too long.
        pub percent: String,
        pub command: Command,
    }

    /// A secret and a guess at it, each after the words that lead to it.
    pub struct Example {
        pub look: Look,
        pub secret: (String, Pegs),
        pub guess: (String, Row),
        /// The first two are about the two key pegs.
        pub remarks: Vec<String>,
    }

    /// Text that is too long to stand beside the board.
    pub struct Reading {
        pub title: String,
        pub paragraphs: Vec<Note>,
        pub is_open: bool,
    }

    #[derive(Copy, Eq)]
    pub enum Role {
        /// The highlighted one, which Enter presses.
        Main,
        /// Always in sight.
        Secondary,
        Erase,
        /// It adds a key peg for the right place, or for a wrong one.
        RightKey,
        WrongKey,
        /// Among the tools.
        Tool,
        /// The arrows of a card.
        Earlier,
        Later,
        /// It closes a card, or stops the solver.
        Cancel,
        /// The ways out of a screen.
        Back,
        Menu,
        Help,
        /// There is no button, only keys.
        KeyOnly,
        /// Only the help lists it.
        HelpOnly,
    }

    pub struct Control {
        pub role: Role,
        pub label: String,
        /// What it does, for the list of keys.
        pub help: String,
        /// Its key or keys, as they are shown. Empty if it has none.
        pub key: String,
        pub command: Option<Command>,
        pub is_ready: bool,
    }

    /// While it is open, the screen's keys are the dialog's.
    pub struct Dialog {
        pub title: String,
        pub blocks: Vec<Block>,
        pub controls: Vec<Control>,
        pub footer: String,
        pub close: Command,
    }

    pub struct MenuGroup {
        pub title: String,
        /// Whether its entries are what the page is about, and deserve room.
        pub is_featured: bool,
        pub entries: Vec<MenuEntry>,
    }

    pub struct MenuEntry {
        pub label: String,
        pub about: String,
        /// A few words on how things stand behind it.
        pub state: Option<(String, Tone)>,
        pub picture: Option<Picture>,
        /// There is nothing behind it now. A list that is walked with keys keeps its line.
        pub is_dormant: bool,
        pub command: Command,
        /// The ways to play it.
        pub variants: Vec<(String, Command)>,
        /// The one of them that `command` starts.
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
        /// `None` where any text can be typed.
        pub options: Option<Vec<String>>,
        /// Whether `value` is being typed, and has not been taken yet.
        pub is_typing: bool,
        /// Whether its text can have several lines.
        pub is_long: bool,
        pub refusal: Option<String>,
    }

    pub struct ListedGame {
        pub title: String,
        pub result: String,
        pub details: String,
        /// All of it in columns, under the list's heading.
        #[serde(skip)]
        pub line: String,
        pub command: Command,
    }
}

/// What the keys mean that have no meaning of their own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OtherKeys {
    Give(Command),
    /// They add to this text in this line of a form.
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

impl Figure {
    pub(crate) fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), tone: Tone::Strong }
    }
}

impl Bar {
    pub(crate) fn new(label: impl ToString, value: impl ToString, share: f64) -> Self {
        Self { label: label.to_string(), value: value.to_string(), share }
    }
}
