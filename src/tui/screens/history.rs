//! The list of past games.

use mastermind_play::{Query, Start, StorageError, Stored, listing};
use ratatui::layout::Rect;

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone};
use crate::tui::input::{Input, Key, Target, list_move};
use crate::tui::screen::{Next, Route, Screen};

const MOST_GAMES: usize = 1000;

pub struct History {
    games: Vec<Stored>,
    selected: usize,
}

impl History {
    pub fn new(context: &mut Context) -> Result<Self, StorageError> {
        let mut games = Vec::new();
        context.env.saves.storage().scan(Query::History(None), &mut |stored| {
            games.push(stored);
            games.len() < MOST_GAMES
        })?;
        Ok(Self { games, selected: 0 })
    }

    fn chosen(&self) -> Option<&Stored> {
        self.games.get(self.selected)
    }

    fn open(&self) -> Next {
        let open = |stored: &Stored| Next::Open(Route::Table(Start::Open(stored.ticket.number)));
        self.chosen().map_or(Next::Stay, open)
    }
}

impl Screen for History {
    fn update(&mut self, input: Input, _: &mut Context) -> Next {
        self.selected = list_move(&input, self.selected, self.games.len()).unwrap_or(self.selected);
        match input {
            Input::Key(Key::Esc) => Next::Menu,
            Input::Key(Key::Enter) => self.open(),
            Input::Click(Target::Item(line)) => {
                self.selected = line;
                self.open()
            }
            _ => Next::Stay,
        }
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let mut column = chrome::page(canvas, body, "History", (90, body.height));
        let games = &self.games;
        if games.is_empty() {
            return column.text(canvas, "No games yet. Start one from the menu.", Tone::Plain);
        }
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
                &listing::cells(game, &*context.env.clock).line(),
                None,
            );
        }
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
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
