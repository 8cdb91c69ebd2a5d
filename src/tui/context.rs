//! What outlives a screen.

use std::sync::Arc;

use mastermind_core::{Dice, Match, Rules};

use super::jobs::Jobs;
use crate::play::Recorder;
use crate::store::{Store, StoreError};

/// Opens the database for reading, on any thread, whether or not games are being saved.
pub type Archive = Arc<dyn Fn() -> Result<Store, StoreError> + Send + Sync>;

pub struct Context {
    pub rules: Rules,
    /// An unplayed match of the chosen length.
    pub new_match: Match,
    pub dice: Dice,
    pub recorder: Recorder,
    /// The recorder for new games, while a resumed game uses one that always saves.
    set_aside: Option<Recorder>,
    pub archive: Archive,
    pub jobs: Jobs,
    /// A message to show over the screen until the next key.
    pub notice: Option<String>,
    /// Lines to print when the board closes, where they can be copied.
    pub farewell: Vec<String>,
}

impl Context {
    pub fn new(
        mut recorder: Recorder,
        archive: Archive,
        jobs: Jobs,
        rules: Option<Rules>,
        seed: u64,
    ) -> Self {
        // Now, so that no key has to wait for it.
        recorder.with(|store| store.verify());
        let rules = rules
            .or_else(|| recorder.with(|store| store.chosen_rules()).flatten())
            .unwrap_or_default();
        Self {
            rules,
            new_match: Match::new(4).expect("four is even"),
            dice: Dice::from_seed(seed),
            notice: recorder.take_warning(),
            recorder,
            set_aside: None,
            archive,
            jobs,
            farewell: Vec::new(),
        }
    }

    /// Saves to `store` until `save_as_usual`, whether or not new games are saved.
    pub fn save_to(&mut self, store: Store) {
        if !self.recorder.is_saving() {
            self.set_aside =
                Some(std::mem::replace(&mut self.recorder, Recorder::with_store(store)));
        }
    }

    pub fn save_as_usual(&mut self) {
        if let Some(recorder) = self.set_aside.take() {
            self.recorder = recorder;
        }
    }

    /// A seed for a match. It is drawn, so that no match shares a secret with another game.
    pub fn new_seed(&mut self) -> u64 {
        self.dice.below(u64::MAX)
    }

    /// The value of `result`; an error becomes the notice.
    pub fn or_notice<T>(&mut self, result: Result<T, impl std::fmt::Display>) -> Option<T> {
        result.map_err(|error| self.notice = Some(error.to_string())).ok()
    }
}
