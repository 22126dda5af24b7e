package tictactoe.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Anywhere that a member can type. */
public final class Channel {
    private static final int MESSAGES_KEPT = 200;

    enum Kind {
        TEXT(0),
        CATEGORY(4),
        THREAD(11),
        PRIVATE_THREAD(12),
        DM_WITH_BOT(1),
        DM_BETWEEN_FRIENDS(1),
        GROUP_DM(3);

        final int code;

        Kind(int code) {
            this.code = code;
        }
    }

    private final Snowflakes ids;
    private final long id;
    private final Kind kind;
    private final Optional<Guild> guild;
    private final Optional<Channel> parent;
    private final Recent<Message> messages = new Recent<>(MESSAGES_KEPT);
    private final Set<Long> hiddenFrom = ConcurrentHashMap.newKeySet();
    private final Map<String, Message> byNonce = new ConcurrentHashMap<>();
    private volatile boolean deleted;
    private volatile boolean locked;
    private volatile boolean hiddenFromBot;
    private volatile boolean joinedByBot;

    Channel(Snowflakes ids, long id, Kind kind, Optional<Guild> guild, Optional<Channel> parent) {
        this.ids = ids;
        this.id = id;
        this.kind = kind;
        this.guild = guild;
        this.parent = parent;
    }

    public long id() {
        return id;
    }

    public String mention() {
        return "<#" + id + ">";
    }

    /** Takes View Channel away from one member of a guild's channel. */
    public void hideFrom(Member member) {
        hiddenFrom.add(member.id());
        guild.orElseThrow().announce("CHANNEL_UPDATE", Payloads.channel(this));
    }

    /** Takes View Channel away from the bot. Commands still work here, but the gateway masks the channel. */
    public void hideFromBot() {
        hiddenFromBot = true;
        guild.orElseThrow().announce("CHANNEL_UPDATE", Payloads.announced(this));
    }

    /** Undoes {@link #hideFromBot}. */
    public void showToBot() {
        hiddenFromBot = false;
        guild.orElseThrow().announce("CHANNEL_UPDATE", Payloads.announced(this));
    }

    /** Adds the bot to a thread, as a mention of it does. */
    public void addBot() {
        joinedByBot = true;
        guild.orElseThrow().announce("THREAD_CREATE", Payloads.joined(this));
    }

    /** Locks a thread. */
    public void lock() {
        lockUnannounced();
        guild.orElseThrow().announce("THREAD_UPDATE", Payloads.channel(this));
    }

    public void lockUnannounced() {
        locked = true;
    }

    boolean isLocked() {
        return locked;
    }

    boolean isThread() {
        return kind == Kind.THREAD || kind == Kind.PRIVATE_THREAD;
    }

    /** Whether the bot's own token is of no use here. */
    boolean shutsBotOut() {
        return !hasBot() || isHiddenFromBot() || (kind == Kind.PRIVATE_THREAD && !joinedByBot);
    }

    boolean isHiddenFromBot() {
        return hiddenFromBot || parent.filter(Channel::isHiddenFromBot).isPresent();
    }

    /** Deletes a guild's channel. */
    public void delete() {
        deleteUnannounced();
        guild.orElseThrow().announce(isThread() ? "THREAD_DELETE" : "CHANNEL_DELETE", Payloads.channel(this));
    }

    /** Deletes it without the bot hearing of it, as happens during downtime. */
    public void deleteUnannounced() {
        deleted = true;
        guild.orElseThrow().channels().remove(this);
    }

    /** The messages that everybody here can see, oldest first. */
    public List<Message> messages() {
        return messages.toList().stream()
                .filter(message -> !message.isDeleted())
                .toList();
    }

    /** Does something, and waits for the message that it makes the bot post here. */
    public Message postedAfter(Runnable action) {
        long before = ids.next();
        action.run();
        Supplier<Optional<Message>> posted = () -> messages().stream()
                .filter(message -> message.id() > before && !message.text().isEmpty())
                .findFirst();
        eventually(() ->
                assertThat(posted.get()).as("a new message in the channel").isPresent());
        return posted.get().orElseThrow();
    }

    /** Puts back a message that an earlier bot left here, from its body with its id and any nonce. */
    public void restore(DataObject body) {
        var message = add(new Message(body.getLong("id"), this, Content.created(body), List.of()));
        if (body.hasKey("nonce")) {
            byNonce.put(body.getString("nonce"), message);
        }
    }

    /** From now on a post that is repeated makes a twin, as it would after a few minutes. */
    public void forgetNonces() {
        byNonce.clear();
    }

    Kind kind() {
        return kind;
    }

    Optional<Guild> guild() {
        return guild;
    }

    Optional<Channel> parent() {
        return parent;
    }

    Set<Long> hiddenFrom() {
        return hiddenFrom;
    }

    boolean hasBot() {
        return guild.map(Guild::hasBot).orElse(kind == Kind.DM_WITH_BOT);
    }

    void requireExists() {
        if (deleted) {
            throw ApiError.mishap(404, 10003, "Unknown Channel");
        }
    }

    Content admit(Content content) {
        requireExists();
        return guild.map(home -> home.admit(content)).orElse(content);
    }

    Message post(DataObject body) {
        var content = admit(Content.created(body));
        return add(new Message(ids.next(), this, content, content.isPrivate() ? List.of() : content.allowedMentions()));
    }

    /** A post with the bot's own token, which a nonce keeps from being made twice. */
    Message postOnce(DataObject body) {
        return body.getBoolean("enforce_nonce")
                ? byNonce.computeIfAbsent(body.getString("nonce"), nonce -> post(body))
                : post(body);
    }

    Message postPlaceholder(DataObject body) {
        return add(new Message(ids.next(), this, admit(Content.placeholder(body)), List.of()));
    }

    Message message(long messageId) {
        return messages().stream()
                .filter(message -> message.id() == messageId)
                .findFirst()
                .orElseThrow(ApiError::unknownMessage);
    }

    private Message add(Message message) {
        if (!message.isPrivate()) {
            messages.add(message);
        }
        return message;
    }
}
