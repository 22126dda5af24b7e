package tictactoe.platform.gateway;

import java.util.Map;
import java.util.Set;

/** Hears of guilds, channels and roles that come and go, one at a time and in order. */
public interface GuildChanges {
    void joined(long guild);

    void left(long guild);

    void channelDeleted(long guild, long channel);

    /** This one comes out of turn, since a clock is running there, and must not block. */
    void threadLocked(long thread);

    void roleDeleted(long guild, long role);

    /** {@code present} has the guilds on each shard that is connected. */
    void review(Map<Integer, Set<Long>> present);
}
