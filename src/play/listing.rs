//! Stored games as the lines of a list.

use std::sync::LazyLock;

use jiff::tz::TimeZone;

use super::words;
use crate::store::Stored;

static LOCAL_ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

fn columns([number, day, mode, rules, result, time, secret]: [&str; 7]) -> String {
    format!("{number:>5}  {day:<10}  {mode:<9}  {rules:<8}  {result:<20}{time:>6}  {secret}")
}

pub fn heading() -> String {
    columns(["Game", "Started", "Mode", "Rules", "Result (* assisted)", "Time", "Secret"])
}

/// The secret of an unfinished game is left out.
pub fn line(Stored { ticket, record }: &Stored) -> String {
    let (game, rules) = (&record.game, record.game.rules());
    let hard = if rules.hard() { " hard" } else { "" };
    let board = format!("{}x{}{hard}", rules.pegs(), rules.colors());
    let secret = game.outcome().map_or("-".repeat(rules.pegs()), |_| game.secret().to_string());
    columns([
        &ticket.number.to_string(),
        &LOCAL_ZONE.to_datetime(record.started).date().to_string(),
        record.mode.name(),
        words::preset_name(rules).unwrap_or(&board),
        &format!("{}{}", words::result(game, record.mode), if record.assisted { "*" } else { "" }),
        &words::clock(record.elapsed),
        &secret,
    ])
}
