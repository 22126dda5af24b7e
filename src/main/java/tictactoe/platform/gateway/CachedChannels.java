package tictactoe.platform.gateway;

import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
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
    public boolean isPrivateThread(long channel) {
        return find(channel) instanceof ThreadChannel thread && !thread.isPublic();
    }

    @Override
    public boolean barsMention(long guild, long role) {
        Guild known = findGuild(guild);
        Role found = known == null ? null : known.getRoleById(role);
        return found != null
                && !found.isMentionable()
                && !found.getGuild().getSelfMember().hasPermission(Permission.MESSAGE_MENTION_EVERYONE);
    }

    @Override
    public boolean lacks(long guild, long id) {
        Guild known = findGuild(guild);
        return known != null && known.getRoleById(id) == null && known.getGuildChannelById(id) == null;
    }

    private @Nullable Guild findGuild(long guild) {
        JDA jda = anyShard.get();
        ShardManager shards = jda.getShardManager();
        return shards == null ? jda.getGuildById(guild) : shards.getGuildById(guild);
    }

    private @Nullable GuildChannel find(long channel) {
        JDA jda = anyShard.get();
        ShardManager shards = jda.getShardManager();
        return shards == null ? jda.getGuildChannelById(channel) : shards.getGuildChannelById(channel);
    }
}
