//! The drills that are not mastered yet.

use mastermind_core::Rules;
use mastermind_play::coach::Habit;
use mastermind_play::{Drill, RuleFields};
use rusqlite::{Connection, Result, Row};

use super::columns::{Columns, Named, SAME_CODES, SAME_ROWS, prepare};

/// One that cannot be read is left out: it is no game, and its mistake will come up again.
pub fn read(connection: &Connection, rules: Rules) -> Result<Vec<Drill>> {
    let drill = |row: &Row<'_>| {
        let (position, game, played, habit, loss, needed): (
            String,
            _,
            Option<String>,
            Option<String>,
            _,
            _,
        ) = row.try_into().ok()?;
        let played = played
            .and_then(|played| rules.edit().symbols(None).build().ok()?.parse_code(&played).ok());
        Some(Drill {
            rows: Drill::read_position(rules, &position)?,
            game,
            played,
            habit: habit.and_then(|name| name.parse().ok()),
            loss,
            needed,
        })
    };
    let query = format!(
        "SELECT position, game, played, habit, loss, needed FROM drills WHERE {SAME_CODES} AND {SAME_ROWS} ORDER BY rowid"
    );
    let mut statement = prepare(connection, &query, &RuleFields::from(rules).named())?;
    statement.raw_query().mapped(|row| Ok(drill(row))).filter_map(Result::transpose).collect()
}

pub fn save(connection: &Connection, rules: Rules, drill: &Drill) -> Result<()> {
    let sql = match drill.needed {
        0 => &format!("DELETE FROM drills WHERE {SAME_CODES} AND {SAME_ROWS} AND position = :position"),
        _ => "INSERT OR REPLACE INTO drills
              VALUES (:pegs, :colors, :guesses, :repeats, :hard, :position, :game, :played, :loss, :needed, :habit)",
    };
    let (rules, position) = (RuleFields::from(rules), drill.position());
    let (played, habit) =
        (drill.played.map(|played| played.to_string()), drill.habit.map(Habit::name));
    let own: Named<'_> = vec![
        (":position", &position),
        (":game", &drill.game),
        (":habit", &habit),
        (":played", &played),
        (":loss", &drill.loss),
        (":needed", &drill.needed),
    ];
    prepare(connection, sql, &[rules.named(), own].concat())?.raw_execute().map(drop)
}
