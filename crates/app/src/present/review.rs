//! The review of a game, and the coach's verdict on one move.

use std::cmp::Reverse;

use mastermind_coach::report;
use mastermind_coach::review::{Move, Review};
use mastermind_coach::split::Split;
use mastermind_coach::voice::Voice;
use mastermind_core::internal::describe;
use mastermind_solver::Verdict::{Best, Blunder, Good, Inaccuracy, Mistake};
use mastermind_text::words::{self, Sentence};
use mastermind_text::{link, sentence};

use super::Presenter;
use crate::input::{Command, Key, Layer};
use crate::place::TablePage;
use crate::screen::{Bar, Block, Card, Chart, Control, Pegs, Role, Sign, SplitChart, Tone};

/// The buttons that lead to the cards before and after card `shown`.
pub(super) fn arrows(shown: usize, last: usize) -> Vec<Control> {
    let arrow = |role, label, card| Control {
        is_ready: card != shown,
        ..Control::new(role, label, None, Command::Select(card))
    };
    vec![
        arrow(Role::Earlier, "Earlier", shown.saturating_sub(1)),
        arrow(Role::Later, "Later", last.min(shown + 1)),
    ]
}

impl Presenter<'_> {
    pub(super) fn review(&mut self, page: &TablePage, review: &Review) {
        let shown = page.shown_move();
        let board = self.board();
        for (row, played) in review.moves.iter().enumerate() {
            board.judge(row, played.verdict);
        }
        board.current = Some(shown);
        board.let_rows_be_tapped(Command::Select);
        self.move_card(review, shown);

        let summary = report::skill(review).into_iter().chain(report::praise(review));
        let summary = Sentence::join(summary, " ");
        // A match's score or a lesson needs the room at the top, so the skill then moves down into a card.
        let mut skill_block = None;
        let needs_room = page.table.series().is_some() || review.lesson().is_some();
        match needs_room {
            _ if summary.parts().is_empty() => {}
            true => skill_block = Some(self.text(Tone::Plain, summary)),
            false => self.say(Tone::Plain, summary),
        }
        let signs = [Best, Good, Inaccuracy, Mistake, Blunder].map(Sign::new).into();
        let is_open = self.place.shows(Layer::Figures);
        let (label, toggle) = match is_open {
            true => ("Hide figures", Command::Hide(Layer::Figures)),
            false => ("Figures", Command::Show(Layer::Figures)),
        };
        let help = "show or hide the counts and charts";
        let button = self.button(Role::KeyOnly, label, help, self.command_key('f'), toggle).clone();
        let mut blocks = Vec::from_iter(skill_block);
        blocks.extend([
            self.text(Tone::Plain, report::result_after_ending(review)),
            Block::Signs { signs },
            Block::Buttons { buttons: vec![button] },
        ]);
        if is_open {
            blocks.extend([
                self.text(Tone::Quiet, report::sum(review)),
                self.shrinkage(review, shown),
            ]);
        }
        self.card("", blocks);
        self.list_keys("! ?! ? ??", "", "best, inaccuracy, mistake, blunder");
        self.read_review(review);
    }

    fn move_card(&mut self, review: &Review, shown: usize) {
        let Some(played) = review.moves.get(shown) else { return };
        let last = review.moves.len() - 1;
        let has_repair = played.lesson.as_ref().is_some_and(|lesson| lesson.repair.is_some());
        let ways = [
            ("Try it", "play on with the better guess, as practice", 't', Command::TryRepair),
            ("Retry", "play on from this move, as practice", 'r', Command::Retry),
            ("Analyze", "open this move on the analysis board", 'a', Command::Analyze),
        ];
        let mut buttons = Vec::new();
        for (label, help, letter, command) in ways.into_iter().skip(usize::from(!has_repair)) {
            buttons.push(
                self.button(Role::KeyOnly, label, help, self.command_key(letter), command).clone(),
            );
        }
        let before = Vec::from_iter(review.moves[..shown].iter().map(|earlier| earlier.row));
        if !before.is_empty() {
            let (question, position) =
                ("What would you play here?", link::position(self.rules, &before));
            buttons.push(self.link_button(Role::KeyOnly, "Link", question, position).clone());
        }
        self.bind_list_keys(shown, review.moves.len(), "Step", "step through the moves");
        self.bind(Key::ArrowLeft, Command::Select(shown.saturating_sub(1)));
        self.bind(Key::ArrowRight, Command::Select(last.min(shown + 1)));

        let lesson = if review.lesson() == Some(shown) { ": the one to learn from" } else { "" };
        let heading = self.note(Tone::Strong, format!("Move {}{lesson}", shown + 1));
        self.light_lesson(played.lesson.as_ref());
        let mut blocks = self.verdict("", played, buttons);
        if self.place.shows(Layer::Figures) {
            blocks.extend(self.figures(played, review.voice));
        }
        self.screen.cards.push(Card {
            heading: Some(heading),
            buttons: arrows(shown, last),
            blocks,
        });
    }

    /// The verdict on a move, after `lead`, with its lesson if it has one.
    pub(super) fn verdict(&self, lead: &str, played: &Move, buttons: Vec<Control>) -> Vec<Block> {
        let Some(lesson) = &played.lesson else {
            let verdict =
                self.text(Tone::of(played.verdict), sentence![lead, report::verdict(played)]);
            return [verdict]
                .into_iter()
                .chain((!buttons.is_empty()).then_some(Block::Buttons { buttons }))
                .collect();
        };
        let opening = format!("{lead}{}", report::judged(played));
        self.lesson(&opening, (played.row.guess(), played.verdict), lesson, buttons)
    }

    fn figures(&self, played: &Move, voice: Voice) -> Vec<Block> {
        let mut blocks = Vec::from_iter(
            played.lesson.as_ref().map(|lesson| self.text(Tone::Plain, &lesson.proof)),
        );
        blocks.push(self.text(Tone::Quiet, report::figures(played, voice)));
        if let Some([own, best]) = &played.splits {
            blocks.push(self.splits(&[
                ("Played", own, Tone::of(played.verdict)),
                ("Better", best, Tone::Accent),
            ]));
        }
        blocks
    }

    fn splits(&self, splits: &[(&str, &Split, Tone)]) -> Block {
        let groups = splits.iter().flat_map(|(_, split, _)| &split.parts);
        let largest = groups.map(|(_, codes)| *codes).max().unwrap_or(1).max(1) as f64;
        let chart = |&(title, split, tone): &(&str, &Split, Tone)| {
            let mut parts = split.parts.clone();
            parts.sort_by_key(|(_, codes)| Reverse(*codes));
            let bar = |(answer, codes)| {
                Bar::new(describe(self.rules, answer), codes, codes as f64 / largest)
            };
            SplitChart {
                guess: Pegs::new(self.rules, split.guess),
                chart: Chart {
                    title: title.into(),
                    bars: parts.into_iter().map(bar).collect(),
                    marked: None,
                },
                summary: report::split_summary(split),
                tone,
            }
        };
        Block::Splits {
            title: report::SPLIT_TITLE.into(),
            splits: splits.iter().map(chart).collect(),
        }
    }

    fn shrinkage(&self, review: &Review, shown: usize) -> Block {
        let bar = |(row, codes): (usize, u64)| {
            let label = if row == 0 { "start".into() } else { row.to_string() };
            Bar::new(label, words::rounded(codes), report::bar_share(self.rules, codes))
        };
        let bars = report::shrinkage(self.rules, review).into_iter().enumerate().map(bar).collect();
        Block::Chart(Chart { title: report::SHRINKAGE_TITLE.into(), bars, marked: Some(shown + 1) })
    }

    /// A terminal has no room for more than one move beside the board.
    fn read_review(&mut self, review: &Review) {
        if !self.is_terminal() {
            return;
        }
        let mut opening = self.screen.notes.clone();
        opening.push(self.note(Tone::Plain, report::result_after_ending(review)));
        opening.extend(report::lesson(review).map(|lesson| self.note(Tone::Plain, lesson)));
        self.read_more("Review", opening);
        for (row, played) in review.moves.iter().enumerate() {
            self.read_verdict("Review", row, played, review.voice);
        }
        self.read_more("Review", [self.note(Tone::Strong, report::sum(review))]);
    }

    pub(super) fn read_verdict(&mut self, title: &str, row: usize, played: &Move, voice: Voice) {
        let heading = sentence![format!("Move {}: ", row + 1), played.row.guess()];
        let proof = played.lesson.as_ref().map(|lesson| lesson.proof.clone());
        let lines = [heading, report::verdict(played)]
            .into_iter()
            .chain(proof)
            .chain([report::figures(played, voice).into()]);
        self.read_more(title, [self.note(Tone::Plain, Sentence::join(lines, "\n"))]);
    }
}
