//! Breaking messages between words, to the width of the terminal that shows them.

use std::io::{stderr, stdout};

use terminal_size::{Height, Width, terminal_size_of};
use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

const RESET: &str = "\x1b[0m";

pub fn for_stdout(line: String) -> String {
    fit(line, terminal_size_of(stdout()))
}

pub fn for_stderr(line: String) -> String {
    fit(line, terminal_size_of(stderr()))
}

fn fit(line: String, size: Option<(Width, Height)>) -> String {
    let width = size.map(|(Width(width), _)| usize::from(width));
    let Some(width) = width.filter(|&width| display_width(&line) > width) else { return line };
    let margin = line.len() - line.trim_start_matches([' ', '-']).len();
    let (first, later) = (&line[..margin], " ".repeat(margin));
    // Game IDs and paths stay whole, so that they can be copied.
    let layout = Options::new(width)
        .initial_indent(first)
        .subsequent_indent(&later)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&line[margin..], layout)
}

/// Splits `line` into words. The spaces just inside a colored stretch are part of a peg, so no break
/// goes there.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    let ends = line.match_indices(' ').map(|(at, _)| at + 1).chain([line.len()]);
    Box::new(ends.filter_map(move |end| {
        let (word, rest) = (&line[start..end], &line[end..]);
        let goes_on =
            rest.starts_with(' ') || rest.starts_with(RESET) || display_width(word.trim()) == 0;
        (rest.is_empty() || !goes_on).then(|| {
            start = end;
            Word::from(word)
        })
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(line: &str, width: u16) -> String {
        fit(line.into(), Some((Width(width), Height(24))))
    }

    #[test]
    fn later_lines_keep_the_margin_and_long_words_stay_whole() {
        assert_eq!(
            fitted("  - 赤青 or M8RA-4JSW-XCYX it is", 11),
            "  - 赤青 or\n    M8RA-4JSW-XCYX\n    it is"
        );
    }

    #[test]
    fn colors_take_no_room_and_pegs_stay_whole() {
        let peg = format!("\x1b[44m 1 {RESET}");
        for width in 6..=8 {
            assert_eq!(fitted(&format!("ab {peg} {peg}"), width), format!("ab {peg}\n{peg}"));
        }
    }
}
