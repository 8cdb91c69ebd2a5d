//! Playing a strategy or a bot against many secrets.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail};
use mastermind_core::{Clue, Code, Game, Rules};
use mastermind_text::words::{count, plain_code};

/// The most rows that any board has.
pub const MOST_ROWS: usize = 99;
/// A message shows no more rows than this.
const ROWS_SHOWN: usize = 12;
const LONGEST_KEPT: usize = 3;

pub trait Codebreaker {
    /// The next guess after `rows`. Empty `rows` mean that a new game begins.
    fn guess(&mut self, rows: &[Clue]) -> Result<Code>;
}

/// What happened in all games.
pub struct Games {
    /// How many games were won with guess 1, guess 2, and so on.
    pub lengths: Vec<u64>,
    /// The rows of the first few games among those that took longest.
    pub longest: Vec<Vec<Clue>>,
    /// One turn for each sequence of rows that occurred, starting with the empty board.
    turns: Vec<Turn>,
}

#[derive(Default)]
pub(super) struct Turn {
    /// The index of the previous turn and the row that was played there, or `None` for the empty
    /// board.
    after: Option<(usize, Clue)>,
    /// The guesses played in this turn, each with the number of games in which it was played.
    pub guesses: BTreeMap<Code, u64>,
    wins: u64,
}

impl Turn {
    fn games(&self) -> u64 {
        self.guesses.values().sum()
    }
}

impl Games {
    /// Stops at the first game that is not won by legal guesses within the rows of `rules`.
    pub fn play(
        rules: Rules,
        secrets: impl Iterator<Item = Code>,
        breaker: &mut impl Codebreaker,
    ) -> Result<Self> {
        let mut games =
            Self { lengths: Vec::new(), longest: Vec::new(), turns: vec![Turn::default()] };
        let mut places = HashMap::new();
        for secret in secrets {
            let mut game = Game::new(rules, secret)?;
            win(&mut game, breaker).with_context(|| describe_game(&game))?;
            games.add(game.rows(), &mut places);
        }
        Ok(games)
    }

    fn add(&mut self, rows: &[Clue], places: &mut HashMap<(usize, Clue), usize>) {
        if rows.len() > self.lengths.len() {
            self.longest.clear();
        }
        if rows.len() >= self.lengths.len() && self.longest.len() < LONGEST_KEPT {
            self.longest.push(rows.into());
        }
        self.lengths.resize(self.lengths.len().max(rows.len()), 0);
        self.lengths[rows.len() - 1] += 1;
        let mut place = 0;
        for &row in rows {
            *self.turns[place].guesses.entry(row.guess()).or_default() += 1;
            if row.is_win() {
                self.turns[place].wins += 1;
            } else {
                let after = (place, row);
                place = *places.entry(after).or_insert_with(|| {
                    self.turns.push(Turn { after: Some(after), ..Turn::default() });
                    self.turns.len() - 1
                });
            }
        }
    }

    pub fn count(&self) -> u64 {
        self.lengths.iter().sum()
    }

    pub fn total(&self) -> u64 {
        (1..).zip(&self.lengths).map(|(guesses, games)| guesses * games).sum()
    }

    /// Whether the same rows always led to the same guess.
    pub fn is_steady(&self) -> bool {
        self.turns.iter().all(|turn| turn.guesses.len() == 1)
    }

    pub(super) fn plays_only_codes_that_fit(&self) -> bool {
        self.turns.iter().all(|turn| {
            let rows = self.rows_before(turn);
            turn.guesses.keys().all(|&guess| rows.iter().all(|row| row.fits(guess)))
        })
    }

    /// The turns, sorted with those that most games reached first. Turns in which every game was
    /// won at once are left out.
    pub(super) fn busiest_turns(&self) -> Vec<&Turn> {
        let mut turns = Vec::from_iter(self.turns.iter().filter(|turn| turn.games() > turn.wins));
        turns.sort_by_cached_key(|turn| std::cmp::Reverse(turn.games()));
        turns
    }

    pub(super) fn rows_before(&self, turn: &Turn) -> Vec<Clue> {
        let steps = std::iter::successors(turn.after, |(place, _)| self.turns[*place].after);
        let mut rows: Vec<_> = steps.map(|(_, row)| row).collect();
        rows.reverse();
        rows
    }
}

fn win(game: &mut Game, breaker: &mut impl Codebreaker) -> Result<()> {
    while !game.rows().last().is_some_and(|row| row.is_win()) {
        if game.outcome().is_some() {
            bail!("it did not win within {}", count(game.rows().len(), "row"));
        }
        let guess = breaker.guess(game.rows())?;
        let shown = game.rules().show(guess);
        game.play(guess).with_context(|| format!("{shown} may not be played"))?;
    }
    Ok(())
}

/// A row as `solve` takes it.
pub fn clue_text(rules: Rules, row: Clue) -> String {
    format!("{}={}", plain_code(rules, row.guess()), row.feedback())
}

pub fn rows_text(rules: Rules, rows: &[Clue]) -> String {
    // Rows whose pegs are words contain spaces, so they are separated by semicolons.
    let texts = Vec::from_iter(rows.iter().map(|row| clue_text(rules, *row)));
    texts.join(if texts.iter().any(|text| text.contains(' ')) { "; " } else { " " })
}

/// Like [`rows_text`], but with only the first rows of a very long game.
pub fn first_rows_text(rules: Rules, rows: &[Clue]) -> String {
    match rows.split_at_checked(ROWS_SHOWN).filter(|(_, rest)| !rest.is_empty()) {
        Some((first, rest)) => format!("{} and {} more", rows_text(rules, first), rest.len()),
        None => rows_text(rules, rows),
    }
}

fn describe_game(game: &Game) -> String {
    let when = match game.rows() {
        [] => "before the first row".into(),
        rows => format!("after {}", first_rows_text(game.rules(), rows)),
    };
    format!("against the secret {}, {when}", game.rules().show(game.secret()))
}
