//! What outlives a screen.

use mastermind_core::{Match, Rules};
use mastermind_play::Env;

pub struct Context {
    pub env: Env,
    /// The rules of new games.
    pub rules: Rules,
    /// An unplayed match of the chosen length.
    pub new_match: Match,
    /// A message to show over the screen until the next key.
    pub notice: Option<String>,
    /// Text that is to go to the clipboard.
    pub copied: Option<String>,
    /// Lines to print when the board closes, where they can be copied by hand.
    pub farewell: Vec<String>,
}

impl Context {
    /// Without `rules`, those chosen last hold.
    pub fn new(mut env: Env, rules: Option<Rules>) -> Self {
        env.settings.reviews = true;
        let is_saving = env.settings.saving && rules.is_none();
        let chosen = is_saving.then(|| env.saves.attempt(|storage| storage.chosen_rules()));
        Self {
            env,
            rules: rules.or(chosen.flatten().flatten()).unwrap_or_default(),
            new_match: Match::new(4).expect("four is even"),
            notice: None,
            copied: None,
            farewell: Vec::new(),
        }
    }

    /// The value of `result`; an error becomes the notice.
    pub fn or_notice<T>(&mut self, result: Result<T, impl std::fmt::Display>) -> Option<T> {
        result.map_err(|error| self.notice = Some(error.to_string())).ok()
    }
}
