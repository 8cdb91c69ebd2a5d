//! Putting two copies of a game together, from two devices or two windows.

use super::{Draft, Fields, Query, Record, Saved, Storage, StorageError, Stored};

/// What became of a game that was merged into the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merged {
    Added,
    Advanced,
    Known,
    /// The game was left out, because this device has a different attempt at the same day, or at the
    /// same game of a match or a duel.
    Conflicting,
}

impl Record {
    /// Whether both records are the same game, though one may have been played further.
    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        (self.continues(other) || other.continues(self)) && self.identity() == other.identity()
    }

    fn has_other_side(&self, copy: &Self) -> bool {
        self.leg().zip(copy.leg()).is_some_and(|(own, other)| own.is_own != other.is_own)
    }

    /// Combines everything that this record and another `copy` of it know. Their order makes no
    /// difference, except that `copy` decides whose game of a duel it is.
    fn merged(&self, copy: &Self) -> Self {
        // If both copies have the same moves, the one that was worked on longer has the newer draft.
        let claim = |record: &Self| {
            (record.draft != Draft::default(), record.elapsed, Fields::from(record).draft)
        };
        let (game, draft) = match (self.continues(copy), copy.continues(self)) {
            (true, true) if claim(copy) > claim(self) => (&self.game, copy.draft),
            (true, _) => (&self.game, self.draft),
            (false, _) => (&copy.game, copy.draft),
        };
        Self {
            mode: if self.has_other_side(copy) {
                copy.mode_with(self)
            } else {
                self.mode_with(copy)
            },
            game: game.clone(),
            assisted: self.assisted || copy.assisted,
            started: self.started.min(copy.started),
            played: self.played.max(copy.played).filter(|_| game.outcome().is_none()),
            ended: self.ended.max(copy.ended),
            elapsed: self.elapsed.max(copy.elapsed),
            draft,
        }
    }
}

impl dyn Storage + '_ {
    /// Finds the stored copy of `record` by its content, for when its number is unknown or cannot be trusted.
    pub(crate) fn copy_of(&mut self, record: &Record) -> Result<Option<Stored>, StorageError> {
        let query = record.slot().map_or(Query::Started(record.started), Query::Slot);
        self.find(query, |stored| stored.record.is_copy_of(record))
    }

    /// Stores what `record` adds to its stored `copy`. If there is no copy, `record` is stored as a new game.
    pub(crate) fn merge(
        &mut self,
        record: &Record,
        copy: Option<Stored>,
    ) -> Result<Merged, StorageError> {
        let (saved, merged) = match copy {
            None => (self.save(record, None)?, Merged::Added),
            // Rows that were played here by mistake are no part of the friend's game.
            Some(Stored { record: stored, .. })
                if stored.has_other_side(record)
                    && stored.has_moves()
                    && !(stored.continues(record) && record.continues(&stored)) =>
            {
                return Ok(Merged::Conflicting);
            }
            Some(Stored { ticket, record: stored }) => {
                let whole = stored.merged(record);
                if whole == stored {
                    return Ok(Merged::Known);
                }
                (self.save(&whole, Some(ticket))?, Merged::Advanced)
            }
        };
        Ok(if matches!(saved, Saved::As(_)) { merged } else { Merged::Conflicting })
    }
}
