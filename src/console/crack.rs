//! The dialog in which the computer breaks the player's code.

use mastermind_core::{Clue, Code};

use super::dialog::{Dialog, Flow, Halt};
use super::{game, progress};
use crate::play::crack::{Cracker, Standing, contradiction};
use crate::play::words;

const WAYS_OUT: &str =
    "Type a correction (fix 2 1,0 for row 2), undo, or your secret to have it checked.";

/// With a `secret`, the computer scores its own guesses and asks nothing.
pub fn run(dialog: &mut Dialog<'_>, mut cracker: Cracker, secret: Option<Code>) -> Flow {
    let (rules, look) = (cracker.rules(), dialog.look);
    if secret.is_none() {
        dialog.say(look.strong("MASTERMIND: the computer breaks your code"))?;
        dialog
            .say(format_args!("Think of a code of {} pegs, and score each guess.", rules.pegs()))?;
        dialog.say_all(game::legend(look, rules))?;
        help(dialog, &cracker)?;
    }
    loop {
        dialog.flush()?;
        let guess = match progress::watch(|monitor| cracker.standing(monitor))? {
            Standing::Broken => return Ok(dialog.say(cracker.ending())?),
            Standing::Guessing { remaining, advice } => {
                let (guess, basis) =
                    (look.code(rules, advice.guess()), words::basis(advice.basis()));
                dialog.say(format_args!(
                    "\n{}. I play {guess} ({basis}).",
                    words::remaining(remaining)
                ))?;
                Some(advice.guess())
            }
            Standing::Contradicted(suspects) => {
                dialog.say(format_args!("\n{}", look.strong(contradiction(&suspects))))?;
                dialog.say_all(look.board(rules, cracker.rows()))?;
                dialog.say(WAYS_OUT)?;
                None
            }
        };
        match secret.zip(guess) {
            Some((secret, guess)) => {
                let row = cracker.score(secret, guess);
                dialog.say(look.guess_line(rules, cracker.rows().len(), row))?;
            }
            None => ask(dialog, &mut cracker, guess)?,
        }
    }
}

fn help(dialog: &mut Dialog<'_>, cracker: &Cracker) -> Flow {
    let rules = cracker.rules();
    let (right, wrong) = rules.keys().letters();
    let example = rules.codes().next().map(|code| format!("{code}=1,0")).unwrap_or_default();
    Ok(dialog.say_all([
        format!("Type the two counts (1 2), the key pegs ({right}{wrong}{wrong}), or none."),
        format!("If you played another guess, type the whole row ({example})."),
        "Also: undo, fix ROW COUNTS, board, help, quit.".into(),
    ])?)
}

/// Asks until the rows have changed. Without a `guess`, they contradict each other.
fn ask(dialog: &mut Dialog<'_>, cracker: &mut Cracker, guess: Option<Code>) -> Flow {
    let (rules, look) = (cracker.rules(), dialog.look);
    let prompt = guess
        .map_or("Correction:".into(), |guess| format!("Feedback for {}:", look.code(rules, guess)));
    loop {
        let text = dialog.ask(&prompt)?.to_ascii_lowercase();
        let secret = rules
            .parse_code(text.strip_prefix("secret").unwrap_or(&text))
            .ok()
            .filter(|_| guess.is_none());
        match (&*text, secret) {
            ("quit", _) => return Err(Halt::QUIT),
            ("help" | "?", _) if guess.is_none() => dialog.say(WAYS_OUT)?,
            ("help" | "?", _) => help(dialog, cracker)?,
            ("board", _) => dialog.say_all(look.board(rules, cracker.rows()))?,
            ("undo", _) => match cracker.undo() {
                Some(_) => {
                    return Ok(dialog
                        .say(format_args!("Row {} is taken back.", cracker.rows().len() + 1))?);
                }
                None => dialog.refuse("there is no row to take back.")?,
            },
            (_, Some(secret)) => dialog.say_all(cracker.mistakes(secret))?,
            (_, None) => match read_row(cracker, guess, &text)
                .and_then(|(index, row)| cracker.record(index, row).map(|()| (index, row)))
            {
                Ok((None, row)) => {
                    return Ok(dialog.say(look.guess_line(rules, cracker.rows().len(), row))?);
                }
                Ok((Some(index), row)) => {
                    let keys = rules.keys().describe(row.feedback());
                    return Ok(dialog.say(format_args!("Row {} now has {keys}.", index + 1))?);
                }
                Err(cause) => dialog.refuse(cause)?,
            },
        }
    }
}

/// The row that `text` gives, and the index of the row that it replaces, if any.
fn read_row(
    cracker: &Cracker,
    guess: Option<Code>,
    text: &str,
) -> Result<(Option<usize>, Clue), String> {
    let (rules, rows) = (cracker.rules(), cracker.rows());
    if let Some(rest) = text.strip_prefix("fix").or(text.strip_prefix("row")) {
        let (number, feedback) = rest
            .trim()
            .split_once([' ', ':', '='])
            .ok_or("type fix, the row and its counts, such as fix 2 1,0.")?;
        let index = number
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&index| index < rows.len());
        let index = index.ok_or_else(|| {
            format!("there is no such row; the board has {}.", words::count(rows.len(), "row"))
        })?;
        let feedback = rules.parse_feedback(feedback).map_err(|error| error.to_string())?;
        return Ok((Some(index), Clue::new(rows[index].guess(), feedback)));
    }
    match guess {
        Some(_) if text.contains('=') => {
            Ok((None, rules.parse_clue(text).map_err(|error| error.to_string())?))
        }
        Some(guess) => Ok((
            None,
            Clue::new(guess, rules.parse_feedback(text).map_err(|error| error.to_string())?),
        )),
        None if text.contains('=') => {
            let clue = rules.parse_clue(text).map_err(|error| error.to_string())?;
            let index = rows.iter().rposition(|row| row.guess() == clue.guess());
            Ok((
                Some(index.ok_or("no row has that guess. Correct a row before you add one.")?),
                clue,
            ))
        }
        None => Err(format!("no guess is waiting for feedback. {WAYS_OUT}")),
    }
}
