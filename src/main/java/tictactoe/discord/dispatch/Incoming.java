package tictactoe.discord.dispatch;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.attribute.ICategorizableChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.interactions.components.selections.StringSelectInteraction;
import tictactoe.game.Venue;
import tictactoe.service.Request;

/**
 * An interaction, as plain values.
 *
 * @param request its venue has the locale of the member's app
 * @param message the one whose button was clicked, or 0 for a command
 * @param picked the value chosen in a menu
 */
public record Incoming(
        Request request,
        String token,
        long message,
        Circumstances circumstances,
        Optional<String> picked,
        Optional<Opponent> pickedUser) {
    static Incoming of(Interaction event, Circumstances circumstances) {
        long channel = event.getChannelIdLong();
        Set<Long> channels = new HashSet<>(List.of(channel, circumstances.parent()));
        // The payload of a thread lacks its category, which a masked channel keeps.
        if (event.getJDA().getGuildChannelById(circumstances.parent()) instanceof ICategorizableChannel holder
                && holder.getParentCategoryIdLong() != 0) {
            channels.add(holder.getParentCategoryIdLong());
        }
        Set<Long> roles = new HashSet<>(circumstances.roles());
        Optional<Long> guild = Optional.ofNullable(event.getGuild()).map(Guild::getIdLong);
        // The role @everyone has the guild's id, and no member lists it.
        guild.ifPresent(roles::add);
        // The payload says that the app is installed even where it came with commands and no bot.
        boolean joined = event.isFromAttachedGuild() || event.getContext() == InteractionContextType.BOT_DM;
        return new Incoming(
                new Request(
                        event.getIdLong(),
                        event.getUser().getIdLong(),
                        new Venue(
                                channel,
                                guild.orElse(Venue.NO_GUILD),
                                joined,
                                event.getUserLocale().getLocale()),
                        channels,
                        roles),
                event.getToken(),
                event instanceof ComponentInteraction click ? click.getMessageIdLong() : 0,
                circumstances,
                event instanceof StringSelectInteraction menu
                        ? menu.getValues().stream().findFirst()
                        : Optional.empty(),
                event instanceof EntitySelectInteraction menu
                        ? menu.getMentions().getUsers().stream().findFirst().map(Opponent::of)
                        : Optional.empty());
    }

    String locale() {
        return request.venue().locale();
    }

    @Override
    public String toString() {
        return "Incoming[" + request + "]";
    }
}
