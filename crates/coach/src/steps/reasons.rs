//! Why a step holds, in whole sentences; the first has no capital yet.

use mastermind_core::Color;
use mastermind_solver::{Claim, Reason};
use mastermind_text::words::{self, Sentence, capitalize};

use super::claims::join;
use super::context::{Handful, Row, StepContext, total};
use super::vocabulary::form;

fn without(mut handful: Handful, color: Color) -> Handful {
    handful.retain(|&(other, _)| other != color);
    handful
}

/// The reason of a step. Its first word has no capital yet.
#[derive(Debug)]
pub enum Argument {
    /// One clause with no full stop, which the conclusion can follow in the same sentence.
    Clause(String),
    Sentences(Sentence),
}

impl From<String> for Argument {
    fn from(sentences: String) -> Self {
        Self::Sentences(sentences.into())
    }
}

impl From<Argument> for Sentence {
    fn from(argument: Argument) -> Self {
        match argument {
            Argument::Clause(clause) => format!("{clause}.").into(),
            Argument::Sentences(sentences) => sentences,
        }
    }
}

impl StepContext<'_> {
    pub fn argument(&self) -> Argument {
        match self.step.reason() {
            Reason::PlacesLeft => self.places_left(),
            Reason::NoPlace => {
                let colors: Vec<_> = self.step.claims().iter().map(|claim| claim.color()).collect();
                Argument::Clause(format!("no place is left for {}", self.names(&colors, "or")))
            }
            Reason::Full => Argument::Clause(format!(
                "{} already fill all {} places",
                self.amounts(&self.handful(|color| self.least(color))),
                self.rules.pegs()
            )),
            Reason::Remainder => self.remainder(),
            Reason::AllColors => Argument::Clause(self.row_has_keys(&self.row(0))),
            Reason::KeysEarned => self.keys_earned(&self.row(0)),
            Reason::KeysForced => self.keys_forced(&self.row(0)),
            Reason::KeysLeft => self.keys_left(&self.row(0)),
            Reason::LacksFew => self.lacks_few(&self.row(0)),
            Reason::LacksMany => self.lacks_many(&self.row(0)).into(),
            Reason::BlacksEarned => self.blacks_earned(&self.row(0)),
            Reason::BlacksForced => self.blacks_forced(&self.row(0)),
            Reason::WhitesEarned => self.whites_earned(&self.row(0)).into(),
            Reason::PlacesDiffer => self.places_differ(&self.row(0), &self.row(1)).into(),
            Reason::ColorsDiffer => self.colors_differ(&self.row(0), &self.row(1)).into(),
            Reason::KeysAddUp => self.keys_add_up(&self.row(0), &self.row(1)).into(),
            Reason::Listed => Argument::Sentences(self.listed()),
            Reason::Refuted => Argument::Sentences(self.refutation()),
            _ => Argument::Clause("no other code fits".into()),
        }
    }

    fn places_left(&self) -> Argument {
        let color = self.color();
        match self.least(color) {
            1 => Argument::Clause(format!(
                "{} is in the code and {}",
                self.name(color),
                self.only_places_left()
            )),
            least => format!(
                "the code has {}, and {}.",
                self.amount(least, color),
                self.only_places_left()
            )
            .into(),
        }
    }

    pub fn only_places_left(&self) -> String {
        if self.least(self.color()) == 1 {
            return "only one place is left for it".into();
        }
        let places = self.places(|place| self.allows(place, self.color()));
        format!("only {} are left for them", self.pegs(&places))
    }

    fn remainder(&self) -> Argument {
        let others = without(self.handful(|color| self.most(color)), self.color());
        let (name, pegs) = (self.name(self.color()), self.rules.pegs());
        if others.is_empty() {
            return Argument::Clause(format!(
                "{name} is the only {} left",
                self.rules.color_noun()
            ));
        }
        format!(
            "apart from {name}, the code can only have {}: that fills {} of its {pegs} places.",
            self.up_to(&others),
            total(&others)
        )
        .into()
    }

    pub fn up_to(&self, handful: &Handful) -> String {
        format!("{}{}", if self.rules.repeats() { "up to " } else { "" }, self.amounts(handful))
    }

    fn keys_earned(&self, row: &Row) -> Argument {
        if row.keys == 0 {
            return Argument::Clause(self.row_has_keys(row));
        }
        format!(
            "{}, and the known {} already {}.",
            self.row_has_keys(row),
            self.known_pegs(&self.sure_keys(row)),
            form(row.keys, "earns it", "earn them")
        )
        .into()
    }

    /// `Blue and two Red`, to follow "the" or "its".
    pub fn known_pegs(&self, handful: &Handful) -> String {
        let part = |&(color, number): &(Color, usize)| match number {
            1 => self.name(color).into(),
            _ => self.amount(number, color),
        };
        words::list(handful.iter().map(part), "and")
    }

    /// `the row's Blue and two Red`, or `one Blue and two Red` where `row` has more of them.
    pub fn own_pegs(&self, row: &Row, handful: &Handful) -> String {
        if handful.iter().all(|&(color, number)| number == row.count(color)) {
            format!("the row's {}", self.known_pegs(handful))
        } else {
            self.amounts(handful)
        }
    }

    /// Why some pegs of `row` cannot score: `the code has no Blue and at most one Red`.
    pub fn shortage(&self, row: &Row, except: Option<Color>) -> Option<String> {
        let is_short = |color| self.most(color) < row.count(color) && Some(color) != except;
        let absent = self.colors(|color| is_short(color) && self.most(color) == 0);
        // No earlier step states a limit that comes only from the open places, so its reason is given here.
        let needed = total(&self.handful(|color| self.least(color)));
        let room = |color| {
            let open = self.places(|place| self.allows(place, color)).len();
            open.min((self.rules.pegs() + self.least(color)).saturating_sub(needed)).max(1)
        };
        let limits = |lead, for_room: bool| {
            let is_named = |c| is_short(c) && (room(c) <= self.most(c)) == for_room;
            self.limits(
                lead,
                &self.handful(|color| if is_named(color) { self.most(color) } else { 0 }),
            )
        };
        let mut parts = limits("", false);
        parts.extend(limits("room for ", true));
        if !absent.is_empty() {
            parts.insert(0, self.none_of(&absent));
        }
        (!parts.is_empty()).then(|| format!("the code has {}", join(&parts)))
    }

    fn keys_forced(&self, row: &Row) -> Argument {
        let Some(shortage) = self.shortage(row, None) else {
            return Argument::Clause(self.row_has_keys(row));
        };
        format!(
            "{}. Since {shortage}, only {} can earn {}.",
            self.row_has_keys(row),
            self.own_pegs(row, &self.possible_keys(row)),
            form(row.keys, "it", "them")
        )
        .into()
    }

    fn keys_left(&self, row: &Row) -> Argument {
        let color = self.color();
        let (sure, possible) = (self.sure_keys(row), self.possible_keys(row));
        let (sure, possible) = (without(sure, color), without(possible, color));
        let has = self.row_has_keys(row);
        let (its, name) = (self.amount(row.count(color), color), self.name(color));
        if row.count(color) == self.rules.pegs() {
            return Argument::Clause(format!("{has} and is all {name}"));
        }
        let since = self.shortage(row, Some(color)).map(|why| format!("since {why}, "));
        let since = since.unwrap_or_default();
        let is_limit = |claim: &Claim| matches!(claim, Claim::AtMost(..));
        let claims = self.step.claims();
        let rest = if possible.is_empty() {
            format!("{since}only {name} can score, once for each {name} in the code")
        } else if claims.iter().all(is_limit) && sure.is_empty() {
            return Argument::Clause(format!("{has} although it holds {its}"));
        } else if claims.iter().all(is_limit) || sure == possible {
            let since = if claims.iter().all(is_limit) { "" } else { &since };
            format!(
                "{since}the {} that we know of {} {}, which leaves {} for the row's {its}",
                self.known_pegs(&sure),
                form(total(&sure), "earns", "earn"),
                total(&sure),
                row.keys - total(&sure)
            )
        } else {
            let range = match total(&sure) {
                sure if sure > 0 && claims.iter().any(is_limit) => format!("from {sure} to"),
                _ => "at most".into(),
            };
            let colors: Vec<_> = possible.iter().map(|&(color, _)| color).collect();
            format!(
                "{since}the row's {} can earn {range} {} of them, and {name} must earn the rest",
                self.names(&colors, "and"),
                total(&possible)
            )
        };
        format!("{has}. {}.", capitalize(&rest)).into()
    }

    /// `row 1 matches only 1 peg of the code and misses the other 3`.
    pub fn row_lacks(&self, row: &Row) -> String {
        let (number, matched) = (row.number, self.peg_count(row.keys));
        match self.rules.pegs() - row.keys {
            0 => format!("row {number} matches all {matched} of the code"),
            all if row.keys == 0 => {
                format!("row {number} misses all {} of the code", self.peg_count(all))
            }
            1 => format!("row {number} matches {matched} of the code and misses only one"),
            rest => {
                format!(
                    "row {number} matches only {matched} of the code and misses the other {rest}"
                )
            }
        }
    }

    /// `one Red and one more Blue`: pegs beyond those in `row`.
    pub fn beyond(&self, row: &Row, handful: &Handful) -> String {
        let part = |&(color, number): &(Color, usize)| match row.count(color) {
            0 => self.amounts(&vec![(color, number)]),
            _ => {
                let name = words::color_form(self.rules, number, color);
                format!("{} more {name}", words::number(number as u64))
            }
        };
        words::list(handful.iter().map(part), "and")
    }

    fn lacks_few(&self, row: &Row) -> Argument {
        let known = self.surely_lacks(row);
        let (lacks, pegs) = (self.row_lacks(row), self.beyond(row, &known));
        match self.rules.pegs() - row.keys - total(&known) {
            _ if known.is_empty() => Argument::Clause(lacks),
            0 => format!("{lacks}. We know what it misses: {pegs}. It misses nothing else.").into(),
            more => format!(
                "{lacks}. We know that it misses {pegs}, which leaves room for {more} more."
            )
            .into(),
        }
    }

    fn lacks_many(&self, row: &Row) -> String {
        let others = without(self.possibly_lacks(row), self.color());
        let (lacks, name) = (self.row_lacks(row), self.name(self.color()));
        if others.is_empty() {
            let more = if row.count(self.color()) > 0 { "more " } else { "" };
            return format!("{lacks}. The only thing that can be missing is {more}{name}.");
        }
        format!("{lacks}. Apart from {name}, only {} can be missing.", self.beyond(row, &others))
    }

    fn blacks_earned(&self, row: &Row) -> Argument {
        let has = format!("row {} has {}", row.number, self.blacks(row.black));
        if row.black == 0 {
            return Argument::Clause(has);
        }
        let pegs = self.row_pegs(row, &self.sure_blacks(row));
        format!("{has}, and its {pegs} already {}.", form(row.black, "earns it", "earn them"))
            .into()
    }

    fn blacks_forced(&self, row: &Row) -> Argument {
        let has = format!("row {} has {}", row.number, self.blacks(row.black));
        if row.clue.is_win() {
            return Argument::Clause(has);
        }
        let wrong = self.places(|place| !self.allows(place, row.pegs[place]));
        format!("{has}, and we know that it is wrong {}.", self.at(&wrong)).into()
    }

    fn whites_earned(&self, row: &Row) -> String {
        let (color, name) = (self.color(), self.name(self.color()));
        let mut has = format!("row {} has {}", row.number, self.whites(row.white));
        if row.white > 0 {
            let verb = form(row.white, "earns it", "earn them");
            has += &format!(
                ", and its misplaced {} already {verb}",
                self.known_pegs(&self.sure_whites(row))
            );
        }
        let article = if row.white > 0 { "another" } else { "a" };
        let white = format!("{article} {}", self.white_noun(1));
        let wrong = self.places(|place| row.pegs[place] == color && !self.allows(place, color));
        let right = self.places(|place| row.pegs[place] == color && self.allows(place, color));
        if let Claim::Is(..) = self.step.claims()[0] {
            let known = match right.len() {
                1 => format!("{name} is in the code, and would earn {white} unless it is"),
                number => format!(
                    "The code has {}, and one would earn {white} unless they are",
                    self.amount(number, color)
                ),
            };
            return format!("{has}. {known} {}.", self.at(&right));
        }
        let elsewhere = match right[..] {
            [] => "anywhere else".into(),
            _ => format!("anywhere but {}", self.at(&right)),
        };
        if wrong.is_empty() && self.rules.repeats() {
            let most = self.amount(self.most(color), color);
            return format!(
                "{has}. The code has at most {most}, which would earn {white} {elsewhere}."
            );
        } else if wrong.is_empty() {
            return format!("{has}. Its {name} would earn {white} {elsewhere}.");
        }
        let wrong = self.at(&wrong);
        format!("{has}. We know that {name} is not {wrong}, and {elsewhere} it would earn {white}.")
    }
}
