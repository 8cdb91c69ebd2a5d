//! `mastermind challenge`

use std::io::IsTerminal;

use anyhow::Result;
use mastermind_core::{Game, GameId, Rules};
use mastermind_play::env::Settings;
use mastermind_play::table::known_codes;

use super::args::Format;
use super::{Output, settings};
use crate::console::{Dialog, Look};
use crate::host;

pub fn run(
    output: &mut Output<'_>,
    rules: Rules,
    secret: Option<&str>,
    format: Format,
) -> Result<()> {
    let mut code = secret.map(|text| settings::code(rules, "the secret", text)).transpose()?;
    if code.is_none() {
        // With `--json` the question goes to stderr, so that it does not end up in the JSON.
        let mut stderr = std::io::stderr();
        let dialog = if format.json {
            Dialog::on_stdin(&mut stderr, Look::PLAIN)
        } else {
            Dialog::on_stdin(output.out, output.look)
        };
        dialog?.run(|dialog| {
            code = Some(dialog.ask_secret("Codemaker", rules)?);
            Ok(())
        })?;
    }
    let Some(code) = code else { return Ok(()) };
    let game = Game::new(rules, code)?;
    let saving = std::io::stdin().is_terminal();
    known_codes::add(
        &game,
        None,
        &mut host::env(Settings { saving, ..Settings::default() }, None)?,
    );
    let id = GameId::of(&game);
    if format.json {
        return output.json(&serde_json::json!({ "id": id.to_string() }));
    }
    output.lines([
        format!("Game ID: {}", output.look.strong(id)),
        format!("Your friend plays it with: mastermind --game {id}"),
    ])
}
