#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(data, mastermind_core::Rules::parse_code, |rules, code| {
        rules.show(*code)
    });
});
