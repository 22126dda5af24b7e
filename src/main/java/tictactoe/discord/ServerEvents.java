package tictactoe.discord;

import java.util.function.LongConsumer;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.role.RoleDeleteEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import tictactoe.service.Lanes;
import tictactoe.service.Servers;

/** Hears of servers, channels and roles that come and go. An outage of a server is no removal, and is not heard here. */
record ServerEvents(Servers servers, Lanes lanes) implements EventListener {
    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof ChannelDeleteEvent deleted) {
            long channel = deleted.getChannel().getIdLong();
            servers.channelDeleted(channel);
            if (deleted.isFromGuild()) {
                inOrder(deleted.getGuild().getIdLong(), server -> servers.unlist(server, channel));
            }
        } else if (event instanceof RoleDeleteEvent deleted) {
            inOrder(
                    deleted.getGuild().getIdLong(),
                    server -> servers.unlist(server, deleted.getRole().getIdLong()));
        } else if (event instanceof GuildJoinEvent join) {
            inOrder(join.getGuild().getIdLong(), servers::joined);
        } else if (event instanceof GuildLeaveEvent leave) {
            inOrder(leave.getGuild().getIdLong(), servers::left);
        } else if (event instanceof UnavailableGuildLeaveEvent leave) {
            inOrder(leave.getGuildIdLong(), servers::left);
        }
    }

    private void inOrder(long server, LongConsumer change) {
        lanes.run(server, () -> change.accept(server));
    }
}
