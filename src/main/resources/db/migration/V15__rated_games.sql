DROP INDEX standings_rated;
ALTER TABLE standings ADD COLUMN rated_games INTEGER NOT NULL DEFAULT 0;

-- A game keeps a member's rating change when the opponent is erased. It also outlives a clearing of the records.
UPDATE standings SET rated_games = counted.games
FROM (
    SELECT server_id, variant, member_id, COUNT(*) AS games
    FROM (
        SELECT server_id, variant, x_member AS member_id, ended_at FROM games WHERE x_rating IS NOT NULL
        UNION ALL
        SELECT server_id, variant, o_member, ended_at FROM games WHERE o_rating IS NOT NULL
    ) seats
    WHERE NOT EXISTS (
        SELECT 1 FROM cleared_records cleared
        WHERE cleared.server_id = seats.server_id AND cleared.member_id IN (0, seats.member_id)
            AND cleared.cleared_at >= seats.ended_at)
    GROUP BY server_id, variant, member_id
) counted
WHERE standings.server_id = counted.server_id AND standings.variant = counted.variant
    AND standings.member_id = counted.member_id AND standings.rating IS NOT NULL;

-- A rating took one game at least, even if the host has deleted it.
UPDATE standings SET rated_games = 1 WHERE rating IS NOT NULL AND rated_games = 0;

-- The rating table is worked out from this index alone.
CREATE INDEX standings_rated ON standings (server_id, variant, rating DESC, rated_at, rated_games, member_id)
    WHERE rating IS NOT NULL;
