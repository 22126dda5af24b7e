package tictactoe.match;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.random.RandomGenerator;
import tictactoe.common.Result;
import tictactoe.engine.Decision;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Timing;
import tictactoe.lineup.BotChoice;
import tictactoe.platform.runtime.Lanes;

/** Makes the bot's moves: a quick one together with the member's, a slow one when its search is done. */
public final class BotPlayer {
    /** What a search was started for. Its move is dropped if the game has come to ask something else. */
    private record Question(long match, int turn, BotChoice botChoice) {
        static Optional<Question> of(long match, Game game) {
            return game.botToMove().map(bot -> new Question(match, game.turn(), bot.botChoice()));
        }
    }

    private final Searches searches;
    private final Matches matches;
    private final Lanes lanes;
    private final RandomGenerator random;
    private final Set<Question> pending = ConcurrentHashMap.newKeySet();

    public BotPlayer(Searches searches, Matches matches, Lanes lanes, RandomGenerator random) {
        this.searches = searches;
        this.matches = matches;
        this.lanes = lanes;
        this.random = random;
    }

    /** The game with the bot's move made, if it is to move and needs no time. A failure is left to {@link #think}. */
    public Game answer(Game game, Timing timing) {
        Seat.Bot bot = game.botToMove().orElse(null);
        if (bot == null || !searches.isQuick(bot.botChoice(), game.variant())) {
            return game;
        }
        return decide(bot.botChoice(), game)
                .thenApply(decision -> game.botPlays(decision, timing))
                .exceptionally(fault -> game)
                .join();
    }

    /** Starts a search if a stored match waits for one and has none running. */
    public void think(Match match) {
        Question question =
                match.game().flatMap(game -> Question.of(match.id(), game)).orElse(null);
        if (question != null && pending.add(question)) {
            search(match.channel(), question, match.game().orElseThrow());
        }
    }

    private void search(long channel, Question question, Game game) {
        var unused = decide(question.botChoice(), game)
                .whenComplete((decision, failure) -> lanes.run(channel, () -> {
                    pending.remove(question);
                    if (failure == null) {
                        matches.callingOffOnFault(channel, question.match(), () -> play(channel, question, decision));
                    } else if (!(failure instanceof RejectedExecutionException)) {
                        // A search that merely found no room is started again by the sweep.
                        matches.fail(channel, question.match(), failure);
                    }
                }));
    }

    private void play(long channel, Question question, Decision decision) {
        var unused = matches.changeGame(
                channel,
                question.match(),
                (game, timing) -> Result.of(
                        Question.of(question.match(), game).equals(Optional.of(question))
                                ? game.botPlays(decision, timing)
                                : game));
    }

    private CompletableFuture<Decision> decide(BotChoice botChoice, Game game) {
        return searches.run(botChoice, game.variant(), engine -> engine.decide(game.position(), random));
    }
}
