-- From now on bot_mind and bot_easiest hold a rung's number. A level's name there stands for the rung of that name.

-- What a finished game did on its player's ladder, where its board has something to say of that.
ALTER TABLE games ADD COLUMN clearing TEXT;

-- The rung that a member has moved to on one board. It overrides member_levels, and goes when that is set.
CREATE TABLE member_rungs (
    member_id BIGINT  NOT NULL,
    server_id BIGINT  NOT NULL,
    variant   TEXT    NOT NULL,
    rung      INTEGER NOT NULL,
    -- The id of the interaction that set it.
    set_by    BIGINT  NOT NULL,
    PRIMARY KEY (member_id, server_id, variant)
);

CREATE INDEX member_rungs_by_server ON member_rungs (server_id);

-- The rungs that a member has cleared on one board.
CREATE TABLE climbs (
    server_id  BIGINT  NOT NULL,
    member_id  BIGINT  NOT NULL,
    variant    TEXT    NOT NULL,
    -- A bit for each, the lowest for rung 1.
    cleared    BIGINT  NOT NULL,
    highest    INTEGER NOT NULL,
    -- When the highest was first cleared.
    reached_at BIGINT  NOT NULL,
    PRIMARY KEY (server_id, member_id, variant)
);

CREATE INDEX climbs_in_order ON climbs (server_id, variant, highest DESC, reached_at, member_id);
CREATE INDEX climbs_by_member ON climbs (member_id);
