//! What pasted text means on each page.

use super::echo::EchoGuard;
use super::place::{Page, Remark};
use super::{App, Destination, Effect, WayBack};
use crate::words::error_sentence;
use crate::{Env, find_game_id};

impl App {
    pub(super) fn paste(&mut self, text: String, env: &mut Env) -> Option<Effect> {
        if self.screen(env).dialog.is_some() {
            return None;
        }
        self.place.remark = None;
        self.guard = EchoGuard::default();
        match &mut self.place.page {
            Page::Table(_) => self.paste_at_table(text, env),
            Page::Menu(_) => match find_game_id(&text) {
                Ok(id) => {
                    return Some(Effect::Go(Destination::Address(
                        format!("game={id}"),
                        Some(WayBack::Menu),
                    )));
                }
                Err(error) => self.place.remark = Some(Remark::refusal(error_sentence(&error))),
            },
            Page::Form(form) => {
                let (line, typed) = form.typed.clone()?;
                form.type_text(line, &(typed + &mastermind_core::normalize(&text)));
            }
            Page::History(_) | Page::Stats(_) | Page::Calendar(_) | Page::Problem(_) => {}
        }
        None
    }
}
