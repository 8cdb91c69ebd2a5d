use std::fs;
use std::time::Duration;

use jiff::Timestamp;
use mastermind_core::Game;
use mastermind_play::{Draft, Fields, Mode, outcome_name};
use rusqlite::config::DbConfig;

use super::*;

fn record(guesses: &[&str]) -> Record {
    let rules = Rules::default();
    let mut game = Game::new(rules, rules.parse_code("1123").unwrap()).unwrap();
    for guess in guesses {
        game.play(rules.parse_code(guess).unwrap()).unwrap();
    }
    let (started, elapsed) = (Timestamp::UNIX_EPOCH, Duration::from_millis(1500));
    Record {
        mode: Mode::Computer,
        game,
        assisted: false,
        started,
        elapsed,
        draft: Draft::default(),
    }
}

fn ticket(saved: Result<Saved, StorageError>) -> Ticket {
    match saved.unwrap() {
        Saved::As(ticket) => ticket,
        behind => panic!("{behind:?}"),
    }
}

fn new_store() -> (tempfile::TempDir, PathBuf, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    let store = Store::at(&path);
    (folder, path, store)
}

fn first(store: &mut dyn Storage, query: Query) -> Result<Stored, StorageError> {
    store.first(query).map(Option::unwrap)
}

fn first_game(store: &mut Store) -> Result<Stored, StorageError> {
    first(store, Query::Number(1))
}

