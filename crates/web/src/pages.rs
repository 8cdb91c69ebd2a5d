//! The pages that are no table.

use mastermind_core::Rules;
use mastermind_play::stats::Stats;
use mastermind_play::{Env, Query, Skill, Stored, listing, menu, words};
use mastermind_solver::Difficulty;

use crate::scene::{Bar, Chart, Scene};
use crate::settings::Setting;

/// More games than this are not listed; an export has them all.
const MOST_LISTED: usize = 500;

shared! {
    #[serde(tag = "kind")]
    pub enum Page {
        Table(Box<Scene>),
        Menu { groups: Vec<MenuGroup> },
        History { games: Vec<Listed>, about: String },
        /// `None` while the latest games are reviewed.
        Stats { about: String, summary: Option<Summary> },
        Settings { settings: Vec<Setting> },
        Problem { message: String },
    }

    pub struct MenuGroup {
        title: String,
        items: Vec<MenuItem>,
    }

    pub struct MenuItem {
        label: String,
        about: String,
        /// One that ends in `=` is for the player to complete.
        address: String,
        /// Other ways to play it, each a label and an address.
        variants: Vec<(String, String)>,
    }

    pub struct Listed {
        address: String,
        title: String,
        details: String,
        result: String,
    }

    pub struct Summary {
        lead: String,
        figures: Vec<(String, String)>,
        charts: Vec<Chart>,
    }
}

pub fn menu(rules: Rules) -> Page {
    let with = |(label, about): menu::Line, address: &str, variants: &[(&str, &str)]| MenuItem {
        label: label.into(),
        about: about.into(),
        address: address.into(),
        variants: variants
            .iter()
            .map(|(label, value)| ((*label).into(), format!("{address}={value}")))
            .collect(),
    };
    let item = |line, address| with(line, address, &[]);
    let levels = Vec::from_iter(Difficulty::ALL.iter().map(|level| (level.name(), level.name())));
    let opponents =
        [&Skill::ALL.map(|skill| (skill.name(), skill.name()))[..], &[("two people", "friend")]]
            .concat();
    let chosen =
        MenuItem { about: format!("Now {rules}. {}", menu::RULES.1), ..item(menu::RULES, "rules") };
    let group = |title: &str, items| MenuGroup { title: title.into(), items };
    let groups = vec![
        group(
            "Play",
            vec![
                item(menu::COMPUTER, "new"),
                item(menu::DAILY, "daily"),
                with(menu::PUZZLE, "puzzle", &levels),
                with(menu::MATCH, "match", &opponents),
                item(menu::ADVERSARY, "adversary"),
                with(menu::CRACK, "crack", &[("scored for you", "scored")]),
            ],
        ),
        group(
            "With a friend",
            vec![
                item(menu::FRIEND, "friend"),
                item(menu::CHALLENGE, "challenge"),
                item(menu::GAME_ID, "game="),
            ],
        ),
        group("Learn", vec![item(menu::DRILLS, "train"), item(menu::ANALYSIS, "solve")]),
        group(
            "Your games",
            vec![
                item(menu::RESUME, ""),
                item(menu::HISTORY, "history"),
                item(menu::STATS, "stats"),
                chosen,
            ],
        ),
    ];
    Page::Menu { groups }
}

pub fn history(env: &mut Env) -> Page {
    let (mut games, clock) = (Vec::new(), &*env.clock);
    let mut list = |stored: Stored| {
        let listing::Cells { number, day, mode, rules, result, time, .. } =
            listing::cells(&stored, clock);
        let (title, details) = (
            format!("{number}. {}", words::capitalize(&mode)),
            format!("{day} · {rules} · {time}"),
        );
        games.push(Listed { address: format!("saved={number}"), title, details, result });
        games.len() < MOST_LISTED
    };
    env.saves.attempt(|storage| storage.scan(Query::History(None), &mut list));
    let about = match games.len() {
        0 => "No games yet.".into(),
        MOST_LISTED => format!("The latest {MOST_LISTED} games. A star marks an assisted one."),
        _ => "A star marks an assisted game.".into(),
    };
    Page::History { games, about }
}

pub fn stats(rules: Rules, stats: Option<&Stats>) -> Page {
    let summary = |stats: &Stats| {
        let lengths = (1..)
            .zip(&stats.distribution)
            .map(|(guesses, wins): (usize, _)| Bar::new(guesses, wins, *wins as f64));
        let trend =
            stats.trend.iter().map(|(game, loss)| Bar::new(game, format!("{loss:.1}"), *loss));
        let charts = [
            Chart::scaled("Wins by guesses", lengths.collect()),
            Chart::scaled("Guesses lost to your choices, by game", trend.collect()),
        ];
        let lead = match stats.trend_sentence() {
            _ if stats.is_empty() => "No finished games yet under these rules.".into(),
            trend => trend.unwrap_or_default(),
        };
        Summary {
            lead,
            figures: stats
                .figures()
                .into_iter()
                .map(|(label, value)| (label.into(), value))
                .collect(),
            charts: charts.into_iter().filter(|chart| !chart.bars.is_empty()).collect(),
        }
    };
    Page::Stats {
        about: format!("{rules}. Matches, puzzles and assisted games are counted apart."),
        summary: stats.map(summary),
    }
}
