//! The player's progress over the latest games: the most costly habit, and whether their play is improving.

use mastermind_coach::habit::Habit;
use mastermind_core::Rules;
use mastermind_text::words;
use serde::Serialize;

use crate::storage::GameLoss;

/// The fewest games from which a trend is worked out.
const LEAST_GAMES: usize = 12;

/// How a figure has changed from the earlier half of the games to the later half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Falling,
    /// The difference is small, or chance could explain it.
    Steady,
    Rising,
}

impl Trend {
    fn of(values: &[f64]) -> Option<Self> {
        if values.len() < LEAST_GAMES {
            return None;
        }
        let mean_and_its_variance = |half: &[f64]| {
            let count = half.len() as f64;
            let mean = half.iter().sum::<f64>() / count;
            let squares: f64 = half.iter().map(|value| (value - mean).powi(2)).sum();
            (mean, squares / (count - 1.0) / count)
        };
        let (earlier, later) = values.split_at(values.len() / 2);
        let (earlier, later) = (mean_and_its_variance(earlier), mean_and_its_variance(later));
        // A change counts only if it exceeds two standard errors, and is also large enough to matter.
        let noise = (2.0 * (earlier.1 + later.1).sqrt()).max(0.1);
        Some(match later.0 - earlier.0 {
            change if change < -noise => Self::Falling,
            change if change > noise => Self::Rising,
            _ => Self::Steady,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostlyHabit {
    pub habit: Habit,
    /// The number of games in which the habit showed.
    pub games: usize,
    /// The total number of guesses that the habit cost.
    pub loss: f64,
    /// The trend in how often the habit shows in a game.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// The number of games that these figures cover.
    pub games: usize,
    /// The trend in the guesses lost per game.
    pub trend: Option<Trend>,
    pub habit: Option<CostlyHabit>,
}

impl Progress {
    /// Works out the progress over `games`, which must be ordered oldest first.
    pub fn of(games: &[GameLoss]) -> Self {
        let costly = |&habit: &Habit| {
            let counts =
                Vec::from_iter(games.iter().map(|game| game.costs_of(habit).count() as f64));
            CostlyHabit {
                habit,
                games: counts.iter().filter(|&&count| count > 0.0).count(),
                loss: games.iter().flat_map(|game| game.costs_of(habit)).sum(),
                trend: Trend::of(&counts),
            }
        };
        let shown = Habit::ALL.iter().map(costly).filter(|costly| costly.games > 0);
        Self {
            games: games.len(),
            trend: Trend::of(&Vec::from_iter(games.iter().map(|game| game.total))),
            habit: shown.max_by(|a, b| a.loss.total_cmp(&b.loss)),
        }
    }

    pub fn headline(&self) -> String {
        match self.trend {
            None if self.games == 0 => {
                "Play some games without hints or the coach, to see which habit costs you most."
                    .into()
            }
            None => {
                let more = words::count(LEAST_GAMES - self.games, "more game");
                format!("Play {more} to see if you are getting better.")
            }
            Some(Trend::Falling) => {
                "You are getting better: you waste fewer guesses than you did.".into()
            }
            Some(Trend::Steady) => "You are playing about as well as before.".into(),
            Some(Trend::Rising) => {
                "Lately you waste more guesses than you did. Take your time.".into()
            }
        }
    }

    pub fn habit_in_words(&self, rules: Rules) -> Option<String> {
        let CostlyHabit { habit, games, trend, .. } = self.habit?;
        let seen = match self.games {
            1 => "It showed in your last game".into(),
            all => format!("It showed in {games} of your last {all} games"),
        };
        let trend = match trend {
            None => "",
            Some(Trend::Falling) => ", and is getting rarer",
            Some(Trend::Steady) => ", about as often as before",
            Some(Trend::Rising) => ", and is getting more common",
        };
        let remedy = habit.rule().text(rules);
        Some(format!(
            "The habit that costs you most is {}. {seen}{trend}. {remedy}",
            habit.doing(rules)
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn progress(slips: &[usize]) -> Progress {
        let game = |&slips: &usize| GameLoss {
            total: slips as f64,
            habits: vec![(Habit::IgnoredRow, 1.0); slips],
        };
        Progress::of(&Vec::from_iter(slips.iter().map(game)))
    }

    #[test]
    fn a_handful_of_games_shows_a_habit_but_no_trend() {
        let progress = progress(&[3, 3, 3, 0, 0, 0]);
        let habit = progress.habit.unwrap();
        assert_eq!((progress.trend, habit.trend, habit.games), (None, None, 3));
        assert_eq!(progress.headline(), "Play 6 more games to see if you are getting better.");
    }

    #[test]
    fn a_trend_takes_more_than_one_bad_game() {
        assert_eq!(progress(&[0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 6]).trend, Some(Trend::Steady));
        let better = progress(&[2, 1, 2, 3, 2, 1, 0, 1, 0, 0, 1, 0]);
        assert_eq!([better.trend, better.habit.unwrap().trend], [Some(Trend::Falling); 2]);
    }
}
