//! What this machine provides to the shared crates: its clock, its randomness and the user's database.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use mastermind_play::env::{Clock, Env, Settings};

use crate::store::Store;

#[derive(Debug)]
pub struct SystemClock {
    start: Instant,
    zone: LazyCell<TimeZone>,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self { start: Instant::now(), zone: LazyCell::new(TimeZone::system) }
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn ticks(&self) -> Duration {
        self.start.elapsed()
    }

    fn date_of(&self, time: Timestamp) -> Date {
        self.zone.to_datetime(time).date()
    }
}

/// The environment for a run on this machine. Without a `seed`, the secrets are random.
pub fn env(settings: Settings, seed: Option<u64>) -> Result<Env> {
    let random =
        || getrandom::u64().map_err(|error| anyhow!("cannot get a random number: {error}"));
    let seed = seed.map_or_else(random, Ok)?;
    Ok(Env::new(SystemClock::default(), Store::of_user(), settings, seed, random()?))
}
