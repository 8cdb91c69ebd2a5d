//! The guide, which checks a guess against the rows while it is being laid out.

use super::Presenter;
use crate::screen::{Sign, Tone};
use mastermind_coach::clash::Clash;
use mastermind_coach::method::MethodRule;
use mastermind_core::internal::describe;
use mastermind_core::{Clue, Code, Color};
use mastermind_play::modes::Mode;
use mastermind_play::modes::rule_lessons::RuleLesson;
use mastermind_text::sentence;

impl Presenter<'_> {
    /// `pegs` are those of the row that is being filled.
    pub(super) fn guide(&mut self, mode: Mode, rows: &[Clue], pegs: &[Option<Color>]) {
        let lesson = match mode {
            Mode::RuleLesson(lesson) if rows.len() == mode.given_rows() => Some(lesson),
            _ => None,
        };
        let is_empty = pegs.iter().all(Option::is_none);
        match lesson {
            Some(lesson @ RuleLesson::TellApart) => self.tell_apart(&lesson.codes(), pegs),
            _ if rows.is_empty() => self.say(Tone::Plain, MethodRule::Open.text(self.rules)),
            None if is_empty => {
                let rule = MethodRule::Fit.text(self.rules);
                self.say(
                    Tone::Plain,
                    format!("{rule} As you place pegs, each row shows if it agrees."),
                );
            }
            Some(_) if is_empty => {}
            _ => self.check_against(rows, pegs),
        }
        if let Some(lesson) = lesson {
            self.say(Tone::Plain, lesson.teaching());
        }
    }

    fn check_against(&mut self, rows: &[Clue], pegs: &[Option<Color>]) {
        let (clashes, is_full) = (Clash::all(pegs, rows), !pegs.contains(&None));
        // A terminal may have no check mark.
        let [yes, no] = if self.is_terminal() { ["ok", "no"] } else { ["✓", "✗"] };
        let sign = |verdict: &str, text: &str, tone| Sign {
            verdict: verdict.into(),
            text: Some(text.into()),
            tone,
        };
        for (index, row) in self.board().rows.iter_mut().enumerate() {
            row.sign = Some(match clashes.iter().any(|clash| clash.row() == index) {
                true => sign("disagrees", no, Tone::Bad),
                false if is_full => sign("agrees", yes, Tone::Good),
                false => sign("agrees so far", yes, Tone::Quiet),
            });
        }
        let reasons = Vec::from_iter(
            clashes.iter().map(|clash| clash.sentence(self.rules, "your guess", rows.len())),
        );
        match reasons.split_first() {
            None if is_full => {
                self.say(Tone::Good, "This guess fits every row, so it could be the code.")
            }
            None => self.say(Tone::Plain, "So far, every row agrees."),
            Some((first, others)) => {
                self.board().light(first);
                self.say(Tone::Warning, first);
                if !others.is_empty() {
                    self.card(
                        "",
                        others.iter().map(|reason| self.text(Tone::Plain, reason)).collect(),
                    );
                }
            }
        }
    }

    /// Shows the key pegs that the guess would get from each of `codes`.
    fn tell_apart(&mut self, codes: &[Code], pegs: &[Option<Color>]) {
        let colors = Vec::from_iter(pegs.iter().flatten().copied());
        let Ok(guess) = self.rules.code(&colors) else { return };
        let answers = Vec::from_iter(codes.iter().map(|code| code.score(guess)));
        if (1..answers.len()).any(|index| answers[..index].contains(&answers[index])) {
            self.say(Tone::Warning, "Some codes give this guess the same key pegs. Try using two of the pegs in which they differ.");
        } else {
            self.say(
                Tone::Good,
                "Each code gives this guess other key pegs, so its answer will name the code.",
            );
        }
        let line = |(code, answer): (&Code, _)| {
            self.text(
                Tone::Plain,
                sentence![*code, format!(" gives {}.", describe(self.rules, answer))],
            )
        };
        self.card("", codes.iter().zip(answers).map(line).collect());
    }
}
