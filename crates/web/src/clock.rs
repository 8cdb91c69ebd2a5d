//! A game's time stands still while its table is out of sight.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use mastermind_play::Clock;

/// Its clones stop and run together.
#[derive(Clone, Debug)]
pub struct Stopwatch(Rc<Watch>);

#[derive(Debug)]
struct Watch {
    clock: Box<dyn Clock>,
    stopped_at: Cell<Option<Duration>>,
    skipped: Cell<Duration>,
}

impl Stopwatch {
    pub fn new(clock: impl Clock + 'static) -> Self {
        Self(Rc::new(Watch {
            clock: Box::new(clock),
            stopped_at: Cell::default(),
            skipped: Cell::default(),
        }))
    }

    pub fn stop(&self) {
        self.0.stopped_at.set(Some(self.ticks()));
    }

    pub fn run(&self) {
        if let Some(ticks) = self.0.stopped_at.take() {
            self.0.skipped.set(self.0.clock.ticks().saturating_sub(ticks));
        }
    }
}

impl Clock for Stopwatch {
    fn now(&self) -> Timestamp {
        self.0.clock.now()
    }

    fn ticks(&self) -> Duration {
        let running = || self.0.clock.ticks().saturating_sub(self.0.skipped.get());
        self.0.stopped_at.get().unwrap_or_else(running)
    }

    fn date_of(&self, time: Timestamp) -> Date {
        self.0.clock.date_of(time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug)]
    struct Seconds(Rc<Cell<u64>>);

    impl Clock for Seconds {
        fn now(&self) -> Timestamp {
            Timestamp::UNIX_EPOCH
        }

        fn ticks(&self) -> Duration {
            Duration::from_secs(self.0.get())
        }

        fn date_of(&self, _: Timestamp) -> Date {
            Date::ZERO
        }
    }

    #[test]
    fn only_the_time_while_it_runs_counts() {
        let seconds = Rc::new(Cell::new(0));
        let watch = Stopwatch::new(Seconds(seconds.clone()));
        for (time, runs) in
            [(5, false), (50, false), (60, true), (62, true), (63, false), (90, true)]
        {
            seconds.set(time);
            if runs { watch.run() } else { watch.stop() }
        }
        assert_eq!(watch.ticks().as_secs(), 8);
    }
}
