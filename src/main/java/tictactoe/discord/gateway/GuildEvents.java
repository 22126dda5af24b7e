package tictactoe.discord.gateway;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.RawGatewayEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.game.Venue;
import tictactoe.service.admin.Guilds;

/**
 * Hears of guilds, channels and roles that come and go. It reads the gateway's own events, because JDA reports none
 * for what it has not cached, and loses sight of a guild that is in an outage at login.
 */
public final class GuildEvents implements EventListener {
    private final Guilds guilds;
    private final Executor changes;
    private final Map<Integer, Set<Long>> byShard = new ConcurrentHashMap<>();

    public GuildEvents(Guilds guilds, Executor changes) {
        this.guilds = guilds;
        this.changes = changes;
    }

    /** Catches up with the joins and removals that the bot was not there to hear of. */
    public void review() {
        Map<Integer, Set<Long>> present = new HashMap<>(byShard);
        present.keySet().retainAll(guilds.uptime().shardsUp());
        guilds.review(present);
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof RawGatewayEvent raw) {
            hear(raw.getType(), raw.getPayload(), shardOf(event));
        } else if (event instanceof StatusChangeEvent change && change.getNewStatus() == JDA.Status.CONNECTED) {
            byShard.getOrDefault(shardOf(event), Set.of()).stream()
                    .filter(guild -> event.getJDA().getGuildById(guild) == null)
                    .forEach(guild -> guilds.uptime().setUnavailable(guild, true));
        }
    }

    private void hear(String type, DataObject payload, int shard) {
        switch (type) {
            case "READY" -> {
                Set<Long> listed = ConcurrentHashMap.newKeySet();
                payload.getArray("guilds").stream(DataArray::getObject)
                        .forEach(guild -> listed.add(guild.getLong("id")));
                byShard.put(shard, listed);
            }
            case "GUILD_CREATE", "GUILD_DELETE" -> {
                boolean unavailable = payload.getBoolean("unavailable");
                guilds.uptime().setUnavailable(payload.getLong("id"), unavailable);
                setPresent(payload.getLong("id"), unavailable || type.equals("GUILD_CREATE"), shard);
            }
            case "CHANNEL_DELETE", "THREAD_DELETE" -> {
                long channel = payload.getLong("id");
                changes.execute(() -> guilds.channelDeleted(channel));
                unlist(payload, channel);
            }
            case "GUILD_ROLE_DELETE" -> unlist(payload, payload.getLong("role_id"));
            default -> {}
        }
    }

    private void setPresent(long guild, boolean present, int shard) {
        Set<Long> listed = byShard.getOrDefault(shard, new HashSet<>());
        if (!present) {
            listed.remove(guild);
            changes.execute(() -> guilds.left(guild));
        } else if (listed.add(guild)) {
            changes.execute(() -> guilds.joined(guild));
        }
    }

    private void unlist(DataObject payload, long id) {
        long guild = payload.getLong("guild_id", Venue.NO_GUILD);
        changes.execute(() -> guilds.unlist(guild, id));
    }

    private static int shardOf(GenericEvent event) {
        return event.getJDA().getShardInfo().getShardId();
    }
}
