package tictactoe.standin;

import java.util.Map;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Discord's "no" to a REST call. */
final class ApiError extends RuntimeException {
    private final int status;
    private final int code;
    private final boolean botsFault;
    private final transient Throttle throttle;

    private ApiError(int status, int code, String message, boolean botsFault, Throttle throttle) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
        this.botsFault = botsFault;
        this.throttle = throttle;
    }

    /** One that a correct bot can meet, such as a message that somebody has deleted. */
    static ApiError mishap(int status, int code, String message) {
        return new ApiError(status, code, message, false, Throttle.USUAL);
    }

    /** One that fails the test. */
    static ApiError mistake(int status, int code, String message) {
        return new ApiError(status, code, message, true, Throttle.USUAL);
    }

    static ApiError throttled(Throttle throttle) {
        return new ApiError(429, 0, "You are being rate limited.", false, throttle);
    }

    static void require(boolean rule, String otherwise) {
        if (!rule) {
            throw mistake(400, 50035, otherwise);
        }
    }

    static ApiError unknownMessage() {
        return mishap(404, 10008, "Unknown Message");
    }

    int status() {
        return status;
    }

    boolean isBotsFault() {
        return botsFault;
    }

    /** Whether a client is expected to send the same call again. */
    boolean isTemporary() {
        return status == 429 || status >= 502;
    }

    Map<String, String> headers() {
        return status == 429 ? throttle.headers() : Map.of();
    }

    String body() {
        var json = DataObject.empty().put("code", code).put("message", getMessage());
        return status == 429 ? throttle.body(json) : json.toString();
    }
}
