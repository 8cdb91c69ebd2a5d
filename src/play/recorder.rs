//! Saving that never gets in the way of a game.

use crate::store::{Record, Saved, Store, StoreError, Ticket};

/// Another copy of the program has played on in this game.
#[derive(Debug, thiserror::Error)]
#[error("this game has gone on in another window, so nothing was played here. Catch up with: {0}")]
pub struct Behind(String);

#[derive(Debug)]
enum State {
    Off,
    /// The database is opened on first use, so that a large one does not delay the first prompt.
    Unopened,
    Open(Store),
}

/// The database while it works. After its first failure there is one warning, and no more saving.
#[derive(Debug)]
pub struct Recorder {
    state: State,
    warning: Option<String>,
}

impl Recorder {
    pub fn new(saving: bool) -> Self {
        Self { state: if saving { State::Unopened } else { State::Off }, warning: None }
    }

    pub fn with_store(store: Store) -> Self {
        Self { state: State::Open(store), warning: None }
    }

    pub fn is_saving(&self) -> bool {
        !matches!(self.state, State::Off)
    }

    /// Runs `job` on the database, if there is one and nothing goes wrong.
    pub fn with<T>(&mut self, job: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        let mut store = match std::mem::replace(&mut self.state, State::Off) {
            State::Off => return None,
            State::Unopened => self.note(Store::open())?,
            State::Open(store) => store,
        };
        let result = self.note(job(&mut store))?;
        self.state = State::Open(store);
        Some(result)
    }

    fn note<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result
            .map_err(|error| self.warning = Some(format!("{error}. Games are not being saved.")))
            .ok()
    }

    /// The ticket of the saved game, or `None` if it goes on unsaved.
    pub(super) fn save(
        &mut self,
        record: &Record,
        ticket: Option<Ticket>,
    ) -> Result<Option<Ticket>, Behind> {
        match self.with(|store| store.save(record, ticket)) {
            Some(Saved::As(ticket)) => Ok(Some(ticket)),
            Some(Saved::Behind(number)) => Err(Behind(resume_command(number))),
            None => Ok(None),
        }
    }

    /// What went wrong with the database, the first time that it is asked for.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

pub(super) fn resume_command(number: i64) -> String {
    format!("mastermind resume {number}")
}
