//! The codes that the player knows without having broken them: those set for a friend, and those
//! seen in a friend's game. A game against one counts as assisted.

use jiff::civil::Date;
use mastermind_core::{Game, GameId};

use crate::env::Env;
use crate::storage::Memo;

/// The number of codes that are remembered. Older codes are forgotten, because a friend may well pick
/// the same code again.
const MOST_KEPT: usize = 100;

/// The name under which a code is remembered. A daily code's name includes its `day`, so that another
/// day with the same code by chance is not spoiled.
fn name(game: &Game, day: Option<Date>) -> String {
    format!("{}{}", GameId::of(game), day.map(|day| format!("@{day}")).unwrap_or_default())
}

pub fn add(game: &Game, day: Option<Date>, env: &mut Env) {
    let (new, known) = (name(game, day), env.memo(Memo::KnownCodes).unwrap_or_default());
    let earlier = known.split_whitespace().filter(|known| *known != new);
    let names = Vec::from_iter([&*new].into_iter().chain(earlier).take(MOST_KEPT));
    env.keep_memo(Memo::KnownCodes, &names.join(" "));
}

pub(crate) fn contains(game: &Game, day: Option<Date>, env: &mut Env) -> bool {
    let (wanted, known) = (name(game, day), env.memo(Memo::KnownCodes).unwrap_or_default());
    known.split_whitespace().any(|known| known == wanted)
}
