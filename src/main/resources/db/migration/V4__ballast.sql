-- Filled and emptied by each probe. A full database still takes a write that needs no new room.
ALTER TABLE heartbeat ADD COLUMN ballast TEXT;
