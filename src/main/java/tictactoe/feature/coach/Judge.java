package tictactoe.feature.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.engine.mcts.TreeSearches;
import tictactoe.lineup.Level;
import tictactoe.lineup.Lineup;
import tictactoe.match.Searches;
import tictactoe.rules.Variant;

/**
 * The searches behind a review. A position always gets the same answer, whatever the load and after a restart, since a
 * review's buttons go on from what it said earlier. So an estimate takes a count of steps, and not a time.
 */
final class Judge {
    /** A long game has sixty positions to judge while its player waits. */
    private static final int STEPS = 500;

    private final Searches searches;
    private final Engine estimator = new TreeSearches().limited(Duration.ofSeconds(10), STEPS, 0);

    Judge(Searches searches) {
        this.searches = searches;
    }

    <A> CompletableFuture<A> ask(Variant variant, Function<Engine, A> question) {
        return Lineup.of(variant).isSolved()
                ? searches.run(Level.UNBEATABLE, variant, question)
                : searches.inBackground(() -> estimate(question));
    }

    /** One search after another, so that other games get theirs in between. */
    <Q, A> CompletableFuture<List<A>> askInTurn(Variant variant, List<Q> questions, BiFunction<Engine, Q, A> answer) {
        CompletableFuture<List<A>> answers = CompletableFuture.completedFuture(new ArrayList<>());
        for (Q question : questions) {
            answers = answers.thenCompose(earlier -> ask(variant, engine -> {
                earlier.add(answer.apply(engine, question));
                return earlier;
            }));
        }
        return answers.thenApply(List::copyOf);
    }

    /** One at a time, so that all reviews together need one tree. */
    private synchronized <A> A estimate(Function<Engine, A> question) {
        return question.apply(estimator);
    }
}
