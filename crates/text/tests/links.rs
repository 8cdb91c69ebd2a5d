//! A link keeps its rules and its rows, whatever is pasted around it.

use mastermind_core::{Clue, Dice, Preset, Rules};
use mastermind_text::link;

fn with_symbols(list: &str) -> Rules {
    Rules::default().edit().symbols(Some(list.parse().unwrap())).build().unwrap()
}

fn rules_in(message: &str) -> Rules {
    let address = link::address_in(message, &[link::POSITION, link::PUZZLE]).unwrap();
    link::read_position(address.split_once('=').unwrap().1).unwrap().0
}

#[test]
fn a_link_keeps_every_rule() {
    let own = |list: &str| Rules::default().edit().symbols(list.parse().ok());
    let odd = [
        own("a+b,c&d,50%,#1").hard(true),
        own("012345").board(5, 6).repeats(false).guesses(99),
        Preset::Odin.rules().edit().board(7, 9).keys(mastermind_core::Keys::BlackWhite),
        Preset::Bulls.rules().edit().repeats(true),
    ];
    for rules in
        Preset::ALL.iter().map(|preset| preset.rules()).chain(odd.map(|edit| edit.build().unwrap()))
    {
        let rows =
            vec![Clue::scored(rules.codes().next().unwrap(), rules.draw(&mut Dice::from_seed(1)))];
        let address = link::position(rules, &rows);
        assert_eq!(
            link::read_position(address.split_once('=').unwrap().1),
            Ok((rules, rows)),
            "{address}"
        );
    }
}

#[test]
fn a_written_link_survives_a_paste_whatever_its_symbols() {
    for list in ["AB!?", "AB.", "([])", "<>\"", "%AB", "AB%", "a%20b,yes!", "#+&", "ABCD"] {
        let rules = with_symbols(list);
        let address = link::position(rules, &[]);
        for message in ["#LINK", "#LINK.", "See https://example.org/#LINK!", "(#LINK)"] {
            let message = message.replace("LINK", &address);
            assert_eq!(rules_in(&message), rules, "{message}");
        }
    }
}

#[test]
fn an_address_that_ends_with_its_symbols_keeps_them() {
    assert_eq!(rules_in("#solve=symbols:AB!?"), with_symbols("AB!?"));
    assert_eq!(rules_in("Look\nhttps://example.org/#solve=symbols:AB!?\n"), with_symbols("AB!?"));
    assert_eq!(rules_in("#solve=symbols:AB%25"), with_symbols("AB%"));
}
