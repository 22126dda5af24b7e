-- post_until now means the same in games and notices. It is NULL while no request can have made the row's message.
-- Otherwise one may have, and a post would make no twin until that time, which for a reply is 0.
UPDATE games SET post_until = 0 WHERE message_id = 0 AND post_until IS NULL;
UPDATE notices SET post_until = 0 WHERE message_id = 0 AND post_until IS NULL AND kind = 'standings' AND number = 0;

-- After this a notice is not posted.
ALTER TABLE notices ADD COLUMN worth_until BIGINT;
UPDATE notices SET worth_until = CASE kind
    WHEN 'puzzle' THEN (CAST(number AS BIGINT) + 1) * 86400000
    WHEN 'reminder' THEN created_at + 777600000
    ELSE created_at + 86400000 END;

CREATE INDEX notices_by_server ON notices (server_id);

-- 1 if Discord refused the last try to make the daily post.
ALTER TABLE puzzle_servers ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;
