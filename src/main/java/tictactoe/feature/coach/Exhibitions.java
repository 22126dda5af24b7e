package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.engine.TimedMove;
import tictactoe.feature.Core;
import tictactoe.lineup.EngineName;
import tictactoe.match.Seating;
import tictactoe.match.WrongBoard;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Games between two engines, played out once and stored to be stepped through. */
record Exhibitions(ExhibitionStore store, Core core) {
    /** The whole game is played before any of it is shown. */
    private static final double EFFORT = 0.25;

    Result<CompletableFuture<Exhibition>> stage(Request request, Variant variant, EngineName x, EngineName o) {
        Optional<Refusal> unfit = WrongBoard.check(x, variant).or(() -> WrongBoard.check(o, variant));
        return Result.unless(unfit, () -> admit(request))
                .map(admitted -> playOut(variant.start(), x, o, new ArrayList<>())
                        .thenApply(moves -> {
                            Exhibition exhibition = new Exhibition(
                                    request.id(), request.venue(), request.member(), variant, x, o, moves);
                            store.save(exhibition);
                            return exhibition;
                        }));
    }

    /** An exhibition, for its host only. */
    Result<Exhibition> open(Request request, long id) {
        return store.find(id)
                .map(found -> found.host() == request.member()
                        ? Result.of(found)
                        : Result.<Exhibition>refused(CoachRefusal.NOT_YOUR_REPLAY))
                .orElse(Result.refused(CoachRefusal.REPLAY_GONE));
    }

    /** Watching takes no seat, but counts as a start. */
    private Result<Request> admit(Request request) {
        return core.limits()
                .asStart(
                        request,
                        () -> Result.unless(
                                Seating.in(request, core.matches(), core.settings())
                                        .full(),
                                () -> Result.of(request)));
    }

    private CompletableFuture<List<TimedMove>> playOut(
            Position position, EngineName x, EngineName o, List<TimedMove> moves) {
        if (position.endsTheGame()) {
            return CompletableFuture.completedFuture(List.copyOf(moves));
        }
        EngineName mover = position.turn() == Mark.X ? x : o;
        return core.searches()
                .run(mover, position.variant(), EFFORT, engine -> TimedMove.by(engine, position, core.random()))
                .thenCompose(move -> {
                    moves.add(move);
                    return playOut(position.play(move.decision().cell()), x, o, moves);
                });
    }
}
