//! The rules that a text brings with it.

use mastermind_core::Preset;
use mastermind_play::clue_text::{Board, read};

use crate::pasted;

#[test]
fn the_text_tells_the_board_unless_one_is_given() {
    let summary = |text| pasted(text).unwrap().summary();
    assert_eq!(summary("1122=1,0"), "Read 1 clue for a code of 4 pegs in 6 colors.");
    assert_eq!(
        summary("1122: no digit is right"),
        "Read 1 clue for a code of 4 digits from 0 to 9."
    );
    assert_eq!(
        summary("Use the digits 1 to 5.\n123: no digit is right"),
        "Read 1 clue for a code of 3 digits from 1 to 5."
    );
    assert_eq!(pasted("930=1,0").unwrap().rules, Preset::Lock.rules());
    let given = read("930: nothing is right", Board::Given(Preset::Bulls.rules()));
    assert!(given.unwrap_err().to_string().contains("length of 3, not 4"));
}
