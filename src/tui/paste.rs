//! Telling a paste from typing, where the terminal sends both as keys.

use std::time::Duration;

use crossterm::event::{self, Event};

use crate::tty::Stroke;

/// The longest gap between the keys of a paste. No one types this fast, and no held key repeats this fast.
const LONGEST_GAP: Duration = Duration::from_millis(5);
/// The fewest characters that count as a paste, since two keys may well be struck together.
const SHORTEST_PASTE: usize = 3;

/// Returns `first` and the events that follow it without a pause, with runs of characters joined into pastes.
pub fn gather(first: Event) -> Vec<Event> {
    // A drag sends events without a pause, and must not be held back.
    if !matches!(first, Event::Key(_)) {
        return vec![first];
    }
    let next = || event::poll(LONGEST_GAP).ok()?.then(event::read)?.ok();
    join(std::iter::once(first).chain(std::iter::from_fn(next)).collect())
}

/// Makes one paste of each run of characters in `burst`.
fn join(mut burst: Vec<Event>) -> Vec<Event> {
    let text = |event: &Event| match event {
        Event::Key(key) => Stroke::of(*key)?.text(),
        _ => None,
    };
    burst.retain(|event| !matches!(event, Event::Key(key) if Stroke::of(*key).is_none()));
    let runs = burst.chunk_by(|one, next| text(one).and(text(next)).is_some());
    runs.flat_map(|run| match run.len() {
        SHORTEST_PASTE.. => vec![Event::Paste(run.iter().filter_map(text).collect())],
        _ => run.to_vec(),
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

    use super::*;

    /// The events for typing `text` as Windows sends them, with a press and a release for each key.
    fn keys(text: &str) -> Vec<Event> {
        let down = text.chars().map(|symbol| KeyEvent::from(KeyCode::Char(symbol)));
        down.flat_map(|key| [key, KeyEvent { kind: KeyEventKind::Release, ..key }])
            .map(Event::Key)
            .collect()
    }

    #[test]
    fn a_burst_of_characters_is_a_paste_and_two_keys_are_not() {
        let left = Event::Key(KeyCode::Left.into());
        let burst = [keys("red blue"), vec![left.clone()], keys("12")].concat();
        let key = |symbol| Event::Key(KeyCode::Char(symbol).into());
        assert_eq!(join(burst), [Event::Paste("red blue".into()), left, key('1'), key('2')]);
    }
}
