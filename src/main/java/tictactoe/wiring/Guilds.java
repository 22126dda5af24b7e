package tictactoe.wiring;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Result;
import tictactoe.feature.Erasure;
import tictactoe.match.Matches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.gateway.GuildChanges;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Threads;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.Settings;

/** Which guilds the bot is on, and the erasing of those that it was removed from. */
record Guilds(
        GuildStore store,
        Settings settings,
        Matches matches,
        Lanes lanes,
        Erasure erasure,
        Uptime uptime,
        Clock clock,
        Channels channels,
        Transport discord)
        implements GuildChanges {
    private static final Logger LOG = LoggerFactory.getLogger(Guilds.class);
    private static final Duration GRACE = Duration.ofDays(30);
    private static final Duration BETWEEN_LOOKUPS = Duration.ofMillis(100);

    @Override
    public void joined(long guild) {
        store.notePresent(List.of(guild));
    }

    @Override
    public void left(long guild) {
        store.noteRemoved(guild, clock.instant());
        LOG.info(
                "Removed from server {}. Its data is erased after {} days, unless the bot returns",
                guild,
                GRACE.toDays());
        store.channelsInPlay(guild).forEach(matches::cancelAll);
    }

    @Override
    public void channelDeleted(long guild, long channel) {
        matches.cancelAll(channel);
        erasure.channel(guild, channel);
        unlist(guild, channel);
    }

    @Override
    public void threadLocked(long thread) {
        lanes.run(thread, () -> matches.cancelAll(thread));
    }

    @Override
    public void roleDeleted(long guild, long role) {
        unlist(guild, role);
    }

    /** Nobody can name a deleted channel or role to take it off a list, where it might bar every start. */
    private void unlist(long guild, long id) {
        GuildChoices chosen = settings.of(guild).chosen();
        if (!chosen.without(id).equals(chosen)) {
            settings.change(guild, choices -> Result.of(choices.without(id)));
        }
    }

    /** Catches up with the joins, removals and deletions that the bot missed, and erases the guilds whose time is up. */
    @Override
    public void review(Map<Integer, Set<Long>> present) {
        // Erasing is slow, and a guild that was still in time when these lists were read may have returned since.
        Instant now = clock.instant();
        Map<Long, Optional<Instant>> known = store.known();
        store.notePresent(present.values().stream()
                .flatMap(Set::stream)
                .filter(guild -> !known.containsKey(guild) || known.get(guild).isPresent())
                .toList());
        known.forEach((guild, removedAt) -> {
            Set<Long> onShard = present.get(uptime.shardOf(guild));
            if (onShard == null || onShard.contains(guild)) {
                return;
            }
            if (removedAt.isEmpty()) {
                left(guild);
            } else if (!now.isBefore(removedAt.get().plus(GRACE))) {
                erasure.guild(guild);
                LOG.info("Erased server {}, which the bot was removed from at {}", guild, removedAt.get());
            }
        });
        store.withLists().stream()
                .filter(guild ->
                        present.getOrDefault(uptime.shardOf(guild), Set.of()).contains(guild))
                .forEach(this::unlistDeleted);
    }

    private void unlistDeleted(long guild) {
        GuildChoices chosen = settings.of(guild).chosen();
        for (long role : chosen.roles().listed().keySet()) {
            if (channels.lacks(guild, role)) {
                roleDeleted(guild, role);
            }
        }
        for (long channel : chosen.channels().listed().keySet()) {
            if (channels.lacks(guild, channel) && isGone(channel)) {
                channelDeleted(guild, channel);
            }
        }
    }

    /** Taking the last allowed channel off a list opens them all, so only Discord's own word will do. */
    private boolean isGone(long channel) {
        Threads.pause(BETWEEN_LOOKUPS);
        CompletableFuture<Transport.Outcome> answer = new CompletableFuture<>();
        discord.send(new Route.ChannelLookup(channel), MessageBody.NONE, answer::complete);
        return answer.join() == Transport.Failure.CHANNEL_GONE;
    }
}
