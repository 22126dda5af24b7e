package tictactoe.service.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import tictactoe.engine.EngineName;
import tictactoe.engine.TimedMove;
import tictactoe.game.Exhibition;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.store.ExhibitionStore;

/** Games between two engines, played out once and stored to be stepped through. */
public final class Exhibitions {
    /** The whole game is played before any of it is shown. */
    private static final double EFFORT = 0.25;

    private final ExhibitionStore store;
    private final Lobby lobby;
    private final Searches searches;
    private final RandomGenerator random;

    public Exhibitions(ExhibitionStore store, Lobby lobby, Searches searches, RandomGenerator random) {
        this.store = store;
        this.lobby = lobby;
        this.searches = searches;
        this.random = random;
    }

    public Result<CompletableFuture<Exhibition>> stage(Request request, Variant variant, EngineName x, EngineName o) {
        Optional<Refusal> unfit = Refusal.WrongBoard.check(x, variant).or(() -> Refusal.WrongBoard.check(o, variant));
        return Result.unless(unfit, () -> lobby.admitSpectator(request))
                .map(admitted -> playOut(variant.start(), x, o, new ArrayList<>())
                        .thenApply(moves -> {
                            Exhibition exhibition = new Exhibition(
                                    request.id(), request.venue(), request.member(), variant, x, o, moves);
                            store.save(exhibition);
                            return exhibition;
                        }));
    }

    /** An exhibition, for its host only. */
    public Result<Exhibition> open(Request request, long id) {
        return store.find(id)
                .map(found -> found.host() == request.member()
                        ? Result.of(found)
                        : Result.<Exhibition>refused(Because.NOT_YOUR_REPLAY))
                .orElse(Result.refused(Because.UNKNOWN_GAME));
    }

    private CompletableFuture<List<TimedMove>> playOut(
            Position position, EngineName x, EngineName o, List<TimedMove> moves) {
        if (position.endsTheGame()) {
            return CompletableFuture.completedFuture(List.copyOf(moves));
        }
        EngineName mover = position.turn() == Mark.X ? x : o;
        return searches.run(mover, position.variant(), EFFORT, engine -> TimedMove.by(engine, position, random))
                .thenCompose(move -> {
                    moves.add(move);
                    return playOut(position.play(move.decision().cell()), x, o, moves);
                });
    }
}
