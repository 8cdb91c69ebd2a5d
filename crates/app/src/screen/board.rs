//! The data from which the board is drawn and read out by a screen reader. Colors count from 0.

use mastermind_coach::marks::Mark;
use mastermind_coach::report;
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Rules};
use mastermind_play::table::Editor;
use mastermind_solver::Verdict;
use mastermind_text::browser_data;
use mastermind_text::face::{Face, faces};
use mastermind_text::words::{self, Cited, Sentence};

use super::{Control, Figure, Tone};
use crate::input::{Cell, Command};

browser_data! {
    /// How the pegs and the key pegs look under a set of rules.
    #[derive(Default)]
    pub struct Look {
        pub pegs: usize,
        pub colors: Vec<PegLook>,
        /// The key peg for the right place, and then the key peg for a wrong place.
        pub keys: Vec<KeyPeg>,
    }

    pub struct PegLook {
        /// The one character on the peg.
        pub label: String,
        /// The peg's color, as `0xRRGGBB`.
        pub paint: u32,
        pub is_picture: bool,
    }

    pub struct KeyPeg {
        pub name: String,
        pub meaning: String,
        /// The key peg's meaning at its shortest: "right place" or "wrong place".
        pub place: String,
    }

    pub struct Board {
        /// The number of rows that the board has room for.
        pub capacity: usize,
        pub shield: Shield,
        pub rows: Vec<Row>,
        /// The row that is being scored, reviewed or changed.
        pub current: Option<usize>,
        /// The row that is being filled. It replaces the `current` row if there is one, and otherwise
        /// follows the played rows.
        pub draft: Option<DraftRow>,
        /// The colors to choose from. The list is empty if no color can be chosen now.
        pub palette: Vec<Swatch>,
        /// The grid of pencil marks, while it is open.
        pub marks: Option<MarkGrid>,
        pub status: Vec<Figure>,
        /// The seconds played, while a running clock is to show.
        pub clock: Option<f64>,
        /// The tone in which to show the game's end, once it has ended.
        pub ending: Option<Tone>,
        /// Whether the text beside the board matters more than the board's empty rows.
        pub is_for_reading: bool,
        /// Whether the player is new, and is shown what to tap next.
        pub points_the_way: bool,
        /// What a screen reader is told after each change.
        pub announcement: String,
    }

    #[serde(tag = "kind")]
    pub enum Shield {
        /// There is no secret.
        Absent,
        Closed { said: String },
        /// The adversary has chosen no code. The words stand on the shield.
        Undecided { said: String },
        /// The secret is being entered. Every filled hole has color 0 here, so that the real colors
        /// stay hidden.
        Typed(DraftRow),
        Open { code: Pegs, said: String },
    }

    pub struct Pegs {
        pub colors: Vec<usize>,
        /// The places that are highlighted.
        pub lit: Vec<usize>,
        pub said: String,
    }

    pub struct Row {
        pub pegs: Pegs,
        pub black: usize,
        pub white: usize,
        pub sign: Option<Sign>,
        /// Whether the row is flagged, because it stands in the way of a guess or may be scored wrongly.
        pub is_flagged: bool,
        /// Whether the text beside the board refers to this row.
        pub is_cited: bool,
        /// The sentence that takes the place of the key pegs on a lock.
        pub caption: Option<String>,
        /// The command that a tap on the row gives.
        pub command: Option<Command>,
    }

    pub struct Sign {
        pub verdict: String,
        /// The sign to show beside the row. A good move has none.
        pub text: Option<String>,
        pub tone: Tone,
    }

    pub struct DraftRow {
        pub holes: Vec<Hole>,
        /// The index of the hole for the next peg. It is one past the last hole when the row is full.
        pub cursor: usize,
    }

    pub struct Hole {
        pub color: Option<usize>,
        pub is_held: bool,
        pub is_lit: bool,
        pub said: String,
    }

    pub struct MarkGrid {
        pub title: String,
        /// A line for all pegs together, and then a line for each peg. Each line has a cell for each color.
        pub lines: Vec<MarkLine>,
        pub cursor: Cell,
        /// The grid's buttons. Their keys are bound in the screen's list of keys.
        pub buttons: Vec<Control>,
    }

    pub struct MarkLine {
        pub label: String,
        pub cells: Vec<MarkCell>,
    }

    pub struct MarkCell {
        pub mark: Mark,
        /// Whether a hint has found that the rows do not prove this mark.
        pub is_unfounded: bool,
        pub said: String,
    }

    /// A color to choose.
    pub struct Swatch {
        pub is_crossed_out: bool,
        /// A second key that places the color, besides its label. Empty if there is none.
        pub key: String,
        /// The color's name, if the rules' symbols are words.
        pub word: Option<String>,
        pub said: String,
    }
}

