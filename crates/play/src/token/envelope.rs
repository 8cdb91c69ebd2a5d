//! The envelope around every token's content: a version, a veil that scrambles the content, and a checksum.

use mastermind_core::internal::{
    CHECK_SYMBOLS, checksum, push_number, read_number, read_symbol, spell,
};
use mastermind_core::{Dice, normalize};
use percent_encoding::percent_decode_str;

use super::{DUEL, RESULT, TokenError};

const LONGEST_MESSAGE: usize = 4000;
/// The salt is put before the symbols when the checksum is computed, so that no token passes for a game ID.
const SALT: u8 = 26;
const VEIL_SYMBOLS: usize = 2;
/// The length of the shortest token. Few ordinary words are this long.
const SHORTEST: usize = 14;
/// The most lines into which a messenger is taken to have broken a token.
const MOST_PIECES: usize = 40;

/// Scrambles `symbols`, so that one secret does not always look the same. Applying the same `veil`
/// again restores them.
fn veiled(symbols: &[u8], veil: u64) -> impl Iterator<Item = u8> {
    let mut dice = Dice::from_seed(veil);
    symbols.iter().map(move |symbol| symbol ^ dice.below(32) as u8)
}

fn salted_checksum(symbols: &[u8]) -> u64 {
    // Without the inversion, a token that ends in 0 would still pass the check with that 0 cut off.
    checksum(&[&[SALT], symbols].concat()) ^ 0xf_ffff
}

pub(super) fn seal(version: u8, content: &[u8]) -> String {
    let veil = checksum(content) % (1 << (5 * VEIL_SYMBOLS));
    let mut symbols = vec![version];
    push_number(&mut symbols, veil, VEIL_SYMBOLS);
    symbols.extend(veiled(content, veil));
    let check = salted_checksum(&symbols);
    push_number(&mut symbols, check, CHECK_SYMBOLS);
    spell(&symbols)
}

fn unseal(symbols: &[u8]) -> Option<(u8, Vec<u8>)> {
    let (body, check) =
        symbols.split_last_chunk::<CHECK_SYMBOLS>().filter(|_| symbols.len() >= SHORTEST)?;
    let (veil, content) = body[1..].split_at(VEIL_SYMBOLS);
    (salted_checksum(body) == read_number(check))
        .then(|| (body[0], veiled(content, read_number(veil)).collect()))
}

/// Finds the token in `text` and returns its version and content. The checksum shows where the token ends.
pub(super) fn open(text: &str) -> Result<(u8, Vec<u8>), TokenError> {
    if text.len() > LONGEST_MESSAGE {
        return Err(TokenError::TooLong);
    }
    let text = normalize(&percent_decode_str(text).decode_utf8_lossy());
    let after_address = [DUEL, RESULT].iter().find_map(|name| text.split_once(&format!("{name}=")));
    let text = after_address.map_or(&*text, |(_, token)| token);
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<Option<Vec<u8>>> =
        words.map(|word| word.chars().map(read_symbol).collect()).collect();
    for first in 0..words.len() {
        let mut symbols = Vec::new();
        for word in words[first..].iter().take(MOST_PIECES).map_while(Option::as_ref) {
            symbols.extend(word);
            if let Some(opened) = unseal(&symbols) {
                return Ok(opened);
            }
        }
    }
    Err(TokenError::Damaged)
}
