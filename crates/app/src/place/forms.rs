//! The pages with fields: the rules, the settings, a game ID, and the clues of a puzzle.

use mastermind_play::env::Env;
use mastermind_play::storage::Preferences;
use mastermind_text::clue_text::{self, Board, Pasted};
use mastermind_text::rule_table::{self, RULES, Refused, Rule};
use mastermind_text::words::error_sentence;
use serde::{Deserialize, Serialize};

use super::settings::{CLOCK, COACH, MATCH_GAMES, PEG_LABELS, SOUND, Setting, THEME};
use crate::input::Host;
use crate::route::{FormKind, Route};

const MOST_TYPED: usize = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Form {
    pub kind: FormKind,
    /// Whether the front end can make sounds, and so has a setting for them.
    has_sound: bool,
    pub selected: usize,
    /// The line that is being typed in, with its text, until that text is applied.
    pub typed: Option<(usize, String)>,
    /// The line whose value was refused, with the reason.
    pub refused: Option<(usize, String)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Line {
    Rule(&'static Rule, &'static rule_table::Field),
    Setting(&'static Setting),
    GameId,
    Clues,
}

impl Line {
    /// The line's label, and a sentence that explains it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Rule(_, field) => (field.label, field.about),
            Self::Setting(setting) => (setting.label, setting.about),
            Self::GameId => (
                "Link or game ID",
                "Paste your friend's whole message here, or type an ID such as M8RA-4JSW-XCYX.",
            ),
            Self::Clues => (
                "Clues",
                "Paste a puzzle as its page prints it, such as \"682: one digit is right and in its place\", or rows such as 1122=1,0.",
            ),
        }
    }

    pub fn is_typed(self) -> bool {
        match self {
            Self::Rule(_, field) => field.is_typed,
            Self::Setting(_) => false,
            Self::GameId | Self::Clues => true,
        }
    }

    pub fn value(self, preferences: &Preferences) -> String {
        match self {
            Self::Rule(_, field) => (field.value)(preferences.rules),
            Self::Setting(setting) => (setting.value)(preferences),
            Self::GameId | Self::Clues => String::new(),
        }
    }

    /// The values to choose from, which always include the present value.
    pub fn options(self, preferences: &Preferences) -> Vec<String> {
        let mut options = match self {
            Self::Rule(rule, _) => (rule.options)(),
            Self::Setting(setting) => (setting.options)(),
            Self::GameId | Self::Clues => Vec::new(),
        };
        let value = self.value(preferences);
        if !options.contains(&value) {
            options.push(value);
        }
        options
    }

    /// Applies `value` to the line's setting. A value that is refused changes nothing.
    fn set(self, value: &str, env: &mut Env) -> Result<(), Refused> {
        match self {
            Self::GameId => _ = Route::address_in_message(value)?,
            Self::Clues => {}
            _ if value == self.value(&env.preferences) => {}
            Self::Rule(rule, _) => {
                let before = env.preferences.rules;
                let rules = (rule.set)(before.edit(), before, value)?.build()?;
                env.choose(|chosen| chosen.rules = rules);
            }
            Self::Setting(setting) if (setting.options)().iter().any(|option| option == value) => {
                env.choose(|chosen| (setting.set)(chosen, value));
            }
            Self::Setting(setting) => {
                return Err(format!("{} has no such value", setting.label).into());
            }
        }
        Ok(())
    }
}

impl Form {
    pub fn new(kind: FormKind, host: Host) -> Self {
        let typed = matches!(kind, FormKind::GameId | FormKind::Clues).then(|| (0, String::new()));
        Self { kind, has_sound: host == Host::Browser, selected: 0, typed, refused: None }
    }

    pub fn lines(&self) -> Vec<Line> {
        match self.kind {
            FormKind::GameId => return vec![Line::GameId],
            FormKind::Clues => return vec![Line::Clues],
            FormKind::Settings => {
                let sound = self.has_sound.then_some(&SOUND);
                let all = [Some(&THEME), sound, Some(&COACH), Some(&PEG_LABELS), Some(&CLOCK)];
                return all.into_iter().flatten().map(Line::Setting).collect();
            }
            FormKind::Rules => {}
        }
        let rules = RULES.iter().filter_map(|rule| Some(Line::Rule(rule, rule.field.as_ref()?)));
        let (typed, chosen): (Vec<_>, Vec<_>) = rules.partition(|line| line.is_typed());
        [chosen, typed, vec![Line::Setting(&MATCH_GAMES)]].concat()
    }

    pub fn type_text(&mut self, line: usize, text: &str) {
        if self.lines().get(line).is_some_and(|line| line.is_typed()) {
            self.selected = line;
            // Clues and tokens keep one character over the limit, so that a text that is too long is
            // refused rather than silently cut short.
            let most =
                if self.kind == FormKind::Rules { MOST_TYPED } else { clue_text::MOST_BYTES + 1 };
            self.typed = Some((line, text.chars().take(most).collect()));
            self.refused = None;
        }
    }

    /// Sets a line to `value`, and returns whether the value was accepted.
    pub fn set(&mut self, line: usize, value: &str, env: &mut Env) -> bool {
        let Some(field) = self.lines().get(line).copied() else { return false };
        self.selected = line;
        self.refused =
            field.set(value.trim(), env).err().map(|error| (line, error_sentence(&error)));
        self.refused.is_none()
    }

    pub fn vary(&mut self, line: usize, step: isize, env: &mut Env) {
        let Some(field) = self.lines().get(line).copied() else { return };
        let (options, value) = (field.options(&env.preferences), field.value(&env.preferences));
        let now = options.iter().position(|option| *option == value).unwrap_or(0);
        self.set(line, &options[stepped(now, step, options.len())], env);
    }

    /// Applies the typed text, if any. Returns false if it is refused, in which case it stays in its field.
    pub fn commit(&mut self, env: &mut Env) -> bool {
        let Some((line, text)) = self.typed.clone() else { return true };
        let is_taken = self.set(line, &text, env);
        if is_taken && self.kind == FormKind::Rules {
            self.typed = None;
        }
        is_taken
    }

    /// Reads the typed clues. If they are refused, the text stays in its field.
    pub fn read_clues(&mut self, env: &Env) -> Option<Pasted> {
        let read = clue_text::read(&self.typed.as_ref()?.1, Board::Usual(env.preferences.rules));
        self.refused = read.as_ref().err().map(|error| (0, error_sentence(error)));
        read.ok()
    }

    /// The address of the game that the form has set up, unless something in it is refused.
    pub fn finish(&mut self, env: &mut Env) -> Option<String> {
        if !self.commit(env) {
            return None;
        }
        match self.kind {
            FormKind::Rules => Some(Route::NEW_GAME.into()),
            FormKind::Settings | FormKind::Clues => None,
            FormKind::GameId => Route::address_in_message(&self.typed.as_ref()?.1).ok(),
        }
    }
}

/// The index that lies `step` steps after `place` in a list of `count` items, wrapping around at the ends.
pub(crate) fn stepped(place: usize, step: isize, count: usize) -> usize {
    (place + step.rem_euclid(count as isize) as usize) % count
}
