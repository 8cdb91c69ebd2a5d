//! Tests of reading and writing codes, feedback and clues.

use mastermind_core::internal::{AnswerReader, stored_symbols};
use mastermind_core::{
    Clue, Color, Dice, Fault, Game, GameId, Keys, Notation, Preset, Rules, Symbols,
};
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
         Type 4 colors from 1 to 6 (Blue, Green, Orange, Purple, Red, Yellow)."
    );
    assert_eq!(
        message(Preset::Bulls.rules(), "1213"),
        "digit 1 repeats. Type 4 different digits from 0 to 9."
    );
    for word in ["codes", "stop", "sorry", "hello"] {
        let message = message(classic, word);
        assert!(message.contains(&format!("{word:?} is not a color.")), "{message}");
    }
    assert!(message(classic, "bbcc").starts_with("7 (Cyan) is out of range."));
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

#[test]
fn feedback_is_read_as_people_write_it() {
    for line in include_str!("cases/feedback.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let rules = match fields[0] {
            "" => Rules::default(),
            "--rules bulls" => Preset::Bulls.rules(),
            "--rules odin" => Preset::Odin.rules(),
            "--keys black-red" => Rules::default().edit().keys(Keys::BlackRed).build().unwrap(),
            other => panic!("{other}"),
        };
        let read = rules.parse_feedback(fields[1]).map(|feedback| feedback.to_string());
        let expected = (!fields[2].starts_with("refused")).then(|| fields[2..].join(","));
        assert_eq!(read.ok(), expected, "{line}");
    }
    let read = |text| Rules::default().parse_feedback(text).map(|feedback| feedback.to_string());
    for text in [
        "2B1A",
        "b1w2",
        "Black: 1  White: 2",
        "one black and two white pegs",
        "[1; 2]",
        "1-2",
        "+--",
        "-2+1",
        "B W W -",
        "⚫⚪⚪",
        "1 bull, 2 cows",
        "1 bull, 2 cows.",
        "(1, 2).",
        "1S 2B",
        "2b1s",
        "1 strike and 2 balls!",
        "1 strike 2B",
        "1 hit 2 blows",
        "1H2B",
        "1 eat 2 bite",
    ] {
        assert_eq!(read(text).as_deref(), Ok("1,2"), "{text}");
    }
    for text in ["····", "no pegs", "None.", "0b", "...."] {
        assert_eq!(read(text).as_deref(), Ok("0,0"), "{text}");
    }
}

