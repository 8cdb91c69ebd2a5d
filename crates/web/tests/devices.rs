//! Tabs and devices whose writes fail, and whose files go both ways.

mod browser;

use std::collections::BTreeSet;

use browser::{Device, Page, WorldClock};
use mastermind_app::input::{Command, Input};
use mastermind_app::screen::{Block, Body};
use mastermind_core::Dice;
use mastermind_play::storage::Theme;
use mastermind_web::{Request, Trouble};
use serde_json::Value;

const RUNS: u64 = 40;
const STEPS: usize = 150;

/// A game as far as it was seen. No two games start in the same second.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Played {
    started: i64,
    moves: String,
}

impl Played {
    fn of(game: &Value) -> Option<Self> {
        Some(Self { started: game["started"].as_i64()?, moves: game["moves"].as_str()?.into() })
    }

    /// The game somewhere inside a place, once it has a move.
    fn find(value: &Value) -> Option<Self> {
        let own = Self::of(value).filter(|played| !played.moves.is_empty());
        own.or_else(|| value.as_object()?.values().find_map(Self::find))
    }

    fn leads_to(&self, later: &Self) -> bool {
        self.started == later.started && later.moves.starts_with(&self.moves)
    }
}

fn games(file: &str) -> Vec<Value> {
    let mut games =
        serde_json::from_str::<Value>(file).unwrap()["games"].as_array().unwrap().clone();
    games.sort_by_key(Value::to_string);
    games
}

/// Without the numbers of the games, which are each device's own.
fn statistics(device: &Device) -> Vec<String> {
    let page = device.open("stats");
    let mut values = Vec::new();
    for block in page.shown().screen.cards.iter().flat_map(|card| &card.blocks) {
        match block {
            Block::Figures { figures } => {
                let parts = figures.iter().flat_map(|figure| figure.value.split(", "));
                values.extend(parts.map(|part| part.split(" (game").next().unwrap().into()));
            }
            Block::Chart(chart) => values.extend(chart.bars.iter().map(|bar| bar.value.clone())),
            _ => {}
        }
    }
    values
}

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u64) as usize].clone()
}

/// A tab, and the moves that it has shown beside the mark that they are not saved.
struct Sitting {
    page: Page,
    at_risk: Vec<Played>,
}

impl Sitting {
    fn act(&mut self, dice: &mut Dice, devices: &[Device]) {
        let page = &mut self.page;
        match dice.below(20) {
            0 | 1 => {
                let troubles = [None, None, Some(Trouble::Full), Some(Trouble::Unreadable)];
                page.trouble = pick(dice, &troubles);
                page.send(Request::RetrySaving);
            }
            2..=4 => _ = page.open(pick(dice, &["", "", "new", "adversary"])),
            5 => _ = page.send(Request::Input(Input::InSight(dice.below(2) == 0))),
            6 => {
                self.at_risk.clear();
                page.reload();
            }
            7 => {
                self.at_risk.clear();
                *page = page.device.open("");
            }
            8 => {
                page.open("history");
                page.import(&pick(dice, devices).export());
                page.open("");
            }
            9 => _ = page.keys(pick(dice, &["h", "1", "uy"])),
            _ => _ = page.keys(pick(dice, &["11\n", "12\n", "21\n", "22\n"])),
        }
    }

    fn note_what_is_shown(&mut self, promised: &mut BTreeSet<Played>) {
        let shown = self.page.shown();
        assert_eq!(shown.screen.unsaved.is_some(), self.page.trouble.is_some());
        self.at_risk.extend(Played::find(&serde_json::from_str(&shown.place).unwrap()));
        if shown.screen.unsaved.is_none() {
            promised.extend(self.at_risk.drain(..));
        }
    }
}

