//! What a table has to say, as lines of text.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Code, Rules, Side};
use mastermind_play::crack::{self, Standing};
use mastermind_play::duel::Leg;
use mastermind_play::face::faces;
use mastermind_play::hint::{DRILL_WARNING, Hint};
use mastermind_play::token::{DuelTurn, Token};
use mastermind_play::{DuelPause, Intro, Mode, News, Over, Series, Stage, Table, report, words};

use super::dialog::{Dialog, Flow};
use super::{Look, review};

const WIDTH: usize = 78;

/// The colors, and if the rows have key pegs, what those mean.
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

pub fn title(dialog: &mut Dialog<'_>, intro: &Intro) -> Flow {
    let name = intro.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    Ok(dialog.say(dialog.look.strong(format_args!("MASTERMIND{name}")))?)
}

fn intro(dialog: &mut Dialog<'_>, intro: &Intro, rules: Rules) -> Flow {
    title(dialog, intro)?;
    dialog.say_all(&intro.task)?;
    Ok(dialog.say_all(legend(dialog.look, rules, intro.has_keys))?)
}

/// The intro of a game in which the player guesses.
pub fn banner(dialog: &mut Dialog<'_>, text: &Intro, rules: Rules) -> Flow {
    intro(dialog, text, rules)?;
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
        "  hint   tells a little more each time; the game then counts as assisted",
        "  0      gives up and shows the secret",
        "  quit   leaves the program",
    ])?)
}

pub fn rows(look: Look, table: &Table) -> Vec<String> {
    match table.puzzle() {
        Some(_) => look.puzzle(table.rules(), table.rows()),
        None => look.board(table.rules(), table.rows()),
    }
}

pub fn news(dialog: &mut Dialog<'_>, table: &Table, news: News) -> Flow {
    let (rules, look) = (table.rules(), dialog.look);
    match news {
        News::Remark(remark) => dialog.say(remark)?,
        News::Round(heading) => dialog.say_all(["", &look.strong(heading)])?,
        News::Score => dialog.say_all(table.series().into_iter().flat_map(scoreboard))?,
        News::Duel => {
            if let Some(friend) = table.friends_game() {
                dialog.say(
                    words::friends_ending(friend, "your")
                        .text_with(rules, |code| look.code(rules, code)),
                )?;
                if !friend.game.rows().is_empty() {
                    dialog.say_all(look.board(rules, friend.game.rows()))?;
                }
            }
            dialog.say_all(table.leg().and_then(Leg::standing))?;
            dialog.say_all(table.friends_game().map(|_| ""))?;
            dialog.say("Your friend has set the code.")?;
        }
        News::OwnTurn => {
            if let Stage::DuelPause(DuelPause::Sent(DuelTurn { last: Some(own), .. })) =
                table.stage()
            {
                dialog.say(format_args!(
                    "Your last game: {}.",
                    words::result(&own.game, Mode::Challenge)
                ))?;
                dialog.say_all(look.board(rules, own.game.rows()))?;
                dialog.say_all(table.leg().and_then(Leg::standing))?;
            }
        }
        News::Rows => dialog.say_all(self::rows(look, table))?,
        News::Row(number, row) => dialog.say(look.guess_line(rules, number, row))?,
        News::Hint(hint) => self::hint(dialog, table, &hint)?,
        News::Verdict(played, voice) => {
            dialog.say(format_args!(
                "  {} {}",
                look.strong("Coach:"),
                report::verdict(&played).text(rules)
            ))?;
            dialog.say(format_args!("  {}", report::figures(&played, voice)))?;
        }
        News::Rated(rated) => {
            dialog.say(format_args!(
                "  {} {}",
                look.strong("Coach:"),
                report::rating(&rated).text(rules)
            ))?;
        }
        News::Standing(standing) => self::standing(dialog, table, &standing)?,
    }
    Ok(())
}

fn hint(dialog: &mut Dialog<'_>, table: &Table, hint: &Hint) -> Flow {
    let more = match table.stage() {
        _ if !hint.has_more || hint.known_steps > 0 => String::new(),
        Stage::Drill(_) => format!(" {DRILL_WARNING}"),
        _ => " Ask again for more.".into(),
    };
    let advice = hint.advice.as_ref().map(|advice| advice.text(table.rules()));
    let headline = advice.as_ref().unwrap_or(&hint.headline);
    dialog.say(format_args!("{} {headline}{more}", dialog.look.strong("Hint:")))?;
    let steps = &hint.steps[hint.known_steps..];
    let has_summary = steps.len() > 1 && !hint.facts.is_empty();
    dialog.say_all(has_summary.then(|| format!("  In short: {}.", hint.facts.join("; "))))?;
    Ok(dialog.say_all(steps.iter().map(|step| format!("  - {}", step.text(table.rules()))))?)
}

