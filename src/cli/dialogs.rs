//! Starting the commands that hold a dialog.

use anyhow::Result;
use jiff::civil::Date;
use mastermind_core::{Dice, Rules};
use mastermind_solver::Difficulty;
use serde_json::json;

use super::args::{CrackArgs, Format, GameArgs, MatchArgs, Opponent, RuleArgs, StartArgs};
use super::{Output, json, settings};
use crate::console::game::{Setter, Table};
use crate::console::{self, Dialog, Halt, progress};
use crate::failure::{Usage, note};
use crate::play::crack::{Cracker, Standing};
use crate::play::start::{self, Resumed};
use crate::play::{Recorder, Series, daily};
use crate::store::{Skill, Store};

fn at_table(
    output: &mut Output<'_>,
    recorder: Recorder,
    play: impl FnOnce(&mut Table<'_, '_>) -> Result<(), Halt>,
) -> Result<()> {
    Dialog::on_stdin(output.out, output.look)?
        .run(|dialog| play(&mut Table { dialog, recorder, coach: false }))
}

pub fn console_game(output: &mut Output<'_>, flags: &RuleArgs, game: GameArgs) -> Result<()> {
    let first = game.game.map(start::from_id);
    let rules = first.as_ref().map_or(flags.rules()?, |session| session.rules());
    flags.check_agree(rules, "a game ID")?;
    let setter = match (game.adversary, game.vs) {
        (true, Some(Opponent::Human)) => {
            return Err(
                Usage::of("--adversary is the computer, so it cannot go with --vs human").into()
            );
        }
        (true, _) => Setter::Adversary,
        (false, Some(Opponent::Computer)) => Setter::Computer,
        (false, Some(Opponent::Human)) => Setter::Human,
        (false, None) => Setter::Ask,
    };
    let seed = start::seed_or_random(game.start.seed)?;
    at_table(output, Recorder::new(game.start.is_saving()), |table| {
        table.coach = game.coach;
        table.console_game(rules, setter, first, seed)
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
    let series = Series::new(
        rules,
        arguments.games,
        computer,
        start::seed_or_random(arguments.start.seed)?,
    )?;
    at_table(output, Recorder::new(arguments.start.is_saving()), |table| table.series(series, None))
}

pub fn daily(
    output: &mut Output<'_>,
    rules: Rules,
    date: Option<Date>,
    start: &StartArgs,
) -> Result<()> {
    let today = daily::today();
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Usage(format!("{date} is still to come; today is {today}")).into());
    }
    // An attempt that is on record stays the one that counts, in a pipe too.
    let has_attempt = |store: &Store| store.daily(rules, date).is_ok_and(|game| game.is_some());
    let recorder = match (start.is_saving(), start.no_save) {
        (false, false) => Store::open_existing().filter(has_attempt).map(Recorder::with_store),
        _ => None,
    };
    at_table(output, recorder.unwrap_or(Recorder::new(start.is_saving())), |table| {
        table.daily(rules, date)
    })
}

pub fn puzzle(
    output: &mut Output<'_>,
    rules: Rules,
    level: Difficulty,
    start: &StartArgs,
    format: Format,
) -> Result<()> {
    let session =
        start::puzzle(rules, level, &mut Dice::from_seed(start::seed_or_random(start.seed)?))?;
    if format.json {
        return output.json(&json!({ "clues": json::rows(session.rows()), "solution": session.game().secret().to_string() }));
    }
    at_table(output, Recorder::new(start.is_saving()), |table| table.puzzle(session))
}

pub fn resume(output: &mut Output<'_>, flags: &RuleArgs, number: Option<i64>) -> Result<()> {
    let store = Store::open_to_read()?;
    let resumed = start::resume(&store, number)?;
    let rules = match &resumed {
        Resumed::Game(session) => session.rules(),
        Resumed::Match(series, _) => series.rules(),
    };
    flags.check_agree(rules, "a stored game")?;
    let seed = start::seed_or_random(None)?;
    at_table(output, Recorder::with_store(store), |table| table.resume(resumed, seed))
}

pub fn crack(output: &mut Output<'_>, rules: Rules, arguments: &CrackArgs) -> Result<()> {
    let secret = arguments
        .secret
        .as_deref()
        .map(|text| settings::code(rules, "the secret", text))
        .transpose()?;
    let plan = arguments.plan.plan()?;
    let mut cracker = Cracker::new(rules, plan);
    if arguments.start.save {
        note(
            "Note: the history holds only games that a person plays, so this one is not recorded.",
        );
    }
    progress::warn_of_long_proof(rules, plan, rules.code_count());
    if let (Some(secret), true) = (secret, arguments.format.json) {
        while let Standing::Guessing { advice, .. } =
            progress::watch(|monitor| cracker.standing(monitor))?
        {
            cracker.score(secret, advice.guess());
        }
        return output.json(&json!({ "moves": json::rows(cracker.rows()) }));
    }
    let dialog = match secret {
        Some(_) => Dialog::scripted(std::io::empty(), output.out, output.look),
        None => Dialog::on_stdin(output.out, output.look)?,
    };
    dialog.run(|dialog| console::crack::run(dialog, cracker, secret))
}
