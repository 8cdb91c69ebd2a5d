//! The forms for the rules, for the settings, for a game ID and for clues.

use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Key};
use crate::place::forms::{Form, Line};
use crate::route::FormKind;
use crate::screen::{Body, Field, OtherKeys, Role, Tone};

impl Presenter<'_> {
    pub(super) fn form(&mut self, form: &Form) {
        let lines = form.lines();
        let selected = form.selected.min(lines.len() - 1);
        let fields = lines.iter().enumerate().map(|(index, line)| self.field(form, index, *line));
        self.screen.body = Body::Form { fields: fields.collect(), selected };
        match form.kind {
            FormKind::GameId => {
                self.screen.title = "Open what a friend sent".into();
                self.main_button("Play", Command::Play);
            }
            FormKind::Clues => {
                self.screen.title = "Solve a puzzle".into();
                self.main_button("Solve", Command::Play);
            }
            FormKind::Settings => self.settings_form(lines.len(), selected),
            FormKind::Rules => self.rules_form(form, &lines, selected),
        }
        if let Some((line, text)) = form.typed.as_ref().filter(|_| self.is_terminal()) {
            let mut shorter = text.clone();
            shorter.pop();
            self.button(
                Role::KeyOnly,
                "Erase",
                "take a letter back",
                Some(Key::Backspace),
                Command::Type(*line, shorter),
            );
            self.screen.other_keys = Some(OtherKeys::Type(*line, text.clone()));
        }
    }

    fn field(&self, form: &Form, index: usize, line: Line) -> Field {
        let in_this_line = |entry: &Option<(usize, String)>| {
            entry.clone().filter(|(line, _)| *line == index).map(|(_, text)| text)
        };
        let typed = in_this_line(&form.typed);
        let (label, about) = line.words();
        Field {
            label: label.into(),
            about: about.into(),
            is_typing: typed.is_some(),
            is_long: matches!(line, Line::Clues),
            value: typed.unwrap_or_else(|| line.value(&self.env.preferences)),
            options: (!line.is_typed()).then(|| line.options(&self.env.preferences)),
            refusal: in_this_line(&form.refused),
        }
    }

    fn settings_form(&mut self, count: usize, selected: usize) {
        self.screen.title = "Settings".into();
        self.screen.links_to_licenses = true;
        // A browser moves its own focus through the fields.
        if self.is_terminal() {
            self.bind_list_keys(selected, count, "Choose", "choose a setting");
            self.vary_keys(selected, "change it");
            self.bind(Key::Enter, Command::Vary(selected, 1));
        }
        self.ways_to_delete();
    }

    fn rules_form(&mut self, form: &Form, lines: &[Line], selected: usize) {
        self.screen.title = "Rules".into();
        let codes = words::rounded(self.rules.code_count());
        self.say(
            Tone::Quiet,
            format!("{} There are {codes} possible codes.", words::rules(self.rules).join(" ")),
        );
        if form.typed.is_some() {
            self.button(
                Role::KeyOnly,
                "Cancel",
                "keep the symbols as they were",
                Some(Key::Escape),
                Command::Discard,
            );
        }
        // A browser moves its own focus through the fields, and has its own ways to fill them.
        if self.is_terminal() {
            if form.typed.is_some() {
                self.button(
                    Role::KeyOnly,
                    "Set",
                    "take these symbols, or none",
                    Some(Key::Enter),
                    Command::Commit,
                );
                return;
            }
            self.bind_list_keys(selected, lines.len(), "Choose", "choose a rule");
            self.vary_keys(selected, "change it; the rules are remembered");
            for (key, step) in [('-', -1), ('+', 1), (' ', 1)] {
                self.bind(Key::Char(key), Command::Vary(selected, step));
            }
            if lines[selected].is_typed() {
                let start_typing =
                    Command::Type(selected, lines[selected].value(&self.env.preferences));
                self.button(
                    Role::KeyOnly,
                    "Type",
                    "type your own symbols",
                    Some(Key::Enter),
                    start_typing,
                );
                return;
            }
        }
        self.main_button("Play with these rules", Command::Play);
    }
}
