//! A review in words.

use mastermind_core::{Clue, Contradiction, Rules};
use mastermind_solver::{Judgment, Review, Verdict};

use crate::words;

/// `~` before a figure that is estimated.
pub fn mark(exact: bool) -> &'static str {
    if exact { "" } else { "~" }
}

/// Luck with its sign, and never as `-0.00`.
pub fn signed(luck: f64) -> String {
    format!("{:+.2}", if luck.abs() < 0.005 { 0.0 } else { luck })
}

/// What there is to say about a move beyond its figures. `earlier` are the rows above it.
pub fn remark(rules: Rules, earlier: &[Clue], judgment: &Judgment) -> Option<String> {
    remark_with(earlier, judgment, |reason| reason.describe(rules))
}

/// The remark for a narrow column: it names the row, without what that would have scored.
pub fn short_remark(earlier: &[Clue], judgment: &Judgment) -> Option<String> {
    remark_with(earlier, judgment, |reason| format!("row {} rules it out", reason.row()))
}

fn remark_with(
    earlier: &[Clue],
    judgment: &Judgment,
    describe: impl Fn(Contradiction) -> String,
) -> Option<String> {
    let reason = Contradiction::all(earlier, judgment.row().guess()).next()?;
    let credit =
        if judgment.verdict() <= Verdict::Good { " Still, it was a good probe." } else { "" };
    Some(format!("It could not win, as {}.{credit}", describe(reason)))
}

/// The verdict on one move, as the coach gives it during a game.
pub fn verdict(rules: Rules, judgment: &Judgment) -> String {
    let about = mark(judgment.is_exact());
    let choice = match judgment.verdict() {
        Verdict::Best => "best".into(),
        verdict => format!(
            "{}, {about}{:.2} guesses lost ({} was best)",
            verdict.name(),
            judgment.loss(),
            rules.show(judgment.best())
        ),
    };
    let left = if judgment.row().is_win() {
        String::new()
    } else {
        format!("; {}", words::remaining(judgment.after()))
    };
    format!("{choice}; luck {about}{}{left}.", signed(judgment.luck()))
}

/// The sentence that adds up. The luck takes the rounding, so that it does so as printed.
pub fn sum(review: &Review) -> String {
    let hundredths = |figure: f64| (figure * 100.0).round() as i64;
    let show = |hundredths: i64| format!("{}.{:02}", hundredths / 100, hundredths % 100);
    let (par, loss, to_go) =
        (hundredths(review.par()), hundredths(review.loss()), hundredths(review.to_go()));
    let luck = par + loss - to_go - 100 * review.moves().len() as i64;
    let played = words::count(review.moves().len(), "guess");
    let unplayed =
        if to_go > 0 { format!(" + {} still needed", show(to_go)) } else { String::new() };
    let luck = if luck < 0 {
        format!("+ {} of bad luck", show(-luck))
    } else {
        format!("- {} of luck", show(luck))
    };
    let estimated = if review.is_exact() { "" } else { " (estimated)" };
    format!(
        "{played}{unplayed} = par {} + {} lost to your choices {luck}{estimated}",
        show(par),
        show(loss)
    )
}

/// The codes that fitted at the start and after each move.
pub fn shrinkage(rules: Rules, review: &Review) -> Vec<u64> {
    std::iter::once(rules.code_count())
        .chain(review.moves().iter().map(|judgment| judgment.after()))
        .collect()
}

/// How long the bar for `codes` is, from 0 to 1, on a logarithmic scale.
pub fn bar_share(rules: Rules, codes: u64) -> f64 {
    (2.0 * codes as f64).ln() / (2.0 * rules.code_count() as f64).ln()
}
