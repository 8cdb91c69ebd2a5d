//! A review in words.

use mastermind_core::Rules;
use mastermind_solver::Verdict;
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};

use crate::analysis::Rated;
use crate::review::{Move, Review};
use crate::split::Split;
use crate::voice::Voice;

pub const SHRINKAGE_TITLE: &str = "Codes that fit after each move";
pub const SPLIT_TITLE: &str = "Codes for each answer";

/// Luck of fewer guesses than this goes unmentioned.
const NOTABLE_LUCK: f64 = 0.5;

pub const ROWS_FIRST: &str = "Winning within the rows left came first, before the lowest average.";

/// Whether a move is best or good only for its chance of winning in time, and loses more on average
/// than its verdict allows.
pub fn rows_came_first(verdict: Verdict, loss: f64) -> bool {
    match verdict {
        // Anything less is shown as 0.00.
        Verdict::Best => loss >= 0.005,
        Verdict::Good => loss >= 0.1,
        _ => false,
    }
}

fn rows_note(verdict: Verdict, loss: f64) -> String {
    if rows_came_first(verdict, loss) { format!(" {ROWS_FIRST}") } else { String::new() }
}

/// The line under a table of moves, where a verdict and its loss would seem to disagree.
pub fn rows_footnote(review: &Review) -> Option<String> {
    let moves = (1..).zip(&review.moves);
    let moves = moves.filter(|(_, played)| rows_came_first(played.verdict, played.loss));
    let numbers: Vec<usize> = moves.map(|(number, _)| number).collect();
    let noun = if numbers.len() == 1 { "move" } else { "moves" };
    (!numbers.is_empty()).then(|| {
        format!(
            "In {noun} {}, winning within the rows left came first, before the lowest average.",
            words::list(numbers, "and")
        )
    })
}

/// `~` before a figure that is estimated.
pub fn mark(exact: bool) -> &'static str {
    if exact { "" } else { "~" }
}

/// Luck with its sign, and never as `-0.00`.
pub fn signed(luck: f64) -> String {
    format!("{:+.2}", if luck.abs() < 0.005 { 0.0 } else { luck })
}

fn luck_phrase(is_bad: bool) -> &'static str {
    if is_bad { "lost to bad luck" } else { "saved by luck" }
}

/// What the column of luck is called. The adversary's answers are not a matter of luck.
pub fn luck_label(voice: Voice) -> &'static str {
    if voice == Voice::AgainstAdversary { "Answer" } else { "Luck" }
}

/// The marks of a chess score sheet.
pub fn verdict_sign(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Best => Some("!"),
        Verdict::Good => None,
        Verdict::Inaccuracy => Some("?!"),
        Verdict::Mistake => Some("?"),
        Verdict::Blunder => Some("??"),
    }
}

/// `a blunder`, `an inaccuracy`, `a good move`.
pub fn verdict_phrase(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "a best move",
        Verdict::Good => "a good move",
        Verdict::Inaccuracy => "an inaccuracy",
        Verdict::Mistake => "a mistake",
        Verdict::Blunder => "a blunder",
    }
}

/// The verdict on one move and its reason, as the coach gives them during a game.
pub fn verdict(played: &Move) -> Sentence {
    let phrase = words::capitalize(verdict_phrase(played.verdict));
    match &played.lesson {
        None => sentence![phrase, "."],
        Some(lesson) => sentence![judged(played), " ", lesson.why()],
    }
}

/// `A mistake.`, with a word on luck for one that won.
pub fn judged(played: &Move) -> String {
    let luck = if played.row.is_win() { ", though it won by luck" } else { "" };
    format!("{}{luck}.", words::capitalize(verdict_phrase(played.verdict)))
}

/// A word for the game's luck, unless it played little part.
pub fn luck_word(review: &Review) -> Option<&'static str> {
    let luck = review.luck();
    let has_mattered = review.voice != Voice::AgainstAdversary && luck.abs() >= NOTABLE_LUCK;
    has_mattered.then_some(if luck > 0.0 { "lucky" } else { "unlucky" })
}

/// The score for the choices, with a word on luck.
pub fn skill(review: &Review) -> Option<String> {
    let luck =
        luck_word(review).map(|word| format!(" The answers were {word}.")).unwrap_or_default();
    Some(format!("Skill: {} of 100.{luck}", review.earned_skill()?))
}

/// The figures that follow the verdict.
pub fn figures(played: &Move, voice: Voice) -> String {
    let about = mark(played.exact);
    let mut figures = vec![format!("{about}{:.2} guesses lost", played.loss)];
    if voice != Voice::AgainstAdversary {
        let luck = format!("{about}{:.2} {}", played.luck.abs(), luck_phrase(played.luck < 0.0));
        figures.extend((played.luck.abs() >= 0.005).then_some(luck));
    }
    figures.extend((!played.row.is_win()).then(|| words::roughly_remaining(played.after)));
    format!("{}.{}", figures.join("; "), rows_note(played.verdict, played.loss))
}

/// The verdict on a guess that is only tried, and its reason.
pub fn rating(rated: &Rated) -> Sentence {
    let phrase = words::capitalize(verdict_phrase(rated.verdict));
    let why = rated.lesson.as_ref().map(|lesson| sentence![" ", lesson.why()]).unwrap_or_default();
    sentence![phrase, ".", why, rows_note(rated.verdict, rated.loss)]
}

