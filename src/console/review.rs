//! A review as lines of text.

use mastermind_coach::report;
use mastermind_coach::review::Review;
use mastermind_core::Rules;
use mastermind_solver::Verdict;

use super::look::{Look, code_width};

pub fn lines(look: Look, rules: Rules, review: &Review) -> Vec<String> {
    let code = code_width(rules).max(5);
    let pad = " ".repeat(code - code_width(rules));
    let count = rules.code_count().to_string().len().max(6);
    let luck = report::luck_label(review.voice);
    let mut lines = vec![report::result(review)];
    lines.extend(report::skill(review));
    lines.extend(report::lesson(review).map(|lesson| lesson.text(rules)));
    lines.push(String::new());
    lines.push(look.strong(format_args!(
        "Move  {:code$}  Keys  {:>count$}  {:>count$}  {:code$}   Lost  {luck:>6}  Verdict",
        "Guess", "Before", "After", "Best"
    )));
    for (index, played) in review.moves.iter().enumerate() {
        let (about, verdict) = (report::mark(played.exact), played.verdict);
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
            if verdict >= Verdict::Mistake {
                look.bad(verdict.name())
            } else {
                verdict.name().into()
            },
        ));
        lines.extend(
            played.lesson.as_ref().map(|lesson| format!("      {}", lesson.why().text(rules))),
        );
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
