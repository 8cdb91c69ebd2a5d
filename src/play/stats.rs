//! Figures about the finished games under one set of rules.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use mastermind_core::Rules;
use mastermind_solver::{Monitor, Review};

use super::{start, words};
use crate::store::{Mode, Store, Summary};

const BEST_TIMES: usize = 3;
const TREND_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u64,
    pub won: u64,
}

impl Tally {
    fn add(&mut self, won: bool) {
        self.played += 1;
        self.won += u64::from(won);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// Games with a fixed secret, played without help. Only these make the figures below.
    pub games: Tally,
    pub streak: u64,
    pub best_streak: u64,
    /// The wins in 1 guess, in 2, and so on up to the longest.
    pub distribution: Vec<u64>,
    /// The quickest wins, with their numbers.
    pub best_times: Vec<(Duration, i64)>,
    /// The latest games, oldest first, with the guesses lost in each.
    pub trend: Vec<(i64, f64)>,
    pub par: f64,
    pub par_is_exact: bool,
    pub assisted: Tally,
    pub adversary: Tally,
    pub matches: Tally,
}

impl Stats {
    /// This is solver work: it reviews the latest games that have no stored loss yet.
    pub fn load(store: &Store, rules: Rules, monitor: &Monitor) -> Result<Self> {
        let (mut stats, mut latest) = (Self::default(), VecDeque::new());
        store.summaries(rules, |game| {
            if stats.add(game) && game.rows > 0 {
                latest.push_back(game);
                if latest.len() > TREND_GAMES {
                    latest.pop_front();
                }
            }
        })?;

        let unreviewed = latest.iter().filter(|game| game.loss.is_none());
        let games = unreviewed
            .map(|game| start::numbered_game(store, game.number))
            .collect::<Result<Vec<_>>>()?;
        let rows = games.iter().map(|stored| stored.record.game.rows());
        // The review of a game without rows gives par.
        let mut reviews =
            Review::of_games(rules, &rows.chain([&[][..]]).collect::<Vec<_>>(), monitor)?
                .into_iter();
        for game in latest {
            let loss =
                game.loss.unwrap_or_else(|| reviews.next().map_or(0.0, |review| review.loss()));
            if game.loss.is_none() {
                store.set_loss(game.number, loss)?;
            }
            stats.trend.push((game.number, loss));
        }
        if let Some(empty) = reviews.next() {
            (stats.par, stats.par_is_exact) = (empty.par(), empty.is_exact());
        }
        Ok(stats)
    }

    /// Counts a game, and says whether it is one that makes the main figures.
    fn add(&mut self, game: Summary) -> bool {
        match game.mode {
            Mode::Puzzle => {}
            Mode::Match(..) => self.matches.add(game.won),
            Mode::Adversary => self.adversary.add(game.won),
            _ if game.assisted => self.assisted.add(game.won),
            _ => {
                self.games.add(game.won);
                self.streak = if game.won { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                if game.won && game.rows > 0 {
                    self.distribution.resize(self.distribution.len().max(game.rows), 0);
                    self.distribution[game.rows - 1] += 1;
                    self.best_times.push((game.elapsed, game.number));
                    self.best_times.sort_unstable();
                    self.best_times.truncate(BEST_TIMES);
                }
                return true;
            }
        }
        false
    }

    pub fn is_empty(&self) -> bool {
        [self.games, self.assisted, self.adversary, self.matches]
            .iter()
            .all(|tally| tally.played == 0)
    }

    /// The average number of guesses in a win.
    pub fn average(&self) -> Option<f64> {
        let total: u64 = (1..).zip(&self.distribution).map(|(guesses, wins)| guesses * wins).sum();
        (self.games.won > 0).then(|| total as f64 / self.games.won as f64)
    }

    /// The figures as labels and values.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let Tally { played, won } = self.games;
        let mut figures = vec![
            (
                "Played",
                format!("{played}, won {won} ({}%)", (100 * won + played / 2) / played.max(1)),
            ),
            ("Streak", format!("{} (best {})", self.streak, self.best_streak)),
        ];
        if let Some(average) = self.average() {
            let about = super::report::mark(self.par_is_exact);
            figures.push((
                "Average",
                format!("{average:.2} guesses per win (par {about}{:.2})", self.par),
            ));
            let times = self
                .best_times
                .iter()
                .map(|(time, game)| format!("{} (game {game})", words::clock(*time)));
            figures.push(("Best times", times.collect::<Vec<_>>().join(", ")));
        }
        for (label, tally) in [("Assisted", self.assisted), ("Adversary", self.adversary)] {
            if tally.played > 0 {
                figures
                    .push((label, format!("{}, won {} (counted apart)", tally.played, tally.won)));
            }
        }
        if self.matches.played > 0 {
            figures.push((
                "Matches",
                format!("{} (counted apart)", words::count(self.matches.played, "game")),
            ));
        }
        figures
    }

    /// The later half of the trend against the earlier half, once there are four games.
    pub fn trend_sentence(&self) -> Option<String> {
        let (earlier, later) = self.trend.split_at(self.trend.len() / 2);
        let mean = |games: &[(i64, f64)]| {
            games.iter().map(|(_, loss)| loss).sum::<f64>() / games.len() as f64
        };
        (earlier.len() >= 2).then(|| {
            let direction = match mean(later) - mean(earlier) {
                ..-0.1 => "Improving",
                0.1.. => "Slipping",
                _ => "Steady",
            };
            format!(
                "{direction}: {:.2} in the last {} games, {:.2} in the {} before.",
                mean(later),
                later.len(),
                mean(earlier),
                earlier.len()
            )
        })
    }
}
