//! The ways in which a game begins.

use jiff::civil::Date;
use jiff::tz::Offset;
use mastermind_coach::habit::Habit;
use mastermind_core::{Clue, Code, Dice, Game, GameId, Match, Rules};
use mastermind_solver::{MOST_CODES, Plan, Position};
use mastermind_text::clue_text::Pasted;
use mastermind_text::link::MOST_ROWS;
use mastermind_text::rule_table::in_symbols;
use mastermind_text::words;

use super::cracking::Cracking;
use super::duels::Answered;
use super::exploring::Exploring;
use super::guessing::Guessing;
use super::secret_entry::{Purpose, SecretEntry};
use super::session::{Recording, Session};
use super::training::Training;
use super::{Action, Activity, Edit, Series, StartError, Table, known_codes};
use crate::env::Env;
use crate::modes::daily::{self, Daily};
use crate::modes::lessons::PuzzleLesson;
use crate::modes::matches::{Round, Skill};
use crate::modes::puzzle::{Grade, Hardness, PuzzleKind, PuzzleOrder, as_game};
use crate::modes::rule_lessons::RuleLesson;
use crate::modes::{Mode, Offer, PlainMode, Secret, daily_puzzle};
use crate::storage::{Outdated, Query, Storage, Stored, stored_duels};
use crate::token::Token;

/// The time zone in which each day begins first.
const EARLIEST_ZONE: Offset = Offset::constant(14);

#[derive(Clone, Debug)]
pub enum Start {
    Game(&'static PlainMode),
    /// The game that an ID holds, under the ID's rules but in the symbols of the chosen rules.
    Id(GameId),
    /// The player sets a code, which becomes a game ID.
    Challenge,
    Daily(Date),
    Puzzle(Hardness),
    /// The puzzle of this day. If the chosen rules do not suit it, it is played under the classic rules.
    DailyPuzzle(Date),
    Lesson(Grade),
    RuleLesson(RuleLesson),
    /// A match. If `seed` is `None`, a seed is drawn, so that the match shares no secrets with other games.
    Match {
        length: Match,
        computer: Option<Skill>,
        seed: Option<u64>,
    },
    /// The computer breaks the player's code. With `asks_secret`, it is told the code and scores its
    /// own guesses.
    Crack {
        plan: Option<Plan>,
        asks_secret: bool,
    },
    /// The analysis board, with these rows.
    Analysis(Vec<Clue>),
    /// The analysis board, with the rows that the player entered last.
    LastAnalysis,
    /// The puzzle that these rows make, or the attempt at it that was begun.
    SentPuzzle(Vec<Clue>),
    /// The drills of one habit, or of all habits.
    Drills(Option<Habit>),
    /// The player sets the first code of a duel.
    Duel,
    /// The game or the duel turn that a friend has sent. A token brings its own rules.
    Token(Token),
    /// The unfinished game of this number, or the one played last.
    Resume(Option<i64>),
    /// The game of this number, to go on with it or to look back on it.
    Open(i64),
}

impl Table {
    /// Sets up a table. `rules` apply to a new game, while a game ID and a stored game bring their own.
    pub fn start(start: Start, rules: Rules, env: &mut Env) -> Result<Self, StartError> {
        let activity = match start {
            Start::Game(mode) => plain_game(mode, rules, env),
            Start::Id(id) => {
                let rules = in_symbols(id.game().rules(), env.symbols_for(&id.game(), rules));
                Activity::new_game(Mode::Challenge, drawn_game(rules, id.game().secret()), env)
            }
            Start::Challenge => Activity::SecretEntry(SecretEntry::new(rules, Purpose::Challenge)),
            Start::Daily(date) => {
                let game = drawn_game(rules, daily::secret(rules, date));
                return Self::at_game_of_the_day(date, Mode::Daily(Daily(date)), game, env);
            }
            Start::DailyPuzzle(date) => {
                let (mode, game) =
                    (Mode::Puzzle(PuzzleKind::Daily(date)), daily_puzzle::game(rules, date));
                return Self::at_game_of_the_day(date, mode, game, env);
            }
            Start::Lesson(grade) => {
                let game = PuzzleLesson::of(grade).ok_or(StartError::NoLesson(grade))?.game();
                Activity::new_game(Mode::Puzzle(PuzzleKind::Lesson(grade)), game, env)
            }
            Start::RuleLesson(lesson) => {
                Activity::new_game(Mode::RuleLesson(lesson), lesson.game(), env)
            }
            Start::Puzzle(_) | Start::SentPuzzle(_) if rules.code_count() > MOST_CODES => {
                return Err(StartError::TooLargeForPuzzle(rules.code_count()));
            }
            Start::Puzzle(level) => Activity::order_puzzle(rules, level, env),
            Start::SentPuzzle(rows) => sent_puzzle(rules, &rows, env)?,
            Start::Match { length, computer, seed } => {
                let seed = seed.unwrap_or_else(|| env.dice.seed());
                let series = Series::new(rules, length.games(), computer, seed, env);
                return Ok(Self::at_match(rules, series, None, env));
            }
            Start::Crack { plan, asks_secret: true } => {
                Activity::SecretEntry(SecretEntry::new(rules, Purpose::Crack(plan)))
            }
            Start::Crack { plan, asks_secret: false } => {
                Activity::Cracking(Cracking::new(rules, plan, None).into())
            }
            Start::Analysis(rows) => Activity::Exploring(Exploring::new(rules, rows).into()),
            Start::LastAnalysis => Activity::Exploring(Exploring::last_kept(rules, env).into()),
            Start::Drills(habit) => Activity::Training(Training::new(rules, habit, env)),
            Start::Duel => Activity::SecretEntry(SecretEntry::new(rules, Purpose::Duel(None))),
            Start::Token(Token::Duel(turn)) => return Ok(Self::at_duel_turn(&turn, rules, env)),
            Start::Token(Token::End(end)) => return Ok(Self::at_duel_end(&end, env)),
            Start::Token(Token::Result(result)) => return Self::at_result(&result, rules, env),
            Start::Resume(number) => {
                let storage = env.saves.storage();
                let stored = match number {
                    Some(number) => numbered_game(storage, number)?,
                    None => latest_open(storage)?,
                };
                return Self::resume(stored, env);
            }
            Start::Open(number) => match numbered_game(env.saves.storage(), number)? {
                stored
                    if stored.record.game.outcome().is_none()
                        || is_latest_of_duel(&stored, env)? =>
                {
                    return Self::resume(stored, env);
                }
                stored => return Self::look_back(stored, env),
            },
        };
        Ok(Self::at(rules, activity))
    }

