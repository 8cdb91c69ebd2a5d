//! The guide, which checks a guess against the rows while it is being laid out.

use mastermind_coach::clash::Clash;
use mastermind_coach::method::{FEW_CODES, MethodRule};
use mastermind_core::internal::describe;
use mastermind_core::{Clue, Code, Color, Feedback};
use mastermind_play::modes::Mode;
use mastermind_play::modes::rule_lessons::RuleLesson;
use mastermind_solver::Position;
use mastermind_text::{sentence, words};

use super::Presenter;
use crate::screen::{Sign, Tone};

/// The guide counts the codes anew for each screen, which would be slow on a larger board.
const MOST_CODES_TO_COUNT: u64 = 40_000;

const COULD_TELL_MORE: &str = "This guess could win, but several codes give it the same key pegs. \
    Can you tell more of them apart?";

fn are_all_different(answers: &[Feedback]) -> bool {
    (1..answers.len()).all(|index| !answers[..index].contains(&answers[index]))
}

impl Presenter<'_> {
    /// `pegs` are those of the row that is being filled.
    pub(super) fn guide(&mut self, mode: Mode, rows: &[Clue], pegs: &[Option<Color>]) {
        let lesson = match mode {
            Mode::RuleLesson(lesson) if rows.len() == mode.given_rows() => Some(lesson),
            _ => None,
        };
        let is_empty = pegs.iter().all(Option::is_none);
        let few = self.few_codes(rows);
        let is_allowed = !self.rules.hard() || Clash::all(self.rules, pegs, rows).is_empty();
        match (lesson, &few) {
            (Some(RuleLesson::TellApart), Some(codes)) => self.tell_apart(codes, pegs),
            _ if rows.is_empty() => self.say(Tone::Plain, MethodRule::Open.text(self.rules)),
            (None, Some(codes)) if is_empty => {
                let (count, rule) =
                    (words::number(codes.len() as u64), MethodRule::TellApart.command(self.rules));
                self.say(Tone::Plain, format!("Only {count} codes are left. List them. {rule}."));
            }
            (None, None) if is_empty => {
                let rule = MethodRule::Fit.text(self.rules);
                self.say(
                    Tone::Plain,
                    format!("{rule} As you place pegs, each row shows if it agrees."),
                );
            }
            _ if is_empty => {}
            (_, Some(codes))
                if is_allowed
                    && self
                        .key_pegs_from(codes, pegs)
                        .is_some_and(|answers| are_all_different(&answers)) =>
            {
                self.say(Tone::Good, "This guess tells all the remaining codes apart.");
            }
            _ => self.check_against(rows, pegs, few.is_some()),
        }
        // On a phone, the verdict on a full row needs the room.
        if let Some(lesson) = lesson.filter(|_| pegs.contains(&None)) {
            self.say(Tone::Plain, lesson.teaching());
        }
    }

    /// The codes that fit `rows`, if rule 3 applies to them.
    fn few_codes(&self, rows: &[Clue]) -> Option<Vec<Code>> {
        let has_row_to_spare = rows.len() + 1 < self.rules.guesses();
        if self.rules.code_count() > MOST_CODES_TO_COUNT || !has_row_to_spare {
            return None;
        }
        let position = Position::new(self.rules, rows).ok()?;
        (3..=FEW_CODES).contains(&position.count()).then(|| position.codes().collect())
    }

    /// The key pegs that each of `codes` would give the guess, once all its `pegs` are placed.
    fn key_pegs_from(&self, codes: &[Code], pegs: &[Option<Color>]) -> Option<Vec<Feedback>> {
        let guess = self.rules.code(&Vec::from_iter(pegs.iter().flatten().copied())).ok()?;
        Some(codes.iter().map(|code| code.score(guess)).collect())
    }

    fn check_against(&mut self, rows: &[Clue], pegs: &[Option<Color>], are_few_left: bool) {
        let (clashes, is_full) = (Clash::all(self.rules, pegs, rows), !pegs.contains(&None));
        // A terminal may have no check mark, and a browser draws its own.
        let is_terminal = self.is_terminal();
        let sign = |verdict: &str, text: &str, tone| Sign {
            verdict: verdict.into(),
            text: is_terminal.then(|| text.into()),
            tone,
        };
        for (index, row) in self.board().rows.iter_mut().enumerate() {
            row.sign = Some(match clashes.iter().any(|clash| clash.row() == index) {
                true => sign("disagrees", "no", Tone::Bad),
                false if is_full => sign("agrees", "ok", Tone::Good),
                false => sign("undecided", "ok", Tone::Quiet),
            });
        }
        // Only the first clash is put into words, so that its row can stay in sight.
        match clashes.first().map(|clash| clash.sentence(self.rules, "your guess", rows.len())) {
            None if is_full && are_few_left => self.say(Tone::Warning, COULD_TELL_MORE),
            None if is_full => {
                self.say(Tone::Good, "This guess fits every row, so it could be the code.")
            }
            None => self.say(Tone::Plain, "No row objects so far."),
            Some(reason) => {
                self.board().light(&reason);
                self.say(Tone::Warning, reason);
            }
        }
    }

    /// Shows the key pegs that the guess would get from each of `codes`.
    fn tell_apart(&mut self, codes: &[Code], pegs: &[Option<Color>]) {
        let Some(answers) = self.key_pegs_from(codes, pegs) else { return };
        if are_all_different(&answers) {
            self.say(
                Tone::Good,
                "Each code gives this guess different key pegs, so its answer will name the code.",
            );
        } else {
            self.say(Tone::Warning, "Some codes give this guess the same key pegs. Try two of the colors in which they differ.");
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
