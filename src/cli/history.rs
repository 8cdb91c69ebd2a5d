//! `mastermind history`

use anyhow::Result;
use mastermind_app::present::listing;
use mastermind_core::Rules;
use mastermind_play::storage::{Query, Storage, Stored, outcome_name};
use mastermind_text::words;
use serde::Serialize;

use super::args::Format;
use super::{Output, json, settings};
use crate::host::SystemClock;
use crate::rule_set::RuleSet;
use crate::stderr::warn;
use crate::store::Store;

const BATCH: usize = 1000;

#[derive(Serialize)]
struct Game {
    number: i64,
    outcome: &'static str,
    moves: Vec<json::Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    mode: &'static str,
    assisted: bool,
    rules: RuleSet,
    started: String,
    seconds: f64,
}

impl From<Stored> for Game {
    fn from(Stored { ticket, record }: Stored) -> Self {
        let game = &record.game;
        Self {
            number: ticket.number,
            outcome: outcome_name(game.outcome()),
            moves: json::rows(game.rules(), game.rows()),
            secret: game.outcome().map(|_| words::plain_code(game.rules(), game.secret())),
            mode: record.mode.name(),
            assisted: record.assisted,
            rules: game.rules().into(),
            started: record.started.to_string(),
            seconds: record.elapsed.as_secs_f64(),
        }
    }
}

/// Prints the history. Games are printed as they are read, so that memory use does not grow with their
/// number.
pub fn run(
    output: &mut Output<'_>,
    rules: Option<Rules>,
    limit: Option<u32>,
    format: Format,
) -> Result<()> {
    let clock = SystemClock::default();
    let (mut is_first, mut text) = (true, Vec::new());
    let listed = read_ahead(rules, limit, |stored| {
        let is_first = std::mem::take(&mut is_first);
        if format.json {
            text.clear();
            text.extend(if is_first { b"[\n" } else { b",\n" });
            serde_json::to_writer(&mut text, &Game::from(stored))?;
            return Ok(output.out.write_all(&text)?);
        }
        if is_first {
            output.lines([output.look.strong(listing::heading())])?;
        }
        output.lines([listing::cells(&stored, &clock).line()])
    });
    match (format.json, is_first) {
        (_, true) if listed.is_err() => Ok(()),
        (true, true) => output.lines(["[]"]),
        // The array is closed even if the file fails half-way.
        (true, false) => output.lines(["\n]"]),
        (false, true) => output.lines([no_games("games", rules)]),
        (false, false) => Ok(()),
    }?;
    listed
}

/// Reads the history and hands its games to `each` in batches, until `each` returns false.
fn read(
    rules: Option<Rules>,
    limit: Option<u32>,
    mut each: impl FnMut(Vec<Stored>) -> bool,
) -> Result<()> {
    let (mut store, mut batch) = (Store::of_user(), Vec::new());
    let mut left = limit.map_or(u64::MAX, u64::from);
    let scanned = store.scan(Query::History(rules), &mut |stored| {
        if stored.record.mode.friend_breaks() {
            return true;
        }
        let record = stored.record.in_symbols(rules.and_then(Rules::symbols));
        batch.push(Stored { record, ..stored });
        left -= 1;
        left > 0 && (batch.len() < BATCH || each(std::mem::take(&mut batch)))
    });
    each(batch);
    for warning in store.take_passed_over() {
        warn(warning);
    }
    Ok(scanned?)
}

/// Hands the games to `print` while another thread, if there is one, reads the next ones.
fn read_ahead(
    rules: Option<Rules>,
    limit: Option<u32>,
    mut print: impl FnMut(Stored) -> Result<()>,
) -> Result<()> {
    let (sender, batches) = std::sync::mpsc::sync_channel(2);
    let send_all = move || read(rules, limit, |batch| sender.send(batch).is_ok());
    let Ok(reader) = std::thread::Builder::new().spawn(send_all) else {
        let mut printed = Ok(());
        let scanned = read(rules, limit, |batch| {
            batch.into_iter().try_for_each(&mut print).map_err(|error| printed = Err(error)).is_ok()
        });
        return printed.and(scanned);
    };
    let printed = batches.into_iter().flatten().try_for_each(print);
    printed.and(reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

/// The message for when there are no such `games`. It names `rules` if they are given.
pub fn no_games(games: &str, rules: Option<Rules>) -> String {
    let scope = rules.map(|rules| format!(" under these rules ({rules})")).unwrap_or_default();
    let flags = rules.map(settings::flags_for).unwrap_or_default();
    format!("No {games} yet{scope}.\nStart one with: mastermind{flags}")
}
