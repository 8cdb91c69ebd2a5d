//! `mastermind solve`

use anyhow::{Result, ensure};
use mastermind_core::{Clue, Code, Rules};
use mastermind_play::coach::{Advice, AnalysisRequest, Findings, Rated};
use mastermind_play::steps::{self, Explanation, Fact};
use mastermind_play::words::{self, plain_code};
use mastermind_play::{crack, hint, report};
use mastermind_solver::{MOST_CODES, Position};
use serde_json::{Value, json};

use super::args::SolveArgs;
use super::{Output, review, settings};
use crate::console::{Look, code_width, progress};
use crate::failure::{Reported, Usage};

const LISTED: usize = 20;

pub fn run(output: &mut Output<'_>, rules: Rules, arguments: &SolveArgs) -> Result<()> {
    let (rows, look) = (settings::clues(rules, &arguments.clues)?, output.look);
    let (tried, plan) = (tried(rules, &rows, &arguments.tried)?, arguments.plan.plan()?);
    let rules =
        settings::as_typed(rules, arguments.clues.iter().map(|clue| settings::guess_of(clue)));
    let is_json = arguments.format.json;
    if !is_json {
        let understood = |(number, row): (usize, &Clue)| {
            let meaning = words::feedback_meaning(rules, row.feedback());
            format!("Row {number}: {} has {meaning}.", look.code(rules, row.guess()))
        };
        output.prose((1..).zip(&rows).map(understood))?;
        output.out.flush()?;
    }
    let position = Position::new(rules, &rows)?;
    let count = position.count();
    if count == 0 {
        let suspects = position.suspects();
        if is_json {
            output.json(&json!({ "remaining": 0, "suspects": suspects }))?;
        } else {
            output.prose([crack::contradiction(&suspects)])?;
        }
        return Err(Reported.into());
    }
    ensure!(
        !arguments.all || count <= MOST_CODES,
        "{count} codes remain, and --all lists at most {MOST_CODES}"
    );

    let codes = if arguments.all { usize::MAX } else { LISTED };
    let top = arguments.top.map_or(0, usize::from);
    let request =
        AnalysisRequest { rules, rows: rows.clone(), codes, top, tried, names_best: true };
    let findings = if plan.is_none() {
        progress::watch(|monitor| request.answer(monitor))?
    } else {
        progress::warn_of_long_proof(rules, plan, count);
        let advice = progress::watch_interruptible(|monitor| position.advise(plan, monitor))??;
        let mut advice = Advice::new(rules, &rows, &position, advice)?;
        // A method takes no account of the rows left.
        if advice.exact {
            advice.basis += " on average";
        }
        if top == 0 && request.tried.is_empty() {
            let codes = position.codes().take(codes).collect();
            Findings { count, codes, advice, best: Vec::new(), tried: Vec::new() }
        } else {
            Findings { advice, ..progress::watch(|monitor| request.answer(monitor))? }
        }
    };
    let explain = || progress::watch(|monitor| steps::explain(rules, &rows, monitor));
    let explanation = arguments.explain.then(explain).transpose()?;
    if is_json {
        return output.json(&as_json(rules, &findings, explanation));
    }
    tell(output, rules, &rows, &findings, explanation)
}

fn tried(rules: Rules, rows: &[Clue], typed: &[String]) -> Result<Vec<Code>, Usage> {
    let tried = settings::codes(
        rules,
        &Vec::from_iter(typed.iter().map(|text| ("--try".into(), &**text))),
    )?;
    for &guess in &tried {
        rules.check_guess(rows, guess).map_err(|error| Usage(format!("--try: {error}")))?;
    }
    Ok(tried)
}

