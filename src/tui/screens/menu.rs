//! The start menu.

use mastermind_core::{Color, Rules};
use mastermind_play::face::Paint;
use mastermind_play::{Setter, Skill, Start, daily, find_game_id, menu, words};
use mastermind_solver::Difficulty;
use ratatui::layout::{Constraint, Position, Rect};

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::pegs::{self, Size};
use crate::tui::draw::{Canvas, Column, Tone};
use crate::tui::input::{Input, Key, Target, cycle, list_move};
use crate::tui::screen::{Next, Route, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Computer,
    Friend,
    Crack,
    Adversary,
    Match,
    Daily,
    Puzzle,
    GameId,
    Challenge,
    Resume,
    History,
    Analysis,
    Drills,
    Stats,
    Coach,
    Rules,
    Quit,
}

const ITEMS: &[(Item, menu::Line)] = &[
    (Item::Computer, menu::COMPUTER),
    (Item::Friend, menu::FRIEND),
    (Item::Crack, menu::CRACK),
    (Item::Adversary, menu::ADVERSARY),
    (Item::Match, menu::MATCH),
    (Item::Daily, menu::DAILY),
    (Item::Puzzle, menu::PUZZLE),
    (Item::GameId, menu::GAME_ID),
    (Item::Challenge, menu::CHALLENGE),
    (Item::Resume, menu::RESUME),
    (Item::History, menu::HISTORY),
    (Item::Analysis, menu::ANALYSIS),
    (Item::Drills, menu::DRILLS),
    (Item::Stats, menu::STATS),
    (Item::Coach, menu::COACH),
    (Item::Rules, menu::RULES),
    (Item::Quit, ("Quit", "Leave the board.")),
];

/// The items that begin a group.
const GROUPS: [Item; 3] = [Item::Computer, Item::Resume, Item::Coach];
const LOGO_HEIGHT: u16 = 3;
const OPPONENTS: [Option<Skill>; 4] =
    [Some(Skill::Easy), Some(Skill::Medium), Some(Skill::Perfect), None];
const WIDTH: u16 = 59;

pub struct Menu {
    selected: usize,
    scores_itself: bool,
    opponent: Option<Skill>,
    puzzle: Difficulty,
    /// `None` where games are not saved.
    daily: Option<daily::Progress>,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            selected: 0,
            scores_itself: false,
            opponent: Some(Skill::Medium),
            puzzle: Difficulty::Medium,
            daily: None,
        }
    }
}

impl Menu {
    /// Reads what may have changed while another screen was open.
    pub fn refresh(&mut self, Context { env, rules, .. }: &mut Context) {
        let today = env.clock.today();
        let read = || env.saves.attempt(|storage| daily::Progress::of(*rules, today, storage));
        self.daily = env.settings.saving.then(read).flatten();
    }

