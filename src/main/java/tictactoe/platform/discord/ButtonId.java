package tictactoe.platform.discord;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.feature.puzzle.PuzzleView;
import tictactoe.text.Words;

/**
 * All that a button means, as {@code 1:action:subject:turn:argument}. Nothing is stored for a button, so it works
 * for as long as its message exists. The leading number is the version of this format.
 *
 * @param subject the id of what the button is about, usually a match
 */
public record ButtonId(Action action, long subject, int turn, int argument) {
    private static final Pattern FORMAT = Pattern.compile("1:([a-z-]+):(\\d{1,19}):(\\d{1,9}):(\\d{1,9})");

    public enum Action implements Named {
        CELL("cell"),
        CHOOSE_BOARD("choose-board"),
        BACK("back"),
        ACCEPT("accept"),
        DECLINE("decline"),
        WITHDRAW("withdraw"),
        ABORT("abort"),
        RESIGN("resign"),
        REMATCH("rematch"),
        HINT("hint"),
        UNDO("undo"),
        REVIEW("review"),
        REVIEW_STEP("review-step"),
        WATCH_STEP("watch-step"),
        /** Its subject is the code of the board, its turn the table, and its argument the page. */
        LEADERBOARD("leaderboard"),
        /** Erases the member who is its subject. */
        CONFIRM("confirm"),
        SHOW_BOARD("show-board"),
        /** These three are on the private offer, not on the board. Each does no more than its label said. */
        OFFERED_WITHDRAW("offered-withdraw"),
        OFFERED_ABORT("offered-abort"),
        OFFERED_RESIGN("offered-resign"),
        CONFIRM_RESIGN("confirm-resign"),
        HARDER("harder"),
        EASIER("easier"),
        /** From here to the tournament, the subject is the code of a board, and the argument a level's place in the list. */
        NEW_GAME("new-game"),
        PICK_BOARD("pick-board"),
        PICK_LEVEL("pick-level"),
        PICK_MEMBER("pick-member"),
        PLAY_BOT("play-bot"),
        OPEN_CHALLENGE("open-challenge"),
        TOURNAMENT("tournament"),
        JOIN("join"),
        NEXT_GAME("next-game"),
        LEAVE("leave"),
        END("end"),
        DAILY_PUZZLE("daily-puzzle"),
        SOLVE("solve"),
        /** {@link PuzzleView} says what the numbers of these four mean. */
        PUZZLE_CELL("puzzle-cell"),
        TRY_AGAIN("try-again"),
        ANOTHER("another"),
        SHARE_PUZZLE("share-puzzle"),
        /** Its subject is the member, and its argument the code of the board, or 0 for all. */
        SHARE_STATS("share-stats"),
        SHARE_TABLE("share-table"),
        /** Its subject is the member whose records go, or 0 for everyone. */
        CLEAR_RECORDS("clear-records"),
        COMMANDS("commands");

        private final String id;

        Action(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public static ButtonId of(Action action, long subject) {
        return new ButtonId(action, subject, 0, 0);
    }

    public static Optional<ButtonId> parse(String text) {
        Matcher parts = FORMAT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        // Nineteen digits can pass the range of a long, and then read as an id that nothing has.
        long subject = Long.parseUnsignedLong(parts.group(2));
        return Named.find(Action.class, parts.group(1))
                .map(action -> new ButtonId(
                        action, subject, Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4))));
    }

    /** A button labelled after its action. */
    public Button button(ButtonStyle style, Words words) {
        return button(style, action.id(), words);
    }

    public Button button(ButtonStyle style, String label, Words words) {
        return Button.of(style, toString(), words.say("button." + label));
    }

    @Override
    public String toString() {
        return "1:" + action.id() + ":" + subject + ":" + turn + ":" + argument;
    }
}
