//! A table on the board. Each stage has a file that reads its input, draws it and lists its keys.

mod crack;
mod drill;
mod explore;
mod hint;
mod made;
mod over;
mod pages;
mod reading;
mod row;
mod secret;
mod turn;
mod ui;

use std::time::Duration;

use mastermind_core::Rules;
use mastermind_play::face::color_of_key;
use mastermind_play::{Action, Done, Job, Meanwhile, Stage, Table, UpdateError};
use ratatui::layout::Rect;

use crate::tui::context::Context;
use crate::tui::draw::Canvas;
use crate::tui::draw::board::least_width;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Next, Screen};
use pages::Page;
use ui::{Intent, Reading, Ui};

pub struct TableScreen {
    table: Table,
    ui: Ui,
    /// How the review stood when the analysis board was opened from it.
    review: Option<Ui>,
}

impl TableScreen {
    pub fn new(table: Table, context: &mut Context) -> Self {
        let screen = Self { table, ui: Ui::default(), review: None };
        screen.note_farewell(context);
        screen
    }

    /// Not every terminal lets a program copy, so what there is to send is printed at the end too.
    fn note_farewell(&self, context: &mut Context) {
        let text = match self.table.stage() {
            Stage::Over(over) if !over.share.is_empty() => over.share.join("\n"),
            Stage::Made(id) => made::lines(id).join("\n"),
            _ => return,
        };
        if !context.farewell.contains(&text) {
            context.farewell.push(text);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (is_cancel, before) = (action == Action::Cancel, self.moment());
        let changes_list = matches!(action, Action::Edit(_) | Action::Guess(_));
        let opens_analysis = matches!(action, Action::Analyze(_));
        match self.table.update(action, &mut context.env) {
            Ok(()) if opens_analysis => self.review = Some(std::mem::take(&mut self.ui)),
            Ok(()) if changes_list => self.ui.choice = 0,
            Ok(()) => {}
            Err(UpdateError::Refused(_)) if is_cancel => return Next::Menu,
            Err(UpdateError::Refused(refusal)) => self.ui.refusal = Some(refusal),
            Err(UpdateError::Behind(behind)) => {
                context.notice = Some(behind.to_string());
                return Next::Menu;
            }
        }
        // The whole view is drawn, which holds all of it.
        self.table.take_news();
        if let Some(review) = self.review.take_if(|_| is_cancel) {
            self.ui = review;
        } else if self.moment() != before {
            self.ui = Ui::default();
            self.note_farewell(context);
            if matches!(self.table.stage(), Stage::Over(_) | Stage::Made(_)) {
                context.notice = context.env.synonyms.reveal(self.table.rules()).map(String::from);
            }
        }
        Next::Stay
    }

    /// The key that opens the page of full text.
    fn reading_key(&self) -> Key {
        if self.takes_letter('e') {
            row::command_key(self.table.rules(), 'e')
        } else {
            Key::Char('e')
        }
    }

    /// Whether there is a page of full text, and no question stands in its way.
    fn can_read(&self, context: &Context) -> bool {
        let view = self.table.view(&*context.env.clock);
        let is_asking = self.ui.question.is_some()
            || matches!(&view.stage, Stage::Over(over) if over::shows_share(over, &self.ui));
        !is_asking && Page::of(&view).is_some()
    }

    /// Changes with each row and each game.
    fn moment(&self) -> (usize, bool, bool) {
        let stage = self.table.stage();
        (self.table.rows().len(), matches!(stage, Stage::Over(_)), matches!(stage, Stage::Made(_)))
    }
}

impl Screen for TableScreen {
    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        (self.ui.refusal, self.ui.has_copied) = (None, false);
        if let Some(open) = self.ui.reading.take() {
            self.ui.reading = reading::update(&input, open);
            return Next::Stay;
        }
        if [self.reading_key(), Key::F(7)].map(Input::Key).contains(&input)
            && self.can_read(context)
        {
            self.ui.reading = Some(Reading::default());
            return Next::Stay;
        }
        let (table, ui) = (&self.table, &mut self.ui);
        if let Input::Paste(text) = &input {
            let synonyms = &mut context.env.synonyms;
            match table.stage() {
                Stage::Secret(_) => synonyms.see_secret(table.rules(), text),
                _ => context.notice = synonyms.see(table.rules(), text).map(String::from),
            }
        }
        let intent = match table.stage() {
            Stage::Turn(_) => turn::intent(input, table, ui),
            Stage::Over(over) => over::intent(input, table, &over, ui),
            _ if input == Input::Key(Key::Esc) => Intent::Act(Action::Cancel),
            Stage::Secret(_) => secret::intent(input, table.rules()),
            Stage::Crack(view) => crack::intent(input, table.rules(), &view),
            Stage::Made(id) => made::intent(input, id),
            Stage::Analysis(analysis) => explore::intent(input, table.rules(), &analysis, ui),
            Stage::Drill(turn) => drill::intent(input, table, &turn, ui),
            Stage::Preparing(_) | Stage::ComputersTurn => Intent::Nothing,
        };
        match intent {
            Intent::Nothing => Next::Stay,
            Intent::Act(action) => self.act(action, context),
            Intent::Refuse(refusal) => {
                self.ui.refusal = Some(refusal);
                Next::Stay
            }
            Intent::Leave => Next::Menu,
            Intent::Copy(text) => {
                (context.copied, self.ui.has_copied) = (Some(text), true);
                Next::Stay
            }
        }
    }

