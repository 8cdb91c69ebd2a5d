//! The drills that are not mastered yet.

use mastermind_coach::habit::Habit;
use mastermind_core::Rules;
use mastermind_core::internal::RuleKey;
use mastermind_play::storage::Drill;
use rusqlite::{Connection, Result, Row};

use super::columns::{Columns, Named, prepare};

/// Reads the drills under `rules`. An unreadable drill is silently left out, because no game is lost
/// and its mistake will come up again.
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
        "SELECT position, game, played, habit, loss, needed FROM drills WHERE {} ORDER BY rowid",
        RuleKey::condition()
    );
    let mut statement = prepare(connection, &query, &RuleKey::of(rules).named())?;
    statement.raw_query().mapped(|row| Ok(drill(row))).filter_map(Result::transpose).collect()
}

pub fn save(connection: &Connection, rules: Rules, drill: &Drill) -> Result<()> {
    let names =
        [RuleKey::NAMES, &["position", "game", "played", "loss", "needed", "habit"]].concat();
    let sql = &match drill.needed {
        0 => format!("DELETE FROM drills WHERE {} AND position = :position", RuleKey::condition()),
        _ => format!(
            "INSERT OR REPLACE INTO drills ({}) VALUES (:{})",
            names.join(", "),
            names.join(", :")
        ),
    };
    let (rules, position) = (RuleKey::of(rules), drill.position());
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
