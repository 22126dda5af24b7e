ALTER TABLE games ADD COLUMN assisted INTEGER;

-- A game between two engines.
CREATE TABLE exhibitions (
    id         ${snowflake_key} PRIMARY KEY,
    channel_id BIGINT  NOT NULL,
    server_id  BIGINT  NOT NULL,
    installed  INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    host_id    BIGINT  NOT NULL,
    variant    TEXT    NOT NULL,
    x_engine   TEXT    NOT NULL,
    o_engine   TEXT    NOT NULL
);

CREATE TABLE exhibition_moves (
    exhibition_id BIGINT  NOT NULL REFERENCES exhibitions (id) ON DELETE CASCADE,
    ply           INTEGER NOT NULL,
    cell          INTEGER NOT NULL,
    reason        TEXT    NOT NULL,
    -- win, draw or loss; an estimate from 0 to 1; or empty.
    value         TEXT    NOT NULL,
    positions     BIGINT  NOT NULL,
    nanos         BIGINT  NOT NULL,
    PRIMARY KEY (exhibition_id, ply)
);
