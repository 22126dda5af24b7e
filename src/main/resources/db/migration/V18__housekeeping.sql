-- The members whose erasure has begun and is not yet complete.
CREATE TABLE erasures (
    member_id ${snowflake_key} PRIMARY KEY
);

-- Rows that could not be read. They are noted here, so that they themselves stay as they are.
CREATE TABLE set_aside (
    row_id     ${snowflake_key} PRIMARY KEY,
    table_name TEXT NOT NULL
);

-- A tournament that is set aside must not keep its channel from having another.
DROP INDEX tournaments_running;
CREATE INDEX tournaments_running ON tournaments (channel_id) WHERE phase <> 'over';

-- In place of the id of a member who was erased, a few bits that millions of ids have in common.
DELETE FROM erased_entrants;
ALTER TABLE erased_entrants RENAME COLUMN erased_id TO checksum;

-- The match whose Resume or Rematch opened this one.
ALTER TABLE games ADD COLUMN follows BIGINT;

CREATE INDEX games_closed_challenges ON games (opened_at) WHERE challenge IS NOT NULL AND live = 0;

-- NULL for those of earlier releases, which do not expire.
ALTER TABLE exhibitions ADD COLUMN made_at BIGINT;
CREATE INDEX exhibitions_by_age ON exhibitions (made_at) WHERE made_at IS NOT NULL;
