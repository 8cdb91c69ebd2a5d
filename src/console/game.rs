//! The dialog at a table: it prints what is new there, and asks what the table's stage needs.

use mastermind_coach::report;
use mastermind_core::Rules;
use mastermind_play::env::Env;
use mastermind_play::modes::{Offer, PlainMode, Secret, computer, friend};
use mastermind_play::table::{Action, DrillTurn, Stage, Start, Table, Turn, UpdateError};
use mastermind_text::words;

use super::dialog::{Dialog, Flow, Halt};
use super::tell::{self, Printed};
use super::{crack, intro, progress};
use crate::stderr::warn;

pub struct Console<'d, 'a> {
    pub dialog: &'d mut Dialog<'a>,
    pub env: &'d mut Env,
    /// The mode of each new game. If it is `None`, the player is asked who sets the code.
    pub mode: Option<&'static PlainMode>,
    /// Whether a duel ends after this turn's game, with no new code.
    pub ends_duel: bool,
    printed: Printed,
}

/// Does the table's job, if it has one. Ctrl-C makes a long search settle for its best result so far.
/// Returns whether that has happened.
pub fn do_job(table: &mut Table, env: &mut Env) -> anyhow::Result<bool> {
    let Some(job) = table.job() else { return Ok(false) };
    let (result, is_stopped) = if job.can_be_hurried() {
        progress::watch_interruptible(|monitor| (job.run(monitor), monitor.is_cancelled()))?
    } else {
        (progress::watch(|monitor| job.run(monitor)), false)
    };
    if result.is_ok() || !is_stopped {
        table.update(Action::Done(result?), env)?;
    }
    if is_stopped {
        table.update(Action::Hurry, env)?;
    }
    Ok(is_stopped)
}

impl<'d, 'a> Console<'d, 'a> {
    pub fn new(dialog: &'d mut Dialog<'a>, env: &'d mut Env) -> Self {
        Self { dialog, env, mode: None, ends_duel: false, printed: Printed::default() }
    }

    /// Runs the console game: `first` if it is given, and then new games for as long as the player likes.
    pub fn console_game(&mut self, rules: Rules, first: Option<Start>) -> Flow {
        intro::title(self.dialog, None)?;
        self.dialog.say_all(words::rules(rules))?;
        intro::pegs_and_commands(self.dialog, rules, true)?;
        self.dialog.say_all(["For a full-screen board, run: mastermind tui", ""])?;
        let start = match first {
            Some(start) => start,
            None => Start::Game(self.ask_mode()?),
        };
        let mut table = Table::start(start, rules, self.env).map_err(anyhow::Error::from)?;
        self.play(&mut table)
    }

    /// Introduces a table that has just been started as `name`, and plays at it.
    pub fn sit_down(&mut self, table: &mut Table, name: &str) -> Flow {
        intro::title(self.dialog, Some(name))?;
        if let Stage::DuelPause(pause) = table.stage() {
            self.print_new(table)?;
            return tell::duel_pause(self.dialog, table.rules(), pause, true);
        }
        if !matches!(table.stage(), Stage::Over(_)) {
            intro::task(self.dialog, table)?;
            // Each game of a match and each drill starts with an empty line of its own.
            let has_rounds = table.series().is_some() || matches!(table.stage(), Stage::Drill(_));
            self.dialog.say_all((!has_rounds).then_some(""))?;
        }
        self.dialog.say_all(
            table
                .series()
                .filter(|series| series.round() > 0)
                .into_iter()
                .flat_map(tell::scoreboard),
        )?;
        self.print_new(table)?;
        self.dialog.say_all(matches!(table.offer(), Some(Offer::NewGame(_))).then_some(""))?;
        self.play(table)
    }

    /// Introduces a table at which the player scores the computer's guesses, and plays at it.
    pub fn score_guesses(&mut self, table: &mut Table) -> Flow {
        intro::crack_intro(self.dialog, table.rules())?;
        self.play(table)
    }

    /// Plays until the table has no more to offer. If the player leaves, the game is saved.
    pub fn play(&mut self, table: &mut Table) -> Flow {
        let played = self.turns(table).map_err(|halt| halt.with_resume(|| table.leave(self.env)));
        self.env.saves.close();
        self.warn()?;
        played
    }

    fn turns(&mut self, table: &mut Table) -> Flow {
        loop {
            self.print_new(table)?;
            if self.work(table)? {
                continue;
            }
            match table.stage() {
                Stage::Secret(row) => {
                    let secret = self.dialog.ask_secret(row.who, table.rules())?;
                    self.act(table, Action::Secret(secret))?;
                }
                Stage::Turn(Turn { guesses_left: None, .. }) => self.turn(table, "Your answer:")?,
                Stage::Turn(Turn { guesses_left: Some(left), .. }) => {
                    let warning = || self.dialog.look.strong("Careful: this is your last guess.");
                    self.dialog.say_all((left == 1).then(warning))?;
                    self.turn(table, &format!("Your guess ({left} left):"))?;
                }
                Stage::Crack(view) if view.scoring.is_some() => {
                    if let Some(action) = crack::ask(self.dialog, table, self.env)?
                        && self.act(table, action.clone())?
                    {
                        crack::confirm(self.dialog, table, &action)?;
                    }
                }
                Stage::Over(over) => {
                    tell::ending(self.dialog, table, &over)?;
                    if !self.go_on(table)? {
                        return Ok(());
                    }
                    self.printed.next_game();
                }
                Stage::Drill(drill) if drill.outcome.is_some() => {
                    self.dialog.say_all(drill.outcome.into_iter().chain(drill.moral))?;
                    self.act(table, Action::Next)?;
                    self.printed.next_game();
                }
                Stage::Drill(_) => self.turn(table, "Your guess:")?,
                Stage::DuelPause(pause) => {
                    return tell::duel_pause(self.dialog, table.rules(), pause, false);
                }
                Stage::Crack(_) | Stage::Made(_) | Stage::Analysis(_) | Stage::Replay(_) => {
                    return Ok(());
                }
                Stage::Preparing(_) | Stage::ComputersTurn => unreachable!("each has a job"),
            }
        }
    }

