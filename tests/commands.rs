//! The commands as a script sees them: exit statuses, JSON and files.

mod common;

use std::io::{Read, Write};

use common::{Home, SAMPLE};
use mastermind_core::Rules;
use serde_json::json;

#[test]
fn a_pipe_gets_no_escape_codes_and_no_database() {
    let home = Home::new();
    let run = home.run("", SAMPLE).says(0, "You win");
    assert!(!run.out.contains('\x1b') && run.err.is_empty() && !home.data().exists());
    home.run("--color always", SAMPLE).says(0, "\x1b[");
}

#[test]
fn a_program_on_a_pipe_gets_each_prompt_before_it_sends_more() {
    for (first, prompt) in [("y\n", "left): "), ("\n", "(y/n) "), ("y\r", "left): ")] {
        let home = Home::new();
        let mut child = home.spawn("");
        let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        for (sent, awaited) in [("", "(y/n) "), (first, prompt)] {
            stdin.write_all(sent.as_bytes()).unwrap();
            let (mut seen, mut byte) = (Vec::new(), [0]);
            while !seen.ends_with(awaited.as_bytes()) {
                stdout.read_exact(&mut byte).unwrap();
                seen.extend(byte);
            }
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn wrong_calls_get_status_2_and_the_reason() {
    for (arguments, reason) in [
        ("--board 5x4 --no-repeats", "at least 5 colors"),
        ("--guesses 0", "1 to 99"),
        ("--board 11x6", "2 to 10 pegs"),
        ("--board big", "such as 5x8"),
        ("--threads 0", "--threads"),
        ("--save --no-save", "cannot be used with"),
        ("--adversary --vs human", "--vs human"),
        ("--game M8RA-4JSW-XCYZ", "typo"),
        ("--game M8RA-4JSW-XCYX --board 5x8", "its own rules"),
        ("--seed 1 puzzle", "after it"),
        ("score 1123 127", "too short (3 pegs, not 4); 7 (Cyan) is out of range"),
        ("--symbols ABCa", "stands twice"),
        ("--symbols ABC --board 4x6", "6 colors, but there are 3 symbols"),
        ("--symbols a,\x1b[2J", "control character"),
        ("--game M8RA-4JSW-XCYX --symbols ABC", "its own rules"),
        ("solve 682=1,0 614=0,1", "add --board 3x8, or --board 3x10 for all ten digits."),
        ("score 11223 12345", "add --board 5x6."),
        ("score 0012 0120", "add --board 4x10, or --symbols 012345."),
        ("solve ABCDG=1,0", "add --board 5x7 --symbols ABCDEFG."),
        ("score RWKK RRBW", "add --symbols RWKB with any other"),
        ("solve white,red,red,black:1,0", "add --symbols white,red,black with any other"),
        ("solve 1122=RW", "--keys red-white"),
        ("solve 1122=3,1", "cannot happen"),
        ("solve 1122", "such as 1122=1,0"),
        ("strategy", "--method"),
        ("strategy --method parts --max-depth 5", "optimal or lookahead"),
        ("crack --json", "--secret"),
        ("match --games 3", "even"),
        ("daily --date 2026-02-30", "no such day"),
        ("daily --date 9999-01-01", "still to come"),
        ("review --secret 1123 1123 1111", "after the win"),
        ("review --guesses 1 --secret 1123 1111 1123", "past the last row"),
        ("review --hard --secret 1123 4444 4111", "row 1 rules out 4111"),
        ("--rules \x1b[2J", "invalid value"),
    ] {
        let run = Home::new().run(arguments, "").says(2, reason);
        assert!(run.out.is_empty() && !run.err.contains('\x1b'), "{run:?}");
    }
}

#[test]
fn what_cannot_be_done_gets_status_1() {
    for (arguments, reason) in [
        ("strategy --method optimal --max-depth 4", "no strategy breaks every code within 4"),
        ("strategy --method parts --board 8x8", "limit"),
        ("strategy --method parts --out missing/tree.json", "missing/tree.json"),
        ("puzzle --board 10x10", "limit"),
        ("solve 1111=1,0 1111=2,0", "row 1 or 2"),
        ("resume", "no unfinished game"),
        ("review 7", "no game 7"),
        ("tui", "console game"),
    ] {
        Home::new().run(arguments, "").says(1, reason);
    }
}

#[test]
fn an_endless_line_ends_the_run() {
    let home = Home::new();
    home.run("", &"1".repeat(64 * 1024)).says(0, "End of input");
    let mut child = home.spawn("");
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'1'; 4096]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("64 KiB"));
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home.spawn("");
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let run = common::finish(child, &"y 0 y ".repeat(5000));
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[test]
fn the_tree_is_written_even_if_stdout_is_closed() {
    let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
    drop(reader);
    assert!(
        home.command("strategy --method parts --out tree.json")
            .stdout(writer)
            .status()
            .unwrap()
            .success()
    );
    assert!(home.0.path().join("tree.json").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_review_of_99_useless_rows_stays_small() {
    use wait4::Wait4;

    let rows = " 1111111111".repeat(99);
    let mut command = Home::new()
        .command(&format!("review --board 10x10 --guesses 99 --secret 1234567890{rows}"));
    #[allow(clippy::zombie_processes, reason = "wait4 waits for it")]
    let mut child = command.current_dir("/").stdout(std::process::Stdio::null()).spawn().unwrap();
    let usage = child.wait4().unwrap();
    assert!(usage.status.success() && usage.rusage.maxrss < 300_000_000, "{usage:?}");
}

/// No thread can get a stack of this size.
#[cfg(target_os = "linux")]
#[test]
fn commands_work_with_no_threads_to_be_had() {
    let home = Home::new();
    home.run("--save --seed 1", "y 1122 4334 n");
    for call in
        ["strategy --method optimal", "solve", "review", "stats", "history", "crack --secret 1234"]
    {
        let run = |stack: &str| home.command(call).env("RUST_MIN_STACK", stack).output().unwrap();
        let (alone, usual) = (run(&(1u64 << 60).to_string()), run("2000000"));
        assert!(usual.status.success() && alone == usual, "{alone:?}");
    }
    let refused = home
        .command("solve --threads 2")
        .env("RUST_MIN_STACK", (1u64 << 60).to_string())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&refused.stderr).starts_with("Error: cannot start the threads")
    );
}

#[test]
fn symbols_hold_for_every_code_that_goes_in_or_out() {
    let home = Home::new();
    assert_eq!(home.json("score --symbols 012345 0012 0120"), json!({"black": 1, "white": 3}));
    let words = "--symbols red,white,black,pink,purple,green";
    let run = home.run(&format!("score {words} pink,pink,white,red purple,pink,red,black"), "");
    assert_eq!((&*run.out, &*run.err), ("Black: 1  White: 1\n", ""));
    assert_eq!(home.json(&format!("solve {words}"))["guess"], "red red white black");
    assert_eq!(home.json("puzzle --seed 1 --symbols ABCDEF")["solution"], "DCCD");
    assert_eq!(home.json("challenge --symbols 012345 --secret 0012")["id"], "M8RA-4JSW-XCYX");
    home.run("--game M8RA-4JSW-XCYX --symbols 012345", "0012 n").says(0, "You broke the code 0012");
    let tree = home.run("strategy --method parts --board 2x2 --symbols XY --out -", "").out;
    assert!(
        tree.starts_with(r#"{"format":2"#)
            && tree.contains(r#""symbols":"XY"},"tree":{"guess":"XX""#)
    );

    home.run("--save --seed 1 --symbols ABCDEF", "y aabb hint quit")
        .says(0, "the code has no A or B");
    home.run("resume --symbols 012345", "quit").says(0, "Row  1  0011");
    home.run("resume", "4334 dccd").says(0, "are not symbols").says(0, "You broke the code DCCD");
    assert_eq!(home.json("history")[0]["moves"][0]["guess"], "AABB");
    assert_eq!(home.json("review")["moves"][0]["best"], "AABC");
    assert_eq!(home.json("stats")["assisted"]["won"], 1);
}

#[test]
fn pink_is_purple_and_the_help_says_so() {
    let home = Home::new();
    home.run("score red,pink,pink,red purple,pink,red,red", "").says(0, "Black: 2");
    home.run("--vs computer", "help").says(0, "Pink is another name for Purple");
}

#[test]
fn bulls_and_cows_speaks_of_digits_and_still_takes_names() {
    let run = Home::new()
        .run("--rules bulls --seed 1", "y help 1123 x123 1234 hint 0")
        .says(0, "right digit");
    assert!(!["olor", "Blue", "Lime"].iter().any(|word| run.out.contains(word)), "{}", run.out);
    Home::new().run("score --rules bulls 1234 blue,green,red,lime", "").says(0, "Bulls: 2");
}

#[test]
fn a_dash_gives_stdout_to_the_tree() {
    let home = Home::new();
    let run = home.run("strategy --method parts --board 2x2 --out -", "").says(0, "Worst case");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["format"], 1);
    assert_eq!(std::fs::read_dir(home.0.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn an_output_file_keeps_what_its_owner_has_set() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let shell = |line: &str| {
        let line = line.replace(
            "TREE",
            &format!("'{}' strategy --method parts --board 2x2 --out", common::PROGRAM),
        );
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line]).current_dir(home.0.path()).output().unwrap().status.code()
    };
    let text = || std::fs::read_to_string(home.0.path().join("log")).unwrap();
    for redirected in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "log >>"] {
        assert_eq!(shell(&format!("echo old > log; TREE {redirected} log")), Some(0));
        assert!(text().starts_with("old\n{\"format\":1"), "{redirected}");
    }
    shell("TREE /dev/stdout > log");
    assert!(text().starts_with("{\"format\":1") && text().contains("Worst case"));

    assert_eq!(shell("chmod 600 log; ln -s log link; TREE link"), Some(0));
    assert_eq!(home.0.path().join("log").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(text().lines().count() == 1 && home.0.path().join("link").is_symlink());
    assert_eq!(shell("echo old > log; chmod 400 log; TREE log"), Some(1));
    assert_eq!(text(), "old\n");
}

#[test]
fn solve_and_crack_have_their_json_forms() {
    let home = Home::new();
    assert_eq!(home.json("score 1123 1233"), json!({"black": 2, "white": 1}));
    assert_eq!(
        home.json("solve --board 3x10 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"),
        json!({"remaining": 1, "remaining_exact": true, "candidates": ["042"], "guess": "042", "exact": true})
    );
    assert_eq!(
        home.json("solve 1111=1,0 2222=0,0 1111=2,0"),
        json!({"remaining": 0, "suspects": [1, 3], "mends": [
            {"row": 1, "black": 2, "white": 0, "codes": 96},
            {"row": 3, "black": 1, "white": 0, "codes": 256},
        ]})
    );
    assert_eq!(home.json("solve --board 10x10")["candidates"].as_array().unwrap().len(), 20);

    let moves = home.json("crack --secret 3632 --method knuth")["moves"].clone();
    let guesses: Vec<_> =
        moves.as_array().unwrap().iter().map(|row| row["guess"].clone()).collect();
    assert_eq!(guesses, ["1122", "1344", "3526", "1462", "3632"]);
}

#[test]
fn the_written_tree_reaches_its_total_against_every_secret() {
    let (home, rules) = (Home::new(), Rules::default());
    let report = home.json("strategy --method optimal --threads 2 --out tree.json");
    assert_eq!(
        (&report["total"], &report["proven"], &report["average"]),
        (&json!(5625), &json!(true), &json!(4.3403))
    );
    assert_eq!(home.json("strategy --method optimal --threads 1"), report);

    let file: serde_json::Value =
        serde_json::from_slice(&std::fs::read(home.0.path().join("tree.json")).unwrap()).unwrap();
    let guesses_for = |secret: mastermind_core::Code| {
        let next = |node: &&serde_json::Value| {
            let guess = rules.parse_code(node["guess"].as_str().unwrap()).unwrap();
            (guess != secret).then(|| secret.score(guess).to_string())
        };
        std::iter::successors(Some(&file["tree"]), |node| {
            next(node).map(|answer| &node["next"][answer])
        })
        .count()
    };
    assert_eq!((rules.codes().map(guesses_for).sum::<usize>(), &file["format"]), (5625, &json!(1)));
    assert_eq!(std::fs::read_dir(home.0.path()).unwrap().count(), 1, "nothing else is left");
}

#[test]
fn a_challenge_plays_its_rules_and_secret() {
    let home = Home::new();
    let id = home.json("challenge --rules bulls --secret 0918")["id"].as_str().unwrap().to_owned();
    assert!(!home.run("challenge --rules bulls", "0011 0918").says(0, &id).out.contains("0918"));
    home.run(&format!("--game {}", id.to_lowercase()), "0918 n")
        .says(0, "Guess 1: 0918  Bulls: 4  Cows: 0");
}

#[test]
fn seeds_and_dates_keep_their_secrets() {
    let home = Home::new();
    home.run("--seed 1", "y 0 y n 1111 0 y y 0 n").says(0, "was 4334").says(0, "was 1225");
    home.run("match --seed 1", "0 1111 0").says(0, "was 4334").says(0, "was 1225");
    home.run("daily --date 2026-01-31", "0").says(0, "was 6366");
    assert_eq!(home.json("puzzle --seed 1 --level hard")["solution"], "4334");
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        home.run(&format!("completions {shell}"), "").says(0, "max-depth");
    }
    home.run("man", "").says(0, "adversary");
    assert_eq!(home.run("man .", "").status, 0);
    let main_page = home.run("man", "").out.replace("\\-", "-");
    let cited: Vec<_> = main_page.lines().filter_map(|line| line.strip_suffix("(1)")).collect();
    assert!(cited.contains(&"mastermind-solve"), "{cited:?}");
    for page in cited {
        assert!(home.0.path().join(format!("{page}.1")).exists(), "{page}");
    }
    assert!(home.0.path().join("mastermind-solve.1").exists());
}
