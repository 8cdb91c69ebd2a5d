//! Figures about the finished games under one set of rules.

mod days;
mod ladder;
mod progress;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

pub use days::{DailyProgress, DayState};
pub use ladder::{Ladder, Rung, TO_PASS};
use mastermind_coach::report;
use mastermind_core::internal::RuleKey;
use mastermind_core::{Outcome, Rules};
use mastermind_solver::Difficulty;
use mastermind_text::words;
pub use progress::{CostlyHabit, Progress, Trend};

use crate::env::Env;
use crate::jobs::losses::{Losses, Unreviewed};
use crate::jobs::{Answer, Done, Job, Work};
use crate::modes::Counted;
use crate::modes::matches::Pairing;
use crate::modes::puzzle::{Hardness, PuzzleKind};
use crate::storage::{GameLoss, Query, Record, Storage, StorageError, Stored};

const BEST_TIMES: usize = 3;
/// The statistics review the latest `REVIEWED_GAMES` games, and list the latest `LISTED_GAMES` of those.
const REVIEWED_GAMES: usize = 20;
const LISTED_GAMES: usize = 10;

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

/// The number of solved puzzles of each kind, keyed by the kind's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles(HashMap<&'static str, u64>);

impl Puzzles {
    fn add(&mut self, kind: PuzzleKind) {
        let name = match kind {
            PuzzleKind::Made(Hardness::Level(level)) => level.name(),
            PuzzleKind::Unrated => "unrated",
            PuzzleKind::Made(Hardness::Grade(_)) => "graded",
            PuzzleKind::Daily(_) => "daily",
            PuzzleKind::Lesson(_) => return,
        };
        *self.0.entry(name).or_default() += 1;
    }

    pub fn solved(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let names =
            Difficulty::ALL.iter().map(|level| level.name()).chain(["unrated", "graded", "daily"]);
        names.map(|name| (name, self.0.get(name).copied().unwrap_or(0)))
    }

    fn figure(&self) -> Option<String> {
        let levels = self.solved().filter(|(_, solved)| *solved > 0);
        let levels = words::list(levels.map(|(level, solved)| format!("{solved} {level}")), "and");
        (!levels.is_empty()).then(|| format!("solved {levels}"))
    }
}

/// The counts of finished matches. Only matches against the computer are won, lost or drawn, because
/// between two people neither side is known to be the player's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
    pub between_people: u64,
    /// The number of finished games in all matches.
    pub games: u64,
    /// For each unfinished match, by its token: the number of finished games, and the player's lead in
    /// points.
    leads: HashMap<u64, (usize, i64)>,
}

impl Matches {
    fn add(&mut self, pairing: Pairing, record: &Record) {
        let game = &record.game;
        let points =
            if is_won(record) { game.rows().len() } else { game.rules().guesses() + 1 } as i64;
        let (games, lead) = self.leads.remove(&pairing.token).unwrap_or_default();
        let games = games + 1;
        let lead = lead + if record.mode.computer_breaks() { points } else { -points };
        self.games += 1;
        match (pairing.computer, lead) {
            _ if games < pairing.games => _ = self.leads.insert(pairing.token, (games, lead)),
            (None, _) => self.between_people += 1,
            (_, 1..) => self.won += 1,
            (_, 0) => self.drawn += 1,
            (_, ..0) => self.lost += 1,
        }
    }

