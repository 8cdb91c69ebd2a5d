//! The place where the player is, with the state of everything that is shown there.
//!
//! Fields that are skipped when a place is serialized are read from the storage again when it opens.

pub(crate) mod calendar;
pub(crate) mod forms;
mod opening;
mod settings;
pub(crate) mod worksheet;

use std::collections::{BTreeMap, BTreeSet};

use calendar::CalendarPage;
use forms::Form;
use mastermind_core::{Keys, Rules};
use mastermind_play::env::Env;
use mastermind_play::modes::duel::Leg;
use mastermind_play::modes::{Counted, Mode, daily_puzzle};
use mastermind_play::stats::{self, DailyProgress, DayState, Ladder, PendingStats, Stats};
use mastermind_play::storage::{Deletion, Query, Record, StorageError, Stored, stored_duels};
use mastermind_play::table::{Preparation, Stage, Table, WhileBusy, latest_open};
use mastermind_text::link;
use serde::{Deserialize, Serialize};
use worksheet::WorksheetPage;

use crate::input::{Cell, Host, Layer};
use crate::route::{MenuKind, Route};
use crate::screen::Tone;

/// The most games that the history lists. An export still has all games.
pub(crate) const MOST_LISTED: usize = 500;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Place {
    pub(crate) address: String,
    pub(crate) way_back: Option<WayBack>,
    pub(crate) page: Page,
    pub(crate) layers: BTreeSet<Layer>,
    pub(crate) remark: Option<Remark>,
    /// What the player is being asked whether to delete.
    pub(crate) deletion: Option<Deletion>,
}

/// The kind of page that Back leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WayBack {
    Menu,
    History,
    Review,
    Game,
    Other,
}

#[derive(Clone, Debug)]
pub enum Destination {
    /// An address for which no place has been kept, so that it is opened afresh.
    Address(String, Option<WayBack>),
    Place(Box<Place>),
}