fn run(seed: u64) {
    let (dice, clock) = (&mut Dice::from_seed(seed), WorldClock::default());
    let devices = [(); 3].map(|()| Device::new(&clock));
    let sit = |device: usize| Sitting { page: devices[device].open(""), at_risk: Vec::new() };
    let mut sittings = [0, 0, 0, 1, 1, 2].map(sit);
    let mut promised = BTreeSet::new();
    for _ in 0..STEPS {
        let sitting = &mut sittings[dice.below(6) as usize];
        sitting.act(dice, &devices);
        sitting.note_what_is_shown(&mut promised);
    }
    for sitting in &mut sittings {
        sitting.page.trouble = None;
        sitting.page.send(Request::RetrySaving);
        sitting.note_what_is_shown(&mut promised);
    }
    for (from, to) in [(0, 1), (1, 2), (2, 0), (0, 1), (1, 2), (2, 0)] {
        devices[to].import(&devices[from].export());
    }

    let all = games(&devices[0].export());
    for device in &devices[1..] {
        assert_eq!(games(&device.export()), all);
        assert_eq!(statistics(device), statistics(&devices[0]));
    }
    let kept = Vec::from_iter(all.iter().filter_map(Played::of));
    assert!(promised.len() > 10 && !statistics(&devices[0]).is_empty());
    for played in promised {
        assert!(kept.iter().any(|game| played.leads_to(game)), "{played:?} is lost");
    }
    for unfinished in all.iter().filter(|game| game["outcome"] == "unfinished") {
        let played = Played::of(unfinished).unwrap();
        assert_eq!(kept.iter().filter(|game| played.leads_to(game)).count(), 1, "{played:?}");
    }
}

#[test]
fn every_device_ends_with_the_same_games_and_statistics() {
    for seed in 0..RUNS {
        println!("seed {seed}");
        run(seed);
    }
}

#[test]
fn a_match_and_a_day_that_waited_are_stored_beside_another_tabs_game() {
    let device = Device::new(&WorldClock::default());
    let mut page = device.open("daily");
    page.trouble = Some(Trouble::Full);
    page.keys("uy");
    page.open("match=friend");
    let unsaved = page.keys("12\n12\n\n21\n11\n").screen.unsaved.clone().unwrap();
    assert!(unsaved.starts_with("Not saved yet: 3 games."), "{unsaved}");
    device.open("new").keys("uy");

    page.trouble = None;
    assert_eq!(page.keys("21\n").screen.unsaved, None);
    let describe = |game: &Value| format!("{} {}", game["mode"], game["moves"]).replace('"', "");
    let stored = BTreeSet::from_iter(games(&device.export()).iter().map(describe));
    assert_eq!(Vec::from_iter(stored), ["computer ", "daily ", "match 11 21", "match 12"]);
}

#[test]
fn an_import_that_cannot_be_stored_is_refused_and_takes_no_waiting_game_with_it() {
    let clock = WorldClock::default();
    let (from, to) = (Device::new(&clock), Device::new(&clock));
    from.open("new").keys("uy");
    let mut page = to.open("adversary");
    page.trouble = Some(Trouble::Full);
    page.keys("11\n");
    page.open("history");
    let screen = &page.import(&from.export()).screen;
    assert!(
        format!("{:?}", screen.remark).contains("not imported. This browser's storage is full")
    );
    assert!(matches!(&screen.body, Body::Games { games, .. } if games.len() == 1));
    page.trouble = None;
    page.send(Request::RetrySaving);
    let stored = games(&to.export());
    assert!(stored.len() == 1 && stored[0]["mode"] == "adversary");
}

#[test]
fn a_day_that_another_tab_has_played_meanwhile_is_not_dropped_in_silence() {
    let device = Device::new(&WorldClock::default());
    let mut page = device.open("daily");
    page.trouble = Some(Trouble::Full);
    page.keys("11\n");
    device.open("daily").keys("uy");
    page.trouble = None;
    assert!(page.open("menu").screen.notices[0].contains("played otherwise in another window"));
}

fn command(page: &mut Page, command: Command) {
    page.send(Request::Input(Input::Command(command)));
}

fn set(page: &mut Page, line: usize, value: &str) {
    page.open("settings");
    command(page, Command::Set(line, value.into()));
}

