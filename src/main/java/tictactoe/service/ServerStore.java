package tictactoe.service;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.community.ServerChoices;

/** What is kept about servers. Any method may throw {@link StoreException}. */
public interface ServerStore {
    ServerChoices choices(long server);

    void save(long server, ServerChoices choices);

    /** Every server that the bot has been on, with the time of its removal if it is there no more. */
    Map<Long, Optional<Instant>> known();

    void notePresent(List<Long> servers);

    /** Keeps the earlier time if the removal is already noted. */
    void noteRemoved(long server, Instant at);

    List<Long> channelsInPlay(long server);

    /** Deletes everything about a server. */
    void erase(long server);
}
