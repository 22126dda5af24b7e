package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.lineup.Level;
import tictactoe.lineup.Lineup;
import tictactoe.lineup.SteadyEstimator;
import tictactoe.match.Searches;
import tictactoe.rules.Variant;

/**
 * The searches behind a review. A position always gets the same answer, after a restart too, since a
 * review's buttons go on from what it said earlier.
 */
final class Judge {

    private final Searches searches;
    private final Engine estimator = new SteadyEstimator();

    Judge(Searches searches) {
        this.searches = searches;
    }

    <A> CompletableFuture<A> ask(Variant variant, Function<Engine, A> question) {
        return Lineup.of(variant).isSolved()
                ? searches.run(Level.UNBEATABLE, variant, question)
                : searches.inBackground(() -> question.apply(estimator));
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
}
