//! Every address of the app. In the browser an address stands after `#`, and `docs/web.md` lists them all.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use mastermind_coach::habit::Habit;
use mastermind_core::{Clue, GameId, Rules};
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Grade, Hardness};
use mastermind_play::modes::rule_lessons::RuleLesson;
use mastermind_play::modes::{Behavior, PLAIN_MODES, PlainMode, computer, guided};
use mastermind_play::stats::Rung;
use mastermind_play::token::{self, Token, TokenError};
use mastermind_solver::Difficulty;
use mastermind_text::link;
use mastermind_text::words::{self, error_sentence};
use serde::{Deserialize, Serialize};

/// The limit on an address's length. Even the address of the longest board, full of rows, is shorter.
const LONGEST: usize = 3000;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The unfinished game that was played last, or else a new one.
    Start,
    Menu(MenuKind),
    Form(FormKind),
    Calendar,
    History,
    /// The history, as a list from which to delete a game.
    Deleting,
    /// The statistics of these rules, or else of the chosen ones.
    Stats(Option<Rules>),
    /// A sheet of puzzles to print, with the settings that make it.
    Worksheet(String),
    Resume,
    /// The game of this number in the history.
    Saved(i64),
    NewGame(&'static PlainMode),
    Kids,
    Challenge,
    GameId(GameId),
    NewDuel,
    Token(Box<Token>),
    /// The daily code of this date. Without a date, it is the code of the day on which the route is opened.
    Daily(Option<Date>),
    DailyPuzzle(Option<Date>),
    Lesson(Grade),
    RuleLesson(RuleLesson),
    NewPuzzle(Hardness),
    SentPuzzle(Rules, Vec<Clue>),
    /// A match against the computer at this level, or else between two people.
    Match(Option<Skill>),
    Crack {
        is_scored: bool,
    },
    LastAnalysis,
    Analysis(Rules, Vec<Clue>),
    Drills(Option<Habit>),
}

/// The pages that are lists of things to choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MenuKind {
    #[default]
    Home,
    /// The choice between a friend at this device and one elsewhere.
    Friends,
    /// All that the home screen has no room for.
    More,
    Puzzles,
    /// The rarer kinds of game.
    Games,
    Ladder,
    /// The list of the presets.
    Boards,
    /// The duels, and the other ways to play by link.
    Duels,
}

/// The pages with fields to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormKind {
    Rules,
    Settings,
    GameId,
    Clues,
}

const SHEET: &str = "sheet";
const STATS: &str = "stats";
const SAVED: &str = "saved";
const GAME: &str = "game";
const DAILY: &str = "daily";
const DAILY_PUZZLE: &str = "daily-puzzle";
const LESSON: &str = "lesson";
const MATCH: &str = "match";
const TRAIN: &str = "train";

/// The routes whose addresses are always the same text. Both parsing and printing look here first.
fn fixed() -> impl Iterator<Item = (&'static str, Route)> {
    let new_games = PLAIN_MODES.iter().map(|mode| (mode.address, Route::NewGame(mode)));
    new_games.chain([
        ("", Route::Start),
        ("menu", Route::HOME),
        ("more", Route::Menu(MenuKind::More)),
        ("friends", Route::Menu(MenuKind::Friends)),
        ("puzzles", Route::Menu(MenuKind::Puzzles)),
        ("games", Route::Menu(MenuKind::Games)),
        ("settings", Route::Form(FormKind::Settings)),
        ("delete", Route::Deleting),
        ("ladder", Route::Menu(MenuKind::Ladder)),
        ("boards", Route::Menu(MenuKind::Boards)),
        ("duels", Route::Menu(MenuKind::Duels)),
        ("rules", Route::Form(FormKind::Rules)),
        ("id", Route::Form(FormKind::GameId)),
        ("paste", Route::Form(FormKind::Clues)),
        ("calendar", Route::Calendar),
        ("history", Route::History),
        (STATS, Route::Stats(None)),
        ("resume", Route::Resume),
        ("kids", Route::Kids),
        ("challenge", Route::Challenge),
        ("crack", Route::Crack { is_scored: false }),
        ("crack=scored", Route::Crack { is_scored: true }),
        ("match=friend", Route::Match(None)),
        (MATCH, Route::Match(Some(Skill::Medium))),
        (SHEET, Route::Worksheet(String::new())),
        (token::DUEL, Route::NewDuel),
        (DAILY, Route::Daily(None)),
        (DAILY_PUZZLE, Route::DailyPuzzle(None)),
        (link::PUZZLE, Route::NewPuzzle(Hardness::Level(Difficulty::Medium))),
        (link::POSITION, Route::LastAnalysis),
        (TRAIN, Route::Drills(None)),
    ])
}

