//! A child process that is ended after use, together with the processes that it has started.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

pub struct ChildGuard {
    pub child: Child,
    #[cfg(unix)]
    watchdog: Child,
}

impl ChildGuard {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        let (child, watchdog) = super::signals::start_group(command)?;
        #[cfg(not(unix))]
        let child = command.spawn()?;
        Ok(Self {
            child,
            #[cfg(unix)]
            watchdog,
        })
    }

    /// How the child ended, if it ends within `time`.
    pub fn wait(&mut self, time: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < time {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            super::signals::end_group();
            self.watchdog.wait().ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
