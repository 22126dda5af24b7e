package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Named;
import tictactoe.text.Languages;

/** Serves the page's files, and under {@code /as/MEMBER/LANGUAGE/} what a visitor sees and does. */
final class Site implements HttpHandler {
    static final int MOST_TABS = 32;

    private static final Logger LOG = LoggerFactory.getLogger(Site.class);
    private static final Pattern FILE = Pattern.compile("/[a-z-]+\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final Pattern VISIT = Pattern.compile("/as/([^/]+)/([^/]+)/([a-z]+)");

    /** Only a write finds out that a tab has closed. */
    private static final Duration BETWEEN_WRITES = Duration.ofSeconds(1);

    private final Semaphore tabs = new Semaphore(MOST_TABS);
    private final Chat chat;
    private final Actions actions;
    private final Languages languages;

    Site(Chat chat, Actions actions, Languages languages) {
        this.chat = chat;
        this.actions = actions;
        this.languages = languages;
    }

    @Override
    public void handle(HttpExchange http) throws IOException {
        Exchange exchange = new Exchange(http);
        try {
            exchange.requireOwnSite();
            route(exchange);
        } catch (Rejection rejection) {
            exchange.refuse(rejection);
        } catch (RuntimeException e) {
            LOG.error("The demo failed on a request", e);
            exchange.refuse(
                    new Rejection(HttpURLConnection.HTTP_INTERNAL_ERROR, "The demo failed. Its terminal says why."));
        } finally {
            http.close();
        }
    }

    private void route(Exchange exchange) throws IOException {
        Matcher visit = VISIT.matcher(exchange.path());
        if (visit.matches()) {
            serve(exchange, visitor(visit.group(1), visit.group(2)), visit.group(3));
            return;
        }
        exchange.require("GET");
        switch (exchange.path()) {
            case "/" -> sendFile(exchange, "/index.html");
            case "/choices" -> exchange.send(choices());
            default -> sendFile(exchange, exchange.path());
        }
    }

    private void serve(Exchange exchange, Visitor visitor, String what) throws IOException {
        switch (what) {
            case "commands" -> {
                exchange.require("GET");
                exchange.send(actions.commandBox(visitor).describe());
            }
            case "events" -> {
                exchange.require("GET");
                stream(exchange, visitor);
            }
            default -> exchange.send(Json.object().put("message", Long.toString(act(visitor, what, exchange))));
        }
    }

    private long act(Visitor visitor, String what, Exchange exchange) throws IOException {
        JsonNode posted = exchange.posted();
        long message = posted.path("message").asLong();
        return switch (what) {
            case "type" -> actions.type(visitor, posted.path("line").asText());
            case "click" ->
                actions.click(
                        visitor,
                        message,
                        posted.path("id").asText(),
                        Optional.ofNullable(posted.path("value").textValue()));
            case "dismiss" -> actions.dismiss(visitor, message);
            default -> throw notFound();
        };
    }

    /** Server-sent events, until the tab closes or the demo stops. The first has every message. */
    private void stream(Exchange exchange, Visitor visitor) throws IOException {
        if (!tabs.tryAcquire()) {
            throw new Rejection(
                    HttpURLConnection.HTTP_UNAVAILABLE, "The demo is open in " + MOST_TABS + " tabs. Close one.");
        }
        try (OutputStream out = exchange.stream("text/event-stream")) {
            actions.welcome(visitor);
            long seen = 0;
            while (true) {
                Optional<Chat.News> news = chat.awaitNews(visitor.member(), seen, BETWEEN_WRITES);
                String event = news.map(some -> "data: " + describe(some, visitor.member()))
                        .orElse(":");
                out.write((event + "\n\n").getBytes(StandardCharsets.UTF_8));
                out.flush();
                seen = news.map(Chat.News::revision).orElse(seen);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            tabs.release();
        }
    }

    private static JsonNode describe(Chat.News news, Cast reader) {
        ObjectNode json = Json.object();
        json.set("ids", Json.array(news.ids().stream().map(id -> json.textNode(id.toString()))));
        return json.set("changed", Json.array(news.changed().stream().map(message -> message.asSeenBy(reader))));
    }

    private JsonNode choices() {
        ObjectNode json = Json.object().put("bot", Cast.BOT.title()).put("channel", Cast.GAMES.handle());
        json.set(
                "members",
                Json.array(Cast.people().stream()
                        .map(member -> Json.object().put("id", member.id()).put("name", member.title()))));
        return json.set(
                "languages",
                Json.array(languages.codes().stream()
                        .flatMap(code -> languages.find(code).stream())
                        .distinct()
                        .map(words -> Json.object().put("id", words.code()).put("name", words.say("language.name")))));
    }

    private Visitor visitor(String member, String locale) {
        Cast person =
                Named.find(Cast.class, member).filter(Cast.people()::contains).orElseThrow(Site::notFound);
        if (!languages.codes().contains(locale)) {
            throw notFound();
        }
        return new Visitor(person, locale);
    }

    private static void sendFile(Exchange exchange, String path) throws IOException {
        Matcher name = FILE.matcher(path);
        try (InputStream file = name.matches() ? Site.class.getResourceAsStream("/tictactoe/page" + path) : null) {
            if (file == null) {
                throw notFound();
            }
            exchange.send(
                    HttpURLConnection.HTTP_OK, Objects.requireNonNull(TYPES.get(name.group(1))), file.readAllBytes());
        }
    }

    private static Rejection notFound() {
        return new Rejection(HttpURLConnection.HTTP_NOT_FOUND, "The demo has no such page.");
    }
}
