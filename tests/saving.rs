//! Saving, resuming, history and statistics, through the built program.

mod common;

use common::{Home, exchange, finish};
use serde_json::json;

#[test]
fn a_killed_game_keeps_every_move_that_was_shown() {
    let home = Home::new();
    let mut child = home.spawn("--save --vs computer --seed 1");
    exchange(&mut child, "1111", "Guess 1");
    exchange(&mut child, "3434", "Guess 2");
    child.kill().unwrap();
    child.wait().unwrap();

    let game = &home.json("history")[0];
    assert_eq!((&game["outcome"], game.get("secret")), (&json!("unfinished"), None));
    assert!(!home.run("history", "").out.contains("4334"));
    assert!(!home.run("review 1", "").says(1, "unfinished").err.contains("4334"));
    home.run("resume", "4334").says(0, "Row  2  3434").says(0, "Guess 3: 4334");
    assert_eq!(home.json("review")["moves"].as_array().unwrap().len(), 3);
    home.run("resume 1", "").says(1, "finished");
}

#[test]
fn eight_copies_at_once_lose_nothing() {
    let home = Home::new();
    let script = "1234 1111 2222 1234 y ".repeat(25);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                assert_eq!(home.run("--save --vs human", &script).says(0, "You win").err, "")
            });
        }
    });
    assert_eq!(home.json("stats")["distribution"], json!([0, 0, 200]));
    let lengths = ["history", "history --limit 3", "history --all"]
        .map(|call| home.json(call).as_array().unwrap().len());
    assert_eq!(lengths, [20, 3, 200]);
}

#[test]
fn of_two_copies_of_a_game_the_one_behind_is_told() {
    let home = Home::new();
    home.run("--save --seed 1", "y 1111 quit").says(0, "mastermind resume 1");
    let mut slow = home.spawn("resume");
    exchange(&mut slow, "", "Your guess");
    home.run("resume", "2222").says(0, "Guess 2");
    assert!(!finish(slow, "3333").says(1, "another window").out.contains("Guess 2"));
    assert_eq!(home.json("history")[0]["moves"][1]["guess"], "2222");
}

#[test]
fn an_unusable_database_gives_one_warning_and_the_game_goes_on() {
    let damaged = Home::new();
    std::fs::create_dir(damaged.data()).unwrap();
    std::fs::write(damaged.data().join("games.db"), "junk".repeat(999)).unwrap();
    let no_folder = Home::new();
    std::fs::write(no_folder.data(), "").unwrap();

    for (home, cause) in [(damaged, "damaged"), (no_folder, "directory")] {
        let run = home
            .run("--save --seed 1", "y 1111 4334 y y 1111 quit")
            .says(0, "You win")
            .says(0, cause);
        assert!(
            run.err.lines().count() == 1
                && run.err.contains("games.db")
                && !run.out.contains("resume"),
            "{run:?}"
        );
        home.run("history", "").says(1, cause);
        home.run("stats", "").says(1, cause);
    }
}

