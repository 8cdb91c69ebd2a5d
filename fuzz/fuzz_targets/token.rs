#![no_main]

use mastermind_core::internal::{CHECK_SYMBOLS, checksum, push_number, spell};
use mastermind_play::token::Token;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(data, |_, text| Token::find(text), |_, token| token.to_string());
    // With a right checksum, the symbols get as far as the fields and the replay.
    let mut symbols: Vec<u8> = data.iter().map(|byte| byte % 32).collect();
    let check = checksum(&[&[26], &symbols[..]].concat()) ^ 0xf_ffff;
    push_number(&mut symbols, check, CHECK_SYMBOLS);
    if let Ok(token) = Token::find(&spell(&symbols)) {
        assert_eq!(Token::find(&token.to_string()), Ok(token));
    }
});