    fn figure(&self) -> Option<String> {
        let Self { won, lost, drawn, between_people, games, .. } = *self;
        let mut figure = format!("won {won}, lost {lost}, drawn {drawn}");
        if between_people > 0 {
            figure += &format!(", {between_people} between people");
        }
        (games > 0).then(|| format!("{figure} ({})", words::count(games, "game")))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// The games with a fixed secret that were played without help. The fields from `streak` to
    /// `progress` count only these games.
    pub games: Tally,
    pub streak: u64,
    pub best_streak: u64,
    /// The number of wins in 1 guess, in 2 guesses, and so on up to the longest win.
    pub distribution: Vec<u64>,
    /// The times of the quickest wins, each with its game's number.
    pub best_times: Vec<(Duration, i64)>,
    /// The numbers of the latest games, oldest first, each with the guesses that it lost against
    /// perfect play.
    pub recent_losses: Vec<(i64, f64)>,
    pub progress: Progress,
    pub par: f64,
    pub par_is_exact: bool,
    pub assisted: Tally,
    /// The label and the games of each mode that is counted apart, by the mode's name.
    apart: BTreeMap<&'static str, (&'static str, Tally)>,
    pub matches: Matches,
    pub puzzles: Puzzles,
    pub daily_streak: usize,
}

/// Statistics that still lack what only the solver can work out.
#[derive(Clone, Debug)]
pub struct PendingStats {
    stats: Stats,
    /// The numbers of the latest games, each with its loss if that was cached.
    latest: Vec<(i64, Option<GameLoss>)>,
    unreviewed: Unreviewed,
}

impl PendingStats {
    pub fn new(rules: Rules, env: &mut Env) -> Result<Self, StorageError> {
        let (mut stats, mut latest) = (Stats::default(), VecDeque::new());
        let storage = env.saves.storage();
        storage.scan(Query::Statistics(rules), &mut |stored| {
            // A puzzle has its own number of rows, so it counts even though its rules differ from the
            // chosen ones.
            let (mode, own) = (stored.record.mode, stored.record.game.rules());
            let has_rules = RuleKey::of(own) == RuleKey::of(rules);
            if (has_rules || mode.is_puzzle())
                && stats.add(&stored)
                && !stored.record.game.rows().is_empty()
            {
                latest.push_back(stored);
                if latest.len() > REVIEWED_GAMES {
                    latest.pop_front();
                }
            }
            true
        })?;
        stats.daily_streak = DailyProgress::of(rules, env.clock.today(), storage)?.streak;
        let mut games = Vec::new();
        let with_loss = |Stored { ticket, record }| {
            let loss = storage.cached_loss(ticket.number);
            games.extend(loss.is_none().then(|| (ticket.number, record.game.rows().to_vec())));
            (ticket.number, loss)
        };
        let latest = latest.into_iter().map(with_loss).collect();
        Ok(Self { stats, latest, unreviewed: Unreviewed { rules, games } })
    }

    /// The figures that need no review.
    pub fn counts(self) -> Stats {
        self.stats
    }

    pub fn job(&self) -> Job {
        Job(Work::Losses(self.unreviewed.clone()))
    }

    /// Completes the statistics and caches the new losses. Returns `None` unless `done` is the result
    /// of [`Self::job`].
    pub fn complete(&self, done: Done, env: &mut Env) -> Option<Stats> {
        let Answer::Losses(losses) = done.answer_to(&self.job())? else { return None };
        for (number, loss) in &losses.games {
            env.saves.storage().cache_loss(*number, loss);
        }
        let with_loss = |(number, kept): &(i64, Option<GameLoss>)| {
            let new = losses.games.iter().find(|(reviewed, _)| reviewed == number);
            kept.clone().map(|loss| (*number, loss)).or(new.cloned())
        };
        let (numbers, games): (Vec<_>, Vec<_>) = self.latest.iter().filter_map(with_loss).unzip();
        let trend = numbers.into_iter().zip(games.iter().map(|game| game.total));
        let trend = trend.skip(games.len().saturating_sub(LISTED_GAMES)).collect();
        let Losses { par, par_is_exact, .. } = losses;
        Some(Stats {
            recent_losses: trend,
            progress: Progress::of(&games),
            par,
            par_is_exact,
            ..self.stats.clone()
        })
    }
}

