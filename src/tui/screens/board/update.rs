//! What input does to a game on the board.

use mastermind_core::{Color, Fault, MoveError};

use super::{Board, Complaint, Panel, Question};
use crate::play::hint::Request;
use crate::play::{Behind, Move, computer_guess, words};
use crate::store::{Draft, Mode};
use crate::tui::context::Context;
use crate::tui::editor::{self, Editor, Refusal};
use crate::tui::input::{Input, Key, Target};
use crate::tui::jobs::{Answer, Meanwhile};
use crate::tui::screens::Next;
use crate::tui::screens::review::ReviewScreen;

type Updated = Result<Next, Behind>;

pub fn fell_behind(behind: &Behind, context: &mut Context) -> Next {
    context.notice = Some(behind.to_string());
    Next::Menu
}

impl Board {
    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Updated {
        self.complaint = None;
        let before = *self.session.draft();
        let next = match (self.question.take(), &input) {
            (Some(Question::GiveUp), Input::Key(Key::Char('y'))) => {
                self.session.give_up(&mut context.recorder)?;
                return Ok(self.after_move(context));
            }
            (Some(Question::CrossOut), Input::Key(Key::Char(symbol))) => {
                self.cross_out(Color::from_symbol(*symbol))
            }
            (Some(Question::CrossOut), Input::Click(Target::Color(color))) => {
                self.cross_out(Some(*color))
            }
            (Some(_), _) => Next::Stay,
            (None, Input::Key(Key::Esc)) => self.leave(context),
            (None, Input::Key(Key::Enter)) if self.session.is_over() => Next::Menu,
            (None, Input::Key(Key::PageUp)) => self.scroll(-5),
            (None, Input::Key(Key::PageDown)) => self.scroll(5),
            (None, Input::Scroll(rows)) => self.scroll(*rows),
            (None, Input::Key(Key::Enter)) if self.is_players_turn() => {
                return self.submit(context);
            }
            (None, _) if self.is_players_turn() => self.edit(&input, context)?,
            (None, _) => Next::Stay,
        };
        // Saved at once, so that no way of ending the program loses it.
        if *self.session.draft() != before {
            self.session.save(&mut context.recorder)?;
        }
        Ok(next)
    }

    fn edit(&mut self, input: &Input, context: &mut Context) -> Updated {
        let (rules, previous) = (self.session.rules(), self.session.rows().last().copied());
        self.scrolled = 0;
        match *input {
            Input::Key(Key::Char('u')) => self.question = Some(Question::GiveUp),
            Input::Key(Key::Char('x')) => self.question = Some(Question::CrossOut),
            Input::RightClick(Target::Color(color)) => return Ok(self.cross_out(Some(color))),
            Input::Key(Key::Char(' ')) => self.hold(self.editor.peg_in_hand(self.session.draft())),
            Input::RightClick(Target::Hole(place)) => self.hold(place),
            Input::Key(Key::Char('d')) => match previous {
                Some(row) => self.editor.set(row.guess(), self.session.draft_mut()),
                None => self.refuse(Refusal::Other("There is no row to copy yet.".into())),
            },
            Input::Key(Key::Tab) if self.panel.is_some() => {
                self.panel = None;
                context.jobs.cancel();
            }
            Input::Key(Key::Tab) => self.open_panel(context)?,
            Input::Key(Key::Char('h')) => {
                let mut request = self.session.ask_hint(&mut context.recorder)?;
                // An open panel has given the first hint already.
                if self.panel.is_some() && request.step == 1 {
                    request = self.session.ask_hint(&mut context.recorder)?;
                }
                self.panel.get_or_insert_default();
                consult(request, context);
            }
            _ => {
                if let Err(refusal) = self.editor.apply(input, self.session.draft_mut(), rules) {
                    self.refuse(refusal);
                }
            }
        }
        Ok(Next::Stay)
    }

    fn open_panel(&mut self, context: &mut Context) -> Result<(), Behind> {
        self.session.mark_assisted();
        self.session.save(&mut context.recorder)?;
        self.panel = Some(Panel::default());
        consult(self.session.hint_request(1), context);
        Ok(())
    }

