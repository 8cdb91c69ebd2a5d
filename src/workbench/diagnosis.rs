//! What is wrong with a strategy or a bot, in a sentence or two.

use anyhow::Result;
use mastermind_core::Rules;
use mastermind_solver::internal::FEW_CODES;
use mastermind_text::words::count;

use super::costs::{CostlyMove, Costs, Par};
use super::games::Games;

/// The sentences that say where the guesses are lost, and what habit is behind that.
pub fn diagnosis(rules: Rules, games: &Games, costs: &Costs, par: &Par) -> Result<Vec<String>> {
    if costs.moves.is_empty() {
        return Ok(Vec::new());
    }
    let habit = match games.plays_only_codes_that_fit() {
        // Hard rules allow nothing else.
        true if rules.hard() => None,
        true => Some(price_of_fitting(rules, par)?),
        false => missed_wins(costs),
    };
    Ok([phases(costs)].into_iter().chain(habit).collect())
}

/// What `moves` lose together, in whole guesses.
fn loss<'a>(moves: impl Iterator<Item = &'a CostlyMove> + Clone) -> String {
    let lost = moves.clone().map(|costly| costly.lost).sum::<f64>();
    let is_exact =
        moves.into_iter().all(|costly| costly.weighed.exact) && (lost - lost.round()).abs() < 0.005;
    format!("{}{}", if is_exact { "" } else { "about " }, lost.round() as u64)
}

fn phases(costs: &Costs) -> String {
    let is_opening = |costly: &&CostlyMove| costly.rows.is_empty();
    let is_ending = |costly: &&CostlyMove| costly.weighed.codes <= FEW_CODES;
    let later = costs.moves.iter().filter(|costly| !is_opening(costly));
    let opening = loss(costs.moves.iter().filter(is_opening));
    match costs.only_busiest {
        // Few games share an ending, so the common positions say nothing about the endings.
        Some(positions) => format!(
            "It loses {opening} with its opening, and {} more in the {positions} positions that most games reach. The rest is lost in rarer ones.",
            loss(later),
        ),
        None => format!(
            "It loses {opening} with its opening, {} in the middle, and {} in the ending, with at most {FEW_CODES} codes left.",
            loss(later.clone().filter(|costly| !is_ending(costly))),
            loss(later.filter(is_ending)),
        ),
    }
}

/// Playing only codes that fit is playing under hard rules, so its price is what those add to the par.
fn price_of_fitting(rules: Rules, par: &Par) -> Result<String> {
    let hard = Par::of(rules.edit().hard(true).build()?)?;
    let price = ((hard.average - par.average) * rules.code_count() as f64).round() as u64;
    let habit = "It only ever plays codes that fit the rows";
    Ok(match price {
        _ if !(hard.is_proven && par.is_proven) => {
            format!("{habit}, but one that cannot win often tells more.")
        }
        0 => format!("{habit}. On this board that need not cost anything."),
        _ => format!(
            "{habit}. That alone costs at least {}, as one that cannot win sometimes tells more.",
            count(price, "guess")
        ),
    })
}

fn missed_wins(costs: &Costs) -> Option<String> {
    let missed = costs.moves.iter().filter(|costly| {
        let fits = |guess| costly.rows.iter().all(|row| row.fits(guess));
        !fits(costly.guess) && fits(costly.weighed.best)
    });
    let times = missed.clone().count();
    (times > 0).then(|| {
        let (times, lost) = (count(times, "time"), loss(missed));
        format!("It plays a code that is ruled out {times} where the best guess could have won, which loses {lost} of those guesses.")
    })
}
