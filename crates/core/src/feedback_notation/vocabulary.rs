//! What people call the two key pegs.

use crate::Keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Right,
    Wrong,
}

/// When a vocabulary is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    Always,
    /// The letters are understood only with counts, because an `h` alone more likely asks for help.
    LettersWithCounts,
    /// The letters are understood only under these keys, because a C may also mean "correct".
    LettersUnder(Keys),
    /// The vocabulary is understood only under these keys, because its colors must be those of the key pegs.
    Under(Keys),
}

/// One way of naming the key pegs. Each pair has the right-place peg first, and then the wrong-place peg.
#[derive(Debug)]
pub(super) struct Vocabulary {
    words: [&'static [&'static str]; 2],
    letters: Option<[char; 2]>,
    scope: Scope,
}

const BLACK: &[&str] = &["black", "blacks", "⚫", "⬛"];
const WHITE: &[&str] = &["white", "whites", "⚪", "⬜"];
const RED: &[&str] = &["red", "reds", "🔴", "🟥"];

#[rustfmt::skip]
static VOCABULARIES: [Vocabulary; 9] = [
    named([BLACK, WHITE], Some(['b', 'w']), Scope::Under(Keys::BlackWhite)),
    named([RED, WHITE], Some(['r', 'w']), Scope::Under(Keys::RedWhite)),
    named([BLACK, RED], Some(['b', 'r']), Scope::Under(Keys::BlackRed)),
    named([&["bull", "bulls"], &["cow", "cows"]], Some(['b', 'c']), Scope::LettersUnder(Keys::BullsCows)),
    named([&[], &[]], Some(['a', 'b']), Scope::Always),
    named([&["strike", "strikes"], &["ball", "balls"]], Some(['s', 'b']), Scope::LettersWithCounts),
    named([&["hit", "hits"], &["blow", "blows"]], Some(['h', 'b']), Scope::LettersWithCounts),
    named([&["eat", "eats"], &["bite", "bites"]], Some(['e', 'b']), Scope::LettersWithCounts),
    named([&["exact", "●", "+"], &["misplaced", "○", "-"]], None, Scope::Always),
];

const fn named(
    words: [&'static [&'static str]; 2],
    letters: Option<[char; 2]>,
    scope: Scope,
) -> Vocabulary {
    Vocabulary { words, letters, scope }
}

/// One name of a key peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label<'a> {
    Word(&'a str),
    Letter(char),
}

/// The one letter that can mean either key peg: the right place as black or bull, and the wrong place
/// as ball, blow or bite, or in 1A2B.
pub(super) const B: Label<'static> = Label::Letter('b');

impl Label<'_> {
    pub fn is_known(self) -> bool {
        VOCABULARIES.iter().any(|vocabulary| vocabulary.side_of(self).is_some())
    }
}

impl Vocabulary {
    /// The vocabulary in which `label` is read under `keys`.
    pub fn of(label: Label<'_>, keys: Keys, has_counts: bool) -> Option<&'static Self> {
        let is_word = matches!(label, Label::Word(_));
        let applies = |vocabulary: &&Self| match vocabulary.scope {
            Scope::Always => label != B,
            Scope::LettersWithCounts => is_word || (has_counts && label != B),
            Scope::LettersUnder(own) => is_word || own == keys,
            Scope::Under(own) => own == keys,
        };
        VOCABULARIES.iter().filter(applies).find(|vocabulary| vocabulary.side_of(label).is_some())
    }

    pub fn side_of(&self, label: Label<'_>) -> Option<Side> {
        let names = |side: &Side| match label {
            Label::Word(word) => self.words[*side as usize].contains(&word),
            Label::Letter(letter) => self.letters.is_some_and(|own| own[*side as usize] == letter),
        };
        [Side::Right, Side::Wrong].into_iter().find(names)
    }
}
