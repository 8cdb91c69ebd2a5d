//! Lessons, repairs and the skill score, on the games of simulated players.

mod players;

use mastermind_coach::analysis::AnalysisRequest;
use mastermind_coach::habit::Habit;
use mastermind_coach::lesson::{Lesson, changed_places};
use mastermind_coach::method::{FEW_CODES, MethodRule};
use mastermind_coach::report;
use mastermind_coach::review::{Move, Review};
use mastermind_coach::voice::Voice;
use mastermind_core::{Clue, Code, Dice, Preset, Rules};
use mastermind_solver::internal::colors_in;
use mastermind_solver::{Monitor, Position, Verdict};
use players::Style;

fn review(rules: Rules, rows: &[Clue]) -> Review {
    Review::new(rules, rows, Voice::Player, &Monitor::default()).unwrap()
}

fn typed(secret: &str, guesses: &str) -> Review {
    let code = |text| Rules::default().parse_code(text).unwrap();
    let rows: Vec<_> =
        guesses.split(' ').map(|guess| Clue::scored(code(secret), code(guess))).collect();
    review(Rules::default(), &rows)
}

struct PoorMove {
    rules: Rules,
    style: Style,
    earlier: Vec<Clue>,
    played: Move,
    lesson: Lesson,
}

/// The moves worse than good in so many `games` of each style.
fn poor_moves(rules: Rules, games: usize) -> Vec<PoorMove> {
    let (dice, mut poor) = (&mut Dice::from_seed(1), Vec::new());
    for style in Style::ALL.into_iter().flat_map(|style| vec![style; games]) {
        let rows = style.game(rules, dice);
        for (row, played) in review(rules, &rows).moves.into_iter().enumerate() {
            assert_eq!(played.lesson.is_some(), played.verdict > Verdict::Good, "{played:?}");
            assert_eq!(played.fits, fits(&rows[..row], played.row.guess()));
            let earlier = rows[..row].to_vec();
            poor.extend(played.lesson.clone().map(|lesson| PoorMove {
                rules,
                style,
                earlier,
                played,
                lesson,
            }));
        }
    }
    poor
}

fn on_several_boards(games: usize) -> Vec<PoorMove> {
    let edit = Rules::default().edit();
    let boards = [
        edit,
        edit.hard(true),
        edit.guesses(5),
        edit.board(3, 7).repeats(false),
        edit.board(5, 3),
        edit.board(2, 5),
    ];
    boards.into_iter().flat_map(|rules| poor_moves(rules.build().unwrap(), games)).collect()
}

fn fits(rows: &[Clue], code: Code) -> bool {
    rows.iter().all(|row| row.fits(code))
}

fn percent(cases: impl Iterator<Item = bool>) -> usize {
    let cases = Vec::from_iter(cases);
    100 * cases.iter().filter(|&&case| case).count() / cases.len()
}

impl PoorMove {
    fn position(&self) -> Position {
        Position::new(self.rules, &self.earlier).unwrap()
    }

    fn context(&self) -> String {
        let rows = Vec::from_iter(self.earlier.iter().map(Clue::to_string));
        format!(
            "{} {rows:?} {}: {}",
            self.rules,
            self.played.row.guess(),
            self.lesson.why().text(self.rules)
        )
    }

    /// Whether `guess` does what the lesson asks for. A fine point asks for nothing.
    fn obeys(&self, guess: Code) -> bool {
        let answers = |guess| self.position().partition(guess).unwrap().parts().len();
        let (played, is_fitting) = (self.played.row.guess(), fits(&self.earlier, guess));
        match self.lesson.habit {
            None => true,
            Some(Habit::TooFewColors) => colors_in(guess) == self.rules.pegs().min(3),
            Some(Habit::IgnoredRow | Habit::DeadColor | Habit::MissedDeduction) => is_fitting,
            Some(Habit::Lookalikes) => answers(guess) > answers(played),
            Some(Habit::CountingColors) if self.played.fits => colors_in(guess) > colors_in(played),
            Some(Habit::CountingColors) => {
                is_fitting || !self.lesson.why().text(self.rules).contains("fits")
            }
        }
    }
}

#[test]
fn the_coach_accepts_each_repair_and_the_repair_obeys_its_lesson() {
    let large = [poor_moves(Preset::Bulls.rules(), 1), poor_moves(Preset::Super.rules(), 1)];
    for poor in on_several_boards(6).into_iter().chain(large.into_iter().flatten()) {
        let (rules, rows, repair) = (poor.rules, poor.earlier.clone(), poor.lesson.repair.unwrap());
        assert!(
            rules.check_guess(&rows, repair).is_ok() && poor.obeys(repair),
            "{}",
            poor.context()
        );
        let request = AnalysisRequest {
            rules,
            rows,
            codes: 0,
            top: 0,
            tried: vec![repair],
            names_best: false,
        };
        let rated = request.answer(&Monitor::default()).unwrap().tried.remove(0);
        assert!(rated.verdict <= Verdict::Good && rated.is_accepted(), "{}", poor.context());
    }
}

