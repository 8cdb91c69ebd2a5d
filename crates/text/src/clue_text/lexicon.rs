//! The words that a clue can be made of. A clue with any other word is refused.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mastermind_core::internal::quote;

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Number(usize),
    All,
    /// A word such as `another`, `the others` or `the rest`.
    Other,
    Right,
    Wrong,
    /// `Well` and `Badly` judge a place, so they mean something only beside `Place` or `Order`.
    Well,
    Badly,
    Place,
    /// "Order" is kept apart from "place", because a wrong order can leave some digit where it belongs.
    Order,
    Misplaced,
    /// A word such as `belongs` or `in the code`.
    Present,
    Absent,
    Not,
    In,
    /// The amount beside this word is a part of an earlier one: `one of them`, `but only one`.
    Part,
    Of,
    /// "And" or a word like it. A sentence that ends with this word was cut short.
    And,
    Pause,
}

use Word::*;

/// Each meaning, with a comma-separated list of the words and phrases that have it.
const LEXICON: &[(&[Word], &str)] = &[
    (&[Number(0)], "no,none,nothing,neither,zero,not one,not a single,not any,not even one,no one"),
    (&[Number(1)], "one,single"),
    (&[Number(2)], "two,tow"),
    (&[Number(3)], "three"),
    (&[Number(4)], "four"),
    (&[Number(5)], "five"),
    (&[Number(6)], "six"),
    (&[Number(7)], "seven"),
    (&[Number(8)], "eight"),
    (&[Number(9)], "nine"),
    (&[Number(10)], "ten"),
    (&[All, Number(2)], "both"),
    (&[All], "all,each,every,everything"),
    (&[Other, Number(1)], "another,another one,one more"),
    (&[Other], "other,others,rest,remaining"),
    (&[Right], "right,correct,good,true,valid,proper,exact,ok"),
    (&[Wrong], "wrong,incorrect,bad,false,invalid,improper"),
    (&[Well], "well,correctly,rightly,properly,perfectly,same"),
    (&[Badly], "wrongly,incorrectly,badly,improperly,ill,poorly,different,in correctly"),
    (&[Place], "place,places,placed,placement,position,positions,positioned,spot,spots"),
    (&[Place], "location,locations,located,slot,slots"),
    (&[Order], "order,sequence"),
    (&[Wrong, Order], "out of order"),
    (&[All, Wrong], "completely wrong,totally wrong"),
    (&[All, Not], "these are not,these digits are not,these numbers are not"),
    (&[In, Place], "where it belongs,where they belong,where it should be,where they should be"),
    (&[In, Right, Place], "in the right one,in the correct one"),
    (
        &[Misplaced],
        "misplaced,mis placed,miss placed,missplaced,mispositioned,displaced,elsewhere,somewhere else",
    ),
    (
        &[Misplaced],
        "belongs elsewhere,belong elsewhere,belongs somewhere else,belong somewhere else",
    ),
    (&[Misplaced], "out of place,out of position,another place,another position,another spot"),
    (&[Misplaced], "other place,other places,other position,other positions,other spots"),
    (&[Misplaced], "in the wrong one,in a wrong one"),
    (&[Present], "belong,belongs,appear,appears,occur,occurs,exist,exists,present,included,used"),
    (
        &[Present],
        "match,matches,code,combination,password,passcode,pin,secret,solution,answer,lock,key",
    ),
    (&[Absent], "absent"),
    (&[Not], "not,isnt,arent,doesnt,dont"),
    (&[In], "in,at,on"),
    (&[Part], "only,just,of them,of which"),
    (&[Of], "of,out of"),
    (&[And, Part], "but,yet,though,although,however"),
    (&[And], "and,with,while,plus,&,+"),
    (&[], "digit,digits,number,numbers,figure,figures,numeral,numerals,value,values,nos"),
    (&[], "color,colors,colour,colours,peg,pegs,letter,letters,symbol,symbols"),
    (&[], "is,are,be,being,was,were,has,have,contains,does,do,sits,sit,stands,stand,got,should be"),
    (&[], "a,an,the,this,these,those,that,it,its,they,theyre,them,their,there,theres,here,you"),
    (&[], "exactly,also,too,as well,at all,completely,totally,own,to,from,part of,final"),
    (&[], "result,feedback,hint,clue,means"),
];

/// The number of words in the longest phrase of the lexicon.
const LONGEST_PHRASE: usize = 4;

/// The words of `text`, and each sign between them.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut is_in_word = false;
    // "In-correct" and "no." are rewritten first, because split at their signs they would say the opposite.
    let text = text.to_lowercase().replace("in-correct", "incorrect").replace(" no. ", " number ");
    for symbol in text.chars().filter(|symbol| !"'’`*_".contains(*symbol)) {
        match pieces.last_mut() {
            Some(word) if is_in_word && symbol.is_alphanumeric() => word.push(symbol),
            _ if symbol == ' ' => {}
            // A hyphen within a word splits the word, but does not count as a pause.
            _ if symbol == '-' && is_in_word => {}
            _ => pieces.push(symbol.into()),
        }
        is_in_word = symbol.is_alphanumeric();
    }
    pieces
}

