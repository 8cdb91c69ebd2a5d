//! Whatever is done at a table, no secret shows too early and a reloaded game equals the live one.

mod common;

use common::*;
use mastermind_core::{Clue, Code, Color, Dice, Game, GameId, Match, Rules};
use mastermind_play::*;
use mastermind_solver::{Difficulty, Monitor};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn draw(rules: Rules, seed: u64) -> Code {
    rules.draw(&mut Dice::from_seed(seed))
}

fn start(rules: Rules) -> impl Strategy<Value = Start> {
    let series = |computer| Start::Match { length: Match::new(2).unwrap(), computer, seed: None };
    prop::sample::select(vec![
        Start::Game(Setter::Computer),
        Start::Game(Setter::Friend),
        Start::Game(Setter::Adversary),
        Start::Id(GameId::of(&Game::new(rules, draw(rules, 9)).unwrap())),
        Start::Challenge,
        Start::Daily(TODAY),
        Start::Puzzle(Difficulty::Easy),
        series(None),
        series(Some(Skill::Medium)),
        Start::Crack { plan: None, asks_secret: false },
        Start::Analysis,
        Start::Drills,
        Start::Resume(None),
        Start::Open(1),
    ])
}

#[derive(Clone, Debug)]
enum Step {
    Start(Start),
    Act(Action),
    DoJob,
}

fn step(rules: Rules) -> impl Strategy<Value = Step> {
    let code = move || any::<u64>().prop_map(move |seed| draw(rules, seed));
    let color = || (0..10usize).prop_map(|index| Color::from_index(index).unwrap());
    let plain_edits =
        vec![Edit::Left, Edit::Right, Edit::Backspace, Edit::Delete, Edit::Fill, Edit::CopyLastRow];
    let edit = prop_oneof![
        4 => color().prop_map(Edit::Place),
        3 => prop::sample::select(plain_edits),
        1 => (color(), 0..12usize).prop_map(|(color, place)| Edit::Put(color, place)),
        1 => color().prop_map(Edit::Cross),
        1 => prop::option::of(0..12usize).prop_map(Edit::Hold),
        1 => (-2..2isize).prop_map(Edit::Turn),
        1 => (0..12usize).prop_map(Edit::MoveTo),
    ];
    let plain_actions = vec![
        Action::Submit,
        Action::Hint,
        Action::ToggleFacts,
        Action::GiveUp,
        Action::Undo,
        Action::AskSecret,
        Action::Next,
        Action::NewGame(Setter::Friend),
        Action::Cancel,
    ];
    let action = prop_oneof![
        6 => edit.prop_map(Action::Edit),
        6 => prop::sample::select(plain_actions),
        6 => code().prop_map(Action::Guess),
        2 => code().prop_map(Action::Secret),
        1 => (code(), code()).prop_map(|(secret, guess)| Action::Score(Clue::scored(secret, guess))),
        1 => (0..5u8).prop_map(|count| Action::Keys(KeyEdit::Count(count))),
        1 => (0..4usize).prop_map(|row| Action::Keys(KeyEdit::Select(row))),
        1 => (0..4usize).prop_map(Action::Retry),
        1 => (0..4usize).prop_map(Action::Analyze),
    ];
    prop_oneof![1 => start(rules).prop_map(Step::Start), 12 => action.prop_map(Step::Act), 5 => Just(Step::DoJob)]
}

fn case() -> impl Strategy<Value = (Rules, Start, Vec<Step>)> {
    let boards = vec![(2, 2, 2, false), (3, 4, 3, true), (4, 5, 4, false)];
    prop::sample::select(boards).prop_flat_map(|(pegs, colors, guesses, hard)| {
        let rules = Rules::default().edit().board(pegs, colors).guesses(guesses).hard(hard);
        let rules = rules.build().unwrap();
        (Just(rules), start(rules), prop::collection::vec(step(rules), 80))
    })
}

/// The view holds no code but those that were played, and those that the solver has worked out.
fn check_nothing_is_given_away(player: &Player) {
    let view = player.table.view(&player.watch);
    let has_no_secret = matches!(view.stage, Stage::Analysis(_) | Stage::Drill(_));
    if has_no_secret || matches!(view.stage, Stage::Over(_) | Stage::Crack(_) | Stage::Made(_)) {
        return;
    }
    let shown = format!("{view:?}").replace("Code(Code(", "Code(");
    let best = view.verdicts.iter().map(|(_, judgment)| judgment.best);
    let known: Vec<_> = view.rows.iter().map(|row| row.guess()).chain(best).collect();
    for rest in shown.split("Code(").skip(1) {
        let code = player.code(&rest[..view.rules.pegs()]);
        assert!(known.contains(&code), "{code} in {shown}");
    }
    assert!(!shown.contains("GameId"), "{shown}");
    assert!(!matches!(view.stage, Stage::Secret(_)) || !shown.contains("Color("), "{shown}");
}

/// All that a player would miss if it were lost.
fn state(player: &Player) -> String {
    let view = player.table.view(&player.watch);
    let stage = match &view.stage {
        Stage::Turn(turn) => format!("{:?} {}", turn.editor.draft(), view.about),
        Stage::Over(over) => format!("{:?}", over.ending),
        Stage::ComputersTurn => view.about.clone(),
        other => panic!("{other:?}"),
    };
    format!("{} {:?} {stage}", view.title, view.rows)
}

/// The number of the game at the table, if anything has been done in it that must be stored.
fn number(player: &Player) -> Option<i64> {
    let view = player.table.view(&player.watch);
    let has_content = match &view.stage {
        Stage::Turn(turn) => {
            *turn.editor.draft() != Draft::default()
                || (turn.guesses_left.is_some() && !view.rows.is_empty())
        }
        Stage::ComputersTurn => !view.rows.is_empty(),
        Stage::Over(_) => true,
        _ => false,
    };
    (has_content && !view.title.starts_with("Practice")).then(|| player.table.number().unwrap())
}

/// Nobody has left the table, so this sees only what was saved on the way.
fn check_reloads_as_it_is(player: &mut Player, number: i64) {
    let mut other = player.another(Start::Challenge);
    other.table = Table::start(Start::Open(number), player.rules, &mut other.env).unwrap();
    assert_eq!(state(&other), state(player));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_secret_shows_early_and_a_reloaded_game_equals_the_live_one(
        (rules, first, steps) in case(),
        coach: bool,
    ) {
        let player = &mut Player::with(MemoryStorage::default(), rules, Start::Challenge);
        player.env.settings.coach = coach;
        for step in [Step::Start(first)].into_iter().chain(steps) {
            let action = match step {
                Step::Start(start) => {
                    player.leave();
                    if let Ok(table) = Table::start(start, rules, &mut player.env) {
                        player.table = table;
                    }
                    None
                }
                Step::Act(action) => Some(action),
                Step::DoJob => player.table.job().map(|job| Action::Done(job.run(&Monitor::default()).unwrap())),
            };
            let result = action.map(|action| player.update(action));
            prop_assert!(!matches!(result, Some(Err(UpdateError::Behind(_)))));
            check_nothing_is_given_away(player);
            if let Some(number) = number(player) {
                check_reloads_as_it_is(player, number);
            }
        }
        prop_assert_eq!(player.env.saves.take_warnings(), [""; 0]);
    }
}
