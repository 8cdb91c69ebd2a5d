//! What every parser of text must do.

use std::fmt::{Debug, Display};

use mastermind_core::{Keys, Rules};

/// Reads `data` as three bytes of rules and then text. `parse` must refuse that text in one
/// harmless line, or give a value that reads back from its own text.
pub fn check<T: Display + Debug + PartialEq, E: Display>(
    data: &[u8],
    parse: impl Fn(Rules, &str) -> Result<T, E>,
) {
    let [pegs, colors, switches, text @ ..] = data else { return };
    let rules = Rules::default()
        .edit()
        .board(usize::from(pegs % 9) + 2, usize::from(colors % 9) + 2)
        .repeats(switches & 4 == 0)
        .keys(Keys::ALL[usize::from(switches & 3)]);
    let Ok(rules) = rules.build() else { return };
    match parse(rules, &String::from_utf8_lossy(text)) {
        Ok(value) => assert_eq!(parse(rules, &value.to_string()).ok(), Some(value)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 4000 && !message.contains(char::is_control), "{message:?}");
        }
    }
}
