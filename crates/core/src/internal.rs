//! Items that only Mastermind's own crates need. They may change in any release.

pub use crate::base32::*;
pub use crate::code_error::quote;
pub use crate::feedback_notation::AnswerReader;
pub use crate::game_id::{RULES_SYMBOLS, pack_rules, secret_symbols, unpack_rules};
pub use crate::rule_key::{BoardKey, RuleKey};
pub use crate::rules::RuleValues;
pub use crate::symbols::stored_symbols;
pub use crate::vocabulary::Vocabulary;
use crate::{Code, Feedback, Rules};

/// Feedback in the words of the game, such as `1 black and 2 white` or `1 well placed and 2 misplaced`.
pub fn describe(rules: Rules, feedback: Feedback) -> String {
    if Vocabulary::of(rules).is_lock() {
        format!("{} well placed and {} misplaced", feedback.black(), feedback.white())
    } else {
        rules.keys().describe(feedback)
    }
}

/// The number of codes that are lower than `code`.
pub fn rank_of(rules: Rules, code: Code) -> u64 {
    rules.rank_of(code)
}

pub fn code_at(rules: Rules, rank: u64) -> Option<Code> {
    (rank < rules.code_count()).then(|| rules.code_at(rank))
}
