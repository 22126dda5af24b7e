package tictactoe.text;

import java.text.Bidi;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a reader sees where every paragraph runs from right to left. */
public final class RightToLeft {
    private RightToLeft() {}

    /** Each line's characters from the left edge to the right, without the direction marks. */
    public static List<String> shown(String text) {
        return text.lines().map(RightToLeft::line).toList();
    }

    public static String unmarked(String text) {
        return text.replaceAll("[\\x{200E}\\x{200F}\\x{2066}-\\x{2069}]", "");
    }

    private static String line(String line) {
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_RIGHT_TO_LEFT);
        Integer[] starts = IntStream.range(0, line.length())
                .filter(index -> !Character.isLowSurrogate(line.charAt(index)))
                .boxed()
                .toArray(Integer[]::new);
        byte[] levels = new byte[starts.length];
        for (int i = 0; i < starts.length; i++) {
            levels[i] = (byte) bidi.getLevelAt(starts[i]);
        }
        if (starts.length > 0) {
            Bidi.reorderVisually(levels, 0, starts, 0, starts.length);
        }
        return unmarked(Stream.of(starts)
                .map(start -> Character.toString(line.codePointAt(start)))
                .collect(Collectors.joining()));
    }
}
