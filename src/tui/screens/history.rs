//! The list of past games.

use ratatui::layout::Rect;

use super::board::Board;
use super::review::ReviewScreen;
use super::{Next, Screen};
use crate::play::{Session, listing};
use crate::store::{Mode, StoreError, Stored};
use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone};
use crate::tui::input::{Input, Key, Target, list_move};
use crate::tui::jobs::{Answer, Meanwhile};

const MOST_GAMES: u32 = 1000;

#[derive(Default)]
pub struct History {
    /// `None` while they are being read.
    games: Option<Vec<Stored>>,
    selected: usize,
}

impl History {
    fn chosen(&self) -> Option<&Stored> {
        self.games.as_ref()?.get(self.selected)
    }

    fn open(&self, context: &mut Context) -> Next {
        let Some(stored) = self.chosen() else { return Next::Stay };
        match Session::resumed(stored.clone()) {
            session if !session.is_over() => super::resume(session.number(), context),
            session if session.mode() == Mode::Puzzle => Next::open(Board::new(session, None)),
            session => Next::open(ReviewScreen::new(session, None, context)),
        }
    }
}

impl Screen for History {
    fn opened(&mut self, context: &mut Context) {
        let archive = context.archive.clone();
        context.jobs.start(Meanwhile::Wait, move |_| {
            let mut games = Vec::new();
            archive()?.history::<StoreError>(None, Some(MOST_GAMES), |stored| {
                games.push(stored);
                Ok(())
            })?;
            Ok(Answer::History(games))
        });
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.selected = list_move(&input, self.selected, self.games.as_ref().map_or(0, Vec::len))
            .unwrap_or(self.selected);
        match input {
            Input::Key(Key::Esc) => Next::Menu,
            Input::Key(Key::Enter) => self.open(context),
            Input::Click(Target::Item(line)) => {
                self.selected = line;
                self.open(context)
            }
            _ => Next::Stay,
        }
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::History(games) = answer {
            self.games = Some(games);
        }
        Next::Stay
    }

    fn cancelled(&mut self) -> Next {
        Next::Menu
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, _: &Context) {
        let mut column = chrome::page(canvas, body, "History", (90, body.height));
        let games = match &self.games {
            None => return chrome::spinner(canvas, &mut column, "Reading. Esc cancels."),
            Some(games) if games.is_empty() => {
                return column.text(canvas, "No games yet. Start one from the menu.", Tone::Plain);
            }
            Some(games) => games,
        };
        if let Some(line) = column.take(1) {
            canvas.say(line.x + 2, line.y, &listing::heading(), Tone::Strong);
        }
        let visible = usize::from(column.0.height);
        let first = (self.selected + 1 + visible / 2).min(games.len()).saturating_sub(visible);
        for (index, game) in games.iter().enumerate().skip(first) {
            let Some(line) = column.take(1) else { break };
            chrome::list_line(
                canvas,
                line,
                index,
                index == self.selected,
                &listing::line(game),
                None,
            );
        }
    }

    fn keys(&self) -> Vec<Binding> {
        let is_unfinished =
            self.chosen().is_some_and(|stored| stored.record.game.outcome().is_none());
        vec![
            Binding::group("↑↓", "choose", "choose a game"),
            Binding::key(
                Key::Enter,
                if is_unfinished { "resume" } else { "review" },
                "review it, or go on with it",
            ),
            Binding::menu(),
        ]
    }
}
