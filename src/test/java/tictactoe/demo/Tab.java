package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tictactoe.standin.Patience;

/** Makes the page's requests, with no browser. */
record Tab(URI demo, Cast member, String language) {
    record Reply(int status, String text) {}

    /** The id of the message that answers. */
    String type(String line) {
        return answerIn(tryTyping(line));
    }

    Reply tryTyping(String line) {
        return post("type", Json.object().put("line", line).toString());
    }

    String press(String message, String customId) {
        return answerIn(post(
                "click",
                Json.object().put("message", message).put("id", customId).toString()));
    }

    static List<String> buttons(JsonNode message, String part) {
        return message.findParents("custom_id").stream()
                .filter(button -> !button.path("disabled").asBoolean())
                .map(button -> button.path("custom_id").asText())
                .filter(id -> id.contains(part))
                .toList();
    }

    List<JsonNode> messages() {
        HttpURLConnection events = open("events");
        try {
            String first = new BufferedReader(new InputStreamReader(events.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
            return Json.read(first.substring("data: ".length()).getBytes(StandardCharsets.UTF_8))
                    .path("changed")
                    .valueStream()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            events.disconnect();
        }
    }

    Reply post(String what, String body) {
        HttpURLConnection request = open(what);
        request.setDoOutput(true);
        try {
            request.getOutputStream().write(body.getBytes(StandardCharsets.UTF_8));
            return replyTo(request);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    HttpURLConnection open(String what) {
        try {
            URI address = demo.resolve("as/" + member.id() + "/" + language + "/" + what);
            var request = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
            request.setReadTimeout((int) Patience.LIMIT.toMillis());
            return request;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Reply replyTo(HttpURLConnection request) throws IOException {
        int status = request.getResponseCode();
        try (InputStream body =
                status == HttpURLConnection.HTTP_OK ? request.getInputStream() : request.getErrorStream()) {
            return new Reply(status, new String(body.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    private static String answerIn(Reply reply) {
        assertThat(reply.status()).as(reply.text()).isEqualTo(HttpURLConnection.HTTP_OK);
        return Json.read(reply.text().getBytes(StandardCharsets.UTF_8))
                .path("message")
                .asText();
    }
}
