//! What the commands do at a table.

use mastermind_coach::clash::Clash;
use mastermind_core::Color;
use mastermind_play::env::Env;
use mastermind_play::table::{Action, Edit, KeyEdit, Refusal, Stage, Table, UpdateError};
use mastermind_text::words::{self, error_sentence};

use super::{App, Effect};
use crate::input::{Cell, Command, Host, Layer};
use crate::place::{Destination, Page, Place, Remark, TablePage, WayBack};
use crate::route::Route;
use crate::screen::Tone;

impl Place {
    /// The table action that `command` stands for in this place, if any.
    pub(super) fn action(&self, command: &Command) -> Option<Action> {
        let stage = self.table()?.stage();
        let is_cursor = |place| stage.editor().is_some_and(|editor| editor.cursor() == place);
        let edit = match *command {
            Command::Act(ref action) => return Some(action.clone()),
            Command::Select(row) if matches!(stage, Stage::Crack(_)) => {
                return Some(Action::Keys(KeyEdit::Select(row)));
            }
            Command::Color(color) if !self.shows(Layer::CrossOut) => {
                Edit::Place(Color::from_index(color)?)
            }
            Command::Color(color) | Command::CrossOut(color) => {
                Edit::Cross(Color::from_index(color)?)
            }
            Command::Put(color, place) => Edit::Put(Color::from_index(color)?, place),
            Command::Hole(place) if is_cursor(place) => Edit::Turn(1),
            Command::Hole(place) | Command::MoveTo(place) => Edit::MoveTo(place),
            Command::Hold(place) => Edit::Hold(Some(place)),
            Command::Mark(Cell { line: 0, color }) => Edit::Cross(Color::from_index(color)?),
            Command::Mark(Cell { line, color }) => Edit::Mark(Color::from_index(color)?, line - 1),
            _ => return None,
        };
        Some(Action::Edit(edit))
    }
}

/// Why the row that is laid out does not fit the played row `row`, in the coach's words.
fn clash_with(table: &Table, row: usize) -> Option<String> {
    let (rules, rows, stage) = (table.rules(), table.rows(), table.stage());
    let clashes = Clash::all(rules, &stage.editor()?.draft().pegs[..rules.pegs()], rows);
    let clash = clashes.iter().find(|clash| clash.row() == row)?;
    Some(format!(
        "That cannot be the code. {}",
        clash.sentence(rules, "your guess", rows.len()).text(rules)
    ))
}

impl App {
    pub(super) fn act(&mut self, action: Action, env: &mut Env) {
        let Page::Table(page) = &mut self.place.page else { return };
        // Between two games of a match or a duel, no refused save would tell of a deletion.
        if page.table.number().is_none() && page.table.was_deleted(env) {
            return self.reload(env);
        }
        let is_by_player = !matches!(action, Action::Done(_));
        let begins_game = action == Action::Next
            && page.table.leg().is_none()
            && !matches!(page.table.stage(), Stage::Replay(_));
        // The selected line stays selected, and so in sight, when a job ends or a pencil mark is made.
        let keeps_line = matches!(
            action,
            Action::Done(_) | Action::Edit(Edit::Cross(_) | Edit::Mark(..) | Edit::UndoMark)
        );
        if matches!(action, Action::Edit(Edit::FillInMarks(_))) {
            self.place.layers.insert(Layer::Marks);
        }
        if is_by_player {
            page.was_edited = matches!(action, Action::Edit(_));
        }
        let is_guess = action == Action::Submit && matches!(page.table.stage(), Stage::Turn(_));
        let was_over = matches!(page.table.stage(), Stage::Over(_));
        match page.table.update(action, env) {
            Ok(()) => {}
            Err(UpdateError::Refused(refusal)) => return self.refuse(&refusal),
            Err(UpdateError::Outdated(_)) => {
                self.reload(env);
                if self.place.table().is_some() {
                    self.tell_of_other_window();
                }
                return;
            }
        }

        if !keeps_line {
            page.selected = None;
        }
        // A player who has played a row no longer needs to be shown how to play.
        if is_guess {
            env.preferences.knows_how_to_play = true;
            self.place.layers.remove(&Layer::HowToPlay);
        }
        if !was_over && matches!(page.table.stage(), Stage::Over(_)) {
            page.read_progress(env);
        }
        let stage = page.table.stage();
        if self.host == Host::Terminal
            && !was_over
            && matches!(stage, Stage::Over(_) | Stage::Made(_))
        {
            self.place.layers.insert(Layer::Grid);
        }
        if begins_game {
            self.place.layers.clear();
            if self.place.route().is_some_and(|route| route.names_one_game()) {
                self.place.address = Route::Start.into();
            }
        }
    }

    pub(super) fn tell_of_other_window(&mut self) {
        let window = if self.host == Host::Browser { "tab" } else { "window" };
        self.notify(format!("This game has gone on in another {window}, so nothing was played here. Now it is up to date."));
    }

    fn refuse(&mut self, refusal: &Refusal) {
        let tone = if matches!(refusal, Refusal::Repeated(_)) { Tone::Warning } else { Tone::Bad };
        let clash = self
            .place
            .table()
            .filter(|_| matches!(refusal, Refusal::Code(_)))
            .and_then(|table| clash_with(table, refusal.row()?));
        let text = clash.unwrap_or_else(|| error_sentence(refusal));
        self.place.remark = Some(Remark { row: refusal.row(), ..Remark::new(text, tone) });
    }

    /// Takes pasted text at a table: as key pegs while a guess is being scored, and otherwise as a code.
    pub(super) fn paste_at_table(&mut self, text: String, env: &mut Env) {
        let Some(table) = self.place.table() else { return };
        let rules = table.rules();
        let action = match table.stage() {
            Stage::Crack(crack) if crack.scoring.is_some() => {
                let feedback = match env.answers.feedback(rules, &text) {
                    Ok(feedback) => feedback,
                    Err(error) => return self.refuse(&error.into()),
                };
                self.notices.extend(env.answers.take_doubt().then(|| words::DOUBTFUL_B.into()));
                Action::Keys(KeyEdit::Set(feedback))
            }
            Stage::Secret(_) => Action::Edit(Edit::Paste(text)),
            stage if stage.editor().is_some() => Action::Edit(Edit::Paste(text)),
            _ => return,
        };
        self.act(action, env);
    }

    /// Opens the table that `make` returns for the selected move. Back then returns to the review or
    /// the game.
    pub(super) fn open_side_table(
        &self,
        make: impl FnOnce(&Table, usize) -> Option<Table>,
    ) -> Option<Effect> {
        let Page::Table(page) = &self.place.page else { return None };
        let place = Place {
            address: self.place.address.clone(),
            way_back: Some(if page.table.review().is_some() {
                WayBack::Review
            } else {
                WayBack::Game
            }),
            page: Page::Table(TablePage::new(make(&page.table, page.shown_move())?).into()),
            ..Place::default()
        };
        Some(Effect::Go(Destination::Place(place.into())))
    }
}
