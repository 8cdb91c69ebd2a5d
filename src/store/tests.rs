use std::fs;

use jiff::Timestamp;
use mastermind_core::Game;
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

fn ticket(saved: Result<Saved, StoreError>) -> Ticket {
    match saved.unwrap() {
        Saved::As(ticket) => ticket,
        behind => panic!("{behind:?}"),
    }
}

fn new_store() -> (tempfile::TempDir, PathBuf, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    let store = Store::open_at(&path).unwrap();
    (folder, path, store)
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn the_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    fs::write(&path, include_bytes!("../../tests/cases/format-1.db")).unwrap();
    let store = Store::open_at(&path).unwrap();
    let mut games = Vec::new();
    store
        .history::<StoreError>(None, None, |Stored { ticket, record }| {
            let Record { mode, game, assisted, started, elapsed, draft } = record;
            let (rules, rows) = (game.rules(), game.rows().iter().map(ToString::to_string).collect::<Vec<_>>());
            games.push(format!(
                "{} {} [{}] ({rules}, {}) {} {rows:?} {} assisted={assisted} {started} {elapsed:?} [{}]",
                ticket.number,
                mode.name(),
                columns::detail(mode),
                rules.keys().name(),
                rules.show(game.secret()),
                outcome_name(game.outcome()),
                columns::draft(&draft),
            ));
            Ok(())
        })
        .unwrap();
    insta::assert_snapshot!(games.join("\n"));
    assert_eq!(store.chosen_rules().unwrap(), Some(mastermind_core::Preset::Odin.rules()));
}

#[test]
fn a_record_reads_back_with_its_draft() {
    let (_folder, _, mut store) = new_store();
    let mut record = record(&["1111"]);
    record.draft.pegs[2] = Rules::default().palette().last();
    (record.draft.held[2], record.draft.crossed[4]) = (true, true);
    let ticket = ticket(store.save(&record, None));
    assert_eq!(store.latest_open().unwrap(), Some(Stored { ticket, record }));
}

#[test]
fn a_copy_that_fell_behind_cannot_write() {
    let (_folder, path, mut first) = new_store();
    let mut second = Store::open_at(&path).unwrap();
    let old = ticket(first.save(&record(&["1111"]), None));
    assert_eq!(ticket(second.save(&record(&["1111"]), Some(old))), old, "only looking");
    assert_ne!(ticket(first.save(&record(&["1111", "2222"]), Some(old))), old);
    assert_eq!(second.save(&record(&["1111", "3333"]), Some(old)).unwrap(), Saved::Behind(1));
    assert_eq!(second.game(1).unwrap().unwrap().record, record(&["1111", "2222"]));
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
        store.connection.execute(&format!("UPDATE games SET {change}"), []).unwrap();
        assert!(store.game(1).unwrap_err().to_string().contains("damaged (game 1: "), "{change}");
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
        let saved = Store::open_at(&path).and_then(|mut store| store.save(&record(&[]), None));
        let message = saved.unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("games.db"), "{message}");
        assert_eq!(fs::read(&path).unwrap(), before, "{cause}");
    }
}

#[test]
fn a_full_disk_is_named_and_loses_no_earlier_game() {
    let (_folder, _, mut store) = new_store();
    store.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let mut saved = 0;
    let error = loop {
        match store.save(&record(&["1111"]), None) {
            Ok(_) => saved += 1,
            Err(error) => break error,
        }
    };
    assert!(error.to_string().ends_with("the disk is full"), "{error}");
    assert_eq!(store.latest_open().unwrap().unwrap().ticket.number, saved);
}
