//! A game, from its first guess to its review.

use mastermind_coach::review::{Move, Review};
use mastermind_core::internal::Vocabulary;
use mastermind_core::{Code, Game};
use mastermind_text::words::Sentence;
use serde::{Deserialize, Serialize};

use super::hints::Hints;
use super::session::{ChangedElsewhere, Session};
use super::{Action, Editor, Over, Refusal, Stage, Turn, UpdateError, known_codes, sharing};
use crate::env::Env;
use crate::jobs::opponent::ComputerTurn;
use crate::jobs::{Answer, Work};
use crate::modes::{Answering, Mode, endings};
use crate::storage::Outdated;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Guessing {
    session: Session,
    editor: Editor,
    /// The guess that the adversary has yet to answer.
    unanswered: Option<Code>,
    /// A repeated guess that has been submitted once, and needs a second submit to be played.
    repeat: Option<Code>,
    hints: Hints,
    coach: Option<Coach>,
    review: Reviewing,
    /// Whether the review is shown. A daily code is reviewed even if it is not, to get the skill score.
    shows_review: bool,
    share: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Coach {
    /// The verdicts so far, each with the row that it is about, counted from 0.
    verdicts: Vec<(usize, Move)>,
    /// The first row that is still to be judged.
    next: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Reviewing {
    Unwanted,
    Wanted,
    Ready(Review),
    /// The steps that lead to a puzzle's answer. A puzzle has these in place of a review, as it has no moves.
    Reasoned(Vec<Sentence>),
}

impl Coach {
    fn for_game(session: &Session, env: &Env) -> Option<Self> {
        let mode = session.mode();
        let has_moves_to_come = mode.has_own_guesses() && !session.is_over();
        let is_for_children = Vocabulary::of(session.rules()).is_for_children();
        let is_wanted = (env.preferences.coach || session.is_practice()) && !is_for_children;
        (is_wanted && has_moves_to_come)
            .then(|| Self { verdicts: Vec::new(), next: session.rows().len() })
    }
}

fn editor_for(session: &Session) -> Editor {
    let mut editor = Editor::new(session.rules(), session.record().draft);
    if session.mode().is_puzzle() {
        // In a puzzle, a stored row that is full must be a wrong answer, so the next peg starts a new row.
        editor.mark_answered();
    }
    editor
}

impl Guessing {
    pub fn new(session: Session, env: &mut Env) -> Self {
        let is_puzzle = session.mode().is_puzzle();
        let coach = Coach::for_game(&session, env);
        // A child's game ends with a kind word and no review.
        let is_for_children = Vocabulary::of(session.rules()).is_for_children();
        let is_judged = !is_for_children && session.mode().given_rows() == 0;
        let shows_review = (env.settings.reviews && is_judged) || coach.is_some() || is_puzzle;
        let shares_skill = matches!(session.mode(), Mode::Daily(_)) && !is_for_children;
        Self {
            editor: editor_for(&session),
            unanswered: None,
            repeat: None,
            hints: Hints::default(),
            coach,
            shows_review,
            review: if shows_review || shares_skill {
                Reviewing::Wanted
            } else {
                Reviewing::Unwanted
            },
            share: if session.is_over() { sharing::lines(&session, env) } else { Vec::new() },
            session,
        }
    }

    /// Takes over what has changed in the storage and the settings. Returns whether the game has new moves.
    pub fn reload(&mut self, env: &mut Env) -> bool {
        match self.session.reload(env) {
            ChangedElsewhere::Nothing => {}
            ChangedElsewhere::Draft => self.editor = editor_for(&self.session),
            ChangedElsewhere::Moves => {
                *self = Self::new(self.session.clone(), env);
                return true;
            }
        }
        let wanted = Coach::for_game(&self.session, env);
        if !self.session.is_over() && wanted.is_some() != self.coach.is_some() {
            self.coach = wanted;
        }
        false
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn verdicts(&self) -> &[(usize, Move)] {
        self.coach.as_ref().map_or(&[], |coach| &coach.verdicts)
    }

    fn is_players_turn(&self) -> bool {
        !self.session.is_over() && !self.session.mode().computer_breaks()
    }

    pub fn work(&self) -> Option<Work> {
        let (session, rules) = (&self.session, self.session.rules());
        let (rows, voice) = (|| session.rows().to_vec(), session.mode().voice());
        if let Some(guess) = self.unanswered {
            Some(Work::Adversary(rules, rows(), guess))
        } else if let Some(rows) =
            self.coach.as_ref().and_then(|coach| session.rows().get(..=coach.next))
        {
            Some(Work::JudgeLast(rules, rows.to_vec(), voice))
        } else if session.is_over() {
            let is_wanted = matches!(self.review, Reviewing::Wanted) && !session.rows().is_empty();
            is_wanted.then(|| {
                if session.mode().is_puzzle() {
                    Work::Reasoning(rules, rows().into_iter().filter(|row| !row.is_win()).collect())
                } else {
                    Work::Review(rules, rows(), voice)
                }
            })
        } else if self.is_players_turn() {
            self.hints.request(session).map(Work::Hint)
        } else {
            ComputerTurn::of(session.mode(), session.game()).map(Work::Computer)
        }
    }

    pub fn answered(&mut self, answer: Answer, env: &mut Env) -> Result<(), UpdateError> {
        let mut game = self.session.game().clone();
        match (answer, self.unanswered.take(), &mut self.coach) {
            (Answer::Secret(secret), Some(guess), _) => {
                game.swap_secret(secret).map_err(Refusal::from)?;
                self.play(game, guess, env)?;
            }
            (Answer::Guess(guess), ..) => self.play(game, guess, env)?,
            (Answer::Hint(hint), ..) => {
                // The game becomes assisted only now, because a hint that is cancelled or fails helps no one.
                self.take_help(env)?;

                self.hints.answered(hint);
            }
            (Answer::Judgment(judgment), _, Some(coach)) => {
                coach.verdicts.extend(judgment.map(|judgment| (coach.next, judgment)));
                coach.next += 1;
            }
            (Answer::Review(review), ..) => {
                self.share.extend(sharing::skill(&self.session, &review));
                self.review = Reviewing::Ready(review);
            }
            (Answer::Reasoning(steps), ..) => self.review = Reviewing::Reasoned(steps),
            _ => {}
        }
        Ok(())
    }

    pub fn update(&mut self, action: Action, env: &mut Env) -> Result<(), UpdateError> {
        if action == Action::Cancel {
            return Ok(self.cancel()?);
        }
        if !self.is_players_turn() || self.unanswered.is_some() {
            return Err(Refusal::NotNow.into());
        }
        let confirmed = self.repeat.take();
        match action {
            Action::Edit(edit) => {
                let mut editor = self.editor.clone();
                editor.apply(edit, self.session.rows().last().map(|row| row.guess()))?;
                // The draft is saved at once, so that it survives however the program ends.
                if editor.draft() != self.editor.draft() {
                    self.session.save(*editor.draft(), env)?;
                }
                self.editor = editor;
            }
            Action::Submit => {
                let guess = self.editor.code()?;
                self.check(guess)?;
                if let Some(row) = self.row_of(guess).filter(|_| confirmed != Some(guess)) {
                    self.repeat = Some(guess);
                    return Err(Refusal::Repeated(row).into());
                }
                self.guess(guess, env)?;
            }
            Action::Guess(guess) => {
                self.check(guess)?;
                self.guess(guess, env)?;
            }
            Action::Hint => self.hints.ask_for_more(&self.session),
            Action::BestGuess if !self.session.mode().is_puzzle() => {
                self.hints.ask_for_best_guess()
            }
            Action::ToggleFacts => self.hints.toggle(&self.session),
            Action::Peek => self.peek(env)?,
            Action::GiveUp => {
                let mut game = self.session.game().clone();
                game.give_up().map_err(Refusal::from)?;
                self.commit(game, env)?;
            }
            _ => return Err(Refusal::NotNow.into()),
        }
        Ok(())
    }

    fn cancel(&mut self) -> Result<(), Refusal> {
        if self.unanswered.take().is_none() {
            if !self.hints.is_waiting() || !self.is_players_turn() {
                return Err(Refusal::NotNow);
            }
            self.hints.cancel();
        }
        Ok(())
    }

    fn take_help(&mut self, env: &mut Env) -> Result<(), Outdated> {
        self.session.take_help(*self.editor.draft(), env)
    }

    fn peek(&mut self, env: &mut Env) -> Result<(), Outdated> {
        let day = self.session.mode().day();
        known_codes::add(self.session.game(), day, env);
        if day.is_some() || self.session.number().is_some() {
            return self.take_help(env);
        }
        // The game is not stored, so that a player who only wants to watch is left with no game to resume.
        self.session.mark_assisted();
        Ok(())
    }

    fn row_of(&self, guess: Code) -> Option<usize> {
        self.session.rows().iter().position(|row| row.guess() == guess)
    }

    fn check(&mut self, guess: Code) -> Result<(), Refusal> {
        let game = self.session.game();
        game.check(guess)?;
        if self.session.mode().is_puzzle()
            && let Err(misfit) = game.rules().check_fits(game.rows(), guess)
        {
            self.editor.mark_answered();
            return Err(misfit.into());
        }
        Ok(())
    }

    fn guess(&mut self, guess: Code, env: &mut Env) -> Result<(), UpdateError> {
        if self.session.mode().answering() == Answering::Adversary {
            self.unanswered = Some(guess);
            return Ok(());
        }
        self.play(self.session.game().clone(), guess, env)
    }

    fn play(&mut self, mut game: Game, guess: Code, env: &mut Env) -> Result<(), UpdateError> {
        game.play(guess).map_err(Refusal::from)?;
        Ok(self.commit(game, env)?)
    }

    fn commit(&mut self, game: Game, env: &mut Env) -> Result<(), Outdated> {
        let has_help = self.coach.is_some() || self.session.mode().is_guided();
        let is_coached = has_help && game.rows().len() > self.session.rows().len();
        self.session.commit(game, is_coached, env)?;
        self.editor.start_row(self.session.record().draft);
        self.hints.new_turn(&self.session);
        if self.session.is_over() {
            self.share = sharing::lines(&self.session, env);
        }
        Ok(())
    }

    /// Stores the game as it stands, even if nothing has happened in it yet.
    pub fn save(&mut self, env: &mut Env) -> Result<(), Outdated> {
        self.session.save(*self.editor.draft(), env)
    }

    pub fn stage(&self) -> Stage<'_> {
        let (session, game, mode) = (&self.session, self.session.game(), self.session.mode());
        let Some(outcome) = game.outcome() else {
            if mode.computer_breaks() {
                return Stage::ComputersTurn;
            }
            return Stage::Turn(Turn {
                editor: &self.editor,
                guesses_left: (!mode.is_puzzle()).then(|| game.guesses_left()),
                is_answering: self.unanswered.is_some(),

                is_hinting: self.hints.is_waiting(),
                hint: self.hints.shown(),
            });
        };
        let replay = "You had seen this code before, so this game counts as assisted.";
        Stage::Over(Over {
            secret: game.secret(),
            player_won: (!mode.computer_breaks())
                .then_some(outcome == mastermind_core::Outcome::Won),
            ending: endings::ending(game, outcome, mode),
            remark: session.had_seen_secret().then_some(replay),
            id: session.id().filter(|_| !mode.computer_breaks()),
            share: &self.share,
            result: sharing::result(session).map(Box::new),
            review: match &self.review {
                Reviewing::Ready(review) if self.shows_review => Some(review),
                _ => None,
            },
            is_reviewed: self.shows_review && !mode.is_puzzle() && !game.rows().is_empty(),
            reasoning: if let Reviewing::Reasoned(steps) = &self.review { steps } else { &[] },
        })
    }
}
