package tictactoe.standin;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A guild. Every member belongs to it, unless made a stranger to it. */
public final class Guild {
    private final Discord discord;
    private final long id;
    private final String locale;
    private final long managerRole;
    private final List<Role> roles = new CopyOnWriteArrayList<>();
    private final Queue<Channel> channels = new ConcurrentLinkedQueue<>();
    private final Set<String> rejectedEmoji = ConcurrentHashMap.newKeySet();
    private final Set<String> blockedText = ConcurrentHashMap.newKeySet();
    private volatile boolean hasBot;
    private volatile boolean unavailable;
    private volatile boolean forbidsExternalApps;

    public record Role(long id, boolean mentionable) {}

    Guild(Discord discord, long id, String locale, boolean hasBot) {
        this.discord = discord;
        this.id = id;
        this.locale = locale;
        this.hasBot = hasBot;
        this.managerRole = discord.ids().next();
    }

    public long id() {
        return id;
    }

    /** Makes a text channel. */
    public Channel channel() {
        return announced(Channel.Kind.TEXT, Optional.empty());
    }

    /** Makes a text channel that a stored database knows. */
    public Channel channelWithId(long channelId) {
        return announced(discord.open(channelId, Channel.Kind.TEXT, Optional.of(this), Optional.empty()));
    }

    public Channel category() {
        return announced(Channel.Kind.CATEGORY, Optional.empty());
    }

    public Channel channelIn(Channel category) {
        return announced(Channel.Kind.TEXT, Optional.of(category));
    }

    private Channel announced(Channel.Kind kind, Optional<Channel> parent) {
        return announced(discord.open(kind, Optional.of(this), parent));
    }

    private Channel announced(Channel channel) {
        channels.add(channel);
        announce("CHANNEL_CREATE", Payloads.channel(channel));
        return channel;
    }

    /** Makes a thread. The bot learns of it only from the interactions in it. */
    public Channel thread(Channel parent) {
        return discord.open(Channel.Kind.THREAD, Optional.of(this), Optional.of(parent));
    }

    /** Makes a private thread that the bot is not in. */
    public Channel privateThread(Channel parent) {
        return discord.open(Channel.Kind.PRIVATE_THREAD, Optional.of(this), Optional.of(parent));
    }

    /** Makes a channel that the bot is never told of, so that JDA cannot read the interactions in it. */
    public Channel unannouncedChannel() {
        return discord.open(Channel.Kind.TEXT, Optional.of(this), Optional.empty());
    }

    /** Makes a role, which grants nothing. */
    public Role role() {
        return announced(new Role(discord.ids().next(), true));
    }

    public Role unmentionableRole() {
        return announced(new Role(discord.ids().next(), false));
    }

    public void delete(Role role) {
        deleteUnannounced(role);
        announce(
                "GUILD_ROLE_DELETE", DataObject.empty().put("guild_id", "" + id).put("role_id", "" + role.id()));
    }

    private Role announced(Role role) {
        roles.add(role);
        announce(
                "GUILD_ROLE_CREATE", DataObject.empty().put("guild_id", "" + id).put("role", Payloads.role(role)));
        return role;
    }

    /** Deletes a role without the bot hearing of it, as happens during downtime. */
    public void deleteUnannounced(Role role) {
        roles.remove(role);
    }

    /** The role that every member has. */
    public Role everyone() {
        return new Role(id, false);
    }

    /** Starts or ends an outage of this guild alone. */
    public void setUnavailable(boolean now) {
        unavailable = now;
        announce(presenceEvent(), presence());
    }

    String presenceEvent() {
        return unavailable ? "GUILD_DELETE" : "GUILD_CREATE";
    }

    DataObject presence() {
        return unavailable ? Payloads.withId(id).put("unavailable", true) : Payloads.guild(this, discord.bot());
    }

    boolean isUnavailable() {
        return unavailable;
    }

    /** No other guild can choose its locale. */
    boolean isCommunity() {
        return !locale.equals("en-US");
    }

    public void removeBot() {
        announce("GUILD_DELETE", Payloads.withId(id));
        hasBot = false;
    }

    public void addBot() {
        hasBot = true;
        announce("GUILD_CREATE", Payloads.guild(this, discord.bot()));
    }

    /** From now on a message with this emoji on a button is refused, as when a custom emoji has been deleted. */
    public void rejectEmoji(String emoji) {
        rejectedEmoji.add(emoji);
    }

    /** From now on AutoMod refuses a message with this in its text. */
    public void block(String text) {
        blockedText.add(text);
    }

    /** Takes Use External Apps away, so that whatever a user-installed app says here is private. */
    public void forbidExternalApps() {
        forbidsExternalApps = true;
    }

    /** Sends the bot one of Discord's events, if it is on this guild. */
    public void announce(String event, DataObject payload) {
        if (hasBot) {
            discord.gateway().dispatch(id, event, payload);
        }
    }

    /** The content as this guild lets it be shown. */
    Content admit(Content content) {
        if (content.buttons().stream().map(Button::emoji).anyMatch(rejectedEmoji::contains)) {
            throw ApiError.mishap(400, 50035, "Invalid emoji");
        }
        if (blockedText.stream().anyMatch(content.text()::contains)) {
            throw ApiError.mishap(400, 200000, "Message was blocked by automatic moderation");
        }
        return forbidsExternalApps && !hasBot ? content.madePrivate() : content;
    }

    String locale() {
        return locale;
    }

    boolean hasBot() {
        return hasBot;
    }

    long managerRole() {
        return managerRole;
    }

    List<Role> roles() {
        return roles;
    }

    Collection<Channel> channels() {
        return channels;
    }
}
