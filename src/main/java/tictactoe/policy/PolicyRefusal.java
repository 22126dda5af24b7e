package tictactoe.policy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tictactoe.common.Refusal;
import tictactoe.platform.discord.Markup;

/** What a guild's or the host's limits do not allow. */
enum PolicyRefusal implements Refusal.Constant {
    MEMBER_DENIED,
    RIVAL_DENIED,
    LIST_FULL;

    /** A limit that lifts by itself. */
    interface Wait extends Refusal {
        Instant allowedAt();

        @Override
        default Map<String, ?> arguments() {
            return Map.of("when", allowedAt());
        }
    }

    record TooSoon(Instant allowedAt) implements Wait {}

    record ShownTooOften(Instant allowedAt) implements Wait {}

    /** For sharing, which is no start. */
    record TooOften(Instant allowedAt) implements Wait {}

    record TooManyDenied(int limit) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("limit", limit);
        }
    }

    record ClockTooLong(Duration longest) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("clock", longest);
        }
    }

    /** {@code allowed} is empty where only a denied list is kept. */
    record WrongChannel(List<Long> allowed, boolean forShare) implements Refusal {
        @Override
        public String key() {
            if (forShare) {
                return allowed.isEmpty() ? "refusal.share-denied" : "refusal.share-elsewhere";
            }
            return allowed.isEmpty() ? "refusal.channel-denied" : "refusal.channel-elsewhere";
        }

        @Override
        public Map<String, ?> arguments() {
            return Map.of("channels", Markup.list(allowed, Markup::channel));
        }
    }

    record DeniedRole(List<Long> roles) implements Refusal {
        @Override
        public String key() {
            return "refusal.role-denied";
        }

        @Override
        public Map<String, ?> arguments() {
            return Map.of("roles", Markup.list(roles, Markup::role));
        }
    }

    record MissingRole(List<Long> roles) implements Refusal {
        @Override
        public String key() {
            return "refusal.role-missing";
        }

        @Override
        public Map<String, ?> arguments() {
            return Map.of("roles", Markup.list(roles, Markup::role));
        }
    }
}
