package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** One request of a browser's, and its response. */
record Exchange(HttpExchange http) {
    static final int LONGEST_BODY = 16 * 1024;

    /** Any other name may be another site's, pointed at this machine. */
    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

    String path() {
        return http.getRequestURI().getRawPath();
    }

    /** Another site may link to the page, and do no more. */
    void requireOwnSite() {
        String host = header("Host").orElse("");
        String own = "http://" + host;
        boolean otherOrigin = !header("Origin").orElse(own).equalsIgnoreCase(own);
        boolean otherSite = header("Sec-Fetch-Site").orElse("").endsWith("-site");
        if (!THIS_MACHINE.matcher(host).matches() || otherOrigin || (otherSite && !path().equals("/"))) {
            throw new Rejection(
                    HttpURLConnection.HTTP_FORBIDDEN, "The demo answers only its own page, at 127.0.0.1 or localhost.");
        }
    }

    void require(String method) {
        if (!http.getRequestMethod().equals(method)) {
            http.getResponseHeaders().set("Allow", method);
            throw new Rejection(HttpURLConnection.HTTP_BAD_METHOD, "This address takes only " + method + ".");
        }
    }

    ObjectNode posted() throws IOException {
        require("POST");
        byte[] body = http.getRequestBody().readNBytes(LONGEST_BODY + 1);
        if (body.length > LONGEST_BODY) {
            throw new Rejection(
                    HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                    "That is too long. A request can have " + LONGEST_BODY / 1024 + " KB.");
        }
        return Json.read(body);
    }

    void send(JsonNode json) throws IOException {
        send(HttpURLConnection.HTTP_OK, "application/json", json.toString().getBytes(StandardCharsets.UTF_8));
    }

    void refuse(Rejection rejection) throws IOException {
        send(rejection.status, "text/plain", (rejection.getMessage() + "\n").getBytes(StandardCharsets.UTF_8));
    }

    void send(int status, String type, byte[] body) throws IOException {
        if (http.getRequestMethod().equals("HEAD")) {
            begin(status, type, -1);
            return;
        }
        try (OutputStream out = begin(status, type, body.length)) {
            out.write(body);
        }
    }

    OutputStream stream(String type) throws IOException {
        return begin(HttpURLConnection.HTTP_OK, type, 0);
    }

    private OutputStream begin(int status, String type, int length) throws IOException {
        Headers headers = http.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Content-Security-Policy", POLICY);
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        http.sendResponseHeaders(status, length);
        return http.getResponseBody();
    }

    private Optional<String> header(String name) {
        return Optional.ofNullable(http.getRequestHeaders().getFirst(name));
    }
}
