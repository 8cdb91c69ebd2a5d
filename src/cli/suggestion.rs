//! Suggesting flags under which codes that were refused could all be read.

use mastermind_core::{Rules, normalize};
use mastermind_text::face::Paint;

use crate::failure::Usage;

/// Extends the error `cause` with flags that choose rules for which `fits` holds, if there are any.
/// `codes` are the codes as they were typed.
pub fn with_flags(
    cause: Usage,
    rules: Rules,
    codes: &[&str],
    fits: impl Fn(Rules) -> bool,
) -> Usage {
    let fitting = |edit: mastermind_core::RulesBuilder, colors| {
        (2..=10).filter_map(|pegs| edit.board(pegs, colors).build().ok()).find(|rules| fits(*rules))
    };
    let board = |other: Rules| format!("--board {}x{}", other.pegs(), other.colors());
    let mut flags = Vec::new();
    if let Some(smallest) = (rules.colors()..=10).find_map(|colors| fitting(rules.edit(), colors)) {
        flags.push(board(smallest));
        if (rules.colors() + 1..10).contains(&smallest.colors()) {
            flags.extend(
                fitting(rules.edit(), 10).map(|all| format!("{} for all ten digits", board(all))),
            );
        }
    }
    if let Some((list, is_whole)) = symbols(rules, codes) {
        let symbols = list.parse().ok();
        let other = symbols
            .and_then(|symbols| fitting(rules.edit().symbols(Some(symbols)), symbols.count()));
        flags.extend(other.map(|other| {
            let pegs =
                if other.pegs() == rules.pegs() { String::new() } else { board(other) + " " };
            let rest = if is_whole { "" } else { " with any other colors of your board" };
            format!("{pegs}--symbols {list}{rest}")
        }));
    }
    if flags.is_empty() {
        return cause;
    }
    Usage(format!("{cause} If you mean another board, add {}.", flags.join(", or ")))
}

/// The list of symbols that `codes` seem to be written in, and whether that list is likely to be complete.
fn symbols(rules: Rules, codes: &[&str]) -> Option<(String, bool)> {
    let text = normalize(&codes.join(" ")).to_lowercase();
    let is_between = |mark: char| " ,;-[](){}'\"".contains(mark);
    let words: Vec<_> = text.split(is_between).filter(|word| !word.is_empty()).collect();
    let is_refused = |code: &&str| rules.parse_code(code).is_err();
    if rules.symbols().is_some() || !codes.iter().any(is_refused) {
        return None;
    }
    let distinct = |mut pieces: Vec<String>| {
        let mut seen = std::collections::HashSet::new();
        pieces.retain(|piece| seen.insert(piece.clone()));
        pieces.iter().all(|piece| piece.parse::<Paint>().is_ok()).then_some(pieces)
    };
    if words.iter().all(|word| word.len() > 2)
        && let Some(names) = distinct(words.iter().map(|word| word.to_string()).collect())
    {
        return Some((names.join(","), false));
    }
    let letters = words.concat().to_uppercase();
    for run in ["0123456789", "ABCDEFGHIJ"]
        .into_iter()
        .filter(|run| letters.contains(&run[..1]) || run.starts_with('A'))
    {
        let places: Option<Vec<_>> = letters.chars().map(|letter| run.find(letter)).collect();
        let needed = places.and_then(|places| places.into_iter().max()).map(|last| last + 1);
        // Digits beyond the number of colors mean the ten-digit board, for which `--board` is suggested
        // instead.
        if let Some(needed) =
            needed.filter(|&needed| needed <= rules.colors() || run.starts_with('A'))
        {
            return Some((run[..needed.max(rules.colors())].into(), true));
        }
    }
    Some((distinct(letters.chars().map(String::from).collect())?.concat(), false))
}
