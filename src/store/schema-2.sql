-- From this format on, the `detail` of a puzzle is its level.

CREATE INDEX open_games ON games (touched) WHERE open;

ALTER TABLE games ADD COLUMN loss_method INTEGER;
ALTER TABLE games ADD COLUMN symbols TEXT NOT NULL DEFAULT '';
