//! Game IDs, in Crockford's base 32: a version symbol, four symbols of rules, as many as the
//! board needs for the secret, and four of checksum.

use std::fmt;
use std::str::FromStr;

use crate::base32::{CHECK_SYMBOLS, checksum, push_number, read_number, read_symbol, spell};
use crate::code_error::quote;
use crate::rules::RuleValues;
use crate::vocabulary::Vocabulary;
use crate::{Code, Game, Keys, Notation, Preset, Rules, normalize};

/// The version symbol, which is `M` in the alphabet. The next format takes the next symbol.
const VERSION: u8 = 20;
/// The version symbol `K`, which marks the same format for a game with the animals of the board for children.
const VERSION_WITH_ANIMALS: u8 = 19;
/// The length of packed rules, in symbols.
pub const RULES_SYMBOLS: usize = 4;
/// The odd number by which the secret's rank is multiplied, so that similar codes get dissimilar IDs.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const UNSCRAMBLE: u64 = 0xf1de_83e1_9937_733d;
const _: () = assert!(SCRAMBLE.wrapping_mul(UNSCRAMBLE) == 1);

/// Rules and a secret as short text to give to a friend. It hides the secret from a glance, and is
/// not encryption.
///
/// ```
/// use mastermind_core::{Game, GameId, Rules};
///
/// let rules = Rules::default();
/// let game = Game::new(rules, rules.parse_code("1123")?)?;
/// let text = GameId::of(&game).to_string();
/// assert_eq!(text.to_lowercase().parse::<GameId>()?.game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    rules: Rules,
    secret: Code,
}

/// Why some text is not a game ID.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameIdError {
    /// No ID holds this character.
    #[error("{} is never part of a game ID; check it for a typo", quote(&.0.to_string()))]
    Symbol(char),
    /// No ID has so few characters.
    #[error("that is too short for a game ID, which looks like M8RA-4JSW-XCYX")]
    TooShort,
    /// A character is wrong, missing or extra.
    #[error("the game ID fails its checksum; check it for a typo")]
    Checksum,
    /// The ID is intact, but in a format that this release does not know.
    #[error("the game ID comes from a newer release; update to play it")]
    Version,
    /// The ID is intact, but describes no game.
    #[error("the game ID holds no playable game")]
    Content,
}

impl GameId {
    /// The ID of the rules and secret of `game`. An ID holds no [`Symbols`](crate::Symbols) except the
    /// animals of [`Preset::Kids`].
    pub fn of(game: &Game) -> Self {
        let animals =
            game.rules().symbols().filter(|_| Vocabulary::of(game.rules()).is_for_children());
        let rules = game.rules().edit().symbols(animals).build().expect("only names have changed");
        Self { rules, secret: game.secret() }
    }

    /// A new game with these rules and this secret.
    pub fn game(self) -> Game {
        Game::new(self.rules, self.secret).expect("an ID holds a secret that its rules allow")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = pack_rules(self.rules);
        let hidden = (self.rules.rank_of(self.secret) + rules).wrapping_mul(SCRAMBLE);
        let mut symbols =
            vec![if self.rules.symbols().is_some() { VERSION_WITH_ANIMALS } else { VERSION }];
        push_number(&mut symbols, rules, RULES_SYMBOLS);
        push_number(&mut symbols, hidden, secret_symbols(self.rules));
        let check = checksum(&symbols);
        push_number(&mut symbols, check, CHECK_SYMBOLS);

        f.pad(&symbols.chunks(4).map(spell).collect::<Vec<_>>().join("-"))
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let text = normalize(text);
        let letters = text.chars().filter(|letter| !matches!(letter, '-' | ' '));
        let symbols: Vec<u8> = letters
            .map(|letter| read_symbol(letter).ok_or(GameIdError::Symbol(letter)))
            .collect::<Result<_, _>>()?;
        let (body, check) = symbols
            .split_last_chunk::<CHECK_SYMBOLS>()
            .filter(|(body, _)| body.len() > 1)
            .ok_or(GameIdError::TooShort)?;
        if checksum(body) != read_number(check) {
            return Err(GameIdError::Checksum);
        }
        match body {
            [VERSION, content @ ..] => read_content(content).ok_or(GameIdError::Content),
            [VERSION_WITH_ANIMALS, content @ ..] => {
                read_content(content).and_then(with_animals).ok_or(GameIdError::Content)
            }
            _ => Err(GameIdError::Version),
        }
    }
}

