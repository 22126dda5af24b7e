package tictactoe.platform.gateway;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.RawGatewayEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.channel.update.ChannelUpdateLockedEvent;
import net.dv8tion.jda.api.events.guild.GenericGuildEvent;
import net.dv8tion.jda.api.events.guild.GuildAvailableEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.GuildReadyEvent;
import net.dv8tion.jda.api.events.guild.GuildUnavailableEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildJoinedEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.role.RoleDeleteEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import tictactoe.platform.clock.Uptime;

/** Hears of guilds, channels and roles that come and go. */
final class GuildEvents implements EventListener {
    private final GuildChanges guilds;
    private final Uptime uptime;
    private final Executor changes;
    private final Map<Integer, Set<Long>> byShard = new ConcurrentHashMap<>();

    GuildEvents(GuildChanges guilds, Uptime uptime, Executor changes) {
        this.uptime = uptime;
        this.guilds = guilds;
        this.changes = changes;
    }

    void review() {
        review(uptime.shardsUp());
    }

    /** To be called before a shard's clocks start, since those of a guild in an outage must not. */
    void takeStock(JDA jda) {
        Set<Long> listed = ConcurrentHashMap.newKeySet();
        jda.getGuildCache().forEachUnordered(guild -> listed.add(guild.getIdLong()));
        Stream.concat(jda.getUnavailableGuilds().stream().map(Long::valueOf), JdaInternals.guildsAwaited(jda))
                .forEach(listed::add);
        listed.forEach(guild -> uptime.setUnavailable(guild, jda.getGuildById(guild) == null));
        int shard = jda.getShardInfo().getShardId();
        byShard.put(shard, listed);
        changes.execute(() -> review(Set.of(shard)));
        jda.getThreadChannelCache().stream()
                .filter(ThreadChannel::isLocked)
                .forEach(thread -> guilds.threadLocked(thread.getIdLong()));
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GuildJoinEvent
                || event instanceof GuildReadyEvent
                || event instanceof GuildAvailableEvent) {
            present(event, ((GenericGuildEvent) event).getGuild().getIdLong(), false);
        } else if (event instanceof GuildUnavailableEvent outage) {
            present(event, outage.getGuild().getIdLong(), true);
        } else if (event instanceof UnavailableGuildJoinedEvent outage) {
            present(event, outage.getGuildIdLong(), true);
        } else if (event instanceof GuildLeaveEvent removal) {
            gone(event, removal.getGuild().getIdLong());
        } else if (event instanceof UnavailableGuildLeaveEvent removal) {
            gone(event, removal.getGuildIdLong());
        } else if (event instanceof RoleDeleteEvent deletion) {
            changes.execute(() -> guilds.roleDeleted(
                    deletion.getGuild().getIdLong(), deletion.getRole().getIdLong()));
        } else if (event instanceof ChannelDeleteEvent deletion && deletion.isFromGuild()) {
            channelDeleted(
                    deletion.getGuild().getIdLong(), deletion.getChannel().getIdLong());
        } else if (event instanceof RawGatewayEvent raw && raw.getType().equals("THREAD_DELETE")) {
            // JDA reports none for a thread that it has not cached.
            channelDeleted(
                    raw.getPayload().getLong("guild_id"), raw.getPayload().getLong("id"));
        } else if (event instanceof ChannelUpdateLockedEvent lock && Boolean.TRUE.equals(lock.getNewValue())) {
            guilds.threadLocked(lock.getChannel().getIdLong());
        } else if (event instanceof RawGatewayEvent raw
                && raw.getType().equals("THREAD_UPDATE")
                && raw.getPayload().getObject("thread_metadata").getBoolean("locked")) {
            guilds.threadLocked(raw.getPayload().getLong("id"));
        }
    }

    private void review(Set<Integer> shards) {
        Map<Integer, Set<Long>> present = new HashMap<>(byShard);
        present.keySet().retainAll(shards);
        guilds.review(present);
    }

    private void present(GenericEvent event, long guild, boolean unavailable) {
        uptime.setUnavailable(guild, unavailable);
        if (listOf(event).filter(listed -> listed.add(guild)).isPresent()) {
            changes.execute(() -> guilds.joined(guild));
        }
    }

    private void gone(GenericEvent event, long guild) {
        uptime.setUnavailable(guild, false);
        listOf(event).ifPresent(listed -> listed.remove(guild));
        changes.execute(() -> guilds.left(guild));
    }

    private void channelDeleted(long guild, long channel) {
        changes.execute(() -> guilds.channelDeleted(guild, channel));
    }

    /** There is none until the shard is ready. */
    private Optional<Set<Long>> listOf(GenericEvent event) {
        return Optional.ofNullable(byShard.get(event.getJDA().getShardInfo().getShardId()));
    }
}
