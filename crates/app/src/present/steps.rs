//! The steps of a deduction: shown one at a time beside the board, or all together to read.

use mastermind_text::sentence;
use mastermind_text::words::Sentence;

use super::Presenter;
use crate::input::{Command, Key, Layer};
use crate::screen::{Block, Card, Tone};

impl Presenter<'_> {
    /// Adds the card of step `shown`, and lights up the rows that it cites. `steps` are the steps told
    /// so far, out of a total of `all`.
    pub(super) fn step_card(&mut self, steps: &[Sentence], all: usize, shown: usize) {
        let Some(last) = steps.len().checked_sub(1) else { return };
        let shown = shown.min(last);
        self.board().light(&steps[shown]);
        let (earlier, later) =
            (Command::Select(shown.saturating_sub(1)), Command::Select(last.min(shown + 1)));
        if self.board().draft.is_none() {
            self.bind_list_keys(shown, steps.len(), "Step", "go through the steps");
            self.bind(Key::ArrowLeft, earlier);
            self.bind(Key::ArrowRight, later);
        } else if last > 0 && self.bind(Key::Char('['), earlier) && self.bind(Key::Char(']'), later)
        {
            // The brackets go through the steps here, because the arrows move within the row.
            self.list_keys("[ ]", "Step", "go through the steps");
        }
        let title = format!("Step {} of {all}", shown + 1);
        // Under the pencil marks there is no room for a card.
        if self.board().draft.is_some() && self.place.shows(Layer::Marks) {
            return self.say(Tone::Plain, sentence![title, ". ", &steps[shown]]);
        }
        if all == 1 {
            return self.say(Tone::Plain, &steps[shown]);
        }
        let heading = self.note(Tone::Strong, title);
        let blocks: Vec<Block> = vec![self.text(Tone::Plain, &steps[shown])];
        self.screen.cards.push(Card {
            heading: Some(heading),
            buttons: super::review::arrows(shown, last),
            blocks,
        });
    }

    pub(super) fn read_steps(&mut self, steps: &[Sentence]) {
        let numbered =
            |(number, step)| self.note(Tone::Plain, sentence![format!("{number}. "), step]);
        let steps: Vec<_> = (1usize..).zip(steps).map(numbered).collect();
        // In a browser, a single step is in sight already.
        if steps.len() > usize::from(!self.is_terminal()) {
            self.read_more("The reasoning, step by step", steps);
        }
    }
}
