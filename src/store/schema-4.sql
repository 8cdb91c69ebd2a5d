-- From this format on, the `detail` of a duel's game can mark it as the last.

ALTER TABLE games ADD COLUMN played_us INTEGER;

-- Earlier formats knew only the order in which games were played. Each unfinished one gets the
-- soonest time that keeps that order. The bounds keep one damaged time from spoiling the others.
UPDATE games SET played_us = plays.time
FROM (
    SELECT
        number,
        max(min(max(coalesce(ended_us, 1000000 * (started + elapsed_ms / 1000)), 0),
                1000000 * (unixepoch() + 1))) OVER in_order
            + row_number() OVER in_order AS time
    FROM games
    WHERE open
    WINDOW in_order AS (ORDER BY touched)
) AS plays
WHERE games.number = plays.number AND outcome = 'unfinished';

CREATE INDEX games_by_start ON games (started);
