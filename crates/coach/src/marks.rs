//! Pencil marks: what the player has noted about each color at each peg.

use mastermind_core::{Color, Rules};
use mastermind_solver::Deductions;
use mastermind_text::browser_data;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The colors that are ruled out of all pegs.
    pub crossed: [bool; 10],
    /// For each place, a bit for each color that is ruled out of it.
    out: [u16; 10],
    sure: [Option<Color>; 10],
}

browser_data! {
    #[derive(Copy, Eq)]
    pub enum Mark {
        Open,
        Out,
        /// Another color is marked as sure there.
        Displaced,
        Sure,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unproven,
    Wrong,
}

fn bit(color: Color) -> u16 {
    1 << color.index()
}

impl Marks {
    /// The fewest marks that say what `known` does.
    pub fn of(rules: Rules, known: &Deductions) -> Self {
        let mut marks = Self::default();
        for color in rules.palette() {
            marks.crossed[color.index()] = *known.count(color).end() == 0;
        }
        for place in 0..rules.pegs() {
            let live = rules.palette().filter(|color| !marks.crossed[color.index()]);
            let (open, out): (Vec<_>, Vec<_>) = live.partition(|&color| known.allows(place, color));
            match open[..] {
                [only] => marks.sure[place] = Some(only),
                _ => marks.out[place] = out.into_iter().map(bit).sum(),
            }
        }
        marks
    }

    /// These marks, less those that `earlier` has already.
    pub(crate) fn beyond(mut self, earlier: &Self, rules: Rules) -> Self {
        for (own, earlier) in self.crossed.iter_mut().zip(earlier.crossed) {
            *own &= !earlier;
        }
        for place in 0..rules.pegs() {
            self.out[place] &= !earlier.out[place];
            self.sure[place].take_if(|color| earlier.sure[place] == Some(*color));
        }
        self
    }

    /// Whether `told` has any marks, and these marks already imply all of them.
    pub(crate) fn cover(&self, told: &Self, rules: Rules) -> bool {
        let is_out = |mark| matches!(mark, Mark::Out | Mark::Displaced);
        let has = |place, color| match told.at(place, color) {
            Mark::Open => true,
            Mark::Sure => self.at(place, color) == Mark::Sure,
            Mark::Out | Mark::Displaced => is_out(self.at(place, color)),
        };
        *told != Self::default()
            && (0..rules.pegs()).all(|place| rules.palette().all(|color| has(place, color)))
    }

    /// Whether every peg has a sure color.
    pub(crate) fn give_the_code(&self, rules: Rules) -> bool {
        self.sure[..rules.pegs()].iter().all(Option::is_some)
    }

    pub fn at(&self, place: usize, color: Color) -> Mark {
        match self.sure[place] {
            _ if self.crossed[color.index()] || self.out[place] & bit(color) != 0 => Mark::Out,
            Some(sure) if sure == color => Mark::Sure,
            Some(_) => Mark::Displaced,
            None => Mark::Open,
        }
    }

    /// From open to out, to sure, and to open again.
    pub fn turn(&mut self, place: usize, color: Color, pegs: usize) {
        match self.at(place, color) {
            Mark::Open | Mark::Displaced => self.out[place] |= bit(color),
            Mark::Out => self.make_sure(place, color, pegs),
            Mark::Sure => self.sure[place] = None,
        }
    }

    /// A color that was crossed out stays out of the other pegs.
    fn make_sure(&mut self, place: usize, color: Color, pegs: usize) {
        if std::mem::take(&mut self.crossed[color.index()]) {
            for out in &mut self.out[..pegs] {
                *out |= bit(color);
            }
        }
        self.out[place] &= !bit(color);
        self.sure[place] = Some(color);
    }

    /// Adds `told`, which overrules the marks that disagree with it.
    pub fn fill_in(&mut self, told: &Self, rules: Rules) {
        for place in 0..rules.pegs() {
            if let Some(color) = told.sure[place] {
                self.crossed[color.index()] = false;
                self.make_sure(place, color, rules.pegs());
            }
            self.out[place] |= told.out[place];
            self.sure[place].take_if(|color| told.at(place, *color) == Mark::Out);
        }
        for (own, told) in self.crossed.iter_mut().zip(told.crossed) {
            *own |= told;
        }
    }

    /// Checks one mark against what is `proven`. Without a `place`, it checks the color's cross-out.
    pub fn doubt(&self, place: Option<usize>, color: Color, proven: &Self) -> Option<Doubt> {
        let is_crossed = self.crossed[color.index()];
        let Some(place) = place else {
            let doubt =
                if proven.sure.contains(&Some(color)) { Doubt::Wrong } else { Doubt::Unproven };
            return (is_crossed && !proven.crossed[color.index()]).then_some(doubt);
        };
        match (self.at(place, color), proven.at(place, color)) {
            _ if is_crossed => None,
            (Mark::Out, Mark::Sure) | (Mark::Sure, Mark::Out | Mark::Displaced) => {
                Some(Doubt::Wrong)
            }
            (Mark::Out | Mark::Sure, Mark::Open) => Some(Doubt::Unproven),
            _ => None,
        }
    }

    /// The marks of single pegs as they are stored, such as `12,=5,,3=4`, or nothing if there are none.
    pub fn write_pegs(&self) -> String {
        let of_place = |place: usize| {
            let colors = (0..).map_while(Color::from_index);
            let out = colors.filter(|&color| self.out[place] & bit(color) != 0).map(Color::digit);
            let sure = self.sure[place].into_iter().flat_map(|color| ['=', color.digit()]);
            out.chain(sure).collect::<String>()
        };
        (0..self.out.len()).map(of_place).collect::<Vec<_>>().join(",").trim_end_matches(',').into()
    }

    /// Reads what `write_pegs` has written, and passes over colors and places outside `rules`.
    pub fn read_pegs(&mut self, text: &str, rules: Rules) {
        for (place, marks) in text.split(',').take(rules.pegs()).enumerate() {
            let (out, sure) = marks.split_once('=').unwrap_or((marks, ""));
            self.out[place] =
                rules.palette().filter(|color| out.contains(color.digit())).map(bit).sum();
            self.sure[place] = rules.palette().find(|color| sure.starts_with(color.digit()));
        }
    }
}
