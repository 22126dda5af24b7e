package tictactoe.discord.gateway;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Discord's REST API, for what must be known before any shard exists. */
public final class DiscordApi {
    /** What Discord says about connecting. */
    public record Gateway(String url, int recommendedShards, int concurrency, LoginQuota quota) {}

    private final URI base;
    private final String token;
    private final OkHttpClient http = new OkHttpClient.Builder()
            // JDA's default keeps five, and would open a connection for most answers under load.
            .connectionPool(new ConnectionPool(320, 1, TimeUnit.MINUTES))
            // One limit on the whole call does the work of a timer on each read and write.
            .callTimeout(Duration.ofSeconds(10))
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .build();

    public DiscordApi(URI base, String token) {
        this.base = base;
        this.token = token;
    }

    /** Throws {@link ConnectionException} if the token is rejected or Discord cannot be reached. */
    public Gateway gateway() {
        DataObject answer = get("/gateway/bot");
        DataObject limit = answer.getObject("session_start_limit");
        return new Gateway(
                answer.getString("url"),
                answer.getInt("shards"),
                limit.getInt("max_concurrency", 1),
                new LoginQuota(limit.getInt("remaining"), Duration.ofMillis(limit.getLong("reset_after"))));
    }

    /** Whether the application has user install switched on. In doubt it has not, and the bot still starts. */
    public boolean allowsUserInstall() {
        try {
            return get("/applications/@me")
                    .optObject("integration_types_config")
                    .filter(types -> types.hasKey("1"))
                    .isPresent();
        } catch (ConnectionException e) {
            return false;
        }
    }

    String token() {
        return token;
    }

    OkHttpClient http() {
        return http;
    }

    RestConfig restConfig() {
        return new RestConfig().setBaseUrl(base + "/");
    }

    ConnectionException unreachable(String reason) {
        return new ConnectionException("cannot reach Discord at " + base.getHost() + ": " + reason, false);
    }

    private DataObject get(String path) {
        Request request = new Request.Builder()
                .url(base + path)
                .header("Authorization", "Bot " + token)
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = http.newCall(request).execute()) {
            if (response.code() == 401) {
                throw ConnectionException.rejectedToken();
            }
            if (!response.isSuccessful()) {
                throw unreachable("it answered " + path + " with status " + response.code());
            }
            return DataObject.fromJson(response.body().bytes());
        } catch (IOException e) {
            throw unreachable(String.valueOf(e.getMessage()));
        } catch (ParsingException e) {
            throw unreachable("its answer to " + path + " is not JSON");
        }
    }
}
