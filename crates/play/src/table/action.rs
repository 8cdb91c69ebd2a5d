//! What can be done at a table.

use mastermind_core::{Clue, Code, Feedback};
use serde::{Deserialize, Serialize};

use super::Edit;
use crate::jobs::Done;

/// An action that does not suit the moment is refused, and changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Changes the row that is being filled.
    Edit(Edit),
    /// Changes the key pegs that are being set for the computer's guess.
    Keys(KeyEdit),
    /// Takes the row or the key pegs as they stand. A row that was played before takes two.
    Submit,
    /// A whole guess at once. On the analysis board it is only laid out.
    Guess(Code),
    /// A whole secret at once: to be set, or to check the player's answers against.
    Secret(Code),
    /// Tells a little more each time.
    Hint,
    /// Shows what the rows prove, in this turn and all later ones, or hides every hint.
    ToggleFacts,
    GiveUp,
    /// The player is about to see the code in a friend's game.
    Peek,
    /// Adds a row that the player has scored.
    Score(Clue),
    /// Corrects the feedback of a row, counted from 0.
    Fix(usize, Feedback),
    /// Opens a row of the analysis board, counted from 0, to be changed.
    Revise(usize),
    Remove(usize),
    /// Empties the analysis board, which then has the chosen rules.
    ClearRows,
    /// Takes back the last scored row, or on the analysis board the last change.
    Undo,
    /// Has the answers checked against the secret: one entered unseen, or on the analysis board the
    /// one that is laid out.
    AskSecret,
    /// From now on the computer takes only a moment for each guess.
    Hurry,
    /// Takes what the table offers after a game.
    Next,
    /// The player has made the link of a duel that was opened, so it is the friend's to play.
    LinkIsMine,
    /// The friend has sent the link of a duel that was opened, whatever the stored games say.
    LinkIsFromFriend,
    EndDuel,
    /// Takes back the step that is under way. Where there is none, only leaving is left.
    Cancel,
    Done(Done),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyEdit {
    AddRightPlace,
    AddWrongPlace,
    /// The right-place count, or after that the wrong-place count.
    Count(u8),
    Set(Feedback),
    Clear,
    /// Turns to this row, counted from 0; past the last is the computer's new guess.
    Select(usize),
}