pub fn ending(dialog: &mut Dialog<'_>, table: &Table, over: &Over<'_>) -> Flow {
    let (rules, look) = (table.rules(), dialog.look);
    dialog.say(over.ending.text_with(rules, |code| look.code(rules, code)))?;
    dialog.say_all(over.remark)?;
    if let Some(id) = over.id {
        dialog.say(format_args!("Game ID: {id} (to play this code: mastermind --game {id})"))?;
    }
    if let Some(result) = &over.result {
        dialog.say_unbroken(format_args!("Result: {result}"))?;
    }
    if let Some(review) = over.review {
        dialog.say("")?;
        dialog.say_all(review::lines(look, rules, review))?;
    }
    if !over.reasoning.is_empty() {
        dialog.say_all(["", &look.strong("How the rows prove it")])?;
        dialog.say_all(
            over.reasoning.iter().map(|step| format!("  - {}", step.text(table.rules()))),
        )?;
    }
    if !over.share.is_empty() {
        dialog.say("")?;
        dialog.say_all(over.share)?;
    }
    if let Some(standing) = table.score_of_duel().and_then(Leg::standing) {
        dialog.say_all(["", &look.strong(standing)])?;
    }
    if let Some(series) = table.series() {
        dialog.say_all(scoreboard(series))?;
        dialog.say_all(series.result().map(|result| look.strong(result)))?;
    }
    Ok(())
}

pub fn duel_pause(dialog: &mut Dialog<'_>, rules: Rules, pause: &DuelPause) -> Flow {
    let (look, mut token) = (dialog.look, pause.token_to_send());
    match pause {
        DuelPause::Sent(_) => {}
        DuelPause::LinkLost(_) => dialog.say(words::LINK_LOST)?,
        DuelPause::SideInDoubt(turn) => {
            dialog.say(
                "This token looks like one for your friend, made on another device of yours. If it is your \
                 friend who has sent it, run the same command with --from-friend.",
            )?;
            token = Some(Token::Duel(turn.clone()));
        }
        DuelPause::Ended(_) => dialog.say("The duel is over.")?,
        DuelPause::EndedByFriend(end) => {
            dialog.say(words::ENDED_BY_FRIEND)?;
            if let Some(friend) = &end.last {
                dialog.say(
                    words::friends_ending(friend, "your")
                        .text_with(rules, |code| look.code(rules, code)),
                )?;
            }
        }
    }
    dialog.say_all(pause.is_end().then(|| look.strong(pause.leg().final_score())))?;
    let Some(token) = token else { return Ok(()) };
    dialog.say(
        "Your friend opens this with `mastermind duel TOKEN`, or pastes it into the app's menu.",
    )?;
    Ok(dialog.say_unbroken(format_args!("Send: {token}"))?)
}

fn scoreboard(series: &Series) -> Vec<String> {
    let score = series.score();
    let line = |side| {
        let earned = score.results().filter(|(maker, _)| *maker == side);
        let sum = earned.map(|(_, points)| points.to_string()).collect::<Vec<_>>().join(" + ");
        let fits = sum.contains('+') && sum.len() < WIDTH - 18;
        let detail = if fits { format!("  ({sum})") } else { String::new() };
        format!("  {:<8}  {:>3}{detail}", series.name(side), score.points(side))
    };
    let heading = format!("Score after {} of {} games:", series.round(), score.games());
    vec![String::new(), heading, line(Side::First), line(Side::Second)]
}

pub const WAYS_OUT: &str =
    "Type a correction (fix 2 1,0 for row 2), undo, or your secret to have it checked.";

pub fn crack_intro(dialog: &mut Dialog<'_>, table: &Table) -> Flow {
    intro(dialog, table.intro(), table.rules())?;
    crack_help(dialog, table.rules())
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

fn standing(dialog: &mut Dialog<'_>, table: &Table, standing: &Standing) -> Flow {
    let (rules, look) = (table.rules(), dialog.look);
    match standing {
        Standing::Broken(code, row) => dialog.say(crack::ending(rules, *code, *row).text(rules))?,
        Standing::Guessing { remaining, advice } => {
            let (guess, basis) = (look.code(rules, advice.guess), &advice.basis);
            let remaining = words::remaining(*remaining);
            dialog.say_all(["", &format!("{remaining}. I play {guess} ({basis}).")])?;
        }
        Standing::Contradicted(conflict) => {
            dialog.say_all(["", &look.strong(conflict.summary())])?;
            dialog.say_all(look.board(rules, table.rows()))?;
            dialog.say_all(conflict.advice(rules))?;
            dialog.say(WAYS_OUT)?;
        }
    }
    Ok(())
}
