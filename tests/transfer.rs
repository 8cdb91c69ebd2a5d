//! Games on their way from one device to another.

mod common;

use std::fs;

use common::Home;
use serde_json::Value;

/// The history without the games' numbers, which are each device's own.
fn games(home: &Home) -> Vec<Value> {
    let mut games = home.json("history --all").as_array().unwrap().clone();
    for game in games.iter_mut() {
        game["number"] = Value::Null;
    }
    games
}

fn games_in(file: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(file).unwrap()["games"].as_array().unwrap().clone()
}

fn import(home: &Home, content: impl AsRef<[u8]>) -> common::Run {
    fs::write(home.0.path().join("games.json"), content).unwrap();
    home.run("import games.json", "")
}

fn export(home: &Home) -> String {
    home.run("export", "").says(0, "\"format\":3").out
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn a_file_of_format_1_comes_in_whole_and_only_once() {
    let (home, file) = (Home::new(), include_str!("cases/export-1.json"));
    import(&home, file).says(0, "Added 9 games.");
    import(&home, file).says(0, "Added 0 games; had 9 already.");
    let mut exported = games_in(&export(&home));
    for game in &mut exported {
        let ended = game.as_object_mut().unwrap().remove("ended_us").unwrap();
        assert_eq!(ended.is_null(), game["outcome"] == "unfinished");
    }
    assert_eq!(exported, games_in(file));
}

/// Every later release must keep this passing, with the fixture as it is.
#[test]
fn files_of_formats_2_and_3_come_in_whole() {
    for (file, added) in [
        (include_str!("cases/export-2.json"), "Added 11 games."),
        (include_str!("cases/export-3.json"), "Added 5 games."),
    ] {
        let home = Home::new();
        import(&home, file).says(0, added);
        assert_eq!(games_in(&export(&home)), games_in(file));
    }
}

#[test]
fn a_streak_follows_the_order_in_which_games_ended_on_every_device() {
    let (here, there) = (Home::new(), Home::new());
    here.run("--save --seed 1", "y 1122 quit");
    here.run("--save --seed 2", "y 0 n").says(0, "You lose");
    here.run("resume 1", "4334 n").says(0, "You win");
    import(&there, export(&here)).says(0, "Added 2 games.");
    for home in [here, there] {
        home.run("stats", "").says(0, "1 (best 1)");
    }
}

#[test]
fn the_history_and_resume_follow_when_games_were_played() {
    let (here, there) = (Home::new(), Home::new());
    here.run("--save --seed 1", "y 1122 quit");
    there.run("--save --seed 2", "y 5555 quit");
    here.run("resume", "3344 quit");
    let old_file =
        include_str!("cases/export-2.json").replace("\"started\":1798", "\"started\":1698");
    import(&here, old_file.replace("\"ended_us\":1798", "\"ended_us\":1698")).says(0, "Added 11");
    assert_eq!(here.json("history")[0]["number"], 1);
    here.run("history", "").says(0, "daily 2026-01-31");
    import(&here, export(&there)).says(0, "Added 1 game.");
    here.run("resume", "quit").says(0, "mastermind resume 1\n");
    there.run("resume", "6666 quit");
    import(&here, export(&there)).says(0, "brought 1 up to date");
    here.run("resume", "quit").says(0, "6666");
}

#[test]
fn a_hint_a_time_and_a_row_come_along_in_either_order() {
    let here = Home::new();
    here.run("--save --seed 1", "y 1122 quit");
    let plain = export(&here);
    let mut other = serde_json::from_str::<Value>(&plain).unwrap();
    let game = &mut other["games"][0];
    game["assisted"] = true.into();
    game["elapsed_ms"] = 90_000.into();
    game["draft"] = "12........ .......... ..x.......".into();
    let (there, helped) = (Home::new(), other.to_string());
    import(&here, &helped).says(0, "brought 1 up to date");
    import(&there, &helped).says(0, "Added 1 game.");
    import(&there, &plain).says(0, "had 1 already");
    for home in [here, there] {
        assert_eq!(games_in(&export(&home)), games_in(&helped));
    }
}

#[test]
fn imports_at_the_same_time_add_each_game_once() {
    let home = Home::new();
    fs::write(home.0.path().join("games.json"), include_str!("cases/export-1.json")).unwrap();
    for child in [(); 6].map(|()| home.spawn("import games.json")) {
        common::finish(child, "").says(0, "Added");
    }
    assert_eq!(games(&home).len(), 9);
}

#[test]
fn an_export_never_replaces_the_database() {
    let home = Home::new();
    home.run("--save --seed 1", "y 4334 n").says(0, "You win");
    for name in ["games.db", "games.db-wal", "games.db-shm"] {
        let path = home.data().join(name);
        let run = home.command("export").arg(path).output().unwrap();
        assert!(
            String::from_utf8_lossy(&run.stderr).contains("your games are stored in that file")
        );
        assert_eq!(run.status.code(), Some(1));
    }
    assert_eq!(games(&home).len(), 1);
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_an_export() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let path = |name| home.0.path().join(name);
    fs::write(path("old.json"), "").unwrap();
    fs::set_permissions(path("old.json"), fs::Permissions::from_mode(0o644)).unwrap();
    for name in ["new.json", "old.json"] {
        assert_eq!(home.run(&format!("export {name}"), "").status, 0);
        assert_eq!(path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn equal_games_of_one_second_stay_two() {
    let (from, to) = (Home::new(), Home::new());
    from.run("--save --vs human", "1111 1111 y 1111 1111 n").says(0, "You win");
    import(&to, export(&from)).says(0, "Added 2 games.");
    assert_eq!(games(&to), games(&from));
}

#[test]
fn a_game_that_went_on_elsewhere_is_brought_up_to_date_and_never_set_back() {
    let (here, there) = (Home::new(), Home::new());
    here.run("--save --seed 1", "y 1122 quit");
    let begun = export(&here);
    import(&there, &begun).says(0, "Added 1 game.");
    there.run("resume", "4334 n").says(0, "You win");
    import(&there, &begun).says(0, "had 1 already");
    import(&here, export(&there)).says(0, "brought 1 up to date");
    assert_eq!(games(&here), games(&there));
}

#[test]
fn a_day_keeps_the_attempt_that_is_here() {
    let (file, daily) = (include_str!("cases/export-1.json"), "daily --save --date 2026-01-31");
    for (played, result) in
        [("1122 quit", "brought 1 up to date"), ("5555 quit", "left out 1, as that day")]
    {
        let home = Home::new();
        home.run(daily, played).says(0, "Guess 1");
        import(&home, file).says(0, "Added 8 games").says(0, result);
    }
}

#[test]
fn the_longest_time_does_not_stop_a_game_from_being_saved() {
    let (home, file) = (Home::new(), include_str!("cases/export-1.json"));
    import(&home, file.replace("\"elapsed_ms\":0", &format!("\"elapsed_ms\":{}", i64::MAX)))
        .says(0, "Added 9");
    assert_eq!(home.run("resume 3", "6536").says(0, "You win").err, "");
    assert_eq!(games(&home).len(), 9);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let pretty = format!(
        "\u{feff}{:#}",
        serde_json::from_str::<Value>(include_str!("cases/export-1.json")).unwrap()
    )
    .replace('\n', "\r\n");
    import(&Home::new(), &pretty).says(0, "Added 9 games.");
    import(&Home::new(), Vec::from_iter(pretty.encode_utf16().flat_map(u16::to_le_bytes)))
        .says(0, "Added 9 games.");
}

#[test]
fn a_file_as_large_as_that_of_200_000_games_is_taken() {
    let file = include_str!("cases/export-2.json");
    let padding = " ".repeat(file.len() / games_in(file).len() * 200_000);
    assert!(padding.len() > 50_000_000);
    import(&Home::new(), file.to_owned() + &padding).says(0, "Added 11 games.");
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (home, file) = (Home::new(), include_str!("cases/export-1.json"));
    for (content, cause) in [
        ("", "not a file of exported games"),
        (&file[..file.len() / 2], "it is cut off before its end"),
        ("{\"format\":1,\"tree\":{}}", "not a file of exported games; make one with"),
        (&file.replacen("\"secret\"", "\"code\"", 1), "it is damaged in line 2"),
        (
            &file.replacen("\"mode\":\"computer\"", "\"mode\":\"puzzle\"", 1),
            "its rows do not leave exactly one code",
        ),
        ("{\"format\":99,\"games\":7}", "it has format 99"),
        (
            &file.replace("1122 6366", "1122 6399"),
            "game 8 in it is no legal game: move 2 breaks its rules",
        ),
    ] {
        import(&home, content).says(1, cause);
    }
    fs::File::create(home.0.path().join("huge.json")).unwrap().set_len(400_000_001).unwrap();
    home.run("import huge.json", "").says(1, "larger than 400 MB");
    home.run("import missing.json", "").says(1, "cannot import missing.json");
    assert!(games(&home).is_empty());
}
