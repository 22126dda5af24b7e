package tictactoe.feature;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Variant;
import tictactoe.text.Words;

/** One of the tables of {@code /leaderboard}. Its name is the text {@code table.ID}. */
public interface Table {
    /**
     * One page in words.
     *
     * @param own where the caller stands
     * @param ifEmpty what is said in place of a page with nobody on it
     */
    record Page(String title, Leaderboard<String> places, Optional<String> own, List<String> notes, String ifEmpty) {}

    String id();

    /** What buttons call it, so it never changes. Tables are listed in this order. */
    int code();

    /** Whether each board has its own. */
    default boolean isByBoard() {
        return true;
    }

    Page page(Variant board, Leaderboard.Query query, Words words);
}
