//! Positions to practice on, and where they come from.

use std::ops::RangeInclusive;

use mastermind_coach::analysis::AnalysisRequest;
use mastermind_coach::habit::Habit;
use mastermind_coach::lesson::Lesson;
use mastermind_coach::method::MethodRule;
use mastermind_coach::review::Review;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Dice, Rules};
use mastermind_solver::{Error, Monitor, Position};
use serde::{Deserialize, Serialize};

use crate::dice::DiceState;
use crate::storage::Drill;

/// A fresh position has this many codes left: few enough to reason about, and enough to go wrong.
const FRESH_CODES: RangeInclusive<u64> = 3..=30;
const FRESH_ATTEMPTS: usize = 20;
/// The positions that are tried for one habit, and the careless guesses in each. On a larger board
/// than the classic one they take longer to judge, so they are fewer.
const SEARCH_ON_SMALL_BOARD: (usize, usize) = (60, 12);
const SEARCH_ON_LARGE_BOARD: (usize, usize) = (6, 4);

/// Where new drills are to come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// Every move of these games that shows a habit.
    Games(Vec<(i64, Vec<Clue>)>),
    Fresh(DiceState),
    /// A fresh position in which this habit tempts, or any if none is found.
    Habit(Habit, DiceState),
}

impl Source {
    pub fn drills(&self, rules: Rules, monitor: &Monitor) -> Result<Vec<Drill>, Error> {
        match self {
            Self::Games(games) => mistakes(rules, games, monitor),
            Self::Fresh(dice_state) => Ok(vec![fresh(rules, &mut dice_state.dice(), monitor)?]),
            Self::Habit(habit, dice_state) => {
                Ok(vec![of_habit(rules, *habit, &mut dice_state.dice(), monitor)?])
            }
        }
    }
}

fn mistakes(
    rules: Rules,
    games: &[(i64, Vec<Clue>)],
    monitor: &Monitor,
) -> Result<Vec<Drill>, Error> {
    let rows = Vec::from_iter(games.iter().map(|(_, rows)| &rows[..]));
    let mut drills = Vec::new();
    for ((number, rows), review) in
        games.iter().zip(Review::of_games(rules, &rows, Voice::Player, monitor)?)
    {
        for (row, played) in review.moves.iter().enumerate() {
            let habit =
                played.lesson.as_ref().and_then(|lesson| habit_to_drill(lesson, &rows[..row]));
            drills.extend(habit.map(|habit| Drill {
                rows: rows[..row].to_vec(),
                game: Some(*number),
                played: Some(played.row.guess()),
                habit: Some(habit),
                loss: played.loss,
                needed: 1,
            }));
        }
    }
    Ok(drills)
}

/// The lesson's habit, unless the drill would end on rule 2 beside a solution that does not fit `rows`.
fn habit_to_drill(lesson: &Lesson, rows: &[Clue]) -> Option<Habit> {
    let repair_fits = lesson.repair.is_some_and(|repair| rows.iter().all(|row| row.fits(repair)));
    lesson.habit.filter(|habit| habit.rule() != MethodRule::Fit || repair_fits)
}

/// A drill on a new position, about the habit that costs careless guesses most there.
fn fresh(rules: Rules, dice: &mut Dice, monitor: &Monitor) -> Result<Drill, Error> {
    let rows = position(rules, FRESH_CODES, dice, monitor)?;
    let traps = traps(rules, &rows, dice, monitor)?;
    let cost = |trap: &Trap| -> f64 {
        traps.iter().filter(|other| other.habit == trap.habit).map(|other| other.loss).sum()
    };
    let trap = traps.iter().max_by(|a, b| cost(a).total_cmp(&cost(b)));
    let (played, habit) = trap.map(|trap| (trap.guess, trap.habit)).unzip();
    Ok(Drill { rows, game: None, played, habit, loss: 0.0, needed: 1 })
}

fn of_habit(
    rules: Rules,
    habit: Habit,
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<Drill, Error> {
    for _ in 0..search_size(rules).0 {
        let rows = position(rules, habit.usual_codes(), dice, monitor)?;
        if let Some(trap) =
            traps(rules, &rows, dice, monitor)?.iter().find(|trap| trap.habit == habit)
        {
            return Ok(Drill {
                rows,
                game: None,
                played: Some(trap.guess),
                habit: Some(habit),
                loss: 0.0,
                needed: 1,
            });
        }
    }
    fresh(rules, dice, monitor)
}

fn search_size(rules: Rules) -> (usize, usize) {
    if rules.code_count() <= Rules::default().code_count() {
        SEARCH_ON_SMALL_BOARD
    } else {
        SEARCH_ON_LARGE_BOARD
    }
}

/// A game of codes that fit, up to where `codes` are left. A tiny board may have no such position.
fn position(
    rules: Rules,
    codes: RangeInclusive<u64>,
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<Vec<Clue>, Error> {
    let mut rows = Vec::new();
    for _ in 0..FRESH_ATTEMPTS {
        let secret = rules.draw(dice);
        rows.clear();
        let mut position = Position::new(rules, &rows)?;
        while position.count() > *codes.end() && rows.len() + 1 < rules.guesses() {
            if monitor.is_cancelled() {
                return Err(Error::Cancelled);
            }
            let guess = std::iter::from_fn(|| position.draw(dice)).find(|guess| *guess != secret);
            rows.push(Clue::scored(secret, guess.ok_or(Error::NoCodeFits)?));
            position = Position::new(rules, &rows)?;
        }
        if position.count() >= *codes.start() {
            break;
        }
    }
    Ok(rows)
}

/// A careless guess that shows a habit.
struct Trap {
    guess: Code,
    habit: Habit,
    loss: f64,
}

fn traps(
    rules: Rules,
    rows: &[Clue],
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<Vec<Trap>, Error> {
    let mut tried = Vec::new();
    for _ in 0..search_size(rules).1 {
        let guess = careless_guess(rules, rows, dice)?;
        tried.extend(guess.filter(|&guess| rules.check_guess(rows, guess).is_ok()));
    }
    let request =
        AnalysisRequest { rules, rows: rows.to_vec(), codes: 0, top: 0, tried, names_best: true };
    let rated = request.answer(monitor)?.tried.into_iter();
    Ok(rated
        .filter_map(|rated| {
            Some(Trap {
                guess: rated.split.guess,
                habit: habit_to_drill(&rated.lesson?, rows)?,
                loss: rated.loss,
            })
        })
        .collect())
}

/// A code that fits all rows, or all but one, or has a peg changed in such a code or in the last row,
/// or has only one color.
fn careless_guess(rules: Rules, rows: &[Clue], dice: &mut Dice) -> Result<Option<Code>, Error> {
    let mut pick = |count: usize| dice.below(count.max(1) as u64) as usize;
    let (kind, forgotten) = (pick(5), pick(rows.len()));
    let (place, other_place) = (pick(rules.pegs()), pick(rules.pegs()));
    let mut heeded = rows.to_vec();
    if kind == 0 && !rows.is_empty() {
        heeded.remove(forgotten);
    }
    let drawn = Position::new(rules, &heeded)?.draw(dice).ok_or(Error::NoCodeFits)?;
    let mut pegs = match (kind, rows.last()) {
        (1, Some(last)) => last.guess().pegs().to_vec(),
        (2, _) => drawn.pegs().to_vec(),
        (3, _) => vec![drawn.pegs()[other_place]; rules.pegs()],
        _ => return Ok(Some(drawn)),
    };
    pegs[place] = drawn.pegs()[other_place];
    Ok(rules.code(&pegs).ok())
}
