//! Records as plain fields and back; `docs/data.md` describes the format.

use std::time::Duration;

use jiff::Timestamp;
use mastermind_core::internal::{RuleValues, stored_symbols};
use mastermind_core::{Color, Game, Keys, MoveError, Notation, Outcome, Rules, RulesError};
use serde::{Deserialize, Serialize};

use super::{Draft, Record};
use crate::modes::Mode;

/// Why a set of fields cannot be read as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("its {0} cannot be read")]
    Unreadable(&'static str),
    #[error("move {0} breaks its rules")]
    Move(usize),
    #[error("its moves do not lead to its outcome")]
    Outcome,
    #[error("it is a puzzle, but its rows do not leave exactly one code")]
    NoPuzzle,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleFields {
    pub pegs: u8,
    pub colors: u8,
    pub guesses: u8,
    pub repeats: bool,
    pub hard: bool,
    pub keys: String,
    pub names: bool,
    /// The list of symbols, or an empty string if the rules have none.
    pub symbols: String,
}

impl From<Rules> for RuleFields {
    fn from(rules: Rules) -> Self {
        let RuleValues { pegs, colors, guesses, repeats, hard, keys, notation, symbols } =
            rules.into();
        Self {
            pegs: pegs as u8,
            colors: colors as u8,
            guesses: guesses as u8,
            repeats,
            hard,
            keys: keys.name().into(),
            names: notation == Notation::Names,
            symbols: symbols.map(|symbols| symbols.to_string()).unwrap_or_default(),
        }
    }
}

impl RuleFields {
    pub fn rules(&self) -> Result<Rules, FieldError> {
        let Self { pegs, colors, guesses, repeats, hard, ref keys, names, ref symbols } = *self;
        let keys = Keys::ALL.iter().find(|known| known.name() == keys);
        let symbols = (!symbols.is_empty()).then(|| stored_symbols(symbols)).transpose();
        let rules = Rules::default()
            .edit()
            .symbols(symbols.map_err(|_| FieldError::Unreadable("symbols"))?)
            .board(pegs.into(), colors.into())
            .guesses(guesses.into())
            .repeats(repeats)
            .hard(hard)
            .keys(*keys.ok_or(FieldError::Unreadable("key pegs"))?)
            .notation(if names { Notation::Names } else { Notation::Digits });
        Ok(rules.build()?)
    }
}

/// The plain fields of a record, except for its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields {
    pub mode: String,
    pub detail: String,
    pub secret: String,
    pub moves: String,
    pub outcome: String,
    pub assisted: bool,
    pub started: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_us: Option<i64>,
    pub ended_us: Option<i64>,
    pub elapsed_ms: i64,
    pub draft: String,
}

impl From<&Record> for Fields {
    fn from(record: &Record) -> Self {
        let game = &record.game;
        let moves: Vec<_> = game.rows().iter().map(|row| row.guess().to_string()).collect();
        Self {
            mode: record.mode.name().into(),
            detail: record.mode.detail(),
            secret: game.secret().to_string(),
            moves: moves.join(" "),
            outcome: outcome_name(game.outcome()).into(),
            assisted: record.assisted,
            started: record.started.as_second(),
            played_us: record.played.map(Timestamp::as_microsecond),
            ended_us: record.ended.map(Timestamp::as_microsecond),
            elapsed_ms: record.elapsed.as_millis().try_into().unwrap_or(i64::MAX),
            draft: draft(&record.draft),
        }
    }
}

impl Fields {
    /// Reads a game by playing its moves again, so that nothing the rules forbid gets through.
    pub fn replay(&self, rules: Rules) -> Result<Record, FieldError> {
        let digits = rules.edit().symbols(None).build()?;
        let game = digits.parse_code(&self.secret).and_then(|secret| Game::new(rules, secret));
        let mut game = game.map_err(|_| FieldError::Unreadable("secret"))?;
        for (number, guess) in (1..).zip(self.moves.split_whitespace()) {
            let guess = digits.parse_code(guess).map_err(MoveError::from);
            guess.and_then(|guess| game.play(guess)).map_err(|_| FieldError::Move(number))?;
        }
        if self.outcome == outcome_name(Some(Outcome::GaveUp)) {
            game.give_up().map_err(|_| FieldError::Outcome)?;
        }
        if self.outcome != outcome_name(game.outcome()) {
            return Err(FieldError::Outcome);
        }
        let elapsed = self.elapsed_ms.try_into().map_err(|_| FieldError::Unreadable("time"))?;
        let ended = self.ended_us.filter(|_| game.outcome().is_some());
        let ended = ended.map(Timestamp::from_microsecond).transpose();
        let played = self.played_us.filter(|_| game.outcome().is_none());
        let played = played.map(Timestamp::from_microsecond).transpose();
        Ok(Record {
            mode: Mode::from_stored(&self.mode, &self.detail)
                .ok_or(FieldError::Unreadable("mode"))?,
            game,
            assisted: self.assisted,
            started: Timestamp::from_second(self.started)
                .map_err(|_| FieldError::Unreadable("start"))?,
            played: played.map_err(|_| FieldError::Unreadable("time of play"))?,
            ended: ended.map_err(|_| FieldError::Unreadable("end"))?,
            elapsed: Duration::from_millis(elapsed),
            draft: read_draft(&self.draft, rules),
        })
    }
}

pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::GaveUp) => "gave-up",
        None => "unfinished",
    }
}

/// Writes a draft as three words of ten characters: the pegs, the holds and the crossed-out colors. A
/// fourth word holds the pencil marks of single pegs, if there are any.
fn draft(draft: &Draft) -> String {
    if *draft == Draft::default() {
        return String::new();
    }
    let marks =
        |flags: &[bool]| flags.iter().map(|&set| if set { 'x' } else { '.' }).collect::<String>();
    let pegs: String = draft.pegs.iter().map(|peg| peg.map_or('.', Color::digit)).collect();
    let (held, crossed) = (marks(&draft.held), marks(&draft.marks.crossed));
    format!("{pegs} {held} {crossed} {}", draft.marks.write_pegs()).trim_end().into()
}

fn read_draft(text: &str, rules: Rules) -> Draft {
    let mut draft = Draft::default();
    let mut words = text.split(' ');
    for (peg, mark) in
        draft.pegs[..rules.pegs()].iter_mut().zip(words.next().unwrap_or_default().chars())
    {
        *peg = rules.palette().find(|color| color.digit() == mark);
    }
    for (flags, word) in [&mut draft.held, &mut draft.marks.crossed].into_iter().zip(&mut words) {
        for (flag, mark) in flags.iter_mut().zip(word.chars()) {
            *flag = mark == 'x';
        }
    }
    draft.marks.read_pegs(words.next().unwrap_or_default(), rules);
    draft
}
