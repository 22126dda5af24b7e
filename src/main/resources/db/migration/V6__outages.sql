-- The times in which Discord had a server marked unavailable. ended_at is NULL while it still is.
CREATE TABLE outages (
    server_id  BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at   BIGINT,
    PRIMARY KEY (server_id, started_at)
);
