//! The dialog in which the computer breaks the player's code.

use mastermind_core::internal::{AnswerReader, describe};
use mastermind_core::{Clue, Code};
use mastermind_play::env::Env;
use mastermind_play::jobs::crack::CrackState;
use mastermind_play::table::{Action, Refusal, Stage, Table};
use mastermind_text::words;

use super::dialog::{Dialog, Flow, Halt};
use super::intro::{self, WAYS_OUT};

/// Asks once for the feedback or, where the rows contradict each other, for a correction.
pub fn ask(dialog: &mut Dialog<'_>, table: &Table, env: &mut Env) -> Flow<Option<Action>> {
    let rules = table.rules();
    let look = dialog.look;
    let guess = match table.stage() {
        Stage::Crack(view) => view.standing.and_then(CrackState::guess),
        _ => None,
    };
    let prompt = guess
        .map_or("Correction:".into(), |guess| format!("Feedback for {}:", look.code(rules, guess)));
    let text = dialog.ask(&prompt)?.to_ascii_lowercase();
    if table.rows().is_empty() {
        env.answers = AnswerReader::default();
    }

    match &*text {
        "quit" => return Err(Halt::QUIT),
        "help" | "?" if guess.is_none() => dialog.say(WAYS_OUT)?,
        "help" | "?" => intro::crack_help(dialog, rules)?,
        "board" => dialog.say_all(look.board(rules, table.rows()))?,
        "undo" => return Ok(Some(Action::Undo)),
        _ => match read_answer(table, guess, &text, &mut env.answers) {
            Ok(action) => {
                dialog.say_all(env.answers.take_doubt().then_some(words::DOUBTFUL_B))?;
                return Ok(Some(action));
            }
            Err(cause) => dialog.refuse(cause)?,
        },
    }
    Ok(None)
}

/// Says what `action` has done to the rows, as the console does not draw them again.
pub fn confirm(dialog: &mut Dialog<'_>, table: &Table, action: &Action) -> Flow {
    let rules = table.rules();
    match (action, table.stage()) {
        (Action::Undo, _) => {
            dialog.say(format_args!("Row {} is taken back.", table.rows().len() + 1))?
        }
        (Action::Fix(row, keys), _) => {
            dialog.say(format_args!("Row {} now has {}.", row + 1, describe(rules, *keys)))?
        }
        (Action::Secret(_), Stage::Crack(view)) => dialog
            .say_all(view.mistakes.iter().flatten().map(|mistake| mistake.text.text(rules)))?,
        _ => {}
    }
    Ok(())
}

fn read_answer(
    table: &Table,
    guess: Option<Code>,
    text: &str,
    answers: &mut AnswerReader,
) -> anyhow::Result<Action> {
    use anyhow::{Context, anyhow};

    let (rules, rows) = (table.rules(), table.rows());
    if let (None, Ok(secret)) =
        (guess, rules.parse_code(text.strip_prefix("secret").unwrap_or(text)))
    {
        return Ok(Action::Secret(secret));
    }
    // A whole clue is tried first, because symbols can spell a command, and feedback can hold the `=`
    // or `:` that ends the guess of a clue.
    let mut trial = *answers;
    let is_clue = trial.clue(rules, text).is_ok();
    if let Some(rest) = text.strip_prefix("fix").or(text.strip_prefix("row")).filter(|_| !is_clue) {
        let (number, feedback) = rest
            .trim()
            .split_once([' ', ':', '='])
            .context("type fix, the row and its counts, such as fix 2 1,0.")?;
        let row = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let row = row.filter(|&row| row < rows.len()).ok_or(Refusal::NoSuchRow(rows.len()))?;
        return Ok(Action::Fix(row, answers.feedback(rules, feedback)?));
    }
    match (guess, is_clue || (text.contains(['=', ':']) && trial.feedback(rules, text).is_err())) {
        (Some(_), true) => Ok(Action::Score(answers.clue(rules, text)?)),
        (Some(guess), false) => Ok(Action::Score(Clue::new(guess, answers.feedback(rules, text)?))),
        (None, true) => {
            let clue = answers.clue(rules, text)?;
            let row = rows.iter().rposition(|row| row.guess() == clue.guess());
            let row = row.context("no row has that guess. Correct a row before you add one.")?;
            Ok(Action::Fix(row, clue.feedback()))
        }
        (None, false) => Err(anyhow!("no guess is waiting for an answer. {WAYS_OUT}")),
    }
}
