//! Why a guess is good or bad, in sentences that a player can check.

use mastermind_core::{Clue, Code, Color, Contradiction, Rules};
use mastermind_solver::{Basis, Fault, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Part, Sentence, capitalize, number};

use crate::method::MOST_LOOKALIKES;
use crate::split::Split;
use crate::voice::Voice;

/// Worst cases in at least this ratio are given as the reason, as they are the easiest to check.
const CLEAR_GAP: f64 = 1.5;
/// Figures in a smaller ratio than this explain nothing.
const LEAST_GAP: f64 = 1.05;

/// A guess beside the best one.
pub(crate) struct Case<'a> {
    pub rules: Rules,
    pub earlier: &'a [Clue],
    pub position: &'a Position,
    pub played: &'a Split,
    pub best: &'a Split,
    pub voice: Voice,
    pub names_best: bool,
}

/// The colors of `guess` that no code holds, and the places that they take.
fn absent_in(position: &Position, guess: Code) -> (Vec<Color>, usize) {
    let Ok(known) = position.deductions() else { return (Vec::new(), 0) };
    let mut absent = guess.pegs().to_vec();
    absent.retain(|&color| *known.count(color).end() == 0);
    let places = absent.len();
    absent.sort_unstable();
    absent.dedup();
    (absent, places)
}

fn are_absent(rules: Rules, colors: &[Color]) -> String {
    let verb = if colors.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not in the code", words::colors(rules, colors.iter().copied(), "and"))
}

pub(crate) fn about(split: &Split, codes: u64) -> String {
    if split.exact {
        return number(codes);
    }
    // An estimate is good for two digits at most.
    let unit = 10u64.pow(codes.checked_ilog10().unwrap_or(0).saturating_sub(1));
    format!("about {}", (codes + unit / 2) / unit * unit)
}

/// The codes that share their answer with the secret, on average.
fn average_group(split: &Split) -> f64 {
    let sizes = split.parts.iter().map(|(_, codes)| *codes as f64);
    sizes.clone().map(|size| size * size).sum::<f64>() / sizes.sum::<f64>()
}

