//! Starting the commands that hold a dialog.

use anyhow::Result;
use jiff::civil::Date;
use mastermind_coach::habit::Habit;
use mastermind_core::{GameId, Rules};
use mastermind_play::env::{Env, Settings};
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Grade, PuzzleKind};
use mastermind_play::modes::{Slot, adversary, computer, daily, daily_puzzle, friend};
use mastermind_play::storage::{Query, Storage, StorageError, stored_duels};
use mastermind_play::table::{Action, DuelPause, Stage, Start, StartError, Table};
use mastermind_play::token::Token;
use serde_json::json;

use super::args::{
    CrackArgs, DuelArgs, GameArgs, MatchArgs, Opponent, PuzzleArgs, RuleArgs, StartArgs,
};
use super::{Output, json, settings};
use crate::console::{Console, Dialog, do_job, progress};
use crate::failure::Usage;
use crate::host;
use crate::stderr::note;
use crate::store::Store;

/// Plays at `table` with the player on stdin.
fn sit_down(output: &mut Output<'_>, name: &str, mut table: Table, env: &mut Env) -> Result<()> {
    Dialog::on_stdin(output.out, output.look)?
        .run(|dialog| Console::new(dialog, env).sit_down(&mut table, name))
}

/// Runs the table's jobs until none is left, without printing anything.
fn work_in_silence(table: &mut Table, env: &mut Env) -> Result<()> {
    while table.job().is_some() {
        do_job(table, env)?;
    }
    Ok(())
}

pub fn console_game(output: &mut Output<'_>, flags: &RuleArgs, game: GameArgs) -> Result<()> {
    let rules = match game.game {
        Some(id) => flags.adopt(id.game().rules(), "a game ID")?,
        None => flags.rules()?,
    };
    let mode = match (game.adversary, game.vs) {
        (true, Some(Opponent::Human)) => {
            return Err(
                Usage::of("--adversary is the computer, so it cannot go with --vs human").into()
            );
        }
        (true, _) => Some(&adversary::MODE),
        (false, Some(Opponent::Computer)) => Some(&computer::MODE),
        (false, Some(Opponent::Human)) => Some(&friend::MODE),
        (false, None) => None,
    };
    let env = &mut game.start.env(rules.symbols())?;
    env.preferences.coach = game.coach;
    Dialog::on_stdin(output.out, output.look)?.run(|dialog| {
        let mut console = Console::new(dialog, env);
        console.mode = mode;
        console.console_game(rules, game.game.map(Start::Id))
    })
}

pub fn series(output: &mut Output<'_>, rules: Rules, arguments: MatchArgs) -> Result<()> {
    let computer = match (arguments.vs, arguments.level) {
        (Opponent::Computer, level) => Some(level.unwrap_or(Skill::Medium)),
        (Opponent::Human, None) => None,
        (Opponent::Human, Some(_)) => {
            return Err(
                Usage::of("--level is the computer's, so it cannot go with --vs human").into()
            );
        }
    };
    let env = &mut arguments.start.env(rules.symbols())?;
    let start = Start::Match { length: arguments.games, computer, seed: arguments.start.seed };
    sit_down(output, "match", Table::start(start, rules, env)?, env)
}

pub fn daily(
    output: &mut Output<'_>,
    rules: Rules,
    date: Option<Date>,
    start: &StartArgs,
) -> Result<()> {
    let env = &mut start.env(rules.symbols())?;
    let date = day_to_play(date, env)?;
    keep_to_the_record(is_taken(daily::slot(rules, date)), start, env);
    let table = Table::start(Start::Daily(date), rules, env)?;
    sit_down(output, &format!("the daily code of {date}"), table, env)
}

/// Turns saving on if the game is already on record, so that the recorded attempt stays the one that
/// counts, even when input comes from a pipe.
fn keep_to_the_record(
    is_on_record: impl FnOnce(&mut dyn Storage) -> Result<bool, StorageError>,
    start: &StartArgs,
    env: &mut Env,
) {
    if !env.settings.saving && !start.no_save && Store::of_user().exists() {
        env.settings.saving = env.saves.attempt(is_on_record) == Some(true);
    }
}

fn is_taken(slot: Slot) -> impl FnOnce(&mut dyn Storage) -> Result<bool, StorageError> {
    move |storage| Ok(storage.first(Query::Slot(slot))?.is_some())
}

pub fn duel(output: &mut Output<'_>, flags: &RuleArgs, arguments: &DuelArgs) -> Result<()> {
    // A messenger may have broken the token into lines, which a shell passes as several words.
    let DuelArgs { token: words, end, from_friend, start } = arguments;
    let env = &mut start.env(flags.symbols)?;
    if words.is_empty() {
        return sit_down(output, "duel", Table::start(Start::Duel, flags.rules()?, env)?, env);
    }
    if let Ok(id) = words.concat().parse::<GameId>() {
        return Err(Usage(format!("that is a game ID; `mastermind --game {id}` plays it")).into());
    }
    let token = Token::find(&words.join(" ")).map_err(Usage::of)?;
    let (rules, leg) = match &token {
        Token::Duel(turn) => (turn.game.rules(), turn.leg),
        Token::End(end) => (end.rules, end.leg),
        Token::Result(_) => {
            let cause = "that token is a finished game; `mastermind review --result` shows it";
            return Err(Usage::of(cause).into());
        }
    };
    let rules = flags.adopt(rules, "a duel")?;
    keep_to_the_record(
        |storage| Ok(stored_duels::latest_game(leg.duel, storage)?.is_some()),
        start,
        env,
    );
    let mut table = Table::start(Start::Token(token), rules, env)?;
    let waits_with_this_turn = matches!(
        table.stage(),
        Stage::DuelPause(DuelPause::Sent(turn) | DuelPause::SideInDoubt(turn)) if turn.leg.round == leg.round
    );
    if *from_friend && waits_with_this_turn {
        table.update(Action::LinkIsFromFriend, env)?;
    }
    if *end && matches!(table.stage(), Stage::DuelPause(_)) {
        table.update(Action::EndDuel, env)?;
    }
    Dialog::on_stdin(output.out, output.look)?.run(|dialog| {
        let mut console = Console::new(dialog, env);
        console.ends_duel = *end;
        console.sit_down(&mut table, "duel")
    })
}

