//! What the player has chosen in the menus, and finds again after a restart.

use mastermind_core::Rules;
use mastermind_text::browser_data;

browser_data! {
    #[derive(Copy, Eq, Default, strum::EnumString, strum::IntoStaticStr)]
    #[strum(serialize_all = "lowercase")]
    pub enum Theme {
        /// The device's or the terminal's own theme.
        #[default]
        System,
        Light,
        Dark,
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// The rules of new games.
    pub rules: Rules,
    pub theme: Theme,
    /// Whether each guess gets a verdict, and the game a review.
    pub coach: bool,
    pub match_games: usize,
    /// Whether pegs and wins make sounds. Only the browser has any.
    pub sound: bool,
    /// Whether the time shows during a game.
    pub clock: bool,
    /// Whether the player no longer needs to be shown how to play. Only the browser shows the
    /// instructions unasked.
    pub knows_how_to_play: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            theme: Theme::System,
            coach: false,
            match_games: 4,
            sound: true,
            clock: true,
            knows_how_to_play: true,
        }
    }
}
