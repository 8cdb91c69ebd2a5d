//! What a front end tells the app.

use mastermind_play::jobs::Done;
use mastermind_play::storage::Deletion;
use mastermind_play::table::{Action, Edit, KeyEdit};
use mastermind_text::browser_data;

/// Where the app runs. A terminal has no links, files or focus, and a browser cannot quit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Terminal,
    Browser,
}

browser_data! {
    #[derive(Copy, Eq)]
    pub enum Key {
        Enter,
        Escape,
        Tab,
        Backspace,
        Delete,
        ArrowLeft,
        ArrowRight,
        ArrowUp,
        ArrowDown,
        Home,
        End,
        PageUp,
        PageDown,
        WheelUp,
        WheelDown,
        Char(char),
    }

    /// What a button, a key or a touch on the board asks for. Colors, places and rows count from 0.
    pub enum Command {
        Act(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Action),
        /// A tap on a color.
        Color(usize),
        CrossOut(usize),
        /// A color, dropped into a place of the row.
        Put(usize, usize),
        /// A tap on a place of the row.
        Hole(usize),
        /// Puts the cursor on the place of the row that has the focus.
        MoveTo(usize),
        Hold(usize),
        /// A tap on a cell of the pencil marks.
        Mark(Cell),
        /// Moves the cursor of the pencil marks.
        Point(Cell),
        /// Selects a row of the board or a line of a list.
        Select(usize),
        /// Steps through the values of a line. Holds the line and the number of steps.
        Vary(usize, isize),
        /// Sets the field in this line of a form to a value.
        Set(usize, String),
        /// Replaces the text that has been typed so far in this line of a form.
        Type(usize, String),
        /// Applies the text that has been typed in a form.
        Commit,
        /// Drops the text that has been typed in a form.
        Discard,
        /// Starts what a form has set up.
        Play,
        ToggleSound,
        /// Opens the question before games are deleted.
        AskToDelete(Deletion),
        /// Deletes what the open question is about.
        Delete,
        /// Does nothing, apart from closing an open question or remark.
        Dismiss,
        /// Chooses the preset with this index in the list of presets, and starts a game.
        Preset(usize),
        /// Opens an address from a line of a list. Back returns to that line.
        Visit(usize, String),
        /// Opens an address in place of the present one.
        Replace(String),
        Menu,
        Back,
        /// Plays the chosen move of a review again.
        Retry,
        /// Plays the chosen move of a review again, with its repaired guess laid out.
        TryRepair,
        Analyze,
        /// Replays the friend's game.
        Watch,
        Show(Layer),
        Hide(Layer),
        Scroll(isize),
        /// Shares a text for a friend, with the address that goes with it.
        Share(String, String),
        Export,
        Import,
        /// Prints the page. The browser's page does this itself, at the tap.
        Print,
        Quit,
    }

    /// A cell of the pencil marks. Line 0 stands for all pegs, and each later line for one peg.
    #[derive(Copy, Eq, Default)]
    pub struct Cell {
        pub line: usize,
        pub color: usize,
    }

    /// A dialog or a panel that can be shown over a page or beside it.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Layer {
        /// The list of keys in a terminal, or of tools in a browser.
        Help,
        HowToPlay,
        /// The question before giving up.
        GiveUp,
        /// The question before a friend's game gives the code away.
        Spoiler,
        /// The question before a duel is ended.
        EndDuel,
        /// The question of which color to rule out.
        CrossOut,
        /// The grid of pencil marks.
        Marks,
        /// The text that is too long to stand beside the board.
        Reading,
        /// The grid of key pegs with which some games end.
        Grid,
        /// The verdicts on a finished game, in place of its result.
        Review,
        /// The counts and charts of a review.
        Figures,
        Notices,
    }

    /// How a button was pressed.
    #[derive(Copy)]
    pub enum Gesture {
        Key(Key),
        /// Enter on a button that the player has just moved the focus to.
        Aimed,
        /// A tap at this point of the window, in pixels.
        Tap(i32, i32),
    }

    pub enum Input {
        Key(Key),
        Press(Command, Gesture),
        /// A command that cannot be part of a double press, such as a change to a field.
        Command(Command),
        Paste(String),
        /// Whether the app can be seen.
        InSight(bool),
        Copied,
        /// This text could not be copied.
        NotCopied(String),
        /// A file of games to import: its size in bytes, and its text unless it is too large.
        File(f64, String),
        #[serde(skip)]
        Done(Done),
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Act(Action::Edit(edit))
    }
}

impl From<KeyEdit> for Command {
    fn from(edit: KeyEdit) -> Self {
        Self::Act(Action::Keys(edit))
    }
}
