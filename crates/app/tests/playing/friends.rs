//! Results and duels, between two players who each have a storage of their own.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::date;
use mastermind_app::input::{Command, Input};
use mastermind_app::screen::{Block, Shield};
use mastermind_core::{Dice, Game, Preset, Rules};
use mastermind_play::modes::duel::{Leg, Points};
use mastermind_play::storage::export;
use mastermind_play::token::{DuelEnd, DuelTurn, GameResult, Played, Token, TokenError};

use crate::common::visitor::{Visitor, offers};

const ID: &str = "game=M8RA-4APZ-7J9D";

fn players() -> (Visitor, Visitor) {
    (Visitor::at("menu"), Visitor::at("menu"))
}

fn played(rules: Rules, secret: &str, guesses: &[&str]) -> Played {
    let mut game = Game::new(rules, rules.parse_code(secret).unwrap()).unwrap();
    for guess in guesses {
        game.play(rules.parse_code(guess).unwrap()).unwrap();
    }
    game.give_up().ok();
    Played { game, is_assisted: false }
}

fn turn(round: u32, points: Points, last: Option<Played>) -> Token {
    let rules = last.as_ref().map_or(Rules::default(), |last| last.game.rules());
    let game = Game::new(rules, rules.draw(&mut Dice::from_seed(1))).unwrap();
    Token::Duel(DuelTurn {
        leg: Leg { duel: 123_456_789, round, points, is_own: true, is_last: false },
        game,
        last,
    })
}

/// Never change an expected value.
#[test]
fn tokens_keep_their_games() {
    let (classic, day) = (Rules::default(), date(2026, 1, 31));
    let assisted = Played { is_assisted: true, ..played(classic, "6366", &["1122"]) };
    let tokens = [
        Token::Result(GameResult { played: played(classic, "4334", &["1122", "4334"]), day: None }),
        Token::Result(GameResult { played: assisted, day: Some(day) }),
        turn(0, Points::default(), None),
        turn(3, Points { own: 6, friends: 5 }, Some(played(classic, "1123", &["1111", "1123"]))),
        turn(1, Points { own: 1, friends: 0 }, Some(played(Preset::Lock.rules(), "042", &["042"]))),
        Token::End(DuelEnd {
            rules: classic,
            leg: Leg {
                duel: 123_456_789,
                round: 2,
                points: Points { own: 2, friends: 5 },
                is_own: true,
                is_last: false,
            },
            last: Some(played(classic, "1123", &["1111", "1123"])),
        }),
    ];
    let pinned = [
        "RW5H6QAX5E3KDJ6NVPRMV26C",
        "RD6FE5J1ZFGFM8C6GEW412511JZ",
        "DFPW4MJ6H1G9TX7R8N41W49W",
        "DVRDV6MY25FYF2V0C255C1KXZCB5SCY2SB3",
        "DECS9EWHGZMYS5B186FT17J0AQSTP",
        "EYDG265S6K1C17PEA5A3QKRJ39FTVJ56V",
    ];
    assert_eq!(tokens.each_ref().map(Token::to_string), pinned);
    assert_eq!(pinned.map(|text| Token::find(text).unwrap()), tokens);
}

#[test]
fn the_longest_classic_token_has_at_most_100_characters() {
    let lost = played(Rules::default(), "1123", &["6666"; 10]);
    let most = u64::from(u32::MAX / 2) * 11;
    let token = turn(u32::MAX, Points { own: most, friends: most }, Some(lost));
    assert!(token.to_string().len() <= 100, "{token}");
    assert_eq!(Token::find(&token.to_string()), Ok(token));
}

