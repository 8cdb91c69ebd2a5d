//! One game and its place in the storage.

use std::time::Duration;

use mastermind_core::{Clue, Game, GameId, Rules};

use crate::modes::Answering;
use crate::storage::save_queue::SharedTicket;
use crate::{Behind, Draft, Env, Mode, Query, Record, Stored};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Keeping {
    Recorded(SharedTicket),
    Unrecorded,
    Practice,
}

impl Keeping {
    pub fn of_new_game(is_saving: bool) -> Self {
        if is_saving { Self::Recorded(SharedTicket::default()) } else { Self::Unrecorded }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    record: Record,
    keeping: Keeping,
    /// The clock's ticks when `record.elapsed` was last brought up to date.
    ticks: Duration,
    /// Whether the game turned out, at its end, to have a secret that the player had met before.
    is_replay: bool,
}

impl Session {
    pub fn new(mode: Mode, game: Game, keeping: Keeping, env: &Env) -> Self {
        let (started, elapsed, draft) = (env.clock.now(), Duration::ZERO, Draft::default());
        Self::of(Record { mode, game, assisted: false, started, elapsed, draft }, keeping, env)
    }

    pub fn resumed(stored: Stored, env: &Env) -> Self {
        Self::of(
            stored.record.in_symbols(env.settings.symbols),
            Keeping::Recorded(SharedTicket::new(Some(stored.ticket).into())),
            env,
        )
    }

    fn of(record: Record, keeping: Keeping, env: &Env) -> Self {
        Self { record, keeping, ticks: env.clock.ticks(), is_replay: false }
    }

    /// This game again from just before row `row`, counted from 0, as practice.
    pub fn retry_from(&self, row: usize, env: &Env) -> Option<Self> {
        let mode = match self.mode().answering() {
            Answering::Secret => Mode::Computer,
            Answering::Adversary => Mode::Adversary,
            Answering::GivenRows => return None,
        };
        let mut game = Game::new(self.rules(), self.game().secret()).ok()?;
        for clue in self.rows().get(..row)? {
            game.play(clue.guess()).ok()?;
        }
        game.outcome().is_none().then(|| Self::new(mode, game, Keeping::Practice, env))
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
        matches!(self.keeping, Keeping::Recorded(_))
    }

    pub fn is_practice(&self) -> bool {
        self.keeping == Keeping::Practice
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// The game's number in the history, once it is saved.
    pub fn number(&self) -> Option<i64> {
        let Keeping::Recorded(ticket) = &self.keeping else { return None };
        ticket.get().map(|ticket| ticket.number)
    }

    /// The ID with which others can play this game, if its secret was fixed.
    pub fn id(&self) -> Option<GameId> {
        (self.mode().answering() == Answering::Secret).then(|| GameId::of(self.game()))
    }

    pub fn elapsed(&self, ticks: Duration) -> Duration {
        let running =
            if self.is_over() { Duration::ZERO } else { ticks.saturating_sub(self.ticks) };
        self.record.elapsed + running
    }

    /// Saves a move and then makes it, so that no feedback is ever shown that could be lost.
    pub fn commit(&mut self, game: Game, env: &mut Env) -> Result<(), Behind> {
        let played = game.rows().get(self.rows().len());
        let draft = played.map_or(self.record.draft, |row| self.record.draft.after(row.guess()));
        // Said any sooner, it would tell the player something about the secret.
        self.is_replay = game.outcome().is_some() && self.has_met_secret(env);
        let assisted = self.record.assisted || self.is_replay;
        self.replace(Record { game, draft, assisted, ..self.record }, env)
    }

    /// Whether this is a game ID whose secret another stored game has shown, or has begun to.
    fn has_met_secret(&self, env: &mut Env) -> bool {
        let gave_it_away = |Stored { ticket, record }: &Stored| {
            let is_attempt = record.mode.can_be_replayed() && record.has_progress();
            Some(ticket.number) != self.number() && (record.game.outcome().is_some() || is_attempt)
        };
        let query = Query::SameCode(GameId::of(self.game()));
        self.mode().can_be_replayed()
            && self.is_recorded()
            && env.saves.attempt(|storage| storage.find(query, gave_it_away)).flatten().is_some()
    }

    /// It is stored with the next save.
    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// Stores the time and `draft` with an unfinished game.
    pub fn save(&mut self, draft: Draft, env: &mut Env) -> Result<(), Behind> {
        if self.is_over() {
            return Ok(());
        }
        self.replace(Record { draft, ..self.record.clone() }, env)
    }

    fn replace(&mut self, mut record: Record, env: &mut Env) -> Result<(), Behind> {
        record.elapsed = self.elapsed(env.clock.ticks());
        if let Keeping::Recorded(ticket) = &self.keeping {
            env.saves.save(&record, ticket)?;
        }
        (self.record, self.ticks) = (record, env.clock.ticks());
        Ok(())
    }
}
