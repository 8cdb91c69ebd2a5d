//! The facts and the words of an explanation.

use mastermind_coach::steps::{self, Fact, Step};
use mastermind_core::{Clue, Code, Dice, Preset, Rules};
use mastermind_solver::{Difficulty, Monitor, Puzzle};

fn explain(rules: Rules, rows: &[Clue]) -> Vec<Step> {
    steps::explain(rules, rows, &Monitor::default()).unwrap().steps
}

fn in_symbols(symbols: &str) -> Rules {
    Rules::default().edit().symbols(Some(symbols.parse().unwrap())).build().unwrap()
}

fn meets(code: Code, facts: &[Fact]) -> bool {
    facts.iter().all(|fact| match fact {
        Fact::Count { color, least, most } => {
            (*least..=*most).contains(&code.pegs().iter().filter(|peg| *peg == color).count())
        }
        Fact::Peg { peg, colors } => colors.contains(&code.pegs()[peg - 1]),
    })
}

fn transcript(rules: Rules, positions: &[&str]) -> String {
    let of_position = |position: &&str| {
        let rows: Vec<_> = position.split(' ').map(|row| rules.parse_clue(row).unwrap()).collect();
        let lines =
            explain(rules, &rows).into_iter().map(|step| format!("- {}\n", step.text.text(rules)));
        format!("{position}\n{}", lines.collect::<String>())
    };
    positions.iter().map(of_position).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_facts_follow_from_their_rows_and_state_every_peg_of_a_puzzle() {
    for rules in [Rules::default(), Preset::Bulls.rules(), in_symbols("ABCD")] {
        for (seed, &level) in (0..60).zip(Difficulty::ALL.iter().cycle()) {
            let puzzle = Puzzle::new(rules, level, &mut Dice::from_seed(seed)).unwrap();
            let (rows, solution) = (puzzle.clues(), puzzle.solution());
            let steps = explain(rules, rows);
            let mut left: Vec<_> = rules.codes().collect();
            for step in &steps {
                let fits = |code: Code| step.rows.iter().all(|row| rows[row - 1].fits(code));
                assert!(
                    left.iter().all(|&code| !fits(code) || meets(code, &step.facts)),
                    "{step:?}"
                );
                left.retain(|&code| meets(code, &step.facts));
            }
            for (peg, &color) in (1..).zip(solution.pegs()) {
                let fact = Fact::Peg { peg, colors: vec![color] };
                assert!(steps.iter().any(|step| step.facts.contains(&fact)), "{rows:?}");
            }
            let ending = format!(" code is {}.", rules.show(solution));
            assert!(steps.last().unwrap().text.text(rules).ends_with(&ending), "{rows:?}");
        }
    }
}

#[test]
fn every_text_is_whole_sentences_that_name_its_rows() {
    let mut dice = Dice::from_seed(1);
    let boards = [(2, 2, true), (3, 3, false), (4, 6, true), (4, 7, false), (6, 3, true)];
    for (pegs, colors, repeats) in boards {
        let rules = Rules::default().edit().board(pegs, colors).repeats(repeats).build().unwrap();
        for count in [1, 2, 3, 4].repeat(30) {
            let secret = rules.draw(&mut dice);
            let rows: Vec<_> =
                (0..count).map(|_| Clue::scored(secret, rules.draw(&mut dice))).collect();
            for Step { rows, text, facts, .. } in explain(rules, &rows) {
                let text = text.text(rules);
                assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
                // An empty list leaves one of these behind.
                assert!(["  ", " .", " ,", " :"].iter().all(|gap| !text.contains(gap)), "{text}");
                assert_eq!(text.to_lowercase().contains("row"), !rows.is_empty(), "{text}");
                assert!(rows.iter().all(|row| text.contains(&format!(" {row}"))), "{text}");
                assert!(!facts.is_empty(), "{text}");
                if let Some((supposed, rest)) =
                    text.strip_prefix("Suppose ").and_then(|text| text.split_once(". "))
                {
                    assert!(!rest.to_lowercase().starts_with(&supposed.to_lowercase()), "{text}");
                }
            }
        }
    }
}

#[test]
fn classic_wording() {
    let positions = [
        "6165=3,0 2566=2,1 2242=0,0",
        "3564=1,2 1146=1,0 3123=0,1 4545=1,0",
        "4123=2,2 3132=2,1",
        "5235=2,2 2535=2,2",
        "1123=1,0 1124=2,0",
        "1122=1,1 3344=0,2",
        "1123=0,1 3456=4,0",
    ];
    insta::assert_snapshot!(transcript(Rules::default(), &positions));
}

#[test]
fn bulls_and_cows_wording() {
    let positions = ["6102=2,1 0156=1,1 8102=2,2", "4203=1,0 5674=0,2 1984=1,0 1968=1,1 4932=0,1"];
    insta::assert_snapshot!(transcript(Preset::Bulls.rules(), &positions));
}

#[test]
fn wording_in_symbols() {
    let letters = transcript(in_symbols("ABCDEF"), &["BAFB=0,3 ABBE=2,0 FCDC=1,0"]);
    let digits = transcript(in_symbols("012345"), &["1051=0,3 0114=2,0 5232=1,0"]);
    insta::assert_snapshot!([letters, digits].join("\n"));
}

#[test]
fn key_pegs_are_called_so_where_a_color_has_their_name() {
    let text = transcript(in_symbols("white,black,red,pink"), &["white,white,red,pink=0,2"]);
    assert!(text.contains("Row 1 has no black key pegs"), "{text}");
    let text = transcript(Preset::Odin.rules(), &["1123=0,2"]);
    assert!(text.contains("Row 1 has no red key pegs"), "{text}");
}
