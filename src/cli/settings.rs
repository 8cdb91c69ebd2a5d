//! Turning flags and arguments into checked settings.

use std::io::IsTerminal;

use mastermind_core::internal::AnswerReader;
use mastermind_core::{Clue, Code, Notation, Preset, Rules, Symbols};
use mastermind_play::env::{Env, Settings};
use mastermind_solver::{Method, Plan};
use mastermind_text::rule_table::{self, in_symbols};

use super::args::{PlanArgs, StartArgs};
use super::suggestion;
use crate::failure::Usage;
use crate::host;

impl StartArgs {
    pub fn env(&self, symbols: Option<Symbols>) -> anyhow::Result<Env> {
        let saving = self.save || (!self.no_save && std::io::stdin().is_terminal());
        host::env(Settings { saving, symbols, ..Settings::default() }, self.seed)
    }
}

impl PlanArgs {
    pub fn plan(&self) -> Result<Option<Plan>, Usage> {
        // `--width` and `--max-depth` each imply a method.
        let implied =
            self.width.map(|_| Method::Lookahead).or(self.max_depth.map(|_| Method::Optimal));
        let Some(method) = self.method.or(implied) else { return Ok(None) };
        let mut plan = Plan::from(method);
        if let Some(width) = self.width {
            if method != Method::Lookahead {
                return Err(Usage::of("--width goes with --method lookahead"));
            }
            plan = plan.width(width);
        }
        if let Some(depth) = self.max_depth {
            if !matches!(method, Method::Lookahead | Method::Optimal) {
                return Err(Usage::of("--max-depth goes with --method optimal or lookahead"));
            }
            plan = plan.max_depth(depth.into());
        }
        Ok(Some(plan))
    }
}

/// Codes from the command line, each with the role by which an error names it.
pub fn codes(rules: Rules, typed: &[(String, &str)]) -> Result<Vec<Code>, Usage> {
    let texts: Vec<_> = typed.iter().map(|(_, text)| *text).collect();
    read_all(rules, &texts, |rules| {
        let read = |(role, text): &(String, &str)| {
            rules.parse_code(text).map_err(|error| Usage(format!("{role}: {error}")))
        };
        typed.iter().map(read).collect()
    })
}

pub fn code(rules: Rules, role: &str, text: &str) -> Result<Code, Usage> {
    Ok(codes(rules, &[(role.into(), text)])?[0])
}

pub fn clues(rules: Rules, typed: &[String]) -> Result<Vec<Clue>, Usage> {
    let guesses: Vec<_> = typed.iter().map(|text| guess_of(text)).collect();
    let texts: Vec<_> = typed.iter().map(String::as_str).collect();
    read_all(rules, &guesses, |rules| {
        let numbered = (1..).zip(AnswerReader::clues(rules, &texts));
        numbered
            .map(|(number, clue)| clue.map_err(|error| Usage(format!("clue {number}: {error}"))))
            .collect()
    })
}

/// `rules` in the vocabulary in which `codes` were typed. If ten colors were typed as digits, they are
/// called digits.
pub fn as_typed<'a>(rules: Rules, codes: impl IntoIterator<Item = &'a str>) -> Rules {
    let typed: String = codes.into_iter().collect();
    let is_digits = !typed.is_empty() && !typed.contains(char::is_alphabetic);
    if !is_digits || rules.symbols().is_some() || rules.notation() != Notation::Digits {
        return rules;
    }
    in_symbols(rules, "1234567890".parse().ok())
}

pub fn guess_of(clue: &str) -> &str {
    clue.split(['=', ':']).next().unwrap_or(clue)
}

/// Returns the result of `read`. An error gets a suggestion of flags under which `read` would succeed.
fn read_all<T>(
    rules: Rules,
    codes: &[&str],
    read: impl Fn(Rules) -> Result<T, Usage>,
) -> Result<T, Usage> {
    read(rules)
        .map_err(|cause| suggestion::with_flags(cause, rules, codes, |other| read(other).is_ok()))
}

/// The flags that choose `rules`, each after a space. Custom symbols are left out, as a shell may need
/// them quoted.
pub fn flags_for(rules: Rules) -> String {
    let is_preset = Preset::ALL.iter().any(|preset| preset.rules() == rules);
    let plain = rules.edit().symbols(None).build().ok().filter(|_| !is_preset);
    let flags = rule_table::flags(plain.unwrap_or(rules)).into_iter();
    String::from_iter(flags.map(|(name, value)| match value {
        Some(value) => format!(" --{name} {value}"),
        None => format!(" --{name}"),
    }))
}
