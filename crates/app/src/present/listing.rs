//! Stored games as the lines of a list.

use mastermind_core::Preset;
use mastermind_play::env::Clock;
use mastermind_play::modes::endings;
use mastermind_play::storage::{Record, Stored};
use mastermind_text::words;

#[derive(Debug)]
pub struct Cells<T> {
    pub number: T,
    pub day: T,
    pub mode: T,
    pub rules: T,
    pub result: T,
    pub time: T,
    pub secret: T,
}

impl<T: std::fmt::Display> Cells<T> {
    pub fn line(&self) -> String {
        let Self { number, day, mode, rules, result, time, secret } = self;
        // The mode and the rules share one column, because a daily's mode includes its date and needs
        // more room.
        let kind = format!("{mode:<9} {rules}");
        format!("{number:>4}  {day:<10}  {kind:<25} {result:<20}{time:>6}  {secret}")
    }
}

pub fn heading() -> String {
    Cells {
        number: "Game",
        day: "Started",
        mode: "Mode",
        rules: "Rules",
        result: "Result (* assisted)",
        time: "Time",
        secret: "Secret",
    }
    .line()
}

/// The cells of a game's line. The secret of an unfinished game is left out.
pub fn cells(Stored { ticket, record }: &Stored, clock: &dyn Clock) -> Cells<String> {
    let game = &record.game;
    let rules = game.rules();
    Cells {
        number: ticket.number.to_string(),
        day: clock.date_of(record.started).to_string(),
        mode: record.mode.label(),
        rules: format!("{}{}", short_board_name(record), if rules.hard() { " hard" } else { "" }),
        result: format!(
            "{}{}",
            endings::result(game, record.mode),
            if record.assisted { "*" } else { "" }
        ),
        time: words::clock(record.elapsed),
        secret: match game.outcome() {
            Some(_) => words::plain_code(rules, game.secret()),
            None => "-".repeat(rules.pegs()),
        },
    }
}

/// The name of the game's preset, or else its pegs and colors.
fn short_board_name(record: &Record) -> String {
    let rules = record.game.rules();
    let is_its_preset = |preset: &&Preset| {
        // A puzzle has its own number of rows, which is no part of the rules that were chosen.
        let rows = if record.mode.is_puzzle() { rules } else { preset.rules() }.guesses();
        let own =
            rules.edit().symbols(rules.symbols().filter(|_| preset.rules().symbols().is_some()));
        preset.rules().edit().guesses(rows).hard(rules.hard()).build() == own.build()
    };
    match Preset::ALL.iter().find(is_its_preset) {
        Some(preset) => preset.name().into(),
        None => format!("{}x{}", rules.pegs(), rules.colors()),
    }
}
