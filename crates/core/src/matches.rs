//! The score of a match between two sides.

use std::cmp::Ordering;

use crate::{Game, Outcome};

/// One of the two sides of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that sets the code in the first game.
    First,
    /// The side that breaks the code in the first game.
    Second,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Why a match cannot be started or continued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// A match cannot have this number of games. The number must be from 2 to 100, and even, so that
    /// both sides set equally many codes.
    #[error("a match has an even number of games from 2 to 100, not {0}")]
    Games(usize),
    /// The game is not finished, so it cannot be scored.
    #[error("the game is not finished")]
    Unfinished,
    /// Every game has been played.
    #[error("the match is over")]
    Over,
}

/// The score of a match: an even number of games, with the roles swapped each time.
///
/// ```
/// use mastermind_core::{Game, Match, Rules, Side};
///
/// let rules = Rules::default();
/// let mut game = Game::new(rules, rules.parse_code("1123")?)?;
/// game.give_up()?;
///
/// let mut score = Match::new(2)?;
/// score.record(&game)?;
/// assert_eq!(score.points(Side::First), 11);
/// assert_eq!(score.codemaker(), Some(Side::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: usize,
    earned: Vec<usize>,
}

impl Match {
    /// Starts a match of `games` games.
    pub fn new(games: usize) -> Result<Self, MatchError> {
        if games.is_multiple_of(2) && (2..=100).contains(&games) {
            Ok(Self { games, earned: Vec::new() })
        } else {
            Err(MatchError::Games(games))
        }
    }

    /// The number of games in the match.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The codemaker of each finished game, and the points that it earned.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (Side, usize)> {
        self.earned.iter().enumerate().map(|(game, &points)| (codemaker_of(game), points))
    }

    /// Who sets the next code, or `None` when the match is over.
    pub fn codemaker(&self) -> Option<Side> {
        (self.earned.len() < self.games).then(|| codemaker_of(self.earned.len()))
    }

    /// Scores the next game for its codemaker: a point for each row played, and one more if the
    /// code was not broken. Giving up counts as all rows used.
    pub fn record(&mut self, game: &Game) -> Result<(), MatchError> {
        self.codemaker().ok_or(MatchError::Over)?;
        self.earned.push(match game.outcome().ok_or(MatchError::Unfinished)? {
            Outcome::Won => game.rows().len(),
            Outcome::Lost | Outcome::GaveUp => game.rules().guesses() + 1,
        });
        Ok(())
    }

    /// The points of `side` so far.
    pub fn points(&self, side: Side) -> usize {
        self.results().filter(|(maker, _)| *maker == side).map(|(_, points)| points).sum()
    }

    /// The side with more points, or `None` at a tie.
    pub fn leader(&self) -> Option<Side> {
        match self.points(Side::First).cmp(&self.points(Side::Second)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }
}

fn codemaker_of(game: usize) -> Side {
    if game.is_multiple_of(2) { Side::First } else { Side::Second }
}
