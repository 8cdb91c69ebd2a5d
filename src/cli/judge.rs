//! `mastermind judge`

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use mastermind_core::{Dice, Rules};
use mastermind_text::words::{count, plain_code};
use serde_json::{Value, json};

use super::args::{JudgeArgs, RuleArgs};
use super::{Output, in_file};
use crate::console::progress;
use crate::workbench::{
    Bot, CostlyMove, Costs, Games, MOST_ROWS, Par, clue_text, diagnosis, first_rows_text,
    rows_text, tree_file, usual_totals, with_all_rows,
};

/// A bot plays every secret of a board that has up to this many, and a sample on a larger board.
const MOST_SECRETS: u64 = 100_000;
const SAMPLE: usize = 1000;
const SAMPLE_SEED: u64 = 1;

pub fn run(output: &mut Output<'_>, flags: &RuleArgs, arguments: &JudgeArgs) -> Result<()> {
    let (rules, games) = match (&arguments.file, arguments.program.split_first()) {
        (Some(file), _) => play_file(flags, file)?,
        (None, program) => {
            let (program, words) = program.context("name a file, or a program after --bot --")?;
            // As with a strategy, a long game is played to its end, unless a flag limits the rows.
            let rules = flags.rules()?;
            let longer = rules.edit().guesses(flags.guesses.unwrap_or(MOST_ROWS)).build()?;
            let patience = Duration::from_secs(arguments.timeout.into());
            (rules, play_bot(longer, Bot::start(rules, program, words, patience)?)?)
        }
    };
    let mut report =
        Report { rules, par: Par::of(rules)?, games, costs: Costs::default(), top: arguments.top };
    // Perfect play has no costly move, so its moves are not weighed, as an estimate might wrongly find one.
    if !(report.is_exact() && report.excess() == 0 && report.games.is_steady()) {
        report.costs = Costs::of(rules, &report.games, &progress::counter("weighing the moves"))?;
    }
    if arguments.format.json { output.json(&report.json()) } else { report.print(output) }
}

fn play_file(flags: &RuleArgs, name: &Path) -> Result<(Rules, Games)> {
    let failure = || format!("cannot judge {}", name.display());
    let read = in_file::text(name, tree_file::MOST_BYTES).and_then(|text| tree_file::read(&text));
    let (rules, mut tree) = read.with_context(failure)?;
    let rules = flags.adopt(rules, "a strategy file")?;
    let longer = with_all_rows(rules)?;
    Ok((rules, Games::play(longer, rules.codes(), &mut tree).with_context(failure)?))
}

fn play_bot(rules: Rules, mut bot: Bot) -> Result<Games> {
    let mut dice = Dice::from_seed(SAMPLE_SEED);
    let secrets: Vec<_> = match rules.code_count() {
        ..=MOST_SECRETS => rules.codes().collect(),
        _ => std::iter::repeat_with(|| rules.draw(&mut dice)).take(SAMPLE).collect(),
    };
    let counter = progress::counter("playing the secrets");
    counter.set_length(secrets.len() as u64);
    let games = Games::play(rules, counter.wrap_iter(secrets.into_iter()), &mut bot)?;
    bot.dismiss();
    Ok(games)
}

struct Report {
    rules: Rules,
    games: Games,
    par: Par,
    costs: Costs,
    /// How many of the costliest moves are listed.
    top: usize,
}

