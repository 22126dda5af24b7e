package tictactoe.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * A stand-in for Discord on loopback, to which the real client connects. Guilds, channels and members can be made
 * before or after it does.
 *
 * <pre>{@code
 * var ada = discord.member("ada");
 * var game = ada.command(discord.guild().channel(), "tictactoe").with("difficulty", "unbeatable").send().message();
 * ada.play(game, 1);
 * assertThat(game.board()).isEqualTo("x...o....");
 * discord.assertNoComplaints();
 * }</pre>
 */
public final class Discord implements AutoCloseable {
    public static final String TOKEN = "not.a-real.token";

    private final int shards;
    private final Snowflakes ids;
    private final Complaints complaints = new Complaints();
    private final Queue<Guild> guilds = new ConcurrentLinkedQueue<>();
    private final Map<Long, Channel> channels = new ConcurrentHashMap<>();
    private final Member bot;
    private final Commands commands;
    private final Interactions interactions = new Interactions(this, complaints);
    private final Faults faults;
    private final Gateway gateway = new Gateway(this, complaints);
    private final Rest rest = new Rest(new Routes(this), complaints);

    public Discord() {
        this(1);
    }

    /** A Discord that recommends this many shards. */
    public Discord(int shards) {
        this(shards, Duration.ZERO);
    }

    /** A Discord whose ids carry a time that is so far ahead of the real one, or behind it. */
    public Discord(int shards, Duration ahead) {
        this.shards = shards;
        this.ids = new Snowflakes(ahead);
        this.faults = new Faults(ids);
        this.bot = member("bot").as(Member.Standing.BOT);
        this.commands = new Commands(ids, bot.id());
    }

    /** The environment variables that point the bot here. */
    public Map<String, String> environment() {
        return Map.of("DISCORD_TOKEN", TOKEN, "DISCORD_API_URL", rest.url());
    }

    public Member bot() {
        return bot;
    }

    public Member member(String name) {
        return new Member(this, ids.nextOld(), name, "en-US", List.of(), Member.Standing.ORDINARY);
    }

    /** A member whose account was made just now. */
    public Member newAccount(String name) {
        return new Member(this, ids.next(), name, "en-US", List.of(), Member.Standing.ORDINARY);
    }

    public Guild guild() {
        return guildOnShard(0);
    }

    /** A guild that a stored database knows. */
    public Guild guildWithId(long id) {
        return found(new Guild(this, id, "en-US", true));
    }

    public Guild guildOnShard(int shard) {
        return found(shard, "en-US", true);
    }

    public Guild guildSpeaking(String locale) {
        return found(0, locale, true);
    }

    /** A guild where only members have the app, through a user install. */
    public Guild guildWithoutBot() {
        return found(0, "en-US", false);
    }

    public Channel dmWithBot() {
        return open(Channel.Kind.DM_WITH_BOT, Optional.empty(), Optional.empty());
    }

    public Channel dmBetweenFriends() {
        return open(Channel.Kind.DM_BETWEEN_FRIENDS, Optional.empty(), Optional.empty());
    }

    public Channel groupDm() {
        return open(Channel.Kind.GROUP_DM, Optional.empty(), Optional.empty());
    }

    public Commands commands() {
        return commands;
    }

    public Gateway gateway() {
        return gateway;
    }

    public Rest rest() {
        return rest;
    }

    public Faults faults() {
        return faults;
    }

    /** Kills the token of every interaction so far, as fifteen minutes would. */
    public void expireTokens() {
        interactions.expireTokens();
    }

    /** Fails if, since the last check, the bot left a member unanswered or sent anything that it should not have. */
    public void assertNoComplaints() {
        interactions.settle();
        faults.clear().forEach(pattern -> complaints.add("no call met the fault scripted for " + pattern));
        assertThat(complaints.drain()).as("Discord's complaints").isEmpty();
    }

    @Override
    public void close() throws InterruptedException {
        rest.stop();
        gateway.stop();
    }

    Answer await(CompletableFuture<Answer> pending) {
        try {
            return pending.join();
        } catch (CompletionException e) {
            throw new AssertionError("The bot did not answer", e.getCause());
        }
    }

    int shards() {
        return shards;
    }

    Snowflakes ids() {
        return ids;
    }

    Interactions interactions() {
        return interactions;
    }

    Stream<Guild> guildsWithBot() {
        return guilds.stream().filter(Guild::hasBot);
    }

    Optional<Channel> channel(long id) {
        return Optional.ofNullable(channels.get(id));
    }

    Channel open(Channel.Kind kind, Optional<Guild> guild, Optional<Channel> parent) {
        return open(ids.next(), kind, guild, parent);
    }

    Channel open(long id, Channel.Kind kind, Optional<Guild> guild, Optional<Channel> parent) {
        var channel = new Channel(ids, id, kind, guild, parent);
        channels.put(channel.id(), channel);
        return channel;
    }

    private Guild found(int shard, String locale, boolean hasBot) {
        return found(new Guild(this, ids.nextOnShard(shard, shards), locale, hasBot));
    }

    private Guild found(Guild guild) {
        guilds.add(guild);
        guild.announce("GUILD_CREATE", Payloads.guild(guild, bot));
        return guild;
    }
}