#[cfg(unix)]
#[test]
fn the_game_goes_on_when_no_byte_can_be_written() {
    let home = Home::new();
    let script =
        format!("ulimit -f 0; echo 4334 | '{}' --save --vs computer --seed 1", common::PROGRAM);
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script]).env("MASTERMIND_DATA_DIR", home.data()).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("You win"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not being saved"));
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_the_games() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let mut child = home.spawn("--save --vs computer");
    exchange(&mut child, "0", "You lose");
    let files = std::fs::read_dir(home.data()).unwrap().map(|file| file.unwrap().path());
    for path in files.chain([home.data()]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
    finish(child, "n");
}

#[test]
fn statistics_count_help_and_the_adversary_apart() {
    let home = Home::new();
    home.run("stats", "").says(0, "Start one with: mastermind\n");
    home.run("history --board 5x5 --hard", "").says(0, "with: mastermind --board 5x5 --hard\n");
    home.run(
        "--save --vs human",
        "1234 1234 y 1234 1111 1234 y 1234 0 y 1234 hint 1234 y 1234 1111 1234 y 1234 1111",
    );
    home.run("--save --adversary", "1111 0 n");
    home.run("--save --coach --seed 1", "y 4334 n");
    home.run("--save --rules super", "n 12345 12345 n");

    let stats = home.json("stats");
    let figures =
        ["played", "won", "streak", "best_streak", "distribution", "assisted", "adversary"]
            .map(|key| stats[key].clone());
    assert_eq!(
        json!(figures),
        json!([4, 3, 1, 2, [1, 2], {"played": 2, "won": 2}, {"played": 1, "won": 0}])
    );
    assert_eq!(stats["trend"][0], json!({"number": 1, "loss": (5673.0 - 5625.0) / 1296.0}));
    assert_eq!(home.json("stats"), stats, "the same with the losses stored");
    assert_eq!(home.json("stats --rules super")["played"], 1);
    home.run("stats --rules bulls", "").says(0, "other rules: mastermind stats --rules super\n");
}

#[test]
fn only_the_first_daily_attempt_counts() {
    let home = Home::new();
    let day_before = home.run("daily --date 2026-01-30", "0").out;
    let secret = &day_before.split("was ").nth(1).unwrap()[..4];
    home.run("daily --save --date 2026-01-30", secret).says(0, "Daily streak: 1");

    home.run("daily --save --date 2026-01-31", "1111 quit");
    let won = home.run("daily --save --date 2026-01-31", "6366").says(0, "Guess 2: 6366");
    assert!(won.out.ends_with("2/10\n····\n●●●●\nDaily streak: 2\nSkill: 79 of 100\n"), "{won:?}");
    assert!(
        !home.run("daily --save --date 2026-01-31", "6366").says(0, "2/10").out.contains("Guess 1")
    );
    home.run("daily --date 2026-01-31", "6366").says(0, "2/10");
    home.run("daily --no-save --date 2026-01-31", "6366").says(0, "does not count").says(0, "1/10");
    assert_eq!(home.json("history").as_array().unwrap().len(), 2);
}

#[test]
fn adversary_games_puzzles_and_matches_resume() {
    let home = Home::new();
    let whole = home.run("--adversary", "1122 3344 5566 0").out;
    home.run("--save --adversary", "1122 3344");
    let third = whole.lines().find(|line| line.starts_with("Guess 3")).unwrap();
    home.run("resume", "5566 0").says(0, third);

    home.run("puzzle --save --seed 1", "1111 quit");
    home.run("resume", "1111 4334").says(0, "rules out 1111").says(0, "You win");

    home.run("match --save --vs human --games 2", "1234 1111 quit");
    home.run("resume", "1234").says(0, "Guess 2: 1234").says(0, "mastermind resume");
    home.run("resume", "6666 0").says(0, "Player 2 wins the match, 11 to 2");
    home.run("resume", "").says(1, "no unfinished game");
}

fn database(home: &Home) -> rusqlite::Connection {
    rusqlite::Connection::open(home.data().join("games.db")).unwrap()
}

#[test]
fn a_bad_row_is_named_once_and_the_rest_is_served() {
    let home = Home::new();
    home.run("--save --vs human", &"1234 1111 1234 y ".repeat(4));
    database(&home).execute_batch("UPDATE games SET moves = '11x1' WHERE number = 3").unwrap();
    for command in ["history --json", "stats --json"] {
        let run = home.run(command, "").says(0, "Warning: game 3 in ");
        assert!(run.err.lines().count() == 1 && !run.err.contains("move it away"), "{run:?}");
    }
    assert_eq!(home.json("history").as_array().unwrap().len(), 3);
    assert_eq!(home.json("stats")["played"], 3);
    home.run("export", "").says(0, "This export is partial: it lacks 1 damaged game.");
    home.run("review 3", "").says(1, "game 3 in ");
    let moves =
        database(&home).query_row("SELECT moves FROM games WHERE number = 3", [], |row| row.get(0));
    assert_eq!(moves, Ok("11x1".to_owned()));
}

#[test]
fn games_played_while_the_database_is_held_are_stored_once_it_is_free() {
    let home = Home::new();
    let mut child = home.spawn("--save --vs computer --seed 1");
    exchange(&mut child, "4334\ny\n1111", "Guess 1: 1111");
    let holder = database(&home);
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    exchange(&mut child, "2222\n1225\ny\n5555", "Guess 1: 5555");
    assert_eq!(home.json("stats")["trend"][0]["number"], 1, "its loss cannot be kept now");
    assert_eq!(home.json("history")[0]["outcome"], "unfinished");
    home.run("--save --vs computer", "0 n").says(0, "moves of 1 game are not saved");

    drop(holder);
    let run = finish(child, "quit").says(0, "mastermind resume 3");
    assert!(run.err.lines().count() == 1 && run.err.contains("another program is holding it"));
    let rows = |game: usize| home.json("history")[game]["moves"].as_array().unwrap().len();
    assert_eq!([rows(0), rows(1), rows(2)], [1, 3, 1]);
}

#[test]
fn a_waiting_move_that_another_window_played_otherwise_becomes_a_game_of_its_own() {
    let home = Home::new();
    let mut child = home.spawn("--save --vs computer --seed 1");
    exchange(&mut child, "1111", "Guess 1");
    let holder = database(&home);
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    exchange(&mut child, "2222", "Guess 2");
    drop(holder);
    home.run("resume", "5555").says(0, "Guess 2: 5555");

    finish(child, "4334 n").says(0, "You win");
    let guesses = |game: usize| {
        let moves = home.json("history")[game]["moves"].as_array().unwrap().clone();
        moves.iter().map(|row| row["guess"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(guesses(0), ["1111", "2222", "4334"]);
    assert_eq!(guesses(1), ["1111", "5555"]);
}

#[test]
fn a_piped_daily_game_tells_of_a_damaged_database() {
    let home = Home::new();
    std::fs::create_dir(home.data()).unwrap();
    std::fs::write(home.data().join("games.db"), "junk".repeat(999)).unwrap();
    home.run("daily", "0").says(0, "damaged").says(0, "does not count");
}

#[cfg(unix)]
#[test]
fn a_folder_that_looks_like_a_uri_is_a_folder() {
    let home = Home::new();
    let mut command = home.command("--save --vs computer");
    let output = command.env("MASTERMIND_DATA_DIR", "file:x?mode=memory").output().unwrap();
    assert!(output.stderr.is_empty(), "{output:?}");
    assert!(home.0.path().join("file:x?mode=memory/games.db").metadata().unwrap().len() > 0);
}

#[test]
fn a_filter_of_the_history_keeps_the_puzzles_of_its_board() {
    let home = Home::new();
    home.run("puzzle --save --seed 1", "4334").says(0, "You win");
    assert_eq!(home.json("history --rules classic")[0]["mode"], "puzzle");
    assert_eq!(home.json("history --rules super"), serde_json::json!([]));
}
