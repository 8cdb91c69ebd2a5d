//! What there is to read in full at each stage.

use mastermind_core::Rules;
use mastermind_play::coach::{Move, Rated, Review};
use mastermind_play::hint::Hint;
use mastermind_play::words::Sentence;
use mastermind_play::{Stage, View, report};

use crate::tui::draw::Tone;

type Paragraph = (String, Tone);

pub struct Page {
    pub title: &'static str,
    /// An empty one is a blank line.
    pub paragraphs: Vec<Paragraph>,
}

impl Page {
    /// `None` where there is nothing to read.
    pub fn of(view: &View<'_>) -> Option<Self> {
        let rules = view.rules;
        let (title, sections) = match &view.stage {
            Stage::Turn(turn) => {
                let verdicts = view.verdicts.iter().rev();
                let verdicts = verdicts.map(|(row, played)| judged(rules, *row, played));
                let title = if turn.hint.is_some() { "Hint" } else { "Coach" };
                (
                    title,
                    turn.hint
                        .into_iter()
                        .flat_map(|shown| hint(rules, shown))
                        .chain(verdicts)
                        .collect(),
                )
            }
            Stage::Over(over) => match over.review {
                Some(whole) => ("Review", review(rules, whole)),
                None => (CHAIN_TITLE, steps(rules, over.reasoning)),
            },
            Stage::Analysis(analysis) => {
                ("Analysis", Vec::from_iter(analysis.rated.map(|guess| rated(rules, guess))))
            }
            Stage::Drill(drill) => {
                let tried = drill.tried.map(|guess| rated(rules, guess));
                (
                    "Drill",
                    tried
                        .into_iter()
                        .chain(drill.hint.into_iter().flat_map(|shown| hint(rules, shown)))
                        .collect(),
                )
            }
            _ => return None,
        };
        let paragraphs = sections.join(&(String::new(), Tone::Plain));
        (!paragraphs.is_empty()).then_some(Self { title, paragraphs })
    }
}

pub const CHAIN_TITLE: &str = "From the rows to the code";

/// Each step under its number. The note that ends an unfinished chain is no step.
pub fn numbered(rules: Rules, steps: &[Sentence]) -> impl Iterator<Item = String> {
    steps.iter().zip(1..).map(move |(step, number)| format!("{number}. {}", step.text(rules)))
}

fn steps(rules: Rules, steps: &[Sentence]) -> Vec<Vec<Paragraph>> {
    numbered(rules, steps).map(|step| vec![(step, Tone::Plain)]).collect()
}

fn hint(rules: Rules, hint: &Hint) -> Vec<Vec<Paragraph>> {
    let mut summary = vec![(hint.headline.clone(), Tone::Strong)];
    summary.extend(hint.advice.as_ref().map(|advice| (advice.text(rules), Tone::Good)));
    summary.extend(hint.facts.iter().map(|fact| (format!("· {fact}"), Tone::Plain)));
    [vec![summary], steps(rules, &hint.steps)].concat()
}

fn rated(rules: Rules, rated: &Rated) -> Vec<Paragraph> {
    let heading =
        format!("{}: {}", rules.show(rated.split.guess), report::split_summary(&rated.split));
    vec![(heading, Tone::of(rated.verdict)), (report::rating(rated).text(rules), Tone::Plain)]
}

fn judged(rules: Rules, row: usize, played: &Move) -> Vec<Paragraph> {
    let heading = format!("Move {}: {}", row + 1, rules.show(played.row.guess()));
    vec![(heading, Tone::of(played.verdict)), (report::verdict(played).text(rules), Tone::Plain)]
}

fn review(rules: Rules, review: &Review) -> Vec<Vec<Paragraph>> {
    let mut sections = vec![vec![(report::result(review), Tone::Strong)]];
    sections.extend(
        report::lesson(review)
            .map(|lesson| lesson.text(rules))
            .map(|lesson| vec![(lesson, Tone::Plain)]),
    );
    for (row, played) in review.moves.iter().enumerate() {
        let figures = (report::figures(played, review.voice), Tone::Quiet);
        sections.push([judged(rules, row, played), vec![figures]].concat());
    }
    sections.push(vec![(report::sum(review), Tone::Strong)]);
    sections
}
