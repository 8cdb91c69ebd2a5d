//! Prints what a table shows, as lines. The words are those that the other front ends use.

use mastermind_coach::hint::{DRILL_WARNING, Hint};
use mastermind_coach::report;
use mastermind_core::{Rules, Side};
use mastermind_play::jobs::crack::{self, CrackState};
use mastermind_play::modes::duel::{ENDED_BY_FRIEND, LINK_LOST, Leg};
use mastermind_play::table::{DuelPause, Over, Series, Stage, Table};
use mastermind_play::token::Token;
use mastermind_text::words;

use super::dialog::{Dialog, Flow};
use super::intro::WAYS_OUT;
use super::{Look, review};

const WIDTH: usize = 78;

/// How much of a table has been printed, so that each thing is printed once.
#[derive(Default)]
pub struct Printed {
    caveat: Option<String>,
    /// The heading of the present game of a match, or of the present drill.
    heading: Option<String>,
    /// The number of printed rows of the present game, or `None` until its opening is printed.
    rows: Option<usize>,
    verdicts: usize,
    has_standing: bool,
}

impl Printed {
    /// Notes that another game follows, whose opening is still to be printed.
    pub fn next_game(&mut self) {
        (self.rows, self.verdicts) = (None, 0);
    }

    /// Prints what is new at the table since this was last called.
    pub fn print_new(&mut self, dialog: &mut Dialog<'_>, table: &Table) -> Flow {
        let (rules, look, stage) = (table.rules(), dialog.look, table.stage());
        if self.caveat.as_deref() != table.caveat() {
            self.caveat = table.caveat().map(String::from);
            dialog.say_all(&self.caveat)?;
        }
        if let Some(heading) = heading(table).filter(|new| self.heading.as_ref() != Some(new)) {
            dialog.say_all(["", &look.strong(self.heading.insert(heading))])?;
        }
        match (self.rows, &stage) {
            (_, Stage::Secret(_) | Stage::Preparing(_) | Stage::DuelPause(_)) => return Ok(()),
            (None, _) => opening(dialog, table)?,
            (Some(printed), _) => new_rows(dialog, table, printed)?,
        }
        self.rows = Some(table.rows().len());
        for (_, played) in table.verdicts().iter().skip(self.verdicts) {
            coach(dialog, report::verdict(played).text(rules))?;
        }
        self.verdicts = table.verdicts().len();
        if let Stage::Crack(view) = stage {
            if let Some(new) = view.standing.filter(|_| !self.has_standing) {
                standing(dialog, table, new)?;
            }
            self.has_standing = view.standing.is_some();
        }
        Ok(())
    }
}

fn heading(table: &Table) -> Option<String> {
    match (table.stage(), table.series()) {
        (Stage::Drill(drill), _) => Some(drill.title),
        (Stage::Over(_), _) | (_, None) => None,
        (_, Some(series)) => {
            let maker = series.score().codemaker()?;
            let (number, games) = (series.round() + 1, series.score().games());
            let (maker, breaker) = (series.name(maker), series.name(maker.other()));
            Some(format!("Game {number} of {games}: {maker} sets the code, {breaker} breaks it."))
        }
    }
}

/// Prints the opening of a game: the friend's last game of a duel, who has set the code, and the rows so far.
fn opening(dialog: &mut Dialog<'_>, table: &Table) -> Flow {
    let (rules, look, stage) = (table.rules(), dialog.look, table.stage());
    if let Some(friend) = table.friends_game() {
        dialog
            .say(friend.as_friends_game("your").text_with(rules, |code| look.code(rules, code)))?;
        if !friend.game.rows().is_empty() {
            dialog.say_all(look.board(rules, friend.game.rows()))?;
        }
    }
    dialog.say_all(table.leg().and_then(Leg::standing))?;
    dialog.say_all(table.friends_game().map(|_| ""))?;
    match stage {
        Stage::Drill(drill) => {
            dialog.say_all(rows(look, table))?;
            return Ok(dialog.say(drill.task.text(rules))?);
        }
        Stage::Over(_) if table.day().is_some() => {
            dialog.say("You have played this one, and only the first attempt counts.")?
        }
        _ if table.rows().is_empty() => {
            dialog.say_all(table.mode().and_then(|mode| mode.opening()))?
        }
        _ => {}
    }
    if !table.rows().is_empty() {
        dialog.say_all(rows(look, table))?;
    }
    Ok(())
}

fn new_rows(dialog: &mut Dialog<'_>, table: &Table, printed: usize) -> Flow {
    let (rules, rows) = (table.rules(), table.rows());
    // The last row of a puzzle is its answer, which the ending tells.
    for (index, row) in rows.iter().enumerate().skip(printed).filter(|_| table.puzzle().is_none()) {
        if let Stage::Crack(view) = table.stage()
            && let Some(reason) = view.last_standing
        {
            standing(dialog, table, reason)?;
        }
        dialog.say(dialog.look.guess_line(rules, index + 1, *row))?;
        let is_players = table.mode().is_some_and(|mode| !mode.computer_breaks());
        if let Some(same) =
            rows[..index].iter().position(|earlier| earlier == row).filter(|_| is_players)
        {
            dialog.say(format_args!("That is row {} again, so it tells nothing new.", same + 1))?;
        }
    }
    Ok(())
}