/// The rules, other than `rules`, that have statistics to show. Those played last come first.
pub fn other_boards(rules: Rules, storage: &mut dyn Storage) -> Result<Vec<Rules>, StorageError> {
    let mut boards = vec![rules];
    storage.scan(Query::Finished, &mut |Stored { record, .. }| {
        let own = record.game.rules();
        // A puzzle has its own number of rows, and so names no rules that were ever chosen.
        let counts = !matches!(record.mode.counted(), Counted::Never | Counted::AsPuzzle(_));
        if counts && boards.iter().all(|&known| RuleKey::of(known) != RuleKey::of(own)) {
            boards.push(own);
        }
        true
    })?;
    Ok(boards.split_off(1))
}

fn is_won(record: &Record) -> bool {
    record.game.outcome() == Some(Outcome::Won)
}

impl Stats {
    /// Counts a game, and returns whether it went into the main figures.
    fn add(&mut self, Stored { ticket, record }: &Stored) -> bool {
        let won = is_won(record);
        match record.mode.counted() {
            Counted::InMainFigures if record.assisted => self.assisted.add(won),
            Counted::InMainFigures => {
                self.add_unassisted(ticket.number, record);
                return true;
            }
            Counted::Apart(label) => {
                self.apart.entry(record.mode.name()).or_insert((label, Tally::default())).1.add(won)
            }
            Counted::AsPuzzle(kind) if won => self.puzzles.add(kind),
            Counted::InMatch(pairing) => self.matches.add(pairing, record),
            Counted::AsPuzzle(_) | Counted::Never => {}
        }
        false
    }

    fn add_unassisted(&mut self, number: i64, record: &Record) {
        let (won, rows) = (is_won(record), record.game.rows().len());
        self.games.add(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if won {
            self.distribution.resize(self.distribution.len().max(rows), 0);
            self.distribution[rows - 1] += 1;
            let place = self.best_times.partition_point(|(time, _)| *time <= record.elapsed);
            self.best_times.insert(place, (record.elapsed, number));
            self.best_times.truncate(BEST_TIMES);
        }
    }

    /// The tally of the mode named `mode_name`, which must be a mode that is counted apart.
    pub fn apart(&self, mode_name: &str) -> Tally {
        self.apart.get(mode_name).map(|(_, tally)| *tally).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        let played = self.games.played + self.assisted.played + self.matches.games;
        played == 0 && self.apart.is_empty() && self.puzzles.figure().is_none()
    }

    /// The average number of guesses in a win.
    pub fn average(&self) -> Option<f64> {
        let total: u64 = (1..).zip(&self.distribution).map(|(guesses, wins)| guesses * wins).sum();
        (self.games.won > 0).then(|| total as f64 / self.games.won as f64)
    }

    /// The figures as labels and values.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let Tally { played, won } = self.games;
        let mut figures = Vec::new();
        if let Some(percent) = (100 * won + played / 2).checked_div(played) {
            figures.push(("Games", format!("won {won} of {played} ({percent}%)")));
            figures.push(("Streak", format!("{} (best {})", self.streak, self.best_streak)));
        }
        if let Some(average) = self.average() {
            let about = report::mark(self.par_is_exact);
            figures.push((
                "Average",
                format!("{average:.2} guesses (perfect play: {about}{:.2})", self.par),
            ));
            let times = self
                .best_times
                .iter()
                .map(|(time, game)| format!("{} (game {game})", words::clock(*time)));
            figures.push(("Best times", times.collect::<Vec<_>>().join(", ")));
        }
        for (label, tally) in
            [("Assisted", self.assisted)].into_iter().chain(self.apart.values().copied())
        {
            if tally.played > 0 {
                figures.push((label, format!("won {} of {}", tally.won, tally.played)));
            }
        }
        if self.daily_streak > 0 {
            let days = words::count(self.daily_streak, "day");
            figures.push(("Daily streak", days));
        }
        figures.extend(self.puzzles.figure().map(|figure| ("Puzzles", figure)));
        figures.extend(self.matches.figure().map(|figure| ("Matches", figure)));
        figures
    }
}
