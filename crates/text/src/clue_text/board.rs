//! The rules under which the clues of a text are solved.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Keys, Preset, Rules, Symbols};

use super::line::{Line, has_any};
use super::selection::Selection;
use super::stated::Statement;
use super::{Board, Cause, ReadError};
use crate::rule_table::in_symbols;

/// The rules for the clues of `selection`. A line that states other rules is refused. `names_bulls` is
/// the result of [`is_bulls_and_cows`] for the text.
pub(super) fn rules_for(
    selection: &Selection<'_>,
    board: Board,
    names_bulls: bool,
) -> Result<Rules, ReadError> {
    let rules = match board {
        Board::Given(rules) => rules,
        Board::Usual(usual) => from_the_text(selection, usual, names_bulls),
    };
    let mut rules = in_words_of(rules, selection);
    if let Some((line, _)) =
        selection.statements.iter().find(|(_, said)| *said == Statement::Repeats(false))
    {
        rules =
            rules.edit().repeats(false).build().map_err(|_| line.refuse(Cause::RuleDoesNotFit))?;
        if let Some(guess) = selection.first_guess_with_a_repeat(rules) {
            return Err(line.refuse(Cause::GuessRepeats { line: guess.number }));
        }
    }
    match selection.statements.iter().find(|(_, statement)| !holds(statement, rules)) {
        Some((line, _)) => Err(line.refuse(Cause::RuleDoesNotFit)),
        None => Ok(rules),
    }
}

pub(super) fn has_digits(rules: Rules) -> bool {
    Vocabulary::of(rules).has_digits()
}

/// Whether the text is about Bulls and Cows, and does not just mention that game beside Mastermind.
pub(super) fn is_bulls_and_cows(lines: &[Line]) -> bool {
    let words = Vec::from_iter(lines.iter().flat_map(Line::words));
    has_any(&words, &["bull", "cow"])
        && !has_any(&words, &["black", "white", "color", "colour", "mastermind"])
}

pub(super) fn with_repeats(rules: Rules) -> Rules {
    rules.edit().repeats(true).build().unwrap_or(rules)
}

fn holds(statement: &Statement, rules: Rules) -> bool {
    match statement {
        Statement::Length(pegs) => rules.pegs() == *pegs,
        Statement::Choices(colors) => rules.colors() == *colors,
        Statement::Palette(ways) => ways.iter().any(|way| has_palette(rules, *way)),
        Statement::Repeats(are_allowed) => rules.repeats() == *are_allowed,
        Statement::Legend => true,
    }
}

/// Whether `rules` agree with a stated `palette`. For color names only the count must agree, as the
/// rows may write the colors as digits or letters.
fn has_palette(rules: Rules, palette: Symbols) -> bool {
    let is_peg = |symbol: char| {
        with_repeats(rules).parse_code(&symbol.to_string().repeat(rules.pegs())).is_ok()
    };
    rules.colors() == palette.count()
        && (!is_in_digits(palette) || palette.to_string().chars().all(is_peg))
}

fn is_in_digits(symbols: Symbols) -> bool {
    symbols.to_string().bytes().all(|byte| byte.is_ascii_digit())
}

/// `rules` with ten colors called digits, if every clue writes them as digits.
fn in_words_of(rules: Rules, selection: &Selection<'_>) -> Rules {
    if selection.is_in_digits() && !has_digits(rules) && rules.symbols().is_none() {
        in_symbols(rules, Preset::Lock.rules().symbols())
    } else {
        rules
    }
}

fn from_the_text(selection: &Selection<'_>, usual: Rules, names_bulls: bool) -> Rules {
    let open = with_repeats(usual);
    let rules =
        if selection.is_in_digits() { for_digits(selection, open, names_bulls) } else { open };
    // A ban on repeats in the usual rules carries over only to games, not puzzles, and only if the
    // guesses obey it.
    let keeps_the_ban = !usual.repeats() && !selection.is_puzzle() && rules.pegs() == usual.pegs();
    let is_bulls_and_cows = names_bulls && rules.colors() == 10;
    let may_ban = !selection.statements.iter().any(|(_, said)| *said == Statement::Repeats(true));
    let banned = rules
        .edit()
        .repeats(false)
        .build()
        .ok()
        .filter(|_| may_ban && (keeps_the_ban || is_bulls_and_cows));
    banned.filter(|banned| selection.first_guess_with_a_repeat(*banned).is_none()).unwrap_or(rules)
}

/// The rules for clues in digits: the first board that allows every guess, trying a stated board, then
/// the usual board, then a board of ten digits.
fn for_digits(selection: &Selection<'_>, usual: Rules, names_bulls: bool) -> Rules {
    let is_puzzle = selection.is_puzzle();
    let board = |symbols: Option<Symbols>, colors: usize| {
        let keys = if is_puzzle { Keys::BlackWhite } else { usual.keys() };
        usual.edit().symbols(symbols).board(selection.pegs, colors).keys(keys).build().ok()
    };
    let of_symbols = |symbols: Option<Symbols>| board(symbols, symbols?.count());
    let ten_digits = of_symbols(Preset::Lock.rules().symbols());
    let statements = || selection.statements.iter().map(|(_, statement)| statement);

    let mut boards = Vec::new();
    for statement in statements() {
        if let Statement::Palette(ways) = statement {
            boards.extend(ways.iter().map(|way| of_symbols(Some(*way))));
        }
    }
    if let Some(colors) = statements().find_map(Statement::choices) {
        boards.push(match is_puzzle && colors < 10 {
            true => of_symbols(format!("1-{colors}").parse().ok()),
            false => board(None, colors),
        });
        boards.push(of_symbols(format!("0-{}", colors.saturating_sub(1)).parse().ok()));
    }
    // Clues in sentences, and Bulls and Cows without repeats, use ten digits even if fewer occur in the text.
    let has_repeat = |rules: Rules| {
        rules
            .edit()
            .repeats(false)
            .build()
            .is_ok_and(|banned| selection.first_guess_with_a_repeat(banned).is_some())
    };
    let suits = if names_bulls {
        !is_puzzle && ten_digits.is_some_and(has_repeat)
    } else {
        has_digits(usual) || !is_puzzle
    };
    boards.push(Some(usual).filter(|_| suits));
    let holds_the_guesses = |rules: &Rules| {
        selection.clues.iter().all(|(_, reading)| rules.parse_code(&reading.code).is_ok())
    };
    boards.into_iter().flatten().find(holds_the_guesses).or(ten_digits).unwrap_or(usual)
}
