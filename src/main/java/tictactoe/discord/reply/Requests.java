package tictactoe.discord.reply;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import tictactoe.game.Venue;
import tictactoe.service.Request;

/** Reads who and where from an interaction. Where the bot is not installed, JDA can give little more than ids. */
final class Requests {
    private Requests() {}

    static Request of(Interaction event, Supplier<String> callerLanguage) {
        long channel = event.getChannelIdLong();
        Set<Long> channels = new HashSet<>(Set.of(channel));
        Set<Long> roles = new HashSet<>();
        Guild server = event.getGuild();
        Member member = event.getMember();
        if (server != null && member != null && !server.isDetached()) {
            if (event.getChannel() instanceof ThreadChannel thread) {
                channels.add(thread.getParentChannel().getIdLong());
            }
            // The role @everyone has the server's id, and no member lists it.
            roles.add(server.getIdLong());
            member.getUnsortedRoles().forEach(role -> roles.add(role.getIdLong()));
        }
        Venue venue = server == null
                ? new Venue(
                        channel,
                        Venue.NO_SERVER,
                        event.getContext() == InteractionContextType.BOT_DM,
                        callerLanguage.get())
                : new Venue(
                        channel,
                        server.getIdLong(),
                        !server.isDetached(),
                        server.getLocale().getLocale());
        return new Request(event.getIdLong(), event.getUser().getIdLong(), venue, channels, roles);
    }
}
