//! A stand-in for IndexedDB and for the page's part in saving, as `web/src/keeper.ts` does it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use mastermind_app::input::{Command, Input, Key};
use mastermind_core::Rules;
use mastermind_play::env::Clock;
use mastermind_play::storage::RuleFields;
use mastermind_solver::Monitor;
use mastermind_web::*;

/// A second passes with each request, on every device.
#[derive(Clone, Debug, Default)]
pub struct WorldClock(Rc<Cell<Duration>>);

impl Clock for WorldClock {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH + self.ticks()
    }

    fn ticks(&self) -> Duration {
        self.0.get()
    }

    fn date_of(&self, _: Timestamp) -> Date {
        date(2026, 1, 31)
    }
}

#[derive(Clone)]
pub struct Device {
    /// Each with the count of writes at which it was written.
    entries: Rc<RefCell<BTreeMap<String, (u64, Entry)>>>,
    clock: WorldClock,
}

impl Device {
    /// A new device, whose board is so small that random guesses both win and lose.
    pub fn new(clock: &WorldClock) -> Self {
        let rules = Rules::default().edit().board(2, 2).guesses(3).build().unwrap();
        let json = serde_json::to_string(&RuleFields::from(rules)).unwrap();
        let key = EntryKey::Name("rules".into());
        let device = Self { entries: Rc::default(), clock: clock.clone() };
        device.write(vec![Entry { key, open: None, json }]);
        device
    }

    fn writes(&self) -> u64 {
        self.entries.borrow().values().map(|(written, _)| *written).max().unwrap_or(0)
    }

    fn write(&self, changes: Vec<Entry>) {
        let written = self.writes() + 1;
        for entry in changes {
            self.entries.borrow_mut().insert(format!("{:?}", entry.key), (written, entry));
        }
    }

    pub fn new_page(&self) -> Page {
        let seed = self.clock.ticks().as_secs();
        let tab = Tab::new(self.clock.clone(), seed, seed);
        Page { tab, device: self.clone(), seen: 0, trouble: None, shown: None }
    }

    pub fn open(&self, address: &str) -> Page {
        let mut page = self.new_page();
        page.open(address);
        page
    }

    pub fn export(&self) -> String {
        self.open("history").export().text
    }

    pub fn import(&self, file: &str) {
        self.open("history").import(file);
    }
}

pub struct Page {
    tab: Tab,
    pub device: Device,
    seen: u64,
    /// The trouble with which the page's transactions fail, if any.
    pub trouble: Option<Trouble>,
    shown: Option<Shown>,
}

impl Page {
    pub fn shown(&self) -> &Shown {
        self.shown.as_ref().unwrap()
    }

    pub fn open(&mut self, address: &str) -> &Shown {
        self.send(Request::Open { address: address.into(), place: None, has_previous: false })
    }

    pub fn reload(&mut self) {
        let Shown { address, place, .. } = self.shown().clone();
        *self = Self { trouble: self.trouble, ..self.device.new_page() };
        self.send(Request::Open { address, place: Some(place), has_previous: false });
    }

    pub fn keys(&mut self, keys: &str) -> &Shown {
        for key in keys.chars() {
            let key = if key == '\n' { Key::Enter } else { Key::Char(key) };
            self.send(Request::Input(Input::Key(key)));
        }
        self.shown()
    }

    pub fn export(&mut self) -> ExportFile {
        self.send(Request::Input(Input::Command(Command::Export))).export.clone().unwrap()
    }

    pub fn import(&mut self, file: &str) -> &Shown {
        self.send(Request::Input(Input::File(file.len() as f64, file.into())))
    }

    /// Also does the jobs that the request leads to.
    pub fn send(&mut self, request: Request) -> &Shown {
        let clock = &self.device.clock.0;
        clock.set(clock.get() + Duration::from_secs(1));
        let mut shown = self.exchange(request);
        while let Some(job) = &shown.job {
            shown = self.exchange(Request::Done(run_job(job, &Monitor::default()).unwrap()));
        }
        self.shown.insert(shown)
    }

    fn exchange(&mut self, request: Request) -> Shown {
        if matches!(self.trouble, Some(Trouble::Unreadable)) {
            self.seen = 0;
            self.tab.go_on_unread();
        } else {
            let entries = self.device.entries.borrow();
            let unseen = entries.values().filter(|(written, _)| *written > self.seen);
            self.tab.absorb(unseen.map(|(_, entry)| entry.clone()).collect());
            self.seen = self.device.writes();
        }
        let Reply { shown, changes } = self.tab.send(request);
        let Some(trouble) = self.trouble else {
            self.device.write(changes);
            self.seen = self.device.writes();
            return shown;
        };
        let Correction { screen, place } = self.tab.not_stored(trouble);
        Shown { screen, place, ..shown }
    }
}
