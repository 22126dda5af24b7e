package tictactoe.app;

import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import net.dv8tion.jda.api.utils.SessionController.ShardedGateway;
import tictactoe.text.Languages;

/** The standalone bot, for the tests of other packages. */
public final class StandaloneBot implements AutoCloseable {
    /** What a bad setting is refused with. */
    public static final Class<? extends RuntimeException> BAD_SETTING = ConfigException.class;

    private final Bot bot;

    /** It has yet to {@link #connect}. */
    public StandaloneBot(Map<String, String> variables, Path configFile, Clock clock, RandomGenerator random) {
        var environment = Environments.of(variables);
        var config = Config.load(
                environment, Optional.of(configFile), Languages.bundled().codes());
        bot = new Bot(
                config,
                Token.load(environment),
                ProxyVariables.load(environment),
                configFile.resolveSibling("lang"),
                clock,
                random);
    }

    /** What the Discord at this address says about connecting. */
    public static ShardedGateway gatewayOf(String url, String token) {
        var gateway =
                new DiscordApi(URI.create(url), token, ProxyVariables.load(Environments.of(Map.of()))).awaitGateway();
        return new ShardedGateway(gateway.url(), gateway.recommendedShards(), gateway.concurrency());
    }

    public void connect() {
        bot.connect();
    }

    @Override
    public void close() {
        bot.close();
    }
}
