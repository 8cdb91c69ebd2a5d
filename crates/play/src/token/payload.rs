//! The fields of a token, as symbols of five bits.

use jiff::civil::Date;
use mastermind_core::internal::{self, RULES_SYMBOLS, push_number, read_number, secret_symbols};
use mastermind_core::{Code, Outcome, Rules, Symbols};

use super::{Played, replay};
use crate::modes::duel::{Leg, Points};

/// The lists of symbols that a token can refer to, numbered from 1. Any other list is not sent.
const SYMBOLS: [&str; 2] = ["dog,frog,cat,pig,bee", "1234567890"];
/// The bit that is set in a symbol of a number if more symbols of that number follow.
const MORE: u8 = 16;
const DUEL_SYMBOLS: usize = 6;
const GAVE_UP: u64 = 1;
const ASSISTED: u64 = 2;

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn symbols(&self) -> &[u8] {
        &self.0
    }

    pub fn fixed(&mut self, number: u64, length: usize) {
        push_number(&mut self.0, number, length);
    }

    /// Writes a number of any size, with four bits in each symbol and the lowest bits first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 16 {
            self.0.push((number % 16) as u8 | MORE);
            number /= 16;
        }
        self.0.push(number as u8);
    }

    pub fn rules(&mut self, rules: Rules) {
        self.fixed(internal::pack_rules(rules), RULES_SYMBOLS);
        let list = rules.symbols().map(|symbols| symbols.to_string());
        let place = SYMBOLS.iter().position(|known| Some(*known) == list.as_deref());
        self.fixed(place.map_or(0, |place| place as u64 + 1), 1);
    }

    /// Writes a day as a number such as 20260131, or 0 if there is no day.
    pub fn day(&mut self, day: Option<Date>) {
        let digits = |day: Date| {
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())
        };
        self.number(day.and_then(|day| digits(day).try_into().ok()).unwrap_or(0));
    }

    pub fn code(&mut self, rules: Rules, code: Code) {
        self.fixed(internal::rank_of(rules, code), secret_symbols(rules));
    }

    pub fn leg(&mut self, leg: Leg) {
        self.fixed(leg.duel.into(), DUEL_SYMBOLS);
        for number in [leg.round.into(), leg.points.friends, leg.points.own] {
            self.number(number);
        }
    }

    pub fn played(&mut self, Played { game, is_assisted }: &Played) {
        let gave_up = game.outcome() == Some(Outcome::GaveUp);
        self.code(game.rules(), game.secret());
        self.fixed(u64::from(gave_up) * GAVE_UP + u64::from(*is_assisted) * ASSISTED, 1);
        self.number(game.rows().len() as u64);
        for row in game.rows() {
            self.code(game.rules(), row.guess());
        }
    }
}

/// Reads the fields that [`Writer`] writes. Each method returns `None` if the next symbols are not such
/// a field.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self(symbols)
    }

    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fixed(&mut self, length: usize) -> Option<u64> {
        self.0.split_off(..length).map(read_number)
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..48).step_by(4) {
            let symbol = *self.0.split_off_first()?;
            number |= u64::from(symbol % 16) << shift;
            if symbol < MORE {
                return Some(number);
            }
        }
        None
    }

    pub fn rules(&mut self) -> Option<Rules> {
        let rules = internal::unpack_rules(self.fixed(RULES_SYMBOLS)?)?;
        let Some(place) = self.fixed(1)?.checked_sub(1) else { return Some(rules) };
        let symbols: Symbols = SYMBOLS.get(place as usize)?.parse().ok()?;
        rules.edit().symbols(Some(symbols)).board(rules.pegs(), rules.colors()).build().ok()
    }

    pub fn day(&mut self) -> Option<Option<Date>> {
        match self.number()? {
            0 => Some(None),
            digits => {
                let (year, month, day) = (digits / 10_000, digits / 100 % 100, digits % 100);
                Date::new(year.try_into().ok()?, month as i8, day as i8).ok().map(Some)
            }
        }
    }

    pub fn code(&mut self, rules: Rules) -> Option<Code> {
        internal::code_at(rules, self.fixed(secret_symbols(rules))?)
    }

    /// Reads the leg of a duel, as a game in which the receiver is the codebreaker.
    pub fn leg(&mut self) -> Option<Leg> {
        let (duel, round) = (self.fixed(DUEL_SYMBOLS)? as u32, self.number()?.try_into().ok()?);
        let points = Points { friends: self.number()?, own: self.number()? };
        Some(Leg { duel, round, points, is_own: true, is_last: false })
    }

    pub fn played(&mut self, rules: Rules) -> Option<Played> {
        let (secret, flags) =
            (self.code(rules)?, self.fixed(1).filter(|flags| *flags <= GAVE_UP + ASSISTED)?);
        let guesses = (0..self.number()?).map(|_| self.code(rules)).collect::<Option<Vec<_>>>()?;
        let game = replay(rules, secret, guesses, flags & GAVE_UP != 0)?;
        game.outcome().map(|_| Played { game, is_assisted: flags & ASSISTED != 0 })
    }
}
