//! The actions that a front end can send to a table.

use mastermind_core::{Clue, Code, Feedback};
use serde::{Deserialize, Serialize};

use super::Edit;
use crate::jobs::Done;

/// An action at a table. An action that does not suit the moment is refused, and changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Changes the row that is being filled.
    Edit(Edit),
    /// Changes the key pegs that are being set for the computer's guess.
    Keys(KeyEdit),
    /// Submits the row or the key pegs as they stand. A guess that was played before must be submitted twice.
    Submit,
    /// Plays a whole guess at once. On the analysis board, the guess is only laid out.
    Guess(Code),
    /// Enters a whole secret at once, either to set it or to check the player's answers against it.
    Secret(Code),
    /// Asks for a hint. Each further request tells a little more.
    Hint,
    /// Skips the hints that come before the best guess.
    BestGuess,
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
    /// Empties the analysis board, and gives it the rules that the player has chosen for new games.
    ClearRows,
    /// Takes back the last scored row, or on the analysis board the last change.
    Undo,
    /// Checks the player's answers against the secret. The secret is then entered unseen, except on the
    /// analysis board, which takes the code that is laid out.
    AskSecret,
    /// From now on the computer takes only a moment for each guess.
    Hurry,
    /// Accepts the table's offer after a game, such as a new game or the next puzzle.
    Next,
    /// The player says that they made the opened duel link themselves, so its turn is the friend's to play.
    LinkIsMine,
    /// The player says that the opened duel link came from the friend, whatever the stored games say.
    LinkIsFromFriend,
    EndDuel,
    /// Cancels the step that is under way. If there is none, this is refused, and the player can only leave.
    Cancel,
    Done(Done),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyEdit {
    AddRightPlace,
    AddWrongPlace,
    /// Sets the right-place count or, if that was just set this way, the wrong-place count.
    Count(u8),
    Set(Feedback),
    Clear,
    /// Selects this row, counted from 0. An index past the last row selects the computer's new guess.
    Select(usize),
}