    pub(super) fn at(rules: Rules, activity: Activity) -> Self {
        let table = Self {
            rules,
            activity,
            series: None,
            friends_game: None,
            unaccepted_turn: None,
            caveat: None,
        };
        Self { rules: table.rules(), ..table }
    }

    fn resume(stored: Stored, env: &mut Env) -> Result<Self, StartError> {
        if let Mode::Duel(leg) = stored.record.mode {
            let (leg, latest) =
                stored_duels::latest_game(leg.duel, env.saves.storage())?.unwrap_or((leg, stored));
            return Ok(Self::at_latest_of_duel(leg, latest, env));
        }
        let stored = Stored { record: stored.record.in_symbols(env.settings.symbols), ..stored };
        let rules = stored.record.game.rules();
        if let Some(Round { pairing, .. }) = stored.record.mode.round() {
            let (series, current) = Series::load(env.saves.storage(), rules, pairing)?;
            if !series.is_over() {
                return Ok(Self::at_match(rules, series, current, env));
            }
        }
        if stored.record.game.outcome().is_some() {
            return Err(StartError::Finished(stored.ticket.number));
        }
        Ok(Self::at(rules, Activity::resumed(stored, env)))
    }

    /// A table that shows a finished game, with its whole match if it is part of one.
    fn look_back(stored: Stored, env: &mut Env) -> Result<Self, StartError> {
        if stored.record.mode.friend_breaks() {
            return Ok(Self::at_replay((&stored.record).into(), None, env));
        }
        let rules = in_symbols(stored.record.game.rules(), env.settings.symbols);
        let series = match stored.record.mode.round() {
            Some(Round { pairing, .. }) => {
                Some(Series::load(env.saves.storage(), rules, pairing)?.0)
            }
            None => None,
        };
        Ok(Self { series, ..Self::at(rules, Activity::resumed(stored, env)) })
    }

    /// A table at which this finished game is played again from row `row`, counted from 0.
    pub fn practice_from(&self, row: usize, env: &mut Env) -> Option<Self> {
        let practice = self.session().filter(|session| session.is_over())?.retry_from(row, env)?;
        Some(Self::at(self.rules, Activity::guessing(practice, env)))
    }

    /// Like [`Self::practice_from`], with the review's repaired guess for that row laid out.
    pub fn practice_repair(&self, row: usize, env: &mut Env) -> Option<Self> {
        let repair = self.review()?.moves.get(row)?.lesson.as_ref()?.repair?;
        let mut practice = self.practice_from(row, env)?;
        let lay_out = Edit::Paste(words::plain_code(self.rules(), repair));
        practice.update(Action::Edit(lay_out), env).ok()?;
        Some(practice)
    }

