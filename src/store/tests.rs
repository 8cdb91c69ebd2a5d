//! Tests of the database, including the files of earlier releases.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use mastermind_coach::habit::Habit;
use mastermind_core::Game;
use mastermind_play::modes::daily::Daily;
use mastermind_play::modes::matches::{Pairing, Round};
use mastermind_play::modes::puzzle::PuzzleKind;
use mastermind_play::modes::{Mode, computer};
use mastermind_play::storage::{
    Deletion, Draft, Drill, Fields, MemoryStorage, export, outcome_name,
};
use rusqlite::Connection;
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
        mode: Mode::Plain(&computer::MODE),
        played: None,
        ended: game.outcome().map(|_| started + elapsed * guesses.len() as u32),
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
    let store = Store::new(Some(path.clone()));
    (folder, path, store)
}

fn run(path: &Path, sql: &str) {
    Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

fn first(store: &mut dyn Storage, query: Query) -> Result<Stored, StorageError> {
    store.first(query).map(Option::unwrap)
}

fn first_game(store: &mut Store) -> Result<Stored, StorageError> {
    first(store, Query::Number(1))
}

/// Opens a database file of an earlier release. Returns a line for each of its games, and the store.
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
    assert_eq!(store.preferences().unwrap().rules, mastermind_core::Preset::Odin.rules());
    assert_eq!(ticket(store.save(&record(&["1111"]), None)).number, 13);
    let version = |connection: &Connection| {
        Ok(connection.query_row("PRAGMA user_version", [], |row| row.get(0))?)
    };
    assert_eq!(store.file.read(version), Ok(4));
    assert_eq!(store.cached_loss(1), None, "format 1 did not say by which method");
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_2_opens_whole() {
    let (games, mut store, _folder) = open_fixture(include_bytes!("../../tests/cases/format-2.db"));
    let drills = store.drills(Rules::default()).unwrap();
    let drills = drills.iter().map(|drill| {
        format!(
            "\ndrill [{}] {:?} {:.2} {}",
            drill.position(),
            drill.game.zip(drill.played),
            drill.loss,
            drill.needed
        )
    });
    insta::assert_snapshot!(games + &String::from_iter(drills));
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_3_opens_whole() {
    let (_, mut store, _folder) = open_fixture(include_bytes!("../../tests/cases/format-3.db"));
    let games =
        |file: &str| serde_json::from_str::<serde_json::Value>(file).unwrap()["games"].take();
    let mut exported = games(&export::export(&mut store).unwrap());
    for game in exported.as_array_mut().unwrap() {
        let played = game.as_object_mut().unwrap().remove("played_us");
        assert_eq!(played.is_some(), game["outcome"] == "unfinished");
    }
    assert_eq!(exported, games(include_str!("../../tests/cases/export-2.json")));
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_4_opens_whole() {
    let (_, mut store, _folder) = open_fixture(include_bytes!("../../tests/cases/format-4.db"));
    let exported = export::export(&mut store).unwrap();
    assert_eq!(exported, include_str!("../../tests/cases/export-3.json"));
}

#[test]
fn a_migration_keeps_the_game_that_was_played_last() {
    for order in ["number", "1000 - number"] {
        let (_folder, path, mut store) = new_store();
        fs::write(&path, include_bytes!("../../tests/cases/format-3.db")).unwrap();
        run(&path, &format!("UPDATE games SET touched = {order}"));
        let query = "SELECT number FROM games WHERE open ORDER BY touched DESC";
        let latest = Connection::open(&path).unwrap().query_row(query, [], |row| row.get(0));
        assert_eq!(latest, Ok(first(&mut store, Query::Open).unwrap().ticket.number));
    }
}

#[test]
fn a_migration_keeps_the_order_in_which_games_ended() {
    let (_folder, path, mut store) = new_store();
    fs::write(&path, include_bytes!("../../tests/cases/format-2.db")).unwrap();
    run(&path, "UPDATE games SET touched = 1000 - number");
    let mut numbers = Vec::new();
    let mut note = |stored: Stored| {
        numbers.push(stored.ticket.number);
        true
    };
    store.scan(Query::Finished, &mut note).unwrap();
    assert!(numbers.len() > 3 && numbers.is_sorted(), "{numbers:?}");
}

#[test]
fn work_that_fails_halfway_stores_nothing() {
    let (_folder, _, mut store) = new_store();
    let failure = Err(StorageError::Unusable("full".into()));
    let mut work =
        |storage: &mut dyn Storage| storage.save(&record(&[]), None).and(failure.clone());
    assert_eq!(store.atomically(&mut work), failure);
    assert_eq!(ticket(store.save(&record(&[]), None)).number, 1);
}

#[test]
fn folding_the_log_asks_for_a_full_sync() {
    let (_folder, path, _) = new_store();
    let connection = open::connect(&path).unwrap();
    assert_eq!(
        connection.pragma_query_value(None, "checkpoint_fullfsync", |row| row.get(0)),
        Ok(1)
    );
}

#[test]
fn a_record_reads_back_with_its_draft() {
    let (_folder, _, mut store) = new_store();
    let mut record = record(&["1111"]);
    record.draft.pegs[2] = Rules::default().palette().last();
    (record.draft.held[2], record.draft.marks.crossed[4]) = (true, true);
    let ticket = ticket(store.save(&record, None));
    assert_eq!(first(&mut store, Query::Open), Ok(Stored { ticket, record }));
}

#[test]
fn a_copy_that_fell_behind_cannot_write() {
    let (_folder, path, mut first) = new_store();
    let mut second = Store::new(Some(path.clone()));
    let old = ticket(first.save(&record(&["1111"]), None));
    assert_eq!(ticket(second.save(&record(&["1111"]), Some(old))), old, "only looking");
    assert_ne!(ticket(first.save(&record(&["1111", "2222"]), Some(old))), old);
    assert_eq!(second.save(&record(&["1111", "3333"]), Some(old)).unwrap(), Saved::Outdated(1));
    assert_eq!(first_game(&mut second).unwrap().record, record(&["1111", "2222"]));
}

#[test]
fn a_day_has_one_attempt() {
    let (_folder, _, mut store) = new_store();
    let daily = |guesses| Record {
        mode: Mode::Daily(Daily(jiff::civil::date(2026, 1, 31))),
        ..record(guesses)
    };
    assert_eq!(ticket(store.save(&daily(&[]), None)).number, 1);
    assert_eq!(ticket(store.save(&daily(&["1111"]), None)).number, 1, "no one had moved");
    assert_eq!(store.save(&daily(&["2222"]), None).unwrap(), Saved::Outdated(1));
}

#[test]
fn a_game_that_breaks_the_rules_is_reported_once_and_left_out() {
    for change in [
        "moves = '1123 1111'",
        "moves = '9999'",
        "outcome = 'won'",
        "pegs = 50",
        "mode = 'match'",
        "elapsed_ms = -1",
        "pegs = 1000",
        "moves = CAST(x'ff' AS TEXT)",
    ] {
        let (_folder, path, mut store) = new_store();
        for _ in 0..2 {
            ticket(store.save(&record(&["1111"]), None));
        }
        run(&path, &format!("UPDATE games SET {change} WHERE number = 2"));
        assert!(
            matches!(first(&mut store, Query::Number(2)), Err(StorageError::BadGame(_))),
            "{change}"
        );
        for query in [Query::History(None), Query::Open] {
            assert_eq!(first(&mut store, query).unwrap().ticket.number, 1, "{change}");
        }
        let warnings = store.take_passed_over();
        assert!(warnings.len() == 1 && warnings[0].starts_with("game 2 in "), "{warnings:?}");
    }
}

#[test]
fn a_file_that_is_not_ours_to_write_is_left_as_it_was() {
    type Spoil = fn(&Path);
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
    fn cut_off(path: &Path) {
        let bytes = fs::read(path).unwrap();
        fs::write(path, &bytes[..bytes.len() - 1]).unwrap();
    }
    fn spoil_index(path: &Path) {
        let sql = "UPDATE sqlite_schema SET sql = replace(sql, 'WHERE open', 'WHERE NOT open')";
        run(path, &format!("PRAGMA writable_schema = ON; {sql}"));
    }
    let cases: [(Spoil, &str); 10] = [
        (cut_off, "damaged"),
        (spoil_index, "damaged"),
        (|path| run(path, "PRAGMA application_id = 0; PRAGMA user_version = 7"), "another program"),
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
        let saved = Store::new(Some(path.clone())).save(&record(&[]), None);
        let message = saved.unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("games.db"), "{message}");
        assert_eq!(fs::read(&path).unwrap(), before, "{cause}");
    }
}

#[test]
fn a_full_disk_is_named_and_loses_no_earlier_game() {
    let (_folder, _, mut store) = new_store();
    let fill = |connection: &mut Connection| connection.pragma_update(None, "max_page_count", 1);
    store.file.write(Waiting::Never, fill).unwrap();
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

/// The shared crates are tested with storage in memory, which must therefore answer as the database does.
#[test]
fn the_database_and_the_storage_in_memory_agree() {
    let pairing = Pairing { token: 5, games: 2, computer: None, seed: 7 };
    let day = Mode::Daily(Daily(jiff::civil::date(2026, 1, 31)));
    let of = |mode, guesses| Record { mode, ..record(guesses) };
    let ticket = |number, revision| Some(Ticket { number, revision });
    let stored_mode = |name, detail| Mode::from_stored(name, detail).unwrap();
    let later = Timestamp::UNIX_EPOCH + Duration::from_secs(60);
    let saves = [
        (of(Mode::Match(Round { pairing, index: 0 }), &["1123"]), None),
        (Record { assisted: true, ..of(day, &[]) }, None),
        (of(Mode::Puzzle(PuzzleKind::Unrated), &["1111", "1123"]), None),
        (of(day, &["1111"]), None),
        (of(day, &["2222"]), None),
        (of(Mode::Match(Round { pairing, index: 1 }), &[]), None),
        (of(day, &["1111", "3333"]), ticket(2, 0)),
        (of(day, &["1111", "1123"]), ticket(2, 1)),
        (of(stored_mode("duel", "7 0 friend 0 0"), &[]), None),
        (of(stored_mode("duel", "7 1 own 2 0"), &["1111"]), None),
        (Record { started: later, ..of(stored_mode("puzzle", "grade 2"), &["1111"]) }, None),
    ];
    let queries = [
        Query::Number(3),
        Query::Slot(of(day, &[]).slot().unwrap()),
        Query::Open,
        Query::Finished,
        Query::Started(later),
        Query::Started(Timestamp::UNIX_EPOCH),
        Query::Mode("duel"),
        Query::Mode("puzzle"),
        Query::History(Some(Rules::default())),
        Query::SameCode(mastermind_core::GameId::of(&record(&[]).game)),
        Query::History(None),
        Query::History(Some(mastermind_core::Preset::Odin.rules())),
        Query::Statistics(Rules::default()),
        Query::Undrilled(Rules::default()),
        Query::Statistics(mastermind_core::Preset::Odin.rules()),
    ];
    let answers = |storage: &mut dyn Storage| {
        let saved = saves.each_ref().map(|(record, ticket)| storage.save(record, *ticket).unwrap());
        storage.cache_loss(2, &loss());
        storage.mark_drilled(3).unwrap();
        let rules = Rules::default();
        for (position, needed) in [("", 1), ("1111=2,0 1122=3,0", 2), ("", 0)] {
            let rows = Drill::read_position(rules, position).unwrap();
            let (played, habit) = (rows.first().map(|row| row.guess()), Some(Habit::DeadColor));
            storage
                .save_drill(rules, &Drill { rows, game: Some(2), played, habit, loss: 0.5, needed })
                .unwrap();
        }
        let drills = [rules, mastermind_core::Preset::Odin.rules()]
            .map(|rules| storage.drills(rules).unwrap());
        assert_eq!(drills.each_ref().map(Vec::len), [1, 0]);
        let mut found = Vec::new();
        for (index, query) in queries.iter().cloned().enumerate() {
            let mut note = |stored| {
                found.push((index, stored));
                true
            };
            storage.scan(query, &mut note).unwrap();
        }
        (saved, found, [1, 2].map(|number| storage.cached_loss(number)), drills)
    };
    let (_folder, _, mut store) = new_store();
    let stored = answers(&mut store);
    let found_by = |query| stored.1.iter().filter(|(index, _)| *index == query).count();
    assert_eq!(
        Vec::from_iter((0..queries.len()).map(found_by)),
        [1, 1, 3, 3, 1, 6, 2, 2, 7, 7, 7, 2, 3, 2, 3]
    );
    assert_eq!(stored.2, [None, Some(loss())]);
    assert_eq!(stored, answers(&mut MemoryStorage::default()));
}

fn loss() -> GameLoss {
    GameLoss { total: 0.5, habits: vec![(Habit::IgnoredRow, 0.25)] }
}

#[test]
fn a_drill_of_a_habit_that_was_dropped_opens_without_one() {
    let (_folder, path, mut store) = new_store();
    let drill =
        Drill { rows: Vec::new(), game: None, played: None, habit: None, loss: 0.5, needed: 1 };
    store.save_drill(Rules::default(), &drill).unwrap();
    run(&path, "UPDATE drills SET habit = 'too-many-colors'");
    assert_eq!(store.drills(Rules::default()).unwrap(), [drill]);
}

#[test]
fn a_loss_of_another_method_is_not_taken() {
    let (_folder, path, mut store) = new_store();
    store.save(&record(&["1123"]), None).unwrap();
    store.cache_loss(1, &loss());
    run(&path, "UPDATE games SET loss_method = loss_method + 1");
    assert_eq!(store.cached_loss(1), None);
}

#[test]
fn an_older_file_that_is_held_can_still_be_read() {
    let (_folder, path, mut store) = new_store();
    fs::write(&path, include_bytes!("../../tests/cases/format-1.db")).unwrap();
    let holder = Connection::open(&path).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(first(&mut store, Query::History(None)).unwrap().ticket.number, 12);
    assert!(matches!(store.save(&record(&[]), None), Err(StorageError::Busy(_))));
    drop(holder);
    assert_eq!(ticket(store.save(&record(&[]), None)).number, 13);
}

#[test]
fn files_left_read_only_beside_a_writable_database_are_freed() {
    let (_folder, path, mut store) = new_store();
    store.save(&record(&[]), None).unwrap();
    let is_read_only =
        |kind| path.with_extension(kind).metadata().unwrap().permissions().readonly();
    let mut read_only = path.metadata().unwrap().permissions();
    read_only.set_readonly(true);
    for kind in ["db-shm", "db-wal"] {
        fs::set_permissions(path.with_extension(kind), read_only.clone()).unwrap();
    }
    assert_eq!(ticket(Store::new(Some(path.clone())).save(&record(&[]), None)).number, 2);
    assert!(!is_read_only("db-shm") && !is_read_only("db-wal"));
}

#[test]
fn a_deleted_game_is_known_as_such_and_its_number_is_never_used_again() {
    let (_folder, _, mut store) = new_store();
    for storage in [&mut store as &mut dyn Storage, &mut MemoryStorage::default()] {
        let add = |storage: &mut dyn Storage| ticket(storage.save(&record(&["1122"]), None)).number;
        assert_eq!([add(storage), add(storage)], [1, 2]);
        storage.keep_memo(Memo::Analysis, "1122=1,0").unwrap();
        assert!(Deletion::Game { number: 2, started: 1 }.carry_out(storage).is_err());
        Deletion::Game { number: 2, started: 0 }.carry_out(storage).unwrap();
        assert_eq!(
            [1, 2, 3].map(|number| storage.was_deleted(number).unwrap()),
            [false, true, false]
        );
        assert_eq!(add(storage), 3);
        Deletion::Everything.carry_out(storage).unwrap();
        assert_eq!(storage.first(Query::History(None)), Ok(None));
        assert_eq!(storage.memo(Memo::Analysis), Ok(None));
        assert_eq!(add(storage), 4);
    }
}
