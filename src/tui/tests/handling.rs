//! Keys, the mouse, saving, and input of any kind.

use mastermind_core::{Preset, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn at_board() -> Player {
    let mut player = Player::new(Rules::default());
    player.keys("\n");
    player
}

fn guesses(player: &Player, number: i64) -> Vec<String> {
    player
        .stored(number)
        .unwrap()
        .record
        .game
        .rows()
        .iter()
        .map(|row| row.guess().to_string())
        .collect()
}

#[test]
fn each_editing_key_makes_its_row() {
    let player = &mut at_board();
    player.keys("bgop\n").keys("d\x085\n").keys("62f\n").keys("1234<<^V V\n").keys("555\n");
    player.send(event::Event::Paste("red, red, blue, green\n".into()));
    player.keys("\n");
    assert_eq!(guesses(player, 1), ["1234", "1235", "6222", "1244", "5545", "5512"]);
}

#[test]
fn a_refused_row_says_why_and_stays() {
    let player = &mut Player::new(Preset::Bulls.rules());
    player.keys("\n10\n").sees("still needs 2 pegs").keys("015").sees("The row is full");
    player.keys("\n").sees("repeat").sees("( 1 ) ( 0 ) ( 0 ) ( 1 )").sees("Guesses left 10");
}

#[test]
fn the_mouse_clicks_and_drags() {
    let player = &mut at_board();
    let hole =
        |player: &mut Player, row: &str, place: u16| (8 + 6 * place, player.find(row, row).1);
    player.click("( 1 ) ( 2 ) ( 3 )", "2").click("( 1 ) ( 2 ) ( 3 )", "3");
    let (six, last) = (player.find("( 5 ) ( 6 )", "6"), hole(player, "▸ 1", 3));
    player.drag(six, last);
    let third = hole(player, "▸ 1", 2);
    player.drag(third, third).click("( 1 ) ( 2 ) ( 3 )", "1").click("Submit", "Submit");

    let (earlier, first) = ((last.0, last.1), hole(player, "▸ 2", 0));
    player
        .drag(earlier, first)
        .drag((0, 0), (0, 0))
        .drag(six, (79, 22))
        .drag(earlier, earlier)
        .keys("f\n");
    assert_eq!(guesses(player, 1), ["2316", "6666"]);
}

#[test]
fn typing_ahead_of_the_adversary_loses_nothing_and_escape_cancels() {
    let player = &mut Player::new(Rules::default());
    player.menu("Adversary").rush("1122\n3344\n5566\n").settle();
    assert_eq!(guesses(player, 1), ["1122", "3344", "5566"]);
    player.rush("1234\nE").settle().sees("Guesses left 7");
}

#[test]
fn a_closed_game_comes_back_with_its_row_holds_and_notes() {
    let player = &mut at_board();
    player.keys("1122\n34 x6");
    assert!(player.app.close()[0].ends_with("mastermind resume 1"));
    player.another().menu("Resume").sees("▸ 2  ( 3 ) ( 4*)[").sees("×6×").sees("Guesses left 9");
}

#[test]
fn the_copy_that_falls_behind_is_told_and_catches_up() {
    let player = &mut at_board();
    player.keys("1111\n").another().menu("Resume").keys("2222\n");
    player.keys("3").sees("another window").keys(" ").sees("Guesses left 8");
    assert_eq!(guesses(player, 1), ["1111", "2222"]);
}

#[test]
fn a_retry_starts_from_its_move_and_is_not_stored() {
    let player = &mut at_board();
    player
        .keys("1111\n2222\n4334\nr^^Vr")
        .sees("Practice")
        .sees("Guesses left 9")
        .keys("4334\n")
        .sees("2 guesses.");
    assert_eq!((guesses(player, 1).len(), player.stored(2)), (3, None));
}

#[test]
fn without_saving_only_a_resumed_game_is_recorded() {
    let player = &mut at_board();
    let unsaving =
        &mut Player::with(Arc::clone(&player.keys("1111\n").folder), None, NO_COLOR, false);
    unsaving.menu("Resume").keys("4334\n\n1111\n").sees("Guesses left 9");
    assert_eq!((guesses(player, 1).len(), player.stored(2)), (2, None));
}

#[test]
fn chosen_rules_are_remembered() {
    let player = &mut Player::new(Rules::default());
    player.menu("Board").menu("Super").another().menu("More").sees("Board: Super");
    player.keys("E").menu("Settings").menu("Theme").another().menu("Settings").sees("‹ light ›");
}

#[test]
fn a_match_runs_to_its_winner_across_a_restart() {
    let player = &mut Player::new(Rules::default());
    player.rules_form().keys("VVVVVVV<EE").menu("Match").keys("1");
    let secret = player.stored(1).unwrap().record.game.secret();
    assert_ne!(secret.to_string(), "4334", "that is the first secret of the other modes");
    player.keys(&format!("\x08{secret}\n")).sees("Computer (medium): 1 · You: 0");
    player.another().menu("Resume").sees("game 2 of 2").keys("6543\n").sees("You win the match");
}

#[test]
fn the_daily_code_has_one_attempt_and_a_grid_to_paste() {
    let player = &mut Player::new(Rules::default());
    player.menu("Daily").keys("uy").sees("X/10").keys(" E").menu("Daily").sees("X/10");
    assert!(player.stored(2).is_none() && player.app.close()[0].starts_with("Mastermind "));
}

#[test]
fn the_computer_breaks_a_typed_secret_by_itself() {
    Player::new(Rules::default())
        .menu("More")
        .menu("Other games")
        .keys("VVV>\n3632\n")
        .sees("The code is 3632");
}

#[test]
fn a_challenge_is_made_copied_pasted_and_sent_back() {
    let player = &mut Player::new(Rules::default());
    player.menu("Make a challenge").keys("1123\n").sees("M8RA-4JSW-XCYX").keys("c").sees("Copied");
    assert_eq!(player.app.take_copied().unwrap(), "M8RA-4JSW-XCYX");

    assert!(matches!(&player.app.close()[..], [id] if id.starts_with("Game ID: M8RA")));

    let player = &mut Player::new(Rules::default());
    player.send(event::Event::Paste("Try this: mastermind --game M8RA-4JSW-XCYX!".into()));
    player.keys("1111\n1123\nc").sees("To send to friends");
    let grid = "Mastermind M8RA-4JSW-XCYX (4x6, 10 guesses): 2/10\n●●··\n●●●●\nResult: R18YRKGDW0X8PSET9FSQNCVR";
    assert_eq!(player.app.take_copied().unwrap(), grid);
    assert_eq!(player.app.close(), [grid]);
}

#[test]
fn only_the_last_turn_of_a_duel_is_printed_at_the_end() {
    let answer = |player: &mut Player, token: String| {
        player.keys("E").send(event::Event::Paste(token));
        player.keys("1123\n").settle().keys("\n1123\n").sees("Your code is set").keys("c");
        player.app.take_copied().unwrap()
    };
    let (first, second) = (&mut Player::new(Rules::default()), &mut Player::new(Rules::default()));
    first.menu("Start a duel").keys("1123\nc");
    let reply = answer(second, first.app.take_copied().unwrap());
    let last = answer(first, reply);
    assert_eq!(first.app.close(), [format!("Send: {last}")]);
}

#[test]
fn a_typed_id_may_hold_a_q_and_a_typo_is_named() {
    let player = &mut Player::new(Rules::default());
    player.menu("Open what").keys("m98a-rzce-b9tq\n").sees("m98a-rzce-b9tq").sees("typo");
    player.keys("\x08z\n0918\n ").sees("You broke the code 0918");
    assert!(!player.app.is_done());
}

#[test]
fn the_coach_is_a_switch_in_the_settings() {
    let player = &mut Player::new(Rules::default());
    player.turn_coach_on().menu("Play the computer").keys("1111\n");
    player.sees("Coach: A mistake").sees("(assisted)");
}

#[test]
fn a_repeated_row_takes_a_second_enter() {
    let player = &mut at_board();
    player.keys("1122\nd\n").sees("You played this in row 1").sees("Guesses left 9");
    player.keys("\n").sees("Guesses left 8");
}

#[test]
fn typing_replaces_a_wrong_answer_and_a_solved_puzzle_offers_the_next() {
    let player = &mut Player::new(Rules::default());
    player
        .menu("Grade 2")
        .keys("1111\n")
        .sees("That cannot be the code")
        .keys("4334\n")
        .sees("You win");
    player.sees("Enter next puzzle").keys("\n").sees("Exactly one code fits");
}

#[test]
fn the_menu_shows_how_the_daily_code_stands() {
    let player = &mut Player::new(Rules::default());
    player.menu("Daily").keys("1E");
    let secret = player.stored(1).unwrap().record.game.secret();
    player.menu("Daily").keys(&format!("\x08{secret}\n E")).sees("Daily code: solved");
}

#[test]
fn typed_symbols_are_remembered_and_their_letters_place_pegs() {
    let player = &mut Player::new(Rules::default());
    player.rules_form().keys("VVVVVV\nABCa\n").sees("stands twice").keys("\x08DQF\nEE");
    let player = &mut player.another();
    player
        .menu("Play the computer")
        .sees("v copy the last row")
        .keys("dqf1\n")
        .sees("( D ) ( Q ) ( F ) ( A )");
    player.keys("v\x08b\nE").rules_form().keys("VVVVVV\n\nEE").menu("Resume");
    player.sees("( D ) ( Q ) ( F ) ( B )");
    assert_eq!(guesses(player, 1), ["4561", "4562"]);
}

#[derive(Clone, Debug)]
enum Action {
    Keys(String),
    Paste(String),
    Drag((u16, u16), (u16, u16)),
    Other(MouseEventKind, (u16, u16)),
    Resize(u16, u16),
}

fn action() -> impl Strategy<Value = Action> {
    let place = || (0..90u16, 0..26u16);
    let others = vec![
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        6 => "[0-9a-pr-z?<>^VE \t\n\x08]|[12]f\n|uy|EV{1,9}\n".prop_map(Action::Keys),
        1 => "[1-6]{4}|.{0,40}".prop_map(Action::Paste),
        2 => place().prop_map(|at| Action::Drag(at, at)),
        1 => (place(), place()).prop_map(|(from, to)| Action::Drag(from, to)),
        1 => (prop::sample::select(others), place()).prop_map(|(kind, at)| Action::Other(kind, at)),
        1 => prop_oneof![(0..150u16, 0..60u16), (58..84u16, 19..26u16)].prop_map(|(x, y)| Action::Resize(x, y)),
    ]
}

/// Sends random input to 50 boards, which `seed` picks.
fn check_any_input(seed: u64) {
    let config = ProptestConfig {
        cases: 50,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let boards =
        prop::sample::select(vec![(2, 2, 1), (3, 10, 3), (4, 6, 10), (4, 4, 99), (10, 2, 4)]);
    let depths = prop::sample::select(vec![Depth::None, Depth::Sixteen, Depth::True]);
    let symbols = prop::sample::select(vec![None, None, Some("赤青"), Some("black,white,pink")]);
    let cases = (boards, depths, any::<bool>(), symbols, prop::collection::vec(action(), 80));
    let result = proptest::test_runner::TestRunner::new(config).run(
        &cases,
        |((pegs, colors, guesses), depth, ascii, symbols, actions)| {
            let rules = Rules::default().edit().board(pegs, colors).guesses(guesses);
            let rules = rules.symbols(symbols.map(|list| list.parse().unwrap())).build().unwrap();
            let folder = Arc::new(tempfile::tempdir().unwrap());
            let player = &mut Player::in_folder(folder, Some(rules), Theme { depth, ascii });
            for action in actions {
                match action {
                    Action::Keys(keys) => _ = player.rush(&keys),
                    Action::Paste(text) => player.send(event::Event::Paste(text)),
                    Action::Drag(from, to) => _ = player.drag(from, to),
                    Action::Other(kind, at) => player.mouse(kind, at),
                    Action::Resize(width, height) => player.size = (width, height),
                }
                let screen = player.screen();
                prop_assert!(!ascii || screen.is_ascii(), "{screen}");
                let is_large = player.size.0 >= 80 && player.size.1 >= 20;
                let is_usable = ["? help", "Backspace erase", "╰", "----+"]
                    .iter()
                    .any(|sign| screen.contains(sign));
                prop_assert!(!is_large || is_usable, "{screen}");
            }
            Ok(())
        },
    );
    result.unwrap();
}

#[test]
fn any_input_at_any_size_leaves_a_usable_screen() {
    for thread in [1, 2].map(|seed| std::thread::spawn(move || check_any_input(seed))) {
        thread.join().unwrap();
    }
}