impl Look {
    pub(crate) fn new(rules: Rules) -> Self {
        let color = |face: Face| PegLook {
            label: face.picture.map_or(face.label, String::from),
            paint: face.paint.rgb(),
            is_picture: face.picture.is_some(),
        };
        let (right, wrong) = rules.keys().labels();
        let keys = [right, wrong]
            .into_iter()
            .zip(words::key_meanings(rules))
            .zip(["right place", "wrong place"]);
        Self {
            pegs: rules.pegs(),
            colors: faces(rules).into_iter().map(color).collect(),
            keys: keys
                .map(|((name, meaning), place)| KeyPeg {
                    name: name.into(),
                    meaning,
                    place: place.into(),
                })
                .collect(),
        }
    }
}

impl Board {
    pub(crate) fn new(rules: Rules, rows: &[Clue]) -> Self {
        Self {
            capacity: rules.guesses(),
            shield: Shield::Closed { said: "The code is hidden".into() },
            rows: rows.iter().map(|clue| Row::of(rules, *clue)).collect(),
            current: None,
            draft: None,
            palette: Vec::new(),
            marks: None,
            status: Vec::new(),
            clock: None,
            ending: None,
            is_for_reading: false,
            points_the_way: false,
            announcement: String::new(),
        }
    }

    pub(crate) fn reveal(&mut self, rules: Rules, secret: Code) {
        let code = Pegs::new(rules, secret);
        self.shield = Shield::Open { said: format!("The code: {}", code.said), code };
    }

    pub(crate) fn let_rows_be_tapped(&mut self, command: fn(usize) -> Command) {
        for (place, row) in self.rows.iter_mut().enumerate() {
            row.command = Some(command(place));
        }
    }

    pub(crate) fn judge(&mut self, row: usize, verdict: Verdict) {
        if let Some(row) = self.rows.get_mut(row) {
            row.sign = Some(Sign::new(verdict));
        }
    }

    pub(crate) fn flag(&mut self, row: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.is_flagged = true;
        }
    }

    /// Highlights the rows and the pegs that `text` cites.
    pub(crate) fn light(&mut self, text: &Sentence) {
        for Cited { row, places } in text.cited() {
            if let Some(row) = self.rows.get_mut(*row) {
                row.is_cited = true;
                row.pegs.lit.clone_from(places);
            } else if let Some(draft) = &mut self.draft {
                for (place, hole) in draft.holes.iter_mut().enumerate() {
                    hole.is_lit = places.contains(&place);
                }
            }
        }
    }

    /// Completes the board, once all is known about its rows, and puts each row into words for a screen
    /// reader. After an edit, the row that is being filled is announced even if it is now empty.
    pub(crate) fn finish(&mut self, rules: Rules, was_edited: bool, is_row_chosen: bool) {
        self.capacity = self
            .capacity
            .max(self.rows.len() + usize::from(self.draft.is_some() && self.current.is_none()));
        for (number, row) in (1..).zip(&mut self.rows) {
            let Row { black, white, .. } = *row;
            let verdict = row.sign.as_ref().map(|sign| format!("; {}", sign.verdict));
            row.pegs.said = format!(
                "Row {number}: {}: {black} in the right place, {white} in a wrong place{}{}",
                row.pegs.said,
                verdict.unwrap_or_default(),
                if row.is_flagged { "; marked" } else { "" },
            );
        }
        let holes = self.draft.as_ref().map_or(&[][..], |draft| &draft.holes);

        let has_loose_peg = holes.iter().any(|hole| hole.color.is_some() && !hole.is_held);
        self.announcement = if has_loose_peg || (was_edited && !holes.is_empty()) {
            let name =
                |hole: &Hole| rules.palette().nth(hole.color?).map(|color| rules.name(color));
            holes.iter().map(|hole| name(hole).unwrap_or(EMPTY)).collect::<Vec<_>>().join(", ")
        } else {
            // A game that has ended is announced by its last row and by its notes, and not by the row that a
            // review happens to open on.
            let current = self.current.filter(|_| is_row_chosen || self.ending.is_none());
            let row = current.and_then(|row| self.rows.get(row)).or(self.rows.last());
            row.map(|row| row.pegs.said.clone()).unwrap_or_default()
        };
    }
}