#[test]
fn a_token_survives_messengers_and_no_typo() {
    let token = turn(
        1,
        Points { own: 2, friends: 0 },
        Some(played(Rules::default(), "1123", &["1111", "1123"])),
    );
    let text = token.to_string();
    let (start, end) = text.split_at(17);
    for message in [
        format!("{text}."),
        format!("(https://example.org/app/#duel={text})"),
        format!("Your turn! Send: {start}\r\n> {end} see you"),
        format!("<https://example.org/%23duel%3D{start}%0A{end}>"),
        format!("{start}-\n{end}\u{200b}").to_lowercase(),
    ] {
        assert_eq!(Token::find(&message).as_ref(), Ok(&token), "{message}");
    }
    for place in 0..text.len() {
        assert_eq!(Token::find(&text[..place]), Err(TokenError::Damaged));
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .chars()
            .filter(|wrong| !text[place..].starts_with(*wrong))
        {
            let typo = format!("{}{wrong}{}", &text[..place], &text[place + 1..]);
            assert_eq!(Token::find(&typo), Err(TokenError::Damaged));
        }
    }
    let impossible_score =
        turn(1, Points { own: 9, friends: 0 }, Some(played(Rules::default(), "1123", &["1123"])));
    assert_eq!(Token::find(&impossible_score.to_string()), Err(TokenError::Content));
}

#[test]
fn a_duel_scores_as_a_match_does() {
    let (mut first, mut second) = players();
    let link = second.take_turn(&first.start_duel("1123"), "1111\n1122\n1123\n", "6543");
    second.sees("you 0, your friend 3");
    first
        .open(&link)
        .sees("Your friend broke your code 1123 in 3 guesses.")
        .sees("You: 3 · Your friend: 0");
    let link = first.take_turn(&link, "uy", "2222");
    first.sees("Your friend leads, 11 to 3, after 2 games.");
    second.open(&link).sees("gave up on your code 6543").sees("You lead, 11 to 3");
    second.press("Replay").sees("Your friend's game").press("Back to your game").sees("game 3");
    let link = second.take_turn(&link, "2222\n", "1234");
    first.open(&link).keys("1234\n").sees("Your friend leads, 12 to 4, after 4 games.");
    first.open("history");
    assert_eq!(
        offers(&first.screen()).iter().filter(|(label, _)| label.contains("Duel")).count(),
        2
    );
}

#[test]
fn a_link_that_is_opened_again_late_or_by_its_sender_gets_the_right_screen() {
    let (mut first, mut second) = players();
    let one = first.start_duel("1123");
    assert_eq!(first.open(&one).sees("the one for your friend").link("Send the link"), one);
    second.open(&one).keys("1111\n");
    assert_eq!(second.another().open(&one).board().rows.len(), 1);
    second.open(&one).keys("1123\n");
    second.open(&one).sees("You win").press("Set your code").keys("6543\n");
    let two = second.link("Send the link");
    assert_eq!(
        second.open(&one).sees("counts only once").sees("won in 2").link("Send the link"),
        two
    );
    let three = first.take_turn(&two, "6543\n", "2222");
    first.open(&one).sees("who has answered it");
    second.open(&three);
    second.open(&one).sees("earlier turn (won in 2)").sees("game 3");
    Visitor::at(&three).sees("game 3").sees("Your friend broke your code 6543 in 1 guess.");
}

#[test]
fn a_turn_that_is_played_twice_elsewhere_counts_once() {
    let (mut first, mut second) = players();
    let one = first.start_duel("1123");
    let honest = second.take_turn(&one, "1111\n1123\n", "6543");
    let better = Visitor::at("menu").take_turn(&one, "1123\n", "5555");
    first.open(&honest).open(&better).sees("That one counts").sees("You: 2");
    let answer = Visitor::at("menu").take_turn(&better, "5555\n", "1111");
    second.open(&answer).sees("another turn than the one that was sent");
}

#[test]
fn of_two_tabs_the_first_sets_the_code() {
    let (mut first, mut second) = players();
    let one = first.start_duel("1123");
    second.open(&one).keys("1123\n").press("Set your code");
    let mut other = second.another();
    let sent = other.take_turn(&one, "", "6543");
    assert_eq!(second.keys("5555\n").sees("another window").link("Send the link"), sent);
}

