//! Choosing the rules, by preset or by field.

use mastermind_core::{Keys, Match, Notation, Preset, Rules};
use mastermind_play::words;
use ratatui::layout::Rect;

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone};
use crate::tui::input::{Input, Key, Target, cycle, list_move};
use crate::tui::screen::{Next, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
    Hard,
    Keys,
    Notation,
    MatchGames,
}

const FIELDS: [(Field, &str); 9] = [
    (Field::Preset, "Preset"),
    (Field::Pegs, "Pegs"),
    (Field::Colors, "Colors"),
    (Field::Guesses, "Guesses"),
    (Field::Repeats, "A color may repeat"),
    (Field::Hard, "Guesses must fit (hard)"),
    (Field::Keys, "Key pegs"),
    (Field::Notation, "Pegs show"),
    (Field::MatchGames, "Games in a match"),
];

#[derive(Default)]
pub struct RulesScreen {
    selected: usize,
    refusal: Option<String>,
}

impl RulesScreen {
    fn adjust(&self, step: isize, context: &mut Context) -> anyhow::Result<()> {
        let (rules, edit) = (context.rules, context.rules.edit());
        let stepped = |count: usize| count.saturating_add_signed(step);
        let changed = match FIELDS[self.selected].0 {
            Field::Preset => {
                let current = Preset::ALL.iter().find(|preset| preset.rules() == rules);
                current
                    .map_or(Preset::Classic, |&preset| cycle(Preset::ALL, preset, step))
                    .rules()
                    .edit()
            }
            Field::Pegs => edit.board(stepped(rules.pegs()), rules.colors()),
            Field::Colors => edit.board(rules.pegs(), stepped(rules.colors())),
            Field::Guesses => edit.guesses(stepped(rules.guesses())),
            Field::Repeats => edit.repeats(!rules.repeats()),
            Field::Hard => edit.hard(!rules.hard()),
            Field::Keys => edit.keys(cycle(Keys::ALL, rules.keys(), step)),
            Field::Notation => {
                edit.notation(cycle(&[Notation::Digits, Notation::Names], rules.notation(), step))
            }
            Field::MatchGames => {
                context.new_match = Match::new(stepped(stepped(context.new_match.games())))?;
                return Ok(());
            }
        };
        let rules = changed.build()?;
        context.rules = rules;
        if context.env.settings.saving {
            context.env.recorder.attempt(|storage| storage.choose_rules(rules));
        }
        Ok(())
    }
}

fn value(field: Field, rules: Rules, match_games: usize) -> String {
    let yes_no = |is_on| if is_on { "yes" } else { "no" }.to_owned();
    match field {
        Field::Preset => words::preset_name(rules).unwrap_or("custom").into(),
        Field::Pegs => rules.pegs().to_string(),
        Field::Colors => rules.colors().to_string(),
        Field::Guesses => rules.guesses().to_string(),
        Field::Repeats => yes_no(rules.repeats()),
        Field::Hard => yes_no(rules.hard()),
        Field::Keys => rules.keys().name().into(),
        Field::Notation => {
            if rules.notation() == Notation::Names { "initials" } else { "digits" }.into()
        }
        Field::MatchGames => match_games.to_string(),
    }
}

impl Screen for RulesScreen {
    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.refusal = None;
        self.selected = list_move(&input, self.selected, FIELDS.len()).unwrap_or(self.selected);
        let (line, step) = match input {
            Input::Key(Key::Enter | Key::Esc) => return Next::Menu,
            Input::Key(Key::Left | Key::Char('-')) => (self.selected, -1),
            Input::Key(Key::Right | Key::Char('+' | ' ')) => (self.selected, 1),
            Input::Click(Target::Arrow(line, step)) => (line, step),
            Input::Click(Target::Item(line)) => (line, 0),
            _ => return Next::Stay,
        };
        self.selected = line.min(FIELDS.len() - 1);
        if step != 0 {
            self.refusal = self
                .adjust(step, context)
                .err()
                .map(|error| format!("{}.", words::capitalize(&error.to_string())));
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let mut column = chrome::page(canvas, body, "Rules", (52, 17));
        for (index, (field, label)) in FIELDS.into_iter().enumerate() {
            let Some(line) = column.take(1) else { break };
            let value = value(field, context.rules, context.new_match.games());
            chrome::list_line(
                canvas,
                line,
                index,
                index == self.selected,
                label,
                Some((30, &value)),
            );
        }
        column.gap();
        match &self.refusal {
            Some(refusal) => column.text(canvas, refusal, Tone::Bad),
            None => {
                let codes = words::count(context.rules.code_count(), "code");
                column.text(
                    canvas,
                    &format!("{} There are {codes}.", words::rules(context.rules).join(" ")),
                    Tone::Quiet,
                );
            }
        }
    }

    fn keys(&self) -> Vec<Binding> {
        vec![
            Binding::group("↑↓", "choose", "choose a rule"),
            Binding::group("←→", "change", "change it; the rules are remembered"),
            Binding::key(Key::Enter, "done", "back to the menu"),
        ]
    }
}
