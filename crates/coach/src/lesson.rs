//! What there is to learn from a guess that is worse than good, in the player's own rows.

use crate::diagnosis::{Diagnosis, Finding};
use crate::habit::Habit;
use crate::steps;
use crate::voice::Voice;
use crate::why::Case;
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Code, Color};
use mastermind_solver::Fault;
use mastermind_solver::internal::Repairs;
use mastermind_text::sentence;
use mastermind_text::words::{self, Part, Sentence, capitalize, number};
use serde::{Deserialize, Serialize};

/// More codes than this are counted, and not shown.
const MOST_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// `None` for a fine point.
    pub habit: Option<Habit>,
    /// What the player could have noticed.
    pub notice: Sentence,
    /// The earlier rows that it cites, from 1.
    pub rows: Vec<usize>,
    pub repair: Option<Repair>,
    /// What to do next time.
    pub advice: Option<String>,
    /// The same in numbers of codes.
    pub counts: Sentence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub guess: Code,
    /// What to change, without a full stop.
    pub change: String,
}

impl Lesson {
    /// Without `case.names_best`, the repair is for the player to find.
    pub(super) fn new(case: &Case<'_>, fault: Fault, repairs: Repairs) -> Self {
        let Case { rules, earlier, position, played, .. } = *case;
        let (guess, repair) = (played.guess, repairs.nearest);
        let finding = position.deductions().ok().and_then(|known| {
            let tells_nothing = played.parts.len() == 1;
            // Where no near guess will do, the best one shows what was missing.
            let repair = repair.unwrap_or(case.best.guess);
            Diagnosis {
                rules,
                earlier,
                position,
                known: &known,
                guess,
                repair,
                fitting_would_do: repairs.fitting.is_some(),
                tells_nothing,
            }
            .finding()
        });
        let habit = finding.as_ref().map(Finding::habit);
        let other_repair = repairs.fitting.filter(|_| case.names_best);
        // A repair may remove only half of the loss, and should not pass for the whole answer.
        let lead =
            match (other_repair.filter(|_| habit == Some(Habit::IgnoredRow)), repairs.is_good) {
                (Some(_), _) => "Or at least ",
                (None, false) => "At least ",
                (None, true) => "",
            };
        let notice = match (&finding, other_repair) {
            (Some(finding @ Finding::BreaksRow(_)), Some(code)) => {
                sentence![
                    case.notice(finding),
                    " ",
                    Part::SetApart(code),
                    " would have fitted every row."
                ]
            }
            (Some(finding), _) => case.notice(finding),
            (None, _) => case.fine_point(fault),
        };
        let cited = notice.cited().iter().map(|cited| cited.row + 1);
        // With the best guess by name, there would be too many codes to choose from.
        let unnamed = Case { names_best: false, ..*case };
        let counts = match finding {
            Some(Finding::MissesCode(_) | Finding::Repeats(_) | Finding::TellsNothing) => {
                Sentence::default()
            }
            // The codes that were left have been counted already.
            Some(Finding::Confuses(_)) => unnamed.groups(),
            _ => unnamed.counts(fault),
        };
        Self {
            habit,
            rows: cited.filter(|&row| row <= earlier.len()).collect(),
            notice,
            repair: repair
                .filter(|_| case.names_best)
                .map(|repair| Repair { guess: repair, change: case.change(repair, lead, fault) }),
            advice: habit
                .filter(|_| matches!(case.voice, Voice::Player | Voice::AgainstAdversary))
                .map(|habit| format!("Next time, {}.", habit.remedy(rules))),
            counts,
        }
    }

    /// All of it, as running text.
    pub fn why(&self) -> Sentence {
        let repair = self
            .repair
            .as_ref()
            .map(|repair| sentence![&*repair.change, ": ", Part::SetApart(repair.guess), "."]);
        let advice = self.advice.as_deref().map(Sentence::from);
        let counts = Some(self.counts.clone()).filter(|counts| !counts.parts().is_empty());
        Sentence::join(
            [Some(self.notice.clone()), repair, advice, counts].into_iter().flatten(),
            " ",
        )
    }
}

pub fn changed_places(guess: Code, repair: Code) -> Vec<usize> {
    places(guess, |place, color| repair.pegs()[place] != color)
}

fn places(code: Code, is_wanted: impl Fn(usize, Color) -> bool) -> Vec<usize> {
    (0..code.pegs().len()).filter(|&place| is_wanted(place, code.pegs()[place])).collect()
}

/// The places of `code` whose pegs `other` also has, wherever they stand there.
fn shared_places(code: Code, other: Code) -> Vec<usize> {
    let count = |pegs: &[Color], color| pegs.iter().filter(|&&peg| peg == color).count();
    places(code, |place, color| count(&code.pegs()[..=place], color) <= count(other.pegs(), color))
}

