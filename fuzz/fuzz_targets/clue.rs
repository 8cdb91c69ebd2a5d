#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(data, mastermind_core::Rules::parse_clue, |rules, clue| {
        format!("{}: {}", rules.show(clue.guess()), rules.keys().describe(clue.feedback()))
    });
});
