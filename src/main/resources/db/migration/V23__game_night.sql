-- When it was meant to start, and for how many milliseconds. It may have started later, or been ended early.
ALTER TABLE tournaments ADD COLUMN starts_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN lasts BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET starts_at = opened_at,
    lasts = CASE WHEN closes_at - opened_at < 60000 THEN 60000 ELSE (closes_at - opened_at + 30000) / 60000 * 60000 END;

-- Tournaments to come. Each gets its row in tournaments only as it starts.
CREATE TABLE sign_ups (
    id         ${snowflake_key} PRIMARY KEY,
    channel_id BIGINT  NOT NULL,
    server_id  BIGINT  NOT NULL,
    installed  INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    opener_id  BIGINT  NOT NULL,
    variant    TEXT    NOT NULL,
    clock      BIGINT  NOT NULL,
    starts_at  BIGINT  NOT NULL,
    lasts      BIGINT  NOT NULL,
    missed_at  BIGINT  NOT NULL,
    status     TEXT    NOT NULL,
    -- The tournament that it repeats, and who won that.
    follows    BIGINT UNIQUE,
    holder_id  BIGINT
);

CREATE INDEX sign_ups_by_start ON sign_ups (starts_at) WHERE status IN ('open', 'delayed', 'starting');
CREATE INDEX sign_ups_by_channel ON sign_ups (channel_id);

-- call_number says which of the start's messages pings the member. It is NULL until then.
CREATE TABLE signed_up (
    sign_up_id  BIGINT NOT NULL REFERENCES sign_ups (id) ON DELETE CASCADE,
    member_id   BIGINT NOT NULL,
    call_number INTEGER,
    PRIMARY KEY (sign_up_id, member_id)
);

CREATE INDEX signed_up_by_member ON signed_up (member_id);

-- The row outlives its role, so that choosing another does not start a new hour. notice_id is the latest call.
CREATE TABLE player_roles (
    server_id   ${snowflake_key} PRIMARY KEY,
    role_id     BIGINT,
    quiet_until BIGINT NOT NULL DEFAULT 0,
    notice_id   BIGINT
);
