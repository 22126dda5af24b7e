package tictactoe.platform.discord;

import java.time.Instant;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import tictactoe.common.Venue;

/** Discord's inline tags, which each reader's client fills in. */
public final class Markup {
    private Markup() {}

    public static String member(long id) {
        return "<@" + id + ">";
    }

    public static String channel(long id) {
        return "<#" + id + ">";
    }

    public static String role(long id) {
        return "<@&" + id + ">";
    }

    public static String list(List<Long> ids, LongFunction<String> mention) {
        return ids.stream().map(mention::apply).collect(Collectors.joining(", "));
    }

    /** Some members by name, and how many of {@code all} that leaves. */
    public static String someOf(List<Long> named, int all) {
        return (list(named, Markup::member) + (all > named.size() ? " +" + (all - named.size()) : "")).strip();
    }

    /** Such as "in 5 minutes". It counts down without edits. */
    public static String relative(Instant time) {
        return timestamp(time, 'R');
    }

    /** The weekday, date and time, where the reader is. */
    public static String moment(Instant time) {
        return timestamp(time, 'F');
    }

    /** Words that lead to a message. */
    public static String link(String words, Venue venue, long message) {
        return "[" + words + "](https://discord.com/channels/"
                + (venue.isGuild() ? Long.toString(venue.guild()) : "@me") + "/" + venue.channel() + "/" + message
                + ")";
    }

    /** One emoji begins with an asterisk, and two of it would be read as markdown. */
    public static String literal(String emoji) {
        return emoji.replace("*", "\\*");
    }

    /** A line in small print. */
    public static String small(String line) {
        return "-# " + line;
    }

    private static String timestamp(Instant time, char style) {
        return "<t:" + time.plusMillis(999).getEpochSecond() + ":" + style + ">";
    }
}
