package tictactoe.policy;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.runtime.Clocks;
import tictactoe.policy.ActivityStore.Activity;

/** The limits that bind whoever starts something, and never whoever accepts. */
public final class StartLimits implements StoredData {
    private static final Logger LOG = LoggerFactory.getLogger(StartLimits.class);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int PINGS = 3;
    private static final Duration PING_WINDOW = Duration.ofMinutes(10);

    private final Settings settings;
    private final ActivityStore activity;
    // Requests about one member can run on two lanes, and must not both slip under a limit.
    private final List<Object> memberLocks =
            Stream.generate(Object::new).limit(64).toList();

    public StartLimits(Settings settings, Database database) {
        this.settings = settings;
        this.activity = new ActivityStore(database);
    }

    /** Drops the activity that is too old, or too far ahead, for any limit to count. */
    public void forgetOld(Instant now) {
        activity.forgetOutside(now.minusSeconds(Limit.COOLDOWN.max()), now.plus(Clocks.SKEW));
    }

    /** What a limit still counts stays, until it expires. */
    @Override
    public void eraseMember(Handle handle, long member) {
        activity.eraseOlder(handle, member, (kind, guild) -> switch (kind) {
            case STARTED ->
                Collections.max(List.of(MINUTE, settings.freshlyRead(guild).cooldown()));
            case PINGED -> PING_WINDOW;
            case REPOSTED, EXTRA -> MINUTE;
        });
    }

    /** Runs a start that takes no seat, if the member may make one. */
    public <T> Result<T> asStart(Request request, Supplier<Result<T>> start) {
        return counting(request, () -> Result.unless(objection(request), start), started -> true);
    }

    /** A moderator's denial binds whoever accepts or joins as well. */
    public Optional<Refusal> denial(Request request) {
        return denies(request, request.member()) ? Optional.of(PolicyRefusal.MEMBER_DENIED) : Optional.empty();
    }

    public Optional<Refusal> denialOfRival(Request request, long rival) {
        return denies(request, rival) ? Optional.of(PolicyRefusal.RIVAL_DENIED) : Optional.empty();
    }

    /** Sharing is no start, but it posts, so it keeps to the channels in which games may be started. */
    public Optional<Refusal> admitShare(Request request) {
        return denial(request)
                .or(() -> otherChannels(request, settings.of(request.guild()))
                        .map(allowed -> new PolicyRefusal.WrongChannel(allowed, true)))
                .or(() -> admit(Activity.EXTRA, request).map(PolicyRefusal.TooOften::new));
    }

    /** Why the member may not start anything here, however long they wait. */
    public Optional<Refusal> standingObjection(Request request) {
        return denial(request).or(() -> barred(request, settings.of(request.guild())));
    }

    /** Why the member may not start anything here and now. */
    public Optional<Refusal> objection(Request request) {
        return standingObjection(request)
                .or(() -> tooSoon(request, settings.of(request.guild()), now(request.guild())));
    }

    /** Runs a request that heeds {@link #objection}, and counts it once it has come off as a start. */
    public <T> Result<T> counting(Request request, Supplier<Result<T>> attempt, Predicate<T> isStart) {
        synchronized (lockOf(request.member())) {
            Result<T> result = attempt.get();
            try {
                if (result.ifDone().filter(isStart).isPresent() && isLimited(settings.of(request.guild()))) {
                    activity.note(Activity.STARTED, request.guild(), request.member(), now(request.guild()));
                }
            } catch (StoreException down) {
                LOG.debug("A start went uncounted, since its game is stored and must be shown");
            }
            return result;
        }
    }

    /** Posting a board anew is no start, so no cooldown binds it, but it could flood a channel just as well. */
    public Optional<Refusal> admitRepost(Request request) {
        return admit(Activity.REPOSTED, request).map(PolicyRefusal.ShownTooOften::new);
    }

    /** Whether a member may be pinged by one more challenge, which is then counted. */
    public boolean admitPing(long guild, long member) {
        return admit(Activity.PINGED, guild, member, PINGS, PING_WINDOW).isEmpty();
    }

    private static boolean isLimited(GuildSettings guild) {
        return guild.host().startsPerMinute() > 0 || !guild.cooldown().isZero();
    }

    private boolean denies(Request request, long member) {
        return request.venue().installed() && settings.of(request.guild()).denies(member);
    }

    /** Counts one more of something that may be done as often as starting, or else gives the time to wait for. */
    private Optional<Instant> admit(Activity kind, Request request) {
        return admit(kind, request.guild(), request.member(), settings.host().startsPerMinute(), MINUTE);
    }

    private Optional<Instant> admit(Activity kind, long guild, long member, int allowed, Duration window) {
        synchronized (lockOf(member)) {
            Instant now = now(guild);
            Optional<Instant> wait = nextChance(kind, guild, member, allowed, window, now);
            if (wait.isEmpty()) {
                activity.note(kind, guild, member, now);
            }
            return wait;
        }
    }

    private static Optional<Refusal> barred(Request request, GuildSettings guild) {
        // Once removed from a guild the bot hears of no changes there, so its old lists no longer rule.
        if (!request.venue().installed()) {
            return Optional.empty();
        }
        Optional<List<Long>> elsewhere = otherChannels(request, guild);
        if (elsewhere.isPresent()) {
            return elsewhere.map(allowed -> new PolicyRefusal.WrongChannel(allowed, false));
        }
        Access roles = guild.chosen().roles();
        if (roles.denies(request.roles())) {
            return Optional.of(new PolicyRefusal.DeniedRole(
                    roles.denied().stream().filter(request.roles()::contains).toList()));
        }
        return roles.permits(request.roles())
                ? Optional.empty()
                : Optional.of(new PolicyRefusal.MissingRole(roles.allowed()));
    }

    /** Empty if the request's channel will do, and otherwise those that are listed as allowed. */
    private static Optional<List<Long>> otherChannels(Request request, GuildSettings guild) {
        Access channels = guild.chosen().channels();
        if (!request.venue().installed() || channels.permits(request.channels())) {
            return Optional.empty();
        }
        return Optional.of(channels.allowed().stream()
                .filter(id -> !request.channels().contains(id))
                .toList());
    }

    private Optional<Refusal> tooSoon(Request request, GuildSettings guild, Instant now) {
        int perMinute = guild.host().startsPerMinute();
        return Stream.of(
                        nextChance(Activity.STARTED, request.guild(), request.member(), 1, guild.cooldown(), now),
                        nextChance(Activity.STARTED, request.guild(), request.member(), perMinute, MINUTE, now))
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder())
                .map(PolicyRefusal.TooSoon::new);
    }

    /** When there is room again under a limit of so many in a window; empty if there is now, or if either is 0. */
    private Optional<Instant> nextChance(
            Activity kind, long guild, long member, int allowed, Duration window, Instant now) {
        if (allowed == 0 || window.isZero()) {
            return Optional.empty();
        }
        return activity.recent(kind, guild, member, now.minus(window)).stream()
                .filter(time -> !time.isAfter(now.plus(Clocks.SKEW)))
                .skip(allowed - 1)
                .findFirst()
                .map(time -> time.plus(window));
    }

    private Instant now(long guild) {
        return settings.timing(guild).now();
    }

    private Object lockOf(long member) {
        return memberLocks.get(Math.floorMod(member >>> 22, memberLocks.size()));
    }
}
