//! The dialogs around games: who sets the code, playing again, matches, the daily code, puzzles.

use jiff::civil::Date;
use mastermind_core::{Dice, Rules, Side};

use super::Look;
use super::dialog::Flow;
pub use super::turns::Table;
use crate::play::start::{self, Resumed};
use crate::play::{Series, Session, daily, words};
use crate::store::Mode;

const WIDTH: usize = 78;

/// Who sets the code in every game of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setter {
    Ask,
    Computer,
    Human,
    Adversary,
}

/// The colors, and what the key pegs mean.
pub(super) fn legend(look: Look, rules: Rules) -> Vec<String> {
    let colors: Vec<_> = rules.palette().map(|color| look.color(color)).collect();
    let per_line = if colors.len() <= 6 { 6 } else { 5 };
    let mut lines: Vec<_> =
        colors.chunks(per_line).map(|colors| format!("  {}", colors.join("  "))).collect();
    let pegs = look.key_pegs(rules).map(|pegs| pegs.map(|peg| peg + " ")).unwrap_or_default();
    lines.extend(
        pegs.iter()
            .zip(words::key_meanings(rules))
            .map(|(peg, meaning)| format!("  {peg}{meaning}")),
    );
    lines
}

impl Table<'_, '_> {
    fn banner(&mut self, title: &str, task: Vec<String>, rules: Rules) -> Flow {
        let look = self.dialog.look;
        self.dialog.say(look.strong(title))?;
        self.dialog.say_all(task)?;
        self.dialog.say_all(legend(look, rules))?;
        self.dialog
            .say("Type digits, initials or names. Also: help, board, hint, quit, 0 to give up.")?;
        Ok(())
    }

    /// The console game: `first` if there is one, then new games for as long as the player likes.
    pub fn console_game(
        &mut self,
        rules: Rules,
        setter: Setter,
        first: Option<Session>,
        seed: u64,
    ) -> Flow {
        self.banner("MASTERMIND", words::rules(rules), rules)?;
        self.dialog.say("For a full-screen board, run: mastermind tui")?;
        self.games(rules, setter, first, seed)
    }

    fn games(
        &mut self,
        rules: Rules,
        setter: Setter,
        mut first: Option<Session>,
        seed: u64,
    ) -> Flow {
        let dice = &mut Dice::from_seed(seed);
        loop {
            self.dialog.say("")?;
            let mut session = match first.take() {
                Some(session) => session,
                None => self.set_code(rules, setter, dice)?,
            };
            self.play(&mut session)?;
            if !self.dialog.ask_yes_no("Play again?")? {
                return Ok(self.dialog.say("Thanks for playing.")?);
            }
        }
    }

    fn set_code(&mut self, rules: Rules, setter: Setter, dice: &mut Dice) -> Flow<Session> {
        let computer_sets = setter == Setter::Computer
            || (setter == Setter::Ask
                && self.dialog.ask_yes_no("Should the computer set the code?")?);
        let (session, news) = if setter == Setter::Adversary {
            (
                start::against_adversary(rules),
                "The computer picks no secret. It gives the least helpful honest answers.",
            )
        } else if computer_sets {
            (start::against_computer(rules, dice), "The computer has set the code.")
        } else {
            let secret = self.dialog.ask_secret("Player 1", rules)?;
            (
                start::with_secret(Mode::Friend, rules, secret),
                "The code is set. Player 2, break it!",
            )
        };
        self.dialog.say(news)?;
        Ok(session)
    }

    pub fn daily(&mut self, rules: Rules, date: Date) -> Flow {
        let mut session = daily::session(rules, date, &mut self.recorder);
        let title = format!("MASTERMIND: the daily code of {date}");
        if session.is_over() {
            self.dialog.say(self.dialog.look.strong(title))?;
            self.dialog.say("You have played this one, and only the first attempt counts.")?;
            self.show_board(&session)?;
            return self.conclude(&session);
        }
        self.banner(&title, words::rules(session.rules()), session.rules())?;
        self.dialog.say("")?;
        if !self.recorder.is_saving() {
            self.dialog.say("This attempt is not recorded, so it does not count.")?;
        }
        if !session.rows().is_empty() {
            self.show_board(&session)?;
        }
        self.play(&mut session)
    }

    pub fn puzzle(&mut self, mut session: Session) -> Flow {
        let task = vec!["Exactly one code fits all these rows. Which is it?".into()];
        self.banner("MASTERMIND: puzzle", task, session.rules())?;
        self.dialog.say("")?;
        self.show_board(&session)?;
        self.play(&mut session)
    }

    /// A match, from the game `current` if that has begun.
    pub fn series(&mut self, mut series: Series, mut current: Option<Session>) -> Flow {
        let rules = series.rules();
        let mut task = words::rules(rules);
        task.push(
            "The codemaker scores a point per row played, and one more if the code holds.".into(),
        );
        self.banner("MASTERMIND: match", task, rules)?;
        if series.round() > 0 {
            self.scoreboard(&series)?;
        }
        let mut saved = series.round() > 0;
        while let (Some(heading), Some(maker)) = (series.heading(), series.score().codemaker()) {
            self.dialog.say("")?;
            self.dialog.say(self.dialog.look.strong(heading))?;
            if let Some(session) = &current {
                self.show_board(session)?;
            }
            let mut session = match current.take().or_else(|| series.start_by_computer()) {
                Some(session) => session,
                None => {
                    let secret = self.dialog.ask_secret(series.name(maker), rules);
                    series.start(secret.map_err(|halt| {
                        halt.with_resume(|| saved.then(|| "mastermind resume".into()))
                    })?)
                }
            };
            self.play(&mut session)?;
            saved = session.number().is_some();
            series.record(&session);
            self.scoreboard(&series)?;
        }
        Ok(self.dialog.say_all(series.result().map(|result| self.dialog.look.strong(result)))?)
    }

    fn scoreboard(&mut self, series: &Series) -> Flow {
        let score = series.score();
        self.dialog.say("")?;
        self.dialog.say(format_args!(
            "Score after {} of {} games:",
            series.round(),
            score.games()
        ))?;
        for side in [Side::First, Side::Second] {
            let earned = score
                .results()
                .filter(|(maker, _)| *maker == side)
                .map(|(_, points)| points.to_string());
            let sum = earned.collect::<Vec<_>>().join(" + ");
            let detail = if sum.contains('+') && sum.len() < WIDTH - 18 {
                format!("  ({sum})")
            } else {
                String::new()
            };
            self.dialog.say(format_args!(
                "  {:<8}  {:>3}{detail}",
                series.name(side),
                score.points(side)
            ))?;
        }
        Ok(())
    }

    pub fn resume(&mut self, resumed: Resumed, seed: u64) -> Flow {
        let mut session = match resumed {
            Resumed::Match(series, current) => return self.series(series, current),
            Resumed::Game(session) if session.mode() == Mode::Puzzle => {
                return self.puzzle(session);
            }
            Resumed::Game(session) => session,
        };
        let (rules, number) = (session.rules(), session.number().unwrap_or_default());
        self.banner(
            &format!("MASTERMIND: game {number} ({})", session.mode().name()),
            words::rules(rules),
            rules,
        )?;
        self.dialog.say("")?;
        self.show_board(&session)?;
        match session.mode() {
            Mode::Daily(_) => self.play(&mut session),
            Mode::Adversary => self.games(rules, Setter::Adversary, Some(session), seed),
            _ => self.games(rules, Setter::Ask, Some(session), seed),
        }
    }
}
