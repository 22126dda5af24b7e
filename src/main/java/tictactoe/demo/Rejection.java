package tictactoe.demo;

import java.net.HttpURLConnection;
import org.apache.commons.lang3.StringUtils;

/** A request that never reaches the bot, with its HTTP status and a sentence for the visitor. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    final int status;

    Rejection(int status, String sentence) {
        super(sentence, null, false, false);
        this.status = status;
    }

    static Rejection mistake(String sentence) {
        return new Rejection(HttpURLConnection.HTTP_BAD_REQUEST, sentence);
    }

    static String quoted(String typed) {
        return "“" + StringUtils.abbreviate(typed, LONGEST_QUOTE) + "”";
    }
}
