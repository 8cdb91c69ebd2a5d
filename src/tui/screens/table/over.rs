//! A finished game, move by move.

use mastermind_core::Rules;
use mastermind_play::coach::Review;
use mastermind_play::{Action, Offer, Over, Series, Table, View, report, words};
use ratatui::layout::Rect;

use super::pages;
use super::ui::{Intent, Ui};
use crate::tui::draw::board::{BoardView, Top, verdict_note};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, chart, choices, split, width};
use crate::tui::input::{Input, Key, Target, list_move};

/// A chart that is lower than this says too little.
const LOWEST_CHART: u16 = 4;
const TALLEST_CHART: u16 = 12;

/// Until the player turns to another, it is the move to learn from.
fn selected(over: &Over<'_>, ui: &Ui) -> usize {
    ui.selected.or_else(|| over.review?.lesson()).unwrap_or(0)
}

pub fn shows_share(over: &Over<'_>, ui: &Ui) -> bool {
    !over.share.is_empty() && !ui.has_closed_share
}

pub fn intent(input: Input, table: &Table, over: &Over<'_>, ui: &mut Ui) -> Intent {
    let selected = selected(over, ui);
    let step = match input {
        Input::Key(Key::Char('c')) if !over.share.is_empty() => {
            return Intent::Copy(over.share.join("\n"));
        }
        _ if shows_share(over, ui) => {
            ui.has_closed_share = true;
            return Intent::Nothing;
        }
        Input::Key(Key::Char('c')) => {
            return over.id.map_or(Intent::Nothing, |id| Intent::Copy(id.to_string()));
        }
        Input::Key(Key::Enter) if table.offer().is_some() => return Intent::Act(Action::Next),
        Input::Key(Key::Enter | Key::Esc) => return Intent::Leave,
        Input::Key(Key::Char('r')) => return Intent::Act(Action::Retry(selected)),
        Input::Key(Key::Char('a')) => return Intent::Act(Action::Analyze(selected)),
        Input::Click(Target::Item(row) | Target::Peg { row, .. }) => {
            Input::Scroll(row as isize - selected as isize)
        }
        Input::Key(Key::Left) => Input::Scroll(-1),
        Input::Key(Key::Right) => Input::Scroll(1),
        other => other,
    };
    ui.selected = list_move(&step, selected, table.rows().len()).or(ui.selected);
    Intent::Nothing
}

pub fn view(
    canvas: &mut Canvas<'_>,
    body: Rect,
    view: &View<'_>,
    over: &Over<'_>,
    series: Option<&Series>,
    ui: &Ui,
) {
    let selected = selected(over, ui);
    let moves = over.review.iter().flat_map(|review| &review.moves).enumerate();
    let board = BoardView {
        rules: view.rules,
        top: Top::Shown(over.secret),
        rows: view.rows,
        marked: (over.can_retry && !view.rows.is_empty()).then_some((selected, None)),
        focus: selected,
        notes: moves.map(|(row, judgment)| verdict_note(row, judgment.verdict)).collect(),
    };
    let mut side = board.draw(canvas, body);
    result(canvas, &mut side, view, over, series);
    if ui.has_copied {
        side.text(canvas, "Copied, if your terminal allows it.", Tone::Good);
    }
    match over.review {
        Some(review) => one_move(canvas, &mut side, view, review, selected),
        None if !over.reasoning.is_empty() => {
            side.text(canvas, pages::CHAIN_TITLE, Tone::Strong);
            side.text(
                canvas,
                &Vec::from_iter(pages::numbered(view.rules, over.reasoning)).join("\n"),
                Tone::Plain,
            );
        }
        None => chrome::spinner(canvas, &mut side, "Reviewing. Esc leaves."),
    }
    if shows_share(over, ui) {
        let widest = over.share.iter().map(|line| width(line)).fold(40, u16::max);
        let size = (widest, over.share.len() as u16 + 4);
        let footer = "any other key opens the review";
        let mut column = chrome::popup(canvas, "To send to friends", footer, size, Key::Esc);
        let mut foot = column.take_last(2);
        over.share.iter().for_each(|line| column.text(canvas, line, Tone::Plain));
        ui.show_how_to_copy(canvas, &mut foot);
    }
}

