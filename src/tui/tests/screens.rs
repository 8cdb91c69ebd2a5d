//! A snapshot of each screen.

use mastermind_core::{Preset, Rules};

use super::*;

pub fn snapshot(name: &str, player: &mut Player) {
    insta::with_settings!({ omit_expression => true }, {
        insta::assert_snapshot!(name, player.screen());
    });
}

pub fn classic() -> Player {
    Player::new(Rules::default())
}

#[test]
fn a_game_from_the_menu_to_its_review() {
    let player = &mut classic();
    snapshot("menu", player);
    snapshot("board", player.keys("\n1122\n3456\n43 x1"));
    snapshot("help", player.keys("?"));
    snapshot("hint", player.keys(" hh"));
    snapshot("give_up", player.keys("u"));
    snapshot("review", player.keys("n55\n434\nrV"));
}

#[test]
fn the_other_modes() {
    let player = &mut classic();
    snapshot("secret", player.menu("Here").keys("12"));
    snapshot("crack", player.keys("E").menu("The computer breaks").keys("bw\n\n\nv2345\n"));
    snapshot("puzzle", player.keys("E").menu("Grade 2").keys("1111\n"));
    snapshot("rules", player.keys("E").rules_form().keys(">>VV<<<<VV>"));
    snapshot("match", player.keys("^^^^>EE").menu("Match").keys("uy"));
}

#[test]
fn the_ladder_the_calendar_and_the_boards() {
    let player = &mut Player::new(Rules::default());
    snapshot("first_lesson", player.menu("Learn"));
    snapshot("ladder", player.keys("32\nE").menu("All lessons"));
    player.keys("E").menu("Daily code").keys("6366\n E");
    snapshot("calendar", player.menu("Calendar"));
    snapshot("boards", player.keys("E").menu("Board"));
    snapshot("kids", player.keys("E").menu("For children").keys("123\n4"));
}

#[test]
fn history_and_statistics() {
    let player = &mut classic();
    for guesses in ["1111\n2222\n", "1122\n", "5555\n6666\n1111\n", "1123\n"] {
        player.menu("Here").keys("1234\n").keys(guesses).keys("1234\nE");
    }
    snapshot("history", player.menu("Play the computer").keys("1111\nE").menu("History"));
    snapshot("stats", player.keys("E").menu("Statistics"));
}

#[test]
fn sizes_and_characters() {
    let largest = Rules::default().edit().board(10, 10).guesses(99).build().unwrap();
    snapshot("scrolled", Player::new(largest).keys("\n").keys(&"1234567890\n\n".repeat(30)));

    let ascii = Theme { ascii: true, ..NO_COLOR };
    let player = &mut Player::in_folder(
        Arc::new(tempfile::tempdir().unwrap()),
        Some(Preset::Odin.rules()),
        ascii,
    );
    player.size = (100, 40);
    snapshot("ascii_large", player.keys("\nopbb\n"));
    player.size = (40, 10);
    snapshot("too_small", player);
}
