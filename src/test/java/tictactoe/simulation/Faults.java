package tictactoe.simulation;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Every stretch of time in which something was wrong, and whom it bound. */
final class Faults {
    /** The target of a fault that has no guild, channel or token of its own. */
    static final long ALL = 0;

    /** A gateway that is resumed is back within this. */
    static final int RESUME_MILLIS = 1000;

    /** The longest that a task waits for its lane in an overload. */
    static final int OVERLOADED_MILLIS = 3600;

    record Stretch(Fault fault, long target, long from, long to) {
        /** Whether it keeps members' clicks from getting through. */
        boolean cuts(long guild) {
            return switch (fault) {
                case CRASH, SILENT_GATEWAY, RECONNECT, DATABASE_DOWN -> true;
                case GUILD_OUTAGE -> target == guild;
                default -> false;
            };
        }

        boolean blocksChannel(long channel) {
            return switch (fault) {
                case TOKEN_LIMIT -> false;
                case FORBIDDEN, CHANNEL_LIMIT -> target == channel;
                case GUILD_OUTAGE -> target == Venues.guildOf(channel);
                default -> !isResume();
            };
        }

        boolean blocksToken(long token) {
            return fault == Fault.BAN
                    || fault == Fault.SERVER_ERRORS
                    || (fault == Fault.TOKEN_LIMIT && target == token);
        }

        @Override
        public String toString() {
            return fault + " of " + target + " from " + Instant.ofEpochMilli(from) + " to " + Instant.ofEpochMilli(to);
        }

        boolean isResume() {
            return fault == Fault.RECONNECT && to - from <= RESUME_MILLIS;
        }
    }

    private final Timeline time;
    private final List<Stretch> stretches = new ArrayList<>();
    private final Map<Fault, Map<Long, Stretch>> lastToEnd = new EnumMap<>(Fault.class);

    Faults(Timeline time) {
        this.time = time;
    }

    Stretch begin(Fault fault, long target, long millis) {
        Stretch stretch = new Stretch(fault, target, time.millis(), time.millis() + millis);
        stretches.add(stretch);
        return lastToEnd
                .computeIfAbsent(fault, none -> new HashMap<>())
                .merge(target, stretch, (old, next) -> next.to() > old.to() ? next : old);
    }

    Optional<Stretch> now(Fault fault, long target) {
        return Optional.ofNullable(lastToEnd.getOrDefault(fault, Map.of()).get(target))
                .filter(stretch -> time.millis() < stretch.to());
    }

    boolean has(Fault fault) {
        return now(fault, ALL).isPresent();
    }

    Set<Long> targetsOf(Fault fault) {
        return lastToEnd.getOrDefault(fault, Map.of()).keySet();
    }

    /** In the order in which they began. */
    Stream<Stretch> all() {
        return stretches.stream();
    }

    /** The lengths of the gaps between two moments in which none of some faults held. */
    LongStream gaps(Predicate<Stretch> binding, long from, long to) {
        return gapsBetween(all().filter(binding), from, to);
    }

    static LongStream gapsBetween(Stream<Stretch> cuts, long from, long to) {
        LongStream.Builder gaps = LongStream.builder();
        long counted = from;
        for (Stretch stretch :
                cuts.sorted(Comparator.comparingLong(Stretch::from)).toList()) {
            gaps.add(Math.max(0, Math.min(stretch.from(), to) - counted));
            counted = Math.max(counted, stretch.to());
        }
        return gaps.add(Math.max(0, to - counted)).build();
    }
}