fn look_up(phrase: &str) -> Option<&'static [Word]> {
    static PHRASES: LazyLock<BTreeMap<&str, &[Word]>> = LazyLock::new(|| {
        let each = |&(words, phrases): &(&'static [Word], &'static str)| {
            phrases.split(',').map(move |phrase| (phrase, words))
        };
        LEXICON.iter().flat_map(each).collect()
    });
    PHRASES.get(phrase).copied()
}

pub(super) fn words(text: &str) -> Result<Vec<Word>, Cause> {
    let pieces = pieces(text);
    let mut words = Vec::new();
    let mut rest = &pieces[..];
    while let [first, ..] = rest {
        if names_a_digit(&pieces[..pieces.len() - rest.len()], rest) {
            return Err(Cause::NamedDigit(first.clone()));
        }
        let longest = (1..=LONGEST_PHRASE.min(rest.len()))
            .rev()
            .find_map(|length| Some((length, look_up(&rest[..length].join(" "))?)));
        match (longest, first.parse::<u8>()) {
            // The "a" in "A digit is right" means one. In "A single digit", "single" already gives the count.
            _ if first == "a"
                && words.is_empty()
                && rest.get(1).is_none_or(|next| next != "single") =>
            {
                words.push(Number(1))
            }
            (Some((_, known)), _) => words.extend(known),
            (None, Ok(number)) => words.push(Number(number.into())),
            _ if first.contains(|sign: char| sign.is_alphanumeric() || "≥≤~%/".contains(sign)) =>
            {
                return Err(Cause::UnknownWord(quote(first)));
            }
            _ => words.push(Pause),
        }
        rest = &rest[longest.map_or(1, |(length, _)| length)..];
    }
    Ok(words)
}

/// Whether the numeral that `rest` begins with names a digit rather than counting digits, as in "the 2
/// is right" and "digit 2 is right".
fn names_a_digit(before: &[String], rest: &[String]) -> bool {
    let is = |piece: Option<&String>, words: &[&str]| {
        piece.is_some_and(|piece| words.contains(&&**piece))
    };
    let Ok(numeral) = rest[0].parse::<u8>() else { return false };
    let has_noun = is(rest.get(1), &["digit", "digits", "number", "numbers"]);
    (is(before.last(), &["the", "digit", "number"]) && !has_noun)
        || (numeral != 1 && is(rest.get(1), &["is"]))
}

/// Whether `text` begins by counting, as one more statement of a clue would.
pub(super) fn begins_with_amount(text: &str) -> bool {
    let pieces = pieces(text);
    let first = pieces.iter().find(|piece| !["the", "and"].contains(&piece.as_str()));
    first.is_some_and(|first| {
        first == "a" || matches!(look_up(first), Some([Number(1..) | Other, ..]))
    })
}

/// Whether `text` has a word that judges a digit or its place.
pub(super) fn has_verdict(text: &str) -> bool {
    let judges = |word: &Word| matches!(word, Right | Wrong | Badly | Place | Misplaced | Absent);
    known_words(text).iter().any(judges)
}

/// The meanings of the single words of `text`. Words that are not known are skipped.
fn known_words(text: &str) -> Vec<Word> {
    pieces(text).iter().filter_map(|piece| look_up(piece)).flatten().copied().collect()
}

/// Whether `text` has an amount, as a word or as a single digit.
pub(super) fn has_amount(text: &str) -> bool {
    let is_digit = |piece: &String| piece.len() == 1 && piece.parse::<u8>().is_ok();
    known_words(text).iter().any(|word| matches!(word, Number(_) | All | Other))
        || pieces(text).iter().any(is_digit)
}

/// Whether `text` counts and judges, as every clue does, even if some of its words are not known.
pub(super) fn counts_and_judges(text: &str) -> bool {
    has_amount(text) && has_verdict(text)
}

pub(super) fn has_negation(text: &str) -> bool {
    let denies = |piece: &String| ["cannot", "cant", "never", "without"].contains(&piece.as_str());
    known_words(text).iter().any(|word| matches!(word, Not | Number(0)))
        || pieces(text).iter().any(denies)
}

pub(super) fn speaks_of_places(text: &str) -> bool {
    known_words(text).iter().any(|word| matches!(word, Place | Misplaced))
}

/// The number that `word` is, in digits or in letters.
pub(super) fn number(word: &str) -> Option<usize> {
    match look_up(word) {
        Some(&[Number(number)]) => Some(number),
        _ => word.parse::<u8>().ok().map(usize::from),
    }
}
