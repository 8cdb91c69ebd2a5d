//! A sheet of puzzles, as a browser prints it.

use mastermind_coach::steps;
use mastermind_core::Clue;
use mastermind_core::internal::Vocabulary;
use mastermind_play::jobs::sheet::SheetPuzzle;
use mastermind_text::clue_text::lock;
use mastermind_text::face::faces;
use mastermind_text::words::error_sentence;

use super::Presenter;
use crate::input::Command;
use crate::place::worksheet::WorksheetPage;
use crate::screen::{Body, Field, Pegs, PrintedPuzzle, Role, Row, Tone, Worksheet};

impl Presenter<'_> {
    pub(super) fn worksheet(&mut self, page: &WorksheetPage) {
        let (rules, order) = (self.rules, page.order());
        self.screen.title = "Puzzles to print".into();
        if self.is_terminal() {
            return self
                .say(Tone::Plain, "In a terminal, `mastermind puzzle --count 4` prints a sheet.");
        }
        let puzzles = page.puzzles.as_deref().unwrap_or_default();
        match page.puzzles.as_ref().map(|puzzles| order.shortfall(puzzles.len())) {
            None => self.screen.busy = Some("Making puzzles".into()),
            Some(Some(shortfall)) => self.say(Tone::Warning, error_sentence(&shortfall)),
            Some(None) => {}
        }
        let print = self.button(Role::Secondary, "Print", "", None, Command::Print);
        print.is_ready = !puzzles.is_empty();
        print.command.take_if(|_| puzzles.is_empty());
        self.button(Role::Secondary, "Other puzzles", "", None, Command::Play);

        let field = |(label, value, options): (&str, String, Vec<String>)| {
            Field::chosen(label, value, options)
        };
        let row = |clue: &Clue| Row {
            caption: Vocabulary::of(rules).is_lock().then(|| lock::sentence(*clue)),
            ..Row::of(rules, *clue)
        };
        let printed = |(number, puzzle): (usize, &SheetPuzzle)| PrintedPuzzle {
            title: format!("Puzzle {number}"),
            rows: puzzle.rows.iter().map(row).collect(),
            solution: Pegs::new(rules, puzzle.solution),
        };
        let named = faces(rules)
            .into_iter()
            .filter(|face| face.label != rules.name(face.color) && rules.symbols().is_some());
        let noun = rules.color_noun();
        let key_meanings =
            ["right", "wrong"].map(|place| format!("a right {noun} in the {place} place"));
        let grade = puzzles.first().map(|puzzle| format!(", grade {}", puzzle.grade));
        self.screen.body = Body::Worksheet(Box::new(Worksheet {
            fields: page.settings().map(field).into(),
            heading: format!("Mastermind puzzles{}", grade.unwrap_or_default()),
            task: order.task(),
            names: named
                .filter(|face| face.picture.is_none())
                .map(|face| format!("{} {}", face.label, rules.name(face.color)))
                .collect(),
            key_meanings: if Vocabulary::of(rules).is_lock() {
                Vec::new()
            } else {
                key_meanings.into()
            },
            places: (0..rules.pegs()).map(|place| steps::place_label(rules, place)).collect(),
            puzzles: (1..).zip(puzzles).map(printed).collect(),
            solutions_heading: "Solutions".into(),
        }));
    }
}

impl Field {
    fn chosen(label: &str, value: String, mut options: Vec<String>) -> Self {
        if !options.contains(&value) {
            options.push(value.clone());
        }
        let (label, about) = (label.into(), String::new());
        Self {
            label,
            about,
            value,
            options: Some(options),
            is_typing: false,
            is_long: false,
            refusal: None,
        }
    }
}
