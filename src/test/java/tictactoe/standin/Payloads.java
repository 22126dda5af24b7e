package tictactoe.standin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Discord's objects in JSON, with the fields that JDA reads. */
final class Payloads {
    private static final String LONG_AGO = "2020-01-01T00:00:00+00:00";
    private static final long EVERYONE_MAY = Permission.getRaw(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_HISTORY,
            Permission.USE_APPLICATION_COMMANDS,
            Permission.USE_EXTERNAL_APPLICATIONS);
    private static final long MANAGERS_MAY = EVERYONE_MAY | Permission.MANAGE_SERVER.getRawValue();

    private Payloads() {}

    static DataObject user(Member member) {
        return withId(member.id())
                .put("username", member.name())
                .put("discriminator", "0")
                .put("bot", member.standing() == Member.Standing.BOT);
    }

    static DataObject member(Member member, Guild guild) {
        var roles = DataArray.empty();
        member.roles().forEach(role -> roles.add("" + role.id()));
        if (member.standing() == Member.Standing.MANAGER) {
            roles.add("" + guild.managerRole());
        }
        return DataObject.empty()
                .put("user", user(member))
                .put("roles", roles)
                .put("joined_at", LONG_AGO)
                .put("flags", 0);
    }

    /** A member as an interaction gives one, with what they may do in its channel. */
    static DataObject memberIn(Channel channel, Member member) {
        long granted = member.standing() == Member.Standing.MANAGER ? MANAGERS_MAY : EVERYONE_MAY;
        long permissions = channel.hiddenFrom().contains(member.id()) ? 0 : granted;
        return member(member, channel.guild().orElseThrow()).put("permissions", "" + permissions);
    }

    static DataObject role(Guild.Role role) {
        return role(role.id(), 0, role.mentionable());
    }

    private static DataObject role(long id, long permissions, boolean mentionable) {
        return withId(id)
                .put("name", "role")
                .put("permissions", "" + permissions)
                .put("position", 0)
                .put("mentionable", mentionable)
                .put("colors", DataObject.empty().put("primary_color", 0));
    }

    static DataObject channel(Channel channel) {
        var json = withId(channel.id())
                .put("type", channel.kind().code)
                .put("name", "games")
                .put("owner_id", "1");
        channel.guild()
                .ifPresent(guild -> json.put("guild_id", "" + guild.id())
                        .put("position", 0)
                        .put("permissions", "" + EVERYONE_MAY)
                        .put("permission_overwrites", overwrites(channel)));
        channel.parent()
                .ifPresent(parent -> json.put("parent_id", "" + parent.id())
                        .put("member_count", 1)
                        .put("message_count", 0)
                        .put(
                                "thread_metadata",
                                DataObject.empty()
                                        .put("auto_archive_duration", 60)
                                        .put("archive_timestamp", LONG_AGO)
                                        .put("locked", channel.isLocked())));
        return json;
    }

    /** A channel as a command names it. */
    static DataObject resolved(Channel channel) {
        return channel(channel).remove("owner_id").remove("member_count").remove("message_count");
    }

    /** A thread that the bot has just been added to. */
    static DataObject joined(Channel thread) {
        return channel(thread)
                .put(
                        "member",
                        DataObject.empty().put("join_timestamp", LONG_AGO).put("flags", 0));
    }

    /** A channel as the gateway has it. */
    static DataObject announced(Channel channel) {
        if (!channel.isHiddenFromBot()) {
            return channel(channel);
        }
        var nobodySees = withId(channel.guild().orElseThrow().id())
                .put("type", 0)
                .put("allow", "0")
                .put("deny", "" + Permission.VIEW_CHANNEL.getRawValue());
        return channel(channel)
                .put("name", "___hidden___")
                .put("flags", 1 << 17)
                .put("permission_overwrites", DataArray.empty().add(nobodySees));
    }

    static DataObject guild(Guild guild, Member bot) {
        // The role that everybody has shares its guild's id.
        var roles = DataArray.empty()
                .add(role(guild.id(), EVERYONE_MAY, false))
                .add(role(guild.managerRole(), MANAGERS_MAY, false));
        guild.roles().forEach(role -> roles.add(role(role)));
        var json = withId(guild.id())
                .put("name", "server")
                .put("owner_id", "1")
                .put("preferred_locale", guild.locale())
                .put("afk_timeout", 300)
                .put("member_count", 1)
                .put("roles", roles)
                .put("members", DataArray.empty().add(member(bot, guild)))
                .put(
                        "channels",
                        DataArray.fromCollection(guild.channels().stream()
                                .map(Payloads::announced)
                                .toList()));
        return withEmptyLists(
                json, "threads", "emojis", "stickers", "voice_states", "guild_scheduled_events", "features");
    }

    static DataObject message(Message message, Member bot) {
        var content = message.content();
        var json = withId(message.id())
                .put("type", 0)
                .put("channel_id", "" + message.channel().id())
                .put("author", user(bot))
                .put("flags", content.flags())
                .put("content", content.plainText())
                .put("components", DataArray.fromCollection(content.components()));
        return withEmptyLists(json, "embeds", "attachments", "mentions", "mention_roles");
    }

    static DataObject interaction(Member member, Channel channel, Optional<Message> clicked, Member bot) {
        var installedBy = channel.hasBot()
                ? DataObject.empty()
                        .put("0", "" + channel.guild().map(Guild::id).orElse(0L))
                : DataObject.empty().put("1", "" + member.id());
        var json = DataObject.empty()
                .put("type", clicked.isPresent() ? 3 : 2)
                .put("application_id", "" + bot.id())
                .put("app_permissions", channel.isHiddenFromBot() ? "0" : "" + EVERYONE_MAY)
                .put("authorizing_integration_owners", installedBy)
                .put("locale", member.locale())
                .put("channel_id", "" + channel.id());
        clicked.ifPresent(message -> json.put("message", message(message, bot)));
        if (channel.guild().isEmpty()) {
            var recipient = channel.hasBot() ? bot : member;
            return json.put("context", channel.hasBot() ? 1 : 2)
                    .put(
                            "channel",
                            channel(channel).put("recipients", DataArray.empty().add(user(recipient))))
                    .put("user", user(member));
        }
        var guild = channel.guild().get();
        return json.put("context", 0)
                .put("channel", channel(channel))
                .put("member", memberIn(channel, member))
                .put("guild_id", "" + guild.id())
                .put("guild_locale", guild.locale())
                .put(
                        "guild",
                        withId(guild.id())
                                .put("locale", guild.locale())
                                .put("features", guild.isCommunity() ? List.of("COMMUNITY") : List.of()));
    }

    static DataObject withId(long id) {
        return DataObject.empty().put("id", "" + id);
    }

    private static DataArray overwrites(Channel channel) {
        var overwrites = DataArray.empty();
        for (long member : channel.hiddenFrom()) {
            overwrites.add(withId(member)
                    .put("type", 1)
                    .put("allow", "0")
                    .put("deny", "" + Permission.VIEW_CHANNEL.getRawValue()));
        }
        return overwrites;
    }

    private static DataObject withEmptyLists(DataObject json, String... keys) {
        Stream.of(keys).forEach(key -> json.put(key, DataArray.empty()));
        return json;
    }
}
