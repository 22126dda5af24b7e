package tictactoe.feature.tournament;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tictactoe.common.Result;

/** Reads {@code starts-in} as people type it: a wait such as {@code 3d 4h}, or a timestamp of Discord's. */
final class StartTime {
    static final int LONGEST_TEXT = 100;
    private static final BigDecimal FURTHEST =
            BigDecimal.valueOf(Duration.ofDays(7).toMillis());
    private static final BigDecimal SECOND = BigDecimal.valueOf(1000);

    private static final Pattern TIMESTAMP = Pattern.compile("\\\\?<t:(-?\\d+)(?::[a-z])?>");
    /** Three digits after a comma would be thousands to some, and a fraction to others. */
    private static final Pattern PART = Pattern.compile("\\G(?:^in |, ?| and | )?(-?\\d+(?:[.,]\\d{1,2})?) ?([a-z]+)");

    private static final Pattern MINUTES_AFTER_HOURS = Pattern.compile("(\\d ?h ?[0-5]\\d)$");

    private static final Map<String, Duration> UNITS = Map.of(
            "w|weeks?",
            Duration.ofDays(7),
            "d|days?",
            Duration.ofDays(1),
            "h|hrs?|hours?",
            Duration.ofHours(1),
            "m|mins?|minutes?",
            Duration.ofMinutes(1),
            "s|secs?|seconds?",
            Duration.ofSeconds(1));

    private StartTime() {}

    static Result<Instant> read(String typed, Instant now) {
        Optional<BigDecimal> millis = typed.length() > LONGEST_TEXT ? Optional.empty() : millisUntil(plain(typed), now);
        if (millis.isEmpty()) {
            return Result.refused(TournamentRefusal.UNREADABLE_START);
        }
        if (millis.get().signum() <= 0 || millis.get().compareTo(FURTHEST) > 0) {
            return Result.refused(TournamentRefusal.START_OUT_OF_RANGE);
        }
        return Result.of(now.plusMillis(millis.get().longValue()));
    }

    private static Optional<BigDecimal> millisUntil(String text, Instant now) {
        Matcher timestamp = TIMESTAMP.matcher(text);
        return timestamp.matches()
                ? Optional.of(new BigDecimal(timestamp.group(1))
                        .multiply(SECOND)
                        .subtract(BigDecimal.valueOf(now.toEpochMilli())))
                : sumOfParts(MINUTES_AFTER_HOURS.matcher(text).replaceFirst("$1m"));
    }

    /** A unit that comes twice, or a minus between parts, is more likely a slip or a range than a sum. */
    private static Optional<BigDecimal> sumOfParts(String text) {
        Set<Duration> used = new HashSet<>();
        BigDecimal sum = BigDecimal.ZERO;
        int end = 0;
        for (MatchResult part : PART.matcher(text).results().toList()) {
            Optional<Duration> unit = unitCalled(part.group(2));
            if (unit.isEmpty() || !used.add(unit.get())) {
                return Optional.empty();
            }
            sum = sum.add(new BigDecimal(part.group(1).replace(',', '.'))
                    .multiply(BigDecimal.valueOf(unit.get().toMillis())));
            end = part.end();
        }
        return end > 0 && end == text.length() && text.lastIndexOf('-') <= 0 ? Optional.of(sum) : Optional.empty();
    }

    private static Optional<Duration> unitCalled(String name) {
        return UNITS.entrySet().stream()
                .filter(unit -> name.matches(unit.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** In lower case, with single spaces and the digits 0 to 9, and without the quotes and unseen marks of a paste. */
    private static String plain(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{Cf}\\p{Pi}\\p{Pf}„\"'`]", "")
                .replaceAll("(?U)\\s+", " ")
                .strip()
                .codePoints()
                .mapToObj(point -> Character.isDigit(point)
                        ? Integer.toString(Character.digit(point, 10))
                        : Character.toString(point))
                .collect(Collectors.joining());
    }
}
