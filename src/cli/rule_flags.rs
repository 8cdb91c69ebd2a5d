//! The flags that choose the rules, made from the table of rules.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use mastermind_core::{Rules, Symbols};
use mastermind_text::rule_table::{Flag, RULES, Rule, Takes, in_symbols};

use crate::failure::Usage;

#[derive(Debug)]
pub struct RuleArgs {
    /// The rules whose flags were given, each with its value, in the order of the rule table.
    given: Vec<(&'static Rule, String)>,
    pub symbols: Option<Symbols>,
    pub guesses: Option<usize>,
}

fn flags() -> impl Iterator<Item = (&'static Rule, &'static Flag)> {
    RULES.iter().filter_map(|rule| Some((rule, rule.flag.as_ref()?)))
}

fn argument(rule: &'static Rule, flag: &Flag) -> Arg {
    let argument = Arg::new(flag.name).long(flag.name).help(flag.help).global(true);
    let checked = |text: &str| {
        (rule.set)(Rules::default().edit(), Rules::default(), text).map(|_| text.to_owned())
    };
    match flag.takes {
        Takes::Nothing(_) => argument.action(ArgAction::SetTrue),
        Takes::Option(name) => {
            argument.value_name(name).value_parser(PossibleValuesParser::new((rule.options)()))
        }
        Takes::Text(name) => argument.value_name(name).value_parser(checked),
        Takes::AnyText(name) => {
            argument.value_name(name).value_parser(checked).allow_hyphen_values(true)
        }
    }
}

impl Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        command.next_help_heading("Rules").args(flags().map(|(rule, flag)| argument(rule, flag)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let text = |name| matches.get_one::<String>(name);
        let value = |flag: &Flag| match flag.takes {
            Takes::Nothing(value) => matches.get_flag(flag.name).then(|| value.to_owned()),
            Takes::Option(_) | Takes::Text(_) | Takes::AnyText(_) => text(flag.name).cloned(),
        };
        Ok(Self {
            given: flags().filter_map(|(rule, flag)| Some((rule, value(flag)?))).collect(),
            symbols: text("symbols").and_then(|list| list.parse().ok()),
            guesses: text("guesses").and_then(|number| number.parse().ok()),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules, Usage> {
        let mut edit = Rules::default().edit();
        for (rule, value) in &self.given {
            edit = (rule.set)(edit, Rules::default(), value).map_err(Usage::of)?;
        }
        edit.build().map_err(Usage::of)
    }

    /// Whether a flag settles the pegs or the colors.
    pub fn has_board_flag(&self) -> bool {
        let mut names = self.given.iter().filter_map(|(rule, _)| Some(rule.flag.as_ref()?.name));
        names.any(|name| ["rules", "board", "symbols"].contains(&name))
    }

    /// The rules, if any rule flag was given.
    pub fn given(&self) -> Result<Option<Rules>, Usage> {
        (!self.given.is_empty()).then(|| self.rules()).transpose()
    }

    /// Returns the `rules` that `holder` already has, in the symbols of the flags. Flags that disagree
    /// with those rules are refused.
    pub fn adopt(&self, rules: Rules, holder: &str) -> Result<Rules, Usage> {
        let adopted = in_symbols(rules, self.symbols);
        let has_other_flags = self.given.len() > usize::from(self.symbols.is_some());
        let own_symbols = rules.symbols().filter(|_| self.symbols.is_none());
        let others_agree = !has_other_flags || in_symbols(self.rules()?, own_symbols) == adopted;
        if !others_agree || self.symbols.is_some_and(|symbols| symbols.count() != rules.colors()) {
            return Err(Usage(format!(
                "{holder} has its own rules ({rules}); leave out the rule flags"
            )));
        }
        Ok(adopted)
    }
}
