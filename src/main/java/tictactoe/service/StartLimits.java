package tictactoe.service;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.community.ServerSettings;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.service.ActivityStore.Activity;

/** The limits that bind whoever starts something, and never whoever accepts. */
public final class StartLimits {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Settings settings;
    private final ActivityStore activity;
    // One member's starts in two channels run on two lanes, and must not both slip under a limit.
    private final List<Object> memberLocks =
            Stream.generate(Object::new).limit(64).toList();

    public StartLimits(Settings settings, ActivityStore activity) {
        this.settings = settings;
        this.activity = activity;
    }

    /** Lets a start go ahead and counts it, or refuses it. Call this last: a start refused afterwards still counts. */
    <T> Result<T> admit(Request request, T start) {
        synchronized (memberLocks.get(Math.floorMod(request.member() >>> 22, memberLocks.size()))) {
            Instant now = settings.timing(request.server()).now();
            return Result.unless(tooSoon(request, settings.of(request.server()), now), () -> {
                activity.note(Activity.STARTED, request.server(), request.member(), now);
                return Result.of(start);
            });
        }
    }

    /** Drops the starts that are too old for any limit to count. */
    public void forgetOld(Instant now) {
        activity.forgetBefore(now.minus(MINUTE));
    }

    private Optional<Refusal> tooSoon(Request request, ServerSettings limits, Instant now) {
        int allowed = limits.startsPerMinute();
        if (allowed == 0) {
            return Optional.empty();
        }
        List<Instant> starts = activity.recent(Activity.STARTED, request.server(), request.member(), now.minus(MINUTE));
        return starts.size() < allowed
                ? Optional.empty()
                : Optional.of(new Refusal.TooSoon(starts.get(allowed - 1).plus(MINUTE)));
    }
}