/// The solver's own tests hold its ratings against brute force.
#[test]
fn no_good_guess_that_obeys_the_lesson_is_nearer_than_the_repair() {
    for poor in on_several_boards(3) {
        let Some(habit) = poor.lesson.habit.filter(|&habit| habit != Habit::CountingColors) else {
            continue;
        };
        let distance = |code: Code| changed_places(poor.played.row.guess(), code).len();
        let is_rival = |&code: &Code| {
            distance(code) < distance(poor.lesson.repair.unwrap())
                && poor.rules.check_guess(&poor.earlier, code).is_ok()
                && poor.obeys(code)
        };
        let rivals = Vec::from_iter(poor.rules.codes().filter(is_rival));
        for rating in poor.position().analyze(0, &rivals, &Monitor::default()).unwrap().tried() {
            assert!(rating.verdict() > Verdict::Good, "{habit:?} {} {rating:?}", poor.context());
        }
    }
}

#[test]
fn every_habit_is_true_of_the_rows_that_it_cites() {
    let mut seen = Vec::new();
    for poor in on_several_boards(6) {
        let Some(habit) = poor.lesson.habit else { continue };
        let (guess, left) = (poor.played.row.guess(), poor.played.before);
        let cited = Vec::from_iter(poor.lesson.rows.iter().map(|row| poor.earlier[row - 1]));
        let by_cited = Position::new(poor.rules, &cited).unwrap();
        let is_out = |color| by_cited.codes().all(|code| !code.pegs().contains(color));
        let is_true = match habit {
            Habit::TooFewColors => poor.earlier.is_empty() && colors_in(guess) < 3,
            Habit::IgnoredRow | Habit::MissedDeduction => !fits(&cited, guess),
            Habit::DeadColor => guess.pegs().iter().any(is_out),
            Habit::CountingColors => !poor.played.fits || poor.played.verdict >= Verdict::Mistake,
            Habit::Lookalikes => {
                left <= FEW_CODES || !fits(&poor.earlier, poor.lesson.repair.unwrap())
            }
        };
        assert!(is_true, "{habit:?} {}", poor.context());
        seen.push(habit);
    }
    assert!(Habit::ALL.iter().all(|habit| seen.contains(habit)));
}

#[test]
fn lessons_are_short_and_most_mistakes_have_a_habit() {
    let poor = poor_moves(Rules::default(), 40);
    let words = |poor: &PoorMove| poor.lesson.why().text(poor.rules).split_whitespace().count();
    let short = percent(poor.iter().map(|poor| words(poor) <= 25));
    let longest = poor.iter().map(words).max().unwrap();
    println!("{short}% of {} lessons have at most 25 words, and the longest {longest}", poor.len());
    assert!(short >= 50 && longest <= 40);
    for style in Style::ALL {
        let mistakes = poor
            .iter()
            .filter(|poor| poor.style == style && poor.played.verdict >= Verdict::Mistake);
        let with_habit = percent(mistakes.map(|poor| poor.lesson.habit.is_some()));
        println!("{style:?}: {with_habit}% of mistakes and blunders have a habit");
    }
    let mistakes = poor.iter().filter(|poor| poor.played.verdict >= Verdict::Mistake);
    let with_habit = percent(mistakes.map(|poor| poor.lesson.habit.is_some()));
    println!("All: {with_habit}%");
    assert!(with_habit >= 85);
}

#[test]
fn a_planned_probe_is_never_taken_for_a_slip() {
    let poor = poor_moves(Rules::default(), 20);
    let is_probe = |poor: &&PoorMove| {
        !poor.earlier.is_empty() && poor.style.probe(poor.rules, &poor.earlier).is_some()
    };
    let probes = Vec::from_iter(poor.iter().filter(is_probe));
    assert!(probes.len() > 100);
    for poor in probes {
        let is_named = poor.lesson.habit == Some(Habit::CountingColors);
        assert!(is_named || poor.played.fits, "{}", poor.context());
    }
}

#[test]
fn a_game_without_a_bad_habit_is_praised_and_has_no_move_to_learn_from() {
    let fine_point = typed("1631", "4446 6613 6165");
    assert_eq!(
        (fine_point.moves[2].verdict > Verdict::Good, fine_point.moves[2].habit()),
        (true, None)
    );
    let review = typed("1631", "1123 1415 1631");
    assert_eq!((review.lesson(), report::lesson(&review)), (None, None));
    assert!(report::praise(&review).unwrap().starts_with("Perfect play"));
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
        ("1342", "1122 3344 5566"),
        ("3132", "1313 4566"),
        ("1631", "4446 6613 6165"),
        ("4566", "1111 2222"),
        ("4566", "1111 4111"),
        ("1256", "1234 1234"),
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
fn the_manual_has_each_habit_and_each_rule_in_the_words_of_the_coach() {
    let manual = include_str!("../../../docs/playing-well.md")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for rule in MethodRule::ALL {
        assert!(manual.contains(&rule.text(Rules::default())), "{rule:?}");
    }
    for habit in Habit::ALL {
        assert!(manual.contains(&format!("`{}`", habit.name())), "{habit:?}");
    }
}
