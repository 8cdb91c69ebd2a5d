//! Addresses that carry rows and rules; `docs/web.md` describes them.
//!
//! The pieces of an address stand between semicolons, as no symbol can hold one:
//! `solve=rules:lock;682=1,0`.

use mastermind_core::internal::{AnswerReader, quote};
use mastermind_core::{Clue, GameId, GameIdError, Preset, Rules};
use percent_encoding::percent_decode_str;

use crate::rule_table::{self, RULES, Takes};

/// The most rows that a link or a pasted text may have, which is as many as the longest board has.
pub const MOST_ROWS: usize = 99;
pub const POSITION: &str = "solve";
pub const PUZZLE: &str = "puzzle";

/// The signs that a sentence may put right after a link.
const CLOSING_SIGNS: [char; 8] = ['.', ',', '!', '?', ')', ']', '>', '"'];
const SYMBOLS_PIECE: &str = "symbols:";
/// A percent sign among the symbols is written with a colon, which no symbol can hold, so that
/// `%AB` is not decoded as one byte.
const PLAIN_PERCENT: &str = "%:";

/// Why a link cannot be read. The messages hold no control characters, so a terminal can show them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("row {0} of the link cannot be read: {1}")]
    Row(usize, String),
    #[error("the link has more than {MOST_ROWS} rows")]
    TooManyRows,
    #[error("the link names {}, which is no rule", quote(.0))]
    UnknownRule(String),
    #[error("the rules in the link cannot be played: {0}")]
    Rules(String),
}

/// What follows the `#` of the first link in `text` whose address has one of these `names`.
pub fn address_in(text: &str, names: &[&str]) -> Option<String> {
    let (word, address) = text.split_whitespace().find_map(|word| {
        let (_, address) = word.split_once('#')?;
        names.contains(&address.split_once('=')?.0).then_some((word, address))
    })?;
    let stands_alone = text.lines().any(|line| line.trim() == word)
        && word.starts_with(|first: char| first.is_alphanumeric() || first == '#');
    let last_piece = address.rsplit([';', '=']).next().unwrap_or_default();
    // If no sentence surrounds the link, the closing signs in `symbols:AB!?` are symbols and must be kept.
    let address = if stands_alone && last_piece.starts_with(SYMBOLS_PIECE) {
        address.trim_end_matches('.')
    } else {
        address.trim_end_matches(CLOSING_SIGNS)
    };
    Some(percent_decode_str(address).decode_utf8_lossy().into())
}

/// The ID in `text`, which may be a whole message or command around one.
pub fn find_game_id(text: &str) -> Result<GameId, GameIdError> {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-');
    text.parse().or_else(|error| words.find_map(|word| word.parse().ok()).ok_or(error))
}

pub fn position(rules: Rules, rows: &[Clue]) -> String {
    let mut pieces = rule_pieces(rules);
    pieces.extend(rows.iter().map(Clue::to_string));
    if pieces.is_empty() {
        // An empty address would stand for the rules that its reader has chosen.
        pieces.push("rules:classic".into());
    }
    format!("{POSITION}={}", pieces.join(";"))
}

/// The address of a puzzle. It holds only the given rows, so it cannot give the solution away.
pub fn puzzle(rules: Rules, given: &[Clue]) -> String {
    let mut pieces = rule_pieces(with_usual_rows(rules));
    pieces.extend(given.iter().map(Clue::to_string));
    format!("{PUZZLE}={}", pieces.join(";"))
}

/// `rules` with their preset's number of guesses, because a puzzle's number of rows is not a chosen rule.
fn with_usual_rows(rules: Rules) -> Rules {
    let with_rows = |rows| rules.edit().guesses(rows).build().unwrap_or(rules);
    let preset = Preset::ALL
        .iter()
        .map(|preset| preset.rules())
        .find(|preset| *preset == with_rows(preset.guesses()));
    preset.unwrap_or(with_rows(Rules::default().guesses()))
}

pub fn rule_pieces(rules: Rules) -> Vec<String> {
    let piece = |(name, value): (&str, Option<String>)| match value {
        Some(value) => format!("{name}:{}", value.replace('%', PLAIN_PERCENT)),
        None => name.into(),
    };
    let mut pieces = Vec::from_iter(rule_table::flags(rules).into_iter().map(piece));
    // A last symbol such as `?` would be taken for the end of a sentence, so one more piece follows.
    if pieces.last().is_some_and(|last| last.ends_with(CLOSING_SIGNS)) {
        pieces.push(format!("board:{}x{}", rules.pegs(), rules.colors()));
    }
    pieces
}

/// The classic rules, changed by `pieces`.
pub fn read_rules(pieces: &[&str]) -> Result<Rules, LinkError> {
    let mut settings = Vec::new();
    for piece in pieces {
        let (name, value) = piece.split_once(':').unwrap_or((piece, ""));
        let has_name =
            |rule: &rule_table::Rule| rule.flag.as_ref().is_some_and(|flag| flag.name == name);
        let place = RULES.iter().position(has_name);
        settings.push((place.ok_or_else(|| LinkError::UnknownRule(name.into()))?, value));
    }
    // As with flags, a preset is applied first, wherever it stands.
    settings.sort_by_key(|(place, _)| *place);
    let mut edit = Rules::default().edit();
    for (place, value) in settings {
        let rule = &RULES[place];
        let value = match rule.flag.as_ref().map(|flag| &flag.takes) {
            Some(Takes::Nothing(meaning)) => meaning,
            Some(Takes::Option(_)) if !(rule.options)().contains(&value.into()) => {
                return Err(LinkError::UnknownRule(value.into()));
            }
            _ => value,
        };
        edit = (rule.set)(edit, Rules::default(), &value.replace(PLAIN_PERCENT, "%"))
            .map_err(|error| LinkError::Rules(error.to_string()))?;
    }
    edit.build().map_err(|error| LinkError::Rules(error.to_string()))
}

/// The rules and the rows of the `value` of an address. Rows are in digits, whatever the symbols are.
pub fn read_position(value: &str) -> Result<(Rules, Vec<Clue>), LinkError> {
    let pieces = value.split(';').map(str::trim).filter(|piece| !piece.is_empty());
    let is_row = |piece: &&str| {
        piece.contains('=') || piece.starts_with(|first: char| first.is_ascii_digit())
    };
    let (rows, rules): (Vec<_>, Vec<_>) = pieces.partition(is_row);
    if rows.len() > MOST_ROWS {
        return Err(LinkError::TooManyRows);
    }
    let rules = read_rules(&rules)?;
    let in_digits = rules.edit().symbols(None).build().unwrap_or(rules);
    let numbered = (1..).zip(AnswerReader::clues(in_digits, &rows));
    let rows = numbered
        .map(|(number, row)| row.map_err(|error| LinkError::Row(number, error.to_string())));
    Ok((rules, rows.collect::<Result<_, _>>()?))
}
