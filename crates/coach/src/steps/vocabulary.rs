//! The names of pegs, places and key pegs, in the terms of the game being played.

use mastermind_core::internal::{Vocabulary, describe};
use mastermind_core::{Color, Keys, Rules};
use mastermind_text::words;

use super::context::{Handful, Row, StepContext};

/// The form of a word for `number` things.
pub(super) fn form<'a>(number: usize, one: &'a str, many: &'a str) -> &'a str {
    if number == 1 { one } else { many }
}

fn ordinal(place: usize) -> String {
    format!("{}{}", place + 1, ["st", "nd", "rd"].get(place).unwrap_or(&"th"))
}

/// Where colors are digits, "peg 2 is 3" has one number too many.
fn has_digits(rules: Rules) -> bool {
    Vocabulary::of(rules).has_digits()
}

/// `peg 2`, `pegs 1 and 3`, `the 2nd digit`.
pub fn pegs(rules: Rules, places: &[usize]) -> String {
    let plural = form(places.len(), "", "s");
    if has_digits(rules) {
        format!("the {} digit{plural}", words::list(places.iter().map(|&p| ordinal(p)), "and"))
    } else {
        format!("peg{plural} {}", words::list(places.iter().map(|place| place + 1), "and"))
    }
}

/// `Peg 2`, or `2nd`.
pub fn place_label(rules: Rules, place: usize) -> String {
    if has_digits(rules) { ordinal(place) } else { format!("Peg {}", place + 1) }
}

impl StepContext<'_> {
    fn has_digits(&self) -> bool {
        has_digits(self.rules)
    }

    pub fn peg_noun(&self) -> &'static str {
        Vocabulary::of(self.rules).peg_noun()
    }

    /// `2 pegs`, `1 digit`.
    pub fn peg_count(&self, number: usize) -> String {
        words::count(number, self.peg_noun())
    }

    pub fn pegs(&self, places: &[usize]) -> String {
        pegs(self.rules, places)
    }

    /// `at peg 2`, `in 2nd place`.
    pub fn at(&self, places: &[usize]) -> String {
        if self.has_digits() {
            format!("in {} place", words::list(places.iter().map(|&place| ordinal(place)), "and"))
        } else {
            format!("at {}", self.pegs(places))
        }
    }

    pub fn name(&self, color: Color) -> &'static str {
        self.rules.name(color)
    }

    pub fn names(&self, colors: &[Color], conjunction: &str) -> String {
        words::colors(self.rules, colors.iter().copied(), conjunction)
    }

    /// `one Blue`, `two Blue`.
    pub fn amount(&self, number: usize, color: Color) -> String {
        words::pegs_of(self.rules, number, color)
    }

    /// `two Blue and one Red`; without repeats, `Blue and Red`.
    pub fn amounts(&self, handful: &Handful) -> String {
        let amount = |&(color, number): &(Color, usize)| match number {
            1 if !self.rules.repeats() => self.name(color).into(),
            _ => self.amount(number, color),
        };
        words::list(handful.iter().map(amount), "and")
    }

    /// `its Blue at peg 1 and its Red at peg 3`.
    pub fn row_pegs(&self, row: &Row, places: &[usize]) -> String {
        let mut colors: Vec<Color> = Vec::new();
        for &place in places {
            if !colors.contains(&row.pegs[place]) {
                colors.push(row.pegs[place]);
            }
        }
        let with_places = |&color: &Color| {
            let places = self.places(|place| places.contains(&place) && row.pegs[place] == color);
            format!("{} {}", self.name(color), self.at(&places))
        };
        words::list(colors.iter().map(with_places), "and")
    }

    fn has_bulls(&self) -> bool {
        self.rules.keys() == Keys::BullsCows
    }

    /// What black and white pegs are called together.
    pub fn key_noun(&self) -> &'static str {
        if self.has_bulls() {
            "hit"
        } else if Vocabulary::of(self.rules).is_lock() {
            "right digit"
        } else {
            "key peg"
        }
    }

    pub fn keys(&self, number: usize) -> String {
        match number {
            0 if self.has_bulls() => "no bulls or cows".into(),
            0 => format!("no {}s", self.key_noun()),
            _ => words::count(number, self.key_noun()),
        }
    }

    /// `row 1 has 2 key pegs`. Bulls and Cows has no word for both, so "hits" is spelled out.
    pub fn row_has_keys(&self, row: &Row) -> String {
        let parts = match (row.black, row.white) {
            _ if !self.has_bulls() || row.keys == 0 => String::new(),
            (black, 0) => format!(" ({})", self.blacks(black)),
            (0, white) => format!(" ({})", self.whites(white)),
            _ => format!(" ({})", self.score(row)),
        };
        format!("row {} has {}{parts}", row.number, self.keys(row.keys))
    }

    /// `no black`, `2 black`, `1 bull`.
    pub fn blacks(&self, number: usize) -> String {
        format!("{} {}", no_or(number), self.black_noun(number))
    }

    pub fn whites(&self, number: usize) -> String {
        format!("{} {}", no_or(number), self.white_noun(number))
    }

    /// What follows `number`: `black`, `bulls`, or `black key pegs` where a color could be meant.
    pub fn black_noun(&self, number: usize) -> String {
        self.noun_of(number, self.key_names()[0])
    }

    pub fn white_noun(&self, number: usize) -> String {
        self.noun_of(number, self.key_names()[1])
    }

    /// `1 black and 2 white`.
    pub fn score(&self, row: &Row) -> String {
        if self.has_color_named_as_key() {
            let (black, white) = (row.black, row.white);
            format!("{black} {} and {white} {}", self.black_noun(black), self.white_noun(white))
        } else {
            describe(self.rules, row.clue.feedback())
        }
    }

    /// The singular and the plural of each key peg.
    fn key_names(&self) -> [(&'static str, &'static str); 2] {
        let (right, wrong) = self.rules.keys().labels();
        if self.has_bulls() {
            [("bull", right), ("cow", wrong)]
        } else if Vocabulary::of(self.rules).is_lock() {
            [("well-placed digit", "well-placed digits"), ("misplaced digit", "misplaced digits")]
        } else {
            [(right, right), (wrong, wrong)]
        }
    }

    fn has_color_named_as_key(&self) -> bool {
        let names = self.key_names().into_iter().flat_map(|(one, many)| [one, many]);
        let is_key = |color| names.clone().any(|name| name.eq_ignore_ascii_case(self.name(color)));
        self.rules.palette().any(is_key)
    }

    fn noun_of(&self, number: usize, (one, many): (&str, &str)) -> String {
        if self.has_color_named_as_key() {
            format!("{} {}", one.to_lowercase(), form(number, "key peg", "key pegs"))
        } else {
            form(number, one, many).to_lowercase()
        }
    }
}

fn no_or(number: usize) -> String {
    if number == 0 { "no".into() } else { number.to_string() }
}
