-- The Discord application that the database belongs to, once it has met one. The slot is always 1, so one row at most.
-- A start reads this before it upgrades anything, so later formats must keep the table as it is.
CREATE TABLE discord_application (
    slot INTEGER NOT NULL PRIMARY KEY,
    id   BIGINT  NOT NULL
);