    /// An analysis board on which the guess of row `row` of this finished game is laid out.
    pub fn analysis_of(&self, row: usize) -> Option<Self> {
        let session =
            self.session().filter(|session| session.is_over() && !session.mode().is_puzzle())?;
        let played = session.rows().get(row)?.guess();
        Some(Self::at_analysis(Exploring::of_move(session.rules(), &session.rows()[..row], played)))
    }

    pub fn at_pasted(pasted: &Pasted) -> Self {
        let mut exploring = Exploring::new(pasted.rules, Vec::new());
        exploring.take(pasted.rules, pasted.rows.clone(), pasted.is_puzzle);
        Self::at_analysis(exploring)
    }

    fn at_analysis(exploring: Exploring) -> Self {
        Self::at(exploring.rules(), Activity::Exploring(exploring.into()))
    }

    fn at_match(rules: Rules, series: Series, current: Option<Stored>, env: &mut Env) -> Self {
        let activity = next_round(rules, &series, current, env);
        Self { series: Some(series), ..Self::at(rules, activity) }
    }

    /// A table with the stored attempt at the game of `date`, finished or not. If there is no attempt,
    /// it has `game`.
    fn at_game_of_the_day(
        date: Date,
        mode: Mode,
        game: Game,
        env: &mut Env,
    ) -> Result<Self, StartError> {
        // A friend's link can come from a time zone in which the day has already begun, so such a day
        // is allowed.
        let (today, rules) = (env.clock.today(), game.rules());
        if date > today.max(EARLIEST_ZONE.to_datetime(env.clock.now()).date()) {
            return Err(StartError::DayToCome(date, today));
        }
        let query = Query::Slot(mode.slot(rules).expect("each day has a slot"));
        let attempt = env.look_up(|storage| storage.first(query).map(Some));
        let (session, caveat) = match attempt {
            Some(Some(stored)) => (Session::resumed(stored, env), None),
            Some(None) => (Session::new(mode, game, Recording::of_new_game(true), env), None),
            // The storage cannot confirm that this is the day's first attempt, so the attempt must not count.
            None => {
                let caveat = "This attempt is not recorded, so it does not count.";
                (Session::new(mode, game, Recording::Unrecorded, env), Some(caveat.into()))
            }
        };
        Ok(Self { caveat, ..Self::at(rules, Activity::guessing(session, env)) })
    }

    pub(super) fn go_on(&mut self, offer: Offer, env: &mut Env) {
        (self.friends_game, self.caveat) = (None, None);
        if offer == Offer::NextCode && self.reload_duel(env) {
            return;
        }
        let answered = self.leg().zip(self.session()).map(|(leg, session)| Answered {
            leg,
            played: session.record().into(),
            number: session.number(),
        });
        let rules = self.rules;
        self.activity = match (offer, &mut self.series) {
            (Offer::NewGame(mode), _) => plain_game(mode, rules, env),
            (Offer::NextPuzzle(level), _) => Activity::order_puzzle(rules, level, env),
            (Offer::NextRound, Some(series)) => {
                let current = series.reload(env);
                if series.is_over() {
                    return;
                }
                next_round(rules, series, current, env)
            }
            (Offer::NextRound, None) => return,
            (Offer::NextCode, _) => {
                Activity::SecretEntry(SecretEntry::new(rules, Purpose::Duel(answered)))
            }
        };
    }

    /// Starts the activity that follows the setting of a secret. `game` holds that secret.
    pub(super) fn secret_set(
        &mut self,
        purpose: Purpose,
        game: Game,
        env: &mut Env,
    ) -> Result<(), Outdated> {
        self.activity = match purpose {
            Purpose::Game(mode) => Activity::new_game(mode, game, env),
            Purpose::Round(series) => Activity::guessing(series.start(game, env), env),
            Purpose::Challenge => {
                known_codes::add(&game, None, env);
                Activity::Made(game)
            }
            Purpose::Duel(answered) => {
                self.send(answered, game, env);
                return Ok(());
            }
            Purpose::Crack(plan) => {
                Activity::Cracking(Cracking::new(self.rules, plan, Some(game.secret())).into())
            }
            Purpose::Check(mut cracking) => {
                cracking.check(game.secret());
                Activity::Cracking(cracking)
            }
        };
        // A code that a person has set is worth keeping before the first guess.
        if let Activity::Guessing(guessing) = &mut self.activity {
            guessing.save(env)?;
        }
        Ok(())
    }
}

impl Activity {
    pub(super) fn resumed(stored: Stored, env: &mut Env) -> Self {
        Self::guessing(Session::resumed(stored, env), env)
    }

