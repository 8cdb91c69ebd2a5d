//! The coach's findings as sentences and charts.

use mastermind_core::Rules;
use mastermind_play::coach::{Findings, Move, Rated, Review, Split, Voice};
use mastermind_play::{report, words};
use mastermind_solver::Verdict::{Best, Blunder, Good, Inaccuracy, Mistake};

use super::{Note, Pegs, Row, Sign, Tone};

shared! {
    pub struct Chart {
        title: String,
        pub bars: Vec<Bar>,
    }

    pub struct Bar {
        label: String,
        value: String,
        /// Its length, from 0 to 1.
        share: f64,
    }

    /// The groups of one guess, the largest first, on the scale of the chart beside it.
    pub struct SplitChart {
        guess: Pegs,
        chart: Chart,
        summary: String,
    }

    pub struct MoveCard {
        verdict: Note,
        figures: String,
        splits_title: String,
        splits: Vec<SplitChart>,
    }

    pub struct ReviewCard {
        result: String,
        /// The move to learn from.
        lesson: Option<usize>,
        /// Said where there is none.
        praise: Option<String>,
        /// Each under its heading.
        moves: Vec<(String, MoveCard)>,
        shrinkage: Chart,
        sum: String,
        /// All that can stand beside a row.
        signs: Vec<Sign>,
    }

    pub struct Ranked {
        guess: Pegs,
        summary: String,
        average: String,
        loss: String,
    }

    pub struct Answer {
        row: Row,
        bar: Bar,
    }

    pub struct Laid {
        verdict: Note,
        figures: String,
        title: String,
        answers: Vec<Answer>,
    }

    pub struct AnalysisCard {
        headline: String,
        codes: Vec<Pegs>,
        /// How many codes are not among those.
        more: f64,
        advice: String,
        best: Vec<Ranked>,
        /// The guess in the row.
        laid: Option<Laid>,
    }
}

impl Bar {
    pub fn new(label: impl ToString, value: impl ToString, share: f64) -> Self {
        Self { label: label.to_string(), value: value.to_string(), share }
    }
}

impl Chart {
    /// The shares of `bars` may have any scale.
    pub fn scaled(title: &str, mut bars: Vec<Bar>) -> Self {
        let most = bars.iter().map(|bar| bar.share).fold(1.0, f64::max);
        bars.iter_mut().for_each(|bar| bar.share /= most);
        Self { title: title.into(), bars }
    }
}

/// Short enough to stand beside a bar.
fn short(codes: u64) -> String {
    if codes < 1_000_000 { codes.to_string() } else { format!("{:.1} million", codes as f64 / 1e6) }
}

fn largest(split: &Split) -> f64 {
    split.parts.iter().map(|(_, codes)| *codes as f64).fold(1.0, f64::max)
}

impl MoveCard {
    pub fn new(rules: Rules, played: &Move, voice: Voice) -> Self {
        let splits = played.splits.iter().flatten();
        let most = splits.clone().map(largest).fold(1.0, f64::max);
        let chart = |(split, title): (&Split, &str)| {
            // By insertion, as each use of a standard sort is 3 KB more to fetch.
            let mut parts: Vec<(_, u64)> = Vec::new();
            for &part in &split.parts {
                parts.insert(parts.partition_point(|(_, codes)| *codes >= part.1), part);
            }
            let bars = parts.iter().map(|(answer, codes)| {
                Bar::new(rules.keys().describe(*answer), codes, *codes as f64 / most)
            });
            let chart = Chart { title: title.into(), bars: bars.collect() };
            SplitChart {
                guess: Pegs::new(rules, split.guess),
                chart,
                summary: report::split_summary(split),
            }
        };
        Self {
            verdict: Note {
                text: report::verdict(played).text(rules),
                tone: Tone::of(played.verdict),
            },
            figures: report::figures(played, voice),
            splits_title: report::SPLIT_TITLE.into(),
            splits: splits.zip(["Played", "Best"]).map(chart).collect(),
        }
    }
}

impl ReviewCard {
    pub fn new(rules: Rules, review: &Review) -> Self {
        let bar = |(row, codes): (usize, u64)| {
            Bar::new(
                if row == 0 { "start".into() } else { row.to_string() },
                short(codes),
                report::bar_share(rules, codes),
            )
        };
        let bars = report::shrinkage(rules, review).into_iter().enumerate().map(bar).collect();
        let card = |(row, played)| {
            let lesson = if review.lesson() == Some(row) { ": the one to learn from" } else { "" };
            (format!("Move {}{lesson}", row + 1), MoveCard::new(rules, played, review.voice))
        };
        Self {
            result: report::result_after_ending(review),
            lesson: review.lesson(),
            praise: report::lesson(review)
                .map(|lesson| lesson.text(rules))
                .filter(|_| review.lesson().is_none()),
            moves: review.moves.iter().enumerate().map(card).collect(),
            shrinkage: Chart { title: report::SHRINKAGE_TITLE.into(), bars },
            sum: report::sum(review),
            signs: [Best, Good, Inaccuracy, Mistake, Blunder].map(Sign::new).into(),
        }
    }
}

impl Ranked {
    fn new(rules: Rules, rated: &Rated) -> Self {
        let (about, wins) = (
            report::mark(rated.exact),
            if rated.split.can_win && !report::wins_at_once(&rated.split) {
                "; can win"
            } else {
                ""
            },
        );
        Self {
            guess: Pegs::new(rules, rated.split.guess),
            summary: report::split_summary(&rated.split) + wins,
            average: format!("{about}{:.2} on average", rated.average),
            loss: format!("{about}{:.2} lost", rated.loss),
        }
    }
}

impl Laid {
    fn new(rules: Rules, rated: &Rated) -> Self {
        let (split, Ranked { average, loss, .. }) = (&rated.split, Ranked::new(rules, rated));
        let answer = |&(keys, codes): &(mastermind_core::Feedback, u64)| Answer {
            row: Row::new(rules, split.guess, (keys.black(), keys.white())),
            bar: Bar::new(
                rules.keys().describe(keys),
                format!("{}{}", report::mark(split.exact), short(codes)),
                codes as f64 / largest(split),
            ),
        };
        Self {
            verdict: Note {
                text: report::rating(rated).text(rules),
                tone: Tone::of(rated.verdict),
            },
            figures: format!("Guesses to the end: {average}; {loss}."),
            title: report::SPLIT_TITLE.into(),
            answers: split.parts.iter().map(answer).collect(),
        }
    }
}

impl AnalysisCard {
    pub fn new(rules: Rules, findings: &Findings, laid: Option<&Rated>) -> Self {
        Self {
            headline: format!("{}.", words::remaining(findings.count)),
            codes: findings.codes.iter().map(|code| Pegs::new(rules, *code)).collect(),
            more: findings.count as f64 - findings.codes.len() as f64,
            advice: format!("Play {}. {}", rules.show(findings.advice.guess), findings.advice.why),
            best: findings.best.iter().map(|rated| Ranked::new(rules, rated)).collect(),
            laid: laid.map(|rated| Laid::new(rules, rated)),
        }
    }
}
