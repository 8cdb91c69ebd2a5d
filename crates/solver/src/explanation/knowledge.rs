//! The facts so far: where each color may stand, and how often.

use mastermind_core::{Color, Rules};

use super::Claim;
use crate::Deductions;
use crate::codes::colors::Colors;

/// A set of places, a bit for each.
pub(super) type Places = u16;

pub(super) fn size(places: Places) -> usize {
    places.count_ones() as usize
}

pub(super) fn each(places: Places) -> impl Iterator<Item = usize> {
    (0..Places::BITS - places.leading_zeros())
        .map(|place| place as usize)
        .filter(move |place| places >> place & 1 == 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub pegs: usize,
    colors: usize,
    open: [Places; 10],
    least: [u8; 10],
    most: [u8; 10],
    /// The places with just one color left.
    settled: Places,
}

impl Knowledge {
    pub fn of_rules(rules: Rules) -> Self {
        let (pegs, colors, repeats) = (rules.pegs(), rules.colors(), rules.repeats());
        let (mut open, mut least, mut most) = ([0; 10], [0; 10], [0; 10]);
        open[..colors].fill((1 << pegs) - 1);
        least[..colors].fill(u8::from(!repeats && colors == pegs));
        most[..colors].fill(if repeats { pegs as u8 } else { 1 });
        Self { pegs, colors, open, least, most, settled: 0 }
    }

    pub fn palette(&self) -> impl Iterator<Item = Color> + use<> {
        (0..self.colors).filter_map(Color::from_index)
    }

    pub fn sum(&self, of: impl Fn(Color) -> usize) -> usize {
        self.palette().map(of).sum()
    }

    /// The places where `color` may stand.
    pub fn open(&self, color: Color) -> Places {
        self.open[color.index()]
    }

    /// The places where `color` must stand.
    pub fn placed(&self, color: Color) -> Places {
        self.open(color) & self.settled
    }

    pub fn least(&self, color: Color) -> usize {
        self.least[color.index()].into()
    }

    pub fn most(&self, color: Color) -> usize {
        self.most[color.index()].into()
    }

    pub fn holds(&self, claim: Claim) -> bool {
        match claim {
            Claim::Is(place, color) => self.placed(color) >> place & 1 == 1,
            Claim::IsNot(place, color) => self.open(color) >> place & 1 == 0,
            Claim::AtLeast(color, least) => self.least(color) >= least,
            Claim::AtMost(color, most) => self.most(color) <= most,
        }
    }

    pub fn with(mut self, claims: &[Claim]) -> Self {
        for &claim in claims {
            let index = claim.color().index();
            match claim {
                Claim::Is(place, _) => {
                    let others = (0..self.colors).filter(|&other| other != index);
                    for other in others {
                        self.open[other] &= !(1 << place);
                    }
                }
                Claim::IsNot(place, _) => self.open[index] &= !(1 << place),
                Claim::AtLeast(_, least) => self.least[index] = self.least[index].max(least as u8),
                Claim::AtMost(_, 0) => (self.most[index], self.open[index]) = (0, 0),
                Claim::AtMost(_, most) => self.most[index] = self.most[index].min(most as u8),
            }
        }
        loop {
            let before = self.open;
            self.settle_places();
            self.limit_counts();
            self.close_used_up();
            if self.open == before {
                return self;
            }
        }
    }

    fn settle_places(&mut self) {
        let (mut once, mut twice) = (0, 0);
        for open in self.open {
            twice |= once & open;
            once |= open;
        }
        self.settled = once & !twice;
        for index in 0..self.colors {
            self.least[index] = self.least[index].max(size(self.open[index] & self.settled) as u8);
        }
    }

    /// A color that is absent, or whose pegs all have their places, is in no other place.
    fn close_used_up(&mut self) {
        for color in self.palette() {
            if size(self.placed(color)) == self.most(color) {
                self.open[color.index()] = self.placed(color);
            }
        }
    }

    /// Lowers each color's upper limit to the room that is left for it. The limit stays at 1 or
    /// more until the whole code is known, as ruling out a color is worth a step of its own.
    fn limit_counts(&mut self) {
        let Some(free) = self.pegs.checked_sub(self.sum(|color| self.least(color))) else { return };
        let floor = u8::from(size(self.settled) < self.pegs);
        for index in 0..self.colors {
            let room = (size(self.open[index]) as u8).min(self.least[index] + free as u8);
            self.most[index] = self.most[index].min(room.max(self.least[index]).max(floor));
        }
    }

    /// Whether a place has no color, or the counts cannot be met.
    pub fn is_impossible(&self) -> bool {
        size(self.open.iter().fold(0, |all, open| all | open)) < self.pegs
            || self.palette().any(|c| self.least(c) > self.most(c).min(size(self.open(c))))
            || self.sum(|color| self.least(color)) > self.pegs
            || self.sum(|color| self.most(color)) < self.pegs
    }

    /// A rough measure of what is still unknown. Upper limits above one matter least to a player.
    pub fn uncertainty(&self) -> usize {
        let of_color = |color| {
            let (least, most) = (self.least(color), self.most(color));
            2 * size(self.open(color) & !self.settled)
                + most.saturating_sub(least)
                + 2 * usize::from(most > least)
        };
        self.sum(of_color) + 4 * self.pegs.saturating_sub(self.sum(|color| self.least(color)))
    }

    /// Every claim that holds in `goal` and is not known yet, the weaker ones included.
    pub fn claims_toward(&self, goal: &Deductions) -> Vec<Claim> {
        let mut claims = Vec::new();
        for color in self.palette() {
            let (least, most) = goal.count(color).into_inner();
            for place in each(self.open(color) & !self.settled) {
                if !goal.allows(place, color) {
                    claims.push(Claim::IsNot(place, color));
                } else if goal.places[place].0.count_ones() == 1 {
                    claims.push(Claim::Is(place, color));
                }
            }
            claims.extend((self.least(color) + 1..=least).map(|n| Claim::AtLeast(color, n)));
            claims.extend((most..self.most(color)).map(|n| Claim::AtMost(color, n)));
        }
        claims
    }

    pub fn deductions(&self) -> Deductions {
        let at = |place: usize| (0..self.colors).map(move |c| (self.open[c] >> place & 1) << c);
        Deductions {
            places: (0..self.pegs).map(|place| Colors(at(place).sum())).collect(),
            counts: (0..self.colors).map(|index| (self.least[index], self.most[index])).collect(),
        }
    }
}
