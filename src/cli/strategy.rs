//! `mastermind strategy`

use anyhow::{Result, bail, ensure};
use mastermind_core::{Code, Rules};
use mastermind_solver::internal::{Checkpoint, prove};
use mastermind_solver::{Error, MOST_CODES, Method, Monitor, Plan, Strategy};
use mastermind_text::words::plain_code;
use serde_json::json;

use super::args::{MaxDepth, PlanArgs, StrategyArgs, TreeFormat};
use super::checkpoint_file::CheckpointFile;
use super::out_file::OutFile;
use super::{Output, settings};
use crate::console::{Look, progress};
use crate::failure::Usage;
use crate::stderr::note;
use crate::workbench::{outline, tree_file};

pub fn run(output: &mut Output<'_>, rules: Rules, arguments: &StrategyArgs) -> Result<()> {
    let StrategyArgs { method, width, max_depth, .. } = *arguments;
    let depth = max_depth.map(|depth| match depth {
        MaxDepth::Guesses(guesses) => guesses,
        MaxDepth::Least => 1,
    });
    let plan = PlanArgs { method: Some(method), width, max_depth: depth }.plan()?;
    let plan = plan.ok_or(Usage::of("choose a --method"))?;
    let first = arguments.first.as_deref().map(|text| settings::code(rules, "--first", text));
    let first = first.transpose()?;
    let out = arguments.out.as_deref().map(OutFile::check).transpose()?;
    let file = checkpoint_file(rules, first, arguments, out.as_ref())?;
    progress::warn_of_long_proof(rules, Some(plan), rules.code_count());
    if let Some(least) = Strategy::least_total(rules)
        && rules.code_count() > progress::QUICK_PROOF_CODES
        && plan == Method::Optimal.into()
        && first.is_none()
    {
        note(format!(
            "An earlier proof found the least total, {least}. Once the best total is that, Ctrl-C gives its strategy."
        ));
    }
    let (strategy, stopped) = progress::watch_interruptible(|monitor| {
        let find = |checkpoint: Option<&Checkpoint>| {
            let builder = Builder { rules, first, checkpoint, monitor };
            match max_depth {
                Some(MaxDepth::Least) => builder.shallowest(plan),
                _ => builder.build(plan, depth.map(usize::from)),
            }
        };
        let strategy = match &file {
            Some(file) => file.keep(|checkpoint| find(Some(checkpoint)))?,
            None => find(None),
        };
        anyhow::Ok((strategy, monitor.is_cancelled()))
    })??;
    let strategy = match (strategy, first) {
        (Err(error @ (Error::NoStrategy(_) | Error::NoStrategyFound(_))), Some(first)) => {
            bail!("after the opening {}, {error}", rules.show(first))
        }
        (strategy, _) => strategy?,
    };
    if stopped && !strategy.is_proven() {
        note(if has_least_total(rules, &strategy) {
            "Stopped. This strategy is the best, but this run has not proven that again."
        } else {
            "Stopped. This is the best strategy found so far; its total is unproven."
        });
        if file.as_ref().is_some_and(CheckpointFile::is_up_to_date) {
            note("The same command goes on from the checkpoint.");
        }
    }
    // The file comes first, so that a closed stdout cannot lose it.
    if let Some(out) = &out {
        let write = match arguments.out_format {
            TreeFormat::Json => tree_file::write,
            TreeFormat::Text => outline::text,
            TreeFormat::Dot => outline::dot,
        };
        out.write(output.out, |file| write(file, rules, strategy.root()))?;
    }
    let stderr = &mut Output { out: &mut std::io::stderr(), look: Look::PLAIN };
    let takes_stdout = out.is_some_and(|out| out.is_dash());
    if takes_stdout {
        report(stderr, rules, arguments, &strategy)
    } else {
        report(output, rules, arguments, &strategy)
    }?;
    // Freeing a tree of many thousand nodes one by one only delays the exit.
    std::mem::forget(strategy);
    Ok(())
}

fn has_least_total(rules: Rules, strategy: &Strategy) -> bool {
    Strategy::least_total(rules) == Some(strategy.total())
}

