//! What an address opens. In the browser it stands after `#`; `docs/web.md` lists them.

use super::calendar::CalendarPage;
use super::forms::{Form, FormKind};
use super::worksheet::{SHEET, WorksheetPage};
use super::{HistoryPage, MenuPage, Page, Sheet, StatsPage, TablePage};
use jiff::civil::Date;
use mastermind_core::{Clue, Match, Preset, Rules};
use mastermind_play::env::Env;
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Grade, Hardness};
use mastermind_play::modes::{adversary, computer, daily_puzzle, friend};
use mastermind_play::stats::{Ladder, Rung};
use mastermind_play::table::{Start, StartError, Table, latest_open};
use mastermind_play::token::{DUEL, RESULT, Token, TokenError};
use mastermind_solver::Difficulty;
use mastermind_text::link::{self, find_game_id};
use mastermind_text::words::{self, error_sentence};

/// The longest board, full of rows, has room in this.
const LONGEST: usize = 3000;

/// The unfinished game that was played last, or a new one.
pub const HOME: &str = "";
pub const MENU: &str = "menu";
pub const PASTE: &str = "paste";
/// Today's code, whichever day that is.
pub const DAILY: &str = "daily";
pub const DAILY_PUZZLE: &str = "daily-puzzle";

/// Whether `address` leads somewhere else each day.
pub fn is_todays(address: &str) -> bool {
    [DAILY, DAILY_PUZZLE].contains(&address)
}

/// The page at `address`, or what to tell the player.
pub(crate) fn open(address: &str, env: &mut Env) -> Result<Page, String> {
    if address.len() > LONGEST {
        return Err(format!(
            "This address is longer than {LONGEST} characters, so it is none of ours."
        ));
    }
    let (name, value) = address.split_once('=').unwrap_or((address, ""));
    let unknown = || format!("There is nothing at the address #{}.", words::harmless(address));
    let length = Match::new(env.preferences.match_games).or(Match::new(4)).expect("4 is even");
    let series = |computer| Start::Match { length, computer, seed: None };
    let crack = |asks_secret| Start::Crack { plan: None, asks_secret };
    let sheet =
        |sheet, selected| Ok(Page::Menu(MenuPage { sheet, selected, ..MenuPage::default() }));
    let start = match (&*name.trim().to_lowercase(), value) {
        (MENU, "") => return sheet(Sheet::Home, 0),
        ("more", "") => return sheet(Sheet::More, 0),
        ("ladder", "") => {
            let next = env.saves.attempt(Ladder::of).unwrap_or_default().next();
            return sheet(Sheet::Ladder, Rung::all().position(|rung| rung == next).unwrap_or(0));
        }
        ("boards", "") => return sheet(Sheet::Boards, 0),
        ("duels", "") => return sheet(Sheet::Duels, 0),
        ("calendar", "") => return Ok(Page::Calendar(CalendarPage::default())),
        ("kids", "") => return sit_down(Start::Game(&computer::MODE), Preset::Kids.rules(), env),
        ("history", "") => return Ok(Page::History(HistoryPage::default())),
        ("stats", "") => return Ok(Page::Stats(StatsPage::default())),
        ("rules", "") => return Ok(Page::Form(Form::new(FormKind::Rules))),
        ("id", "") => return Ok(Page::Form(Form::new(FormKind::GameId))),
        (PASTE, "") => return Ok(Page::Form(Form::new(FormKind::Clues))),
        (SHEET, settings) => return Ok(Page::Worksheet(WorksheetPage::open(settings, env)?)),
        (HOME, "") => home(env),
        ("resume", "") => Start::Resume(None),
        ("new", "") => Start::Game(&computer::MODE),
        ("friend", "") => Start::Game(&friend::MODE),
        ("adversary", "") => Start::Game(&adversary::MODE),
        ("game", id) => Start::Id(find_game_id(id).map_err(|error| error_sentence(&error))?),
        (DUEL, "") => Start::Duel,
        (DUEL | RESULT, token) => {
            Start::Token(Token::find(token).map_err(|error| error_sentence(&error))?)
        }
        ("challenge", "") => Start::Challenge,
        (DAILY, "") => Start::Daily(env.clock.today()),
        (DAILY, date) => return shared_day(date.parse().map_err(|_| unknown())?, env),
        (DAILY_PUZZLE, "") => Start::DailyPuzzle(env.clock.today()),
        (DAILY_PUZZLE, date) => Start::DailyPuzzle(date.parse().map_err(|_| unknown())?),
        ("lesson", grade) => Start::Lesson(grade.parse().map_err(|_| unknown())?),
        ("puzzle", "") => Start::Puzzle(Hardness::Level(Difficulty::Medium)),
        (link::PUZZLE, rows) if rows.contains(['=', ':']) => {
            return with_rows(Start::SentPuzzle, rows, env);
        }
        ("puzzle", name) => match Difficulty::ALL.iter().find(|level| level.name() == name) {
            Some(&level) => Start::Puzzle(Hardness::Level(level)),
            None => return graded_puzzle(name.parse().map_err(|_| unknown())?, env),
        },
        ("match", "friend") => series(None),
        ("match", "") => series(Some(Skill::Medium)),
        ("match", level) => series(Some(level.parse().map_err(|_| unknown())?)),
        ("crack", "") => crack(false),
        ("crack", "scored") => crack(true),
        (link::POSITION, "") => Start::LastAnalysis,
        (link::POSITION, rows) => return with_rows(Start::Analysis, rows, env),
        ("train", "") => Start::Drills(None),
        ("train", habit) => Start::Drills(Some(habit.parse().map_err(|_| unknown())?)),
        ("saved", number) => Start::Open(number.parse().map_err(|_| unknown())?),
        _ => return Err(unknown()),
    };
    sit_down(start, env.preferences.rules, env)
}

