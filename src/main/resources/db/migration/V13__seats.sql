-- 1 for a challenge whose sender chose the side.
ALTER TABLE games ADD COLUMN side_chosen INTEGER;
-- 1 once a game has been held against its pair's cap. If it was over that, pair_at_limit is 1.
ALTER TABLE games ADD COLUMN pair_judged INTEGER;

-- A member's games on a server. A move writes none of these columns.
CREATE INDEX games_live_by_x ON games (x_member, server_id) WHERE live = 1 AND x_member IS NOT NULL;
CREATE INDEX games_live_by_o ON games (o_member, server_id) WHERE live = 1 AND o_member IS NOT NULL;

-- A rated game holds one of its pair's ten slots, from its start until a day after its result.
CREATE TABLE rated_pairs (
    server_id   BIGINT  NOT NULL,
    low_member  BIGINT  NOT NULL,
    high_member BIGINT  NOT NULL,
    slot        INTEGER NOT NULL,
    -- A row has game_id while the game is live, and then ended_at.
    game_id     BIGINT,
    ended_at    BIGINT,
    PRIMARY KEY (server_id, low_member, high_member, slot)
);

CREATE INDEX rated_pairs_by_time ON rated_pairs (ended_at);

INSERT INTO rated_pairs (server_id, low_member, high_member, slot, ended_at)
SELECT server_id, low_member, high_member, slot, ended_at
FROM (
    SELECT server_id, low_member, high_member, ended_at,
        ROW_NUMBER() OVER (PARTITION BY server_id, low_member, high_member ORDER BY ended_at DESC) - 1 AS slot
    FROM (
        SELECT server_id, ended_at,
            CASE WHEN x_member < o_member THEN x_member ELSE o_member END AS low_member,
            CASE WHEN x_member < o_member THEN o_member ELSE x_member END AS high_member
        FROM games
        WHERE x_rating IS NOT NULL AND x_member IS NOT NULL AND o_member IS NOT NULL
            AND ended_at > (SELECT MAX(ended_at) FROM games WHERE x_rating IS NOT NULL) - 86400000
    ) rated
) numbered
WHERE slot < 10;
