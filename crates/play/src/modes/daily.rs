//! The daily code.

use jiff::civil::Date;
use mastermind_core::{Code, Dice, Rules};

pub(crate) fn secret(rules: Rules, date: Date) -> Code {
    rules.draw(&mut Dice::for_day(date.year(), date.month() as u8, date.day() as u8, rules))
}
