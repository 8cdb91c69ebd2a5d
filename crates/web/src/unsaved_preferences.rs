//! Preferences that the player has chosen, and that the storage has not taken yet.

use mastermind_core::Rules;
use mastermind_play::storage::{Preferences, Theme};

/// Changed preferences. Each is kept separately, so that those that the player has left alone follow
/// the storage.
#[derive(Debug, Default)]
pub struct UnsavedPreferences {
    rules: Option<Rules>,
    theme: Option<Theme>,
    coach: Option<bool>,
    match_games: Option<usize>,
    sound: Option<bool>,
    clock: Option<bool>,
    knows_how_to_play: Option<bool>,
}

impl UnsavedPreferences {
    pub fn note_changes(&mut self, before: &Preferences, after: &Preferences) {
        fn note<T: PartialEq>(unsaved: &mut Option<T>, before: T, after: T) {
            if before != after {
                *unsaved = Some(after);
            }
        }
        note(&mut self.rules, before.rules, after.rules);
        note(&mut self.theme, before.theme, after.theme);
        note(&mut self.coach, before.coach, after.coach);
        note(&mut self.match_games, before.match_games, after.match_games);
        note(&mut self.sound, before.sound, after.sound);
        note(&mut self.clock, before.clock, after.clock);
        note(&mut self.knows_how_to_play, before.knows_how_to_play, after.knows_how_to_play);
    }

    pub fn laid_over(&self, stored: Preferences) -> Preferences {
        Preferences {
            rules: self.rules.unwrap_or(stored.rules),
            theme: self.theme.unwrap_or(stored.theme),
            coach: self.coach.unwrap_or(stored.coach),
            match_games: self.match_games.unwrap_or(stored.match_games),
            sound: self.sound.unwrap_or(stored.sound),
            clock: self.clock.unwrap_or(stored.clock),
            knows_how_to_play: self.knows_how_to_play.unwrap_or(stored.knows_how_to_play),
        }
    }
}