impl FromStr for Route {
    /// The error is a sentence for the player.
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        if address.len() > LONGEST {
            return Err(format!(
                "This address is longer than {LONGEST} characters, so it is none of ours."
            ));
        }
        let (name, value) = address.split_once('=').unwrap_or((address, ""));
        let name = name.trim().to_lowercase();
        let is_this = |fixed: &str| fixed.split_once('=').unwrap_or((fixed, "")) == (&name, value);
        if let Some((_, route)) = fixed().find(|(fixed, _)| is_this(fixed)) {
            return Ok(route);
        }
        let position = || link::read_position(value).map_err(|error| error_sentence(&error));
        let route = match &*name {
            SHEET => Some(Self::Worksheet(value.into())),
            STATS => {
                let rules = link::read_rules(&Vec::from_iter(value.split(';')));
                Some(Self::Stats(Some(rules.map_err(|error| error_sentence(&error))?)))
            }
            SAVED => value.parse().ok().map(Self::Saved),
            GAME => Some(Self::GameId(
                link::find_game_id(value).map_err(|error| error_sentence(&error))?,
            )),
            token::DUEL | token::RESULT => {
                Some(Token::find(value).map_err(|error| error_sentence(&error))?.into())
            }
            DAILY => value.parse().ok().map(Some).map(Self::Daily),
            DAILY_PUZZLE => value.parse().ok().map(Some).map(Self::DailyPuzzle),
            LESSON => RuleLesson::from_detail(value)
                .map(Self::RuleLesson)
                .or(value.parse().ok().map(Self::Lesson)),
            link::PUZZLE if value.contains(['=', ':']) => {
                Some(position().map(|(rules, rows)| Self::SentPuzzle(rules, rows))?)
            }
            link::PUZZLE => {
                let level = Difficulty::ALL.iter().find(|level| level.name() == value);
                let grade = || value.parse().ok().map(Hardness::Grade);
                level.copied().map(Hardness::Level).or_else(grade).map(Self::NewPuzzle)
            }
            MATCH => value.parse().ok().map(Some).map(Self::Match),
            link::POSITION => Some(position().map(|(rules, rows)| Self::Analysis(rules, rows))?),
            // The coach may drop a habit, and a link to it then opens all drills.
            TRAIN => Some(Self::Drills(value.parse().ok())),
            _ => None,
        };
        route.ok_or_else(|| {
            format!("There is nothing at the address #{}.", words::harmless(address))
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((address, _)) = fixed().find(|(_, route)| route == self) {
            return f.write_str(address);
        }
        match self {
            Self::Worksheet(settings) => write!(f, "{SHEET}={settings}"),
            Self::Stats(Some(rules)) => match link::rule_pieces(*rules).join(";").as_str() {
                "" => write!(f, "{STATS}=rules:classic"),
                pieces => write!(f, "{STATS}={pieces}"),
            },
            Self::Saved(number) => write!(f, "{SAVED}={number}"),
            Self::GameId(id) => write!(f, "{GAME}={id}"),
            Self::Token(token) => f.write_str(&token.address()),
            Self::Daily(Some(date)) => write!(f, "{DAILY}={date}"),
            Self::DailyPuzzle(Some(date)) => write!(f, "{DAILY_PUZZLE}={date}"),
            Self::Lesson(grade) => write!(f, "{LESSON}={grade}"),
            Self::RuleLesson(lesson) => write!(f, "{LESSON}={}", lesson.detail()),
            Self::NewPuzzle(Hardness::Level(level)) => {
                write!(f, "{}={}", link::PUZZLE, level.name())
            }
            Self::NewPuzzle(Hardness::Grade(grade)) => write!(f, "{}={grade}", link::PUZZLE),
            Self::SentPuzzle(rules, rows) => f.write_str(&link::puzzle(*rules, rows)),
            Self::Match(Some(skill)) => write!(f, "{MATCH}={}", skill.name()),
            Self::Analysis(rules, rows) => f.write_str(&link::position(*rules, rows)),
            Self::Drills(Some(habit)) => write!(f, "{TRAIN}={}", habit.name()),
            Self::Start
            | Self::Menu(_)
            | Self::Form(_)
            | Self::Calendar
            | Self::History
            | Self::Deleting
            | Self::Stats(None)
            | Self::Resume
            | Self::NewGame(_)
            | Self::Kids
            | Self::Challenge
            | Self::NewDuel
            | Self::Daily(None)
            | Self::DailyPuzzle(None)
            | Self::Match(None)
            | Self::Crack { .. }
            | Self::LastAnalysis
            | Self::Drills(None) => unreachable!("{self:?} must be listed in `fixed`"),
        }
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

impl From<Token> for Route {
    fn from(token: Token) -> Self {
        Self::Token(token.into())
    }
}

impl From<Rung> for Route {
    fn from(rung: Rung) -> Self {
        match rung {
            Rung::Lesson(grade) => Self::Lesson(grade),
            Rung::RuleLesson(lesson) => Self::RuleLesson(lesson),
            Rung::GuidedGame => Self::NewGame(&guided::MODE),
            Rung::Puzzles(grade) => Self::NewPuzzle(Hardness::Grade(grade)),
        }
    }
}

impl Route {
    pub const HOME: Self = Self::Menu(MenuKind::Home);
    pub const NEW_GAME: Self = Self::NewGame(&computer::MODE);

    /// The address of the game ID, the token or the link in a friend's message.
    pub(crate) fn address_in_message(text: &str) -> Result<String, String> {
        // These kinds of link have no checksum to be recognized by.
        let others = [link::POSITION, link::PUZZLE, DAILY, DAILY_PUZZLE, SHEET];
        Self::of_message(text)
            .map(String::from)
            .or_else(|cause| link::address_in(text, &others).ok_or(cause))
    }

    /// Finds the game ID or the token in a friend's message. The error is about whichever of the two is
    /// likelier.
    fn of_message(text: &str) -> Result<Self, String> {
        /// The length of the longest word in a game ID. A longer word suggests a token.
        const LONGEST_ID: usize = 16;
        let mut words = text.split(|sign: char| !sign.is_alphanumeric());
        match (Token::find(text), link::find_game_id(text)) {
            (Ok(token), _) => Ok(token.into()),
            (Err(TokenError::Damaged | TokenError::TooLong), Ok(id)) => Ok(Self::GameId(id)),
            (Err(TokenError::Damaged | TokenError::TooLong), Err(error))
                if words.all(|word| word.len() <= LONGEST_ID) =>
            {
                Err(error_sentence(&error))
            }
            (Err(error), _) => Err(error_sentence(&error)),
        }
    }

    /// Whether the route leads somewhere else each day.
    pub(crate) fn is_todays(&self) -> bool {
        matches!(self, Self::Daily(None) | Self::DailyPuzzle(None))
    }

    /// Whether the route names one game, and so no longer applies once the next game has begun.
    pub(crate) fn names_one_game(&self) -> bool {
        let is_result = matches!(self, Self::Token(token) if matches!(**token, Token::Result(_)));
        is_result || matches!(self, Self::SentPuzzle(..) | Self::GameId(_) | Self::Saved(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_written_as_it_is_read() {
        let with_values = [
            "sheet=grade:2;count:4;seed:7",
            "saved=12",
            "stats=rules:classic",
            "stats=board:5x6;hard",
            "game=M8RA-4JSW-XCYX",
            "duel=ET8FNQHMC02VB2DHQ1PWKP69AV3GRCJMN",
            "daily=2026-01-31",
            "daily-puzzle=2026-01-31",
            "lesson=3",
            "lesson=rule-2",
            "puzzle=hard",
            "puzzle=4",
            "puzzle=rules:lock;103=0,1;081=0,0",
            "match=easy",
            "solve=board:5x8;11223=1,0",
            "train=ignored-row",
        ];
        for address in fixed().map(|(address, _)| address).chain(with_values) {
            assert_eq!(address.parse::<Route>().map(String::from).as_deref(), Ok(address));
        }
    }
}
