//! Every mode, played whole.

use std::time::Duration;

use mastermind_core::{Clue, Color, GameId, Match, Rules};
use mastermind_play::jobs::crack::CrackState;
use mastermind_play::modes::matches::Skill;
use mastermind_play::modes::puzzle::{Hardness, PuzzleKind};
use mastermind_play::modes::{Mode, adversary, computer, friend};
use mastermind_play::storage::Outdated;
use mastermind_play::table::{Action, Edit, KeyEdit, Stage, Start, StartError, Table, UpdateError};
use mastermind_solver::{Difficulty, Error, Monitor, Verdict};

use crate::common::*;

const COMPUTER: Start = Start::Game(&computer::MODE);

fn id_of_4334() -> GameId {
    "M8RA-4APZ-7J9D".parse().unwrap()
}

fn series(computer: Option<Skill>) -> Start {
    Start::Match { length: Match::new(2).unwrap(), computer, seed: Some(1) }
}

#[test]
fn against_the_computer_each_game_takes_the_next_secret() {
    let player = &mut Player::new(COMPUTER);
    player.watch.0.set(Duration::from_secs(7));
    assert_eq!(
        player.guess("1122 4334").ending(),
        "You win! You broke the code 4334 in 2 guesses."
    );
    assert_eq!(player.stored(1).unwrap().elapsed, Duration::from_secs(7));
    player.act(Action::Next).act(Action::GiveUp);
    assert_eq!(player.ending(), "You lose: you gave up. The secret was 1225.");
}

#[test]
fn a_friend_sets_the_code_unseen() {
    let player = &mut Player::new(Start::Game(&friend::MODE));
    let refusal = player.update(Action::Edit(Edit::Paste("1278".into()))).unwrap_err();
    assert!(!refusal.to_string().contains(['7', '8']), "{refusal}");
    player.act(Action::Edit(Edit::Paste("1123".into()))).act(Action::Submit).guess("1123");
    assert_eq!(player.stored(1).unwrap().mode, Mode::Plain(&friend::MODE));
    assert!(matches!(player.act(Action::Next).table.stage(), Stage::Secret(_)));
}

#[test]
fn the_adversary_answers_in_a_job_that_can_be_taken_back() {
    let player = &mut Player::new(Start::Game(&adversary::MODE));
    player.update(Action::Guess(player.code("1111"))).unwrap();
    let late = player.table.job().unwrap().run(&Monitor::default()).unwrap();
    player.act(Action::Cancel).act(Action::Done(late));
    assert_eq!(player.table.rows(), []);
    let secret = player.guess("1111 2222").act(Action::GiveUp).over().secret;
    assert!(player.table.rows().iter().all(|row| row.fits(secret) && !row.is_win()));
    assert!(player.ending().ends_with(&format!("A code that fits all the answers: {secret}.")));
}

#[test]
fn every_kind_of_job_can_be_cancelled() {
    let large = Rules::default().edit().board(10, 10).build().unwrap();
    let waiting_job = |start, rules, actions: &[Action]| {
        let player = &mut Player::new(COMPUTER);
        player.env.settings.reviews = true;
        player.table = Table::start(start, rules, &mut player.env).unwrap();
        for action in actions.iter() {
            player.update(action.clone()).unwrap();
        }
        player.table.job().unwrap()
    };
    let code = large.codes().next().unwrap();
    let monitor = Monitor::default();
    monitor.cancel();
    for job in [
        waiting_job(Start::Game(&adversary::MODE), large, &[Action::Guess(code)]),
        waiting_job(COMPUTER, large, &[Action::Hint, Action::Hint]),
        waiting_job(COMPUTER, large, &[Action::Guess(code), Action::GiveUp]),
        waiting_job(Start::Crack { plan: None, asks_secret: false }, large, &[]),
        waiting_job(Start::Puzzle(Hardness::Level(Difficulty::Hard)), Rules::default(), &[]),
    ] {
        assert_eq!(job.run(&monitor), Err(Error::Cancelled));
    }
}

#[test]
fn asking_again_before_a_hint_has_come_or_after_the_last_starts_no_new_job() {
    let player = &mut Player::new(COMPUTER);
    let mut ask = || player.update(Action::Hint).map(|()| player.table.job()).unwrap();
    assert_eq!(ask().unwrap(), ask().unwrap());
    player.settle().act(Action::Hint).update(Action::Hint).unwrap();
    assert_eq!(player.table.job(), None);
}

