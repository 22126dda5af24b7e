package tictactoe.discord.dispatch;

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
        Venue venue = guild == null
                ? new Venue(
                        channel,
                        Venue.NO_GUILD,
                        event.getContext() == InteractionContextType.BOT_DM,
                        callerLanguage.get())
                : new Venue(
                        channel,
                        guild.getIdLong(),
                        !guild.isDetached(),
                        guild.getLocale().getLocale());
        return new Request(event.getIdLong(), event.getUser().getIdLong(), venue, channels, roles);
    }
}
