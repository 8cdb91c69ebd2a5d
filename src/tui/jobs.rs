//! Solver work, off the drawing thread. One thread does it all, so there is one job at a time.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use mastermind_play::jobs::{Done, Job};
use mastermind_play::table::WhileBusy;
use mastermind_solver::{Error, Monitor};

#[derive(Clone, Debug)]
struct Order {
    job: Job,
    monitor: Arc<Monitor>,
    started: Instant,
    least_time: Duration,
}

#[derive(Debug)]
pub struct Finished {
    monitor: Arc<Monitor>,
    result: Result<Done, Error>,
}

pub struct Jobs {
    orders: Sender<Order>,
    pace: Duration,
    running: Option<Order>,
}

impl Jobs {
    pub fn new(
        pace: Duration,
        report: impl Fn(Finished) + Send + 'static,
    ) -> std::io::Result<Self> {
        let (orders, queue) = channel::<Order>();
        std::thread::Builder::new().spawn(move || {
            for Order { job, monitor, started, least_time } in queue {
                if monitor.is_cancelled() {
                    continue;
                }
                let result = job.run(&monitor);
                while started.elapsed() < least_time && !monitor.is_cancelled() {
                    std::thread::sleep(least_time / 20);
                }
                report(Finished { monitor, result });
            }
        })?;
        Ok(Self { orders, pace, running: None })
    }

    /// Makes `job` the one that runs, and cancels any other.
    pub fn want(&mut self, job: Option<Job>, while_busy: WhileBusy) {
        if self.running.as_ref().map(|order| &order.job) == job.as_ref() {
            return;
        }
        if let Some(outdated) = self.running.take() {
            outdated.monitor.cancel();
        }
        let least_time = if while_busy == WhileBusy::Watch { self.pace } else { Duration::ZERO };
        self.running = job.map(|job| Order {
            job,
            monitor: Arc::default(),
            started: Instant::now(),
            least_time,
        });
        if let Some(order) = &self.running {
            self.orders.send(order.clone()).expect("the thread lives as long as its queue");
        }
    }

    /// The result of a finished job, unless that job was cancelled.
    pub fn finish(&mut self, finished: Finished) -> Option<Result<Done, Error>> {
        let is_its_own = |order: &mut Order| Arc::ptr_eq(&order.monitor, &finished.monitor);
        self.running.take_if(is_its_own).map(|_| finished.result)
    }

    /// How long the job has run, if there is one.
    pub fn busy_for(&self) -> Option<Duration> {
        self.running.as_ref().map(|order| order.started.elapsed())
    }
}
