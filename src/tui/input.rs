//! Translating the terminal's key and mouse events into the app's input.

use mastermind_app::input::{Command, Gesture, Input, Key};
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::tty::Stroke;

/// The width and the height of a usual cell, in pixels.
const CELL: (i32, i32) = (8, 16);

/// Something on the screen that answers to the mouse.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Button(Command),
    /// A color of the palette.
    Color(usize),
    /// A place in the row that is being filled.
    Hole(usize),
    /// A played peg, which can be dragged: its color, and the command for a click on its row.
    Peg(usize, Option<Command>),
}

impl Target {
    fn color(&self) -> Option<usize> {
        match self {
            Self::Color(color) | Self::Peg(color, _) => Some(*color),
            Self::Button(_) | Self::Hole(_) => None,
        }
    }

    fn clicked(self) -> Option<Command> {
        match self {
            Self::Button(command) => Some(command),
            Self::Color(color) => Some(Command::Color(color)),
            Self::Hole(place) => Some(Command::Hole(place)),
            Self::Peg(_, command) => command,
        }
    }
}

/// Where the targets were last drawn, and what the mouse holds.
#[derive(Debug, Default)]
pub struct Pointer {
    /// The targets with their areas. Later targets lie on top of earlier ones.
    pub targets: Vec<(Rect, Target)>,
    pressed: Option<Target>,
    dragged_to: Option<Position>,
}

impl Pointer {
    /// The color that is being dragged, and where it is.
    pub fn carried(&self) -> Option<(usize, Position)> {
        self.pressed.as_ref()?.color().zip(self.dragged_to)
    }

    pub fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) => key_of(Stroke::of(key)?).map(Input::Key),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Mouse(mouse) => self.translate_mouse(mouse),
            _ => None,
        }
    }

    fn translate_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let at = Position::new(mouse.column, mouse.row);
        let under = self.targets.iter().rev().find(|(area, _)| area.contains(at));
        let under = under.map(|(_, target)| target.clone());
        let command = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                self.dragged_to = None;
                return None;
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                self.dragged_to = Some(at);
                return None;
            }
            MouseEventKind::Up(_) => match (self.pressed.take()?, under?) {
                (pressed, released) if pressed == released => pressed.clicked()?,
                (pressed, Target::Hole(place)) => Command::Put(pressed.color()?, place),
                _ => return None,
            },
            MouseEventKind::Down(MouseButton::Right) => match under? {
                Target::Color(color) => Command::CrossOut(color),
                Target::Hole(place) => Command::Hold(place),
                Target::Button(_) | Target::Peg(..) => return None,
            },
            MouseEventKind::ScrollUp => return Some(Input::Key(Key::WheelUp)),
            MouseEventKind::ScrollDown => return Some(Input::Key(Key::WheelDown)),
            _ => return None,
        };
        Some(Input::Press(
            command,
            Gesture::Tap(i32::from(at.x) * CELL.0, i32::from(at.y) * CELL.1),
        ))
    }
}

/// Whether `event` is Ctrl together with `letter`.
pub fn is_control(event: &Event, letter: char) -> bool {
    matches!(event, Event::Key(key) if Stroke::of(*key) == Some(Stroke::Control(letter)))
}

fn key_of(stroke: Stroke) -> Option<Key> {
    let Stroke::Key(code) = stroke else { return None };
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::ArrowLeft,
        KeyCode::Right => Key::ArrowRight,
        KeyCode::Up => Key::ArrowUp,
        KeyCode::Down => Key::ArrowDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
