package tictactoe.api;

import java.util.List;
import java.util.Objects;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.SessionController;
import net.dv8tion.jda.api.utils.SessionController.ShardedGateway;
import tictactoe.app.StandaloneBot;
import tictactoe.standin.Discord;

/** Plain JDA builders, as another bot would have them, pointed at the stand-in. */
public final class HostConnection {
    private HostConnection() {}

    /** Takes the place of JDA's own method, in a process whose environment names the stand-in. */
    public static JDABuilder createLight(String token, List<GatewayIntent> intents) {
        return builder(Objects.requireNonNull(System.getenv("DISCORD_API_URL")), token, intents);
    }

    public static JDABuilder single(Discord discord) {
        return builder(url(discord), Discord.TOKEN, List.of());
    }

    static DefaultShardManagerBuilder sharded(Discord discord) {
        return DefaultShardManagerBuilder.createLight(Discord.TOKEN, List.of())
                .setRestConfig(rest(url(discord)))
                .setSessionController(sessions(url(discord)));
    }

    private static JDABuilder builder(String url, String token, List<GatewayIntent> intents) {
        return JDABuilder.createLight(token, intents).setRestConfig(rest(url)).setSessionController(sessions(url));
    }

    private static String url(Discord discord) {
        return discord.environment().get("DISCORD_API_URL");
    }

    private static RestConfig rest(String url) {
        return new RestConfig().setBaseUrl(url + "/");
    }

    private static SessionController sessions(String url) {
        var gateway = StandaloneBot.gatewayOf(url, Discord.TOKEN);
        return new ConcurrentSessionController() {
            @Override
            public String getGateway() {
                return gateway.getUrl();
            }

            @Override
            public ShardedGateway getShardedGateway(JDA jda) {
                return gateway;
            }
        };
    }
}