const EMPTY: &str = "empty";

impl Pegs {
    pub(crate) fn new(rules: Rules, code: Code) -> Self {
        let names: Vec<_> = code.pegs().iter().map(|color| rules.name(*color)).collect();
        Self {
            colors: code.pegs().iter().map(|color| color.index()).collect(),
            lit: Vec::new(),
            said: names.join(", "),
        }
    }
}

impl Row {
    pub(crate) fn new(rules: Rules, guess: Code, (black, white): (usize, usize)) -> Self {
        Self {
            pegs: Pegs::new(rules, guess),
            black,
            white,
            sign: None,
            is_flagged: false,
            is_cited: false,
            caption: None,
            command: None,
        }
    }

    pub(crate) fn of(rules: Rules, clue: Clue) -> Self {
        Self::new(rules, clue.guess(), (clue.feedback().black(), clue.feedback().white()))
    }
}

impl Sign {
    pub(crate) fn new(verdict: Verdict) -> Self {
        let text = report::verdict_sign(verdict).map(Into::into);
        Self { verdict: verdict.name().into(), text, tone: Tone::of(verdict) }
    }
}

impl DraftRow {
    pub(crate) fn new(rules: Rules, editor: &Editor) -> Self {
        let draft = editor.draft();
        let hole = |place: usize| {
            let name = draft.pegs[place].map_or(EMPTY, |color| rules.name(color));
            let held = if draft.held[place] { ", held" } else { "" };
            let chosen = if place == editor.cursor() { ", chosen" } else { "" };
            Hole {
                color: draft.pegs[place].map(|color| color.index()),
                is_held: draft.held[place],
                is_lit: false,
                said: format!("Peg {}: {name}{held}{chosen}", place + 1),
            }
        };
        Self { holes: (0..rules.pegs()).map(hole).collect(), cursor: editor.cursor() }
    }

    pub(crate) fn hidden(filled: &[bool], cursor: usize) -> Self {
        let hole = |(number, &is_filled): (usize, &bool)| Hole {
            color: is_filled.then_some(0),
            is_held: false,
            is_lit: false,
            said: format!("Secret peg {number}: {}", if is_filled { "set" } else { EMPTY }),
        };
        Self { holes: (1..).zip(filled).map(hole).collect(), cursor }
    }
}

pub(crate) fn palette(rules: Rules, crossed: &[bool; 10]) -> Vec<Swatch> {
    let swatch = |face: Face| {
        let name = rules.name(face.color);
        let is_crossed_out = crossed[face.color.index()];
        let other_key = face.keys.iter().find(|key| key.to_string() != face.label.to_lowercase());
        let is_only_a_digit = rules.symbols().is_none() && Vocabulary::of(rules).has_digits();
        Swatch {
            is_crossed_out,
            key: other_key.filter(|_| !is_only_a_digit).map(char::to_string).unwrap_or_default(),
            word: rules.symbols().is_some_and(|symbols| symbols.are_words()).then(|| name.into()),
            said: if is_crossed_out { format!("{name}, crossed out") } else { name.into() },
        }
    };
    faces(rules).into_iter().map(swatch).collect()
}
