//! What the player can send to friends after a game.

use mastermind_coach::review::Review;

use super::session::Session;
use crate::env::Env;
use crate::modes::daily::Daily;
use crate::modes::{FinishedGame, Mode};
use crate::stats::DailyProgress;
use crate::token::{GameResult, Token};

/// The lines to share: the mode's own text, followed by the streak if the game is a recorded daily code.
pub(super) fn lines(session: &Session, env: &mut Env) -> Vec<String> {
    let record = session.record();
    let finished =
        FinishedGame { game: &record.game, is_assisted: record.assisted, elapsed: record.elapsed };
    let mut lines = record.mode.shared_lines(&finished);
    if let Mode::Daily(Daily(date)) = record.mode
        && session.is_recorded()
    {
        let progress =
            env.saves.attempt(|storage| DailyProgress::of(session.rules(), date, storage));
        lines.extend(progress.map(|progress| format!("Daily streak: {}", progress.streak)));
    }
    lines
}

/// The token of a finished game whose code others can play too.
pub(super) fn result(session: &Session) -> Option<Token> {
    let mode = session.mode();
    let result = || Token::Result(GameResult { played: session.record().into(), day: mode.day() });
    mode.has_common_secret().then(result)
}

/// The line that a daily code's grid gets once the game is reviewed.
pub(super) fn skill(session: &Session, review: &Review) -> Option<String> {
    let skill = review.earned_skill().filter(|_| matches!(session.mode(), Mode::Daily(_)))?;
    Some(format!("Skill: {skill} of 100"))
}
