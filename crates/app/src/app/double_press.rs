//! Telling the second half of a double tap or a double Enter from a deliberate new input.

use std::time::Duration;

use mastermind_play::table::Action;

use crate::input::{Command, Gesture, Key, Layer};

/// Most systems take two clicks within this time for a double click.
pub const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(500);
const DOUBLE_TAP_PIXELS: u32 = 24;

/// Remembers the latest press if it may have put another screen under the player's finger.
#[derive(Debug, Default)]
pub(super) struct DoublePressGuard(Option<Press>);

#[derive(Debug)]
struct Press {
    gesture: Gesture,
    command: Command,
    ticks: Duration,
}

impl DoublePressGuard {
    /// Whether this input is the second half of a double press, and so was meant for the previous screen.
    pub fn is_double_press(&self, gesture: Gesture, command: &Command, ticks: Duration) -> bool {
        self.0.as_ref().is_some_and(|press| {
            let is_deliberate = press.command == *command && is_often_repeated(command);
            ticks < press.ticks + DOUBLE_PRESS_TIME
                && repeats(gesture, press.gesture)
                && !is_deliberate
        })
    }

    pub fn note(&mut self, gesture: Gesture, command: &Command, ticks: Duration) {
        if matches!(command, Command::Scroll(_)) {
            return;
        }
        self.0 =
            turns_the_screen(command).then(|| Press { gesture, command: command.clone(), ticks });
    }

    /// Notes a key that has no meaning on this screen. It is likely part of a row that was meant for
    /// the previous screen, so it prolongs the guard.
    pub fn note_stray_key(&mut self, ticks: Duration) {
        if self.0.as_ref().is_some_and(|press| ticks < press.ticks + DOUBLE_PRESS_TIME) {
            self.restart(ticks);
        }
    }

    /// Restarts the guard's time, which counts from when the new screen appears and from each repeat of
    /// a held key.
    pub fn restart(&mut self, ticks: Duration) {
        if let Some(press) = &mut self.0 {
            press.ticks = ticks;
        }
    }
}

fn repeats(second: Gesture, first: Gesture) -> bool {
    match (first, second) {
        // Escape is never held back: it commits nothing, and people press it several times to get out.
        (_, Gesture::Key(Key::Escape)) => false,
        (Gesture::Key(first), Gesture::Key(second)) => first == second,
        (Gesture::Aimed, Gesture::Key(second)) => second == Key::Enter,
        (Gesture::Tap(x1, y1), Gesture::Tap(x2, y2)) => {
            x1.abs_diff(x2).max(y1.abs_diff(y2)) <= DOUBLE_TAP_PIXELS
        }
        _ => false,
    }
}

fn is_often_repeated(command: &Command) -> bool {
    matches!(command, Command::Act(Action::Undo | Action::ToggleFacts))
}

fn turns_the_screen(command: &Command) -> bool {
    !matches!(
        command,
        Command::Act(Action::Edit(_) | Action::Keys(_) | Action::Revise(_))
            | Command::Color(_)
            | Command::CrossOut(_)
            | Command::Put(..)
            | Command::Hole(_)
            | Command::MoveTo(_)
            | Command::Hold(_)
            | Command::Mark(_)
            | Command::Point(_)
            | Command::Select(_)
            | Command::Vary(..)
            | Command::Set(..)
            | Command::Type(..)
            | Command::ToggleSound
            | Command::Show(Layer::CrossOut | Layer::Reading | Layer::Figures)
    )
}
