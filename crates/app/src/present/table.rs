//! What all stages of a table have in common: the board, and the row that is being filled.

use mastermind_coach::hint::Hint;
use mastermind_play::modes::puzzle::PuzzleKind;
use mastermind_play::modes::{Answering, Behavior};
use mastermind_play::table::{
    Action, Edit, Editor, Preparation, SecretFor, SecretRow, Stage, Table,
};
use mastermind_text::face::faces;
use mastermind_text::words;

use super::Presenter;
use super::keys::color_keys;
use crate::input::{Command, Key, Layer};
use crate::place::TablePage;
use crate::screen::{
    Block, Board, Body, Control, DraftRow, Note, Reading, Role, Shield, Tone, Tool, palette,
};

impl Presenter<'_> {
    pub(super) fn table(&mut self, page: &TablePage) {
        let table = &page.table;
        let mut board = Board::new(self.rules, table.rows());
        for (row, played) in table.verdicts() {
            board.judge(*row, played.verdict);
        }
        if let Some(row) = self.place.remark.as_ref().and_then(|remark| remark.row) {
            board.flag(row);
        }
        self.screen.body = Body::Table(board.into());
        self.screen.about = words::board(self.rules);
        self.game_heading(table);
        if table.puzzle().is_some() {
            self.caption_rows(table.rows());
        }
        match table.stage() {
            Stage::Secret(row) => self.secret(table, &row),
            Stage::Preparing(Preparation::Puzzle) => self.preparing("Puzzle", "Making a puzzle"),
            Stage::Preparing(Preparation::Drill) => self.preparing("Drills", "Finding a position"),
            Stage::Turn(turn) => self.turn(page, &turn),
            Stage::ComputersTurn => self.screen.busy = Some("The computer is thinking".into()),
            Stage::Crack(crack) => self.crack(&crack),
            Stage::Over(over) => self.ending(page, &over),
            Stage::Analysis(analysis) => self.analysis(page, &analysis),
            Stage::Drill(drill) => self.drill(page, &drill),
            Stage::Made(id) => self.challenge(id),
            Stage::DuelPause(pause) => self.duel_pause(pause),
            Stage::Replay(replay) => self.replay(page, &replay),
        }
        if matches!(table.stage(), Stage::Turn(_) | Stage::Over(_)) {
            self.beside_a_friend(table);
        }
        if let Some(score) = table.leg_with_current_score() {
            self.screen.about = score.score_line();
            self.duel_tools(table);
        }
        if let Some(caveat) = table.caveat() {
            self.screen.notes.insert(0, self.note(Tone::Warning, caveat));
        }
        if let Some(series) = table.series() {
            self.screen.about = series.score_line();
        }
        if table.is_assisted() && !table.is_practice() && !matches!(table.stage(), Stage::Over(_)) {
            self.screen.about += " (assisted)";
        }
        let rules = self.rules;
        self.board().finish(rules, page.was_edited, page.selected.is_some());
        self.order_tools();
        self.scroll_keys(5);
        self.how_to_play(table);
        self.reading_keys();
        self.new_day(table);
    }

    pub(super) fn board(&mut self) -> &mut Board {
        let Body::Table(board) = &mut self.screen.body else {
            unreachable!("only a table's stages ask for the board")
        };
        board
    }

    /// Sorts the tools by use. The other controls keep their places.
    fn order_tools(&mut self) {
        let is_tool = |control: &Control| control.tool().is_some();
        let controls = &mut self.screen.controls;
        let mut tools = Vec::from_iter(controls.iter().filter(|control| is_tool(control)).cloned());
        tools.sort_by_key(Control::tool);
        for (place, tool) in controls.iter_mut().filter(|control| is_tool(control)).zip(tools) {
            *place = tool;
        }
    }

    fn game_heading(&mut self, table: &Table) {
        let Some(mode) = table.mode() else { return };
        self.screen.title =
            if table.is_practice() { "Practice (does not count)".into() } else { mode.title() };
        self.screen.about = match table.puzzle().map(|kind| (kind, kind.grade())) {
            Some((PuzzleKind::Daily(day), Some(grade))) => {
                self.screen.title = "Daily puzzle".into();
                format!("{}, grade {grade}", day.strftime("%B %-d"))
            }
            Some((_, Some(grade))) => grade.technique().into(),
            Some((_, None)) => "One code fits all rows".into(),
            None if mode.answering() == Answering::Adversary && !mode.is_guided() => {
                self.board().shield = Shield::Undecided { said: "No secret".into() };
                "Its code dodges your guesses".into()
            }
            None if self.vocabulary.is_for_children() => {
                format!("Find the {} animals", words::number(self.rules.pegs() as u64))
            }
            None => match table.day() {
                Some(day) => {
                    self.screen.title = "Daily code".into();
                    day.strftime("%B %-d, %Y").to_string()
                }
                None => return,
            },
        };
    }

    /// Offers the new day's code or puzzle if yesterday's was left open overnight.
    fn new_day(&mut self, table: &Table) {
        let is_past = table.day().is_some_and(|day| day < self.env.clock.today());
        let address = self.place.address();
        if !is_past || !self.place.is_todays() {
            return;
        }
        let daily = if table.puzzle().is_some() { "puzzle" } else { "code" };
        let is_over = matches!(table.stage(), Stage::Over(_));
        let comfort = if is_over { "" } else { " You can still finish this one." };
        self.screen
            .notes
            .insert(0, self.note(Tone::Accent, format!("A new day has a new {daily}.{comfort}")));
        let help = format!("play today's {daily}");
        self.button(
            Role::Secondary,
            "Today",
            &help,
            self.command_key('e'),
            Command::Replace(address.into()),
        );
    }

    fn preparing(&mut self, title: &str, doing: &str) {
        self.screen.title = title.into();
        self.screen.busy = Some(doing.into());
    }

    fn secret(&mut self, table: &Table, row: &SecretRow) {
        let (title, task) = match (row.purpose, table.series()) {
            (SecretFor::Round, Some(series)) => (series.next_mode().title(), series.who_sets()),
            (SecretFor::Game | SecretFor::Round, _) => {
                ("Two players".into(), "Player 1: set the code. It stays hidden.".into())
            }
            (SecretFor::Challenge, _) => (
                "Make a challenge".into(),
                "Set a code for a friend to break. It stays hidden.".into(),
            ),
            (SecretFor::Duel, _) => (
                table.leg_with_current_score().map_or("A new duel".into(), |leg| leg.title()),
                "Set a code for your friend. You score a point for each of their guesses.".into(),
            ),
            (SecretFor::Crack, _) => {
                (super::crack::TITLE.into(), "Set the code. The solver never sees it.".into())
            }
            (SecretFor::Check, _) => ("Check the answers".into(), "Enter your secret.".into()),
        };
        self.screen.title = title;
        self.say(Tone::Plain, task);
        let filled = &row.filled[..self.rules.pegs()];
        self.board().shield = Shield::Typed(DraftRow::hidden(filled, row.cursor));
        self.take_pegs(&[false; 10]);
        let label = if row.purpose == SecretFor::Check { "Check" } else { "Set the code" };
        self.main_button(label, Action::Submit).is_ready = !filled.contains(&false);
        if row.purpose == SecretFor::Check {
            self.button(
                Role::Secondary,
                "Cancel",
                "back to the rows",
                Some(Key::Escape),
                Action::Cancel,
            );
        }
        self.erase_button();
        self.button(
            Role::HelpOnly,
            "",
            "fill the row with the last peg",
            self.command_key('f'),
            Edit::Fill,
        );
    }

    /// Adds the palette, and binds the keys that place pegs and move between them.
    fn take_pegs(&mut self, crossed: &[bool; 10]) {
        let rules = self.rules;
        self.board().palette = palette(rules, crossed);
        for (key, color) in color_keys(rules) {
            self.bind(Key::Char(key), Command::Color(color));
        }
        for (key, edit) in [
            (Key::ArrowLeft, Edit::Left),
            (Key::ArrowRight, Edit::Right),
            (Key::Home, Edit::MoveTo(0)),
            (Key::End, Edit::MoveTo(rules.pegs())),
            (Key::Delete, Edit::Delete),
        ] {
            self.bind(key, edit);
        }
        let keys: String = faces(rules).iter().filter_map(|face| face.keys.first()).collect();
        match (rules.symbols(), rules.colors()) {
            (Some(_), _) => self.list_keys(&keys, "Peg", "place a peg; pasting works too"),
            (None, colors) => {
                let digits = if colors == 10 { "0-9".into() } else { format!("1-{colors}") };
                self.list_keys(&digits, "Peg", "place a peg; initials and pasting work too");
            }
        }
    }

    /// Adds the row in which a guess is laid out, with its palette and keys.
    pub(super) fn take_guess(&mut self, editor: &Editor) {
        self.board().draft = Some(DraftRow::new(self.rules, editor));
        self.pencil_keys();
        self.take_pegs(&editor.draft().marks.crossed);
    }

    pub(super) fn erase_button(&mut self) {
        self.button(Role::Erase, "Erase", "take a peg back", Some(Key::Backspace), Edit::Backspace);
    }

    /// Adds the tools for the row of a guess, such as erasing, copying and pencil marks.
    pub(super) fn row_tools(&mut self, editor: &Editor, hint: Option<&Hint>) {
        self.erase_button();
        self.button(
            Role::Tool(Tool::Copy),
            "Copy the last row",
            "copy the previous row",
            self.command_key('d'),
            Edit::CopyLastRow,
        );
        self.button(
            Role::Tool(Tool::Fill),
            "Fill the row",
            "fill the row with the last peg",
            self.command_key('f'),
            Edit::Fill,
        );
        let is_asking = self.place.shows(Layer::CrossOut);
        let cross_out =
            if is_asking { Command::Hide(Layer::CrossOut) } else { Command::Show(Layer::CrossOut) };
        self.button(
            Role::Tool(Tool::CrossOut),
            &format!("Cross out {}", self.vocabulary.a_color()),
            "then a peg: note it as ruled out",
            self.command_key('x'),
            cross_out,
        );
        if self.bind(Key::ArrowUp, Edit::Turn(-1)) {
            self.bind(Key::ArrowDown, Edit::Turn(1));
            self.list_keys("←→ ↑↓", "", "move in the row; turn a peg");
        }
        if is_asking {
            let question = format!(
                "Which {} is ruled out? Choose it again to undo that.",
                self.rules.color_noun()
            );
            self.screen.notes.insert(0, self.note(Tone::Warning, question));
            self.bind(Key::Escape, Command::Hide(Layer::CrossOut));
        }
        self.pencil_marks(editor, hint);
    }

    /// Shows that the solver is at work, with a button that cancels the work.
    pub(super) fn wait(&mut self, doing: &str) {
        self.screen.busy = Some(doing.into());
        self.button(Role::Cancel, "Cancel", "stop the solver", Some(Key::Escape), Action::Cancel);
    }

    /// Adds to the text that is read on request.
    pub(super) fn read_more(&mut self, title: &str, paragraphs: impl IntoIterator<Item = Note>) {
        let is_open = self.place.shows(Layer::Reading);
        let reading = Reading { title: title.into(), paragraphs: Vec::new(), is_open };
        self.screen.reading.get_or_insert(reading).paragraphs.extend(paragraphs);
    }

    /// Starts the reading with all the screen's notes, in a terminal only, which cuts text short where
    /// it has no room.
    pub(super) fn read_in_full(&mut self, title: &str) {
        if !self.is_terminal() {
            return;
        }
        let mut paragraphs = self.screen.notes.clone();
        for block in self.screen.cards.iter().flat_map(|card| &card.blocks) {
            if let Block::Note(note) = block {
                paragraphs.push(note.clone());
            }
        }
        self.read_more(title, paragraphs);
    }

    fn reading_keys(&mut self) {
        let Some(reading) = self.screen.reading.as_ref().filter(|_| self.screen.dialog.is_none())
        else {
            return;
        };
        let key = self.command_key('e');
        if !reading.is_open {
            self.button(
                Role::KeyOnly,
                "Explain",
                "read the reasons in full",
                key,
                Command::Show(Layer::Reading),
            );
            // The button moves near the front, because a full key bar leaves out the later ones.
            let early = self.screen.controls.len().min(3) - 1;
            self.screen.controls[early..].rotate_right(1);
            return;
        }
        // In a terminal, the open reading takes the whole window and all keys.
        if self.is_terminal() {
            self.screen.keys.clear();
            self.screen.controls.clear();
            self.scroll_keys(10);
            self.bind(Key::ArrowUp, Command::Scroll(-1));
            self.bind(Key::ArrowDown, Command::Scroll(1));
            self.bind(Key::Enter, Command::Hide(Layer::Reading));
            self.list_keys("↑↓", "Scroll", "scroll; so do PgUp, PgDn and the wheel");
            self.button(
                Role::Back,
                "Back",
                "back to the board",
                Some(Key::Escape),
                Command::Hide(Layer::Reading),
            );
        }
        self.button(Role::HelpOnly, "", "close the reasons", key, Command::Hide(Layer::Reading));
    }
}