fn tell(
    output: &mut Output<'_>,
    rules: Rules,
    rows: &[Clue],
    findings: &Findings,
    explanation: Option<Explanation>,
) -> Result<()> {
    let (look, Findings { count, codes, advice, best, tried }) = (output.look, findings);
    if let Some(Explanation { conclusions, steps, unexplained, is_complete }) = explanation {
        let is_empty = steps.is_empty() && unexplained.is_empty() && is_complete;
        let sentence = |start: &str, clauses: Vec<String>| {
            (!clauses.is_empty()).then(|| format!("  {start}: {}.", clauses.join("; ")))
        };
        output.lines([look.strong("What the rows prove")])?;
        output.prose(sentence("In short", conclusions))?;
        output.prose(steps.iter().map(|step| format!("  - {}", step.text.text(rules))))?;
        output.prose(sentence("By a longer way", unexplained))?;
        output.prose(is_empty.then_some("Nothing yet about any one peg or color."))?;
        output.prose((!is_complete).then_some(hint::CUT_SHORT))?;
    }
    let which = if *count > codes.len() as u64 {
        format!("; the lowest {LISTED} are")
    } else {
        String::new()
    };
    output.lines([format!("{}{which}:", words::remaining(*count))])?;
    let per_line = match code_width(rules) {
        ..=5 => 10,
        6..=13 => 5,
        _ => 2,
    };
    let line = |codes: &[Code]| {
        let codes: Vec<_> = codes.iter().map(|&code| look.aligned_code(rules, code)).collect();
        format!("  {}", codes.join("  ").trim_end())
    };
    output.lines(codes.chunks(per_line).map(line))?;
    if rows.len() >= rules.guesses() && !rows.iter().any(|row| row.is_win()) {
        output.prose([format!(
            "The board has no row left for another guess: it has {}, and --guesses sets more.",
            words::count(rules.guesses(), "row")
        )])?;
    }
    output.lines([format!("Next guess: {} ({})", look.code(rules, advice.guess), advice.basis)])?;
    output.prose([format!("  {}", advice.why)])?;
    if !best.is_empty() {
        output.lines(["", &look.strong("The best guesses")])?;
        output.prose(best.iter().map(|rated| format!("  {}", summary(look, rules, rated))))?;
    }
    for rated in tried {
        output.lines([""])?;
        output.prose([format!(
            "{}: {}",
            look.code(rules, rated.split.guess),
            report::rating(rated).text(rules)
        )])?;
        output.prose([
            format!("  {}", summary(look, rules, rated)),
            format!("  {}:", report::SPLIT_TITLE),
        ])?;
        let (parts, most) = (&rated.split.parts, rated.split.worst.max(1));
        output.lines(parts.iter().map(|&(answer, codes)| {
            let (answer, digits) = (rules.keys().describe(answer), most.to_string().len());
            format!("    {answer:<21} {codes:>digits$}  {}", look.bar(codes as f64 / most as f64))
        }))?;
    }
    Ok(())
}

fn summary(look: Look, rules: Rules, rated: &Rated) -> String {
    let (about, split) = (report::mark(rated.exact), &rated.split);
    let chance = match split.can_win {
        _ if report::wins_at_once(split) => "",
        true => "; can win",
        false => "; cannot win",
    };
    format!(
        "{}  {about}{:.2} on average, {about}{:.2} lost; {}{chance}",
        look.aligned_code(rules, split.guess),
        rated.average,
        rated.loss,
        report::split_summary(split),
    )
}

fn as_json(rules: Rules, findings: &Findings, explanation: Option<Explanation>) -> Value {
    let guess = |rated: &Rated| {
        let parts = rated.split.parts.iter().map(|(answer, codes)| {
            json!({ "black": answer.black(), "white": answer.white(), "codes": codes })
        });
        let mut guess = json!({
            "guess": plain_code(rules, rated.split.guess),
            "average": rated.average,
            "loss": rated.loss,
            "can_win": rated.split.can_win,
            "worst": rated.split.worst,
            "exact": rated.exact,
            "parts": parts.collect::<Value>(),
            "verdict": rated.verdict.name(),
            "fits": rated.split.can_win,
        });
        review::add_lesson(&mut guess, rules, rated.lesson.as_ref());
        guess
    };
    let mut value = json!({
        "remaining": findings.count,
        "remaining_exact": true,
        "candidates": findings.codes.iter().map(|&code| plain_code(rules, code)).collect::<Value>(),
        "guess": plain_code(rules, findings.advice.guess),
        "exact": findings.advice.exact,
    });
    for (key, guesses) in [("guesses", &findings.best), ("tried", &findings.tried)] {
        if !guesses.is_empty() {
            value[key] = guesses.iter().map(guess).collect();
        }
    }
    if let Some(Explanation { conclusions, steps, is_complete, .. }) = explanation {
        let step = |step: &steps::Step| {
            let facts = step.facts.iter().map(|fact| fact_as_json(rules, fact));
            json!({ "rows": step.rows, "text": step.text.text(rules), "facts": facts.collect::<Value>() })
        };
        value["conclusions"] = conclusions.into();
        value["steps"] = steps.iter().map(step).collect();
        value["steps_complete"] = is_complete.into();
    }
    value
}

fn fact_as_json(rules: Rules, fact: &Fact) -> Value {
    let symbol = |color: &mastermind_core::Color| match rules.symbols() {
        Some(_) => rules.name(*color).into(),
        None => color.digit().to_string(),
    };
    match fact {
        Fact::Count { color, least, most } => {
            json!({ "color": symbol(color), "least": least, "most": most })
        }
        Fact::Peg { peg, colors } => {
            json!({ "peg": peg, "colors": colors.iter().map(symbol).collect::<Value>() })
        }
    }
}
