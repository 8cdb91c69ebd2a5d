//! The analysis board: the best guesses of a position, and the answers to the one laid out.

use mastermind_core::{Clue, Feedback};

use super::review::short;
use super::{Answer, Bar, Block, Figure, Pegs, Presenter, RankedGuess, Role, Row, Shield, Tone};
use crate::app::place::TablePage;
use crate::app::{Command, Key, WayBack};
use crate::coach::{Findings, Rated};
use crate::words::{self, error_sentence, sentence};
use crate::{Action, Analysis, report};

impl Presenter<'_> {
    pub(super) fn analysis(&mut self, page: &TablePage, analysis: &Analysis<'_>) {
        self.screen.title = "Analysis".into();
        let board = self.board();
        board.shield = Shield::Absent;
        board.is_for_reading = true;
        self.take_guess(analysis.editor);
        let is_full = analysis.editor.is_full();
        let has_rows = !page.table.rows().is_empty();
        if let Some(refusal) = &analysis.illegal {
            self.say(Tone::Bad, error_sentence(refusal));
        } else if analysis.findings.is_none() || (is_full && analysis.rated.is_none()) {
            self.screen.busy = Some("Thinking".into());
        }
        if !has_rows && !is_full {
            self.say(Tone::Plain, "Lay out any guess, and then choose its answer.");
        }
        let selected = page.selected.unwrap_or(0);
        if let Some(rated) = analysis.rated {
            self.answers(rated, selected);
            self.read_in_full("Analysis");
        }
        if let Some(findings) = analysis.findings {
            self.screen.about = words::remaining(findings.count);
            self.best_guesses(findings, (!is_full).then_some(selected));
        }
        self.button(
            Role::Near,
            "Step back",
            "take back the last row",
            self.letter('u'),
            Action::Undo,
        )
        .is_ready = has_rows;
        if self.place.behind == Some(WayBack::Review) && !self.is_terminal() {
            self.button(Role::Near, "Review", "back to the review", None, Command::Back);
        }
        self.row_tools(analysis.editor, None);
    }

    /// The keys that choose among `commands`. Gives the chosen line.
    fn choose_line(
        &mut self,
        label: &str,
        commands: Vec<Command>,
        selected: usize,
    ) -> Option<usize> {
        let selected = selected.min(commands.len().checked_sub(1)?);
        let help = format!("{} the marked line", label.to_lowercase());
        self.button(Role::Keys, label, &help, Some(Key::Enter), commands[selected].clone());
        self.list_moves(selected, commands.len(), "Choose", "choose a guess or an answer");
        Some(selected)
    }

    fn answers(&mut self, rated: &Rated, selected: usize) {
        let split = &rated.split;
        let about = report::mark(split.exact);
        let largest = split.parts.iter().map(|(_, codes)| *codes).fold(1, u64::max);
        let total = split.parts.iter().map(|(_, codes)| codes).sum::<u64>().max(1);
        let answer = |&(keys, codes): &(Feedback, u64)| {
            let clue = Clue::new(split.guess, keys);
            Answer {
                row: Row::of(self.rules, clue),
                bar: Bar::new(
                    self.rules.keys().describe(keys),
                    format!("{about}{}", short(codes)),
                    codes as f64 / largest as f64,
                ),
                percent: match codes * 100 / total {
                    0 => "<1%".into(),
                    percent => format!("{about}{percent}%"),
                },
                command: Action::Score(clue).into(),
            }
        };
        let lines: Vec<_> = split.parts.iter().map(answer).collect();
        let selected = self.choose_line(
            "Follow",
            lines.iter().map(|line| line.command.clone()).collect(),
            selected,
        );
        let about = report::mark(rated.exact);
        let figures =
            format!("Average {about}{:.2} guesses; {about}{:.2} lost.", rated.average, rated.loss);
        let mut blocks = match &rated.lesson {
            Some(lesson) => {
                let mut buttons = Vec::new();
                if let Some(repair) = &lesson.repair {
                    let (help, lay_out) = ("lay out the better guess", Action::Guess(repair.guess));
                    buttons.push(
                        self.button(Role::Keys, "Try it", help, self.letter('h'), lay_out).clone(),
                    );
                }
                let opening =
                    format!("{}.", words::capitalize(report::verdict_phrase(rated.verdict)));
                self.lesson(&opening, (split.guess, rated.verdict), lesson, buttons)
            }
            None => vec![self.text(Tone::of(rated.verdict), report::rating(rated))],
        };
        blocks.extend([
            self.text(Tone::Quiet, figures),
            self.text(Tone::Strong, "Choose its answer to go on"),
            Block::Answers { lines, selected },
        ]);
        self.card("", blocks);
    }

    /// Without a `selected` line, the keys belong to the answers.
    fn best_guesses(&mut self, findings: &Findings, selected: Option<usize>) {
        let ranked = |rated: &Rated| {
            let split = &rated.split;
            let wins = if split.can_win && !report::wins_at_once(split) { "; can win" } else { "" };
            RankedGuess {
                guess: Pegs::new(self.rules, split.guess),
                figures: [
                    Figure::new(
                        "Average",
                        format!("{}{:.2}", report::mark(rated.exact), rated.average),
                    ),
                    Figure::new("Worst", format!("{}{}", report::mark(split.exact), split.worst)),
                ],
                summary: report::split_summary(split) + wins,
                command: Action::Guess(split.guess).into(),
            }
        };
        let lines: Vec<_> = findings.best.iter().map(ranked).collect();
        let commands = lines.iter().map(|line| line.command.clone()).collect();
        let selected =
            selected.and_then(|selected| self.choose_line("Lay out", commands, selected));
        self.list_keys("Average", "", "guesses to the end, this one included");
        self.list_keys("Worst", "", "the most codes that can remain");
        let advice = sentence!["Play ", findings.advice.guess, ". ", &*findings.advice.why];
        self.card(
            "The best guesses",
            vec![Block::Guesses { lines, selected }, self.text(Tone::Quiet, advice)],
        );
        let codes = findings.codes.iter().map(|code| Pegs::new(self.rules, *code)).collect();
        self.card("Codes that fit", vec![Block::Codes { codes, count: findings.count as f64 }]);
    }
}
