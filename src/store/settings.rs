//! The table `settings`, which has a line of text under each name.

use mastermind_core::Rules;
use mastermind_play::storage::{Preferences, RuleFields};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn read(connection: &Connection, name: &str) -> Result<Option<String>> {
    connection
        .query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))
        .optional()
}

pub fn write(connection: &Connection, name: &str, value: &str) -> Result<()> {
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value]).map(drop)
}

/// Reads the preferences. A preference that is missing or cannot be read gets its default.
pub fn read_preferences(connection: &Connection) -> Result<Preferences> {
    let (usual, text) =
        (Preferences::default(), |name| read(connection, name).map(Option::unwrap_or_default));
    Ok(Preferences {
        rules: read_rules_setting(&text("rules")?).unwrap_or(usual.rules),
        theme: text("theme")?.parse().unwrap_or(usual.theme),
        coach: text("coach")?.parse().unwrap_or(usual.coach),
        match_games: text("match_games")?.parse().unwrap_or(usual.match_games),
        clock: text("clock")?.parse().unwrap_or(usual.clock),
        ..usual
    })
}

pub fn write_preferences(connection: &Connection, preferences: &Preferences) -> Result<()> {
    let Preferences { rules, theme, coach, match_games, clock, sound: _, knows_how_to_play: _ } =
        *preferences;
    write(connection, "rules", &rules_setting(rules))?;
    write(connection, "theme", theme.name())?;
    write(connection, "coach", &coach.to_string())?;
    write(connection, "clock", &clock.to_string())?;
    write(connection, "match_games", &match_games.to_string())
}

/// The rules as one setting: their fields, with spaces between.
fn rules_setting(rules: Rules) -> String {
    let RuleFields { pegs, colors, guesses, repeats, hard, keys, names, symbols } = rules.into();
    format!("{pegs} {colors} {guesses} {repeats} {hard} {keys} {names} {symbols}")
}

fn read_rules_setting(text: &str) -> Option<Rules> {
    let mut words = text.split(' ');
    let fields = RuleFields {
        pegs: words.next()?.parse().ok()?,
        colors: words.next()?.parse().ok()?,
        guesses: words.next()?.parse().ok()?,
        repeats: words.next()?.parse().ok()?,
        hard: words.next()?.parse().ok()?,
        keys: words.next()?.into(),
        names: words.next()?.parse().ok()?,
        symbols: words.next().unwrap_or_default().into(),
    };
    fields.rules().ok()
}
