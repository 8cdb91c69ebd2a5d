//! A step with its rows, and the figures that its sentences quote.

use mastermind_core::{Clue, Color, Rules};
use mastermind_solver::{Deductions, Step};

/// Some pegs without their order: each color with its number.
pub(super) type Handful = Vec<(Color, usize)>;

pub(super) fn total(handful: &Handful) -> usize {
    handful.iter().map(|(_, number)| number).sum()
}

#[derive(Clone, Copy)]
pub(super) struct StepContext<'a> {
    pub rules: Rules,
    clues: &'a [Clue],
    pub step: &'a Step,
}

pub(super) struct Row {
    pub number: usize,
    pub clue: Clue,
    pub pegs: Vec<Color>,
    pub black: usize,
    pub white: usize,
    pub keys: usize,
}

impl Row {
    pub fn count(&self, color: Color) -> usize {
        self.pegs.iter().filter(|&&peg| peg == color).count()
    }
}

impl<'a> StepContext<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue], step: &'a Step) -> Self {
        Self { rules, clues, step }
    }

    pub fn links(&self) -> Vec<Self> {
        self.step.links().iter().map(|step| Self { step, ..*self }).collect()
    }

    /// The step's row at `index`, in the order of its reason.
    pub fn row(&self, index: usize) -> Row {
        let number = self.step.rows()[index];
        let clue = self.clues[number - 1];
        let (black, white) = (clue.feedback().black(), clue.feedback().white());
        Row { number, clue, pegs: clue.guess().pegs().to_vec(), black, white, keys: black + white }
    }

    /// The color of a step that argues about one.
    pub fn color(&self) -> Color {
        self.step.claims()[0].color()
    }

    pub fn least(&self, color: Color) -> usize {
        *self.step.before().count(color).start()
    }

    pub fn most(&self, color: Color) -> usize {
        *self.step.before().count(color).end()
    }

    pub fn allows(&self, place: usize, color: Color) -> bool {
        self.step.before().allows(place, color)
    }

    pub fn is_placed(&self, place: usize, color: Color) -> bool {
        self.only_color(self.step.before(), place) == Some(color)
    }

    pub fn only_color(&self, known: &Deductions, place: usize) -> Option<Color> {
        let colors = self.colors(|color| known.allows(place, color));
        (colors.len() == 1).then(|| colors[0])
    }

    /// The places whose color is known after this step, and was not before.
    pub fn newly_settled(&self) -> Vec<(usize, Color)> {
        let places = self.places(|place| self.only_color(self.step.before(), place).is_none());
        let settled = |place| Some((place, self.only_color(self.step.after(), place)?));
        places.into_iter().filter_map(settled).collect()
    }

    pub fn colors(&self, test: impl Fn(Color) -> bool) -> Vec<Color> {
        self.rules.palette().filter(|&color| test(color)).collect()
    }

    pub fn places(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.rules.pegs()).filter(|&place| test(place)).collect()
    }

    pub fn handful(&self, number: impl Fn(Color) -> usize) -> Handful {
        self.rules.palette().map(|color| (color, number(color))).filter(|(_, n)| *n > 0).collect()
    }

    pub fn sure_keys(&self, row: &Row) -> Handful {
        self.handful(|color| row.count(color).min(self.least(color)))
    }

    pub fn possible_keys(&self, row: &Row) -> Handful {
        self.handful(|color| row.count(color).min(self.most(color)))
    }

    pub fn sure_blacks(&self, row: &Row) -> Vec<usize> {
        self.places(|place| self.is_placed(place, row.pegs[place]))
    }

    pub fn possible_blacks(&self, row: &Row) -> Vec<usize> {
        self.places(|place| self.allows(place, row.pegs[place]))
    }

    pub fn sure_whites(&self, row: &Row) -> Handful {
        self.handful(|color| {
            let in_place = self.places(|at| row.pegs[at] == color && self.allows(at, color));
            row.count(color).min(self.least(color)).saturating_sub(in_place.len())
        })
    }

    pub fn possible_whites(&self, row: &Row) -> Handful {
        self.handful(|color| {
            let in_place = self.places(|at| row.pegs[at] == color && self.is_placed(at, color));
            let elsewhere = self.places(|at| row.pegs[at] != color && self.allows(at, color));
            let keys = row.count(color).min(self.most(color));
            keys.saturating_sub(in_place.len()).min(elsewhere.len())
        })
    }

    /// The pegs of the code that are known to be missing from `row`.
    pub fn surely_lacks(&self, row: &Row) -> Handful {
        self.handful(|color| self.least(color).saturating_sub(row.count(color)))
    }

    pub fn possibly_lacks(&self, row: &Row) -> Handful {
        self.handful(|color| self.most(color).saturating_sub(row.count(color)))
    }
}
