package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** When each game's turn first showed. Any method may throw {@link StoreException}. */
public interface ShowingStore {
    record Showing(long id, int turn, Instant at) {}

    Optional<Instant> shownAt(long id, int turn);

    /** Passes over a showing that is not its turn's first. */
    void save(List<Showing> showings);
}
