//! What each stage puts in the scene.

use mastermind_core::{GameId, Rules};
use mastermind_play::crack::{self, Standing};
use mastermind_play::hint::{DRILL_WARNING, Hint};
use mastermind_play::{Analysis, Crack, DrillTurn, Over, Stage, Table, Turn, View, report, words};

use super::{
    AnalysisCard, Button, MoveCard, Pegs, ReviewCard, Role, Row, Scene, Share, Shield, Tone,
};
use crate::act::Act;
use crate::address::sentence;

impl Scene {
    pub(super) fn set_stage(&mut self, table: &Table, view: &View<'_>) {
        match &view.stage {
            Stage::Secret(row) => {
                let filled = row.filled[..view.rules.pegs()].to_vec();
                self.take_pegs(Some(("Set the code", !filled.contains(&false))));
                self.shield = Shield::Typed { filled, cursor: row.cursor };
                self.about_as_note(view.rules);
            }
            Stage::Preparing(_) => {
                self.busy = Some(std::mem::replace(&mut self.about, view.rules.to_string()))
            }
            Stage::Turn(turn) => self.turn(table, view, turn),
            Stage::ComputersTurn => self.busy = Some("The computer is thinking".into()),
            Stage::Crack(crack) => self.crack(view.rules, crack),
            Stage::Over(over) => self.over(table, view, over),
            Stage::Analysis(analysis) => self.analysis(view, analysis),
            Stage::Drill(drill) => self.drill(view.rules, drill),
            Stage::Made(id) => self.made(*id),
        }
    }

    /// A task is too long for the line under the title.
    fn about_as_note(&mut self, rules: Rules) {
        let task = std::mem::replace(&mut self.about, rules.to_string());
        self.say(Tone::Plain, task);
    }

    fn wait(&mut self, doing: &str) {
        self.busy = Some(doing.into());
        self.offer(Role::Cancel, "Cancel", "Escape", Act::Cancel);
    }

    fn hint(&mut self, rules: Rules, hint: &Hint) {
        hint.advice.iter().for_each(|advice| self.say(Tone::Good, advice.text(rules)));
        match hint.steps.last().filter(|_| hint.facts.is_empty() && hint.advice.is_none()) {
            Some(step) => self.say(Tone::Plain, format!("{} {}", hint.headline, step.text(rules))),
            None if hint.facts.is_empty() => self.say(Tone::Plain, &hint.headline),
            None => self.say(
                Tone::Plain,
                format!("{} {}", hint.headline, sentence(&hint.facts.join("; "))),
            ),
        }
        self.steps = hint.steps.iter().map(|step| step.text(rules)).collect();
    }

    fn turn(&mut self, table: &Table, view: &View<'_>, turn: &Turn<'_>) {
        self.edit(turn.editor, Some("Submit"));
        self.offer(Role::Near, "Hint", "h", Act::Hint);
        self.offer(Role::Far, "Hold a peg for the next row", " ", Act::Hold(None));
        self.offer(Role::Far, "Show or hide the deductions", "F8", Act::ToggleFacts);
        let question = Some("Give up? The game ends, and the code is shown.".into());
        self.buttons
            .push(Button { question, ..Button::new(Role::Far, "Give up", "u", Act::GiveUp) });
        match turn.hint {
            Some(hint) => self.hint(view.rules, hint),
            None if turn.guesses_left.is_none() => self.say(
                Tone::Plain,
                "Exactly one code fits all these rows. Work it out, and submit it.",
            ),
            None => {}
        }
        if let Some(guess) =
            turn.hint.and_then(|hint| hint.guess.map(|guess| words::plain_code(view.rules, guess)))
        {
            // No further hint tells more.
            self.buttons.retain(|button| !matches!(button.act, Act::Hint));
            self.offer(Role::Near, "Lay it out", "h", Act::Paste(guess));
        }
        if let Some((_, played)) =
            view.verdicts.last().filter(|(row, _)| row + 1 == view.rows.len())
        {
            self.coach = Some(MoveCard::new(view.rules, played, table.voice()));
        }
        if turn.is_answering {
            self.wait("Answering");
        } else if turn.is_hinting {
            self.wait("Thinking");
        }
    }

    fn crack(&mut self, rules: Rules, crack: &Crack<'_>) {
        crack.told_secret.inspect(|secret| self.shield = Shield::Open(Pegs::new(rules, *secret)));
        crack
            .mistakes
            .iter()
            .flatten()
            .for_each(|(_, mistake)| self.say(Tone::Bad, mistake.text(rules)));
        match crack.standing {
            None if crack.told_secret.is_some() => self.busy = Some("Thinking".into()),
            None => self.wait("Thinking"),
            Some(Standing::Broken(code, row)) => {
                self.shield = Shield::Open(Pegs::new(rules, *code));
                self.say(Tone::Good, crack::ending(rules, *code, *row).text(rules));
            }
            Some(Standing::Guessing { remaining, advice }) => {
                self.say(
                    Tone::Plain,
                    format!(
                        "{}. Score this guess against the code that you have in mind.",
                        words::remaining(*remaining)
                    ),
                );
                self.say(Tone::Quiet, &advice.why);
            }
            Some(Standing::Contradicted(rows)) => {
                self.say(Tone::Bad, crack::contradiction(rows));
                self.say(
                    Tone::Plain,
                    "Choose a row to correct it, or check them all against your secret.",
                );
                rows.iter().for_each(|row| self.flag(row - 1));
            }
        }
        if let Some(scoring) = crack.scoring {
            self.scoring = Some((scoring.row, Row::new(rules, scoring.guess, scoring.counts)));
            self.offer(Role::Erase, "Clear", "Backspace", Act::ClearKeys);
            self.offer(Role::Main, "Submit", "Enter", Act::Submit);
            if let Some(Standing::Contradicted(rows)) = crack.standing {
                self.scoring
                    .iter_mut()
                    .for_each(|(place, row)| row.flagged = rows.contains(&(*place + 1)));
                self.offer(Role::Near, "Check", "v", Act::AskSecret);
            } else {
                self.offer(Role::Far, "Check the rows against your secret", "v", Act::AskSecret);
            }
        }
        if crack.told_secret.is_none() && crack.standing.is_some() && !self.rows.is_empty() {
            self.offer(Role::Near, "Undo", "u", Act::Undo);
        }
    }

