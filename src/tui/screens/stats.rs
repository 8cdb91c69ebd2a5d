//! Statistics, as charts.

use mastermind_play::stats::{Gathered, Stats};
use mastermind_play::{Done, Job, StorageError};
use ratatui::layout::{Constraint, Layout, Rect};

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, chart};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Next, Screen};

pub struct StatsScreen {
    gathered: Gathered,
    /// `None` while they are being worked out.
    stats: Option<Stats>,
}

impl StatsScreen {
    pub fn new(context: &mut Context) -> Result<Self, StorageError> {
        Ok(Self { gathered: Gathered::new(context.rules, &mut context.env)?, stats: None })
    }
}

impl Screen for StatsScreen {
    fn update(&mut self, input: Input, _: &mut Context) -> Next {
        if matches!(input, Input::Key(Key::Esc | Key::Enter)) { Next::Menu } else { Next::Stay }
    }

    fn job(&self) -> Option<Job> {
        self.stats.is_none().then(|| self.gathered.job())
    }

    fn answered(&mut self, done: Done, context: &mut Context) -> Next {
        self.stats = self.gathered.complete(done, &mut context.env);
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let mut column =
            chrome::page(canvas, body, &format!("Statistics ({})", context.rules), (100, 30));
        let stats = match &self.stats {
            None => {
                return chrome::spinner(
                    canvas,
                    &mut column,
                    "Reviewing your latest games. Esc cancels.",
                );
            }
            Some(stats) if stats.is_empty() => {
                return column.text(
                    canvas,
                    "No finished games yet under these rules. Start one from the menu.",
                    Tone::Plain,
                );
            }
            Some(stats) => stats,
        };
        for (label, value) in stats.figures() {
            column.figures(canvas, &[(&format!("{label:<10} "), &value, Tone::Plain)]);
        }
        column.gap();
        let [lengths, trend] = column
            .0
            .layout(&Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)]).spacing(2));
        length_chart(stats, canvas, Column(lengths));
        trend_chart(stats, canvas, Column(trend));
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::menu()]
    }
}

fn length_chart(stats: &Stats, canvas: &mut Canvas<'_>, mut column: Column) {
    column.text(canvas, "Wins by guesses", Tone::Strong);
    column.take_last(2);
    let Some((commonest, &most)) =
        stats.distribution.iter().enumerate().max_by_key(|(_, wins)| **wins)
    else {
        return column.text(canvas, "No unassisted wins yet.", Tone::Quiet);
    };
    let entry = |(guesses, &wins): (usize, &u64)| chart::Entry {
        label: guesses.to_string(),
        value: wins.to_string(),
        share: wins as f64 / most as f64,
        tone: Tone::Accent,
    };
    chart::bars(
        canvas,
        column.0,
        &(1..).zip(&stats.distribution).map(entry).collect::<Vec<_>>(),
        commonest,
    );
}

fn trend_chart(stats: &Stats, canvas: &mut Canvas<'_>, mut column: Column) {
    column.text(canvas, "Guesses lost, by game number", Tone::Strong);
    column.take_last(2).text(canvas, &stats.trend_sentence().unwrap_or_default(), Tone::Plain);
    let most = stats.trend.iter().map(|(_, loss)| *loss).fold(1.0, f64::max);
    let entry = |(game, loss): &(i64, f64)| chart::Entry {
        label: game.to_string(),
        value: format!("{loss:.1}"),
        share: loss / most,
        tone: Tone::Warning,
    };
    chart::bars(
        canvas,
        column.0,
        &stats.trend.iter().map(entry).collect::<Vec<_>>(),
        stats.trend.len(),
    );
}
