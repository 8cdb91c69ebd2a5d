//! The ladder, the daily puzzle, the calendar and the children's board.

use jiff::ToSpan;
use mastermind_app::input::Host;
use mastermind_app::screen::{Body, Row};
use mastermind_core::{Clue, Preset, Rules};
use mastermind_play::modes::daily_puzzle;
use mastermind_play::modes::puzzle::Grade;
use mastermind_play::storage::{MemoryStorage, Theme};
use mastermind_solver::Monitor;

use crate::common::TODAY;
use crate::common::visitor::{Visitor, offers};

/// The rules and the rows of the puzzle in sight.
fn puzzle(visitor: &Visitor) -> (Rules, Vec<Clue>) {
    let look = visitor.screen().look;
    let rules = Rules::default().edit().board(look.pegs, look.colors.len()).build().unwrap();
    let clue = |row: &Row| {
        let digits: String = row.pegs.colors.iter().map(|color| (color + 1).to_string()).collect();
        rules.parse_clue(&format!("{digits}={},{}", row.black, row.white)).unwrap()
    };
    (rules, visitor.board().rows.iter().map(clue).collect())
}

fn solution(visitor: &Visitor) -> String {
    let (rules, rows) = puzzle(visitor);
    let fits = |code: &_| rows.iter().all(|&row| Clue::scored(*code, row.guess()) == row);
    let fitting: Vec<_> = rules.codes().filter(fits).collect();
    assert_eq!(fitting.len(), 1, "{rows:?}");
    fitting[0].to_string()
}

fn solve(visitor: &mut Visitor) -> &mut Visitor {
    let solution = solution(visitor);
    visitor.keys(&format!("{solution}\n"))
}

fn grade(visitor: &Visitor) -> Grade {
    let (rules, rows) = puzzle(visitor);
    Grade::of(rules, &rows, &Monitor::default()).unwrap()
}

/// What the home screen says beside the entry `label`.
#[track_caller]
/// What the home screen offers to learn next.
fn next_at_home(visitor: &mut Visitor) -> String {
    let Body::Menu { groups, .. } = visitor.open("menu").screen().body else { panic!("no menu") };
    let mut entries = groups.into_iter().flat_map(|group| group.entries);
    entries.find(|entry| entry.label == "Learn").unwrap().about
}

fn state_at_home(visitor: &mut Visitor, label: &str) -> String {
    let Body::Menu { groups, .. } = visitor.open("menu").screen().body else { panic!("no menu") };
    let mut entries = groups.into_iter().flat_map(|group| group.entries);
    entries.find(|entry| entry.label == label).expect(label).state.expect(label).0
}

#[test]
fn each_lesson_needs_its_technique_and_leads_to_its_puzzles() {
    for wanted in &Grade::ALL[..4] {
        let visitor = &mut Visitor::at(&format!("lesson={wanted}"));
        assert_eq!(grade(visitor), *wanted);
        assert!(!visitor.board().rows[0].pegs.lit.is_empty());
        if wanted.index() == 0 {
            solve(visitor).press("Rule 2").open("puzzle=1");
        } else {
            solve(visitor).press(&format!("Grade {wanted} puzzles"));
        }
        assert_eq!((grade(visitor), visitor.screen().look.pegs), (*wanted, 4));
    }
}

#[test]
fn a_wrong_try_in_a_lesson_is_told_its_row() {
    let visitor = &mut Visitor::at("lesson=1");
    visitor.sees("right color in the wrong place").keys("22\n").sees("row 3");
    assert!(visitor.board().rows[2].is_flagged);
}

#[test]
fn a_lesson_that_was_given_up_is_offered_again_and_named_in_the_history() {
    let visitor = &mut Visitor::at("lesson=2");
    solve(visitor.keys("uy").press("Try again")).sees("You win");
    visitor.open("history").press("2. Lesson 2").sees("You win");
}

#[test]
fn three_puzzles_without_a_hint_lead_to_the_next_lesson() {
    let visitor = &mut Visitor::at("menu");
    assert_eq!(next_at_home(visitor), "Lesson 1.");
    solve(visitor.press("Learn"));
    solve(visitor.open("puzzle=1").keys("h"));
    assert_eq!(next_at_home(visitor), "Rule 2: fit every row.");
    solve(visitor.press("More").press("All lessons").press("Grade 1")).sees("1 of 3");
    solve(visitor.press("Next puzzle")).sees("2 of 3");
    solve(visitor.press("Next puzzle")).sees("You have passed grade 1");
    assert_eq!(next_at_home(&mut visitor.another()), "Lesson 2.");
}

