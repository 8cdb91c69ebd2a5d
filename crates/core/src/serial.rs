//! The `serde` feature. What is read goes through the same checks as what is typed.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::RuleValues;
use crate::{Code, Color, Feedback, Game, Keys, Notation, Outcome, Rules, Symbols};

type Checked<T> = Result<T, Box<dyn std::error::Error>>;

/// Writes a type as plain data, and reads it back through a check.
macro_rules! as_plain {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Checked<Self> = $read;
                read(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

fn widest(pegs: usize) -> Checked<Rules> {
    Ok(Rules::default().edit().board(pegs, 10).build()?)
}

as_plain!(Code, String, Code::to_string, |digits| Ok(widest(digits.len())?.parse_code(&digits)?));

as_plain!(Color, usize, |color| color.index(), |index| Ok(
    Color::from_index(index).ok_or("no such color")?
));

as_plain!(Feedback, (u8, u8), |keys| (keys.black() as u8, keys.white() as u8), |(black, white)| {
    let fits = usize::from(black) + usize::from(white) <= crate::code::MAX_PEGS;
    Ok(fits.then(|| Feedback::new(black, white)).ok_or("too many key pegs")?)
});

as_plain!(Symbols, String, Symbols::to_string, |list| Ok(list.parse()?));

as_plain!(
    Rules,
    (usize, usize, usize, bool, bool, Keys, Notation, Option<Symbols>),
    |rules| {
        let RuleValues { pegs, colors, guesses, repeats, hard, keys, notation, symbols } =
            (*rules).into();
        (pegs, colors, guesses, repeats, hard, keys, notation, symbols)
    },
    |(pegs, colors, guesses, repeats, hard, keys, notation, symbols)| {
        let rules = Rules::default().edit().symbols(symbols).board(pegs, colors).guesses(guesses);
        Ok(rules.repeats(repeats).hard(hard).keys(keys).notation(notation).build()?)
    }
);

as_plain!(
    Game,
    (Rules, Code, Vec<Code>, bool),
    |game| {
        let guesses = game.rows().iter().map(|row| row.guess()).collect();
        (game.rules(), game.secret(), guesses, game.outcome() == Some(Outcome::GaveUp))
    },
    |(rules, secret, guesses, gave_up)| {
        let mut game = Game::new(rules, secret)?;
        guesses.into_iter().try_for_each(|guess| game.play(guess).map(drop))?;
        if gave_up {
            game.give_up()?;
        }
        Ok(game)
    }
);
