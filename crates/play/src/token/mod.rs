//! The tokens that friends send each other: a finished game, or a turn or the end of a duel.
//!
//! Every later release must read this format, and `docs/data.md` describes it.

mod envelope;
mod payload;

use std::fmt;

use jiff::civil::Date;
use mastermind_core::{Code, Game, Outcome, Rules, Symbols};
use mastermind_text::rule_table::in_symbols;
use mastermind_text::sentence;
use mastermind_text::words::{Sentence, count};
use payload::{Reader, Writer};
use serde::{Deserialize, Serialize};

use crate::modes::duel::Leg;
use crate::modes::{Mode, daily, endings};
use crate::storage::Record;

/// The names under which an address carries a token, as in `result=TOKEN`.
pub const RESULT: &str = "result";
pub const DUEL: &str = "duel";

/// The first symbol of each kind of token, spelled `R`, `D` and `E`. A later format must use other symbols.
const RESULT_1: u8 = 24;
const DUEL_1: u8 = 13;
const END_1: u8 = 14;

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
    /// The game's place in the duel, as the receiver sees it.
    pub leg: Leg,
    /// The game for the receiver to play, with the sender's new secret and no moves yet.
    pub game: Game,
    /// The sender's finished game against the receiver's code. The first turn has none.
    pub last: Option<Played>,
}

/// The message that ends a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelEnd {
    pub rules: Rules,
    /// The first game that is not played, as the receiver sees it. Its points are the final score.
    pub leg: Leg,
    /// The last game, if the sender has played it.
    pub last: Option<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Result(GameResult),
    Duel(DuelTurn),
    End(DuelEnd),
}

impl From<&Record> for Played {
    fn from(record: &Record) -> Self {
        Self { game: record.game.clone(), is_assisted: record.assisted }
    }
}

/// Plays `guesses` against `secret`. Returns `None` if the rules forbid any move.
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

/// Returns `game` in the receiver's own `symbols`, if those name its colors.
pub fn game_in(game: &Game, symbols: Option<Symbols>) -> Game {
    let (guesses, gave_up) =
        (game.rows().iter().map(|row| row.guess()), game.outcome() == Some(Outcome::GaveUp));
    replay(in_symbols(game.rules(), symbols), game.secret(), guesses, gave_up)
        .expect("only names have changed")
}

impl Played {
    /// The sentence with which a duel recalls the player's own game.
    pub fn as_last_game(&self) -> String {
        format!("Your last game: {}.", endings::result(&self.game, Mode::Challenge))
    }

    /// The sentence that says how a friend's game ended. `code` is the word for whose code it was, such
    /// as "your".
    pub fn as_friends_game(&self, code: &str) -> Sentence {
        let (game, help) = (&self.game, if self.is_assisted { ", with help" } else { "" });
        let guesses = count(game.rows().len(), "guess");
        let (start, end) = match game.outcome() {
            Some(Outcome::Won) => ("broke", format!("in {guesses}")),
            Some(Outcome::GaveUp) => ("gave up on", format!("after {guesses}")),
            _ => ("did not break", format!("in {guesses}")),
        };
        sentence![
            format!("Your friend {start} {code} code "),
            game.secret(),
            format!(" {end}{help}.")
        ]
    }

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
            END_1 => read_end(reader).map(Self::End),
            _ => return Err(TokenError::Version),
        };
        token.filter(|_| reader.is_at_end()).ok_or(TokenError::Content)
    }

    pub fn address(&self) -> String {
        match self {
            Self::Result(_) => format!("{RESULT}={self}"),
            Self::Duel(_) | Self::End(_) => format!("{DUEL}={self}"),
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
                writer.leg(*leg);
                writer.code(game.rules(), game.secret());
                if let Some(last) = last {
                    writer.played(last);
                }
                DUEL_1
            }
            Self::End(DuelEnd { rules, leg, last }) => {
                writer.rules(*rules);
                writer.leg(*leg);
                writer.fixed(leg.is_own.into(), 1);
                if let Some(last) = last {
                    writer.played(last);
                }
                END_1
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
    let (rules, leg) = (reader.rules()?, reader.leg()?);
    let game = Game::new(rules, reader.code(rules)?).ok()?;
    let last = if leg.round == 0 { None } else { Some(reader.played(rules)?) };
    score_adds_up(rules, leg, last.as_ref()).then_some(DuelTurn { leg, game, last })
}

fn read_end(reader: &mut Reader<'_>) -> Option<DuelEnd> {
    let (rules, leg) = (reader.rules()?, reader.leg()?);
    let leg = Leg { is_own: reader.fixed(1).filter(|flag| *flag <= 1)? == 1, ..leg };
    let has_last = leg.is_own && !reader.is_at_end();
    let last = if has_last { Some(reader.played(rules)?) } else { None };
    score_adds_up(rules, leg, last.as_ref()).then_some(DuelEnd { rules, leg, last })
}

/// Whether the games before `leg`, the `last` of which may be known, can have given its points.
fn score_adds_up(rules: Rules, leg: Leg, last: Option<&Played>) -> bool {
    let was_possible =
        |last: &Played| leg.before(&last.game).is_some_and(|before| before.is_possible(rules));
    leg.is_possible(rules) && last.is_none_or(was_possible)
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
