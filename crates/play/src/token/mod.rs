//! What friends send each other: a finished game, or a turn of a duel.
//!
//! The format is promised for good, and `docs/data.md` describes it.

mod envelope;
mod payload;

use std::fmt;

use jiff::civil::Date;
use mastermind_core::{Code, Game, Outcome, Rules, Symbols};
use serde::{Deserialize, Serialize};

use crate::duel::{Leg, Points};
use crate::{Record, daily, in_symbols};
use payload::{Reader, Writer};

/// The addresses that take a token.
pub const RESULT: &str = "result";
pub const DUEL: &str = "duel";

/// `R` and `D`. A later format takes other symbols.
const RESULT_1: u8 = 24;
const DUEL_1: u8 = 13;
const ID_SYMBOLS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error(
        "that is no whole token: it has a typo or is cut off. Copy it again from your friend's message"
    )]
    Damaged,
    #[error("that is too long for a message with a token; copy only the token or its link")]
    TooLong,
    #[error("the token comes from a newer release; update to open it")]
    Version,
    #[error("the token holds no game that its rules allow")]
    Content,
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: Game,
    pub is_assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub played: Played,
    /// The day, if the code is a daily one.
    pub day: Option<Date>,
}

/// All that the next turn of a duel needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelTurn {
    /// As its receiver sees it.
    pub leg: Leg,
    /// With the sender's new secret, and no move yet.
    pub game: Game,
    /// What the sender made of the receiver's code. The first turn has none.
    pub last: Option<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Result(GameResult),
    Duel(DuelTurn),
}

impl From<&Record> for Played {
    fn from(record: &Record) -> Self {
        Self { game: record.game.clone(), is_assisted: record.assisted }
    }
}

/// The game of these guesses, if its rules allow each.
fn replay(
    rules: Rules,
    secret: Code,
    guesses: impl IntoIterator<Item = Code>,
    gave_up: bool,
) -> Option<Game> {
    let mut game = Game::new(rules, secret).ok()?;
    for guess in guesses {
        game.play(guess).ok()?;
    }
    if gave_up {
        game.give_up().ok()?;
    }
    Some(game)
}

/// The same game in the receiver's own symbols, if those name its colors.
pub fn game_in(game: &Game, symbols: Option<Symbols>) -> Game {
    let (guesses, gave_up) =
        (game.rows().iter().map(|row| row.guess()), game.outcome() == Some(Outcome::GaveUp));
    replay(in_symbols(game.rules(), symbols), game.secret(), guesses, gave_up)
        .expect("only names have changed")
}

impl Played {
    pub fn in_symbols(&self, symbols: Option<Symbols>) -> Self {
        Self { game: game_in(&self.game, symbols), ..*self }
    }
}

impl Token {
    /// The token in `text`, which may be a link or a whole message.
    pub fn find(text: &str) -> Result<Self, TokenError> {
        let (version, symbols) = envelope::open(text)?;
        let reader = &mut Reader::new(&symbols);
        let token = match version {
            RESULT_1 => read_result(reader).map(Self::Result),
            DUEL_1 => read_turn(reader).map(Self::Duel),
            _ => return Err(TokenError::Version),
        };
        token.filter(|_| reader.is_at_end()).ok_or(TokenError::Content)
    }

    pub fn address(&self) -> String {
        match self {
            Self::Result(_) => format!("{RESULT}={self}"),
            Self::Duel(_) => format!("{DUEL}={self}"),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::default();
        let version = match self {
            Self::Result(GameResult { played, day }) => {
                writer.rules(played.game.rules());
                writer.day(*day);
                writer.played(played);
                RESULT_1
            }
            Self::Duel(DuelTurn { leg, game, last }) => {
                writer.rules(game.rules());
                writer.fixed(leg.duel.into(), ID_SYMBOLS);
                for number in [leg.round.into(), leg.points.friends, leg.points.own] {
                    writer.number(number);
                }
                writer.code(game.rules(), game.secret());
                if let Some(last) = last {
                    writer.played(last);
                }
                DUEL_1
            }
        };
        f.pad(&envelope::seal(version, writer.symbols()))
    }
}

fn read_result(reader: &mut Reader<'_>) -> Option<GameResult> {
    let (rules, day) = (reader.rules()?, reader.day()?);
    let played = reader.played(rules)?;
    let is_code_of_its_day =
        day.is_none_or(|day| daily::secret(rules, day) == played.game.secret());
    is_code_of_its_day.then_some(GameResult { played, day })
}

fn read_turn(reader: &mut Reader<'_>) -> Option<DuelTurn> {
    let (rules, duel) = (reader.rules()?, reader.fixed(ID_SYMBOLS)? as u32);
    let round = reader.number()?.try_into().ok()?;
    let points = Points { friends: reader.number()?, own: reader.number()? };
    let leg = Leg { duel, round, points, is_own: true };
    let game = Game::new(rules, reader.code(rules)?).ok()?;
    let last = if round == 0 { None } else { Some(reader.played(rules)?) };
    let adds_up = last
        .as_ref()
        .is_none_or(|last| leg.before(&last.game).is_some_and(|before| before.is_possible(rules)));
    (adds_up && leg.is_possible(rules)).then_some(DuelTurn { leg, game, last })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result_with(guesses: &[&str], flags: u64) -> Result<Token, TokenError> {
        let (rules, mut writer) =
            (Rules::default().edit().hard(true).build().unwrap(), Writer::default());
        writer.rules(rules);
        writer.day(None);
        writer.code(rules, rules.parse_code("1234").unwrap());
        writer.fixed(flags, 1);
        writer.number(guesses.len() as u64);
        for guess in guesses {
            writer.code(rules, rules.parse_code(guess).unwrap());
        }
        Token::find(&envelope::seal(RESULT_1, writer.symbols()))
    }

    #[test]
    fn a_whole_token_is_refused_if_its_rows_do_not_replay() {
        assert!(result_with(&["1111", "1234"], 0).is_ok());
        let breaks_the_hard_rule = result_with(&["1111", "2222", "1234"], 0);
        let (unfinished, after_the_win) =
            (result_with(&["1111"], 0), result_with(&["1234", "1234"], 0));
        for token in [breaks_the_hard_rule, unfinished, after_the_win, result_with(&["1234"], 1)] {
            assert_eq!(token, Err(TokenError::Content));
        }
        assert_eq!(Token::find(&envelope::seal(25, &[0; 12])), Err(TokenError::Version));
    }
}
