//! The page with a sheet of puzzles to print. Its address holds every setting that determines the sheet.

use mastermind_core::{Preset, Rules};
use mastermind_play::env::Env;
use mastermind_play::jobs::sheet::{MOST_PUZZLES, SheetOrder, SheetPuzzle};
use mastermind_play::jobs::{Answer, Done, Job, Work};
use mastermind_play::modes::puzzle::{Grade, Hardness};
use mastermind_play::table::StartError;
use mastermind_solver::MOST_CODES;
use mastermind_text::link;
use mastermind_text::rule_table::texts;
use mastermind_text::words::{self, error_sentence};
use serde::{Deserialize, Serialize};

use crate::route::Route;

const COUNTS: [usize; 6] = [2, 4, 6, 12, 24, 36];
/// New seeds are drawn below this limit, to keep the address short.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WorksheetPage {
    rules: Rules,
    grade: Grade,
    count: usize,
    seed: u64,
    /// The sheet's puzzles, or `None` while they are being made.
    pub puzzles: Option<Vec<SheetPuzzle>>,
}

impl WorksheetPage {
    /// Opens the sheet that `value`, the text after `sheet=`, describes. An empty value gives a new
    /// sheet on the chosen board.
    pub fn open(value: &str, env: &mut Env) -> Result<Self, String> {
        let seed = env.draw_seed() % SEEDS;
        let mut page = Self {
            rules: env.preferences.rules,
            grade: Grade::ALL[1],
            count: 4,
            seed,
            puzzles: None,
        };
        let mut rules = Vec::new();
        for piece in value.split(';').filter(|piece| !piece.is_empty()) {
            match piece.split_once(':') {
                Some(("grade", grade)) => {
                    page.grade = grade.parse().map_err(|error| error_sentence(&error))?
                }
                Some(("count", count)) => {
                    page.count = read_count(count)
                        .ok_or(format!("A sheet has 1 to {MOST_PUZZLES} puzzles."))?;
                }
                Some(("seed", seed)) => {
                    page.seed =
                        seed.parse().map_err(|_| "The seed of a sheet is a whole number.")?
                }
                _ => rules.push(piece),
            }
        }
        if !value.is_empty() {
            page.rules = link::read_rules(&rules).map_err(|error| error_sentence(&error))?;
        }
        match page.rules.code_count() {
            codes if codes > MOST_CODES => {
                Err(error_sentence(&StartError::TooLargeForPuzzle(codes)))
            }
            _ => Ok(page),
        }
    }

    pub fn order(&self) -> SheetOrder {
        SheetOrder {
            rules: self.rules,
            hardness: Hardness::Grade(self.grade),
            count: self.count,
            seed: self.seed,
        }
    }

    pub fn route(&self) -> Route {
        let own = format!("grade:{};count:{};seed:{}", self.grade, self.count, self.seed);
        Route::Worksheet([vec![own], link::rule_pieces(self.rules)].concat().join(";"))
    }

    pub fn job(&self) -> Option<Job> {
        self.puzzles.is_none().then(|| Job(Work::Sheet(self.order())))
    }

    pub fn answered(&mut self, done: Done) {
        if let Some(Answer::Sheet(puzzles)) = self.job().and_then(|job| done.answer_to(&job)) {
            self.puzzles = Some(puzzles);
        }
    }

    /// Each setting's label, its value, and the values to choose from.
    pub fn settings(&self) -> [(&'static str, String, Vec<String>); 3] {
        let boards = Preset::ALL.iter().map(|&preset| words::preset_title(preset));
        [
            ("Grade", self.grade.to_string(), texts(Grade::ALL)),
            ("Puzzles", self.count.to_string(), texts(COUNTS)),
            ("Board", words::board_name(self.rules), texts(boards)),
        ]
    }

    /// Changes the setting in this `line` of the [`settings`](Self::settings).
    pub fn set(&mut self, line: usize, value: &str) {
        let before = self.order();
        match line {
            0 => self.grade = value.parse().unwrap_or(self.grade),
            1 => self.count = read_count(value).unwrap_or(self.count),
            _ => {
                let preset =
                    Preset::ALL.iter().find(|&&preset| words::preset_title(preset) == value);
                self.rules = preset.map_or(self.rules, |preset| preset.rules());
            }
        }
        if self.order() != before {
            self.puzzles = None;
        }
    }

    pub fn shuffle(&mut self, env: &mut Env) {
        (self.seed, self.puzzles) = (env.draw_seed() % SEEDS, None);
    }
}

fn read_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count))
}
