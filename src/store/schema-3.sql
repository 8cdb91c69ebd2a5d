ALTER TABLE games ADD COLUMN ended_us INTEGER;
ALTER TABLE games ADD COLUMN habits TEXT;
ALTER TABLE drills ADD COLUMN habit TEXT;

-- Earlier formats knew only the order in which games ended. Each gets the soonest time that keeps
-- that order. The bounds keep one game with a damaged time from spoiling the others.
UPDATE games SET ended_us = ends.time
FROM (
    SELECT
        number,
        1000000 * max(min(max(started + elapsed_ms / 1000, 0), unixepoch())) OVER in_order
            + row_number() OVER in_order AS time
    FROM games
    WHERE outcome != 'unfinished'
    WINDOW in_order AS (ORDER BY touched)
) AS ends
WHERE games.number = ends.number;

CREATE INDEX games_by_end ON games (ended_us);
