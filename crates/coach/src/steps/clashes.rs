//! Reasons that suppose the opposite, and say what would go wrong.

use mastermind_solver::{Claim, Reason};
use mastermind_text::sentence;
use mastermind_text::words::Sentence;

use super::comparisons::rows;
use super::context::{Row, StepContext, total};
use super::vocabulary::form;

impl StepContext<'_> {
    /// Whether a refutation fits in one sentence: "if this were so, that would happen".
    pub fn clashes_at_once(&self) -> bool {
        let [start, end] = self.links()[..] else { return false };
        start.consequences().is_empty() && end.step.reason() != Reason::Listed
    }

    pub fn refutation(&self) -> Sentence {
        let links = self.links();
        let [start, middle @ .., end] = &links[..] else { return Sentence::default() };
        if self.clashes_at_once() {
            return format!("if {}, {}.", start.supposition("were", "had"), end.clash()).into();
        }
        let mut sentences = vec![sentence!["suppose ", start.supposition("is", "has"), "."]];
        sentences.extend(start.consequences().into_iter().map(Sentence::from));
        for link in middle {
            let follows_directly = sentences.len() == 1;
            let has_premise = follows_directly && link.starts_from(start.step.claims()[0]);
            sentences.push(link.inference(has_premise).capitalized());
        }
        sentences.push(match end.step.reason() {
            Reason::Listed => sentence!["Then, ", end.listed()],
            _ => sentence!["But then ", end.clash(), "."],
        });
        Sentence::join(sentences, " ")
    }

    /// Whether this step's argument begins by stating `claim`.
    fn starts_from(&self, claim: Claim) -> bool {
        self.step.reason() == Reason::PlacesLeft
            && claim == Claim::AtLeast(self.color(), self.least(self.color()))
    }

    fn supposition(&self, is: &str, has: &str) -> String {
        let (color, name) = (self.color(), self.name(self.color()));
        match self.step.claims()[0] {
            Claim::Is(place, _) => format!("{} {is} {name}", self.pegs(&[place])),
            Claim::IsNot(place, _) => format!("{} {is} not {name}", self.pegs(&[place])),
            Claim::AtMost(_, 0) => format!("the code {has} no {name}"),
            Claim::AtMost(_, most) => {
                let only = if most == self.least(color) { "only" } else { "at most" };
                format!("the code {has} {only} {}", self.amount(most, color))
            }
            Claim::AtLeast(_, 1) => format!("{name} {is} in the code"),
            Claim::AtLeast(_, least) => {
                let or_more = if least < self.most(color) { " or more" } else { "" };
                format!("the code {has} {}{or_more}", self.amount(least, color))
            }
            _ => format!("that {is} not so"),
        }
    }

    fn clash(&self) -> String {
        match self.step.reason() {
            Reason::Impossible => self.impossibility(),
            Reason::Searched if self.step.rows().is_empty() => {
                "the other places could not all be filled".into()
            }
            Reason::Searched => format!(
                "no way of filling in the rest would fit {}{}",
                if self.step.rows().len() == 2 { "both " } else { "" },
                rows(self.step.rows())
            ),
            _ => self.clash_with(&self.row(0)),
        }
    }

    fn clash_with(&self, row: &Row) -> String {
        let number = row.number;
        let too_many = |pegs: String, earned: String, real: usize| match real {
            0 => format!("row {number} would get {earned} for {pegs}, and it has none"),
            _ => format!("row {number} would get {earned} for {pegs}, and it has only {real}"),
        };
        let too_few = |pegs: Option<String>, count: usize, noun: String| {
            let real = if count == 1 { noun } else { format!("{count} {noun}") };
            match pegs {
                None => format!("nothing in row {number} could earn its {real}"),
                Some(pegs) => {
                    format!("row {number} could not get its {real}: only {pegs} could count")
                }
            }
        };
        match self.step.reason() {
            Reason::TooManyBlacks => {
                let places = self.sure_blacks(row);
                too_many(
                    format!("its {}", self.row_pegs(row, &places)),
                    self.blacks(places.len()),
                    row.black,
                )
            }
            Reason::TooManyKeys => {
                let sure = self.sure_keys(row);
                too_many(self.known_pegs(&sure), self.keys(total(&sure)), row.keys)
            }
            Reason::TooManyWhites => {
                let sure = self.sure_whites(row);
                let pegs = format!("its misplaced {}", self.known_pegs(&sure));
                too_many(pegs, self.whites(total(&sure)), row.white)
            }
            Reason::TooFewBlacks => {
                let places = self.possible_blacks(row);
                let pegs =
                    (!places.is_empty()).then(|| format!("its {}", self.row_pegs(row, &places)));
                too_few(pegs, row.black, self.black_noun(row.black))
            }
            Reason::TooFewKeys => {
                let possible = self.possible_keys(row);
                let pegs = (!possible.is_empty()).then(|| self.own_pegs(row, &possible));
                too_few(pegs, row.keys, format!("{}{}", self.key_noun(), form(row.keys, "", "s")))
            }
            Reason::TooFewWhites => {
                let possible = self.possible_whites(row);
                let pegs = if possible.is_empty() {
                    "nothing".into()
                } else {
                    format!("only {}", self.amounts(&possible))
                };
                format!(
                    "{pegs} in row {number} could be a right {} in a wrong place, and the row has {}",
                    self.rules.color_noun(),
                    self.whites(row.white)
                )
            }
            Reason::LacksTooMany => {
                let lacks = self.surely_lacks(row);
                format!(
                    "{} would be missing from row {number}, which could then get at most {}, not {}",
                    self.beyond(row, &lacks),
                    self.keys(self.rules.pegs() - total(&lacks)),
                    row.keys
                )
            }
            Reason::LacksTooFew => {
                let lacks = self.possibly_lacks(row);
                let missing = match lacks[..] {
                    [] => "nothing".into(),
                    _ => format!("only {}", self.beyond(row, &lacks)),
                };
                format!(
                    "{missing} could be missing from row {number}, which would then get at least {}, not {}",
                    self.keys(self.rules.pegs() - total(&lacks)),
                    row.keys
                )
            }
            _ => format!("row {number} would not fit"),
        }
    }

    fn impossibility(&self) -> String {
        let (pegs, noun) = (self.rules.pegs(), self.rules.color_noun());
        let room = |color| self.places(|place| self.allows(place, color)).len();
        let (needed, allowed) = (self.handful(|c| self.least(c)), self.handful(|c| self.most(c)));
        let empty = self.places(|place| self.colors(|color| self.allows(place, color)).is_empty());
        if let Some(&place) = empty.first() {
            format!("nothing would be left for {}", self.pegs(&[place]))
        } else if let Some(&(color, least)) = needed.iter().find(|&&(c, n)| n > self.most(c)) {
            let most = self.amount(self.most(color), color);
            format!(
                "the code would have {}, and it can have only {most}",
                self.amount(least, color)
            )
        } else if let Some(&(color, least)) = needed.iter().find(|&&(c, n)| n > room(c)) {
            let places = form(least, "no place", "too few places");
            format!(
                "the code would have {places} for its {}",
                self.known_pegs(&vec![(color, least)])
            )
        } else if total(&needed) > pegs {
            format!("the code would need {}, and it has only {pegs} places", self.amounts(&needed))
        } else if allowed.is_empty() {
            format!("no {noun} would be left")
        } else {
            format!("the code could only have {}, too few for {pegs} places", self.up_to(&allowed))
        }
    }
}
