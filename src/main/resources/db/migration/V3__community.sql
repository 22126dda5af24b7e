-- A rating change as "before after", with "?" after that if provisional. NULL in an unrated game.
ALTER TABLE games ADD COLUMN x_rating TEXT;
ALTER TABLE games ADD COLUMN o_rating TEXT;

-- Wide enough that a pair's head-to-head is read from the index alone.
CREATE INDEX games_by_pair ON games (x_member, o_member, server_id, ended_at, variant, cause, side)
    WHERE x_member IS NOT NULL;
CREATE INDEX games_by_o ON games (o_member) WHERE o_member IS NOT NULL;
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX exhibitions_by_host ON exhibitions (host_id);
CREATE INDEX exhibitions_by_server ON exhibitions (server_id);
CREATE INDEX member_levels_by_server ON member_levels (server_id);

-- Running totals against members. The rating's columns are NULL until a rated game.
CREATE TABLE standings (
    server_id         BIGINT  NOT NULL,
    variant           TEXT    NOT NULL,
    member_id         BIGINT  NOT NULL,
    wins              INTEGER NOT NULL DEFAULT 0,
    draws             INTEGER NOT NULL DEFAULT 0,
    losses            INTEGER NOT NULL DEFAULT 0,
    streak            INTEGER NOT NULL DEFAULT 0,
    best_streak       INTEGER NOT NULL DEFAULT 0,
    rating            DOUBLE PRECISION,
    deviation         DOUBLE PRECISION,
    volatility        DOUBLE PRECISION,
    rated_at          BIGINT,
    established_until BIGINT,
    PRIMARY KEY (server_id, variant, member_id)
);

CREATE INDEX standings_by_rating ON standings (server_id, variant, rating DESC, member_id, established_until)
    WHERE rating IS NOT NULL;
CREATE INDEX standings_by_member ON standings (member_id);

CREATE TABLE bot_scores (
    server_id BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    variant   TEXT    NOT NULL,
    level     TEXT    NOT NULL,
    assisted  INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (server_id, member_id, variant, level, assisted)
);

CREATE INDEX bot_scores_by_member ON bot_scores (member_id);

-- Games finished before there were records. The bot enters them as it starts.
CREATE TABLE unscored_games (
    id       ${snowflake_key} PRIMARY KEY,
    ended_at BIGINT NOT NULL
);

CREATE INDEX unscored_games_by_time ON unscored_games (ended_at, id);
INSERT INTO unscored_games (id, ended_at) SELECT id, ended_at FROM games WHERE ended_at IS NOT NULL;

CREATE TABLE preferences (
    member_id  ${snowflake_key} PRIMARY KEY,
    challenges INTEGER NOT NULL DEFAULT 1,
    language   TEXT    NOT NULL DEFAULT 'auto'
);

-- Names are those of /settings; a listed channel or role is "channel:ID" or "role:ID", with true or false.
CREATE TABLE server_settings (
    server_id BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    value     TEXT   NOT NULL,
    PRIMARY KEY (server_id, name)
);

-- The servers that the bot has joined.
CREATE TABLE servers (
    id         ${snowflake_key} PRIMARY KEY,
    removed_at BIGINT
);

INSERT INTO servers (id) SELECT DISTINCT server_id FROM games WHERE installed = 1 AND server_id <> 0;