impl Case<'_> {
    fn change(&self, repair: Code, lead: &str, fault: Fault) -> String {
        let (rules, earlier, guess) = (self.rules, self.earlier, self.played.guess);
        let (old, new) = (guess.pegs(), repair.pegs());
        let fits = |code: Code| earlier.iter().all(|row| row.fits(code));
        let to = |places: &[usize]| {
            format!("{} to {}", steps::pegs(rules, places), rules.name(new[places[0]]))
        };
        let change = match changed_places(guess, repair)[..] {
            [place] => format!("change {}", to(&[place])),
            [one, other] if (old[one], old[other]) == (new[other], new[one]) => {
                format!("swap {}", steps::pegs(rules, &[one, other]))
            }
            [one, other] if new[one] == new[other] => format!("change {}", to(&[one, other])),
            [one, other] => format!("change {} and {}", to(&[one]), to(&[other])),
            _ if fits(repair) => return "Start afresh, with a guess that fits every row".into(),
            _ => "start afresh".into(),
        };
        let gain = match (fits(guess), fits(repair)) {
            (false, true) => ", and it fits every row",
            _ if matches!(fault, Fault::Chance { .. }) => ", for a better chance to win in time",
            (true, false) => ", for a guess that cannot win but tells more",
            (false, false) => ", and it tells more",
            (true, true) => "",
        };
        capitalize(&format!("{lead}{change}{gain}"))
    }

    /// Its row on the board, from 0.
    fn own_row(&self) -> usize {
        self.earlier.len()
    }

    fn notice(&self, finding: &Finding) -> Sentence {
        let (rules, guess, yours) = (self.rules, self.played.guess, self.guess());
        let noun = rules.color_noun();
        match finding {
            Finding::BreaksRow(row) => self.broken_row(*row),
            Finding::MissesCode(row) => {
                sentence!["The rows had left only one code. ", self.broken_row(*row)]
            }
            Finding::MissesPeg { place, color, rows } => {
                let (peg, there) =
                    (steps::pegs(rules, &[*place]), rules.name(guess.pegs()[*place]));
                let proved = format!("had proved that {peg} is {}", rules.name(*color));
                let text = format!("{} {proved}, but {yours} has {there} there.", rows_named(rows));
                self.citing_colors(text, rows, &[*color]).citing(self.own_row(), vec![*place])
            }
            Finding::PlaysDead { colors, rows } => {
                let wasted = places(guess, |_, color| colors.contains(&color));
                let text = format!(
                    "{} had shown that the code has no {}, but {yours} spends {} on {}.",
                    rows_named(rows),
                    words::colors(rules, colors.iter().copied(), "or"),
                    words::some_pegs(rules, wasted.len()),
                    if colors.len() == 1 { "it" } else { "them" },
                );
                self.citing_colors(text, rows, colors).citing(self.own_row(), wasted)
            }
            Finding::Repeats(row) => {
                let text = format!(
                    "{} was already played in row {}, so its answer was known before.",
                    capitalize(yours),
                    row + 1
                );
                Sentence::from(text).citing(*row, Vec::new())
            }
            Finding::TellsNothing => {
                let settled = format!("The earlier rows had settled the answer to {yours}");
                format!("{settled}, so it could tell nothing new.").into()
            }
            Finding::Resembles(row) => {
                let kept =
                    places(guess, |place, color| self.earlier[*row].guess().pegs()[place] == color);
                let text = format!(
                    "{} changes only {} of row {}, so it mostly asks what that row had answered.",
                    capitalize(yours),
                    words::some_pegs(rules, 1),
                    row + 1
                );
                Sentence::from(text).citing(*row, kept.clone()).citing(self.own_row(), kept)
            }
            Finding::Reorders(row) => {
                let fact =
                    format!("{} only puts row {} in another order", capitalize(yours), row + 1);
                let text =
                    format!("{fact}, so it tells nothing new about which {noun}s are in the code.");
                Sentence::from(text).citing(*row, Vec::new())
            }
            Finding::FewColors { new, is_untried: true, .. } => {
                format!("No row had tried {} yet, and {yours} leaves it out too.", rules.name(*new))
                    .into()
            }
            Finding::FewColors { count, .. } => {
                let plural = if *count == 1 { "" } else { "s" };
                let tested = format!("only {} {noun}{plural}", number(*count as u64));
                let that_count =
                    if self.earlier.is_empty() { "" } else { " that could be in the code" };
                format!(
                    "{} tests {tested}{that_count}, so it leaves a lot open.",
                    capitalize(yours)
                )
                .into()
            }
            Finding::ManyColors(count) => format!(
                "{} tests {} {noun}s at once, so its key pegs could be for any of them.",
                capitalize(yours),
                number(*count as u64)
            )
            .into(),
            Finding::Confuses(codes) => self.confusion(codes),
        }
    }

    /// How the guess breaks row `row`: by how many of its pegs it uses, or else by where they stand.
    fn broken_row(&self, row: usize) -> Sentence {
        let (guess, yours, clue) = (self.played.guess, self.guess(), self.earlier[row]);
        let (told, got) = (clue.feedback(), guess.score(clue.guess()));
        let pegs = format!("{}s", Vocabulary::of(self.rules).peg_noun());
        let shown = |count: usize, is_exceeded: bool, state: &str| {
            let (amount, verb) = match count {
                0 => ("none".into(), "is"),
                1 => ("one".into(), "is"),
                _ => (number(count as u64), "are"),
            };
            let only = if is_exceeded && count > 0 { "only " } else { "" };
            format!("Row {} showed that {only}{amount} of its {pegs} {verb} {state}", row + 1)
        };
        let of_them = |count: usize, is_short: bool| match count {
            0 => "none of them".into(),
            _ => format!("{}{} of them", if is_short { "only " } else { "" }, number(count as u64)),
        };
        let (in_code, used) = (told.black() + told.white(), got.black() + got.white());
        if in_code != used && (told.black() > 0 || got.black() == 0 || in_code == 0) {
            let shared = shared_places(guess, clue.guess());
            let color = clue.guess().pegs()[0];
            if clue.guess().pegs().iter().all(|&peg| peg == color) {
                let (amount, own) = (
                    words::pegs_of(self.rules, in_code, color),
                    if used == 0 { "none".into() } else { number(used as u64) },
                );
                let text = format!(
                    "Row {} showed that the code has {amount}, but {yours} has {own}.",
                    row + 1
                );
                return Sentence::from(text).citing(row, Vec::new()).citing(self.own_row(), shared);
            }
            let text = format!(
                "{}, but {yours} uses {}{}.",
                shown(in_code, used > in_code, "in the code"),
                of_them(used, used < in_code),
                self.colors_at(&shared)
            );
            return Sentence::from(text)
                .citing(row, shared_places(clue.guess(), guess))
                .citing(self.own_row(), shared);
        }
        let kept = places(guess, |place, color| clue.guess().pegs()[place] == color);
        let what = match kept[..] {
            [place] if told.black() == 0 => {
                format!(
                    "{} {} {}",
                    self.rules.name(guess.pegs()[place]),
                    if Vocabulary::of(self.rules).has_digits() { "as" } else { "at" },
                    steps::pegs(self.rules, &[place])
                )
            }
            _ => format!("{} in place", of_them(kept.len(), kept.len() < told.black())),
        };
        let text = format!(
            "{}, but {yours} keeps {what}.",
            shown(told.black(), kept.len() > told.black(), "in the right place")
        );
        Sentence::from(text).citing(row, kept.clone()).citing(self.own_row(), kept)
    }

    /// ` (Blue and Red)`, for some places of the guess.
    fn colors_at(&self, places: &[usize]) -> String {
        let colors: Vec<_> = places.iter().map(|&place| self.played.guess.pegs()[place]).collect();
        let has_pair = (1..colors.len()).any(|place| colors[..place].contains(&colors[place]));
        let amount = |color: Color| match colors.iter().filter(|&&own| own == color).count() {
            0 => None,
            1 if !has_pair => Some(self.rules.name(color).into()),
            count => Some(words::pegs_of(self.rules, count, color)),
        };
        let amounts = words::list(self.rules.palette().filter_map(amount), "and");
        if colors.is_empty() { String::new() } else { format!(" ({amounts})") }
    }

    fn confusion(&self, codes: &[Code]) -> Sentence {
        let left = format!("Only {} codes were left, and ", number(self.position.count()));
        let same = format!(
            " would {} give {} the same answer.",
            if codes.len() == 2 { "both" } else { "all" },
            self.guess()
        );
        match codes {
            [rest @ .., last] if codes.len() <= MOST_SHOWN && self.names_best => {
                let rest = Sentence::join(rest.iter().map(|&code| Part::SetApart(code)), ", ");
                sentence![left, rest, " and ", Part::SetApart(*last), same]
            }
            _ => sentence![left, number(codes.len() as u64), " of them", same],
        }
    }

    fn fine_point(&self, fault: Fault) -> Sentence {
        match fault {
            Fault::Chance { .. } => {
                "The rows were running out, so only the chance to win in time counted."
            }
            _ => "This is a fine point, which is hard to see at a board. No habit is to blame.",
        }
        .into()
    }

    fn citing_colors(&self, text: String, rows: &[usize], colors: &[Color]) -> Sentence {
        let lit =
            |row: usize| places(self.earlier[row].guess(), |_, color| colors.contains(&color));
        rows.iter().fold(text.into(), |text: Sentence, &row| text.citing(row, lit(row)))
    }
}

/// `Row 2`, `Rows 1 and 3`.
fn rows_named(rows: &[usize]) -> String {
    let plural = if rows.len() == 1 { "" } else { "s" };
    format!("Row{plural} {}", words::list(rows.iter().map(|row| row + 1), "and"))
}
