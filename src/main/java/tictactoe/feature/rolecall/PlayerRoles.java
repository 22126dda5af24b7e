package tictactoe.feature.rolecall;

import java.util.Optional;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Channels;

/** The roles that still exist. The gateway's list is asked, so a deletion counts whether or not the bot heard of it. */
record PlayerRoles(RoleStore store, Channels channels, Uptime uptime) {
    Optional<Long> of(long guild) {
        return store.role(guild).filter(role -> !isDeleted(guild, role));
    }

    void forgetDeleted() {
        store.roles().stream()
                .filter(set -> isDeleted(set.getKey(), set.getValue()))
                .forEach(set -> store.unset(set.getKey(), set.getValue()));
    }

    /** The list of a guild that is still loading proves nothing. */
    private boolean isDeleted(long guild, long role) {
        return uptime.shardsUp().contains(uptime.shardOf(guild))
                && !uptime.isUnavailable(guild)
                && channels.lacks(guild, role);
    }
}
