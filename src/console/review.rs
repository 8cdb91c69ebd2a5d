//! A review as lines of text.

use mastermind_core::{Clue, Rules};
use mastermind_play::report;
use mastermind_solver::{Judgment, Review, Verdict};

use super::look::{Look, code_width};

pub fn lines(look: Look, rules: Rules, review: &Review) -> Vec<String> {
    let code = code_width(rules).max(5);
    let pad = " ".repeat(code - code_width(rules));
    let count = rules.code_count().to_string().len().max(6);
    let mut lines = vec![look.strong(format_args!(
        "Move  {:code$}  Keys  {:>count$}  {:>count$}  {:code$}   Lost    Luck  Verdict",
        "Guess", "Before", "After", "Best"
    ))];
    let rows: Vec<Clue> = review.moves().iter().map(|judgment| judgment.row()).collect();
    for (index, judgment) in review.moves().iter().enumerate() {
        let (about, verdict) = (report::mark(judgment.is_exact()), judgment.verdict());
        lines.push(format!(
            "{:>4}  {}{pad}  {:<4}  {:>count$}  {:>count$}  {}{pad}  {:>5}  {:>6}  {}",
            index + 1,
            look.aligned_code(rules, judgment.row().guess()),
            judgment.row().feedback().to_string(),
            judgment.before(),
            judgment.after(),
            look.aligned_code(rules, judgment.best()),
            format!("{about}{:.2}", judgment.loss()),
            format!("{about}{}", report::signed(judgment.luck())),
            if verdict >= Verdict::Mistake {
                look.bad(verdict.name())
            } else {
                verdict.name().into()
            },
        ));
        lines.extend(remark(rules, &rows[..index], judgment, "      "));
    }
    lines.push("Lost and Luck are in guesses, against perfect play and an average answer.".into());
    if !review.is_exact() {
        lines.push(
            "A figure with ~ is estimated: its position is too large to solve exactly.".into(),
        );
    }

    lines.extend([String::new(), "Codes that fit (logarithmic scale):".into()]);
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

/// The remark on a move, if there is one.
pub fn remark(rules: Rules, earlier: &[Clue], judgment: &Judgment, indent: &str) -> Option<String> {
    report::remark(rules, earlier, judgment).map(|remark| format!("{indent}{remark}"))
}
