//! The page that each route opens.

use mastermind_core::{Match, Preset, Rules};
use mastermind_play::env::Env;
use mastermind_play::modes::puzzle::Hardness;
use mastermind_play::modes::{computer, daily_puzzle};
use mastermind_play::stats::{Ladder, Rung};
use mastermind_play::table::{Start, StartError, Table, latest_open};
use mastermind_text::words::error_sentence;

use super::calendar::CalendarPage;
use super::forms::Form;
use super::worksheet::WorksheetPage;
use super::{HistoryPage, MenuPage, Page, StatsPage, TablePage};
use crate::input::Host;
use crate::route::{MenuKind, Route};

/// The page at `route`, or a sentence that says why there is none.
pub(super) fn open(route: Route, host: Host, env: &mut Env) -> Result<Page, String> {
    let (chosen, today) = (env.preferences.rules, env.clock.today());
    let (start, rules) = match route {
        Route::Menu(kind) => return Ok(Page::Menu(menu(kind, env))),
        Route::Form(kind) => return Ok(Page::Form(Form::new(kind, host))),
        Route::Calendar => return Ok(Page::Calendar(CalendarPage::default())),
        Route::History => return Ok(Page::History(HistoryPage::default())),
        Route::Deleting => {
            return Ok(Page::History(HistoryPage {
                is_for_deleting: true,
                ..HistoryPage::default()
            }));
        }
        Route::Stats(rules) => return Ok(Page::Stats(StatsPage { rules, ..StatsPage::default() })),
        Route::Worksheet(settings) => {
            return WorksheetPage::open(&settings, env).map(Page::Worksheet);
        }
        Route::Start => (resume_or_new_game(env), chosen),
        Route::Resume => (Start::Resume(None), chosen),
        Route::Saved(number) => (Start::Open(number), chosen),
        Route::NewGame(mode) => (Start::Game(mode), chosen),
        Route::Kids => (Start::Game(&computer::MODE), Preset::Kids.rules()),
        Route::Challenge => (Start::Challenge, chosen),
        Route::GameId(id) => (Start::Id(id), chosen),
        Route::NewDuel => (Start::Duel, chosen),
        Route::Token(token) => (Start::Token(*token), chosen),
        Route::Daily(None) => (Start::Daily(today), chosen),
        // The address of a day names no rules, so it opens the daily code of the classic rules.
        Route::Daily(Some(day)) => (Start::Daily(day), Rules::default()),
        Route::DailyPuzzle(day) => (Start::DailyPuzzle(day.unwrap_or(today)), chosen),
        Route::Lesson(grade) => (Start::Lesson(grade), chosen),
        Route::RuleLesson(lesson) => (Start::RuleLesson(lesson), chosen),
        // Graded puzzles use the classic board, as a smaller board lacks some grades and a larger one
        // may have no puzzles.
        Route::NewPuzzle(grade @ Hardness::Grade(_)) => {
            (Start::Puzzle(grade), daily_puzzle::suitable(chosen))
        }
        Route::NewPuzzle(level) => (Start::Puzzle(level), chosen),
        Route::SentPuzzle(rules, rows) => (Start::SentPuzzle(rows), rules),
        Route::Match(computer) => {
            let length =
                Match::new(env.preferences.match_games).or(Match::new(4)).expect("4 is even");
            (Start::Match { length, computer, seed: None }, chosen)
        }
        Route::Crack { is_scored } => (Start::Crack { plan: None, asks_secret: is_scored }, chosen),
        Route::LastAnalysis => (Start::LastAnalysis, chosen),
        Route::Analysis(rules, rows) => (Start::Analysis(rows), rules),
        Route::Drills(habit) => (Start::Drills(habit), chosen),
    };
    match Table::start(start, rules, env) {
        Ok(table) => Ok(Page::Table(TablePage::new(table).into())),
        Err(StartError::NoSuchGame(number)) => {
            Err(format!("There is no game {number} on this device."))
        }
        Err(error) => Err(error_sentence(&error)),
    }
}

fn menu(kind: MenuKind, env: &mut Env) -> MenuPage {
    let mut selected = 0;
    if kind == MenuKind::Ladder {
        let next = env.saves.attempt(Ladder::of).unwrap_or_default().next();
        selected = Rung::all().position(|rung| rung == next).unwrap_or(0);
    }
    MenuPage { kind, selected, ..MenuPage::default() }
}

fn resume_or_new_game(env: &mut Env) -> Start {
    match env.saves.attempt(|storage| Ok(latest_open(storage).ok())).flatten() {
        Some(stored) => Start::Resume(Some(stored.ticket.number)),
        None => Start::Game(&computer::MODE),
    }
}
