//! Seeds, dates and game IDs give these secrets in every release. Never change an expected value.

use mastermind_core::{Dice, Game, GameId, Preset, Rules};

fn largest_board() -> Rules {
    Rules::default().edit().board(10, 10).build().unwrap()
}

fn first_secrets(rules: Rules, seed: u64) -> String {
    let mut dice = Dice::from_seed(seed);
    [(); 3].map(|()| rules.draw(&mut dice).to_string()).join(" ")
}

#[test]
fn seeds_keep_their_secrets() {
    let secrets = [
        first_secrets(Rules::default(), 1),
        first_secrets(Preset::Bulls.rules(), 42),
        first_secrets(largest_board(), u64::MAX),
    ];
    assert_eq!(secrets, ["4334 1225 3421", "5687 9582 9510", "5060678158 8209295903 9217214927"]);
}

#[test]
fn days_keep_their_secrets() {
    let secrets = Preset::ALL.iter().map(|preset| {
        let rules = preset.rules();
        rules.draw(&mut Dice::for_day(2026, 1, 31, rules)).to_string()
    });
    assert_eq!(secrets.collect::<Vec<_>>(), ["6366", "1145", "35373", "8491", "432", "696"]);
}

#[test]
fn ids_keep_their_games() {
    let games = [
        (Rules::default(), "1123"),
        (Preset::Odin.rules(), "6543"),
        (Preset::Bulls.rules(), "0918"),
        (largest_board(), "1234567890"),
    ];
    let games =
        games.map(|(rules, code)| Game::new(rules, rules.parse_code(code).unwrap()).unwrap());
    let ids = games.each_ref().map(|game| GameId::of(game).to_string());
    assert_eq!(ids, ["M8RA-4JSW-XCYX", "M8RC-DGMX-YDN1", "M98A-RZCE-B9TZ", "MN8A-452S-8AAD-6GYM"]);
    assert_eq!(ids.map(|id| id.parse::<GameId>().unwrap().game()), games);
}

#[test]
fn every_code_is_drawn_about_equally_often() {
    let rules = Rules::default();
    let mut dice = Dice::from_seed(3);
    let mut counts = std::collections::HashMap::new();
    for _ in 0..1296 * 100 {
        *counts.entry(rules.draw(&mut dice)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 1296);
    // Chi-squared with 1295 degrees of freedom has a standard deviation of 51.
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 100.0).powi(2) / 100.0).sum();
    assert!((1100.0..1500.0).contains(&chi_squared), "{chi_squared}");
}
