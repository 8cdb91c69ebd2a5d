//! A review as lines of text.

use mastermind_coach::report;
use mastermind_coach::review::Review;
use mastermind_core::Rules;
use mastermind_solver::Verdict;

use super::look::{Look, code_width};

/// The result, a line for each move, and the one lesson. Six moves fit a terminal of 80x24.
pub fn summary(look: Look, rules: Rules, review: &Review) -> Vec<String> {
    let code = code_width(rules).max(6);
    let pad = " ".repeat(code - code_width(rules));
    let mut lines = opening(review);
    lines.push(look.strong(format_args!(
        "Move  {:code$}  Keys  {:10}  {:code$}  Habit",
        "Guess", "Verdict", "Better"
    )));
    for (number, played) in (1..).zip(&review.moves) {
        let repair = played.lesson.as_ref().and_then(|lesson| lesson.repair);
        let line = format!(
            "{number:>4}  {}{pad}  {:<4}  {}{}  {}{pad}  {}",
            look.aligned_code(rules, played.row.guess()),
            played.row.feedback().to_string(),
            verdict(look, played.verdict),
            " ".repeat(10 - played.verdict.name().len()),
            repair.map(|repair| look.aligned_code(rules, repair)).unwrap_or_default(),
            played.habit().map(|habit| habit.doing(rules)).unwrap_or_default(),
        );
        lines.push(line.trim_end().into());
    }
    lines.extend(
        report::lesson(review).into_iter().flat_map(|lesson| [String::new(), lesson.text(rules)]),
    );
    lines
}

fn opening(review: &Review) -> Vec<String> {
    let verdicts = Vec::from_iter(report::skill(review).into_iter().chain(report::praise(review)));
    let verdicts = (!verdicts.is_empty()).then(|| verdicts.join(" "));
    [report::result(review)].into_iter().chain(verdicts).chain([String::new()]).collect()
}

fn verdict(look: Look, verdict: Verdict) -> String {
    if verdict >= Verdict::Mistake { look.bad(verdict.name()) } else { verdict.name().into() }
}

/// Every move with its figures and its lesson, a chart of the codes left, and the sum of it all.
pub fn details(look: Look, rules: Rules, review: &Review) -> Vec<String> {
    let code = code_width(rules).max(5);
    let pad = " ".repeat(code - code_width(rules));
    let count = rules.code_count().to_string().len().max(6);
    let luck = report::luck_label(review.voice);
    let mut lines = opening(review);
    lines.push(look.strong(format_args!(
        "Move  {:code$}  Keys  {:>count$}  {:>count$}  {:code$}   Lost  {luck:>6}  Verdict",
        "Guess", "Before", "After", "Best"
    )));
    for (index, played) in review.moves.iter().enumerate() {
        let about = report::mark(played.exact);
        lines.push(format!(
            "{:>4}  {}{pad}  {:<4}  {:>count$}  {:>count$}  {}{pad}  {:>5}  {:>6}  {}",
            index + 1,
            look.aligned_code(rules, played.row.guess()),
            played.row.feedback().to_string(),
            played.before,
            played.after,
            look.aligned_code(rules, played.best),
            format!("{about}{:.2}", played.loss),
            format!("{about}{}", report::signed(played.luck)),
            verdict(look, played.verdict),
        ));
        let texts = played.lesson.iter().flat_map(|lesson| [lesson.why(), lesson.proof.clone()]);
        lines.extend(texts.map(|text| format!("      {}", text.text(rules))));
    }
    lines.push(format!(
        "Lost and {luck} are in guesses, against perfect play and an average answer."
    ));
    lines.extend(report::rows_footnote(review));
    if !review.exact {
        lines.push(
            "A figure with ~ is estimated: its position is too large to solve exactly.".into(),
        );
    }

    lines.extend([String::new(), format!("{} (logarithmic scale):", report::SHRINKAGE_TITLE)]);
    for (row, codes) in report::shrinkage(rules, review).into_iter().enumerate() {
        let label = if row == 0 { "start".into() } else { row.to_string() };
        lines.push(format!(
            "  {label:>5}  {codes:>count$}  {}",
            look.bar(report::bar_share(rules, codes))
        ));
    }
    lines.extend([String::new(), look.strong(report::sum(review))]);
    lines
}