/// A JSON number rounded to two decimals. A whole number is written without a decimal point.
fn figure(value: f64) -> Value {
    let value = (value * 100.0).round() / 100.0;
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

impl Report {
    fn is_sample(&self) -> bool {
        self.games.count() < self.rules.code_count()
    }

    fn is_exact(&self) -> bool {
        self.par.is_proven && !self.is_sample()
    }

    fn best_total(&self) -> i64 {
        (self.par.average * self.games.count() as f64).round() as i64
    }

    fn excess(&self) -> i64 {
        self.games.total() as i64 - self.best_total()
    }

    fn average(&self) -> f64 {
        self.games.total() as f64 / self.games.count() as f64
    }

    fn costliest(&self) -> impl Iterator<Item = &CostlyMove> {
        self.costs.moves.iter().take(self.top)
    }

    fn json(&self) -> Value {
        let Self { rules, games, costs, .. } = self;
        let costly = |costly: &CostlyMove| {
            json!({
                "clues": Vec::from_iter(costly.rows.iter().map(|row| clue_text(*rules, *row))),
                "guess": plain_code(*rules, costly.guess),
                "best": plain_code(*rules, costly.weighed.best),
                "lost": figure(costly.lost),
                "games": costly.games,
                "exact": costly.weighed.exact,
                "why": costly.weighed.why,
            })
        };
        json!({
            "secrets": games.count(),
            "total": games.total(),
            "average": (self.average() * 1e4).round() / 1e4,
            "worst": games.lengths.len(),
            "distribution": games.lengths,
            "excess": self.excess(),
            "exact": self.is_exact(),
            "sampled": self.is_sample(),
            "steady": games.is_steady(),
            "lost": figure(costs.lost()),
            "lost_by_move": Vec::from_iter(costs.lost_by_move(games.lengths.len()).into_iter().map(figure)),
            "costliest": Vec::from_iter(self.costliest().map(costly)),
        })
    }

    fn headline(&self) -> String {
        let about = if self.is_sample() { "about " } else { "" };
        let best = if self.par.is_proven { "perfect play" } else { "the best known play" };
        let guesses = |excess: i64| match excess.unsigned_abs() {
            1 => format!("{about}1 guess"),
            guesses => format!("{about}{guesses} guesses"),
        };
        match self.excess() {
            0 if self.is_exact() && self.costs.moves.is_empty() => {
                "This is perfect play: no strategy needs fewer guesses.".into()
            }
            0 => format!("It needs as many guesses as {best}."),
            excess @ 1.. => format!("It needs {} more than {best}, in all.", guesses(excess)),
            excess if self.par.is_proven => {
                format!("By luck, it needed {} fewer than {best}, in all.", guesses(excess))
            }
            excess => format!("It needed {} fewer than {best}, in all.", guesses(excess)),
        }
    }

    fn print(&self, output: &mut Output<'_>) -> Result<()> {
        let (Self { rules, games, par, .. }, look) = (self, output.look);
        let played = games.count();
        output.prose([look.strong(self.headline())])?;
        output.prose(diagnosis(*rules, games, &self.costs, par)?)?;
        output.lines([""])?;
        output.prose([match self.is_sample() {
            true => format!("It played a sample of {played} secrets, the same in every run, as there are too many ({rules})."),
            false => format!("It played all {played} secrets ({rules})."),
        }])?;
        if !games.is_steady() {
            output.prose([
                "Its guesses vary from game to game, so its total owes something to luck.",
            ])?;
        }
        let late: u64 = games.lengths.iter().skip(rules.guesses()).sum();
        output.prose(
            (late > 0)
                .then(|| format!("It would have run out of rows in {}.", count(late, "game"))),
        )?;
        let best = match (par.is_proven, self.is_sample()) {
            (true, false) if !games.is_steady() => "perfect play",
            (true, false) => "the least possible",
            (false, false) => "best known",
            (_, true) => "best known, roughly",
        };
        output.lines([
            format!("  Total        {} ({best}: {})", games.total(), self.best_total()),
            format!("  Average      {:.4} ({best}: {:.4})", self.average(), par.average),
            format!("  Worst case   {}", games.lengths.len()),
        ])?;
        self.print_usual_methods(output)?;
        output.lines([String::new(), look.strong("Secrets by number of guesses")])?;
        output.lines(look.length_chart(&games.lengths))?;
        output.lines([String::new(), look.strong("Some of its longest games")])?;
        output.lines(
            games.longest.iter().map(|rows| format!("  {}", first_rows_text(*rules, rows))),
        )?;
        self.print_costliest(output)
    }

    /// Prints this total in its place among those of the usual methods.
    fn print_usual_methods(&self, output: &mut Output<'_>) -> Result<()> {
        let usual = usual_totals(self.rules)?;
        if usual.is_empty() {
            return Ok(());
        }
        let line = |name: &str, total: u64| format!("  {name:<12} {total}");
        let mut lines =
            Vec::from_iter(usual.iter().map(|(method, total)| line(method.name(), *total)));
        let place = usual.partition_point(|(_, total)| *total < self.games.total());
        lines.insert(place, output.look.strong(line("this one", self.games.total())));
        output.lines([String::new(), output.look.strong("Beside the usual methods")])?;
        output.lines(lines)
    }

    fn print_costliest(&self, output: &mut Output<'_>) -> Result<()> {
        let (Self { rules, costs, .. }, look) = (self, output.look);
        if self.costliest().next().is_some() {
            output.lines([String::new(), look.strong("The moves that cost most")])?;
        }
        for (rank, CostlyMove { rows, guess, games, lost, weighed }) in (1..).zip(self.costliest())
        {
            let when = match rows[..] {
                [] => "As the first guess".into(),
                _ => format!("After {}", rows_text(*rules, rows)),
            };
            output.prose([
                format!(
                    "{rank}. {when}, {} loses {}{} in {}. {} is better.",
                    rules.show(*guess),
                    if weighed.exact { "" } else { "about " },
                    figure(*lost),
                    count(*games, "game"),
                    rules.show(weighed.best),
                ),
                format!("   {}", weighed.why),
            ])?;
        }
        let scope = costs.only_busiest.map_or("In all".into(), |turns| {
            format!("In the {turns} positions that it reached most often")
        });
        let (weak, lost) = (costs.moves.len(), figure(costs.lost()));
        output.prose((weak > self.top || costs.only_busiest.is_some()).then(|| {
            let about =
                if costs.moves.iter().all(|costly| costly.weighed.exact) { "" } else { "about " };
            let rest = if costs.only_busiest.is_some() {
                " Rarer positions were not weighed."
            } else {
                ""
            };
            format!(
                "{scope}, it has {}, with a loss of {about}{lost}.{rest}",
                count(weak, "weak move")
            )
        }))
    }
}
