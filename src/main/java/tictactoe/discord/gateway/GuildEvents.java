package tictactoe.discord.gateway;

import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.role.RoleDeleteEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import tictactoe.service.admin.Guilds;

/** Hears of guilds, channels and roles that come and go. An outage of a guild is no removal, and is not heard here. */
public record GuildEvents(Guilds guilds, Executor changes) implements EventListener {
    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof ChannelDeleteEvent deleted) {
            long channel = deleted.getChannel().getIdLong();
            inOrder(channel, guilds::channelDeleted);
            if (deleted.isFromGuild()) {
                inOrder(deleted.getGuild().getIdLong(), guild -> guilds.unlist(guild, channel));
            }
        } else if (event instanceof RoleDeleteEvent deleted) {
            inOrder(
                    deleted.getGuild().getIdLong(),
                    guild -> guilds.unlist(guild, deleted.getRole().getIdLong()));
        } else if (event instanceof GuildJoinEvent join) {
            inOrder(join.getGuild().getIdLong(), guilds::joined);
        } else if (event instanceof GuildLeaveEvent leave) {
            inOrder(leave.getGuild().getIdLong(), guilds::left);
        } else if (event instanceof UnavailableGuildLeaveEvent leave) {
            inOrder(leave.getGuildIdLong(), guilds::left);
        }
    }

    private void inOrder(long id, LongConsumer change) {
        changes.execute(() -> change.accept(id));
    }
}
