//! `mastermind review`

use std::io::IsTerminal;

use anyhow::{Context, Result, bail};
use mastermind_coach::lesson::Lesson;
use mastermind_coach::review::Review;
use mastermind_coach::voice::Voice;
use mastermind_core::{Game, MoveError, Outcome, Rules};
use mastermind_play::env::Settings;
use mastermind_play::modes::endings;
use mastermind_play::storage::{Query, Storage, Stored};
use mastermind_play::table::{Contender, known_codes, numbered_game, own_game};
use mastermind_play::token::{Played, Token};
use mastermind_text::words;
use serde_json::json;

use super::args::RuleArgs;
use super::{Output, settings};
use crate::console::{self, progress};
use crate::failure::Usage;
use crate::host;
use crate::stderr::warn;
use crate::store::Store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Summary,
    Details,
    Json,
}

pub fn run(
    output: &mut Output<'_>,
    flags: &RuleArgs,
    secret: Option<&str>,
    moves: &[String],
    style: Style,
) -> Result<()> {
    let (game, title, voice) = match secret {
        Some(secret) => {
            (typed_game(flags.rules()?, secret, moves)?, "Review".into(), Voice::Player)
        }
        None => {
            let Stored { ticket, record } = stored_game(moves)?;
            flags.adopt(record.game.rules(), "a stored game")?;
            let record = record.in_symbols(flags.symbols);
            let title = format!(
                "Review of game {}, {}",
                ticket.number,
                endings::result(&record.game, record.mode)
            );
            (record.game, title, record.mode.voice())
        }
    };
    tell(output, &game, &title, voice, style).map(drop)
}

/// The game of a result token, and how it compares with the player's own against the same code.
pub fn of_friend(
    output: &mut Output<'_>,
    flags: &RuleArgs,
    token: &str,
    style: Style,
) -> Result<()> {
    let Token::Result(result) = Token::find(token).map_err(Usage::of)? else {
        return Err(Usage::of("that token is a turn of a duel; `mastermind duel` plays it").into());
    };
    flags.adopt(result.played.game.rules(), "a token")?;
    let played = result.played.in_symbols(flags.symbols);
    // A program gets the same JSON for a game, whoever has played it.
    let voice = if style == Style::Json { Voice::Player } else { Voice::Friend };
    let review = tell(output, &played.game, "Review of your friend's game", voice, style)?;
    if !Store::of_user().exists() && !std::io::stdin().is_terminal() {
        return Ok(());
    }
    let env = &mut host::env(Settings { saving: true, ..Settings::default() }, None)?;
    known_codes::add(&result.played.game, result.day, env);
    let Some(own) = own_game(&result, env).filter(|_| style != Style::Json) else { return Ok(()) };
    let (rules, rows) = (own.game.rules(), own.game.rows());
    let own_review = progress::watch(|monitor| Review::new(rules, rows, Voice::Player, monitor))?;
    let side = |played: Played, review| Contender {
        review: Some(review).filter(|_| !played.game.rows().is_empty()),
        played,
    };
    let (own, friend) = (side(own, own_review), side(played, review));
    output.lines([String::new(), output.look.strong(own.compared_with(&friend))])?;
    output.lines(
        [("Your friend", friend), ("You", own)]
            .map(|(name, side)| format!("  {name:<11}  {}", side.in_short().join("; "))),
    )
}

fn tell(
    output: &mut Output<'_>,
    game: &Game,
    title: &str,
    voice: Voice,
    style: Style,
) -> Result<Review> {
    let (rules, look) = (game.rules(), output.look);
    let review = progress::watch(|monitor| Review::new(rules, game.rows(), voice, monitor))?;
    if style == Style::Json {
        output.json(&as_json(rules, &review))?;
    } else {
        let title =
            format!("{} ({rules}; secret {})", look.strong(title), look.code(rules, game.secret()));
        output.lines([title, String::new()])?;
        if style == Style::Details {
            output.prose(console::review::details(look, rules, &review))?;
        } else {
            output.prose(console::review::summary(look, rules, &review))?;
            output.prose(["", "Add --details for every lesson and its figures."])?;
        }
    }
    Ok(review)
}

fn typed_game(rules: Rules, secret: &str, guesses: &[String]) -> Result<Game, Usage> {
    let guesses = (1..).zip(guesses).map(|(number, text)| (format!("guess {number}"), &**text));
    let typed: Vec<_> = [("the secret".into(), secret)].into_iter().chain(guesses).collect();
    let codes = settings::codes(rules, &typed)?;
    let rules = settings::as_typed(rules, typed.iter().map(|(_, text)| *text));
    let mut game = Game::new(rules, codes[0]).map_err(Usage::of)?;
    for (number, &guess) in (1..).zip(&codes[1..]) {
        game.play(guess).map_err(|error| {
            Usage(match error {
                MoveError::Over(Outcome::Won) => format!(
                    "guess {number} comes after the win: guess {} broke the code",
                    number - 1
                ),
                MoveError::Over(_) => format!(
                    "guess {number} is past the last row: the board has {}; --guesses sets more",
                    words::count(rules.guesses(), "row")
                ),
                other => format!("guess {number}: {other}"),
            })
        })?;
    }
    Ok(game)
}

fn stored_game(arguments: &[String]) -> Result<Stored> {
    let number = match arguments {
        [] => None,
        [number] if number.parse::<i64>().is_ok() => number.parse().ok(),
        _ => {
            return Err(Usage::of(
                "give the number of a stored game, or --secret CODE and the guesses",
            )
            .into());
        }
    };
    let store: &mut dyn Storage = &mut Store::of_user();
    let stored = match number {
        Some(number) => numbered_game(store, number)?,
        None => store
            .find(Query::Finished, |stored| {
                stored.record.mode.has_own_guesses() || stored.record.mode.computer_breaks()
            })?
            .context("there is no finished game to review; `mastermind` starts one")?,
    };
    for warning in store.take_passed_over() {
        warn(warning);
    }
    let number = stored.ticket.number;
    if stored.record.game.outcome().is_none() {
        bail!(
            "game {number} is unfinished, and a review would spoil it; `mastermind resume {number}` goes on with it"
        );
    }
    if stored.record.mode.is_puzzle() {
        bail!("game {number} is a puzzle, which has no moves to judge");
    }
    Ok(stored)
}

fn as_json(rules: Rules, review: &Review) -> serde_json::Value {
    let moves = review.moves.iter().map(|played| {
        let mut figures = json!({
            "guess": words::plain_code(rules, played.row.guess()),
            "black": played.row.feedback().black(),
            "white": played.row.feedback().white(),
            "before": played.before,
            "after": played.after,
            "best": words::plain_code(rules, played.best),
            "loss": played.loss,
            "luck": played.luck,
            "verdict": played.verdict.name(),
            "exact": played.exact,
            "fits": played.fits,
        });
        add_lesson(&mut figures, rules, played.lesson.as_ref());
        figures
    });
    json!({
        "exact": review.exact,
        "par": review.par,
        "moves": moves.collect::<Vec<_>>(),
        "to_go": review.to_go,
        "skill": review.skill(),
    })
}

/// The keys that a guess has only if it is worse than good.
pub fn add_lesson(guess: &mut serde_json::Value, rules: Rules, lesson: Option<&Lesson>) {
    let Some(lesson) = lesson else { return };
    guess["why"] = lesson.why().text(rules).into();
    guess["habit"] = json!(lesson.habit);
    guess["rows"] = json!(lesson.rows);
    guess["repair"] = json!(lesson.repair.map(|repair| words::plain_code(rules, repair)));
}
