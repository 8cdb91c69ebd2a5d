//! The start menu.

use mastermind_core::{Color, Dice, Rules};
use mastermind_solver::Difficulty;
use ratatui::layout::{Constraint, Position, Rect};

use super::board::Board;
use super::crack::Crack;
use super::review::ReviewScreen;
use super::secret::{Purpose, Secret};
use super::{Next, Screen, history, rules, stats};
use crate::play::crack::Cracker;
use crate::play::{Series, daily, start, words};
use crate::store::Skill;
use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::pegs::{self, Size};
use crate::tui::draw::{Canvas, Column, Tone};
use crate::tui::input::{Input, Key, Target, cycle, list_move};
use crate::tui::jobs::{Answer, Meanwhile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Computer,
    Friend,
    Crack,
    Adversary,
    Match,
    Daily,
    Puzzle,
    Resume,
    History,
    Stats,
    Rules,
    Quit,
}

const ITEMS: [(Item, &str, &str); 12] = [
    (Item::Computer, "Play the computer", "Break a random code."),
    (Item::Friend, "Two players", "One of you sets a code unseen, and the other breaks it."),
    (
        Item::Crack,
        "The computer breaks your code",
        "Set the key pegs yourself, or have them scored.",
    ),
    (Item::Adversary, "Adversary", "No secret: you get the least helpful honest answers."),
    (Item::Match, "Match", "Swap roles each game, and keep score."),
    (Item::Daily, "Daily code", "One code a day, the same for everyone."),
    (Item::Puzzle, "Puzzle", "Deduce the one code that fits the rows."),
    (Item::Resume, "Resume", "Go on with the unfinished game that you played last."),
    (Item::History, "History", "Review a past game, or go on with one."),
    (Item::Stats, "Statistics", "Streaks, game lengths, and whether you are improving."),
    (Item::Rules, "Rules", "Choose a preset, or set each rule."),
    (Item::Quit, "Quit", "Leave the board."),
];

const OPPONENTS: [Option<Skill>; 4] =
    [Some(Skill::Easy), Some(Skill::Medium), Some(Skill::Perfect), None];
const WIDTH: u16 = 59;

pub struct Menu {
    selected: usize,
    scores_itself: bool,
    opponent: Option<Skill>,
    puzzle: Difficulty,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            selected: 0,
            scores_itself: false,
            opponent: Some(Skill::Medium),
            puzzle: Difficulty::Medium,
        }
    }
}

impl Menu {
    fn adjust(&mut self, step: isize) {
        match ITEMS[self.selected].0 {
            Item::Crack => self.scores_itself = !self.scores_itself,
            Item::Match => self.opponent = cycle(&OPPONENTS, self.opponent, step),
            Item::Puzzle => self.puzzle = cycle(Difficulty::ALL, self.puzzle, step),
            _ => {}
        }
    }

    fn choose(&self, context: &mut Context) -> Next {
        let rules = context.rules;
        let board = |session| Next::open(Board::new(session, None));
        match ITEMS[self.selected].0 {
            Item::Computer => board(start::against_computer(rules, &mut context.dice)),
            Item::Friend => Next::open(Secret::new(Purpose::Friend(rules))),
            Item::Crack if self.scores_itself => {
                Next::open(Secret::new(Purpose::Crack(Cracker::new(rules, None))))
            }
            Item::Crack => Next::open(Crack::new(Cracker::new(rules, None), None)),
            Item::Adversary => board(start::against_adversary(rules)),
            Item::Match => {
                let series = Series::new(
                    rules,
                    context.new_match.clone(),
                    self.opponent,
                    context.new_seed(),
                );
                context.or_notice(series).map_or(Next::Stay, super::continue_series)
            }
            Item::Daily => match daily::session(rules, daily::today(), &mut context.recorder) {
                session if session.is_over() => {
                    Next::open(ReviewScreen::new(session, None, context))
                }
                session => board(session),
            },
            Item::Puzzle => {
                let (level, mut dice) = (self.puzzle, context.dice.clone());
                context.dice = Dice::from_seed(context.new_seed());
                context.jobs.start(Meanwhile::Wait, move |_| {
                    Ok(Answer::Puzzle(start::puzzle(rules, level, &mut dice)?.into()))
                });
                Next::Stay
            }
            Item::Resume => super::resume(None, context),
            Item::History => Next::open(history::History::default()),
            Item::Stats => Next::open(stats::StatsScreen::default()),
            Item::Rules => Next::open(rules::RulesScreen::default()),
            Item::Quit => Next::Quit,
        }
    }

    fn setting(&self, item: Item) -> Option<String> {
        match item {
            Item::Crack => {
                Some(if self.scores_itself { "scored for you" } else { "you score" }.into())
            }
            Item::Match => Some(
                self.opponent
                    .map_or("two people".into(), |skill| format!("{} computer", skill.name())),
            ),
            Item::Puzzle => Some(self.puzzle.name().into()),
            _ => None,
        }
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
                self.adjust(step);
            }
            Input::Key(Key::Left) => self.adjust(-1),
            Input::Key(Key::Right) => self.adjust(1),
            _ => {}
        }
        Next::Stay
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) -> Next {
        match answer {
            Answer::Puzzle(session) => Next::open(Board::new(*session, None)),
            _ => Next::Stay,
        }
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let is_roomy = body.height >= 23;
        let mut column = Column(body.centered(
            Constraint::Length(WIDTH),
            Constraint::Length(if is_roomy { 21 } else { 17 }),
        ));
        if let Some(area) = column.take(3) {
            logo(canvas, area);
        }
        for (index, (item, label, _)) in ITEMS.into_iter().enumerate() {
            if is_roomy && matches!(item, Item::Computer | Item::Resume | Item::Rules) {
                column.gap();
            }
            let Some(line) = column.take(1) else { break };
            let setting = self.setting(item);
            let label = if item == Item::Rules {
                format!("{label}: {}", rules_summary(context.rules))
            } else {
                label.into()
            };
            chrome::list_line(
                canvas,
                line,
                index,
                index == self.selected,
                &label,
                setting.as_deref().map(|value| (36, value)),
            );
        }
        column.gap();
        chrome::spinner(canvas, &mut column, "Making a puzzle. Esc cancels.");
        column.text(canvas, &format!("  {}", ITEMS[self.selected].2), Tone::Quiet);
    }

    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![
            Binding::key(Key::Enter, "start", "start what is chosen"),
            Binding::group("↑↓", "choose", "choose a line"),
        ];
        if self.setting(ITEMS[self.selected].0).is_some() {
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
            pegs::labeled(canvas, Size::Medium, Position::new(x, area.y + 1), color, letter);
        }
    }
}
