package tictactoe.platform.db;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** What one part of the bot keeps about members and guilds, and so must let go of. */
public interface StoredData {
    /**
     * Erases one batch of what a member can have any amount of. It is called in one transaction after another, until it
     * gives false to say that nothing is left.
     */
    default boolean eraseBatchOf(Handle handle, long member) {
        return false;
    }

    /** Erases the rest, within the last transaction, which has ended the member's live matches. */
    default void eraseMember(Handle handle, long member) {}

    /** In batches. One that is cut short is called again. */
    default void eraseGuild(long guild) {}

    /** One member's results on a guild, or with none everyone's. */
    default void clearRecords(long guild, Optional<Long> member) {}

    default void channelDeleted(long guild, long channel) {}

    /** Looks again at the rows that were {@linkplain ReadableRows set aside}. */
    default void takeBackMended() {}
}