fn read_content(content: &[u8]) -> Option<GameId> {
    let (packed, hidden) = content.split_at_checked(RULES_SYMBOLS)?;
    let packed = read_number(packed);
    let rules = unpack_rules(packed).filter(|rules| secret_symbols(*rules) == hidden.len())?;
    let rank = read_number(hidden).wrapping_mul(UNSCRAMBLE).wrapping_sub(packed);
    let rank = rank % (1 << (5 * hidden.len()));
    (rank < rules.code_count()).then(|| GameId { rules, secret: rules.code_at(rank) })
}

fn with_animals(GameId { rules, secret }: GameId) -> Option<GameId> {
    let with_symbols = rules.edit().symbols(Preset::Kids.rules().symbols());
    Some(GameId { rules: with_symbols.board(rules.pegs(), rules.colors()).build().ok()?, secret })
}

/// The number of symbols that the rank of any code needs.
pub fn secret_symbols(rules: Rules) -> usize {
    ((rules.code_count() - 1).ilog2() / 5 + 1) as usize
}

const _: () =
    assert!(Keys::ALL.len() == 4, "a game ID has two bits for the keys; more need a new VERSION");

/// The place of `keys` in `Keys::ALL`. A new variant needs an arm here, and that arm compiles only
/// once the variant is in the list, whose length is checked above.
fn pack_keys(keys: Keys) -> usize {
    const fn place(keys: Keys) -> usize {
        let mut place = 0;
        while Keys::ALL[place] as usize != keys as usize {
            place += 1;
            assert!(place < Keys::ALL.len(), "a variant is missing from Keys::ALL");
        }
        place
    }
    match keys {
        Keys::BlackWhite => const { place(Keys::BlackWhite) },
        Keys::RedWhite => const { place(Keys::RedWhite) },
        Keys::BlackRed => const { place(Keys::BlackRed) },
        Keys::BullsCows => const { place(Keys::BullsCows) },
    }
}

/// Packs all rules except the symbols into 20 bits.
pub fn pack_rules(rules: Rules) -> u64 {
    let RuleValues { pegs, colors, guesses, repeats, hard, keys, notation, symbols: _ } =
        rules.into();
    let bits = pegs << 16
        | colors << 12
        | guesses << 5
        | pack_keys(keys) << 3
        | usize::from(repeats) << 2
        | usize::from(hard) << 1
        | usize::from(notation == Notation::Names);
    bits as u64
}

/// The inverse of [`pack_rules`].
pub fn unpack_rules(bits: u64) -> Option<Rules> {
    let bits = bits as usize;
    Rules::default()
        .edit()
        .board(bits >> 16, bits >> 12 & 15)
        .guesses(bits >> 5 & 127)
        .keys(Keys::ALL[bits >> 3 & 3])
        .repeats(bits & 4 != 0)
        .hard(bits & 2 != 0)
        .notation(if bits & 1 != 0 { Notation::Names } else { Notation::Digits })
        .build()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_checksum(mut symbols: Vec<u8>) -> String {
        let check = checksum(&symbols);
        push_number(&mut symbols, check, CHECK_SYMBOLS);
        spell(&symbols)
    }

    #[test]
    fn an_intact_id_of_another_version_or_without_a_game_says_so() {
        let newer = with_checksum(vec![VERSION + 1, 1, 2, 3]);
        assert_eq!(newer.parse::<GameId>(), Err(GameIdError::Version));
        let no_pegs = with_checksum(vec![VERSION, 0, 0, 0, 0, 0]);
        assert_eq!(no_pegs.parse::<GameId>(), Err(GameIdError::Content));
    }
}