fn checkpoint_file<'a>(
    rules: Rules,
    first: Option<Code>,
    arguments: &'a StrategyArgs,
    out: Option<&OutFile<'_>>,
) -> Result<Option<CheckpointFile<'a>>> {
    let Some(name) = &arguments.checkpoint else { return Ok(None) };
    ensure!(arguments.method == Method::Optimal, Usage::of("--checkpoint needs --method optimal"));
    ensure!(rules.code_count() <= MOST_CODES, Error::TooLarge(rules.code_count()));
    // The rows and the symbols play no part in a proof.
    let flags = [
        Some(format!("--board {}x{}", rules.pegs(), rules.colors())),
        (!rules.repeats()).then(|| "--no-repeats".into()),
        rules.hard().then(|| "--hard".into()),
        first.map(|first| format!("--first {first}")),
        arguments.max_depth.map(|depth| match depth {
            MaxDepth::Guesses(guesses) => format!("--max-depth {guesses}"),
            MaxDepth::Least => "--max-depth least".into(),
        }),
    ];
    let file = CheckpointFile::open(name, Vec::from_iter(flags.into_iter().flatten()).join(" "))?;
    let is_shared = out.is_some_and(|out| file.is_also(out));
    ensure!(!is_shared, Usage::of("--out and --checkpoint name the same file"));
    Ok(Some(file))
}

struct Builder<'a> {
    rules: Rules,
    first: Option<Code>,
    checkpoint: Option<&'a Checkpoint>,
    monitor: &'a Monitor,
}

impl Builder<'_> {
    fn build(&self, plan: Plan, depth: Option<usize>) -> Result<Strategy, Error> {
        let Self { rules, first, monitor, .. } = *self;
        let plan = depth.map_or(plan, |depth| plan.max_depth(depth));
        match (self.checkpoint.filter(|_| plan.method() == Method::Optimal), first) {
            (Some(checkpoint), _) => prove(rules, first, depth, checkpoint, monitor),
            (None, Some(first)) => Strategy::build_from(rules, first, plan, monitor),
            (None, None) => Strategy::build(rules, plan, monitor),
        }
    }

    /// Builds the strategy with the least depth. The loop ends because every guess rules out a secret,
    /// so some depth is enough.
    fn shallowest(&self, plan: Plan) -> Result<Strategy, Error> {
        // A quick strategy is built first, as depths that are too small leave nothing to show after a Ctrl-C.
        let quick = self.build(Method::Minimax.into(), None)?;
        let mut depth = 1;
        loop {
            match self.build(plan, Some(depth)) {
                Err(Error::NoStrategy(_) | Error::NoStrategyFound(_)) => depth += 1,
                Err(Error::Cancelled) => return Ok(quick),
                result => return result,
            }
        }
    }
}

fn report(
    output: &mut Output<'_>,
    rules: Rules,
    arguments: &StrategyArgs,
    strategy: &Strategy,
) -> Result<()> {
    let (secrets, total, worst) =
        (rules.code_count(), strategy.total(), strategy.distribution().len());
    let (average, first) = (total as f64 / secrets as f64, strategy.root().guess());
    if arguments.format.json {
        return output.json(&json!({
            "secrets": secrets,
            "total": total,
            "average": (average * 1e4).round() / 1e4,
            "worst": worst,
            "first": plain_code(rules, first),
            "distribution": strategy.distribution(),
            "proven": strategy.is_proven(),
        }));
    }
    let look = output.look;
    let is_least = matches!(arguments.max_depth, Some(MaxDepth::Least));
    let proof = match (strategy.is_proven(), arguments.first.is_some()) {
        (false, _) if has_least_total(rules, strategy) => "the least possible, by an earlier proof",
        (false, _) => "unproven: there may be a lower one",
        (true, false) => "proven optimal",
        (true, true) => "proven optimal for this opening",
    };
    let least = match (is_least, strategy.is_proven()) {
        (false, _) => "",
        (true, true) if arguments.first.is_some() => " (the least for this opening)",
        (true, true) => " (the least possible; the total is the best within it)",
        (true, false) => " (the least that was found)",
    };
    output.lines([
        look.strong(format_args!(
            "Strategy {} against all {secrets} secrets of {}x{}",
            arguments.method.name(),
            rules.pegs(),
            rules.colors()
        )),
        format!("  First guess  {}", look.code(rules, first)),
        format!("  Total        {total} ({proof})"),
        format!("  Average      {average:.4}"),
        format!("  Worst case   {worst}{least}"),
        String::new(),
        look.strong("Secrets by number of guesses"),
    ])?;
    output.lines(look.length_chart(strategy.distribution()))
}