fn result(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    view: &View<'_>,
    over: &Over<'_>,
    series: Option<&Series>,
) {
    let tone = over.player_won.map_or(Tone::Accent, |won| if won { Tone::Good } else { Tone::Bad });
    // After a win the review's result says all that the ending does.
    if over.review.is_none() || !view.rows.last().is_some_and(|row| row.is_win()) {
        side.text(canvas, &over.ending.text_with(|code| view.rules.show(code)), tone);
    }
    over.review.inspect(|review| side.text(canvas, &report::result(review), tone));
    over.remark.inspect(|remark| side.text(canvas, remark, Tone::Warning));
    if let Some(series) = series {
        let (round, games) = (series.round(), series.score().games());
        let standing = || format!("After {round} of {games}: {}", series.standing());
        side.text(canvas, &series.result().unwrap_or_else(standing), Tone::Strong);
    } else {
        let id = over.id.map(|id| format!("  ID {id}")).unwrap_or_default();
        side.text(canvas, &(words::clock(view.elapsed.unwrap_or_default()) + &id), Tone::Quiet);
    }
    side.gap();
}

/// Words come first, then figures, then as many charts as there is room for.
fn one_move(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    view: &View<'_>,
    review: &Review,
    selected: usize,
) {
    let Some(played) = review.moves.get(selected) else { return };
    let lesson = if review.lesson() == Some(selected) { ": the one to learn from" } else { "" };
    side.text(canvas, &format!("Move {}{lesson}", selected + 1), Tone::of(played.verdict));
    side.text(canvas, &report::verdict(played).text(view.rules), Tone::Plain);
    if report::rows_came_first(played.verdict, played.loss) {
        side.text(canvas, report::ROWS_FIRST, Tone::Plain);
    }
    let luck = format!("{}{}", report::mark(played.exact), report::signed(played.luck));
    side.figures(
        canvas,
        &[
            ("Lost", &choices::decimal(played.loss, played.exact), Tone::Strong),
            (report::luck_label(review.voice), &luck, Tone::Strong),
            ("Codes", &format!("{} → {}", played.before, played.after), Tone::Strong),
        ],
    );
    split::compare(canvas, side, played);

    let sum = report::sum(review);
    if side.height_of(&sum) < side.0.height {
        side.take_last(side.height_of(&sum)).text(canvas, &sum, Tone::Quiet);
        side.take_last(1);
    }
    shrinkage(canvas, side, view.rules, review, selected);
}

fn shrinkage(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    rules: Rules,
    review: &Review,
    selected: usize,
) {
    if side.0.height < 1 + side.height_of(report::SHRINKAGE_TITLE) + LOWEST_CHART {
        return;
    }
    side.gap();
    side.text(canvas, report::SHRINKAGE_TITLE, Tone::Strong);
    let Some(area) = side.take(side.0.height.min(TALLEST_CHART)) else { return };
    let entry = |(row, codes): (usize, u64)| chart::Entry {
        label: row.to_string(),
        value: codes.to_string(),
        share: report::bar_share(rules, codes),
        tone: if row == selected + 1 { Tone::Accent } else { Tone::Quiet },
    };
    let entries: Vec<_> =
        report::shrinkage(rules, review).into_iter().enumerate().map(entry).collect();
    chart::bars(canvas, area, &entries, selected + 1);
}

pub fn keys(over: &Over<'_>, offer: Option<Offer>, ui: &Ui) -> Vec<Binding> {
    let copy_grid = Binding::letter('c', "copy grid", "copy the grid of key pegs to the clipboard");
    if shows_share(over, ui) {
        return vec![copy_grid, Binding::key(Key::Esc, "review", "close the grid")];
    }
    let go_on = offer.map_or("done", Offer::label);
    let mut keys = vec![Binding::key(Key::Enter, go_on, go_on)];
    if over.can_retry {
        let luck = over.review.map_or("Luck", |review| report::luck_label(review.voice));
        keys.extend([
            Binding::letter('a', "analyze", "open this move on the analysis board"),
            Binding::letter('r', "retry", "play on from this move, as practice"),
            Binding::group("↑↓", "step", "step through the moves"),
            Binding::group("Lost", "", "guesses lost against perfect play"),
            Binding::group(luck, "", "guesses that the answer gave or took"),
            Binding::group("! ?! ? ??", "", "best, inaccuracy, mistake, blunder"),
        ]);
    }
    if !over.share.is_empty() {
        keys.push(copy_grid);
    } else if over.id.is_some() {
        keys.push(Binding::letter('c', "copy ID", "copy the game ID to the clipboard"));
    }
    keys.push(Binding::menu());
    keys
}
