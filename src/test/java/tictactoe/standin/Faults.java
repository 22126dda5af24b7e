package tictactoe.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Trouble scripted for the bot's next REST calls, which are chosen as in {@link Call#matches}. */
public final class Faults {
    public static final String CALLBACK = "^POST /interactions/";
    public static final String TOKEN_EDIT = "^PATCH /webhooks/";
    public static final String CHANNEL_EDIT = "^PATCH /channels/";

    private record Fault(String pattern, Runnable effect) {}

    private final List<Fault> scripted = new ArrayList<>();

    Faults() {}

    /** Answers the next such call with an HTTP status and one of Discord's error codes. Repeat it for more calls. */
    public synchronized void refuse(String pattern, int status, int code) {
        scripted.add(new Fault(pattern, () -> {
            throw ApiError.mishap(status, code, "A scripted fault");
        }));
    }

    public synchronized Hold hold(String pattern) {
        var hold = new Hold();
        scripted.add(new Fault(pattern, hold::detain));
        return hold;
    }

    /** Forgets the faults that no call has met, and returns their patterns. */
    public synchronized List<String> clear() {
        var unmet = scripted.stream().map(Fault::pattern).toList();
        scripted.clear();
        return unmet;
    }

    void strike(Call call) {
        take(call).ifPresent(fault -> fault.effect().run());
    }

    private synchronized Optional<Fault> take(Call call) {
        var next =
                scripted.stream().filter(fault -> call.matches(fault.pattern())).findFirst();
        next.ifPresent(scripted::remove);
        return next;
    }
}
