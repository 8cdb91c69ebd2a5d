//! The analysis board beside a real board, with a pasted puzzle, and in links.

use mastermind_app::input::{Command, Input};
use mastermind_app::screen::{Answer, Block, Body, Shield};
use mastermind_text::words::write_rows;

use crate::common::visitor::Visitor;

const LOCK: &str = "Open the safe!
103: one digit is right but in the wrong spot
081: no digit is right
415: one digit is right but in the wrong spot
915: one digit is right and in the right spot";

impl Visitor {
    fn answers(&self) -> Vec<Answer> {
        let mut blocks = self.screen().cards.into_iter().flat_map(|card| card.blocks);
        let lines =
            |block| if let Block::Answers { lines, .. } = block { Some(lines) } else { None };
        blocks.find_map(lines).unwrap_or_default()
    }

    #[track_caller]
    fn answer(&mut self, lead: &str, counts: (usize, usize)) -> &mut Self {
        let is_it = |line: &Answer| line.lead == lead && (line.row.black, line.row.white) == counts;
        let command = self.answers().into_iter().find(is_it).expect("it is offered").command;
        self.send(Input::Command(command)).settle()
    }

    fn rows(&self) -> String {
        write_rows(self.app.place().table().unwrap().rows())
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into())).settle()
    }
}

/// The secret is 3456, and 1122 was scored wrongly.
fn at_a_real_board() -> Visitor {
    let mut visitor = Visitor::at("solve");
    visitor.keys("1122").answer("", (0, 1)).keys("3345").answer("", (1, 2));
    visitor.keys("4536").answer("", (1, 3));
    visitor
}

#[test]
fn a_wrong_answer_is_found_and_mended_with_one_tap() {
    let mut visitor = at_a_real_board();
    visitor.sees("rows 1 and 3 cannot both be right").sees("could be row 1 or 3");
    let flags: Vec<_> = visitor.board().rows.iter().map(|row| row.is_flagged).collect();
    assert_eq!(flags, [true, false, true]);
    visitor.answer("Row 1", (0, 0)).sees("codes remain");
    assert_eq!(visitor.rows(), "1122=0,0 3345=1,2 4536=1,3");
    visitor.press("Undo").sees("No code fits");
}

#[test]
fn the_secret_shows_exactly_which_rows_are_wrong() {
    let mut visitor = at_a_real_board();
    visitor
        .keys("3456")
        .press("Check")
        .sees("Row 1 was mis-scored: 1122 earns 0 black and 0 white");
    assert_eq!(visitor.answers().len(), 1);
    visitor.answer("Row 1", (0, 0)).sees("Every answer so far is right");
}

#[test]
fn any_row_is_changed_or_removed_and_each_change_is_taken_back() {
    let mut visitor = Visitor::at("solve=1122=1,0;1344=0,1;3526=1,2");
    let second = visitor.board().rows[1].command.clone().unwrap();
    visitor.send(Input::Command(second)).settle().keys("1355\n");
    assert_eq!(visitor.rows(), "1122=1,0 1355=0,1 3526=1,2");
    visitor.keys("k").answer("", (0, 0)).keys("kkk-");
    assert_eq!(visitor.app.place().address(), "solve=1355=0,1;3526=0,0");
    visitor.keys("k6666E");
    let mut reloaded = visitor.reloaded();
    assert_eq!(reloaded.keys("uuu").rows(), "1122=1,0 1344=0,1 3526=1,2");
    assert_eq!(reloaded.keys("u").rows(), "1122=1,0 1344=0,1");
}

#[test]
fn a_win_ends_the_board_and_so_is_its_last_row_told() {
    let mut visitor = Visitor::at("solve=guesses:2;1122=0,0");
    visitor.keys("3456").answer("", (4, 0)).sees("The code is 3456, broken in 2 guesses.");
    assert_eq!(visitor.board().draft, None);
    visitor.press("Undo").answer("", (2, 2)).sees("no row left for another guess: it has 2 rows");
}

#[test]
fn a_puzzle_is_pasted_into_the_board_the_menu_or_the_field() {
    let mut in_field = Visitor::at("paste");
    in_field.send(Input::Command(Command::Type(0, LOCK.into()))).press("Solve");
    for visitor in
        [Visitor::at("solve").paste(LOCK), Visitor::at("menu").paste(LOCK), &mut in_field]
    {
        visitor
            .sees("Read 4 clues for a code of 3 digits from 0 to 9. Not used: \"Open the safe!\".");
        visitor.sees("The code is 934.");
        assert_eq!(visitor.board().rows[1].caption.as_deref(), Some("No digit is right."));
        Visitor::at(&visitor.link("Share with")).sees("The code is 934.");
    }
}