#[test]
fn the_list_has_each_duel_and_so_has_an_export() {
    let (mut first, mut second) = players();
    let one = first.start_duel("1123");
    let home = second.open(&one).keys("1111\n").open("menu").screen();
    assert!(format!("{:?}", home.body).contains("your turn"));
    second.press("A friend").press("By link").press("Duel ").sees("game 1");
    let two = second.take_turn(&one, "1123\n", "6543");
    let mut elsewhere = Visitor::at("menu");
    export::import(&export::export(&mut second.storage).unwrap(), &mut elsewhere.storage).unwrap();
    assert_eq!(
        elsewhere.open("duels").press("Duel ").sees("their turn").link("Send the link"),
        two
    );
    elsewhere.open("resume").sees("no unfinished game");
}

#[test]
fn a_result_is_first_played_and_then_stands_beside_ones_own() {
    let (mut first, mut second) = players();
    let link = first.open(ID).keys("1122\n1111\n4334\n").link("Share");
    second.open(&link).sees("Play the same code first");
    assert!(
        matches!(second.board().shield, Shield::Closed { .. }) && second.board().rows.is_empty()
    );
    second.keys("3344\n4334\n").press("See your friend's game").sees("You did better.");
    for visitor in [&mut second.reloaded(), second.another().open(&link)] {
        let Block::Games { games } = &visitor.screen().cards[0].blocks[0] else {
            panic!("no games")
        };
        assert_eq!((games[0].rows.len(), games[1].rows.len()), (3, 2));
        assert_eq!(games[0].figures[..2], ["won in 3", "skill 68"]);
    }
    assert_eq!(second.stored().len(), 1);
}

#[test]
fn the_one_who_set_the_code_watches_it_row_by_row() {
    let (mut first, mut second) = players();
    let link = first.open("daily").keys("1122\n1111\nuy").link("Share");
    second.open(&link).sees("Daily code").send(Input::Command(Command::Watch));
    for rows in 0..=2 {
        assert_eq!(second.board().rows.len(), rows);
        second.do_job();
    }
    assert!(!second.sees("Your friend gave up on the code").text().contains("Skill"));
    assert!(second.stored()[0].record.assisted && second.stored().len() == 1);
    let link = first.open(ID).keys("4334\n").link("Share");
    second.open(&link).press("Watch your").press("Show it").sees("broke the code 4334");
    assert_eq!(second.stored().len(), 1);
}

#[test]
fn a_code_that_was_watched_is_known_from_then_on() {
    let (mut first, mut second) = players();
    let link = first.open(ID).keys("4334\n").link("Share");
    second.open(&link).press("Watch your").keys("\n");
    assert!(matches!(second.board().shield, Shield::Closed { .. }), "Enter declines");
    second.press("Watch your").keys("y").open("menu");
    second.another().open(ID).keys("4334\n").sees("counts as assisted");
    assert!(second.stored()[0].record.assisted);
}

#[test]
fn the_maker_of_a_challenge_sees_the_friends_game_at_once() {
    let (mut first, mut second) = players();
    let challenge = first.open("challenge").keys("4334\n").link("Send the link");
    let link = second.open(&challenge).keys("1122\n4334\n").link("Share");
    first.another().open(&link).sees("Your friend broke the code 4334 in 2 guesses.");
    assert_eq!(first.stored(), []);
}

#[test]
fn a_day_can_be_played_once_it_has_begun_in_any_time_zone() {
    let (visitor, tomorrow) = (&mut Visitor::at("menu"), "daily=2026-02-01");
    let utc = |time: &str| time.parse::<Timestamp>().unwrap().as_duration().unsigned_abs();
    visitor.wait(utc("2026-01-31T09:00Z")).open(tomorrow).sees("opens when that day begins");
    visitor.wait(Duration::from_secs(3600)).open(tomorrow).sees("February 1, 2026");
}