    /// Does the table's job, and returns whether it had one.
    fn work(&mut self, table: &mut Table) -> Flow<bool> {
        if table.job().is_none() {
            return Ok(false);
        }
        self.dialog.flush()?;
        if do_job(table, self.env)? {
            self.dialog.say("Stopped. From here on I think only for a moment.")?;
        }
        Ok(true)
    }

    /// Applies `action` and returns whether it was accepted. If it was refused, the player has been told why.
    pub fn act(&mut self, table: &mut Table, action: Action) -> Flow<bool> {
        match table.update(action, self.env) {
            Ok(()) => Ok(true),
            Err(UpdateError::Refused(refusal)) => {
                Ok(self.dialog.refuse(refusal).map(|()| false)?)
            }
            Err(outdated) => Err(outdated.into()),
        }
    }

    fn print_new(&mut self, table: &Table) -> Flow {
        self.env.saves.save_waiting();
        self.warn()?;
        self.printed.print_new(self.dialog, table)
    }

    fn warn(&mut self) -> Flow {
        for warning in self.env.saves.take_warnings() {
            self.dialog.flush()?;
            warn(warning);
        }
        Ok(())
    }

    fn ask_mode(&mut self) -> Flow<&'static PlainMode> {
        if let Some(mode) = self.mode {
            return Ok(mode);
        }
        let computer_sets = self.dialog.ask_yes_no("Should the computer set the code?")?;
        Ok(if computer_sets { &computer::MODE } else { &friend::MODE })
    }

    /// Takes what the table offers after a game, and returns whether there is more to play.
    fn go_on(&mut self, table: &mut Table) -> Flow<bool> {
        match table.offer() {
            Some(Offer::NewGame(mode)) => {
                if !self.dialog.ask_yes_no("Play again?")? {
                    self.dialog.say("Thanks for playing.")?;
                    return Ok(false);
                }
                self.dialog.say("")?;
                let mode = if mode.secret == Secret::Evasive { mode } else { self.ask_mode()? };
                *table = Table::start(Start::Game(mode), table.rules(), self.env)
                    .map_err(anyhow::Error::from)?;
                Ok(true)
            }
            Some(Offer::NextCode) if self.ends_duel => self.act(table, Action::EndDuel),
            Some(Offer::NextRound | Offer::NextCode) => self.act(table, Action::Next),
            // Scripts rely on the order of the questions, so the console asks none after a puzzle.
            Some(Offer::NextPuzzle(_)) | None => Ok(false),
        }
    }

    /// Asks until the player has made a move or given up.
    fn turn(&mut self, table: &mut Table, prompt: &str) -> Flow {
        let (rules, look) = (table.rules(), self.dialog.look);
        loop {
            let text = self.dialog.ask(prompt)?;

            match &*text.to_ascii_lowercase() {
                "0" => {
                    self.act(table, Action::GiveUp)?;
                    return self.tell_try(table);
                }
                "quit" => return Err(Halt::QUIT),
                "help" | "?" => intro::help(self.dialog, rules)?,
                "board" => self.dialog.say_all(tell::rows(look, table))?,
                "hint" => {
                    // A turn has two hints here, so that scripts can rely on the second being the best guess.
                    let has_hint = matches!(table.stage(), Stage::Turn(Turn { hint: Some(_), .. }));
                    let is_second = has_hint && table.puzzle().is_none();
                    self.act(table, if is_second { Action::BestGuess } else { Action::Hint })?;
                    self.work(table)?;
                    self.warn()?;
                    match table.stage() {
                        Stage::Turn(Turn { hint: Some(hint), .. }) => {
                            tell::hint(self.dialog, table, hint)?
                        }
                        // A drill's second hint is its solution, which ends it.
                        Stage::Drill(DrillTurn { hint: Some(hint), .. }) => {
                            return tell::hint(self.dialog, table, hint);
                        }
                        _ => {}
                    }
                }
                _ => match rules.parse_code(&text) {
                    Ok(guess) if self.act(table, Action::Guess(guess))? => {
                        return self.tell_try(table);
                    }
                    Ok(_) => {}
                    Err(error) => self.dialog.refuse(error)?,
                },
            }
        }
    }

    /// In a drill, waits for the coach's answer to a try, or for the solution, and prints it.
    fn tell_try(&mut self, table: &mut Table) -> Flow {
        if matches!(table.stage(), Stage::Drill(_)) {
            self.work(table)?;
        }
        match table.stage() {
            Stage::Drill(DrillTurn { tried: Some(tried), .. }) => {
                tell::coach(self.dialog, report::rating(tried).text(table.rules()))
            }
            Stage::Drill(DrillTurn { hint: Some(hint), .. }) => {
                tell::hint(self.dialog, table, hint)
            }
            _ => Ok(()),
        }
    }
}
