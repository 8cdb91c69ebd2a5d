//! The daily code.

use std::collections::HashSet;

use jiff::civil::Date;
use mastermind_core::{Dice, Outcome, Rules};

use super::{Recorder, Session, start};
use crate::store::Mode;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The stored attempt at the code of `date`, finished or not, or else a new one.
pub fn session(rules: Rules, date: Date, recorder: &mut Recorder) -> Session {
    if let Some(stored) = recorder.with(|store| store.daily(rules, date)).flatten() {
        return Session::resumed(stored);
    }
    let mut dice = Dice::for_day(date.year(), date.month() as u8, date.day() as u8, rules);
    start::with_secret(Mode::Daily(date), rules, rules.draw(&mut dice))
}

/// The days in a row, up to `date`, whose code was broken.
fn streak(rules: Rules, date: Date, recorder: &mut Recorder) -> Option<usize> {
    let mut won = HashSet::new();
    recorder.with(|store| {
        store.summaries(rules, |game| {
            if let (Mode::Daily(day), true) = (game.mode, game.won) {
                won.insert(day);
            }
        })
    })?;
    Some(
        std::iter::successors(Some(date), |day| day.yesterday().ok())
            .take_while(|day| won.contains(day))
            .count(),
    )
}

/// A finished daily game as lines to paste to friends: key pegs only, and the streak if it is known.
pub fn share(session: &Session, date: Date, recorder: &mut Recorder) -> Vec<String> {
    let rules = session.rules();
    let won = session.game().outcome() == Some(Outcome::Won);
    let score = if won { session.rows().len().to_string() } else { "X".into() };
    let help = if session.is_assisted() { ", assisted" } else { "" };
    let mut lines = vec![format!("Mastermind {date} ({rules}): {score}/{}{help}", rules.guesses())];
    lines.extend(session.rows().iter().map(|row| {
        let (black, white) = (row.feedback().black(), row.feedback().white());
        ["●".repeat(black), "○".repeat(white), "·".repeat(rules.pegs() - black - white)].concat()
    }));
    lines.extend(streak(rules, date, recorder).map(|days| format!("Daily streak: {days}")));
    lines
}
