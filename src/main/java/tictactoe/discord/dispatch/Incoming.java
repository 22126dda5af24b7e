package tictactoe.discord.dispatch;

import java.util.HashSet;
import java.util.Set;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import tictactoe.game.Venue;
import tictactoe.service.Request;

/**
 * An interaction, as plain values.
 *
 * @param locale that of the member's app
 * @param message the one whose button was clicked, or 0 for a command
 */
public record Incoming(Request request, String token, String locale, long message) {
    /** Where the bot is not installed, JDA can give little more than ids. */
    static Incoming of(Interaction event) {
        long channel = event.getChannelIdLong();
        Set<Long> channels = new HashSet<>(Set.of(channel));
        Set<Long> roles = new HashSet<>();
        Guild guild = event.getGuild();
        Member member = event.getMember();
        if (guild != null && member != null && !guild.isDetached()) {
            if (event.getChannel() instanceof ThreadChannel thread) {
                channels.add(thread.getParentChannel().getIdLong());
            }
            // The role @everyone has the guild's id, and no member lists it.
            roles.add(guild.getIdLong());
            member.getUnsortedRoles().forEach(role -> roles.add(role.getIdLong()));
        }
        String locale = event.getUserLocale().getLocale();
        Venue venue = guild == null
                ? new Venue(channel, Venue.NO_GUILD, event.getContext() == InteractionContextType.BOT_DM, locale)
                : new Venue(
                        channel,
                        guild.getIdLong(),
                        !guild.isDetached(),
                        guild.getLocale().getLocale());
        return new Incoming(
                new Request(event.getIdLong(), event.getUser().getIdLong(), venue, channels, roles),
                event.getToken(),
                locale,
                event instanceof ComponentInteraction click ? click.getMessageIdLong() : 0);
    }

    @Override
    public String toString() {
        return "Incoming[" + request + "]";
    }
}
