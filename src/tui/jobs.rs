//! Slow work, off the drawing thread. There is one job at a time, and a new one replaces it.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use mastermind_solver::{Monitor, Review};

use super::Event;
use crate::play::crack::Standing;
use crate::play::hint::Hint;
use crate::play::stats::Stats;
use crate::play::{Move, Session};
use crate::store::Stored;

#[derive(Debug)]
pub enum Answer {
    Move(Move),
    /// What the rows prove, and the advice if it was asked for.
    Hints(Hint, Option<Hint>),
    Standing(Standing),
    Review(Review),
    Puzzle(Box<Session>),
    History(Vec<Stored>),
    Stats(Box<Stats>),
}

#[derive(Debug)]
pub struct Done {
    job: u64,
    result: anyhow::Result<Answer>,
}

/// What the player may do while a job runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meanwhile {
    /// Anything.
    CarryOn,
    /// Only cancel. Other input is kept until the job is done, so fast typing loses nothing.
    Wait,
    /// Watch: the job takes at least the time that a person needs to follow it.
    Watch,
}

struct Running {
    monitor: Arc<Monitor>,
    meanwhile: Meanwhile,
    started: Instant,
}

pub struct Jobs {
    events: Sender<Event>,
    pace: Duration,
    latest: u64,
    running: Option<Running>,
}

impl Jobs {
    pub fn new(events: Sender<Event>, pace: Duration) -> Self {
        Self { events, pace, latest: 0, running: None }
    }

    pub fn start(
        &mut self,
        meanwhile: Meanwhile,
        work: impl FnOnce(&Monitor) -> anyhow::Result<Answer> + Send + 'static,
    ) {
        self.cancel();
        self.latest += 1;
        let (job, events, monitor, started) =
            (self.latest, self.events.clone(), Arc::<Monitor>::default(), Instant::now());
        let pace = if meanwhile == Meanwhile::Watch { self.pace } else { Duration::ZERO };
        self.running = Some(Running { monitor: Arc::clone(&monitor), meanwhile, started });
        std::thread::spawn(move || {
            let result = work(&monitor);
            std::thread::sleep(pace.saturating_sub(started.elapsed()));
            events.send(Event::Done(Done { job, result })).ok();
        });
    }

    pub fn cancel(&mut self) {
        if let Some(running) = self.running.take() {
            running.monitor.cancel();
        }
    }

    /// The result, unless its job was cancelled or replaced.
    pub fn finish(&mut self, done: Done) -> Option<anyhow::Result<Answer>> {
        self.running.take_if(|_| done.job == self.latest).map(|_| done.result)
    }

    /// How long the job has run, if there is one.
    pub fn busy_for(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.started.elapsed())
    }

    pub fn is(&self, meanwhile: Meanwhile) -> bool {
        self.running.as_ref().is_some_and(|running| running.meanwhile == meanwhile)
    }
}
