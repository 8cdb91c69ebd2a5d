//! Choosing the rules, by preset or by field.

use mastermind_core::{Keys, Match, Notation, Preset, Rules, normalize};
use mastermind_play::words;
use ratatui::layout::Rect;

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone, width};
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
    Symbols,
    MatchGames,
}

const FIELDS: [(Field, &str); 10] = [
    (Field::Preset, "Preset"),
    (Field::Pegs, "Pegs"),
    (Field::Colors, "Colors"),
    (Field::Guesses, "Guesses"),
    (Field::Repeats, "A color may repeat"),
    (Field::Hard, "Guesses must fit (hard)"),
    (Field::Keys, "Key pegs"),
    (Field::Notation, "Pegs show"),
    (Field::Symbols, "Symbols"),
    (Field::MatchGames, "Games in a match"),
];

/// The lists that the arrows go through; the first is none.
const COMMON_SYMBOLS: [&str; 5] =
    ["", "012345", "ABCDEF", "RGBYWK", "white,black,red,yellow,green,blue"];
const MOST_TYPED: usize = 300;

#[derive(Default)]
pub struct RulesScreen {
    selected: usize,
    refusal: Option<String>,
    /// The list of symbols, while it is being typed.
    typed: Option<String>,
}

impl RulesScreen {
    fn adjust(&self, step: isize, context: &mut Context) -> anyhow::Result<()> {
        let (rules, edit) = (context.rules, context.rules.edit());
        let stepped = |count: usize| count.saturating_add_signed(step);
        let changed = match FIELDS[self.selected].0 {
            Field::Preset => {
                let current = Preset::ALL
                    .iter()
                    .find(|preset| Some(preset.name()) == words::preset_name(rules));
                current
                    .map_or(Preset::Classic, |&preset| cycle(Preset::ALL, preset, step))
                    .rules()
                    .edit()
            }
            Field::Pegs => edit.board(stepped(rules.pegs()), rules.colors()),
            Field::Colors => edit.symbols(None).board(rules.pegs(), stepped(rules.colors())),
            Field::Guesses => edit.guesses(stepped(rules.guesses())),
            Field::Repeats => edit.repeats(!rules.repeats()),
            Field::Hard => edit.hard(!rules.hard()),
            Field::Keys => edit.keys(cycle(Keys::ALL, rules.keys(), step)),
            Field::Notation => {
                edit.notation(cycle(&[Notation::Digits, Notation::Names], rules.notation(), step))
            }
            Field::Symbols => {
                let current = symbols_text(rules);
                let current = COMMON_SYMBOLS.into_iter().find(|list| *list == current);
                return set_symbols(
                    current.map_or("", |list| cycle(&COMMON_SYMBOLS, list, step)),
                    context,
                );
            }
            Field::MatchGames => {
                context.new_match = Match::new(stepped(stepped(context.new_match.games())))?;
                return Ok(());
            }
        };
        choose(changed.build()?, context);
        Ok(())
    }

    fn refuse(&mut self, result: anyhow::Result<()>) {
        self.refusal =
            result.err().map(|error| format!("{}.", words::capitalize(&error.to_string())));
    }

    /// Takes `input` as part of the list of symbols, which `typed` is so far.
    fn type_symbols(&mut self, mut typed: String, input: Input, context: &mut Context) {
        match input {
            Input::Key(Key::Esc) => return,
            Input::Key(Key::Enter) => {
                self.refuse(set_symbols(&typed, context));
                if self.refusal.is_none() {
                    return;
                }
            }
            Input::Key(Key::Backspace) => _ = typed.pop(),
            Input::Key(Key::Char(letter)) => typed.push(letter),
            Input::Paste(text) => typed.push_str(&normalize(&text)),
            _ => {}
        }
        self.typed = Some(typed.chars().take(MOST_TYPED).collect());
    }
}

fn choose(rules: Rules, context: &mut Context) {
    context.rules = rules;
    if context.env.settings.saving {
        context.env.saves.attempt(|storage| storage.choose_rules(rules));
    }
}

fn symbols_text(rules: Rules) -> String {
    rules.symbols().map(|symbols| symbols.to_string()).unwrap_or_default()
}

fn set_symbols(list: &str, context: &mut Context) -> anyhow::Result<()> {
    // Keys arrive in small letters, and single letters look better as capitals.
    let list = if list.contains([',', ' ']) { list.into() } else { list.to_ascii_uppercase() };
    let symbols = (!list.trim().is_empty()).then(|| list.parse()).transpose()?;
    choose(context.rules.edit().symbols(symbols).build()?, context);
    Ok(())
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
        Field::Symbols if rules.symbols().is_none() => "none".into(),
        Field::Symbols => match symbols_text(rules) {
            list if width(&list) > 18 => list.chars().take(8).chain("...".chars()).collect(),
            list => list,
        },
        Field::MatchGames => match_games.to_string(),
    }
}

impl Screen for RulesScreen {
    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.refusal = None;
        if let Some(typed) = self.typed.take() {
            self.type_symbols(typed, input, context);
            return Next::Stay;
        }
        self.selected = list_move(&input, self.selected, FIELDS.len()).unwrap_or(self.selected);
        let (line, step) = match input {
            Input::Key(Key::Enter) if FIELDS[self.selected].0 == Field::Symbols => {
                self.typed = Some(String::new());
                return Next::Stay;
            }
            Input::Key(Key::Enter | Key::Esc) => return Next::Menu,
            Input::Key(Key::Left | Key::Char('-')) => (self.selected, -1),
            Input::Key(Key::Right | Key::Char('+' | ' ')) => (self.selected, 1),
            Input::Click(Target::Arrow(line, step)) => (line, step),
            Input::Click(Target::Item(line)) => (line, 0),
            _ => return Next::Stay,
        };
        self.selected = line.min(FIELDS.len() - 1);
        if step != 0 {
            self.refuse(self.adjust(step, context));
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let mut column = chrome::page(canvas, body, "Rules", (52, 18));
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
        if let Some(typed) = &self.typed {
            column.text(canvas, &format!("Symbols: {}_", words::harmless(typed)), Tone::Strong);
        }
        match &self.refusal {
            Some(refusal) => column.text(canvas, refusal, Tone::Bad),
            None if FIELDS[self.selected].0 == Field::Symbols => {
                let how = if self.typed.is_some() { "Type" } else { "Enter lets you type" };
                let forms = "one character for each color (ABCDEF), or words between commas.";
                column.text(canvas, &format!("{how} {forms}"), Tone::Quiet);
            }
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

    fn takes_letter(&self, _: char) -> bool {
        self.typed.is_some()
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        if self.typed.is_some() {
            return vec![
                Binding::key(Key::Enter, "set", "take these symbols, or none"),
                Binding::key(Key::Esc, "cancel", "keep the symbols as they were"),
            ];
        }
        let is_on_symbols = FIELDS[self.selected].0 == Field::Symbols;
        vec![
            Binding::group("↑↓", "choose", "choose a rule"),
            Binding::group("←→", "change", "change it; the rules are remembered"),
            if is_on_symbols {
                Binding::key(Key::Enter, "type", "type your own symbols")
            } else {
                Binding::key(Key::Enter, "done", "back to the menu")
            },
            Binding::menu(),
        ]
    }
}
