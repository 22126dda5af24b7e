package tictactoe.discord.view;

import java.time.Instant;

/** Discord's inline tags, which each reader's client fills in. */
public final class Markup {
    private Markup() {}

    public static String member(long id) {
        return "<@" + id + ">";
    }

    /** Such as "in 5 minutes". It counts down without edits. */
    static String relative(Instant time) {
        return "<t:" + time.plusMillis(999).getEpochSecond() + ":R>";
    }
}
