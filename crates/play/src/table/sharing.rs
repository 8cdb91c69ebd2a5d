//! What friends send each other: game IDs, and grids of key pegs, which give nothing away.

use mastermind_coach::review::Review;
use mastermind_text::words;

use super::session::Session;
use crate::env::Env;
use crate::modes::puzzle::PuzzleKind;
use crate::modes::{Mode, daily_puzzle};
use crate::stats::DailyProgress;
use crate::token::{GameResult, Token};

use mastermind_core::{GameId, Outcome};

/// The grid of a finished game; no lines for a game that nobody else plays.
pub(crate) fn lines(session: &Session, env: &mut Env) -> Vec<String> {
    match session.mode() {
        Mode::Daily(date) => {
            let mut lines = grid(session, date.to_string());
            if session.is_recorded() {
                let rules = session.rules();
                let standing = env.saves.attempt(|storage| DailyProgress::of(rules, date, storage));
                lines.extend(standing.map(|standing| format!("Daily streak: {}", standing.streak)));
            }
            lines
        }
        Mode::Puzzle(PuzzleKind::Daily(date)) => {
            let record = session.record();
            let result = match (record.game.outcome(), record.assisted) {
                (Some(Outcome::Won), false) => {
                    format!("solved in {}", words::clock(record.elapsed))
                }
                (Some(Outcome::Won), true) => "solved with hints".into(),
                _ => "not solved".into(),
            };
            vec![format!(
                "Mastermind puzzle {date} (grade {}): {result}",
                daily_puzzle::grade(date)
            )]
        }
        Mode::Challenge => grid(session, GameId::of(session.game()).to_string()),
        Mode::Computer
        | Mode::Friend
        | Mode::Adversary
        | Mode::Puzzle(_)
        | Mode::Match(..)
        | Mode::Duel(_) => Vec::new(),
    }
}

/// The token of a finished game whose code others can play too.
pub(crate) fn result(session: &Session) -> Option<Token> {
    let day = match session.mode() {
        Mode::Daily(day) => Some(day),
        Mode::Challenge => None,
        _ => return None,
    };
    Some(Token::Result(GameResult { played: session.record().into(), day }))
}

/// The line that a daily code's grid gets once the game is reviewed.
pub(crate) fn skill(session: &Session, review: &Review) -> Option<String> {
    let skill = review.earned_skill().filter(|_| matches!(session.mode(), Mode::Daily(_)))?;
    Some(format!("Skill: {skill} of 100"))
}

fn grid(session: &Session, name: String) -> Vec<String> {
    let rules = session.rules();
    let won = session.game().outcome() == Some(Outcome::Won);
    let score = if won { session.rows().len().to_string() } else { "X".into() };
    let help = if session.record().assisted { ", assisted" } else { "" };
    let mut lines = vec![format!("Mastermind {name} ({rules}): {score}/{}{help}", rules.guesses())];
    lines.extend(session.rows().iter().map(|row| {
        let (black, white) = (row.feedback().black(), row.feedback().white());
        ["●".repeat(black), "○".repeat(white), "·".repeat(rules.pegs() - black - white)].concat()
    }));
    lines
}
