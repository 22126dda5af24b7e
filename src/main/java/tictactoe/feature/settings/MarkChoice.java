package tictactoe.feature.settings;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.common.Resources;
import tictactoe.common.Result;
import tictactoe.text.Letters;
import tictactoe.text.Marks;
import tictactoe.text.Symbols;

/** Reads the marks that a moderator typed. */
final class MarkChoice {
    /** Discord finds a custom emoji by its id. The name is cut short, so that 81 of them fit in a message. */
    private static final Pattern CUSTOM = Pattern.compile("<(a?):(\\w{2,16})\\w{0,16}:([1-9]\\d{0,18})>");

    private MarkChoice() {}

    static Result<Marks> read(String x, String o) {
        return one("x", x).flatMap(first -> one("o", o).flatMap(second -> both(first, second)));
    }

    private static Result<Marks> both(String x, String o) {
        long distinct = Stream.of(x, o, Symbols.EMOJI.empty())
                .map(mark -> mark.substring(mark.lastIndexOf(':') + 1))
                .distinct()
                .count();
        return distinct == 3 ? Result.of(new Marks(x, o)) : Result.refused(SettingsRefusal.SAME_MARKS);
    }

    private static Result<String> one(String option, String typed) {
        String text = typed.strip();
        Matcher custom = CUSTOM.matcher(text);
        Optional<String> mark = custom.matches() ? Optional.of(custom.replaceFirst("<$1:$2:$3>")) : standard(text);
        return mark.map(Result::of).orElse(Result.refused(new SettingsRefusal.NotAnEmoji(option)));
    }

    /** An emoji can be typed in several ways, and only the fully qualified one is sure to show as a picture. */
    private static Optional<String> standard(String text) {
        String bare = bare(text);
        // Discord's picker has the letters, though to Unicode each is only half of a flag.
        if (Letters.isLetter(bare)) {
            return Optional.of(bare);
        }
        return Resources.text("emoji.txt")
                .lines()
                .filter(emoji -> bare(emoji).equals(bare))
                .findFirst();
    }

    private static String bare(String emoji) {
        return emoji.replace("\u200B", "").replace("\uFE0F", "");
    }
}
