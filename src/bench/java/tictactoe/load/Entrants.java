package tictactoe.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import tictactoe.load.TournamentTally.Measure;
import tictactoe.standin.Answer;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.standin.Patience;

/** Members who join a tournament, play random cells on whatever board names them, and press Next game. */
final class Entrants implements AutoCloseable {
    private static final Pattern MENTION = Pattern.compile("<@(\\d+)>");

    /** A request for a game, made on the standings or on the member's last board. */
    private record Ask(Member member, Message on, long nanoTime) {}

    private interface Action {
        void run() throws InterruptedException;
    }

    private final Message standings;
    private final Duration pause;
    private final StandingsLag lag;
    private final TournamentTally tally;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Long, Ask> waiting = new ConcurrentHashMap<>();
    private final Set<Long> boardsFound = new HashSet<>();

    Entrants(Message standings, Duration pause, StandingsLag lag, TournamentTally tally) {
        this.standings = standings;
        this.pause = pause;
        this.lag = lag;
        this.tally = tally;
    }

    void admit(Member member) {
        start(() -> ask(member, standings, "Join"));
    }

    /** Sits the players down at each new board of the channel. */
    void findBoards() {
        for (Message board : standings.channel().messages()) {
            if (boardsFound.add(board.id()) && !board.openCells().isEmpty()) {
                List<Long> named = mentions(board);
                Ask x = Objects.requireNonNull(waiting.remove(named.get(0)), "X has not asked for a game");
                Ask o = Objects.requireNonNull(waiting.remove(named.get(1)), "O has not asked for a game");
                // Two who have just played each other are meant to wait for someone else.
                if (x.on().equals(standings) || !x.on().equals(o.on())) {
                    tally.add(Measure.PAIRING, since(Math.max(x.nanoTime(), o.nanoTime())));
                }
                start(() -> play(board, List.of(x.member(), o.member())));
            }
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void ask(Member member, Message on, String label) throws InterruptedException {
        think();
        waiting.put(member.id(), new Ask(member, on, System.nanoTime()));
        Answer answer = member.press(on, label);
        if (answer.isPrivate()) {
            assertThat(answer.text()).contains("waiting for an opponent");
        }
    }

    private void play(Message board, List<Member> players) throws InterruptedException {
        int moves = 0;
        while (!board.controls().contains("Next game")) {
            think();
            List<Integer> open = board.openCells();
            String before = board.text();
            long sent = System.nanoTime();
            Answer answer = players.get(moves++ % 2)
                    .play(board, open.get(ThreadLocalRandom.current().nextInt(open.size())));
            assertThat(answer.isPrivate())
                    .as("refused with: %s", answer.message())
                    .isFalse();
            board.await(shown -> !shown.text().equals(before), Patience.LIMIT);
            tally.add(Measure.MOVE, since(sent));
        }
        tally.gameEnded();
        if (board.text().contains("It's a draw")) {
            players.forEach(player -> lag.scored(player.id(), 1));
        } else {
            lag.scored(players.get((moves - 1) % 2).id(), 2);
        }
        players.forEach(player -> start(() -> ask(player, board, "Next game")));
    }

    private void start(Action action) {
        threads.execute(() -> {
            try {
                action.run();
            } catch (InterruptedException trialOver) {
                Thread.currentThread().interrupt();
            } catch (AssertionError | RuntimeException failure) {
                if (!threads.isShutdown()) {
                    tally.failed(failure);
                }
            }
        });
    }

    private void think() throws InterruptedException {
        Thread.sleep(pause.toMillis() / 2 + ThreadLocalRandom.current().nextLong(pause.toMillis()));
    }

    private static List<Long> mentions(Message message) {
        return MENTION.matcher(message.text())
                .results()
                .map(mention -> Long.valueOf(mention.group(1)))
                .toList();
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }
}
