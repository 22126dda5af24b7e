package tictactoe.discord.dispatch;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.channel.attribute.ICategorizableChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.game.Venue;
import tictactoe.service.Request;

/**
 * An interaction, as plain values. They come from its own payload and not from JDA's cache, which is masked for a
 * channel that the bot cannot view.
 *
 * @param request its venue has the locale of the member's app
 * @param message the one whose button was clicked, or 0 for a command
 * @param communityLocale only a Community guild can choose a locale: every other says en-US
 * @param permissions in this channel, of the caller and of each member whom the command names
 * @param picked the value chosen in a menu
 */
public record Incoming(
        Request request,
        String token,
        long message,
        Optional<String> communityLocale,
        Map<Long, Long> permissions,
        boolean botCanPost,
        Optional<String> picked,
        Optional<Opponent> pickedUser) {
    static Incoming of(Interaction event, DataObject payload) {
        long channel = event.getChannelIdLong();
        long caller = event.getUser().getIdLong();
        Set<Long> channels = new HashSet<>(Set.of(channel));
        Set<Long> roles = new HashSet<>();
        Map<Long, Long> permissions = new HashMap<>();
        long guild = payload.getLong("guild_id", Venue.NO_GUILD);
        long parent = payload.getObject("channel").getLong("parent_id", channel);
        channels.add(parent);
        // The payload of a thread lacks its category, which a masked channel keeps.
        if (event.getJDA().getGuildChannelById(parent) instanceof ICategorizableChannel holder
                && holder.getParentCategoryIdLong() != 0) {
            channels.add(holder.getParentCategoryIdLong());
        }
        payload.optObject("member").ifPresent(member -> {
            // The role @everyone has the guild's id, and no member lists it.
            roles.add(guild);
            member.getArray("roles").stream(DataArray::getLong).forEach(roles::add);
            permissions.put(caller, member.getUnsignedLong("permissions", 0));
        });
        payload.getObject("data")
                .optObject("resolved")
                .flatMap(resolved -> resolved.optObject("members"))
                .ifPresent(named -> named.keys()
                        .forEach(id -> permissions.put(
                                Long.valueOf(id), named.getObject(id).getUnsignedLong("permissions", 0))));
        // The payload says that the app is installed even where it came with commands and no bot.
        boolean joined = event.isFromAttachedGuild() || event.getContext() == InteractionContextType.BOT_DM;
        return new Incoming(
                new Request(
                        event.getIdLong(),
                        caller,
                        new Venue(channel, guild, joined, event.getUserLocale().getLocale()),
                        channels,
                        roles),
                event.getToken(),
                event instanceof ComponentInteraction click ? click.getMessageIdLong() : 0,
                payload.optObject("guild")
                        .flatMap(found -> found.optArray("features"))
                        .filter(features -> features.toList().contains("COMMUNITY"))
                        .map(features -> payload.getString("guild_locale", "")),
                permissions,
                canPost(
                        payload.getUnsignedLong("app_permissions", 0),
                        event.getChannelType().isThread()),
                payload.getObject("data")
                        .optArray("values")
                        .filter(values -> !values.isEmpty())
                        .map(values -> values.getString(0)),
                event instanceof EntitySelectInteraction menu
                        ? menu.getMentions().getUsers().stream().findFirst().map(Opponent::of)
                        : Optional.empty());
    }

    private static boolean canPost(long granted, boolean inThread) {
        long needed = Permission.getRaw(
                Permission.VIEW_CHANNEL, inThread ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
        return (granted & needed) == needed || (granted & Permission.ADMINISTRATOR.getRawValue()) != 0;
    }

    String locale() {
        return request.venue().locale();
    }

    @Override
    public String toString() {
        return "Incoming[" + request + "]";
    }
}