#[test]
fn refused_feedback_gives_both_readings_or_the_flag() {
    for (preset, text, reason) in [
        (Preset::Bulls, "2B", "can mean 2 bulls and 0 cows, or 0 bulls and 2 cows"),
        (Preset::Classic, "2", "can mean 2 black and 0 white, or 0 black and 2 white"),
        (Preset::Classic, "--", "can mean 0 black and 0 white, or 0 black and 2 white"),
        (Preset::Classic, "XOO", "can mean 1 black and 2 white, or 2 black and 1 white"),
        (Preset::Classic, "RW", "--keys red-white."),
        (Preset::Classic, "1 red", "--keys red-white or black-red."),
        (Preset::Odin, "1 black 1 white", "--keys black-white."),
        (Preset::Classic, "3A1B", "cannot happen"),
        (Preset::Classic, "1b 2b", "is not feedback."),
        (Preset::Classic, "1S 2W", "is not feedback."),
        (Preset::Classic, "1 ball 2B", "is not feedback."),
        (Preset::Classic, "h", "is not feedback."),
        (Preset::Classic, "bw....", "is not feedback."),
    ] {
        let message = preset.rules().parse_feedback(text).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_lone_b_follows_the_other_clues_wherever_they_stand() {
    let (classic, bulls, odin) = (Rules::default(), Preset::Bulls.rules(), Preset::Odin.rules());
    for (rules, others, expected) in [
        (classic, &[][..], Some("1,0")),
        (classic, &["1 2"], Some("1,0")),
        (classic, &["2w"], Some("1,0")),
        (classic, &["0A2B"], Some("0,1")),
        (classic, &["1A"], Some("0,1")),
        (classic, &["1S"], Some("0,1")),
        (classic, &["2 hits"], Some("0,1")),
        (classic, &["1b2w", "0A2B"], None),
        (bulls, &[], None),
        (bulls, &["1 cow"], Some("1,0")),
        (bulls, &["1B2C"], Some("1,0")),
        (bulls, &["1 strike, 1 ball"], Some("0,1")),
        (odin, &[], None),
        (odin, &["1A1B"], Some("0,1")),
    ] {
        for place in 0..=others.len() {
            let mut clues: Vec<_> = others.iter().map(|answer| format!("1234={answer}")).collect();
            clues.insert(place, "3456=1B".into());
            let read =
                AnswerReader::clues(rules, &Vec::from_iter(clues.iter().map(String::as_str)));
            let lone = read[place].as_ref().ok().map(|clue| clue.feedback().to_string());
            assert_eq!(lone.as_deref(), expected, "{rules} {clues:?}");
        }
    }
}

#[test]
fn a_code_is_read_as_programs_print_it() {
    for text in ["[1, 2, 3, 4]", "(1,2,3,4)", "[1 2 3 4]", "{1234}", "['blue', 'g', \"3\", 'Pink']"]
    {
        assert_eq!(Rules::default().parse_code(text).unwrap().to_string(), "1234", "{text}");
    }
    assert!(message(Rules::default(), "[1, 2, 3]").starts_with("too short (3 pegs"));
    assert!(Rules::default().parse_code("[1, 2, 3, 4)").is_err());
    assert_eq!(with_symbols("()[]").parse_code("[()]").unwrap().to_string(), "3124");
}

#[test]
fn a_range_gives_its_symbols() {
    for (range, list) in [
        ("1-6", "123456"),
        ("0 – 5", "012345"),
        ("A-F", "ABCDEF"),
        ("a..F", "abcdef"),
        ("1 to 4", "1234"),
        ("1-10", "1,2,3,4,5,6,7,8,9,10"),
        ("1,-,6", "1,-,6"),
        ("+-*/", "+-*/"),
        ("X-O", "X-O"),
        ("1X-2", "1X-2"),
        ("A…C", "ABC"),
    ] {
        assert_eq!(range.parse::<Symbols>().unwrap().to_string(), list);
    }
    assert_eq!(stored_symbols("1-6"), "1,-,6".parse());
}

fn with_symbols(list: &str) -> Rules {
    Rules::default().edit().symbols(Some(list.parse().unwrap())).build().unwrap()
}

#[test]
fn symbols_alone_are_read_in_any_letter_case() {
    for (list, typed, digits, shown) in [
        ("012345", "0012", "1123", "0012"),
        ("ABCDEF", "a-b, ｃA", "1231", "ABCA"),
        (
            "red, pink,purple,light-blue",
            "PINK;purple light-blue red",
            "2341",
            "pink purple light-blue red",
        ),
        ("rot grün weiß", "GRÜN-rot-rot-Weiß", "2113", "grün rot rot weiß"),
        ("rot grün weiß", "WEISS gru\u{308}n ROT rot", "3211", "weiß grün rot rot"),
        ("weiss weiß", "weiß WEISS Weiß weiss", "2121", "weiß weiss weiß weiss"),
        ("👩‍🚀👩‍🚒🐶", "🐶👩‍🚒👩‍🚀 👩‍🚀", "3211", "🐶👩‍🚒👩‍🚀👩‍🚀"),
        ("👩‍🚀👩🚀", "👩🚀👩‍🚀🚀\u{200d}", "2313", "👩🚀👩‍🚀🚀"),
        ("❤️🔵-", "❤🔵-❤️", "1231", "❤️🔵-❤️"),
    ] {
        let rules = with_symbols(list);
        let code = rules.parse_code(typed).unwrap();
        assert_eq!((code.to_string(), rules.show(code)), (digits.into(), shown.into()));
    }
    assert_eq!(
        message(with_symbols("ABCDEF"), "ab1a"),
        "\"1\" is not a symbol. Type 4 symbols from A, B, C, D, E, F."
    );
    assert!(with_symbols("red,green").parse_code("rgrg").is_err());
}

#[test]
fn a_bad_list_of_symbols_says_why() {
    for (list, reason) in [
        ("A", "not 1"),
        ("0123456789A", "not 11"),
        ("ABCa", "\"a\" stands twice"),
        ("red,Quit", "is a command"),
        ("a,\x1b[2J", "control character"),
        ("light blue,red", "holds a space"),
        ("A-Z", "not 26"),
        ("6-1", "is no range"),
        ("A-FX", "is no range"),
        ("1-3,7-9", "is no range"),
        ("AB=", "holds a space"),
    ] {
        let message = list.parse::<Symbols>().unwrap_err().to_string();
        assert!(message.contains(reason) && !message.contains('\x1b'), "{message}");
    }
    assert!(with_symbols("ABC").edit().board(4, 6).build().is_err());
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
    fn any_symbols_read_back_and_change_no_id(game in any_game(), list in "(\\PC{1,3},){2,10}|\\PC{2,10}|[a-j,]{2,20}|[a-c1-3.~-](,?[a-c1-3.~-]){1,4}") {
        let Ok(symbols) = list.parse::<Symbols>() else { return Ok(()) };
        prop_assert_eq!(symbols.to_string().parse(), Ok(symbols));
        let edit = game.rules().edit().repeats(true).symbols(Some(symbols));
        let (rules, plain) = (edit.build().unwrap(), edit.symbols(None).build().unwrap());
        let code = rules.draw(&mut Dice::from_seed(1));
        prop_assert_eq!(rules.parse_code(&rules.show(code)), Ok(code));
        let id = |rules| GameId::of(&Game::new(rules, code).unwrap());
        prop_assert_eq!(id(rules), id(plain));
    }

    #[test]
    fn every_form_of_feedback_reads_back(game in any_game(), seed: u64) {
        let rules = game.rules();
        let feedback = game.secret().score(rules.draw(&mut Dice::from_seed(seed)));
        let (black, white, (b, w)) = (feedback.black(), feedback.white(), rules.keys().letters());
        let holes = rules.pegs() - black - white;
        for text in [
            format!("{black}A{white}B"),
            format!("{white}{w} {black}{b}"),
            format!("({black}, {white})"),
            format!("+{black} -{white}"),
            rules.keys().describe(feedback),
            ["●".repeat(black), "○".repeat(white), "·".repeat(holes)].concat(),
            [b.to_string().repeat(black), w.to_string().repeat(white), ".".repeat(holes)].concat(),
        ] {
            prop_assert_eq!(rules.parse_feedback(&text), Ok(feedback), "{}", &text);
            let clue = rules.parse_clue(&format!("{}: {text}", game.secret()));
            prop_assert_eq!(clue, Ok(Clue::new(game.secret(), feedback)));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_harmless_line(
        game in any_game(),
        text in "(?s).{0,20}|[0-9a-z=, -]{0,16}|[0-9abwcx:+●○·.( -]{0,8}",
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

#[test]
fn one_unreadable_word_has_no_length_in_word_symbols() {
    let symbols = "white,black,red,pink".parse().unwrap();
    let rules = Rules::default().edit().symbols(Some(symbols)).build().unwrap();
    assert!(message(rules, "wwww").starts_with("\"wwww\" is not a color. Type 4"));
    for text in ["white", "white wwww"] {
        assert!(message(rules, text).starts_with("too short"), "{text}");
    }
}
