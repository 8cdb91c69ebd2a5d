//! Finding the board for a text whose codes are letters, color names or emoji.

use std::collections::BTreeSet;

use mastermind_core::{Rules, Symbols};

use super::board::with_repeats;
use super::lettered::Lettered;
use super::line::Line;
use super::stated::palette::is_color_name;
use super::stated::{self, Statement};
use super::{Cause, ReadError, codes};

/// Returns the `usual` rules, unless most codes in `lines` are lettered and need another board.
pub(super) fn board_for(lines: &[Line], usual: Rules) -> Result<Rules, ReadError> {
    let Some(pegs) = length_of_lettered_codes(lines, usual) else { return Ok(usual) };
    let (mut rows, mut statements) = (Vec::new(), Vec::new());
    for line in lines {
        match Lettered::of_possible_clue(&line.text, pegs) {
            Some(code) => rows.push((line, code.pegs)),
            // A rule that cannot be applied is refused later, with the other lines.
            None => statements.extend(stated::statements(&line.text, pegs).unwrap_or_default()),
        }
    }
    let seen = BTreeSet::from_iter(rows.iter().flat_map(|(_, code)| code).cloned());
    let stated_count = statements.iter().find_map(Statement::choices);
    let board = |symbols: Option<Symbols>, colors: usize| {
        with_repeats(usual).edit().symbols(symbols).board(pegs, colors).build().ok()
    };

    let mut boards = Vec::new();
    for statement in &statements {
        if let Statement::Palette(ways) = statement {
            boards.extend(ways.iter().map(|way| board(Some(*way), way.count())));
        }
    }
    let classic_colors = Rules::default().colors();
    boards.push(board(usual.symbols(), stated_count.unwrap_or(usual.colors())));
    boards.push(board(None, stated_count.unwrap_or(classic_colors)));
    // The secret may hold a color that no guess has, so the symbols seen make a board only if there are
    // enough.
    let is_whole = |own: &Symbols| {
        stated_count.map_or(own.count() >= classic_colors, |count| own.count() == count)
    };
    let own = own_symbols(&seen, stated_count).filter(is_whole);
    boards.extend(own.map(|own| board(Some(own), own.count())));

    match boards.into_iter().flatten().find(|rules| tells_apart(*rules, &seen)) {
        Some(rules) => Ok(rules.edit().repeats(usual.repeats()).build().unwrap_or(rules)),
        None => {
            let is_unknown =
                |code: &[String]| with_repeats(usual).parse_code(&code.join(" ")).is_err();
            let unknown = rows.iter().find(|(_, code)| is_unknown(code)).or(rows.first());
            unknown.map_or(Ok(usual), |(line, _)| Err(line.refuse(Cause::UnknownSymbols)))
        }
    }
}

/// The most common length of the lettered codes, if they outnumber the lines with a code in digits.
fn length_of_lettered_codes(lines: &[Line], usual: Rules) -> Option<usize> {
    let (mut lengths, mut in_digits) = (Vec::new(), 0);
    for line in lines {
        match Lettered::of_clue(&line.text) {
            Some(code) => lengths.push(code.pegs.len()),
            None => in_digits += usize::from(codes::starts_with_a_code(&line.text)),
        }
    }
    let votes = |pegs: &usize| {
        (lengths.iter().filter(|length| *length == pegs).count(), *pegs == usual.pegs())
    };
    BTreeSet::from_iter(lengths.iter().copied())
        .into_iter()
        .max_by_key(votes)
        .filter(|_| lengths.len() > in_digits)
}

/// Whether each of the `seen` symbols is a color of `rules`, and no two names mean the same color. The
/// classic board takes pink for purple, and a text may have both.
fn tells_apart(rules: Rules, seen: &BTreeSet<String>) -> bool {
    let color = |symbol: &String| {
        let code = rules.parse_code(&vec![symbol.as_str(); rules.pegs()].join(" ")).ok()?;
        Some(code.pegs()[0])
    };
    let names = Vec::from_iter(seen.iter().filter(|symbol| is_color_name(symbol)));
    let named = BTreeSet::from_iter(names.iter().map(|name| color(name)));
    seen.iter().all(|symbol| color(symbol).is_some()) && named.len() == names.len()
}

/// The `seen` symbols as a list. If they are all letters from A to J, the letters missing before or
/// between them are filled in.
fn own_symbols(seen: &BTreeSet<String>, stated_count: Option<usize>) -> Option<Symbols> {
    const ALPHABET: &str = "ABCDEFGHIJ";
    let place = |symbol: &String| ALPHABET.find(symbol.as_str());
    let list = match seen.iter().map(place).collect::<Option<Vec<_>>>() {
        Some(places) => ALPHABET.get(..stated_count.unwrap_or(places.last()? + 1))?.into(),
        None => Vec::from_iter(seen.iter().cloned()).join(","),
    };
    list.parse().ok()
}
