//! The turns of one game, from its first guess to its last line.

use mastermind_core::Outcome;
use mastermind_solver::{Judgment, Monitor, Review};

use super::dialog::{Dialog, Flow, Halt};
use super::{progress, review};
use crate::failure::note;
use crate::play::{Recorder, Session, computer_guess, daily, report, words};
use crate::store::Mode;

/// Everything that a game is played with.
pub struct Table<'d, 'a> {
    pub dialog: &'d mut Dialog<'a>,
    pub recorder: Recorder,
    pub coach: bool,
}

impl Table<'_, '_> {
    /// Plays `session` to its end. If the player leaves, the game is saved as it stands.
    pub fn play(&mut self, session: &mut Session) -> Flow {
        let played = self
            .turns(session)
            .map_err(|halt| halt.with_resume(|| session.leave(&mut self.recorder)));
        self.warn()?;
        played?;
        if session.computer_breaks() {
            self.dialog.say(words::computer_ending(session.game()))?
        } else {
            self.conclude(session)?
        }
        Ok(())
    }

    pub fn warn(&mut self) -> Flow {
        if let Some(warning) = self.recorder.take_warning() {
            self.dialog.flush()?;
            note(format_args!("Warning: {warning}"));
        }
        Ok(())
    }

    pub fn show_board(&mut self, session: &Session) -> Flow {
        Ok(self.dialog.say_all(self.dialog.look.board(session.rules(), session.rows()))?)
    }

    fn turns(&mut self, session: &mut Session) -> Flow {
        if self.coach {
            session.mark_assisted();
        }
        while !session.is_over() {
            self.warn()?;
            let (rules, played) = (session.rules(), session.rows().len());
            if let Some(turn) = computer_guess(session) {
                self.dialog.flush()?;
                let next = session.prepare(progress::watch(|monitor| turn.think(monitor))?);
                session.commit(
                    next.map_err(|error| Halt::Failed(error.into()))?,
                    &mut self.recorder,
                )?;
            } else {
                self.turn(session)?;
            }
            if let Some(&row) = session.rows().get(played) {
                if session.mode() != Mode::Puzzle {
                    self.dialog.say(self.dialog.look.guess_line(rules, played + 1, row))?;
                }
                if self.coach {
                    self.give_verdict(session)?;
                }
            }
        }
        Ok(())
    }

    /// Asks until the player has made a move or given up.
    fn turn(&mut self, session: &mut Session) -> Flow {
        let (rules, left) = (session.rules(), session.game().guesses_left());
        let prompt = match session.mode() {
            Mode::Puzzle => "Your answer:".into(),
            _ => format!("Your guess ({left} left):"),
        };
        if left == 1 && session.mode() != Mode::Puzzle {
            self.dialog.say(self.dialog.look.strong("Careful: this is your last guess."))?;
        }
        loop {
            let text = self.dialog.ask(&prompt)?;
            match &*text.to_ascii_lowercase() {
                "0" => return Ok(session.give_up(&mut self.recorder)?),
                "quit" => return Err(Halt::QUIT),
                "help" | "?" => self.help(session)?,
                "board" => self.show_board(session)?,
                "hint" => self.hint(session)?,
                _ => match rules
                    .parse_code(&text)
                    .map_err(Into::into)
                    .and_then(|guess| session.prepare(guess))
                {
                    Ok(next) => return Ok(session.commit(next, &mut self.recorder)?),
                    Err(error) => self.dialog.refuse(error)?,
                },
            }
        }
    }

    fn help(&mut self, session: &Session) -> Flow {
        let (rules, look) = (session.rules(), self.dialog.look);
        let example = rules.codes().next().map(|code| code.pegs().to_vec()).unwrap_or_default();
        let digits: String = example.iter().map(|color| color.digit()).collect();
        let initials =
            example.iter().map(|color| color.initial()).collect::<String>().to_lowercase();
        let names =
            example.iter().map(|color| color.name().to_lowercase()).collect::<Vec<_>>().join(" ");
        self.dialog.say_all(super::game::legend(look, rules))?;
        Ok(self.dialog.say_all([
            &format!("Type a code as digits ({digits}), initials ({initials}) or names ({names})."),
            "  board  shows the rows so far",
            "  hint   tells a little more each time; the game then counts as assisted",
            "  0      gives up and shows the secret",
            "  quit   leaves the program",
        ])?)
    }

    fn hint(&mut self, session: &mut Session) -> Flow {
        let request = session.ask_hint(&mut self.recorder)?;
        self.dialog.flush()?;
        let hint = request.answer(&Monitor::default())?;
        let more = if request.step == 1 { " Ask again for more." } else { "" };
        self.dialog.say(format_args!(
            "{} {}{more}",
            self.dialog.look.strong("Hint:"),
            hint.headline
        ))?;
        Ok(self.dialog.say_all(hint.facts.iter().map(|fact| format!("  - {fact}")))?)
    }

    fn give_verdict(&mut self, session: &Session) -> Flow {
        let (rules, rows) = (session.rules(), session.rows());
        self.dialog.flush()?;
        if let Some(judgment) = progress::watch(|monitor| Judgment::of_last(rules, rows, monitor))?
        {
            self.dialog.say(format_args!(
                "  {} {}",
                self.dialog.look.strong("Coach:"),
                report::verdict(rules, &judgment)
            ))?;
            self.dialog.say_all(review::remark(rules, &rows[..rows.len() - 1], &judgment, "  "))?;
        }
        Ok(())
    }

    /// The lines that follow the end of a game.
    pub fn conclude(&mut self, session: &Session) -> Flow {
        let (rules, game, look) = (session.rules(), session.game(), self.dialog.look);
        self.dialog.say_all(words::ending(
            game,
            session.mode(),
            &look.code(rules, game.secret()),
        ))?;
        if let Some(id) = session.id() {
            self.dialog
                .say(format_args!("Game ID: {id} (to play this code: mastermind --game {id})"))?;
        }
        if self.coach && (game.outcome() != Some(Outcome::GaveUp) || !game.rows().is_empty()) {
            self.dialog.flush()?;
            let review = progress::watch(|monitor| Review::new(rules, game.rows(), monitor))?;
            self.dialog.say("")?;
            self.dialog.say_all(review::lines(look, rules, &review))?;
        }
        if let Mode::Daily(date) = session.mode() {
            self.dialog.say("")?;
            self.dialog.say_all(daily::share(session, date, &mut self.recorder))?;
        }
        Ok(())
    }
}