/// The address of the game ID or the token in `text`, or what is wrong with the likelier of the two.
pub(crate) fn of_message(text: &str) -> Result<String, String> {
    /// No game ID has a longer word.
    const LONGEST_ID: usize = 16;
    match (Token::find(text), find_game_id(text)) {
        (Ok(token), _) => Ok(token.address()),
        (Err(TokenError::Damaged | TokenError::TooLong), Ok(id)) => Ok(format!("game={id}")),
        (Err(TokenError::Damaged | TokenError::TooLong), Err(error))
            if text
                .split(|sign: char| !sign.is_alphanumeric())
                .all(|word| word.len() <= LONGEST_ID) =>
        {
            Err(error_sentence(&error))
        }
        (Err(error), _) => Err(error_sentence(&error)),
    }
}

/// Whether `address` names one game, and so no longer holds once the next has begun.
pub(crate) fn names_one_game(address: &str) -> bool {
    match address.split_once('=') {
        Some((link::PUZZLE, value)) => value.contains('='),
        Some((name, _)) => ["game", "saved", RESULT].contains(&name),
        None => false,
    }
}

fn home(env: &mut Env) -> Start {
    match env.saves.attempt(|storage| Ok(latest_open(storage).ok())).flatten() {
        Some(stored) => Start::Resume(Some(stored.ticket.number)),
        None => Start::Game(&computer::MODE),
    }
}

/// The address of a day names no rules, so it stands for the classic ones.
fn shared_day(day: Date, env: &mut Env) -> Result<Page, String> {
    sit_down(Start::Daily(day), Rules::default(), env)
}

fn with_rows(start: fn(Vec<Clue>) -> Start, value: &str, env: &mut Env) -> Result<Page, String> {
    let (rules, rows) = link::read_position(value).map_err(|error| error_sentence(&error))?;
    sit_down(start(rows), rules, env)
}

fn sit_down(start: Start, rules: Rules, env: &mut Env) -> Result<Page, String> {
    match Table::start(start, rules, env) {
        Ok(table) => Ok(Page::Table(TablePage::new(table).into())),
        Err(StartError::NoSuchGame(number)) => {
            Err(format!("There is no game {number} on this device."))
        }
        Err(error) => Err(error_sentence(&error)),
    }
}

/// The ladder stands on the classic board, as a smaller one lacks grades and a larger one puzzles.
fn graded_puzzle(grade: Grade, env: &mut Env) -> Result<Page, String> {
    let rules = daily_puzzle::suitable(env.preferences.rules);
    sit_down(Start::Puzzle(Hardness::Grade(grade)), rules, env)
}
