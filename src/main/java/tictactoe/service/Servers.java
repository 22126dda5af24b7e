package tictactoe.service;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.community.ServerChoices;
import tictactoe.game.Result;

/** Which servers the bot is on, and the erasing of those that it was removed from. */
public record Servers(ServerStore store, Settings settings, Tables tables, Lanes lanes, Uptime uptime, Clock clock) {
    private static final Duration GRACE = Duration.ofDays(30);

    public void joined(long server) {
        store.notePresent(List.of(server));
    }

    public void left(long server) {
        store.noteRemoved(server, clock.instant());
        store.channelsInPlay(server).forEach(this::channelDeleted);
    }

    /** Nobody can name a deleted channel or role to take it off a list, where it might bar every start. */
    public void unlist(long server, long id) {
        ServerChoices chosen = settings.of(server).chosen();
        if (!chosen.without(id).equals(chosen)) {
            settings.change(server, choices -> Result.of(choices.without(id)));
        }
    }

    public void channelDeleted(long channel) {
        lanes.run(channel, () -> tables.cancelAll(channel));
    }

    /**
     * Catches up with joins and removals that the bot was not there to hear of, and erases the servers whose time is up.
     *
     * @param present the servers on each shard that is connected
     */
    public void review(Map<Integer, Set<Long>> present) {
        // Erasing is slow, and a server that was still in time when these lists were read may have returned since.
        Instant now = clock.instant();
        Map<Long, Optional<Instant>> known = store.known();
        store.notePresent(present.values().stream()
                .flatMap(Set::stream)
                .filter(server -> !Optional.empty().equals(known.get(server)))
                .toList());
        known.forEach((server, removedAt) -> {
            Set<Long> onShard = present.get(uptime.shardOf(server));
            if (onShard == null || onShard.contains(server)) {
                return;
            }
            if (removedAt.isEmpty()) {
                left(server);
            } else if (!now.isBefore(removedAt.get().plus(GRACE))) {
                settings.erase(server);
            }
        });
    }
}