    fn job(&self) -> Option<Job> {
        self.table.job()
    }

    fn meanwhile(&self) -> Meanwhile {
        self.table.stage().meanwhile()
    }

    fn answered(&mut self, done: Done, context: &mut Context) -> Next {
        self.act(Action::Done(done), context)
    }

    fn leave(&mut self, left: &mut Option<i64>, context: &mut Context) {
        *left = self.table.leave(&mut context.env);
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let (view, ui) = (self.table.view(&*context.env.clock), &self.ui);
        if let Some(open) = &ui.reading
            && let Some(page) = Page::of(&view)
        {
            return reading::view(canvas, body, &page, open);
        }
        match &view.stage {
            Stage::Secret(row) => secret::view(canvas, body, &view, row, ui),
            Stage::Turn(turn) => turn::view(canvas, body, &view, Some(turn), ui),
            Stage::ComputersTurn => turn::view(canvas, body, &view, None, ui),
            Stage::Crack(crack) => crack::view(canvas, body, &view, crack, ui),
            Stage::Over(over) => over::view(canvas, body, &view, over, self.table.series(), ui),
            Stage::Made(id) => made::view(canvas, body, &view, *id, ui),
            Stage::Analysis(analysis) => explore::view(canvas, body, &view, analysis, ui),
            Stage::Drill(turn) => drill::view(canvas, body, &view, turn, ui),
            Stage::Preparing(_) => {
                let mut column = chrome::page(canvas, body, &view.title, (36, 4));
                chrome::spinner(canvas, &mut column, &format!("{}. Esc cancels.", view.about));
            }
        }
    }

    fn keys(&self, context: &Context) -> Vec<Binding> {
        if self.ui.reading.is_some() {
            return reading::keys();
        }
        let rules = self.table.rules();
        let mut keys = match self.table.stage() {
            Stage::Secret(_) => secret::keys(rules),
            Stage::Turn(_) => turn::keys(rules),
            Stage::Crack(view) => crack::keys(rules, &view),
            Stage::Over(over) => over::keys(&over, self.table.offer(), &self.ui),
            Stage::Made(_) => made::keys(),
            Stage::Analysis(analysis) => explore::keys(rules, &analysis, self.review.is_some()),
            Stage::Drill(turn) => drill::keys(rules, &turn),
            Stage::Preparing(_) | Stage::ComputersTurn => vec![Binding::menu()],
        };
        if self.can_read(context) {
            // Early in the list, as a full key bar drops the later ones.
            keys.insert(keys.len().min(2), reading::open_key(self.reading_key()));
        }
        keys
    }

    fn takes_letter(&self, letter: char) -> bool {
        let places_pegs = matches!(
            self.table.stage(),
            Stage::Secret(_) | Stage::Turn(_) | Stage::Analysis(_) | Stage::Drill(_)
        );
        places_pegs && color_of_key(self.table.rules(), letter).is_some()
    }

    fn rules(&self, _: &Context) -> Rules {
        self.table.rules()
    }

    fn least_width(&self) -> u16 {
        least_width(self.table.rules())
    }

    fn clock(&self, context: &Context) -> Option<Duration> {
        let view = self.table.view(&*context.env.clock);
        view.elapsed.filter(|_| !matches!(view.stage, Stage::Over(_)))
    }
}
