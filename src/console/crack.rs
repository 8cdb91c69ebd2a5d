//! The dialog in which the computer breaks the player's code.

use mastermind_core::{Clue, Code, Rules};
use mastermind_play::crack::{Standing, contradiction, ending};
use mastermind_play::{Action, Refusal, Stage, Table, words};

use super::dialog::{Dialog, Flow, Halt};
use super::{Console, tell};

const WAYS_OUT: &str =
    "Type a correction (fix 2 1,0 for row 2), undo, or your secret to have it checked.";

pub fn intro(dialog: &mut Dialog<'_>, table: &Table) -> Flow {
    tell::intro(dialog, table.intro(), table.rules())?;
    help(dialog, table.rules())
}

fn help(dialog: &mut Dialog<'_>, rules: Rules) -> Flow {
    let (right, wrong) = rules.keys().letters();
    let example = rules.codes().next().map(|code| format!("{code}=1,0")).unwrap_or_default();
    Ok(dialog.say_all([
        format!("Type the two counts (1 2), the key pegs ({right}{wrong}{wrong}), or none."),
        format!("If you played another guess, type the whole row ({example})."),
        "Also: undo, fix ROW COUNTS, board, help, quit.".into(),
    ])?)
}

pub(super) fn tell(dialog: &mut Dialog<'_>, table: &Table, standing: &Standing) -> Flow {
    let (rules, look) = (table.rules(), dialog.look);
    match standing {
        Standing::Broken(code, row) => dialog.say(ending(rules, *code, *row))?,
        Standing::Guessing { remaining, advice } => {
            let (guess, basis) = (look.code(rules, advice.guess()), words::basis(advice.basis()));
            let remaining = words::remaining(*remaining);
            dialog.say_all(["", &format!("{remaining}. I play {guess} ({basis}).")])?;
        }
        Standing::Contradicted(suspects) => {
            dialog.say_all(["", &look.strong(contradiction(suspects))])?;
            dialog.say_all(look.board(rules, table.rows()))?;
            dialog.say(WAYS_OUT)?;
        }
    }
    Ok(())
}

/// Asks once for the feedback or, where the rows contradict each other, for a correction.
pub(super) fn ask(console: &mut Console<'_, '_>, table: &mut Table) -> Flow {
    let (rules, dialog) = (table.rules(), &mut *console.dialog);
    let look = dialog.look;
    let guess = match table.stage() {
        Stage::Crack(view) => view.standing.and_then(Standing::guess),
        _ => None,
    };
    let prompt = guess
        .map_or("Correction:".into(), |guess| format!("Feedback for {}:", look.code(rules, guess)));
    let text = dialog.ask(&prompt)?.to_ascii_lowercase();
    match &*text {
        "quit" => return Err(Halt::QUIT),
        "help" | "?" if guess.is_none() => dialog.say(WAYS_OUT)?,
        "help" | "?" => help(dialog, rules)?,
        "board" => dialog.say_all(look.board(rules, table.rows()))?,
        "undo" => _ = console.act(table, Action::Undo)?,
        _ => match read_answer(table, guess, &text) {
            Ok(action) => _ = console.act(table, action)?,
            Err(cause) => dialog.refuse(cause)?,
        },
    }
    Ok(())
}

fn read_answer(table: &Table, guess: Option<Code>, text: &str) -> anyhow::Result<Action> {
    use anyhow::{Context, anyhow};

    let (rules, rows) = (table.rules(), table.rows());
    if let (None, Ok(secret)) = (guess, rules.parse_code(text.trim_start_matches("secret"))) {
        return Ok(Action::Secret(secret));
    }
    if let Some(rest) = text.strip_prefix("fix").or(text.strip_prefix("row")) {
        let (number, feedback) = rest
            .trim()
            .split_once([' ', ':', '='])
            .context("type fix, the row and its counts, such as fix 2 1,0.")?;
        let row = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let row = row.filter(|&row| row < rows.len()).ok_or(Refusal::NoSuchRow(rows.len()))?;
        return Ok(Action::Fix(row, rules.parse_feedback(feedback)?));
    }
    match (guess, text.contains('=')) {
        (Some(_), true) => Ok(Action::Score(rules.parse_clue(text)?)),
        (Some(guess), false) => Ok(Action::Score(Clue::new(guess, rules.parse_feedback(text)?))),
        (None, true) => {
            let clue = rules.parse_clue(text)?;
            let row = rows.iter().rposition(|row| row.guess() == clue.guess());
            let row = row.context("no row has that guess. Correct a row before you add one.")?;
            Ok(Action::Fix(row, clue.feedback()))
        }
        (None, false) => Err(anyhow!("no guess is waiting for feedback. {WAYS_OUT}")),
    }
}
