//! `mastermind stats`

use anyhow::Result;
use mastermind_core::Rules;
use mastermind_play::env::Settings;
use mastermind_play::modes::{adversary, duel};
use mastermind_play::stats::{PendingStats, Stats, Tally, other_boards};
use serde_json::json;

use super::args::Format;
use super::{Output, history, settings};
use crate::console::progress;
use crate::host;
use crate::rule_set::RuleSet;
use crate::stderr::warn;

pub fn run(output: &mut Output<'_>, rules: Rules, format: Format) -> Result<()> {
    let env = &mut host::env(Settings::default(), None)?;
    let pending = PendingStats::new(rules, env)?;
    let done = progress::watch(|monitor| pending.job().run(monitor))?;
    let stats = pending.complete(done, env).expect("that was its job");
    for warning in env.saves.take_warnings() {
        warn(warning);
    }
    if format.json {
        return output.json(&as_json(rules, &stats));
    }
    if stats.is_empty() {
        output.lines([history::no_games("finished games", Some(rules))])?;
        let boards = other_boards(rules, env.saves.storage())?.into_iter();
        return output.lines(boards.map(|rules| {
            format!(
                "You have games under other rules: mastermind stats{}",
                settings::flags_for(rules)
            )
        }));
    }
    let look = output.look;
    output.lines([look.strong(format_args!("Your games ({rules})"))])?;
    let progress = &stats.progress;
    output.prose([progress.headline()].into_iter().chain(progress.habit_in_words(rules)))?;
    output.lines(progress.habit.map(|costly| {
        format!(
            "To practice: mastermind train{} --habit {}",
            settings::flags_for(rules),
            costly.habit.name()
        )
    }))?;
    output.lines([""])?;
    output.lines(stats.figures().iter().map(|(label, value)| format!("  {label:<10}  {value}")))?;
    if !stats.distribution.is_empty() {
        output.lines(["", &look.strong("Wins by number of guesses")])?;
        output.lines(look.length_chart(&stats.distribution))?;
    }
    if !stats.recent_losses.is_empty() {
        output.lines(["", &look.strong("Guesses lost against perfect play, latest game last")])?;
        let most = stats.recent_losses.iter().map(|(_, loss)| *loss).fold(1.0, f64::max);
        let line = |(game, loss): &(i64, f64)| {
            format!("  game {game:<6} {loss:>5.2}  {}", look.bar(loss / most)).trim_end().to_owned()
        };
        output.lines(stats.recent_losses.iter().map(line))?;
    }
    Ok(())
}

fn as_json(rules: Rules, stats: &Stats) -> serde_json::Value {
    let tally = |tally: Tally| json!({ "played": tally.played, "won": tally.won });
    let times = stats
        .best_times
        .iter()
        .map(|(time, number)| json!({ "number": number, "seconds": time.as_secs_f64() }));
    let trend =
        stats.recent_losses.iter().map(|(number, loss)| json!({ "number": number, "loss": loss }));
    let puzzles = stats.puzzles.solved().map(|(level, solved)| (level.into(), solved.into()));
    json!({
        "played": stats.games.played,
        "won": stats.games.won,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "distribution": stats.distribution,
        "average": stats.average(),
        "par": stats.par,
        "par_exact": stats.par_is_exact,
        "best_times": times.collect::<Vec<_>>(),
        "trend": trend.collect::<Vec<_>>(),
        "habit": stats.progress.habit.map(|costly| {
            json!({ "name": costly.habit, "games": costly.games, "loss": costly.loss, "trend": costly.trend })
        }),
        "assisted": tally(stats.assisted),
        "adversary": tally(stats.apart(adversary::MODE.name)),
        "duels": tally(stats.apart(duel::NAME)),
        "rules": RuleSet::from(rules),
        "daily_streak": stats.daily_streak,
        "puzzles": puzzles.collect::<serde_json::Map<_, _>>(),
        "matches": {
            "won": stats.matches.won,
            "lost": stats.matches.lost,
            "drawn": stats.matches.drawn,
            "between_people": stats.matches.between_people,
        },
    })
}
