//! Whatever is done in the app, a reload shows the same, there is a way on, and no secret shows.

use std::collections::BTreeSet;

use mastermind_app::app::DOUBLE_PRESS_TIME;
use mastermind_app::input::{Cell, Command, Gesture, Host, Input, Key};
use mastermind_app::screen::{Block, Body, Role, Screen, Shield};
use mastermind_core::{Dice, Rules};
use mastermind_play::storage::{MemoryStorage, Query};
use mastermind_play::table::Stage;
use mastermind_text::link;

use crate::common::visitor::{Visitor, offers};

const WALKS: u64 = 120;
const THREADS: u64 = 4;
const STEPS: usize = 150;

fn pick<T: Clone>(dice: &mut Dice, all: &[T]) -> Option<T> {
    all.get(dice.below(all.len().max(1) as u64) as usize).cloned()
}

/// What two friends send each other under `rules`: the turns and the end of a duel, and a result.
fn tokens(rules: Rules) -> Vec<String> {
    let [mut first, mut second] =
        [(); 2].map(|()| Visitor::new(Host::Browser, rules, MemoryStorage::default()));
    let code = format!("{}\n", "1".repeat(rules.pegs()));
    let mut tokens = vec![first.start_duel(code.trim())];
    tokens.push(second.take_turn(&tokens[0], &code, code.trim()));
    tokens.push(first.take_turn(&tokens[1], &code, code.trim()));
    tokens.push(first.press("End the duel").press("End it").link("Send the link"));
    tokens.push(second.open("daily").keys(&code).keys("uy").link("Share"));
    tokens
}

fn random_input(dice: &mut Dice, screen: &Screen, tokens: &[String]) -> Option<Input> {
    let small = |dice: &mut Dice| dice.below(12) as usize;
    let colors = screen.look.colors.len() as u64;
    let is_table = matches!(screen.body, Body::Table(_));
    Some(match dice.below(20) {
        0..8 if is_table => Input::Key(Key::Char((b'1' + dice.below(colors) as u8).into())),
        0..3 if matches!(screen.body, Body::Menu { .. }) => Input::Paste(pick(dice, tokens)?),
        8..11 => Input::Key(Key::Enter),
        11..14 => Input::Key(pick(dice, &screen.keys)?.0),
        14 => Input::Paste(
            pick(dice, &["123", "1 2", "M8RA-4APZ-7J9D", "ABC", "\u{1b}[", "11=1,0 11=0,0"])?
                .into(),
        ),
        15 => {
            let (one, other) = (small(dice), small(dice));
            let commands = [
                Command::Put(one, other),
                Command::Hole(one),
                Command::Hold(one),
                Command::CrossOut(one),
                Command::Mark(Cell { line: one, color: other }),
                Command::Select(one),
                Command::Type(one, "AB".into()),
                Command::Set(one, "on".into()),
                Command::Commit,
            ];
            Input::Command(pick(dice, &commands)?)
        }
        _ => Input::Press(pick(dice, &offers(screen))?.1, Gesture::Tap(0, 0)),
    })
}

/// Time goes on between a change and the reload, and messages about the storage are told once.
fn comparable(mut screen: Screen) -> Screen {
    screen.notices.clear();
    if let Body::Table(board) = &mut screen.body {
        board.clock = None;
    }
    screen
}

fn check_reload_shows_the_same(visitor: &mut Visitor) {
    let mut reloaded = visitor.reloaded();
    // Statistics are worked out anew.
    if visitor.app.place().address().starts_with("stats") {
        visitor.settle();
        reloaded.settle();
    }
    assert_eq!(comparable(reloaded.screen()), comparable(visitor.screen()));
    assert_eq!(reloaded.app.job(), visitor.app.job());
}

fn check_enter_presses_the_highlighted_button(screen: &Screen) {
    let controls = screen.dialog.as_ref().map_or(&screen.controls, |dialog| &dialog.controls);
    let main: Vec<_> = controls.iter().filter(|control| control.role == Role::Main).collect();
    assert!(main.len() <= 1, "{main:?}");
    if let Some(main) = main.first() {
        assert_eq!(screen.command_of(Key::Enter), main.command);
    }
}

fn check_escape_only_closes_a_dialog(screen: &Screen) {
    if let Some(dialog) = &screen.dialog {
        assert_eq!(screen.command_of(Key::Escape).as_ref(), Some(&dialog.close));
    }
}

/// Escape alone, pressed often enough, reaches the menu.
fn check_there_is_a_way_out(visitor: &Visitor) {
    let mut leaver = visitor.reloaded();
    for _ in 0..visitor.trail.len() * 4 + 6 {
        if matches!(leaver.screen().body, Body::Menu { .. }) {
            return;
        }
        leaver.send(Input::Key(Key::Escape));
    }
    panic!("stuck at {}", leaver.text());
}

