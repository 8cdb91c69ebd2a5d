#![no_main]

#[path = "../../src/console/keyboard.rs"]
mod keyboard;
#[path = "../../src/console/lines.rs"]
mod lines;

use lines::Line;

/// Every line but the last uses up a byte, so the input ends within that many.
fn check(length: usize, mut read: impl FnMut() -> std::io::Result<Line>) {
    for _ in 0..=length {
        match read() {
            Ok(Line::Text(text)) => assert!(!text.contains(['\n', '\r'])),
            Ok(Line::Undecodable) => {}
            Ok(Line::End) | Err(_) => return,
        }
    }
    panic!("the input never ends");
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut script = lines::Lines::new(data);
    check(data.len(), || script.read(&mut || Ok(())));

    let (mut typed, mut screen) = (keyboard::Keyboard::new(data), Vec::new());
    check(data.len(), || typed.read(&mut screen, true));
    assert!(screen.iter().all(|byte| b"*\x08 \n".contains(byte)), "a hidden line was shown");
});
