use mastermind_core::{Clue, Color, Dice, Fault, Game, GameId, Keys, Notation, Preset, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn color(symbol: char) -> Color {
    Color::from_symbol(symbol).unwrap()
}

fn message(rules: Rules, text: &str) -> String {
    rules.parse_code(text).unwrap_err().to_string()
}

#[test]
fn an_error_names_every_cause() {
    let classic = Rules::default();
    assert_eq!(
        classic.parse_code("578").unwrap_err().faults(),
        [Fault::Length(3), Fault::OutOfRange(color('7')), Fault::OutOfRange(color('8'))]
    );
    assert_eq!(
        message(classic, "ab347"),
        "too long (5 pegs, not 4); \"a\" is not a color; 7 (Cyan) is out of range. \
         Type 4 colors from 1 to 6."
    );
    assert_eq!(
        message(Preset::Bulls.rules(), "1213"),
        "1 (Blue) repeats. Type 4 different colors from 0 to 9."
    );
    assert!(message(classic, "exit").starts_with("\"exit\" is not a color."));
    assert!(message(classic, "blue gren red red").starts_with("\"gren\" is not a color."));
}

#[test]
fn a_concealed_error_shows_no_peg() {
    let error = Preset::Odin.rules().parse_code("x8897").unwrap_err();
    assert_eq!(
        error.concealed(),
        "too long (5 pegs, not 4); a peg is not a color; a color is out of range. \
         Type 4 colors from Blue, Green, Orange, Purple, Red, Yellow."
    );
}

#[test]
fn pink_is_purple_and_zero_sorts_last() {
    let rules = Preset::Bulls.rules();
    assert_eq!(rules.parse_code("PINK;s,lime 1").unwrap().to_string(), "4091");
    let codes: Vec<_> = rules.codes().collect();
    assert!(codes.is_sorted_by(|a, b| a < b));
    assert_eq!((codes[0].to_string(), codes[5039].to_string()), ("1234".into(), "0987".into()));
}

#[test]
fn feedback_has_several_forms() {
    let rules = Rules::default();
    for text in ["1 2", "1,2", "1, 2", "12", "bww", "W B W", "１２"] {
        assert_eq!(rules.parse_feedback(text).unwrap().to_string(), "1,2", "{text}");
    }
    assert_eq!(rules.parse_feedback("None").unwrap().to_string(), "0,0");
    assert_eq!(Preset::Odin.rules().parse_feedback("rrw").unwrap().to_string(), "2,1");
    for text in ["", "1", "3 1", "4 1", "-1 2", "123", "1 2 0", "bbbbb", "bx", "1 é"] {
        assert!(rules.parse_feedback(text).is_err(), "{text}");
    }
}

prop_compose! {
    fn any_game()(
        pegs in 2..=10usize, colors in 2..=10usize, guesses in 1..=99usize,
        keys in prop::sample::select(Keys::ALL), switches: [bool; 3], seed: u64,
    ) -> Game {
        let rules = Rules::default().edit()
            .board(pegs, colors)
            .guesses(guesses)
            .keys(keys)
            .repeats(switches[0] || colors < pegs)
            .hard(switches[1])
            .notation(if switches[2] { Notation::Names } else { Notation::Digits })
            .build()
            .unwrap();
        Game::new(rules, rules.draw(&mut Dice::from_seed(seed))).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_notation_reads_back(game in any_game(), separator in "[ ,;-]{1,2}") {
        let (rules, code) = (game.rules(), game.secret());
        let names: Vec<_> = code.pegs().iter().map(|peg| peg.name().to_uppercase()).collect();
        let initials: String = code.pegs().iter().map(|peg| peg.initial()).collect();
        for text in [code.to_string(), rules.show(code), names.join(&separator), initials] {
            prop_assert_eq!(rules.parse_code(&text), Ok(code));
        }
        let clue = Clue::scored(rules.draw(&mut Dice::from_seed(0)), code);
        prop_assert_eq!(rules.parse_clue(&clue.to_string()), Ok(clue));
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_harmless_line(
        game in any_game(),
        text in "(?s).{0,20}|[0-9a-z=, -]{0,16}",
    ) {
        let rules = game.rules();
        let answers = [
            rules.parse_code(&text).map_or_else(|e| e.to_string(), |code| code.to_string()),
            rules.parse_clue(&text).map_or_else(|e| e.to_string(), |clue| clue.to_string()),
            rules.parse_feedback(&text).map_or_else(|e| e.to_string(), |keys| keys.to_string()),
            text.parse::<GameId>().map_or_else(|e| e.to_string(), |id| id.to_string()),
        ];
        for answer in answers {
            prop_assert!(!answer.contains(char::is_control), "{answer:?}");
        }
    }

    #[test]
    fn an_id_reads_back_and_refuses_every_typo(game in any_game(), at in 0..99usize) {
        let id = GameId::of(&game).to_string();
        prop_assert_eq!(id.to_lowercase().parse::<GameId>().map(GameId::game), Ok(game));

        let symbols: Vec<char> = id.chars().filter(|symbol| *symbol != '-').collect();
        let at = at % symbols.len();
        let mut typos = vec![symbols.clone(); 2];
        typos[0].remove(at);
        typos[1].swap(at, at.saturating_sub(1));
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            typos.push([&symbols[..at], &[wrong], &symbols[at + 1..]].concat());
        }
        for typo in typos.iter().filter(|typo| **typo != symbols) {
            prop_assert!(String::from_iter(typo).parse::<GameId>().is_err());
        }
    }
}
