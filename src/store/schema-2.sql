-- From this format on, the `detail` of a puzzle is its level.

CREATE INDEX open_games ON games (touched) WHERE open;

ALTER TABLE games ADD COLUMN loss_method INTEGER;
ALTER TABLE games ADD COLUMN symbols TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN drilled INTEGER NOT NULL DEFAULT 0;

CREATE TABLE drills (
    pegs     INTEGER NOT NULL,
    colors   INTEGER NOT NULL,
    guesses  INTEGER NOT NULL,
    repeats  INTEGER NOT NULL,
    hard     INTEGER NOT NULL,
    position TEXT NOT NULL,
    game     INTEGER,
    played   TEXT,
    loss     REAL NOT NULL,
    needed   INTEGER NOT NULL,
    UNIQUE (pegs, colors, guesses, repeats, hard, position)
) STRICT;
