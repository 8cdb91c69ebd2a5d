#![no_main]

#[path = "../../src/console/lines.rs"]
mod lines;

use lines::{Line, Lines};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut script = Lines::new(data);
    // Every line but the last uses up a byte, so the input ends within that many.
    for _ in 0..=data.len() {
        match script.read(&mut || Ok(())) {
            Ok(Line::Text(text)) => assert!(!text.contains(['\n', '\r'])),
            Ok(Line::Undecodable) => {}
            Ok(Line::End) | Err(_) => return,
        }
    }
    panic!("the input never ends");
});
