//! What each command does, away from the table.

use mastermind_core::{Notation, Preset};
use mastermind_play::env::Env;
use mastermind_play::storage::Deletion;
use mastermind_play::table::{Action, Stage, Table};
use mastermind_text::words;

use super::{App, Effect};
use crate::input::{Command, Layer};
use crate::place::{Destination, Page, as_preferred};
use crate::route::{FormKind, Route};

impl App {
    pub(super) fn run_command(&mut self, command: Command, env: &mut Env) -> Option<Effect> {
        let action = self.place.action(&command);
        let asked_to_delete = self.place.deletion.take();
        if !matches!(command, Command::Scroll(_) | Command::Share(..) | Command::ToggleSound) {
            self.place.remark = None;
            // Any command closes an open dialog. Only the layers that stand beside the board stay open.
            self.place.layers.retain(|layer| {
                matches!(
                    layer,
                    Layer::HowToPlay
                        | Layer::Reading
                        | Layer::Marks
                        | Layer::Review
                        | Layer::Figures
                )
            });
        }
        if let (Command::Mark(cell) | Command::Point(cell), Page::Table(page)) =
            (&command, &mut self.place.page)
        {
            page.pencil = *cell;
        }
        if let Some(action) = action {
            self.act(action, env);
            return None;
        }
        let ahead = Some(self.place.page.as_way_back());
        let in_its_place =
            |address| Effect::Replace(Destination::Address(address, self.place.way_back));
        match command {
            Command::Visit(line, address) => {
                if self.place.table().is_none() {
                    self.select(line);
                }
                return Some(Effect::Go(Destination::Address(address, ahead)));
            }
            Command::Menu => {
                return Some(Effect::Go(Destination::Address(Route::HOME.into(), ahead)));
            }
            Command::Replace(address) => return Some(in_its_place(address)),
            Command::Back if self.place.way_back.is_some() => return Some(Effect::Back),
            Command::Back => return Some(in_its_place(Route::HOME.into())),
            Command::Retry => {
                return self.open_side_table(|table, row| table.practice_from(row, env));
            }
            Command::TryRepair => {
                return self.open_side_table(|table, row| table.practice_repair(row, env));
            }
            Command::Analyze => return self.open_side_table(Table::analysis_of),
            Command::Watch => {
                let table = self.place.table()?;
                if matches!(table.stage(), Stage::Turn(_))
                    && table.leg().is_none()
                    && table.friends_game().is_some()
                {
                    self.act(Action::Peek, env);
                }
                return self.open_side_table(|table, _| table.replay_of_friend(env));
            }
            Command::Scroll(step) => return Some(Effect::Scroll(step)),
            Command::Share(text, address) => return Some(Effect::Share { text, address }),
            Command::Export => return self.export(env),
            Command::Import => return Some(Effect::Import),
            Command::Quit => return Some(Effect::Quit),
            Command::Select(line) => self.select(line),
            Command::ToggleSound => {
                let sound = !env.preferences.sound;
                env.choose(|chosen| chosen.sound = sound);
            }
            Command::AskToDelete(deletion) => {
                self.place.deletion = Some(deletion);
                if let (Deletion::Game { number, .. }, Page::History(page)) =
                    (deletion, &mut self.place.page)
                {
                    page.selected = Some(number);
                }
            }
            Command::Dismiss => {}
            Command::Delete => self.delete(asked_to_delete?, env),
            Command::Show(layer) => _ = self.place.layers.insert(layer),
            Command::Hide(Layer::Notices) => self.notices.clear(),
            Command::Hide(layer) => {
                env.preferences.knows_how_to_play |= layer == Layer::HowToPlay;
                self.place.layers.remove(&layer);
            }
            command => return self.edit_page(command, env),
        }
        None
    }

    fn select(&mut self, line: usize) {
        match &mut self.place.page {
            Page::Menu(menu) => menu.selected = line,
            Page::Table(page) => page.selected = Some(line),
            Page::Form(form) => form.selected = line,
            Page::History(page) => {
                page.selected = page.games.get(line).map(|game| game.ticket.number)
            }
            Page::Calendar(page) => page.selected = Some(line),
            Page::Stats(_) | Page::Worksheet(_) | Page::Deleted | Page::Problem(_) => {}
        }
    }

    fn edit_page(&mut self, command: Command, env: &mut Env) -> Option<Effect> {
        match (&mut self.place.page, command) {
            (Page::Menu(menu), Command::Vary(line, step)) => {
                menu.selected = line;
                let steps = menu.steps.entry(line).or_default();
                *steps = steps.wrapping_add(step);
            }
            // A child's game is a visit, which leaves the parent's own rules as they are.
            (Page::Menu(_), Command::Preset(line))
                if Preset::ALL.get(line) == Some(&Preset::Kids) =>
            {
                return Some(Effect::Replace(Destination::Address(
                    Route::Kids.into(),
                    self.place.way_back,
                )));
            }
            (Page::Menu(_), Command::Preset(line)) => {
                let mut rules = Preset::ALL.get(line)?.rules();
                // Initials that the player has chosen in the settings stay, and those of a preset do not.
                let are_initials_the_players = words::preset_of(env.preferences.rules).is_none();
                if are_initials_the_players && rules.notation() == Notation::Digits {
                    rules = as_preferred(rules, env);
                }
                env.choose(|chosen| chosen.rules = rules);
                let game = Destination::Address(Route::NEW_GAME.into(), self.place.way_back);
                return Some(Effect::Replace(game));
            }
            (Page::Calendar(page), Command::Vary(_, months)) => {
                page.turn(months);
                self.reload(env);
            }
            (Page::Form(form), Command::Vary(line, step)) => form.vary(line, step, env),
            (Page::Form(form), Command::Set(line, value)) => _ = form.set(line, &value, env),
            (Page::Form(form), Command::Type(line, text)) => form.type_text(line, &text),
            (Page::Form(form), Command::Commit) => _ = form.commit(env),
            (Page::Form(form), Command::Discard) => (form.typed, form.refused) = (None, None),
            (Page::Worksheet(page), Command::Set(line, value)) => page.set(line, &value),
            (Page::Worksheet(page), Command::Play) => page.shuffle(env),
            (Page::Form(form), Command::Play) if form.kind == FormKind::Clues => {
                let pasted = form.read_clues(env)?;
                return self.analyze(&pasted);
            }
            (Page::Form(form), Command::Play) => {
                return Some(Effect::Replace(Destination::Address(
                    form.finish(env)?,
                    self.place.way_back,
                )));
            }
            _ => {}
        }
        None
    }
}