/// The day of `--date`, or today. A day that has not begun here is refused, as only a friend's link may
/// open it.
fn day_to_play(date: Option<Date>, env: &Env) -> Result<Date, Usage> {
    let today = env.clock.today();
    match date {
        Some(date) if date > today => Err(Usage::of(StartError::DayToCome(date, today))),
        date => Ok(date.unwrap_or(today)),
    }
}

pub fn puzzle(output: &mut Output<'_>, rules: Rules, arguments: &PuzzleArgs) -> Result<()> {
    let env = &mut arguments.start.env(rules.symbols())?;
    let start = if arguments.daily {
        if !daily_puzzle::suits(rules) {
            return Err(
                Usage::of("the daily puzzle has the classic board: 4x6, with repeats").into()
            );
        }
        let date = day_to_play(arguments.date, env)?;
        keep_to_the_record(is_taken(daily_puzzle::slot(date)), &arguments.start, env);
        Start::DailyPuzzle(date)
    } else {
        Start::Puzzle(arguments.hardness())
    };
    env.settings.saving &= !arguments.format.json;
    let mut table = Table::start(start, rules, env)?;
    work_in_silence(&mut table, env)?;
    if !arguments.format.json {
        let name = table
            .day()
            .map(|day| format!("the daily puzzle of {day}, grade {}", daily_puzzle::grade(day)));
        return sit_down(output, name.as_deref().unwrap_or("puzzle"), table, env);
    }
    if let Some(caveat) = table.caveat().filter(|_| !arguments.daily) {
        note(caveat);
    }
    let grade = match table.puzzle().and_then(PuzzleKind::grade) {
        Some(grade) => grade,
        None => progress::watch(|monitor| Grade::of(rules, table.rows(), monitor))?,
    };
    table.update(Action::GiveUp, env)?;
    let Stage::Over(over) = table.stage() else { unreachable!("giving up ends a game") };
    output.json(&json::puzzle(rules, table.rows(), over.secret, grade))
}

pub fn train(
    output: &mut Output<'_>,
    rules: Rules,
    habit: Option<Habit>,
    start: &StartArgs,
) -> Result<()> {
    let env = &mut start.env(rules.symbols())?;
    // A player who has stored games wants to keep their progress on drills, even when input comes from
    // a pipe.
    env.settings.saving |= !start.no_save && Store::of_user().exists();
    let mut table = Table::start(Start::Drills(habit), rules, env)?;
    work_in_silence(&mut table, env)?;
    sit_down(output, "drills", table, env)
}

pub fn resume(output: &mut Output<'_>, flags: &RuleArgs, number: Option<i64>) -> Result<()> {
    let env = &mut host::env(
        Settings { saving: true, symbols: flags.symbols, ..Settings::default() },
        None,
    )?;
    let table = Table::start(Start::Resume(number), Rules::default(), env)?;
    flags.adopt(table.rules(), "a stored game")?;
    let name = match (table.number(), table.mode()) {
        (Some(number), Some(mode)) => format!("game {number} ({})", mode.name()),
        _ if table.series().is_some() => "match".into(),
        _ => "duel".into(),
    };
    sit_down(output, &name, table, env)
}

pub fn crack(output: &mut Output<'_>, rules: Rules, arguments: &CrackArgs) -> Result<()> {
    let secret = arguments
        .secret
        .as_deref()
        .map(|text| settings::code(rules, "the secret", text))
        .transpose()?;
    let plan = arguments.plan.plan()?;
    if arguments.start.save {
        note(
            "Note: the history holds only games that a person plays, so this one is not recorded.",
        );
    }
    progress::warn_of_long_proof(rules, plan, rules.code_count());
    let env = &mut arguments.start.env(rules.symbols())?;
    let mut table = Table::start(Start::Crack { plan, asks_secret: secret.is_some() }, rules, env)?;
    let Some(secret) = secret else {
        return Dialog::on_stdin(output.out, output.look)?
            .run(|dialog| Console::new(dialog, env).score_guesses(&mut table));
    };
    table.update(Action::Secret(secret), env)?;
    if arguments.format.json {
        work_in_silence(&mut table, env)?;
        return output.json(&json!({ "moves": json::rows(rules, table.rows()) }));
    }
    Dialog::scripted(std::io::empty(), output.out, output.look)
        .run(|dialog| Console::new(dialog, env).play(&mut table))
}
