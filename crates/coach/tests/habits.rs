//! Habits, repairs and the skill score, on the games of a simulated player.

use mastermind_coach::habit::Habit;
use mastermind_coach::lesson::{Lesson, changed_places};
use mastermind_coach::review::{Move, Review};
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Dice, Preset, Rules};
use mastermind_solver::{Monitor, Position, Verdict};
use mastermind_text::words::Part;

/// The player checks a guess against every row 55% of the time, and otherwise against the last two.
fn human_game(rules: Rules, dice: &mut Dice) -> Vec<Clue> {
    let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
    while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
        let is_careful = rules.hard() || dice.below(100) < 55;
        let heeded = if is_careful { &rows[..] } else { &rows[rows.len().saturating_sub(2)..] };
        let guess = Position::new(rules, heeded).unwrap().draw(dice).unwrap();
        rows.push(Clue::scored(secret, guess));
    }
    rows
}

fn review(rules: Rules, rows: &[Clue]) -> Review {
    Review::new(rules, rows, Voice::Player, &Monitor::default()).unwrap()
}

fn typed(secret: &str, guesses: &str) -> Review {
    let code = |text| Rules::default().parse_code(text).unwrap();
    let rows: Vec<_> =
        guesses.split(' ').map(|guess| Clue::scored(code(secret), code(guess))).collect();
    review(Rules::default(), &rows)
}

/// Each move worse than good, with the rows before it.
fn poor_moves(rules: Rules, games: usize) -> Vec<(Vec<Clue>, Move, Lesson)> {
    let (dice, mut poor) = (&mut Dice::from_seed(1), Vec::new());
    for _ in 0..games {
        let rows = human_game(rules, dice);
        for (row, played) in review(rules, &rows).moves.into_iter().enumerate() {
            assert_eq!(played.lesson.is_some(), played.verdict > Verdict::Good, "{played:?}");
            assert_eq!(played.fits, fits(&rows[..row], played.row.guess()));
            poor.extend(played.lesson.clone().map(|lesson| (rows[..row].to_vec(), played, lesson)));
        }
    }
    poor
}

fn fits(rows: &[Clue], code: Code) -> bool {
    rows.iter().all(|row| row.fits(code))
}

fn distance(guess: Code, other: Code) -> usize {
    changed_places(guess, other).len()
}

#[test]
fn most_mistakes_have_a_habit_and_most_repairs_are_near() {
    let poor = poor_moves(Rules::default(), 400);
    let share = |cases: Vec<bool>| 100 * cases.iter().filter(|&&case| case).count() / cases.len();
    let mistakes = poor.iter().filter(|(_, played, _)| played.verdict >= Verdict::Mistake);
    let with_habit = share(mistakes.map(|(.., lesson)| lesson.habit.is_some()).collect());
    let is_near = |(_, played, lesson): &(_, Move, Lesson)| {
        lesson.repair.as_ref().is_some_and(|repair| distance(played.row.guess(), repair.guess) <= 2)
    };
    let near = share(poor.iter().filter(|(_, played, _)| played.before > 1).map(is_near).collect());
    println!("{with_habit}% of mistakes and blunders have a habit; {near}% of repairs are near");
    assert!(with_habit >= 75 && near >= 80, "{with_habit} {near}");
}

fn other_rules() -> Vec<(Rules, usize)> {
    let edit = Rules::default().edit();
    let rules =
        [edit, edit.hard(true), edit.guesses(5), edit.board(3, 7).repeats(false), edit.board(5, 3)];
    rules.map(|rules| (rules.build().unwrap(), 25)).into()
}

/// The solver's own tests hold its ratings against brute force.
#[test]
fn a_repair_is_the_nearest_guess_that_halves_the_loss() {
    for (rules, games) in other_rules() {
        for (earlier, played, lesson) in poor_moves(rules, games) {
            let (guess, repair) = (played.row.guess(), lesson.repair.unwrap().guess);
            let is_nearer = |code: &Code| distance(guess, *code) < distance(guess, repair);
            let is_legal = |code: &Code| rules.check_guess(&earlier, *code).is_ok();
            let tried: Vec<_> = [repair]
                .into_iter()
                .chain(rules.codes().filter(is_nearer))
                .filter(is_legal)
                .collect();
            let position = Position::new(rules, &earlier).unwrap();
            let analysis = position.analyze(0, &tried, &Monitor::default()).unwrap();
            for rating in analysis.tried() {
                let is_repair = rating.partition().guess() == repair;
                let is_good = rating.verdict() <= Verdict::Good;
                let is_halved = rating.loss() <= played.loss / 2.0 + 1e-9;
                // Where the rows run short, a lower average alone is not enough.
                let has_time = earlier.len() + 6 < rules.guesses();
                let context = format!("{rules} {earlier:?} {guess} {repair} {rating:?}");
                assert!(!is_repair || is_good || is_halved, "{context}");
                assert!(is_repair || !(is_good || (is_halved && has_time)), "{context}");
            }
            assert_eq!(tried[0], repair);
        }
    }
}

