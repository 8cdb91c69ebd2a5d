//! A finished game, move by move.

use mastermind_core::{Outcome, Rules};
use mastermind_solver::{Review, Verdict};
use ratatui::layout::Rect;

use super::board::Board;
use super::{Next, Screen};
use crate::play::{Series, Session, daily, report, start, words};
use crate::store::Mode;
use crate::tui::context::Context;
use crate::tui::draw::board::{BoardView, Top, least_width};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, chart, pegs};
use crate::tui::input::{Input, Key, Target, list_move};
use crate::tui::jobs::{Answer, Meanwhile};

pub struct ReviewScreen {
    session: Session,
    /// The match that goes on after this game.
    series: Option<Series>,
    /// The lines to paste to friends, for a daily game.
    share: Vec<String>,
    shows_share: bool,
    review: Option<Review>,
    selected: usize,
}

impl ReviewScreen {
    pub fn new(session: Session, series: Option<Series>, context: &mut Context) -> Self {
        let mut share = Vec::new();
        if let Mode::Daily(date) = session.mode() {
            share = daily::share(&session, date, &mut context.recorder);
            context.farewell.clone_from(&share);
        }
        Self { session, series, shows_share: !share.is_empty(), share, review: None, selected: 0 }
    }

    /// What Enter does: the next game of a match, or a new game of the same kind.
    fn go_on(&mut self, context: &mut Context) -> Next {
        let rules = self.session.rules();
        if self.series.is_none() {
            context.save_as_usual();
        }
        match (self.series.take(), self.session.mode()) {
            (Some(series), _) => super::continue_series(series),
            (None, Mode::Computer) => {
                Next::open(Board::new(start::against_computer(rules, &mut context.dice), None))
            }
            (None, Mode::Adversary) => {
                Next::open(Board::new(start::against_adversary(rules), None))
            }
            (None, _) => Next::Menu,
        }
    }

    fn result(&self, canvas: &mut Canvas<'_>, side: &mut Column) {
        let (session, game) = (&self.session, self.session.game());
        let tone = if game.outcome() == Some(Outcome::Won) { Tone::Good } else { Tone::Bad };
        match words::ending(game, session.mode(), &session.rules().show(game.secret())) {
            Some(ending) if !session.computer_breaks() => side.text(canvas, &ending, tone),
            _ => side.text(canvas, &words::computer_ending(game), Tone::Accent),
        }
        if let Some(series) = &self.series {
            let standing = || {
                format!(
                    "After {} of {}: {}",
                    series.round(),
                    series.score().games(),
                    series.standing()
                )
            };
            side.text(canvas, &series.result().unwrap_or_else(standing), Tone::Strong);
        } else if let Some(id) = session.id() {
            side.text(
                canvas,
                &format!("{}  ID {id}", words::clock(session.elapsed())),
                Tone::Quiet,
            );
        }
        side.gap();
    }

    fn analysis(&self, review: &Review, canvas: &mut Canvas<'_>, side: &mut Column) {
        let (rules, sum) = (self.session.rules(), report::sum(review));
        side.take_last(side.height_of(&sum)).text(canvas, &sum, Tone::Strong);
        side.take_last(1);
        let Some(judgment) = review.moves().get(self.selected) else { return };
        let (about, verdict) = (report::mark(judgment.is_exact()), judgment.verdict());
        let (number, codes) = (
            format!("Move {}", self.selected + 1),
            format!("{} → {}", judgment.before(), judgment.after()),
        );
        let (loss, luck) = (
            format!("{about}{:.2}", judgment.loss()),
            format!("{about}{}", report::signed(judgment.luck())),
        );
        side.figures(
            canvas,
            &[(&number, verdict.name(), Tone::of(verdict)), ("Codes", &codes, Tone::Strong)],
        );
        side.figures(canvas, &[("Lost", &loss, Tone::Strong), ("Luck", &luck, Tone::Strong)]);
        pegs::inline(canvas, side, rules, "Best", judgment.best());

        let chart = side.take_last((side.0.height / 2).clamp(4, 12));
        if let Some(remark) = report::remark(rules, &self.session.rows()[..self.selected], judgment)
        {
            let short = report::short_remark(&self.session.rows()[..self.selected], judgment)
                .unwrap_or_default();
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
            tone: if row == self.selected + 1 { Tone::Accent } else { Tone::Quiet },
        };
        let entries: Vec<_> =
            report::shrinkage(rules, review).into_iter().enumerate().map(entry).collect();
        chart::bars(canvas, chart.0, &entries, self.selected + 1);
    }
}

