//! `mastermind solve`

mod as_json;
mod clues;

use anyhow::{Result, ensure};
use clues::Clues;
use mastermind_coach::analysis::{Advice, AnalysisRequest, Findings, Rated};
use mastermind_coach::mending::{self, Conflict, Mistake};
use mastermind_coach::steps::{self, Explanation};
use mastermind_coach::{hint, report, solutions};
use mastermind_core::internal::describe;
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{MOST_CODES, Position};
use mastermind_text::clue_text::Pasted;
use mastermind_text::words;

use super::args::{RuleArgs, SolveArgs};
use super::{Output, settings};
use crate::console::{Look, code_width, progress};
use crate::failure::{Reported, Usage};

const LISTED: usize = 20;

pub fn run(output: &mut Output<'_>, flags: &RuleArgs, arguments: &SolveArgs) -> Result<()> {
    let clues = Clues::read(flags, &arguments.clues)?;
    let (rules, rows, is_json) = (clues.rules, clues.rows.clone(), arguments.format.json);
    // Other codes are read under the flags' rules, as symbols inferred from the clues would refuse
    // color names.
    let typed = if clues.pasted.is_some() { rules } else { flags.rules()? };
    let (tried, plan) = (tried(typed, &rows, &arguments.tried)?, arguments.plan.plan()?);
    let secret = arguments.secret.as_ref().map(|text| settings::code(typed, "the secret", text));
    let mistakes = secret.transpose()?.map(|secret| mending::mistakes(rules, &rows, secret));
    if !is_json {
        tell_reading(output, &clues, mistakes.as_deref())?;
    }
    let position = Position::new(rules, &rows)?;
    let count = position.count();
    let solutions = clues.are_a_puzzle().then(|| solutions::tell(rules, &rows, &position));
    let solutions = solutions.transpose()?.unwrap_or_default();
    let solutions = Vec::from_iter(solutions.iter().map(|told| told.text(rules)));
    let with_reading =
        |value| as_json::with_reading(value, &clues, mistakes.as_deref(), &solutions);
    if count == 0 {
        let conflict = progress::watch(|monitor| Conflict::of(rules, &rows, &position, monitor))?;
        if is_json {
            output.json(&with_reading(as_json::conflict(&conflict)))?;
        } else {
            output.prose([conflict.summary()])?;
            output.prose(conflict.advice(rules).into_iter().filter(|_| mistakes.is_none()))?;
            output.prose(&solutions)?;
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
        // A chosen method ignores the number of rows left, so its guess is the best only on average.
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
    // A pasted puzzle is explained even without --explain, because its reasons are what the user wants.
    let is_puzzle = clues.are_a_puzzle() && !is_json;
    let explanation = (arguments.explain || is_puzzle).then(explain).transpose()?;
    if is_json {
        return output.json(&with_reading(as_json::findings(rules, &findings, explanation)));
    }
    if is_puzzle {
        let look = output.look;
        output.lines([""])?;
        output.prose(solutions.iter().enumerate().map(|(place, told)| match place {
            0 => look.strong(told),
            _ => told.clone(),
        }))?;
        output.lines([""])?;
    }
    if let Some(explanation) = explanation {
        tell_explanation(output, rules, explanation)?;
    }
    tell_codes(output, rules, &findings)?;
    if !is_puzzle || plan.is_some() {
        tell_next_guess(output, rules, &rows, &findings.advice)?;
    }
    tell_ratings(output, rules, &findings)
}

/// Prints how each row was read, and any mistakes that the secret shows in the rows.
fn tell_reading(
    output: &mut Output<'_>,
    clues: &Clues,
    mistakes: Option<&[Mistake]>,
) -> Result<()> {
    let (rules, look) = (clues.rules, output.look);
    let understood = |(number, row): (usize, &Clue)| {
        let (code, keys) = (look.code(rules, row.guess()), row.feedback());
        let meaning = match clues.are_a_puzzle() {
            true => {
                format!("{} in the right place, {} in a wrong place", keys.black(), keys.white())
            }
            false => words::feedback_meaning(rules, keys),
        };
        format!("Row {number}: {code} has {meaning}.")
    };
    output.prose(clues.pasted.iter().map(Pasted::summary))?;
    output.prose((1..).zip(&clues.rows).map(understood))?;
    output.prose(mistakes.filter(|all| all.is_empty()).map(|_| mending::NO_MISTAKE))?;
    output.prose(mistakes.into_iter().flatten().map(|mistake| mistake.text.text(rules)))?;
    Ok(output.out.flush()?)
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

fn tell_explanation(output: &mut Output<'_>, rules: Rules, explanation: Explanation) -> Result<()> {
    let (look, Explanation { conclusions, steps, unexplained, is_complete }) =
        (output.look, explanation);
    let is_empty = steps.is_empty() && unexplained.is_empty() && is_complete;
    let sentence = |start: &str, clauses: Vec<String>| {
        (!clauses.is_empty()).then(|| format!("  {start}: {}.", clauses.join("; ")))
    };
    output.lines([look.strong("What the rows prove")])?;
    output.prose(sentence("In short", conclusions))?;
    output.prose(steps.iter().map(|step| format!("  - {}", step.text.text(rules))))?;
    output.prose(sentence("By a longer way", unexplained))?;
    output.prose(is_empty.then_some("Nothing yet about any one peg or color."))?;
    output.prose((!is_complete).then_some(hint::CUT_SHORT))
}

fn tell_codes(output: &mut Output<'_>, rules: Rules, findings: &Findings) -> Result<()> {
    let (look, Findings { count, codes, .. }) = (output.look, findings);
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
    output.lines(codes.chunks(per_line).map(line))
}

fn tell_next_guess(
    output: &mut Output<'_>,
    rules: Rules,
    rows: &[Clue],
    advice: &Advice,
) -> Result<()> {
    if rows.len() >= rules.guesses() && !rows.iter().any(|row| row.is_win()) {
        output.prose([format!("{} --guesses sets more.", words::out_of_rows(rules))])?;
    }
    let guess = output.look.code(rules, advice.guess);
    output.lines([format!("Next guess: {guess} ({})", advice.basis)])?;
    output.prose([format!("  {}", advice.why)])
}

fn tell_ratings(output: &mut Output<'_>, rules: Rules, findings: &Findings) -> Result<()> {
    let (look, Findings { best, tried, .. }) = (output.look, findings);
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
        output
            .prose(rated.lesson.iter().map(|lesson| format!("  {}", lesson.proof.text(rules))))?;
        output.prose([
            format!("  {}", summary(look, rules, rated)),
            format!("  {}:", report::SPLIT_TITLE),
        ])?;
        let (parts, most) = (&rated.split.parts, rated.split.worst.max(1));
        output.lines(parts.iter().map(|&(answer, codes)| {
            let (answer, digits) = (describe(rules, answer), most.to_string().len());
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
