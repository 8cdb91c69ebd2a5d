//! The analysis board: the best guesses of a position, or the answers to the one laid out.

use mastermind_core::{Clue, Rules};
use mastermind_play::coach::{Findings, Rated};
use mastermind_play::{Action, Analysis, View, report, words};
use ratatui::layout::Rect;

use super::row;
use super::ui::{Intent, Ui};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, choices, pegs};
use crate::tui::input::{Input, Key, Target, list_move};

/// A long reason leaves this many lines for the figures and the first answers.
const KEPT_FOR_ANSWERS: u16 = 8;

/// What each line of the list does when it is chosen.
fn choices(analysis: &Analysis<'_>) -> Vec<Action> {
    match (analysis.rated, analysis.findings) {
        (Some(Rated { split, .. }), _) => {
            let clues = split.parts.iter().map(|(answer, _)| Clue::new(split.guess, *answer));
            clues.map(Action::Score).collect()
        }
        (None, Some(findings)) if !analysis.editor.is_full() => {
            findings.best.iter().map(|rated| Action::Guess(rated.split.guess)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn intent(input: Input, rules: Rules, analysis: &Analysis<'_>, ui: &mut Ui) -> Intent {
    let choices = choices(analysis);
    let action = match row::resolve(input, rules) {
        Input::Key(Key::Enter) => choices.get(ui.choice).cloned(),
        Input::Click(Target::Choice(line)) => choices.get(line).cloned(),
        Input::Key(Key::Char('u')) => Some(Action::Undo),
        input @ (Input::Key(Key::Up | Key::Down | Key::PageUp | Key::PageDown)
        | Input::Scroll(_)) => {
            ui.choice = list_move(&input, ui.choice, choices.len()).unwrap_or(ui.choice);
            None
        }
        input => row::edit_guess(input).map(Action::Edit),
    };
    action.map_or(Intent::Nothing, Intent::Act)
}

pub fn view(
    canvas: &mut Canvas<'_>,
    body: Rect,
    view: &View<'_>,
    analysis: &Analysis<'_>,
    ui: &Ui,
) {
    let side = &mut row::board_without_secret(view, Some(analysis.editor), ui).draw(canvas, body);
    let count = analysis.findings.map(|findings| format!(": {}", words::remaining(findings.count)));
    // The count comes later than the palette, which must not move under the mouse.
    let lines =
        side.height_of(&format!("{}: {}", view.title, words::remaining(view.rules.code_count())));
    if let Some(heading) = side.take(lines) {
        Column(heading).text(
            canvas,
            &(view.title.clone() + &count.unwrap_or_default()),
            Tone::Accent,
        );
    }
    pegs::palette(canvas, side, view.rules, &analysis.editor.draft().crossed);
    side.gap();
    if let Some(refusal) = &ui.refusal {
        let lines = side.height_of(&refusal.to_string());
        ui.show_refusal(canvas, &mut side.take_last(lines));
    }
    match (&analysis.illegal, analysis.rated, analysis.findings) {
        (Some(refusal), ..) => {
            side.text(canvas, &words::capitalize(&refusal.to_string()), Tone::Bad)
        }
        (None, Some(rated), _) => answers(canvas, side, view.rules, rated, ui.choice),
        (None, None, Some(findings)) if !analysis.editor.is_full() => {
            position(canvas, side, findings, ui.choice);
        }
        _ => chrome::spinner(canvas, side, "Thinking."),
    }
}

fn position(canvas: &mut Canvas<'_>, side: &mut Column, findings: &Findings, chosen: usize) {
    choices::guesses(canvas, side, &findings.best, chosen);
    let is_advised = |rated: &Rated| rated.split.guess == findings.advice.guess;
    let why = &findings.advice.why;
    if findings.best.get(chosen).is_some_and(is_advised) && side.height_of(why) + 4 <= side.0.height
    {
        side.text(canvas, why, Tone::Quiet);
    }
    side.gap();
    if side.0.height > 1 {
        side.text(canvas, "Codes that fit", Tone::Strong);
        pegs::grid(canvas, side, &findings.codes, findings.count);
    }
}

fn answers(canvas: &mut Canvas<'_>, side: &mut Column, rules: Rules, rated: &Rated, chosen: usize) {
    let rating = report::rating(rated).text(rules);
    let lines = side.height_of(&rating).min(side.0.height.saturating_sub(KEPT_FOR_ANSWERS).max(1));
    if let Some(area) = side.take(lines) {
        Column(area).text(canvas, &rating, Tone::of(rated.verdict));
    }
    let [average, loss] =
        [rated.average, rated.loss].map(|guesses| choices::decimal(guesses, rated.exact));
    side.figures(canvas, &[("Average", &average, Tone::Strong), ("Lost", &loss, Tone::Strong)]);
    if usize::from(side.0.height) > rated.split.parts.len() + 1 {
        side.gap();
    }
    choices::answers(canvas, side, rules, &rated.split, chosen);
}

pub fn keys(rules: Rules, analysis: &Analysis<'_>, is_from_review: bool) -> Vec<Binding> {
    let mut keys = if analysis.editor.is_full() {
        vec![
            Binding::key(Key::Enter, "follow", "play on with the chosen answer"),
            Binding::key(Key::Backspace, "ranking", "take a peg back, and see the best guesses"),
        ]
    } else {
        vec![Binding::key(Key::Enter, "lay out", "put the chosen guess in the row")]
    };
    keys.extend([
        Binding::key(row::command_key(rules, 'u'), "back", "take back the last row"),
        Binding::group("↑↓", "choose", "choose a guess or an answer; or click it"),
        row::peg_keys(rules),
        Binding::group("Average", "", "guesses to the end, this one included"),
        Binding::group("Worst", "", "the most codes that can remain"),
        Binding::group("Lost", "", "guesses lost against the best one"),
    ]);
    let review = Binding::key(Key::Esc, "review", "back to the review");
    keys.push(if is_from_review { review } else { Binding::menu() });
    keys
}
