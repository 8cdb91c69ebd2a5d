//! A finished game, move by move.

use mastermind_play::{Action, Offer, Over, Series, Table, View, report, words};
use mastermind_solver::Review;
use ratatui::layout::Rect;

use super::ui::{Intent, Ui};
use crate::tui::draw::board::{BoardView, Top, verdict_note};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, chart, pegs, width};
use crate::tui::input::{Input, Key, Target, list_move};

fn shows_share(over: &Over<'_>, ui: &Ui) -> bool {
    !over.share.is_empty() && !ui.has_closed_share
}

pub fn intent(input: Input, table: &Table, over: &Over<'_>, ui: &mut Ui) -> Intent {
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
        Input::Key(Key::Char('r')) => return Intent::Act(Action::Retry(ui.selected)),
        Input::Click(Target::Item(row) | Target::Peg { row, .. }) => {
            Input::Scroll(row as isize - ui.selected as isize)
        }
        Input::Key(Key::Left) => Input::Scroll(-1),
        Input::Key(Key::Right) => Input::Scroll(1),
        other => other,
    };
    ui.selected = list_move(&step, ui.selected, table.rows().len()).unwrap_or(ui.selected);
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
    let moves = over.review.iter().flat_map(|review| review.moves()).enumerate();
    let board = BoardView {
        rules: view.rules,
        top: Top::Shown(over.secret),
        rows: view.rows,
        marked: (over.can_retry && !view.rows.is_empty()).then_some((ui.selected, None)),
        focus: ui.selected,
        notes: moves.map(|(row, judgment)| verdict_note(row, judgment.verdict())).collect(),
    };
    let mut side = board.draw(canvas, body);
    result(canvas, &mut side, view, over, series);
    if ui.has_copied {
        side.text(canvas, "Copied, if your terminal allows it.", Tone::Good);
    }
    match over.review {
        Some(review) => analysis(canvas, &mut side, view, review, ui.selected),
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
    side.text(canvas, &over.ending.with(|code| view.rules.show(code)), tone);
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

fn analysis(
    canvas: &mut Canvas<'_>,
    side: &mut Column,
    view: &View<'_>,
    review: &Review,
    selected: usize,
) {
    let (rules, sum) = (view.rules, report::sum(review));
    side.take_last(side.height_of(&sum)).text(canvas, &sum, Tone::Strong);
    side.take_last(1);
    let Some(judgment) = review.moves().get(selected) else { return };
    let (about, verdict) = (report::mark(judgment.is_exact()), judgment.verdict());
    let (number, codes) =
        (format!("Move {}", selected + 1), format!("{} → {}", judgment.before(), judgment.after()));
    let (loss, luck) = (
        format!("{about}{:.2}", judgment.loss()),
        format!("{about}{}", report::signed(judgment.luck())),
    );
    side.figures(
        canvas,
        &[(&number, verdict.name(), Tone::of(verdict)), ("Codes", &codes, Tone::Strong)],
    );
    side.figures(canvas, &[("Lost", &loss, Tone::Strong), ("Luck", &luck, Tone::Strong)]);
    pegs::inline(canvas, side, "Best", judgment.best());

    let chart = side.take_last((side.0.height / 2).clamp(4, 12));
    if let Some(remark) = report::remark(rules, &view.rows[..selected], judgment) {
        let short = report::short_remark(&view.rows[..selected], judgment).unwrap_or_default();
        side.text(
            canvas,
            if side.height_of(&remark) <= side.0.height { &remark } else { &short },
            Tone::Plain,
        );
    }
    let entry = |(row, codes): (usize, u64)| chart::Entry {
        label: row.to_string(),
        value: codes.to_string(),
        share: report::bar_share(rules, codes),
        tone: if row == selected + 1 { Tone::Accent } else { Tone::Quiet },
    };
    let entries: Vec<_> =
        report::shrinkage(rules, review).into_iter().enumerate().map(entry).collect();
    chart::bars(canvas, chart.0, &entries, selected + 1);
}

pub fn keys(over: &Over<'_>, offer: Option<Offer>, ui: &Ui) -> Vec<Binding> {
    let copy_grid = Binding::letter('c', "copy grid", "copy the grid of key pegs to the clipboard");
    if shows_share(over, ui) {
        return vec![copy_grid, Binding::key(Key::Esc, "review", "close the grid")];
    }
    let go_on = offer.map_or("done", Offer::label);
    let mut keys = vec![Binding::key(Key::Enter, go_on, go_on)];
    if !over.share.is_empty() {
        keys.push(copy_grid);
    } else if over.id.is_some() {
        keys.push(Binding::letter('c', "copy ID", "copy the game ID to the clipboard"));
    }
    if over.can_retry {
        keys.extend([
            Binding::group("↑↓", "step", "step through the moves"),
            Binding::letter('r', "retry", "play on from this move, as practice"),
            Binding::group("Lost", "", "guesses lost against perfect play"),
            Binding::group("Luck", "", "guesses that the answer gave or took"),
            Binding::group("! ?! ? ??", "", "best, inaccuracy, mistake, blunder"),
            Binding::group("Chart", "", "the codes that fit after each move"),
        ]);
    }
    keys.push(Binding::menu());
    keys
}
