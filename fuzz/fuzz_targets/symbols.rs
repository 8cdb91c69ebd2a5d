#![no_main]

use mastermind_core::Symbols;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(data, |_, text| text.parse::<Symbols>(), |_, list| list.to_string());
});
