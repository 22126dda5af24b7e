package tictactoe.platform.discord;

import tictactoe.common.Venue;
import tictactoe.text.Words;

/** Chooses the language of each message. */
public interface Speech {
    /** For a message that everyone there sees. */
    Words forVenue(Venue venue);

    Words forMember(long member, String clientLocale, long guild);

    /** Needs no database. */
    Words forClient(String locale);

    boolean speaks(String locale);
}