impl Case<'_> {
    pub fn guess(&self) -> &'static str {
        match self.voice {
            Voice::Player | Voice::AgainstAdversary => "your guess",
            Voice::Computer => "its guess",
            Voice::Friend => "their guess",
        }
    }

    fn better(&self) -> Sentence {
        if self.names_best {
            Part::SetApart(self.best.guess).into()
        } else {
            "a better guess".into()
        }
    }

    fn ruled_out(&self) -> String {
        let row = Contradiction::all(self.earlier, self.played.guess).next();
        format!("row {} rules it out", row.map_or(0, Contradiction::row))
    }

    pub fn explain(&self, reason: Fault) -> Sentence {
        let count = self.position.count();
        let guess = self.guess();
        let yours = capitalize(guess);
        let left = format!("{count} codes were left. ");
        let better = self.better().capitalized();
        let ruled_out = self.ruled_out();
        match reason {
            Fault::Repeat(row) => {
                format!("{yours} was already played in row {row}, so its answer was known before.")
                    .into()
            }
            Fault::KnownCode => sentence![
                "Only one code was left",
                if self.names_best { sentence![", ", better] } else { Sentence::default() },
                format!(". {yours} was not it: {ruled_out}."),
            ],
            Fault::TellsNothing => sentence![
                left,
                format!("All of them give {guess} the same answer, so it could tell nothing new."),
            ],
            Fault::Chance { rows: 1, .. } => sentence![
                format!("This was the last row, and {guess} could not win: {ruled_out}. "),
                better,
                format!(" was one of the {count} codes that could."),
            ],
            Fault::Chance { rows, played, best, .. } => sentence![
                format!("{count} codes and only {} rows were left. ", number(rows as u64)),
                format!("{yours} can still win against {played} of them; "),
                self.better(),
                format!(" can win against {best}."),
            ],
            Fault::AbsentColors => {
                let (absent, places) = absent_in(self.position, self.played.guess);
                let absent = are_absent(self.rules, &absent);
                let places = match places {
                    1 => "a place".into(),
                    _ => format!("{} places", number(places as u64)),
                };
                sentence![
                    format!("{yours} wasted {places}: the rows had shown that {absent}."),
                    self.gap().map(|gap| sentence![" ", left, gap]).unwrap_or_default(),
                ]
            }
            Fault::CouldHaveWon => {
                let is_no_worse = average_group(self.best) <= average_group(self.played);
                let as_well = if is_no_worse { "at least as" } else { "nearly as" };
                sentence![
                    format!("{left}{yours} was not one of them: {ruled_out}. "),
                    better,
                    format!(" could have won, and tells them apart {as_well} well."),
                ]
            }
            Fault::ShouldHaveProbed => sentence![
                left,
                self.groups(),
                " ",
                better,
                format!(" cannot win itself, but {guess} wins only 1 time in {count}."),
            ],
            Fault::HarderGroups => sentence![left, self.more_alike("as")],
            _ => sentence![left, self.groups()],
        }
    }

    fn more_alike(&self, how: &str) -> Sentence {
        sentence![
            capitalize(self.guess()),
            format!(" sorts them into groups {how} small as those of "),
            self.better(),
            ", but the codes within its groups are more alike, and take more guesses to tell apart.",
        ]
    }

    fn groups(&self) -> Sentence {
        self.gap().unwrap_or_else(|| self.more_alike("nearly as"))
    }

    /// The clearest true way in which the best guess splits the codes better, unless all are slight.
    pub fn gap(&self) -> Option<Sentence> {
        let Self { played, best, .. } = self;
        let count = self.position.count();
        let (guess, better) = (self.guess(), self.better());
        let (worst, least_worst) = (about(played, played.worst), about(best, best.worst));
        let leaves = format!("At worst {guess} leaves {worst} of them; ");
        let (answers, more_answers) = (played.parts.len() as u64, best.parts.len() as u64);
        if more_answers == count && played.worst > 1 {
            let all = if count == 2 { "the two".into() } else { format!("all {}", number(count)) };
            return Some(sentence![leaves, better, format!(" tells {all} apart.")]);
        }
        let (many, few) = (average_group(played), average_group(best));
        // A difference that rounding hides, or nearly, is none to the reader.
        let by_worst =
            if worst == least_worst { 1.0 } else { played.worst as f64 / best.worst as f64 };
        let by_average = if many - few < 0.25 { 1.0 } else { many / few };
        let by_answers = more_answers as f64 / answers as f64;
        let largest = by_worst.max(by_answers).max(by_average);
        if largest < LEAST_GAP {
            return None;
        }
        Some(if by_worst >= largest.min(CLEAR_GAP) {
            sentence![leaves, better, format!(" leaves at most {least_worst}.")]
        } else if by_answers >= largest.min(CLEAR_GAP) {
            let (answers, more) = (number(answers), number(more_answers));
            let few_answers =
                format!("{} can get only {answers} different answers; ", capitalize(guess));
            sentence![few_answers, better, format!(" can get {more}.")]
        } else {
            let leaves = format!("On average {guess} leaves {many:.1} of them; ");
            sentence![leaves, better, format!(" leaves {few:.1}.")]
        })
    }
}

/// What speaks for a guess that is advised.
pub(crate) fn advice(rules: Rules, rows: &[Clue], position: &Position, split: &Split) -> String {
    let count = position.count();
    if count == 1 {
        return "It is the only code that fits.".into();
    }
    if rows.len() + 1 == rules.guesses() && split.can_win {
        return format!("This is the last row, and it is one of the {count} codes that can win.");
    }
    let mut sentences = vec![match (split.parts.len() as u64, split.can_win) {
        (2, true) if count == 2 => {
            "It is one of the two codes, and if it is wrong, the other is right.".into()
        }
        (groups, _) if groups == count => {
            format!(
                "Each of the {} codes gives a different answer, so you will then know the code.",
                number(count)
            )
        }
        (groups, _) => format!(
            "It can get {} different answers, and none leaves more than {} of the {count} codes.",
            number(groups),
            about(split, split.worst)
        ),
    }];
    if !split.can_win {
        sentences.push("It cannot win itself: it is played for what it tells.".into());
        if count > MOST_LOOKALIKES {
            sentences.push("Without a computer, play a code that fits every row.".into());
        }
    }
    let (absent, _) = absent_in(position, split.guess);
    if !absent.is_empty() {
        let filler =
            if absent.len() == 1 { "it is only a filler" } else { "they are only fillers" };
        let absent = are_absent(rules, &absent);
        sentences
            .push(format!("{absent}; {filler}, so that the answer is about the other pegs alone."));
    }
    sentences.join(" ")
}

pub(crate) fn basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Proof => "proven best",
        Basis::Lookahead => "chosen by lookahead, not proven best",
        Basis::OneStep => "chosen one step ahead, not proven best",
        _ => "chosen by sampling, not proven best",
    }
}
