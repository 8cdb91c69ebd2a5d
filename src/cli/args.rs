//! The one definition of the arguments. Help, completions and the man page all come from it.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;
use mastermind_coach::habit::Habit;
use mastermind_core::{GameId, Match};
use mastermind_play::jobs::sheet::MOST_PUZZLES;
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Grade, Hardness};
use mastermind_solver::{Difficulty, Method};

pub use super::rule_flags::RuleArgs;

const EXAMPLES: &str = "\
Examples:
  mastermind                          Play the classic game
  mastermind tui                      Play on a full-screen board
  mastermind --rules super --coach    5 pegs, 8 colors, a verdict on each guess
  mastermind --seed 7 < moves.txt     Play a script against a repeatable secret
  mastermind review                   See how well you played your last game
  mastermind solve 1122=1,0 1344=0,1  Get the best next guess for a real board";

const ABOUT: &str = "\
The code-breaking board game, with a solver and a coach.

Without a command, it plays the console game. Type a code as digits (1123), \
initials (bbgo) or names (blue blue green orange).";

#[derive(Debug, Parser)]
#[command(name = "mastermind", version, about = ABOUT, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// When to use colors; NO_COLOR also turns them off
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "General"
    )]
    pub color: ColorChoice,
    /// The most threads for the solver [default: one per core]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play every mode on a full-screen board
    Tui(BoardArgs),
    /// Let the computer break your code
    Crack(CrackArgs),
    /// Play a match: two sides swap roles and keep score
    Match(MatchArgs),
    /// Play today's code, the same for everyone
    #[command(mut_arg("seed", |flag| flag.hide(true)))]
    Daily {
        /// Play the code of an earlier day
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Date>,
        #[command(flatten)]
        start: StartArgs,
    },
    /// Turn your secret into a game ID for a friend
    Challenge {
        /// The secret; without it, you type it unseen
        #[arg(long, value_name = "CODE")]
        secret: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Take turns with a friend, by messages
    Duel(DuelArgs),
    /// Deduce the one code that fits the rows
    Puzzle(PuzzleArgs),
    /// Practice on the positions of your own worst moves
    Train {
        /// Only drills of this habit
        #[arg(long, value_parser = named(Habit::ALL, Habit::name))]
        habit: Option<Habit>,
        #[command(flatten)]
        start: StartArgs,
    },
    /// Go on with an unfinished game
    Resume {
        /// The game's number in the history [default: the one played last]
        #[arg(value_name = "N")]
        number: Option<i64>,
    },
    /// Judge each move of a finished game
    #[command(
        override_usage = "mastermind review [OPTIONS] [N]\n       mastermind review [OPTIONS] --secret <CODE> <GUESS>...\n       mastermind review [OPTIONS] --result <TOKEN>"
    )]
    Review {
        /// A game's number in the history [default: the one finished last]; with --secret, the guesses
        #[arg(value_name = "N|GUESS")]
        moves: Vec<String>,
        /// Review the given guesses against this secret
        #[arg(long, value_name = "CODE", requires = "moves")]
        secret: Option<String>,
        /// Review a friend's game from its token or link; this shows its code
        #[arg(long, value_name = "TOKEN", conflicts_with_all = ["moves", "secret"])]
        result: Option<String>,
        /// Show the lesson of every poor move, and all the figures
        #[arg(long, conflicts_with = "json")]
        details: bool,
        #[command(flatten)]
        format: Format,
    },
    /// List past games; with rule flags, those under such rules
    History {
        /// How many games to list
        #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
        limit: u32,
        /// List every game
        #[arg(long, conflicts_with = "limit")]
        all: bool,
        #[command(flatten)]
        format: Format,
    },
    /// Show figures about your games under the chosen rules
    Stats(Format),
    /// Write your games to a file, as a backup or for another device
    Export {
        /// The file to write; by default, stdout
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Add the games of an exported file that are not there yet
    Import {
        /// A file that `export` or the browser app wrote
        file: PathBuf,
    },
    /// Give the answer to one guess
    Score {
        /// The code to break
        secret: String,
        /// The code that is played
        guess: String,
        #[command(flatten)]
        format: Format,
    },
    /// Show what is still possible, and the best next guess
    Solve(SolveArgs),
    /// Build a whole strategy and play it against every secret
    Strategy(StrategyArgs),
    /// Show where a strategy file or a bot loses guesses
    #[command(
        override_usage = "mastermind judge [OPTIONS] <FILE>\n       mastermind judge [OPTIONS] --bot -- <PROGRAM> [ARGUMENT]..."
    )]
    Judge(JudgeArgs),
    /// Print completions for a shell
    Completions {
        /// The shell that is to read them
        shell: clap_complete::Shell,
    },
    /// Print the man page, or write all pages into a folder
    Man {
        /// An existing folder for the pages
        folder: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Opponent {
    Computer,
    Human,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Console game")]
pub struct GameArgs {
    /// Who sets the code, in place of the first question
    #[arg(long, value_name = "WHO")]
    pub vs: Option<Opponent>,
    /// Play the rules and secret that a game ID holds
    #[arg(long, value_name = "ID")]
    pub game: Option<GameId>,
    /// The computer picks no secret and gives the least helpful honest answers
    #[arg(long, conflicts_with = "game")]
    pub adversary: bool,
    /// A verdict after each guess, and the review at the end
    #[arg(long)]
    pub coach: bool,
    #[command(flatten)]
    pub start: StartArgs,
}

#[derive(Debug, Args)]
pub struct BoardArgs {
    /// Start with the rules and secret that a game ID holds
    #[arg(long, value_name = "ID")]
    pub game: Option<GameId>,
    /// A verdict after each guess
    #[arg(long)]
    pub coach: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub start: StartArgs,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct StartArgs {
    /// Make the random secrets the same for the same N and rules
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Record games [default: only when stdin is a terminal]
    #[arg(long, conflicts_with = "no_save")]
    pub save: bool,
    /// Don't record games
    #[arg(long)]
    pub no_save: bool,
}

#[derive(Debug, Args)]
pub struct DuelArgs {
    /// What your friend has sent: a token, or its link; without it, you start a duel
    #[arg(value_name = "TOKEN")]
    pub token: Vec<String>,
    /// End the duel after this turn, and get a token with the result
    #[arg(long, requires = "token")]
    pub end: bool,
    /// Play a token that this device takes for one of your own
    #[arg(long, requires = "token")]
    pub from_friend: bool,
    #[command(flatten)]
    pub start: StartArgs,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// A row of the board as GUESS=BLACK,WHITE, such as 1122=1,0 or 1122:1A0B; - reads rows or a pasted puzzle from stdin
    #[arg(value_name = "CLUE")]
    pub clues: Vec<String>,
    /// Show which rows were scored wrongly, if this is the secret
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    /// Rank the N best guesses, 1 to 100
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    pub top: Option<u8>,
    /// Show what this guess would cost, and how it splits the codes; may be repeated
    #[arg(long = "try", value_name = "CODE")]
    pub tried: Vec<String>,
    /// List every code that fits, up to 1,000,000
    #[arg(long)]
    pub all: bool,
    /// Show step by step what the rows prove
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub plan: PlanArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct PlanArgs {
    /// How to choose guesses [default: the strongest play that fits a move's budget]
    #[arg(long, value_parser = method())]
    pub method: Option<Method>,
    /// For lookahead: the guesses to try at each step [default: 4]
    #[arg(long, value_name = "N")]
    pub width: Option<NonZeroUsize>,
    /// For optimal and lookahead: never need more than N guesses in all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=99))]
    pub max_depth: Option<u8>,
}

#[derive(Debug, Args)]
pub struct StrategyArgs {
    /// How to choose guesses
    #[arg(long, value_parser = method())]
    pub method: Method,
    /// For lookahead: the guesses to try at each step [default: 4]
    #[arg(long, value_name = "N")]
    pub width: Option<NonZeroUsize>,
    /// For optimal and lookahead: never need more than N guesses; least finds the smallest N
    #[arg(long, value_name = "N|least", value_parser = max_depth)]
    pub max_depth: Option<MaxDepth>,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    pub first: Option<String>,
    /// For optimal: keep the proof's progress in this file, and go on from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// Write the tree to this file; - is stdout
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The form of that file
    #[arg(long, value_name = "FORMAT", default_value = "json", requires = "out")]
    pub out_format: TreeFormat,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, Debug)]
pub enum MaxDepth {
    Guesses(u8),
    Least,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum TreeFormat {
    /// For programs, and for `judge`
    Json,
    /// An outline to play from
    Text,
    /// A graph for Graphviz
    Dot,
}

#[derive(Debug, Args)]
pub struct JudgeArgs {
    /// A file that `strategy --out` wrote, or one like it; - is stdin
    #[arg(required_unless_present = "bot", conflicts_with_all = ["bot", "timeout"])]
    pub file: Option<PathBuf>,
    /// Judge the program after --: it reads "new", writes a guess, reads "BLACK WHITE", and so on
    #[arg(long, requires = "program")]
    pub bot: bool,
    /// The time that the bot has for a guess
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// How many of the costliest moves to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    pub top: usize,
    /// The bot and its arguments
    #[arg(last = true, requires = "bot", value_hint = clap::ValueHint::AnyPath)]
    pub program: Vec<OsString>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct Format {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// `crack` takes the flags of every command that starts a game, but draws no secret and records
/// nothing, so its help leaves them out.
#[derive(Debug, Args)]
#[command(mut_arg("json", |json| json.requires("secret").help("Print JSON; needs --secret")))]
#[command(mut_args(|flag| if ["seed", "save", "no_save"].contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag }))]
pub struct CrackArgs {
    /// Your secret, so that the computer scores its own guesses
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    #[command(flatten)]
    pub plan: PlanArgs,
    #[command(flatten)]
    pub start: StartArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct MatchArgs {
    /// The number of games, which is even
    #[arg(long, value_name = "N", default_value = "4", value_parser = games)]
    pub games: Match,
    /// The other side
    #[arg(long, value_name = "WHO", default_value = "computer")]
    pub vs: Opponent,
    /// How well the computer reasons [default: medium]
    #[arg(long, value_parser = skill())]
    pub level: Option<Skill>,
    #[command(flatten)]
    pub start: StartArgs,
}

/// A parser for one of `all`, by name.
fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(move |&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value) == text).ok_or("unknown name")
    })
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    let value = |skill: Skill| PossibleValue::new(skill.name()).help(skill.description());
    PossibleValuesParser::new(Skill::ALL.map(value)).try_map(|text| text.parse::<Skill>())
}

fn method() -> impl TypedValueParser<Value = Method> {
    let value = |method: &Method| {
        PossibleValue::new(method.name()).aliases((*method == Method::Minimax).then_some("knuth"))
    };
    PossibleValuesParser::new(Method::ALL.iter().map(value)).map(|text| {
        Method::ALL.iter().copied().find(|method| method.name() == text).unwrap_or(Method::Minimax)
    })
}

fn max_depth(text: &str) -> Result<MaxDepth, &'static str> {
    match text.parse() {
        Ok(guesses @ 1..=99) => Ok(MaxDepth::Guesses(guesses)),
        _ if text == "least" => Ok(MaxDepth::Least),
        _ => Err("write a number from 1 to 99, or least"),
    }
}

fn games(text: &str) -> anyhow::Result<Match> {
    Ok(Match::new(text.parse()?)?)
}

#[derive(Debug, Args)]
pub struct PuzzleArgs {
    /// The hardest technique that it needs, from 1 to 5
    #[arg(long, value_name = "N", conflicts_with = "level")]
    pub grade: Option<Grade>,
    /// How little the most telling row gives away
    #[arg(long, default_value = "medium", value_parser = named(Difficulty::ALL, Difficulty::name))]
    pub level: Difficulty,
    /// Solve today's puzzle, the same for everyone
    #[arg(long, conflicts_with_all = ["grade", "level", "seed"])]
    pub daily: bool,
    /// Print a sheet of N puzzles, up to 200, with the solutions last
    #[arg(long, value_name = "N", conflicts_with = "daily", value_parser = clap::value_parser!(u8).range(1..=MOST_PUZZLES as i64))]
    pub count: Option<u8>,
    /// With --daily, the puzzle of an earlier day
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, requires = "daily")]
    pub date: Option<Date>,
    #[command(flatten)]
    pub start: StartArgs,
    #[command(flatten)]
    pub format: Format,
}

impl PuzzleArgs {
    pub fn hardness(&self) -> Hardness {
        self.grade.map_or(Hardness::Level(self.level), Hardness::Grade)
    }
}

fn date(text: &str) -> anyhow::Result<Date> {
    let is_date_shaped = text.split('-').map(str::len).eq([4, 2, 2]);
    anyhow::ensure!(is_date_shaped, "write the year, month and day, such as 2026-01-31");
    text.parse().map_err(|_| anyhow::anyhow!("the calendar has no such day"))
}
