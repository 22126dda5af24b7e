-- The finished games that are still on a member's list. A move writes none of these columns.
CREATE INDEX games_offered_by_x ON games (x_member) WHERE rematch IN ('asked-by-x', 'asked-by-o');
CREATE INDEX games_offered_by_o ON games (o_member) WHERE rematch IN ('asked-by-x', 'asked-by-o');
CREATE INDEX games_put_aside ON games (COALESCE(x_member, o_member), ended_at)
    WHERE cause = 'put-aside' AND rematch = 'open';

-- A slow turn that has had its reminder is looked at again, for its last call.
UPDATE games SET remind_at = opened_at
WHERE live = 1 AND challenge IS NULL AND bot_side IS NULL AND installed = 1 AND remind_at IS NULL
    AND COALESCE(clock, deadline - COALESCE(clock_since, opened_at)) >= 3600000;
