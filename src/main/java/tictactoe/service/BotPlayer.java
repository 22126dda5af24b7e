package tictactoe.service;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Mind;
import tictactoe.game.Game;
import tictactoe.game.Result;
import tictactoe.game.Table;
import tictactoe.game.Timing;

/** Makes the bot's moves: a quick one together with the member's, a slow one when its search is done. */
public final class BotPlayer {
    /** What a search was started for. Its move is dropped if the game has come to ask something else. */
    private record Question(long table, int turn, Mind mind) {
        static Optional<Question> of(long table, Game game) {
            return game.botToMove().map(bot -> new Question(table, game.turn(), bot.mind()));
        }
    }

    private final Searches searches;
    private final Tables tables;
    private final Lanes lanes;
    private final RandomGenerator random;
    private final Consumer<Table> onMove;
    private final Set<Question> pending = ConcurrentHashMap.newKeySet();

    /** {@code onMove} hears of each move that comes later than the request that caused it. */
    public BotPlayer(Searches searches, Tables tables, Lanes lanes, RandomGenerator random, Consumer<Table> onMove) {
        this.searches = searches;
        this.tables = tables;
        this.lanes = lanes;
        this.random = random;
        this.onMove = onMove;
    }

    /** The game with the bot's move made, if it is to move and needs no time. */
    Game answer(Game game, Timing timing) {
        return game.botToMove()
                .filter(bot -> searches.isQuick(bot.mind(), game.variant()))
                .map(bot -> game.botPlays(decide(bot.mind(), game).join(), timing))
                .orElse(game);
    }

    /** Starts a search if a committed table is waiting for one. If it is lost, the sweep comes back here. */
    Table think(Table table) {
        table.game()
                .ifPresent(game -> Question.of(table.id(), game)
                        .filter(pending::add)
                        .ifPresent(question -> search(table.channel(), question, game)));
        return table;
    }

    private void search(long channel, Question question, Game game) {
        var unused = decide(question.mind(), game).whenComplete((decision, failure) -> {
            pending.remove(question);
            if (decision != null) {
                lanes.run(channel, () -> play(channel, question, decision));
            }
        });
    }

    private void play(long channel, Question question, Decision decision) {
        tables.change(
                        channel,
                        question.table(),
                        (stage, timing) -> Result.of(
                                stage instanceof Game game
                                                && Question.of(question.table(), game)
                                                        .equals(Optional.of(question))
                                        ? game.botPlays(decision, timing)
                                        : stage))
                .ifDone()
                .ifPresent(table -> {
                    tables.unseen().doubt(table);
                    onMove.accept(table);
                });
    }

    private CompletableFuture<Decision> decide(Mind mind, Game game) {
        return searches.run(mind, game.variant(), engine -> engine.decide(game.position(), random));
    }
}