/// The marks of a chess score sheet.
fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "!",
        Verdict::Good => "",
        Verdict::Inaccuracy => "?!",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

impl Screen for ReviewScreen {
    fn opened(&mut self, context: &mut Context) {
        let (rules, rows) = (self.session.rules(), self.session.rows().to_vec());
        context.jobs.start(Meanwhile::CarryOn, move |monitor| {
            Ok(Answer::Review(Review::new(rules, &rows, monitor)?))
        });
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        if std::mem::take(&mut self.shows_share) {
            return Next::Stay;
        }
        let moves = self.session.rows().len();
        let step = match input {
            Input::Key(Key::Esc) => return Next::Menu,
            Input::Key(Key::Enter) => return self.go_on(context),
            Input::Key(Key::Char('r')) => {
                return Next::open(Board::new(
                    self.session.retry_from(self.selected),
                    self.series.take(),
                ));
            }
            Input::Click(Target::Item(row) | Target::Peg { row, .. }) => {
                Input::Scroll(row as isize - self.selected as isize)
            }
            Input::Key(Key::Left) => Input::Scroll(-1),
            Input::Key(Key::Right) => Input::Scroll(1),
            other => other,
        };
        self.selected = list_move(&step, self.selected, moves).unwrap_or(self.selected);
        Next::Stay
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::Review(review) = answer {
            self.review = Some(review);
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, _: &Context) {
        let (session, rows) = (&self.session, self.session.rows());
        let verdicts =
            self.review.iter().flat_map(|review| review.moves()).map(|judgment| judgment.verdict());
        let view = BoardView {
            rules: session.rules(),
            top: Top::Shown(session.game().secret()),
            rows,
            marked: (!rows.is_empty()).then_some((self.selected, None)),
            focus: self.selected,
            notes: verdicts
                .enumerate()
                .map(|(row, verdict)| (row, mark(verdict), Tone::of(verdict)))
                .collect(),
        };
        let mut side = view.draw(canvas, body);
        self.result(canvas, &mut side);
        match &self.review {
            Some(review) => self.analysis(review, canvas, &mut side),
            None => chrome::spinner(canvas, &mut side, "Reviewing. Esc cancels."),
        }
        if self.shows_share {
            let size = (54, self.share.len() as u16 + 3);
            let mut column = chrome::popup(
                canvas,
                "To paste to friends",
                "any key opens the review",
                size,
                Key::Esc,
            );
            self.share.iter().for_each(|line| column.text(canvas, line, Tone::Plain));
            column.gap();
            column.text(canvas, "This is printed again when you quit, ready to copy.", Tone::Quiet);
        }
    }

    fn keys(&self) -> Vec<Binding> {
        let go_on = match (&self.series, self.session.mode()) {
            (Some(series), _) if series.result().is_none() => "next game",
            (None, Mode::Computer | Mode::Adversary) => "new game",
            _ => "done",
        };
        vec![
            Binding::group("↑↓", "step", "step through the moves"),
            Binding::letter('r', "retry from here", "play on from this move, as practice"),
            Binding::key(Key::Enter, go_on, go_on),
            Binding::group("Lost", "", "guesses lost against perfect play"),
            Binding::group("Luck", "", "guesses that the answer gave or took"),
            Binding::group("! ?! ? ??", "", "best, inaccuracy, mistake, blunder"),
            Binding::group("Chart", "", "the codes that fit after each move"),
            Binding::menu(),
        ]
    }

    fn rules(&self, _: &Context) -> Rules {
        self.session.rules()
    }

    fn least_width(&self) -> u16 {
        least_width(self.session.rules())
    }
}
