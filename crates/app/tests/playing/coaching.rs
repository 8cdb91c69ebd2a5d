//! Reasons, the analysis board and drills.

use mastermind_coach::habit::Habit;
use mastermind_coach::report;
use mastermind_coach::review::Review;
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Rules};
use mastermind_play::modes::computer;
use mastermind_play::storage::MemoryStorage;
use mastermind_play::table::{Action, Analysis, DrillTurn, Stage, Start};
use mastermind_solver::{Monitor, Position, Verdict};
use mastermind_text::words;

use crate::common::*;

const COMPUTER: Start = Start::Game(&computer::MODE);

fn review(rules: Rules, secret: &str, guesses: &str, voice: Voice) -> Review {
    let code = |text| rules.parse_code(text).unwrap();
    let rows: Vec<_> =
        guesses.split(' ').map(|guess| Clue::scored(code(secret), code(guess))).collect();
    Review::new(rules, &rows, voice, &Monitor::default()).unwrap()
}

#[test]
fn a_review_speaks_of_the_one_who_played() {
    let said = |voice| {
        let review = review(Rules::default(), "3632", "1111 2112 3632", voice);
        [
            report::result(&review),
            report::lesson(&review).unwrap().text(Rules::default()),
            report::sum(&review),
        ]
        .join(" ")
    };
    assert!(!said(Voice::Computer).to_lowercase().contains("you"), "{}", said(Voice::Computer));
    assert!(!said(Voice::AgainstAdversary).contains("luck"));
    assert!(said(Voice::Player).starts_with("You broke the code in 3 guesses."));
}

#[track_caller]
fn analysis(player: &Player) -> Analysis<'_> {
    let Stage::Analysis(analysis) = player.table.stage() else { panic!("no analysis") };
    analysis
}

#[test]
fn analysis_goes_down_a_line_and_back() {
    let player = &mut Player::new(Start::Analysis(Vec::new()));
    assert_eq!(
        analysis(player).outlook.unwrap().fit.as_ref().unwrap().best[0].split.guess,
        player.code("1123")
    );
    player.guess("1122");
    assert_eq!(analysis(player).rated.unwrap().split.worst, 256);
    let clue = |text| Action::Score(Rules::default().parse_clue(text).unwrap());
    player.act(clue("1122=0,0"));
    assert_eq!(analysis(player).outlook.unwrap().fit.as_ref().unwrap().count, 256);
    player.act(Action::Undo);
    assert_eq!(
        (player.table.rows(), analysis(player).rated.map(|rated| rated.split.guess)),
        (&[][..], Some(player.code("1122")))
    );
    assert_eq!((player.leave(), player.stored(1)), (None, None));
}

#[test]
fn analysis_opens_on_a_move_of_a_finished_game_only() {
    let player = &mut Player::new(COMPUTER);
    assert!(player.guess("1111 2222").table.analysis_of(1).is_none());
    player.table = player.guess("4334").table.analysis_of(1).unwrap();
    assert_eq!(
        (player.settle().table.rows().len(), analysis(player).rated.unwrap().split.guess),
        (1, player.code("2222"))
    );
}

#[test]
fn a_retry_gives_verdicts() {
    let player = &mut Player::new(COMPUTER);
    player.guess("1111 4334");
    player.table = player.table.practice_from(0, &mut player.env).unwrap();
    assert_eq!(player.guess("2222").table.verdicts()[0].1.verdict, Verdict::Mistake);
}

#[track_caller]
fn drill(player: &Player) -> DrillTurn<'_> {
    let Stage::Drill(drill) = player.table.stage() else { panic!("no drill") };
    drill
}

fn title(player: &Player) -> String {
    drill(player).title
}

fn solve(player: &mut Player) -> String {
    let advice =
        Position::new(player.rules, player.table.rows()).unwrap().advise(None, &Monitor::default());
    let outcome =
        drill(player.act(Action::Guess(advice.unwrap().guess()))).outcome.unwrap().to_owned();
    player.act(Action::Next);
    outcome
}

/// A player whose only poor move was to open with 1111.
fn with_one_mistake() -> Player {
    let mut player = Player::new(COMPUTER);
    player.guess("1111").act(Action::GiveUp).start(Start::Drills(None));
    player
}

#[test]
fn a_drill_that_is_solved_at_once_retires_and_counts_in_no_statistic() {
    let player = &mut with_one_mistake();
    let before = player.stats();
    assert_eq!(title(player), "Drill 1: from your game 1");
    assert_eq!(solve(player), "Solved, and mastered.");
    assert_eq!(title(&player.another(Start::Drills(None))), "Drill 1: a fresh position");
    assert_eq!((player.stats(), player.stored(2)), (before, None));
}

#[test]
fn a_missed_drill_comes_back_until_it_is_solved_on_two_visits() {
    let player = &mut with_one_mistake();
    let why = drill(player.guess("2222"))
        .tried
        .unwrap()
        .lesson
        .as_ref()
        .unwrap()
        .why()
        .text(Rules::default());
    assert!(why.ends_with("Open with three colors."), "{why}");
    for _ in 0..4 {
        solve(player);
    }
    assert_eq!(title(player), "Drill 5: from your game 1");
    assert!(solve(player).contains("Once more"));
    let later = &mut player.another(Start::Drills(None));
    assert_eq!(
        (title(later), solve(later)),
        ("Drill 1: from your game 1".into(), "Solved, and mastered.".into())
    );
}

#[test]
fn the_second_hint_of_a_drill_is_its_solution_and_a_miss() {
    let player = &mut with_one_mistake();
    assert_eq!(drill(player.act(Action::Hint)).outcome, None);
    assert_eq!(drill(player.act(Action::Hint)).outcome, Some("This one will come back."));
}

#[test]
fn each_habit_has_fresh_drills_that_name_it_once_they_are_answered() {
    for &habit in Habit::ALL {
        let player = &mut Player::new(Start::Drills(Some(habit)));
        for _ in 0..3 {
            let task = drill(player).task;
            let tempting = task.parts().iter().find_map(|part| match part {
                words::Part::Code(code) => Some(*code),
                _ => None,
            });
            let tried = drill(player.act(Action::Guess(tempting.unwrap())));
            assert_eq!(tried.tried.unwrap().lesson.as_ref().unwrap().habit, Some(habit));
            assert_eq!(tried.moral, None);
            let moral = drill(player.act(Action::GiveUp)).moral.unwrap();
            assert!(moral.contains(&habit.doing(Rules::default())), "{moral}");
            player.act(Action::Next);
        }
    }
}

#[test]
fn a_habit_that_the_rules_forbid_gets_another_drill_and_says_so() {
    let rules = Rules::default().edit().board(3, 4).hard(true).build().unwrap();
    let start = Start::Drills(Some(Habit::IgnoredRow));
    let player = Player::with(MemoryStorage::default(), rules, start);
    assert!(drill(&player).task.text(rules).contains("No drill on ignoring a row was found"));
}

#[test]
fn every_board_has_fresh_drills() {
    for (pegs, colors, guesses) in [(2, 2, 1), (2, 2, 10), (4, 6, 2), (4, 6, 10)] {
        let rules = Rules::default().edit().board(pegs, colors).guesses(guesses).build().unwrap();
        let player = &mut Player::with(MemoryStorage::default(), rules, Start::Drills(None));
        for _ in 0..3 {
            assert!(solve(player).starts_with("Solved"));
        }
    }
}