#[test]
fn a_later_lesson_skips_nothing_and_any_rules_lead_to_classic_puzzles() {
    let largest = Rules::default().edit().board(10, 10).build().unwrap();
    let visitor = &mut Visitor::new(Host::Browser, largest, MemoryStorage::default());
    solve(visitor.open("lesson=4")).press("Grade 4 puzzles");
    assert_eq!(solve(visitor).press("Next puzzle").screen().look.pegs, 4);
    assert_eq!(next_at_home(visitor), "Lesson 1.");
}

#[test]
fn days_keep_their_puzzles() {
    let written = |date: &str| {
        let visitor = &Visitor::at(&format!("daily-puzzle={date}"));
        let guesses = puzzle(visitor).1.into_iter().map(|row| row.guess().to_string());
        format!("{}: {}", solution(visitor), guesses.collect::<Vec<_>>().join(" "))
    };
    let days = (0..60).map(|back| (TODAY - (back * 11).days()).to_string());
    let lines: Vec<_> = days.map(|day| format!("{day} {}", written(&day))).collect();
    // Dates are promised: this snapshot may never be renewed.
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn the_daily_puzzle_gets_harder_from_monday_to_sunday() {
    for date in (0..140).map(|back| TODAY - back.days()) {
        let wanted = [1, 2, 2, 3, 3, 4, 5][date.weekday().to_monday_zero_offset() as usize];
        assert_eq!(u8::from(daily_puzzle::grade(date)), wanted);
        assert_eq!(
            u8::from(grade(&Visitor::at(&format!("daily-puzzle={date}")))),
            wanted,
            "{date}"
        );
    }
}

#[test]
fn the_daily_puzzle_has_one_attempt_and_is_the_same_under_any_rules() {
    let visitor = &mut Visitor::new(Host::Browser, Preset::Super.rules(), MemoryStorage::default());
    assert_eq!(puzzle(visitor.open("daily-puzzle")), puzzle(&Visitor::at("daily-puzzle")));
    solve(visitor);
    assert_eq!(state_at_home(visitor, "Daily puzzle"), "solved");
    assert_eq!(visitor.open("daily-puzzle").sees("You win").stored().len(), 1);
    visitor.open("daily-puzzle=2026-02-01").sees("That did not work");
}

#[test]
fn the_calendar_shows_and_opens_each_past_day() {
    let visitor = &mut Visitor::at("calendar");
    solve(visitor.press("Daily puzzle of January 5: open"));
    visitor
        .open("calendar")
        .press("Daily code of January 30: open")
        .sees("January 30")
        .keys("1111\n");
    visitor.open("calendar").press("Daily puzzle of January 5: solved").sees("You win");
    assert_eq!(
        visitor.open("calendar").press("Daily code of January 30: begun").board().rows.len(),
        1
    );

    let days = offers(&visitor.open("calendar").press("Earlier").reloaded().screen());
    assert_eq!(days.iter().filter(|(day, _)| day.contains("of December")).count(), 2 * 31);
}

#[test]
fn children_see_animals_and_no_digits() {
    assert!(Preset::Kids.rules().code_count() <= 216);
    let visitor = &mut Visitor::at("menu");
    visitor.env.preferences.knows_how_to_play = false;
    let how_to_play = format!("{:?}", visitor.press("For children").screen().cards);
    assert!(how_to_play.contains("right animal, wrong place; here that is frog."), "{how_to_play}");
    visitor.keys("123\n");
    assert!(visitor.screen().look.colors.iter().all(|peg| peg.is_picture));
    let secret = visitor.stored()[0].record.game.secret();
    visitor.keys(&format!("{secret}\n"));
    assert!(visitor.screen().cards.is_empty());
    insta::assert_snapshot!(visitor.text());
}

#[test]
fn the_theme_holds_on_every_screen() {
    let visitor = &mut Visitor::at("menu");
    for theme in [Theme::Light, Theme::Dark, Theme::System] {
        assert_eq!(
            visitor.open("settings").set("Theme", theme.name()).open("new").screen().theme,
            theme
        );
    }
}
