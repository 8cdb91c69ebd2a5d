//! `strategy` and `judge`, with files and with bots.

mod common;

use std::fs;

use common::Home;
use serde_json::{Value, json};

fn tree(home: &Home, flags: &str) -> Value {
    serde_json::from_str(&home.run(&format!("strategy --out - {flags}"), "").out).unwrap()
}

fn judge(home: &Home, file: impl AsRef<[u8]>) -> common::Run {
    fs::write(home.0.path().join("tree.json"), file).unwrap();
    home.run("judge tree.json --json", "")
}

fn report(run: common::Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[test]
fn the_losses_of_a_tree_add_up_to_its_excess() {
    let home = Home::new();
    let cases = [
        ("--method knuth", 176),
        ("--method optimal", 0),
        ("--method optimal --max-depth least", 1),
        ("--method optimal --hard --first 1234", 5743 - 5660),
        ("--method parts --symbols 012345 --guesses 3", 5668 - 5625),
    ];
    for (flags, excess) in cases {
        let report = report(judge(&home, tree(&home, flags).to_string()));
        let figures = ["excess", "lost", "exact"].map(|key| report[key].clone());
        assert_eq!(figures, [json!(excess), json!(excess), json!(true)], "{flags}");
        let by_move = report["lost_by_move"].as_array().unwrap();
        assert_eq!(
            by_move.iter().map(|lost| lost.as_i64().unwrap()).sum::<i64>(),
            excess,
            "{flags}"
        );
        let costliest = report["costliest"].as_array().unwrap();
        assert_eq!(costliest.is_empty(), excess == 0);
        assert!(
            costliest.iter().all(|costly| costly["why"] != "" && costly["best"] != costly["guess"])
        );
    }
}

#[test]
fn the_report_says_where_guesses_are_lost_and_why() {
    let home = Home::new();
    let judged = |flags, top| {
        home.run(&format!("strategy {flags} --out tree.json"), "");
        home.run(&format!("judge tree.json --top {top}"), "")
    };
    // With perfect play after it, 1122 takes 5702 guesses, and 1123 takes 5625.
    let knuth = judged("--method knuth", 2)
        .says(0, "loses 77 with its opening")
        .says(0, "plays a code that is ruled out")
        .says(0, "  this one     5801\n  minimax      5801");
    assert!(knuth.out.contains("\n2. ") && !knuth.out.contains("\n3. "), "{knuth:?}");

    let mut fitting = tree(&home, "--method optimal --hard");
    fitting["rules"]["hard"] = json!(false);
    fs::write(home.0.path().join("fitting.json"), fitting.to_string()).unwrap();
    let fitting = home.run("judge fitting.json", "");
    fitting.says(0, "It needs 35 guesses more").says(0, "That alone costs at least 35 guesses");
}

#[test]
fn a_proven_strategy_has_no_costly_move_where_losses_are_only_estimates() {
    let home = Home::new();
    let report = report(judge(&home, tree(&home, "--method optimal --board 5x5").to_string()));
    assert_eq!(
        [&report["excess"], &report["lost"], &report["costliest"]],
        [&json!(0), &json!(0), &json!([])]
    );
}

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    let home = Home::new();
    let tree = tree(&home, "--board 3x4 --method parts");
    let pretty = serde_json::to_string_pretty(&tree).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{pretty}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let terse = tree.to_string().replace(r#","next":{}"#, "").replace(r#""format":1,"#, "");
    let clean = report(judge(&home, tree.to_string()));
    for file in [pretty.into_bytes(), marked.into_bytes(), wide, terse.into_bytes()] {
        assert_eq!(report(judge(&home, file)), clean);
    }
}

#[test]
fn a_fault_in_a_file_is_named_with_its_path() {
    let home = Home::new();
    let (knuth, hard) = (tree(&home, "--method knuth"), tree(&home, "--method knuth --hard"));
    let with = |tree: &Value, pointer: &str, value: Value| {
        let mut tree = tree.clone();
        *tree.pointer_mut(pointer).unwrap() = value;
        tree.to_string()
    };
    let deep = |levels: usize| {
        let nodes = r#"{"guess":"1111","next":{"0,0":"#.repeat(levels);
        format!(r#"{{"rules":{{}},"tree":{nodes}null{}}}"#, "}}".repeat(levels))
    };
    let faults = [
        (
            with(&knuth, "/tree/next/1,0/next/0,1", json!(null)),
            "1122=1,0 1344=0,1: the tree has no branch",
        ),
        (
            with(&knuth, "/tree/next/1,0/guess", json!("1349")),
            "after 1122=1,0: the guess is no code",
        ),
        (with(&knuth, "/tree/next/1,0", json!({})), "after 1122=1,0: there is no \"guess\""),
        (
            with(&knuth, "/tree/next", json!({"3,1": null})),
            "first guess: a key of \"next\" is no answer",
        ),
        (
            with(&hard, "/tree/next/0,0/guess", json!("1111")),
            "after 1122=0,0: 1111 may not be played",
        ),
        (with(&knuth, "/format", json!(3)), "format 3"),
        (with(&knuth, "/rules/pegs", json!(11)), "its rules"),
        (with(&knuth, "/rules/pegs", json!(10)), "the limit"),
        (deep(61), "more than 60 guesses deep"),
        (deep(100_000), "more than 60 guesses deep"),
        (
            r#"{"tree":{"guess":"1111","next":{"0,0":{"guess":"2222"},"0,0":null}}}"#.into(),
            "0,0 has two branches",
        ),
        (r#"{"rules":{"colours":4},"tree":{"guess":"1111"}}"#.into(), "\"colours\" is unknown"),
        (String::new(), "not a strategy file"),
    ];
    for (file, cause) in faults {
        judge(&home, file).says(1, cause);
    }
    fs::File::create(home.0.path().join("huge.json")).unwrap().set_len(400_000_001).unwrap();
    home.run("judge huge.json", "").says(1, "larger than 400 MB");
    fs::write(home.0.path().join("knuth.json"), knuth.to_string()).unwrap();
    home.run("judge knuth.json --board 5x8", "").says(2, "its own rules");
}

#[test]
fn what_holds_for_one_opening_is_not_claimed_of_the_board() {
    let (home, command) =
        (Home::new(), "strategy --board 3x4 --method optimal --first 111 --max-depth");
    home.run(&format!("{command} 4"), "").says(1, "after the opening 111, no strategy");
    home.run(&format!("{command} least"), "").says(0, "5 (the least for this opening)");
}

#[test]
fn a_quick_proof_gives_the_best_known_total_and_long_games_are_counted() {
    let home = Home::new();
    judge(&home, tree(&home, "--board 4x7 --hard --method optimal --guesses 2").to_string())
        .says(0, r#""excess":0,"exact":true"#);
    home.run("judge tree.json", "").says(0, "would have run out of rows in 23");
}

#[test]
fn symbols_stay_text_in_a_graph() {
    let run = Home::new().run(
        r#"strategy --board 2x3 --symbols "\& --method parts --first "\ --out - --out-format dot"#,
        "",
    );
    run.says(0, r#"n0 [label="\"\\"];"#).says(0, "&amp;");
}

#[cfg(unix)]
mod bots {
    use std::time::Duration;

    use super::*;

    fn bot(home: &Home, flags: &str, script: &str) -> common::Run {
        fs::write(home.0.path().join("bot.sh"), script).unwrap();
        home.run(&format!("judge {flags} --bot -- sh bot.sh"), "")
    }

    /// Counts through the codes of 2x2, from a start that is `$step` further in each game.
    const COUNTER: &str = r#"first=0
        while read -r line; do
            case $line in "2 0") continue ;; new) first=$((first + step)) next=$first ;; esac
            printf ' %s%s \r\n' $((next / 2 % 2 + 1)) $((next % 2 + 1))
            next=$((next + 1))
        done
        echo bye; touch ended"#;

    #[test]
    fn a_bot_is_judged_whether_or_not_it_is_steady() {
        let home = Home::new();
        let steady = report(bot(&home, "--board 2x2 --json", &format!("step=0\n{COUNTER}")));
        assert_eq!([&steady["total"], &steady["excess"], &steady["lost"]], [10, 2, 2]);
        assert!(home.0.path().join("ended").exists());
        bot(&home, "--board 2x2", &format!("step=1\n{COUNTER}"))
            .says(0, "vary")
            .says(0, "Total        16");
    }

    #[test]
    fn the_bot_of_the_manual_needs_what_the_manual_says() {
        let (home, manual) = (Home::new(), include_str!("../docs/workbench.md"));
        let program = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
        // The tests need only Rust.
        if std::process::Command::new("python3").arg("--version").output().is_err() {
            return eprintln!("skipped: there is no python3");
        }
        fs::write(home.0.path().join("bot.py"), program).unwrap();
        let report = report(home.run("judge --json --bot -- python3 bot.py", ""));
        assert!(manual.contains(&format!("needs {} guesses", report["total"])), "{report}");
        assert_eq!(report["lost"], report["excess"]);
    }

    /// `run` returns only once nothing holds stderr open, so it waits for a bot that lives on.
    #[test]
    fn a_failing_bot_is_ended_with_the_secret_and_the_rows() {
        let home = Home::new();
        let faults = [
            (
                "read x; echo 1122; read x; exit 3",
                "1111, after 1122=2,0: the bot exited (exit status: 3)",
            ),
            (
                "read x; echo 1122; (sleep 30; touch survived) & sleep 30",
                "after 1122=2,0: the bot wrote no line within 2 s",
            ),
            (
                "exec >&-; sleep 30; touch survived",
                "before the first row: the bot closed its output",
            ),
            ("echo Thinking; sleep 30; touch survived", "wrote \"Thinking\", which is no code"),
            ("echo left 114; sleep 30", "must write its notes to stderr"),
            ("echo 0012; sleep 30", "--symbols 0-5"),
            ("echo; sleep 30; touch survived", "wrote \"\", which is no code"),
            ("yes 1122", "floods its output"),
            ("yes | tr -d '\\n'", "floods its output"),
            ("while read x; do echo 2222; done", "and 87 more: it did not win within 99 rows"),
        ];
        for (script, cause) in faults {
            bot(&home, "--timeout 2", script).says(1, cause);
        }
        assert!(!home.0.path().join("survived").exists());
        let repeater = "while read x; do echo 1112; done";
        bot(&home, "--guesses 2", repeater)
            .says(1, "1112=3,0 1112=3,0: it did not win within 2 rows");
        bot(&home, "--hard", repeater).says(1, "after 1112=3,0: 1112 may not be played");
        assert!(!bot(&home, "", "printf '\\033[2J\\n'").err.contains('\x1b'));
        home.run("judge --bot -- ./no;such", "").says(1, "cannot start the bot ./no;such");
    }

    #[test]
    fn however_the_judge_is_ended_its_bot_ends_too() {
        use nix::sys::signal::{SIGCONT, SIGKILL, SIGTERM, SIGTSTP, Signal, kill};

        let check = |signals: &[Signal]| {
            let home = Home::new();
            let stubborn = "trap '' TERM; read x; touch started; sleep 30; touch survived";
            fs::write(home.0.path().join("bot.sh"), stubborn).unwrap();
            let mut judge = home.spawn("judge --threads 2 --timeout 99 --bot -- sh bot.sh");
            common::wait_until(&mut judge, "the bot started", || {
                home.0.path().join("started").exists()
            });
            for &signal in signals {
                kill(nix::unistd::Pid::from_raw(judge.id().cast_signed()), signal).unwrap();
                // The pause lets each signal take effect before the next is sent.
                std::thread::sleep(Duration::from_millis(100));
            }
            assert_eq!(judge.wait_with_output().unwrap().status.code(), None);
            assert!(!home.0.path().join("survived").exists(), "{signals:?}");
        };
        // Each case mostly waits for the bot's watchdog, so they run at the same time.
        std::thread::scope(|scope| {
            for signals in [&[SIGTERM][..], &[SIGKILL], &[SIGTSTP, SIGTERM, SIGCONT]] {
                scope.spawn(move || check(signals));
            }
        });
    }
}
