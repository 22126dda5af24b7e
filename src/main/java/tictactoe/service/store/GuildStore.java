package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.community.GuildChoices;

/** What is kept about guilds. Any method may throw {@link StoreException}. */
public interface GuildStore {
    GuildChoices choices(long guild);

    /** The live messages that show what has changed are painted again. */
    void save(long guild, GuildChoices choices);

    /** Every guild that the bot has been on, with the time of its removal if it is there no more. */
    Map<Long, Optional<Instant>> known();

    void notePresent(List<Long> guilds);

    /** Keeps the earlier time if the removal is already noted. */
    void noteRemoved(long guild, Instant at);

    List<Long> channelsInPlay(long guild);

    /** Deletes everything about a guild. */
    void erase(long guild);
}
