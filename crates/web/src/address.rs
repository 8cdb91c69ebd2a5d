//! What the part of an address after `#` opens.

use jiff::civil::Date;
use mastermind_core::Match;
use mastermind_play::{Setter, Skill, Start, find_game_id, read_date, words};
use mastermind_solver::Difficulty;

const LONGEST: usize = 1000;

#[derive(Clone, Debug)]
pub enum Route {
    /// The game in progress, or a new one.
    Home,
    Table(Start),
    /// A shared day's code, which is the classic one whatever rules are chosen here.
    Day(Date),
    Menu,
    History,
    Stats,
    Settings,
}

impl Route {
    /// `address` is decoded, and without its `#`. The error is for the player.
    pub fn of(address: &str, today: Date, length: &Match) -> Result<Self, String> {
        if address.len() > LONGEST {
            return Err(format!(
                "This address is longer than {LONGEST} characters, so it is none of ours."
            ));
        }
        let (name, value) = address.split_once('=').unwrap_or((address, ""));
        let unknown = || format!("There is nothing at the address #{}.", words::harmless(address));
        let series = |computer| Start::Match { length: length.clone(), computer, seed: None };
        let crack = |asks_secret| Start::Crack { plan: None, asks_secret };
        Ok(Self::Table(match (&*name.trim().to_lowercase(), value) {
            ("", "") => return Ok(Self::Home),
            ("menu", "") => return Ok(Self::Menu),
            ("history", "") => return Ok(Self::History),
            ("stats", "") => return Ok(Self::Stats),
            ("rules", "") => return Ok(Self::Settings),
            ("new", "") => Start::Game(Setter::Computer),
            ("friend", "") => Start::Game(Setter::Friend),
            ("adversary", "") => Start::Game(Setter::Adversary),
            ("game", id) => Start::Id(find_game_id(id).map_err(|error| sentence(&error))?),
            ("challenge", "") => Start::Challenge,
            ("daily", "") => Start::Daily(today),
            ("daily", date) => return read_date(date).map(Self::Day).ok_or_else(unknown),
            ("puzzle", "") => Start::Puzzle(Difficulty::Medium),
            ("puzzle", level) => Start::Puzzle(
                *Difficulty::ALL.iter().find(|known| known.name() == level).ok_or_else(unknown)?,
            ),
            ("match", "friend") => series(None),
            ("match", "") => series(Some(Skill::Medium)),
            ("match", level) => series(Some(level.parse().map_err(|_| unknown())?)),
            ("crack", "") => crack(false),
            ("crack", "scored") => crack(true),
            ("solve", "") => Start::Analysis,
            ("train", "") => Start::Drills,
            ("saved", number) => Start::Open(number.parse().map_err(|_| unknown())?),
            _ => return Err(unknown()),
        }))
    }
}

/// An error as a sentence of its own.
pub fn sentence(error: &impl ToString) -> String {
    format!("{}.", words::capitalize(error.to_string().trim_end_matches('.')))
}
