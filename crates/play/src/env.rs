//! Everything that is handed in from outside: the time, the seeds, the storage and the settings.

use std::fmt::Debug;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use mastermind_core::internal::AnswerReader;
use mastermind_core::{Dice, Game, Rules, Symbols};

use crate::dice::RunDice;
use crate::storage::{Memo, Preferences, SaveQueue, Storage, StorageError};

pub trait Clock: Debug {
    fn now(&self) -> Timestamp;

    /// The time since some fixed moment. Unlike `now`, it never jumps.
    fn ticks(&self) -> Duration;

    /// The player's calendar day at `time`.
    fn date_of(&self, time: Timestamp) -> Date;

    fn today(&self) -> Date {
        self.date_of(self.now())
    }
}

/// The settings for one run of the program, which come from its flags or its front end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Whether new games are recorded. A resumed game always is.
    pub saving: bool,
    /// Whether games end with a review even without the coach.
    pub reviews: bool,
    /// The symbols to show in games that bring their own rules, in place of those games' own symbols.
    pub symbols: Option<Symbols>,
}

#[derive(Debug)]
pub struct Env {
    pub clock: Box<dyn Clock>,
    pub saves: SaveQueue,
    pub settings: Settings,
    /// The preferences in force. A flag can override a stored one for this run.
    pub preferences: Preferences,

    pub answers: AnswerReader,
    pub(crate) dice: RunDice,
    /// The dice that draw the IDs of matches and duels. The IDs differ even between runs with the same seed.
    pub(crate) id_dice: Dice,
    latest_moment: Timestamp,
}

impl Env {
    pub fn load_preferences(&mut self) {
        self.preferences =
            self.look_up(|storage| storage.preferences().map(Some)).unwrap_or_default();
    }

    /// Changes a preference for this run and for later ones. The stored preferences are read and
    /// changed separately, so that no flag of this run gets stored and no choice made in another window
    /// is lost.
    pub fn choose(&mut self, change: impl Fn(&mut Preferences)) {
        change(&mut self.preferences);
        if self.settings.saving {
            self.saves.attempt(|storage| {
                let mut stored = storage.preferences()?;
                change(&mut stored);
                storage.save_preferences(&stored)
            });
        }
    }

    /// `seed` determines the secrets. `unique` seeds the IDs of matches and duels, so it must differ in
    /// every run.
    pub fn new(
        clock: impl Clock + 'static,
        storage: impl Storage + 'static,
        settings: Settings,
        seed: u64,
        unique: u64,
    ) -> Self {
        Self {
            clock: Box::new(clock),
            saves: SaveQueue::new(Box::new(storage)),
            settings,
            preferences: Preferences::default(),

            answers: AnswerReader::default(),
            dice: RunDice::new(seed),
            id_dice: Dice::from_seed(unique),
            latest_moment: Timestamp::MIN,
        }
    }

    /// Runs `look` on the storage. Returns `None` if it finds nothing, if it fails, or if saving is off.
    pub(crate) fn look_up<T>(
        &mut self,
        look: impl FnOnce(&mut dyn Storage) -> Result<Option<T>, StorageError>,
    ) -> Option<T> {
        self.settings.saving.then(|| self.saves.attempt(look)).flatten().flatten()
    }

    /// The symbols in which to show a game that a friend has `sent`. Symbols from a flag come first,
    /// then the game's own, then those of the `chosen` rules.
    pub(crate) fn symbols_for(&self, sent: &Game, chosen: Rules) -> Option<Symbols> {
        self.settings.symbols.or(sent.rules().symbols()).or(chosen.symbols())
    }

    pub(crate) fn memo(&mut self, memo: Memo) -> Option<String> {
        self.look_up(|storage| storage.memo(memo))
    }

    pub(crate) fn keep_memo(&mut self, memo: Memo, text: &str) {
        if self.settings.saving {
            self.saves.attempt(|storage| storage.keep_memo(memo, text));
        }
    }

    /// A seed for work that brings its own dice.
    pub fn draw_seed(&mut self) -> u64 {
        self.dice.seed()
    }

    /// The time of a move that is made now. A script plays faster than some clocks tick, so each
    /// time is later than the one before.
    pub(crate) fn next_moment(&mut self) -> Timestamp {
        let soonest = self.latest_moment.checked_add(Duration::from_micros(1));
        self.latest_moment = self.clock.now().max(soonest.unwrap_or(Timestamp::MAX));
        self.latest_moment
    }
}
