package tictactoe.app;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads which shards this process runs: {@code all}, or numbers and ranges such as {@code 0-3,8}. */
final class ShardIds {
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern RANGE = Pattern.compile(" *(\\d{1,9})(?: *- *(\\d{1,9}))? *");

    private ShardIds() {}

    /** The ids in rising order, or none for all. */
    static List<Integer> parse(Written value, OptionalInt shards) {
        if (value.is("all")) {
            return List.of();
        }
        int total = shards.orElseThrow(() -> value.refused("needs shards, the number of shards over all processes"));
        List<Integer> ids = COMMA.splitAsStream(value.text())
                .flatMapToInt(part -> range(part, total, value))
                .distinct()
                .sorted()
                .boxed()
                .toList();
        if (ids.isEmpty()) {
            throw invalid(value, total);
        }
        return ids;
    }

    private static IntStream range(String part, int total, Written value) {
        Matcher range = RANGE.matcher(part);
        if (!range.matches()) {
            throw invalid(value, total);
        }
        int first = Integer.parseInt(range.group(1));
        int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
        if (first > last || last >= total) {
            throw invalid(value, total);
        }
        return IntStream.rangeClosed(first, last);
    }

    private static ConfigException invalid(Written value, int total) {
        return value.mustBe("all, or ids from 0 to " + (total - 1) + " written like 0-3 or 0,2");
    }
}
