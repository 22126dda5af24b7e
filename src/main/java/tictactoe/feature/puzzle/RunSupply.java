package tictactoe.feature.puzzle;

import com.github.benmanes.caffeine.cache.AsyncCache;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import tictactoe.common.Result;
import tictactoe.lineup.EngineName;
import tictactoe.match.Searches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.runtime.Caches;

/**
 * Has the puzzles of runs worked out, and keeps the recent ones. It asks for one at a time, so however many members are
 * on a run, they hold one of the searches' threads and games have the rest.
 */
final class RunSupply {
    /** About a second of work. */
    static final int MOST_WAITING = 128;

    private record Key(long seed, int number) {}

    private final Searches searches;
    private final RunComposer composer = new RunComposer();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AsyncCache<Key, Puzzle> puzzles = Caches.ofFutures(10_000);
    private CompletableFuture<?> last = CompletableFuture.completedFuture(0);

    RunSupply(Searches searches) {
        this.searches = searches;
    }

    /** Refused only if it is yet to be worked out, and too many are waiting. */
    synchronized Result<CompletableFuture<Puzzle>> of(long seed, int number) {
        Key key = new Key(seed, number);
        CompletableFuture<Puzzle> known = puzzles.getIfPresent(key);
        if (known != null) {
            return Result.of(known);
        }
        if (waiting.get() >= MOST_WAITING) {
            return Result.refused(BasicRefusal.BUSY);
        }
        waiting.incrementAndGet();
        CompletableFuture<Puzzle> puzzle = last.thenCompose(before -> searches.run(
                EngineName.PERFECT, RunComposer.boardOf(number), exact -> composer.compose(seed, number, exact)));
        last = puzzle.handle((made, failure) -> waiting.decrementAndGet());
        puzzles.put(key, puzzle);
        return Result.of(puzzle);
    }
}
