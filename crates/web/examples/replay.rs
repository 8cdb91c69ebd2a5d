//! The native side of `web/tests/native.spec.ts`: `replay SEED MILLISECONDS OFFSET_SECONDS`.
//!
//! Each line of the input is a request, and gets its reply. An empty line stands for the result of
//! the last reply's job, which is printed first.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use mastermind_play::env::Clock;
use mastermind_solver::Monitor;
use mastermind_web::{Request, Tab, run_job};

#[derive(Debug)]
struct StoppedClock(Timestamp, Offset);

impl Clock for StoppedClock {
    fn now(&self) -> Timestamp {
        self.0
    }

    fn ticks(&self) -> Duration {
        Duration::ZERO
    }

    fn date_of(&self, time: Timestamp) -> Date {
        self.1.to_datetime(time).date()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, seed, now, offset] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: replay SEED MILLISECONDS OFFSET_SECONDS".into());
    };
    let now = Timestamp::from_millisecond(now.parse()?).map_err(|error| error.to_string())?;
    let offset = Offset::from_seconds(offset.parse()?).map_err(|error| error.to_string())?;
    let mut tab = Tab::new(StoppedClock(now, offset), seed.parse()?, seed.parse()?);
    tab.absorb(Vec::new());
    let mut job: Option<String> = None;
    for line in std::io::stdin().lines() {
        let request = match &*line? {
            "" => {
                let done = run_job(&job.ok_or("there is no job")?, &Monitor::default())?;
                println!("{done}");
                Request::Done(done)
            }
            request => serde_json::from_str(request)?,
        };
        let reply = tab.send(request);
        println!("{}", serde_json::to_string(&reply)?);
        job = reply.shown.job;
    }
    Ok(())
}
