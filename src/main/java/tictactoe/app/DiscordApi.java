package tictactoe.app;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.gateway.DiscordLink;

/** Discord's REST API, for the calls of the start. */
final class DiscordApi {
    /** What Discord says about connecting. */
    record Gateway(String url, int recommendedShards, int concurrency, LoginQuota quota) {}

    private static final MediaType JSON = MediaType.get("application/json");

    private final URI base;
    private final String token;
    private final Proxies proxies;
    private final OkHttpClient http;

    /** How messages name the other end. */
    private final String where;

    DiscordApi(URI base, String token, Proxies proxies) {
        this.base = base;
        this.token = token;
        this.proxies = proxies;
        OkHttpClient.Builder builder = new OkHttpClient.Builder()
                // JDA's default keeps five, and would open a connection for most answers under load.
                .connectionPool(new ConnectionPool(320, 1, TimeUnit.MINUTES))
                // One limit on the whole call does the work of a timer on each read and write.
                .callTimeout(Duration.ofSeconds(10))
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                // Over HTTP/2 all requests share one connection, and only an unanswered ping shows that it is dead.
                .pingInterval(Duration.ofSeconds(2))
                .addInterceptor(this::dropIdleConnectionsOnFailure);
        Optional<Proxies.Server> proxy = proxies.serverFor(base.toString());
        proxy.ifPresent(server -> server.applyTo(builder));
        this.http = builder.build();
        this.where = "Discord at " + base.getHost()
                + proxy.map(server -> " through the proxy " + server).orElse("");
    }

    /** It reads no other setting than the token, the address and the proxies. */
    static DiscordApi of(Environment environment) {
        Token token = Token.load(environment);
        return new DiscordApi(Config.apiUrl(environment), token.value(), ProxyVariables.load(environment));
    }

    /** Throws {@link ConnectionException} if the token is rejected or Discord cannot be reached. */
    Gateway awaitGateway() {
        return StartRetry.forAMinute(this::gateway);
    }

    Gateway gateway() {
        DataObject answer = call("/gateway/bot", null, DataObject::fromJson);
        DataObject limit = answer.getObject("session_start_limit");
        return new Gateway(
                answer.getString("url"),
                answer.getInt("shards"),
                limit.getInt("max_concurrency", 1),
                new LoginQuota(limit.getInt("remaining"), Duration.ofMillis(limit.getLong("reset_after"))));
    }

    /** Throws {@link ConnectionException} if the token is rejected or Discord cannot be reached. */
    Application application() {
        return call("/applications/@me", null, Application::parse);
    }

    /** As {@link #application}, but it waits out a rate limit or a bad minute. */
    Application awaitApplication() {
        return StartRetry.forAMinute(this::application);
    }

    DataArray commands(String application) {
        return call("/applications/" + application + "/commands?with_localizations=true", null, DataArray::fromJson);
    }

    void overwriteCommands(String application, DataArray commands) {
        var unused = call(
                "/applications/" + application + "/commands",
                RequestBody.create(commands.toJson(), JSON),
                DataArray::fromJson);
    }

    String token() {
        return token;
    }

    OkHttpClient http() {
        return http;
    }

    /** JDA copies it for every connection, so a reconnect goes the same way, to whichever host Discord names. */
    WebSocketFactory socketsTo(Gateway gateway) {
        WebSocketFactory sockets = new WebSocketFactory();
        proxies.serverFor(gateway.url()).ifPresent(server -> server.applyTo(sockets));
        return sockets;
    }

    RestConfig restConfig() {
        return new RestConfig().setBaseUrl(base + "/");
    }

    ConnectionException failure(String request, int status, int code, Duration retryAfter, String detail) {
        String line = where + " answered " + request + " with status " + status;
        return status == 401
                ? ConnectionException.rejectedToken()
                : new ConnectionException.Answered(
                        detail.isEmpty() ? line : line + " (" + detail + ")", status, code, retryAfter);
    }

    private ConnectionException unreachable(String reason) {
        return new ConnectionException("cannot reach " + where + ": " + reason, false);
    }

    /** A GET, or with a body a PUT. */
    private <T> T call(String path, @Nullable RequestBody put, Function<String, T> parse) {
        Request request = new Request.Builder()
                .url(base + path)
                .method(put == null ? "GET" : "PUT", put)
                .header("Authorization", "Bot " + token)
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = http.newCall(request).execute()) {
            if (!response.isSuccessful()) {
                throw failure(request.method() + " " + path, response);
            }
            return parse.apply(response.body().string());
        } catch (IOException e) {
            throw unreachable(String.valueOf(e.getMessage()));
        } catch (ParsingException e) {
            throw unreachable("its answer to " + path + " is not JSON");
        }
    }

    private ConnectionException failure(String request, Response response) throws IOException {
        // Cloudflare's errors are not JSON, and give their wait only in the header.
        boolean json = String.valueOf(response.header("Content-Type")).contains("json");
        DataObject error = json ? DataObject.fromJson(response.body().string()) : DataObject.empty();

        String detail = error.getString("message", "")
                + error.optObject("errors").map(errors -> " " + errors).orElse("");
        return failure(request, response.code(), error.getInt("code", 0), DiscordLink.waitOf(response, error), detail);
    }

    /** Over HTTP/1.1 nothing is pinged, and whatever killed one connection has probably killed those that are idle. */
    private Response dropIdleConnectionsOnFailure(Interceptor.Chain chain) throws IOException {
        try {
            return chain.proceed(chain.request());
        } catch (IOException e) {
            http.connectionPool().evictAll();
            throw e;
        }
    }
}