#[test]
fn a_refused_paste_changes_nothing_and_a_taken_one_can_be_undone() {
    let mut visitor = Visitor::at("solve=1122=1,0");
    visitor.paste("103: two digits are right").sees("Line 1, \"103: two digits are right\"");
    assert_eq!(visitor.paste("1344=0,1").rows(), "1122=1,0 1344=0,1");
    assert_eq!(visitor.paste(LOCK).press("Undo").rows(), "1122=1,0 1344=0,1");
}

#[test]
fn rows_that_are_pasted_after_a_lock_are_those_of_the_usual_board() {
    Visitor::at("solve").paste(LOCK).paste("1122=1,0\n1344=0,1").sees("4 pegs in 6 colors");
}

#[test]
fn a_puzzle_with_several_solutions_says_what_they_depend_on() {
    let mut visitor = Visitor::at("solve=rules:lock;123=0,0;456=0,0;790=0,0;881=2,0");
    visitor.sees("The code is 888.").sees("If no digit may repeat, no code fits.");
    visitor
        .open("solve=rules:lock;123=0,0;456=0,0;780=2,0;990=1,0")
        .sees("no single solution, as 4 codes fit");
    visitor.sees("the 1st digit can be 7, 8 or 0");
}

#[test]
fn the_link_of_a_puzzle_opens_it_unsolved_and_goes_on_with_an_attempt() {
    let mut sender = Visitor::at("puzzle=3");
    let (rows, link) = (sender.rows(), sender.link("Share this puzzle"));
    sender.keys("uy");
    assert_eq!(sender.link("Share"), link);
    sender.open(&link).keys("12");
    assert!(matches!(sender.board().shield, Shield::Closed { .. }) && sender.rows() == rows);
    assert_eq!(sender.another().open(&link).board().draft.unwrap().cursor, 2);
}

#[test]
fn a_review_has_a_link_to_each_position() {
    let mut visitor = Visitor::at("new");
    visitor.keys("1122\n1111\n4334\n").press("Review");
    assert_eq!(visitor.link("Link"), "solve=1122=0,0");
}

#[test]
fn a_bad_address_says_what_is_wrong() {
    for (address, cause) in [
        ("solve=1122=1,0;<b>=0,1", "Row 2 of the link"),
        ("solve=rules:chess;1122=1,0", "\"chess\", which is no rule"),
        ("solve=board:1x1", "2 to 10 pegs"),
        ("puzzle=1122=1,0", "256 codes fit"),
        ("puzzle=1122=4,0", "is the solution"),
        ("puzzle=board:10x10;1234567890=0,0", "smaller board"),
        ("sheet=count:0", "1 to 200"),
        (&format!("solve={}", "1122=1,0;".repeat(100)), "more than 99 rows"),
        (&format!("solve={}", "1122=1,0;".repeat(1000)), "longer than"),
    ] {
        Visitor::at(address).sees("That did not work").sees(cause);
    }
}

#[test]
fn the_address_of_a_sheet_gives_the_same_sheet() {
    let puzzles = |visitor: &Visitor| {
        let Body::Worksheet(sheet) = visitor.screen().body else { panic!("no sheet") };
        sheet.puzzles
    };
    let mut teacher = Visitor::at("sheet");
    for (line, value) in [(0, "3"), (1, "6"), (2, "lock")] {
        teacher.send(Input::Command(Command::Set(line, value.into()))).settle();
    }
    let first = puzzles(&teacher);
    assert_eq!((first.len(), &first), (6, &puzzles(&Visitor::at(teacher.app.place().address()))));
    assert_ne!(puzzles(teacher.press("Other puzzles")), first);
}

#[test]
fn the_rows_that_were_entered_last_come_back_until_they_are_cleared() {
    let visitor = &mut Visitor::at("solve");
    let rows = visitor.keys("1122\n3344\n").board().rows;
    assert_eq!(rows.len(), 2);
    visitor.open("new").keys("1111\n4334\n").press("Review").press("Analyze").keys("\n");
    visitor.open("solve=5555=0,0").open("menu").paste(LOCK);
    let later = &mut visitor.another();
    assert_eq!(later.open("more").press("Analysis").board().rows, rows);
    assert_eq!(later.press("Clear").press("Undo").board().rows, rows);
    assert_eq!(later.press("Clear").open("solve").board().rows, []);
}
