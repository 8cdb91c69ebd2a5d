//! The pages with fields: the rules, a game ID, and the clues of a puzzle.

use mastermind_core::Match;
use mastermind_play::env::Env;
use mastermind_play::storage::Preferences;
use mastermind_text::clue_text::{self, Board, Pasted};
use mastermind_text::rule_table::{self, OFF, ON, RULES, Refused, Rule, switch, texts};
use mastermind_text::words::error_sentence;
use serde::{Deserialize, Serialize};

use crate::route::{FormKind, Route};

pub(crate) const COACH: (&str, &str) =
    ("Coach", "A verdict after each guess; games count as assisted.");
const MOST_TYPED: usize = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Form {
    pub kind: FormKind,
    pub selected: usize,
    /// The line that is being typed in, with its text, until that text is applied.
    pub typed: Option<(usize, String)>,
    /// The line whose value was refused, with the reason.
    pub refused: Option<(usize, String)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Line {
    Rule(&'static Rule, &'static rule_table::Field),
    MatchGames,
    Coach,
    GameId,
    Clues,
}

impl Line {
    /// The line's label, and a sentence that explains it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Rule(_, field) => (field.label, field.about),
            Self::MatchGames => ("Games in a match", ""),
            Self::Coach => COACH,
            Self::GameId => (
                "Game ID",
                "Type or paste the one that a friend sent you. It looks like M8RA-4JSW-XCYX. The token of a duel or a result works too.",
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
            Self::MatchGames | Self::Coach => false,
            Self::GameId | Self::Clues => true,
        }
    }

    pub fn value(self, preferences: &Preferences) -> String {
        match self {
            Self::Rule(_, field) => (field.value)(preferences.rules),
            Self::MatchGames => preferences.match_games.to_string(),
            Self::Coach => switch(preferences.coach),
            Self::GameId | Self::Clues => String::new(),
        }
    }

    /// The values to choose from, which always include the present value.
    pub fn options(self, preferences: &Preferences) -> Vec<String> {
        let mut options = match self {
            Self::Rule(rule, _) => (rule.options)(),
            Self::MatchGames => texts((2..=20).step_by(2)),
            Self::Coach => texts([OFF, ON]),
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
            Self::GameId => _ = Route::of_message(value)?,
            Self::Clues => {}
            _ if value == self.value(&env.preferences) => {}
            Self::Rule(rule, _) => {
                let before = env.preferences.rules;
                let rules = (rule.set)(before.edit(), before, value)?.build()?;
                env.choose(|chosen| chosen.rules = rules);
            }
            Self::MatchGames => {
                let games = Match::new(value.parse()?)?.games();
                env.choose(|chosen| chosen.match_games = games);
            }
            Self::Coach => env.choose(|chosen| chosen.coach = value == ON),
        }
        Ok(())
    }
}

impl Form {
    pub fn new(kind: FormKind) -> Self {
        let typed = (kind != FormKind::Rules).then(|| (0, String::new()));
        Self { kind, selected: 0, typed, refused: None }
    }

    pub fn lines(&self) -> Vec<Line> {
        match self.kind {
            FormKind::GameId => return vec![Line::GameId],
            FormKind::Clues => return vec![Line::Clues],
            FormKind::Rules => {}
        }
        let rules = RULES.iter().filter_map(|rule| Some(Line::Rule(rule, rule.field.as_ref()?)));
        let (typed, chosen): (Vec<_>, Vec<_>) = rules.partition(|line| line.is_typed());
        [chosen, typed, vec![Line::MatchGames, Line::Coach]].concat()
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

    /// The route to the game that the form has set up, unless something in it is refused.
    pub fn finish(&mut self, env: &mut Env) -> Option<Route> {
        if !self.commit(env) {
            return None;
        }
        match self.kind {
            FormKind::Rules => Some(Route::NEW_GAME),
            FormKind::Clues => None,
            FormKind::GameId => Route::of_message(&self.typed.as_ref()?.1).ok(),
        }
    }
}

/// The index that lies `step` steps after `place` in a list of `count` items, wrapping around at the ends.
pub(crate) fn stepped(place: usize, step: isize, count: usize) -> usize {
    (place + step.rem_euclid(count as isize) as usize) % count
}
