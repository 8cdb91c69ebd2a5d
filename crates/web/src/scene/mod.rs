//! A table as the page draws it: the board, the words beside it, and the buttons.

mod cards;
mod look;
mod stages;

use mastermind_core::{Clue, Code, Rules};
use mastermind_play::{Clock, Editor, Meanwhile, Refusal, Table, report};
use mastermind_solver::Verdict;

pub use cards::{AnalysisCard, Bar, Chart, MoveCard, ReviewCard};
pub use look::{Lesson, Look};

use crate::act::Act;

shared! {
    pub struct Scene {
        title: String,
        about: String,
        look: Look,
        /// The rows that the board has room for.
        capacity: usize,
        shield: Shield,
        rows: Vec<Row>,
        /// The row that takes pegs, after the played ones.
        draft: Option<Draft>,
        /// The row that takes key pegs, and its place.
        scoring: Option<(usize, Row)>,
        /// Whether colors can be chosen.
        has_palette: bool,
        /// The first is the one that matters most.
        notes: Vec<Note>,
        steps: Vec<String>,
        /// What the worker is doing, where the player would wonder.
        busy: Option<String>,
        buttons: Vec<Button>,
        /// The coach's word on the last row.
        coach: Option<MoveCard>,
        review: Option<ReviewCard>,
        analysis: Option<AnalysisCard>,
        share: Option<Share>,
        ending: Option<Tone>,
        pace: Pace,
    }

    /// As [`Meanwhile`].
    pub enum Pace {
        CarryOn,
        Wait,
        Watch,
    }

    pub enum Shield {
        /// There is no secret.
        Absent,
        Closed,
        Typed { filled: Vec<bool>, cursor: usize },
        Open(Pegs),
    }

    pub struct Pegs {
        colors: Vec<usize>,
        /// As a screen reader says it.
        said: String,
    }

    pub struct Row {
        pegs: Pegs,
        black: usize,
        white: usize,
        said: String,
        wins: bool,
        verdict: Option<Sign>,
        /// It is in the way of a guess, or may be mis-scored.
        flagged: bool,
    }

    pub struct Sign {
        verdict: String,
        /// A good move has none.
        text: Option<String>,
    }

    pub struct Draft {
        pegs: Vec<Option<usize>>,
        held: Vec<bool>,
        crossed: Vec<bool>,
        cursor: usize,
    }

    #[derive(Copy)]
    pub enum Tone {
        Plain,
        Strong,
        Quiet,
        Good,
        Warning,
        Bad,
    }

    pub struct Note {
        text: String,
        tone: Tone,
    }

    #[derive(Copy)]
    pub enum Role {
        /// The one that Enter presses.
        Main,
        Erase,
        /// Beside the sign that the worker is busy.
        Cancel,
        /// Always in sight.
        Near,
        /// Among the other tools.
        Far,
    }

    pub struct Button {
        label: String,
        /// As the terminal's board has it.
        key: String,
        act: Act,
        role: Role,
        ready: bool,
        /// What to ask first.
        question: Option<String>,
    }

    pub struct Share {
        label: String,
        text: String,
        address: String,
    }
}

impl Pegs {
    fn new(rules: Rules, code: Code) -> Self {
        let said = Vec::from_iter(code.pegs().iter().map(|color| rules.name(*color))).join(", ");
        Self { colors: code.pegs().iter().map(|color| color.index()).collect(), said }
    }
}

impl Row {
    fn new(rules: Rules, guess: Code, (black, white): (usize, usize)) -> Self {
        let pegs = Pegs::new(rules, guess);
        let said = format!("{}: {black} in the right place, {white} in a wrong place", pegs.said);
        Self {
            pegs,
            black,
            white,
            said,
            wins: black == rules.pegs(),
            verdict: None,
            flagged: false,
        }
    }

    fn of(rules: Rules, clue: Clue) -> Self {
        Self::new(rules, clue.guess(), (clue.feedback().black(), clue.feedback().white()))
    }
}

impl Sign {
    fn new(verdict: Verdict) -> Self {
        Self { verdict: verdict.name().into(), text: report::verdict_sign(verdict).map(Into::into) }
    }
}

impl Draft {
    pub fn new(editor: &Editor, pegs: usize) -> Self {
        let draft = editor.draft();
        Self {
            pegs: draft.pegs[..pegs].iter().map(|peg| peg.map(|color| color.index())).collect(),
            held: draft.held[..pegs].into(),
            crossed: draft.crossed.into(),
            cursor: editor.cursor(),
        }
    }
}

impl Tone {
    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best | Verdict::Good => Self::Good,
            Verdict::Inaccuracy => Self::Warning,
            Verdict::Mistake | Verdict::Blunder => Self::Bad,
        }
    }
}

impl Button {
    fn new(role: Role, label: &str, key: &str, act: Act) -> Self {
        Self { label: label.into(), key: key.into(), act, role, ready: true, question: None }
    }
}

impl Scene {
    pub fn new(table: &Table, clock: &dyn Clock, refusal: Option<&Refusal>) -> Self {
        let view = table.view(clock);
        let mut scene = Self {
            title: view.title.clone(),
            about: view.about.clone(),
            look: Look::new(view.rules),
            capacity: view.rules.guesses(),
            shield: Shield::Closed,
            rows: view.rows.iter().map(|clue| Row::of(view.rules, *clue)).collect(),
            draft: None,
            scoring: None,
            has_palette: false,
            notes: Vec::new(),
            steps: Vec::new(),
            busy: None,
            buttons: Vec::new(),
            coach: None,
            review: None,
            analysis: None,
            share: None,
            ending: None,
            pace: match view.stage.meanwhile() {
                Meanwhile::CarryOn => Pace::CarryOn,
                Meanwhile::Wait => Pace::Wait,
                Meanwhile::Watch => Pace::Watch,
            },
        };
        view.verdicts.iter().for_each(|(row, played)| scene.judge(*row, played.verdict));
        refusal.and_then(Refusal::row).inspect(|row| scene.flag(*row));
        scene.set_stage(table, &view);
        let is_adding = scene.draft.is_some()
            || scene.scoring.as_ref().is_some_and(|(row, _)| *row == scene.rows.len());
        scene.capacity = scene.capacity.max(scene.rows.len() + usize::from(is_adding));
        scene
    }

    fn judge(&mut self, row: usize, verdict: Verdict) {
        if let Some(row) = self.rows.get_mut(row) {
            row.verdict = Some(Sign::new(verdict));
        }
    }

    fn flag(&mut self, row: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.flagged = true;
        }
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notes.push(Note { text: text.into(), tone });
    }

    fn offer(&mut self, role: Role, label: &str, key: &str, act: Act) {
        self.buttons.push(Button::new(role, label, key, act));
    }

    fn take_pegs(&mut self, submit: Option<(&str, bool)>) {
        self.has_palette = true;
        self.offer(Role::Erase, "Erase", "Backspace", Act::Backspace);
        let button = |(label, ready)| Button {
            ready,
            ..Button::new(Role::Main, label, "Enter", Act::Submit)
        };
        self.buttons.extend(submit.map(button));
    }

    fn edit(&mut self, editor: &Editor, submit: Option<&str>) {
        self.draft = Some(Draft::new(editor, self.look.pegs));
        self.take_pegs(submit.map(|label| (label, editor.is_full())));
        self.offer(Role::Far, "Copy the last row", "d", Act::CopyLastRow);
        self.offer(Role::Far, "Fill the row with the last peg", "f", Act::Fill);
    }
}
