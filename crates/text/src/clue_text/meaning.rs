//! The meaning that goes with a code: a sentence, or an answer in some notation.

use mastermind_core::internal::AnswerReader;
use mastermind_core::{Feedback, FeedbackError, Preset, Rules};

use super::lettered::Lettered;
use super::line::{LONGEST_CLUE, words_of};
use super::stated::palette::is_color_name;
use super::{Cause, codes, grammar, lexicon, notation};

/// The key pegs that the text `after` a code stands for, and whether that text is a sentence.
pub(super) fn after_code(
    after: &str,
    rules: Rules,
    answers: &mut AnswerReader,
) -> Result<(Feedback, bool), Cause> {
    if after.len() > LONGEST_CLUE {
        return Err(Cause::Unclear);
    }
    let text = without_lead(after);
    // A dot can stand for an empty hole, but right after the code it ends a sentence.
    if text.is_empty() || after.trim_end_matches('.').is_empty() {
        return Err(Cause::NoMeaning);
    }
    if let Some((placed, misplaced, absent)) = three_counts(text) {
        return match placed + misplaced + absent == rules.pegs() {
            true => Ok((rules.feedback(placed, misplaced)?, false)),
            false => Err(Cause::Miscounted),
        };
    }
    // Rows copied from this program's terminal output repeat their key pegs after the counts.
    let counts = text.trim_end_matches(['●', '○', ' ']).trim_end_matches("(no pegs)");
    let notation = if counts.contains(|sign: char| sign.is_ascii_digit()) { counts } else { text };
    match answers.feedback(rules, notation.trim_end_matches([';', ',', '|', ' '])) {
        Ok(feedback) => Ok((feedback, false)),
        Err(FeedbackError::Unreadable { .. })
            if text.contains(' ') && text.contains(char::is_alphabetic) =>
        {
            Ok((grammar::read(text, rules)?, true))
        }
        Err(error) => Err(error.into()),
    }
}

/// Reads three counts such as `1 0 2`, which a table gives for the placed, the misplaced and the absent
/// digits.
fn three_counts(text: &str) -> Option<(usize, usize, usize)> {
    let cells = text.split([' ', '|', ',', ';', '/']).filter(|cell| !cell.is_empty());
    let counts: Option<Vec<u8>> = cells.map(|cell| cell.parse().ok()).collect();
    match counts?[..] {
        [placed, misplaced, absent] => Some((placed.into(), misplaced.into(), absent.into())),
        _ => None,
    }
}

/// `after` without the signs that separate a code from its meaning. A minus stays if it may be a
/// key peg.
pub(super) fn without_lead(after: &str) -> &str {
    let is_lead = |sign: char| " =:|,;>→⇒➡]`'\"*".contains(sign);
    let text = after.trim_start_matches([']', ')', '}']);
    let text = text.strip_prefix('-').filter(|rest| !rest.starts_with('-')).unwrap_or(text);
    let text = text.trim_start_matches(is_lead);
    let rest = text.trim_start_matches('-');
    let is_dash = rest.starts_with(|sign: char| sign == '>' || sign.is_alphabetic())
        || (rest.starts_with(' ') && !rest.trim_start().starts_with('-'));
    if is_dash { rest.trim_start_matches(is_lead) } else { text }
}

/// Reads `text` as the sentence of a clue, which may come after numbering or a label.
pub(super) fn after_any_label(text: &str, rules: Rules) -> Result<Feedback, Cause> {
    let label_end =
        text.find([':', ')', '.', '-', '=']).filter(|&end| !lexicon::has_verdict(&text[..end]));
    grammar::read(text, rules).or_else(|cause| match label_end {
        Some(end) => grammar::read(&text[end..], rules),
        None => Err(cause),
    })
}

