package tictactoe.standin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Trouble scripted for the bot's next REST calls, which are chosen as in {@link Call#matches}. */
public final class Faults {
    public static final String CALLBACK = "^POST /interactions/";
    public static final String TOKEN_EDIT = "^PATCH /webhooks/";
    public static final String FOLLOW_UP = "^POST /webhooks/";
    public static final String CHANNEL_POST = "^POST /channels/";
    public static final String CHANNEL_EDIT = "^PATCH /channels/";

    private static final Pattern OWNER = Pattern.compile("(?:/channels/|interaction-token-)(\\d+)");

    private record Fault(String pattern, boolean afterLanding, Consumer<Call> effect) {}

    private final List<Fault> scripted = new ArrayList<>();
    private final Map<String, ApiError> lasting = new ConcurrentHashMap<>();

    private final Snowflakes ids;
    private final long sparedFrom;
    private long sparedUntil;

    Faults(Snowflakes ids) {
        this.ids = ids;
        this.sparedFrom = ids.next();
    }

    /** The bot may still be painting an earlier test's games, which must not meet a later test's faults. */
    public synchronized void spareChannelsAndTokensSoFar() {
        sparedUntil = ids.next();
    }

    /** Answers the next such call with an HTTP status and one of Discord's error codes. Repeat it for more calls. */
    public synchronized void refuse(String pattern, int status, int code) {
        scripted.add(new Fault(pattern, false, call -> {
            throw error(status, code);
        }));
    }

    /** Answers the next such call with a 429. Holding back the calls that it binds is left to the bot. */
    public synchronized void throttle(String pattern, Throttle.Scope scope, Duration pause) {
        scripted.add(new Fault(pattern, false, call -> {
            throw ApiError.throttled(new Throttle(scope, pause));
        }));
    }

    /** Refuses the next such call, and every repeat of it. */
    public synchronized void keepRefusing(String pattern, int status) {
        scripted.add(new Fault(pattern, false, call -> lasting.put(call.toString(), error(status, 0))));
    }

    /** Carries out the next such call and still answers with an error, as when a client's own retry is refused. */
    public synchronized void refuseAfterLanding(String pattern, int status, int code) {
        scripted.add(new Fault(pattern, true, call -> {
            throw error(status, code);
        }));
    }

    public synchronized Hold hold(String pattern) {
        var hold = new Hold();
        scripted.add(new Fault(pattern, false, call -> hold.detain()));
        return hold;
    }

    /** Forgets the faults that no call has met, and returns their patterns. */
    public synchronized List<String> clear() {
        var unmet = scripted.stream().map(Fault::pattern).toList();
        scripted.clear();
        lasting.clear();
        return unmet;
    }

    void strike(Call call) {
        take(call, false).ifPresent(fault -> fault.effect().accept(call));
        var error = lasting.get(call.toString());
        if (error != null) {
            throw error;
        }
    }

    void strikeAfterLanding(Call call) {
        take(call, true).ifPresent(fault -> fault.effect().accept(call));
    }

    private static ApiError error(int status, int code) {
        return ApiError.mishap(status, code, "A scripted fault");
    }

    private synchronized Optional<Fault> take(Call call, boolean afterLanding) {
        if (OWNER.matcher(call.path())
                .results()
                .map(found -> Long.parseLong(found.group(1)))
                .anyMatch(id -> id > sparedFrom && id < sparedUntil)) {
            return Optional.empty();
        }
        var next = scripted.stream()
                .filter(fault -> fault.afterLanding() == afterLanding && call.matches(fault.pattern()))
                .findFirst();
        next.ifPresent(scripted::remove);
        return next;
    }
}
