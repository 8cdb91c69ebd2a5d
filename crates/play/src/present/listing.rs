//! Stored games as the lines of a list.

use mastermind_core::Preset;

use crate::{Clock, Stored, words};

const HEADINGS: [&str; 7] =
    ["Game", "Started", "Mode", "Rules", "Result (* assisted)", "Time", "Secret"];

fn columns([number, day, mode, rules, result, time, secret]: [&str; 7]) -> String {
    format!("{number:>4}  {day:<10}  {mode:<9} {rules:<12} {result:<20}{time:>6}  {secret}")
}

pub fn heading() -> String {
    columns(HEADINGS)
}

pub fn line(stored: &Stored, clock: &dyn Clock) -> String {
    columns(cells(stored, clock).each_ref().map(String::as_str))
}

/// One for each heading. The secret of an unfinished game is left out.
pub fn cells(Stored { ticket, record }: &Stored, clock: &dyn Clock) -> [String; 7] {
    let (game, rules) = (&record.game, record.game.rules());
    // The rows of a puzzle are its own, and no part of the rules that were chosen.
    let is_preset = |preset: &&Preset| {
        let rows = if record.mode.is_puzzle() { rules.guesses() } else { preset.rules().guesses() };
        preset.rules().edit().guesses(rows).hard(rules.hard()).build()
            == rules.edit().symbols(None).build()
    };
    let board = format!("{}x{}", rules.pegs(), rules.colors());
    let name = Preset::ALL.iter().find(is_preset).map_or(&*board, |preset| preset.name());
    let secret = game
        .outcome()
        .map_or("-".repeat(rules.pegs()), |_| words::plain_code(rules, game.secret()));
    [
        ticket.number.to_string(),
        clock.date_of(record.started).to_string(),
        record.mode.name().into(),
        format!("{name}{}", if rules.hard() { " hard" } else { "" }),
        format!("{}{}", words::result(game, record.mode), if record.assisted { "*" } else { "" }),
        words::clock(record.elapsed),
        secret,
    ]
}
