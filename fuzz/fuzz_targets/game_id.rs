#![no_main]

use mastermind_core::GameId;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    mastermind_fuzz::check(
        data,
        |_, text| text.parse().map(|id: GameId| GameId::of(&id.game())),
        |_, id| id.to_string(),
    );
});
