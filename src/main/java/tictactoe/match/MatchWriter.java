package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.platform.outbox.OutboxStore;

/** Writes a match's next version, and has the parts that it concerns write theirs. */
record MatchWriter(Handle handle, Instant now, List<CommitPart> parts) {

    private static final RowWrite INSERT =
            RowWrite.insert(List.of(MatchRows.FIXED, MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE = RowWrite.update(List.of(MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE_LIVE = UPDATE.where("live = 1");

    // SQLite rewrites the index entries of every column named, changed or not, so a move names few.
    private static final RowWrite MOVE = RowWrite.update(List.of(MatchRows.IN_PLAY));

    /** Gives the match as stored. With nothing, another write came first, and the transaction must be rolled back. */
    Optional<Match> write(Match match) {
        Map<String, Object> row = MatchRows.write(match, now.plus(OutboxStore.FIRST_PAINT));
        boolean midGame =
                match.game().filter(game -> game.isLive() && game.turn() > 0).isPresent();
        RowWrite write = match.version() == 0 ? INSERT : midGame ? MOVE : UPDATE_LIVE;
        if (!write.run(handle, row)) {
            return match.isLive() ? Optional.empty() : writeAfterEnd(match, row);
        }
        Optional<Match> written = Optional.of(match);
        for (CommitPart part : parts) {
            if (written.isPresent() && part.concerns(match)) {
                written = part.onCommit(handle, written.get(), now);
            }
        }
        return written;
    }

    private Optional<Match> writeAfterEnd(Match match, Map<String, Object> row) {
        if (!UPDATE.run(handle, row)) {
            return Optional.empty();
        }
        parts.stream().filter(part -> part.concerns(match)).forEach(part -> part.afterEnd(handle, match, now));
        return Optional.of(match);
    }
}
