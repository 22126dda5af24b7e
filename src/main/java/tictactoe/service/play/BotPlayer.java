package tictactoe.service.play;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tictactoe.engine.BotChoice;
import tictactoe.engine.Decision;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Result;
import tictactoe.game.Timing;
import tictactoe.runtime.Lanes;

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
    private final Consumer<Match> onMove;
    private final Set<Question> pending = ConcurrentHashMap.newKeySet();

    /** {@code onMove} hears of each move that comes later than the request that caused it. */
    public BotPlayer(Searches searches, Matches matches, Lanes lanes, RandomGenerator random, Consumer<Match> onMove) {
        this.searches = searches;
        this.matches = matches;
        this.lanes = lanes;
        this.random = random;
        this.onMove = onMove;
    }

    /** The game with the bot's move made, if it is to move and needs no time. */
    Game answer(Game game, Timing timing) {
        return game.botToMove()
                .filter(bot -> searches.isQuick(bot.botChoice(), game.variant()))
                .map(bot -> game.botPlays(decide(bot.botChoice(), game).join(), timing))
                .orElse(game);
    }

    /** Starts a search if a committed match is waiting for one. If it is lost, the sweep comes back here. */
    public Match think(Match match) {
        match.game()
                .ifPresent(game -> Question.of(match.id(), game)
                        .filter(pending::add)
                        .ifPresent(question -> search(match.channel(), question, game)));
        return match;
    }

    private void search(long channel, Question question, Game game) {
        var unused = decide(question.botChoice(), game).whenComplete((decision, failure) -> {
            pending.remove(question);
            if (decision != null) {
                lanes.run(channel, () -> play(channel, question, decision));
            }
        });
    }

    private void play(long channel, Question question, Decision decision) {
        matches.change(
                        channel,
                        question.match(),
                        (stage, timing) -> Result.of(
                                stage instanceof Game game
                                                && Question.of(question.match(), game)
                                                        .equals(Optional.of(question))
                                        ? game.botPlays(decision, timing)
                                        : stage))
                .ifDone()
                .ifPresent(match -> {
                    matches.unseen().doubt(match);
                    onMove.accept(match);
                });
    }

    private CompletableFuture<Decision> decide(BotChoice botChoice, Game game) {
        return searches.run(botChoice, game.variant(), engine -> engine.decide(game.position(), random));
    }
}
