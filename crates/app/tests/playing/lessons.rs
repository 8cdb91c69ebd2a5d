//! Lessons and pencil marks on the screen.

use mastermind_app::input::{Cell, Command, Input};
use mastermind_app::screen::Block;
use mastermind_coach::marks::Mark::{self, Displaced, Open, Out, Sure};

use crate::common::visitor::Visitor;

fn tap(visitor: &mut Visitor, line: usize, color: usize) -> &mut Visitor {
    visitor.send(Input::Command(Command::Mark(Cell { line, color })))
}

fn marks(visitor: &Visitor, line: usize) -> Vec<Mark> {
    visitor.board().marks.unwrap().lines[line].cells.iter().map(|cell| cell.mark).collect()
}

/// Each cited row from 0, with its lit places.
fn lit(visitor: &Visitor) -> Vec<(usize, Vec<usize>)> {
    let rows = visitor.board().rows.into_iter().enumerate();
    rows.filter(|(_, row)| row.is_cited).map(|(index, row)| (index, row.pegs.lit)).collect()
}

#[test]
fn a_review_lights_up_what_its_lesson_cites_and_the_repair_can_be_tried() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n3121\n4334\n").sees("Skill: ").press("Review");
    assert_eq!(lit(visitor), [(0, vec![0, 1]), (1, vec![1, 3])]);
    let Block::Repair { better: (_, repair), .. } = visitor.screen().cards[0].blocks[2].clone()
    else {
        panic!("no repair under the reason")
    };
    let changed =
        Vec::from_iter((0..4).filter(|&place| repair.colors[place] != [2, 0, 1, 0][place]));
    assert_eq!(repair.lit, changed);

    let board = visitor.press("Try it").sees("Practice").board();
    let laid_out: Vec<_> =
        board.draft.unwrap().holes.iter().filter_map(|hole| hole.color).collect();
    assert_eq!((board.rows.len(), laid_out), (1, repair.colors));
    assert_eq!(lit(visitor.keys("E")).len(), 2);
}

#[test]
fn each_step_of_a_puzzle_lights_up_its_own_rows() {
    let visitor = &mut Visitor::at("puzzle");
    let first = lit(visitor.keys("h"));
    assert!(!first.is_empty());
    assert_ne!(lit(visitor.keys("hh")), first);
    assert_eq!(lit(visitor.keys("[[")), first);
}

#[test]
fn pencil_marks_turn_are_taken_back_and_are_no_assistance() {
    let visitor = &mut Visitor::at("new");
    assert!(visitor.board().marks.is_none());
    tap(tap(tap(tap(visitor.keys("m"), 0, 0), 1, 1), 1, 2), 1, 2);
    assert_eq!(marks(visitor, 1), [Out, Out, Sure, Displaced, Displaced, Displaced]);
    assert_eq!(marks(visitor, 2), [Out, Open, Open, Open, Open, Open]);
    assert!(visitor.board().palette[0].is_crossed_out);

    // Another tab has only what is stored.
    let other = &mut visitor.keys("1122\n").another();
    assert_eq!(marks(other.open("resume").keys("m"), 1), marks(visitor, 1));
    assert!(!visitor.stored()[0].record.assisted);
    assert_eq!(marks(visitor.reloaded().keys("zz"), 1), [Out, Out, Open, Open, Open, Open]);
}

#[test]
fn a_hint_checks_the_pencil_marks_and_fills_in_what_it_proves() {
    let visitor = &mut Visitor::at("new");
    tap(visitor.keys("1122\nm"), 0, 0).keys("h").sees("The rows prove all your pencil marks.");
    tap(visitor, 2, 2).sees("Orange at peg 2: ruled out, but not proven.");
    assert_eq!(marks(visitor.keys("zi"), 0), [Out, Out, Open, Open, Open, Open]);
}

#[test]
fn a_mark_that_the_rows_refute_is_called_wrong_and_filling_in_removes_it() {
    let visitor = &mut Visitor::at("new");
    tap(visitor.keys("1111\n1122\n1234\n1243\nm"), 0, 2).keys("k").sees("but that is wrong");
    visitor.keys("i").sees("The rows prove all your pencil marks.");
}

#[test]
fn the_hints_of_a_puzzle_fill_in_no_more_than_their_steps() {
    let visitor = &mut Visitor::at("puzzle");
    let sure =
        |visitor: &Visitor| (1..=4).filter(|&line| marks(visitor, line).contains(&Sure)).count();
    assert!(sure(visitor.keys("hi")) < 4);
    assert_eq!(sure(visitor.keys(&"h".repeat(20)).keys("i")), 4);
}

#[test]
fn pencil_marks_stay_along_a_line_of_analysis() {
    let visitor = &mut Visitor::at("solve");
    tap(visitor.keys("m"), 3, 4).keys("1122\n");
    assert_eq!((visitor.board().rows.len(), marks(visitor, 3)[4]), (1, Out));
}

#[test]
fn the_statistics_lead_to_drills_of_the_costliest_habit() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n3121\n4334\n").open("stats").sees("Play 11 more games");
    visitor
        .press("Practice it")
        .sees("from your game 1")
        .keys("u")
        .sees("colors that are ruled out");
    assert_eq!(visitor.app.place().address(), "train=dead-color");
}

#[test]
fn a_link_to_a_habit_that_was_dropped_opens_all_drills() {
    Visitor::at("train=too-many-colors").sees("Drill 1");
}

#[test]
fn a_hint_nudges_with_a_fact_that_is_not_marked_and_the_best_guess_comes_last() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n5566\nmh").sees("Look at row 2").sees("no Red or Yellow");
    let other = &mut Visitor::at("new");
    tap(tap(other.keys("1122\n5566\nm"), 0, 4), 0, 5).keys("h").sees("Look at row 1");
    assert!(!visitor.press("Next hint").text().contains("proven best"));
    visitor.press("Last hint").sees("proven best");
}

#[test]
fn no_nudge_spells_out_the_one_code_that_is_left() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n3344\n3434\n4343\n3443\nmh").sees("1 code remains");
    for _ in 0..3 {
        if visitor.keys("i").text().contains("Play 4334") {
            break;
        }
        assert!(
            (1..=4).any(|line| !marks(visitor, line).contains(&Sure))
                && !visitor.text().contains("4334")
        );
        visitor.keys("h");
    }
    visitor.sees("Play 4334");
}

#[test]
fn a_hint_stands_beside_a_lesson_and_does_not_replace_it() {
    Visitor::at("lesson=2").keys("h").sees("Row 1 shows that its color is in the code once");
    let screen = Visitor::at("settings").set("Coach", "on").open("new").keys("1111\nh").screen();
    let blocks = Vec::from_iter(screen.cards.iter().flat_map(|card| &card.blocks));
    assert!(blocks.iter().any(|block| matches!(block, Block::Repair { .. })));
}

#[test]
fn a_childs_hints_count_no_codes() {
    let visitor = &mut Visitor::at("kids");
    visitor.keys("ddf\n");
    for keys in ["h", "h", "h", "h", "kk"] {
        let text = visitor.keys(keys).text();
        assert!(!text.contains("codes") && !text.contains("color"), "{text}");
    }
}