/// Whether the guess is the one code that is left.
pub fn wins_at_once(split: &Split) -> bool {
    split.can_win && split.parts.len() == 1
}

/// `5 groups, up to 12`, or `wins at once`.
pub fn split_summary(split: &Split) -> String {
    if wins_at_once(split) {
        return "wins at once".into();
    }
    format!(
        "{}, up to {}{}",
        words::count(split.parts.len(), "group"),
        mark(split.exact),
        split.worst
    )
}

/// Compares the game with perfect play, in whole guesses.
pub fn result(review: &Review) -> String {
    let (who, rows) = (review.voice.who(), review.moves.len());
    let guesses = words::count(rows, "guess");
    let outcome = match review.moves.last() {
        Some(last) if last.row.is_win() => format!("{who} broke the code in {guesses}."),
        Some(last) if last.after == 1 => {
            format!("After {guesses}, one code was left, but not played.")
        }
        Some(last) => format!("After {guesses}, {} codes were still left.", last.after),
        None => "No guess was played.".into(),
    };
    format!("{outcome} {}", yardstick(review, ""))
}

/// The result, less what the ending of a won game has said already.
pub fn result_after_ending(review: &Review) -> String {
    let is_won = review.moves.last().is_some_and(|last| last.row.is_win());
    if is_won { yardstick(review, " guesses") } else { result(review) }
}

/// `unit` follows the number, where no sentence before it has named the guesses.
fn yardstick(review: &Review, unit: &str) -> String {
    let (fewer, more) = (review.par.floor(), review.par.ceil());
    let usual = if fewer == more { fewer.to_string() } else { format!("{fewer} or {more}") };
    match review.voice {
        Voice::AgainstAdversary => "The adversary gave the least helpful answers.".into(),
        Voice::Player | Voice::Computer | Voice::Friend => {
            format!("Perfect play mostly takes {usual}{unit}.")
        }
    }
}

/// What went well, if anything did.
pub fn praise(review: &Review) -> Option<String> {
    let moves = &review.moves;
    let are_all = |verdict| moves.iter().all(|played| played.verdict <= verdict);
    let good = (1..).zip(moves).filter(|(_, played)| played.verdict <= Verdict::Good);
    let good = Vec::from_iter(good.map(|(number, _): (usize, _)| number));
    Some(match good[..] {
        _ if moves.is_empty() => return None,
        _ if are_all(Verdict::Best) => "Perfect play: no move could have been better.".into(),
        _ if are_all(Verdict::Good) => "Well played: every move was a good one.".into(),
        _ if review.lesson().is_none() && are_all(Verdict::Inaccuracy) => {
            "Well played: no move shows a bad habit.".into()
        }
        _ if review.lesson().is_none() => "No move broke a rule of the method.".into(),
        [] => return None,
        [number] => format!("Move {number} was a good one."),
        _ => format!("Moves {} were good ones.", words::list(good, "and")),
    })
}

/// The one move to learn from. A game without a bad habit has none.
pub fn lesson(review: &Review) -> Option<Sentence> {
    let row = review.lesson()?;
    let played = &review.moves[row];
    let heading = format!("The move to learn from is move {}. ", row + 1);
    Some(sentence![heading, played.lesson.as_ref()?.why()])
}

/// The equation of guesses, par, loss and luck. Luck absorbs the rounding, so the figures add up.
pub fn sum(review: &Review) -> String {
    let hundredths = |figure: f64| (figure * 100.0).round() as i64;
    let show = |hundredths: i64| format!("{}.{:02}", hundredths / 100, hundredths % 100);
    let (par, loss, to_go) =
        (hundredths(review.par), hundredths(review.loss()), hundredths(review.to_go));
    let luck = par + loss - to_go - 100 * review.moves.len() as i64;
    let played = words::count(review.moves.len(), "guess");
    let unplayed =
        if to_go > 0 { format!(" + {} still needed", show(to_go)) } else { String::new() };
    let cause = match review.voice {
        Voice::AgainstAdversary => "from the adversary's answers",
        Voice::Player | Voice::Computer | Voice::Friend => luck_phrase(luck < 0),
    };
    let luck = format!("{} {} {cause}", if luck < 0 { '+' } else { '-' }, show(luck.abs()));
    let whose = review.voice.whose();
    let estimated = if review.exact { "" } else { " (estimated)" };
    format!(
        "{played}{unplayed} = par {} + {} lost to {whose} choices {luck}{estimated}",
        show(par),
        show(loss)
    )
}

/// The codes that fitted at the start and after each move.
pub fn shrinkage(rules: Rules, review: &Review) -> Vec<u64> {
    std::iter::once(rules.code_count())
        .chain(review.moves.iter().map(|played| played.after))
        .collect()
}

/// How long the bar for `codes` is, from 0 to 1, on a logarithmic scale.
pub fn bar_share(rules: Rules, codes: u64) -> f64 {
    (2.0 * codes as f64).ln() / (2.0 * rules.code_count() as f64).ln()
}
