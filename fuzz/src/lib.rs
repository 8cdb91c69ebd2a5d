//! What every parser of text must do.

use std::fmt::{Debug, Display};

use mastermind_core::{Keys, Rules};

/// Reads `data` as three bytes of rules and then text, of which a first line may be symbols.
/// `parse` must refuse that text in one
/// harmless line, or give a value that reads back from its own text.
pub fn check<T: Debug + PartialEq, E: Display>(
    data: &[u8],
    parse: impl Fn(Rules, &str) -> Result<T, E>,
    write: impl Fn(Rules, &T) -> String,
) {
    let [pegs, colors, switches, text @ ..] = data else { return };
    let rules = Rules::default()
        .edit()
        .board(usize::from(pegs % 9) + 2, usize::from(colors % 9) + 2)
        .repeats(switches & 4 == 0)
        .keys(Keys::ALL[usize::from(switches & 3)]);
    let text = String::from_utf8_lossy(text);
    let (list, text) = text.split_once('\n').unwrap_or(("", &text));
    let Ok(rules) = rules.symbols(list.parse().ok()).build() else { return };
    match parse(rules, text) {
        Ok(value) => assert_eq!(parse(rules, &write(rules, &value)).ok(), Some(value)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 4000 && !message.contains(char::is_control), "{message:?}");
        }
    }
}
