//! Laying a screen out, and drawing it.

mod blocks;
mod board;
mod calendar;
mod canvas;
mod chart;
mod choices;
pub mod chrome;
mod marks;
mod pages;
pub mod pegs;
mod split;
mod table;
mod text;
mod theme;

pub use canvas::{Canvas, Column, width};
use mastermind_app::screen::{Body, Screen, Tone};
pub use theme::Theme;

/// Draws `screen`, and clamps `scroll` to the range that can be scrolled.
pub fn screen(canvas: &mut Canvas<'_>, screen: &Screen, scroll: &mut isize) {
    let least_width = match screen.body {
        Body::Table(_) => board::least_width(screen.look.pegs),
        _ => chrome::LEAST_WIDTH,
    };
    let Some(area) = chrome::body(canvas, least_width) else { return };
    match (&screen.body, screen.reading.as_ref().filter(|reading| reading.is_open)) {
        (_, Some(reading)) => pages::reading(canvas, area, reading, scroll),
        (Body::Table(board), _) => table::draw(canvas, area, screen, board, scroll),
        (Body::Menu { groups, selected, is_home }, _) => {
            pages::menu(canvas, area, screen, groups, *selected, *is_home)
        }
        (Body::Calendar(calendar), _) => calendar::draw(canvas, area, screen, calendar),
        (Body::Form { fields, selected }, _) => {
            pages::form(canvas, area, screen, fields, *selected)
        }
        (Body::Games { heading, games, selected }, _) => {
            pages::games(canvas, area, screen, heading, games, *selected)
        }
        (Body::Page | Body::Worksheet(_), _) => pages::plain(canvas, area, screen),
    }
    chrome::key_bar(canvas, &screen.controls);
    if let Some(dialog) = &screen.dialog {
        chrome::dialog(canvas, screen, dialog);
    }
    canvas.set_paper(screen.theme);
}
