//! Buttons and their keys. One call gives a key its meaning and its line in the help.

use mastermind_core::{Color, Rules};
use mastermind_text::face::faces;

use super::Presenter;
use crate::input::{Command, Key};
use crate::screen::{Body, Control, Role};

/// The usual keys of the commands that are available while colors can be typed.
const COMMAND_KEYS: &str = "dfxhuke?mziv#-!n";
/// The keys that stand in when a color takes a command's key. Even ten colors leave enough of them free.
const SPARE_KEYS: &str = "vnjwtlyrpogcbas";
/// How far Page Up and Page Down move in a list.
const PAGE: usize = 10;

/// Each key that places a peg, with the index of its color. Without symbols, colors that are not in
/// play keep their keys too, so that the player can be told why those keys place nothing.
pub(super) fn color_keys(rules: Rules) -> Vec<(char, usize)> {
    if rules.symbols().is_some() {
        let faces = faces(rules).into_iter().enumerate();
        return faces
            .flat_map(|(color, face)| face.keys.into_iter().map(move |key| (key, color)))
            .collect();
    }
    let keys = |color: Color| {
        [color.digit(), color.initial().to_ascii_lowercase()].map(|key| (key, color.index()))
    };
    (0..).map_while(Color::from_index).flat_map(keys).collect()
}

fn stand_in(rules: Rules, letter: char) -> char {
    let mut taken = Vec::from_iter(color_keys(rules).into_iter().map(|(key, _)| key));
    for own in COMMAND_KEYS.chars() {
        let mut choices = std::iter::once(own).chain(SPARE_KEYS.chars());
        let key = choices.find(|key| !taken.contains(key)).unwrap_or(own);
        if own == letter {
            return key;
        }
        taken.push(key);
    }
    letter
}

fn name(key: Key) -> String {
    match key {
        Key::Char(' ') => "Space".into(),
        Key::Char(letter) => letter.into(),
        Key::Escape => "Esc".into(),
        Key::Enter => "Enter".into(),
        Key::Backspace => "Backspace".into(),
        // Other keys are listed in groups, under a name for the whole group.
        _ => String::new(),
    }
}

impl Control {
    pub(super) fn new(
        role: Role,
        label: &str,
        key: Option<Key>,
        command: impl Into<Command>,
    ) -> Self {
        let key = key.map(name).unwrap_or_default();
        Self {
            role,
            label: label.into(),
            help: label.to_lowercase(),
            key,
            command: Some(command.into()),
            is_ready: true,
        }
    }
}

impl Presenter<'_> {
    /// The key for a command whose usual key is `letter`. It is a spare key if a color has taken that letter.
    pub(super) fn command_key(&self, letter: char) -> Option<Key> {
        let has_colors =
            matches!(&self.screen.body, Body::Table(board) if !board.palette.is_empty());
        Some(Key::Char(if has_colors { stand_in(self.rules, letter) } else { letter }))
    }

    /// Binds `key` to `command` unless it is bound already. Returns whether the key was still free.
    pub(super) fn bind(&mut self, key: Key, command: impl Into<Command>) -> bool {
        let is_free = self.screen.keys.iter().all(|(bound, _)| *bound != key);
        if is_free {
            self.screen.keys.push((key, command.into()));
        }
        is_free
    }

    /// Adds a button. It gets no key if an earlier button has `key` or a dialog is open.
    pub(super) fn button(
        &mut self,
        role: Role,
        label: &str,
        help: &str,
        key: Option<Key>,
        command: impl Into<Command>,
    ) -> &mut Control {
        let command = command.into();
        let key =
            key.filter(|key| self.screen.dialog.is_none() && self.bind(*key, command.clone()));
        let last = self.screen.controls.len();
        self.screen
            .controls
            .push(Control { help: help.into(), ..Control::new(role, label, key, command) });
        &mut self.screen.controls[last]
    }

    pub(super) fn main_button(&mut self, label: &str, command: impl Into<Command>) -> &mut Control {
        self.button(Role::Main, label, &label.to_lowercase(), Some(Key::Enter), command)
    }

    /// Adds one entry for several keys that were bound separately. With an empty `label`, only the help
    /// lists it.
    pub(super) fn list_keys(&mut self, keys: &str, label: &str, help: &str) {
        self.screen.controls.push(Control {
            role: if label.is_empty() { Role::HelpOnly } else { Role::KeyOnly },
            label: label.into(),
            help: help.into(),
            key: keys.into(),
            command: None,
            is_ready: true,
        });
    }

    /// Binds the keys that move the selection through `count` lines.
    pub(super) fn bind_list_keys(
        &mut self,
        selected: usize,
        count: usize,
        label: &str,
        help: &str,
    ) {
        let last = count.saturating_sub(1);
        let (up, down) = (selected.saturating_sub(1), last.min(selected + 1));
        let mut moves = vec![(Key::ArrowDown, down)];
        let has_arrows = self.bind(Key::ArrowUp, Command::Select(up));
        // A browser keeps these keys for scrolling the page.
        if self.is_terminal() {
            moves.extend([
                (Key::WheelUp, up),
                (Key::WheelDown, down),
                (Key::PageUp, selected.saturating_sub(PAGE)),
                (Key::PageDown, last.min(selected + PAGE)),
                (Key::Home, 0),
                (Key::End, last),
            ]);
        }
        for (key, line) in moves {
            self.bind(key, Command::Select(line));
        }
        if has_arrows {
            self.list_keys("↑↓", label, help);
        }
    }

    /// Binds the keys that scroll the board, or a terminal's page of text.
    pub(super) fn scroll_keys(&mut self, page: isize) {
        for (key, step) in
            [(Key::WheelUp, -1), (Key::WheelDown, 1), (Key::PageUp, -page), (Key::PageDown, page)]
        {
            self.bind(key, Command::Scroll(step));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_command_has_a_key_of_its_own_whatever_the_symbols() {
        for symbols in ["ABCDEF", "a+b,c&d,#1,!2", "DFXHUKEMZI", "VNJWTLYRPD"] {
            let rules = Rules::default().edit().symbols(Some(symbols.parse().unwrap()));
            let rules = rules.build().unwrap();
            let commands = COMMAND_KEYS.chars().map(|own| stand_in(rules, own));
            let colors = color_keys(rules).into_iter().map(|(key, _)| key);
            let keys = Vec::from_iter(commands.chain(colors));
            assert_eq!(BTreeSet::from_iter(&keys).len(), keys.len(), "{symbols}: {keys:?}");
        }
    }
}
