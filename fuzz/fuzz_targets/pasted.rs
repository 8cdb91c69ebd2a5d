#![no_main]

use mastermind_core::Rules;
use mastermind_text::clue_text::{Board, read};
use mastermind_text::link;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(
        data,
        |rules: Rules, text| {
            let board = if rules.repeats() { Board::Usual(rules) } else { Board::Given(rules) };
            read(text, board).map(|pasted| (pasted.rules.pegs(), pasted.rows))
        },
        |_, (pegs, rows)| {
            let board = Rules::default().edit().board(*pegs, 10).build().unwrap();
            format!("#{}", link::position(board, rows))
        },
    );
});