    pub(super) fn guessing(session: Session, env: &mut Env) -> Self {
        Self::Guessing(Guessing::new(session, env).into())
    }

    pub(super) fn new_game(mode: Mode, game: Game, env: &mut Env) -> Self {
        Self::guessing(
            Session::new(mode, game, Recording::of_new_game(env.settings.saving), env),
            env,
        )
    }

    fn order_puzzle(rules: Rules, hardness: Hardness, env: &mut Env) -> Self {
        Self::MakingPuzzle(PuzzleOrder { rules, hardness, dice_state: env.dice.hand_over() })
    }
}

fn drawn_game(rules: Rules, secret: Code) -> Game {
    Game::new(rules, secret).expect("the secret was drawn under these rules")
}

fn plain_game(plain: &'static PlainMode, rules: Rules, env: &mut Env) -> Activity {
    let mode = Mode::Plain(plain);
    let secret = match plain.secret {
        Secret::Typed => {
            return Activity::SecretEntry(SecretEntry::new(rules, Purpose::Game(mode)));
        }
        Secret::Drawn => env.dice.secret(rules),
        // Any code will do as the secret, because the adversary swaps it before each answer.
        Secret::Evasive => rules.draw(&mut Dice::from_seed(0)),
    };
    Activity::new_game(mode, drawn_game(rules, secret), env)
}

fn sent_puzzle(rules: Rules, rows: &[Clue], env: &mut Env) -> Result<Activity, StartError> {
    let game = puzzle_of_rows(rules, rows)?;
    let is_begun = |stored: &Stored| stored.record.mode.is_puzzle() && stored.record.game == game;
    let find =
        |storage: &mut dyn Storage| storage.find(Query::SameCode(GameId::of(&game)), is_begun);
    Ok(match env.look_up(find) {
        Some(begun) => Activity::resumed(begun, env),
        None => Activity::new_game(Mode::Puzzle(PuzzleKind::Unrated), game, env),
    })
}

/// The puzzle that `rows` make, if they make one.
fn puzzle_of_rows(rules: Rules, rows: &[Clue]) -> Result<Game, StartError> {
    if rows.len() >= MOST_ROWS || rows.iter().any(|row| row.is_win()) {
        return Err(StartError::NoRowForSolution);
    }
    let position = Position::new(rules, rows).map_err(|_| StartError::NotOneSolution(0))?;
    match (position.count(), position.codes().next()) {
        (1, Some(solution)) => {
            Ok(as_game(rules, solution, &Vec::from_iter(rows.iter().map(|row| row.guess()))))
        }
        (codes, _) => Err(StartError::NotOneSolution(codes)),
    }
}

/// The activity for the next game of an unfinished match. `current` is that game if it has already begun.
fn next_round(rules: Rules, series: &Series, current: Option<Stored>, env: &mut Env) -> Activity {
    match (current, series.computers_secret()) {
        (Some(stored), _) => Activity::resumed(stored, env),
        (None, Some(secret)) => {
            Activity::guessing(series.start(drawn_game(rules, secret), env), env)
        }
        (None, None) => {
            Activity::SecretEntry(SecretEntry::new(rules, Purpose::Round(series.clone().into())))
        }
    }
}

fn is_latest_of_duel(stored: &Stored, env: &mut Env) -> Result<bool, StartError> {
    let Mode::Duel(leg) = stored.record.mode else { return Ok(false) };
    Ok(stored_duels::latest_game(leg.duel, env.saves.storage())?
        .is_some_and(|(latest, _)| latest == leg))
}

pub fn numbered_game(storage: &mut dyn Storage, number: i64) -> Result<Stored, StartError> {
    storage.first(Query::Number(number))?.ok_or(StartError::NoSuchGame(number))
}

/// The game that Resume opens: the open game played last. A game that was only looked at is chosen only
/// if nothing has happened in any other.
pub fn latest_open(storage: &mut dyn Storage) -> Result<Stored, StartError> {
    // A duel that only awaits its next code is skipped: it can wait indefinitely, and the home screen
    // lists it.
    let has_a_game = |Stored { record, .. }: &Stored| {
        !matches!(record.mode, Mode::Duel(_)) || record.game.outcome().is_none()
    };
    match storage.find(Query::Open, |stored| has_a_game(stored) && stored.record.was_played())? {
        Some(stored) => Ok(stored),
        None => storage.find(Query::Open, has_a_game)?.ok_or(StartError::NothingToResume),
    }
}
