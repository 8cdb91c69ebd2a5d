//! The functions that JavaScript sees, and the browser's clock.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use mastermind_play::env::Clock;
use mastermind_play::jobs::Job;
use mastermind_solver::Monitor;
use wasm_bindgen::prelude::*;

use crate::Tab;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
}

#[derive(Debug)]
struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default()
    }

    fn ticks(&self) -> Duration {
        Duration::from_millis(milliseconds() as u64)
    }

    fn date_of(&self, time: Timestamp) -> Date {
        let minutes_behind =
            js_sys::Date::new(&(time.as_millisecond() as f64).into()).get_timezone_offset();
        Offset::from_seconds(-60 * minutes_behind as i32)
            .unwrap_or(Offset::UTC)
            .to_datetime(time)
            .date()
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(Tab);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64, unique: u64) -> Self {
        Self(Tab::new(BrowserClock, seed, unique))
    }

    /// Takes a `Request` and gives a `Reply`.
    pub fn send(&mut self, request: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.send(serde_json::from_str(request)?))?)
    }

    /// Reports that the last reply's changes were not stored. Takes a `Trouble` and gives a `Correction`.
    #[wasm_bindgen(js_name = notStored)]
    pub fn not_stored(&mut self, trouble: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.not_stored(serde_json::from_str(trouble)?))?)
    }

    /// Takes an `Input` and gives a `Preview`.
    pub fn preview(&self, input: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.preview(&serde_json::from_str(input)?))?)
    }

    /// Takes a list of `Entry`: what is stored already, or what another tab has stored since.
    pub fn absorb(&mut self, entries: &str) -> Result<(), JsError> {
        self.0.absorb(serde_json::from_str(entries)?);
        Ok(())
    }

    /// Takes the place of `absorb` when the storage cannot be read.
    #[wasm_bindgen(js_name = goOnUnread)]
    pub fn go_on_unread(&mut self) {
        self.0.go_on_unread();
    }
}

/// Runs a job in the worker, and posts its progress to the page.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    crate::run_job(job, &Monitor::reporting(post_progress)).map_err(|cause| JsError::new(&cause))
}

/// Warms up a worker that has no job yet, so that its first real job runs faster.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() -> Result<(), JsError> {
    Ok(Job::warm_up().run(&Monitor::default()).map(drop)?)
}
