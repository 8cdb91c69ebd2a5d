//! Tests that the look of the pegs and the words for children do not depend on the other rules.

use mastermind_app::input::{Command, Host, Input};
use mastermind_app::screen::{Body, Span};
use mastermind_core::{Notation, Preset, Rules};
use mastermind_play::storage::MemoryStorage;

use crate::common::visitor::{Visitor, offers};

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

#[test]
fn a_color_in_a_sentence_is_a_peg_where_pegs_do_not_show_its_name() {
    let colors_in_hint = |visitor: &mut Visitor| {
        let notes = visitor.open("new").keys("1122\nh").screen().notes;
        let colors = notes.into_iter().flat_map(|note| note.spans).filter_map(|span| match span {
            Span::Color { name, color } => Some((name, color)),
            _ => None,
        });
        colors.collect::<Vec<_>>()
    };
    assert_eq!(colors_in_hint(&mut Visitor::at("menu")), [("Blue".into(), 0), ("Green".into(), 1)]);
    assert_eq!(colors_in_hint(Visitor::at("settings").set("Pegs show", "initials")), []);
}

#[test]
fn a_screen_reader_hears_an_emptied_row_and_the_winning_one() {
    let visitor = &mut Visitor::at("settings");
    visitor.set("Coach", "on").open("new").keys("1111\n2").press("Erase");
    assert_eq!(visitor.board().announcement, "empty, empty, empty, empty");
    assert!(visitor.keys("4334\n").board().announcement.starts_with("Row 2"));
}

#[test]
fn the_statistics_lead_to_the_other_boards_that_have_games() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("4334\n").open("kids").keys("uy").open("stats").sees("Classic");
    assert_eq!(visitor.press("For children").sees("For children").screen().look.pegs, 3);
    visitor.press("Classic").sees("Play 11 more games");
}

#[test]
fn tools_go_by_use_and_a_puzzle_has_its_marks_at_hand() {
    let tools = offers(&Visitor::at("new").press("Tools").screen());
    assert_eq!([&*tools[0].0, &*tools[tools.len() - 2].0], ["Pencil marks", "Give up"]);
    assert!(Visitor::at("puzzle=1").press("Marks").board().marks.is_some());
}
