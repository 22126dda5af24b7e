package tictactoe.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.awaitility.core.ConditionTimeoutException;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.standin.Patience;

/** A member who plays random cells against the unbeatable bot, game after game, until interrupted. */
record Player(
        Supplier<Member> members, Channel channel, String board, Duration pause, RandomGenerator random, Tally tally)
        implements Runnable {
    /** Discord shows the member an error after this. */
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(3);

    @Override
    public void run() {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                // One whose game failed may still be seated in it, so a new member takes their place.
                playUntilAGameFails(members.get());
            }
        } catch (InterruptedException trialOver) {
            Thread.currentThread().interrupt();
        }
    }

    private void playUntilAGameFails(Member member) throws InterruptedException {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                Message game = start(member);
                while (!isOver(game)) {
                    move(member, game);
                }
            }
        } catch (AssertionError | ConditionTimeoutException failure) {
            tally.failed(failure);
        }
    }

    private Message start(Member member) throws InterruptedException {
        think();
        long sent = System.nanoTime();
        Answer answer = member.command(channel, "tictactoe")
                .with("difficulty", "unbeatable")
                .with("board", board)
                .send();
        requireAccepted(answer, sent);

        return answer.message();
    }

    /** A move lasts from the click until the board shows the bot's reply, or the end of the game. */
    private void move(Member member, Message game) throws InterruptedException {
        think();
        var open = game.openCells();
        int cell = open.get(random.nextInt(open.size()));
        boolean choosesBoard = game.text().contains("choose a board");
        long sent = System.nanoTime();
        requireAccepted(member.play(game, cell), sent);
        if (!choosesBoard) {
            game.await(shown -> !shown.text().contains("thinking"), Patience.LIMIT);
            tally.moved(board, since(sent));
        }
    }

    /** Uneven pauses keep the players from moving in step. */
    private void think() throws InterruptedException {
        Thread.sleep(pause.toMillis() / 2 + random.nextLong(pause.toMillis()));
    }

    private static void requireAccepted(Answer answer, long sent) {
        assertThat(since(sent)).as("the wait for an answer").isLessThan(ANSWER_LIMIT);
        assertThat(answer.isPrivate()).as("refused with: %s", answer.message()).isFalse();
    }

    private static boolean isOver(Message game) {
        return game.controls().contains("Rematch");
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }
}
