//! The text of a step: its reason, its conclusion, and what those bring with them.

use mastermind_core::{Code, Color};
use mastermind_solver::{Claim, Reason};
use mastermind_text::sentence;
use mastermind_text::words::Sentence;

use super::claims::{Clause, grouped, join};
use super::context::{StepContext, total};
use super::reasons::Argument;
use super::vocabulary::form;

impl StepContext<'_> {
    /// What the claims bring with them, in the order in which it follows.
    pub fn consequences(&self) -> Vec<String> {
        let (used_up, leftovers) = (self.used_up(), self.leftovers());
        let runs_out_at_once = |&color: &Color| {
            let is_claimed = |at| self.step.claims().contains(&Claim::Is(at, color));
            let placed = self.places(|at| self.is_placed(at, color) || is_claimed(at));
            placed.len() == *self.step.after().count(color).end()
        };
        let (first, last): (Vec<_>, Vec<_>) = used_up.into_iter().partition(runs_out_at_once);
        let say =
            |colors: &[Color], start| (!colors.is_empty()).then(|| self.run_out(colors, start));
        let is_solved = self.solution().is_some();
        let first = say(&first, "Now").filter(|_| !is_solved || leftovers.is_some());
        let last = say(&last, "Then").filter(|_| !is_solved);
        [first, leftovers, last].into_iter().flatten().collect()
    }

    fn run_out(&self, colors: &[Color], start: &str) -> String {
        let (names, verb) = (self.names(colors, "and"), form(colors.len(), "is", "are"));
        let after = self.step.after();
        let is_crowded_out = |&color: &Color| {
            let most = *after.count(color).end();
            most < self.most(color) && !self.step.claims().contains(&Claim::AtMost(color, most))
        };
        let needed = self.handful(|color| *after.count(color).start());
        if colors.iter().any(is_crowded_out) && total(&needed) == self.rules.pegs() {
            format!("{start} {} fill the code, so {names} {verb} used up.", self.amounts(&needed))
        } else {
            format!("{start} {names} {verb} used up.")
        }
    }

    /// The colors that lose their other places as all their pegs are found. Without repeats that
    /// goes without saying.
    fn used_up(&self) -> Vec<Color> {
        let after = self.step.after();
        let is_taken = |place, color| {
            self.step.claims().iter().any(|&claim| match claim {
                Claim::Is(at, _) => at == place,
                _ => claim == Claim::IsNot(place, color),
            })
        };
        self.colors(|color| {
            let loses =
                |at| self.allows(at, color) && !after.allows(at, color) && !is_taken(at, color);
            self.rules.repeats()
                && *after.count(color).start() > 0
                && !self.places(loses).is_empty()
        })
    }

    /// The pegs that the claims leave with one color, without naming it.
    fn leftovers(&self) -> Option<String> {
        let mut pegs = self.newly_settled();
        pegs.retain(|&(place, color)| !self.step.claims().contains(&Claim::Is(place, color)));
        let part = |(color, places): (Color, Vec<usize>)| {
            Clause::new(format!("{} for {}", self.name(color), self.pegs(&places)), places.len())
        };
        let by_color = grouped(pegs.into_iter().map(|(place, color)| (color, place)));
        let parts: Vec<_> = by_color.into_iter().map(part).collect();
        (!parts.is_empty()).then(|| format!("That leaves only {}.", join(&parts)))
    }

    /// The code, where this step completes it.
    pub fn solution(&self) -> Option<Code> {
        let known = |place| self.only_color(self.step.after(), place);
        let pegs: Vec<_> = (0..self.rules.pegs()).map(known).collect::<Option<_>>()?;
        self.rules.code(&pegs).ok()
    }

    /// The whole step.
    pub fn text(&self) -> Sentence {
        let names_the_code = self.step.reason() == Reason::Listed
            || self.step.reason() == Reason::BlacksForced && self.row(0).clue.is_win();
        let text = match self.solution() {
            Some(code) if names_the_code => {
                sentence![self.argument(), " So the code is ", code, "."]
            }
            Some(code) => sentence![self.inference(false), " The code is ", code, "."],
            None => self.inference(false),
        };
        text.capitalized()
    }

    /// The reason, and what follows from it. A premise that was just stated is not said again.
    pub fn inference(&self, has_premise: bool) -> Sentence {
        let conclusion = match self.step.reason() {
            Reason::AllColors => self.all_colors(),
            Reason::BlacksForced => format!("the rest of it is right: {}", self.conclusion()),
            Reason::Refuted if !self.clashes_at_once() => format!("in fact {}", self.conclusion()),
            _ => self.conclusion(),
        };
        let inference = match (self.argument(), has_premise) {
            (Argument::Clause(clause), false) => format!("{clause}, so {conclusion}.").into(),
            (Argument::Clause(_), true) => {
                format!("{}, so {conclusion}.", self.only_places_left()).into()
            }
            (Argument::Sentences(_), true) => {
                format!("{}. So {conclusion}.", self.only_places_left()).into()
            }
            (Argument::Sentences(sentences), false) => {
                sentence![sentences, " So ", conclusion, "."]
            }
        };
        self.consequences().into_iter().fold(inference, |text, more| sentence![text, " ", more])
    }

    fn all_colors(&self) -> String {
        let row = self.row(0);
        let colors = self.amounts(&self.handful(|color| row.count(color)));
        format!("the code is made of the same {}s: {colors}", self.peg_noun())
    }
}
