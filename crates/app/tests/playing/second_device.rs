//! A duel whose links open on several devices, and its end.

use mastermind_play::storage::export;
use mastermind_play::token::Token;

use crate::common::visitor::{Visitor, offers};

/// A duel of the first two, and its links. The first breaks each code in 2, and the second in 1.
fn duel(games: usize) -> ([Visitor; 3], Vec<String>) {
    let mut devices = [(); 3].map(|()| Visitor::at("menu"));
    let mut links = vec![devices[0].start_duel("1123")];
    for game in 0..games {
        let guesses = if game % 2 == 0 { "1123\n" } else { "6666\n1123\n" };
        links.push(devices[1 - game % 2].take_turn(&links[game], guesses, "1123"));
    }
    (devices, links)
}

fn import(from: &mut Visitor, to: &mut Visitor) -> String {
    let file = export::export(&mut from.storage).unwrap();
    export::import(&file, &mut to.storage).unwrap().to_string()
}

/// The rows of each finished game that the device counts as its player's.
fn own_games(device: &mut Visitor) -> Vec<usize> {
    let games = device.stored().into_iter().map(|stored| stored.record);
    let own = games.filter(|game| !game.mode.friend_breaks() && game.game.outcome().is_some());
    own.map(|game| game.game.rows().len()).collect()
}

fn lists_a_duel(device: &mut Visitor) -> bool {
    offers(&device.open("duels").screen()).iter().any(|(label, _)| label.starts_with("Duel "))
}

#[test]
fn a_look_at_ones_own_link_stores_nothing() {
    let ([_, _, mut phone], links) = duel(3);
    for link in [&links[0], &links[2]] {
        assert_eq!(phone.open(link).reloaded().open("menu").stored(), []);
        assert_eq!(&phone.open(link).press("I made this link").link("Send the link"), link);
    }
    assert_eq!(phone.stored(), []);
    phone.open(&links[3]).sees("You: 2 · Your friend: 2").keys("6666\n1123\n").sees("You win");
    assert_eq!((phone.stored().len(), own_games(&mut phone)), (2, vec![2]));
}

#[test]
fn a_device_that_took_the_wrong_side_asks_and_is_put_right() {
    let ([_, _, mut phone], links) = duel(1);
    phone.open(&links[0]).keys("5555\n").open(&links[1]).sees("Did your friend send");
    assert_eq!(phone.reloaded().press("I made it").link("Send the link"), links[1]);
    assert_eq!(phone.stored().len(), 1);
    phone.press("My friend sent it").sees("You: 1 · Your friend: 0");
    assert_eq!(phone.screen().notices, [""; 0]);
    phone.open("duels").press("Duel ").sees("game 2").sees("You: 1");
}

#[test]
fn a_friends_export_adds_none_of_the_friends_wins() {
    for games in 1..=4 {
        let ([mut first, mut second, _], links) = duel(games);
        let mut waiting = if games % 2 == 1 { first.another() } else { second.another() };
        waiting.open(&links[games]);
        for _ in 0..2 {
            assert!(!import(&mut second, &mut first).contains("left out"));
            assert!(!import(&mut first, &mut second).contains("left out"));
        }
        assert_eq!(own_games(&mut first), vec![2; games / 2]);
        assert_eq!(own_games(&mut second), vec![1; games.div_ceil(2)]);
    }
}

#[test]
fn a_stray_row_costs_only_its_own_game() {
    for stray in 0..6 {
        let ([mut laptop, _, mut phone], links) = duel(6);
        phone.open(&links[stray]).keys("5555\n");
        assert!(import(&mut laptop, &mut phone).contains("left out 1,"), "{stray}");
        assert_eq!(own_games(&mut phone), vec![2; 3 - stray % 2], "{stray}");
        phone.open("duels").press("Duel ").sees("their turn").sees("You: 3 · Your friend: 6");
        import(&mut phone, &mut laptop);
        assert_eq!((laptop.stored().len(), own_games(&mut laptop)), (7, vec![2; 3]));
    }
}

#[test]
fn a_duel_ends_with_its_last_result_and_leaves_every_list() {
    let ([mut first, mut second, mut phone], links) = duel(1);
    first.open(&links[1]).keys("6666\n1123\n").press("End the duel").keys("\n").sees("You win");
    import(&mut first, &mut phone);
    let end = first.press("End the duel").press("End it").sees("Your friend has won").link("Send");
    assert_eq!(Token::find(&end).unwrap().address(), end);
    assert_eq!(first.open(&links[1]).sees("ended").link("Send"), end);
    assert!(lists_a_duel(&mut second) && lists_a_duel(&mut phone));
    second.open(&end).sees("in 2 guesses. You have won the duel, 2 to 1, after 2 games.");
    second.open(&links[0]).sees("Your friend has ended the duel").sees("You have won");
    import(&mut first, &mut phone);
    for device in [&mut first, &mut second, &mut phone] {
        assert!(!lists_a_duel(device));
        assert_eq!(own_games(device).len(), 1);
    }
}

#[test]
fn either_side_can_end_a_duel_that_waits() {
    for ender in 0..2 {
        let (mut devices, links) = duel(2);
        devices[1].open(&links[2]).keys("5555\n");
        let end = devices[ender].open(&links[2]).press("End the duel").keys("y").link("Send");
        devices[1 - ender].open(&end).sees("has ended").sees("2 to 1, after 2 games");
        assert!(!devices.iter_mut().any(lists_a_duel));
        devices[1].open("resume").sees("no unfinished game");
    }
}

#[test]
fn a_device_without_the_duel_names_no_winner_of_its_end() {
    let [mut first, mut second] = [(); 2].map(|()| Visitor::at("menu"));
    let reply = second.take_turn(&first.start_duel("1234"), "1234\n", "5566");
    let end = first
        .open(&reply)
        .keys("1111\n5566\n")
        .press("End the duel")
        .press("End it")
        .link("Send the link");
    Visitor::at(&end).sees("Whoever made this link has 1 point, and the other player 2.");
    second.open(&end).sees("You have won the duel, 2 to 1");
}
