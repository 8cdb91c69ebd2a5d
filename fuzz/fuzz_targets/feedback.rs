#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(data, mastermind_core::Rules::parse_feedback, |_, keys| {
        keys.to_string()
    });
});