    fn hold(&mut self, place: usize) {
        let draft = self.session.draft_mut();
        match draft.pegs.get(place) {
            Some(Some(_)) => draft.held[place] ^= true,
            _ => self.refuse(Refusal::Other("Place a peg first, then hold it.".into())),
        }
    }

    fn cross_out(&mut self, color: Option<Color>) -> Next {
        if let Some(color) = color.filter(|color| color.index() < self.session.rules().colors()) {
            self.session.draft_mut().crossed[color.index()] ^= true;
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) -> Next {
        self.scrolled = self.scrolled.saturating_add_signed(-rows).min(self.session.rows().len());
        Next::Stay
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.complaint = Some(match refusal {
            Refusal::Code(error) => {
                let row = match error.faults() {
                    [Fault::Contradiction(reason)] => Some(reason.row() - 1),
                    _ => None,
                };
                Complaint { text: words::capitalize(&error.to_string()), row }
            }
            Refusal::Other(text) => Complaint { text, row: None },
        });
    }

    fn submit(&mut self, context: &mut Context) -> Updated {
        let session = &self.session;
        let as_refusal = |error| match error {
            MoveError::Code(error) => Refusal::Code(error),
            other => Refusal::Other(other.to_string()),
        };
        let prepared = editor::code(session.draft(), session.rules()).and_then(|guess| {
            if session.mode() != Mode::Adversary {
                return session.prepare(guess).map(Some).map_err(as_refusal);
            }
            session.game().check(guess).map_err(as_refusal)?;
            let session = session.clone();
            context.jobs.start(Meanwhile::Wait, move |_| Ok(Answer::Move(session.prepare(guess)?)));
            Ok(None)
        });
        match prepared {
            Ok(Some(next)) => return self.commit(next, context),
            Ok(None) => {}
            Err(refusal) => self.refuse(refusal),
        }
        Ok(Next::Stay)
    }

    pub(super) fn commit(&mut self, next: Move, context: &mut Context) -> Updated {
        self.session.commit(next, &mut context.recorder)?;
        Ok(self.after_move(context))
    }

    fn after_move(&mut self, context: &mut Context) -> Next {
        (self.editor, self.scrolled) =
            (Editor::over(self.session.draft(), self.session.rules()), 0);
        context.jobs.cancel();
        if !self.session.is_over() {
            self.next_turn(context);
            return Next::Stay;
        }
        self.panel = None;
        if self.session.mode() == Mode::Puzzle {
            return Next::Stay;
        }
        if let Some(series) = self.series.as_mut().filter(|_| !self.session.is_practice()) {
            series.record(&self.session);
        }
        Next::open(ReviewScreen::new(self.session.clone(), self.series.take(), context))
    }

    /// Starts the work that a new turn needs: the computer's guess, or the panel's facts.
    pub(super) fn next_turn(&mut self, context: &mut Context) {
        if let Some(turn) = computer_guess(&self.session) {
            let session = self.session.clone();
            context.jobs.start(Meanwhile::Watch, move |monitor| {
                Ok(Answer::Move(session.prepare(turn.think(monitor)?)?))
            });
        } else if let Some(panel) = &mut self.panel {
            *panel = Panel::default();
            consult(self.session.hint_request(1), context);
        }
    }

    /// A game that was only looked at is not worth a line in the history.
    fn leave(&mut self, context: &mut Context) -> Next {
        let session = &mut self.session;
        let is_untouched = match session.mode() {
            Mode::Friend | Mode::Match(..) => false,
            mode => {
                (mode == Mode::Puzzle || session.rows().is_empty())
                    && *session.draft() == Draft::default()
            }
        };
        if session.number().is_some() || !is_untouched {
            session.leave(&mut context.recorder);
        }
        Next::Menu
    }
}

fn consult(request: Request, context: &mut Context) {
    context.jobs.start(Meanwhile::CarryOn, move |monitor| {
        if request.is_puzzle || request.step == 1 {
            return Ok(Answer::Hints(request.answer(monitor)?, None));
        }
        let facts = Request { step: 1, ..request.clone() }.answer(monitor)?;
        Ok(Answer::Hints(facts, Some(request.answer(monitor)?)))
    });
}
