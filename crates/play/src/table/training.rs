//! Drills: one position after another, in which the player is to find a good guess.

use mastermind_coach::analysis::{AnalysisRequest, Rated};
use mastermind_coach::habit::Habit;
use mastermind_coach::hint::{Hint, HintRequest, Wish};
use mastermind_coach::marks::Marks;
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::Position;
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};
use serde::{Deserialize, Serialize};

use super::{Action, DrillTurn, Editor, Preparation, Refusal, Stage};
use crate::env::Env;
use crate::jobs::drills::Source;
use crate::jobs::{Answer, Work};
use crate::storage::{Draft, Drill, Query, Stored};

/// A missed drill comes back after this many others, and must then be solved this often.
const REST_AFTER_MISS: usize = 3;
const NEEDED_AFTER_MISS: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Training {
    rules: Rules,
    /// The habit that the player wants to work on, if any.
    habit: Option<Habit>,
    /// Each drill with the turn from which it may be set. A solved drill waits for another sitting.
    drills: Vec<(Drill, usize)>,
    /// The games that were searched for mistakes in this sitting.
    searched: Vec<i64>,
    turn: usize,
    phase: Phase,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Phase {
    Finding(Source),
    Current(Box<Current>),
}

/// The drill on the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Current {
    index: usize,
    codes: u64,
    editor: Editor,
    asked: Option<Asked>,
    tried: Option<Rated>,
    hint: Option<Hint>,
    is_missed: bool,
    /// What is said once the drill is over.
    outcome: Option<String>,
    /// What the drill trains. It is told at the end, as it would give the solution away.
    moral: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Asked {
    Verdict(Code),
    Hint,
    Solution,
}

impl Training {
    pub fn new(rules: Rules, habit: Option<Habit>, env: &mut Env) -> Self {
        let stored = env.saves.attempt(|storage| storage.drills(rules)).unwrap_or_default();
        let drills = stored.into_iter().map(|drill| (drill, 0)).collect();
        let phase = Phase::Finding(Source::Games(Vec::new()));
        let mut training = Self { rules, habit, drills, searched: Vec::new(), turn: 0, phase };
        match training.unsearched_games(env) {
            games if games.is_empty() => training.next(env),
            games => training.phase = Phase::Finding(Source::Games(games)),
        }
        training
    }

    /// The latest games whose mistakes are not drills yet. On a larger board a review takes longer, so they are fewer.
    fn unsearched_games(&self, env: &mut Env) -> Vec<(i64, Vec<Clue>)> {
        let most = if self.rules.code_count() <= Rules::default().code_count() { 20 } else { 3 };
        let mut games = Vec::new();
        let mut take = |Stored { ticket, record }| {
            if record.mode.has_own_guesses() && !self.searched.contains(&ticket.number) {
                games.push((ticket.number, record.game.rows().to_vec()));
            }
            games.len() < most
        };
        env.saves.attempt(|storage| storage.scan(Query::Undrilled(self.rules), &mut take));
        games
    }

    /// Sets the drill that is due, or else looks for more.
    fn next(&mut self, env: &mut Env) {
        let due = self.drills.iter().enumerate().rev();
        let is_wanted = |drill: &Drill| self.habit.is_none() || drill.habit == self.habit;
        let due = due.filter(|(_, (drill, from))| {
            drill.needed > 0 && *from <= self.turn && is_wanted(drill)
        });
        // A drill that was missed in this sitting comes first, and then the costliest.
        let first = due.max_by(|(_, (a, a_from)), (_, (b, b_from))| {
            a_from.cmp(b_from).then(a.loss.total_cmp(&b.loss))
        });
        match first.map(|(index, _)| index) {
            Some(index) => self.begin(index, env),
            None => {
                let games = self.unsearched_games(env);
                let source = match self.habit {
                    _ if !games.is_empty() => Source::Games(games),
                    Some(habit) => Source::Habit(habit, env.dice.hand_over()),
                    None => Source::Fresh(env.dice.hand_over()),
                };
                self.phase = Phase::Finding(source);
            }
        }
    }

    fn begin(&mut self, index: usize, env: &mut Env) {
        let codes = Position::new(self.rules, &self.drills[index].0.rows)
            .map_or(0, |position| position.count());
        self.drills[index].1 = usize::MAX;
        if codes == 0 {
            return self.next(env);
        }
        self.turn += 1;
        let editor = Editor::new(self.rules, Draft::default());
        let (asked, tried, hint, outcome) = (None, None, None, None);
        self.phase = Phase::Current(
            Current {
                index,
                codes,
                editor,
                asked,
                tried,
                hint,
                is_missed: false,
                outcome,
                moral: None,
            }
            .into(),
        );
    }

    fn current(&self) -> Option<(&Current, &Drill)> {
        let Phase::Current(current) = &self.phase else { return None };
        Some((current, &self.drills[current.index].0))
    }

    pub fn rows(&self) -> &[Clue] {
        self.current().map_or(&[], |(_, drill)| &drill.rows)
    }

    pub fn title(&self) -> String {
        match self.current().map(|(_, drill)| drill.game) {
            None => "Drills".into(),
            Some(None) => format!("Drill {}: a fresh position", self.turn),
            Some(Some(game)) => format!("Drill {}: from your game {game}", self.turn),
        }
    }

    pub fn task(&self) -> Sentence {
        let Some((current, drill)) = self.current() else { return "Finding a position".into() };
        let is_last_row = drill.rows.len() + 1 == self.rules.guesses();
        let task = match (drill.played, drill.game) {
            (Some(played), Some(_)) => sentence!["You played ", played, "; find a better guess."],
            (Some(played), None) => sentence!["Find a better guess than ", played, "."],
            (None, _) => "Find a good guess.".into(),
        };
        let aim = self
            .habit
            .filter(|&habit| drill.habit == Some(habit))
            .map(|habit| format!(" Beware of {}.", habit.doing(self.rules)));
        let stand_in = self.habit.filter(|&habit| drill.habit != Some(habit)).map(|habit| {
            format!(" (No drill on {} was found under these rules.)", habit.doing(self.rules))
        });
        let last_row = if is_last_row { "This is the last row. " } else { "" };
        sentence![
            words::roughly_remaining(current.codes),
            ". ",
            last_row,
            task,
            aim.or(stand_in).unwrap_or_default()
        ]
    }

    pub fn work(&self) -> Option<Work> {
        let (rules, rows) = (self.rules, self.rows().to_vec());
        Some(match &self.phase {
            Phase::Finding(source) => Work::Drills(rules, source.clone()),
            Phase::Current(current) => match current.asked? {
                Asked::Verdict(guess) => Work::Analysis(AnalysisRequest {
                    rules,
                    rows,
                    codes: 0,
                    top: 0,
                    tried: vec![guess],
                    names_best: false,
                }),
                Asked::Hint => {
                    Work::Hint(HintRequest { rules, rows, wish: Wish::Nudges(1, Marks::default()) })
                }
                Asked::Solution => Work::Hint(HintRequest {
                    rules,
                    rows,
                    wish: Wish::Repair(self.drills[current.index].0.played),
                }),
            },
        })
    }

    pub fn answered(&mut self, answer: Answer, env: &mut Env) {
        match (answer, &mut self.phase) {
            (Answer::Drills(drills), Phase::Finding(source)) => {
                let source = source.clone();
                self.found(drills, &source, env);
            }
            (Answer::Findings(mut findings), Phase::Current(current)) => {
                (current.asked, current.hint, current.tried) = (None, None, findings.tried.pop());
                current.editor.mark_answered();

                match current.tried.as_ref().is_some_and(Rated::is_accepted) {
                    true => self.solved(env),
                    false => self.missed(env),
                }
            }
            (Answer::Hint(hint), Phase::Current(current)) => {
                (current.asked, current.tried) = (None, None);

                let is_solution = current.hint.insert(hint).guess.is_some();
                if is_solution {
                    self.missed(env);
                    self.conclude("This one will come back.");
                }
            }
            _ => {}
        }
    }

    fn found(&mut self, drills: Vec<Drill>, source: &Source, env: &mut Env) {
        let mut index = 0;
        for drill in drills {
            let known = self.drills.iter().position(|(known, _)| known.rows == drill.rows);
            index = known.unwrap_or(self.drills.len());
            match self.drills.get_mut(index) {
                // The same mistake again shows that it was not mastered.
                Some((known, _)) if drill.game.is_some() => {
                    *known = Drill { needed: known.needed.max(1), ..drill }
                }
                Some((known, _))
                    if matches!(source, Source::Habit(..)) && known.habit != drill.habit =>
                {
                    *known = Drill { needed: known.needed, ..drill }
                }
                Some(_) => {}
                None => self.drills.push((drill, 0)),
            }
            if matches!(source, Source::Games(_)) {
                self.save(index, env);
            }
        }
        let Source::Games(games) = source else { return self.begin(index, env) };
        for (number, _) in games {
            self.searched.push(*number);
            if env.settings.saving {
                env.saves.attempt(|storage| storage.mark_drilled(*number));
            }
        }
        self.next(env);
    }

    fn save(&self, index: usize, env: &mut Env) {
        let drill = &self.drills[index].0;
        if env.settings.saving && !drill.game.is_some_and(|game| env.saves.was_deleted(game)) {
            env.saves.attempt(|storage| storage.save_drill(self.rules, drill));
        }
    }

    fn missed(&mut self, env: &mut Env) {
        let Phase::Current(current) = &mut self.phase else { return };
        let index = current.index;
        current.is_missed = true;
        (self.drills[index].0.needed, self.drills[index].1) =
            (NEEDED_AFTER_MISS, self.turn + REST_AFTER_MISS);
        self.save(index, env);
    }

    fn solved(&mut self, env: &mut Env) {
        let Phase::Current(current) = &self.phase else { return };
        if current.is_missed {
            return self.conclude("Solved. As it took more than one try, it will come back.");
        }
        let (index, drill) = (current.index, &mut self.drills[current.index].0);
        drill.needed = drill.needed.saturating_sub(1);
        let outcome = if drill.needed == 0 {
            "Solved, and mastered."
        } else {
            "Solved. Once more on another visit, and it is mastered."
        };
        self.save(index, env);
        self.conclude(outcome);
    }

    fn conclude(&mut self, outcome: &str) {
        let Phase::Current(current) = &mut self.phase else { return };
        let habit = self.drills[current.index].0.habit;
        let moral = |habit: Habit| {
            format!(
                "This drill is about {}. {}",
                habit.doing(self.rules),
                habit.rule().text(self.rules)
            )
        };
        current.outcome = Some(outcome.into());
        current.moral = habit.map(moral);
    }

    pub fn update(&mut self, action: Action, env: &mut Env) -> Result<(), Refusal> {
        let Phase::Current(current) = &mut self.phase else { return Err(Refusal::NotNow) };
        let (rules, rows) = (self.rules, &self.drills[current.index].0.rows);
        let checked = |guess: Code| -> Result<_, Refusal> {
            rules.check_guess(rows, guess)?;
            Ok(Some(Asked::Verdict(guess)))
        };
        match action {
            Action::Next if current.outcome.is_some() => self.next(env),
            Action::Cancel if current.asked.is_some() => current.asked = None,
            _ if current.outcome.is_some() || current.asked.is_some() => {
                return Err(Refusal::NotNow);
            }
            Action::Edit(edit) => current.editor.apply(edit, rows.last().map(|row| row.guess()))?,
            Action::Submit => current.asked = checked(current.editor.code()?)?,
            Action::Guess(guess) => current.asked = checked(guess)?,
            Action::Hint if current.hint.is_none() => current.asked = Some(Asked::Hint),
            Action::ToggleFacts => current.asked = Some(Asked::Hint),
            Action::Hint | Action::GiveUp => current.asked = Some(Asked::Solution),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn stage(&self) -> Stage<'_> {
        let Some((current, _)) = self.current() else {
            return Stage::Preparing(Preparation::Drill);
        };
        Stage::Drill(DrillTurn {
            title: self.title(),
            task: self.task(),
            editor: &current.editor,
            is_thinking: current.asked.is_some(),
            tried: current.tried.as_ref(),
            hint: current.hint.as_ref(),
            outcome: current.outcome.as_deref(),
            moral: current.moral.as_deref(),
        })
    }
}