/// The theme, and the forms that show the rules and the other settings.
fn settings(page: &mut Page) -> (Theme, String) {
    let forms = ["rules", "settings"].map(|form| page.open(form).screen.body.clone());
    (page.shown().screen.theme, format!("{forms:?}"))
}

#[test]
fn settings_chosen_while_the_storage_fails_are_kept_beside_those_stored_meanwhile() {
    let choose = |trouble| {
        let device = Device::new(&WorldClock::default());
        let mut page = device.new_page();
        page.trouble = trouble;
        set(&mut page, 0, "dark");
        page.open("boards");
        command(&mut page, Command::Preset(1));
        set(&mut device.new_page(), 2, "on");
        page.send(Request::RetrySaving);
        page.trouble = None;
        page.send(Request::RetrySaving);
        [settings(&mut page), settings(&mut device.new_page())]
    };
    let without_trouble = choose(None);
    assert_eq!(without_trouble[1].0, Theme::Dark);
    for trouble in [Trouble::Unreadable, Trouble::Full] {
        assert_eq!(choose(Some(trouble)), without_trouble, "{trouble:?}");
    }
}

#[test]
fn a_setting_that_was_stored_late_follows_another_tabs_later_choice() {
    let device = Device::new(&WorldClock::default());
    let mut page = device.open("menu");
    page.trouble = Some(Trouble::Unreadable);
    set(&mut page, 0, "dark");
    page.trouble = None;
    page.send(Request::RetrySaving);
    set(&mut device.new_page(), 0, "light");
    assert_eq!(settings(&mut page).0, Theme::Light);
}

#[test]
fn an_export_is_called_partial_only_while_the_storage_cannot_be_read() {
    let device = Device::new(&WorldClock::default());
    device.open("new").keys("uy");
    let mut page = device.new_page();
    for (trouble, name, count) in [
        (Some(Trouble::Unreadable), "mastermind-games-partial.json", 0),
        (Some(Trouble::Full), "mastermind-games.json", 1),
        (None, "mastermind-games.json", 1),
    ] {
        page.trouble = trouble;
        page.open("history");
        let file = page.export();
        assert_eq!((&*file.name, games(&file.text).len()), (name, count));
        assert_eq!(file.warning.is_some(), count == 0);
    }
}

#[test]
fn the_rows_of_an_analysis_outlast_a_failure_and_a_restart() {
    let device = Device::new(&WorldClock::default());
    device.open("solve").keys("11\n");
    let mut page = device.open("solve");
    page.trouble = Some(Trouble::Unreadable);
    let address = page.keys("12\n").address.clone();
    page.trouble = None;
    page.send(Request::RetrySaving);
    assert!(address.contains("11=") && address.contains("12="), "{address}");
    assert_eq!(device.open("solve").shown().address, address);
}

#[test]
fn a_deletion_reaches_a_tab_that_still_shows_the_game() {
    let device = Device::new(&WorldClock::default());
    let mut playing = device.open("new");
    playing.keys("1");
    device.open("settings").keys("ay");
    let screen = &playing.keys("2").screen;
    assert!(format!("{:?}", screen.notes).contains("This game has been deleted"));
    assert_eq!(device.export(), Device::new(&WorldClock::default()).export());
}

#[test]
fn a_deletion_that_cannot_be_stored_is_dropped_and_says_so() {
    let device = Device::new(&WorldClock::default());
    device.open("new").keys("uy");
    device.open("solve").keys("11\n");
    let rows = device.open("solve").shown().address.clone();
    let (before, mut page) = (device.export(), device.open("settings"));
    page.trouble = Some(Trouble::Unwritable);
    assert!(format!("{:?}", page.keys("ay").screen.remark).contains("No game was deleted"));
    page.trouble = None;
    assert_eq!([page.export().text, device.export()], [before.clone(), before]);
    assert!(rows.starts_with("solve=") && device.open("solve").shown().address == rows, "{rows}");
}
