package tictactoe.discord.dispatch;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.context.UserContextInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.discord.gateway.JdaInternals;

/**
 * What an interaction's guild says about it. The payload is the better source, since JDA's cache is masked for a channel
 * that the bot cannot view, but JDA passes payloads on only if it was built to.
 *
 * @param parent of a thread or a channel, or else the channel itself
 * @param communityLocale only a Community guild can choose a locale: every other says en-US
 * @param permissions in this channel, of the caller and of each member whom the command names
 */
public record Circumstances(
        long parent,
        Set<Long> roles,
        Optional<String> communityLocale,
        Map<Long, Long> permissions,
        boolean botCanPost) {
    private static final String COMMUNITY = "COMMUNITY";

    static <E extends GenericEvent & Interaction> Circumstances of(E event) {
        return JdaInternals.payload(event)
                .map(payload -> fromPayload(event, payload))
                .orElseGet(() -> fromCache(event));
    }

    private static Circumstances fromPayload(Interaction event, DataObject payload) {
        Set<Long> roles = new HashSet<>();
        Map<Long, Long> permissions = new HashMap<>();
        payload.optObject("member").ifPresent(member -> {
            member.getArray("roles").stream(DataArray::getLong).forEach(roles::add);
            permissions.put(event.getUser().getIdLong(), member.getUnsignedLong("permissions", 0));
        });
        payload.getObject("data")
                .optObject("resolved")
                .flatMap(resolved -> resolved.optObject("members"))
                .ifPresent(named -> named.keys()
                        .forEach(id -> permissions.put(
                                Long.valueOf(id), named.getObject(id).getUnsignedLong("permissions", 0))));
        return new Circumstances(
                payload.getObject("channel").getLong("parent_id", event.getChannelIdLong()),
                roles,
                payload.optObject("guild")
                        .flatMap(found -> found.optArray("features"))
                        .filter(features -> features.toList().contains(COMMUNITY))
                        .map(features -> payload.getString("guild_locale", "")),
                permissions,
                canPost(payload.getUnsignedLong("app_permissions", 0), event));
    }

    /** A member who is named gets the benefit of the doubt, and is taken to see the channel. */
    private static Circumstances fromCache(Interaction event) {
        Guild guild = event.getGuild();
        Member caller = event.getMember();
        if (guild == null || caller == null) {
            return new Circumstances(event.getChannelIdLong(), Set.of(), Optional.empty(), Map.of(), false);
        }
        boolean joined = event.isFromAttachedGuild();
        Map<Long, Long> permissions = new HashMap<>();
        named(event).forEach(member -> permissions.put(member.getIdLong(), Permission.VIEW_CHANNEL.getRawValue()));
        permissions.put(caller.getIdLong(), joined ? Permission.getRaw(caller.getPermissions()) : 0);
        return new Circumstances(
                joined && event.getChannel() instanceof ThreadChannel thread
                        ? thread.getParentChannel().getIdLong()
                        : event.getChannelIdLong(),
                joined ? caller.getUnsortedRoles().stream().map(Role::getIdLong).collect(Collectors.toSet()) : Set.of(),
                guild.getFeatures().contains(COMMUNITY)
                        ? Optional.of(event.getGuildLocale().getLocale())
                        : Optional.empty(),
                permissions,
                joined
                        && canPost(
                                Permission.getRaw(guild.getSelfMember().getPermissions(event.getGuildChannel())),
                                event));
    }

    private static Stream<Member> named(Interaction event) {
        if (event instanceof UserContextInteraction menu) {
            return Stream.ofNullable(menu.getTargetMember());
        }
        if (event instanceof CommandInteractionPayload command) {
            return command.getOptionsByType(OptionType.USER).stream()
                    .flatMap(option -> Stream.ofNullable(option.getAsMember()));
        }
        return event instanceof EntitySelectInteraction menu
                ? menu.getMentions().getMembers().stream()
                : Stream.empty();
    }

    private static boolean canPost(long granted, Interaction event) {
        long needed = Permission.getRaw(
                Permission.VIEW_CHANNEL,
                event.getChannelType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
        return (granted & needed) == needed || (granted & Permission.ADMINISTRATOR.getRawValue()) != 0;
    }
}
