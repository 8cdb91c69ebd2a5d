CREATE TABLE games (
    number     INTEGER PRIMARY KEY,
    revision   INTEGER NOT NULL,
    touched    INTEGER NOT NULL,
    open       INTEGER NOT NULL,
    slot       TEXT UNIQUE,
    mode       TEXT NOT NULL,
    detail     TEXT NOT NULL,
    pegs       INTEGER NOT NULL,
    colors     INTEGER NOT NULL,
    guesses    INTEGER NOT NULL,
    repeats    INTEGER NOT NULL,
    hard       INTEGER NOT NULL,
    keys       TEXT NOT NULL,
    names      INTEGER NOT NULL,
    secret     TEXT NOT NULL,
    moves      TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    assisted   INTEGER NOT NULL,
    started    INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    draft      TEXT NOT NULL,
    loss       REAL
) STRICT;

CREATE INDEX games_by_touch ON games (touched);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
