//! The statistics.

use mastermind_core::Rules;
use mastermind_play::stats::Stats;
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::StatsPage;
use crate::route::Route;
use crate::screen::{Bar, Block, Chart, Figure, Role, Tone};

/// The charts that have something to show.
fn charts(stats: &Stats) -> Vec<Chart> {
    let trend =
        stats.recent_losses.iter().map(|(game, loss)| Bar::new(game, format!("{loss:.1}"), *loss));
    let charts = [wins_chart(stats), scaled("Guesses wasted in each game", trend.collect())];
    charts.into_iter().filter(|chart| !chart.bars.is_empty()).collect()
}

/// A chart of `bars`, whose shares may have any scale and are scaled down here to at most 1.
fn scaled(title: &str, mut bars: Vec<Bar>) -> Chart {
    let most = bars.iter().map(|bar| bar.share).fold(1.0, f64::max);
    for bar in &mut bars {
        bar.share /= most;
    }
    Chart { title: title.into(), bars, marked: None }
}

pub(super) fn wins_chart(stats: &Stats) -> Chart {
    let lengths = (1..)
        .zip(&stats.distribution)
        .map(|(guesses, wins): (usize, _)| Bar::new(guesses, wins, *wins as f64));
    scaled("Wins by guesses", lengths.collect())
}

impl Presenter<'_> {
    pub(super) fn stats(&mut self, page: &StatsPage) {
        self.screen.title = "Statistics".into();
        self.screen.about = words::board_name(self.rules);
        let Some(stats) = &page.stats else {
            self.screen.busy = Some("Reviewing your latest games".into());
            return;
        };
        if stats.is_empty() {
            self.say(Tone::Plain, "No finished games yet on this board. Start one from the menu.");
        } else {
            self.figures_and_charts(stats);
        }
        self.other_boards(&page.other_boards);
    }

    /// Leads to the statistics of other boards. Each has a digit for its key.
    fn other_boards(&mut self, boards: &[Rules]) {
        let button = |(&rules, digit): (&Rules, char)| {
            let label = match words::preset_of(rules) {
                Some(preset) => words::preset_title(preset).into(),
                None => {
                    format!("{}, {}", words::board(rules), words::count(rules.guesses(), "guess"))
                }
            };
            let open = Command::Replace(Route::Stats(Some(rules)).into());
            self.button(
                Role::KeyOnly,
                &label,
                &format!("the statistics of: {label}"),
                Some(Key::Char(digit)),
                open,
            )
            .clone()
        };
        let buttons = Vec::from_iter(boards.iter().zip('1'..='9').map(button));
        if !buttons.is_empty() && !self.is_terminal() {
            self.card("Your other boards", vec![Block::Buttons { buttons }]);
        }
    }

    fn figures_and_charts(&mut self, stats: &Stats) {
        self.say(Tone::Strong, stats.progress.headline());
        if let Some((costly, text)) =
            stats.progress.habit.zip(stats.progress.habit_in_words(self.rules))
        {
            let drills = Command::Visit(0, Route::Drills(Some(costly.habit)).into());
            let button = self
                .button(
                    Role::KeyOnly,
                    "Practice it",
                    "drills of this habit",
                    Some(Key::Enter),
                    drills,
                )
                .clone();
            self.card(
                "",
                vec![self.text(Tone::Plain, text), Block::Buttons { buttons: vec![button] }],
            );
        }
        let figures = stats
            .figures()
            .into_iter()
            .map(|(label, value)| Figure { tone: Tone::Plain, ..Figure::new(label, value) });
        self.card("", vec![Block::Figures { figures: figures.collect() }]);
        for chart in charts(stats) {
            self.card("", vec![Block::Chart(chart)]);
        }
    }
}