#[test]
fn a_game_counts_as_assisted_only_once_its_hint_has_come() {
    let player = &mut Player::new(COMPUTER);
    player.guess("1122").update(Action::Hint).unwrap();
    assert!(!player.act(Action::Cancel).guess("3344").stored(1).unwrap().assisted);
    assert!(player.act(Action::Hint).stored(1).unwrap().assisted);
}

#[test]
fn a_challenge_becomes_an_id_whose_game_ends_with_a_grid() {
    let player = &mut Player::new(Start::Challenge);
    let Stage::Made(id) = player.secret("4334").table.stage() else { panic!() };
    assert_eq!((id, player.stored(1)), (id_of_4334(), None));
    let player = &mut Player::new(Start::Id(id));
    player.guess("3344 4334");
    let heading = "Mastermind M8RA-4APZ-7J9D (4x6, 10 guesses): 2/10";
    assert_eq!(player.over().share, [heading, "●●○○", "●●●●"]);
    assert_eq!(player.stats().games.won, 1);
}

#[test]
fn an_id_whose_secret_was_shown_counts_apart() {
    let player = &mut Player::new(COMPUTER);
    player.act(Action::GiveUp).start(Start::Id(id_of_4334()));
    assert!(!player.guess("1111").stored(2).unwrap().assisted, "that would be a hint");
    assert!(player.guess("4334").over().remark.is_some());
    let stats = player.stats();
    assert_eq!((stats.games.won, stats.assisted.won, stats.best_times), (0, 1, vec![]));
}

#[test]
fn an_id_with_the_secret_of_an_older_game_counts_like_any_other() {
    for (games_between, is_assisted) in [(2, true), (3, false)] {
        let player = &mut Player::new(COMPUTER);
        player.act(Action::GiveUp);
        for _ in 0..games_between {
            player.start(COMPUTER).act(Action::GiveUp);
        }
        player.start(Start::Id(id_of_4334())).guess("1111 4334");
        assert_eq!(player.stored(games_between + 2).unwrap().assisted, is_assisted);
    }
}

#[test]
fn an_id_that_was_begun_or_is_finished_on_the_side_counts_apart() {
    let player = &mut Player::new(Start::Id(id_of_4334()));
    player.guess("4333").start(Start::Id(id_of_4334())).guess("4334");
    player.start(Start::Resume(None)).guess("4334");
    assert_eq!(player.stats().assisted.won, 2);
}

#[test]
fn the_daily_code_has_one_attempt_and_a_streak() {
    let yesterday = TODAY.yesterday().unwrap();
    let player = &mut Player::new(Start::Daily(yesterday));
    player.act(Action::Edit(Edit::Cross(Color::from_index(0).unwrap())));
    let secret = player.stored(1).unwrap().game.secret().to_string();
    assert_eq!(player.guess(&secret).stats().daily_streak, 1, "today is still open");

    player.start(Start::Daily(TODAY)).guess("1111").start(Start::Daily(TODAY)).guess("6366");
    assert_eq!(
        player.start(Start::Daily(TODAY)).over().share[1..],
        ["····", "●●●●", "Daily streak: 2", "Skill: 79 of 100"]
    );
    assert_eq!((player.table.offer(), player.stored(3)), (None, None));
    let tomorrow =
        Table::start(Start::Daily(TODAY.tomorrow().unwrap()), player.rules, &mut player.env);
    assert!(matches!(tomorrow, Err(StartError::DayToCome(..))));
}

#[test]
fn puzzles_follow_each_other_and_are_counted_by_level() {
    let player = &mut Player::new(Start::Puzzle(Hardness::Level(Difficulty::Easy)));
    assert!(matches!(
        player.update(Action::Guess(player.code("1111"))),
        Err(UpdateError::Refused(_))
    ));
    assert_eq!(player.guess("4334").ending(), "You win! 4334 is the one code that fits.");
    player.act(Action::Next).act(Action::GiveUp);
    assert_eq!(
        player.stored(2).unwrap().mode,
        Mode::Puzzle(PuzzleKind::Made(Hardness::Level(Difficulty::Easy)))
    );
    assert!(player.stats().figures().contains(&("Puzzles", "solved 1 easy".into())));
}

