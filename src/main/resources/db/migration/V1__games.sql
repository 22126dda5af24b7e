-- One dialect for every database. Times are epoch milliseconds, flags are 0 or 1, and server 0 is a direct message.

-- One row for a challenge and the game that follows it.
CREATE TABLE games (
    id           ${snowflake_key} PRIMARY KEY,
    channel_id   BIGINT  NOT NULL,
    server_id    BIGINT  NOT NULL,
    installed    INTEGER NOT NULL,
    locale       TEXT    NOT NULL,
    opened_at    BIGINT  NOT NULL,
    message_id   BIGINT  NOT NULL,
    version      INTEGER NOT NULL,
    variant      TEXT    NOT NULL,
    live         INTEGER NOT NULL,
    deadline     BIGINT  NOT NULL,
    -- The status of a challenge; NULL once it is a game.
    challenge    TEXT,
    -- The sender's side in a challenge; in a finished game, the side that ended it.
    side         TEXT,
    -- NULL for a side that is not a member's.
    x_member     BIGINT,
    o_member     BIGINT,
    bot_side     TEXT,
    bot_mind     TEXT,
    bot_easiest  TEXT,
    bot_reason   TEXT,
    -- Cells from 0, in the order played, with a space between.
    moves        TEXT,
    turn         INTEGER,
    series_x     INTEGER,
    series_draws INTEGER,
    series_o     INTEGER,
    cause        TEXT,
    ended_at     BIGINT,
    rematch      TEXT
);

CREATE INDEX games_live_by_channel ON games (channel_id) WHERE live = 1;
CREATE INDEX games_live_by_deadline ON games (deadline) WHERE live = 1;

CREATE TABLE member_levels (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    level     TEXT   NOT NULL,
    PRIMARY KEY (member_id, server_id)
);

-- Kept only as long as a limit can look back.
CREATE TABLE activity (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    at        BIGINT NOT NULL
);

CREATE INDEX activity_by_member ON activity (member_id, server_id, kind, at);
CREATE INDEX activity_by_time ON activity (at);

-- Written to find out whether a database that failed takes writes again.
CREATE TABLE heartbeat (at BIGINT NOT NULL);
INSERT INTO heartbeat (at) VALUES (0);
