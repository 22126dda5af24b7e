-- Days are counted from 1970-01-01 in UTC, and a month is written like 202702.

-- The time for a move in milliseconds, where the starter chose one.
ALTER TABLE games ADD COLUMN clock BIGINT;
ALTER TABLE games ADD COLUMN unrated INTEGER;
ALTER TABLE games ADD COLUMN tournament_id BIGINT;
-- After a tournament game: the places of X and O, and the message with the standings, with a space between.
ALTER TABLE games ADD COLUMN places TEXT;
-- When to see whether the player to move needs a reminder.
ALTER TABLE games ADD COLUMN remind_at BIGINT;

CREATE INDEX games_by_tournament ON games (tournament_id, ended_at, id, x_member, o_member, cause, side)
    WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_reminder ON games (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX games_by_rematch ON games (deadline) WHERE rematch IN ('asked-by-x', 'asked-by-o');

-- The id of the interaction that set it.
ALTER TABLE member_levels ADD COLUMN set_by BIGINT;
ALTER TABLE preferences ADD COLUMN reminders INTEGER NOT NULL DEFAULT 1;

-- The bot's messages that are not a match's. The columns of delivery mean what they do in games.
CREATE TABLE notices (
    id            ${snowflake_key} PRIMARY KEY,
    kind          TEXT    NOT NULL,
    subject_id    BIGINT  NOT NULL,
    number        INTEGER NOT NULL,
    channel_id    BIGINT  NOT NULL,
    server_id     BIGINT  NOT NULL,
    installed     INTEGER NOT NULL,
    locale        TEXT    NOT NULL,
    created_at    BIGINT  NOT NULL,
    message_id    BIGINT  NOT NULL,
    version       INTEGER NOT NULL,
    retracted     INTEGER NOT NULL,
    paint_due     BIGINT,
    failing_since BIGINT,
    post_until    BIGINT
);

CREATE INDEX notices_by_subject ON notices (subject_id);
CREATE INDEX notices_by_paint_due ON notices (paint_due) WHERE paint_due IS NOT NULL;
CREATE INDEX notices_by_age ON notices (created_at);

CREATE TABLE tournaments (
    id         ${snowflake_key} PRIMARY KEY,
    channel_id BIGINT  NOT NULL,
    server_id  BIGINT  NOT NULL,
    installed  INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    opener_id  BIGINT  NOT NULL,
    variant    TEXT    NOT NULL,
    clock      BIGINT  NOT NULL,
    opened_at  BIGINT  NOT NULL,
    closes_at  BIGINT  NOT NULL,
    phase      TEXT    NOT NULL
);

CREATE UNIQUE INDEX tournaments_running ON tournaments (channel_id) WHERE phase <> 'over';

-- ticket_id and waiting_since are NULL unless the member is waiting for a game.
CREATE TABLE entrants (
    tournament_id BIGINT  NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    member_id     BIGINT  NOT NULL,
    first_ticket  BIGINT  NOT NULL,
    present       INTEGER NOT NULL,
    ticket_id     BIGINT,
    waiting_since BIGINT,
    PRIMARY KEY (tournament_id, member_id)
);

CREATE INDEX entrants_by_member ON entrants (member_id);

CREATE TABLE titles (
    server_id BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    won       INTEGER NOT NULL,
    PRIMARY KEY (server_id, member_id)
);

CREATE INDEX titles_by_member ON titles (member_id);

CREATE TABLE puzzle_progress (
    member_id  ${snowflake_key} PRIMARY KEY,
    day        INTEGER NOT NULL DEFAULT 0,
    failed     INTEGER NOT NULL DEFAULT 0,
    solved     INTEGER NOT NULL DEFAULT 0,
    streak     INTEGER NOT NULL DEFAULT 0,
    streak_day INTEGER NOT NULL DEFAULT 0
);

-- The last two days on which a member solved the puzzle on a server.
CREATE TABLE puzzle_solvers (
    server_id   BIGINT  NOT NULL,
    member_id   BIGINT  NOT NULL,
    day         INTEGER NOT NULL,
    earlier_day INTEGER,
    PRIMARY KEY (server_id, member_id)
);

CREATE INDEX puzzle_solvers_by_member ON puzzle_solvers (member_id);

-- A server's own streak, and its daily post. post_due is NULL while the post is off or rests.
CREATE TABLE puzzle_servers (
    server_id  ${snowflake_key} PRIMARY KEY,
    streak     INTEGER NOT NULL DEFAULT 0,
    streak_day INTEGER NOT NULL DEFAULT 0,
    channel_id BIGINT,
    locale     TEXT,
    post_due   BIGINT,
    rests_from INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX puzzle_servers_by_post_due ON puzzle_servers (post_due) WHERE post_due IS NOT NULL;

CREATE TABLE denied_members (
    server_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, member_id)
);

-- The head-to-head is read from games, and counts none that ended by this time. Member 0 stands for everyone.
CREATE TABLE cleared_records (
    server_id  BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    cleared_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, member_id)
);

-- The rating table's order changes with time, so it is worked out from this index alone.
DROP INDEX standings_by_rating;
ALTER TABLE standings DROP COLUMN established_until;
CREATE INDEX standings_rated ON standings (server_id, variant, rating DESC, deviation, volatility, rated_at, member_id)
    WHERE rating IS NOT NULL;

CREATE TABLE month_scores (
    server_id  BIGINT  NOT NULL,
    variant    TEXT    NOT NULL,
    month      INTEGER NOT NULL,
    member_id  BIGINT  NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    -- When the latest point came.
    reached_at BIGINT  NOT NULL,
    PRIMARY KEY (server_id, variant, month, member_id)
);

CREATE INDEX month_scores_in_order
    ON month_scores (server_id, variant, month, (2 * wins + draws) DESC, reached_at, member_id);
CREATE INDEX month_scores_by_member ON month_scores (member_id);
CREATE INDEX month_scores_by_month ON month_scores (month);

-- The last two months of rated games, three a day for each pair.
INSERT INTO month_scores (server_id, variant, month, member_id, wins, draws, losses, reached_at)
SELECT server_id, variant, month, member_id, SUM(won), SUM(drawn), SUM(1 - won - drawn), MAX((won + drawn) * ended_at)
FROM (
    SELECT server_id, variant, ended_at, ${month_of_ended_at} AS month,
        CASE seat WHEN 'x' THEN x_member ELSE o_member END AS member_id,
        CASE WHEN cause = 'draw' THEN 0 WHEN (cause = 'line') = (side = seat) THEN 1 ELSE 0 END AS won,
        CASE WHEN cause = 'draw' THEN 1 ELSE 0 END AS drawn
    FROM (
        SELECT server_id, variant, ended_at, x_member, o_member, cause, side, ROW_NUMBER() OVER (
            PARTITION BY server_id, ended_at / 86400000,
                CASE WHEN x_member < o_member THEN x_member ELSE COALESCE(o_member, x_member) END,
                CASE WHEN x_member < o_member THEN o_member ELSE COALESCE(x_member, o_member) END
            ORDER BY ended_at, id) AS of_the_day
        FROM games
        WHERE (x_rating IS NOT NULL OR o_rating IS NOT NULL)
            AND (SELECT MAX(ended_at) FROM games) / 86400000 - ended_at / 86400000 <= 62
    ) rated, (SELECT 'x' AS seat UNION ALL SELECT 'o') seats
    WHERE of_the_day <= 3
) results
WHERE member_id IS NOT NULL
GROUP BY server_id, variant, month, member_id;