/// The answer to the latest input, such as why it was refused.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub text: String,
    pub tone: Tone,
    /// The row of the board that the remark is about.
    pub row: Option<usize>,
    /// What to say instead if the remark reports a change that a browser then fails to store.
    pub if_not_stored: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Page {
    Menu(MenuPage),
    Table(Box<TablePage>),
    Form(Form),
    History(HistoryPage),
    Stats(StatsPage),
    Calendar(CalendarPage),
    Worksheet(WorksheetPage),
    /// A table whose game has been deleted.
    Deleted,
    Problem(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MenuPage {
    pub kind: MenuKind,
    pub selected: usize,
    /// For each line, how far the player has stepped through its variants.
    pub steps: BTreeMap<usize, isize>,
    /// The player's progress with today's code, or `None` if games are not saved.
    #[serde(skip)]
    pub daily: Option<DailyProgress>,
    #[serde(skip)]
    pub daily_puzzle: Option<DayState>,
    #[serde(skip)]
    pub ladder: Ladder,
    #[serde(skip)]
    pub unfinished: Option<Box<Record>>,
    /// The latest game of each duel that has not ended.
    #[serde(skip)]
    pub duels: Vec<(Leg, Stored)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TablePage {
    pub table: Table,
    /// The move, the step or the line of the analysis that the player has selected.
    pub selected: Option<usize>,
    /// Whether the player's latest action was an edit of the row.
    pub was_edited: bool,
    /// The cursor of the pencil marks.
    pub pencil: Cell,
    /// The player's progress on the ladder, which is shown beside a puzzle that has a grade.
    #[serde(skip)]
    pub ladder: Ladder,
    /// The player's statistics, once a game that counts in their main figures is over.
    #[serde(skip)]
    pub stats: Option<Stats>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HistoryPage {
    /// Whether the list is for choosing a game to delete, and not one to open.
    pub is_for_deleting: bool,
    /// The number of the selected game. A line index would not do, because new games move the lines.
    pub selected: Option<i64>,
    #[serde(skip)]
    pub games: Vec<Stored>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StatsPage {
    /// The rules whose games are counted, if they are not the chosen ones.
    pub rules: Option<Rules>,
    /// The other rules under which games were finished, the latest first.
    #[serde(skip)]
    pub other_boards: Vec<Rules>,
    #[serde(skip)]
    pub pending: Option<Box<PendingStats>>,
    /// The complete statistics, or `None` while the latest games are being reviewed.
    #[serde(skip)]
    pub stats: Option<Box<Stats>>,
}

impl Place {
    pub fn address(&self) -> &str {
        &self.address
    }

    /// The place that `address` opens. If the address leads nowhere, the place shows why.
    pub(crate) fn at(
        address: String,
        way_back: Option<WayBack>,
        host: Host,
        env: &mut Env,
    ) -> Self {
        let page = address
            .parse()
            .and_then(|route| opening::open(route, host, env))
            .unwrap_or_else(Page::Problem);
        // A finished game that has a grid to share opens with that grid, just as it ended.
        let mut place =
            Self { address, way_back, page, layers: [Layer::Grid].into(), ..Self::default() };
        // A finished game is opened from the history to be reviewed.
        let is_over = place.table().is_some_and(|table| matches!(table.stage(), Stage::Over(_)));
        if is_over && matches!(place.route(), Some(Route::Saved(_))) {
            place.layers.insert(Layer::Review);
        }
        place
    }

    pub(crate) fn route(&self) -> Option<Route> {
        self.address.parse().ok()
    }

    /// Whether the address leads somewhere else each day.
    pub fn is_todays(&self) -> bool {
        self.route().is_some_and(|route| route.is_todays())
    }

    /// Whether the place should be opened anew, because its address may lead to something better by now
    /// and nothing would be lost.
    pub(crate) fn is_outdated(&self, env: &Env) -> bool {
        match &self.page {
            Page::Problem(_) => true,
            Page::Table(page) if self.is_todays() && page.table.number().is_none() => {
                page.table.day().is_some_and(|day| day != env.clock.today())
            }
            _ => false,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        let Page::Table(page) = &self.page else { return None };
        Some(&page.table)
    }

    /// The rules to draw with: the rules of the table or the sheet, or else the rules for new games.
    pub(crate) fn rules(&self, env: &Env) -> Rules {
        match &self.page {
            Page::Table(page) => as_preferred(page.table.rules(), env),
            Page::Worksheet(page) => page.order().rules,
            Page::Stats(page) => page.rules.unwrap_or(env.preferences.rules),
            _ => env.preferences.rules,
        }
    }

    pub(crate) fn while_busy(&self) -> WhileBusy {
        self.table().map_or(WhileBusy::CarryOn, |table| table.stage().while_busy())
    }

    /// Brings the address up to date, for the pages whose whole state is held in their address.
    pub(crate) fn update_address(&mut self) {
        match &self.page {
            Page::Worksheet(page) => self.address = page.route().into(),
            Page::Table(page) if matches!(page.table.stage(), Stage::Analysis(_)) => {
                let (rules, rows) = (page.table.rules(), page.table.rows());
                if self.route() != Some(Route::LastAnalysis) || !rows.is_empty() {
                    self.address = link::position(rules, rows);
                }
            }
            Page::Table(page) => {
                if let Stage::DuelPause(pause) = page.table.stage()
                    && let Some(token) = pause.token_to_send()
                {
                    self.address = token.address();
                }
            }
            _ => {}
        }
    }

    pub(crate) fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }
}

impl Remark {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, row: None, if_not_stored: None }
    }

    pub fn if_stored(success: String, failure: &str) -> Self {
        Self { if_not_stored: Some(failure.into()), ..Self::new(success, Tone::Good) }
    }

    pub fn plain(text: String) -> Self {
        Self::new(text, Tone::Quiet)
    }

    pub fn refusal(text: String) -> Self {
        Self::new(text, Tone::Bad)
    }
}

impl Default for Page {
    fn default() -> Self {
        Self::Menu(MenuPage::default())
    }
}

impl Page {
    /// Brings the page up to date with the storage.
    pub fn reload(&mut self, env: &mut Env) -> Result<(), StorageError> {
        match self {
            Self::Menu(menu) => menu.reload(env),
            Self::Table(page) if page.table.was_deleted(env) => *self = Self::Deleted,
            Self::Table(page) => page.reload(env),
            Self::History(history) => {
                history.games.clear();
                env.saves.storage().scan(Query::History(None), &mut |stored| {
                    history
                        .games
                        .extend(Some(stored).filter(|stored| !stored.record.mode.friend_breaks()));
                    history.games.len() < MOST_LISTED
                })?;
            }
            Self::Stats(page) => {
                let rules = page.rules.unwrap_or(env.preferences.rules);
                page.pending = Some(PendingStats::new(rules, env)?.into());
                page.other_boards = stats::other_boards(rules, env.saves.storage())?;
                page.stats = None;
            }
            Self::Calendar(page) => page.reload(env)?,
            Self::Form(_) | Self::Worksheet(_) | Self::Deleted | Self::Problem(_) => {}
        }
        Ok(())
    }

    /// The mode of a game that this page lists, if that game belongs to a match or a duel.
    pub fn series_of_game(&self, number: i64) -> Option<Mode> {
        let Self::History(page) = self else { return None };
        let game = page.games.iter().find(|game| game.ticket.number == number)?;
        Some(game.record.mode).filter(|mode| mode.series_id().is_some())
    }

    pub fn is_home(&self) -> bool {
        matches!(self, Self::Menu(menu) if menu.kind == MenuKind::Home)
    }

    /// The way back to this page, for a page that is opened from it.
    pub fn as_way_back(&self) -> WayBack {
        match self {
            Self::Menu(_) => WayBack::Menu,
            Self::History(_) => WayBack::History,
            Self::Table(_)
            | Self::Form(_)
            | Self::Stats(_)
            | Self::Calendar(_)
            | Self::Worksheet(_)
            | Self::Deleted
            | Self::Problem(_) => WayBack::Other,
        }
    }
}

impl MenuPage {
    fn reload(&mut self, env: &mut Env) {
        if env.settings.saving {
            let (rules, today) = (env.preferences.rules, env.clock.today());
            self.daily = env.saves.attempt(|storage| DailyProgress::of(rules, today, storage));
            self.daily_puzzle =
                env.saves.attempt(|storage| DayState::of(daily_puzzle::slot(today), storage));
            self.ladder = env.saves.attempt(Ladder::of).unwrap_or_default();
            let unfinished = env.saves.attempt(|storage| Ok(latest_open(storage).ok())).flatten();
            self.unfinished = unfinished.map(|stored| stored.record.into());
            self.duels = env.saves.attempt(stored_duels::latest_games).unwrap_or_default();
            self.duels.retain(|(leg, _)| !leg.is_last);
        }
    }
}

impl TablePage {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            selected: None,
            was_edited: false,
            pencil: Cell::default(),
            ladder: Ladder::default(),
            stats: None,
        }
    }

    /// The move of the review that is shown. Until the player selects one, it is the move to learn from.
    pub fn shown_move(&self) -> usize {
        let chosen = self.selected.or_else(|| self.table.review()?.lesson());
        chosen.unwrap_or(0).min(self.table.rows().len().saturating_sub(1))
    }

    /// Reads from the storage what is shown beside the game: the ladder, and at its end the statistics.
    pub fn read_progress(&mut self, env: &mut Env) {
        let table = &self.table;
        let counts = table.mode().is_some_and(|mode| mode.counted() == Counted::InMainFigures)
            && table.number().is_some()
            && !table.is_assisted();
        let is_due = counts && matches!(table.stage(), Stage::Over(_));
        self.stats = is_due
            .then(|| PendingStats::new(table.rules(), env).ok())
            .flatten()
            .map(PendingStats::counts);
        let is_puzzle = self.table.puzzle().is_some()
            || matches!(self.table.stage(), Stage::Preparing(Preparation::Puzzle));
        if is_puzzle && env.settings.saving {
            self.ladder = env.saves.attempt(Ladder::of).unwrap_or_default();
        }
    }

    fn reload(&mut self, env: &mut Env) {
        self.table.reload(env);
        self.read_progress(env);
    }
}

impl HistoryPage {
    pub fn selected_line(&self) -> usize {
        let is_selected = |stored: &Stored| Some(stored.ticket.number) == self.selected;
        self.games.iter().position(is_selected).unwrap_or(0)
    }
}

/// `rules` with pegs that show digits or initials as the player now prefers, whatever the game was
/// begun with. In Bulls and Cows the notation also says whether the pegs are colors, so it is left
/// unchanged there.
pub(crate) fn as_preferred(rules: Rules, env: &Env) -> Rules {
    let shown = rules.edit().notation(env.preferences.rules.notation()).build();
    shown.ok().filter(|_| rules.keys() != Keys::BullsCows).unwrap_or(rules)
}
