//! Wording that several commands and both front ends share.

use std::time::Duration;

use mastermind_core::{Game, Outcome, Preset, Rules};
use mastermind_solver::Basis;

use crate::store::Mode;

/// `1 guess`, `2 guesses`, `3 codes`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { plural })
}

/// `1 code remains`, `2 codes remain`.
pub fn remaining(codes: u64) -> String {
    format!("{} remain{}", count(codes, "code"), if codes == 1 { "s" } else { "" })
}

/// `a`, `a or b`, `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>()[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        short => short.concat(),
    }
}

pub fn capitalize(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Proof => "proven best",
        Basis::Lookahead => "chosen by lookahead, not proven best",
        Basis::OneStep => "chosen one step ahead, not proven best",
        _ => "chosen by sampling, not proven best",
    }
}

/// The preset's name where the rules are exactly one.
pub fn preset_name(rules: Rules) -> Option<&'static str> {
    Preset::ALL.iter().find(|preset| preset.rules() == rules).map(|preset| preset.name())
}

/// The rules in sentences.
pub fn rules(rules: Rules) -> Vec<String> {
    let repeats = if rules.repeats() { "Colors may repeat." } else { "No color stands twice." };
    let (pegs, guesses) = (rules.pegs(), count(rules.guesses(), "guess"));
    let mut lines = vec![format!("Break the secret code of {pegs} pegs in {guesses}. {repeats}")];
    if rules.hard() {
        lines.push("Hard rules: every guess must fit all the rows before it.".into());
    }
    lines
}

/// What each of the two key pegs means.
pub fn key_meanings(rules: Rules) -> [String; 2] {
    let (right, wrong) = rules.keys().labels();
    [format!("{right}: right color, right place"), format!("{wrong}: right color, wrong place")]
}

/// How a finished game ended, for its codebreaker. `secret` is the secret as it is to be shown.
pub fn ending(game: &Game, mode: Mode, secret: &str) -> Option<String> {
    let guesses = count(game.rows().len(), "guess");
    let reveal = match mode {
        Mode::Adversary => format!("A code that fits all the answers: {secret}."),
        Mode::Puzzle => format!("The solution was {secret}."),
        _ => format!("The secret was {secret}."),
    };
    Some(match game.outcome()? {
        Outcome::Won if mode == Mode::Puzzle => {
            format!("You win! {secret} is the one code that fits.")
        }
        Outcome::Won => format!("You win! You broke the code {secret} in {guesses}."),
        Outcome::Lost => format!("You lose: no guesses are left. {reveal}"),
        Outcome::GaveUp => format!("You lose: you gave up. {reveal}"),
    })
}

/// How the computer fared as the codebreaker of a finished game.
pub fn computer_ending(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Won) => {
            format!("The computer broke the code in {}.", count(game.rows().len(), "guess"))
        }
        _ => "The computer did not break the code.".into(),
    }
}

/// A game's result in a few words, for a list.
pub fn result(game: &Game, mode: Mode) -> String {
    let rows = game.rows().len();
    match (game.outcome(), mode) {
        (Some(Outcome::Won), Mode::Puzzle) => "solved".into(),
        (Some(Outcome::GaveUp), Mode::Puzzle) => "gave up".into(),
        (None, Mode::Puzzle) => "unfinished".into(),
        (Some(Outcome::Won), _) if mode.computer_breaks() => format!("computer took {rows}"),
        (Some(_), _) if mode.computer_breaks() => "computer failed".into(),
        (Some(Outcome::Won), _) => format!("won in {rows}"),
        (Some(Outcome::Lost), _) => format!("lost after {rows}"),
        (Some(Outcome::GaveUp), _) => format!("gave up after {rows}"),
        (None, _) => format!("unfinished after {rows}"),
    }
}

/// Text from outside, with whatever could steer a terminal or reorder a line written as an escape.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control()
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}
