//! What there is to learn from a guess that is worse than good: the rule that it broke, shown in the
//! player's own rows, and one better guess.

use mastermind_core::{Code, Color};
use mastermind_solver::{Error, Fault, Verdict};
use mastermind_text::sentence;
use mastermind_text::words::{self, Part, Sentence, capitalize, number};
use serde::{Deserialize, Serialize};

use crate::diagnosis::{Diagnosis, Finding};
use crate::habit::Habit;
use crate::method::{FEW_CODES, MOST_LOOKALIKES, MethodRule};
use crate::split::Split;
use crate::steps;
use crate::voice::Voice;
use crate::why::{Case, about};

/// A lesson has at most this many words, counting each peg of a code that is written in words.
const MOST_WORDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// There is no habit where the guess has followed the method.
    pub habit: Option<Habit>,
    /// What the player could have noticed.
    pub notice: Sentence,
    /// The earlier rows that the notice cites, from 1.
    pub rows: Vec<usize>,
    /// What to do instead, as a command without a full stop. The repair is an example of it.
    pub advice: Option<String>,
    /// A good guess near the played one. A drill leaves it for the player to find.
    pub repair: Option<Code>,
    /// The counts behind the lesson, for those who ask.
    pub proof: Sentence,
}

impl Lesson {
    pub(crate) fn new(
        case: &Case<'_>,
        fault: Fault,
        verdict: Verdict,
        repair: Code,
    ) -> Result<Self, Error> {
        let Case { rules, earlier, position, played, .. } = *case;
        let repaired = &Split::of(position, repair)?;
        let finding =
            Diagnosis { rules, earlier, position, played, repair: repaired, verdict }.finding();
        let beside_repair = Case { best: repaired, ..*case };
        let notice = beside_repair.notice(&finding, fault, verdict);
        let cited = notice.cited().iter().map(|cited| cited.row + 1);
        let is_players = matches!(case.voice, Voice::Player | Voice::AgainstAdversary);
        let mut lesson = Self {
            habit: finding.habit(verdict),
            rows: cited.filter(|&row| row <= earlier.len()).collect(),
            notice,
            advice: case.advice(&finding, repaired).filter(|_| is_players),
            repair: case.names_best.then_some(repair),
            proof: beside_repair.proof(fault),
        };
        // Ten pegs in words leave no room for the advice, and the repair shows it anyway.
        if lesson.why().text(rules).split_whitespace().count() > MOST_WORDS {
            lesson.advice = None;
        }
        Ok(lesson)
    }

    /// The lesson as running text.
    pub fn why(&self) -> Sentence {
        let instead = match (&self.advice, self.repair.map(Part::SetApart)) {
            (Some(advice), Some(repair)) => sentence![" ", &**advice, ", such as ", repair, "."],
            (Some(advice), None) => sentence![" ", &**advice, "."],
            (None, Some(repair)) => sentence![" Better was ", repair, "."],
            (None, None) => Sentence::default(),
        };
        sentence![&self.notice, instead]
    }
}

pub fn changed_places(guess: Code, repair: Code) -> Vec<usize> {
    places(guess, |place, color| repair.pegs()[place] != color)
}

fn places(code: Code, is_wanted: impl Fn(usize, Color) -> bool) -> Vec<usize> {
    (0..code.pegs().len()).filter(|&place| is_wanted(place, code.pegs()[place])).collect()
}