    fn adjust(&mut self, step: isize, context: &mut Context) {
        match ITEMS[self.selected].0 {
            Item::Crack => self.scores_itself = !self.scores_itself,
            Item::Match => self.opponent = cycle(&OPPONENTS, self.opponent, step),
            Item::Puzzle => self.puzzle = cycle(Difficulty::ALL, self.puzzle, step),
            Item::Coach => context.env.settings.coach ^= true,
            _ => {}
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let start = match ITEMS[self.selected].0 {
            Item::Computer => Start::Game(Setter::Computer),
            Item::Friend => Start::Game(Setter::Friend),
            Item::Adversary => Start::Game(Setter::Adversary),
            Item::Crack => Start::Crack { plan: None, asks_secret: self.scores_itself },
            Item::Match => Start::Match {
                length: context.new_match.clone(),
                computer: self.opponent,
                seed: None,
            },
            Item::Daily => Start::Daily(context.env.clock.today()),
            Item::Puzzle => Start::Puzzle(self.puzzle),
            Item::Challenge => Start::Challenge,
            Item::Analysis => Start::Analysis,
            Item::Drills => Start::Drills,
            Item::Resume => Start::Resume(None),
            Item::GameId => return Next::Open(Route::GameId),
            Item::History => return Next::Open(Route::History),
            Item::Stats => return Next::Open(Route::Stats),
            Item::Rules => return Next::Open(Route::Rules),
            Item::Quit => return Next::Quit,
            Item::Coach => {
                self.adjust(1, context);
                return Next::Stay;
            }
        };
        Next::Open(Route::Table(start))
    }

    fn setting(&self, item: Item, coach: bool) -> Option<String> {
        Some(match item {
            Item::Crack => if self.scores_itself { "scored for you" } else { "you score" }.into(),
            Item::Match => self
                .opponent
                .map_or("two people".into(), |skill| format!("{} computer", skill.name())),
            Item::Puzzle => self.puzzle.name().into(),
            Item::Coach => if coach { "on" } else { "off" }.into(),
            _ => return None,
        })
    }
}

impl Screen for Menu {
    fn update(&mut self, input: Input, context: &mut Context) -> Next {
        self.selected = list_move(&input, self.selected, ITEMS.len()).unwrap_or(self.selected);
        match input {
            Input::Key(Key::Enter) => return self.choose(context),
            Input::Click(Target::Item(item)) if item < ITEMS.len() => {
                self.selected = item;
                return self.choose(context);
            }
            Input::Click(Target::Arrow(item, step)) if item < ITEMS.len() => {
                self.selected = item;
                self.adjust(step, context);
            }
            Input::Key(Key::Left) => self.adjust(-1, context),
            Input::Key(Key::Right) => self.adjust(1, context),
            Input::Paste(text) => {
                let id = context.or_notice(find_game_id(&text));
                return id.map_or(Next::Stay, |id| Next::Open(Route::Table(Start::Id(id))));
            }
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        // A low window goes without the gaps between the groups, and then without the logo.
        let bare = ITEMS.len() as u16 + 2;
        let heights = [bare + LOGO_HEIGHT + GROUPS.len() as u16, bare + LOGO_HEIGHT];
        let height = heights.into_iter().find(|&height| height <= body.height).unwrap_or(bare);
        let mut column =
            Column(body.centered(Constraint::Length(WIDTH), Constraint::Length(height)));
        if height > bare {
            column.take(LOGO_HEIGHT).inspect(|area| logo(canvas, *area));
        }
        for (index, &(item, (label, _))) in ITEMS.iter().enumerate() {
            if height == heights[0] && GROUPS.contains(&item) {
                column.gap();
            }
            let Some(line) = column.take(1) else { break };
            let label = match (item, self.daily) {
                (Item::Rules, _) => format!("{label}: {}", rules_summary(context.rules)),
                (Item::Daily, Some(daily)) => format!("{label}: {}", daily.summary()),
                _ => label.into(),
            };
            let setting = self.setting(item, context.env.settings.coach);
            let setting = setting.as_deref().map(|value| (36, value));
            chrome::list_line(canvas, line, index, index == self.selected, &label, setting);
        }
        column.gap();
        column.text(canvas, &format!("  {}", ITEMS[self.selected].1.1), Tone::Quiet);
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = vec![
            Binding::key(Key::Enter, "start", "start what is chosen"),
            Binding::group("↑↓", "choose", "choose a line"),
        ];
        if self.setting(ITEMS[self.selected].0, false).is_some() {
            keys.push(Binding::group("←→", "change", "change the line's setting"));
        }
        keys.push(Binding::letter('q', "quit", "quit, here and on every screen"));
        keys
    }
}

fn rules_summary(rules: Rules) -> String {
    words::preset_name(rules).map_or(rules.to_string(), |name| format!("{name} ({rules})"))
}

/// The name has ten letters, and there are ten colors.
fn logo(canvas: &mut Canvas<'_>, area: Rect) {
    for ((x, letter), index) in (area.x + 2..).step_by(6).zip("MASTERMIND".chars()).zip(0..) {
        if let Some(color) = Color::from_index(index) {
            pegs::labeled(
                canvas,
                Size::Medium,
                Position::new(x, area.y + 1),
                Paint::of(color),
                &letter.to_string(),
            );
        }
    }
}