/// Where nothing is left to do, a button leads on.
fn check_an_ending_leads_on(visitor: &Visitor, screen: &Screen) {
    let is_covered = screen.reading.as_ref().is_some_and(|reading| reading.is_open);
    if let Body::Table(board) = &screen.body
        && board.ending.is_some()
        && !is_covered
    {
        assert!(
            screen.controls.iter().any(|control| control.role == Role::Main),
            "{}",
            visitor.text()
        );
    }
}

/// A code that is still to be broken is in no shield, link or text to share.
fn check_nothing_is_given_away(visitor: &Visitor, screen: &Screen) {
    let Some(table) = visitor.app.place().table() else { return };
    let Body::Table(board) = &screen.body else { panic!("a table without a board") };
    match (table.stage(), &board.shield) {
        (Stage::Turn(_) | Stage::ComputersTurn, shield) => {
            assert!(matches!(shield, Shield::Closed { .. }))
        }
        (Stage::Secret(_), Shield::Typed(row)) => {
            assert!(row.holes.iter().all(|hole| hole.color.unwrap_or(0) == 0))
        }
        (Stage::Secret(_), other) => panic!("{other:?}"),
        _ => return,
    }
    // The link of a puzzle has only the rows that are in sight.
    let own_link = table.puzzle().map(|_| link::puzzle(table.rules(), table.rows()));
    for (_, command) in offers(screen) {
        assert!(
            !matches!(command, Command::Share(_, address) if Some(&address) != own_link.as_ref())
        );
    }
    let mut blocks = screen.cards.iter().flat_map(|card| &card.blocks);
    assert!(!screen.about.contains("ID") && screen.print_on_exit.is_none());
    assert!(!blocks.any(|block| matches!(block, Block::Codes { .. })));
}

/// Nobody has left the table, so this sees only what was saved on the way.
fn check_what_was_played_is_stored(visitor: &mut Visitor) {
    let Some(table) = visitor.app.place().table() else { return };
    let Stage::Turn(turn) = table.stage() else { return };
    let has_moves =
        turn.guesses_left.is_some() && table.rows().len() > table.mode().unwrap().given_rows();
    let is_played = has_moves || *turn.editor.draft() != Default::default();
    if is_played && !visitor.screen().title.starts_with("Practice") {
        let stored = visitor.env.saves.storage().first(Query::Number(table.number().unwrap()));
        let record = stored.unwrap().unwrap().record;
        assert_eq!((record.game.rows(), &record.draft), (table.rows(), turn.editor.draft()));
    }
}

fn walk(seed: u64, titles: &mut BTreeSet<String>) {
    let dice = &mut Dice::from_seed(seed);
    let (pegs, colors, guesses, hard) =
        pick(dice, &[(2, 2, 2, false), (2, 3, 3, false), (3, 4, 3, true)]).unwrap();
    let rules =
        Rules::default().edit().board(pegs, colors).guesses(guesses).hard(hard).build().unwrap();
    let tokens = tokens(rules);
    let host = pick(dice, &[Host::Terminal, Host::Browser]).unwrap();
    let visitor = &mut Visitor::new(host, rules, MemoryStorage::default());
    visitor.env.preferences.match_games = 2;
    visitor.open(pick(dice, &["menu", "more", "more"]).unwrap());
    for _ in 0..STEPS {
        if dice.below(4) > 0 {
            visitor.wait(DOUBLE_PRESS_TIME);
        }
        if (dice.below(4) == 0 || !visitor.do_job())
            && let Some(input) = random_input(dice, &visitor.screen(), &tokens)
        {
            visitor.send(input);
        }
        // A change of the rules can lead to a board on which each job takes seconds.
        if visitor.env.preferences.rules.code_count() > 2000 {
            visitor.env.preferences.rules = rules;
        }
        let screen = visitor.screen();
        assert_eq!(screen.notices, [""; 0]);
        check_enter_presses_the_highlighted_button(&screen);
        check_escape_only_closes_a_dialog(&screen);
        check_an_ending_leads_on(visitor, &screen);
        check_nothing_is_given_away(visitor, &screen);
        check_what_was_played_is_stored(visitor);
        check_reload_shows_the_same(visitor);
        check_there_is_a_way_out(visitor);
        titles.insert(screen.title);
    }
}

#[test]
fn any_walk_can_be_reloaded_and_left_at_every_step() {
    let walks_of_thread = |first| {
        let mut titles = BTreeSet::new();
        for seed in (first..WALKS).step_by(THREADS as usize) {
            println!("seed {seed}");
            walk(seed, &mut titles);
        }
        titles
    };
    let threads = Vec::from_iter(
        (0..THREADS).map(|first| std::thread::spawn(move || walks_of_thread(first))),
    );
    let titles = Vec::from_iter(threads.into_iter().flat_map(|thread| thread.join().unwrap()));
    for reached in [
        "Practice",
        "Match: game 2",
        "Check the answers",
        "Drill 2",
        "Your challenge",
        "Statistics",
        "Analysis",
        "Lesson",
        "Calendar",
        "Duel",
        "Your friend's game",
    ] {
        assert!(titles.iter().any(|title| title.starts_with(reached)), "no walk reached {reached}");
    }
}