impl Case<'_> {
    fn notice(&self, finding: &Finding, fault: Fault, verdict: Verdict) -> Sentence {
        let (rules, guess, yours) = (self.rules, self.played.guess, self.guess());
        let (noun, own_row) = (rules.color_noun(), self.earlier.len());
        match finding {
            Finding::NarrowOpening => {
                let copies =
                    rules.palette().map(|color| places(guess, |_, peg| peg == color).len());
                let most = words::some_pegs(rules, copies.max().unwrap_or(0));
                format!("{} spends {most} on one {noun}.", capitalize(yours)).into()
            }
            Finding::CountsColors => format!("Counting {noun}s works, but it is slow.").into(),
            Finding::BreaksRow(clash) => clash.sentence(rules, yours, own_row),
            Finding::MissesCode(clash) => {
                sentence!["Only one code was left. ", clash.sentence(rules, yours, own_row)]
            }
            Finding::Repeats { row, .. } => {
                Sentence::from(format!("Row {} had shown that this is not the code.", row + 1))
                    .citing(*row, Vec::new())
            }
            Finding::MissesPeg { place, color, rows } => {
                let (peg, there) =
                    (steps::pegs(rules, &[*place]), rules.name(guess.pegs()[*place]));
                let text = format!(
                    "{} proved that {peg} is {}, but {yours} has {there}.",
                    rows_named(rows),
                    rules.name(*color)
                );
                self.citing_color(text, rows, *color).citing(own_row, vec![*place])
            }
            Finding::PlaysDeadColor { color, rows } => {
                let text = format!(
                    "{} ruled out {}, but {yours} uses it.",
                    rows_named(rows),
                    rules.name(*color)
                );
                self.citing_color(text, rows, *color)
                    .citing(own_row, places(guess, |_, peg| peg == *color))
            }
            Finding::Confuses if self.played.worst <= self.best.worst => {
                let (count, answers) =
                    (number(self.position.count()), number(self.played.parts.len() as u64));
                format!("The {count} codes left give {yours} only {answers} different answers.")
                    .into()
            }
            Finding::Confuses => {
                let (count, alike) = (self.position.count(), about(self.played, self.played.worst));
                let left = if !(FEW_CODES + 1..=MOST_LOOKALIKES).contains(&count) {
                    format!("Of the {} codes left,", number(count))
                } else {
                    format!("The {count} codes left were much alike, and")
                };
                let alike = if self.played.worst == count { "all" } else { &alike };
                format!("{left} {alike} give {yours} the same answer.").into()
            }
            Finding::FinePoint => self.fine_point(fault, verdict).into(),
        }
    }

    fn fine_point(&self, fault: Fault, verdict: Verdict) -> String {
        match fault {
            Fault::Chance { .. } => {
                "The rows were running out, and another guess had a better chance to win in time."
                    .into()
            }
            _ if verdict >= Verdict::Mistake => {
                "Another guess wins clearly sooner on average.".into()
            }
            _ if self.played.can_win && !self.earlier.is_empty() => {
                format!(
                    "{} fits every row. Only a computer would see that another wins sooner.",
                    capitalize(self.guess())
                )
            }
            _ => "Only a computer would see that another guess wins sooner.".into(),
        }
    }

    /// The rule that the guess broke, in a form that is true of its `repair`.
    fn advice(&self, finding: &Finding, repair: &Split) -> Option<String> {
        let rules = self.rules;
        Some(match finding {
            Finding::FinePoint => return None,
            Finding::NarrowOpening => MethodRule::Open.command(rules),
            Finding::CountsColors if self.played.can_win => {
                format!("Test more {}s at once", rules.color_noun())
            }
            Finding::CountsColors | Finding::Repeats { .. } if !repair.can_win => {
                let tells_more_apart = repair.parts.len() > self.played.parts.len();
                return tells_more_apart.then(|| {
                    "Here, play a guess that tells more of the remaining codes apart".into()
                });
            }
            Finding::Confuses => {
                let command = if repair.worst == 1 {
                    MethodRule::TellApart.command(rules)
                } else {
                    "Play a guess that tells more of them apart".into()
                };
                command + if repair.can_win { "" } else { ", even one that cannot win" }
            }
            Finding::CountsColors
            | Finding::BreaksRow(_)
            | Finding::Repeats { .. }
            | Finding::MissesCode(_)
            | Finding::MissesPeg { .. }
            | Finding::PlaysDeadColor { .. } => MethodRule::Fit.command(rules),
        })
    }

    /// The counts that set the guess apart from its repair, which stands in `self.best`.
    fn proof(&self, fault: Fault) -> Sentence {
        let count = self.position.count();
        let reason = match fault {
            Fault::Chance { rows, played, .. } if rows > 1 => {
                let left =
                    format!("{count} codes and only {} rows were left. ", number(rows as u64));
                sentence![
                    left,
                    format!("{} can still win against {played} of them.", capitalize(self.guess()))
                ]
            }
            Fault::Chance { .. } | Fault::Repeat(_) | Fault::KnownCode | Fault::TellsNothing => {
                self.explain(fault)
            }
            _ if self.gap().is_none() && self.best.can_win && !self.played.can_win => {
                self.explain(Fault::CouldHaveWon)
            }
            _ => self.explain(Fault::LargerGroups),
        };
        if !self.names_best || !(2..=FEW_CODES).contains(&count) {
            return reason;
        }
        let codes = Sentence::join(self.position.codes().map(Part::SetApart), ", ");
        sentence![reason, " The codes were ", codes, "."]
    }

    fn citing_color(&self, text: String, rows: &[usize], color: Color) -> Sentence {
        let lit = |row: usize| places(self.earlier[row].guess(), |_, peg| peg == color);
        rows.iter().fold(text.into(), |text: Sentence, &row| text.citing(row, lit(row)))
    }
}

/// `Row 2`, `Rows 1 and 3`.
pub(crate) fn rows_named(rows: &[usize]) -> String {
    let plural = if rows.len() == 1 { "" } else { "s" };
    format!("Row{plural} {}", words::list(rows.iter().map(|row| row + 1), "and"))
}
