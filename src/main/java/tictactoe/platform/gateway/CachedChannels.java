package tictactoe.platform.gateway;

import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.discord.Channels;

/** Channels as JDA's cache has them. {@code anyShard} leads to all of this process's. */
record CachedChannels(Supplier<JDA> anyShard) implements Channels {
    @Override
    public boolean mayBeThread(long channel) {
        GuildChannel known = find(channel);
        return known == null || known.getType().isThread();
    }

    @Override
    public boolean barsBot(long channel) {
        return find(channel) instanceof GuildMessageChannel known && !known.canTalk();
    }

    @Override
    public boolean lacks(long guild, long id) {
        JDA jda = anyShard.get();
        ShardManager shards = jda.getShardManager();
        Guild known = shards == null ? jda.getGuildById(guild) : shards.getGuildById(guild);
        return known != null && known.getRoleById(id) == null && known.getGuildChannelById(id) == null;
    }

    private @Nullable GuildChannel find(long channel) {
        JDA jda = anyShard.get();
        ShardManager shards = jda.getShardManager();
        return shards == null ? jda.getGuildChannelById(channel) : shards.getGuildChannelById(channel);
    }
}