/// The games of a released file, a line for each, and the store that holds them.
fn open_fixture(bytes: &[u8]) -> (String, Store, tempfile::TempDir) {
    let (folder, path, mut store) = new_store();
    fs::write(&path, bytes).unwrap();
    let mut games = Vec::new();
    let mut describe = |Stored { ticket, record }| {
        let Fields { mode, detail, draft, .. } = Fields::from(&record);
        let Record { game, assisted, started, elapsed, .. } = record;
        let (rules, rows) =
            (game.rules(), Vec::from_iter(game.rows().iter().map(ToString::to_string)));
        games.push(format!(
            "{} {mode} [{detail}] ({rules}, {}) {} {rows:?} {} assisted={assisted} {started} {elapsed:?} [{draft}]",
            ticket.number,
            rules.keys().name(),
            rules.show(game.secret()),
            outcome_name(game.outcome()),
        ));
        true
    };
    store.scan(Query::History(None), &mut describe).unwrap();
    (games.join("\n"), store, folder)
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_1_opens_whole() {
    let (games, mut store, _folder) = open_fixture(include_bytes!("../../tests/cases/format-1.db"));
    insta::assert_snapshot!(games);
    assert_eq!(store.chosen_rules().unwrap(), Some(mastermind_core::Preset::Odin.rules()));
    assert_eq!(ticket(store.save(&record(&["1111"]), None)).number, 13);
    let format = store.connection().unwrap().query_row("PRAGMA user_version", [], |row| row.get(0));
    assert_eq!(format, Ok(2));
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_2_opens_whole() {
    let (games, ..) = open_fixture(include_bytes!("../../tests/cases/format-2.db"));
    insta::assert_snapshot!(games);
}

#[test]
fn a_record_reads_back_with_its_draft() {
    let (_folder, _, mut store) = new_store();
    let mut record = record(&["1111"]);
    record.draft.pegs[2] = Rules::default().palette().last();
    (record.draft.held[2], record.draft.crossed[4]) = (true, true);
    let ticket = ticket(store.save(&record, None));
    assert_eq!(first(&mut store, Query::Open), Ok(Stored { ticket, record }));
}

#[test]
fn a_copy_that_fell_behind_cannot_write() {
    let (_folder, path, mut first) = new_store();
    let mut second = Store::at(&path);
    let old = ticket(first.save(&record(&["1111"]), None));
    assert_eq!(ticket(second.save(&record(&["1111"]), Some(old))), old, "only looking");
    assert_ne!(ticket(first.save(&record(&["1111", "2222"]), Some(old))), old);
    assert_eq!(second.save(&record(&["1111", "3333"]), Some(old)).unwrap(), Saved::Behind(1));
    assert_eq!(first_game(&mut second).unwrap().record, record(&["1111", "2222"]));
}

#[test]
fn a_day_has_one_attempt() {
    let (_folder, _, mut store) = new_store();
    let daily =
        |guesses| Record { mode: Mode::Daily(jiff::civil::date(2026, 1, 31)), ..record(guesses) };
    assert_eq!(ticket(store.save(&daily(&[]), None)).number, 1);
    assert_eq!(ticket(store.save(&daily(&["1111"]), None)).number, 1, "no one had moved");
    assert_eq!(store.save(&daily(&["2222"]), None).unwrap(), Saved::Behind(1));
}

#[test]
fn a_game_that_breaks_the_rules_is_reported_and_not_loaded() {
    for change in [
        "moves = '1123 1111'",
        "moves = '9999'",
        "outcome = 'won'",
        "pegs = 50",
        "mode = 'match'",
        "elapsed_ms = -1",
    ] {
        let (_folder, _, mut store) = new_store();
        store.save(&record(&["1111"]), None).unwrap();
        store.connection().unwrap().execute(&format!("UPDATE games SET {change}"), []).unwrap();
        assert!(
            first_game(&mut store).unwrap_err().to_string().contains("damaged (game 1: "),
            "{change}"
        );
    }
}

#[test]
fn a_file_that_is_not_ours_to_write_is_left_as_it_was() {
    type Spoil = fn(&Path);
    fn run(path: &Path, sql: &str) {
        Connection::open(path).unwrap().execute_batch(sql).unwrap();
    }
    fn overwrite_table(path: &Path) {
        let mut bytes = fs::read(path).unwrap();
        bytes[4096..8192].fill(0xa5);
        fs::write(path, bytes).unwrap();
    }
    fn leave_newer_log(path: &Path) {
        let newer = Connection::open(path).unwrap();
        newer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
        newer.execute_batch("PRAGMA user_version = 99").unwrap();
    }
    let cases: [(Spoil, &str); 7] = [
        (leave_newer_log, "newer release"),
        (|path| fs::write(path, "x").unwrap(), "damaged"),
        (|path| fs::write(path, "not a database ".repeat(500)).unwrap(), "damaged"),
        (|path| fs::write(path, &fs::read(path).unwrap()[..6000]).unwrap(), "damaged"),
        (overwrite_table, "damaged"),
        (|path| run(path, "PRAGMA user_version = 99"), "newer release"),
        (|path| run(path, "PRAGMA application_id = 7"), "another program"),
    ];
    for (spoil, cause) in cases {
        let (_folder, path, mut store) = new_store();
        store.save(&record(&["1111"]), None).unwrap();
        drop(store);
        spoil(&path);
        let before = fs::read(&path).unwrap();
        let saved = Store::at(&path).save(&record(&[]), None);
        let message = saved.unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("games.db"), "{message}");
        assert_eq!(fs::read(&path).unwrap(), before, "{cause}");
    }
}

#[test]
fn a_full_disk_is_named_and_loses_no_earlier_game() {
    let (_folder, _, mut store) = new_store();
    store.connection().unwrap().pragma_update(None, "max_page_count", 1).unwrap();
    let mut saved = 0;
    let error = loop {
        match store.save(&record(&["1111"]), None) {
            Ok(_) => saved += 1,
            Err(error) => break error,
        }
    };
    assert!(error.to_string().ends_with("the disk is full"), "{error}");
    assert_eq!(first(&mut store, Query::Open).unwrap().ticket.number, saved);
}

/// The middle is tested with storage in memory, which must therefore answer as the database does.
#[test]
fn the_database_and_the_storage_in_memory_agree() {
    let pairing = mastermind_play::Pairing { token: 5, games: 2, computer: None, seed: 7 };
    let day = Mode::Daily(jiff::civil::date(2026, 1, 31));
    let of = |mode, guesses| Record { mode, ..record(guesses) };
    let ticket = |number, revision| Some(Ticket { number, revision });
    let saves = [
        (of(Mode::Match(pairing, 0), &["1123"]), None),
        (Record { assisted: true, ..of(day, &[]) }, None),
        (of(Mode::Puzzle(None), &["1111", "1123"]), None),
        (of(day, &["1111"]), None),
        (of(day, &["2222"]), None),
        (of(Mode::Match(pairing, 1), &[]), None),
        (of(day, &["1111", "3333"]), ticket(2, 0)),
        (of(day, &["1111", "1123"]), ticket(2, 1)),
    ];
    let queries = [
        Query::Number(3),
        Query::Slot(of(day, &[]).slot().unwrap()),
        Query::Open,
        Query::Finished,
        Query::SameCode(mastermind_core::GameId::of(&record(&[]).game)),
        Query::History(None),
        Query::History(Some(mastermind_core::Preset::Odin.rules())),
    ];
    let answers = |storage: &mut dyn Storage| {
        let saved = saves.each_ref().map(|(record, ticket)| storage.save(record, *ticket).unwrap());
        storage.set_loss(2, 0.5).unwrap();
        let (mut found, mut summaries) = (Vec::new(), Vec::new());
        for (index, query) in queries.into_iter().enumerate() {
            let mut note = |stored| {
                found.push((index, stored));
                true
            };
            storage.scan(query, &mut note).unwrap();
        }
        for preset in mastermind_core::Preset::ALL {
            storage.summaries(preset.rules(), &mut |summary| summaries.push(summary)).unwrap();
        }
        (saved, found, summaries)
    };
    let (_folder, _, mut store) = new_store();
    let stored = answers(&mut store);
    assert_eq!((stored.1.len(), stored.2.len()), (14, 4));
    assert_eq!(stored, answers(&mut mastermind_play::MemoryStorage::default()));
}
