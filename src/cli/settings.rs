//! From flags to checked settings.

use std::io::IsTerminal;

use mastermind_core::{Code, Preset, Rules};
use mastermind_play::{Env, Settings, words};
use mastermind_solver::{Method, Plan};

use super::args::{PlanArgs, RuleArgs, StartArgs};
use crate::failure::Usage;
use crate::host;

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules, Usage> {
        let preset = self.preset.unwrap_or(Preset::Classic).rules();
        let (pegs, colors) = self.board.unwrap_or((preset.pegs(), preset.colors()));
        let rules = preset
            .edit()
            .board(pegs, colors)
            .guesses(self.guesses.unwrap_or(preset.guesses()))
            .repeats(preset.repeats() && !self.no_repeats)
            .hard(self.hard)
            .keys(self.keys.unwrap_or(preset.keys()));
        rules.build().map_err(Usage::of)
    }

    /// The rules, if any rule flag was given.
    pub fn given(&self) -> Result<Option<Rules>, Usage> {
        (*self != Self::default()).then(|| self.rules()).transpose()
    }

    /// Refuses rule flags that disagree with the rules that `holder` already has.
    pub fn check_agree(&self, rules: Rules, holder: &str) -> Result<(), Usage> {
        match self.given()? {
            Some(given) if given != rules => Err(Usage(format!(
                "{holder} has its own rules ({rules}); leave out the rule flags"
            ))),
            _ => Ok(()),
        }
    }
}

impl StartArgs {
    pub fn env(&self) -> anyhow::Result<Env> {
        let saving = self.save || (!self.no_save && std::io::stdin().is_terminal());
        host::env(Settings { saving, ..Settings::default() }, self.seed)
    }
}

impl PlanArgs {
    pub fn plan(&self) -> Result<Option<Plan>, Usage> {
        // `--width` and `--max-depth` each make plain which method is meant.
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

/// A code from the command line. `role` says which argument it is.
pub fn code(rules: Rules, role: &str, text: &str) -> Result<Code, Usage> {
    rules.parse_code(text).map_err(|error| Usage(format!("{role}: {error}")))
}

/// The flags, each after a space, that choose `rules`; the names of pegs and colors aside.
pub fn flags_for(rules: Rules) -> String {
    let classic = Rules::default();
    if let Some(preset) = words::preset_name(rules).filter(|_| rules != classic) {
        return format!(" --rules {preset}");
    }
    let board = (rules.pegs(), rules.colors());
    let flags = [
        (board != (classic.pegs(), classic.colors()), format!(" --board {}x{}", board.0, board.1)),
        (rules.guesses() != classic.guesses(), format!(" --guesses {}", rules.guesses())),
        (!rules.repeats(), " --no-repeats".into()),
        (rules.hard(), " --hard".into()),
    ];
    flags.into_iter().filter(|(differs, _)| *differs).map(|(_, flag)| flag).collect()
}