    fn over(&mut self, table: &Table, view: &View<'_>, over: &Over<'_>) {
        let rules = view.rules;
        let tone =
            over.player_won.map_or(Tone::Strong, |won| if won { Tone::Good } else { Tone::Bad });
        (self.shield, self.ending) = (Shield::Open(Pegs::new(rules, over.secret)), Some(tone));
        self.capacity = 0;
        let id = over.id.map(|id| format!(" · ID {id}")).unwrap_or_default();
        self.about = format!("{}{id}", words::clock(view.elapsed.unwrap_or_default()));
        self.say(tone, over.ending.text_with(|code| rules.show(code)));
        over.remark.inspect(|remark| self.say(Tone::Warning, *remark));
        if let Some(series) = table.series() {
            self.say(Tone::Strong, series.result().unwrap_or_else(|| series.standing()));
            self.say(
                Tone::Quiet,
                "Whoever sets the code scores a point for each guess. The most points win.",
            );
        }
        table.offer().inspect(|offer| {
            self.offer(Role::Main, &words::capitalize(offer.label()), "Enter", Act::Next)
        });
        self.steps = over.reasoning.iter().map(|step| step.text(rules)).collect();
        self.busy = table.job().map(|_| "Reviewing".into());
        if let Some(review) = over.review {
            review
                .moves
                .iter()
                .enumerate()
                .for_each(|(row, played)| self.judge(row, played.verdict));
            self.review = Some(ReviewCard::new(rules, review));
        }
        // The address of a day names no rules, so it stands for the classic ones.
        let is_classic = rules.to_string() == Rules::default().to_string();
        let address = match (table.day().filter(|_| is_classic), over.id) {
            (Some(day), _) => Some(format!("daily={day}")),
            (None, id) => id.map(|id| format!("game={id}")),
        };
        let (label, text) = match over.share {
            [] => ("Challenge a friend", "Can you break this Mastermind code?".into()),
            grid => ("Share", grid.join("\n")),
        };
        self.share = address.map(|address| Share { label: label.into(), text, address });
    }

    fn made(&mut self, id: GameId) {
        self.capacity = 0;
        self.say(Tone::Strong, format!("Game ID: {id}"));
        self.say(Tone::Plain, "Send the link to a friend, or the ID, which the menu takes.");
        let text = "Can you break my Mastermind code?".into();
        self.share =
            Some(Share { label: "Send the link".into(), text, address: format!("game={id}") });
    }

    fn analysis(&mut self, view: &View<'_>, analysis: &Analysis<'_>) {
        (self.shield, self.capacity) = (Shield::Absent, 0);
        self.edit(analysis.editor, None);
        self.buttons.push(Button {
            ready: !view.rows.is_empty(),
            ..Button::new(Role::Near, "Step back", "u", Act::Undo)
        });
        if analysis.has_origin {
            self.offer(Role::Main, "Review", "Escape", Act::Cancel);
        }
        if view.rows.is_empty() && !analysis.editor.is_full() {
            self.say(
                Tone::Plain,
                "Lay out any guess, such as one from a real board, and then choose its answer.",
            );
        }
        analysis.illegal.iter().for_each(|refusal| self.say(Tone::Bad, sentence(refusal)));
        self.analysis = analysis
            .findings
            .map(|findings| AnalysisCard::new(view.rules, findings, analysis.rated));
        let is_rating =
            analysis.editor.is_full() && analysis.rated.is_none() && analysis.illegal.is_none();
        self.busy = (analysis.findings.is_none() || is_rating).then(|| "Thinking".into());
    }

    fn drill(&mut self, rules: Rules, drill: &DrillTurn<'_>) {
        (self.shield, self.capacity) = (Shield::Absent, 0);
        self.edit(drill.editor, Some("Submit"));
        drill
            .tried
            .inspect(|tried| self.say(Tone::of(tried.verdict), report::rating(tried).text(rules)));
        if let Some(hint) = drill.hint {
            self.hint(rules, hint);
            if hint.has_more {
                self.say(Tone::Warning, DRILL_WARNING);
            }
        }
        self.about_as_note(rules);
        self.offer(Role::Near, "Hint", "h", Act::Hint);
        self.offer(Role::Far, "Show the solution", "u", Act::GiveUp);
        if let Some(outcome) = drill.outcome {
            (self.has_palette, self.buttons) = (false, Vec::new());
            self.notes.pop();
            self.say(Tone::Strong, outcome);
            self.offer(Role::Main, "Next drill", "Enter", Act::Next);
        } else if drill.is_thinking {
            self.wait("Thinking");
        }
    }
}