#[test]
fn a_match_against_the_computer_survives_a_restart() {
    let player = &mut Player::new(series(Some(Skill::Perfect)));
    player.guess("1122 4334").act(Action::Next);
    assert_eq!(player.leave(), Some(1));

    let player = &mut player.another(Start::Resume(None));
    assert_eq!(player.secret("3632").ending(), "The computer broke the code in 5 guesses.");
    assert_eq!(player.table.series().unwrap().standing(), "You win the match, 5 to 2.");
    assert_eq!((player.table.offer(), player.leave()), (None, None));

    player.start(series(Some(Skill::Perfect))).act(Action::GiveUp).act(Action::Next).secret("1123");
    player.start(series(None)).secret("1111").guess("1111").act(Action::Next);
    player.secret("2222").guess("2222");
    let matches = player.stats().matches;
    assert_eq!((matches.won, matches.lost, matches.between_people, matches.games), (1, 1, 1, 6));
}

fn standing(player: &Player) -> CrackState {
    let Stage::Crack(view) = player.table.stage() else { panic!() };
    view.standing.unwrap().clone()
}

#[test]
fn the_computer_cracks_a_code_by_itself_or_from_corrected_answers() {
    let player = &mut Player::new(Start::Crack { plan: None, asks_secret: true });
    let secret = player.code("3632");
    assert_eq!(standing(player.secret("3632")), CrackState::Broken(secret, 5));

    player.start(Start::Crack { plan: None, asks_secret: false });
    while standing(player).guess().is_some() {
        player.act(Action::Keys(KeyEdit::Clear)).act(Action::Submit);
    }
    assert!(matches!(standing(player), CrackState::Contradicted(_)));
    player.act(Action::AskSecret).secret("3632");
    let Stage::Crack(view) = player.table.stage() else { panic!() };
    assert!(view.mistakes.unwrap()[0].text.text(player.rules).starts_with("Row 1 was mis-scored"));
    for (row, clue) in player.table.rows().to_vec().into_iter().enumerate() {
        player.act(Action::Fix(row, secret.score(clue.guess())));
    }
    while let Some(guess) = standing(player).guess() {
        player.act(Action::Score(Clue::scored(secret, guess)));
    }
    assert!(matches!(standing(player), CrackState::Broken(code, _) if code == secret));
    assert_eq!(player.stored(1), None);
}

#[test]
fn a_bare_resume_passes_over_a_game_that_was_only_looked_at() {
    let player = &mut Player::new(COMPUTER);
    assert_eq!(player.start(Start::Resume(None)).leave(), Some(1), "there is no other");
    player.guess("1111").start(COMPUTER);
    assert_eq!(player.leave(), Some(2));
    player.start(Start::Puzzle(Hardness::Level(Difficulty::Easy)));
    assert_eq!(player.start(Start::Resume(None)).leave(), Some(1));
}

#[test]
fn the_copy_that_falls_behind_plays_nothing() {
    let player = &mut Player::new(COMPUTER);
    player.guess("1111").another(Start::Resume(None)).guess("2222");
    assert_eq!(
        player.update(Action::Guess(player.code("3333"))),
        Err(Outdated::PlayedOn(1).into())
    );
    assert_eq!(player.table.rows().len(), 1);
}

#[test]
fn the_coach_judges_each_row_and_the_game() {
    let player = &mut Player::new(COMPUTER);
    player.env.preferences.coach = true;
    player.start(COMPUTER).guess("1111 1225");
    let verdicts = player.table.verdicts();
    assert_eq!((verdicts.len(), verdicts[0].1.verdict), (2, Verdict::Mistake));
    assert_eq!(player.over().review.unwrap().moves[0], verdicts[0].1);
    assert!(player.stored(2).unwrap().assisted);
}

#[test]
fn the_coach_keeps_up_with_a_quick_player_and_helps_no_one_who_only_looks() {
    let player = &mut Player::new(COMPUTER);
    player.env.preferences.coach = true;
    player.guess("1122").start(Start::Resume(None)).leave();
    assert!(!player.stored(1).unwrap().assisted);
    for guess in ["3333", "4444"] {
        player.update(Action::Guess(player.code(guess))).unwrap();
    }
    let verdicts = player.settle().table.verdicts();
    assert_eq!(verdicts.iter().map(|(row, _)| *row).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn cancelling_the_computer_takes_back_only_the_last_answer() {
    let player = &mut Player::new(Start::Crack { plan: None, asks_secret: false });
    let before = standing(player.act(Action::Submit));
    player.update(Action::Submit).unwrap();
    player.update(Action::Cancel).unwrap();
    assert_eq!((standing(player), player.table.rows().len()), (before, 1));
}