#[test]
fn every_habit_is_true_of_the_rows_that_it_cites() {
    let large = [(Preset::Bulls.rules(), 8), (Preset::Super.rules(), 5)];
    let mut seen = Vec::new();
    for (rules, games) in other_rules().into_iter().chain(large).chain([(Rules::default(), 300)]) {
        for (earlier, played, lesson) in poor_moves(rules, games) {
            let guess = played.row.guess();
            let better = lesson.repair.as_ref().map_or(played.best, |repair| repair.guess);
            let cited: Vec<_> = lesson.rows.iter().map(|row| earlier[row - 1]).collect();
            let left =
                |rows: &[Clue]| Vec::from_iter(rules.codes().filter(|&code| fits(rows, code)));
            let colors =
                |code: Code| rules.palette().filter(|color| code.pegs().contains(color)).count();
            let largest_group = |guess: Code| {
                let codes = left(&earlier);
                let group = |code: &Code| {
                    codes.iter().filter(|other| other.score(guess) == code.score(guess)).count()
                };
                codes.iter().map(group).max().unwrap()
            };
            let is_true = match lesson.habit {
                Some(Habit::IgnoredRow) => {
                    let position = Position::new(rules, &earlier).unwrap();
                    let heeds_it = |part: &Part| match part {
                        Part::SetApart(code) if fits(&earlier, *code) => {
                            let analysis =
                                position.analyze(0, &[*code], &Monitor::default()).unwrap();
                            let rating = &analysis.tried()[0];
                            rating.verdict() <= Verdict::Good
                                || rating.loss() <= played.loss / 2.0 + 1e-9
                        }
                        _ => false,
                    };
                    let is_cause =
                        cited[0].fits(better) || lesson.notice.parts().iter().any(heeds_it);
                    cited.len() == 1 && !cited[0].fits(guess) && is_cause
                }
                Some(Habit::MissedDeduction) if played.before == 1 => {
                    !fits(&cited, guess) && fits(&earlier, better)
                }
                Some(Habit::MissedDeduction) => {
                    changed_places(guess, better).iter().any(|&place| {
                        left(&cited).iter().all(|code| code.pegs()[place] == better.pegs()[place])
                    })
                }
                Some(Habit::DeadColor) => {
                    let codes = left(&cited);
                    let is_out = |color: &&_| codes.iter().all(|code| !code.pegs().contains(color));
                    better.pegs().iter().filter(is_out).count()
                        < guess.pegs().iter().filter(is_out).count()
                }
                Some(Habit::AskedAgain) => match cited[..] {
                    [row] => {
                        let alike = guess.score(row.guess());
                        distance(guess, row.guess()) <= 1
                            || alike.black() + alike.white() == rules.pegs()
                    }
                    _ => largest_group(guess) as u64 == played.before,
                },
                Some(Habit::TooFewColors) => {
                    better.pegs().iter().any(|color| !guess.pegs().contains(color))
                }
                Some(Habit::TooManyColors) => colors(better) < colors(guess),
                Some(Habit::Lookalikes) => largest_group(better) < largest_group(guess),
                None => cited.is_empty(),
            };
            let why = lesson.why().text(rules);
            assert!(is_true, "{rules} {earlier:?} {guess}: {why}");
            assert!(lesson.rows.iter().all(|row| why.contains(&format!(" {row}"))), "{why}");
            seen.extend(lesson.habit);
        }
    }
    assert!(Habit::ALL.iter().all(|habit| seen.contains(habit)));
}

#[test]
fn the_wording_of_each_reason() {
    let games = [
        ("3632", "1111"),
        ("3632", "1122 1122"),
        ("3632", "1144 4411"),
        ("3632", "1111 2112"),
        ("3632", "1122 1344 3526 1462 3633"),
        ("1114", "1112 1113 1115"),
        ("1123", "2211 2112"),
        ("1123", "2211 2112 1212 1233"),
        ("4566", "1234 1235"),
        ("4566", "1234 2143"),
    ];
    let reason = |(secret, guesses)| {
        let lesson = typed(secret, guesses).moves.pop().unwrap().lesson.unwrap();
        format!(
            "{guesses}: {:?} {:?}\n{}\n",
            lesson.habit,
            lesson.rows,
            lesson.why().text(Rules::default())
        )
    };
    insta::assert_snapshot!(games.map(reason).join("\n"));
}

#[test]
fn perfect_play_has_full_skill_whatever_the_luck() {
    let dice = &mut Dice::from_seed(1);
    for rules in [10, 4].map(|rows| Rules::default().edit().guesses(rows).build().unwrap()) {
        for _ in 0..20 {
            let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
            while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
                let advice = Position::new(rules, &rows).unwrap().advise(None, &Monitor::default());
                rows.push(Clue::scored(secret, advice.unwrap().guess()));
            }
            assert_eq!(review(rules, &rows).skill(), 100, "{rows:?}");
        }
    }
}

#[test]
fn skill_falls_with_the_guesses_lost() {
    let skills = ["1123", "1234", "1111", "1111 1111", "1111 1111 1111"]
        .map(|guesses| typed("3632", guesses).skill());
    assert_eq!(skills, [100, 98, 83, 58, 41]);
    assert_eq!(typed("1111", "1111").skill(), 83, "a lucky hit is no better");
}

#[test]
fn the_manual_has_each_habit() {
    let manual = include_str!("../../../docs/playing-well.md");
    for habit in Habit::ALL {
        assert!(manual.contains(&format!("`{}`", habit.name())), "{habit:?}");
    }
}
