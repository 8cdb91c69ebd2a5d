//! Tests that the look of the pegs and the words for children do not depend on the other rules.

use mastermind_app::input::{Command, Host, Input};
use mastermind_app::screen::Body;
use mastermind_core::{Notation, Preset, Rules};
use mastermind_play::storage::MemoryStorage;

use crate::common::visitor::Visitor;

fn child(rules: Rules) -> Visitor {
    let mut child = Visitor::new(Host::Browser, rules, MemoryStorage::default());
    (child.env.preferences.coach, child.env.preferences.knows_how_to_play) = (true, false);
    child
}

/// Every text of the screen, but no name of a field or a command.
fn words_on(visitor: &Visitor) -> String {
    fn texts(value: &serde_json::Value) -> Vec<String> {
        match value {
            serde_json::Value::String(text) => vec![text.to_lowercase()],
            serde_json::Value::Array(items) => items.iter().flat_map(texts).collect(),
            serde_json::Value::Object(fields) => fields.values().flat_map(texts).collect(),
            _ => Vec::new(),
        }
    }
    texts(&serde_json::to_value(visitor.screen()).unwrap()).join("\n")
}

#[test]
fn a_child_hears_of_animals_and_of_no_verdict_under_any_rules() {
    let kids = Preset::Kids.rules().edit();
    for rules in
        [kids, kids.guesses(12), kids.board(4, 5).hard(true)].map(|edit| edit.build().unwrap())
    {
        for address in ["new", "daily", "puzzle", "adversary"] {
            let child = &mut child(rules);
            let mut heard = words_on(child.open(address));
            for keys in [&format!("{}\n", "1".repeat(rules.pegs())), "h", "?", "Euy"] {
                heard += &words_on(child.keys(keys));
            }
            assert!(heard.contains("animal") && heard.contains("good try"), "{heard}");
            for word in ["color", "skill", "inaccuracy", "mistake", "blunder", "coach"] {
                assert!(!heard.contains(word), "{word} at {address} under {rules}:\n{heard}");
            }
        }
    }
}

#[test]
fn a_challenge_for_children_arrives_with_its_animals() {
    let (maker, friend) = (&mut child(Preset::Kids.rules()), &mut Visitor::at("menu"));
    let link = maker.open("challenge").keys("123\n").link("Send the link");
    assert_eq!(link, "game=K6MA-4S7R-JNN");
    let result = friend.open(&link).sees("Find the three animals").keys("111\n123\n").link("Share");
    assert!(!words_on(maker.open(&result).sees("Your friend broke")).contains("skill"));
}

#[test]
fn the_number_of_colors_does_not_wipe_the_symbols() {
    let child = &mut child(Preset::Kids.rules());
    let Body::Form { fields, .. } = child.open("rules").screen().body else { panic!("no form") };
    let line = fields.iter().position(|field| field.label == "Colors").unwrap();
    child.send(Input::Command(Command::Set(line, "6".into())));
    assert_eq!(child.env.preferences.rules, Preset::Kids.rules());
    assert!(words_on(child).contains("the symbols set the number of colors"));
}

#[test]
fn pegs_show_initials_in_every_game_once_that_is_chosen() {
    let visitor = &mut Visitor::at("puzzle");
    visitor.keys("1");
    visitor.env.preferences.rules =
        Rules::default().edit().notation(Notation::Names).build().unwrap();
    let initials = visitor.open("new").screen().look.colors;
    assert_ne!(initials, Visitor::at("new").screen().look.colors);
    for address in
        ["saved=1", "lesson=1", "daily=2026-01-01", "game=M8RA-4JSW-XCYX", "solve=1122=1,0"]
    {
        assert_eq!(visitor.open(address).screen().look.colors[..3], initials[..3], "{address}");
    }
}

#[test]
fn choosing_the_board_for_children_leaves_the_parents_rules_alone() {
    let visitor = &mut Visitor::at("boards");
    assert_eq!(visitor.press("For children").sees("animals").open("daily").screen().look.pegs, 4);
}
