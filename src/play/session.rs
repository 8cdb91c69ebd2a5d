//! One game in progress.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use mastermind_core::{Clue, Code, Game, GameId, MoveError, Rules};
use mastermind_solver::Position;

use super::hint::Request;
use super::{Behind, Recorder};
use crate::store::{Draft, Mode, Record, Stored, Ticket};

/// A game after one more move that the rules allow. Only a `Session` makes one.
#[derive(Debug)]
pub struct Move(Game);

#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    ticket: Option<Ticket>,
    /// Practice is never saved.
    is_practice: bool,
    /// When `record.elapsed` was last brought up to date.
    clock: Instant,
    hints_this_turn: usize,
}

impl Session {
    pub fn new(mode: Mode, game: Game) -> Self {
        let (started, draft) = (Timestamp::now(), Draft::default());
        Self::of(
            Record { mode, game, assisted: false, started, elapsed: Duration::ZERO, draft },
            None,
        )
    }

    pub fn resumed(stored: Stored) -> Self {
        Self::of(stored.record, Some(stored.ticket))
    }

    fn of(record: Record, ticket: Option<Ticket>) -> Self {
        Self { record, ticket, is_practice: false, clock: Instant::now(), hints_this_turn: 0 }
    }

    /// This game again from just before row `row`, counted from 0, as practice.
    pub fn retry_from(&self, row: usize) -> Self {
        let mut game = GameId::of(self.game()).game();
        for clue in &self.rows()[..row] {
            game.play(clue.guess()).expect("these moves were legal before");
        }
        let mode = if self.mode() == Mode::Adversary { Mode::Adversary } else { Mode::Computer };
        Self { is_practice: true, ..Self::new(mode, game) }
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

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn computer_breaks(&self) -> bool {
        self.mode().computer_breaks()
    }

    pub fn is_assisted(&self) -> bool {
        self.record.assisted
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The game's number in the history, once it is saved.
    pub fn number(&self) -> Option<i64> {
        self.ticket.map(|ticket| ticket.number)
    }

    /// The ID with which others can play this game, if its secret was fixed.
    pub fn id(&self) -> Option<GameId> {
        (!matches!(self.mode(), Mode::Adversary | Mode::Puzzle)).then(|| GameId::of(self.game()))
    }

    pub fn elapsed(&self) -> Duration {
        self.record.elapsed + if self.is_over() { Duration::ZERO } else { self.clock.elapsed() }
    }

    pub fn draft(&self) -> &Draft {
        &self.record.draft
    }

    /// Changes to the draft are stored with the next save.
    pub fn draft_mut(&mut self) -> &mut Draft {
        &mut self.record.draft
    }

    /// Checks and scores `guess`. Against the adversary this is solver work.
    pub fn prepare(&self, guess: Code) -> Result<Move, MoveError> {
        let mut game = self.game().clone();
        game.check(guess)?;
        match self.mode() {
            Mode::Puzzle => game.rules().check_fits(game.rows(), guess)?,
            Mode::Adversary => {
                let secret = Position::new(game.rules(), game.rows())
                    .and_then(|now| now.least_helpful_secret(guess));
                game.swap_secret(secret.expect("the secret so far fits the rows"))?;
            }
            _ => {}
        }
        game.play(guess)?;
        Ok(Move(game))
    }

    /// Saves a move and then makes it, so that no feedback is ever shown that could be lost.
    pub fn commit(&mut self, Move(game): Move, recorder: &mut Recorder) -> Result<(), Behind> {
        let mut draft = self.record.draft;
        let played = game.rows().last().map(|row| row.guess());
        for (place, peg) in draft.pegs.iter_mut().enumerate() {
            *peg = played
                .and_then(|code| code.pegs().get(place).copied())
                .filter(|_| draft.held[place]);
        }
        self.replace(Record { game, draft, ..self.record.clone() }, recorder)?;
        self.hints_this_turn = 0;
        Ok(())
    }

    pub fn give_up(&mut self, recorder: &mut Recorder) -> Result<(), Behind> {
        let mut game = self.game().clone();
        game.give_up().map_or(Ok(()), |()| self.commit(Move(game), recorder))
    }

    /// Marks the game as assisted, and says what the next hint of this turn is to be.
    pub fn ask_hint(&mut self, recorder: &mut Recorder) -> Result<Request, Behind> {
        self.mark_assisted();
        self.save(recorder)?;
        self.hints_this_turn += 1;
        Ok(self.hint_request(self.hints_this_turn))
    }

    pub fn hint_request(&self, step: usize) -> Request {
        let (rules, rows) = (self.rules(), self.rows().to_vec());
        Request { rules, rows, step, is_puzzle: self.mode() == Mode::Puzzle }
    }

    /// It is stored with the next save.
    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// Stores the time and the draft of an unfinished game.
    pub fn save(&mut self, recorder: &mut Recorder) -> Result<(), Behind> {
        if self.is_over() { Ok(()) } else { self.replace(self.record.clone(), recorder) }
    }

    /// Saves an unfinished game for later, and gives the command that resumes it.
    pub fn leave(&mut self, recorder: &mut Recorder) -> Option<String> {
        // A copy that is behind has nothing to add: the game is safe with the other one.
        self.save(recorder).ok();
        self.number().map(super::recorder::resume_command)
    }

    fn replace(&mut self, mut record: Record, recorder: &mut Recorder) -> Result<(), Behind> {
        record.elapsed = self.elapsed();
        if !self.is_practice {
            self.ticket = recorder.save(&record, self.ticket)?;
        }
        (self.record, self.clock) = (record, Instant::now());
        Ok(())
    }
}
