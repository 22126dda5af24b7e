package tictactoe.api;

import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Named;
import tictactoe.lineup.Level;
import tictactoe.platform.db.DatabaseUrl;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.CommandNames;
import tictactoe.text.Languages;
import tictactoe.wiring.CommandList;
import tictactoe.wiring.Setup;

/**
 * The whole game, inside a bot of your own. It answers only its own commands and buttons, registers nothing, and needs
 * no gateway intent. Its methods may be called from any thread, and throw only the JDK's exceptions.
 *
 * <pre>{@code
 * TicTacToe games = TicTacToe.builder().commandPrefix("ttt-").build();
 * JDA jda = JDABuilder.createLight(token, List.of()).addEventListeners(games.listener()).build();
 * jda.updateCommands().addCommands(games.commands()).addCommands(ownCommands).queue();
 * }</pre>
 */
public final class TicTacToe implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TicTacToe.class);

    private final RunningGame game;
    private final CommandList commands;

    private TicTacToe(RunningGame game, boolean userInstall) {
        this.game = game;
        this.commands = game.commands(userInstall);
    }

    /** {@return a builder with every setting at its default} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return the listener to add to a {@code JDA} or a {@code ShardManager}, before or after it is ready} It suits
     * both of JDA's event managers. If yours never calls it, {@link #problem()} says so, and after a minute the log.
     */
    public EventListener listener() {
        game.expectEvents();
        return game;
    }

    /** {@return all the game's commands, for you to register along with your own} Each call gives new ones. */
    public List<CommandData> commands() {
        return unlessFailed(commands::all);
    }

    /**
     * Gives some of the commands. From then on the game answers no others, and its texts and buttons offer no others, so
     * call this at every start. A second call adds to the first, and {@link #commands()} undoes neither.
     *
     * @param names such as {@code tictactoe} and {@code puzzle}, with or without the prefix; {@code menu} is the entry
     *     in a member's menu
     * @return those commands, for you to register along with your own
     * @throws IllegalArgumentException if the game has no such command
     */
    public List<CommandData> commands(String... names) {
        return unlessFailed(() -> commands.choose(List.of(names)));
    }

    /**
     * Tells your own handlers what to leave alone, such as one that answers every unknown command.
     *
     * @param event any of JDA's
     * @return whether it is one of the game's commands, buttons or menus
     */
    public boolean owns(GenericEvent event) {
        return game.owns(event);
    }

    /**
     * Lets the game replace a gateway connection that has been silent for 15 seconds, and switches on JDA's raw event
     * data. This is optional: without it, clocks stand still until JDA itself reconnects. It does not add the
     * {@link #listener()}.
     *
     * @param builder of the connection that the game will listen to
     * @return the same builder
     */
    public JDABuilder configure(JDABuilder builder) {
        game.allowReconnects();
        return builder.setEventPassthrough(true).setRawEventsEnabled(true);
    }

    /**
     * As {@link #configure(JDABuilder)}, for a bot with shards.
     *
     * @param builder of the shards that the game will listen to
     * @return the same builder
     */
    public DefaultShardManagerBuilder configure(DefaultShardManagerBuilder builder) {
        game.allowReconnects();
        return builder.setEventPassthrough(true).setRawEventsEnabled(true);
    }

    /**
     * {@return what keeps members from playing, in a few words, or nothing} This is for a health check, and tries a write.
     * If the database is another Discord application's, it names both, and the game answers and changes nothing.
     */
    public Optional<String> problem() {
        return unlessFailed(game::problem);
    }

    /**
     * Erases a member on every server, as {@code /preferences forget} does. It needs no connection to Discord: the
     * boards on servers of the games that it ends are repainted once there is one.
     *
     * @param userId the member's Discord id
     * @throws IllegalArgumentException if the id is not positive
     * @throws IllegalStateException if the game is closed, or its database fails or has turned out to be another
     *     application's; calling again is safe
     */
    public void forget(long userId) {
        // The tables use such ids for "everyone" and for members who are already erased.
        Builder.require(userId > 0, "userId must be a Discord id, not " + userId);
        unlessFailed(() -> {
            game.forget(userId);
            return true;
        });
    }

    /**
     * Lets answers in flight land, then ends the game's threads and closes its database, before or after JDA is shut
     * down. Games in play go on at the next start. JDA is left running, and a second call does nothing.
     */
    @Override
    public void close() {
        game.close();
    }

    /** Keeps the exceptions of the game's insides and of its libraries out of a host's {@code catch}. */
    private static <T> T unlessFailed(Supplier<T> work) {
        return unlessFailed(work, IllegalStateException::new);
    }

    private static <T> T unlessFailed(Supplier<T> work, BiFunction<String, Throwable, RuntimeException> instead) {
        try {
            return work.get();
        } catch (RuntimeException e) {
            throw e.getClass().getName().startsWith("java.") ? e : instead.apply(String.valueOf(e.getMessage()), e);
        }
    }

    /** The game's settings. A value out of range is refused with an {@link IllegalArgumentException}. */
    public static final class Builder {

        private final List<Consumer<GameResult>> listeners = new ArrayList<>();
        private String databaseUrl = HostDefaults.DATABASE_URL;
        private String commandPrefix = "";
        private boolean userInstall;
        private Level difficulty = HostDefaults.DIFFICULTY;
        private String language = Languages.AUTO;
        private Optional<Path> languageFolder = Optional.empty();
        private Duration moveTimeout = HostDefaults.MOVE_TIMEOUT.usual();
        private Duration challengeTimeout = HostDefaults.CHALLENGE_TIMEOUT.usual();
        private int gamesPerChannel = HostDefaults.GAMES_PER_CHANNEL.usual();
        private int startsPerMinute = HostDefaults.STARTS_PER_MINUTE.usual();
        private Duration thinkTime = HostDefaults.THINK_TIME.usual();
        private Meters meters = Meters.none();
        private boolean standalone;
        private Clock clock = Clock.systemUTC();
        private RandomGenerator random = new Random();

        private Builder() {}

        /**
         * Sets where games and records are kept. The default is {@code jdbc:sqlite:data/tictactoe.db}. A SQLite file
         * must be the game's own. In PostgreSQL its tables get the schema {@code tictactoe_games}.
         *
         * @param url a {@code jdbc:sqlite:}, {@code jdbc:postgresql:} or {@code postgres:} address
         * @return this builder
         */
        public Builder databaseUrl(String url) {
            databaseUrl = unlessFailed(() -> DatabaseUrl.toJdbc(url), IllegalArgumentException::new)
                    .orElseThrow(
                            () -> new IllegalArgumentException(
                                    "databaseUrl must be jdbc:sqlite:FILE, jdbc:postgresql://HOST/DATABASE or postgres://HOST/DATABASE"));
            return this;
        }

        /**
         * Puts a prefix before every slash command but {@code /tictactoe}, in the texts too. By default there is none.
         *
         * @param prefix up to 21 lower-case letters, digits, hyphens and underscores, such as {@code ttt-}
         * @return this builder
         */
        public Builder commandPrefix(String prefix) {
            require(prefix.matches("[a-z0-9_-]{0,21}"), "commandPrefix must be up to 21 of a-z, 0-9, - and _");
            commandPrefix = prefix;
            return this;
        }

        /**
         * Lets members who add the app to their own account play in any chat. It is off by default, since Discord
         * refuses such commands unless User Install is on in the developer portal.
         *
         * @param on whether {@link TicTacToe#commands()} are for user installs too
         * @return this builder
         */
        public Builder userInstall(boolean on) {
            userInstall = on;
            return this;
        }

        /**
         * Adds a listener for finished games. It is called after the result is stored, on a thread of the game's own, and
         * at least once: after a crash it may hear of a game again, under the same {@link GameResult#gameId()}.
         *
         * <p>If it throws, that is logged and it is called again for that game, at pauses that grow from a second to an
         * hour, for a day and across restarts. The other listeners are not, unless you have changed them meanwhile.
         *
         * <p>Calls come one at a time, unless one takes over five seconds. The listeners for one game run in the order
         * in which they were added. With eight slow calls open, results wait in the database.
         *
         * @param listener hears of each game that ends from now on
         * @return this builder
         */
        public Builder onResult(Consumer<GameResult> listener) {
            listeners.add(Objects.requireNonNull(listener));
            return this;
        }

        /**
         * Sets the bot's level where neither a moderator nor the member has. The default is {@code medium}.
         *
         * @param level {@code easy}, {@code medium}, {@code hard} or {@code unbeatable}
         * @return this builder
         */
        public Builder difficulty(String level) {
            difficulty = Named.find(Level.class, level)
                    .orElseThrow(
                            () -> new IllegalArgumentException("difficulty must be easy, medium, hard or unbeatable"));
            return this;
        }

        /**
         * Sets the language of boards where no moderator has. The default, {@code auto}, follows the players.
         *
         * @param code {@code auto}, or a language such as {@code de} or {@code pt-BR}
         * @return this builder
         */
        public Builder language(String code) {
            language = Objects.requireNonNull(code);
            return this;
        }

        /**
         * Reads more languages, or changes to the bundled ones, from a folder. By default none is read.
         *
         * @param folder holds files such as {@code de.properties}, and need not exist
         * @return this builder
         */
        public Builder languageFolder(Path folder) {
            languageFolder = Optional.of(folder);
            return this;
        }

        /**
         * Sets the time for a move where no moderator has. The default is five minutes.
         *
         * @param time from a second to seven days
         * @return this builder
         */
        public Builder moveTimeout(Duration time) {
            moveTimeout = within("moveTimeout", time, HostDefaults.MOVE_TIMEOUT);
            return this;
        }

        /**
         * Sets how long a challenge waits for its answer. The default is five minutes.
         *
         * @param time from a second to seven days
         * @return this builder
         */
        public Builder challengeTimeout(Duration time) {
            challengeTimeout = within("challengeTimeout", time, HostDefaults.CHALLENGE_TIMEOUT);
            return this;
        }

        /**
         * Limits the games and challenges in one channel where no moderator has. The default is 25.
         *
         * @param games from 1 to 10,000
         * @return this builder
         */
        public Builder gamesPerChannel(int games) {
            gamesPerChannel = within("gamesPerChannel", games, HostDefaults.GAMES_PER_CHANNEL);
            return this;
        }

        /**
         * Limits how many games one member may start in a minute. The default is 20.
         *
         * @param starts up to 10,000, or 0 for no limit
         * @return this builder
         */
        public Builder startsPerMinute(int starts) {
            startsPerMinute = within("startsPerMinute", starts, HostDefaults.STARTS_PER_MINUTE);
            return this;
        }

        /**
         * Sets how long the bot searches for a move on Ultimate, at its top level. The default is 20 ms.
         *
         * @param time from a millisecond to 30 seconds
         * @return this builder
         */
        public Builder thinkTime(Duration time) {
            thinkTime = within("thinkTime", time, HostDefaults.THINK_TIME);
            return this;
        }

        /**
         * Sends the game's metrics to a registry. By default none are kept.
         *
         * @param registry gets names with no prefix, such as {@code answer}
         * @return this builder
         */
        public Builder meterRegistry(MeterRegistry registry) {
            meters = new Meters(Objects.requireNonNull(registry));
            return this;
        }

        /**
         * Says that the game is the whole bot, which by default it is not. It then tells members of any command or
         * button that it does not know, and makes its tables in PostgreSQL's default schema.
         *
         * @param alone whether nothing else uses the application or the database
         * @return this builder
         */
        public Builder standalone(boolean alone) {
            standalone = alone;
            return this;
        }

        /**
         * Sets the clock by which turns and days end, for tests. The default is the system's, corrected by Discord's date.
         *
         * @param source of the present time
         * @return this builder
         */
        public Builder clock(Clock source) {
            clock = Objects.requireNonNull(source);
            return this;
        }

        /**
         * Sets the source of the bot's luck, for tests. The default is unseeded.
         *
         * @param source must be safe to share between threads
         * @return this builder
         */
        public Builder random(RandomGenerator source) {
            random = Objects.requireNonNull(source);
            return this;
        }

        /**
         * Opens the database, creating or upgrading it as needed, and starts the game's threads.
         *
         * @return the game, which is to be closed on the way out
         * @throws IllegalArgumentException if a language cannot be used
         * @throws IllegalStateException if the database cannot be used
         */
        public TicTacToe build() {
            Languages languages = unlessFailed(
                    () -> languageFolder.map(Languages.bundled()::withFilesIn).orElseGet(Languages::bundled),
                    IllegalArgumentException::new);
            require(
                    language.equals(Languages.AUTO) || languages.codes().contains(language),
                    "language must be auto or one of " + String.join(", ", languages.codes()));
            Setup setup = new Setup(
                    new HostDefaults(
                            difficulty, language, moveTimeout, challengeTimeout, gamesPerChannel, startsPerMinute),
                    thinkTime,
                    languages.naming(new CommandNames(commandPrefix)),
                    meters,
                    clock.equals(Clock.systemUTC())
                            ? Clocks.checked(clock, Clocks.monotonic())
                            : new Clocks(clock, Clocks.monotonic()),
                    random);
            HostOptions options = new HostOptions(databaseUrl, standalone, List.copyOf(listeners), setup);
            RunningGame game = unlessFailed(() -> new RunningGame(options));
            languages.warnings().forEach(LOG::warn);
            return new TicTacToe(game, userInstall);
        }

        private static <T extends Comparable<T>> T within(String name, T value, HostDefaults.Range<T> range) {
            require(
                    range.allows(value),
                    name + " must be from " + range.min() + " to " + range.max() + ", not " + value);
            return value;
        }

        private static void require(boolean holds, String otherwise) {
            if (!holds) {
                throw new IllegalArgumentException(otherwise);
            }
        }
    }
}