/// Whether `text` is the sentence of a clue, even of one that says too little.
pub(super) fn is_sentence(text: &str) -> bool {
    if text.len() > LONGEST_CLUE || !lexicon::has_verdict(text) {
        return false;
    }
    let Ok(words) = lexicon::words(text) else { return false };
    // A sentence that names the code, such as "Only one answer is correct", may be about the puzzle as
    // a whole.
    let names_the_code = words.contains(&lexicon::Word::Present);
    let mut boards =
        (3..=6).filter_map(|pegs| Preset::Lock.rules().edit().board(pegs, 10).build().ok());
    boards.any(|board| match grammar::read(text, board) {
        Ok(_) => true,
        Err(cause) => cause.is_incomplete_clue() && !names_the_code,
    })
}

/// What is wrong with a line that has a meaning but no code that could be found.
pub(super) fn without_code(text: &str, rules: Rules) -> Option<Cause> {
    if text.len() > LONGEST_CLUE {
        return None;
    }
    let is_mistyped_code = |word: &str| {
        let digits = word.matches(|sign: char| sign.is_ascii_digit()).count();
        digits > 1
            && word.chars().all(|sign| sign.is_ascii_digit() || "OoIl".contains(sign))
            && digits < word.len()
    };
    let is_stuck_to_letters = |word: &str| {
        word.contains(char::is_alphabetic)
            && word.split(|sign: char| !sign.is_ascii_digit()).any(|digits| digits.len() > 2)
    };
    let mut words = text.split(|sign: char| !sign.is_alphanumeric());
    let has_verdict = lexicon::has_verdict(text);
    if words.any(|word| is_mistyped_code(word) || (has_verdict && is_stuck_to_letters(word))) {
        return Some(Cause::MistypedCode);
    }
    if let Some((head, tail)) = text.split_once(['=', ':']) {
        let is_lone_number = tail.trim().parse::<u32>().is_ok();
        // A blank to fill in, as in "Name: ____", would pass for empty holes.
        let is_blank = tail.trim_matches([' ', '_']).is_empty();
        if rules.parse_feedback(tail).is_ok()
            && !is_lone_number
            && !is_blank
            && !head.trim().is_empty()
        {
            return Some(rules.parse_code(head).err().map_or(Cause::NoCode, Cause::Code));
        }
    }
    if has_code_in_other_symbols(text, rules) {
        return Some(Cause::UnknownSymbols);
    }
    // After a code that is mistyped in some other way, the sentence may start after any sign or digit.
    let is_before_a_start = |sign: char| !sign.is_alphabetic() && sign != ' ';
    let starts = text.match_indices(is_before_a_start).map(|(place, sign)| place + sign.len());
    let mut sentences = std::iter::once(0).chain(starts).map(|start| &text[start..]);
    // A lone "1/3" is not an answer, because it numbers the posts of a thread.
    let is_answer = notation::is_answer(text) && !text.contains('/');
    (is_answer || sentences.any(is_sentence)).then_some(Cause::NoCode)
}

/// Whether `text` has a meaning, and before it what may be a code that `rules` cannot read.
fn has_code_in_other_symbols(text: &str, rules: Rules) -> bool {
    let text = codes::without_label(text);
    let is_code_and_answer = |(gap, _): (usize, &str)| {
        let (head, answer) = (words_of(&text[..gap]), without_lead(&text[gap..]));
        let has_names = answer.contains(char::is_alphabetic) || answer.starts_with('+');
        // Many lines of prose also end in plain counts, so the words before such counts must look like pegs.
        let has_pegs = (head.len() == rules.pegs() && !answer.contains(['/', '.', '-']))
            || head.iter().any(|word| is_color_name(word));
        answer.len() > 1 && notation::is_answer(answer) && (has_names || has_pegs)
    };
    let has_other_letters =
        rules.symbols().is_some() && Lettered::of_possible_clue(text, rules.pegs()).is_some();
    !notation::is_answer(text)
        && (Lettered::of_clue(text).is_some()
            || has_other_letters
            || text.match_indices(' ').any(is_code_and_answer))
}
