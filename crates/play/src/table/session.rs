//! One game and its place in the storage.

use std::time::Duration;

use mastermind_core::{Clue, Game, GameId, Rules};
use serde::{Deserialize, Serialize};

use super::known_codes;
use crate::env::Env;
use crate::modes::puzzle::PuzzleKind;
use crate::modes::{Answering, Mode, computer};
use crate::storage::{
    Draft, Outdated, Query, Record, SharedTicket, Storage, StorageError, Stored, Ticket,
};

/// The number of latest games whose secrets a player may remember. If an older game has the same
/// secret, that is taken as a coincidence.
const REMEMBERED_GAMES: usize = 3;
/// A look at a puzzle that lasts no longer than this is taken to be too short for solving it.
const GLANCE: Duration = Duration::from_secs(3);

/// The numbers of the games whose secrets the player may remember.
pub(super) fn latest_finished(storage: &mut dyn Storage) -> Result<Vec<i64>, StorageError> {
    let mut latest = Vec::new();
    storage.scan(Query::Finished, &mut |stored| {
        latest.push(stored.ticket.number);
        latest.len() < REMEMBERED_GAMES
    })?;
    Ok(latest)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Recording {
    Recorded(SharedTicket),
    Unrecorded,
    Practice,
}

impl Recording {
    pub fn of_new_game(is_saving: bool) -> Self {
        if is_saving { Self::Recorded(SharedTicket::default()) } else { Self::Unrecorded }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Session {
    record: Record,
    recording: Recording,
    /// The clock's ticks when `record.elapsed` was last brought up to date, or `None` while the clock
    /// is stopped.
    #[serde(skip)]
    running_since: Option<Duration>,
    /// Whether the game turned out, at its end, to have a secret that the player had met before.
    had_seen_secret: bool,
}

/// What another copy of the program has done to a game meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangedElsewhere {
    Nothing,
    Draft,
    Moves,
}

impl Session {
    pub fn new(mode: Mode, game: Game, recording: Recording, env: &Env) -> Self {
        let (started, elapsed, draft) = (env.clock.now(), Duration::ZERO, Draft::default());
        let (played, ended) = (None, None);
        let record = Record { mode, game, assisted: false, started, played, ended, elapsed, draft };
        Self::of(record, recording, env)
    }

    pub fn resumed(stored: Stored, env: &Env) -> Self {
        Self::of(
            stored.record.in_symbols(env.settings.symbols),
            Recording::Recorded(SharedTicket::new(Some(stored.ticket).into())),
            env,
        )
    }

    fn of(record: Record, recording: Recording, env: &Env) -> Self {
        let running_since = Some(env.clock.ticks());
        Self { record, recording, running_since, had_seen_secret: false }
    }

    /// A practice session that replays this game from just before row `row`, counted from 0.
    pub fn retry_from(&self, row: usize, env: &Env) -> Option<Self> {
        let mode = match self.mode().answering() {
            Answering::Secret => Mode::Plain(&computer::MODE),
            Answering::Adversary => self.mode(),
            Answering::GivenRows => return None,
        };
        let mut game = Game::new(self.rules(), self.game().secret()).ok()?;
        for clue in self.rows().get(..row)? {
            game.play(clue.guess()).ok()?;
        }
        game.outcome().is_none().then(|| Self::new(mode, game, Recording::Practice, env))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub fn rows(&self) -> &[Clue] {
        self.game().rows()
    }

    pub fn mode(&self) -> Mode {
        self.record.mode
    }

    pub fn is_recorded(&self) -> bool {
        matches!(self.recording, Recording::Recorded(_))
    }

    pub fn is_practice(&self) -> bool {
        self.recording == Recording::Practice
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn had_seen_secret(&self) -> bool {
        self.had_seen_secret
    }

    /// The game's number in the history, once it is saved.
    pub fn number(&self) -> Option<i64> {
        let Recording::Recorded(ticket) = &self.recording else { return None };
        ticket.get().map(|ticket| ticket.number)
    }

    /// The ID with which others can play this game, if its secret was fixed.
    pub fn id(&self) -> Option<GameId> {
        (self.mode().answering() == Answering::Secret).then(|| GameId::of(self.game()))
    }

    pub fn elapsed(&self, ticks: Duration) -> Duration {
        match self.running_since {
            Some(since) if !self.is_over() => self.record.elapsed + ticks.saturating_sub(since),
            _ => self.record.elapsed,
        }
    }

    pub fn start_clock(&mut self, env: &Env) {
        self.running_since.get_or_insert(env.clock.ticks());
    }

    /// Stops the clock and stores the time, unless that would store a game that the player has only
    /// looked at.
    pub fn stop_clock(&mut self, env: &mut Env) {
        self.record.elapsed = self.elapsed(env.clock.ticks());
        // A long look at the daily puzzle is stored. Otherwise the player could solve it by looking,
        // and then open it anew to enter the answer in no time.
        let was_studied = matches!(self.mode(), Mode::Puzzle(PuzzleKind::Daily(_)))
            && self.record.elapsed > GLANCE;
        let is_kept = self.record.played.is_some() || self.number().is_some() || was_studied;
        if self.running_since.take().is_some() && is_kept {
            // The save fails only if another copy has played further, and then the game is safe with
            // that copy.
            self.save(self.record.draft, env).ok();
        }
    }

    /// Takes over what has been stored of this game since it was last seen here.
    pub fn reload(&mut self, env: &mut Env) -> ChangedElsewhere {
        let Recording::Recorded(ticket) = self.recording.clone() else {
            return ChangedElsewhere::Nothing;
        };
        if self.number().is_some_and(|number| env.saves.was_deleted(number)) {
            return ChangedElsewhere::Nothing;
        }
        let Some(found) = env.saves.attempt(|storage| self.find_stored(storage)) else {
            return ChangedElsewhere::Nothing;
        };
        let Some(stored) = found else {
            // The game's save never got through, and another game may have its number by now, so it is
            // saved anew.
            if ticket.take().is_some() {
                self.replace(self.record.clone(), env).ok();
            }
            return ChangedElsewhere::Nothing;
        };
        ticket.set(Some(stored.ticket));
        let mut record = stored.record.in_symbols(self.rules().symbols());
        let change = match (self.record.continues(&record), record.continues(&self.record)) {
            (true, false) => {
                self.replace(self.record.clone(), env).ok();
                return ChangedElsewhere::Nothing;
            }
            (true, true) if record.draft == self.record.draft => ChangedElsewhere::Nothing,
            (true, true) => ChangedElsewhere::Draft,
            (false, _) => ChangedElsewhere::Moves,
        };
        record.assisted |= self.record.assisted;
        if record.game.outcome().is_none() {
            record.elapsed = record.elapsed.max(self.record.elapsed);
        }
        self.record = record;
        change
    }

    /// Finds this game in the storage. If a game ID was opened again, this finds the attempt that was begun.
    fn find_stored(&self, storage: &mut dyn Storage) -> Result<Option<Stored>, StorageError> {
        let is_this = |stored: &Stored| {
            Some(stored.ticket.number) == self.number() && stored.record.is_same_game(&self.record)
        };
        let is_begun_attempt = |Stored { record, .. }: &Stored| {
            self.number().is_none()
                && !self.record.was_played()
                && record.mode == self.mode()
                && record.is_open()
        };
        let found = match (self.record.slot(), self.number()) {
            (Some(slot), _) => return storage.first(Query::Slot(slot)),
            _ if self.mode().can_be_reopened_by_id() => {
                let query = Query::SameCode(GameId::of(self.game()));
                storage.find(query, |stored| is_this(stored) || is_begun_attempt(stored))?
            }
            (None, Some(number)) => storage.find(Query::Number(number), is_this)?,
            (None, None) => None,
        };
        if found.is_some() || self.number().is_none() {
            return Ok(found);
        }
        // A game that had to wait for the storage may have got another number in the end.
        storage.find(Query::History(None), |stored| stored.record.is_copy_of(&self.record))
    }

    /// Saves a move before making it, so that the player never sees feedback that could be lost.
    pub fn commit(&mut self, game: Game, is_coached: bool, env: &mut Env) -> Result<(), Outdated> {
        let played = game.rows().get(self.rows().len());
        let draft = played.map_or(self.record.draft, |row| self.record.draft.after(row.guess()));
        // A replay is flagged only at the end, because saying so sooner would give away something about
        // the secret.
        self.had_seen_secret = game.outcome().is_some() && self.has_met_secret(env);
        let assisted = self.record.assisted || is_coached || self.had_seen_secret;
        let ended = game.outcome().map(|_| env.next_moment());
        self.replace(Record { game, draft, assisted, ended, ..self.record }, env)
    }

    /// Whether the secret is a known code, or the secret of an earlier attempt or of one of the last
    /// few games.
    fn has_met_secret(&self, env: &mut Env) -> bool {
        let look_back = |storage: &mut dyn Storage| {
            let latest = latest_finished(storage)?;
            // The games just before this one count as remembered, even if the player leaves and comes
            // back later.
            let came_just_before = |number: i64| {
                self.number()
                    .is_some_and(|own| (1..=REMEMBERED_GAMES as i64).contains(&(own - number)))
            };
            // A game that had to wait for the storage may not know its number yet.
            let is_this = |record: &Record| {
                self.number().is_some()
                    && record.game == *self.game()
                    && record.is_copy_of(&self.record)
            };
            let gave_it_away = |Stored { ticket: Ticket { number, .. }, record }: &Stored| {
                let is_attempt = record.mode.can_be_reopened_by_id() && record.has_progress();
                let was_just_shown = record.game.outcome().is_some()
                    && (latest.contains(number) || came_just_before(*number));
                Some(*number) != self.number() && !is_this(record) && (is_attempt || was_just_shown)
            };
            storage.find(Query::SameCode(GameId::of(self.game())), gave_it_away)
        };
        let mode = self.mode();
        self.is_recorded()
            && mode.has_common_secret()
            && (known_codes::contains(self.game(), mode.day(), env)
                || (mode.can_be_reopened_by_id()
                    && env.saves.attempt(look_back).flatten().is_some()))
    }

    /// Counts the game as assisted, without storing it.
    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// Stores the game as assisted, with `draft`.
    pub fn take_help(&mut self, draft: Draft, env: &mut Env) -> Result<(), Outdated> {
        self.replace(Record { draft, assisted: true, ..self.record.clone() }, env)
    }

    /// Stores the game with its time and `draft`, unless the game is over.
    pub fn save(&mut self, draft: Draft, env: &mut Env) -> Result<(), Outdated> {
        if self.is_over() {
            return Ok(());
        }
        self.replace(Record { draft, ..self.record.clone() }, env)
    }

    fn replace(&mut self, mut record: Record, env: &mut Env) -> Result<(), Outdated> {
        if self.record.is_untouched() && !record.is_untouched() {
            record.started = env.clock.now();
        }
        let is_first_save = self.number().is_none() && record.played.is_none();
        if record != self.record || is_first_save {
            record.played = record.game.outcome().is_none().then(|| env.next_moment());
        }
        record.elapsed = self.elapsed(env.clock.ticks());
        if let Recording::Recorded(ticket) = &self.recording {
            env.saves.save(&record, ticket)?;
        }
        self.record = record;
        self.running_since = self.running_since.map(|_| env.clock.ticks());
        Ok(())
    }
}
