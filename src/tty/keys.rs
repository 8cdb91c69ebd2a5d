//! Turns the terminal's key events into the keys that the player meant.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Key(KeyCode),
    /// Ctrl and a character.
    Control(char),
}

impl Stroke {
    pub fn of(key: KeyEvent) -> Option<Self> {
        let has = |modifier| key.modifiers.contains(modifier);
        Some(match key.code {
            _ if key.kind == KeyEventKind::Release => return None,
            code if !has(KeyModifiers::CONTROL) => Self::Key(code),
            // Some terminals send these control characters for Enter and Backspace.
            KeyCode::Char('j' | 'm') => Self::Key(KeyCode::Enter),
            KeyCode::Char('h') => Self::Key(KeyCode::Backspace),
            // Windows reports AltGr as Ctrl and Alt, beside the character that it makes.
            KeyCode::Char(symbol) if has(KeyModifiers::ALT) && !symbol.is_ascii_alphabetic() => {
                Self::Key(key.code)
            }
            KeyCode::Char(symbol) => Self::Control(symbol),
            code => Self::Key(code),
        })
    }

    pub fn typing(symbol: char) -> Self {
        Self::Key(match symbol {
            '\n' | '\r' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            _ => KeyCode::Char(symbol),
        })
    }

    /// The character that this stroke adds to a text.
    pub fn text(self) -> Option<char> {
        match self {
            Self::Key(KeyCode::Char(symbol)) => Some(symbol),
            Self::Key(KeyCode::Tab) => Some(' '),
            Self::Key(KeyCode::Enter) => Some('\n'),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn altgr_makes_characters_and_ctrl_does_not() {
        let stroke =
            |symbol, modifiers| Stroke::of(KeyEvent::new(KeyCode::Char(symbol), modifiers));
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(stroke('?', altgr), Some(Stroke::Key(KeyCode::Char('?'))));
        assert_eq!(stroke('q', altgr), Some(Stroke::Control('q')));
        assert_eq!(stroke('4', KeyModifiers::CONTROL), Some(Stroke::Control('4')));
    }
}
