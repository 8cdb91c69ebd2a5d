//! A single game, which checks and scores each move.

use crate::{Clue, Code, CodeError, Feedback, Rules};

/// How a game ended, for the codebreaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The code was broken.
    Won,
    /// The rows ran out.
    Lost,
    /// The codebreaker gave up.
    GaveUp,
}

/// Why a move was refused. A refused move leaves the game unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over.")]
    Over(Outcome),
    /// The rules do not allow this code.
    #[error(transparent)]
    Code(#[from] CodeError),
}

/// A secret and the rows played against it.
///
/// ```
/// use mastermind_core::{Game, Rules};
///
/// let rules = Rules::default().edit().hard(true).build()?;
/// let mut game = Game::new(rules, rules.parse_code("1123")?)?;
/// game.play(rules.parse_code("4455")?)?;
///
/// // Row 1 showed that there is no 4, so the guess is refused and costs no turn.
/// assert!(game.play(rules.parse_code("4111")?).is_err());
/// assert_eq!(game.guesses_left(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    rows: Vec<Clue>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Starts a game, if `secret` is legal under `rules`.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        let secret = rules.code(secret.pegs())?;
        Ok(Self { rules, secret, rows: Vec::new(), outcome: None })
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to break.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The rows played so far.
    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    /// How the game ended, or `None` while it is in progress.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The number of rows that are still empty.
    pub fn guesses_left(&self) -> usize {
        self.rules.guesses() - self.rows.len()
    }

    /// Checks that [`play`](Self::play) would accept `guess`.
    pub fn check(&self, guess: Code) -> Result<(), MoveError> {
        self.check_is_on()?;
        Ok(self.rules.check_guess(&self.rows, guess)?)
    }

    /// Plays a row and scores it.
    pub fn play(&mut self, guess: Code) -> Result<Feedback, MoveError> {
        self.check(guess)?;
        let row = Clue::scored(self.secret, guess);
        self.rows.push(row);
        if row.is_win() {
            self.outcome = Some(Outcome::Won);
        } else if self.guesses_left() == 0 {
            self.outcome = Some(Outcome::Lost);
        }
        Ok(row.feedback())
    }

    /// Ends the game without a win.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_is_on()?;
        self.outcome = Some(Outcome::GaveUp);
        Ok(())
    }

    /// Changes the secret to another code that fits every row. This is all that a codemaker who
    /// commits to no secret can do and still answer honestly.
    pub fn swap_secret(&mut self, secret: Code) -> Result<(), MoveError> {
        self.check_is_on()?;
        self.rules.code(secret.pegs())?;
        self.rules.check_fits(&self.rows, secret)?;
        self.secret = secret;
        Ok(())
    }

    fn check_is_on(&self) -> Result<(), MoveError> {
        self.outcome.map_or(Ok(()), |outcome| Err(MoveError::Over(outcome)))
    }
}
