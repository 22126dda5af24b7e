package tictactoe.platform.gateway;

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
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.context.UserContextInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.common.Refusal;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.GuildContext;

/**
 * What an interaction's guild says about it. The payload is the better source, since JDA's cache is masked for a channel
 * that the bot cannot view, but the first event that a shard brings may come without it.
 *
 * @param parent of a thread or a channel, or else the channel itself
 */
record GuildFacts(
        long parent,
        Set<Long> roles,
        Optional<String> communityLocale,
        Map<Long, Long> permissions,
        long botPermissions) {
    private static final String COMMUNITY = "COMMUNITY";

    static <E extends GenericEvent & Interaction> GuildFacts of(E event) {
        return JdaInternals.payload(event)
                .map(payload -> fromPayload(event, payload))
                .orElseGet(() -> fromCache(event));
    }

    GuildContext context(Interaction event) {
        Map<Long, Refusal> barredFrom = new HashMap<>();
        // Only for its own channel does an interaction say what the bot may do. For another there is JDA's cache.
        if (event instanceof CommandInteractionPayload command && event.isFromAttachedGuild()) {
            for (OptionMapping option : command.getOptionsByType(OptionType.CHANNEL)) {
                if (!canTalkIn(option)) {
                    barredFrom.put(option.getAsLong(), BasicRefusal.CANNOT_POST);
                }
            }
        }
        barredFrom.remove(event.getChannelIdLong());
        objectionToPosting(event).ifPresent(why -> barredFrom.put(event.getChannelIdLong(), why));
        return new GuildContext(event.getChannelType().isThread(), communityLocale, permissions, barredFrom);
    }

    private Optional<Refusal> objectionToPosting(Interaction event) {
        Permission send =
                event.getChannelType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
        if (!botMay(Permission.VIEW_CHANNEL) || !botMay(send)) {
            return Optional.of(BasicRefusal.CANNOT_POST);
        }
        // A command does not add the bot to a private thread, but a mention does.
        boolean outside = event.isFromAttachedGuild()
                && event.getChannel() instanceof ThreadChannel thread
                && !thread.isPublic()
                && !thread.isJoined();
        return outside && !botMay(Permission.MANAGE_THREADS)
                ? Optional.of(BasicRefusal.NOT_IN_THREAD)
                : Optional.empty();
    }

    private static boolean canTalkIn(OptionMapping channel) {
        try {
            return channel.getAsChannel() instanceof GuildMessageChannel named && named.canTalk();
        } catch (IllegalStateException unknownToJda) {
            return false;
        }
    }

    private boolean botMay(Permission permission) {
        return (botPermissions & Permission.getRaw(permission, Permission.ADMINISTRATOR)) != 0;
    }

    private static GuildFacts fromPayload(Interaction event, DataObject payload) {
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
        return new GuildFacts(
                payload.getObject("channel").getLong("parent_id", event.getChannelIdLong()),
                roles,
                payload.optObject("guild")
                        .flatMap(found -> found.optArray("features"))
                        .filter(features -> features.toList().contains(COMMUNITY))
                        .map(features -> payload.getString("guild_locale", "")),
                permissions,
                payload.getUnsignedLong("app_permissions", 0));
    }

    /** A member who is named gets the benefit of the doubt, and is taken to see the channel. */
    private static GuildFacts fromCache(Interaction event) {
        Guild guild = event.getGuild();
        Member caller = event.getMember();
        if (guild == null || caller == null) {
            return new GuildFacts(event.getChannelIdLong(), Set.of(), Optional.empty(), Map.of(), 0);
        }
        boolean joined = event.isFromAttachedGuild();
        Map<Long, Long> permissions = new HashMap<>();
        named(event).forEach(member -> permissions.put(member.getIdLong(), Permission.VIEW_CHANNEL.getRawValue()));
        permissions.put(caller.getIdLong(), joined ? Permission.getRaw(caller.getPermissions()) : 0);
        return new GuildFacts(
                joined && event.getChannel() instanceof ThreadChannel thread
                        ? thread.getParentChannel().getIdLong()
                        : event.getChannelIdLong(),
                joined ? caller.getUnsortedRoles().stream().map(Role::getIdLong).collect(Collectors.toSet()) : Set.of(),
                guild.getFeatures().contains(COMMUNITY)
                        ? Optional.of(event.getGuildLocale().getLocale())
                        : Optional.empty(),
                permissions,
                joined ? Permission.getRaw(guild.getSelfMember().getPermissions(event.getGuildChannel())) : 0);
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
}
