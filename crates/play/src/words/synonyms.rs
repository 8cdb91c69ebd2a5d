//! Noticing that a player takes Pink and Purple for two colors.

use mastermind_core::{Rules, normalize};

const NAMES: [&str; 2] = ["pink", "purple"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Synonyms {
    seen: [bool; 2],
    /// In a secret, of which a note must not tell while it is one.
    hidden: [bool; 2],
    is_told: bool,
}

fn mark(seen: &mut [bool; 2], rules: Rules, text: &str) {
    // Most lines are digits alone.
    if rules.symbols().is_none() && !text.bytes().all(|byte| byte.is_ascii_digit()) {
        for word in normalize(text).split(|letter: char| !letter.is_alphabetic()) {
            for (seen, name) in seen.iter_mut().zip(NAMES) {
                *seen |= word.eq_ignore_ascii_case(name);
            }
        }
    }
}

impl Synonyms {
    /// The note, the first time that both names have been met.
    pub fn see(&mut self, rules: Rules, text: &str) -> Option<&'static str> {
        mark(&mut self.seen, rules, text);
        let is_due = self.seen == [true; 2] && !std::mem::replace(&mut self.is_told, true);
        is_due.then_some(
            "Note: Pink and Purple are two names for one color here. If your board has both, name \
             its colors with --symbols, such as --symbols red,white,black,pink,purple,green.",
        )
    }

    pub fn see_secret(&mut self, rules: Rules, text: &str) {
        mark(&mut self.hidden, rules, text);
    }

    /// As `see`, for the secrets so far, which are secret no more.
    pub fn reveal(&mut self, rules: Rules) -> Option<&'static str> {
        for (seen, hidden) in self.seen.iter_mut().zip(self.hidden) {
            *seen |= hidden;
        }
        self.see(rules, "")
    }
}
