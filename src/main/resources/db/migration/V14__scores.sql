-- When the last games' time ends, as the standings say it.
ALTER TABLE tournaments ADD COLUMN counts_until BIGINT NOT NULL DEFAULT 0;
-- The games that have been scored. Each takes the next number.
ALTER TABLE tournaments ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;
-- How often in a row its boards have failed to show, and until when only a click makes pairs.
ALTER TABLE tournaments ADD COLUMN pauses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN paused_until BIGINT NOT NULL DEFAULT 0;

-- An entrant who has played and then been erased stays, with a negative member_id.
ALTER TABLE entrants ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN forfeits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN surplus_of_x INTEGER NOT NULL DEFAULT 0;
-- The numbers of the game that brought the latest point, and of the latest game.
ALTER TABLE entrants ADD COLUMN reached_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN last_as_x INTEGER NOT NULL DEFAULT 0;

-- The pairs between whom a forfeit has scored.
CREATE TABLE forfeits (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    low_member    BIGINT NOT NULL,
    high_member   BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, low_member, high_member)
);

-- Who has played and then been erased, until the tournament is over. To join anew would count as another player.
CREATE TABLE erased_entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    erased_id     BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, erased_id)
);

-- The rest scores the stored games by the rules under which they were played.
UPDATE tournaments SET counts_until = closes_at + 180000;

CREATE TABLE games_to_score AS
SELECT owner_id AS tournament_id, x_member, o_member, cause, side, moves,
    CASE WHEN COALESCE(x_member, 0) < COALESCE(o_member, 0) THEN COALESCE(x_member, 0) ELSE COALESCE(o_member, 0) END
        AS low_member,
    CASE WHEN COALESCE(x_member, 0) < COALESCE(o_member, 0) THEN COALESCE(o_member, 0) ELSE COALESCE(x_member, 0) END
        AS high_member,
    CASE WHEN cause IN ('aborted', 'abandoned') THEN 1 ELSE 0 END AS early,
    ROW_NUMBER() OVER (PARTITION BY owner_id ORDER BY ended_at, games.id) AS number
FROM games JOIN tournaments ON tournaments.id = owner_id
WHERE ended_at <= counts_until AND side IN ('x', 'o')
    AND cause IN ('line', 'draw', 'resigned', 'timed-out', 'aborted', 'abandoned');

INSERT INTO forfeits (tournament_id, low_member, high_member)
SELECT DISTINCT tournament_id, low_member, high_member FROM games_to_score WHERE early = 1 AND low_member > 0;

UPDATE entrants SET wins = totals.wins, draws = totals.draws, losses = totals.losses, forfeits = totals.forfeits,
    moved = totals.moved, surplus_of_x = totals.surplus_of_x, reached_in = totals.reached_in,
    last_game = totals.latest / 2, last_as_x = totals.latest % 2
FROM (
    SELECT tournament_id, member_id, SUM(won) AS wins, SUM(drawn) AS draws, SUM(1 - early - won - drawn) AS losses,
        SUM(given) AS forfeits, MAX(moved) AS moved, SUM(2 * as_x - 1) AS surplus_of_x,
        MAX((won + drawn + given) * number) AS reached_in, MAX(2 * number + as_x) AS latest
    FROM (
        SELECT tournament_id, number, early,
            CASE seat WHEN 'x' THEN x_member ELSE o_member END AS member_id,
            CASE seat WHEN 'x' THEN 1 ELSE 0 END AS as_x,
            CASE WHEN early = 0 AND cause <> 'draw' AND (cause = 'line') = (side = seat) THEN 1 ELSE 0 END AS won,
            CASE WHEN cause = 'draw' THEN 1 ELSE 0 END AS drawn,
            CASE WHEN early = 1 AND of_the_pair = 1 AND side <> seat THEN 1 ELSE 0 END AS given,
            CASE WHEN early = 0 OR (seat = 'x' AND moves <> '') THEN 1 ELSE 0 END AS moved
        FROM (
            SELECT *, ROW_NUMBER() OVER (PARTITION BY tournament_id, low_member, high_member, early ORDER BY number)
                AS of_the_pair
            FROM games_to_score
        ) played, (SELECT 'x' AS seat UNION ALL SELECT 'o') seats
    ) results
    GROUP BY tournament_id, member_id
) totals
WHERE totals.tournament_id = entrants.tournament_id AND totals.member_id = entrants.member_id;

UPDATE tournaments SET scored = (SELECT COALESCE(MAX(last_game), 0) FROM entrants WHERE tournament_id = tournaments.id);

DROP TABLE games_to_score;
DROP INDEX games_by_tournament;
