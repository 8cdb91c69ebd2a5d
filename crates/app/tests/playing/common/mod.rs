//! A player at a table, with storage in memory and a clock that only tests move.

pub mod visitor;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use mastermind_core::{Code, Rules};
use mastermind_play::env::{Clock, Env, Settings};
use mastermind_play::stats::{PendingStats, Stats};
use mastermind_play::storage::{MemoryStorage, Query, Record};
use mastermind_play::table::{Action, Over, Stage, Start, Table, UpdateError};
use mastermind_solver::Monitor;

pub const TODAY: Date = date(2026, 1, 31);

thread_local! {
    static WORLD_TIME: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

fn pass_time(time: Duration) {
    WORLD_TIME.set(WORLD_TIME.get() + time);
}

#[derive(Clone, Debug, Default)]
pub struct Watch(pub Rc<Cell<Duration>>);

impl Clock for Watch {
    /// Each reading is later than the one before, also by another player's watch.
    fn now(&self) -> Timestamp {
        pass_time(Duration::from_millis(1));
        Timestamp::UNIX_EPOCH + WORLD_TIME.get()
    }

    fn ticks(&self) -> Duration {
        self.0.get()
    }

    fn date_of(&self, _: Timestamp) -> Date {
        TODAY
    }
}

pub struct Player {
    pub env: Env,
    pub storage: MemoryStorage,
    pub watch: Watch,
    pub table: Table,
    pub rules: Rules,
}

impl Player {
    /// The first classic secret is 4334, and the second 1225.
    pub fn new(start: Start) -> Self {
        Self::with(MemoryStorage::default(), Rules::default(), start)
    }

    pub fn with(storage: MemoryStorage, rules: Rules, start: Start) -> Self {
        let (watch, settings) =
            (Watch::default(), Settings { saving: true, ..Settings::default() });
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let unique = RUNS.fetch_add(1, Ordering::Relaxed);
        let mut env = Env::new(watch.clone(), storage.clone(), settings, 1, unique);
        let table = Table::start(start, rules, &mut env).unwrap();
        let mut player = Self { env, storage, watch, table, rules };
        player.settle();
        player
    }

    /// Another copy of the program, on the same storage.
    pub fn another(&self, start: Start) -> Self {
        Self::with(self.storage.clone(), self.rules, start)
    }

    pub fn start(&mut self, start: Start) -> &mut Self {
        self.leave();
        self.table = Table::start(start, self.rules, &mut self.env).unwrap();
        self.settle()
    }

    pub fn leave(&mut self) -> Option<i64> {
        self.table.leave(&mut self.env)
    }

    /// Does every job.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(job) = self.table.job() {
            self.update(Action::Done(job.run(&Monitor::default()).unwrap())).unwrap();
        }
        self
    }

    pub fn update(&mut self, action: Action) -> Result<(), UpdateError> {
        self.table.update(action, &mut self.env)
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.update(action).unwrap();
        self.settle()
    }

    pub fn code(&self, text: &str) -> Code {
        self.table.rules().parse_code(text).unwrap()
    }

    #[track_caller]
    pub fn guess(&mut self, guesses: &str) -> &mut Self {
        for guess in guesses.split(' ') {
            self.act(Action::Guess(self.code(guess)));
        }
        self
    }

    #[track_caller]
    pub fn secret(&mut self, secret: &str) -> &mut Self {
        self.act(Action::Secret(self.code(secret)))
    }

    #[track_caller]
    pub fn over(&self) -> Over<'_> {
        match self.table.stage() {
            Stage::Over(over) => over,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn ending(&self) -> String {
        self.over().ending.text_with(Rules::default(), |code| code.to_string())
    }

    pub fn stored(&mut self, number: i64) -> Option<Record> {
        let found = self.env.saves.storage().first(Query::Number(number));
        found.unwrap().map(|stored| stored.record)
    }

    pub fn stats(&mut self) -> Stats {
        let gathered = PendingStats::new(self.rules, &mut self.env).unwrap();
        let done = gathered.job().run(&Monitor::default()).unwrap();
        gathered.complete(done, &mut self.env).unwrap()
    }
}
