//! What the console says before a game, and when it is asked for help.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Code, Rules};
use mastermind_play::table::{Preparation, SecretFor, Stage, Table};
use mastermind_text::face::faces;
use mastermind_text::words;

use super::Look;
use super::dialog::{Dialog, Flow};

/// The lines that list the colors and, with `has_keys`, say what the key pegs mean.
pub fn legend(look: Look, rules: Rules, has_keys: bool) -> Vec<String> {
    let colors: Vec<_> = faces(rules).iter().map(|face| look.color(rules, face)).collect();
    let per_line = if colors.len() <= 6 || !Vocabulary::of(rules).has_names() { 10 } else { 5 };
    let mut lines: Vec<_> =
        colors.chunks(per_line).map(|colors| format!("  {}", colors.join("  "))).collect();
    if has_keys {
        let pegs = look.key_pegs(rules).map(|pegs| pegs.map(|peg| peg + " ")).unwrap_or_default();
        let meanings = pegs.iter().zip(words::key_meanings(rules));
        lines.extend(meanings.map(|(peg, meaning)| format!("  {peg}{meaning}")));
    }
    lines
}

/// Prints the title. `name` says what is played, and is `None` for the plain console game.
pub fn title(dialog: &mut Dialog<'_>, name: Option<&str>) -> Flow {
    let name = name.map(|name| format!(": {name}")).unwrap_or_default();
    Ok(dialog.say(dialog.look.strong(format_args!("MASTERMIND{name}")))?)
}

/// Prints the task, the colors and the commands for a table where the player guesses.
pub fn task(dialog: &mut Dialog<'_>, table: &Table) -> Flow {
    let (rules, stage) = (table.rules(), table.stage());
    let starts_a_duel = matches!(stage, Stage::Secret(row) if row.purpose == SecretFor::Duel);
    let task = if matches!(stage, Stage::Drill(_) | Stage::Preparing(Preparation::Drill)) {
        vec![
            "Find a good guess in each position. There is no secret: only the choice counts."
                .into(),
        ]
    } else if table.puzzle().is_some() {
        vec!["Exactly one code fits all these rows. Which is it?".into()]
    } else if table.series().is_some() || table.leg().is_some() || starts_a_duel {
        let scoring =
            "The codemaker scores a point per row played, and one more if the code holds.";
        [words::rules(rules), vec![scoring.into()]].concat()
    } else {
        words::rules(rules)
    };
    dialog.say_all(task)?;
    // The rows of a lock puzzle are sentences, so they have no key pegs to explain.
    pegs_and_commands(dialog, rules, !(table.puzzle().is_some() && Vocabulary::of(rules).is_lock()))
}

pub fn pegs_and_commands(dialog: &mut Dialog<'_>, rules: Rules, has_keys: bool) -> Flow {
    dialog.say_all(legend(dialog.look, rules, has_keys))?;
    let typed = match (rules.symbols(), Vocabulary::of(rules)) {
        (None, Vocabulary::Colors) => "digits, initials or names".into(),
        _ => format!("these {}s", rules.color_noun()),
    };
    Ok(dialog.say(format_args!("Type {typed}. Also: help, board, hint, quit, 0 to give up."))?)
}

fn example(rules: Rules) -> Code {
    rules.codes().next().expect("every board has a code")
}

fn how_to_type(rules: Rules) -> String {
    let code = example(rules);
    if rules.symbols().is_some() || !Vocabulary::of(rules).has_names() {
        return format!("Type a code such as {}.", rules.show(code));
    }
    let initials = code.pegs().iter().map(|color| color.initial()).collect::<String>();
    let names = code.pegs().iter().map(|color| color.name()).collect::<Vec<_>>().join(" ");
    let (initials, names) = (initials.to_lowercase(), names.to_lowercase());
    format!(
        "Type a code as digits ({code}), initials ({initials}) or names ({names}).\n\
         Pink is another name for Purple. If your board has both, name its colors with --symbols."
    )
}

pub fn help(dialog: &mut Dialog<'_>, rules: Rules) -> Flow {
    dialog.say_all(legend(dialog.look, rules, true))?;
    Ok(dialog.say_all([
        &how_to_type(rules),
        "  board  shows the rows so far",
        "  hint   gives a nudge, and then the best guess; the game then counts as assisted",
        "  0      gives up and shows the secret",
        "  quit   leaves the program",
    ])?)
}

pub const WAYS_OUT: &str =
    "Type a correction (fix 2 1,0 for row 2), undo, or your secret to have it checked.";

pub fn crack_intro(dialog: &mut Dialog<'_>, rules: Rules) -> Flow {
    title(dialog, Some("the computer breaks your code"))?;
    dialog.say(format_args!("Think of a code of {} pegs, and score each guess.", rules.pegs()))?;
    dialog.say_all(legend(dialog.look, rules, true))?;
    crack_help(dialog, rules)
}

pub fn crack_help(dialog: &mut Dialog<'_>, rules: Rules) -> Flow {
    let (right, wrong) = rules.keys().letters();
    let example = format!("{}=1,0", words::plain_code(rules, example(rules)));
    Ok(dialog.say_all([
        format!("Type the two counts (1 2), the key pegs ({right}{wrong}{wrong}), or none."),
        format!("If you played another guess, type the whole row ({example})."),
        "Also: undo, fix ROW COUNTS, board, help, quit.".into(),
    ])?)
}