pub fn coach(dialog: &mut Dialog<'_>, verdict: String) -> Flow {
    Ok(dialog.say(format_args!("  {} {verdict}", dialog.look.strong("Coach:")))?)
}

pub fn rows(look: Look, table: &Table) -> Vec<String> {
    match table.puzzle() {
        Some(_) => look.puzzle(table.rules(), table.rows()),
        None => look.board(table.rules(), table.rows()),
    }
}

pub fn hint(dialog: &mut Dialog<'_>, table: &Table, hint: &Hint) -> Flow {
    let is_puzzle = table.puzzle().is_some();
    let more = match table.stage() {
        _ if hint.guess.is_some() => String::new(),
        Stage::Drill(_) => format!(" {DRILL_WARNING}"),
        _ if !is_puzzle => " Ask again for the best guess.".into(),
        _ if hint.steps.len() == 1 && hint.has_more_steps() => " Ask again for more.".into(),
        _ => String::new(),
    };
    let headline = hint.headline.text(table.rules());
    dialog.say(format_args!("{} {headline}{more}", dialog.look.strong("Hint:")))?;
    // The earlier steps of a puzzle were printed with the earlier hints.
    Ok(dialog.say_all(hint.steps.last().map(|step| format!("  - {}", step.text(table.rules()))))?)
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
        dialog.say_all(review::summary(look, rules, review))?;
    }
    let can_be_reviewed =
        table.mode().is_some_and(|mode| mode.has_own_guesses()) && !table.rows().is_empty();
    if can_be_reviewed && table.number().is_some() && over.review.is_none() {
        dialog.say("To see what each move was worth: mastermind review")?;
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
    if let Some(standing) = table.leg_with_current_score().and_then(Leg::standing) {
        dialog.say_all(["", &look.strong(standing)])?;
    }
    if let Some(series) = table.series() {
        dialog.say_all(scoreboard(series))?;
        dialog.say(look.strong(series.standing()))?;
    }
    Ok(())
}

pub fn duel_pause(
    dialog: &mut Dialog<'_>,
    rules: Rules,
    pause: &DuelPause,
    is_reopened: bool,
) -> Flow {
    let (look, mut token) = (dialog.look, pause.token_to_send());
    match pause {
        DuelPause::Sent(turn) => {
            // A player who reopens a turn that they have played is reminded of how it went.
            if let Some(own) = turn.last.as_ref().filter(|_| is_reopened) {
                dialog.say(own.as_last_game())?;
                dialog.say_all(look.board(rules, own.game.rows()))?;
                dialog.say_all(pause.leg().standing())?;
            }
        }
        DuelPause::LinkLost(_) => dialog.say(LINK_LOST)?,
        DuelPause::SideInDoubt(turn) => {
            dialog.say(
                "This token looks like one for your friend, made on another device of yours. If it is your \
                 friend who has sent it, run the same command with --from-friend.",
            )?;
            token = Some(Token::Duel(turn.clone()));
        }
        DuelPause::Ended(_) | DuelPause::EndedElsewhere(_) => dialog.say("The duel is over.")?,
        DuelPause::EndedByFriend(end) => {
            dialog.say(ENDED_BY_FRIEND)?;
            if let Some(friend) = &end.last {
                dialog.say(
                    friend.as_friends_game("your").text_with(rules, |code| look.code(rules, code)),
                )?;
            }
        }
    }
    dialog.say_all(pause.final_score().map(|score| look.strong(score)))?;
    let Some(token) = token else { return Ok(()) };
    dialog.say(
        "Your friend opens this with `mastermind duel TOKEN`, or pastes it into the app's menu.",
    )?;
    Ok(dialog.say_unbroken(format_args!("Send: {token}"))?)
}

pub fn scoreboard(series: &Series) -> Vec<String> {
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

fn standing(dialog: &mut Dialog<'_>, table: &Table, standing: &CrackState) -> Flow {
    let (rules, look) = (table.rules(), dialog.look);
    match standing {
        CrackState::Broken(code, row) => {
            dialog.say(crack::ending(rules, *code, *row).text(rules))?
        }
        CrackState::Guessing { remaining, advice } => {
            let (guess, basis) = (look.code(rules, advice.guess), &advice.basis);
            let remaining = words::remaining(*remaining);
            dialog.say_all(["", &format!("{remaining}. I play {guess} ({basis}).")])?;
        }
        CrackState::Contradicted(conflict) => {
            dialog.say_all(["", &look.strong(conflict.summary())])?;
            dialog.say_all(look.board(rules, table.rows()))?;
            dialog.say_all(conflict.advice(rules))?;
            dialog.say(WAYS_OUT)?;
        }
    }
    Ok(())
}
